/** Credentials that are written too briefly to be known anywhere but where they stand. */
import type { Span } from "../document.ts";
import type { Mention, Skill } from "../skills/skill.ts";
import { matchesOf } from "../text/searching.ts";
import { isCredential, LICENCE_NUMBER } from "./credentials.ts";
import { LICENCE_WORD, licencesWordedIn, type Statement } from "./licence-wordings.ts";
import type { Line } from "./lines.ts";
import { type Career, licenceOfJob, unnamedLicenceIn } from "./own-licence.ts";
import { overlaps, spanAt, spanOf } from "./spans.ts";

const MOST_LINES = 60, LONGEST_LINE = 400;
const LETTERS_AFTER_NAME = /^(?:,? +[A-Z][A-Za-z.-]{0,6}[A-Z.](?=[, \n]|$))+/;

type Listing = Statement & { line: Line };

interface Resume extends Career {
  text: string;
  letters: Span;
  lines: Line[];
}

/** Each takes the place of any other skill that was read in its words. */
export function withShortCredentials(mentions: Mention[], resume: Resume): Mention[] {
  const statements = statementsIn(resume);
  const worded = statements.flatMap((statement) => licencesWordedIn(statement, resume.taxonomy));
  const named = [...afterName(resume), ...worded].reduce(withCredential, mentions);
  return unnamed(named, statements, resume).reduce(withCredential, named);
}

/** The mentions with one more, unless its words already name a credential. */
export function withCredential(mentions: Mention[], one: Mention): Mention[] {
  if (mentions.some((other) => overlaps(other, one) && isCredential(other.skill))) return mentions;
  const others = mentions.filter((other) => !overlaps(other, one));
  return [...others, { ...one, isInPlace: true as const }].sort((a, b) => a.start - b.start);
}

/** The lines that may say what the writer holds. Those that tell of a job's duties speak of others' licences too. */
function statementsIn({ lines, roles }: Resume): Listing[] {
  return lines.flatMap((line) => {
    if (line.text.length > LONGEST_LINE || spanAt(roles, line)) return [];
    const isList = line.section === "certifications" || LICENCE_NUMBER.test(line.text);
    return isList || LICENCE_WORD.test(line.text) ? { line, isList } : [];
  }).slice(0, MOST_LINES);
}

/** The "MA, LPC" of "Jo Example, MA, LPC". */
export function lettersAfter(name: string | undefined, text: string): Span {
  const at = name ? text.indexOf(name) : -1, start = at < 0 ? 0 : at + name!.length;
  return { start, end: start + (at < 0 ? 0 : LETTERS_AFTER_NAME.exec(text.slice(start, start + 60))?.[0].length ?? 0) };
}

/** The jobs choose between two senses: a controller's CMA is not a medical assistant's. */
function afterName({ text, letters, roles, taxonomy }: Resume): Mention[] {
  return matchesOf(/\b[A-Z]{2,6}\b/g, text.slice(letters.start, letters.end)).flatMap((found) => {
    const senses = taxonomy.senses(found[0]).filter(isCredential);
    const typical = roles.flatMap(({ families }) => families.flatMap((id) => taxonomy.family(id)?.typicalSkills ?? []));
    const fits = (sense: Skill) => {
      const [shown = sense] = taxonomy.implied(sense);
      return typical.some((one) => one === shown || (!isCredential(one) && one.category === shown.category));
    };
    const skill = senses.find(fits) ?? senses[0];
    return skill ? { skill, ...spanOf(found, letters.start) } : [];
  });
}

/** A line beside one that names a licence only gives that one's details, unless each has a number. */
function unnamed(mentions: Mention[], statements: Listing[], resume: Resume): Mention[] {
  const skill = statements.length > 0 ? licenceOfJob(mentions, resume) : undefined;
  if (!skill) return [];
  const { lines, roles } = resume, licences = mentions.filter(({ skill }) => skill.kind === "licence");
  return statements.flatMap(({ line }) => {
    const at = lines.indexOf(line), beside = lines.slice(Math.max(0, at - 2), at + 2);
    const isApart = (one: Line) => one !== line && LICENCE_NUMBER.test(one.text) && LICENCE_NUMBER.test(line.text);
    if (beside.some((one) => one.section === line.section && spanAt(licences, one) && !isApart(one))) return [];
    const span = unnamedLicenceIn(line, roles[0]?.role.title);
    return span ? { skill, ...span } : [];
  });
}
