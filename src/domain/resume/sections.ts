import type { DocumentText } from "../document.ts";
import { isCapitals, type Line, looksLike, type Section, splitLines, standsOut, wordsIn } from "./lines.ts";
import { listOpenedAt } from "./own-headings.ts";
import {
  DOUBTFUL_HEADINGS,
  HEADING_WORDS,
  HEADINGS,
  POSSESSIVES,
  UNPAID_EXPERIENCE,
} from "../../vocabulary/resume/headings.ts";
import { endsInTitleWord, namesOrganisation } from "./title-words.ts";
import { anyOf, ByLetters, entries, wordsOf } from "./wording.ts";

const LONGEST_HEADING = 60;
/** The entries under these headings may themselves be set large. */
const WITH_ENTRIES = new Set<Section>(["experience", "education", "projects", "volunteering"]);

const SECTION_OF = new ByLetters(
  Object.entries(HEADINGS).flatMap(([section, list]) =>
    entries(list).map((heading) => [heading, section as Section] as const)
  ),
);
const SECTION_WORDS = HEADING_WORDS.map(([section, list]) => [section, wordsOf(list)] as const);
const UNPAID_KIND = new RegExp(`^${anyOf(UNPAID_EXPERIENCE)} experiences?:?$`, "i");
const DOUBTFUL = ByLetters.of(DOUBTFUL_HEADINGS);
/** An icon often comes out as one stray letter, and sections may be numbered. */
const AFTER_LEAD = new RegExp(`^(?:\\S\\.?|[IVX]{2,4}\\.|${anyOf(POSSESSIVES)})\\s+(.+)`, "i");
const CONJUNCTION = /[&/,|+]| (?:and|und|et|y|e) |[与及和]/i;
const KIND_OF_EXPERIENCE = /^(?:\p{Lu}\S* |and |& ){1,3}(?:Experience|EXPERIENCE):?$/u;
/** These open a section wherever they stand. The others may be a label within a role, such as "Tools:". */
const MAIN_SECTIONS = new Set<Section>(["experience", "education", "referees"]);

interface Heading {
  section: Section;
  length: number;
  /** Content follows on the same line, after a colon. */
  isLabel: boolean;
}

interface Context {
  /** The last known heading, or before it the first. */
  opener?: Line;
  section: Section;
  above?: Line;
}

/** A document's lines, each marked with its section. */
export function linesOf({ text, emphasis }: DocumentText): Line[] {
  const lines = splitLines(text, emphasis);
  markSections(lines);
  return lines;
}

/** Marks each line with its section, and each heading as one. */
export function markSections(lines: Line[]): void {
  let section: Section = "top";
  let opener: Line | undefined, firstJob: number | undefined;
  const firstKnown = lines.find((line) => line.scale > 1.1 && isHeading(line.text));
  for (const [i, line] of lines.entries()) {
    // A bullet before a heading is an icon; among other bullets it is an item, such as "Leadership".
    const isItem = line.bullet && !standsOut(line) && !line.afterGap && i > 0;
    const context: Context = { opener: opener ?? (i > 2 ? firstKnown : undefined), section, above: lines[i - 1] };
    const heading: Heading | undefined = isItem ? undefined : headingOf(line, opener) ??
      (opener && wholeLine(line, listOpenedAt(lines, { at: i, opener, firstJob }))) ?? unknownHeading(line, context);
    if (heading?.isLabel && !(MAIN_SECTIONS.has(heading.section) && isCapitals(line.text.slice(0, heading.length)))) {
      const staysInPlace = section === "experience" || section === "skills" || heading.section === "experience";
      line.section = staysInPlace || heading.section === "personal" ? section : heading.section;
      continue;
    }
    if (heading?.section === "unknown") {
      // Straight under a heading it is that section's first entry.
      if (lines[i - 1] !== opener) section = "unknown";
      if (heading.length) line.headingEnd = line.end;
    } else if (heading && !isSubheading(line, { heading, section, opener })) {
      section = heading.section;
      opener = line;
      if (section === "experience") firstJob ??= i + 1;
      line.headingEnd = line.start + heading.length;
    } else if (
      line.scale >= bannerScale(section) && line.scale > (opener?.scale ?? 0) * 1.15 && lines[i - 1] !== opener &&
      !/^\d/.test(line.text)
    ) {
      section = "top";
    }
    line.section = section;
  }
}

