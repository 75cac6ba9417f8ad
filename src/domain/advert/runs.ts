import type { Span } from "../document.ts";
import { type Word, wordsOf } from "../text/words.ts";
import { cue, everyCue, openingCue, wordList } from "./cues.ts";
import { yearsIn } from "./years.ts";
import * as CUES from "../../vocabulary/advert/cues.ts";
import { FILLER, GENERIC, LIGHT_MODIFIERS, MANNER_WORDS, WORK_VERBS } from "../../vocabulary/advert/phrase-words.ts";

/**
 * How a clause asks for some of its words, the firmest first:
 * - `object`: "knowledge of X", "X experience", "experience repairing X";
 * - `listed`: further down the list of such an object;
 * - `near`: after a looser cue or verb, or beside a known skill: "comfortable with X", "experience juggling X", "SQL, X";
 * - `item`: all that an item of the requirements says;
 * - `far`: elsewhere in what is asked for: "knowledge of pricing in X", "X is essential".
 */
export type Tie = typeof TIES[number];
const TIES = ["object", "listed", "near", "item", "far"] as const;

/** A stretch of words between fillers, punctuation and what is already understood, without its verb. */
export interface Run extends Span {
  words: Word[];
  /** Absent when nothing asks for it. */
  tie?: Tie;
  /** It shares a noun phrase with a known skill, which already stands for it. */
  touchesSkill: boolean;
  /** It is the one alternative to a known skill: "stroke or neurological rehabilitation". */
  isOtherWay?: boolean;
}

interface Frame extends Span {
  tie: Tie;
}

const isFiller = wordList(FILLER), isGeneric = wordList(GENERIC), isWorkVerb = wordList(WORK_VERBS);
const firmFramesIn = everyCue(CUES.FIRM_FRAMES), looseFramesIn = everyCue(CUES.LOOSE_FRAMES);
const opensWithFrame = openingCue(CUES.FRAMES_AFTER), opensWithNeed = openingCue(CUES.NEEDED_AFTER);
const turnsAway = cue(CUES.TURNS_FROM_FRAME), leadsOn = cue(CUES.PREPOSITIONS), givesExamples = cue(CUES.EXAMPLES);
const opensObject = openingCue(CUES.OPENS_OBJECT), opensWithJoint = openingCue(`${CUES.AND}; ${CUES.OR}`);
const JOINT = /^\)?(?:,? (?:and\/or|and|or|&) | ?[,/] ?)$/;

/** These fillers are a part of "high-frequency" and "three-phase". */
const DEGREE = /^(?:high|deep|two|three|four|five)$/;
const saysLittle = wordList([FILLER, GENERIC, MANNER_WORDS, LIGHT_MODIFIERS].join(" "));
const ENDS_DEMAND = /(?:preferred|required|plus) $/;

const weaker = (a: Tie | undefined, b: Tie) => a && (TIES.indexOf(a) > TIES.indexOf(b) ? a : b);
const firmest = (...ties: (Tie | false | undefined)[]) => TIES.find((tie) => ties.includes(tie));
const isAdverb = ({ start, end }: Word, text: string) => /^\p{Ll}{6,}(?<![bp])ly$/u.test(text.slice(start, end));
const isRun = (part: Span): part is Run => "words" in part;

/** What is left of a clause when the `taken` parts are understood, and how the clause asks for each stretch of it. */
export function runsOf(
  text: string,
  { taken, skills, isItem, isBare }: { taken: Span[]; skills: Span[]; isItem: boolean; isBare: boolean },
): Run[] {
  const frames: Frame[] = [
    // "Run the Torvane 400 press" is about that press, though no cue says so.
    ...isItem && isWorkVerb(text.split(" ", 1)[0]!) ? [{ start: 0, end: 0, tie: "far" as const }] : [],
    ...firmFramesIn(text).map((span) => ({ ...span, tie: "object" as const })),
    ...[...looseFramesIn(text), ...yearsIn(text)].map((span) => ({ ...span, tie: "near" as const })),
  ].sort((a, b) => a.end - b.end);
  const runs = stretchesOf(text, { taken, frames });
  const lists = listsOf([...runs, ...skills].sort((a, b) => a.start - b.start), text);

  let led: Tie | undefined, passed: "nothing" | "generalWords" | "object" = "nothing", reached = 0;
  for (const list of lists) {
    const { start } = list[0]!, { end } = list.at(-1)!;
    const between = frames.filter((one) => one.end >= reached && one.end <= start);
    const frame = between.findLast(({ tie }) => tie === "object") ?? between.at(-1);
    const gap = text.slice(frame?.end ?? reached, start);
    // The "experience" of "experience and charm" governs nothing.
    if (frame) {
      led = (gap.startsWith(",") && !gap.endsWith("including ")) || opensWithJoint(gap) ? undefined : frame.tie,
        passed = "nothing";
    }
    if (turnsAway(gap) || ENDS_DEMAND.test(gap)) led = undefined;
    else if (passed !== "nothing" && (givesExamples(gap) || gap.includes("(") || gap.includes(":"))) led &&= "near";
    else if (passed === "object") led = weaker(led, leadsOn(gap) ? "far" : "near");

    const followed = tieToNext({ start, end }, text);
    const isBesideSkill = !list.every(isRun), isAll = isBare && start === 0 && !opensWithFrame(text.slice(end));
    // Leaving out one way to meet a requirement would make a must of the other.
    const further = passed === "nothing" && text.slice(start, end + 5).includes(" or ") ? "object" : "listed";
    for (const part of list) {
      if (!isRun(part)) {
        passed = "object";
        continue;
      }
      part.isOtherWay = isBesideSkill && list.length === 2 && part.words.length === 1 &&
        text.slice(list[0]!.end, list[1]!.start) === " or ";
      const verb = takeVerb(part, text);
      if (verb && !isWorkVerb(verb.text)) led = weaker(led, "near");
      part.tie = firmest(
        passed === "nothing" ? led : weaker(led, further),
        !verb && (part.end === end ? followed : weaker(followed, further)),
        !verb && (isBesideSkill ? "near" : isAll && "item"),
      );
      if (!part.words.every((word) => isGeneric(word.text))) passed = "object";
      else if (passed === "nothing" && part.words.length > 0) passed = "generalWords";
    }
    reached = end;
  }
  return runs;
}

