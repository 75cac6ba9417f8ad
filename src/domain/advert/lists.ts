import type { Span } from "../document.ts";
import { anyOf } from "../resume/wording.ts";
import { ANY_OF_A_LIST, OF_A_LIST, THE_LIST } from "../../vocabulary/advert/cues.ts";
import { NUMBER_WORDS } from "../../vocabulary/advert/years-and-degrees.ts";
import { cue } from "./cues.ts";
import type { Sentence } from "./sections.ts";

/** Sentences or clauses that are ways to meet one demand. They share one such object. */
export interface Choice {
  atLeast: number;
  /** All of them, with the words that lead in. */
  span: Span;
}

const NUMBER = String.raw`(?<![\w.-])([1-5]|${Object.keys(NUMBER_WORDS).slice(0, 5).join("|")})(?: \(\d\))?\+?`;
const COUNT = new RegExp(
  String.raw`${NUMBER} ${anyOf(OF_A_LIST)}\b(?! years?| yrs?| months?| our | the (?!(?:\w+ )?(?:following|below)))`,
  "i",
);
/** "At least two scripting languages from", "any 2 from". */
const COUNT_OF_KIND = new RegExp(
  String.raw`(?<=at least |any |minimum of )${NUMBER}(?: (?!years?|months?)\w+){0,2}(?: from| among| out of|:| \()`,
  "i",
);
const anyOfAList = cue(ANY_OF_A_LIST), pointsToList = cue(THE_LIST);
const CLOSING_OR = /(?:[;,.] ?(?:and\/)?[Oo][Rr]| OR| or)[,:]?$/, OPENING_OR = /^[-(]?(?:or|alternatively)\b[-),:]? ?/i;
/** In a list without indents, a longer line than this is the next demand. */
const OPTION_WORDS = 6;

/** How many of a list a text asks for ("at least two of"), and where the list begins. */
export function countIn(text: string): { atLeast: number; end: number } | undefined {
  const ofKind = COUNT_OF_KIND.exec(text), count = ofKind ?? COUNT.exec(text), found = count ?? anyOfAList(text);
  if (!found) return undefined;
  const number = count?.[1]?.toLowerCase() ?? "1", end = found.index + found[0].length;
  const isList = ofKind || pointsToList(text.slice(found.index)) || text.includes(":", end) ||
    (count && /(?:of|more from)$/i.test(found[0]));
  return isList ? { atLeast: NUMBER_WORDS[number] ?? Number(number), end } : undefined;
}

/** "Experience with one of the following:" */
export function opensChoice(text: string): boolean {
  return countIn(text) !== undefined && (text.endsWith(":") || (!/[:,]/.test(text) && pointsToList(text) !== null));
}

/** Marks the sentences that are alternatives: those under "one of the following", and those that "or" joins. */
export function withChoices(written: Sentence[]): Sentence[] {
  const sentences = written.map((sentence) => ({ ...sentence }));
  const join = (first: number, end: number, choice: Choice) => {
    for (let i = first; i < end; i++) sentences[i]!.choice = choice;
    choice.span = { start: choice.span.start, end: sentences[end - 1]!.span.end };
  };
  sentences.forEach((sentence, i) => {
    const previous = sentences[i - 1];
    if (opensChoice(sentence.text)) {
      const end = endOfOptions(written, i);
      if (end > i + 2) join(i + 1, end, { atLeast: countIn(sentence.text)!.atLeast, span: sentence.span });
    } else if (previous?.section === sentence.section && !sentence.choice && isJoinedByOr(previous, sentence)) {
      // In "A; B; or C" the one "or" speaks for the whole list.
      let first = i - 1;
      while (first > 0 && !sentences[first]!.choice && sentences[first - 1]!.text.endsWith(";")) first--;
      join(first, i + 1, previous.choice ?? { atLeast: 1, span: sentences[first]!.span });
    }
  });
  return sentences.map((one) => ({ ...one, text: one.text.replace(CLOSING_OR, "").replace(OPENING_OR, "") }))
    .filter(({ text }) => text !== "");
}

function isJoinedByOr(previous: Sentence, { text }: Sentence): boolean {
  const opensWithOr = OPENING_OR.test(text) && !/^OR (?:nurs|experience|circulat|scrub|tech)/i.test(text);
  return opensWithOr || CLOSING_OR.test(` ${previous.text}`) || previous.text.replace(OPENING_OR, "") === "";
}

/** The options are what is indented under the lead-in or, where nothing is, the like lines that follow it. */
function endOfOptions(sentences: Sentence[], leadAt: number): number {
  const lead = sentences[leadAt]!, first = sentences[leadAt + 1];
  if (!first) return leadAt;
  const isShort = ({ text }: Sentence) => text.split(" ").length <= OPTION_WORDS;
  const isOption = (one: Sentence) =>
    first.indent > lead.indent
      ? one.indent > lead.indent
      : first.mark !== lead.mark
      ? one.mark === first.mark
      : isShort(one) || (!isShort(first) && lead.mark === "" && one.text.split(" ")[0] === first.text.split(" ")[0]);
  let end = leadAt + 1;
  for (let one; (one = sentences[end]); end++) {
    if (one.heading !== lead.heading || one.field || opensChoice(one.text) || !isOption(one)) break;
  }
  return end;
}
