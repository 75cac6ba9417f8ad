import { wordsOf as patternOf } from "../resume/wording.ts";
import { wordsOf } from "../text/words.ts";
import { NO, REMOTE_LABELS, YES } from "../../vocabulary/advert/workplace.ts";
import { cue, namedCue, openingCue, wholeCue } from "./cues.ts";
import { type Choice, opensChoice } from "./lists.ts";
import type { Line } from "./lines.ts";
import {
  BLURB_OPENERS,
  DETAIL_LABELS,
  END_OF_BLURB,
  END_OF_LIST,
  FIELD_LABELS,
  HEADING_FILLER,
  IMPORTANCE_WORDS,
  ITEM_WORDS,
  LONE_HEADINGS,
  MILD_HEADINGS,
  PLAIN_HEADINGS,
  SECTION_WORDS,
  SUBHEADINGS,
  TOPICS,
} from "../../vocabulary/advert/headings.ts";

/** `opening` is prose under no telling heading, where each sentence must speak for itself. */
export type Section = keyof typeof SECTION_WORDS;
export type Field = keyof typeof FIELD_LABELS;

export interface Sentence extends Pick<Line, "text" | "span" | "indent" | "mark"> {
  section: Section;
  /** Counts the headings so far, so that the sentences under one share a number. */
  heading: number;
  /** Set when the text is the value of a label such as "Location:". */
  field?: Field;
  /** It had a bullet, or is the first thing under its heading. */
  isItem: boolean;
  /** The whole sentence, where the text is only a part of it. */
  whole?: string;
  choice?: Choice;
}

const LONGEST_HEADING = 70;
const LONGEST_LEAD_IN = 140;
const sectionNamedBy = namedCue(SECTION_WORDS), saysRequired = cue(`${LONE_HEADINGS.required}; required; requirements`);
const saysPreferred = cue(`${SECTION_WORDS.preferred}; helpful; useful; bonus`);
const isItemLike = cue(ITEM_WORDS),
  asksWhat = openingCue("what; things; who");
const isMild = cue(MILD_HEADINGS);
const isRemoteLabel = wholeCue(REMOTE_LABELS), saysYes = openingCue(YES), saysNo = openingCue(NO);
const FIELDS = Object.entries(FIELD_LABELS).map(([name, list]) => [name as Field, wholeCue(list)] as const);
const opensBlurb = cue(BLURB_OPENERS), endsBlurb = cue(END_OF_BLURB), endsList = cue(END_OF_LIST);
const isLoneRequired = wholeCue(LONE_HEADINGS.required), isLonePreferred = wholeCue(LONE_HEADINGS.preferred);
const plainHeading = cue(PLAIN_HEADINGS), isTopic = cue(TOPICS);
let sectionWords: RegExp | undefined;
const anySectionWord = () => sectionWords ??= patternOf(Object.values(SECTION_WORDS).join(";"), "g");
const headingFiller = new Set(HEADING_FILLER.split(/\s+/));
/** "Required and preferred qualifications" holds both, and its items say which is which. */
const ALSO_REQUIRED = /\b(?:required|minimum|essential) ?(?:and|&|\/|or) ?(?:preferred|desir)/i;
/** "You do not have to bring", "Things we never ask for". */
const WAIVES =
  /(?:\bnot|n't|\bnever) (?:\w+ )?(?:need|require|have to|expect|ask|insist|be asked|matter|care about|count\b|mind\b|look for)|\bneed(?:n't| not)|^unnecessary/i;
/** How a lead-in ends says more than its other words, such as the "apply" of "To apply, you must have". */
const ASKS_OF_READER =
  /(?<!not |n't )\b(?:apply|hear from you) if\b|\byou(?:['’]ll| will| must| should| also| to)* (?:need|have|bring|hold|possess)(?: to \w+)?$|^who (?:can|should) apply/i;
/** "Explore further vacancies", "Jobs at this employer". */
const LISTS_JOBS =
  /\b(?:more|other|related|similar|further|latest|recent) (?:\w+ )?(?:jobs|vacancies|openings|opportunities|posts|postings|listings)\b|^(?:jobs|vacancies) (?:from|at|near|in|by) /i;
