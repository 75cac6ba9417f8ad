/** Where a resume names a skill without saying that the applicant has it. */
import type { Mention } from "../skills/skill.ts";
import { isAim } from "../skills/aims.ts";
import { type Career, namedInPassing } from "./named-in-passing.ts";
import { readSkillClauses, type Shown } from "./skill-clauses.ts";
import { spanAt } from "./spans.ts";
import { isAdjective, levelOf } from "./spoken.ts";

/** Gives what speaks against a mention of a skill, if anything does. Credentials get a closer reading in `claims.ts`. */
export function doubtsAboutSkills(skills: Mention[], career: Career): (mention: Mention) => Shown | undefined {
  const { lines, clauses } = career, { text } = clauses.scan, inPassing = namedInPassing(skills, career);
  const shown = readSkillClauses(skills, clauses);
  return (mention) => {
    const said = shown.get(mention), section = spanAt(lines, mention)?.section;
    // A language with "learning" after it is held, at a basic level.
    if (mention.skill.kind === "language") {
      if (said && !levelOf(text, mention)) return said;
      return isAdjective(mention, { clauses, section }) ? "unclear" : undefined;
    }
    const isInSummary = section === "top" || section === "summary";
    if (isInSummary && mention.skill.kind !== "trait" && said !== "studying") {
      const before = text.slice(clauses.scan.start(clauses.clauseOf(clauses.wordsOf(mention)).first), mention.start);
      if (isAim(before, { after: text.slice(mention.end, mention.end + 12), isSummary: true })) return "wished";
    }
    if (section === "interests" || mention.isLoose) return "unclear";
    return said ?? (inPassing.has(mention) ? "unclear" : undefined);
  };
}
