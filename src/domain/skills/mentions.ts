import { Shape, WordScan } from "../text/word-scan.ts";
import { isInAddress } from "./addresses.ts";
import { isEverydayWord, settleAmbiguities } from "./ambiguity.ts";
import { type Aside, findAsides } from "./asides.ts";
import { Cue, signalsOf } from "./cues.ts";
import { findDenials } from "./denials.ts";
import { isFalseFriend } from "./false-friends.ts";
import { findHolders } from "./holders.ts";
import { type Stretch, stretchesAround, withImported, withVerdicts } from "./imported-mentions.ts";
import { isInJobTitle } from "./job-titles.ts";
import { type Match, textOf, touches } from "./match.ts";
import { withSensesChosen } from "./senses.ts";
import { withSharedWords } from "./shared-words.ts";
import type { Mention, MentionOptions } from "./skill.ts";
import { dotBefore, Spelling, spellingOf, withSplitWordsMended } from "./spelling.ts";
import { isImported, type Term, type Terms } from "./terms.ts";

/** One reading of the scanned text. */
interface Reading extends MentionOptions {
  scan: WordScan;
  terms: Terms;
  asides: Aside[];
  /** With this, only built-in terms count, and it collects the words at which an imported one might. */
  passedOver?: number[];
}

/**
 * The skills that the text names, in order. The built-in ones are found as if nothing were imported,
 * so that an import can hide none. Only the words around an imported term are read again, with all terms.
 */
export function findMentions(text: string, terms: Terms, options: MentionOptions = {}): Mention[] {
  const { index, hasBuiltInWord } = terms,
    { scan = new WordScan(), jobTitles, all } = options,
    passedOver: number[] = [];
  const mended = withSplitWordsMended(text, (word) => index.hasWord(word, 0));
  scan.read(mended !== text && hasBuiltInWord ? withSplitWordsMended(text, hasBuiltInWord) : mended);
  const asides = findAsides(scan), builtInOnly = { scan, jobTitles, all, terms, asides, passedOver };
  const candidates = findMatches([{ first: 0, end: scan.count }], builtInOnly);
  let mentions = judge(candidates, builtInOnly);
  const readAgain = (stretches: Stretch[], asides: Aside[], settled: Match[] = []) => {
    const withAll = { ...builtInOnly, asides, passedOver: undefined };
    return withImported(mentions, judge(withVerdicts(findMatches(stretches, withAll), settled), withAll));
  };
  // An imported word that is split over two lines changes how the text is cut into words.
  if (scan.text !== mended) mentions = readAgain([{ first: 0, end: scan.read(mended).count }], findAsides(scan));
  else if (passedOver.length > 0) mentions = readAgain(stretchesAround(passedOver, candidates), asides, candidates);
  return mentions;
}

/** The candidates that their context lets stand, without overlaps. */
function judge(candidates: readonly Match[], reading: Reading): Mention[] {
  const { scan, terms, asides, jobTitles = true, all, passedOver } = reading;
  settleAmbiguities(scan, candidates, passedOver !== undefined);
  const matches = withSharedWords(scan, withSensesChosen(scan, withoutOverlaps(candidates), terms), (words, own) => {
    const term = terms.index.getWords(scan, words);
    if (!passedOver || !term || !isImported(term)) return term;
    passedOver.push(own);
    return undefined;
  });
  findDenials(scan, matches);
  findHolders(scan, matches, asides);
  const mentions: Mention[] = [];
  for (const match of matches) {
    const { term, first, end, holder, standing } = match;
    if (!all && (holder || standing)) continue;
    if (!jobTitles && isInJobTitle(scan, match)) continue;
    const start = term.text.startsWith(".") ? dotBefore(scan, first) : scan.start(first);
    const mention = { skill: term.skill, start, end: scan.end(end - 1) };
    const isLoose = isEverydayWord(match);
    mentions.push(all ? { ...mention, holder, standing, isLoose } : isLoose ? { ...mention, isLoose } : mention);
  }
  return mentions;
}

/** The longest sure match at each word, and any longer doubtful one, which leaves its words free for others. */
function findMatches(stretches: readonly Stretch[], { scan, terms: { index }, passedOver }: Reading): Match[] {
  const matches: Match[] = [];
  let word = 0;
  for (const { first, end } of stretches) {
    for (word = index.nextStart(scan, Math.max(word, first)); word < end; word = index.nextStart(scan, word + 1)) {
      for (let found = index.matchAt(scan, word) - 1; found >= 0; found--) {
        const match = { term: index.found[found]!, first: word, end: index.foundEnds[found]!, accepted: false };
        if (!chooseTerm(scan, match, passedOver) || isInAddress(scan, match) || isFalseFriend(scan, match)) continue;
        if (match.accepted && givesWay(scan, match, index)) break;
        matches.push(match);
        if (!match.accepted) continue;
        word = match.end - 1;
        break;
      }
    }
  }
  return matches;
}

/** Whether the object of a verb goes on as another name: "managed accounts receivable" is no account management. */
function givesWay(scan: WordScan, { first, end, term }: Match, index: Terms["index"]): boolean {
  if (end - first !== 2 || term.text === term.skill.displayName || !touches(scan, end)) return false;
  if (!/(?:ed|ing)$/.test(textOf(scan, first)) || textOf(scan, end - 1).endsWith("ing")) return false;
  const longer = index.getWords(scan, [end - 1, end]);
  return longer !== undefined && !longer.ambiguous && !isImported(longer) && !/ed$|ing$/.test(textOf(scan, end));
}

/** Of the terms that are made of a match's words, gives it the one that it spells best. False if it spells none. */
function chooseTerm(scan: WordScan, match: Match, passedOver?: number[]): boolean {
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
    if (passedOver && isImported(term)) {
      if (spelling !== Spelling.wrong) passedOver.push(first);
      continue;
    }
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
