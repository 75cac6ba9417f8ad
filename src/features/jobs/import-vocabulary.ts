import { basename, join } from "node:path";
import { z } from "zod";
import { archiveEntries } from "../../documents/archive.ts";
import { decodeText } from "../../documents/plain-text.ts";
import { sniffFormat } from "../../documents/format.ts";
import type { DocumentReader } from "../../documents/reader.ts";
import { mergeVocabularies, teamVocabularyFrom, VocabularyError } from "../../domain/skills/team-vocabulary.ts";
import type { TeamVocabulary } from "../../domain/taxonomy.ts";
import { defineTool } from "../shared/app.ts";
import { digestOf } from "../shared/digests.ts";
import { invalid, quoted, refusing } from "../shared/failures.ts";
import * as field from "../shared/fields.ts";
import { fileFault } from "../shared/files.ts";
import { readHead } from "../shared/resume-folder.ts";
import { putTeamVocabulary, teamVocabulary } from "../shared/rules.ts";
import { SCOPES } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";

interface VocabularyFile {
  name: string;
  bytes(): Promise<Uint8Array>;
}

const TABLE = /^[^.~].*\.(?:[ct]sv|txt|xlsx?|ods)$/i;
const ONET_HEADER = /^[^\n"]*O\*NET-SOC Code\t/;

async function* filesIn(folder: string): AsyncGenerator<VocabularyFile> {
  const entries = (await Array.fromAsync(Deno.readDir(folder))).sort((a, b) => a.name < b.name ? -1 : 1);
  for (const { name, isDirectory } of entries) {
    if (isDirectory) yield* filesIn(join(folder, name));
    else yield { name, bytes: () => Deno.readFile(join(folder, name)) };
  }
}

async function filesAt(path: string): Promise<VocabularyFile[]> {
  const info = await Deno.stat(path).catch(() =>
    Promise.reject(invalid(`There is no file or folder ${quoted(path)}.`))
  );
  const isArchive = info.isFile && !TABLE.test(basename(path)) && sniffFormat(await readHead(path)) === "zip";
  if (info.isFile && !isArchive) return [{ name: basename(path), bytes: () => Deno.readFile(path) }];
  const files = await Array.fromAsync<VocabularyFile>(isArchive ? archiveEntries(path) : filesIn(path));
  return files.filter(({ name }) => TABLE.test(basename(name)));
}

async function tablesIn({ name, bytes }: VocabularyFile, reader: DocumentReader): Promise<string[][][]> {
  const content = await bytes();
  // O*NET's text files part cells by tabs and quote nothing, so a quotation mark in them is only a character.
  if (/\.txt$/i.test(name) && ONET_HEADER.test(new TextDecoder().decode(content.subarray(0, 400)))) {
    return [(await decodeText(content)).split(/\r?\n/).map((line) => line.split("\t"))];
  }
  return (await reader.readTable(content)).map(({ rows }) => rows);
}

/** A team's CSV, or an ESCO or O*NET download, from a file, a folder or a ZIP. @throws {ToolError} naming the fault. */
async function readVocabulary(path: string, reader: DocumentReader): Promise<TeamVocabulary> {
  const files = await filesAt(path).catch((error) => Promise.reject(fileFault(error)));
  const tables: { name: string; rows: string[][] }[] = [];
  const problems: string[] = [];
  for (const file of files) {
    await tablesIn(file, reader).then(
      (found) => tables.push(...found.map((rows) => ({ name: basename(file.name), rows }))),
      (error) => problems.push(`${basename(file.name)}: ${fileFault(error).message}`),
    );
  }
  if (tables.length === 0) throw invalid(problems[0] ?? `${quoted(path)} holds no CSV, text or XLSX table.`);
  return refusing(VocabularyError, () => teamVocabularyFrom(tables, problems));
}

export const importVocabulary = defineTool({
  name: "taxonomy import",
  title: "Import a vocabulary",
  description: "Adds a team's own skills and titles. With replace, what it had imported before is dropped.",
  toolset: "talent",
  scope: SCOPES.writeJobs,
  effect: "write",
  unlisted: true,
  localOnly: true,
  input: z.object({ path: field.path, replace: z.boolean().optional() }),
  output: z.object({ skills: shape.number, roles: shape.number }),
  async run({ path, replace }, { app, call }) {
    const added = await readVocabulary(path, app.reader);
    await call.write(async (db) => {
      const earlier = replace ? undefined : await teamVocabulary(db);
      const vocabulary = earlier ? mergeVocabularies(earlier, added) : added;
      await putTeamVocabulary(db, { version: digestOf(JSON.stringify(vocabulary)), vocabulary });
    });
    return { skills: added.skills.length, roles: added.roles.length };
  },
});
