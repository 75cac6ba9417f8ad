import type { Warning } from "../../domain/document.ts";
import { letterOwner, type Signed } from "../../domain/bundles/letter-owner.ts";
import { careerOf } from "../../domain/people/careers.ts";
import { nameKey } from "../../domain/people/names.ts";
import { signatureOf } from "../../domain/resume/covering-letter.ts";
import { isPersonal, kindOf, type Likeness } from "../../domain/people/identity.ts";
import {
  addressesIn,
  type Derived,
  erasureDates,
  fileAddress,
  holdersOf,
  identifiersOf,
  type KnownDocument,
  knownDocuments,
  resumesOf,
  stagesIn,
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

/** A letter in a file of its own, with no contact to say whose it is. */
export const isLoneLetter = (each: Prepared): each is Profiled =>
  "derived" in each && each.kind === "letter" && !each.isPart &&
  !each.derived.identities[0]!.identifiers.some(isPersonal);

const signerOf = ({ content, derived }: Profiled): string =>
  nameKey(signatureOf(content.text)) || derived.identities[0]!.name;

/** What an erased person would be known by in this arrival. */
function addressesOfArrival(arrival: Profiled): string[] {
  const identity = arrival.followUp?.identity ?? arrival.derived.identities[0]!;
  const hasContact = identity.identifiers.some((identifier) => !["name", "document"].includes(kindOf(identifier)));
  const name = arrival.kind === "letter" ? signerOf(arrival) : identity.name;
  return [...addressesIn(identity), ...hasContact ? [] : fileAddress(arrival.file, name)];
}

/** Decides whose each arrival of one import is. It writes nothing, so a dry run decides just as a real one does. */
export class Matcher {
  #register = new Register();
  readonly #partialCopies = new PartialCopies();
  /** The content that this import has met. */
  readonly #met = new Map<string, string>();
  /** The resumes that a lone letter may have come with. */
  readonly #resumes: (Signed & { candidateId: string })[] = [];

  constructor(
    private readonly options: { importId: string; dryRun: boolean; readmit: boolean; keys: readonly Uint8Array[] },
  ) {}

  /** A letter may come some time after its resume, so those who have applied to the job can be its author too. */
  async meetApplicants(db: Db, { jobId, letters }: { jobId: string; letters: readonly Profiled[] }): Promise<void> {
    const names = letters.map((letter) => ({ name: "", identifiers: [`name:${signerOf(letter)}`] }));
    const namesakes = await holdersOf(db, names);
    const applied = await stagesIn(db, jobId, namesakes.map(({ candidateId }) => candidateId));
    for (const { candidateId, name } of namesakes) {
      if (applied.has(candidateId)) this.#resumes.push({ file: "/", name, candidateId });
    }
  }

  /** `newId` gives the id for each new person. */
  async place(db: Db, { batch, newId }: { batch: readonly Prepared[]; newId: () => string }): Promise<Placement[]> {
    // After a real write the database knows best, as others write to it too.
    if (!this.options.dryRun) this.#register = new Register();
    const read = batch.filter((each) => "derived" in each);
    const holders = await holdersOf(
      db,
      read.flatMap(({ derived, followUp }) => followUp?.identity ?? derived.identities),
    );
    this.#register.add(holders);
    const possible = [
      ...new Set(holders.flatMap(({ identifier, candidateId }) => isPersonal(identifier) ? candidateId : [])),
    ];
    this.#register.add(await identifiersOf(db, possible));
    for (const { candidateId, reading } of await resumesOf(db, possible)) {
      this.#register.addCareer(candidateId, careerOf(reading));
    }
    await this.#partialCopies.lookUp(db, read);
    const known = await knownDocuments(db, batch.flatMap((each) => "digest" in each ? [each.digest] : []));
    const addresses = this.options.readmit ? [] : read.flatMap(addressesOfArrival);
    const erasures = await erasureDates(addresses, { db, keys: this.options.keys });
    const inBatch = new Set<string>();
    return batch.flatMap((arrival): Placement | [] => {
      if (arrival.cameWith && !inBatch.has(arrival.cameWith)) return [];
      if ("fault" in arrival) return { arrival, status: "failed" };
      const earlier = this.options.dryRun || inBatch.has(arrival.digest) ? this.#met.get(arrival.digest) : undefined;
      const placement: Placement = earlier
        ? { arrival, status: "duplicate", candidateId: earlier }
        : this.#placeOne(arrival, { stored: known.get(arrival.digest), erasures, newId });
      if ("candidateId" in placement) {
        this.#met.set(arrival.digest, placement.candidateId);
        inBatch.add(arrival.digest);
        const name = "derived" in arrival
          ? arrival.derived.identities[0]!.name
          : nameKey(known.get(arrival.digest)?.name ?? "");
        const isResume = !arrival.sheetRow && !("kind" in arrival && arrival.kind === "letter");
        if (isResume) this.#resumes.push({ file: arrival.file, name, candidateId: placement.candidateId });
      }
      return placement;
    });
  }

  /** Whose a document is by how it came, where it cannot say so itself. */
  #ownerOf(arrival: Profiled): string | undefined {
    if (arrival.cameWith) return this.#met.get(arrival.cameWith);
    if (arrival.followUp) return this.#register.recognise(arrival.followUp.identity).candidateId;
    return isLoneLetter(arrival)
      ? letterOwner({ file: arrival.file, name: signerOf(arrival) }, this.#resumes)
      : undefined;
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
    const owner = this.#ownerOf(arrival);
    if (owner) return { arrival, status: "updated", candidateId: owner, adds: "document" };
    const { file, row, inbox } = arrival, dated = arrival.sentAt ?? arrival.sheetRow?.appliedOn ?? "";
    const erased = addressesOfArrival(arrival).some((address) => dated < (erasures.get(address) ?? ""))
      ? { file, row, inbox, fault: previouslyErased() }
      : undefined;
    if (arrival.followUp) return { arrival: erased ?? arrival.followUp.otherwise, status: "failed" };
    const identity = arrival.derived.identities[0]!;
    const career = careerOf(arrival.derived.reading), replaces = this.#partialCopies.take(arrival);
    const { candidateId: known = replaces?.candidateId, alike } = this.#register.recognise(identity, career);
    if (!known && erased) return { arrival: erased, status: "failed" };
    const candidateId = known ?? newId();
    this.#register.remember(candidateId, identity);
    this.#register.addCareer(candidateId, career);
    const message = doubts(known ? [] : alike, arrival.derived.reading).join(" ") || undefined;
    if (known) return { arrival, status: "updated", candidateId, message, replaces, adds: "document" };
    return { arrival, status: message ? "needs_review" : "imported", candidateId, message, adds: "candidate" };
  }
}
