/** A word beside a licence can say what kind it is: "RN, Texas (compact)" is a multistate licence too. */
import { BESIDE_LICENCES } from "../../vocabulary/resume/credentials.ts";
import type { Mention } from "../skills/skill.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { matchesOf } from "../text/searching.ts";
import { type Clauses, STANDINGS } from "./clauses.ts";
import type { Line } from "./lines.ts";
import { spanAt, spanOf } from "./spans.ts";
import { wordsOf } from "./wording.ts";

const KINDS = Object.entries(BESIDE_LICENCES).map(([name, words]) => [name, wordsOf(words, "g")] as const);
/** In characters. */
const REACH = 48;

/** The further licences that one which is held turns out to be. */
export function kindsOf(
  licence: Mention,
  { lines, clauses, taxonomy }: { lines: Line[]; clauses: Clauses; taxonomy: Taxonomy },
): Mention[] {
  const line = spanAt(lines, licence);
  if (!line || (line.section !== "certifications" && !clauses.namesDocument(clauses.wordsOf(licence)))) return [];
  const start = Math.max(line.start, licence.start - REACH), end = Math.min(line.end, licence.end + REACH);
  return KINDS.flatMap(([name, pattern]) => {
    const skill = taxonomy.skill(name)!, [broader] = taxonomy.implied(skill);
    if (!taxonomy.implied(licence.skill).includes(broader!)) return [];
    return matchesOf(pattern, clauses.scan.text.slice(start, end)).flatMap((found) => {
      const span = spanOf(found, start), words = clauses.wordsOf(span);
      const isHeld = ![...clauses.before(words), ...clauses.after(words)].some((says) => STANDINGS.has(says));
      return isHeld ? { skill, ...span } : [];
    });
  });
}
