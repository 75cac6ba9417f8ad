import { joinRuns, type Line } from "../line.ts";
import { withoutTracking } from "./letter-spacing.ts";
import type { Word } from "./word.ts";

/** Words that run on along one baseline: a whole line of a column, or one cell of a line. */
export interface Fragment extends Line {
  left: number;
  right: number;
  baseline: number;
  /** Its place in the drawing order, which mostly follows the order in which the author wrote. */
  order: number;
}

/** Distances in multiples of the font size. */
export const CELL_GAP = 0.9;
export const TIGHTEST_CELL_GAP = 0.25;
const NARROWEST_TAB = 0.55;
const WORD_GAP = 0.17;
const INFERRED_WORD_GAP = 0.08;
const WIDEST_JUSTIFIED_GAP = 2.5;
const WIDEST_BULLET_GAP = 4;
const SAME_BASELINE = 0.45;
/** In points. */
const BANNER_SIZE = 16;
/** Larger than the headings of two columns, which may also stand side by side. */
const NAME_SIZE = 20;

const BULLET = /^[•·▪■□●○◦‣⁃∙➢➤►▶▸✓✔❖◆♦*\uf0b7\uf0a7]$/;
const DASH = /^[-–o]$/;
const SPACED_LETTER = /^[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}\d&.,'’/@-]{1,2}$/u;

export function isBullet(text: string): boolean {
  return text.length === 1 && BULLET.test(text);
}

export function fragmentsOf(pieces: readonly Word[]): Fragment[] {
  const drawn = wholeWords(pieces), closed = withoutTracking(drawn);
  const words = closed === drawn ? drawn : wholeWords(closed);
  const fragments: Fragment[] = [];
  let start = 0, edges: Set<number> | undefined;
  const opensCell = (at: number) => mayOpenCell(words, at) && (edges ??= cellEdgesOf(words)).has(edgeOf(words[at]!));
  for (let end = 1; end <= words.length; end++) {
    if (end < words.length && runsOn(words, start, end) && !opensCell(end)) continue;
    fragments.push(toFragment(words.slice(start, end), fragments.length));
    start = end;
  }
  return fragments;
}

/** Browsers draw each letter on its own. */
function wholeWords(pieces: readonly Word[]): Word[] {
  const words: Word[] = [];
  for (const piece of pieces) {
    const last = words.at(-1);
    const touches = last && piece.space !== "typed" &&
      Math.abs(piece.left - last.right) < piece.size * INFERRED_WORD_GAP;
    if (
      touches && last.size === piece.size && last.bold === piece.bold && Math.abs(last.baseline - piece.baseline) < 0.5
    ) {
      words[words.length - 1] = { ...last, text: last.text + piece.text, right: piece.right };
    } else words.push(piece);
  }
  return words;
}

function gapBefore(words: readonly Word[], at: number): number {
  const last = words[at - 1], word = words[at];
  return last && word ? (word.left - last.right) / Math.max(last.size, word.size) : 0;
}

/** Where a line or a cell plainly starts. Left out where the file has no spaces, as any gap may then be one. */
function cellEdgesOf(words: readonly Word[]): Set<number> {
  const edges = new Set<number>();
  let typed = 0;
  for (let at = 0; at < words.length; at++) {
    if (words[at]!.space === "typed") typed++;
    if (Math.abs(gapBefore(words, at)) >= NARROWEST_TAB) edges.add(edgeOf(words[at]!));
  }
  return typed > words.length / 2 ? edges : new Set();
}

/** The cells of a table may be hardly more than a space apart, but no space is typed between them. */
function mayOpenCell(words: readonly Word[], at: number): boolean {
  return words[at]!.space !== "typed" && words[at - 1]!.text.length > 1 && gapBefore(words, at) > TIGHTEST_CELL_GAP;
}

/** In half points. */
function edgeOf({ left }: Word): number {
  return Math.round(left * 2);
}

