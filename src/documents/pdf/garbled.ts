/** Too few characters to tell. */
const SHORTEST_SAMPLE = 80;
/** One bit for each letter of the alphabet. */
const VOWELS = [..."aeiouy"].reduce((bits, vowel) => bits | 1 << vowel.charCodeAt(0) - 97, 0);

/**
 * Whether a page's text layer is noise, as happens when a font's codes are not mapped to letters: mostly unknown
 * characters, symbols or accented letters, or Latin letters with too few vowels for any language.
 */
export function isGarbled(words: readonly { text: string }[]): boolean {
  let all = 0, unknown = 0, symbols = 0, accented = 0, latin = 0, vowels = 0;
  for (const { text } of words) {
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at), letter = code | 32;
      // Dots, dashes and underscores are drawn by the hundred as leaders and rules.
      if (code === 46 || code === 45 || code === 95) continue;
      all++;
      if (code === 0xfffd || (code >= 0xe000 && code <= 0xf8ff) || (code >= 0x7f && code < 0xa0)) unknown++;
      else if (letter >= 97 && letter <= 122) {
        latin++;
        if (VOWELS & 1 << letter - 97) vowels++;
      } else if (code < 0x7f && (code < 48 || code > 57)) symbols++;
      else if (code >= 0xa0 && code < 0x250) accented++;
    }
  }
  if (all >= 10 && unknown > all * 0.3) return true;
  if (all < SHORTEST_SAMPLE) return false;
  return symbols > all * 0.4 || accented > all * 0.5 || (latin > all / 2 && latin >= 150 && vowels < latin * 0.22);
}
