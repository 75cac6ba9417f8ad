import { PhraseIndex } from "../text/phrase-index.ts";
import { itemsOf, rowsOf } from "../text/vocabulary-table.ts";
import { WordScan } from "../text/word-scan.ts";
import { SENIORITIES, type Seniority } from "./role-family.ts";
import SENIORITY_WORDS from "../../vocabulary/seniority.ts";
import { partsOf, plainTitle } from "./title-parts.ts";
import { ASSISTING, PASSED_OVER } from "./title-words.ts";

interface RankWord {
  level: Seniority | undefined;
  atStart: boolean;
  atEnd: boolean;
}

const scan = new WordScan();
let rankWords: PhraseIndex<RankWord[]> | undefined;

function indexRankWords(): PhraseIndex<RankWord[]> {
  const index = new PhraseIndex<RankWord[]>();
  for (const { cells: [phrases, level] } of rowsOf(SENIORITY_WORDS)) {
    for (const phrase of itemsOf(phrases)) {
      const word = {
        level: level as Seniority | undefined,
        atStart: phrase.startsWith("^"),
        atEnd: phrase.endsWith("$"),
      };
      // A later row is the narrower rule.
      index.add(scan.read(plainTitle(phrase)), [word])?.unshift(word);
    }
  }
  return index;
}

function levelsIn(part: string, isFirst: boolean): Seniority[] {
  const index = rankWords ??= indexRankWords(), levels: Seniority[] = [];
  scan.read(part);
  for (let word = 0; word < scan.count; word++) {
    for (let found = index.matchAt(scan, word) - 1; found >= 0; found--) {
      const end = index.foundEnds[found]!;
      const rank = index.found[found]!.find(({ atStart, atEnd }) =>
        (!atStart || word === 0) && (!atEnd || end === scan.count) && (!atStart || !atEnd || isFirst)
      );
      if (!rank) continue;
      if (rank.level) levels.push(rank.level);
      word = end - 1;
      break;
    }
  }
  return levels;
}

/** The rank that the parts of a title name. The highest counts, except that a "Manager Trainee" is a trainee. */
export function seniorityOf(parts: readonly string[]): Seniority | undefined {
  const levels = parts.flatMap((part) => levelsIn(part, parts.length === 1));
  if (parts[0] !== undefined && levelsIn(parts[0], false).includes("intern") && !/ and /.test(parts[0])) {
    return "intern";
  }
  return SENIORITIES.findLast((level) => levels.includes(level));
}

export function endsInAssisting(part: string): boolean {
  return ASSISTING.has(part.split(" ").findLast((word) => !PASSED_OVER.has(word) && !/^\d|^to$/.test(word)) ?? "");
}

/**
 * Whether a title is that of someone who helps with the work, learns it, or rose to it at an unknown date. An Assistant
 * Manager does manage.
 */
export function assistsInWork(title: string): boolean {
  const parts = partsOf(title);
  return endsInAssisting(parts[0] ?? "") || /['’]s mate\b|\bpromoted from\b/i.test(title) ||
    seniorityOf(parts) === "intern";
}
