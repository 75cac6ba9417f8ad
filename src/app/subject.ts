import { knownDocuments } from "../store/documents.ts";
import { ToolError } from "../toolkit/tool-error.ts";
import type { Desk } from "./desk.ts";
import { digestOf } from "./digests.ts";
import { invalid } from "./failures.ts";
import { storedCandidate } from "./lookup.ts";
import { bytesOfFile, throwFileFault } from "./reading.ts";

/** A person, named by id or by their file in the resume folder. */
export interface Subject {
  candidateId?: string;
  candidateFile?: string;
}

/** @throws {ToolError} `CANDIDATE_NOT_FOUND` also for a file that has not been imported. */
export async function candidateMeant(
  { candidateId, candidateFile }: Subject,
  { database: { db }, folder }: Desk,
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
