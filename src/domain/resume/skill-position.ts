/** Where a skill stands in its sentence, as far as the small words around it tell. */
import { LEADS, NOUNS, SECTORS } from "../../vocabulary/mentions/positions.ts";
import { DEPARTMENTS } from "../../vocabulary/mentions/skill-clauses.ts";
import { CONJUNCTION, Cue, signalsBefore, signalsOf } from "../skills/cues.ts";
import { isCapitalised, textOf } from "../skills/match.ts";
import type { Mention } from "../skills/skill.ts";
import { isPast } from "../skills/verbs.ts";
import { Gap } from "../text/characters.ts";
import { PhraseIndex } from "../text/phrase-index.ts";
import { itemsOf, rowsOf } from "../text/vocabulary-table.ts";
import { Shape, WordScan } from "../text/word-scan.ts";
import type { Clauses, Words } from "./clauses.ts";
import { entries } from "./wording.ts";

/**
 * - `own`: it is what the writer did or has. "Ran payroll", "Experienced in payroll".
 * - `setting`: it describes a place, an occasion or a thing. "During payroll", "the payroll printer".
 * - `apart`: the work went to it, came from it or was about it. "Collected hours for payroll".
 * - `others`: it names other people, or their work. "Sent hours to the payroll clerk".
 */
export type Position = "own" | "setting" | "apart" | "others";
type Lead = Position | "means" | "with" | "to" | "from" | "clause";
type Noun = "person" | "body" | "business" | "place" | "having" | "work" | "thing";

/** In words. */
const LONGEST_LEAD = 8, LONGEST_PHRASE = 4, LONGEST_NOUN = 3, LONGEST_SUBJECT = 4;
const IN_PHRASE = Gap.space | Gap.hyphen | Gap.apostrophe | Gap.slash;
const SMALL = Cue.commonWord | Cue.preposition | Cue.beforeEmployer | Cue.opensClause | CONJUNCTION;
const ONGOING = /\w{3}ing$/i;
const DETERMINER = /^(?:an?|the|all|our|their|his|her|each|every|both|several|various|other|another|outside)$/i;
const sectors = new Set(entries(SECTORS)), departments = new Set(entries(DEPARTMENTS));

const leads = bySection<Lead>(LEADS), nouns = bySection<Noun>(NOUNS);

function bySection<Name extends string>(table: string): PhraseIndex<Name> {
  const index = new PhraseIndex<Name>(400), phrase = new WordScan();
  for (const { section: [name], cells: [words] } of rowsOf(table)) {
    for (const text of itemsOf(words)) index.add(phrase.read(text), name as Name);
  }
  return index;
}

export function positionOf(mention: Mention, clauses: Clauses): Position {
  const { first, end } = clauses.wordsOf(mention), { kind, displayName } = mention.skill;
  if (clauses.opensClause(first)) return "own";
  if (isDeed(clauses.scan, first)) return doerAt(first, clauses) === "others" ? "others" : "own";
  const noun = nounAt(end, clauses) ?? partyIn({ first, end }, clauses.scan);
  if (noun === "having" || (noun === "business" && sectors.has(displayName))) return "own";
  const lead = leadOf(first, clauses), isTool = kind === "tool", isDepartment = departments.has(displayName);
  const isParty = noun === "person" || noun === "body" || noun === "business";
  if (lead === "own" || lead === "others") return lead;
  if (isParty) return lead === undefined || lead === "setting" || lead === "means" ? "setting" : "others";
  if (noun === "place") return "apart";
  switch (lead) {
    case undefined:
      return noun === "thing" ? "setting" : "own";
    case "setting":
      return "setting";
    case "means":
      return isTool ? "own" : "setting";
    case "with":
      return isTool ? "own" : isDepartment ? "apart" : "setting";
    case "to":
    case "from":
      return isTool && lead === "to" ? "own" : isDepartment && noun !== "work" ? "others" : "apart";
    default:
      return isDepartment && noun === "thing" ? "others" : "apart";
  }
}

/** Whether a skill's name is itself the verb: "…and trained new staff", "by entering data". */
function isDeed(scan: WordScan, first: number): boolean {
  const word = textOf(scan, first), before = textOf(scan, first - 1);
  if (isPast(word.toLowerCase())) return isVerb(scan, first);
  return ONGOING.test(word) && /^(?:by|while)$/i.test(before) &&
    !(first > 1 && isPast(textOf(scan, first - 2).toLowerCase()));
}

