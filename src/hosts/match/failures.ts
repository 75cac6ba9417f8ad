/** The run cannot go on. The message names the cause and the next step. */
export class MatchError extends Error {
  override readonly name: string = "MatchError";

  /** `label` and `code` are those of a tool's failure, so that a script can treat both alike. */
  constructor(readonly label: string, message: string, readonly code = -32000) {
    super(message);
  }
}

/** A server is away or turned the connection down. A new connection may do better. */
export class ServerError extends MatchError {
  override readonly name = "ServerError";

  constructor(server: string, cause: unknown) {
    const { label, complaint } = refusalIn(cause);
    super(label, `${server} ${complaint}`);
  }
}

function refusalIn(cause: unknown): { label: string; complaint: string } {
  const { status, name, requiredScope } = cause as { status?: number; name?: string; requiredScope?: string };
  if (status === 401 || name === "UnauthorizedError") {
    return {
      label: "UNAUTHORIZED",
      complaint: "wants a valid access token. Set TALENT_TOKEN to one that has not expired.",
    };
  }
  return requiredScope
    ? { label: "INSUFFICIENT_SCOPE", complaint: `wants an access token with the scope ${requiredScope}.` }
    : { label: "SERVER_UNAVAILABLE", complaint: `did not answer as an MCP server: ${reasonOf(cause)}` };
}

const LONGEST_REASON = 200;

/** What went wrong, in one short line: a proxy's error can be a whole page. */
export function reasonOf(error: unknown): string {
  if (error instanceof Deno.errors.NotFound) return "it does not exist.";
  if (error instanceof Deno.errors.PermissionDenied) return "permission was denied.";
  if (error instanceof Deno.errors.IsADirectory) return "it is a folder.";
  if (error instanceof Deno.errors.NotADirectory) return "it is not a folder.";
  const text = error instanceof Error ? error.message : String(error);
  return text.slice(0, LONGEST_REASON).replace(/\s+/g, " ").trim().replace(/\.?$/, ".");
}

/** Whether `text` is an http or https URL with no password in it, which would end up in messages. */
export function isWebAddress(text: string): boolean {
  const url = URL.parse(text);
  return url !== null && ["http:", "https:"].includes(url.protocol) && !url.username && !url.password;
}
