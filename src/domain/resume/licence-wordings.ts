/** Licences in wordings that the vocabulary cannot list: "Illinois-licensed PT", "TX | Adjuster | 2741906". */
import * as words from "../../vocabulary/resume/credentials.ts";
import type { Span } from "../document.ts";
import type { Mention, Skill } from "../skills/skill.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { matchesOf } from "../text/searching.ts";
import { isCredential, isPlace, LICENCE_NUMBER } from "./credentials.ts";
import type { Line } from "./lines.ts";
import { spanOf } from "./spans.ts";
import { anyOf, wordsOf } from "./wording.ts";

export const LICENCE_WORD = wordsOf(words.LICENCE_WORDS);
/** The body that gives a licence: "Board of Pharmacy". Its subject is not the licence's, as it registers helpers too. */
export const ISSUER = new RegExp(
  String.raw`\b${anyOf(words.ISSUING_BODIES)} (?:of|for) \p{Lu}\p{L}+(?: (?:(?:in|and|&) )?\p{Lu}\p{Ll}+){0,3}`,
  "u",
);
export const REGISTER_WORD = wordsOf(words.REGISTER_WORDS);
const AROUND = wordsOf(`${words.LICENCE_WORDS}; ${words.REGISTER_WORDS}; ${words.AROUND_A_LICENCE}`, "g");
const NO_SUBJECT = [new RegExp(ISSUER, "gu"), /[\p{L}\d.]*\d[\p{L}\d]*/gu, AROUND];
const RUN = /\p{L}[\p{L}&'’]*(?:(?:-| | & |\/)\p{L}[\p{L}&'’]*)*/gu;
const ITEM = /(?:^|(?<= and |\/))(?:(?! and |\/).)+/g;
const LETTERS = /\b[A-Z]{3,6}\b/g, OPENS_CELL = /(?:^\W*|[,;:|–—•] ?)$/, ENDS_CELL = /^ ?(?:$|[,;:|(\t#]|[–—-] )/;
const LEADS_TO_SUBJECT =
  /\b(?:licensed|registered|(?:licen[cs](?:e|ed|ure)|regist(?:ered|ration))(?: (?:with|by) [^,;.]{2,40})? as an?) $/i;
const FOLLOWS_SUBJECT = new RegExp(`^[ -]${anyOf(words.LICENCE_WORDS)}\\b`, "i");
const CODE = /\b(?:[A-Z\d+]{1,3}|[Hh]azmat|[Tt]anker)(?![\w+]| (?!and|licen|driver|with)[a-z])/g;
/** "Endorsements: H, N, T" and "Series 6, 63 and 26". */
const CODES = new RegExp(
  String.raw`\b(${anyOf(words.CODED_LICENCES)})s?:? ((?:${CODE.source}(?:,? and |, ?| & |\/)?)+)`,
  "gi",
);

type Words = Pick<Line, "text" | "start">;

/** A line, and whether it is known to list what its writer holds. */
export interface Statement {
  line: Words;
  isList: boolean;
}

/** The runs of a line's words that may say what a licence is for, without the places and the bodies before them. */
export function subjectsIn({ text, start }: Words): (Span & { text: string })[] {
  const rest = NO_SUBJECT.reduce((rest, pattern) => rest.replace(pattern, ({ length }) => "|".repeat(length)), text);
  return matchesOf(RUN, rest).map((run) => ({ ...spanOf(run, start), text: run[0] }));
}

export function licencesWordedIn({ line, isList }: Statement, taxonomy: Taxonomy): Mention[] {
  const { text, start } = line;
  const isLicensing = isList && [LICENCE_WORD, REGISTER_WORD, ISSUER, LICENCE_NUMBER].some((cue) => cue.test(text));
  const sides = (span: Span) => [text.slice(0, span.start - start), text.slice(span.end - start)] as const;
  const isCell = (span: Span) => isList && OPENS_CELL.test(sides(span)[0]) && ENDS_CELL.test(sides(span)[1]);

  function formsFor(run: Span & { text: string }): string[] {
    const [before, after] = sides(run), all = words.LICENCE_FORMS;
    // A "registered nurse" is more than one with a "nurse license".
    if (LEADS_TO_SUBJECT.test(before)) return /registered $/i.test(before) ? all.toReversed() : all;
    if (FOLLOWS_SUBJECT.test(after)) return all;
    // A few capitals, such as "HR", mean too many things to be tied to a word that stands elsewhere on the line.
    if (run.text.length <= 3) return isLicensing && run.start === start ? all : [];
    return isLicensing ? all : all.slice(0, isCell(run) ? 1 : 0);
  }

  const bySubject = subjectsIn(line).flatMap((run) => {
    const forms = formsFor(run);
    const items = matchesOf(ITEM, run.text).map((item) => [item[0], run.start + item.index] as const);
    return licenceFor(run.text, { start: run.start, forms, taxonomy }) ??
      items.flatMap(([item, start]) => licenceFor(item, { start, forms, taxonomy }) ?? []);
  });
  const byLetters = (isList ? matchesOf(LETTERS, text) : []).flatMap((letters) => {
    const span = spanOf(letters, start);
    const skill = isLicensing || isCell(span) ? taxonomy.senses(letters[0]).find(isCredential) : undefined;
    return skill ? { skill, ...span } : [];
  });
  return [...bySubject, ...byLetters, ...byCodes(line, taxonomy)];
}

/** Leaves out the words of a place, and a body's letters, until the rest is the subject of a licence. */
function licenceFor(
  run: string,
  { start, forms, taxonomy }: { start: number; forms: string[]; taxonomy: Taxonomy },
): Mention | undefined {
  for (const { index } of matchesOf(/(?<=^|[ -])\S/g, run)) {
    const subject = run.slice(index), skill = firstLicence(wordingsOf(subject, forms), taxonomy);
    if (!skill || isPlace(subject)) continue;
    const lead = run.slice(0, index).replace(/\b[A-Z]{2,6}\b|-$/g, "").trim();
    if (!lead || isPlace(lead)) return { skill, start: start + index, end: start + run.length };
  }
  return undefined;
}

function byCodes({ text, start }: Words, taxonomy: Taxonomy): Mention[] {
  return matchesOf(CODES, text).flatMap(({ 0: all, 1: label, 2: list = "", index }) =>
    matchesOf(CODE, list).flatMap((code) => {
      const wordings = [`${label} ${code[0]}`, `${label} ${code[0]} licence`, `${code[0]} ${label}`];
      const skill = firstLicence(wordings, taxonomy);
      return skill ? { skill, ...spanOf(code, start + index + all.length - list.length) } : [];
    })
  );
}

/** The licence that a job's title is the subject of: a Senior Radiographer's. */
export function licenceOfTitle(title: string, taxonomy: Taxonomy): Skill | undefined {
  const all = title.split(/,| [-–(]/)[0]!.split(" ");
  const subjects = all.map((_, first) => all.slice(first).join(" "));
  return firstLicence(subjects.flatMap((subject) => wordingsOf(subject, words.LICENCE_FORMS)), taxonomy);
}

const wordingsOf = (subject: string, forms: string[]) => forms.map((form) => form.replace("*", subject));

function firstLicence(wordings: string[], taxonomy: Taxonomy): Skill | undefined {
  return wordings.map((wording) => taxonomy.skillWorded(wording)).find((skill) => skill && isCredential(skill));
}
