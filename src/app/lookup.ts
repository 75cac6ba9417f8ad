import { type AdvertCorrections, AdvertError } from "../domain/advert/advert.ts";
import { readAdvert } from "../domain/advert/read-advert.ts";
import type { Taxonomy } from "../domain/taxonomy.ts";
import { type Candidate, candidatesById, mergedInto } from "../store/candidates.ts";
import { jobsWhere, type StoredJob } from "../store/jobs.ts";
import type { Db } from "../store/tables.ts";
import { ToolError } from "../toolkit/tool-error.ts";
import type { Edition } from "./edition.ts";
import { invalid, quoted, some } from "./failures.ts";

/** @throws {ToolError} `JOB_NOT_FOUND` */
export async function storedJob(db: Db, id: string): Promise<StoredJob> {
  const [job] = await jobsWhere(db, { id });
  if (!job) {
    throw new ToolError("JOB_NOT_FOUND", `There is no job ${quoted(id)}. search_jobs lists the jobs and their ids.`);
  }
  return job;
}

/** Those of earlier corrections that still apply: a weight may name a requirement that the advert has lost. */
export function standingCorrections(
  earlier: AdvertCorrections,
  { text, taxonomy }: { text: string; taxonomy: Taxonomy },
): AdvertCorrections {
  const { weights, removeRequirements, ...rest } = earlier;
  const applies = (correction: AdvertCorrections) => {
    try {
      return Boolean(readAdvert(text, { taxonomy, corrections: { ...rest, ...correction } }));
    } catch (error) {
      if (error instanceof AdvertError) return false;
      throw error;
    }
  };
  if ((!weights && !removeRequirements) || applies(earlier)) return earlier;
  const removed = removeRequirements?.filter((label) => applies({ removeRequirements: [label] }));
  const standing = Object.entries(weights ?? {})
    .filter(([name, weight]) => applies({ removeRequirements: removed, weights: { [name]: weight } }));
  return { ...rest, removeRequirements: removed, weights: Object.fromEntries(standing) };
}

/** The job as this edition reads its advert. */
export function currentJob(job: StoredJob, { taxonomy, versions }: Edition): StoredJob {
  if (job.versions === versions) return job;
  const corrections = standingCorrections(job.corrections, { text: job.text, taxonomy });
  return { ...job, versions, advert: readAdvert(job.text, { taxonomy, corrections }) };
}

export function candidateNotFound(ids: readonly string[]): ToolError {
  return new ToolError(
    "CANDIDATE_NOT_FOUND",
    `There is no candidate ${some(ids.map(quoted))}, and nothing was changed. search_candidates gives people's ids.`,
  );
}

/**
 * The candidates, in order and each once.
 *
 * @throws {ToolError} `CANDIDATE_NOT_FOUND` unless all of them exist.
 */
export async function storedCandidates(db: Db, ids: readonly string[]): Promise<Candidate[]> {
  const distinct = [...new Set(ids)];
  const found = await candidatesById(db, distinct);
  const missing = distinct.filter((id) => !found.has(id));
  if (missing.length === 0) return distinct.map((id) => found.get(id)!);
  const successor = await mergedInto(db, missing[0]!);
  if (!successor) throw candidateNotFound(missing);
  const message = `${missing[0]} was merged into ${successor}, and nothing was changed. Use that id.`;
  throw new ToolError("CANDIDATE_NOT_FOUND", message, { mergedInto: successor });
}

export const storedCandidate = async (db: Db, id: string): Promise<Candidate> => (await storedCandidates(db, [id]))[0]!;

/** @throws {ToolError} `INVALID_PARAMS` for a name that the taxonomy lacks. */
export function skillIdsFor(names: readonly string[], taxonomy: Taxonomy): string[] {
  const unknown = names.filter((name) => !taxonomy.skill(name));
  if (unknown.length === 0) return names.map((name) => taxonomy.skill(name)!.id);
  throw invalid(`The taxonomy has no skill ${some(unknown.map(quoted))}. extract_skills gives ids; or use the query.`);
}