function runsOn(words: readonly Word[], start: number, at: number): boolean {
  const last = words[at - 1]!, word = words[at]!;
  const size = Math.max(last.size, word.size), gap = gapBefore(words, at);
  // A small line may be tucked closely under a large one, but it starts again from the left.
  const tolerance = (gap < -1 ? Math.min(last.size, word.size) : size) * SAME_BASELINE;
  if (Math.abs(word.baseline - last.baseline) > tolerance || word.right < last.left) return false;
  if (gap < CELL_GAP) return true;
  if (at === start + 1 && (isBullet(last.text) || DASH.test(last.text))) return gap < WIDEST_BULLET_GAP;
  // In a justified or letter-spaced line, the gaps on either side are wide too.
  const isWide = (index: number) => {
    const other = index > start && index < words.length ? gapBefore(words, index) : 0;
    if (other <= gap * 0.75 || other >= gap * 1.35) return false;
    return /^\p{Ll}+[.,;]?$/u.test(words[index]!.text) || words[index - 1]!.text.endsWith(",") ||
      (word.space === "typed" && Math.abs(other - gap) < 0.02 && /^\p{L}/u.test(words[index]!.text));
  };
  const isName = last.size >= NAME_SIZE && last.size === word.size;
  if (gap > WIDEST_JUSTIFIED_GAP * (isName ? 2 : 1)) return false;
  if (isName || (word.space === "typed" && isTracked(last) && isTracked(word))) return true;
  return last.text.endsWith(",") || isWide(at - 1) || isWide(at + 1) ||
    (last.text.length === 1 && word.text.length === 1 && at > start + 1);
}

/** Latin letters are narrower than this, unless they were spread out. */
function isTracked({ text, left, right, size }: Word): boolean {
  return (right - left) / text.length > size * 0.85 && /^[A-Za-zÀ-ž&]+$/.test(text);
}

function toFragment(words: readonly Word[], order: number): Fragment {
  const gaps = words.map((word, index) => index === 0 ? 0 : spaceBefore(word, words[index - 1]!));
  closeLetterSpacing(words, gaps);
  let text = "", right = -Infinity, uniform = true, longest = words[0]!;
  const banner = words.findIndex((word, index) => gaps[index] && endsBanner(words[index - 1]!, word));
  words.forEach((word, index) => {
    text += gaps[index] ? (index === banner || isTabStop(words, gaps, index) ? "\t" : " ") + word.text : word.text;
    right = Math.max(right, word.right);
    uniform &&= word.size === longest.size && word.bold === longest.bold;
    if (word.text.length > longest.text.length) longest = word;
  });
  const { size, bold } = uniform ? longest : joinRuns(banner < 0 ? words : words.slice(0, banner));
  return { text, size: size || longest.size, bold, left: words[0]!.left, right, baseline: longest.baseline, order };
}

/** A name in large type may have a title or an address straight after it. */
function endsBanner(last: Word, word: Word): boolean {
  return last.size >= BANNER_SIZE && last.size > word.size * 1.5 && last.text.length > 1;
}

/** A gap much wider than the spaces around it, as between a margin's dates and their entry. */
function isTabStop(words: readonly Word[], gaps: readonly number[], at: number): boolean {
  if (gaps[at]! < NARROWEST_TAB || !/[\p{L}\p{N})]$/u.test(words[at - 1]!.text) || DASH.test(words[at - 1]!.text)) {
    return false;
  }
  const around = Math.max(gaps[at - 1] ?? 0, gaps[at + 1] ?? 0);
  // Alone, it could be the one space of a typewriter font or of a letter-spaced name.
  return around > 0 && gaps[at]! > around * 1.45;
}

/** The width of the space before a word, as a multiple of its size; 0 where there is none. */
function spaceBefore(word: Word, last: Word): number {
  const gap = (word.left - last.right) / Math.max(word.size, last.size, 1);
  if (word.space === "typed" || (last.text !== "*" && isBullet(last.text))) return Math.max(gap, 0.01);
  return gap > (word.space === "inferred" ? INFERRED_WORD_GAP : WORD_GAP) ? gap : 0;
}

/** Turns "J A N E  D O E" into "JANE DOE": in a run of lone letters, only the wider gaps part words. */
function closeLetterSpacing(words: readonly Word[], gaps: number[]): void {
  let start = 0;
  for (let end = 0; end <= words.length; end++) {
    const text = words[end]?.text;
    if (text !== undefined && text.length <= 2 && SPACED_LETTER.test(text)) continue;
    const inner = end - start >= 4 ? gaps.slice(start + 1, end).filter(Boolean).sort((a, b) => a - b) : [];
    if (inner.length >= 3 && inner.length >= (end - start) * 0.6 && mostlyLoneLetters(words.slice(start, end))) {
      const usual = inner[Math.floor(inner.length / 3)]!;
      for (let at = start + 1; at < end; at++) if (gaps[at]! < usual * 1.35 + 0.06) gaps[at] = 0;
    }
    start = end + 1;
  }
}

function mostlyLoneLetters(words: readonly Word[]): boolean {
  return words.filter(({ text }) => /^\p{L}$/u.test(text)).length >= words.length * 0.7;
}
