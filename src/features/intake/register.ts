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
  /** The first few holders of each identifier; and, under identifier and name, the first few of that name. */
  readonly #holders = new Map<string, Holder[]>();

  add(holders: readonly Holder[]): void {
    for (const holder of holders) {
      for (const key of keysFor(holder)) {
        const others = this.#holders.get(key) ?? [];
        const isKnown = others.some(({ candidateId, name }) =>
          candidateId === holder.candidateId && name === holder.name
        );
        if (!isKnown && others.length < ENOUGH_HOLDERS) this.#holders.set(key, [...others, holder]);
      }
    }
  }

  remember(candidateId: string, { name, identifiers }: Identity): void {
    this.add(identifiers.map((identifier) => ({ candidateId, identifier, name })));
  }

  /** Whose a document is; or else, whose it might be. */
  recognise(identity: Identity): { candidateId?: string; alike: Likeness[] } {
    const holders = identity.identifiers.flatMap((identifier) => keysFor({ identifier, name: identity.name }))
      .flatMap((key) => this.#holders.get(key) ?? []);
    const candidateId = samePerson(identity, holders);
    return { candidateId, alike: candidateId ? [] : likenesses(holders) };
  }
}

const keysFor = ({ identifier, name }: Omit<Holder, "candidateId">): string[] => [identifier, `${identifier}\0${name}`];
