import { existsSync } from "node:fs";
import { readdir, stat, statfs } from "node:fs/promises";
import { dirname } from "node:path";
import { Environment } from "../environment.ts";
import type { Settings } from "../settings.ts";
import { earlierDataFolders } from "../windows-data-folder.ts";
import { type Finding, note, ok, problem } from "./doctor-finding.ts";

const LOW_SPACE_MB = 200;

function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}

/** Writes for real: permission bits say nothing of a read-only disk, or of Windows' access lists. */
async function whyUnwritable(folder: string, variable: string): Promise<Finding | undefined> {
  const existing = nearestExisting(folder);
  if (!(await stat(existing)).isDirectory()) {
    return problem(`${existing} is a file, not a folder.`, `Set ${variable} to a folder.`);
  }
  try {
    await Deno.remove(await Deno.makeTempFile({ dir: existing, prefix: ".talent-doctor-" }));
    return undefined;
  } catch {
    return problem(`${existing} cannot be written to.`, `Give yourself write access, or set ${variable} to another.`);
  }
}

const present = (folder: string) => ok(existsSync(folder) ? folder : `${folder} will be made on first use.`);

export async function checkDataFolder({ dataDirectory, databaseUrl, signingKeys }: Settings): Promise<Finding> {
  if (databaseUrl && signingKeys.length > 0) return ok("Not needed: the database and the key are set elsewhere.");
  const unwritable = await whyUnwritable(dataDirectory, "TALENT_DATA_DIR");
  if (unwritable) return unwritable;
  const { bavail, bsize } = await statfs(nearestExisting(dataDirectory));
  const freeMb = Math.floor(bavail * bsize / 2 ** 20);
  if (freeMb < LOW_SPACE_MB) return note(`The disk of ${dataDirectory} has ${freeMb} MB left.`, "Free some space.");
  if (Deno.build.os !== "windows" && existsSync(dataDirectory) && (await stat(dataDirectory)).mode & 0o077) {
    return note(`Other users of this computer can open ${dataDirectory}.`, "Make it private with chmod 700.");
  }
  const others = Deno.build.os === "windows" ? earlierDataFolders(new Environment(Deno.env.toObject())) : [];
  const other = others.find((folder) => folder !== dataDirectory);
  if (other) return note(`Another database is in ${other}.`, "To open it, set TALENT_DATA_DIR to that folder.");
  return present(dataDirectory);
}

export async function checkResumeFolder({ resumeDirectory: folder }: Settings): Promise<Finding> {
  if (!folder) {
    return note(
      "Not set, so resumes can be uploaded but not read from a folder.",
      "Set RESUME_DIRECTORY, or run: talent-mcp setup CLIENT --resume-dir FOLDER",
    );
  }
  try {
    const count = (await readdir(folder)).filter((name) => !name.startsWith(".")).length;
    return ok(`${folder} (${count} ${count === 1 ? "item" : "items"})`);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") return problem(`${folder} does not exist.`, "Create it, or correct RESUME_DIRECTORY.");
    if (code === "ENOTDIR") return problem(`${folder} is a file, not a folder.`, "Set RESUME_DIRECTORY to a folder.");
    const onMac = Deno.build.os === "darwin" ? " See System Settings > Privacy & Security > Files and Folders." : "";
    return problem(`${folder} cannot be read.`, `Give yourself read access, or move the resumes.${onMac}`);
  }
}

export async function checkResultsFolder({ resultsDirectory: folder }: Settings): Promise<Finding> {
  if (!folder) return ok("Not set, so exports are returned to the client and not saved.");
  return await whyUnwritable(folder, "RESULTS_DIRECTORY") ?? present(folder);
}
