import type { Shortlist, ShortlistEntry } from "./shortlist.ts";
import { WORDING } from "./wording.ts";

/** Gives a text back without whatever points to a person. */
export type Redact = (text: string) => string;

interface Word {
  folded: string;
  start: number;
  end: number;
}
type Stretch = [start: number, end: number];

// Scripts written without spaces are compared a character at a time.
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}])[\p{L}\p{M}\p{Cf}])+|\p{N}+/gu;
const ADDRESS = /.@|^@\w|:\/\/|\bwww\.|\w\.[a-z]{2,6}\/\w|\w\.(?:com|org|edu|dev|me|info|co\.uk)\b/;
const NOT_AN_ADDRESS = /\.(?:net|js)\//i;
const NUMBER = /[+(]{0,2}\d(?:[ ().\/\u2010-\u2015-]{0,3}\d)*/g;
const DATE = /\b(?:\d\d?[.\/]){0,2}(?:19|20)\d\d(?:[-\/.]\d\d?\b){0,2}\b/g;

const fold = (word: string) => word.normalize("NFKD").replace(/[\p{M}\p{Cf}]/gu, "").toLowerCase();
const wordsOf = (text: string): Word[] =>
  [...text.matchAll(WORD)].map(({ 0: word, index }) => ({
    folded: fold(word),
    start: index,
    end: index + word.length,
  }));
const phraseOf = (text = "") => wordsOf(text).map((word) => word.folded);

function byFirstWord(phrases: string[][]): Map<string, string[][]> {
  const index = new Map<string, string[][]>();
  for (const phrase of phrases) {
    if (phrase[0]) index.set(phrase[0], [...index.get(phrase[0]) ?? [], phrase]);
  }
  return index;
}

/** E-mail and web addresses, and numbers long enough to be a telephone's or a licence's. */
function contactsIn(text: string): Stretch[] {
  const addresses = [...text.matchAll(/[^\s,;|()<>]+/g)]
    .filter(([token]) => ADDRESS.test(token) && (/@|:\/\//.test(token) || !NOT_AN_ADDRESS.test(token)));
  const numbers = [...text.matchAll(NUMBER)].filter(({ 0: number, index }) => {
    if (/[$€£₹¥]/.test(text.charAt(index - 1)) || /^\d{4,5}(?:\/\d{4,5})+$/.test(number)) return false;
    const undated = number.replace(DATE, "");
    return /\d{6}/.test(number) || undated.replace(/\D/g, "").length >= (undated === number ? 7 : 5);
  });
  return [...addresses, ...numbers].map(({ 0: found, index }) => [index, index + found.length]);
}

function phrasesIn(text: string, indexes: Map<string, string[][]>[]): Stretch[] {
  const words = wordsOf(text);
  return words.flatMap(({ folded, start, end }, at): Stretch[] => {
    const written = text.slice(start, end);
    if (WORDING.genderedWords.includes(folded) && written !== written.toUpperCase()) return [[start, end]];
    return indexes.flatMap((index) => index.get(folded) ?? [])
      .filter((phrase) => phrase.every((word, offset) => words[at + offset]?.folded === word))
      .map((phrase) => [start, words[at + phrase.length - 1]?.end ?? end]);
  });
}

/** A quotation may begin or end in the middle of an employer's name. Two words of one are enough to tell. */
function cutPhrasesIn(text: string, phrases: string[][]): Stretch[] {
  const words = wordsOf(text);
  const spell = (some: Word[], part: string[]) => part.every((word, at) => some[at]?.folded === word);
  const stretches: Stretch[] = [];
  for (const phrase of phrases) {
    for (let length = 2; length < Math.min(phrase.length, words.length + 1); length++) {
      const [head, tail] = [words.slice(0, length), words.slice(-length)];
      if (spell(head, phrase.slice(-length))) stretches.push([0, head.at(-1)?.end ?? 0]);
      if (spell(tail, phrase.slice(0, length))) stretches.push([tail[0]?.start ?? 0, text.length]);
    }
  }
  return stretches;
}

function without(text: string, stretches: Stretch[]): string {
  let kept = "";
  let from = 0;
  for (const [start, end] of stretches.sort((a, b) => a[0] - b[0])) {
    const between = text.slice(from, Math.max(from, start));
    if (from === 0 || /[^\s.'’_-]/.test(between)) kept += between + WORDING.withheld;
    from = Math.max(from, end);
  }
  return kept + text.slice(from);
}

/** Makes, for each entry, the function that takes identities out of its quotations. */
export function identity(shortlist: Shortlist): (entry: ShortlistEntry) => Redact {
  // Applicants name each other, as referees and colleagues.
  const everyone = byFirstWord(
    shortlist.entries.map((entry) => phraseOf(entry.name)).filter((name) => name.length > 1),
  );
  // Hiding each "Ruby" in the evidence for Ruby would spell out the name that it hides.
  const advertised = [shortlist.job.title, ...shortlist.job.requirements.map(({ label }) => label)].flatMap(phraseOf);
  const harmless = new Set([...advertised, ...WORDING.commonWords]);

  return (entry) => {
    const name = phraseOf(entry.name);
    const fileName = entry.file?.split(/[\\/]/).at(-1);
    const title = phraseOf(entry.title);
    // Where no name was read, the file and the mailbox are likely to bear it.
    const guessed = [fileName, entry.email?.split("@")[0]].flatMap(phraseOf)
      .filter((word) => !title.includes(word) && /\D/.test(word));
    const parts = (entry.name ? name : guessed).filter((word) => word.length > 1 && !harmless.has(word));
    const others = [entry.employer, entry.location, entry.location?.split(",")[0], ...entry.identifying ?? []]
      .map(phraseOf).filter((phrase) => phrase.length > 1 || !harmless.has(phrase[0] ?? ""));
    const own = byFirstWord([
      ...[name, name.toReversed(), [name.join("")], ...others],
      ...[entry.file, fileName, entry.phone].map(phraseOf),
      ...parts.map((word) => [word]),
    ]);
    return (text) =>
      without(text, [...contactsIn(text), ...phrasesIn(text, [own, everyone]), ...cutPhrasesIn(text, others)]);
  };
}
