import { mkdir, stat } from "node:fs/promises";
import { Environment, SettingsError } from "../environment.ts";
import { type ChatClient, chatClientNamed, SERVER_NAME } from "./setup-clients.ts";
import { ClientFile } from "./setup-file.ts";
import { launchCommand } from "./setup-launch.ts";
import { print } from "./terminal.ts";
import { parseFlags, UsageError } from "./usage.ts";

const FOLDER_FLAGS = {
  "resume-dir": "RESUME_DIRECTORY",
  "results-dir": "RESULTS_DIRECTORY",
  "data-dir": "TALENT_DATA_DIR",
} as const;

type Variables = Record<string, string>;

interface Entry {
  type?: string;
  command: string;
  args: string[];
  env: Variables;
}

function readSetupFlags(args: string[]) {
  const text = { type: "string" } as const;
  const { values, positionals } = parseFlags(args, {
    "resume-dir": text,
    "results-dir": text,
    "data-dir": text,
    config: text,
    print: { type: "boolean" },
  }, { positionals: 1 });
  for (const [flag, value] of Object.entries(values)) {
    if (value === "") throw new UsageError(`--${flag} needs a value.`);
  }
  return { ...values, client: chatClientNamed(positionals[0]) };
}

/** A client passes on none of the shell's variables, so the folders that are set here go into its entry. */
function chosenFolders(
  flags: ReturnType<typeof readSetupFlags>,
  { env, earlier }: { env: Environment; earlier: object },
) {
  const folders: Variables = {};
  for (const [flag, variable] of Object.entries(FOLDER_FLAGS)) {
    const given = flags[flag as keyof typeof FOLDER_FLAGS];
    const path = given ? env.resolvePath(given) : variable in earlier ? undefined : env.path(variable);
    if (path) folders[variable] = path;
  }
  return folders;
}

export async function checkFolders(
  { RESUME_DIRECTORY: resumes, RESULTS_DIRECTORY: results }: Variables,
): Promise<void> {
  if (resumes && !await stat(resumes).then((found) => found.isDirectory(), () => false)) {
    throw new SettingsError(`There is no folder ${resumes}. Nothing was changed: create it, or name another.`);
  }
  if (results) await mkdir(results, { recursive: true });
}

/** The user's own flags, such as --read-only, are limits that must outlive a second setup. */
function ownFlags(args: unknown): string[] {
  const words = Array.isArray(args) ? args.map(String) : [];
  const first = words.findIndex((word) => /^--(stdio|read-only|toolsets)\b/.test(word));
  return first < 0 ? [] : words.slice(first).filter((word) => word !== "--stdio");
}

function entryFor(client: ChatClient, { folders, earlierArgs }: { folders: Variables; earlierArgs?: unknown }): Entry {
  const { command, args } = launchCommand();
  const entry = { command, args: [...args, "--stdio", ...ownFlags(earlierArgs)], env: folders };
  return client.typed ? { type: "stdio", ...entry } : entry;
}

export async function run(args: string[]): Promise<number> {
  const flags = readSetupFlags(args);
  const { client } = flags;
  const env = new Environment(Deno.env.toObject());
  if (flags.print) {
    const entry = entryFor(client, { folders: chosenFolders(flags, { env, earlier: {} }) });
    print(JSON.stringify({ [client.section]: { [SERVER_NAME]: entry } }, null, 2));
    return 0;
  }
  print((await setUp(flags, env)).join("\n"));
  return 0;
}

/** Changes the client's file, and gives the lines that say what was done. */
export async function setUp(flags: ReturnType<typeof readSetupFlags>, env: Environment): Promise<string[]> {
  const { client } = flags;
  const file = await ClientFile.open(flags.config ? env.resolvePath(flags.config) : client.file(env, Deno.build.os));
  const place = [client.section, SERVER_NAME];
  const earlier = file.objectAt(place);
  if (earlier && !("command" in earlier)) throw file.refusal(`has a server "${SERVER_NAME}" that is not a local one`);
  const earlierEnv = file.objectAt([...place, "env"]) ?? {};
  const folders = chosenFolders(flags, { env, earlier: earlierEnv });
  await checkFolders(folders);
  file.merge(place, entryFor(client, { folders, earlierArgs: earlier?.args }));

  if (!file.changed) return [`${client.title} is set up already, in ${file.path}`];
  const backup = await file.save();
  const lines = [`${earlier ? "Updated" : "Added"} the server "${SERVER_NAME}" in ${file.path}`];
  if (backup) lines.push(`The file as it was is in ${backup}`);
  if (!folders.RESUME_DIRECTORY && !earlierEnv.RESUME_DIRECTORY) {
    lines.push("It can read no folder yet. To give it one, run talent-mcp setup again with --resume-dir FOLDER.");
  }
  return [...lines, client.nextStep];
}
