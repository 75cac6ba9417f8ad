/** Which people a recruiter's filters leave, before any is scored. */
import { OPEN_STAGES } from "../../domain/pipeline/stages.ts";
import { fold } from "../../domain/text/fold.ts";
import { stagesMeant, storedJob } from "../jobs/mod.ts";
import type { App } from "../shared/app.ts";
import { currentRules } from "../shared/rules.ts";
import { normalTags } from "./annotations.ts";
import { STAGE_NAME } from "./applications.ts";
import { poorlyReadSerials } from "./poorly-read.ts";
import { answering, readQuery } from "./search.ts";

export interface Selection {
  jobId: string;
  /** `past` is everyone who has not applied to this job. */
  pool: "applicants" | "past" | "all";
  /** Of applicants. Without it, those who are waiting for a decision. */
  stages?: string[];
  candidateIds?: string[];
  query?: string;
  tags?: string[];
  poorlyRead?: boolean;
}

const wordsOf = (name: string): string[] => fold(name).match(/[\p{L}\p{N}]+/gu) ?? [];

/** Whether each typed word begins a part of the name, in any order. "obri", "O'Brien" and "brien" all find O’Brien. */
function nameMatcher(query: string): (name: string | null) => boolean {
  const typed = query.split(/[\s,]+/).map((word) => wordsOf(word).join("")).filter(Boolean);
  return (name) => {
    const parts = wordsOf(name ?? "").map((_, from, words) => words.slice(from).join(""));
    return typed.length > 0 && typed.every((word) => parts.some((part) => part.startsWith(word)));
  };
}

export async function selectedSerials(app: App, selection: Selection): Promise<number[]> {
  const { jobId, pool, candidateIds, query, tags = [], poorlyRead } = selection;
  const { db } = app.database;
  const stages = stagesMeant(await storedJob(db, jobId), selection.stages ?? OPEN_STAGES).map(({ name }) => name);
  if (candidateIds?.length === 0 || (pool === "applicants" && stages.length === 0)) return [];
  const applicants = db.selectFrom("applications").select("candidate_id").where("job_id", "=", jobId);
  let people = db.selectFrom("candidates")
    .$if(pool === "applicants", (all) => all.where("id", "in", applicants.where(STAGE_NAME, "in", stages)))
    .$if(pool === "past", (all) => all.where("id", "not in", applicants))
    .$if(candidateIds !== undefined, (all) => all.where("id", "in", candidateIds!));
  for (const tag of normalTags(tags)) {
    people = people.where("id", "in", db.selectFrom("tags").select("candidate_id").where("tag", "=", tag));
  }
  let rows = await people.select(["serial", "name"]).execute();
  if (query?.trim()) {
    const terms = readQuery(query, (await currentRules(app)).taxonomy), isNamed = nameMatcher(query);
    const found = await people.select("serial").where(await answering(app.database, terms)).execute();
    const hasWords = new Set(found.map(({ serial }) => serial));
    rows = rows.filter(({ serial, name }) => hasWords.has(serial) || isNamed(name));
  }
  const poor = poorlyRead ? await poorlyReadSerials(app) : undefined;
  return rows.map(({ serial }) => serial).filter((serial) => poor?.has(serial) ?? true);
}
