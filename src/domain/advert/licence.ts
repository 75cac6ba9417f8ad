import { DOUBTFUL_CODES } from "../../vocabulary/resume/credentials.ts";
import { entries } from "../resume/wording.ts";
import type { Place } from "../places/place.ts";
import { readPlace } from "../places/read-place.ts";
import type { Mention, Skill } from "../skills/skill.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { ANY_PLACE, UNNAMED_LICENCE } from "../../vocabulary/advert/cues.ts";
import { NAMES_IN_PROFESSION } from "../../vocabulary/mentions/claim-words.ts";
import type { Requirement } from "./advert.ts";
import { cue } from "./cues.ts";
import { type Alternative, skillsOf } from "./requirement.ts";

const asksForLicence = cue(UNNAMED_LICENCE), takesOtherPlaces = cue(ANY_PLACE);
const NAMES = Object.entries(NAMES_IN_PROFESSION).map(([licence, list]) => [licence, cue(list)] as const);
const CAPITALISED = /\p{Lu}\p{L}+(?: (?:of )?\p{Lu}\p{L}+){0,6}/gu;
const LONGEST_PLACE_WORDS = 3;
/** Codes of states that are more often a word or a credential. */
const NO_STATE = new Set(entries(DOUBTFUL_CODES));

/** A licence to practise, unlike one to drive. */
export function isProfessional(skill: Skill, taxonomy: Taxonomy): boolean {
  return skill.kind === "licence" && ![skill, ...taxonomy.implied(skill)].includes(taxonomy.skill("Driving licence")!);
}

/** "Must be licensed in Ohio" asks for the licence of the job's own profession. */
export function unnamedLicenceIn(text: string, { title, taxonomy }: { title: string; taxonomy: Taxonomy }): Mention[] {
  const named = asksForLicence(text), inProfession = NAMES.filter(([, find]) => find(text));
  if (!named && inProfession.length === 0) return [];
  const { families: [family], vague } = taxonomy.readTitle(title);
  const usual = vague ? [] : family?.typicalSkills.filter((skill) => isProfessional(skill, taxonomy)) ?? [];
  return usual.flatMap((skill) => {
    const found = named ?? inProfession.find(([licence]) => licence === skill.displayName)?.[1](text);
    return found ? { skill, start: found.index, end: found.index + found[0].length } : [];
  });
}

/** The one state or province in which a clause wants a licence to be valid. */
export function licencePlaceIn(text: string, choice: Alternative[], taxonomy: Taxonomy): Place | undefined {
  if (!choice.some((one) => "skill" in one && isProfessional(one.skill, taxonomy)) || takesOtherPlaces(text)) {
    return undefined;
  }
  const places = new Map<string, Place>();
  for (const [name] of text.matchAll(CAPITALISED)) {
    const words = name.split(" ");
    for (let first = 0; first < words.length; first++) {
      for (let length = Math.min(LONGEST_PLACE_WORDS, words.length - first); length > 0; length--) {
        const written = words.slice(first, first + length).join(" "),
          place = (NO_STATE.has(written) && !namesState(text, written)) ||
              (written.length === 2 && text.includes(` or ${written} licen`) && places.size === 0)
            ? undefined
            : regionNamed(written);
        if (!place) continue;
        places.set(place.region!, place);
        first += length - 1;
        break;
      }
    }
  }
  return places.size === 1 ? [...places.values()][0] : undefined;
}

/** After a town, a name is read as its region, so that New York and Washington are states here. */
function regionNamed(name: string): Place | undefined {
  const { city, region, countryCode } = readPlace(`Anytown, ${name}`) ?? {};
  return region && city === "Anytown" ? { region, countryCode } : undefined;
}

/** Leaves out a licence that another in the same sentence includes, as a CDL does a driving licence. */
export function withoutIncludedLicences(requirements: Requirement[], taxonomy: Taxonomy): Requirement[] {
  const musts = requirements.filter(({ importance, kind, skillIds }) =>
    importance === "required" && kind === "licence" && skillIds.length === 1
  );
  const included = new Set(
    musts.flatMap((one) =>
      skillsOf(one, taxonomy).flatMap((skill) => taxonomy.implied(skill)).map(({ id }) => `${id} ${one.quote}`)
    ),
  );
  return requirements.filter(({ kind, skillIds, quote }) =>
    kind !== "licence" || !skillIds.some((id) => included.has(`${id} ${quote}`))
  );
}

/** "MI RN license" and "licensed in PA" name the state, where "PA license" is a physician assistant's. */
function namesState(text: string, code: string): boolean {
  const asState = String
    .raw`(?<![\w-])${code} (?:[A-Z]{2,4} [Ll]icen|[Ss]tate)|(?:[Ll]icen\w+ in|[Ss]tate of) ${code}\b`;
  return code !== "OR" && code !== "IN" && new RegExp(asState).test(text);
}
