/** A skill that a sentence does not claim counts only if the rest of the resume bears it out. */
import type { Span } from "../document.ts";
import { categoriesShown, isUsual } from "../skills/borne-out.ts";
import type { Mention, Skill } from "../skills/skill.ts";
import type { Taxonomy } from "../taxonomy.ts";
import type { Clauses } from "./clauses.ts";
import type { Line, Section } from "./lines.ts";
import { type Position, positionOf } from "./skill-position.ts";
import { spanAt } from "./spans.ts";

export interface Career {
  lines: Line[];
  clauses: Clauses;
  roles: (Span & { heading: Span; families: string[] })[];
  taxonomy: Taxonomy;
}

const WITHOUT_SENTENCES = new Set<Section | undefined>(["skills", "education", "certifications"]);

/**
 * "Swept the welding bays" shows no welding for a cleaner, but "set up the welding bays" does for a fabricator.
 * The further a skill stands from the writer's own verb, the closer it must be to her jobs or her other skills.
 */
export function namedInPassing(skills: Mention[], career: Career): Set<Mention> {
  const { roles, taxonomy } = career, positions = skills.map((mention) => placeOf(mention, career));
  const families = roles.flatMap((role) => role.families.flatMap((id) => taxonomy.family(id) ?? []));
  const claimed = skills.filter(({ holder, standing, isLoose }, at) =>
    positions[at] === "own" && !holder && !standing && !isLoose
  );
  const shown = categoriesShown([
    ...claimed.map(({ skill }) => skill),
    ...families.flatMap(({ typicalSkills }) => typicalSkills),
  ], taxonomy);
  const jobs = { families, taxonomy }, isShown = ({ category }: Skill) => shown.has(category);
  return new Set(skills.filter(({ skill }, at) => {
    switch (positions[at]!) {
      case "own":
        return false;
      case "setting":
        return families.length > 0 && !isUsual(skill, jobs) && ![skill, ...taxonomy.implied(skill)].some(isShown);
      case "apart":
        return !isShown(skill);
      case "others":
        return true;
    }
  }));
}

function placeOf(mention: Mention, { lines, roles, clauses }: Career): Position {
  const { kind } = mention.skill;
  if ((kind !== "skill" && kind !== "tool") || WITHOUT_SENTENCES.has(spanAt(lines, mention)?.section)) return "own";
  const isInHeading = mention.start < (spanAt(roles, mention)?.heading.end ?? 0);
  return isInHeading ? "own" : positionOf(mention, clauses);
}
