import type { Warning } from "../../domain/document.ts";
import { hasFullName, letterOwner, type Owned } from "../../domain/bundles/letter-owner.ts";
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
} from "../candidates/mod.ts";
import type { Db } from "../shared/tables.ts";
import { type Arrival, type Failure, type ImportStatus, previouslyErased, type ReadArrival } from "./arrival.ts";
import { type LetterMove, letterMoves, resumesBeside } from "./lone-letters.ts";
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
  /** Those whom its author resembles. Absent where it was placed by how it came, and not by what it says. */
  alike?: Likeness[];
  /** Of a lone letter, where resumes that come later may change whose it is. */
  signer?: string;
  /** The stored letters that this resume shows to be someone else's. */
  moves?: LetterMove[];
}

const WORTH_A_LOOK: readonly Warning["code"][] = [
  "not_a_resume",
  "language_not_covered",
  "hidden_text",
  "partly_read",
  "unclear_contact",
];

function doubts(alike: readonly Likeness[], { warnings }: Derived["reading"]): string[] {
  return [
    ...alike.slice(0, 1).map(({ candidateId, sharing }) =>
      `Has the same ${sharing.join(" and ")} as ${candidateId}. If they are one person, use merge_candidates.`
    ),
    ...warnings.filter(({ code }) => WORTH_A_LOOK.includes(code)).map(({ message }) => message),
  ];
}

const LETTER_APART =
  "A letter that was filed with another resume may be this person's, and has become a record of its own.";

function withMessages(placements: readonly Placement[], moves: readonly LetterMove[]): Placement[] {
  const dissolved = new Set(moves.flatMap(({ letter }) => letter.isJoined ? [] : letter.candidateId));
  const caused = Map.groupBy(moves, ({ cause }) => cause);
  return placements.map((placement) => {
    if (!("candidateId" in placement)) return placement;
    const moves = caused.get(placement.candidateId);
    caused.delete(placement.candidateId);
    const alike = placement.alike?.filter(({ candidateId }) => !dissolved.has(candidateId));
    const message = [
      ...alike && placement.adds ? doubts(alike, placement.arrival.derived.reading) : [],
      ...moves?.some(({ to }) => !to) ? [LETTER_APART] : [],
    ].join(" ") || undefined;
    const status = message && placement.adds === "candidate" ? "needs_review" : placement.status;
    return { ...placement, status, message, moves };
  });
}

const archiveOf = ({ inbox }: Arrival): string | undefined => inbox?.entry ? inbox.digest : undefined;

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
  readonly #resumes: (Owned & { archive?: string })[] = [];

  constructor(
    private readonly options: { importId: string; dryRun: boolean; readmit: boolean; keys: readonly Uint8Array[] },
  ) {}

  /** `newId` gives the id for each new person. */
  async place(
    db: Db,
    { batch, jobId, newId }: { batch: readonly Prepared[]; jobId?: string; newId: () => string },
  ): Promise<Placement[]> {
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
    const beside = batch.some(isLoneLetter) ? [...await resumesBeside(db, jobId), ...this.#resumes] : [];
    const fresh: Owned[] = [];
    const placements = batch.flatMap((arrival): Placement | [] => {
      if (arrival.cameWith && !inBatch.has(arrival.cameWith)) return [];
      if ("fault" in arrival) return { arrival, status: "failed" };
      const earlier = this.options.dryRun || inBatch.has(arrival.digest) ? this.#met.get(arrival.digest) : undefined;
      const placement: Placement = earlier
        ? { arrival, status: "duplicate", candidateId: earlier }
        : this.#placeOne(arrival, { stored: known.get(arrival.digest), erasures, beside, newId });
      if ("candidateId" in placement) {
        this.#met.set(arrival.digest, placement.candidateId);
        inBatch.add(arrival.digest);
        const name = "derived" in arrival
          ? arrival.derived.identities[0]!.name
          : nameKey(known.get(arrival.digest)?.name ?? "");
        const isLetter = ("kind" in arrival ? arrival : known.get(arrival.digest))?.kind === "letter";
        const resume = { file: arrival.sheetRow ? "/" : arrival.file, name, candidateId: placement.candidateId };
        if (!isLetter) fresh.push(resume);
        if (!isLetter && !arrival.sheetRow) this.#resumes.push({ ...resume, archive: archiveOf(arrival) });
      }
      return placement;
    });
    return withMessages(placements, await letterMoves(db, { fresh, jobId }));
  }

  /** An archive comes whole, so what it settles stays settled. Its folders are not those of another of that name. */
  #authorOf(arrival: Profiled, beside: readonly Owned[]): { owner?: string; signer?: string } {
    const letter = { file: arrival.file, name: signerOf(arrival) }, archive = archiveOf(arrival);
    const owner = archive && letterOwner(letter, this.#resumes.filter((resume) => resume.archive === archive));
    if (archive && (owner || !hasFullName(letter))) return { owner };
    return { owner: letterOwner(letter, beside), signer: letter.name };
  }

  /** Whose a document is by how it came, where it cannot say so itself. */
  #ownerOf(arrival: Profiled): string | undefined {
    if (arrival.cameWith) return this.#met.get(arrival.cameWith);
    return arrival.followUp && this.#register.recognise(arrival.followUp.identity).candidateId;
  }

  #placeOne(
    arrival: Arrival | Profiled,
    { stored, erasures, beside, newId }: {
      stored?: KnownDocument;
      erasures: Map<string, string>;
      beside: readonly Owned[];
      newId: () => string;
    },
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
    const { owner, signer } = isLoneLetter(arrival)
      ? this.#authorOf(arrival, beside)
      : { owner: this.#ownerOf(arrival) };
    if (owner) return { arrival, status: "updated", candidateId: owner, signer, adds: "document" };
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
    if (known) return { arrival, status: "updated", candidateId, alike: [], replaces, adds: "document" };
    return { arrival, status: "imported", candidateId, alike, signer, adds: "candidate" };
  }
}