function wholeLine({ text }: Line, section?: Section): Heading | undefined {
  return section && { section, length: text.length, isLabel: false };
}

/** Type this large, and larger than the last heading, is the name after a sidebar. */
function bannerScale(section: Section): number {
  return WITH_ENTRIES.has(section) ? 1.7 : 1.4;
}

export function isHeading(text: string): boolean {
  return SECTION_OF.has(text);
}

function headingOf(line: Line, opener?: Line): Heading | undefined {
  const { text } = line;

  if (text.length <= LONGEST_HEADING && !/(?!^0)\d{2}|^\p{Ll}.*[.,]$/u.test(text)) {
    const isWrappedProse = /^\p{Ll}/u.test(text) && opener && !/^\p{Ll}/u.test(opener.text) && !standsOut(line);
    const section = isWrappedProse ? undefined : knownHeading(text) ?? ofItsKind(text, ownHeading(line, opener));
    const isItem = section && opener && !standsOut(line) && !line.afterGap && !text.endsWith(":") &&
      DOUBTFUL.has(text);
    const endsSentence = text.endsWith(".") && opener?.section === "experience" && !opener.text.endsWith(".") &&
      !standsOut(line) && !line.afterGap;
    if (section && !isItem && !(endsSentence && !MAIN_SECTIONS.has(section))) {
      return { section, length: text.length, isLabel: false };
    }
  }
  // A margin may hold something else, level with the heading.
  const beside = line.scale > 1.15 && text.length <= LONGEST_HEADING ? /^[^\t]+\t([^\t]+)$/.exec(text)?.[1] : undefined;
  const main = beside && !isHeading(text.slice(0, text.indexOf("\t"))) && SECTION_OF.get(beside);
  if (main && MAIN_SECTIONS.has(main)) return { section: main, length: text.length, isLabel: false };
  const cut = text.slice(0, LONGEST_HEADING).search(/[\t:]/);
  if (cut < 0) return undefined;
  const label = text.slice(0, cut),
    isInMargin = text[cut] === "\t" && (!opener || opener.text.includes("\t"));
  const section = SECTION_OF.get(label) ??
    (isInMargin && KIND_OF_EXPERIENCE.test(label) ? "experience" : undefined);
  return section && { section, length: cut + 1, isLabel: text[cut] === ":" };
}

function knownHeading(text: string): Section | undefined {
  // Chinese templates repeat a heading in English.
  const readings = [text, AFTER_LEAD.exec(text)?.[1], /^[^\p{L}]*(\p{sc=Han}+)[ -~\t]+$/u.exec(text)?.[1]];
  for (const reading of readings) {
    const section = reading && !/:./.test(reading) ? SECTION_OF.get(reading) : undefined;
    if (section) return section;
  }
  const phrases = CONJUNCTION.test(text) ? text.split(CONJUNCTION) : [];
  const halves = phrases.length === 2 ? phrases.map((half) => SECTION_OF.get(half)) : [];
  // "Licensure and Board Certification".
  if (halves[0] && !halves[1] && /^\W*\p{Lu}\S+ \p{Lu}\S+$/u.test(phrases[1]!)) {
    return SECTION_OF.get(phrases[1]!.split(" ").at(-1)!) === halves[0] ? halves[0] : undefined;
  }
  if (!halves[1]) return undefined;
  // Jobs are missed under any other heading, while skills and achievements are found anywhere.
  return halves[1] === "experience" && halves[0] && halves[0] !== "education" ? "experience" : halves[0];
}

