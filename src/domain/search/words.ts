import { codeAt } from "../text/searching.ts";
import { Lexicon, type Word, WordCursor, wordsOf } from "../text/words.ts";

export const LONGEST_WORD = 60;
const E = "e".charCodeAt(0), S = "s".charCodeAt(0);

/** Only the plural is taken off: whoever searches for "marketing" does not want "market". */
function singular(word: string): string {
  const last = codeAt(word, word.length - 1);
  if (last !== E && last !== S) return word;
  // "Coaches" does not show whether its e is the plural's, as it is not in "caches". So "cache" loses its e too.
  if (word.endsWith("che")) return word.slice(0, -1);
  if (word.length < 4 || !word.endsWith("s") || /(?:ss|us|is|\.js)$/.test(word)) return word;
  if (word.endsWith("ies")) return `${word.slice(0, -3)}y`;
  return word.slice(0, /(?:ss|x|sh|ch)es$/.test(word) ? -2 : -1);
}

const searchable = (word: string): string => singular(word).slice(0, LONGEST_WORD);
const SEARCHABLE = new Lexicon(searchable);

/** The words of a text as search compares them, each with its place. */
export function placedSearchWords(text: string): Word[] {
  const words = wordsOf(text);
  for (const word of words) word.text = searchable(word.text);
  return words;
}

export function searchWords(text: string): string[] {
  const words: string[] = [];
  for (const cursor = new WordCursor(text); cursor.next();) words.push(SEARCHABLE.at(cursor));
  return words;
}
