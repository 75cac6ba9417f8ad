import type { Span } from "../document.ts";

import { matchesOf } from "../text/searching.ts";
import { type Dates, findDates } from "./dates.ts";
import { isCapitals, type Line, wordsIn } from "./lines.ts";
import { blanked, spaces, spanOf, spansAt } from "./spans.ts";
import {
  endsInTitleWord,
  hasTitleWord,
  isTitleWord,
  LEGAL_FORM,
  namesOrganisation,
  STUDENT_POST,
} from "./title-words.ts";
import { OPEN_ENDS } from "../../vocabulary/resume/dates.ts";
import * as words from "../../vocabulary/resume/roles.ts";
import { anyOf, ByLetters, keySet, letterKey } from "./wording.ts";

/** A phrase in the heading of a role or of a course of study. */
export interface Part extends Span {
  text: string;
  /** What parts it from the phrase before: a new cell or line, a comma or dash, or a word such as "at". */
  joint: "cell" | "comma" | "at";
  /** What it is known to be, from its label or its words. */
  kind?: "title" | "employer" | "place";
  /** It stands over or under the dates in their narrow column, as a town does. */
  isInMargin?: boolean;
}

const LABELS = `(?:(?<title>${anyOf(words.TITLE_LABELS)})|${anyOf(words.EMPLOYER_LABELS)})`;
const LABEL = new RegExp(
  String.raw`^${LABELS}(?: ?:\s*|\t+(?=[^\s]))|(?<=[\t|] ?|  |[^ -~] )${
    LABELS.replace("<title>", "<laterTitle>")
  } ?:\s*`,
  "gi",
);
/** In order: an employer and a place with no name, a cell's end, "at", a full stop, and past any bracket, a comma. */
const JOINT = new RegExp(
  [
    `(${anyOf(words.UNNAMED_EMPLOYERS)})`,
    `(${anyOf(words.UNNAMED_PLACES)}\\b)`,
    String.raw`([\t|;•·◦♦▪【】〖〗]|担任| {3,}|(?: ?[._…]){3,}| ${
      anyOf(words.AS)
    } (?=\p{Lu})| // |(?<=\p{sc=Han}|》) +(?=\p{sc=Han}))`,
    `( ${anyOf(words.AT)} (?=[\\p{Lu}\\d]|the )|^@ )`,
    String.raw`(\. (?=\p{Lu}))`,
    String.raw`\([^()]{0,80}\)`,
    String.raw`(,| [-–—/]+ |[–—]|: |(?<=\p{L})- (?!und |oder |and |or )|  (?=\p{Lu})(?<=[\p{L}\d)]  ))`,
  ].join("|"),
  "gu",
);
const DUTY_IN_A_CELL = /\t[•⟩›❯▸▹] .*/;
const DURATION = new RegExp(
  String.raw`\(?\b(?:\d{1,2}\+?|less than a) ${anyOf(`${words.YEAR_UNITS}; ${words.MONTH_UNITS}`)}\b\)?`,
  "gi",
);
/** What is left around and between dates once they are blanked. */
const LEFT_BY_DATES = /[([][ &,;+]*(?:and *)?[)\]]|(?<= {4})(?:&|and)(?= {4})/g;
const DESCRIPTION_LABEL = new RegExp(
  `^(?:${anyOf(words.DESCRIPTION_LABELS)} ?(?::|$)|${anyOf(words.FORM_LABELS)})`,
  "i",
);
const LEAD_IN = new RegExp(`(?<=^|\\t| {3}[:,–—-] )${anyOf(words.LEAD_INS)} `, "i");
const ASIDES = ByLetters.of(`${words.ASIDES}; ${OPEN_ENDS}`),
  JOINING = keySet(words.JOINING_WORDS),
  DUTY_VERBS = keySet(words.DUTY_VERBS);
