import type { Span } from "../document.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { findPlace } from "../places/find-place.ts";
import { readPlace } from "../places/read-place.ts";
import { findDegrees } from "./degrees.ts";
import { isCapitals } from "./lines.ts";
import { isHeading } from "./sections.ts";
import { isTitleWord, namesOrganisation } from "./title-words.ts";
import { DOCUMENT_TITLES } from "../../vocabulary/resume/headings.ts";
import * as names from "../../vocabulary/resume/names.ts";
import { ADDRESS_LABELS, CONTACT_LABELS, DETAIL_LABELS, PHONE_LABELS } from "../../vocabulary/resume/personal.ts";
import { anyOf, entries, keySet, letterKey } from "./wording.ts";

/** Words that could be a person's name. */
export interface NameShape extends Span {
  value: string;
  words: string[];
  /** It is only the start of its phrase, so more than its shape must speak for it. */
  needsProof?: boolean;
}

const PARTICLES = keySet(names.PARTICLES), GIVEN_NAMES = keySet(names.GIVEN_NAMES);
const WORD_SURNAMES = keySet(names.WORD_SURNAMES), NOT_NAME_WORDS = keySet(names.NOT_NAME_WORDS);
const SUFFIXES = keySet(names.NAME_SUFFIXES), DOCUMENT_KEYS = keySet(`${DOCUMENT_TITLES}; 简历`);
const BEFORE_NAME = new RegExp(
  String.raw`^[^\p{L}\p{N}]{0,6}(?:${
    anyOf(`${DOCUMENT_TITLES}; ${names.PROFILE_TITLES}`)
  }(?: (?:of|for|von|de))?[ :–—-]+|(?:${anyOf(names.GREETINGS)}[,!.]? )?${anyOf(names.INTRODUCTIONS)} )?(?:${
    anyOf(names.HONORIFICS)
  }(?:\. ?| )){0,3}`,
  "iu",
);
/** No name is written as "RM", "MCPara" or "CPhT" is, though a surname may be as "ROY" and "NG" are. */
const LETTERS = `(?:${anyOf(names.CREDENTIALS)}|(?!(?:NG|JR|SR|JNR|SNR)\\b)[B-DF-HJ-NP-TV-XZ]{2,6}|[A-Z]{3}[a-z]{2,5})`;
/** After two words in small letters and one such credential, all words with two capitals are more of them. */
const MORE_LETTERS =
  `(?<=[a-z] (?:[A-Z]\\.? )?\\S+[a-z]) +${LETTERS}(?:[ /.-]+(?:[A-Z][a-z]*[A-Z][A-Za-z]*|[A-Z]))*\\.?`;