const isDetail = cue(DETAIL_LABELS),
  isSubheading = wholeCue(SUBHEADINGS),
  opensWithImportance = openingCue(IMPORTANCE_WORDS);

/** Each line that is not itself a heading, with the section that it stands in. */
export function sentencesOf(lines: Line[]): Sentence[] {
  const sentences: Sentence[] = [];
  let section: Section = "opening", heading = 0, awaited: Field | undefined, isFirst = false, hasAsked = false;
  // Once a list has had bullets, a paragraph without one is prose again.
  let bulletedHeading = -1, isProse = false;
  for (const [i, line] of lines.entries()) {
    const { span, indent, mark } = line, { label, value } = labelOf(line.text), field = fieldOf(label);
    const add = (text: string, details: Partial<Sentence> = {}) =>
      sentences.push({ text, span, indent, mark, section, heading, isItem: false, ...details });
    const [question = "", answer] = value ? [label, value] : line.text.split(/\? | [-–] (?=(?:yes|no)\b)/i);
    if (answer && isRemoteLabel(question.replace(/\?$/, ""))) {
      add(saysNo(answer) ? "Not remote" : saysYes(answer) ? "Remote" : answer, { field: "place" });
      continue;
    }
    if (field && (label !== line.text || !line.isItem)) {
      if (value) add(value, { field });
      awaited = value ? undefined : field;
      // "Company:" before a whole sentence opens the blurb.
      if (/^company$/i.test(label) && value.length > LONGEST_HEADING) section = "company";
      continue;
    }
    // Once this job has been told, the other jobs on its page may have headings of their own.
    const opened: Section | undefined = section === "otherJob" && hasAsked
      ? undefined
      : sectionOpenedBy(label, { line, next: lines[i + 1], section });
    if (opensChoice(line.text)) {
      if (opened && !line.isItem && !(section === "preferred" && !saysRequired(label))) section = opened;
      add(line.text);
    } else if (!opened) {
      if ((section === "company" || section === "benefit") && endsBlurb(line.text)) section = "opening";
      const isValue = awaited && line.text.length <= LONGEST_HEADING;
      if (mark) bulletedHeading = heading;
      isProse = !mark && bulletedHeading === heading && (isProse || line.opensParagraph) &&
        (section === "required" || section === "preferred");
      add(line.text, {
        ...isProse && { section: "opening" },
        isItem: line.isItem ? !line.continues : isFirst,
        ...isValue && { field: awaited },
      });
      if ((section === "required" || section === "preferred") && closesList(line)) section = "company";
    } else if (value) {
      // "Experience: 2 years" under "Preferred" is still only preferred.
      const own: Section = section === "preferred" && opened === "required" && !saysRequired(label) ? section : opened;
      add(isDetail(label) ? line.text : value, { section: own, isItem: true });
      // "Preferred: Kafka" as one item of a list speaks only for itself.
      if (!line.isItem && !(section === "required" && (own === "preferred" || own === "notNeeded"))) section = own;
    } else {
      section = opened, heading++;
      // "You have 3 years with these:" is a heading and a requirement at once.
      if (/\d/.test(label)) add(label);
    }
    hasAsked ||= section === "required" || section === "duties";
    awaited = undefined;
    isFirst = opened !== undefined && !value;
  }
  return sentences;
}

