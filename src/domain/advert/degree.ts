import type { Span } from "../document.ts";
import { type DegreeMention, findDegrees } from "../resume/degrees.ts";
import { DEGREES } from "../resume/profile.ts";
import { spanOf } from "../resume/spans.ts";
import { subjectOfDegree } from "../score/subjects.ts";
import * as WORDS from "../../vocabulary/advert/years-and-degrees.ts";
import type { DegreeRequirement } from "./advert.ts";
import { yearsIn } from "./years.ts";
import { cue, everyCue, openingCue } from "./cues.ts";

/** What a clause says of studies. */
export interface Studies {
  /** Each degree that it names, in order. */
  named: DegreeMention[];
  /** The stretches that name the degrees and their subjects. */
  spans: Span[];
  /** The lowest that will do. Absent where the candidate need only be studying for it. */
  degree?: Pick<DegreeRequirement, "level" | "subjects" | "orRelated">;
}

/** The vocabulary of subjects has each of these as "a … field", in every group that it covers. */
const KIND_OF_FIELD = /\b(?:[Qq]uantitative|[Tt]echnical|STEM)(?= (?:field|discipline|subject|area))/;
const MOST_SUBJECT_WORDS = 4, MOST_SUBJECTS = 12;
const plainDegreeIn = cue(WORDS.PLAIN_DEGREE),
  isMeasure = cue(WORDS.DEGREE_AS_MEASURE),
  schoolIn = everyCue(WORDS.SCHOOL_LEAVING);
const isOthers = openingCue(WORDS.NOT_THE_CANDIDATES), isStudying = cue(WORDS.STUDYING);
const leadToSubjects = cue(WORDS.BEFORE_SUBJECTS), endOfSubjects = cue(WORDS.AFTER_SUBJECTS);
const isRelated = cue(WORDS.RELATED_SUBJECT),
  takesAny = cue(WORDS.ANY_SUBJECT),
  aroundSubject = everyCue(WORDS.AROUND_SUBJECT);
const namesExam = cue(WORDS.SCHOOL_EXAMS), schoolSubjectsIn = everyCue(WORDS.SCHOOL_SUBJECTS);
const isWorkOrLicence = cue(WORDS.WORK_OR_LICENCE), isNoSubject = cue(WORDS.NO_SUBJECT);
const PEOPLE_FOLLOW =
  /^(?:-(?:level|\p{Ll}+ed|holding)(?: \p{Ll}+)?)? (?!degrees|years|plus|qualifications|studies)\p{Ll}{4,}s\b/u;
/** "Report to a director who has a doctorate". */
const OF_ANOTHER =
  /\b(?:reports?|reporting|work|working|learn) (?:to|for|under|with|from) [^,;]{3,40} who (?:ha|hold)\w* (?:an? )?$/i;
/** It names no level, so the lowest award in its subject will do. */
const FINISHED_COURSE =
  /\bgraduat(?:e|ed|ion) (?:of|from) [^,;.]{0,60}?\b(?:program(?:me)?|school(?: of(?: \w+){1,2})?)\b/i;
