import { type Holder, type Identity, type Likeness, likenesses, samePerson } from "../../domain/people/identity.ts";

/** The people whom an import knows of: those in the database, and those whom it has met since it last asked. */
export class Register {
  readonly #holders = new Map<string, Holder[]>();

  add(holders: readonly Holder[]): void {
    for (const holder of holders) {
      const others = this.#holders.get(holder.identifier) ?? [];
      if (others.some(({ candidateId, name }) => candidateId === holder.candidateId && name === holder.name)) continue;
      this.#holders.set(holder.identifier, [...others, holder]);
    }
  }

  remember(candidateId: string, { name, identifiers }: Identity): void {
    this.add(identifiers.map((identifier) => ({ candidateId, identifier, name })));
  }

  /** Whose a document is; or else, whose it might be. */
  recognise(identity: Identity): { candidateId?: string; alike: Likeness[] } {
    const holders = identity.identifiers.flatMap((identifier) => this.#holders.get(identifier) ?? []);
    const candidateId = samePerson(identity, holders);
    return { candidateId, alike: candidateId ? [] : likenesses(holders) };
  }
}
