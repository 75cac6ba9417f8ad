import type { Span } from "../document.ts";
import { wordsOf as patternOf } from "../resume/wording.ts";
import { wordsOf } from "../text/words.ts";
import { cue, wholeCue } from "./cues.ts";
import type { Line } from "./lines.ts";
import {
  BLURB_OPENERS,
  END_OF_BLURB,
  END_OF_LIST,
  FIELD_LABELS,
  HEADING_FILLER,
  LONE_HEADINGS,
  PLAIN_HEADINGS,
  SECTION_WORDS,
  TOPICS,
} from "../../vocabulary/advert/headings.ts";

/** `opening` is prose under no telling heading, where each sentence must speak for itself. */
export type Section = keyof typeof SECTION_WORDS;
export type Field = keyof typeof FIELD_LABELS;

export interface Sentence {
  text: string;
  span: Span;
  section: Section;
  /** Set when the text is the value of a label such as "Location:". */
  field?: Field;
  /** It had a bullet, or is the first thing under its heading. */
  isItem: boolean;
}

const LONGEST_HEADING = 70;
const LONGEST_LEAD_IN = 140;
const SECTIONS = Object.entries(SECTION_WORDS).map(([name, list]) => [name as Section, cue(list)] as const);
const FIELDS = Object.entries(FIELD_LABELS).map(([name, list]) => [name as Field, wholeCue(list)] as const);
const opensBlurb = cue(BLURB_OPENERS), endsBlurb = cue(END_OF_BLURB), endsList = cue(END_OF_LIST);
const isLoneRequired = wholeCue(LONE_HEADINGS.required), isLonePreferred = wholeCue(LONE_HEADINGS.preferred);
const plainHeading = cue(PLAIN_HEADINGS), isTopic = cue(TOPICS);
let sectionWords: RegExp | undefined;
const anySectionWord = () => sectionWords ??= patternOf(Object.values(SECTION_WORDS).join(";"), "g");
const headingFiller = new Set(HEADING_FILLER.split(/\s+/));
/** "Required and preferred qualifications" holds both, and its items say which is which. */
const ALSO_REQUIRED = /\b(?:required|minimum|essential) ?(?:and|&|\/|or) ?(?:preferred|desir)/i;

/** Each line that is not itself a heading, with the section that it stands in. */
export function sentencesOf(lines: Line[]): Sentence[] {
  const sentences: Sentence[] = [];
  let section: Section = "opening", awaited: Field | undefined, isFirst = false;
  for (const line of lines) {
    const { label, value } = labelOf(line.text), field = fieldOf(label);
    if (field && (label !== line.text || (!line.isItem && !/^remote$/i.test(label)))) {
      // "Remote: yes" says its label.
      if (value) {
        sentences.push({ span: line.span, text: /^yes\b/i.test(value) ? label : value, section, field, isItem: false });
      }
      awaited = value ? undefined : field;
      // "Company:" before a whole sentence opens the blurb.
      if (/^company$/i.test(label) && value.length > LONGEST_HEADING) section = "ignored";
      continue;
    }

    const opened = sectionOpenedBy(label, { line, section });
    if (!opened) {
      if (section === "ignored" && endsBlurb(line.text)) section = "opening";
      const isValue = awaited && line.text.length <= LONGEST_HEADING;
      sentences.push({
        span: line.span,
        text: line.text,
        section,
        isItem: line.isItem ? !line.continues : isFirst,
        ...isValue && { field: awaited },
      });
    } else if (value) {
      sentences.push({ span: line.span, text: isDetail(label) ? line.text : value, section: opened, isItem: true });
      // "Preferred: Kafka" as one item of a list speaks only for itself.
      if (!line.isItem && !(opened === "preferred" && section === "required")) section = opened;
    } else {
      section = opened;
      // "You have 3 years with one of these:" is a heading and a requirement at once.
      if (/\d/.test(label)) sentences.push({ span: line.span, text: label, section, isItem: false });
    }
    if (!opened && (section === "required" || section === "preferred") && closesList(line)) section = "ignored";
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

/** A label that also tells what kind of thing its value is. */
function isDetail(label: string): boolean {
  return /experience|certif|licen[cs]|knowledge/i.test(label);
}

function sectionOpenedBy(label: string, { line, section }: { line: Line; section: Section }): Section | undefined {
  const hasColon = line.text.includes(":"), leadsIn = line.text.endsWith(":"), words = label.split(" ").length;
  if (label.length > (leadsIn ? LONGEST_LEAD_IN : LONGEST_HEADING)) return undefined;
  if (!line.isItem && isLoneRequired(label)) return "required";
  // Anywhere else, a bonus is pay.
  if (section === "required" && isLonePreferred(label) && !/[\d$£€]/.test(line.text)) return "preferred";
  const named = ALSO_REQUIRED.test(label) ? "required" : SECTIONS.find(([, has]) => has(label))?.[0];
  const strangers = wordsOf(label.replace(anySectionWord(), " ")).filter(({ text }) => !headingFiller.has(text)).length;
  const isBare = !line.isItem && !line.continues && !hasColon && !/[.,]$/.test(label);
  if (opensBlurb(label)?.index === 0 && (isBare || hasColon) && words <= 6 && (!named || strangers > 0)) {
    return "ignored";
  }
  if (!named) return undefined;

  const plain = plainHeading(label), endsPlainly = plain !== null && plain.index + plain[0].length >= label.length - 1;
  if (strangers === 0) {
    const saysImportance = /^(?:required|preferred|desired|desirable) [^ ]+/i.test(label) && !label.endsWith(".");
    if (!isBare && !hasColon && !plain && !saysImportance && !label.endsWith("?")) return undefined;
    // "Education" and "Skills" under "Preferred qualifications" stay preferred.
    return section === "preferred" && /^(?:education|experience|skills)$/i.test(label) ? section : named;
  }
  const isTitled = !/(?:^| )\p{Ll}{5}/u.test(label) && strangers <= 3 && !line.isItem;
  // "Benefits Administration" and "Customer Experience" are topics; "Acme's Benefits" is a heading.
  if (isTitled && (isBare || hasColon) && plain && (endsPlainly || !isTopic(label))) return named;
  if (isTitled && isBare && label === label.toUpperCase() && !isTopic(label)) return named;
  const isSubheading = words <= 4 && (section === "duties" || (section === "required" && named === "ignored"));
  return leadsIn && (endsPlainly || !(isSubheading || isTopic(label))) ? named : undefined;
}
