/** Reads what an advert asks for as a deed: "Experience investigating accidents", "Able to interpret cardiac rhythms". */
import {
  AFTER_OBJECT,
  ARTICLES,
  CAN_DO,
  HAS,
  HAS_DONE,
  IN_CHARGE,
  LIKE_VERBS,
  OF_MANNER,
  PARTICLES,
} from "../../vocabulary/advert/deeds.ts";
import { FILLER, GENERIC, LIGHT_HEADS, LIGHT_MODIFIERS, WORK_VERBS } from "../../vocabulary/advert/phrase-words.ts";
import type { Span } from "../document.ts";
import { isTitleWord } from "../resume/title-words.ts";
import { overlap } from "../skills/imported-mentions.ts";
import type { Mention } from "../skills/skill.ts";
import { isPast } from "../skills/verbs.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { stem } from "../text/stem.ts";
import { itemsOf, rowsOf } from "../text/vocabulary-table.ts";
import { WordScan } from "../text/word-scan.ts";
import { type Word, wordsOf } from "../text/words.ts";
import { cue, everyCue, wholeCue, wordList } from "./cues.ts";

export interface Deed extends Span {
  /** Several may share the object: "opening and closing a store". */
  verbs: Word[];
  /** One thing, or each of those that "and" or "or" joins. */
  objects: Word[][];
}

const MOST_OBJECT_WORDS = 5, ABILITY_REACH = 5, SHORT_ITEM = 5;
const isOfManner = cue(OF_MANNER),
  isGeneral = wordList(`${GENERIC} ${LIGHT_HEADS}`),
  isLight = wordList(LIGHT_MODIFIERS);
const isWorkVerb = wordList(WORK_VERBS), isInCharge = wholeCue(IN_CHARGE);
const hasIn = everyCue(HAS);
const hasDoneIn = everyCue(HAS_DONE), canDoIn = everyCue(CAN_DO), isParticle = wholeCue(PARTICLES);
const endsObject = wholeCue(AFTER_OBJECT);
const isFiller = wordList(FILLER), isArticle = wholeCue(ARTICLES);
const JOINT = /^(?:,|,? (?:and|or|and\/or|&)) $|^\/$/;
const LIKE = rowsOf(LIKE_VERBS).map(({ cells: [verbs, nouns] }) => ({ verbs: itemsOf(verbs), nouns: itemsOf(nouns) }));
const scan = new WordScan();

const isOngoing = ({ text }: Word) => /^\p{L}{2,}ing$/u.test(text);
const rootOf = (verb: string) => stem(verb).replace(/e$/, "");

/** The verbs that a clause asks for, each with its object. An ability counts only if the clause is about it. */
export function deedsIn(text: string): Deed[] {
  const words = wordsOf(text), after = ({ end }: Span) => words.findIndex(({ start }) => start === end + 1);
  const done = hasDoneIn(text).map(after).filter((at) => at >= 0 && isOngoing(words[at]!));
  const past = hasIn(text).map(after).filter((at) => at >= 0 && at <= ABILITY_REACH && isPast(words[at]!.text));
  const able = canDoIn(text).map(after).filter((at) => at >= 0 && at <= ABILITY_REACH && !isOfManner(text));
  // A longer item that opens with a verb is mostly a duty.
  const [{ text: first } = { text: "" }] = words.length <= SHORT_ITEM && !isOfManner(text) ? words : [];
  const opens = isInCharge(first) || (first.endsWith("ing") && isWorkVerb(first));
  const deeds: Deed[] = [];
  for (let at of [...opens ? [0] : [], ...done, ...past, ...able]) {
    // "Ordering stock and managing suppliers" are two.
    for (let deed; at >= 0 && (deed = deedAt(words.slice(at), text));) {
      const { end } = deed;
      deeds.push(deed);
      at = words.findIndex((word) => word.start > end && isOngoing(word) && JOINT.test(text.slice(end, word.start)));
    }
  }
  return deeds;
}