/** "We offer...", "At Acme, we...", "#hiring". */
function closesList({ text, isItem }: Line): boolean {
  return !isItem && (endsList(text) !== null || /^(?:At \p{Lu}[^,]{1,40}, (?:we|our|you)\b|#\p{L})/u.test(text));
}

/** A colon ends any label, and a dash that of a field: "Location - Leeds". */
function labelOf(text: string): { label: string; value: string } {
  const dash = text.search(/ [-–] /), end = dash > 0 && fieldOf(text.slice(0, dash)) ? dash + 1 : text.indexOf(":");
  return end < 0 ? { label: text, value: "" } : { label: text.slice(0, end).trim(), value: text.slice(end + 1).trim() };
}

function fieldOf(label: string): Field | undefined {
  return FIELDS.find(([, isLabel]) => isLabel(label))?.[0];
}

/** The section that a label's words name, if it is a heading. */
function sectionMeantBy(label: string, section: Section): Section | undefined {
  if (ALSO_REQUIRED.test(label)) return "required";
  const isWaived = WAIVES.test(label) && !/\b(?:if|apply|without|unless|but)\b/i.test(label);
  if (!isWaived && ASKS_OF_READER.test(label) && !saysPreferred(label)) return "required";
  const named = isWaived ? "notNeeded" : LISTS_JOBS.test(label) ? "otherJob" : sectionNamedBy(label);
  // "Preferred, but not required"; and "What we'd like" after "What we need".
  const isWish = named === "notNeeded"
    ? saysPreferred(label)
    : named === "required" && section === named && isMild(label);
  return isWish ? "preferred" : named;
}

function sectionOpenedBy(
  label: string,
  { line, next, section }: { line: Line; next?: Line; section: Section },
): Section | undefined {
  const hasColon = line.text.includes(":"), words = label.split(" ").length, named = sectionMeantBy(label, section);
  const isBare = !line.isItem && !line.continues && !hasColon && !/[.,]$/.test(label);
  // A plain line above bullets leads into them, with a colon or without, unless it may be the job's title.
  const standsAboveItems = isBare && next?.isItem && line.span.start > 0 && words <= 10 && !/[!\d]/.test(label) &&
    (named === "preferred" || !label.includes(",")) &&
    named !== "physical" && named !== "benefit";
  const leadsIn = line.text.endsWith(":") || standsAboveItems;
  if (label.length > (leadsIn ? LONGEST_LEAD_IN : LONGEST_HEADING)) return undefined;
  if (!line.isItem && isLoneRequired(label)) return "required";
  // Anywhere else, a bonus is pay.
  if (section === "required" && isLonePreferred(label) && !/[\d$£€]/.test(line.text)) return "preferred";
  const strangers = wordsOf(label.replace(anySectionWord(), " ")).filter(({ text }) => !headingFiller.has(text)).length;
  if (opensBlurb(label)?.index === 0 && (isBare || hasColon) && words <= 6 && (!named || strangers > 0)) {
    return "company";
  }
  if (!named) return undefined;
  if (named === "notNeeded" || named === "otherJob") {
    // "Degree not required" and "Other jobs as assigned" are items, and what follows them still counts.
    const standsAlone = isBare && words <= 8 && !isItemLike(label) &&
      (named === "otherJob" || strangers === 0 || asksWhat(label));
    return (leadsIn && !line.isItem) || standsAlone || (hasColon && strangers === 0) ? named : undefined;
  }

  const plain = plainHeading(label), endsPlainly = plain !== null && plain.index + plain[0].length >= label.length - 1;
  if (strangers === 0) {
    const saysImportance = words > 1 && opensWithImportance(label) && !label.endsWith(".");
    if (!isBare && !hasColon && !plain && !saysImportance && !label.endsWith("?")) return undefined;
    // "Education" and "Skills" under "Preferred qualifications" stay preferred.
    return section === "preferred" && isSubheading(label) ? section : named;
  }
  // The first line is sooner the title: "Benefits Analyst".
  if (isBare && line.span.start === 0 && !endsPlainly) return undefined;
  const isTitled = !/(?:^| )\p{Ll}{5}/u.test(label) && strangers <= 3 && !line.isItem;
  // "Benefits Administration" and "Customer Experience" are topics; "Acme's Benefits" is a heading.
  if (isTitled && (isBare || hasColon) && plain && (endsPlainly || !isTopic(label))) return named;
  if (isTitled && isBare && label === label.toUpperCase() && !isTopic(label)) return named;
  const isMinor = words <= 4 &&
    (section === "duties" || (section === "required" && (named === "company" || named === "benefit")));
  return leadsIn && (endsPlainly || !(isMinor || isTopic(label))) ? named : undefined;
}
