import { type Word, wordsOf } from "../text/words.ts";

export const LONGEST_WORD = 60;

/** Only the plural is taken off: whoever searches for "marketing" does not want "market". */
function singular(word: string): string {
  // "Coaches" does not show whether its e is the plural's, as it is not in "caches". So "cache" loses its e too.
  if (word.endsWith("che")) return word.slice(0, -1);
  if (word.length < 4 || !word.endsWith("s") || /(?:ss|us|is|\.js)$/.test(word)) return word;
  if (word.endsWith("ies")) return `${word.slice(0, -3)}y`;
  return word.slice(0, /(?:ss|x|sh|ch)es$/.test(word) ? -2 : -1);
}

/** The words of a text as search compares them, each with its place. */
export function placedSearchWords(text: string): Word[] {
  const words = wordsOf(text);
  for (const word of words) word.text = singular(word.text).slice(0, LONGEST_WORD);
  return words;
}

export const searchWords = (text: string): string[] => placedSearchWords(text).map((word) => word.text);
