import { type ColumnChoices, findColumns, SheetError } from "../../domain/sheet/columns.ts";
import { profilesOf } from "../candidates/mod.ts";
import { openJob, storedJob } from "../jobs/mod.ts";
import type { App, Call } from "../shared/app.ts";
import { refusing } from "../shared/failures.ts";
import { currentRules } from "../shared/rules.ts";
import { admit, type ImportRun } from "./admit.ts";
import type { Attached, ImportResult, Incoming, SheetReading } from "./arrival.ts";
import { placeAmongAll } from "./other-teams.ts";
import { isLoneLetter, Matcher, type Prepared, type Profiled } from "./placement.ts";
import { Reading } from "./reading.ts";
import { madeUpId, resultsOf, summaryOf, withoutMadeUpId } from "./results.ts";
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

function sizeOf(incoming: Incoming | Attached): number {
  if ("attachments" in incoming) return incoming.attachments.reduce((sum, each) => sum + sizeOf(each), 0);
  return "bytes" in incoming ? incoming.bytes.length : 0;
}

export async function beginImport(request: ImportRequest, { app, call }: { app: App; call: Call }): Promise<ImportRun> {
  const { jobId, asOf, source, dryRun = false, readmit = false } = request;
  // A resumed import goes through everything again. What it stored before is recognised by digest, and not read.
  const importId = String(call.resumed ?? crypto.randomUUID());
  return {
    importId,
    at: new Date().toISOString(),
    actor: call.caller.id,
    job: jobId === undefined ? undefined : await openJob(app.database.db, jobId),
    asOf,
    source,
    readmit,
    profiles: profilesOf(app),
    readings: new Map(),
    matcher: new Matcher({ importId, dryRun, readmit, keys: app.keys }),
    app,
    rules: await currentRules(app),
  };
}

/** Brings resumes, messages, sheets and archives in. The next batch is read while the last one is stored. */
export class Intake {
  constructor(private readonly app: App) {}

  async import(request: ImportRequest, call: Call) {
    const { db } = this.app.database, { jobId, columns, dayFirst, dryRun = false } = request;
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
    const run = await beginImport(request, { app: this.app, call });
    const sources = await unpacker.sources(request);
    work.total += sources.length;
    const reading = new Reading(run, call.signal), { matcher } = run;

    const all: (ImportResult | undefined)[] = [];
    let [batch, bytes] = [[] as Incoming[], 0];
    let storing: Promise<void> = Promise.resolve();
    // They wait until every resume that they may have come with is known.
    const letters: Profiled[] = [];
    let ahead: Promise<Prepared[]> = Promise.resolve([]);
    // Begins to read this batch before it waits for the last, so that the other threads never run dry.
    const flush = async () => {
      const last = ahead;
      ahead = reading.prepare(batch, () => call.progress(++work.done, Math.max(work.done, work.total)));
      ahead.catch(() => {});
      [batch, bytes] = [[], 0];
      await collect(await last);
    };
    const collect = async (read: readonly Prepared[]) => {
      letters.push(...read.filter(isLoneLetter));
      await place(read.filter((each) => !isLoneLetter(each)));
    };
    const place = async (prepared: readonly Prepared[]) => {
      await storing;
      if (prepared.length === 0) return;
      const placing = dryRun
        ? placeAmongAll(db, { run, dryRun }, () => matcher.place(db, { batch: prepared, jobId, newId: madeUpId })).then(
          resultsOf,
        )
        : this.#store(prepared, { run, call });
      storing = placing.then((placed) => void all.push(...placed));
      // A failure is thrown where `storing` is next awaited.
      storing.catch(() => {});
    };
    try {
      for (const each of sources) {
        for await (const arrival of unpacker.arrivals(each)) {
          bytes += sizeOf(arrival);
          if (batch.push(arrival) >= BATCH_ITEMS || bytes >= BATCH_BYTES) await flush();
        }
      }
      await flush();
      await collect(await ahead);
      while (letters.length > 0) await place(letters.splice(0, BATCH_ITEMS));
    } finally {
      await ahead.catch(() => {});
      await storing;
    }

    const summary = await summaryOf(db, dryRun ? all.map((result) => result && withoutMadeUpId(result)) : all);
    return { ...summary, dryRun: dryRun || undefined, sheets: sheets.length > 0 ? sheets : undefined };
  }

  async #store(
    batch: readonly Prepared[],
    { run, call }: { run: ImportRun; call: Call },
  ): Promise<(ImportResult | undefined)[]> {
    return await call.write(async (db) => {
      if (run.job) await openJob(db, run.job.id);
      call.checkpoint(run.importId);
      return resultsOf(await placeAmongAll(db, { run }, () => admit(db, { batch, run })));
    });
  }
}
