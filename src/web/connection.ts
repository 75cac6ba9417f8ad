/** The page's only way to the server: its credential, tool calls, and the news that something has changed. */
import { signal } from "@preact/signals";
import { SignIn } from "./sign-in.ts";
import { colleagues } from "./wording.ts";
import type { Results, Session, ToolName } from "./tools.ts";

const CREDENTIAL = "talent.credential";
const CHANGES_EVERY_MS = 2000;

/** A call that did not succeed. The message is fit to show. */
export class CallError extends Error {
  constructor(readonly code: string, message: string) {
    super(message);
  }
}

export const connection = signal<"open" | "unreachable" | "signed out">("open");
export const session = signal<Session | undefined>(undefined);
/** Where a team's issuer signs people in. */
export const signIn = signal<SignIn | undefined>(undefined);
/** Why signing in failed, in the words of the issuer or the server. */
export const signInFault = signal<string | undefined>(undefined);
/** Rises whenever anyone changes anything: this page, a colleague, an agent or a watch. */
export const revision = signal(0);

export const can = (tool: ToolName): boolean => session.value?.tools.includes(tool) ?? false;

/** The tools' own words for these give ids, which she never sees. */
const REFUSALS: Record<string, string> = {
  CANDIDATE_NOT_FOUND: "This person is not here. They may have been erased, or merged into another record.",
  JOB_NOT_FOUND: "There is no such job, or it belongs to another team.",
  JOB_CLOSED: "This job is closed. Reopen it first.",
};

/** A tool's message without the sentences that tell an agent which tool to call next. */
export function inPlainWords(message: string): string {
  const namesTool = (words: string) => words.split(/\W+/).some((word) => can(word as ToolName));
  return message.split(/(?<=\.) (?=\p{Lu})/u).filter((words) => !namesTool(words)).join(" ") || message;
}

export const refusal = (code: string, message: string): CallError =>
  new CallError(code, REFUSALS[code] ?? inPlainWords(message));

function unreachable(): never {
  connection.value = "unreachable";
  throw new CallError("UNREACHABLE", "The server did not answer. What you typed is kept: try again when it is back.");
}

async function credentialNow(): Promise<string | null> {
  // Storage, unlike a cookie, belongs to one port. It is read each time, as a newer link may have renewed it.
  if (!signIn.value) return localStorage.getItem(CREDENTIAL);
  const token = await signIn.value.token().catch(unreachable);
  if (token) return token;
  signInFault.value = undefined;
  connection.value = "signed out";
  throw new CallError("SIGNED_OUT", "You are signed out. What you typed is kept: sign in, and try again.");
}

async function post<Result>(path: string, body: object, headers = {}): Promise<Result> {
  const credential = await credentialNow();
  const response = await fetch(path, {
    method: "POST",
    headers: {
      ...headers,
      "Content-Type": "application/json",
      ...credential && { Authorization: `Bearer ${credential}` },
    },
    body: JSON.stringify(body),
  }).catch(() => undefined);
  const result = await response?.json().catch(() => undefined);
  if (!response || !result) unreachable();
  connection.value = response.status === 401 ? "signed out" : "open";
  signInFault.value = response.ok ? undefined : result.error_description;
  if (response.ok) return result;
  throw refusal(result.error, result.message ?? result.error_description ?? "");
}

/** @throws {CallError} */
export const call = <Name extends ToolName>(tool: Name, args: object = {}): Promise<Results[Name]> =>
  post(`api/${tool}`, args);

/** A call that changes something, after which every screen catches up. @throws {CallError} */
export async function change<Name extends ToolName>(tool: Name, args: object): Promise<Results[Name]> {
  try {
    return await call(tool, args);
  } finally {
    void catchUp();
  }
}

/** Begins a change that may be long, and gives a `taskId` at once if it is. @throws {CallError} */
export const begin = <Name extends ToolName>(tool: Name, args: object): Promise<Results[Name] & { taskId?: string }> =>
  post(`api/${tool}`, args, { Prefer: "respond-async" });

let cursor: number | undefined;

async function catchUp(): Promise<void> {
  const wasOpen = connection.peek() === "open";
  try {
    const [changes] = await Promise.all([
      call("get_changes", { after: cursor }),
      session.peek() ?? post<Session>("session", {}).then((known) => {
        for (const [id, name] of Object.entries(known.colleagues)) colleagues.set(id, name);
        return session.value = known;
      }),
    ]);
    cursor = changes.cursor;
    if (changes.changed || !wasOpen) revision.value++;
  } catch {
    // `connection` tells her, and the next round tries again.
  }
}

/** `--http` serves the page at /app/, and with `--dev` asks nobody to sign in. @throws with words fit to show. */
async function joinTeam(): Promise<void> {
  const response = await fetch("sign-in"), settings = await response.json();
  if (!response.ok) throw new Error(settings.message ?? settings.error_description);
  signIn.value = settings ? new SignIn(settings) : undefined;
  await signIn.value?.arrive();
}

/** Signs in, or trades the link's token if the address has one, and then follows changes for as long as the page is open. */
export async function connect(): Promise<void> {
  if (location.pathname.endsWith("/app/")) {
    try {
      await joinTeam();
    } catch (error) {
      signInFault.value = (error as Error).message;
      return;
    }
  }
  const link = /^#token=([\w-]+)$/.exec(location.hash)?.[1];
  if (link) {
    history.replaceState(null, "", "#/");
    // A spent link is no fault where this browser has traded it before.
    await post<{ credential: string }>("credential", { token: link })
      .then(({ credential }) => localStorage.setItem(CREDENTIAL, credential), () => {});
  }
  await catchUp();
  const whenVisible = () => void (document.hidden || catchUp());
  setInterval(whenVisible, CHANGES_EVERY_MS);
  document.addEventListener("visibilitychange", whenVisible);
}
