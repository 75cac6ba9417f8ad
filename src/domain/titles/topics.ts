import care from "../../vocabulary/topics/care.ts";
import culture from "../../vocabulary/topics/culture.ts";
import office from "../../vocabulary/topics/office.ts";
import technology from "../../vocabulary/topics/technology.ts";
import trades from "../../vocabulary/topics/trades.ts";
import { remembered } from "../text/searching.ts";
import { itemsOf, rowsOf, unmarked } from "../text/vocabulary-table.ts";
import { partsOf } from "./title-parts.ts";
import { BEFORE_SUBJECT, SHORT_FORMS } from "./title-words.ts";

export const TOPIC_TABLES: Readonly<Record<string, string>> = { care, culture, office, technology, trades };

/** What a title is about: a weight for each of a few topics, by the topic's index. */
export type Meaning = ReadonlyMap<number, number>;

/** How alike two different topics are: when a row names the other, and when they only share a sector. */
const CLOSE = 0.5, SAME_SECTOR = 0.33;
/** What a word weighs when it is marked as a hint, and when it says only how someone works, as "manager" does. */
const HINT = 0.45, KIND_OF_WORK = 0.25;
/** A Bank Porter is a porter, and what follows a comma is detail. */
const HEAD_NOUN = 1.15, LATER_PART = 0.7;
const KINDS_OF_WORK = "Kinds of work";
const LONGEST_PHRASE = 3;
/** The endings that lead from a piece of work to its worker, its field or its adjective. */
const ENDING = /(?<=.{4})(?:(?:wo)?m[ae]n|person|ist|ian|ical|ic|ation|ator|ment|ing|er|or|ery|ry|al|y|e)$/;
/** Only a worker or a piece of work is looked up by its root. "Staff" is not staffing, nor "internal" an intern. */
const WORKER_OR_WORK = /(?:m[ae]n|person|ist|ian|ing|er|or)s?$/;

const singular = (word: string) =>
  word.endsWith("s") ? word.replace(/(?<=..)ies$/, "y").replace(/(?<=..[^su])s$/, "") : word;
const rootOf = (word: string) => singular(word).replace(ENDING, "");

/**
 * The topics of work, how close they are, and the words of titles that speak of them. It only adds, multiplies and takes
 * square roots, which give the same digits on every machine.
 */
export class Topics {
  readonly count: number;
  #sectors: string[];
  #close: Set<number>[];
  /** Tried in order, so that "accounts" and "account" stay apart while "upholstering" still finds "upholsterer". */
  #spellings = [(word: string) => word, singular, rootOf]
    .map((keyOf) => ({ keyOf, known: new Map<string, Map<number, number>>() }));
  #phraseStarts = new Set<string>();

  constructor() {
    const rows = Object.values(TOPIC_TABLES).flatMap(rowsOf), names = rows.map(({ cells }) => cells[0]);
    this.count = rows.length;
    this.#sectors = rows.map(({ section }) => section[0]!);
    this.#close = rows.map(() => new Set());
    rows.forEach(({ cells: [, phrases, close] }, topic) => {
      for (const other of itemsOf(close).map((name) => names.indexOf(name))) {
        this.#close[topic]!.add(other);
        this.#close[other]!.add(topic);
      }
      for (const phrase of itemsOf(phrases)) this.#add(phrase, topic);
    });
  }

