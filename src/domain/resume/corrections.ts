import { readPlace } from "../places/read-place.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { isCredential } from "./credentials.ts";
import { findDegrees } from "./degrees.ts";
import { DEGREES, type Education, type ResumeReading, type Role, type SkillUse } from "./profile.ts";
import { experienceMonthsOf, readRole } from "./periods.ts";
import { describeSkills } from "./skill-uses.ts";
import { NO_DATED_ROLES } from "./warnings.ts";

/** What a person says instead of the parser. An empty string clears a field, and a list replaces the whole list. */
export interface Corrections {
  name?: string;
  email?: string;
  phone?: string;
  location?: string;
  links?: string[];
  roles?: Role[];
  experienceMonths?: number;
  education?: Education[];
  certifications?: string[];
  languages?: string[];
  /** Ids, names or aliases. One that the taxonomy lacks is ignored. */
  addSkills?: string[];
  removeSkills?: string[];
}

/** The reading with the corrections made, and with all that follows from them: months, degree, place and skills. */
export function applyCorrections(reading: ResumeReading, corrections: Corrections, taxonomy: Taxonomy): ResumeReading {
  const result = { ...reading, profile: { ...reading.profile } }, { profile } = result;
  for (const field of ["name", "email", "phone", "location"] as const) {
    const value = corrections[field]?.trim();
    if (value) profile[field] = value;
    else if (value === "") delete profile[field];
  }
  for (const field of ["links", "certifications", "languages"] as const) {
    profile[field] = corrections[field] ?? profile[field];
  }
  if (corrections.email) result.warnings = result.warnings.filter(({ code }) => code !== "unclear_contact");
  if (corrections.location !== undefined) setOrClear(result, { place: readPlace(corrections.location) });
  if (corrections.roles) correctRoles(result, { roles: corrections.roles, taxonomy });
  if (corrections.experienceMonths !== undefined) profile.experienceMonths = corrections.experienceMonths;
  if (corrections.education) correctEducation(result, corrections.education);

  result.uses = correctedUses(result.uses, { corrections, before: reading.profile.certifications, taxonomy });
  profile.skills = describeSkills(result.uses, { roles: profile.roles, readings: result.roles, taxonomy });
  return result;
}

function setOrClear<T extends object>(record: T, changes: Partial<T>): void {
  for (const key of Object.keys(changes) as (keyof T)[]) {
    if (changes[key] === undefined) delete record[key];
    else record[key] = changes[key];
  }
}

function correctRoles(reading: ResumeReading, { roles, taxonomy }: { roles: Role[]; taxonomy: Taxonomy }): void {
  const origins = originsOf(roles, reading.profile.roles), { asOf, roles: before } = reading;
  reading.roles = roles.map((role, i) => {
    const origin = origins[i] ?? -1, earlier = before[origin];
    if (!earlier || role.title !== reading.profile.roles[origin]?.title) {
      return { ...readRole(role, { taxonomy, asOf, span: earlier?.span }), descriptionEnd: earlier?.descriptionEnd };
    }
    // What the rest of its entry showed of the job holds for as long as its title does.
    const { span, descriptionEnd, period, families, vague } = earlier, isUnpaid = period && period.from > period.to;
    return { ...readRole(role, { taxonomy, asOf, span, isUnpaid }), families, vague, descriptionEnd };
  });
  reading.profile.roles = roles;
  setOrClear(reading.profile, { experienceMonths: experienceMonthsOf(reading.roles) });

  reading.uses = reading.uses.map((use) => {
    const kept = origins.flatMap((origin, i) => use.roles.includes(origin) ? [i] : []);
    const isDated = kept.some((i) => reading.roles[i]?.period);
    return { ...use, roles: kept, setting: isDated ? "role" : use.setting === "role" ? "prose" : use.setting };
  });
  const isDated = reading.roles.some(({ period }) => period);
  const others = reading.warnings.filter(({ code }) => code !== "no_dated_roles");
  reading.warnings = isDated ? others : [...others, NO_DATED_ROLES];
}

/** For each corrected role, the index of the one that was read in its place, or -1. It keeps that one's skills. */
function originsOf(corrected: Role[], read: Role[]): number[] {
  const origins = corrected.map(() => -1);
  const shared = (a: Role, b: Role) =>
    (["title", "employer", "start", "end"] as const).filter((field) => a[field] && a[field] === b[field]).length;
  for (let needed = 4; needed > 0; needed--) {
    for (const [i, role] of corrected.entries()) {
      if (origins[i] === -1) {
        origins[i] = read.findIndex((one, j) => !origins.includes(j) && shared(role, one) >= needed);
      }
    }
  }
  return origins;
}

function correctEducation(reading: ResumeReading, education: Education[]): void {
  const unfinished = (reading.unawarded ?? []).map((i) => reading.profile.education[i]!);
  reading.profile.education = education.map((entry) => {
    const level = entry.level ?? findDegrees(entry.degree ?? "", { amongStudies: true })[0]?.level;
    return level ? { ...entry, level } : entry;
  });
  // Only a new end awards an unfinished degree, so that mending one entry awards none in another.
  const unawarded = education.flatMap(({ degree, end }, i) =>
    end === "present" || unfinished.some((one) => one.degree === degree && (!end || one.end === end)) ? i : []
  );
  setOrClear(reading, { unawarded: unawarded.length > 0 ? unawarded : undefined });
  const awarded = reading.profile.education.filter((_, i) => !unawarded.includes(i));
  const level = DEGREES.findLast((one) => awarded.some((entry) => entry.level === one));
  if (level !== reading.degree?.level) setOrClear(reading, { degree: level && { level } });
}

function correctedUses(
  uses: SkillUse[],
  context: { corrections: Corrections; before: string[]; taxonomy: Taxonomy },
): SkillUse[] {
  const { corrections: { addSkills = [], removeSkills = [], certifications, languages }, before, taxonomy } = context;
  const idsOf = (names: string[]) => names.flatMap((name) => taxonomy.skill(name)?.id ?? []);
  const named = (texts: string[]) =>
    texts.flatMap((text) => taxonomy.skill(text) ?? taxonomy.mentions(text).map(({ skill }) => skill));
  const credentialsIn = (texts: string[]) => named(texts).filter(isCredential).map(({ id }) => id);
  const spoken = named(languages ?? []).filter(({ kind }) => kind === "language").map(({ id }) => id);

  const added = new Set([...idsOf(addSkills), ...credentialsIn(certifications ?? []), ...spoken]);
  const dropped = [
    ...certifications ? credentialsIn(before) : [],
    ...languages ? uses.map(({ id }) => id).filter((id) => taxonomy.skill(id)?.kind === "language") : [],
  ];
  const removed = new Set([...dropped.filter((id) => !added.has(id)), ...idsOf(removeSkills)]);
  // A person's word outranks a list, but a dated role says more than either.
  const confirmed = uses.map((use): SkillUse =>
    added.has(use.id) && use.setting !== "role" ? { ...use, setting: "correction" } : use
  );
  const fresh = [...added].filter((id) => !uses.some((use) => use.id === id));
  return [...confirmed, ...fresh.map((id): SkillUse => ({ id, setting: "correction", roles: [] }))].filter(({ id }) =>
    !removed.has(id)
  );
}
