import { phoneIdentifier } from "../people/identity.ts";
import type { Skill } from "../skills/skill.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { type Query, QueryError } from "./query.ts";
import { LONGEST_WORD, searchWords } from "./words.ts";

// Text is cut into terms here, not by the databases, which is why both find the same people.

/** A query over terms. A phrase is one term, or several in a row. */
export type TermQuery =
  | { kind: "phrase"; terms: string[] }
  | { kind: "and" | "or"; parts: TermQuery[] }
  | { kind: "not"; part: TermQuery };

/** Every resume has this term, so that a query can start from everyone. No word has a colon. */
export const EVERYONE = "all:";
export const namesSkill = ({ id }: Pick<Skill, "id">): string => `names:${id}`;
export const hasSkill = ({ id }: Pick<Skill, "id">): string => `has:${id}`;

// Postgres keeps 256 positions of a term, and none past 16,383. Phrases are findable within these bounds on both.
const MOST_REPEATS = 255;
const LAST_POSITION = 16_000;
const MOST_TERMS = 60_000;
/** Postgres also refuses a vector of more than 1 MB, and a character may take three bytes. */
const MOST_DISTINCT_CHARACTERS = 240_000;
/** Stands where no phrase may run through. */
export const BREAK = "break:";

/** Tallying words by their length and first letter is far cheaper than counting each, and clears nearly every resume. */
function mayPassBounds(words: readonly string[]): boolean {
  const tallies = new Uint16Array(1 << 10);
  return words.length > MOST_DISTINCT_CHARACTERS / LONGEST_WORD ||
    words.some((word) => ++tallies[(word.length << 5 ^ word.charCodeAt(0)) % tallies.length]! > MOST_REPEATS);
}

function withinBounds(words: readonly string[]): string[] {
  const terms: string[] = [];
  const repeats = new Map<string, number>();
  let characters = 0;
  for (const word of words) {
    const seen = repeats.get(word) ?? 0;
    if (seen === 0 && (characters += word.length) > MOST_DISTINCT_CHARACTERS) break;
    repeats.set(word, seen + 1);
    if (terms.length < LAST_POSITION) terms.push(seen < MOST_REPEATS ? word : BREAK);
    else if (seen === 0 && terms.length < MOST_TERMS) terms.push(BREAK, word);
  }
  return terms;
}

/** The terms by which a resume is found, in order, from its `searchWords`. */
export function termsOf(
  words: readonly string[],
  { skills, taxonomy, phones = [] }: {
    skills: readonly Skill[];
    taxonomy: Taxonomy;
    phones?: readonly (string | undefined)[];
  },
): string[] {
  const terms = mayPassBounds(words) ? withinBounds(words) : words;
  const held = new Set(skills.flatMap((skill) => [skill, ...taxonomy.implied(skill)]));
  const numbers = new Set(phones.flatMap((phone) => phoneIdentifier(phone) ?? []));
  return terms.concat(EVERYONE, [...numbers], skills.map(namesSkill), [...held].map(hasSkill));
}

function resolved(query: Query, taxonomy: Taxonomy): TermQuery | undefined {
  if (query.kind === "not") {
    const part = resolved(query.part, taxonomy);
    return part && { kind: "not", part };
  }
  if (query.kind === "number") {
    const words = resolved(query.words, taxonomy)!, phone = phoneIdentifier(query.text);
    return phone ? { kind: "or", parts: [{ kind: "phrase", terms: [phone] }, words] } : words;
  }
  if (query.kind !== "words") {
    const parts = query.parts.flatMap((part) => resolved(part, taxonomy) ?? []);
    return parts.length > 1 ? { kind: query.kind, parts } : parts[0];
  }
  const words: TermQuery = { kind: "phrase", terms: searchWords(query.text) };
  const skill = taxonomy.skill(query.text);
  if (!skill) return words.terms.length > 0 ? words : undefined;
  const byAnyName: TermQuery = { kind: "phrase", terms: [namesSkill(skill)] };
  // As a word, a single letter would find every initial and every "R&D".
  return words.terms.join("").length > 1 ? { kind: "or", parts: [words, byAnyName] } : byAnyName;
}

/**
 * Words that name a skill also find it under its other names.
 *
 * @throws {QueryError} if the query has only punctuation.
 */
export function termQuery(query: Query, taxonomy: Taxonomy): TermQuery {
  const terms = resolved(query, taxonomy);
  if (!terms) throw new QueryError("The query has no word to search for.");
  return terms;
}

/** What the databases' indexes answer, for text that is in neither. */
export function satisfies(terms: readonly string[], query: TermQuery): boolean {
  switch (query.kind) {
    case "phrase":
      return terms.some((_, at) => query.terms.every((term, i) => terms[at + i] === term));
    case "and":
      return query.parts.every((part) => satisfies(terms, part));
    case "or":
      return query.parts.some((part) => satisfies(terms, part));
    case "not":
      return !satisfies(terms, query.part);
  }
}
