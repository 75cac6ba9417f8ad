import { ANY_GAP, Gap } from "../text/characters.ts";
import { PhraseIndex } from "../text/phrase-index.ts";
import { itemsOf, rowsOf } from "../text/vocabulary-table.ts";
import { WordScan } from "../text/word-scan.ts";
import FALSE_FRIEND_PHRASES from "../../vocabulary/mentions/false-friend-phrases.ts";
import type { Match } from "./match.ts";
import { marksOf } from "./terms.ts";

/** How many words of a phrase may come before the skill's name. */
const LONGEST_LEAD = 2;

/** Each phrase, with the gaps that it may have. */
const phrases = new PhraseIndex<number>(100);
const phrase = new WordScan();
for (const text of rowsOf(FALSE_FRIEND_PHRASES).flatMap(({ cells }) => itemsOf(cells[0]))) {
  phrases.add(phrase.read(text), Gap.space | Gap.hyphen | (text.includes(",") ? Gap.comma | Gap.slash : 0));
}

/** Whether a match lies inside a longer phrase that means something else, as "Express" does in "American Express". */
export function isFalseFriend(scan: WordScan, { first, end }: Match): boolean {
  for (let from = Math.max(first - LONGEST_LEAD, 0); from <= first; from++) {
    const longest = phrases.matchAt(scan, from) - 1;
    if (longest < 0) continue;
    const to = phrases.foundEnds[longest]!;
    if (to >= end && to - from > end - first && !(marksOf(scan, from, to) & ANY_GAP & ~phrases.found[longest]!)) {
      return true;
    }
  }
  return false;
}
