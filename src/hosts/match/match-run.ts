import { setTimeout as sleep } from "node:timers/promises";
import type { AdvertFile } from "./advert-file.ts";
import { MatchError, ServerError } from "./failures.ts";
import type { Inbox } from "./inbox.ts";
import type { Consulted, SecondOpinion } from "./opinion/second-opinion.ts";
import { Pass, type Passed, type Progress } from "./pass.ts";
import { type Connection, type Entry, type Job, Toolbox } from "./toolbox.ts";

export interface RunOptions {
  /** Called again after a server has been away. */
  connect(): Promise<Connection>[];
  advert: AdvertFile;
  /** The folder, which depends on whether the server that imports can see it. */
  inbox(importer: Connection): Promise<Inbox>;
  /** Also takes in the server's mailbox. */
  mailbox?: boolean;
  /** Files in the folder that the run itself uses, relative to it. */
  ownFiles?: readonly string[];
  top?: number;
  /** Takes every file as new on the first pass. */
  reset?: boolean;
  asOf?: string;
  /** Asks for the shortlist as a file too. */
  report?: { format: string; top?: number; blind?: boolean; save(bytes: Uint8Array): Promise<void> };
  secondOpinion?: SecondOpinion;
  signal: AbortSignal;
  onProgress(progress: Progress): void;
}

export interface Outcome extends Passed {
  job: Job;
  entries: Entry[];
  totalMatches: number;
  isAdvertEdited: boolean;
  consulted?: Consulted;
}

export interface WatchOptions {
  intervalMs: number;
  /** After the first pass, and after each that changed something. */
  onOutcome(outcome: Outcome): void;
  /** Once, when the first pass is over. */
  onWatching(): void;
  /** When a fault begins or changes, and with nothing when it is over. */
  onTrouble(error?: MatchError): void;
}

const NEEDED = ["save_job", "watch_directory", "import_candidates", "save_match_result", "rank_candidates"];
const LARGEST_PAGE = 100;
const REREAD_POLL_MS = 2000;
/** A single run waits this long for a file that is still growing. A watch leaves it to the next pass. */
const PATIENCE_MS = 2 * 60_000;

/** Matches a folder of resumes against an advert, once or again and again, through whatever tools it is given. */
export class MatchRun implements AsyncDisposable {
  #joined?: { tools: Toolbox; inbox: Inbox };
  #isReset: boolean;

  constructor(private readonly options: RunOptions) {
    this.#isReset = options.reset ?? false;
  }

  /** @throws {MatchError} */
  async once(): Promise<Outcome> {
    return await this.#shortlist(await this.#pass(PATIENCE_MS));
  }

  /**
   * Goes on until the signal. A fault in the first pass ends it, since that is most often a mistake in the command.
   * @throws {MatchError}
   */
  async watch({ intervalMs, onOutcome, onWatching, onTrouble }: WatchOptions): Promise<void> {
    const { signal } = this.options;
    let shown = await this.#shortlist(await this.#pass(0));
    let trouble: string | undefined;
    onOutcome(shown);
    onWatching();
    while (await sleep(intervalMs, true, { signal }).catch(() => false)) {
      try {
        const passed = await this.#pass(0);
        // A pass that broke off may have saved results that were never shown.
        const isDue = trouble !== undefined || isNews(passed, shown);
        // Someone who was erased or rejected elsewhere must leave the report too.
        const isStale = this.options.report !== undefined && passed.revision !== shown.revision;
        if (isDue || isStale) shown = await this.#shortlist(passed);
        if (trouble !== undefined) onTrouble();
        trouble = undefined;
        if (isDue) onOutcome(shown);
      } catch (error) {
        if (!(error instanceof MatchError) || error.label === "JOB_CLOSED") throw error;
        if (error instanceof ServerError) await this[Symbol.asyncDispose]();
        if (error.message !== trouble && !signal.aborted) onTrouble(error);
        trouble = error.message;
      }
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    const joined = this.#joined;
    this.#joined = undefined;
    await joined?.tools.close();
  }

  async #join(): Promise<{ tools: Toolbox; inbox: Inbox }> {
    const { connect, inbox, report, secondOpinion } = this.options;
    const tools = await Toolbox.discover(connect());
    try {
      tools.require([...NEEDED, ...report ? ["export_shortlist"] : [], ...secondOpinion?.needs ?? []]);
      return { tools, inbox: await inbox(tools.find("import_candidates")!) };
    } catch (error) {
      await tools.close();
      throw error;
    }
  }

  async #pass(patienceMs: number) {
    const { advert, ownFiles = [], asOf, signal, onProgress } = this.options;
    const { tools, inbox } = this.#joined ??= await this.#join();
    const { job, digest: advertDigest, isEdited } = await advert.save(tools);
    const passed = await new Pass(tools, {
      inbox,
      mailbox: this.options.mailbox,
      job,
      isOwn: ({ file, digest }) => digest === advertDigest || ownFiles.includes(file),
      includeSeen: this.#isReset,
      patienceMs,
      asOf,
      signal,
      onProgress,
    }).run();
    this.#isReset = false;
    return { ...passed, job, isAdvertEdited: isEdited };
  }

  async #shortlist(passed: Omit<Outcome, "entries" | "totalMatches">): Promise<Outcome> {
    const { top = Infinity, report, secondOpinion, signal, onProgress } = this.options;
    const { tools } = this.#joined!;
    const jobId = passed.job.id;
    const rank = () =>
      tools.call("rank_candidates", { jobId, pageSize: Math.min(top, LARGEST_PAGE) }, {
        isEnough: ({ entries, profilesToCome }) => Boolean(profilesToCome) || (entries as unknown[]).length >= top,
      });
    let ranking = await rank();
    // After an upgrade the server reads its profiles again, and a shortlist without some of them would mislead.
    for (const total = ranking.profilesToCome ?? 0; ranking.profilesToCome && !signal.aborted; ranking = await rank()) {
      onProgress({ step: "reading", done: Math.max(0, total - ranking.profilesToCome), total });
      await sleep(REREAD_POLL_MS);
    }
    const entries = ranking.entries.slice(0, top);
    const rescored = new Set(passed.scored.map(({ candidateId }) => candidateId));
    const consulted = await secondOpinion?.addTo(entries, { tools, jobId, rescored, signal, onProgress });
    if (report) {
      const { format, top, blind } = report;
      const { uri } = await tools.call("export_shortlist", { jobId, format, top, blind });
      await report.save(await tools.read(uri, "export_shortlist"));
    }
    return { ...passed, entries, totalMatches: ranking.totalMatches, consulted };
  }
}

function isNews(passed: Passed & { isAdvertEdited: boolean }, shown: Outcome): boolean {
  const standing = ({ unreadable, undelivered }: Passed) => JSON.stringify([unreadable, undelivered.length]);
  return passed.newFiles > 0 || passed.notified > 0 || passed.isAdvertEdited || standing(passed) !== standing(shown);
}
