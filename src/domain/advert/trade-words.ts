import type { Taxonomy } from "../taxonomy.ts";
import { stem } from "../text/stem.ts";

/** The names of thousands of skills and roles make a fair dictionary of work. Both tests take a folded word. */
export interface TradeWords {
  has(word: string): boolean;
  /** Several skills' names end in it, as in "repair", "therapy" and "law". */
  endsSkill(word: string): boolean;
}

const made = new WeakMap<Taxonomy, TradeWords>();

export function tradeWordsOf(taxonomy: Taxonomy): TradeWords {
  if (made.has(taxonomy)) return made.get(taxonomy)!;
  const names = taxonomy.skills.filter(({ kind, imported }) => kind !== "trait" && !imported)
    .map(({ displayName, kind }) => ({ kind, words: displayName.toLowerCase().split(/[ -]/) }));
  const stems = new Set([...new Set(names.flatMap(({ kind, words }) => kind === "skill" ? words : []))].map(stem));
  const endings = Map.groupBy(names.filter(({ words }) => words.length > 1), ({ words }) => words.at(-1)!);
  const { topics } = taxonomy.meanings;
  const words: TradeWords = {
    has: (word) => stems.has(stem(word)) || topics.subjectOf(topics.read(word)) !== undefined,
    endsSkill: (word) => (endings.get(word)?.length ?? 0) > 1,
  };
  made.set(taxonomy, words);
  return words;
}
