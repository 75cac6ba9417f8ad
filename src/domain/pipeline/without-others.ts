import { fold } from "../text/fold.ts";

const SOMEONE = "[another person]";
const WORD = /([\p{L}\p{M}]+)/u;
const ADDRESS_OR_ID = /(?<!\S)[^\s@]+@[^\s@]*\w|\bcand_\w+/g;
const WITHIN_A_NAME = /^\.?[ '’-]$/;

const wordsOf = (name: string): string[] => fold(name).split(WORD).filter((_, i) => i % 2 === 1);

/** Staff compare applicants in what they write. This takes out the others' names, ids and any e-mail address. */
export function withoutOthers(text: string, { own = "", others }: { own?: string; others: readonly string[] }): string {
  const [ownWords, names] = [wordsOf(own), others.map(wordsOf)], known = new Set(names.flat());
  // Words have the odd places, and what lies between them the even ones.
  const parts = text.replace(ADDRESS_OR_ID, "\0").split(WORD), folded = parts.map((part) => fold(part));
  const isOwn = (i: number) => ownWords.includes(folded[i]!);
  const startsPair = (i: number) =>
    known.has(folded[i]!) && WITHIN_A_NAME.test(parts[i + 1]!) && !(isOwn(i) && isOwn(i + 2)) &&
    names.some((name) => name.includes(folded[i]!) && name.indexOf(folded[i + 2]!) > name.indexOf(folded[i]!));
  // In lower case, one name alone cannot be told from a word such as "will" or "young".
  const standsAlone = (i: number) => known.has(folded[i]!) && !isOwn(i) && /^\P{Ll}./u.test(parts[i]!);
  const isName = parts.map((_, i) => i % 2 === 1 && (startsPair(i) || startsPair(i - 2) || standsAlone(i)));
  const isJoint = (i: number) => isName[i - 1] && isName[i + 1] && WITHIN_A_NAME.test(parts[i]!);
  return parts.map((part, i) => isName[i] || isJoint(i) ? "\0" : part).join("").replace(/\0+/g, SOMEONE);
}
