import pMap from "p-map";
import { isOwnText } from "../../domain/own-export.ts";
import { type ColumnChoices, findColumns, SheetError } from "../../domain/sheet/columns.ts";
import { digestOfName, digestsOf, erasedDigests, knownDocuments, profilesOf } from "../candidates/mod.ts";
import { openJob, storedJob } from "../jobs/mod.ts";
import { erasedAmong } from "../privacy/mod.ts";
import type { App, Call } from "../shared/app.ts";
import { giveWay } from "../shared/batches.ts";
import { refusing } from "../shared/failures.ts";
import { fileFault } from "../shared/files.ts";
import { currentRules } from "../shared/rules.ts";
import { admit, type ImportRun, statedBy } from "./admit.ts";
import {
  type Arrival,
  type Failure,
  IMPORT_STATUSES,
  type ImportResult,
  type ImportStatus,
  ownExport,
  previouslyErased,
  type SheetReading,
} from "./arrival.ts";
import { Matcher, type Prepared } from "./placement.ts";
import { fitted, madeUpId, resultOf, withoutMadeUpId } from "./results.ts";
import { type Sources, Unpacker } from "./sources.ts";

export interface ImportRequest extends Sources {
  jobId?: string;
  asOf?: string;
  source?: string;
  columns?: ColumnChoices;
  dayFirst?: boolean;
  dryRun?: boolean;
  readmit?: boolean;
}

// One batch is one transaction: large enough to share the cost of a commit, and short enough to hold up no other write.
const BATCH_ITEMS = 50;
const BATCH_BYTES = 32 * 1024 * 1024;

/** Brings resumes, sheets and archives in. The next batch is read while the last one is stored. */
export class Intake {
  constructor(private readonly app: App) {}

  async import(request: ImportRequest, call: Call) {
    const [{ db }, profiles] = [this.app.database, profilesOf(this.app)];
    const { jobId, asOf, source, columns, dayFirst, dryRun = false, readmit = false } = request;
    // A wrong choice is a fault of the call, not of each sheet.
    refusing(SheetError, () => findColumns([], columns));
    const sheets: SheetReading[] = [];
    // Each source counts as one piece of work until it turns out to hold many.
    const work = { done: 0, total: 0 };
    const unpacker = new Unpacker(this.app, {
      columns,
      dayFirst,
      stages: jobId ? (await storedJob(db, jobId)).stages : undefined,
      onSheet: (sheet) => sheets.push(sheet),
      onParts: (count) => work.total += count - 1,
    });
    const job = jobId === undefined ? undefined : await openJob(db, jobId);
    const sources = await unpacker.sources(request);
    work.total += sources.length;
    // A resumed import goes through everything again. What it stored before is recognised by digest, and not read.
    const importId = String(call.resumed ?? crypto.randomUUID());
    const matcher = new Matcher({ importId, dryRun, readmit, keys: this.app.keys });
    const run = {
      importId,
      at: new Date().toISOString(),
      actor: call.caller.id,
      job,
      asOf,
      source,
      profiles,
      matcher,
      app: this.app,
      rules: await currentRules(this.app),
    };

    const all: (ImportResult | undefined)[] = [];
    let [batch, bytes] = [[] as (Arrival | Failure)[], 0];
    let storing: Promise<void> = Promise.resolve();
    const flush = async () => {
      const welcome = readmit ? batch : await this.#withoutErased(batch);
      [batch, bytes] = [[], 0];
      const onRead = () => call.progress(++work.done, Math.max(work.done, work.total));
      const prepared = await this.#prepare(welcome, { run, signal: call.signal, onRead });
      await storing;
      if (prepared.length === 0) return;
      const placing = dryRun
        ? matcher.place(db, { batch: prepared, newId: madeUpId }).then((placements) => placements.map(resultOf))
        : this.#store(prepared, { run, call });
      storing = placing.then((placed) => void all.push(...placed));
      // A failure is thrown where `storing` is next awaited.
      storing.catch(() => {});
    };
    try {
      for (const each of sources) {
        for await (const arrival of unpacker.arrivals(each)) {
          bytes += "bytes" in arrival ? arrival.bytes.length : 0;
          if (batch.push(arrival) >= BATCH_ITEMS || bytes >= BATCH_BYTES) await flush();
        }
      }
      await flush();
    } finally {
      await storing;
    }

    // Someone may have been erased since their batch was stored.
    const gone = await erasedAmong(db, all.flatMap((result) => result?.candidateId ?? []));
    const results = all.filter((result): result is ImportResult =>
      result !== undefined && !gone.has(result.candidateId!)
    );
    const count = (status: ImportStatus) => [status, results.filter((result) => result.status === status).length];
    return {
      counts: Object.fromEntries(IMPORT_STATUSES.map(count)) as Record<ImportStatus, number>,
      dryRun: dryRun || undefined,
      skippedAsErased: all.length - results.length || undefined,
      sheets: sheets.length > 0 ? sheets : undefined,
      results: fitted(dryRun ? results.map(withoutMadeUpId) : results),
    };
  }

  /** An erased person's own files are not even read. Only one that was uploaded by itself is reported. */
  async #withoutErased(batch: readonly (Arrival | Failure)[]): Promise<(Arrival | Failure)[]> {
    const digests = batch.map((each) =>
      "digest" in each ? digestsOf({ digest: each.digest, stated: statedBy(each) }) : [digestOfName(each.file)]
    );
    const erased = await erasedDigests(digests.flat(), { db: this.app.database.db, keys: this.app.keys });
    return batch.map((each, i) => {
      const { file, row, inbox } = each;
      if (!digests[i]!.some((digest) => erased.has(digest))) return each;
      return { file, row, inbox, fault: previouslyErased(), isSilent: inbox?.folder !== "" || inbox.entry !== "" };
    });
  }

  async #prepare(
    batch: readonly (Arrival | Failure)[],
    { run, signal, onRead }: { run: ImportRun; signal: AbortSignal; onRead(): void },
  ): Promise<Prepared[]> {
    const { database, settings } = this.app;
    const known = await knownDocuments(database.db, batch.flatMap((each) => "digest" in each ? [each.digest] : []));
    return pMap(batch, async (arrival) => {
      signal.throwIfAborted();
      const prepared = "fault" in arrival || known.has(arrival.digest)
        ? arrival
        : await this.#read(arrival, { run, signal });
      onRead();
      return prepared;
    }, { concurrency: settings.batchConcurrency });
  }

  async #read(arrival: Arrival, { run, signal }: { run: ImportRun; signal: AbortSignal }): Promise<Prepared> {
    const { file, row, inbox, bytes, sheetRow } = arrival;
    try {
      const { format, ...content } = sheetRow
        ? { format: "row", text: sheetRow.text }
        : await this.app.reader.read(bytes, { filename: file, signal });
      if (isOwnText(content.text)) throw ownExport();
      await giveWay(this.app.database);
      const kind = sheetRow ? "row" : "resume";
      const scored = { kind, content, stated: statedBy(arrival), asOf: run.asOf, importedAt: run.at } as const;
      return { ...arrival, format, content, derived: run.profiles.derive(scored, run.rules) };
    } catch (error) {
      return { file, row, inbox, fault: fileFault(error) };
    }
  }

  async #store(
    batch: readonly Prepared[],
    { run, call }: { run: ImportRun; call: Call },
  ): Promise<(ImportResult | undefined)[]> {
    return await call.write(async (db) => {
      if (run.job) await openJob(db, run.job.id);
      call.checkpoint(run.importId);
      return (await admit(db, { batch, run })).map(resultOf);
    });
  }
}
