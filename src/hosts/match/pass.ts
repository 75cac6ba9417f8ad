import pMap from "p-map";
import { ENDED_STAGES } from "../../domain/pipeline/stages.ts";
import { batchesOf, FILES_PER_CALL } from "../../web/batches.ts";
import { MatchError } from "./failures.ts";
import type { Inbox, NewFile } from "./inbox.ts";
import type { Job, Scored, Toolbox, Unreadable } from "./toolbox.ts";

/** No step keeps anything that a later run needs: after a crash, `check` learns from the server what is left. */
type State =
  | { step: "mail" }
  | { step: "check" }
  | { step: "read"; waiting: NewFile[][] }
  | { step: "save"; read: NewFile[]; waiting: NewFile[][] }
  | { step: "notify" }
  | { step: "done" };

export interface Progress {
  step: "waiting" | "reading" | "notifying" | "consulting";
  done: number;
  total: number;
}

export interface PassOptions {
  inbox: Inbox;
  mailbox?: boolean;
  job: Job;
  /** Whether a file in the folder is the run's own, such as the advert. */
  isOwn(file: { file: string; digest?: string }): boolean;
  includeSeen: boolean;
  /** How long to wait for files that are still being written. */
  patienceMs: number;
  asOf?: string;
  /** Ends the pass once the files in hand are saved and their notifications sent. */
  signal: AbortSignal;
  onProgress(progress: Progress): void;
}

export interface Undelivered {
  destination: string;
  problem?: string;
}

/** What one pass over the folder did. */
export interface Passed {
  newFiles: number;
  scored: Scored[];
  unreadable: Unreadable[];
  unsettled: string[];
  /** People about whom a notification was made. */
  notified: number;
  /** Deliveries that are still owed. */
  undelivered: Undelivered[];
  /** People at or above the threshold, where this run may not notify. */
  unnotified: number;
  /** Of the stored people, when the pass last looked. */
  revision: number;
}

const NOTIFICATIONS_AT_ONCE = 4;
const LEFT_OUT = ["OWN_EXPORT", "NOT_AN_APPLICATION"];
const NOT_PERMITTED = ["TOOL_NOT_OFFERED", "TOOL_DISABLED", "INSUFFICIENT_SCOPE"];

/** One pass over the folder: check for new files, read and match them, save the results, notify. */
export class Pass {
  readonly #started = Date.now();
  readonly #taken = new Set<string>();
  readonly #scored = new Map<string, Scored>();
  readonly #unreadable = new Map<string, Unreadable>();
  #awaiting: string[] = [];
  #unsettled: string[] = [];
  #threshold = Infinity;
  #saved = 0;
  #revision = 0;
  #notices = { notified: 0, undelivered: [] as Undelivered[], unnotified: 0 };

  constructor(private readonly tools: Toolbox, private readonly options: PassOptions) {}

