import { type Career, tellsCareer } from "../../domain/people/careers.ts";
import {
  ENOUGH_HOLDERS,
  type Holder,
  type Identity,
  type Likeness,
  likenesses,
  samePerson,
} from "../../domain/people/identity.ts";

/** The people whom an import knows of: those in the database, and those whom it has met since it last asked. */
export class Register {
  /** The first few holders of each identifier. */
  readonly #holders = new Map<string, Holder[]>();
  readonly #heldBy = new Map<string, string[]>();
  readonly #careers = new Map<string, Career[]>();

  add(holders: readonly Holder[]): void {
    for (const holder of holders) {
      const { candidateId, identifier, name } = holder;
      const others = this.#holders.get(identifier) ?? [];
      const isKnown = others.some((other) => other.candidateId === candidateId && other.name === name);
      if (!isKnown && others.length < ENOUGH_HOLDERS) this.#holders.set(identifier, [...others, holder]);
      this.#heldBy.set(candidateId, [...this.#heldBy.get(candidateId) ?? [], identifier]);
    }
  }

  addCareer(candidateId: string, career: Career): void {
    if (tellsCareer(career)) this.#careers.set(candidateId, [...this.#careers.get(candidateId) ?? [], career]);
  }

  remember(candidateId: string, { name, identifiers }: Identity): void {
    this.add(identifiers.map((identifier) => ({ candidateId, identifier, name })));
  }

  /** Whose a document is; or else, whose it might be. */
  recognise(identity: Identity, career?: Career): { candidateId?: string; alike: Likeness[] } {
    const holders = identity.identifiers.flatMap((identifier) => this.#holders.get(identifier) ?? []);
    const candidateId = samePerson({ ...identity, career }, {
      holders,
      heldBy: (id) => this.#heldBy.get(id) ?? [],
      careersOf: (id) => this.#careers.get(id) ?? [],
    });
    return { candidateId, alike: candidateId ? [] : likenesses(holders) };
  }
}
