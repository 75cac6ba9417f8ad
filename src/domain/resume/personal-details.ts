import type { Span } from "../document.ts";
import { matchesOf } from "../text/searching.ts";
import type { Dates } from "./dates.ts";
import { blocksOf, type Line, wordsIn } from "./lines.ts";
import { spanOf, spansAt } from "./spans.ts";
import { hasTitleWord } from "./title-words.ts";
import * as words from "../../vocabulary/resume/personal.ts";
import { anyOf, wordsOf } from "./wording.ts";

const CELL_START = String.raw`(?<=^|[\t|•·,;(] ?|  |[^ -~] )`;
/** Chinese forms pad a label to width: 性  别. */
const DETAIL_LABEL = anyOf(words.DETAIL_LABELS).replace(/\p{sc=Han}(?=\p{sc=Han})/gu, "$& {0,4}");
const LABELLED = new RegExp(
  String.raw`(?<![a-zà-ÿ])${DETAIL_LABEL}(?:\(s\))?\.? ?:\s*[^\t|•;]*|${CELL_START}${DETAIL_LABEL}(?:\t+[^\t|•]*|$)`,
  "gi",
);
const OPENS_WITH_LABEL = new RegExp(`^${DETAIL_LABEL}(?![a-zà-ÿ])(?:[^\\t|•:\\d]{0,16}\\t)?[^\\t|•]*`, "i");
/** A whole date with a town and no label is a birth: "* 01.02.1990 in Kiel". */
const BIRTH = /\d\d?[./] ?\d\d?[./] ?\d{4}(?:,| in| à| en) \p{Lu}[^\t|•·]*/u;
const ONLY_A_LABEL = new RegExp(`^${DETAIL_LABEL} ?:?$`, "i");
const NEXT_LABEL = /[ ,.]+(?:\p{sc=Han}{2,4}|\p{Lu}[\p{L}-]{2,15}) ?:/u;
const UNLABELLED = new RegExp(
  String.raw`\b${anyOf(words.DETAIL_OPENERS)} (?:[\d./]{1,10} |in |à |en ){0,4}[\wà-ÿ-]{1,30}|\b${
    anyOf(words.PRONOUNS)
  }\b`,
  "gi",
);
const REST_OF_PLACE = /^(?:,? \p{Lu}[\p{L}-]{1,30}){1,3}/u;
const NATIONALITY_ENDING = new RegExp(
  String.raw` ${anyOf(words.AFTER_NATIONALITY)}\b|(?<=[a-z]) national(?= *(?:$|[,.;|\n]| with| and))|-born\b`,
  "gi",
);
const NATIONALITY = /(?:\p{Lu}[\p{L}.]{1,20}(?: and |[-/ ])){0,1}\p{Lu}[\p{L}.]{1,20}$/u;
/** Tells "Irish national" from "Organised national". */
const DEMONYM = /(?:an|sh|ese|ch|i|ic|ss|k|ot|ine|and|[A-Z]\.?)$/;
const REFEREE = new RegExp(`(?:^|(?<=[\\t|(,;.] ?))${anyOf(words.REFEREE_LABELS)} ?: ?[^\\t]*`, "i");
const ON_REQUEST = wordsOf(words.ON_REQUEST);
const QUALIFICATION = wordsOf(words.QUALIFICATION_LABELS);
const ABOUT_PERSON = wordsOf(
  [words.DETAIL_LABELS, words.ADDRESS_LABELS, words.PHONE_LABELS, words.CONTACT_LABELS, words.NAME_LABELS].join(";"),
);
const MOST_REFEREE_LINES = 30, MOST_DETAIL_LINES = 16;

