/** Headings of the writer's own making, which only their words and the entries under them tell from an employer. */
import { findDegrees } from "./degrees.ts";
import { type Line, looksLike, type Section, standsOut } from "./lines.ts";
import { hasTitleWord, namesOrganisation, namesPastime, namesSchool } from "./title-words.ts";
import { CREDENTIAL_WORDS } from "../../vocabulary/resume/credentials.ts";
import { BESIDE_WORK, HEADING_FILLERS, PHRASE_OPENERS } from "../../vocabulary/resume/headings.ts";
import { TRAINING_WORDS, WORK_HEADING_WORDS } from "../../vocabulary/resume/paid-work.ts";
import { anyOf, wordsOf } from "./wording.ts";

const OTHER_LISTS = BESIDE_WORK.map(([section, list]) => [section, wordsOf(list)] as const);
const HEADING_VOCABULARY = wordsOf([...BESIDE_WORK.map(([, list]) => list), HEADING_FILLERS].join(";"), "g");
export const BARE_PHRASE = /^\p{Lu}(?:[\p{L} &'’/-]|,(?=.* (?:and|AND|&) )){2,40}[:!]?$/u;
const YEAR = /\b(?:19|20)\d\d\b| ['’]\d\d\b/;
const TWO_PHRASES = /\p{L}{3}\)?(?:[,|\t]| [-–—|] | at ) ?\p{Lu}(?!\p{L}*\.? \d)/u;
const MORE_JOBS = wordsOf(WORK_HEADING_WORDS);
const ONLY_KINDS_OF_WORK = new RegExp(
  `^(?:${anyOf(`${WORK_HEADING_WORDS}; ${HEADING_FILLERS}; &; shifts; nursing`)}(?: |$))+$`,
  "i",
);
const CREDENTIAL = wordsOf(CREDENTIAL_WORDS), TRAINING = wordsOf(TRAINING_WORDS);
/** What follows these in a resume is taken for a part of them, unless a heading is seen. */
const MAY_HIDE_POSTS = new Set<Section>(["education", "skills", "certifications", "languages"]);
const OPENS_PHRASE = new RegExp(`^${anyOf(PHRASE_OPENERS)} `, "i");
/** After a title, the same letter is a grade: "Nurse I Float Pool". */
const FIRST_PERSON = /^(?:what|when|things|how|where|who)(?: \p{L}+)? I(?:['’]\p{L}+)? /iu;

interface Place {
  at: number;
  /** The last known heading. */
  opener: Line;
  /** The line under the first heading on work. */
  firstJob?: number;
}

/** The list that a line opens, where it is no known heading. */
export function listOpenedAt(lines: Line[], place: Place): Section | undefined {
  const { at, opener } = place, line = lines[at] as Line;
  const afterJobs = opener.section === "experience" ? listAfterJobs(lines, place) : undefined;
  if (afterJobs || !line.afterGap || lines[at - 1] === opener || !BARE_PHRASE.test(line.text)) return afterJobs;
  const opens = opensDatedList(lines, at) && (speaksAsHeading(line, opener) ||
    (opener.section !== "experience" && (opensMoreJobs(lines, place) || (!line.bullet && opensPosts(lines, place)))));
  return opens ? "unknown" : undefined;
}

/** The list other than jobs that a phrase speaks of, and whether it has no word that could be an employer's. */
export function besideWork(text: string): { section: Section; isWhole: boolean } | undefined {
  const section = OTHER_LISTS.find(([, words]) => words.test(text))?.[0];
  return section && { section, isWhole: !/\p{L}/u.test(text.replace(HEADING_VOCABULARY, "")) };
}

/** Whether the lines straight under a phrase have a year. */
export function opensDatedList(lines: Line[], at: number): boolean {
  const below = lines.slice(at + 1, at + 4), gap = below.findIndex((line, i) => i > 0 && line.afterGap);
  return below.slice(0, gap < 0 ? 3 : gap).some(({ text }) => YEAR.test(text));
}

/**
 * Among jobs, a short line that is set apart is mostly an employer. It is a heading if all its words are a heading's, or
 * if the first job has no such line, and the entry under it needs none.
 */
function listAfterJobs(lines: Line[], { at, opener }: Place): Section | undefined {
  const line = lines[at] as Line, { text } = line, below = lines[at + 1]?.text ?? "";
  const isSetAlike = standsOut(opener) && looksLike(line, opener);
  if (!(line.afterGap || isSetAlike) || line.bullet || !BARE_PHRASE.test(text) || lines[at - 1] === opener) {
    return undefined;
  }
  if (text.endsWith(":") !== opener.text.endsWith(":") || (standsOut(opener) && !isSetAlike)) return undefined;
  const list = besideWork(text);
  // Over bare dates, "Training" is one entry, and more jobs may follow it.
  const isEntry = YEAR.test(below) && !TWO_PHRASES.test(below) && below.length < 24 && !isSetAlike;
  // Over duties, "Team Leadership" is a part of one job.
  const isPart = !isSetAlike && (lines[at + 1]?.bullet || /^\p{L}+ed /u.test(below)) && !opensDatedList(lines, at);
  if (list?.isWhole && !isEntry && !isPart) return list.section;
  if (!line.afterGap || !canBeOwnHeading(text)) return undefined;
  const top = lines.indexOf(opener) + 1, first = lines[top] as Line;
  if (opensPastimes(lines, { at, firstJob: top })) return "unknown";
  if (looksLike(first, line) && (isSetAlike || (BARE_PHRASE.test(first.text) && !hasTitleWord(first.text)))) {
    return undefined;
  }
  const form = formOfEntry(lines, at + 1);
  const isWhole = !!form &&
    (form === formOfEntry(lines, top) || (isSetAlike && TWO_PHRASES.test(below) && YEAR.test(below)));
  return isWhole ? "unknown" : undefined;
}

/** Jobs may go on after another list: "Summer jobs", "Before that". */
function opensMoreJobs(lines: Line[], { at, opener }: Place): boolean {
  const line = lines[at] as Line, { text } = line;
  return MORE_JOBS.test(text) && looksLike(line, opener) &&
    (text.includes(" ") ? canBeOwnHeading(text) : !hasTitleWord(text)) && !besideWork(text);
}

/** After the jobs and another list, a phrase that is set like the headings may open posts that are set like the jobs. */
function opensPosts(lines: Line[], { at, opener, firstJob }: Place): boolean {
  const line = lines[at] as Line, { text } = line, { section } = opener;
  if (firstJob === undefined || !MAY_HIDE_POSTS.has(section) || !looksLike(line, opener) || !canBeOwnHeading(text)) {
    return false;
  }
  if (section !== "education" && opensPastimes(lines, { at, firstJob })) return true;
  const form = formOfEntry(lines, at + 1), entry = entryAt(lines, at + 1).join("\n"), whole = `${text}\n${entry}`;
  if (!form || form !== formOfEntry(lines, firstJob) || TRAINING.test(whole) || findDegrees(whole).length > 0) {
    return false;
  }
  if (CREDENTIAL.test(section === "certifications" ? whole : text) || (section === "education" && namesSchool(entry))) {
    return false;
  }
  // Among studies and certificates, the phrase may name one.
  const mayBeName = (section === "certifications" && /^[A-Z]{2,5}$/.test(text)) ||
    !(standsOut(opener) || / \p{Ll}{3}|^\S+$/u.test(text) || MORE_JOBS.test(text));
  return section === "skills" || (hasTitleWord(entry) && !mayBeName);
}

/** No employer, title or course is worded as "Beyond the ward" or "Things I love" are. */
function speaksAsHeading(line: Line, opener: Line): boolean {
  const { text } = line;
  return looksLike(line, opener) && text.endsWith(":") === opener.text.endsWith(":") &&
    (FIRST_PERSON.test(text) || text.endsWith("!") ||
      (OPENS_PHRASE.test(text) && (/ \p{Ll}+:?$/u.test(text) || (standsOut(opener) && / THE /.test(text)))));
}

/** "Bank and agency" names no employer. */
function canBeOwnHeading(text: string): boolean {
  return ONLY_KINDS_OF_WORK.test(text) || (!hasTitleWord(text) && !namesOrganisation(text));
}

/** The entry under a phrase has as many lines as a job without it, and the words of a pastime. */
function opensPastimes(lines: Line[], { at, firstJob }: { at: number; firstJob: number }): boolean {
  const entry = entryAt(lines, at + 1), words = entry.join("\n");
  return entry.length === entryAt(lines, firstJob).length && namesPastime(words) &&
    (entry.length > 1 || /\p{L}{3}.*[,|\t] ?\p{L}{3}(?!\p{L}*\.? \d)|, \d+\p{L}{2} /u.test(words));
}

/** The lines of an entry down to its dates. */
function entryAt(lines: Line[], from: number): string[] {
  const opening = lines.slice(from, from + 3).map(({ text }) => text);
  return opening.slice(0, opening.findIndex((text) => YEAR.test(text)) + 1);
}

/** For each of those lines, whether it has several phrases. */
function formOfEntry(lines: Line[], from: number): string {
  return entryAt(lines, from).map((text) => TWO_PHRASES.test(text)).join();
}
