import { codeAt } from "./searching.ts";

/** An English ending and what replaces it. The first that fits is taken. */
type Ending = readonly [ending: string, replacement: string];

/** By the code of their last letter, so that most words are held against none. */
const byLastLetter = (endings: readonly Ending[]): Ending[][] =>
  Array.from({ length: 128 }, (_, code) => endings.filter(([ending]) => ending.endsWith(String.fromCharCode(code))));

const PLURALS = byLastLetter([["sses", "ss"], ["ies", "y"], ["ss", "ss"], ["us", "us"], ["is", "is"], ["s", ""]]);
const DERIVATIONS = byLastLetter([
  ["ization", "iz"],
  ["isation", "iz"],
  ["ising", "iz"],
  ["ised", "iz"],
  ["ise", "iz"],
  ["ation", "at"],
  ["ement", ""],
  ["ied", "y"],
  ["eed", "eed"],
  ["ing", ""],
  ["ed", ""],
  ["e", ""],
]);
const SHORTEST_STEM = 3;
const DOUBLED = "bdglmnprt";

function withoutEnding(word: string, table: readonly Ending[][]): string {
  const last = codeAt(word, word.length - 1);
  if (last >= table.length) return word;
  const endings = table[last]!;
  for (let i = 0; i < endings.length; i++) {
    const { 0: ending, 1: replacement } = endings[i]!;
    if (!word.endsWith(ending)) continue;
    const rest = word.slice(0, -ending.length);
    return rest.length >= SHORTEST_STEM && /[aeiouy]/.test(rest) ? rest + replacement : word;
  }
  return word;
}

/**
 * A light English stem of a folded word, so that `manage`, `managed`, `managing` and `management` compare equal.
 * It is a key, not a word. Names of people's jobs (`manager`, `accountant`) stay apart from the work.
 */
export function stem(word: string): string {
  if (word.length <= SHORTEST_STEM) return word;
  const root = withoutEnding(withoutEnding(word, PLURALS), DERIVATIONS), last = root[root.length - 1]!;
  // "planned" and "plan", "modelling" and "modeling".
  const isDoubled = root.length > SHORTEST_STEM && last === root[root.length - 2] && DOUBLED.includes(last);
  const key = isDoubled ? root.slice(0, -1) : root;
  return key === word || /^[a-z]+$/.test(word) ? key : word;
}
