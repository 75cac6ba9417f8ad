import { wordsOf } from "../text/words.ts";
import { cue, wholeCue } from "./cues.ts";
import type { Line } from "./lines.ts";
import { BLURB_OPENERS, END_OF_BLURB, FIELD_LABELS, HEADING_FILLER, SECTION_WORDS } from "./vocabulary/headings.ts";

/** `opening` is prose under no telling heading, where each sentence must speak for itself. */
export type Section = keyof typeof SECTION_WORDS;
export type Field = keyof typeof FIELD_LABELS;

export interface Sentence {
  text: string;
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
const opensBlurb = cue(BLURB_OPENERS), endsBlurb = cue(END_OF_BLURB);
const headingFiller = new Set(HEADING_FILLER.split(/\s+/));
/** "Required and preferred qualifications" holds both, and its items say which is which. */
const ALSO_REQUIRED = /\b(?:required|minimum|essential) ?(?:and|&|\/|or) ?(?:preferred|desir)/i;

/** Each line that is not itself a heading, with the section that it stands in. */
export function sentencesOf(lines: Line[]): Sentence[] {
  const sentences: Sentence[] = [];
  let section: Section = "opening", awaited: Field | undefined, isFirst = false;
  for (const line of lines) {
    const colon = line.text.indexOf(":");
    const label = (colon < 0 ? line.text : line.text.slice(0, colon)).trim();
    const value = colon < 0 ? "" : line.text.slice(colon + 1).trim();
    const field = FIELDS.find(([, isLabel]) => isLabel(label))?.[0];
    if (field && (colon >= 0 || !line.isItem)) {
      if (value) sentences.push({ text: value, section, field, isItem: false });
      awaited = value ? undefined : field;
      continue;
    }

    const opened = sectionOpenedBy(label, { line, endsInColon: colon >= 0 && !value, section });
    if (!opened) {
      if (section === "ignored" && endsBlurb(line.text)) section = "opening";
      const isValue = awaited && line.text.length <= LONGEST_HEADING;
      sentences.push({
        text: line.text,
        section,
        isItem: line.isItem ? !line.continues : isFirst,
        ...isValue && { field: awaited },
      });
    } else if (value) {
      sentences.push({ text: isDetail(label) ? line.text : value, section: opened, isItem: true });
      // "Preferred: Kafka" as one item of a list speaks only for itself.
      if (!line.isItem && !(opened === "preferred" && section === "required")) section = opened;
    } else {
      section = opened;
      // "You have 3 years with one of these:" is a heading and a requirement at once.
      if (/\d/.test(label)) sentences.push({ text: label, section, isItem: false });
    }
    awaited = undefined;
    isFirst = opened !== undefined && !value;
  }
  return sentences;
}

/** A label that also tells what kind of thing its value is. */
function isDetail(label: string): boolean {
  return /experience|certif|licen[cs]|knowledge/i.test(label);
}

function sectionOpenedBy(
  label: string,
  { line, endsInColon, section }: { line: Line; endsInColon: boolean; section: Section },
): Section | undefined {
  if (label.length > (endsInColon ? LONGEST_LEAD_IN : LONGEST_HEADING)) return undefined;
  const found = SECTIONS.flatMap(([name, has]) => {
    const match = has(label);
    return match ? { name, words: match[0] } : [];
  });
  const rest = found.reduce((text, { words }) => text.replace(words, " "), label);
  const strangers = wordsOf(rest).filter(({ text }) => !headingFiller.has(text)).length;
  const isBare = !line.isItem && !line.continues && !/[.,]$/.test(label);
  const isBlurb = opensBlurb(label)?.index === 0 && (isBare || endsInColon) && label.split(" ").length <= 6;
  let name = ALSO_REQUIRED.test(label) ? "required" : found[0]?.name;
  if (isBlurb && (!name || strangers > 0)) return "ignored";
  if (!name) return undefined;

  const isShouted = isBare && label === label.toUpperCase() && label !== label.toLowerCase() && strangers <= 2;
  const isPure = strangers === 0 && (isBare || line.text.includes(":"));
  if (!isPure && !endsInColon && !isShouted) return undefined;
  if (!isPure) {
    // "Benefits Administration:" and "Customer Experience:" head one of several duties.
    const isTopic = label.split(" ").length <= 4 && !label.toLowerCase().endsWith(found[0]!.words.toLowerCase());
    if (section === "duties" && (isTopic || /(?:customer|client|guest|user|patient) \w+$/i.test(label))) {
      return undefined;
    }
    if (name === "ignored" && isTopic && section === "required" && !/^physical/i.test(label)) return undefined;
  }
  // "Education" and "Skills" under "Preferred qualifications" stay preferred.
  if (name === "required" && section === "preferred" && /^(?:education|experience|skills)$/i.test(label)) {
    name = "preferred";
  }
  return name;
}
