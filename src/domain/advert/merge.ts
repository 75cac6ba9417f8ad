import { isQualification } from "../score/verdicts.ts";
import { fold } from "../text/fold.ts";
import type { Taxonomy } from "../taxonomy.ts";
import type { Requirement } from "./advert.ts";
import { requirementOf } from "./requirement.ts";

/** Past these counts a list tells a recruiter nothing more. The earliest are kept. */
const MOST = { stated: 50, phrases: 10, duties: 15, imported: 25 } as const;
/** The most that each lesser kind can be of its component, so that meeting what is required is always a strong fit. */
const SHARE = { optional: 0.13, traits: 0.1 } as const;
/** So many required skills define a job. */
const WELL_DEFINED = 6;

/** Each thing once, at its strongest, in the order required, preferred, duties. */
export function merged(found: Requirement[], taxonomy: Taxonomy): Requirement[] {
  const rank = ({ importance, source }: Requirement) => source === "duties" ? 2 : importance === "preferred" ? 1 : 0;
  const byAlternatives = new Map<string, Requirement>(), covered = new Set<string>();
  for (const requirement of found.toSorted((a, b) => rank(a) - rank(b))) {
    const alternatives = alternativesOf(requirement), key = alternatives.join("|"), known = byAlternatives.get(key);
    if (known && rank(known) === rank(requirement) && requirement.minYears) known.minYears ??= requirement.minYears;
    // A duty that names Java must not undo "Java or Kotlin".
    if (known || (requirement.source === "duties" && alternatives.some((one) => covered.has(one)))) continue;
    byAlternatives.set(key, { ...requirement });
    for (const one of alternatives) covered.add(one);
  }
  // "SQL or Python" asks for nothing more where SQL is asked for anyway.
  const distinct = [...byAlternatives.values()].filter((choice) =>
    choice.minYears || !alternativesOf(choice).some((one) => {
      const alone = byAlternatives.get(one);
      return alone && alone !== choice && rank(alone) <= rank(choice);
    })
  );

  const counts = { stated: 0, phrases: 0, duties: 0, imported: 0 };
  const kept = distinct.filter(({ source, kind, skillIds }) => {
    // Imported skills have a list of their own, so that they crowd out no built-in one.
    const isImported = skillIds.length > 0 && skillIds.every((id) => taxonomy.skill(id)?.imported);
    const list = isImported ? "imported" : source === "duties" ? "duties" : kind === "phrase" ? "phrases" : "stated";
    return ++counts[list] <= MOST[list];
  });
  // Where an advert states no skill, what the work involves is all that it asks for.
  const statesSkills = kept.some((one) => one.source === "stated" && one.kind !== "trait" && !isQualification(one));
  return statesSkills
    ? withLooseWordingPreferred(kept).sort((a, b) => rank(a) - rank(b))
    : kept.map((one) => one.source === "duties" ? { ...one, importance: "required" } : one);
}

/** A resume seldom repeats a description word for word. Where known skills define the job, one is only a wish. */
function withLooseWordingPreferred(requirements: Requirement[]): Requirement[] {
  const known = requirements.filter(({ importance, kind }) =>
    importance === "required" && kind !== "trait" && kind !== "phrase"
  );
  if (known.length < WELL_DEFINED) return requirements;
  return requirements.map((one) =>
    one.kind === "phrase" && one.importance === "required" && !/\p{Lu}/u.test(one.label)
      ? {
        ...one,
        ...requirementOf((one.phrases ?? []).map((text) => ({ text, isName: false })), {
          ...one,
          importance: "preferred",
        }),
      }
      : one
  );
}

/** Scales down the preferred requirements and the traits where their number would outweigh what is required. */
export function balanced(requirements: Requirement[]): Requirement[] {
  const scaled = requirements.map((requirement) => ({ ...requirement }));
  for (const component of [scaled.filter(isQualification), scaled.filter((one) => !isQualification(one))]) {
    const required = component.filter(({ importance }) => importance === "required");
    const traits = required.filter(({ kind, source }) => kind === "trait" && source !== "correction");
    limit(traits, { beside: required.filter((one) => !traits.includes(one)), share: SHARE.traits });
    limit(component.filter((one) => !required.includes(one)), { beside: required, share: SHARE.optional });
  }
  return scaled.map((one) => ({ ...one, weight: Math.max(0.001, Math.round(one.weight * 1000) / 1000) }));
}

function limit(lesser: Requirement[], { beside, share }: { beside: Requirement[]; share: number }): void {
  const sum = (requirements: Requirement[]) => requirements.reduce((total, { weight }) => total + weight, 0);
  if (beside.length === 0) return;
  const factor = Math.min(1, Math.max(1, sum(beside)) * share / (1 - share) / sum(lesser));
  for (const requirement of lesser) requirement.weight *= factor;
}

/** The skill ids and phrases of a requirement, in a form to compare. */
export function alternativesOf({ skillIds, phrases = [] }: Requirement): string[] {
  return [...skillIds, ...phrases.map((phrase) => `"${fold(phrase)}`)].sort();
}
