import { fold } from "./fold.ts";

/** What may stand between two words. A gap is the union of these bits; 0 means that the words touch. */
export const Gap = {
  space: 1 << 0,
  hyphen: 1 << 1,
  dot: 1 << 2,
  slash: 1 << 3,
  apostrophe: 1 << 4,
  bracket: 1 << 5,
  colon: 1 << 6,
  comma: 1 << 7,
  /** A bullet, a bar, a tab, a semicolon or a long dash. */
  divider: 1 << 8,
  line: 1 << 9,
  /** A question or exclamation mark, or the Chinese full stop. */
  stop: 1 << 10,
  other: 1 << 11,
} as const;

/** Picks the gaps out of a number that holds other bits too. */
export const ANY_GAP = 0xffff;

const GAP_CHARACTERS: readonly (readonly [number, RegExp])[] = [
  [Gap.line, /[\n\r\v\f\u0085\u2028\u2029]/],
  [Gap.divider, /[\t;|*·•‣⁃∙⋅—―■-◿☀-➿\ue000-\uf8ff]/],
  [Gap.space, /[\s®™©℠"“”„«»]/],
  [Gap.hyphen, /[-_‐‑‒–−]/],
  [Gap.dot, /\./],
  [Gap.slash, /[/\\]/],
  [Gap.apostrophe, /['‘’`´ʼ]/],
  [Gap.bracket, /[()[\]{}【】]/],
  [Gap.colon, /:/],
  [Gap.comma, /[,、]/],
  [Gap.stop, /[!?。]/],
];

/** The low 16 bits of a character's class hold its folded code, or its `Gap` bit; these bits say what it is. */
export const Is = {
  small: 1 << 16,
  capital: 1 << 17,
  digit: 1 << 18,
  gap: 1 << 19,
  /** A word by itself: an ideograph, `+`, `#` or `&`. */
  sign: 1 << 20,
  /** Folds to no letter (an accent, a soft hyphen) or to several (a ligature). */
  irregular: 1 << 21,
} as const;

/** The class of each UTF-16 code unit, or 0 until `classify` has seen it. */
export const CLASSES: Int32Array = new Int32Array(0x10000);

/** What each irregular code unit that `classify` has seen folds to. */
export const IRREGULAR_FOLDS: Map<number, string> = new Map();

/** Works out the class of a code unit, and notes it in `CLASSES`. */
export function classify(code: number): number {
  const character = String.fromCharCode(code), kind = CLASSES[code] = classOf(character);
  if (kind === Is.irregular) IRREGULAR_FOLDS.set(code, fold(character));
  return kind;
}

function classOf(character: string): number {
  const folded = fold(character);
  const gap = GAP_CHARACTERS.find(([, pattern]) => pattern.test(character)) ??
    GAP_CHARACTERS.find(([, pattern]) => pattern.test(folded));
  if (gap) return Is.gap | gap[0];
  if (folded === "") return Is.irregular;
  if (/^[+#&]$/.test(folded) || (folded > "\u2e7f" && /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]$/u.test(folded))) {
    return Is.sign | folded.charCodeAt(0);
  }
  if (/^\d$/.test(folded)) return Is.digit | folded.charCodeAt(0);
  if (!/^[a-z]+$/.test(folded) && !/^[\p{L}\p{M}]+$/u.test(folded)) return Is.gap | Gap.other;
  const letterCase = character === character.toLowerCase() ? Is.small : Is.capital;
  return folded.length === 1 ? letterCase | folded.charCodeAt(0) : Is.irregular;
}
