import { WordScan } from "../text/word-scan.ts";

const SPLIT = /[-‐\u00ad] ?\r?\n {0,8}(?=\p{Ll})/gu;
const LONGEST_HALF = 24;
const SOFT_HYPHEN = "\u00ad";

const scan = new WordScan();

/**
 * Joins the words that a hyphen splits over two lines, where the whole is a known word: "phle-/botomy", but not
 * "Python-/based". Soft hyphens take the place of the split, so that every offset stays as it was.
 */
export function withSplitWordsMended(text: string, isKnown: (word: WordScan) => boolean): string {
  return text.replace(SPLIT, (split: string, at: number) => {
    const head = /\p{L}+$/u.exec(text.slice(Math.max(at - LONGEST_HALF, 0), at))?.[0];
    const tail = text.slice(at + split.length, at + split.length + LONGEST_HALF);
    const joins = head !== undefined && (split.startsWith(SOFT_HYPHEN) || isKnown(scan.read(head + tail)));
    return joins ? SOFT_HYPHEN.repeat(split.length) : split;
  });
}
