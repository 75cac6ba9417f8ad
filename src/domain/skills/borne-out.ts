/** What the rest of a resume or an advert says of a word that may or may not mean a skill there. */
import { COMMON_CATEGORIES } from "../../vocabulary/mentions/claim-words.ts";
import type { Taxonomy } from "../taxonomy.ts";
import type { RoleFamily } from "../titles/role-family.ts";
import type { Mention, Skill } from "./skill.ts";

const COMMON = new Set(COMMON_CATEGORIES.split(/\s*[;\n]\s*/));
const usualFor = new WeakMap<RoleFamily, ReadonlySet<string>>();

/** Whether any job may need a skill of this category, or it is typical in the field of these jobs or next to them. */
export function isUsual(
  { category }: Skill,
  { families, taxonomy }: { families: readonly RoleFamily[]; taxonomy: Taxonomy },
): boolean {
  return COMMON.has(category) || families.some((family) => categoriesAround(family, taxonomy).has(category));
}

function categoriesAround(family: RoleFamily, taxonomy: Taxonomy): ReadonlySet<string> {
  let categories = usualFor.get(family);
  if (!categories) {
    const kin = taxonomy.families.filter(({ id, field }) => family.field === field || family.neighbours.includes(id));
    categories = new Set(kin.flatMap(({ typicalSkills }) => typicalSkills.map(({ category }) => category)));
    usualFor.set(family, categories);
  }
  return categories;
}

/**
 * Gives a function that leaves loose only the everyday words which nothing else in a document bears out. "Design" beside
 * "databases" is software design only for someone who writes software, as her jobs or her other skills will show.
 */
export function bearingOut(
  all: readonly Mention[],
  { ofJobs, taxonomy }: { ofJobs: readonly Skill[]; taxonomy: Taxonomy },
): (mention: Mention) => Mention {
  const sure = all.filter(({ isLoose }) => !isLoose).map(({ skill }) => skill);
  const categories = categoriesShown([...sure, ...ofJobs], taxonomy);
  return (one) => one.isLoose && categories.has(one.skill.category) ? { ...one, isLoose: false } : one;
}

/** The categories of these skills, and of the broader ones that they imply. */
export function categoriesShown(skills: readonly Skill[], taxonomy: Taxonomy): Set<string> {
  const categories = new Set<string>();
  for (const skill of new Set(skills)) {
    categories.add(skill.category);
    for (const { category } of taxonomy.implied(skill)) categories.add(category);
  }
  return categories;
}
