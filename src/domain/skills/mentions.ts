import { Gap } from "../text/characters.ts";
import { Shape, WordScan } from "../text/word-scan.ts";
import type { SkillCatalogue } from "./catalogue.ts";
import type { Mention } from "./skill.ts";
import { marksOf } from "./terms.ts";

const scan = new WordScan();

/** Every skill that the text names, in order and without overlaps. */
export function findMentions(text: string, catalogue: SkillCatalogue): Mention[] {
  const { index } = catalogue.terms, mentions: Mention[] = [];
  scan.read(text);
  for (let word = 0; word < scan.count; word++) {
    for (let found = index.matchAt(scan, word) - 1; found >= 0; found--) {
      const term = index.found[found]!, end = index.foundEnds[found]!, marks = marksOf(scan, word, end);
      if (marks & 0xffff & ~(term.marks | Gap.space | Gap.hyphen | Gap.line)) continue;
      if (term.ambiguous && !(marks & Shape.hasCapital && scan.gapBefore(word) & Gap.comma)) continue;
      if (!(term.marks & Shape.hasSmall) && marks & Shape.hasSmall) continue;
      mentions.push({ skill: term.skill, start: scan.start(word), end: scan.end(end - 1) });
      word = end - 1;
      break;
    }
  }
  return mentions;
}
