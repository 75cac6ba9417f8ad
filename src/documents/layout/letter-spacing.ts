import type { Word } from "./word.ts";

/** Distances in multiples of the font size. */
const WIDEST_GAP = 1.6, SPACE = 0.25, LEEWAY = 0.14;
/** Kerning pulls some spread letters together again, as in "WAV". */
const LONGEST_CLUMP = 4;
const FEWEST_GAPS = 3;
const LONE_LETTER = /^[\p{L}\p{N}]$/u;

/** The same pieces, with letters that were spread out touching again, and their words an ordinary space apart. */
export function withoutTracking(pieces: readonly Word[]): Word[] {
  const words = [...pieces];
  for (let start = 0, end = 1; end <= words.length; end++) {
    if (end < words.length && mayBeSpread(words[end - 1]!, words[end]!)) continue;
    if (end - start > FEWEST_GAPS) closeUp(words, { start, end });
    start = end;
  }
  return words;
}

function gapBetween(last: Word, word: Word): number {
  return (word.left - last.right) / Math.max(last.size, word.size);
}

function mayBeSpread(last: Word, word: Word): boolean {
  return last.text.length <= LONGEST_CLUMP && word.text.length <= LONGEST_CLUMP &&
    Math.abs(last.baseline - word.baseline) < 0.5 && Math.abs(gapBetween(last, word)) < WIDEST_GAP;
}

function closeUp(words: Word[], { start, end }: { start: number; end: number }): void {
  const run = words.slice(start, end);
  if (run.filter(({ text }) => LONE_LETTER.test(text)).length < run.length * 0.65) return;
  const gaps = run.flatMap((word, at) => at === 0 || word.space === "typed" ? [] : gapBetween(run[at - 1]!, word));
  if (gaps.length < FEWEST_GAPS) return;
  const tracking = gaps.sort((a, b) => a - b)[gaps.length >> 1]!;
  for (let at = start + 1; at < end; at++) {
    const last = words[at - 1]!, word = words[at]!, gap = gapBetween(last, word);
    if (word.space !== "typed" && gap < tracking + LEEWAY) {
      words[at - 1] = { ...last, right: word.left };
      words[at] = { ...word, space: "none" };
    } else if (gap < 2 * (tracking + SPACE + LEEWAY)) {
      words[at - 1] = { ...last, right: word.left - SPACE * word.size };
    }
  }
}
