import type { Span } from "../document.ts";
import { anyOf, wordsOf } from "../resume/wording.ts";
import { fold } from "../text/fold.ts";
import { stem } from "../text/stem.ts";

/** Tests for any entry of a list. The pattern is built on first use, since most runs read no advert. */
export function cue(list: string): (text: string) => RegExpExecArray | null {
  let pattern: RegExp | undefined;
  return (text) => (pattern ??= wordsOf(list)).exec(text);
}

/** Tests whether a text is exactly one entry of a list. */
export function wholeCue(list: string): (text: string) => boolean {
  let pattern: RegExp | undefined;
  return (text) => (pattern ??= new RegExp(`^${anyOf(list)}$`, "i")).test(text);
}

/** Tests whether a word has the stem of one in a list that spaces part. */
export function wordList(list: string): (word: string) => boolean {
  let stems: Set<string> | undefined;
  return (word) => {
    stems ??= new Set(list.trim().split(/\s+/).map((one) => one[0] === "=" ? one : stem(fold(one))));
    return stems.has(stem(fold(word))) || stems.has(`=${word.toLowerCase()}`);
  };
}

/** Tests whether a text begins with an entry of a list, after any spaces and signs, and gives the length up to its end. */
export function openingCue(list: string): (text: string) => number | undefined {
  let pattern: RegExp | undefined;
  return (text) => (pattern ??= new RegExp(`^[ ,)'-]*${anyOf(list)}(?![a-zà-ÿ])`, "i")).exec(text)?.[0].length;
}

/** Tests whether a text ends with an entry of a list, before any spaces and signs. */
export function closingCue(list: string): (text: string) => boolean {
  let pattern: RegExp | undefined;
  return (text) => (pattern ??= new RegExp(`(?<![a-zà-ÿ])${anyOf(list)}[ .:()]*$`, "i")).test(text.slice(-60));
}

/** Finds every entry of a list, in order. */
export function everyCue(list: string): (text: string) => Span[] {
  let pattern: RegExp | undefined;
  return (text) => spansOf(pattern ??= wordsOf(list, "g"), text);
}

/** Tells the name of the first of several lists that has an entry in a text. */
export function namedCue<Name extends string>(lists: Record<Name, string>): (text: string) => Name | undefined {
  const cues = Object.entries<string>(lists).map(([name, list]) => [name as Name, cue(list)] as const);
  return (text) => cues.find(([, has]) => has(text))?.[0];
}

export function spansOf(pattern: RegExp, text: string): Span[] {
  return [...text.matchAll(pattern)].map(({ 0: { length }, index }) => ({ start: index, end: index + length }));
}
