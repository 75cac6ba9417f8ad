import type { ScoreComponent } from "./component.ts";
import { experience } from "./experience.ts";
import { location } from "./location.ts";
import { qualifications } from "./qualifications.ts";
import { role } from "./role.ts";
import { seniority } from "./seniority.ts";
import { skills } from "./skills.ts";

const table = {
  skill_overlap: skills,
  role_similarity: role,
  experience,
  qualifications,
  seniority_distance: seniority,
  location_compatibility: location,
};

export type ComponentName = keyof typeof table;
/** The parts of a score, by their public names and in the order in which they are shown. */
export const COMPONENTS: Readonly<Record<ComponentName, ScoreComponent>> = table;
export const COMPONENT_NAMES = Object.keys(table) as readonly ComponentName[];
