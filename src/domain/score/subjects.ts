// The subjects of degrees, as terms: one for each known subject, one for each group of related subjects, and the stems.
import SUBJECTS, { ACTIVITIES, AFTER_SUBJECT, DEGREE_TITLES, NO_SUBJECT } from "../../vocabulary/mentions/subjects.ts";
import { HIGHER_SCHOOLS, SECONDARY_SCHOOLS } from "../../vocabulary/resume/degrees.ts";
import type { Span } from "../document.ts";
import type { Degree } from "../resume/profile.ts";
import { anyOf, entries, wordsOf as anyPhrase } from "../resume/wording.ts";
import { stem } from "../text/stem.ts";
import { itemsOf, rowsOf } from "../text/vocabulary-table.ts";
import { wordsOf } from "../text/words.ts";
import type { Resume } from "./fit.ts";
import { hashOf, phraseTerms } from "./terms.ts";

const LONGEST_NAME = 3, MOST_DEGREES = 5, MOST_STEMS = 8;
/** How far after the name of a degree its subject may stand. */
const REACH = 120;
const END_OF_SUBJECT = new RegExp(`\\b${anyOf(AFTER_SUBJECT)}\\b|\\n(?!\\s*(?:major|field|subject)\\b)`, "i");
const ACTIVITY = new RegExp(`[^,;\\n]{0,60}\\b${anyOf(ACTIVITIES)}\\b[^,;\\n]*`, "gi");
const OF_ENGINEERING = /^(?:[BM]\.? ?(?:E|Eng|Tech)\b|(?:Bachelor|Master) of (?:Engineering|Technology))/i;
const HIGHER_SCHOOL = anyPhrase(HIGHER_SCHOOLS), SECONDARY_SCHOOL = anyPhrase(SECONDARY_SCHOOLS);

/** A "School of Business" or a "Fashion Institute" gives degrees in other subjects too. */
const SCHOOL =
  /(?:school|college|institute|academy) of(?: [\p{L}&]+){1,4}|\S+ (?:school|college|institute|academy)\b(?! of)/giu;

interface Subject {
  name: string;
  /** Its own term first, then those of the broader subjects. */
  terms: number[];
  groups: number[];
}

let table: { byName: Map<string, Subject>; starts: Set<string>; noSubject: Set<number>; titles: RegExp } | undefined;

function load(): NonNullable<typeof table> {
  const byName = new Map<string, Subject>(), termOf = (name: string) => hashOf(`subject ${name}`);
  for (const { section, cells: [name = "", others, broader] } of rowsOf(SUBJECTS)) {
    const subject = byName.get(stemsOf(name).join(" ")) ?? { name, terms: [termOf(name)], groups: [] };
    subject.terms.push(...itemsOf(broader).map(termOf));
    subject.groups.push(hashOf(`group ${section[0]}`));
    for (const written of [name, ...itemsOf(others)]) byName.set(stemsOf(written).join(" "), subject);
  }
  const noSubject = new Set(entries(NO_SUBJECT).flatMap((word) => phraseTerms(word).words));
  const starts = new Set(byName.keys().map((name) => name.split(" ")[0]!));
  return { byName, starts, noSubject, titles: anyPhrase(DEGREE_TITLES, "g") };
}

const withoutStops = (text: string) => text.replace(/(?<=\b\p{Lu}\p{L}{0,4})\.(?=\p{Lu})/gu, "");
const stemsOf = (text: string) => wordsOf(text).map((word) => stem(word.text));

/** The known subjects that a wording names, the longest name at each word. */
function subjectsIn(wording: string): Subject[] {
  const { byName, starts } = table ??= load(), stems = stemsOf(wording), found: Subject[] = [];
  for (let at = 0; at < stems.length; at++) {
    if (!starts.has(stems[at]!)) continue;
    for (let length = Math.min(LONGEST_NAME + 1, stems.length - at); length > 0; length--) {
      const subject = byName.get(stems.slice(at, at + length).join(" "));
      if (!subject) continue;
      found.push(subject);
      at += length - 1;
      break;
    }
  }
  return found;
}

