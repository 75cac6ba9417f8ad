/** Answers a job's questions from the sentences of a resume. */
import type { Span } from "../document.ts";
import { Clauses } from "../resume/clauses.ts";
import { readSkillClauses } from "../resume/skill-clauses.ts";
import { positionOf } from "../resume/skill-position.ts";
import { overlaps } from "../resume/spans.ts";
import { skillsOfTitle } from "../resume/title-skills.ts";
import { isAim } from "../skills/aims.ts";
import { isOwnWording } from "../skills/own-wording.ts";
import type { Mention, Skill } from "../skills/skill.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { WordScan } from "../text/word-scan.ts";
import { sentenceAround } from "./evidence.ts";
import type { Resume } from "./fit.ts";
import { placeOfStatement } from "./statement-match.ts";
import type { Question } from "./questions.ts";
import type { Statement } from "./statements.ts";
import { workplacesIn } from "./workplaces.ts";

interface Search {
  resume: Resume;
  taxonomy: Taxonomy;
  /** Every place of each term that the resume has. */
  places: Map<number, Span[]>;
}

/** A resume that says one word more often than this is not read to its end for it. */
const MOST_PLACES = 12;
/** A sentence with more commas than this is a run of keywords. */
const MOST_ITEMS = 9;
const SOME_WORK = { kind: "skill", displayName: "" } as Skill;
const scan = new WordScan();

/** The words that answer a question with yes, if any do. */
export function answerTo({ statements, about }: Question, search: Search): Span | undefined {
  return statements.flatMap((statement) => placesOf(statement, search)).find((span) =>
    // What narrows a skill may well be other people: "hired developers".
    isOwnWording(search.resume.text, span, { mayBeOthers: !!about }) &&
    (about ? isAbout(about, span, search) : isClaimed(span, search.resume))
  );
}

function placesOf(statement: Statement, { resume, places }: Search): Span[] {
  if (!statement.terms.every((term) => places.has(term))) return [];
  return places.get(statement.terms.at(-1)!)!.slice(0, MOST_PLACES).flatMap((word) =>
    placeOfStatement(statement, { text: resume.text, sentence: sentenceAround(resume, word), word }) ?? []
  );
}

/** Puts the words to the tests that a skill's name gets. */
function isClaimed(span: Span, resume: Resume): boolean {
  const { text } = resume, { start: from, end: to } = sentenceAround(resume, span), role = roleAt(span, resume);
  if (role < 0 && isAim(text.slice(from, span.start), { after: "", isSummary: true })) return false;
  const mention = { skill: SOME_WORK, start: span.start - from, end: span.end - from };
  const clauses = new Clauses(scan.read(text.slice(from, to)), [], [mention]);
  const isOwn = readSkillClauses([mention], clauses).size === 0 &&
    ["own", "setting"].includes(positionOf(mention, clauses));
  scan.read("");
  return isOwn;
}

/** Words are about a skill that their sentence shows, and a role's heading goes with each of its sentences. */
function isAbout(skills: Skill[], span: Span, search: Search): boolean {
  const { resume, taxonomy } = search, { roles, profile, uses } = resume.reading;
  const shows = (one?: Skill) => !!one && [one, ...taxonomy.implied(one)].some((it) => skills.includes(it));
  const isNamedAround = (at: Span) => namedAround(at, search).some(({ skill }) => shows(skill));
  const sentence = sentenceAround(resume, span),
    own = [...uses, ...workplacesIn(resume)].filter(({ id }) => shows(taxonomy.skill(id)));
  if (resume.text.slice(sentence.start, sentence.end).split(",").length > MOST_ITEMS) return false;
  if (own.some((use) => use.span && overlaps(use.span, sentence)) || isNamedAround(span)) return true;
  const role = roleAt(span, resume), heading = roles[role]?.span;
  if (!heading || !own.some((use) => use.roles.includes(role))) return false;
  return overlaps(heading, span) || own.some((use) => use.span === heading) || isNamedAround(heading) ||
    skillsOfTitle(profile.roles[role]!, roles[role]!, taxonomy).some((one) => shows(one.skill));
}

function namedAround(span: Span, { resume, taxonomy }: Search): Mention[] {
  const { start, end } = sentenceAround(resume, span);
  const named = [...taxonomy.mentions(resume.text.slice(start, end), { scan }), ...taxonomy.deeds(scan)];
  scan.read("");
  return named;
}

function roleAt({ start }: Span, { reading }: Resume): number {
  return reading.roles.findIndex(({ span, descriptionEnd = 0 }) =>
    span && span.start <= start && start < descriptionEnd
  );
}
