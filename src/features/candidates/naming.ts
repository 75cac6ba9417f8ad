import type { Caller } from "../../toolkit/call.ts";
import { ToolError } from "../../toolkit/tool-error.ts";
import type { App } from "../shared/app.ts";
import { digestOf } from "../shared/digests.ts";
import { clipped, invalid } from "../shared/failures.ts";
import { bytesOfFile, throwFileFault } from "../shared/files.ts";
import { mayReadCandidates } from "../shared/scopes.ts";
import type { Db } from "../shared/tables.ts";
import type { Application } from "./applications.ts";
import { type Candidate, type CandidateResume, resumesOf, storedCandidate } from "./candidates.ts";
import { knownDocuments } from "./documents.ts";

type Named = { id: string; name?: string | null };

/**
 * What stands in for a name where none was read: the `knownAs` of every result. A contact comes before the file, as many
 * people send a "cv.pdf", and the rows of a sheet share one file.
 */
export function standInFor({ file, reading: { profile } }: CandidateResume): string | undefined {
  if (profile.name) return undefined;
  return clipped(profile.email ?? profile.phone ?? profile.links[0] ?? file.split(/[\\/]/).at(-1)!, 120);
}

/** The stand-ins of those who have no name, by their id. */
export async function standInsFor(db: Db, people: readonly Named[]): Promise<Map<string, string | undefined>> {
  const resumes = await resumesOf(db, [...new Set(people.filter(({ name }) => !name).map(({ id }) => id))]);
  return new Map(resumes.map((resume) => [resume.candidateId, standInFor(resume)]));
}

/** What a recruiter can tell each person by: their name, or its stand-in. */
export async function knownAs(db: Db, people: readonly Named[]): Promise<Map<string, string | undefined>> {
  const standIns = await standInsFor(db, people);
  return new Map(people.map(({ id, name }) => [id, name || standIns.get(id)]));
}

/** Outsiders' words in a question are cut and kept on one line, so that they cannot pass for the question itself. */
export const inQuestion = (text: string, length = 60): string =>
  JSON.stringify(clipped(text.replace(/\s+/g, " "), length));

/** What a question is put with. */
export interface Asking {
  db: Db;
  caller: Caller;
}

/**
 * How a question and its preview name each of these people, by their id. The caller sees both, so one who may not read
 * candidates is given only the id.
 */
export async function naming(people: readonly Pick<Candidate, "id" | "name">[], { db, caller }: Asking) {
  const shown = mayReadCandidates(caller) ? people : [], labels = await knownAs(db, shown);
  const names = new Map(shown.map(({ id, name }) => [id, name && clipped(name, 60)]));
  return {
    whoIs: (id: string): string => labels.get(id) ? `${inQuestion(labels.get(id)!)} (${id})` : id,
    nameOf: (id: string) => names.get(id),
  };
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
