/** The skills that each clause of an advert names, in the senses that its job gives them. */
import { PREFERRED } from "../../vocabulary/advert/cues.ts";
import { MAKERS } from "../../vocabulary/advert/phrase-words.ts";
import { spaces } from "../resume/spans.ts";
import { isQualification } from "../score/verdicts.ts";
import { bearingOut, categoriesShown, isUsual } from "../skills/borne-out.ts";
import { overlap } from "../skills/imported-mentions.ts";
import type { Mention, Skill } from "../skills/skill.ts";
import type { Taxonomy } from "../taxonomy.ts";
import type { Clause } from "./clauses.ts";
import { cue, wholeCue } from "./cues.ts";
import { skillsAsDeedsIn } from "./deeds.ts";
import { withSettings } from "./settings.ts";
import { withLicencesWorded } from "./licence.ts";
import { sharersIn } from "./shared-heads.ts";

export interface Named extends Mention {
  /** The name is that of something else in this job's field, so only its letters are asked for. */
  isForeign?: boolean;
}

const wishIn = cue(PREFERRED), isMaker = wholeCue(MAKERS);
/** "Passenger (P) endorsement". */
const LETTER_IN_BRACKETS = /(?<=\p{Ll} )\(\p{Lu}\)(?= endorsement)/gu;
const BEFORE_CREDENTIAL =
  /^(?:-\p{Lu}+|(?:,? or |, |\/)[\p{Lu}-]{2,8})* (?:certifi|credential|licen[cs]|registration)/u;

/** By clause. What is still loose is an everyday word that nothing in the job bears out. */
export function skillsNamed(clauses: Clause[], { title, taxonomy }: { title: string; taxonomy: Taxonomy }): Named[][] {
  const { families } = taxonomy.readTitle(title), isOfJob = (skill: Skill) => isUsual(skill, { families, taxonomy });
  const named = clauses.map((clause) =>
    withLicencesWorded(mentionsIn(clause, taxonomy), clause, taxonomy).map((one) => {
      // "DBT" is a therapy to a counsellor, and a tool to a data engineer.
      const written = clause.text.slice(one.start, one.end), isOpen = /^\p{Lu}+$/u.test(written) && !isOfJob(one.skill);
      return isOpen ? { ...one, skill: taxonomy.senses(written).find(isOfJob) ?? one.skill } : one;
    })
  );
  const borneOut = bearingOut(named.flat(), { ofJobs: [], taxonomy });
  const judged = (one: Mention) => one.isLoose && isOfJob(one.skill) ? { ...one, isLoose: false } : borneOut(one);
  return clauses.map(({ text, kind }, i) => {
    // "Managing a home's budget" is not managing a home.
    const mentions = named[i]!.map(judged).filter(({ start, end }) =>
      !/^\w+ing .*['’]s$/.test(text.slice(start, end + 2))
    );
    if (kind === "duty") return mentions;
    const deeds = skillsAsDeedsIn(text, taxonomy).map(judged).filter(({ isLoose }) => !isLoose);
    const all = deeds.reduce((all, deed) => withDeed(all, deed, taxonomy), mentions);
    const elsewhere = () =>
      categoriesShown(named.filter((_, at) => at !== i).flat().map(({ skill }) => skill), taxonomy);
    const isForeign = (one: Mention) =>
      families.length > 0 && !isOfJob(one.skill) && mayBeAnother(one, text) &&
      !elsewhere().has(one.skill.category);
    const sharers = sharersIn(text, { mentions: all, taxonomy }).map(judged).filter(({ isLoose }) => !isLoose);
    const skills = [...all.map((one) => isForeign(one) ? { ...one, isForeign: true } : one), ...sharers];
    return withSettings(skills.sort((a, b) => a.start - b.start), { text, taxonomy });
  });
}

/**
 * A deed stands for the names that are only its verb or its object, as "Negotiation" is in "negotiating contracts". It
 * gives way to any other name among its words, which says more.
 */
function withDeed(mentions: Mention[], deed: Mention, taxonomy: Taxonomy): Mention[] {
  const inside = mentions.filter((one) => overlap(one, deed));
  const isPart = ({ skill, start, end, isLoose, isDeed }: Mention) =>
    !isDeed && start >= deed.start && end <= deed.end && skill !== deed.skill &&
    (isLoose || taxonomy.implied(deed.skill).includes(skill) ||
      (start === deed.start && end < deed.end));
  return inside.every(isPart) ? [...mentions.filter((one) => !inside.includes(one)), deed] : mentions;
}

/** The "CNN" of "CNN or CDN certification", and the "Oracle" that is short for only one of that maker's products. */
function mayBeAnother({ skill, start, end }: Mention, text: string): boolean {
  const written = text.slice(start, end);
  return isMaker(written) ||
    (!isQualification(skill) && /^\p{Lu}+$/u.test(written) && BEFORE_CREDENTIAL.test(text.slice(end)));
}

/** "ARRT credential in mammography" is one certificate, where the vocabulary has it. */
function withBranches(mentions: Mention[], { text, taxonomy }: { text: string; taxonomy: Taxonomy }): Mention[] {
  const written = ({ start, end }: Mention) => text.slice(start, end);
  return mentions.reduce<Mention[]>((all, one) => {
    const last = all.at(-1),
      isBranch = last && isQualification(last.skill) && /^(?: \w+)? in $/.test(text.slice(last.end, one.start));
    const skill = isBranch && taxonomy.skillWorded(`${written(last)} ${written(one)}`);
    return skill ? all.with(-1, { skill, start: last.start, end: one.end }) : [...all, one];
  }, []);
}

/** An item that is nothing but "R" or "Spring" has no context to tell by, and needs none. */
function mentionsIn({ text, isListed, choice, kind }: Clause, taxonomy: Taxonomy): Mention[] {
  const skill = (isListed || choice) && !text.includes("(") ? taxonomy.skill(text) : undefined;
  const found = withBranches(taxonomy.mentions(text.replace(LETTER_IN_BRACKETS, spaces)), { text, taxonomy });
  if (skill && !found.some((one) => one.sharesWords)) return [{ skill, start: 0, end: text.length }];
  if (found.length > 0) return found;
  return [...kind === "wish" ? loneWishIn(text, taxonomy) : [], ...isListed ? subjectIn(text, taxonomy) : []].slice(
    0,
    1,
  );
}

/** Nor does a tool that an item is about: "Excel is used daily, so you must know it". */
function subjectIn(text: string, taxonomy: Taxonomy): Mention[] {
  const [name = ""] = /^\p{Lu}\S*(?= is | [-–—] )/u.exec(text) ?? [], skill = taxonomy.skill(name);
  return skill?.kind === "tool" ? [{ skill, start: 0, end: name.length }] : [];
}

/** Nor does a tool that is all of a wish: "ideally Airflow", "Go is a plus". */
function loneWishIn(text: string, taxonomy: Taxonomy): Mention[] {
  const name = text.replace(wishIn(text)?.[0] ?? "", "").replace(/\b(?:and|but|is|would be)\b|[,.()]/g, "").trim();
  const skill = /^\p{Lu}/u.test(name) ? taxonomy.skill(name) : undefined, start = text.indexOf(name);
  return skill?.kind === "tool" && start >= 0 ? [{ skill, start, end: start + name.length }] : [];
}