function deedAt(words: Word[], text: string): Deed | undefined {
  let at = 1;
  const gap = (to: number) => words[to] ? text.slice(words[at - 1]!.end, words[to]!.start) : "";
  const joined = () => [at + 2, at + 1, at].find((to) => JOINT.test(gap(to)));
  const verbs = [words[0]!];
  for (let next; (next = joined()) && isOngoing(words[next]!) === isOngoing(verbs[0]!); at = next + 1) {
    verbs.push(words[next]!);
  }
  if (gap(at) === " " && isParticle(words[at]!.text)) at++;
  const objects: Word[][] = [];
  for (let next: number | undefined = gap(at) === " " ? at : undefined; next; next = joined()) {
    for (at = next; words[at] && (isArticle(words[at]!.text) || /^\d+$/.test(words[at]!.text));) at++;
    // "A home's budget"
    if (words[at] && /^['’]s /.test(text.slice(words[at]!.end))) at += 2;
    const object: Word[] = [];
    const isIn = (word?: Word) =>
      word && (object.length === 0 || /^[ &-]$/.test(gap(at))) && !/^\p{Ll}{4,}(?<![bpi])ly$/u.test(word.text) &&
      (!isFiller(word.text) || (object.length > 0 && isOngoing(word) && !endsObject(word.text)) || gap(at) === "-" ||
        text[word.end] === "-");
    while (isIn(words[at])) object.push(words[at++]!);
    // After "and" may come the next verb.
    if (object.length === 0 || object.length > MOST_OBJECT_WORDS || (objects[0] && isOngoing(object[0]!))) break;
    objects.push(object);
  }
  return objects[0] && { verbs, objects, start: verbs[0]!.start, end: objects.at(-1)!.at(-1)!.end };
}

/**
 * The skills that a clause tells of as deeds. Being asked for is context enough to read them more freely than on a
 * resume, but they are loose: "managing a network" may be one of suppliers.
 */
export function skillsAsDeedsIn(text: string, taxonomy: Taxonomy): Mention[] {
  return deedsIn(text).flatMap(({ verbs, objects, start, end }) => {
    // Without the words that ask for it, since on a resume a verb after "to" is only an aim.
    const told = taxonomy.deeds(scan.read(" ".repeat(start) + text.slice(start))).filter((one) => one.start < end);
    const reworded = objects.flatMap((object, i) => {
      const span = { start: i === 0 ? start : object[0]!.start, end: object.at(-1)!.end };
      if (told.some((one) => overlap(one, span))) return [];
      // "Food and labor costs" share their last word.
      const shared = object.length === 1 ? objects.at(-1)!.slice(1).slice(-1) : [];
      const skill = wordingsOf(verbs, [...object, ...shared]).map((wording) => taxonomy.skillWorded(wording))
        .find((one) => one?.kind === "skill");
      return skill ? { skill, ...span, isDeed: true as const, isLoose: true } : [];
    });
    return [...told, ...reworded];
  });
}

/** The names that a deed may have in the vocabulary: with all of its object first, and with its own verb first. */
function wordingsOf(verbs: Word[], object: Word[]): string[] {
  const roots = verbs.map(({ text }) => rootOf(text)), nearest = verbs.at(-1)!.text;
  const like = LIKE.filter((row) => row.verbs.some((verb) => roots.includes(rootOf(verb))));
  const nouns = [
    nearest,
    ...["ing", "ion", "ation", "ment", "ement"].map((ending) => rootOf(nearest) + ending),
    ...like.flatMap(({ nouns }) => nouns),
  ];
  const words = object.map(({ text }) => text);
  // "Training junior chefs" is training staff.
  const staff = namesPeople(words.at(-1)!) && words.slice(0, -1).every(isLight) ? ["staff"] : [];
  // The "systems" of "audio systems" mean nothing alone.
  const things = words.flatMap((_, first) =>
    words.slice(first).every(isGeneral) && !words.slice(0, first).every(isLight) ? [] : words.slice(first).join(" ")
  );
  return [...things, ...staff].flatMap((thing) => nouns.map((noun) => `${thing} ${noun}`));
}

export const namesPeople = (word: string): boolean => word.endsWith("s") && isTitleWord(word.slice(0, -1));
