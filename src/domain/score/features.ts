import type { Warning } from "../document.ts";
import { DEGREES, type RoleReading } from "../resume/profile.ts";
import type { Skill } from "../skills/skill.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { SENIORITIES } from "../titles/role-family.ts";
import type { Resume } from "./fit.ts";
import { type HeldSkill, heldSkills } from "./held-skills.ts";
import {
  Flag,
  Header,
  ROLE_RANK_SHIFT,
  RoleFlag,
  SKILL_INDEX_SHIFT,
  SKILL_MONTHS_MASK,
  SKILL_STRENGTH_SHIFT,
} from "./layout.ts";
import { latestMonth, levelByTitles, levelOf, RUNGS } from "./level.ts";
import { signatureOf } from "./signature.ts";
import { heldDegrees, proofOfSchool } from "./subjects.ts";
import { placeTerm, resumeTerms } from "./terms.ts";
import { packTitle } from "./title-match.ts";

const MAX_ROLES = 24;
/** With no role and fewer skills than this, a resume is too thin for its silence on a skill to mean anything. */
const FEWEST_SKILLS = 3;
/** Hidden text is a warning too, but it means that we read more than a person would, not less. */
const POORLY_READ: Warning["code"][] = ["ocr", "not_a_resume", "language_not_covered", "no_dated_roles", "partly_read"];

/** All that the ranking needs of a resume, in a few hundred bytes. Valid for one parser, taxonomy and scorer version. */
export function packFeatures(resume: Resume, taxonomy: Taxonomy): Uint8Array {
  const terms = resumeTerms(resume);
  const body = featureWords(resume, { taxonomy, held: heldSkills(resume, taxonomy) });
  const signature = signatureOf(terms);
  const words = new Uint32Array(body.length + signature.length);
  words.set(body);
  words.set(signature, body.length);
  words[Header.signatureWords] = signature.length;
  for (const term of terms) words[Header.tieBreak]! += term;
  return new Uint8Array(words.buffer);
}

/** The features without the signature, for a caller that has the text itself. */
export function featureWords(
  resume: Resume,
  { taxonomy, held }: { taxonomy: Taxonomy; held: Map<Skill, HeldSkill> },
): Uint32Array {
  const { reading } = resume, { profile, place, degree, warnings } = reading;
  const roles = scoredRoles(resume), latest = latestMonth(reading), level = levelOf(reading);
  const byTitle = levelByTitles(reading);
  const isUnderstood = !warnings.some(({ code }) => code === "language_not_covered");
  const isReadable = isUnderstood && (reading.roles.length > 0 || reading.uses.length >= FEWEST_SKILLS);

  const words = new Array<number>(Header.size).fill(0);
  words[Header.flags] = (isReadable ? Flag.readable : 0) | (profile.experienceMonths === undefined ? 0 : Flag.dated) |
    (proofOfSchool(resume) ? Flag.schooled : 0) |
    (warnings.some(({ code }) => POORLY_READ.includes(code)) ? Flag.poorlyRead : 0);
  words[Header.skills] = held.size;
  words[Header.roles] = roles.length;
  words[Header.months] = profile.experienceMonths ?? 0;
  words[Header.degree] = degree ? DEGREES.indexOf(degree.level) + 1 : 0;
  words[Header.level] = level ? RUNGS[level.seniority] : 0;
  words[Header.titleLevel] = byTitle ? RUNGS[byTitle.seniority] : 0;
  words[Header.city] = placeTerm(place?.city);
  words[Header.region] = placeTerm(place?.region);
  words[Header.country] = placeTerm(place?.countryCode);

  for (const [{ index }, { strength, months }] of held) {
    words.push(index << SKILL_INDEX_SHIFT | strength << SKILL_STRENGTH_SHIFT | Math.min(months, SKILL_MONTHS_MASK));
  }
  for (const { role, title } of roles) {
    const [first = 0, second = 0] = role.families.map((id) => (taxonomy.family(id)?.index ?? -1) + 1);
    const { period } = role, terms = packTitle(title, { role, taxonomy });
    words.push(
      first << 16 | second,
      period ? (latest - period.to) << 16 | Math.max(0, period.to - period.from + 1) & 0xffff : 0,
      (role.vague ? RoleFlag.vague : 0) | (role === reading.headline ? RoleFlag.headline : 0) |
        SENIORITIES.indexOf(role.seniority!) + 1 << ROLE_RANK_SHIFT | terms.length,
      ...terms,
    );
  }
  words[Header.degreesAt] = words.length;
  for (const { level, terms } of heldDegrees(resume)) words.push(DEGREES.indexOf(level) + 1, terms.length, ...terms);
  words[Header.licencesAt] = words.length;
  for (const [{ index }, { places }] of held) {
    for (const { region, countryCode } of places) words.push(index, placeTerm(region), placeTerm(countryCode));
  }
  words[Header.signatureAt] = words.length;
  return Uint32Array.from(words);
}

/** The roles in the order in which they are packed: the headline, then the latest first, then the undated. */
export function scoredRoles({ reading, text }: Resume): { role: RoleReading; title: string }[] {
  const { roles, profile, headline } = reading;
  const held = roles.map((role, i) => ({ role, title: profile.roles[i]?.title ?? "" }))
    .sort((a, b) => (b.role.period?.to ?? 0) - (a.role.period?.to ?? 0))
    .slice(0, MAX_ROLES);
  if (!headline) return held;
  return [{ role: headline, title: headline.span ? text.slice(headline.span.start, headline.span.end) : "" }, ...held];
}
