import { COMPONENT_NAMES } from "../score/fit.ts";
import { phraseTerms } from "../score/terms.ts";
import { readPlace } from "../places/read-place.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { fold } from "../text/fold.ts";
import { type Advert, type AdvertCorrections, AdvertError, type Importance, type Requirement } from "./advert.ts";
import { alternativesOf } from "./merge.ts";
import { type Alternative, requirementOf } from "./requirement.ts";
import { arrangementIn } from "./workplace.ts";
import { yearsIn } from "./years.ts";

const MOST_REQUIREMENTS = 200, LONGEST_REQUIREMENT = 300, MOST_WEIGHT = 1000, MOST_YEARS = 50;

/** The requirements after a person's lists and removals. */
export function correctedRequirements(
  read: Requirement[],
  { corrections, taxonomy }: { corrections: AdvertCorrections; taxonomy: Taxonomy },
): Requirement[] {
  const { requiredSkills, preferredSkills, removeRequirements = [] } = corrections;
  const listed = (names: string[] | undefined, importance: Importance) => {
    if (names && names.length > MOST_REQUIREMENTS) {
      throw new AdvertError(`A job can have ${MOST_REQUIREMENTS} ${importance} skills at most.`);
    }
    return names?.filter((name) => name.trim() !== "").map((name) =>
      requirementNamed(name, { importance, read, taxonomy })
    );
  };
  const required = listed(requiredSkills, "required"), preferred = listed(preferredSkills, "preferred");
  const keyOf = (requirement: Requirement) => alternativesOf(requirement).join("|");
  const given = new Set([...required ?? [], ...preferred ?? []].map(keyOf));
  const kept = (importance: Importance) =>
    read.filter((one) => one.importance === importance && !given.has(keyOf(one)));

  const seen = new Set<string>();
  return [...required ?? kept("required"), ...preferred ?? kept("preferred")]
    .filter((one) => !seen.has(keyOf(one)) && seen.add(keyOf(one)))
    .filter((one) => !removeRequirements.some((name) => isNamed(one, { name, taxonomy })));
}

function requirementNamed(
  written: string,
  { importance, read, taxonomy }: { importance: Importance; read: Requirement[]; taxonomy: Taxonomy },
): Requirement {
  if (written.length > LONGEST_REQUIREMENT) {
    throw new AdvertError(
      `A requirement can have ${LONGEST_REQUIREMENT} characters at most. Give each skill by itself.`,
    );
  }
  const [years] = taxonomy.skill(written) ? [] : yearsIn(written);
  const name = (years ? written.slice(0, years.start) + written.slice(years.end) : written)
    .replace(/\(\s*\)/, "").trim().replace(years ? /^(?:of )?(?:experience )?(?:with|in|of)? ?/i : /^/, "");
  const parts = taxonomy.skill(name) || !/ or /i.test(name) ? [name] : name.split(/,? or |, /i);
  const alternatives = parts.map((part) => alternativeNamed(part.trim(), taxonomy));
  // Sending back a label that was shown must not lose the years that came with it.
  const minYears = years?.years ?? read.find(({ label }) => fold(label) === fold(name))?.minYears;
  return requirementOf(alternatives, { importance, source: "correction", minYears });
}

function alternativeNamed(name: string, taxonomy: Taxonomy): Alternative {
  const mentions = taxonomy.mentions(name).filter(({ sharesWords }) => !sharesWords), [only] = mentions;
  // "ACLS certification" is the skill; "Halvorn payroll module" is more than payroll.
  const rest = only && mentions.length === 1 ? name.slice(0, only.start) + name.slice(only.end) : name;
  const isJustSkill =
    /^(?:\s|current|valid|active|certification|certificate|certified|licen[cs]e|experience|skills?|with|in)*$/i.test(
      rest,
    );
  const skill = taxonomy.skill(name) ?? (isJustSkill ? only?.skill : undefined);
  if (skill) return { skill };
  if (phraseTerms(name).words.length === 0) {
    throw new AdvertError(`The requirement "${name}" has no word that a resume could match.`);
  }
  return { text: name, isName: true };
}

function isNamed({ label, skillIds }: Requirement, { name, taxonomy }: { name: string; taxonomy: Taxonomy }): boolean {
  return fold(label) === fold(name.trim()) ||
    (skillIds.length === 1 && skillIds[0] === taxonomy.skill(name.trim())?.id);
}

/** The advert after every correction but those of the title and the lists. */
export function corrected(
  read: Advert,
  { corrections, taxonomy }: { corrections: AdvertCorrections; taxonomy: Taxonomy },
): Advert {
  const { minYears, seniority, degree, location, countryCode, arrangement, penaliseOverqualified } = corrections;
  const advert = { ...read };
  if (minYears !== undefined) {
    if (!(minYears >= 0 && minYears <= MOST_YEARS)) throw new AdvertError(`minYears must be from 0 to ${MOST_YEARS}.`);
    advert.minYears = minYears || undefined;
    advert.yearsPreferred = advert.minYearsQuote = undefined;
  }
  if (seniority !== undefined) advert.seniority = seniority || undefined;
  if (degree !== undefined) advert.degree = degree ? { level: degree, importance: "required" } : undefined;
  if (location !== undefined) {
    const said = arrangementIn(location), name = location.trim().slice(0, 100);
    // A town that the gazetteer lacks is still where the job is.
    advert.place = readPlace(location) ?? (name && !said ? { city: name } : undefined);
    advert.arrangement = said ?? advert.arrangement;
  }
  if (countryCode) {
    if (!/^[a-z]{2}$/i.test(countryCode)) throw new AdvertError("countryCode must be two letters, such as US or DE.");
    const code = countryCode.toUpperCase().replace("UK", "GB"),
      { city, countryCode: known = code } = advert.place ?? {};
    advert.place = known === code
      ? { ...advert.place, countryCode: code }
      : { ...location && city && { city }, countryCode: code };
  }
  if (arrangement !== undefined) advert.arrangement = arrangement || undefined;
  if (penaliseOverqualified) advert.penaliseOverqualified = true;
  for (const [name, weight] of Object.entries(corrections.weights ?? {})) weigh(advert, { name, weight, taxonomy });
  if (COMPONENT_NAMES.every((name) => advert.weights?.[name] === 0)) {
    throw new AdvertError("At least one component needs a weight above 0.");
  }
  return Object.fromEntries(Object.entries(advert).filter(([, value]) => value !== undefined)) as unknown as Advert;
}

function weigh(advert: Advert, { name, weight, taxonomy }: { name: string; weight: number; taxonomy: Taxonomy }): void {
  if (!(weight >= 0 && weight <= MOST_WEIGHT)) {
    throw new AdvertError(`The weight of "${name}" must be from 0 to ${MOST_WEIGHT}.`);
  }
  const component = COMPONENT_NAMES.find((one) => one === name);
  if (component) {
    advert.weights = { ...advert.weights, [component]: weight };
    return;
  }
  if (!advert.requirements.some((one) => isNamed(one, { name, taxonomy }))) {
    throw new AdvertError(
      `"${name}" is neither a component (${
        COMPONENT_NAMES.join(", ")
      }) nor the label of one of this job's requirements.`,
    );
  }
  advert.requirements = advert.requirements.map((one) => isNamed(one, { name, taxonomy }) ? { ...one, weight } : one);
}
