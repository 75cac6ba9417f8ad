import { type Inbox, SERVER_INBOX } from "../match/inbox.ts";
import type { Connection } from "../match/toolbox.ts";
import type { Settings } from "../settings.ts";
import { SCOPES } from "../../features/shared/scopes.ts";
import type { MatchFlags } from "./match-flags.ts";
import { UsageError } from "./usage.ts";

const NEEDED_SCOPES = [SCOPES.readJobs, SCOPES.writeJobs, SCOPES.readCandidates, SCOPES.writeCandidates, SCOPES.notify];

function folderOf({ resumeDirectory }: Settings): string {
  if (resumeDirectory) return resumeDirectory;
  throw new UsageError("Name the folder of resumes with --resume-dir DIR, or set RESUME_DIRECTORY.");
}

/** How to reach the servers that the flags name: by default the product's own tools, in this process. */
export async function serversFor(flags: MatchFlags, settings: Settings): Promise<() => Promise<Connection>[]> {
  const variables = Deno.env.toObject();
  if (flags.mcpConfig) {
    const [{ connect }, { readMcpConfig }] = await Promise.all([
      import("../match/connect.ts"),
      import("../match/mcp-config.ts"),
    ]);
    const { resumeDirectory, resultsDirectory, dataDirectory } = settings;
    const servers = await readMcpConfig(flags.mcpConfig, {
      // A child may start in another folder, so it gets these paths in full.
      variables: {
        TALENT_LOG_LEVEL: "error",
        ...variables,
        RESUME_DIRECTORY: resumeDirectory,
        RESULTS_DIRECTORY: resultsDirectory,
        TALENT_DATA_DIR: dataDirectory,
      },
      overrides: flags.resumeDirectory ? { RESUME_DIRECTORY: folderOf(settings) } : {},
    });
    return () => servers.map(connect);
  }
  if (!flags.mailbox) folderOf(settings);
  if (flags.server) {
    const { connect } = await import("../match/connect.ts");
    const [url, token] = [new URL(flags.server), variables.TALENT_TOKEN?.trim()];
    if (url.pathname === "/") url.pathname = "/mcp";
    const headers = token ? { authorization: `Bearer ${token}` } : undefined;
    return () => [connect({ name: `The server at ${url.origin}${url.pathname}`, url: url.href, headers })];
  }
  const { connectInProcess } = await import("../mcp/in-process.ts");
  return () => [connectInProcess(settings, { scopes: NEEDED_SCOPES }).then((own) => ({ ...own, name: "talent-mcp" }))];
}

/** A server on this machine reads the folder itself. To any other, the files are uploaded. */
export async function inboxFor({ isRemote }: Connection, settings: Settings): Promise<Inbox> {
  if (!isRemote) return SERVER_INBOX;
  const { uploadInbox } = await import("./match-upload.ts");
  return uploadInbox({ ...settings, resumeDirectory: folderOf(settings) });
}
