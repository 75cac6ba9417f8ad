import type { Taxonomy } from "../taxonomy.ts";
import type { Mention, Skill } from "./skill.ts";

/**
 * Gives a function that leaves loose only the everyday words which nothing else in a document bears out. "Design" beside
 * "databases" is software design only for someone who writes software, as her jobs or her other skills will show.
 */
export function bearingOut(
  all: readonly Mention[],
  { ofJobs, taxonomy }: { ofJobs: readonly Skill[]; taxonomy: Taxonomy },
): (mention: Mention) => Mention {
  const categories = new Set<string>();
  for (const skill of new Set([...all.filter(({ isLoose }) => !isLoose).map(({ skill }) => skill), ...ofJobs])) {
    categories.add(skill.category);
    for (const { category } of taxonomy.implied(skill)) categories.add(category);
  }
  return (one) => one.isLoose && categories.has(one.skill.category) ? { ...one, isLoose: false } : one;
}
