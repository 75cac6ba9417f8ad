import type { Span } from "../document.ts";
import { matchesOf } from "../text/searching.ts";
import type { Taxonomy } from "../taxonomy.ts";
import type { Dates } from "./dates.ts";
import { type Line, tidy } from "./lines.ts";
import type { FoundRole } from "./roles.ts";
import { blanked, spanOf, spansAt } from "./spans.ts";
import { namesJob } from "./title-words.ts";
import { TOLD_EMPLOYER, TOLD_TITLE, TOLD_WORK } from "../../vocabulary/resume/roles.ts";
import { anyOf } from "./wording.ts";

const LONGEST_HALF = 160;
const SENTENCE_END =
  /(?<!\b(?:St|Co|Dr|Mr|Ms|Pvt|[A-Z]))[.!?;](?=\s+\p{Lu}|\n|$)|\n\n|\n(?=\p{Lu}\S* |[•*-])(?<!(?:\b(?:an?|the|at|for|with|by|as|from|to|and|in|since)|,)\n)/gu;
const CLAUSE_END =
  /,\s(?:and\s)?then\s|(?:,|,?\s(?:and|but))\s(?:(?:then|later|before that),?\s)?(?=(?:from|since|between|as|an?|I)\s)/;
/** Dates with no such word head a listed role, whatever sentence follows them. */
const LEADS_TO_DATES = /\b(?:from|between|since|during|in)\s|\(/i;
const LEADS_TO_END = /^[^.!?]*\b(?:until|till|(?:left|leaving|finished|finishing|resigned)(?: there)? in)\s$/;
const SPEAKER = new RegExp(
  `\\b(?:I|[Ss]he|[Hh]e)(?:['’]ve| have| has| had| also| then| currently| now)* ${
    anyOf(TOLD_WORK)
  }\\b|\\bI \\w+ .{0,60}\\bas an? |\\b[Mm]y (?:\\w+ ){0,2}(?:job|post|role|position) `,
);
const TITLE_END = `(?= ${anyOf(`${TOLD_EMPLOYER}; and; where; from; since; until; on`)} |  |[,.]| ?$)`;
const TITLE = new RegExp(
  `(?:\\b${
    anyOf(TOLD_TITLE)
  } |^(?=an? ))(?:(?:currently|now|also) )?(?:an? |the )?(?!\\p{Ll}+ed (?:as|by|at|with|for|in)\\b|working |as )([\\p{L}/&-]+(?: [\\p{L}/&-]+){0,4}?)${TITLE_END}`,
  "gu",
);
const NAME = String.raw`\d{0,3}\p{Lu}[\p{L}\d&'’-]*`;
const EMPLOYER = new RegExp(
  String.raw`\b${anyOf(TOLD_EMPLOYER)} (?:the )?((?!I )${NAME}(?:\.? (?:(?:of|and|&) )?(?!I )${NAME}){0,5})`,
  "du",
);

/** Jobs told in sentences: "I worked as a cleaner at the Alder Hotel from 2019 to 2021." Each runs to the next. */
export function findToldRoles(
  block: Line[],
  resume: { text: string; dates: Dates[]; taxonomy: Taxonomy },
): FoundRole[] {
  const { text, taxonomy } = resume,
    whole = { start: block[0]?.headingEnd ?? block[0]?.start ?? 0, end: block.at(-1)?.end ?? 0 };
  const found: FoundRole[] = [];
  const periods = periodsAmong(spansAt(resume.dates, whole), text);
  for (const dates of periods) {
    const reach = {
      start: Math.max(whole.start, dates.start - LONGEST_HALF),
      end: Math.min(whole.end, dates.end + LONGEST_HALF),
    };
    if (!LEADS_TO_DATES.test(text.slice(Math.max(0, dates.start - 8), dates.start + 8))) continue;
    const told = sentenceAround(dates, { text, reach });
    if (!SPEAKER.test(text.slice(told.start, told.end).replaceAll("\n", " "))) continue;
    const { start, end } = clauseAround(dates, { text, sentence: told, periods });
    const cuts = spansAt(resume.dates, dates).map((one) => ({ start: one.start - start, end: one.end - start }));
    const sentence = blanked(text.slice(start, end), cuts).replaceAll("\n", " ");
    const title = matchesOf(TITLE, sentence).map(([, phrase = ""]) => phrase)
      .find((phrase) => namesJob(phrase, taxonomy));
    if (!title) continue;

    const [from, to] = EMPLOYER.exec(sentence)?.indices?.[1] ?? [];
    const employer = from && to ? { start: start + from, end: start + to } : undefined, previous = found.at(-1);
    if (previous && start < previous.heading.end) continue;
    if (previous) previous.end = start;
    found.push({
      role: {
        title: title.replace(/^./, (letter) => letter.toUpperCase()),
        ...employer && { employer: tidy(text.slice(employer.start, employer.end)) },
        start: dates.from,
        end: dates.to,
      },
      start,
      end: whole.end,
      heading: { start, end },
      employer,
    });
  }
  return found;
}

/** The ranges, with those whose ends stand apart: "In 2019 I joined them as a cook, and stayed until 2021." */
function periodsAmong(dates: Dates[], text: string): Dates[] {
  return dates.flatMap((one, i) => {
    if (one.to) return one;
    const next = dates[i + 1];
    const isEnd = next && !next.to && next.start - one.end < LONGEST_HALF &&
      LEADS_TO_END.test(text.slice(one.end, next.start));
    return isEnd ? { ...one, to: next.from, end: next.end } : [];
  });
}

/** One sentence may tell of several jobs, each with its own dates. */
function clauseAround(
  dates: Span,
  { text, sentence, periods }: { text: string; sentence: Span; periods: Span[] },
): Span {
  const here = spansAt(periods, sentence), at = here.indexOf(dates);
  const gap = (a?: Span, b?: Span) => {
    const match = a && b && CLAUSE_END.exec(text.slice(a.end, b.end));
    return match ? spanOf(match, a.end) : undefined;
  };
  return {
    start: gap(here[at - 1], dates)?.end ?? sentence.start,
    end: gap(dates, here[at + 1])?.start ?? sentence.end,
  };
}

function sentenceAround(dates: Span, { text, reach }: { text: string; reach: Span }): Span {
  let { start, end } = reach;
  for (const { index, 0: stop } of text.slice(reach.start, reach.end).matchAll(SENTENCE_END)) {
    const at = reach.start + index;
    if (at < dates.start) start = at + stop.length;
    else if (at >= dates.end) end = Math.min(end, at);
  }
  return { start: end - text.slice(start, end).trimStart().length, end };
}
