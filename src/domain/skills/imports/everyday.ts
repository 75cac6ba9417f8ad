import { stem } from "../../text/stem.ts";
import { wordsOf } from "../../text/words.ts";
import EVERYDAY_WORDS from "../../../vocabulary/mentions/everyday-words.ts";

const EVERYDAY = new Set(EVERYDAY_WORDS.trim().split(/\s+/).map(stem));

/** Whether a term is made only of words that any resume might have: "support", "provide information". */
export function isEveryday(term: string): boolean {
  return wordsOf(term).every(({ text }) => EVERYDAY.has(stem(text)) || /^\d+$/.test(text));
}

/**
 * Whether a term of a large public list could as well be an ordinary word, a name, or some other abbreviation. Without
 * a dictionary, that holds for any single word of plain letters.
 */
export function mayMeanOther(term: string): boolean {
  return /^(?:\p{Lu}?\p{Ll}+|\p{Lu}+s?)\P{L}{0,2}$/u.test(term) || isEveryday(term);
}
