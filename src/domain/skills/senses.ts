// What a name stands for where it could be several things: "CPA" in accounts and in advertising, "Thai" before "food".
import { CURRENCIES, NOT_SPOKEN, SPOKEN } from "../../vocabulary/mentions/false-friend-phrases.ts";
import OTHER_SENSES from "../../vocabulary/mentions/other-senses.ts";
import { gazetteer, placeKey } from "../places/gazetteer.ts";
import { Gap } from "../text/characters.ts";
import { itemsOf, rowsOf } from "../text/vocabulary-table.ts";
import { Shape, type WordScan } from "../text/word-scan.ts";
import { entries, wordsOf } from "../resume/wording.ts";
import { CONJUNCTION, Cue, cueAt, signalsBefore, signalsOf } from "./cues.ts";
import { isCapitalised, type Match, startsItem, textOf, touches } from "./match.ts";
import { areListed, distanceTo, NEAR } from "./neighbours.ts";
import type { Term, Terms } from "./terms.ts";

/** A skill this many words away has half the say of a neighbour in which field the text is about. */
const HALF_SAY = 12;
/** The say of the usual sense before any evidence, and of a word that points to another. */
const USUAL = 0.6, TELLING_WORD = 1.5;
/** In characters. */
const BESIDE = 60;
/** So many skills on each side have a say, which keeps the work on a very long text in bounds. */
const MOST_VOICES = 100;

interface Sense {
  /** Absent when the name then means no skill. */
  term?: Term;
  field?: number;
  words: string;
  pattern?: RegExp;
}

const sensesByTerms = new WeakMap<Terms, Map<Term, Sense[]>>();
const currencies = new Set(entries(CURRENCIES));
let notSpoken: RegExp | undefined, spoken: RegExp | undefined;

function sensesOf(terms: Terms): Map<Term, Sense[]> {
  let senses = sensesByTerms.get(terms);
  if (senses) return senses;
  sensesByTerms.set(terms, senses = new Map<Term, Sense[]>());
  for (const { cells: [name = "", meaning = "", ofField = "", words] } of rowsOf(OTHER_SENSES)) {
    const usual = terms.named(name), term = meaning === "-" ? undefined : terms.named(meaning);
    const sense = { term, field: ofField ? terms.named(ofField)?.field : undefined, words: itemsOf(words).join(";") };
    if (usual) senses.set(usual, [...senses.get(usual) ?? [], sense]);
  }
  return senses;
}

/** Gives each match the sense that the text supports, and drops those that then name no skill. */
export function withSensesChosen(scan: WordScan, matches: readonly Match[], terms: Terms): Match[] {
  const senses = sensesOf(terms), spelledOut = new Map<Term, Term | undefined>();
  matches.forEach((match, at) => {
    const meaning = match.term.abbreviation && meaningBeside(scan, { matches, at, isShared: senses.has(match.term) });
    if (meaning) spelledOut.set(match.term, meaning.term);
  });
  return matches.flatMap((match, at) => {
    if (isAmount(scan, match) || isPlace(scan, matches, at) || isNationality(scan, matches, at)) return [];
    const others = senses.get(match.term);
    const term = spelledOut.has(match.term)
      ? spelledOut.get(match.term)
      : others
      ? byField(scan, { matches, at, others })
      : match.term;
    return !term ? [] : term === match.term ? match : { ...match, term };
  });
}

/** What a short form is spelt out as, in brackets or before them: "GCP (Good Clinical Practice)". */
function meaningBeside(
  scan: WordScan,
  { matches, at, isShared }: { matches: readonly Match[]; at: number; isShared: boolean },
): { term?: Term } | undefined {
  const { first, end, term } = matches[at]!, letters = term.text.toLowerCase();
  if (end - first > 1 || letters.length < 3) return undefined;
  for (const step of [1, -1]) {
    if (!(scan.gapBefore(step > 0 ? end : first) & Gap.bracket)) continue;
    let word = first + step, spelt = 0;
    for (; spelt < letters.length && word >= 0 && word < scan.count && Math.abs(word - first) <= 8; word += step) {
      const letter = letters[step > 0 ? spelt : letters.length - 1 - spelt];
      if (spelt > 0 && !touches(scan, step > 0 ? word : word + 1)) break;
      if (scan.text[scan.start(word)]!.toLowerCase() === letter) spelt++;
      else if (!(signalsOf(scan, word) & (Cue.commonWord | CONJUNCTION))) break;
    }
    if (spelt < letters.length) continue;
    const [from, to] = step > 0 ? [end, word] : [word + 1, first], beside = matches[at + step];
    if (beside && beside.first <= from && beside.end >= to) return { term: beside.term };
    // Words that the vocabulary lacks may still be the skill's full name, a little misspelt or never listed.
    const name = term.skill.displayName.toLowerCase(), written = scan.text.slice(scan.start(from), scan.end(to - 1));
    const isAlike = name.includes(" ") || isShared
      ? written.toLowerCase().match(/\p{L}{4}/gu)?.some((part) => name.includes(part))
      : true;
    return isAlike || distanceTo(matches, at, term.field) <= NEAR ? undefined : {};
  }
  return undefined;
}

