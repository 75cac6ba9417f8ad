/** Where a resume names a skill without saying that the applicant has it. */
import * as words from "../../vocabulary/mentions/claim-words.ts";
import type { Mention } from "../skills/skill.ts";
import { matchesOf } from "../text/searching.ts";
import { type Career, namedInPassing } from "./named-in-passing.ts";
import { readSkillClauses, type Shown } from "./skill-clauses.ts";
import { spanAt, spanOf } from "./spans.ts";
import { isAdjective, levelOf } from "./spoken.ts";
import { anyOf } from "./wording.ts";

const WORD = String.raw`[\w&/'-]+`;
/** "Seeking a position in critical care": from the verb to the job, and on for as long as no new clause begins. */
const SOUGHT = new RegExp(
  String.raw`\b${anyOf(words.SEEKS)}\s(?:(?!${anyOf(words.AFTER_AIM)}\b)${WORD}\s){0,5}?${anyOf(words.SOUGHT_JOBS)}\b` +
    String.raw`(?:\s(?:in|within|as)(?:\s(?!${anyOf(words.AFTER_AIM)}\b)${WORD}){1,6})?`,
  "gi",
);

/** Gives what speaks against a mention of a skill, if anything does. Credentials get a closer reading in `claims.ts`. */
export function doubtsAboutSkills(skills: Mention[], career: Career): (mention: Mention) => Shown | undefined {
  const { lines, clauses } = career, { text } = clauses.scan, inPassing = namedInPassing(skills, career);
  const opening = text.slice(0, lines.findLast(({ section }) => section === "top" || section === "summary")?.end ?? 0);
  const sought = matchesOf(SOUGHT, opening).map((one) => spanOf(one)), shown = readSkillClauses(skills, clauses);
  return (mention) => {
    const said = shown.get(mention), section = spanAt(lines, mention)?.section;
    // A language with "learning" after it is held, at a basic level.
    if (mention.skill.kind === "language") {
      if (said && !levelOf(text, mention)) return said;
      return isAdjective(mention, { clauses, section }) ? "unclear" : undefined;
    }
    if (spanAt(sought, mention)) return "wished";
    if (section === "interests" || mention.isLoose) return "unclear";
    return said ?? (inPassing.has(mention) ? "unclear" : undefined);
  };
}