/** Where the resume gives birth, age, sex, family, nationality and the like. */
export function findDetails(text: string, lines: Line[]): Span[] {
  const spans: Span[] = [];
  for (const [i, line] of lines.entries()) {
    const isAboutPerson = line.section === "top" || line.section === "personal";
    const opening = isAboutPerson && OPENS_WITH_LABEL.exec(line.text);
    if (opening && wordsIn(line.text).length <= 8 && !hasTitleWord(line.text)) spans.push(spanOf(opening, line.start));
    const birth = isAboutPerson && BIRTH.exec(line.text);
    if (birth) spans.push(spanOf(birth, line.start));
    const hasMark = line.text.includes(":") || line.text.includes("\t");
    if (line.text.length > 32 && !hasMark) continue;
    for (const match of hasMark || isAboutPerson ? matchesOf(LABELLED, line.text) : []) {
      if (!isAboutPerson && !/[:\t]/.test(match[0])) continue;
      const value = match[0].indexOf(":") + 2, nextLabel = match[0].slice(value).search(NEXT_LABEL);
      const keepsRest = nextLabel > 0 && match[0].slice(value + nextLabel).search(LABELLED) < 0;
      const { start, end } = spanOf(match, line.start);
      spans.push({ start, end: keepsRest ? start + value + nextLabel : end });
    }
    const below = lines[i + 1];
    if (below && below.headingEnd === undefined && ONLY_A_LABEL.test(line.text) && wordsIn(below.text).length <= 6) {
      if (isAboutPerson || /^(?:nation|citizen|staats)|:$/i.test(line.text)) {
        spans.push({ start: line.start, end: below.end });
      }
    }
  }
  for (const match of matchesOf(UNLABELLED, text)) {
    const { start, end } = spanOf(match);
    const rest = match[0].includes("/") ? "" : REST_OF_PLACE.exec(text.slice(end, end + 100))?.[0] ?? "";
    spans.push({ start, end: end + rest.length });
  }
  for (const match of matchesOf(NATIONALITY_ENDING, text)) {
    const nationality = NATIONALITY.exec(text.slice(Math.max(0, match.index - 48), match.index))?.[0];
    if (nationality && DEMONYM.test(nationality)) {
      spans.push({ start: match.index - nationality.length, end: spanOf(match).end });
    }
  }
  return spans;
}

/** The short lines under a heading such as "Personal details", but for those that state a qualification. */
export function findDetailLines(lines: Line[], dates: Dates[]): Line[] {
  return blocksOf(lines).filter((block) => block[0]?.section === "personal").flatMap((block) =>
    untilSomethingElse(untilOwnHeading(block.slice(0, MOST_DETAIL_LINES)), dates)
      .filter((line) => wordsIn(line.text).length <= 10 && !QUALIFICATION.test(line.text) && !hasTitleWord(line.text))
  );
}

/** Where the resume speaks of other people: referees and supervisors. */
export function findReferees(lines: Line[], dates: Dates[]): Span[] {
  const spans: Span[] = [];
  for (const block of blocksOf(lines).filter((block) => block[0]?.section === "referees")) {
    const listed = untilSomethingElse(block.slice(0, MOST_REFEREE_LINES), dates);
    if (listed.at(-1) === lines.at(-1) && endsInFooter(listed)) listed.pop();
    const onRequest = listed.findIndex((line) => ON_REQUEST.test(line.text));
    spans.push(...onRequest < 0 ? listed : listed.slice(0, onRequest + 1));
  }
  for (const line of lines) {
    const match = line.text.includes(":") && REFEREE.exec(line.text);
    if (match && !spansAt(dates, line).some(({ to }) => to)) spans.push(spanOf(match, line.start));
  }
  return spans;
}

/** A referee has one address, so a second one, set apart and with no name before it, is the page's footer. */
function endsInFooter(lines: Line[]): boolean {
  const last = lines.at(-1);
  return !!last?.afterGap && last.text.includes("@") && /^(?:\S{1,64}@|[+(\d])/.test(last.text) &&
    !!lines.at(-2)?.text.includes("@");
}

/** A sidebar goes on from its contacts to lists under headings of the writer's own, such as "Stack". */
function untilOwnHeading(block: Line[]): Line[] {
  const heading = block.findIndex(({ bold, afterGap, text }, i) =>
    i > 1 && bold && afterGap && /^[\p{L} &]{3,30}$/u.test(text) && !ABOUT_PERSON.test(text) &&
    block[i + 1]?.bold === false
  );
  return heading < 0 ? block : block.slice(0, heading);
}

/** A range of dates shows that the next section has begun, under a heading that was not recognised. */
function untilSomethingElse(block: Line[], dates: Dates[]): Line[] {
  const dated = block.findIndex((line) => spansAt(dates, line).some(({ to }) => to));
  return dated < 0 ? block : block.slice(0, Math.max(1, dated - 2));
}
