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
  return (word) => (stems ??= new Set(list.trim().split(/\s+/).map((one) => stem(fold(one))))).has(stem(fold(word)));
}