/** The sense whose field the text's other skills are most from, the nearest counting most. */
function byField(
  scan: WordScan,
  { matches, at, others }: { matches: readonly Match[]; at: number; others: Sense[] },
): Term | undefined {
  const { first, end, term: usual } = matches[at]!, says = new Map<number | undefined, number>();
  for (const other of matches.slice(Math.max(0, at - MOST_VOICES), at + MOST_VOICES)) {
    if (other.term === usual || other.term.field === undefined) continue;
    says.set(other.term.field, (says.get(other.term.field) ?? 0) + 1 / (1 + Math.abs(other.first - first) / HALF_SAY));
  }
  const [start, stop] = [scan.start(first), scan.end(end - 1)];
  const around = `${scan.text.slice(Math.max(0, start - BESIDE), start).split(/\n|\. /).at(-1)} ` +
    scan.text.slice(stop, stop + BESIDE).split(/\n|\. /)[0];
  // "CPA licence" and "Oracle developer" say what they mean.
  const isFollowed = touches(scan, end) && cueAt(scan, end).signals & Cue.follows &&
    /^(?:licen|certif|dev)/i.test(textOf(scan, end));
  let best: Term | undefined = usual, most = USUAL + (says.get(usual.field) ?? 0) + (isFollowed ? TELLING_WORD : 0);
  for (const sense of others) {
    const telling = sense.words ? around.match(sense.pattern ??= wordsOf(sense.words, "g"))?.length ?? 0 : 0;
    const say = (sense.field === usual.field ? 0 : says.get(sense.field) ?? 0) + telling * TELLING_WORD;
    if (say > most) best = sense.term, most = say;
  }
  return best;
}

/** "PHP 250,000", "CAD 2 million". */
function isAmount(scan: WordScan, { first, end, term }: Match): boolean {
  if (!currencies.has(term.text)) return false;
  const before = scan.text.slice(Math.max(0, scan.start(first) - 12), scan.start(first));
  return /^ ?\$?\d[\d.]*(?:,\d{3}|\d{4}|[kKM]\b| (?:thous|m|b)(?:and|illion))|^ (?!19|20)\d{3}/.test(
    scan.text.slice(scan.end(end - 1), scan.end(end - 1) + 20),
  ) || /(?:\d,\d{3}|\d[kKM]|illion) $/.test(before);
}

/** "In Java, Indonesia". */
function isPlace(scan: WordScan, matches: readonly Match[], at: number): boolean {
  const { first, end, term } = matches[at]!;
  if (term.skill.kind !== "tool" || term.abbreviation || !(scan.gapBefore(end) & Gap.comma)) return false;
  if (!isCapitalised(scan, end) || matches[at + 1]?.first === end || distanceTo(matches, at, term.field) <= 8) {
    return false;
  }
  const { countries, regions } = gazetteer(), key = placeKey(textOf(scan, end));
  return isCapitalised(scan, first) && (countries.has(key) || (key.length > 3 && regions.has(key)));
}

/** A language before a noun says where a thing is from: "for the German market", "Italian and Thai food". */
function isNationality(scan: WordScan, matches: readonly Match[], at: number): boolean {
  const isLanguage = (match?: Match) => match?.term.skill.kind === "language";
  if (!isLanguage(matches[at])) return false;
  let from = at, to = at;
  while (at - from < 8 && isLanguage(matches[from - 1]) && areListed(scan, matches[from - 1]!, matches[from]!)) from--;
  while (to - at < 8 && isLanguage(matches[to + 1]) && areListed(scan, matches[to]!, matches[to + 1]!)) to++;
  const { first } = matches[from]!, { end } = matches[to]!, next = scan.marks(end), before = signalsBefore(scan, first);
  if (!touches(scan, end) || next & Shape.sign || !(next & Shape.hasSmall)) return false;
  const following = scan.text.slice(scan.start(end), scan.start(end) + 30);
  if (following.search(notSpoken ??= wordsOf(NOT_SPOKEN)) === 0) return true;
  if (startsItem(scan, first) || before & (Cue.leadsIn | Cue.preposition | Cue.qualifier)) return false;
  if (cueAt(scan, end).signals & ~(Cue.endsName | Cue.group) || matches[to + 1]?.term.skill.kind === "language") {
    return false;
  }
  // Only running English is judged: in "Anglais courant" the next word is a level.
  const isRunning = before & Cue.commonWord || /(?:ed|ing|old|ade)$/.test(textOf(scan, first - 1));
  return Boolean(isRunning) && following.search(spoken ??= wordsOf(SPOKEN)) !== 0;
}