/** "Extracurricular Experience" is not experience of work. */
function ofItsKind(text: string, section?: Section): Section | undefined {
  return section === "experience" && UNPAID_KIND.test(text) ? "projects" : section;
}

function ownHeading(line: Line, opener?: Line): Section | undefined {
  const isSetApart = line.afterGap || standsOut(line) || opener?.section === "personal";
  if (!(isSetApart || /experience:?$/i.test(line.text)) || /[\t\d@]|:./.test(line.text)) return undefined;
  const section = SECTION_WORDS.find(([, words]) => words.test(line.text))?.[0];
  if (!section) return undefined;
  const words = wordsIn(line.text);
  if (words.length > 5 || endsInTitleWord(line.text) || /\p{sc=Han}{8}/u.test(line.text)) return undefined;
  // "Certifications held", "Awards won".
  if (line.afterGap && words.length === 2 && isHeading(words[0]!) && /^[a-z]+(?:ed|en|ld|on)$/.test(words[1]!)) {
    return section;
  }
  const isPlainHeading = section === "experience" &&
    KIND_OF_EXPERIENCE.test(line.afterGap && words.length === 2 ? line.text.replace(" e", " E") : line.text);
  if (isPlainHeading && !(opener && standsOut(opener))) return section;
  if (opener?.section === "personal" && !standsOut(opener) && words.length <= 3) return section;
  if (!opener) return standsOut(line) && line.start > 0 ? section : undefined;

  const beginsWithHeading = isHeading(line.text.split(CONJUNCTION)[0] ?? "") && words.length <= 4;
  return looksLike(line, opener) && (standsOut(line) || (beginsWithHeading && line.afterGap)) ? section : undefined;
}

/** Roles and schools may be set like headings too, so among them only much larger type ends the section. */
function unknownHeading(line: Line, { opener, section, above }: Context): Heading | undefined {
  if (WITH_ENTRIES.has(section) && above && standsOut(above) && !line.afterGap) return undefined;
  if (!opener || line.scale < (WITH_ENTRIES.has(section) ? 1.25 : 1.12) || !looksLike(line, opener)) return undefined;
  const isPhrase = /^[\p{L} &'’]{3,32}$/u.test(line.text) && !endsInTitleWord(line.text) &&
    !namesOrganisation(line.text);
  return isPhrase ? { section: "unknown", length: 0, isLabel: false } : undefined;
}

/** A heading that is set weaker than the one above it names a part of that section: "Projects:" within a role. */
function isSubheading(line: Line, context: { heading: Heading; section: Section; opener?: Line }): boolean {
  const { heading, section, opener } = context;
  // A headline such as "CLINICAL EXPERIENCE" may have been taken for the first heading.
  if (!opener || section === "top" || (opener.start === 0 && heading.section === "summary")) return false;
  const label = line.text.slice(0, heading.length),
    above = opener.text.slice(0, (opener.headingEnd ?? 0) - opener.start);
  const isCell = heading.length < line.text.length;
  if (line.scale > 1.1 && looksLike({ ...line, text: label }, opener) && !label.endsWith(":")) return false;
  const isSmaller = line.scale < opener.scale - 0.12;
  const isWeaker = isSmaller || (isCapitals(above) && !isCapitals(label) && /[a-z]/.test(label)) ||
    (label.endsWith(":") && !above.endsWith(":")) || (isCell && above.length === opener.text.length);
  const isInJob = isCell || (heading.section === "experience" && label.endsWith(":"));
  if (MAIN_SECTIONS.has(heading.section)) return isInJob && isWeaker && !isCapitals(label) && section === "experience";
  return isWeaker && (section === "experience" || section === "skills") && !(line.afterGap && !isSmaller && !isCell &&
    heading.section !== "achievements" && heading.section !== "projects");
}
