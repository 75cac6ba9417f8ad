/** Finds a statement in a sentence. Its words may be apart only as far as one phrase, or a verb and its object, reach. */
import * as WORDS from "../../vocabulary/advert/same-work.ts";
import { wholeCue } from "../advert/cues.ts";
import type { Span } from "../document.ts";
import { isPast } from "../skills/verbs.ts";
import { stem } from "../text/stem.ts";
import { type Word, wordsOf } from "../text/words.ts";
import { rootOf, type Statement } from "./statements.ts";

type Token = Word & { stem: string; gap: string };

/** The first and the last of some tokens. */
type Stretch = [number, number] | undefined;

/** How many other words may stand inside a name, and between a verb and its object. */
const IN_NAME = 2, BEFORE_OBJECT = 9;
const endsPhrase = wholeCue(WORDS.ENDS_PHRASE), leadsToObject = wholeCue(WORDS.LEADS_TO_OBJECT);
const isJoint = ({ text }: Token) => text === "and" || text === "or";
const isPlural = ({ text }: Token) => /[^sui]s$/.test(text);
const isInflected = ({ text }: Token) => isPast(text) || text.endsWith("ing");
const isBreak = ({ gap }: Token) => /[,:;()|–—*]| - | {2}/.test(gap);

/** @param word Where the last of the statement's things stands. */
export function placeOfStatement(
  statement: Statement,
  { text, sentence, word }: { text: string; sentence: Span; word: Span },
): Span | undefined {
  const written = text.slice(sentence.start, sentence.end);
  const tokens = wordsOf(written).map((one, at, all) => (
    { ...one, stem: stem(one.text), gap: written.slice(all[at - 1]?.end ?? 0, one.start) }
  ));
  const at = tokens.findIndex(({ start }) => sentence.start + start === word.start);
  const name = at < 0 ? undefined : nameAt(tokens, at, statement.things);
  const found = name && statement.actions
    ? withNoun(tokens, name, statement) ?? withVerb(tokens, name, statement)
    : name;
  return found && { start: sentence.start + tokens[found[0]]!.start, end: sentence.start + tokens[found[1]]!.end };
}

/** "Cardiac and breast MRI" for "cardiac MRI", and "a portfolio of 120 donors" for "donor portfolio". */
function nameAt(tokens: Token[], at: number, things: string[]): Stretch {
  const first = startOfName(tokens, at, things);
  if (first >= 0) return [first, at];
  const after = tokens[at + 1]?.text === "of" ? tokens.slice(at + 2, at + 3 + IN_NAME) : [];
  const last = at + 2 + after.findIndex((one) => one.stem === things.at(-2) || isBreak(one) || endsPhrase(one.text));
  const isThere = tokens[last]?.stem === things.at(-2) && isHead(tokens, last) &&
    startOfName(tokens, last, things.slice(0, -1)) > at;
  return isThere ? [at, last] : undefined;
}

function startOfName(tokens: Token[], last: number, things: string[]): number {
  return things.slice(0, -1).reduceRight((next, thing) => {
    const at = tokens.findLastIndex((one, i) => i < next && one.stem === thing);
    // One word more makes another thing of a name of two: a "medical office assistant" is no medical assistant.
    const isChanged = things.length === 2 && next > at + 1 && !tokens.slice(at, next).some(isJoint);
    return at >= 0 && !isChanged && describes(tokens, at, next) ? at : -1;
  }, last);
}

/** Whether one word describes a later one, by itself or as the first of a list. */
function describes(tokens: Token[], from: number, to: number): boolean {
  const between = tokens.slice(from + 1, to), others = between.filter((one) => !isJoint(one));
  if (isBreak(tokens[to]!) || others.length > IN_NAME) return false;
  if (between.length === 0) return true;
  if ([tokens[from]!, ...others].some((one) => endsPhrase(one.text) || isPlural(one)) || others.some(isInflected)) {
    return false;
  }
  return others.length < between.length
    ? (isJoint(between[0]!) || isBreak(between[0]!)) && !isJoint(between.at(-1)!)
    : !between.some(isBreak);
}

/** Who "managed project budgets" managed no project. */
function isHead(tokens: Token[], at: number): boolean {
  const next = tokens[at + 1];
  if (!next || /^['’-]/.test(next.gap)) return !next;
  if (isJoint(next) && !isPlural(tokens[at]!)) {
    return !tokens[at + 3] || !describes(tokens, at, at + 3) || !isPlural(tokens[at + 3]!);
  }
  return isBreak(next) || endsPhrase(next.text) || isPlural(tokens[at]!);
}

/** "Lease and contract negotiation". */
function withNoun(tokens: Token[], [first, last]: [number, number], { actions: [own] = [] }: Statement): Stretch {
  const noun = tokens.findIndex((one, at) => at > last && rootOf(one.text) === own && !isPast(one.text));
  return noun > 0 && startOfName(tokens, noun, [tokens[last]!.stem, ""]) === last && isHead(tokens, noun)
    ? [first, noun]
    : undefined;
}

/** "Negotiate shop and office leases". */
function withVerb(tokens: Token[], [first, last]: [number, number], { things, actions }: Statement): Stretch {
  const acts = (one?: Token) => !!one && actions!.includes(rootOf(one.text));
  const opensClause = (at: number) => at === 0 || isBreak(tokens[at]!) || /^(?:and|i)$/.test(tokens[at - 1]!.text);
  if (things.length === 1 && !isHead(tokens, last)) return undefined;
  for (let at = first - 1, isShared = false; at >= Math.max(0, first - 1 - BEFORE_OBJECT); at--) {
    const one = tokens[at]!, next = tokens[at + 1]!, before = tokens[at - 1];
    const isVerb = opensClause(at) || (isInflected(one) && !/^(?:to|an?|the|of)$/.test(before!.text));
    if (acts(one) && (isShared || !(isBreak(next) || isJoint(next))) && (isVerb || next.text === "of")) {
      return [at, last];
    }
    // Past another verb there can only be those that share its object: "planned, wrote and delivered".
    if (isShared && !isJoint(one) && !isVerb) break;
    isShared ||= opensClause(at) && isInflected(one);
    if (
      endsPhrase(one.text) && !(acts(before) && (one.text === "of" || leadsToObject(`${before!.text} ${one.text}`)))
    ) break;
  }
  return undefined;
}
