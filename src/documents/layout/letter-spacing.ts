import type { Word } from "./word.ts";

/** Distances in multiples of the font size. */
const WIDEST_GAP = 1.6, SPACE = 0.25, LEEWAY = 0.14, EVEN = 0.01;
/** Kerning pulls some spread letters together again, as in "WAV". */
const LONGEST_CLUMP = 4;
const FEWEST_GAPS = 3;
const LONE_LETTER = /^[\p{L}\p{N}]$/u;

/** The same pieces, with letters that were spread out touching again, and their words an ordinary space apart. */
export function withoutTracking(pieces: readonly Word[]): readonly Word[] {
  let words: Word[] | undefined;
  for (let start = 0, end = 1; end <= pieces.length; end++) {
    if (end < pieces.length && mayBeSpread(pieces[end - 1]!, pieces[end]!)) continue;
    const tracking = end - start > FEWEST_GAPS ? trackingOf(pieces.slice(start, end)) : undefined;
    if (tracking !== undefined) closeUp(words ??= [...pieces], { start, end, tracking });
    start = end;
  }
  return words ?? pieces;
}

function gapBetween(last: Word, word: Word): number {
  return (word.left - last.right) / Math.max(last.size, word.size);
}

function mayBeSpread(last: Word, word: Word): boolean {
  return last.text.length <= LONGEST_CLUMP && word.text.length <= LONGEST_CLUMP &&
    Math.abs(last.baseline - word.baseline) < 0.5 && Math.abs(gapBetween(last, word)) < WIDEST_GAP;
}

/** The usual gap between the letters of a run, if they were spread out. */
function trackingOf(run: readonly Word[]): number | undefined {
  if (run.filter(({ text }) => LONE_LETTER.test(text)).length < run.length * 0.65) return undefined;
  const gaps = run.flatMap((word, at) => at === 0 || word.space === "typed" ? [] : gapBetween(run[at - 1]!, word));
  if (gaps.length < FEWEST_GAPS) return undefined;
  const usual = gaps.sort((a, b) => a - b)[gaps.length >> 1]!;
  if (!run.some(({ text }) => /\p{Ll}/u.test(text))) return usual;
  // Small letters set on whole pixels also fall apart, but unevenly and for a few letters only.
  const even = gaps.filter((gap) => Math.abs(gap - usual) < EVEN).length;
  return even >= Math.max(FEWEST_GAPS * 2, gaps.length * 0.6) ? usual : undefined;
}

function closeUp(words: Word[], { start, end, tracking }: { start: number; end: number; tracking: number }): void {
  for (let at = start + 1; at < end; at++) {
    const last = words[at - 1]!, word = words[at]!, gap = gapBetween(last, word);
    if (word.space !== "typed" && gap < tracking + Math.min(LEEWAY, tracking * 0.7)) {
      words[at - 1] = { ...last, right: word.left };
      words[at] = { ...word, space: "none" };
    } else if (gap > SPACE && gap < 2 * (tracking + SPACE + LEEWAY)) {
      words[at - 1] = { ...last, right: word.left - SPACE * word.size };
    }
  }
}
