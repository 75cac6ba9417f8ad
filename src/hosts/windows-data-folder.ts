// Every start loads this file, and loading `node:fs` would add a sixteenth to its time.
import { join } from "node:path";
import { log } from "../toolkit/log.ts";
import type { Environment } from "./environment.ts";

function infoOf(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.statSync(path);
  } catch {
    return undefined;
  }
}

const sizeOf = (folder: string): number =>
  ["talent.db", "talent.db-wal"]
    .reduce((sum, name) => sum + (infoOf(join(folder, name))?.size ?? 0), 0);

/** Where release 0.1.0 kept data: under AppData, and in the private copy of it that each packaged app has. Largest first. */
export function earlierDataFolders(env: Environment): string[] {
  const local = env.path("LOCALAPPDATA") ?? join(env.home, "AppData", "Local");
  const packages = join(local, "Packages");
  const names = infoOf(packages) ? Array.from(Deno.readDirSync(packages), ({ name }) => name) : [];
  const copies = names.filter((name) => /claude/i.test(name)).sort();
  // Inside the app, the ordinary path shows its private copy too. So the copies come first, and win a tie.
  return [...copies.map((name) => join(packages, name, "LocalCache", "Local")), local]
    .map((base) => join(base, "talent-mcp"))
    .filter((folder) => sizeOf(folder) > 0)
    .sort((a, b) => sizeOf(b) - sizeOf(a));
}

/**
 * `%USERPROFILE%\.talent-mcp`, to which earlier data is moved. Under AppData, Claude Desktop's server and the terminal
 * would each have a database of their own.
 */
export function windowsDataFolder(env: Environment): string {
  // Git Bash sets HOME to a place of its own, which a chat client does not know.
  const folder = join(env.path("USERPROFILE") ?? env.home, ".talent-mcp");
  const [earlier] = infoOf(folder) ? [] : earlierDataFolders(env);
  if (!earlier) return folder;
  try {
    Deno.renameSync(earlier, folder);
  } catch {
    if (infoOf(folder)) return folder;
    log("warn", "The data folder is in use, so it is moved out of AppData at a later start.");
    return earlier;
  }
  return folder;
}
