import { NO, YES } from "../../vocabulary/columns.ts";
import { fold } from "../text/fold.ts";

/** The folded words of a heading or a cell. "firstName" is two. */
export const wordsOf = (text: string): string[] =>
  fold(text.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")).match(/[\p{L}\p{N}]+/gu) ?? [];

/** With a space around each word, so that `includes` finds whole words only. */
export const spaced = (text: string): string => ` ${wordsOf(text).join(" ")} `;

const spacedLists = new Map<string, string[]>();

function itemsOf(list: string): string[] {
  if (!spacedLists.has(list)) spacedLists.set(list, list.split(";").map(spaced));
  return spacedLists.get(list)!;
}

/** Whether the text has a word or phrase of one of the vocabulary's lists. */
export function hasAny(text: string, list: string): boolean {
  const words = spaced(text);
  return itemsOf(list).some((item) => words.includes(item));
}

/** Whether the whole text is an item of one of the vocabulary's lists. */
export function isAny(text: string, list: string): boolean {
  return itemsOf(list).includes(spaced(text));
}

/** What "Y", "FALSE" or "No, I need a visa" says. Undefined for any other answer. */
export function yesOrNo(answer: string): "yes" | "no" | undefined {
  const opening = /^(?:yes|no)(?=\s*[,.;:(–—]|\s+(?:-|I\b|but\b))/i.exec(answer)?.[0] ?? answer;
  return isAny(opening, YES) ? "yes" : isAny(opening, NO) ? "no" : undefined;
}
