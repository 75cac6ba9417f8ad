import { daysBefore, OPEN_STAGES } from "../domain/pipeline/stages.ts";
import { applicationsOf } from "../store/applications.ts";
import { batches } from "../store/batches.ts";
import { formerIds, inactiveSince } from "../store/candidates.ts";
import { documentsOf, originalOf } from "../store/documents.ts";
import {
  addErasedFiles,
  exportsNaming,
  finishErasures,
  markPurged,
  purgeDeletedBytes,
  recordErasure,
  type Traces,
  unfinishedErasures,
} from "../store/erasures.ts";
import { jobsWhere } from "../store/jobs.ts";
import { dropFilesOnlyOf, resultsWhere } from "../store/match-results.ts";
import { notificationsWhere } from "../store/notifications.ts";
import { removeCandidate } from "../store/profiles.ts";
import { selfReportOf } from "../store/self-reports.ts";
import type { Db } from "../store/tables.ts";
import { type AuditEvent, AuditTrail } from "../toolkit/audit/trail.ts";
import { describeDatabaseFault } from "../toolkit/database/faults.ts";
import { forgetRecord } from "../toolkit/forget.ts";
import type { Cursor } from "../toolkit/page.ts";
import type { Question } from "../toolkit/tool.ts";
import { ToolError } from "../toolkit/tool-error.ts";
import type { Candidates } from "./candidates.ts";
import type { Call, Desk } from "./desk.ts";
import { digestsOf, keyedDigest } from "./digests.ts";
import { storedCandidate } from "./lookup.ts";
import { inQuestion, naming } from "./rejection.ts";

const BEYOND_REACH = [
  "their files in the resume folder, and any sheet or archive that they came in",
  "the names of files that could not be read, as nothing ties those to a person",
  "backups that you made yourself",
  "shortlists and notifications that were already shared, and what an agent's model provider was shown",
];
const BEYOND_REACH_ON_POSTGRES = "Postgres's dead rows until they are vacuumed, and its write-ahead log and backups";
/** The database's own advice would say that nothing was saved. */
const SCRUB_FAULTS: Readonly<Record<string, string>> = {
  STORAGE_FULL: "The disk is full: rewriting the database takes up to twice its size in free space.",
  DATABASE_BUSY: "The database is busy with other work.",
};
const BEYOND_REACH_WITHOUT_FOLDER = "any result files, until talent-mcp next starts with their RESULTS_DIRECTORY set";
const ERASURES_PER_WRITE = 50;

export class Privacy {
  constructor(private readonly desk: Desk, private readonly candidates: Candidates) {}

  async export({ candidateId }: { candidateId: string }, call: Call) {
    const { db } = this.desk.database;
    const { candidate } = await this.candidates.describe(candidateId);
    const [stored, earlierIds] = [await documentsOf(db, [candidateId]), await formerIds(db, candidateId)];
    const results = await resultsWhere(db, { column: "candidate_id", values: [candidateId] });
    call.concerns({ candidate: candidateId });
    return {
      candidate,
      corrections: (await storedCandidate(db, candidateId)).corrections,
      formerIds: earlierIds,
      selfReported: await selfReportOf(db, candidateId),
      matchResults: results.map(({ jobId, file, total, versions, opinion, at }) => ({
        jobId,
        file,
        total,
        versions,
        opinion,
        at,
      })),
      notifications: await notificationsWhere(db, { candidateId }),
      originals: stored.map(({ filename }, i) => ({ filename, uri: `talent://originals/${candidateId}/${i + 1}` })),
      text: stored.map(({ filename, content }) => `=== ${filename} ===\n${content.text}`).join("\n\n"),
      auditEvents: await this.#eventsAbout([candidateId, ...earlierIds]),
    };
  }

  /** One of a person's files as it came, counted from 1. */
  async original({ candidateId, number }: { candidateId: string; number: number }, call: Call) {
    const { db } = this.desk.database;
    const document = (await documentsOf(db, [candidateId]))[number - 1];
    if (document) call.concerns({ candidate: candidateId });
    return document && await originalOf(db, document.id);
  }

