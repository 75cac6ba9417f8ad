import { basename, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { digestOf } from "./inbox.ts";
import { MatchError, reasonOf } from "./failures.ts";
import type { Job, Toolbox } from "./toolbox.ts";

const SETTLE_MS = 300;

/** An advert on disk and the job that stands for it. */
export class AdvertFile {
  readonly #reference: string;
  #saved?: { job: Job; digest: string; tools: Toolbox };

  /** Saving under one `reference` again updates that job. By default it stands for the file's path. */
  constructor(private readonly path: string, { reference }: { reference?: string } = {}) {
    this.#reference = reference ?? digestOf(resolve(path));
  }

  /** Saves the advert, unless these servers have it as it is now. */
  async save(tools: Toolbox): Promise<{ job: Job; digest: string; isEdited: boolean }> {
    let bytes = await this.read();
    const before = this.#saved;
    if (before?.tools === tools && before.digest === digestOf(bytes)) return { ...before, isEdited: false };
    // Half an advert, caught while an editor writes it, would notify about the wrong people.
    for (let last = before?.digest; last && last !== digestOf(bytes); bytes = await this.read()) {
      last = digestOf(bytes);
      await sleep(SETTLE_MS);
    }
    const document = { filename: basename(this.path), base64: Buffer.from(bytes).toString("base64") };
    const { job } = await tools.call("save_job", { document, reference: this.#reference }).catch((error) => {
      if (error?.constructor !== MatchError) throw error;
      throw new MatchError(error.label, `Cannot save the advert ${this.path}. ${error.message}`, error.code);
    });
    this.#saved = { job, digest: digestOf(bytes), tools };
    return { ...this.#saved, isEdited: before !== undefined && before.digest !== this.#saved.digest };
  }

  /** @throws {MatchError} when the file cannot be opened. */
  async read(): Promise<Uint8Array> {
    try {
      return await Deno.readFile(this.path);
    } catch (error) {
      throw new MatchError("ADVERT_NOT_FOUND", `Cannot open the advert ${this.path}: ${reasonOf(error)}`);
    }
  }
}