/** Groups the parts that only a comma or a conjunction divides. */
function listsOf(parts: Span[], text: string): Span[][] {
  const lists: Span[][] = [];
  parts.forEach((part, i) => {
    if (i > 0 && JOINT.test(text.slice(parts[i - 1]!.end, part.start))) lists.at(-1)!.push(part);
    else lists.push([part]);
  });
  return lists;
}

function tieToNext({ start, end }: Span, text: string): Tie | undefined {
  const after = text.slice(end, end + 40), length = after.startsWith(" ") && opensWithFrame(after);
  if (!length) return opensWithNeed(after) ? start === 0 ? "item" : "far" : undefined;
  // "A five-star experience" is one that customers have.
  if (after.startsWith(" exp") && /\b(?:an?|the) \S*$/i.test(text.slice(0, start).slice(-12))) return undefined;
  // The "fluid" of "fluid knowledge of tax" is not its subject.
  return leadsOn(after.slice(length, length + 6))?.index === 1 ? "near" : "object";
}

/** Takes the verb off "repairing flutes" and "Collect signatures", and tells it. */
function takeVerb({ words, start, end }: Run, text: string): Word | undefined {
  const [{ text: word }, next] = words as [Word, ...Word[]], after = text.slice(end, end + 40);
  const isSmall = text[start] === word[0], isKnown = isWorkVerb(word) && !/(?:ion|ment)s?$/.test(word);
  const isVerb = word.endsWith("ing") ? isSmall || isKnown : isKnown && (isSmall || start === 0);
  // "Billing systems" is a thing, and "maintaining and repairing dies" is about the dies.
  const hasObject = next
    ? isKnown || !isGeneric(next.text)
    : (after.startsWith(" ") && opensObject(after)) || /^(?:,|,? and|,? or|\/) ?\p{Ll}+ing\b/u.test(after);
  return isVerb && hasObject ? words.shift() : undefined;
}

function stretchesOf(text: string, { taken, frames }: { taken: Span[]; frames: Span[] }): Run[] {
  const runs: Run[] = [], words = wordsOf(text);
  const isIn = (spans: Span[], word: Word) => spans.some(({ start, end }) => word.start < end && word.end > start);
  let open: Run | undefined;
  words.forEach((word, i) => {
    const { start, end } = word, previous = words[i - 1], gap = previous ? text.slice(previous.end, start) : ".";
    const joins = ["", " ", "&", "-"].includes(gap), isTaken = isIn(taken, word);
    if (!joins) open = undefined;
    if (isTaken && open) open.touchesSkill = true;
    // The "end" of "high-end" goes with its filler.
    const isStray = !open && (!isNaN(+word.text) || (gap === "-" && text[start] === word.text[0]));
    const opensTerm = text[end] === "-" && DEGREE.test(word.text) && !saysLittle(words[i + 1]?.text ?? "");
    const isGrammar = !opensTerm && (isFiller(word.text.replace(/(?<=\p{L}{4})\d{1,2}$/u, "")) || isAdverb(word, text));
    if (isTaken || isStray || isGrammar || isIn(frames, word)) open = undefined;
    else if (open) open.words.push(word), open.end = end;
    else runs.push(open = { start, end, words: [word], touchesSkill: joins && isIn(taken, previous!) });
  });
  return runs;
}
