import type { Place } from "../places/place.ts";
import { monthNumber } from "../resume/periods.ts";
import type { NotHeld, ResumeReading, RoleReading, SkillUse } from "../resume/profile.ts";
import type { Skill } from "../skills/skill.ts";
import type { Taxonomy } from "../taxonomy.ts";
import type { Resume } from "./fit.ts";
import { Strength } from "./layout.ts";
import { latestMonth } from "./level.ts";
import { workplacesIn } from "./workplaces.ts";

const FRESH_MONTHS = 36;
const MONTHS_PER_STEP = 18;
/** Time out of work counts only after this long, so a career break of up to five years is free. */
const BREAK_MONTHS = 24;
/** This many of a job's typical skills are its daily work. Not everyone in a warehouse drives the forklift. */
const DAILY_WORK = 3;

export interface HeldSkill {
  strength: number;
  /** 0 when no dated role shows it. */
  months: number;
  /** The strongest claim: to the skill itself, or to a narrower one. */
  use: SkillUse;
  /** Where a licence is said to be valid. */
  places: Place[];
  /** Why it counts for little: what the resume says of it, or `byTitle` when only a job held suggests it. */
  doubt?: NotHeld["why"] | "byTitle";
}

const DOUBTS: Partial<Record<NotHeld["why"], number>> = {
  studying: Strength.notInForce,
  lapsed: Strength.notInForce,
  unclear: Strength.unclear,
};

/** Every skill that a resume shows, those implied by narrower ones included. Saying a thing twice adds nothing. */
export function heldSkills(resume: Resume, taxonomy: Taxonomy): Map<Skill, HeldSkill> {
  const { reading } = resume, written = reading.writtenOn && monthNumber(reading.writtenOn);
  const latest = Math.max(latestMonth(reading), written ? written - BREAK_MONTHS : 0);
  const claims = new Map<Skill, { strength: number; use: SkillUse; roles: Set<number>; places: Place[] }>();
  for (const use of [...reading.uses, ...workplacesIn(resume)]) {
    const named = taxonomy.skill(use.id);
    if (!named) continue;
    const lastUsed = use.roles.reduce((last, role) => Math.max(last, reading.roles[role]?.period?.to ?? 0), 0);
    for (const skill of [named, ...taxonomy.implied(named)]) {
      const strength = strengthOf(use, { skill, idleMonths: latest - lastUsed });
      const claim = claims.get(skill) ?? { strength, use, roles: new Set<number>(), places: [] };
      if (strength > claim.strength || (strength === claim.strength && skill === named)) {
        claim.strength = strength, claim.use = use;
      }
      for (const role of use.roles) claim.roles.add(role);
      if (use.places && skill.kind === "licence") claim.places.push(...use.places);
      claims.set(skill, claim);
    }
  }

  // An accountant who names accounting once has done it in every accounting job.
  reading.roles.forEach(({ families, vague }, role) => {
    for (const id of vague ? [] : families) {
      for (const skill of taxonomy.family(id)?.typicalSkills.slice(0, DAILY_WORK) ?? []) {
        if (skill.kind === "tool") continue;
        for (const done of [skill, ...taxonomy.implied(skill)]) claims.get(done)?.roles.add(role);
      }
    }
  });

  const held = new Map<Skill, HeldSkill>(), monthsIn = monthsCounter(reading.roles);
  for (const [skill, { strength, use, roles, places }] of claims) {
    held.set(skill, { strength, use, places, months: monthsIn(roles) });
  }
  addDoubtful(held, reading, taxonomy);
  return held;
}

/** Adds what is being studied for, has lapsed or may be held, so that its verdict can say so. */
function addDoubtful(held: Map<Skill, HeldSkill>, { notHeld = [], roles }: ResumeReading, taxonomy: Taxonomy): void {
  const add = (
    skill: Skill,
    strength: number,
    { id, span, doubt }: Pick<SkillUse, "id" | "span"> & Pick<HeldSkill, "doubt">,
  ) => {
    if (strength <= (held.get(skill)?.strength ?? 0)) return;
    held.set(skill, { strength, months: 0, places: [], doubt, use: { id, span, setting: "prose", roles: [] } });
  };
  for (const { id, why, span } of notHeld) {
    const named = taxonomy.skill(id);
    for (const skill of named ? [named, ...taxonomy.implied(named).filter(({ kind }) => kind === named.kind)] : []) {
      add(skill, DOUBTS[why] ?? 0, { id, span, doubt: why });
    }
  }
  for (const { families: [family], vague, span } of roles) {
    const typical = taxonomy.family(family ?? "")?.typicalSkills ?? [];
    // The first is the job's very work.
    for (
      const skill of typical.filter(({ kind }, nth) => kind === "licence" ? !vague : kind === "skill" && nth === 0)
    ) {
      const isRuledOut = notHeld.some(({ id, why }) => id === skill.id && (why === "denied" || why === "wished"));
      for (const one of isRuledOut ? [] : [skill, ...skill.kind === "skill" ? taxonomy.implied(skill) : []]) {
        add(one, Strength.unclear, { id: skill.id, span, doubt: "byTitle" });
      }
    }
  }
}

function strengthOf({ setting }: SkillUse, { skill, idleMonths }: { skill: Skill; idleMonths: number }): number {
  if (setting === "basic" || setting === "beginner" || setting === "intermediate") return Strength[setting];
  // A list is the proper place for these.
  const isHeldNotUsed = skill.kind === "licence" || skill.kind === "certificate" || skill.kind === "language";
  if (isHeldNotUsed || setting === "correction") return Strength.work;
  if (setting !== "role") return Strength[setting];
  const steps = Math.ceil(Math.max(0, idleMonths - FRESH_MONTHS) / MONTHS_PER_STEP);
  return Math.max(Strength.oldestWork, Strength.work - steps);
}

/** Counts the months of some of these roles, which are given by their indexes. */
function monthsCounter(roles: readonly RoleReading[]): (some: ReadonlySet<number>) => number {
  const dated = roles.flatMap(({ period }, role) => period ? { role, from: period.from, to: period.to } : [])
    .sort((a, b) => a.from - b.from);
  return (some) => {
    let months = 0, counted = -1;
    for (const { role, from, to } of dated) {
      if (!some.has(role)) continue;
      months += Math.max(0, to - Math.max(from - 1, counted));
      counted = Math.max(counted, to);
    }
    return months;
  };
}