const COLUMN_NAMES = ByLetters.of(
  `${words.ASIDES}; ${words.DESCRIPTION_LABELS}; ${words.TITLE_LABELS}; ${words.EMPLOYER_LABELS}`,
);
const SPANISH_TITLES = keySet(words.SPANISH_TITLE_WORDS), WITH_A_SUBJECT = keySet(words.TITLES_WITH_A_SUBJECT);
/** Greedy, as a lazy pattern is quadratic on a run of spaces. */
const WITHIN_EDGES = /[^\s()[\]*_.:/–—-](?:.*[^\s([*_:/–—-])?/s;
const FIRST_DUTY = / (?:\p{Lu}\p{Ll}{2,20}ed|Responsible) \p{Ll}/u;
const TITLE_AND_MORE = /^([^/(]+)(\/| \()([^/()]+)\)?$/;
/** "Hospital at Home Nurse" and "Alder at Home Hospice" are one phrase each. */
const AT_HOME = new RegExp(`^ at Home(?! (?!${anyOf(words.AFTER_AT_HOME)}\\b)\\p{Lu})\\b`, "u");
/** Capitals, then small letters: "WREN PARTNERS office manager". */
const NAME_IN_CAPITALS = /^(?:[\p{Lu}&]{2,20} ){1,4}\p{Lu}{4,20}(?= \p{L}\p{Ll})/u;

/** The phrases of a line, without its dates and its section's heading. */
export function partsOf(line: Line, dates: Dates[]): Part[] {
  const dated = spansAt(dates, line), describes = DESCRIPTION_LABEL.test(line.text) && line.text.search(LABEL) < 0;
  if ((describes || namesColumns(line)) && !dated.length) return [];
  const unlabelled = withoutDates(line, dated);
  const labels = /[:\t]/.test(unlabelled) ? matchesOf(LABEL, unlabelled) : [],
    text = blanked(unlabelled, labels.map((label) => spanOf(label)));
  const parts: Part[] = [];
  let from = 0, joint: Part["joint"] = "cell";
  const close = (to: number) => {
    const part = trimmedPart(text.slice(from, to), { offset: line.start + from, joint });
    if (part) {
      for (const piece of splitBeforeDuties(part)) {
        for (const smaller of splitAfterEmployer(piece)) parts.push(...splitAfterTitle(smaller));
      }
    }
    return !!part;
  };
  for (const match of matchesOf(JOINT, text)) {
    const { 1: employer, 2: place, 3: cell, 4: at, 5: stop, 6: comma } = match;
    if (match.index < from || (employer ?? place ?? cell ?? at ?? stop ?? comma) === undefined) continue;
    if (stop && !endsSentence(text.slice(from, match.index), text.slice(match.index))) continue;
    if (comma === "  " && !partsByTwoSpaces(line, text.slice(from, match.index))) continue;
    // In a line with no dates, "for" and "in" are nearly always part of a duty.
    if ((at === " for " || at === " in ") && !dated.length) continue;
    if (at && !leadsToEmployer(at, { before: text.slice(from, match.index), after: text.slice(match.index) })) continue;
    const isAfterPart = close(match.index);
    if (employer ?? place) {
      parts.push({
        ...spanOf(match, line.start),
        text: match[0],
        joint: "cell",
        kind: employer ? "employer" : "place",
      });
    }
    joint = at ? "at" : comma ? (isAfterPart ? "comma" : joint) : "cell";
    from = spanOf(match).end;
  }
  close(text.length);
  for (const label of labels) {
    const value = parts.find(({ start }) => start > line.start + label.index);
    if (value && !value.kind) value.kind = label.groups?.title ?? label.groups?.laterTitle ? "title" : "employer";
  }
  return withLegalFormsJoined(parts);
}

/** The line with spaces for its dates, what goes with them, and its section's heading. */
function withoutDates(line: Line, dates: Dates[]): string {
  const cuts = (line.headingEnd ? [...dates, { start: line.start, end: line.headingEnd }] : dates)
    .map(({ start, end }) => ({ start: Math.max(0, start - line.start), end: Math.min(end, line.end) - line.start }));
  let text = blanked(line.text, cuts).slice(0, line.text.length);
  if (text.includes("\t")) text = text.replace(DUTY_IN_A_CELL, "");
  // `replace` with a function is slow even where nothing matches.
  for (const pattern of dates.length ? [DURATION, LEAD_IN, LEFT_BY_DATES] : [DURATION, LEFT_BY_DATES]) {
    if (text.search(pattern) >= 0) text = text.replace(pattern, spaces);
  }
  return text;
}

/** The first row of a table: "From", "To", "Position", "Employer". */
function namesColumns({ text }: Line): boolean {
  const cells = text.includes("\t") ? text.split("\t") : [];
  return cells.length > 2 && cells.filter((cell) => COLUMN_NAMES.has(cell)).length > cells.length / 2;
}

/** Two spaces may be a slip of the thumb, unless a title or a name ends at them, or the line's dates are set off so. */
function partsByTwoSpaces({ text }: Line, before: string): boolean {
  return /\d {2}\p{Lu}.*\S {2}\p{Lu}|\S {2}\p{Lu}.*\S {2}(?:\p{L}+\.? )?\d/u.test(text) || endsInTitleWord(before) ||
    namesOrganisation(before.slice(before.lastIndexOf(" ") + 1));
}

/** The stop after "Assoc" or "St" only shortens a word. */
function endsSentence(phrase: string, rest: string): boolean {
  return /\p{Ll}{6}$|^ ?(?!ST|MT|FT|DR|SR|JR)[A-Z]{2}$|\)$/u.test(phrase.slice(-6)) ||
    (/\p{Ll}{3}$/u.test(phrase.slice(-3)) && (endsInTitleWord(phrase) || /^\. \p{L}+(?: \p{Ll}+){3}/u.test(rest)));
}

/** "en" and "with" may also join the words of one title: "Ingénieur en Informatique", "Tutor with Honours". */
function leadsToEmployer(word: string, { before, after }: { before: string; after: string }): boolean {
  if (AT_HOME.test(after)) return endsInTitleWord(before);
  if (!/^ (?:en|with|for|in) $/.test(word)) return true;
  const name = after.split(/[,\t|]| {3}/)[0] ?? "";
  // "Director for College Relations" is one title.
  if (word === " for " || word === " in ") {
    return endsInTitleWord(before) && namesOrganisation(wordsIn(name).at(-1) ?? "");
  }
  if (namesOrganisation(name)) return true;
  if (word === " with ") return endsInTitleWord(before);
  const keys = wordsIn(before).map(letterKey);
  return (keys.some((key) => SPANISH_TITLES.has(key)) || STUDENT_POST.test(before)) &&
    !WITH_A_SUBJECT.has(keys.at(-1) ?? "");
}

function trimmedPart(raw: string, { offset, joint }: { offset: number; joint: Part["joint"] }): Part | undefined {
  if (!/\p{L}/u.test(raw)) return undefined;
  const text = WITHIN_EDGES.exec(raw)?.[0] ?? "";
  if (!/\d|[A-Za-z]{2}/.test(text) && letterKey(text).length < 2 || ASIDES.has(text)) return undefined;
  // The far end of a range that wrapped is left on a line of its own.
  if (/\d{4}$/.test(text) && findDates(text)[0]?.start === 0) return undefined;
  const start = offset + raw.indexOf(text);
  return { text, start, end: start + text.length, joint, kind: undefined };
}

/** "Truck Driver Hauled timber" has lost the line break after its title. */
function splitBeforeDuties(part: Part): Part[] {
  const cut = FIRST_DUTY.exec(part.text)?.index ?? 0, title = part.text.slice(0, cut);
  if (!title || !endsInTitleWord(title)) return [part];
  return [
    { ...part, text: title, end: part.start + cut },
    { text: part.text.slice(cut + 1), start: part.start + cut + 1, end: part.end, joint: "cell" },
  ];
}

/** "BUYER/Acme" and "Buyer (Acme Ltd)" name an employer; "Buyer/Planner" and "Buyer (nights)" do not. */
function splitAfterTitle(part: Part): Part[] {
  const [, title = "", mark = "", employer] = TITLE_AND_MORE.exec(part.text) ?? [];
  if (!employer || !endsInTitleWord(title) || hasTitleWord(employer)) return [part];
  const changesCase = mark === "/" && isCapitals(title) && title.length > 4 && !isCapitals(employer);
  if (!changesCase && !(namesOrganisation(employer) && /^\p{Lu}.* /u.test(employer))) return [part];
  const start = part.start + title.length + mark.length;
  return [
    { ...part, text: title, end: part.start + title.length },
    { text: employer, start, end: start + employer.length, joint: "cell" },
  ];
}

/** "Acme Ltd Sales Manager" has nothing else to part its employer from its title. */
function splitAfterEmployer(part: Part): Part[] {
  const form = LEGAL_FORM.exec(part.text) ?? /公司/.exec(part.text), capitals = NAME_IN_CAPITALS.exec(part.text)?.[0];
  const cut = form?.index ? spanOf(form).end : capitals && !hasTitleWord(capitals) ? capitals.length : 0;
  const rest = cut > 0 && (form ? hasTitleWord : endsInTitleWord)(part.text.slice(cut)) &&
    trimmedPart(part.text.slice(cut), { offset: part.start + cut, joint: "cell" });
  return rest ? [{ ...part, text: part.text.slice(0, cut), end: part.start + cut }, rest] : [part];
}

function withLegalFormsJoined(parts: Part[]): Part[] {
  return parts.filter((part, i) => {
    const before = parts[i - 1];
    if (!before || part.joint !== "comma" || part.text === "CO" || LEGAL_FORM.exec(part.text)?.[0] !== part.text) {
      return true;
    }
    Object.assign(before, { text: `${before.text}, ${part.text}`, end: part.end });
    return false;
  });
}

/** Whether a phrase reads as part of a sentence, and not as a title or a name. */
export function isProse({ text: written, kind }: Part): boolean {
  if (kind) return false;
  const text = written.endsWith(".") ? written.replace(LEGAL_FORM, "") : written;
  if (/\p{sc=Han}/u.test(text)) {
    return text.replace(/[([].*/, "").length > 24 || /[。、]|^(?:负责|参与|协助|完成)/.test(text);
  }
  const all = wordsIn(text.includes("(") ? text.replace(/\([^()]*\)/g, "") : text), first = all[0] ?? "";
  if (all.length > 14) return true;
  const lower = all.filter((word) => /^\p{Ll}/u.test(word) && !JOINING.has(word)).length;
  // French and Spanish titles start with the noun, and have no capitals after it.
  if (lower > 4 && !(lower <= 6 && /[^ -~]/.test(text) && isTitleWord(first))) return true;
  const opensWithVerb = DUTY_VERBS.has(first.toLowerCase()) || /^\p{Lu}\p{Ll}{2,}ed$/u.test(first);
  if (opensWithVerb && (lower > 0 || /^(?:with|for|to|as|on|in|the)$/.test(all[1] ?? ""))) {
    return !(all.length <= 3 && endsInTitleWord(text));
  }
  // No title has both an "a" and a full stop, though a sentence may end in a title's word.
  if (/ an? .*\.$/.test(text)) return true;
  return lower > 0 && !hasTitleWord(text) && (lower > 2 || /[.!?]$/.test(text));
}