const AFTER_NAME = new RegExp(
  `(?:${MORE_LETTERS}|(?: +${
    anyOf(names.CREDENTIALS)
  }\\.?)+|(?:['’]s)? +(?:Resume|RESUME|Résumé|CV)|的?(?:个人)?简历)$`,
);
/** A comma, a bracket, a number, a label or an icon. */
const AFTER_ANY_NAME = /[,(]| \d| \S{1,20}:|[\p{S}#*]/u;
const LABEL_AFTER_NAME = new RegExp(
  ` ${
    anyOf([PHONE_LABELS, CONTACT_LABELS, ADDRESS_LABELS, DETAIL_LABELS, DOCUMENT_TITLES, "page"].join(";"))
  }(?: (?:no|number|id|address|phone))?\\.? ?(?:[:#\\d]|-(?![a-z])|$)| [MTEPC]:`,
  "i",
);
const LETTERS_AFTER_NAME = new RegExp(`, (?:${anyOf(names.CREDENTIALS)}|M[AS]|PA|DC)$`);
/** "Hale, Jr." and "Hale, III, CPA", but not "Hale, Sr. Buyer". */
const COMMA_BEFORE_SUFFIX = new RegExp(`,(?= ?${anyOf(names.NAME_SUFFIXES)}\\.? *(?:$|[,(]))`, "i");
const NICKNAME = / ["“(][\p{L} ]{2,20}["”)](?= \p{L})/u;
const NAME_WORD = /^\p{L}[\p{L}\p{M}'’.-]{0,29}$/u;
const CHINESE_NAME = /^\p{sc=Han}(?: {0,3}[\p{sc=Han}·]){1,3}(?= |$)/u;
const KOREAN_NAME = /^\p{sc=Hangul}(?: ?\p{sc=Hangul}){1,4}$/u;
const JAPANESE_NAME =
  /^([\p{sc=Han}々]{1,3}|[\p{sc=Hiragana}\p{sc=Katakana}ー]{2,6})( *|・)([\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]{1,6})$/u;
const JAPANESE_SURNAMES = entries(names.JAPANESE_SURNAMES);

/** The name that a cell starts with, going by its shape alone, without honorifics before it or credentials after it. */
export function nameShapeOf(cell: string, offset: number): NameShape | undefined {
  const skipped = BEFORE_NAME.exec(cell)?.[0].length ?? 0;
  const whole = cell.slice(skipped, skipped + 100).trimEnd().replace(COMMA_BEFORE_SUFFIX, " "),
    start = offset + skipped;
  const label = endOfName(whole),
    rest = label > 0 && whole.lastIndexOf(" ", label - 1) > 0 ? whole.slice(0, label) : whole;
  const beforeComma = rest.replace(NICKNAME, (nickname) => " ".repeat(nickname.length)).split(AFTER_ANY_NAME)[0] ?? "";
  const written = beforeComma.trimEnd().replace(AFTER_NAME, "");

  if (KOREAN_NAME.test(written) || isJapaneseName(written)) {
    const value = written.replace(/ +/g, " ");
    return { value, words: [value], start, end: start + written.length };
  }
  const chinese = (/^\S{2,4}(?= )/.exec(written)?.[0] ?? written).match(CHINESE_NAME)?.[0];
  if (chinese) {
    const value = chinese.replaceAll(" ", "");
    return { value, words: [value], start, end: start + chinese.length };
  }
  const latin = written.replace(/ +\p{sc=Han}{2,4}$/u, "");
  const words = withoutLetterSpacing(latin).normalize("NFKC").split(/ +/);
  if (words.filter((word) => !PARTICLES.has(word)).length > 6 || !words.every((word) => NAME_WORD.test(word))) {
    return undefined;
  }
  if (words.join("").replaceAll(".", "").length < 3 || /\p{Ll}{3}\.\p{L}/u.test(latin)) return undefined;
  const needsProof = /^ (?:\d|\S+:)/.test(rest.slice(beforeComma.length));
  return { value: words.join(" "), words, start, end: start + latin.length, needsProof };
}

/** Where a label or a town follows a name with only a space between, or -1. */
function endOfName(text: string): number {
  const label = text.search(LABEL_AFTER_NAME), place = label < 0 && /^\S+ \S+ [^,]+, /.test(text) && findPlace(text);
  return place && place.city && !LETTERS_AFTER_NAME.test(text.slice(0, place.end)) ? place.start - 1 : label;
}

/** Kana or the surname tell it from a Chinese name, after which a space leads to something else. */
function isJapaneseName(text: string): boolean {
  const [, surname = "", gap, given = ""] = JAPANESE_NAME.exec(text) ?? [];
  if (!surname) return false;
  return /\P{sc=Han}/u.test(surname + given) || JAPANESE_SURNAMES.some((one) => text.startsWith(one)) ||
    (!!gap && surname.length > 1 && !names.CHINESE_SURNAMES.includes(surname[0] ?? ""));
}

/** The name without "Jr." or "III". */
export function withoutSuffix(words: string[]): string[] {
  return words.length > 2 && SUFFIXES.has(letterKey(words.at(-1) ?? "")) ? words.slice(0, -1) : words;
}

/** "J A N E   D O E" has wider gaps between its words; "J a n e D o e" has only its capitals. */
function withoutLetterSpacing(text: string): string {
  const pieces = text.split(/ +/);
  if (pieces.length < 5 || pieces.filter((piece) => piece.length === 1).length < pieces.length * 0.7) return text;
  return text.split(/ {2,}/).map((word) => word.replaceAll(" ", "")).join(" ").replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ");
}

/** A name that a template set in capitals, as it is written in a sentence. Any other is left as its owner wrote it. */
export function inOrdinaryCase({ value, words }: NameShape): string {
  // Turkish has two letters I, and lower case would mix them up.
  if (!isCapitals(value) || value.includes("İ")) return value;
  return words.map((word, i) => {
    if (/^(?:[IV]{2,3}|[^AEIOUY]{2})$/.test(word) && !/^(?:JR|SR|NG)$/.test(word)) return word;
    const lower = word.toLowerCase(),
      isParticle = i > 0 && i < words.length - 1 && word.length > 1 && PARTICLES.has(lower);
    return isParticle ? lower : lower.replace(/(?<=^|[-.'’]|^mc)\p{L}/gu, (letter) => letter.toUpperCase());
  }).join(" ");
}

export function isCapitalised({ words }: NameShape): boolean {
  return words.every((word, i) => !/^\p{Ll}+\.?$/u.test(word) || (i < words.length - 1 && PARTICLES.has(word)));
}

export function isDocumentTitle(text: string): boolean {
  return DOCUMENT_KEYS.has(letterKey(text));
}

export function startsLikeName({ words: [first = ""] }: Pick<NameShape, "words">): boolean {
  return GIVEN_NAMES.has(letterKey(first)) || names.CHINESE_SURNAMES.includes(first[0] ?? "-");
}

/**
 * Whether the words are a heading, a job title, a place, a skill or an organisation. "Mason Baker" and "Ruby Washington"
 * are none of these, though each of their words is.
 */
export function meansSomethingElse(shape: NameShape, context: { taxonomy: Taxonomy; isInEmail: boolean }): boolean {
  const { value, words } = shape, { taxonomy, isInEmail } = context;
  if (isHeading(value) || isDocumentTitle(value)) return true;
  const isGiven = words.length > 1 && GIVEN_NAMES.has(letterKey(words[0] ?? ""));
  if (isGiven && isInEmail) return false;
  const isPlainWord = (word: string, i: number) => {
    const key = letterKey(word);
    if (i > 0 && (SUFFIXES.has(key) || word.length <= 2 || (WORD_SURNAMES.has(key) && key !== "head"))) return false;
    return !(i === 0 && isGiven) && (NOT_NAME_WORDS.has(key) || isTitleWord(word));
  };
  if (words.some(isPlainWord)) return true;
  if (isInEmail) return false;
  if (namesOrganisation(words.filter((word) => word.length > 2).join(" "))) return true;
  if (isGiven) return false;
  const hasWordSurname = words.length > 1 && WORD_SURNAMES.has(letterKey(value.split(/[ -]/).at(-1)!));
  const rest = hasWordSurname ? words.slice(0, -1).join(" ") : value;
  const covered = taxonomy.mentions(rest).reduce((sum, { start, end }) => sum + end - start, 0);
  // "Amélie NANCY" has a surname in capitals, and "Geelong VIC" a state.
  const isPlace = !/^\p{Lu}{4}/u.test(words.at(-1) ?? "") || isCapitals(value) ? readPlace(value) : undefined;
  const title = taxonomy.readTitle(rest);
  return covered > rest.length * 0.7 || (title.families.length > 0 && (!title.vague || isCapitals(value))) ||
    (!!isPlace && (words.at(-1)?.length ?? 0) > 2) || findDegrees(value).length > 0;
}