  async run(): Promise<Passed> {
    for (let state: State = { step: this.options.mailbox ? "mail" : "check" }; state.step !== "done";) {
      state = await this.#advance(state);
    }
    return {
      newFiles: this.#saved,
      revision: this.#revision,
      scored: [...this.#scored.values()],
      unreadable: [...this.#unreadable.keys()].sort().map((key) => this.#unreadable.get(key)!),
      unsettled: this.#unsettled,
      ...this.#notices,
    };
  }

  #advance(state: Exclude<State, { step: "done" }>): Promise<State> {
    switch (state.step) {
      case "mail":
        return this.#mail();
      case "check":
        return this.#check();
      case "read":
        return this.#read(state.waiting);
      case "save":
        return this.#save(state.read, state.waiting);
      case "notify":
        return this.#notify();
    }
  }

  #next(waiting: NewFile[][]): State {
    const { signal, patienceMs, onProgress } = this.options;
    if (signal.aborted) return { step: "notify" };
    if (waiting.length > 0) return { step: "read", waiting };
    if (this.#unsettled.length === 0 || Date.now() - this.#started >= patienceMs) return { step: "notify" };
    onProgress({ step: "waiting", done: 0, total: this.#unsettled.length });
    return { step: "check" };
  }

  async #mail(): Promise<State> {
    const { job, signal, onProgress } = this.options;
    const { results, newDigests = [], remaining } = await this.tools.call("check_mailbox", { jobId: job.id }, {
      onProgress: (done, total) => onProgress({ step: "reading", done, total }),
    });
    for (const { file, error, message = "" } of results) {
      if (error && !LEFT_OUT.includes(error)) this.#report({ file, error, message });
    }
    while (newDigests.length > 0) await this.#saveResults(newDigests.splice(0, FILES_PER_CALL));
    return { step: remaining > 0 && !signal.aborted ? "mail" : "check" };
  }

  async #saveResults(digests: string[], files = digests.length): Promise<void> {
    const { records = [] } = await this.tools.call("save_match_result", { jobId: this.options.job.id, digests });
    for (const record of records) this.#scored.set(record.candidateId, record);
    this.#saved += files;
  }

  async #check(): Promise<State> {
    const { inbox, job, includeSeen, isOwn } = this.options;
    const found = await inbox.check(this.tools, { jobId: job.id, includeSeen });
    this.#unsettled = found.unsettled.filter((file) => !isOwn({ file }));
    this.#revision = found.revision;
    if (found.renamedFiles) {
      await this.tools.call("import_candidates", { files: found.renamedFiles.slice(0, FILES_PER_CALL), jobId: job.id });
    }
    this.#awaiting = found.awaitingNotification;
    this.#threshold = found.notifyThreshold;
    const waiting = found.newFiles.filter((file) => !isOwn(file) && !this.#taken.has(`${file.digest} ${file.file}`));
    for (const { digest, file } of waiting) this.#taken.add(`${digest} ${file}`);
    // A file that is about to be read gets a fresh verdict.
    const due = new Set(waiting.map(({ file }) => file));
    for (const [key, { file }] of this.#unreadable) if (due.has(file)) this.#unreadable.delete(key);
    for (const failure of found.unreadable) if (!isOwn(failure) && !due.has(failure.file)) this.#report(failure);
    return this.#next(batchesOf(waiting, inbox.bytesPerCall));
  }

  async #read(waiting: NewFile[][]): Promise<State> {
    const { inbox, job, asOf, signal, onProgress } = this.options;
    const batch = waiting[0]!, total = this.#taken.size, done = total - waiting.flat().length;
    const show = (share: number) =>
      onProgress({ step: "reading", done: done + Math.floor(share * batch.length), total });
    show(0);
    let { files: read, args } = await inbox.handOver(batch);
    // What changed since the check is being written again.
    this.#unsettled.push(...batch.filter((each) => !read.includes(each)).map(({ file }) => file));
    if (read.length > 0) {
      const { results } = await this.tools.call("import_candidates", { ...args, jobId: job.id, asOf }, {
        onProgress: (done, of) => show(done / of),
      });
      const failures = results.filter(({ status, error }) => status === "failed" && !LEFT_OUT.includes(error!));
      if (signal.aborted) {
        // Ctrl+C also reaches the server's readers, so these failures may be no fault of the files.
        read = read.filter(({ file }) => !failures.some((failure) => failure.file.startsWith(file)));
      } else {
        for (const { file, error = "EXTRACTION_FAILED", message = "" } of failures) {
          this.#report({ file, error, message });
        }
      }
    }
    show(1);
    return { step: "save", read, waiting: waiting.slice(1) };
  }

  async #save(read: NewFile[], waiting: NewFile[][]): Promise<State> {
    const digests = [...new Set(read.map(({ digest }) => digest))];
    if (read.length > 0) await this.#saveResults(digests, read.length);
    return this.#next(waiting);
  }

  async #notify(): Promise<State> {
    const good = [...this.#scored].filter(([, { total, stage }]) =>
      total >= this.#threshold && !ENDED_STAGES.includes(stage)
    );
    // Someone who was awaiting one has a new score if a newer resume of theirs came in this pass.
    const due = [...this.#awaiting.filter((id) => !this.#scored.has(id)), ...good.map(([id]) => id)];
    await this.#send(due).catch((error) => {
      // Ranking is worth having without the right to notify, and the server remembers who is owed a notification.
      if (!(error instanceof MatchError && NOT_PERMITTED.includes(error.label))) throw error;
      this.#notices.unnotified = due.length;
    });
    return { step: "done" };
  }

  async #send(due: string[]): Promise<void> {
    let done = 0;
    await pMap(due, async (candidateId) => {
      const { created, record } = await this.tools.call("send_match_notification", {
        candidateId,
        jobId: this.options.job.id,
      });
      if (created) this.#notices.notified++;
      const owed = record.deliveries.filter(({ status }) => status === "pending");
      this.#notices.undelivered.push(...owed.map(({ destination, problem }) => ({ destination, problem })));
      this.options.onProgress({ step: "notifying", done: ++done, total: due.length });
    }, { concurrency: NOTIFICATIONS_AT_ONCE });
  }

  #report({ file, error, message }: Unreadable): void {
    this.#unreadable.set(`${file}\0${message}`, { file, error, message });
  }
}
