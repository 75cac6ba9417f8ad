import { isQualification } from "../score/verdicts.ts";
import type { Skill } from "../skills/skill.ts";
import type { Taxonomy } from "../taxonomy.ts";
import type { Requirement } from "./advert.ts";
import { cue } from "./cues.ts";
import type { Demand } from "./demands.ts";
import { quoteOf } from "./quotes.ts";
import { requirementOf } from "./requirement.ts";
import { UNNAMED_LICENCE } from "../../vocabulary/advert/cues.ts";

const asksForLicence = cue(UNNAMED_LICENCE);

/**
 * The requirements with each licence once. "Must be licensed in Ohio" asks for the licence of the job's own profession,
 * and a licence that another one includes, as a CDL does a driving licence, is not asked for again.
 */
export function withLicences(
  requirements: Requirement[],
  { advert, demands, title, taxonomy }: { advert: string; demands: Demand[]; title: string; taxonomy: Taxonomy },
): Requirement[] {
  const licencesOf = ({ skillIds }: Requirement) =>
    skillIds.flatMap((id) => taxonomy.skill(id) ?? []).filter(({ kind }) => kind === "licence");
  const driving = taxonomy.skill("Driving licence");
  const isProfessional = (skill: Skill) =>
    skill.kind === "licence" && ![skill, ...taxonomy.implied(skill)].some((one) => one === driving);

  const stated = requirements.filter(({ source }) => source === "stated");
  const demand = demands.find(({ text, strength }) =>
    strength !== "duties" && asksForLicence(text) &&
    !taxonomy.mentions(text).some(({ skill }) => isQualification(skill))
  );
  const { families: [family], vague } = taxonomy.readTitle(title),
    usual = family?.typicalSkills.filter(isProfessional) ?? [];
  const all = [...requirements];
  if (
    demand && demand.strength !== "duties" && usual.length > 0 && !vague &&
    !stated.flatMap(licencesOf).some(isProfessional)
  ) {
    const quote = quoteOf(advert.slice(demand.span.start, demand.span.end), "licen");
    all.push({
      ...requirementOf(usual.map((skill) => ({ skill })), { importance: demand.strength, source: "stated" }),
      quote,
    });
  }

  const musts = stated.filter(({ importance, skillIds }) => importance === "required" && skillIds.length === 1);
  const included = new Set(musts.flatMap(licencesOf).flatMap((skill) => taxonomy.implied(skill)).map(({ id }) => id));
  return all.filter(({ kind, skillIds }) => kind !== "licence" || !skillIds.some((id) => included.has(id)));
}
