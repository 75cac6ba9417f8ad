/** Turns the word lists in `vocabulary/` into things to match with. */

import { codeAt, plainLetters } from "../text/searching.ts";

/** The entries of a list that semicolons and line breaks part. */
export function entries(list: string): string[] {
  return list.split(/[;\n]/).map((entry) => entry.trim()).filter(Boolean);
}

/** Only the letters, without case or accents, so that "E X P É R I E N C E :" and "Experience" are one key. */
export function letterKey(text: string): string {
  return plainLetters(text) ?? text.toLowerCase().normalize("NFKD").replace(/\P{L}/gu, "");
}

export function keySet(list: string): Set<string> {
  return new Set(entries(list).map(letterKey));
}

/** Values by `letterKey`, for tables that are asked about every line or phrase, and seldom have it. */
export class ByLetters<Value> {
  readonly #values = new Map<string, Value>();
  readonly #hashes = new Set<number | undefined>();

  constructor(rows: Iterable<readonly [text: string, value: Value]>) {
    for (const [text, value] of rows) {
      const key = letterKey(text);
      this.#values.set(key, value);
      this.#hashes.add(hashOfLetters(key));
    }
  }

  static of(list: string): ByLetters<true> {
    return new ByLetters(entries(list).map((entry) => [entry, true]));
  }

  get(text: string): Value | undefined {
    const hash = hashOfLetters(text);
    return hash === undefined || this.#hashes.has(hash) ? this.#values.get(letterKey(text)) : undefined;
  }

  has(text: string): boolean {
    return this.get(text) !== undefined;
  }
}

/** Makes no string, unlike `letterKey`. A text with more than ASCII has none. */
function hashOfLetters(text: string): number | undefined {
  let hash = 0;
  for (let i = 0, length = text.length; i < length; i++) {
    const small = codeAt(text, i) | 32;
    if (small > 127) return undefined;
    if (small >= 97 && small <= 122) hash = Math.imul(hash, 31) + small & 0x3fffffff;
  }
  return hash;
}

/** A pattern for one entry, in which accents and apostrophes may be missing. */
export function phrasePattern(phrase: string): string {
  return phrase.replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replaceAll("'", "['’]?")
    .replace(/[à-ÿ]/g, (letter) => `[${letter}${letter.normalize("NFD")[0]}]`);
}

/** A pattern for any entry of a list, longest first. */
export function anyOf(list: string): string {
  return `(?:${entries(list).sort((a, b) => b.length - a.length).map(phrasePattern).join("|")})`;
}

/** Finds any entry as whole words, in any case. Chinese has no word breaks, so only Latin letters bar a match. */
export function wordsOf(list: string, flags = ""): RegExp {
  return new RegExp(`(?<![a-zà-ÿ])${anyOf(list)}(?![a-zà-ÿ])`, `i${flags}`);
}
