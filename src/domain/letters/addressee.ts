import { MORE_HONORIFICS, NO_NAME } from "../../vocabulary/letters.ts";
import * as names from "../../vocabulary/resume/names.ts";
import { isCapitals } from "../resume/lines.ts";
import { inOrdinaryCase } from "../resume/name-shape.ts";
import { isTitleWord } from "../resume/title-words.ts";
import { entries, keySet, letterKey } from "../resume/wording.ts";

const HONORIFICS = keySet(`${names.HONORIFICS}; ${MORE_HONORIFICS}`), SUFFIXES = keySet(names.NAME_SUFFIXES);
const GIVEN_NAMES = keySet(names.GIVEN_NAMES), PLACEHOLDERS = keySet(NO_NAME);
const CREDENTIALS = new Set(entries(names.CREDENTIALS).map((letters) => letters.replaceAll(".", "")));
/** A dot follows only an initial or a short form, so a web address is no name. */
const NAME_WORD = /^(?:\p{L}{1,4}\.-?)*(?:\p{L}[\p{L}\p{M}'’·・-]{0,39}\.?)?$/u;
const WEB_ADDRESS = /\p{L}{2}\.\p{Ll}{2}/u;
const FAMILY_NAME_FIRST = /^[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}]/u;

const isLettersAfter = (word: string) => CREDENTIALS.has(word.replaceAll(".", "")) || SUFFIXES.has(letterKey(word));
const isShortened = (word: string) => word.endsWith(".") || /^\p{Lu}$/u.test(word);
const isGiven = (word = "") => GIVEN_NAMES.has(letterKey(word));

/** The words of each part between commas, up to the first thing that no name holds. */
function partsOf(name: string): string[][] {
  const plain = name.normalize("NFC").replace(/\p{Cf}/gu, "").replace(/^\s*"([^"]*)"\s*$/, "$1")
    .replace(/["“(][^"“”()]*["”)]/g, " ");
  const words = plain.replaceAll(",", " , ").split(/[\s\p{Cc}]+/u).filter(Boolean);
  const end = words.findIndex((word) => word !== "," && (!NAME_WORD.test(word) || WEB_ADDRESS.test(word)));
  return words.slice(0, end < 0 ? undefined : end).join(" ").split(",").map((part) => part.split(" ").filter(Boolean))
    .filter((part) => part.length > 0);
}

/** Whether what follows a comma is the given names, as in "García López, María", and not as in "Ann Hale, CEN". */
function isGivenAfter(before: string[], after: string[]): boolean {
  if (before.length === 1 || isGiven(after[0])) return true;
  const isAbbreviation = isCapitals(after[0]!) && !isCapitals(before.join(" "));
  return !isGiven(before[0]) && !isAbbreviation && !after.some(isTitleWord);
}

function inSpokenOrder([first = [], ...others]: string[][]): string[] {
  const bare = (words: string[]) => words.slice(0, words.findLastIndex((word, i) => !i || !isLettersAfter(word)) + 1);
  const [before, after] = [bare(first), others.find((part) => !part.every(isLettersAfter))];
  if (after && isGivenAfter(before, after)) return [...bare(after), ...before];
  // "DUPONT Marie", but not "JJ Hale".
  const given = before.findIndex((word) => !isCapitals(word));
  const family = before.slice(0, Math.max(given, 0));
  const isMarked = family.some((word) => word.length > 2 && !isShortened(word) && !HONORIFICS.has(letterKey(word)));
  return isMarked ? [...before.slice(given), ...family] : before;
}

function asWritten(words: string[]): string[] {
  const shouted = words.join(" ").toUpperCase().split(" ");
  const ordinary = inOrdinaryCase({ value: shouted.join(" "), words: shouted, start: 0, end: 0 }).split(" ");
  const isAllLower = !/\p{Lu}/u.test(words.join(""));
  return words.map((word, i) => isAllLower || isCapitals(word) ? ordinary[i]! : word);
}

export interface Addressee {
  fullName: string;
  /** What follows "Dear". It is the whole name where no given name can be told. */
  firstName: string;
}

/** How a letter names someone. Undefined when the record holds nothing that is a name. */
export function addresseeOf(name = ""): Addressee | undefined {
  const words = asWritten(inSpokenOrder(partsOf(name)));
  const start = words.findIndex((word) => !HONORIFICS.has(letterKey(word)));
  const own = words.slice(start), fullName = own.join(" ");
  if (start < 0 || PLACEHOLDERS.has(letterKey(fullName)) || own.every(isShortened)) return undefined;
  // After a title, one word is a family name.
  if (start > 0 && own.length === 1) return { fullName: words.join(" "), firstName: words.join(" ") };
  const given = FAMILY_NAME_FIRST.test(fullName) ? undefined : own.slice(0, -1).find((word) => !isShortened(word));
  const isParticle = given !== undefined && /^\p{Ll}/u.test(given);
  return { fullName, firstName: given && !isParticle ? given : fullName };
}

const ATOM = String.raw`[\p{L}\p{N}#$&'*+/=?^_{}~-]+`, LABEL = String.raw`[\p{L}\p{N}][\p{L}\p{M}\p{N}-]*`;
const ONE_ADDRESS = new RegExp(String.raw`^${ATOM}(?:\.${ATOM})*@${LABEL}(?:\.${LABEL})+$`, "u");

/** A correction can put any text in the place of an address, and a list or a line break would add recipients. */
export const isOneAddress = (text: string): boolean => text.length <= 254 && ONE_ADDRESS.test(text);
