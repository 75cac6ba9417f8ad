import { fold } from "../text/fold.ts";
import { GENERATIONS, GIVEN_NAME_FORMS, NAME_AFFIXES, NAME_MAKING_ENDINGS } from "../../vocabulary/people.ts";

/** The words of a name, sorted, so that "Raman, Priya" and "Dr. Priya Raman" have one key. Empty for no name. */
export function nameKey(name = ""): string {
  const words = fold(name).replace(/['’]/g, "").match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.filter((word) => !NAME_AFFIXES.has(word)).sort().join(" ");
}

/** "Müller" is folded to "muller", and may also have been typed as "Mueller". */
const withoutUmlauts = (word: string): string => word.replace(/([aou])e/g, "$1");

function sameWord(a: string, b: string): boolean {
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  // One letter more often makes another person (Daniel, Daniela), and two letters are often a whole name (Li).
  const ending = long.slice(short.length);
  const isShortForm = long.startsWith(short) &&
    (short.length === 1 || (short.length > 2 && ending.length > 1 && !NAME_MAKING_ENDINGS.has(ending)));
  return withoutUmlauts(a) === withoutUmlauts(b) || (isShortForm && !/\d/.test(long)) ||
    GIVEN_NAME_FORMS.some((forms) => forms.has(a) && forms.has(b));
}

/** Two name keys are compatible only if they have one of these in common. */
export const nameWords = (key: string): string[] => key.split(" ").map(withoutUmlauts);

/** Whether two name keys can be one person's: every word of the shorter is in the longer, at least one of them whole. */
export function compatibleNames(a: string, b: string): boolean {
  if (a === "" || b === "") return false;
  const [few, many] = [a.split(" "), b.split(" ")].sort((x, y) => x.length - y.length) as [string[], string[]];
  const generations = [few, many].map((words) => words.find((word) => GENERATIONS.has(word)));
  if (generations.every(Boolean) && generations[0] !== generations[1]) return false;

  const differing = few.filter((word) => !many.includes(word));
  const spare = many.filter((word) => !few.includes(word));
  const sharesWord = few.some((word) => word.length > 1 && many.map(withoutUmlauts).includes(withoutUmlauts(word)));
  return a === b || (sharesWord && differing.every((word) => spare.some((other) => sameWord(word, other))));
}

/** Whether a text has any word of a name key. Initials are too common to count. */
export function namesPerson(text: string, key: string): boolean {
  const words = new Set(nameKey(text.replace(/['’]s\b/g, "")).split(" "));
  return key.split(" ").some((word) => word.length > 1 && words.has(word));
}
