import type { Warning } from "../../domain/document.ts";
import { isPersonal, type Likeness } from "../../domain/people/identity.ts";
import {
  addressesIn,
  type Derived,
  erasureDates,
  holdersOf,
  identifiersOf,
  type KnownDocument,
  knownDocuments,
} from "../candidates/mod.ts";
import type { Db } from "../shared/tables.ts";
import { type Arrival, type Failure, type ImportStatus, previouslyErased, type ReadArrival } from "./arrival.ts";
import { PartialCopies, type PartialCopy } from "./partial-copies.ts";
import { Register } from "./register.ts";

export interface Profiled extends ReadArrival {
  derived: Derived;
}

/** An arrival whose content is stored already is not read again. */
export type Prepared = Profiled | Arrival | Failure;

/** Whose an arrival is, and what is to be stored for it. */
export type Placement =
  | { arrival: Failure; status: "failed" }
  | Placed & { arrival: Arrival; adds?: undefined }
  | Placed & { arrival: Profiled; adds: "candidate" | "document" };

interface Placed {
  status: ImportStatus;
  candidateId: string;
  message?: string;
  replaces?: PartialCopy;
}

const WORTH_A_LOOK: readonly Warning["code"][] = ["not_a_resume", "language_not_covered", "hidden_text", "partly_read"];

function doubts(alike: readonly Likeness[], { warnings }: Derived["reading"]): string[] {
  return [
    ...alike.slice(0, 1).map(({ candidateId, sharing }) =>
      `Has the same ${sharing.join(" and ")} as ${candidateId}. If they are one person, use merge_candidates.`
    ),
    ...warnings.filter(({ code }) => WORTH_A_LOOK.includes(code)).map(({ message }) => message),
  ];
}

/** Decides whose each arrival of one import is. It writes nothing, so a dry run decides just as a real one does. */
export class Matcher {
  #register = new Register();
  readonly #partialCopies = new PartialCopies();
  /** The content that this import has met. */
  readonly #met = new Map<string, string>();

  constructor(
    private readonly options: { importId: string; dryRun: boolean; readmit: boolean; keys: readonly Uint8Array[] },
  ) {}

  /** `newId` gives the id for each new person. */
  async place(db: Db, { batch, newId }: { batch: readonly Prepared[]; newId: () => string }): Promise<Placement[]> {
    // After a real write the database knows best, as others write to it too.
    if (!this.options.dryRun) this.#register = new Register();
    const read = batch.filter((each) => "derived" in each);
    const holders = await holdersOf(db, read.flatMap(({ derived }) => derived.identities));
    this.#register.add(holders);
    this.#register.add(
      await identifiersOf(
        db,
        holders.filter(({ identifier }) => isPersonal(identifier)).map(({ candidateId }) => candidateId),
      ),
    );
    await this.#partialCopies.lookUp(db, read);
    const known = await knownDocuments(db, batch.flatMap((each) => "digest" in each ? [each.digest] : []));
    const addresses = this.options.readmit ? [] : read.flatMap(({ derived }) => addressesIn(derived.identities[0]!));
    const erasures = await erasureDates(addresses, { db, keys: this.options.keys });
    const inBatch = new Set<string>();
    return batch.map((arrival): Placement => {
      if ("fault" in arrival) return { arrival, status: "failed" };
      const earlier = this.options.dryRun || inBatch.has(arrival.digest) ? this.#met.get(arrival.digest) : undefined;
      const placement: Placement = earlier
        ? { arrival, status: "duplicate", candidateId: earlier }
        : this.#placeOne(arrival, { stored: known.get(arrival.digest), erasures, newId });
      if ("candidateId" in placement) {
        this.#met.set(arrival.digest, placement.candidateId);
        inBatch.add(arrival.digest);
      }
      return placement;
    });
  }

  #placeOne(
    arrival: Arrival | Profiled,
    { stored, erasures, newId }: { stored?: KnownDocument; erasures: Map<string, string>; newId: () => string },
  ): Placement {
    if (stored) {
      const isResumed = stored.importId === this.options.importId && !this.#met.has(arrival.digest);
      return {
        arrival,
        status: isResumed ? stored.importStatus as ImportStatus : "duplicate",
        candidateId: stored.candidateId,
      };
    }
    if (!("derived" in arrival)) {
      // It was stored when this import looked, so the person has been erased since.
      return {
        arrival: { file: arrival.file, row: arrival.row, fault: previouslyErased(), isSilent: true },
        status: "failed",
      };
    }
    const identity = arrival.derived.identities[0]!;
    const replaces = this.#partialCopies.take(arrival);
    const { candidateId: known = replaces?.candidateId, alike } = this.#register.recognise(identity);
    const dated = arrival.sentAt ?? arrival.sheetRow?.appliedOn ?? "";
    if (!known && addressesIn(identity).some((address) => erasures.has(address) && dated < erasures.get(address)!)) {
      const { file, row, inbox } = arrival;
      return { arrival: { file, row, inbox, fault: previouslyErased() }, status: "failed" };
    }
    const candidateId = known ?? newId();
    this.#register.remember(candidateId, identity);
    const message = doubts(known ? [] : alike, arrival.derived.reading).join(" ") || undefined;
    if (known) return { arrival, status: "updated", candidateId, message, replaces, adds: "document" };
    return { arrival, status: message ? "needs_review" : "imported", candidateId, message, adds: "candidate" };
  }
}
