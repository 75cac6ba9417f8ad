import { wordList } from "./cues.ts";
import { AROUND_A_SKILL } from "../../vocabulary/advert/phrase-words.ts";
import { COMPONENT_NAMES } from "../score/fit.ts";
import { phraseTerms } from "../score/terms.ts";
import { readPlace } from "../places/read-place.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { fold } from "../text/fold.ts";
import { wordsOf } from "../text/words.ts";
import { type Advert, type AdvertCorrections, AdvertError, type Importance, type Requirement } from "./advert.ts";
import { countIn } from "./lists.ts";
import type { NotScored } from "./not-scored.ts";
import { flagFor, protectedReason, protectedTraitIn } from "./traits.ts";
import { type Alternative, keyOf, requirementOf } from "./requirement.ts";
import { withWorkOfSettings } from "./settings.ts";
import { arrangementIn } from "./workplace.ts";
import { yearsIn } from "./years.ts";

const MOST_REQUIREMENTS = 200, LONGEST_REQUIREMENT = 300, MOST_WEIGHT = 1000, MOST_YEARS = 50;
const isAroundSkill = wordList(AROUND_A_SKILL);

/** The requirements after a person's lists and removals, and what they listed that may not be scored. */
export function correctedRequirements(
  read: Requirement[],
  { corrections, taxonomy }: { corrections: AdvertCorrections; taxonomy: Taxonomy },
): { requirements: Requirement[]; refused: NotScored } {
  const { requiredSkills, preferredSkills, removeRequirements = [] } = corrections, refused: NotScored = [];
  const listed = (names: string[] | undefined, importance: Importance) => {
    if (names && names.length > MOST_REQUIREMENTS) {
      throw new AdvertError(`A job can have ${MOST_REQUIREMENTS} ${importance} skills at most.`);
    }
    return names?.filter((name) => name.trim() !== "").flatMap((name) => {
      if (name.length > LONGEST_REQUIREMENT) {
        throw new AdvertError(
          `A requirement can have ${LONGEST_REQUIREMENT} characters at most. Give each skill by itself.`,
        );
      }
      const trait = protectedTraitIn(name, taxonomy), flag = flagFor(name);
      // "Native German" still names a language to score, and "recent graduate" nothing.
      const skills = flag ? taxonomy.mentions(name) : [];
      const reason = trait ? protectedReason(trait) : skills.length === 0 && flag;
      if (reason) refused.push({ quote: name, reason });
      if (reason) return [];
      return flag
        ? requirementOf(skills, { importance, source: "correction", flag })
        : requirementNamed(name, { importance, read, taxonomy });
    });
  };
  const required = listed(requiredSkills, "required"), preferred = listed(preferredSkills, "preferred");
  const given = new Set([...required ?? [], ...preferred ?? []].map(keyOf));
  const kept = (importance: Importance) =>
    read.filter((one) => one.importance === importance && !given.has(keyOf(one)));

  const seen = new Set<string>();
  const all = [...required ?? kept("required"), ...preferred ?? kept("preferred")].filter((one) =>
    !seen.has(keyOf(one)) && seen.add(keyOf(one))
  );
  const removed = new Set(removeRequirements.flatMap((name) => namedBy(name, { among: all, taxonomy })));
  return { requirements: all.filter((one) => !removed.has(one)), refused };
}

function requirementNamed(
  written: string,
  { importance, read, taxonomy }: { importance: Importance; read: Requirement[]; taxonomy: Taxonomy },
): Requirement {
  const [years] = taxonomy.skill(written) ? [] : yearsIn(written);
  const name = (years ? written.slice(0, years.start) + written.slice(years.end) : written)
    .replace(/\(\s*\)/, "").trim().replace(years ? /^(?:of )?(?:experience )?(?:with|in|of)? ?/i : /^/, "");
  const details = { importance, source: "correction", ...years && { minYears: years.years } } as const;
  // Sending back a label that was shown must not lose the years, the place or the quote that came with it.
  const shown = read.find(({ label }) => fold(label) === fold(name));
  // Nor may it change its weight, when it only comes along with a change to the rest of its list.
  if (shown) return shown.importance === importance && !years ? shown : { ...shown, ...details };
  const count = countIn(name), parts = partsOf(name.slice(count?.end).replace(/^:/, ""), { isList: !!count, taxonomy });
  const made = requirementOf(parts.map((part) => alternativeNamed(part, taxonomy)), {
    ...details,
    atLeast: count?.atLeast,
  });
  const quote = read.find((one) => keyOf(one) === keyOf(made))?.quote;
  return { ...withWorkOfSettings(made, taxonomy), ...quote && { quote } };
}

function partsOf(name: string, { isList, taxonomy }: { isList?: boolean; taxonomy: Taxonomy }): string[] {
  return (taxonomy.skill(name) || !(isList || / or /i.test(name)) ? [name] : name.split(/,? or |, /i)).map((part) =>
    part.trim()
  );
}

function alternativeNamed(name: string, taxonomy: Taxonomy): Alternative {
  const mentions = taxonomy.mentions(name).filter(({ sharesWords }) => !sharesWords), [only] = mentions;
  // "ACLS certification" is the skill; "Halvorn payroll module" is more than payroll.
  const rest = only && mentions.length === 1 ? name.slice(0, only.start) + name.slice(only.end) : name;
  const isJustSkill = wordsOf(rest).every(({ text }) => isAroundSkill(text));
  const skill = taxonomy.skill(name) ?? (isJustSkill ? only?.skill : undefined);
  if (skill) return { skill };
  if (phraseTerms(name).words.length === 0) {
    throw new AdvertError(`The requirement "${name}" has no word that a resume could match.`);
  }
  return { text: name };
}

/**
 * The requirements that a name means. A label from an earlier reading of the advert may no longer be there letter for
 * letter, and then means those that have mostly the same alternatives.
 */
function namedBy(name: string, { among, taxonomy }: { among: Requirement[]; taxonomy: Taxonomy }): Requirement[] {
  const id = taxonomy.skill(name.trim())?.id;
  const exact = among.filter(({ label, skillIds }) =>
    fold(label) === fold(name.trim()) || ((skillIds.length === 1 || !label.includes(" or ")) && skillIds.includes(id!))
  );
  if (exact.length > 0) return exact;
  const parts = partsOf(name, { taxonomy }).map((part) => ({
    id: taxonomy.skill(part)?.id,
    words: phraseTerms(part).words,
  }));
  const isWithin = (some: number[], all: number[]) => some.length > 0 && some.every((word) => all.includes(word));
  return among.filter(({ source, skillIds, phrases = [] }) => {
    const worded = phrases.map((phrase) => phraseTerms(phrase).words);
    const shared = parts.filter(({ id, words }) =>
      id ? skillIds.includes(id) : worded.some((own) => isWithin(own, words) || isWithin(words, own))
    );
    return source !== "correction" && shared.length * 2 > skillIds.length + phrases.length;
  });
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
    advert.yearsPreferred =
      advert.minYearsQuote =
      advert.yearsAtLevel =
      advert.yearsByDegree =
      advert.maxYears =
        undefined;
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
  if (penaliseOverqualified !== undefined) advert.penaliseOverqualified = penaliseOverqualified;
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
  const named = namedBy(name, { among: advert.requirements, taxonomy });
  if (named.length === 0) {
    throw new AdvertError(
      `"${name}" is neither a component (${
        COMPONENT_NAMES.join(", ")
      }) nor the label of one of this job's requirements.`,
    );
  }
  advert.requirements = advert.requirements.map((one) => named.includes(one) ? { ...one, weight } : one);
}