/** Letters that are a degree only where one is asked for: "a JD", "BS required", "MS with 5 years". */
const LONE_DEGREE =
  /(?<=\b[Aa]n? )[A-Z.]{2,5}(?=$|[,.]| \p{Ll})|(?<=^|, |\bor (?:an? )?|\()(?:[A-Z.]{2,5}|\p{L}{6,9}'?s)(?=\.?$| \(?(?:[Rr]equired|[Pp]referred|from|with|and \d|plus|or equivalent)\b| ?\+ ?\d)/gu;

/** The degrees that a clause asks of the candidate. Those inside `others` are colleagues'. */
export function studiesIn(text: string, others: Span[]): Studies {
  const named = degreesIn(text).filter(({ start, end }) =>
    !OF_ANOTHER.test(text.slice(0, start)) && !isOthers(text.slice(end).replace(/^-level/, "")) &&
    !(/\b(?:to|with|among|our) $/.test(text.slice(0, start)) && PEOPLE_FOLLOW.test(text.slice(end))) &&
    !others.some((one) => start >= one.start && start < one.end)
  );
  const fields = named.map((one, i) =>
    subjectsOf(one, { text, from: named[i - 1]?.end ?? 0, to: named[i + 1]?.start })
  );
  const spans = [...fields.map(({ span }) => span), ...namesExam(text) ? schoolSubjectsIn(text) : []];
  const level = DEGREES.find((one) => named.some(({ level }) => level === one));
  if (!level || isStudying(text)) return { named, spans };
  // "A bachelor's or master's in physics" gives the subject once, after the last.
  const { subjects, orRelated } =
    fields.slice(named.findIndex((one) => one.level === level)).find((one) => one.subjects.length > 0) ??
      subjectsByName(named, text);
  const hasSubjects = subjects.length > 0 && level !== "secondary" && !takesAny(text);
  return { named, spans, degree: { level, ...hasSubjects && { subjects, ...orRelated && { orRelated } } } };
}

/** "ADN or BSN" is in nursing, and "an MBA or another master's" is in anything. */
function subjectsByName(named: Span[], text: string): { subjects: string[]; orRelated: boolean } {
  const names = named.map(({ start, end }) => text.slice(start, end));
  // "DPT or MPT" end alike, and are in one subject.
  const subjects = names.flatMap((name) =>
    [name, ...names.filter((other) => /\p{Lu}{3}$/u.test(name) && other.endsWith(name.slice(-2)))]
      .flatMap((one) => subjectOfDegree(one) ?? []).slice(0, 1)
  );
  return { subjects: subjects.length < named.length ? [] : [...new Set(subjects)], orRelated: !!isRelated(text) };
}

function degreesIn(text: string): DegreeMention[] {
  const found = findDegrees(text);
  const add = (one: DegreeMention) =>
    found.every(({ start, end }) => one.end <= start || one.start >= end) && found.push(one);
  for (const span of schoolIn(text)) add({ level: "secondary", ...span });
  for (const { 0: letters, index: start } of text.matchAll(LONE_DEGREE)) {
    const [meant] = findDegrees(`${letters} degree`);
    if (meant) add({ level: meant.level, start, end: start + letters.length });
  }
  const course = found.length === 0 ? FINISHED_COURSE.exec(text) : null;
  if (course && subjectOfDegree(course[0])) add({ level: "vocational", ...spanOf(course) });
  const word = /\b(?:degree|graduate)\b/i.exec(text);
  const isPlain = word && !isMeasure(text) && (plainDegreeIn(text) || /^degree|degree(?: \(|\W*$)/i.test(text));
  if (isPlain && found.every(({ start }) => start > word.index)) {
    add({ level: "bachelor", start: word.index, end: word.index + word[0].length });
  }
  return found.sort((a, b) => a.start - b.start);
}

/** The subjects after a degree ("BSc in Physics or Maths") or before it ("a finance degree"). */
function subjectsOf(
  degree: Span,
  { text, from, to }: { text: string; from: number; to?: number },
): { subjects: string[]; orRelated: boolean; span: Span } {
  // "Associate's in" and "Master of Science" end inside what leads to the subject.
  const end = degree.end - (/ (?:in|of|or)$/i.exec(text.slice(degree.start, degree.end))?.[0].length ?? 0);
  const after = text.slice(end, to), lead = leadToSubjects(after), gap = after.slice(0, lead?.index);
  const leads = lead && gap.length < 60 && !isWorkOrLicence(gap) && !/[\d;]/.test(gap);
  let span: Span = { start: end, end };
  if (leads) {
    const start = end + lead.index + lead[0].length, list = text.slice(start, to);
    const stop = Math.min(
      endOfSubjects(list)?.index ?? Infinity,
      yearsIn(list)[0]?.start ?? Infinity,
      list.search(/\d|;|(?<!following(?: \w+)?):|\.(?: |$)|$/),
    );
    // The words before "experience" belong to it: "in physics or equivalent work experience".
    const joint = /^experience/i.test(list.slice(stop))
      ? list.slice(0, stop).search(/,? \(?(?:or|and|and\/or) (?!.* (?:or|and) )/)
      : -1;
    span = { start, end: start + (joint < 0 ? stop : joint) };
  } else if (
    /^(?:degree|diploma or)/i.test(text.slice(degree.start, end)) && from === 0 && degree.start < 50 &&
    !/\d/.test(text.slice(0, degree.start))
  ) {
    span = { start: 0, end: degree.start };
  }
  const parts = text.slice(span.start, span.end).split(/[,/():]| (?:and\/)?or | and (?=[^,]*$)(?<=, and )/i);
  const named = parts.filter((part) => !isRelated(part) && !isNoSubject(part)).map(withoutFrame)
    .filter((part) => /\p{L}{2}/u.test(part));
  const subjects = named.filter((part) => part.split(" ").length <= MOST_SUBJECT_WORDS);
  const kind = subjects.length === 0 && KIND_OF_FIELD.exec(text.slice(span.start, span.end))?.[0];
  if (kind) subjects.push(`a ${kind === "STEM" ? kind : kind.toLowerCase()} field`);
  return {
    subjects: [...new Set(subjects)].slice(0, MOST_SUBJECTS),
    // A subject that could not be read must not count against those who studied it.
    orRelated: parts.some((part) => isRelated(part)) || subjects.length < named.length,
    span: { start: Math.min(span.start, degree.start), end: Math.max(span.end, degree.end) },
  };
}

/** "An engineering discipline" is engineering. */
function withoutFrame(part: string): string {
  return aroundSubject(part).reduceRight((rest, { start, end }) => rest.slice(0, start) + rest.slice(end), part)
    .replace(/ +/g, " ").replace(/^[ .-]*(?:(?:and|or|of) )?|(?: and| or)?[ .-]*$/g, "");
}
