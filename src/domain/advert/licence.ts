import { BESIDE_LICENCES, DOUBTFUL_CODES } from "../../vocabulary/resume/credentials.ts";
import { placesIn } from "../resume/credentials.ts";
import { licencesWordedIn } from "../resume/licence-wordings.ts";
import { withCredential } from "../resume/short-credentials.ts";
import { entries } from "../resume/wording.ts";
import type { Place } from "../places/place.ts";
import { readPlace } from "../places/read-place.ts";
import type { Mention, Skill } from "../skills/skill.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { ANY_PLACE, UNNAMED_LICENCE } from "../../vocabulary/advert/cues.ts";
import { NAMES_IN_PROFESSION } from "../../vocabulary/mentions/claim-words.ts";
import type { Requirement } from "./advert.ts";
import type { Item } from "./alternatives.ts";
import type { Clause } from "./clauses.ts";
import { cue } from "./cues.ts";
import { type Alternative, skillsOf } from "./requirement.ts";

const asksForLicence = cue(UNNAMED_LICENCE), takesOtherPlaces = cue(ANY_PLACE);
const NAMES = Object.entries(NAMES_IN_PROFESSION).map(([licence, list]) => [licence, cue(list)] as const);
const KINDS = Object.entries(BESIDE_LICENCES).map(([licence, list]) => [licence, cue(list)] as const);
const speaksOfLicence = /licen[cs]|regist/i;
const CAPITALISED = /\p{Lu}\p{L}+(?: (?:of )?\p{Lu}\p{L}+){0,6}/gu;
const LONGEST_PLACE_WORDS = 3;
/** Codes of states that are more often a word or a credential. */
const NO_STATE = new Set(entries(DOUBTFUL_CODES));

/** A place on one body's register, which is valid where the body is. */
export const isRegister = ({ displayName }: Skill): boolean => /(?:[A-Z]|Council) registration$/.test(displayName);

/** A licence to practise, unlike one to drive. */
export function isProfessional(skill: Skill, taxonomy: Taxonomy): boolean {
  return skill.kind === "licence" && ![skill, ...taxonomy.implied(skill)].includes(taxonomy.skill("Driving licence")!);
}

/** Adds the licences that a clause words in its own way: "a licence as a dietitian", "a compact RN licence". */
export function withLicencesWorded(mentions: Mention[], { text, kind }: Clause, taxonomy: Taxonomy): Mention[] {
  if (kind === "duty" || !speaksOfLicence.test(text)) return mentions;
  const worded = licencesWordedIn({ line: { text, start: 0 }, isList: false }, taxonomy);
  const kinds = KINDS.flatMap(([name, find]) => {
    const skill = taxonomy.skill(name)!, [broader] = taxonomy.implied(skill), found = find(text);
    const span = found && { start: found.index, end: found.index + found[0].length };
    // In "Ohio or compact RN licence" it is only another way in.
    const isAsked = span && !/\bor\b|\//.test(text) &&
      mentions.some((one) =>
        /^(?: \(\w+\))? $/.test(text.slice(span.end, one.start)) &&
        [one.skill, ...taxonomy.implied(one.skill)].includes(broader!)
      );
    return isAsked ? { skill, ...span } : [];
  });
  return [...worded, ...kinds].reduce(withCredential, mentions);
}

/** The brackets of "Registered Midwife (NMC)" hold no other name for it, but a second demand. */
export function withRegistersApart(choice: Item[], text: string): Item[][] {
  const registers = choice.filter((one) => "skill" in one && isRegister(one.skill));
  return choice.length === 2 && registers.length === 1 && !/\bor\b|\//.test(text)
    ? choice.map((one) => [one])
    : [choice];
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

/** The one state, province or country in which a clause wants a licence to be valid. */
export function licencePlaceIn(text: string, choice: Alternative[], taxonomy: Taxonomy): Place | undefined {
  const hasPlaces = (skill: Skill) => isProfessional(skill, taxonomy) && !isRegister(skill);
  if (!choice.some((one) => "skill" in one && hasPlaces(one.skill)) || takesOtherPlaces(text)) return undefined;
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
  const named = places.size > 0 ? [...places.values()] : placesIn(text).filter(({ region }) => !region);
  return named.length === 1 ? named[0] : undefined;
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
