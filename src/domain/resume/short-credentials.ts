/** Credentials that are written too briefly to be known anywhere but where they stand. */
import { KINDS_OF_CREDENTIAL } from "../../vocabulary/resume/credentials.ts";
import type { Mention } from "../skills/skill.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { matchesOf } from "../text/searching.ts";
import { isCredential } from "./credentials.ts";
import type { Line } from "./lines.ts";
import { spanAt, spanOf } from "./spans.ts";
import { entries } from "./wording.ts";

const MOST_LINES = 60;
const KINDS = entries(KINDS_OF_CREDENTIAL);
/** A few words that are a whole cell of their line. */
const CELL = /(?<=^[^\p{L}\d]*|[,;:|–—] ?)\p{Lu}[\p{L}'-]+(?: [\p{L}'-]+){0,3}(?= ?(?:$|[,;:|(\t#]|[–—-] ))/gu;

interface Resume {
  /** With the person's name in it. */
  text: string;
  name?: string;
  lines: Line[];
  taxonomy: Taxonomy;
}

/** Each takes the place of any other skill that was read in its words. */
export function withShortCredentials(mentions: Mention[], resume: Resume): Mention[] {
  const known = mentions.filter(({ skill }) => isCredential(skill));
  const added = [...afterName(resume), ...underHeading(resume)].filter((one) => !spanAt(known, one));
  if (added.length === 0) return mentions;
  added.sort(byStart);
  return [...mentions.filter((one) => !spanAt(added, one)), ...added].sort(byStart);
}

const byStart = (a: Mention, b: Mention) => a.start - b.start;

/** "Jo Example, PE". */
function afterName({ text, name, taxonomy }: Resume): Mention[] {
  const at = name ? text.indexOf(name) : -1, from = at + (name?.length ?? 0);
  const letters = at < 0 ? "" : /^(?:,? +[A-Z][A-Z.-]{1,7}(?=[, \n]|$))+/.exec(text.slice(from, from + 60))?.[0] ?? "";
  return matchesOf(/\b[A-Z]{2}\b/g, letters).flatMap((found) => {
    const skill = taxonomy.skill(found[0]);
    return skill && isCredential(skill) ? { skill, ...spanOf(found, from) } : [];
  });
}

/** Under a heading for licences, "Physical Therapist, Oregon" is one, and so is "Hazmat" after "Endorsements". */
function underHeading({ lines, taxonomy }: Resume): Mention[] {
  const listed = lines.filter(({ section }) => section === "certifications").slice(0, MOST_LINES);
  return listed.flatMap(({ text, start }) => {
    const kinds = KINDS.filter((kind, nth) => nth === 0 || text.toLowerCase().includes(kind));
    return matchesOf(CELL, text).flatMap((cell) => {
      // Two letters may as well be a state.
      const skill = kinds.map((kind) => taxonomy.skillWorded(`${cell[0]} ${kind}`)).find(Boolean) ??
        (/^[A-Z]{3,6}$/.test(cell[0]) ? taxonomy.skill(cell[0]) : undefined);
      return skill && isCredential(skill) ? { skill, ...spanOf(cell, start) } : [];
    });
  });
}