  /** What the words of a title say. */
  readonly read: (title: string) => Meaning = remembered((title) =>
    sumOf(partsOf(title).map((part, i) => [this.#readPart(part), i === 0 ? 1 : LATER_PART]))
  );

  /** What these words say together, if the vocabulary lists them as a phrase. */
  phrase(words: readonly string[]): Meaning | undefined {
    return words.length > 1 && this.#phraseStarts.has(singular(words[0]!)) ? this.#sensesOf(words) : undefined;
  }

  /** The meaning scaled so that its likeness to itself is 1. */
  unit(meaning: Meaning): Meaning {
    return sumOf([[meaning, 1 / Math.sqrt(this.likeness(meaning, meaning))]]);
  }

  /** From 0 to about 1, for two unit meanings. */
  likeness(one: Meaning, other: Meaning): number {
    let sum = 0;
    for (const [topic, weight] of one) sum += weight * this.closeness(topic, other);
    return sum;
  }

  /** How near a topic is to a meaning. */
  closeness(topic: number, meaning: Meaning): number {
    const sector = this.#isSubject(topic) && this.#sectors[topic], close = this.#close[topic]!;
    let sum = 0;
    for (const [other, weight] of meaning) {
      sum += weight *
        (other === topic ? 1 : close.has(other) ? CLOSE : sector === this.#sectors[other] ? SAME_SECTOR : 0);
    }
    return sum;
  }

  /** The weightiest topic that is a subject, if it weighs as much as a hint. */
  subjectOf(meaning: Meaning): number | undefined {
    return [...mainTopics(meaning, meaning.size)].find(([topic, weight]) => weight >= HINT && this.#isSubject(topic))
      ?.[0];
  }

  /** False for managing, assisting and the like, which are done in every field. */
  #isSubject(topic: number): boolean {
    return this.#sectors[topic] !== KINDS_OF_WORK;
  }

  #add(phrase: string, topic: number): void {
    const words = unmarked(phrase).split(" ");
    const weight = !this.#isSubject(topic) ? KIND_OF_WORK : phrase.startsWith("?") ? HINT : 1;
    if (words.length > 1) this.#phraseStarts.add(singular(words[0]!));
    for (const { keyOf, known } of this.#spellings) {
      // The roots of several words meet by chance too often.
      if (keyOf === rootOf && words.length > 1) continue;
      const key = words.map(keyOf).join(" "), senses = known.get(key) ?? new Map<number, number>();
      known.set(key, senses.set(topic, Math.max(weight, senses.get(topic) ?? 0)));
    }
  }

  #readPart(part: string): Meaning {
    const words = part.split(" ").map((word) => SHORT_FORMS.get(word) ?? word), found: [Meaning, number][] = [];
    const of = words.findIndex((word) => BEFORE_SUBJECT.has(word)), head = (of > 0 ? of : words.length) - 1;
    for (let start = 0, end = 0; start < words.length; start = end) {
      end = Math.min(words.length, start + (this.#phraseStarts.has(singular(words[start]!)) ? LONGEST_PHRASE : 1));
      let senses = this.#sensesOf(words.slice(start, end));
      while (!senses && end > start + 1) senses = this.#sensesOf(words.slice(start, --end));
      if (!senses) continue;
      // A word of several senses weighs no more than a word of one.
      const weight = Math.max(...senses.values()) / Math.sqrt(this.likeness(senses, senses));
      found.push([senses, weight * (start <= head && head < end ? HEAD_NOUN : 1)]);
    }
    return sumOf(found);
  }

  #sensesOf(words: readonly string[]): Meaning | undefined {
    for (const { keyOf, known } of this.#spellings) {
      if (keyOf === rootOf && !WORKER_OR_WORK.test(words[0]!)) break;
      const senses = known.get(words.length === 1 ? keyOf(words[0]!) : words.map(keyOf).join(" "));
      if (senses) return senses;
    }
    return undefined;
  }
}

/** Meanings added up, each times its share. */
export function sumOf(shares: readonly (readonly [meaning: Meaning, share: number])[]): Meaning {
  const sum = new Map<number, number>();
  for (const [meaning, share] of shares) {
    for (const [topic, weight] of meaning) sum.set(topic, (sum.get(topic) ?? 0) + weight * share);
  }
  return sum;
}

/** The weightiest topics of a meaning, in that order. */
export function mainTopics(meaning: Meaning, count: number): Meaning {
  return new Map([...meaning].sort((a, b) => b[1] - a[1] || a[0] - b[0]).slice(0, count));
}
