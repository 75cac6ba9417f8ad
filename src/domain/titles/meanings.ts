import type { RoleFamily, TitleReading } from "./role-family.ts";
import { partsOf } from "./title-parts.ts";
import { mainTopics, type Meaning, sumOf, Topics } from "./topics.ts";

/** What a family adds to the words of a title when it was only guessed. A sure one adds as much as a word. */
const GUESSED = 0.2;
/** More topics than this changed no ranking that was measured, and each is stored with every role. */
const MOST_TOPICS = 6;
/** A family belongs to a topic when it is at least this near to it. */
const BELONGS = 0.5;
/** Less than the likeness of two topics of one sector. */
const FAR_FROM = 0.25;

/** What titles are about, from their own words and from the other titles of their families. */
export class Meanings {
  readonly topics: Topics = new Topics();
  #titlesOf: ReadonlyMap<RoleFamily, readonly string[]>;
  #usual = new Map<RoleFamily, Meaning>();
  #namedFor: Map<number | undefined, RoleFamily[]> | undefined;

  constructor(titlesOf: ReadonlyMap<RoleFamily, readonly string[]>) {
    this.#titlesOf = titlesOf;
  }

  /** A unit meaning; empty when neither the words nor the families are known. */
  of(title: string, { families, vague }: Pick<TitleReading, "families" | "vague">): Meaning {
    const share = (vague ? GUESSED : 1) / families.length;
    const usual = families.map((family) => [this.#usualFor(family), share] as const);
    return this.topics.unit(mainTopics(sumOf([[this.topics.read(title), 1], ...usual]), MOST_TOPICS));
  }

  /**
   * The guessed family, unless the title is mainly about something else. A Wedding Consultant is then an event manager
   * and no management consultant, and a Hotel Blacksmith does not run a hotel.
   */
  betterGuess(title: string, guess: RoleFamily): RoleFamily {
    const { topics } = this, meaning = topics.read(partsOf(title)[0] ?? ""), main = topics.subjectOf(meaning);
    if (main === undefined || topics.closeness(main, this.#usualFor(guess)) >= BELONGS) return guess;
    this.#namedFor ??= Map.groupBy(
      this.#titlesOf.keys(),
      ({ displayName }) => topics.subjectOf(topics.read(displayName)),
    );
    // Of two families about as near, the one with more titles is the commoner work: a coach before a referee.
    const likeness = (family: RoleFamily) =>
      topics.likeness(meaning, this.#usualFor(family)) * Math.sqrt(Math.sqrt(this.#titlesOf.get(family)!.length));
    return (this.#namedFor.get(main) ?? []).reduce((a, b) => likeness(b) > likeness(a) ? b : a, guess);
  }

  /** Whether these words are a phrase about other work than the family's. */
  leadsAway(words: readonly string[], family: RoleFamily): boolean {
    const phrase = this.topics.phrase(words);
    return !!phrase && this.topics.likeness(phrase, this.#usualFor(family)) < FAR_FROM;
  }

  /** The mean of a family's titles. */
  #usualFor(family: RoleFamily): Meaning {
    let usual = this.#usual.get(family);
    if (!usual) {
      const { topics } = this, titles = this.#titlesOf.get(family) ?? [];
      usual = topics.unit(sumOf(titles.map((title) => [topics.unit(topics.read(title)), 1])));
      this.#usual.set(family, usual);
    }
    return usual;
  }
}
