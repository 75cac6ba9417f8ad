/** What the words beside a language say: how well it is spoken, or that it is only the adjective of a country. */
import type { Span } from "../document.ts";
import { CONJUNCTION, Cue, signalsBefore, signalsOf } from "../skills/cues.ts";
import { textOf } from "../skills/match.ts";
import type { Mention } from "../skills/skill.ts";
import { Gap } from "../text/characters.ts";
import { Shape } from "../text/word-scan.ts";
import type { Clauses } from "./clauses.ts";
import type { Section } from "./lines.ts";
import * as words from "../../vocabulary/resume/languages.ts";
import { anyOf, wordsOf } from "./wording.ts";

const NEARBY = 50;
const LEVEL = `(?:(?<basic>${anyOf(words.BASIC_LEVELS)})|${anyOf(words.INTERMEDIATE_LEVELS)})`;
const FILLERS = `(?:${anyOf(words.LEVEL_FILLERS)} ){0,3}`;
const AFTER = new RegExp(`^[ \\t:：(（–—-]{0,6}${FILLERS}${LEVEL}(?![a-zà-ÿ\\d])`, "i");
/** The level has to open the item, or it is the last language's: "Spanish beginner French fluent". */
const BEFORE = new RegExp(
  `(?:[\\n,;:|•(.*-]|\\b(?:and|with|started|taking|took|speak|have)) ?${LEVEL}:? ${FILLERS}$`,
  "i",
);
/** The words after a dash or a colon, or in brackets, up to whatever is named next. */
const REMARK = /^ ?[:(–—-] ?[\p{L}\d](?:[^\n;|).\p{Lu}]|(?<![,\s])\p{Lu})*/u;
const LITTLE = wordsOf(words.HARDLY_SPOKEN), FLUENT = wordsOf(words.FLUENT_LEVELS);

/** The level beside a language, if it is below fluency. */
export function levelOf(text: string, { start, end }: Span): "basic" | "intermediate" | undefined {
  const level = AFTER.exec(text.slice(end, end + NEARBY)) ??
    BEFORE.exec(text.slice(Math.max(0, start - NEARBY), start));
  if (level) return level.groups?.basic ? "basic" : "intermediate";
  const remark = REMARK.exec(text.slice(end, end + NEARBY * 2))?.[0];
  return remark && LITTLE.test(remark) && !FLUENT.test(remark) ? "basic" : undefined;
}

/** Whether an advert asks for more than getting by: not for Spanish, in "Fluent English and some Spanish". */
export function asksForFluency(language: string, quote = ""): boolean {
  const start = quote.indexOf(language);
  return FLUENT.test(quote) && (start < 0 || !levelOf(quote, { start, end: start + language.length }));
}

const OF_LANGUAGE = wordsOf(
  [words.USES_OF_A_LANGUAGE, words.BASIC_LEVELS, words.INTERMEDIATE_LEVELS, words.FLUENT_LEVELS].join(";"),
);
const SPEAKERS = /^(?:[ -]speaking [a-z]+s| speakers)\b/, INTERPRETS = wordsOf(words.INTERPRETING);
/** Whoever books them does not need to speak it. */
const GO_BETWEENS = /^(?:(?:,| and|, and| or) \p{Lu}\p{L}+){0,3} (?:interpreters|translators)\b/u;
const LISTS = new Set<Section | undefined>(["languages", "personal"]);
const SMALL_WORD = Cue.commonWord | Cue.preposition | Cue.beforeEmployer | CONJUNCTION;

/** True in "the Persian Gulf", "a Korean conglomerate" and "Spanish-speaking patients", which show no language. */
export function isAdjective(mention: Mention, { clauses, section }: { clauses: Clauses; section?: Section }): boolean {
  const { scan } = clauses, { first, end } = clauses.wordsOf(mention);
  const written = scan.text.slice(mention.start, mention.end),
    after = scan.text.slice(mention.end, mention.end + NEARBY);
  if (GO_BETWEENS.test(after)) return true;
  // The words for a level in other languages are too many to know.
  if (LISTS.has(section) || written !== mention.skill.displayName) return false;
  const clause = clauses.clauseOf({ first, end }), lead = scan.text.slice(scan.start(clause.first), mention.start);
  if (SPEAKERS.test(after)) return !INTERPRETS.test(lead);
  const isBeforeNoun = end < scan.count && scan.gapBefore(end) === Gap.space && !clauses.names(end) &&
    !(scan.marks(end) & (Shape.number | Shape.sign)) && !(signalsOf(scan, end) & SMALL_WORD);
  if (!isBeforeNoun || /^ [a-z]+(?:ing|ly)\b/.test(after) || after.search(OF_LANGUAGE) === 1) return false;
  // What leads to a list leads to each language in it.
  let opening = first;
  while (opening > clause.first && (clauses.names(opening - 1) || signalsOf(scan, opening - 1) & CONJUNCTION)) {
    opening--;
  }
  const isLedTo = signalsBefore(scan, opening) & (Cue.leadsIn | Cue.qualifier) ||
    /^in(?:to)?$/.test(textOf(scan, opening - 1));
  return !isLedTo && !FLUENT.test(lead);
}
