import { Buffer } from "node:buffer";
import {
  changeCandidate,
  documentsOf,
  lettersWith,
  moveRecords,
  removeOtherReadings,
  storedCandidates,
} from "../candidates/mod.ts";
import { inBatches } from "../shared/batches.ts";
import type { Db } from "../shared/tables.ts";
import type { Accepted } from "./admit.ts";
import type { Arrival } from "./arrival.ts";

/** What was stored of a file whose copying had paused, and that has grown since. */
export interface PartialCopy {
  documentId: number;
  digest: string;
  candidateId: string;
}

interface Earlier extends PartialCopy {
  row?: number;
  isLetter: boolean;
  content: Uint8Array;
}

/** Where a message is cut, the last bytes of its text or attachment are not decoded as they will be. */
const UNSURE_BYTES = 4;

const startsWith = (whole: Uint8Array, beginning: Uint8Array): boolean =>
  Buffer.compare(whole.subarray(0, beginning.length), beginning) === 0;

/** A row is stored as its cells by their headings, and its beginning is the beginning of their values. */
function comparable(bytes: Uint8Array, isRow: boolean): Uint8Array {
  // A copy may set the file's length first, which fills it with zeros.
  if (!isRow) return bytes.subarray(0, bytes.findLastIndex((byte) => byte !== 0) + 1);
  return Buffer.from(Object.values(JSON.parse(new TextDecoder().decode(bytes))).join("\0"));
}

/** Finds, during one import, what was read before from the beginning of a file that now comes whole. */
export class PartialCopies {
  /** By file name: the last document from before this import. Of a sheet that is its last row, the one that was cut. */
  readonly #earlier = new Map<string, Earlier | undefined>();

  async lookUp(db: Db, arrivals: readonly Arrival[]): Promise<void> {
    const files = new Set(arrivals.map(({ file }) => file));
    for (const file of this.#earlier.keys()) if (!files.has(file)) this.#earlier.delete(file);
    const unknown = [...files].filter((file) => !this.#earlier.has(file));
    for (const file of unknown) this.#earlier.set(file, undefined);
    const rows = await inBatches(unknown, (names) => {
      const last = db.selectFrom("documents").select((eb) => eb.fn.max("id").as("id")).where("filename", "in", names)
        .groupBy("filename");
      return db.selectFrom("documents").where("id", "in", last)
        .select([
          "id as documentId",
          "digest",
          "candidate_id as candidateId",
          "filename",
          "kind",
          "stated",
          "original",
        ]);
    });
    for (const { filename, kind, stated, original, ...copy } of rows) {
      this.#earlier.set(filename, {
        ...copy,
        row: JSON.parse(stated).row,
        isLetter: kind === "letter",
        content: comparable(original, kind === "row"),
      });
    }
  }

  /** The partial copy of this arrival, once. */
  take({ file, row, bytes, sheetRow, isPart }: Arrival): PartialCopy | undefined {
    const earlier = this.#earlier.get(file);
    // Many people's messages begin with the same few words.
    if (!earlier || earlier.row !== row || (isPart && earlier.isLetter)) return undefined;
    const whole = comparable(bytes, sheetRow !== undefined);
    const beginning = isPart ? earlier.content.subarray(0, -UNSURE_BYTES) : earlier.content;
    if (
      whole.length <= earlier.content.length || !startsWith(whole, beginning)
    ) {
      return undefined;
    }
    this.#earlier.set(file, undefined);
    return earlier;
  }
}

/** Deletes the partial copies that these have replaced. A record that had nothing else joins the whole file's owner. */
export async function dropPartialCopies(db: Db, accepted: readonly Accepted[]): Promise<string[]> {
  const changed: string[] = [];
  for (const { candidateId, arrival, replaces } of accepted) {
    if (!replaces) continue;
    await removeOtherReadings(db, [replaces.candidateId]);
    const letters = await lettersWith(db, { candidateId: replaces.candidateId, digests: [replaces.digest] });
    // A later message can be saved under the same name, so only a letter that has come again is dropped.
    const enclosed = accepted.filter((each) => each.arrival.cameWith === arrival.digest);
    const repeated = letters.filter(({ original }) =>
      enclosed.some((each) => startsWith(each.arrival.bytes, original.subarray(0, -UNSURE_BYTES)))
    );
    await db.deleteFrom("documents").where("id", "in", [replaces.documentId, ...repeated.map(({ id }) => id)])
      .execute();
    await db.deleteFrom("match_results").where("digest", "=", replaces.digest).execute();
    changed.push(replaces.candidateId);
    if ((await documentsOf(db, [replaces.candidateId])).length > 0) continue;
    const [keep, merge] = await storedCandidates(db, [candidateId, replaces.candidateId]);
    await moveRecords(db, { keep: keep!, merge: merge! });
    await changeCandidate(db, { id: candidateId, legalHold: keep!.legalHold || merge!.legalHold });
  }
  return changed;
}