  async #eventsAbout(ids: readonly string[]) {
    const trail = new AuditTrail(this.desk.database, this.desk.keys);
    const events: Pick<AuditEvent, "at" | "tool" | "outcome">[] = [];
    for (let after: Cursor | undefined, hasMore = true; hasMore;) {
      const page = await trail.list({ records: { candidate: ids }, page: { size: 500, after } });
      // Who acted, and who else was concerned, is other people's data.
      events.push(...page.rows.map(({ item: { at, tool, outcome } }) => ({ at, tool, outcome })));
      [after, hasMore] = [page.rows.at(-1)?.cursor, page.hasMore];
    }
    return events;
  }

  async #erasable(db: Db, candidateId: string) {
    const candidate = await storedCandidate(db, candidateId);
    if (!candidate.legalHold) return candidate;
    throw new ToolError(
      "LEGAL_HOLD",
      `${candidateId} is under a legal hold, and nothing was erased. update_candidate can lift the hold.`,
    );
  }

  async question({ candidateId, reason }: { candidateId: string; reason: string }, db: Db): Promise<Question> {
    const candidate = await this.#erasable(db, candidateId);
    const applications = await applicationsOf(db, [candidateId]);
    const jobs = applications.map(({ jobTitle, stage }) =>
      `- application for ${inQuestion(jobTitle, 120)}, now at ${stage}`
    );
    const whoIs = await naming(db, [candidate]);
    return {
      message: [
        `Erase everything held on ${whoIs(candidateId)}? This cannot be undone.`,
        ...jobs,
        `Reason: ${inQuestion(reason, 500)}`,
      ].join("\n"),
      preview: { candidateId, name: candidate.name, applications: applications.length },
      binding: [candidateId, candidate.documentId, applications.map(({ jobId, stage }) => [jobId, stage])],
      records: { candidate: candidateId },
    };
  }

  async erase({ candidateId }: { candidateId: string }, call: Call) {
    const { hasResults } = await call.write((db) => this.#deleteRecords(db, candidateId));
    await this.scrub().catch((cause) => {
      const reason = cause instanceof ToolError
        ? cause.message
        : SCRUB_FAULTS[describeDatabaseFault(cause)?.label ?? ""] ??
          "The results folder or the data folder could not be written.";
      const message = `The person's records are deleted, but traces of them are still in files. ${reason} ` +
        "The next start, or the next erasure, finishes the work.";
      throw new ToolError("ERASURE_UNFINISHED", message);
    });
    const notReached = [
      ...BEYOND_REACH,
      ...hasResults && !this.desk.results ? [BEYOND_REACH_WITHOUT_FOLDER] : [],
      ...this.desk.database.kind === "postgres" ? [BEYOND_REACH_ON_POSTGRES] : [],
    ];
    return { outcome: "erased" as const, notReached };
  }

  /** Inside a write, which `scrub` must follow. It notes what that has to do, so that a crash between them loses nothing. */
  async #deleteRecords(db: Db, candidateId: string): Promise<Traces> {
    const candidate = await this.#erasable(db, candidateId);
    const ids = [candidateId, ...await formerIds(db, candidateId)];
    const documents = await documentsOf(db, [candidateId]);
    const exports = await exportsNaming(db, candidateId);
    const results = await resultsWhere(db, { column: "candidate_id", values: [candidateId] });
    const hasResults = exports.length > 0 || results.some(({ total }) => total !== undefined) ||
      (await notificationsWhere(db, { candidateId })).length > 0;
    const digests = [...documents.flatMap(digestsOf), ...await dropFilesOnlyOf(db, candidateId)];
    await addErasedFiles(db, digests.map((digest) => keyedDigest(digest, this.desk.keys[0]!)));
    const traces = { ids, exports, hasResults };
    await recordErasure(db, candidateId, traces);
    for (const id of ids) await forgetRecord(db, "candidate", id);
    await removeCandidate(db, candidate);
    return traces;
  }

  /** Removes erased people from the result files, the automatic backups and the database's free space. */
  async scrub(): Promise<void> {
    const { database, results } = this.desk;
    const unfinished = [...await unfinishedErasures(database.db)].filter(([, { isPurged }]) => results || !isPurged);
    if (unfinished.length === 0) return;
    const traces = unfinished.map(([, traces]) => traces);
    // Under the write lock, because lines are appended under it.
    await database.write(async () => {
      await results?.forget({
        ids: traces.flatMap(({ ids }) => ids),
        exports: traces.flatMap(({ exports }) => exports),
      });
    });
    if (traces.some(({ isPurged }) => !isPurged)) await this.#purge();
    // A terminal often lacks the results folder that the server was given. The server then finishes the work.
    const { left = [], done = [] } = Object.groupBy(
      unfinished,
      ([, each]) => each.hasResults && !results ? "left" : "done",
    );
    await database.write(async (db) => {
      await markPurged(db, left);
      await finishErasures(db, done.map(([id]) => id));
    });
  }

  async #purge(): Promise<void> {
    const { database, settings: { backupDirectory } } = this.desk;
    if (backupDirectory) {
      await Deno.remove(backupDirectory, { recursive: true }).catch((error) => {
        if (!(error instanceof Deno.errors.NotFound)) throw error;
      });
    }
    await purgeDeletedBytes(database);
  }

  /** Erases those of `ids` who are still past the period, and counts them. */
  async eraseExpired({ ids, days }: { ids: readonly string[]; days: number }, call: Call): Promise<number> {
    let erased = 0;
    for (const batch of batches(ids, ERASURES_PER_WRITE)) {
      await call.write(async (db) => {
        const due = (await this.pastRetention(db, days, batch)).filter(({ keptFor }) => !keptFor).map(({ id }) => id);
        for (const id of due) await this.#deleteRecords(db, id);
        call.concerns({ candidate: due });
        erased += due.length;
      });
    }
    await this.scrub();
    return erased;
  }

  /** Those to whom nothing has happened for this many days, and why some of them must be kept. */
  async pastRetention(db: Db, days: number, among?: readonly string[]) {
    const inactive = await inactiveSince(db, daysBefore(new Date().toISOString(), days), among);
    const openJobs = new Set((await jobsWhere(db, { status: "open" })).map(({ id }) => id));
    const inProcess = new Set(
      (await applicationsOf(db, inactive.map(({ id }) => id)))
        .filter(({ jobId, stage }) => openJobs.has(jobId) && stage !== "new" && OPEN_STAGES.includes(stage))
        .map(({ candidateId }) => candidateId),
    );
    return inactive.map(({ id, name, activeAt, legalHold }) => ({
      id,
      name: name ?? undefined,
      activeAt,
      keptFor: legalHold ? "legal hold" : inProcess.has(id) ? "application in progress" : undefined,
    }));
  }
}
