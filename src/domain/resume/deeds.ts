/** The skills that a resume tells of as deeds, by a verb and its object: "Managed several projects". */
import DEEDS, { BEFORE_OBJECT } from "../../vocabulary/mentions/deeds.ts";
import type { Span } from "../document.ts";
import { CONJUNCTION, Cue, signalsOf } from "../skills/cues.ts";
import { startsSentence, textOf, touches } from "../skills/match.ts";
import { isOwnWording } from "../skills/own-wording.ts";
import type { Mention } from "../skills/skill.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { Gap } from "../text/characters.ts";
import { PhraseIndex } from "../text/phrase-index.ts";
import { itemsOf, rowsOf } from "../text/vocabulary-table.ts";
import { Shape, WordScan } from "../text/word-scan.ts";
import { peopleLed } from "./people-led.ts";
import { spanAt } from "./spans.ts";
import { entries } from "./wording.ts";

const LONGEST_OBJECT = 3, SAME_LETTERS = 4;
const OFTEN = /^(?:each|every|daily|\w{4,}ly)$/;
const ENDS_OBJECT = Cue.preposition | Cue.beforeEmployer | Cue.opensClause | Cue.commonWord | CONJUNCTION;

const verbs = new PhraseIndex<string[]>(150), leads = new PhraseIndex<true>(40), phrase = new WordScan();
for (const { cells: [forms, nouns] } of rowsOf(DEEDS)) {
  for (const form of itemsOf(forms)) verbs.add(phrase.read(form), itemsOf(nouns));
}
for (const lead of entries(BEFORE_OBJECT)) leads.add(phrase.read(lead), true);

/** Adds them to the other mentions. A name turned round is loose, as one who "managed a network" may mean one of suppliers. */
export function withDeeds(named: Mention[], { scan, taxonomy }: { scan: WordScan; taxonomy: Taxonomy }): Mention[] {
  const isFree = ({ start }: Span) => !spanAt(named, { start, end: start + 1 });
  const deeds = [...peopleLed(scan.text, taxonomy), ...interruptedNames(scan, taxonomy)].filter(isFree);
  for (let verb = verbs.nextStart(scan, 0); verb < scan.count; verb = verbs.nextStart(scan, verb + 1)) {
    const nouns = verbs.matchAt(scan, verb) > 0 && verbs.found[0], object = nouns && objectOf(scan, verb);
    if (!object || (verb > 0 && /^(?:to|an?|the)$/i.test(textOf(scan, verb - 1)))) continue;
    const span = { start: scan.start(verb), end: scan.end(object.end - 1) };
    if (!isFree(span)) continue;
    const words = scan.text.slice(scan.start(object.first), span.end);
    const [skill] = nouns.flatMap((noun) => taxonomy.skillWorded(`${words} ${noun}`) ?? []);
    // A skill's other names are too loose to turn round: "managed issues" is no crisis management.
    const isItsName = skill?.displayName.toLowerCase().startsWith(words.toLowerCase().slice(0, SAME_LETTERS));
    if (isItsName && skill?.kind === "skill" && isOwnWording(scan.text, span)) {
      deeds.push({ skill, ...span, isLoose: true });
    }
  }
  return deeds.length > 0 ? [...named, ...deeds].sort((a, b) => a.start - b.start) : named;
}

/** Names that open with a verb, with a number or an article after it: "trained 12 new hires". */
function interruptedNames(scan: WordScan, taxonomy: Taxonomy): Mention[] {
  const found: Mention[] = [];
  for (let word = 1; word < scan.count; word++) {
    if (!(scan.marks(word) & Shape.number) && leads.matchAt(scan, word) === 0) continue;
    const verb = textOf(scan, word - 1), object = /\w{3}(?:ed|ing)$/.test(verb) && objectOf(scan, word - 1);
    for (let first = word + 1; object && first <= object.first; first++) {
      const span = { start: scan.start(word - 1), end: scan.end(object.end - 1) };
      const skill = taxonomy.skillWorded(`${verb} ${scan.text.slice(scan.start(first), span.end)}`);
      if (skill?.kind !== "skill" || !isOwnWording(scan.text, span)) continue;
      found.push({ skill, ...span });
      break;
    }
  }
  return found;
}

/** The whole of it, or nothing: one who "managed office supplies" did not manage the office. */
function objectOf(scan: WordScan, verb: number): { first: number; end: number } | undefined {
  let first = verb + 1;
  while (touches(scan, first)) {
    const count = leads.matchAt(scan, first);
    if (count === 0 && !(scan.marks(first) & Shape.number)) break;
    first = count > 0 ? leads.foundEnds[count - 1]! : first + 1;
  }
  let end = first;
  while (end - first <= LONGEST_OBJECT && touches(scan, end) && !followsObject(scan, end)) end++;
  return end > first && end - first <= LONGEST_OBJECT && endsObject(scan, end) ? { first, end } : undefined;
}

function followsObject(scan: WordScan, word: number): boolean {
  return (signalsOf(scan, word) & ENDS_OBJECT) !== 0 || OFTEN.test(textOf(scan, word));
}

/** It goes on in "the clients' files", and may in "office and supply inventories" or on the next line. */
function endsObject(scan: WordScan, word: number): boolean {
  if (word >= scan.count || startsSentence(scan, word)) return true;
  const gap = scan.gapBefore(word);
  if (gap & Gap.apostrophe || !(gap & (Gap.space | Gap.line))) return false;
  const mayGoOn = signalsOf(scan, word) & CONJUNCTION || gap & Gap.comma || !followsObject(scan, word);
  return !mayGoOn || (scan.marks(word - 1) & Shape.plural) !== 0;
}
