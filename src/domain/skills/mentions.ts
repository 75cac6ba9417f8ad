import type { PhraseIndex } from "../text/phrase-index.ts";
import { Shape, WordScan } from "../text/word-scan.ts";
import { isInAddress } from "./addresses.ts";
import { settleAmbiguities } from "./ambiguity.ts";
import { withdrawAsides } from "./asides.ts";
import { Cue, signalsOf } from "./cues.ts";
import { withdrawDenied } from "./denials.ts";
import { isFalseFriend } from "./false-friends.ts";
import { isInJobTitle } from "./job-titles.ts";
import type { Match } from "./match.ts";
import { withdrawRemarks } from "./remarks.ts";
import { withSharedWords } from "./shared-words.ts";
import type { Mention, MentionOptions } from "./skill.ts";
import { dotBefore, Spelling, spellingOf } from "./spelling.ts";
import { withSplitWordsMended } from "./split-words.ts";
import type { Term } from "./terms.ts";

const scan = new WordScan();

/** Every skill that the text names and does not deny, in order and without overlaps. */
export function findMentions(
  text: string,
  index: PhraseIndex<Term>,
  { jobTitles = true }: MentionOptions = {},
): Mention[] {
  scan.read(withSplitWordsMended(text, index));
  const candidates = findMatches(index);
  settleAmbiguities(scan, candidates);
  const matches = withSharedWords(scan, withoutOverlaps(candidates), index);
  withdrawDenied(scan, matches);
  withdrawAsides(scan, matches);
  withdrawRemarks(scan, matches);
  const mentions: Mention[] = [];
  for (const match of matches) {
    const { term, first, end, accepted } = match;
    if (!accepted || (!jobTitles && isInJobTitle(scan, match))) continue;
    const start = term.text.startsWith(".") ? dotBefore(scan, first) : scan.start(first);
    mentions.push({ skill: term.skill, start, end: scan.end(end - 1) });
  }
  // The scan outlives the call, and must not keep a resume in memory.
  scan.read("");
  return mentions;
}

/** The longest sure match at each word, and any longer doubtful one, which leaves its words free for others. */
function findMatches(index: PhraseIndex<Term>): Match[] {
  const matches: Match[] = [];
  for (let word = index.nextStart(scan, 0); word < scan.count; word = index.nextStart(scan, word + 1)) {
    for (let found = index.matchAt(scan, word) - 1; found >= 0; found--) {
      const match = { term: index.found[found]!, first: word, end: index.foundEnds[found]!, accepted: false };
      if (!chooseTerm(match) || isInAddress(scan, match) || isFalseFriend(scan, match)) continue;
      matches.push(match);
      if (!match.accepted) continue;
      word = match.end - 1;
      break;
    }
  }
  return matches;
}

/** Of the terms that are made of a match's words, gives it the one that it spells best. False if it spells none. */
function chooseTerm(match: Match): boolean {
  const { first, end } = match, marks = scan.marks(first);
  // "or" and "it" are everywhere, and never the operating room or information technology.
  if (
    match.term.abbreviation && marks & Shape.hasSmall && end === first + 1 && signalsOf(scan, first) & Cue.commonWord
  ) {
    return false;
  }
  let doubtful: Term | undefined;
  for (let term: Term | undefined = match.term; term; term = term.next) {
    const spelling = spellingOf(term, scan, match);
    if (spelling === Spelling.sure) {
      match.term = term;
      return match.accepted = true;
    }
    if (spelling === Spelling.doubtful) doubtful ??= term;
  }
  if (doubtful) match.term = doubtful;
  return doubtful !== undefined;
}

function withoutOverlaps(candidates: readonly Match[]): Match[] {
  const matches: Match[] = [];
  let free = 0;
  for (const match of candidates) {
    if (!match.accepted || match.first < free) continue;
    matches.push(match);
    free = match.end;
  }
  return matches;
}
