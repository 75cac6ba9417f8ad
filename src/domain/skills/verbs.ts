/** As much of English verbs as deeds need. A verb goes by its past form. */
import { IRREGULAR_VERBS, NOT_VERBS, VERBS_OF_NOUNS } from "../../vocabulary/mentions/deeds.ts";
import { itemsOf, rowsOf } from "../text/vocabulary-table.ts";

const tableOf = (table: string) => new Map(rowsOf(table).map(({ cells: [key, items] }) => [key!, itemsOf(items)]));
const IRREGULAR = tableOf(IRREGULAR_VERBS), OF_NOUNS = tableOf(VERBS_OF_NOUNS);
const OF_DUTIES = new Map([...OF_NOUNS.values()].flat().flatMap((past) => formsOf(past).map((form) => [form, past])));
const PASTS = new Map([...IRREGULAR].flatMap(([past, forms]) => forms.map((form) => [form, past])));
const ADJECTIVES = new Set(NOT_VERBS.split(/\s*[;\n]\s*/));

export function isPast(word: string): boolean {
  return word.endsWith("ed") && word.length > 3 ? !word.endsWith("eed") : word.length < 8 && IRREGULAR.has(word);
}

/** Nothing for a word such as "advanced", which in a skill's name is an adjective. */
export function verbOfPast(word: string): string | undefined {
  return isPast(word) && !ADJECTIVES.has(word) ? word : undefined;
}

/** "Planning" gives "planned". */
export function verbOfNoun(noun: string): string[] {
  return OF_NOUNS.get(noun) ?? (/^[a-z]{3,}ing$/.test(noun) ? [PASTS.get(noun) ?? `${noun.slice(0, -3)}ed`] : []);
}

/** Only for the verbs of duties, as most names that open with such a word are nouns: "marketing plans". */
export function verbOfOngoing(word: string): string | undefined {
  return word.endsWith("ing") && !ADJECTIVES.has(word) ? OF_DUTIES.get(word) : undefined;
}

/** With some that are no words, which no text has. The scan of a text makes "plans" the same as "plan". */
export function formsOf(past: string): string[] {
  const root = past.replace(/ied$/, "y").replace(/ed$/, "");
  return [past, ...IRREGULAR.get(past) ?? [root, `${root}e`, `${root}ing`, root.replace(/(.)\1$/, "$1")]];
}
