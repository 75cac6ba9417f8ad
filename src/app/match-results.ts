import { changeStages, stagesIn } from "../store/applications.ts";
import { candidatesById } from "../store/candidates.ts";
import { documentsOf } from "../store/documents.ts";
import { type InboxEntry, type MatchResult, type Opinion, putResults, resultsWhere } from "../store/match-results.ts";
import { ToolError } from "../toolkit/tool-error.ts";
import type { Call, Desk } from "./desk.ts";
import { digestOf } from "./digests.ts";
import { invalid } from "./failures.ts";
import type { Intake } from "./intake/intake.ts";
import { candidateNotFound } from "./lookup.ts";
import type { Ranking, Scoring } from "./ranking.ts";
import { candidateMeant, type Subject } from "./subject.ts";

export interface ResultRequest extends Subject, Opinion {
  jobId: string;
  digests?: string[];
}

/** Saves scores, which is what makes a file count as seen. The score is always the server's own. */
export class MatchResults {
  constructor(private readonly desk: Desk, private readonly uses: { ranking: Ranking; intake: Intake }) {}

  async save({ jobId, digests, candidateId, candidateFile, ...view }: ResultRequest, call: Call) {
    const { db } = this.desk.database;
    const scoring = await this.uses.ranking.scoring(jobId);
    const opinion = Object.values(view).some((value) => value !== undefined) ? view : undefined;
    if (digests && (digests.length > 0 || !(candidateId ?? candidateFile))) {
      if (opinion ?? candidateId ?? candidateFile) {
        throw invalid("digests saves many files' results, and goes with jobId alone.");
      }
      return {
        records: await this.#save(await resultsWhere(db, { jobId, column: "digest", values: digests }), {
          scoring,
          call,
        }),
      };
    }

    const id = candidateId === undefined && candidateFile !== undefined
      ? await this.#import(candidateFile, { jobId, call })
      : await candidateMeant({ candidateId }, this.desk);
    const noted = await resultsWhere(db, { jobId, column: "candidate_id", values: [id] });
    const entries = noted.length > 0 ? noted : (await documentsOf(db, [id])).map(({ digest, filename: file }) => ({
      digest,
      entry: "",
      file,
      candidateId: id,
    }));
    const record = (await this.#save(entries, { scoring, call, opinion })).at(-1);
    if (!record) throw candidateNotFound([id]);
    return { record };
  }

  async #import(file: string, { jobId, call }: { jobId: string; call: Call }): Promise<string> {
    const { results: [result, ...more] } = await this.uses.intake.import({
      path: (await this.desk.folder.file(file)).file,
      jobId,
    }, call);
    if (more.length > 0) {
      throw invalid("That file holds several people, who are now imported. Save its results with digests.");
    }
    if (!result) throw new ToolError("CANDIDATE_NOT_FOUND", "That is the file of a person who was erased.");
    if (!result.candidateId) throw new ToolError(result.error!, result.message!);
    return result.candidateId;
  }

  async #save(
    entries: readonly (InboxEntry & Partial<MatchResult>)[],
    { scoring, call, opinion }: { scoring: Scoring; call: Call; opinion?: Opinion },
  ) {
    const { job: { id: jobId, advertDigest }, edition: { versions } } = scoring;
    const ids = [...new Set(entries.flatMap(({ candidateId }) => candidateId ?? []))];
    const totals = await this.uses.ranking.totals(ids, scoring);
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
      call.concerns({ candidate: [...present.keys()], job: jobId });

      const records = results.flatMap(({ candidateId, digest, entry, file, total, opinion }) => {
        if (candidateId === undefined || total === undefined) return [];
        const id = digestOf(JSON.stringify([jobId, advertDigest, digest, entry, total, opinion])).slice(0, 24);
        return [{ id, at, jobId, candidateId, name: present.get(candidateId)!.name, file, total, opinion, versions }];
      });
      // Before the commit: after a crash between the two, the file is still new, and its line is not written twice.
      await this.desk.results?.appendOnce(
        "match_results.jsonl",
        records.map((record) => ({ key: record.id, line: JSON.stringify(record) })),
      );
      // The scope to write is not the scope to read.
      return records.map(({ name: _, ...record }) => record);
    });
  }
}