/** What governs the phrase that a word is in. Nothing does if that is the object of the writer's own verb. */
function leadOf(first: number, clauses: Clauses): Lead | undefined {
  const { scan } = clauses;
  let isPastComma = false, isSentence = false, word = first;
  for (; first - word < LONGEST_LEAD && !clauses.opensClause(word); word--) {
    const gap = scan.gapBefore(word);
    if (word < first && !clauses.names(word) && isVerb(scan, word)) return doerAt(word, clauses);
    if (gap & (Gap.colon | Gap.bracket) || signalsBefore(scan, word) & Cue.leadsIn) return "own";
    if (clauses.names(word - 1)) continue;
    // The items of a list share what leads to it, but after any other word a comma may have ended that.
    isPastComma ||= (gap & Gap.comma) !== 0;
    const found = leadBefore(scan, word);
    if (found?.lead === "own") return doerAt(found.first, clauses) ?? "own";
    if (found?.lead === "to" && endsOwnRange(found.first, clauses)) return "own";
    if (found) return isPastComma ? "means" : found.lead;
    isSentence ||= DETERMINER.test(textOf(scan, word - 1));
  }
  // Without a verb or an article these words are a list, or are not English.
  return isSentence || isPast(textOf(scan, word).toLowerCase()) ? undefined : "own";
}

/** "Promoted from the ward to ICU" and "ranging from filing to payroll" go by what leads to their first half. */
function endsOwnRange(to: number, clauses: Clauses): boolean {
  for (let word = to - 1; to - word < LONGEST_LEAD && word > 0 && !clauses.opensClause(word); word--) {
    if (textOf(clauses.scan, word - 1) === "from") return leadBefore(clauses.scan, word)?.lead === "own";
  }
  return false;
}

/** After "to", a plain word is a verb more often than not. After "the", one in -ed or -ing is not. */
function isVerb(scan: WordScan, word: number): boolean {
  const text = textOf(scan, word), before = textOf(scan, word - 1);
  if (DETERMINER.test(before)) return false;
  if (ONGOING.test(text)) return true;
  if (isPast(text.toLowerCase())) {
    return before !== "of" && !(signalsOf(scan, word - 1) & (Cue.preposition | Cue.beforeEmployer));
  }
  const isPlain = !(scan.marks(word) & (Shape.plural | Shape.number | Shape.startsCapital));
  return before === "to" && isPlain && !DETERMINER.test(text);
}

/** Who does what begins at a word, if it is not the writer: "the chefs worked on", "when a guest needed". */
function doerAt(verb: number, clauses: Clauses): "others" | "clause" | undefined {
  const { scan } = clauses, text = textOf(scan, verb);
  if (isCapitalised(scan, verb) || !(isPast(text) || text === "in" || text === "responsible")) return undefined;
  const isPerson = nouns.matchAt(scan, verb - 1) > 0 && nouns.found[0] === "person";
  for (let word = verb; verb - word < LONGEST_SUBJECT && scan.gapBefore(word) === Gap.space; word--) {
    const before = textOf(scan, word - 1);
    if (/^(?:I|we|as|and|or)$/i.test(before)) break;
    if (isPerson && (scan.marks(verb - 1) & Shape.plural || /^the$/i.test(before))) return "others";
    if (leadBefore(scan, word)?.lead === "clause" && (word < verb || before === "who")) return "clause";
  }
  return undefined;
}

function leadBefore(scan: WordScan, end: number): { lead: Lead; first: number } | undefined {
  for (let first = Math.max(0, end - LONGEST_PHRASE); first < end; first++) {
    for (let found = leads.matchAt(scan, first) - 1; found >= 0; found--) {
      if (leads.foundEnds[found] === end) return { lead: leads.found[found]!, first };
    }
  }
  return undefined;
}

/** What kind of noun the words from here on are, if they are one. */
function nounAt(first: number, clauses: Clauses): Noun | undefined {
  const { scan } = clauses;
  let word = first;
  for (; word - first < LONGEST_NOUN && word < scan.count; word++) {
    if (scan.gapBefore(word) & ~IN_PHRASE || signalsOf(scan, word) & SMALL || leads.matchAt(scan, word) > 0) break;
    if (nouns.matchAt(scan, word) > 0) return nouns.found[0];
    if (clauses.names(word) || isVerb(scan, word) || textOf(scan, word).endsWith("ly")) break;
  }
  return word > first ? "thing" : undefined;
}

/** "The director of marketing" and "the triage nurse" are people, although no noun follows the skill's name. */
function partyIn({ first, end }: Words, scan: WordScan): Noun | undefined {
  const word = first > 1 && textOf(scan, first - 1) === "of" ? first - 2 : end - 1;
  const noun = nouns.matchAt(scan, word) > 0 ? nouns.found[0] : undefined;
  return noun === "person" || (noun === "body" && word < first) ? noun : undefined;
}
