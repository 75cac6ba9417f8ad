/** Turns the word lists in `vocabulary/` into things to match with. */

import { plainLetters } from "../text/searching.ts";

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
