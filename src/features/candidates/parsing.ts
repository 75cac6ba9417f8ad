import { type App, perApp } from "../shared/app.ts";
import { giveWay } from "../shared/batches.ts";
import type { Rules } from "../shared/rules.ts";
import type { Readable } from "./derive.ts";
import type { Derived } from "./derived.ts";
import type { Answer, Setup } from "./parsing-worker.ts";
import { profilesOf } from "./profiles.ts";

/** Starting a thread costs as much as parsing about this many resumes. */
const WORTH_A_THREAD = 40;
/** Larger groups are hardly parsed faster, and their first resume waits longer to be stored. */
const GROUP = 25;
/** An idle thread holds memory, and the last words that it read. */
const IDLE_MS = 10_000;

// The bundler puts shared code such as this file at the top of its folder, and each entry under its own path.
const SCRIPT = import.meta.url.endsWith(".ts") ? "./parsing-worker.ts" : "./features/candidates/parsing-worker.js";

class ParsingThread {
  isOpen = true;
  readonly #worker = new Worker(new URL(SCRIPT, import.meta.url), { type: "module" });
  readonly #waiting: PromiseWithResolvers<Derived>[] = [];
  /** The documents that are not sent yet. */
  readonly #group: Readable[] = [];
  #idle?: ReturnType<typeof setTimeout>;

  constructor(readonly rules: Rules, database: Setup["database"]) {
    this.#worker.onmessage = ({ data }: MessageEvent<Answer[]>) => {
      for (const { json, features } of data) this.#waiting.shift()?.resolve({ ...JSON.parse(json), features });
      if (this.#waiting.length === 0) this.#rest();
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.stop(new Error(event.message));
    };
    this.#worker.postMessage({ team: rules.team, versions: rules.versions, database } satisfies Setup);
    this.#rest();
  }

  derive(document: Readable): Promise<Derived> {
    const answer = Promise.withResolvers<Derived>();
    clearTimeout(this.#idle);
    this.#waiting.push(answer);
    if (this.#group.push(document) === 1) setTimeout(() => this.#send());
    if (this.#group.length === GROUP) this.#send();
    return answer.promise;
  }

  stop(reason = new Error("The server is closing.")): void {
    this.isOpen = false;
    clearTimeout(this.#idle);
    this.#worker.terminate();
    for (const { reject } of this.#waiting.splice(0)) reject(reason);
  }

  #send(): void {
    if (this.isOpen && this.#group.length > 0) this.#worker.postMessage(this.#group.splice(0));
  }

  #rest(): void {
    this.#idle = setTimeout(() => this.stop(), IDLE_MS);
    Deno.unrefTimer(this.#idle);
  }
}

/**
 * Parses a large import in a second thread, while this one stores it and answers other calls. The threads that read
 * files do not parse: each would need the vocabulary, within the memory that is meant for a large file.
 */
class Parsing {
  #thread?: ParsingThread;

  constructor(private readonly app: App) {
    app.onClose(() => Promise.resolve(this.#thread?.stop()));
  }

  /** Says how many documents are about to come. */
  expect(count: number, rules: Rules): void {
    if (count >= WORTH_A_THREAD && !this.#thread?.isOpen && !this.app.settings.parsesInOneThread) {
      this.#thread = new ParsingThread(rules, this.app.database.kind);
    }
  }

  async derive(document: Readable, rules: Rules): Promise<Derived> {
    if (this.#thread?.isOpen && this.#thread.rules === rules) return await this.#thread.derive(document);
    await giveWay(this.app.database);
    return profilesOf(this.app).derive(document, rules);
  }
}

export const parsingOf = perApp((app) => new Parsing(app));
