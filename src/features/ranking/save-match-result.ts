import { z } from "zod";
import { ToolError } from "../../toolkit/tool-error.ts";
import {
  candidateMeant,
  candidateNotFound,
  candidatesById,
  changeStages,
  documentsOf,
  stagesIn,
} from "../candidates/mod.ts";
import { jobClosed } from "../jobs/mod.ts";
import { type App, type Call, defineTool } from "../shared/app.ts";
import { digestOf } from "../shared/digests.ts";
import { invalid } from "../shared/failures.ts";
import * as field from "../shared/fields.ts";
import { mayReadCandidates, SCOPES, WITHHELD } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";
import { type InboxEntry, type MatchResult, putResults, resultsWhere } from "./match-results.ts";
import { rankingOf, type Scoring } from "./ranking.ts";

const points = z.array(z.string().max(500)).max(20).optional();
const record = z.object({
  candidateId: shape.text,
  jobId: shape.text,
  file: shape.text,
  total: shape.number,
  at: shape.text,
  id: shape.text,
  stage: field.stageKind,
  versions: shape.text,
  opinion: shape.opinion.optional(),
});

/** A file that has not come in yet does so as any other does, with an audit row of its own. */
async function importFile(
  given: string,
  { jobId, app, call }: { jobId: string; app: App; call: Call },
): Promise<string> {
  const imported = await call.invoke("import_candidates", { path: (await app.folder.file(given)).file, jobId });
  const [result, ...more] = imported.results as { candidateId?: string; error?: string; message?: string }[];
  if (more.length > 0) {
    throw invalid("That file holds several people, who are now imported. Save its results with digests.");
  }
  if (!result) throw new ToolError("CANDIDATE_NOT_FOUND", "That is the file of a person who was erased.");
  if (!result.candidateId) throw new ToolError(result.error!, result.message!);
  return result.candidateId;
}

/** Saving is what makes a file count as seen. The score is always the server's own. */
async function saveResults(
  entries: readonly (InboxEntry & Partial<MatchResult>)[],
  { scoring, app, call, opinion }: { scoring: Scoring; app: App; call: Call; opinion?: shape.Opinion },
) {
  const { job: { id: jobId, advertDigest }, rules: { versions } } = scoring;
  const ids = [...new Set(entries.flatMap(({ candidateId }) => candidateId ?? []))];
  const totals = await rankingOf(app).totals(ids, scoring);
  return await call.write(async (db) => {
    // Someone may have been erased or merged since they were scored.
    const [present, stages, at] = [
      await candidatesById(db, ids),
      await stagesIn(db, jobId, ids),
      new Date().toISOString(),
    ];
    const results = entries.filter(({ candidateId }) => !candidateId || present.has(candidateId)).map((entry) => ({
      ...entry,
      jobId,
      advertDigest,
      versions,
      total: totals.get(entry.candidateId ?? ""),
      // An opinion on an earlier advert says nothing about this one.
      opinion: opinion ?? (entry.advertDigest === advertDigest ? entry.opinion : undefined),
      at,
    }));
    await putResults(db, results);
    const unapplied = [...present.keys()].filter((id) => !stages.has(id));
    await changeStages(
      db,
      unapplied.map((candidateId) => ({ jobId, candidateId, stage: "new", at, actor: call.caller.id })),
    );

    const records = results.flatMap(({ candidateId, digest, entry, file, total, opinion }) => {
      if (candidateId === undefined || total === undefined) return [];
      const id = digestOf(JSON.stringify([jobId, advertDigest, digest, entry, total, opinion])).slice(0, 24);
      return [{ id, at, jobId, candidateId, name: present.get(candidateId)!.name, file, total, opinion, versions }];
    });
    // Before the commit: after a crash between the two, the file is still new, and its line is not written twice.
    await app.results?.appendOnce(
      "match_results.jsonl",
      records.map((record) => ({ key: record.id, line: JSON.stringify(record) })),
    );
    // The scope to write is not the scope to read.
    const mayRead = mayReadCandidates(call.caller);
    return records.map(({ name: _, file, ...record }) => ({
      ...record,
      file: mayRead ? file : WITHHELD,
      opinion: mayRead ? record.opinion : opinion,
      stage: stages.get(record.candidateId) ?? "new",
    }));
  });
}

export const saveMatchResult = defineTool({
  name: "save_match_result",
  title: "Save a match result",
  description: "Saves the server's own score of a person for a job, after which their file is no longer new. Your " +
    "score, summary, strengths and gaps are kept beside it as an opinion, and never change it.",
  toolset: "resumes",
  scope: SCOPES.writeCandidates,
  effect: "write",
  input: z.object({
    ...field.subject,
    jobId: field.id,
    digests: field.digests.optional().describe("In place of one person: imported files, from watch_directory."),
    score: z.number().min(0).max(100).optional(),
    summary: field.paragraph.optional(),
    strengths: points,
    gaps: points,
    by: z.string().max(100).optional().describe("Whose opinion it is."),
  }),
  output: z.object({ record: record.optional(), records: z.array(record).optional() }),
  untrusted: ["record.file", "record.opinion", "records[].file"],
  overflows: ["records"],
  async run({ jobId, digests, candidateId, candidateFile, ...view }, { app, call }) {
    const { db } = app.database;
    const scoring = await rankingOf(app).scoring(jobId);
    if (scoring.job.status === "closed") throw jobClosed(scoring.job);
    const opinion = Object.values(view).some((value) => value !== undefined) ? view : undefined;
    if (digests && (digests.length > 0 || !(candidateId ?? candidateFile))) {
      if (opinion ?? candidateId ?? candidateFile) {
        throw invalid("digests saves many files' results, and goes with jobId alone.");
      }
      return {
        records: await saveResults(await resultsWhere(db, { jobId, column: "digest", values: digests }), {
          scoring,
          app,
          call,
        }),
      };
    }

    const id = candidateId === undefined && candidateFile !== undefined
      ? await importFile(candidateFile, { jobId, app, call })
      : await candidateMeant({ candidateId }, app);
    const noted = await resultsWhere(db, { jobId, column: "candidate_id", values: [id] });
    const entries = noted.length > 0 ? noted : (await documentsOf(db, [id])).map(({ digest, filename: file }) => ({
      digest,
      entry: "",
      file,
      candidateId: id,
    }));
    const record = (await saveResults(entries, { scoring, app, call, opinion })).at(-1);
    if (!record) throw candidateNotFound([id]);
    return { record };
  },
});
