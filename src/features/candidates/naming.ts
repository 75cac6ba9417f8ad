import { ToolError } from "../../toolkit/tool-error.ts";
import type { App } from "../shared/app.ts";
import { digestOf } from "../shared/digests.ts";
import { clipped, invalid } from "../shared/failures.ts";
import { bytesOfFile, throwFileFault } from "../shared/files.ts";
import type { Db } from "../shared/tables.ts";
import type { Application } from "./applications.ts";
import { type Candidate, resumesOf, storedCandidate } from "./candidates.ts";
import { knownDocuments } from "./documents.ts";

/** What a recruiter can tell each person by: their name, or where none was read, a contact or their file. */
export async function knownAs(db: Db, people: readonly Pick<Candidate, "id" | "name">[]): Promise<Map<string, string>> {
  const labels = new Map(people.flatMap(({ id, name }) => name ? [[id, name]] : []));
  const nameless = people.map(({ id }) => id).filter((id) => !labels.has(id));
  for (const { candidateId, file, reading: { profile } } of await resumesOf(db, nameless)) {
    labels.set(candidateId, profile.email ?? profile.phone ?? profile.links[0] ?? file);
  }
  return labels;
}

/** Outsiders' words in a question are cut and kept on one line, so that they cannot pass for the question itself. */
export const inQuestion = (text: string, length = 60): string =>
  JSON.stringify(clipped(text.replace(/\s+/g, " "), length));

/** Gives the words for each of these people in a question, by their id. */
export async function naming(db: Db, people: readonly Pick<Candidate, "id" | "name">[]) {
  const labels = await knownAs(db, people);
  return (id: string): string => labels.has(id) ? `${inQuestion(labels.get(id)!)} (${id})` : id;
}

/** A person, named by id or by their file in the resume folder. */
export interface Subject {
  candidateId?: string;
  candidateFile?: string;
}

/** @throws {ToolError} `CANDIDATE_NOT_FOUND` also for a file that has not been imported. */
export async function candidateMeant(
  { candidateId, candidateFile }: Subject,
  { database: { db }, folder }: App,
): Promise<string> {
  if (candidateId !== undefined) return (await storedCandidate(db, candidateId)).id;
  if (candidateFile === undefined) throw invalid("Give candidateId or candidateFile.");
  const bytes = await bytesOfFile(await folder.file(candidateFile)).catch(throwFileFault);
  const [known] = (await knownDocuments(db, [digestOf(bytes)])).values();
  if (known) return known.candidateId;
  throw new ToolError(
    "CANDIDATE_NOT_FOUND",
    "That file has not been imported. Use import_candidates or save_match_result first.",
  );
}

export const stageInQuestion = ({ stage, stageName }: Pick<Application, "stage" | "stageName">): string =>
  stageName ? inQuestion(stageName, 60) : stage;