/** The subject that a degree's own name gives, as "BSN" and "Master of Social Work" do. */
export function subjectOfDegree(name: string): string | undefined {
  const { titles } = table ??= load();
  return subjectsIn(withoutStops(name).replace(titles, " "))[0]?.name;
}

/** A subject that an advert names. A degree is in it with all of `terms`, and in a related one with any of `groups`. */
export function askedSubject(name: string): { terms: number[]; groups: number[] } {
  const { byName, noSubject } = table ??= load(), known = byName.get(stemsOf(name).join(" "));
  return {
    terms: known ? known.terms.slice(0, 1) : phraseTerms(name).words.filter((term) => !noSubject.has(term)),
    groups: subjectsIn(name).flatMap(({ groups }) => groups),
  };
}

export interface HeldDegree {
  level: Degree;
  /** Empty when the resume does not give the subject. */
  terms: number[];
  span?: Span;
}

/** The degrees that were awarded, with their subjects. */
export function heldDegrees({ text, reading: { degree, profile, unawarded } }: Resume): HeldDegree[] {
  if (!degree) return [];
  const listed = profile.education.flatMap(({ level, degree: name }, i) => {
    if (!level || !name || unawarded?.includes(i)) return [];
    return [readDegree(text, { level, name, span: placeOf(name, text, degree.span) })];
  });
  const { level, span } = degree, isListed = listed.some((one) => one.level === level);
  const stated = isListed
    ? []
    : [readDegree(text, { level, span, name: span ? text.slice(span.start, span.end) : "" })];
  return [...stated, ...listed].slice(0, MOST_DEGREES);
}

/** The entry that shows that school was finished, where none names its diploma. Few who went on to college list it. */
export function proofOfSchool({ text, reading: { profile, unawarded } }: Resume): { span?: Span } | undefined {
  const entry = profile.education.find(({ level, institution = "" }, i) => {
    const isFinished = !unawarded?.includes(i);
    if (level) return level !== "secondary" && (level !== "vocational" || HIGHER_SCHOOL.test(institution));
    return SECONDARY_SCHOOL.test(institution) ? isFinished : HIGHER_SCHOOL.test(institution);
  });
  return entry && { span: placeOf(entry.institution ?? entry.degree ?? "", text, undefined) };
}

/** Where an entry's wording stands: of several such places, the nearest to the highest degree. */
function placeOf(name: string, text: string, near: Span | undefined): Span | undefined {
  const distance = (at: number) => Math.abs(at - (near?.start ?? 0));
  // The entry has single spaces where the text may have several, or a line break.
  const words = name.split(" ");
  if (!name) return undefined;
  let best: Span | undefined;
  for (let start = text.indexOf(words[0]!); start >= 0; start = text.indexOf(words[0]!, start + 1)) {
    let end = start;
    const isThere = words.every((word) => {
      while (/\s/.test(text[end] ?? "")) end++;
      return text.startsWith(word, end) && (end += word.length);
    });
    if (isThere && (!best || distance(start) < distance(best.start))) best = { start, end };
  }
  return best;
}

function readDegree(text: string, { level, name, span }: { level: Degree; name: string; span?: Span }): HeldDegree {
  const { noSubject, titles } = table ??= load();
  const plain = (wording: string) => withoutStops(wording.split(END_OF_SUBJECT)[0]!).replace(titles, " ");
  const own = plain(name), stems = phraseTerms(own.replace(/\d+/g, "")).words.filter((term) => !noSubject.has(term));
  // Beyond the degree's own name only known subjects count.
  const rest = (span ? text.slice(span.end, span.end + REACH) : "").replace(/[ \t]+/g, " ").replace(SCHOOL, " ")
    .replace(ACTIVITY, " ");
  // "B.Eng. Civil" does not say "engineering" twice.
  const branch = OF_ENGINEERING.test(name) ? subjectsIn(`${own} engineering`) : [];
  let subjects = [...subjectsIn(own), ...branch, ...subjectsIn(plain(rest))];
  if (subjects.length + stems.length === 0) subjects = subjectsIn(plain(rest.slice(rest.indexOf("\n") + 1)));
  const terms = [...subjects.flatMap(({ terms, groups }) => [...terms, ...groups]), ...stems.slice(0, MOST_STEMS)];
  return { level, terms: [...new Set(terms)], span };
}
