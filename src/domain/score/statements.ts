/** What one sentence of a resume has to say, in whatever order and form: "Negotiate shop leases" for "lease negotiation". */
import SAME_WORK, { OTHER_FORMS, SAME_KINDS } from "../../vocabulary/advert/same-work.ts";
import { IRREGULAR_VERBS } from "../../vocabulary/mentions/deeds.ts";
import { isPast } from "../skills/verbs.ts";
import { stem } from "../text/stem.ts";
import { itemsOf, rowsOf } from "../text/vocabulary-table.ts";
import { hashOf, tellingWords } from "./terms.ts";

export interface Statement {
  /** The stems of the words that must be there as they are. */
  things: string[];
  /** Their terms. A resume without one of them need not be read. */
  terms: number[];
  /** The roots of the words that can tell what is done to the things, the advert's own first. */
  actions?: string[];
}

const ENDING = /(?<=\p{L}{4})(?:ion|at|ment|ur)$/u;
/** Who "managed office supplies" has done no supply management. */
const ACTION = /^(?!management|operations).*(?:ing|[st]ions?|ments?)$/;
const rows = (table: string) => rowsOf(table).map(({ cells }) => cells.map((cell) => itemsOf(cell)));
const BASES = new Map([
  ...rows(IRREGULAR_VERBS).map(([past, forms]) => [past![0]!, forms![0]!] as const),
  ...rows(OTHER_FORMS).flatMap(([base, forms]) => forms!.map((form) => [form, base![0]!] as const)),
]);
const ALIKE = rows(SAME_WORK).map(([asked, told]) => ({ asked: asked!.map(rootOf), told: told!.map(rootOf) }));
const KINDS = rows(SAME_KINDS);

/** A stem that a verb shares with its noun. */
export function rootOf(word: string): string {
  return stem(BASES.get(word) ?? word).replace(ENDING, "").replace(/is$/, "iz");
}

/** Only a phrase that tells of doing something has another order. */
export function statementOf(phrase: string): Statement[] {
  const words = tellingWords(phrase), [first = "", ...rest] = words, last = words.at(-1)!;
  if (words.length < 2) return [];
  if ((first.endsWith("ing") || isPast(first)) && !last.endsWith("ing")) {
    const root = rootOf(first), alike = ALIKE.flatMap(({ asked, told }) => asked.includes(root) ? told : []);
    return [{ ...thingsOf(rest), actions: [root, ...alike] }];
  }
  return ACTION.test(last) ? [{ ...thingsOf(words.slice(0, -1)), actions: [rootOf(last)] }] : [];
}

/** Words that narrow a skill, in each of their usual wordings. */
export function kindsOf(wording: string): Statement[] {
  return tellingWords(wording).reduce<string[]>((openings, word) => {
    const others = KINDS.find(([asked]) => asked!.includes(word))?.[1] ?? [word];
    return openings.flatMap((opening) => others.map((other) => `${opening} ${other}`));
  }, [""]).map((words) => thingsOf(tellingWords(words)));
}

function thingsOf(words: string[]): Statement {
  const things = words.map(stem);
  return { things, terms: things.map(hashOf) };
}
