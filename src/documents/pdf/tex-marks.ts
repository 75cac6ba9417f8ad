/** TeX's older fonts have no accented letters and no underscore, so it draws them from parts. */
import type { Box, Word } from "../layout/word.ts";
import { ACCENTS } from "./fonts.ts";

/** How many words away from its letter an accent may be listed. */
const REACH = 4;
const MOST_SHAPES = 2000;

/** Puts each accent that was drawn on its own, as it is over a capital, on the letter beneath it. */
export function withAccentsPlaced(drawn: readonly Word[]): readonly Word[] {
  const isAccent = ({ text }: Word) => text.length === 1 && text in ACCENTS;
  if (!drawn.some(isAccent)) return drawn;
  const words = [...drawn], placed = new Set<number>();
  for (const [index, accent] of drawn.entries()) {
    if (!isAccent(accent)) continue;
    const middle = (accent.left + accent.right) / 2;
    for (let at = Math.max(0, index - REACH); at <= index + REACH && !placed.has(index); at++) {
      const word = words[at];
      if (!word || isAccent(word) || middle < word.left || middle > word.right) continue;
      const text = Math.abs(word.baseline - accent.baseline) < word.size / 2 &&
        accented(word.text, { mark: ACCENTS[accent.text]!, share: (middle - word.left) / (word.right - word.left) });
      if (!text) continue;
      words[at] = { ...word, text };
      placed.add(index);
    }
  }
  return words.filter((_, index) => !placed.has(index));
}

/** Only a word's ends are measured, so the letter is the nearest to its share of the width that can take the mark. */
function accented(text: string, { mark, share }: { mark: string; share: number }): string | undefined {
  const place = share * text.length - 0.5, nearest = Math.round(place);
  for (const at of [nearest, place > nearest ? nearest + 1 : nearest - 1]) {
    const letter = (text.charAt(at).replace("ı", "i") + mark).normalize("NFC");
    if (/^\p{L}$/u.test(letter)) return text.slice(0, at) + letter + text.slice(at + 1);
  }
  return undefined;
}

/** Gives e-mail addresses back the underscores that were drawn as short rules. */
export function withDrawnUnderscores(drawn: readonly Word[], shapes: readonly Box[]): readonly Word[] {
  if (shapes.length === 0 || shapes.length > MOST_SHAPES) return drawn;
  const words = [...drawn];
  for (let at = words.length - 1; at > 0; at--) {
    const last = words[at - 1]!, word = words[at]!, { baseline, size } = word;
    if (!word.text.includes("@") || Math.abs(last.baseline - baseline) > 0.5) continue;
    const gap = word.left - last.right;
    const isRuled = gap < size &&
      shapes.some(({ left, right, top, bottom }) =>
        left > last.right - 1 && right < word.left + 1 && right - left > Math.max(gap, size / 4) * 0.7 &&
        top > baseline - size / 6 && bottom < baseline + size / 6
      );
    if (isRuled) words.splice(at - 1, 2, { ...last, text: `${last.text}_${word.text}`, right: word.right });
  }
  return words;
}
