import type { Span } from "../document.ts";
import type { Degree } from "../resume/profile.ts";
import { ESCO, type Mention } from "../skills/skill.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { CREDENTIALS, PREFERRED } from "../../vocabulary/advert/cues.ts";
import { OR_EXPERIENCE } from "../../vocabulary/advert/years-and-degrees.ts";
import type { DegreeRequirement, Importance, Requirement } from "./advert.ts";
import { alternativesIn, type Item, withNarrower } from "./alternatives.ts";
import { choicesOf } from "./choices.ts";
import type { Clause } from "./clauses.ts";
import { cue } from "./cues.ts";
import { type Studies, studiesIn } from "./degree.ts";
import { licencePlaceIn, unnamedLicenceIn } from "./licence.ts";
import { countIn } from "./lists.ts";
import { gistOf, type Phrase, phrasesIn } from "./phrases.ts";
import { quoteOf } from "./quotes.ts";
import { requirementOf } from "./requirement.ts";
import { isOfOthers, othersIn } from "./senses.ts";
import { flagFor, proxiesIn } from "./traits.ts";
import { type Years, yearsIn } from "./years.ts";

/** Years of experience, which may be those asked of the holders of one degree. */
export interface Experience {
  years: number;
  importance: Importance;
  quote: string;
  withDegree?: Degree;
}

/** What one clause asks for. */
export interface Asks {
  clause: Clause;
  requirements: Requirement[];
  experience: Experience[];
  maxYears?: number;
  degree?: DegreeRequirement;
}

export interface Setting {
  /** The advert as written. */
  advert: string;
  title: string;
  employers: string[];
  taxonomy: Taxonomy;
}

const takesExperience = cue(OR_EXPERIENCE), wishIn = cue(PREFERRED), namesCredential = cue(CREDENTIALS);
const OR_BEFORE = /\bor,? (?:an? |at least |minimum |of |equivalent |have )*\(?$/i;
/** How far after "3 years" the skill that they measure may begin. */
const YEARS_REACH = 60;

const isHard = (item: Item) => !("skill" in item) || item.skill.kind !== "trait";
const isHeld = (item: Item) => "skill" in item && (item.skill.kind === "licence" || item.skill.kind === "certificate");

/** Reads the skills, phrases, years and degree of each demand, wish and duty. */
export function asksOf(all: Clause[], setting: Setting): Asks[] {
  const clauses = all.filter(({ kind }) => kind === "demand" || kind === "wish" || kind === "duty");
  const mentions = clauses.map((clause) => mentionsIn(clause, setting.taxonomy));
  const namesSkill = (i: number) => clauses[i]?.isListed && mentions[i]!.some(isHard);
  return clauses.map((clause, i) => {
    if (clause.kind === "duty") return dutiesIn(clause, mentions[i]!, setting);
    // A list without bullets often runs on into other text, so a bare name counts only between known skills.
    const isAmongSkills = namesSkill(i) || (namesSkill(i - 1) && (namesSkill(i + 1) || i === clauses.length - 1));
    const isItem = Boolean(clause.choice || (clause.isListed && (clause.isItem || isAmongSkills)));
    return asksIn({ ...clause, isItem }, mentions[i]!, setting);
  });
}

/** An item that is nothing but "R" or "Spring" has no context to tell by, and needs none. */
function mentionsIn({ text, isListed, choice, kind }: Clause, taxonomy: Taxonomy): Mention[] {
  const skill = (isListed || choice) && !text.includes("(") ? taxonomy.skill(text) : undefined;
  const found = taxonomy.mentions(text);
  if (skill && !found.some((one) => one.sharesWords)) return [{ skill, start: 0, end: text.length }];
  return found.length === 0 && kind === "wish" ? loneWishIn(text, taxonomy) : found;
}

/** Nor does a tool that is all of a wish: "ideally Airflow", "Go is a plus". */
function loneWishIn(text: string, taxonomy: Taxonomy): Mention[] {
  const name = text.replace(wishIn(text)?.[0] ?? "", "").replace(/\b(?:and|but|is|would be)\b|[,.()]/g, "").trim();
  const skill = /^\p{Lu}/u.test(name) ? taxonomy.skill(name) : undefined, start = text.indexOf(name);
  return skill?.kind === "tool" && start >= 0 ? [{ skill, start, end: start + name.length }] : [];
}

const narrowerOf = (mentions: Mention[]) =>
  mentions.filter(({ sharesWords, skill }) => sharesWords && skill.category !== ESCO);

function quoterFor({ text, span }: Clause, advert: string): (focus: Span) => string {
  const passage = advert.slice(span.start, span.end);
  return ({ start, end }) => quoteOf(passage, text.slice(start, end));
}

function dutiesIn(clause: Clause, mentions: Mention[], { advert, employers }: Setting): Asks {
  const { text } = clause, others = othersIn(text, employers), quote = quoterFor(clause, advert);
  // The RN or the CNA of a duty is someone else.
  const own = mentions.filter((one) =>
    isHard(one) && !one.sharesWords && !isOfOthers(one, others) &&
    (one.skill.kind !== "licence" || /licen[cs]|certifi/i.test(text))
  );
  const requirements = withNarrower(choicesOf(own, text), narrowerOf(mentions))
    .map((choice) => requirementOf(choice, { importance: "preferred", source: "duties", quote: quote(choice[0]!) }));
  return { clause, requirements, experience: [] };
}

function asksIn(clause: Clause, mentions: Mention[], setting: Setting): Asks {
  const { text, kind, isItem, isListed } = clause, { advert, employers, taxonomy } = setting;
  const importance: Importance = kind === "demand" ? "required" : "preferred", quote = quoterFor(clause, advert);
  const others = othersIn(text, employers), years = yearsIn(text), studies = studiesIn(text, others);
  const own = mentions.filter((one) => !one.sharesWords && !isOfOthers(one, others));
  const subjects = own.filter((one) =>
    !isHeld(one) && studies.spans.some(({ start, end }) => one.start >= start && one.start < end)
  );
  const taken = [...mentions, ...others, ...years, ...studies.spans, ...proxiesIn(text)];
  const phrases = phrasesIn(text, { taken, isListed: isItem, taxonomy }).map((one) => asSkill(one, taxonomy));
  const items = [...own.filter((one) => !subjects.includes(one)), ...phrases].sort((a, b) => a.start - b.start);

  const count = countIn(text), counted = count ? items.filter((one) => one.start >= count.end && isHard(one)) : [];
  const someOf = counted.length > (count?.atLeast ?? 0) && (count!.atLeast > 1 || text.includes(":")) ? counted : [];
  const choices = withNarrower(
    alternativesIn(items.filter((one) => !someOf.includes(one)), text),
    narrowerOf(mentions),
  );
  if (someOf.length > 0) choices.push(someOf);
  const licences = own.some(isHeld) ? [] : unnamedLicenceIn(text, setting);
  if (licences.length > 0) choices.push(licences);
  if (!choices.flat().some(isHard) && studies.named.length === 0 && (isListed || namesCredential(text))) {
    const gist = gistOf(text, { taken, isItem: isItem && choices.length === 0, hasYears: years.length > 0, taxonomy });
    if (gist.length > 0) choices.push(gist.map((one) => asSkill(one, taxonomy)));
  }

  const isAfterOr = ({ start }: Span) => OR_BEFORE.test(text.slice(Math.max(0, start - 40), start));
  const floors = years.filter(({ isCeiling }) => !isCeiling), routes = routesOf(floors, studies);
  // In "a degree or 4 years of experience" the years are the other way in, not a second hurdle.
  const isOtherWay = (one: Years, i: number) =>
    studies.degree && routes.length === 0 &&
    (isAfterOr(one) ||
      (i === 0 && floors.length === 1 && studies.named[0]!.start > one.start && isAfterOr(studies.named[0]!)));
  const asked = floors.filter((one, i) => !isOtherWay(one, i));
  const rival = studies.degree && rivalOf(studies, { choices, text });
  const flag = flagFor(text);

  const requirements = choices.map((choice, i) => {
    const replacesDegree = studies.degree && floors.some((one) => !asked.includes(one) && one.start < choice[0]!.start);
    return requirementOf(
      choice === rival ? [...choice, { text: text.slice(studies.named[0]!.start, studies.named[0]!.end) }] : choice,
      {
        // A manner of working is no must-have, since a resume cannot prove it.
        importance: choice.some(isHard) && !replacesDegree ? importance : "preferred",
        source: "stated",
        atLeast: choice === someOf && count!.atLeast > 1 ? count!.atLeast : undefined,
        minYears: routes.length > 0
          ? undefined
          : yearsFor(choice, { years: asked, text, earlier: choices.slice(0, i) }),
        place: licencePlaceIn(text, choice, taxonomy),
        quote: quote(choice[0]!),
        flag,
      },
    );
  });
  // The subject of a degree is judged with the degree. Work in that field is welcome too; a student has nothing else to show.
  if (subjects.some(isHard)) {
    const options = {
      importance: studies.degree ? "preferred" : importance,
      source: "stated",
      quote: quote(subjects[0]!),
    } as const;
    requirements.push(requirementOf(subjects.filter(isHard), options));
  }
  const orExperience = studies.degree?.level !== "secondary" && (asked.length < floors.length || takesExperience(text));
  return {
    clause,
    requirements,
    experience:
      (routes.length > 0 ? routes : asked.slice(0, 1).map((one) => ({ ...one, withDegree: studies.degree?.level })))
        .map((one) => ({ years: one.years, withDegree: one.withDegree, importance, quote: quote(one) })),
    maxYears: kind === "demand" ? years.find(({ isCeiling }) => isCeiling)?.years : undefined,
    degree: studies.degree &&
      {
        ...studies.degree,
        importance: rival ? "preferred" : importance,
        ...orExperience && { orExperience: true },
        quote: quote(studies.named[0]!),
      },
  };
}

/** "A PhD with 2 years, or a BS with 8": each number of years goes with the degrees on its own side. */
function routesOf(years: Years[], { named }: Studies): (Years & { withDegree: Degree })[] {
  if (years.length < 2 || named.length < 2) return [];
  const degreeLeads = named[0]!.start < years[0]!.start;
  const routes = years.flatMap((one, i) => {
    const [from, to] = degreeLeads ? [years[i - 1]?.end ?? 0, one.start] : [one.end, years[i + 1]?.start ?? Infinity];
    return named.filter(({ start }) => start >= from && start < to).map(({ level }) => ({ ...one, withDegree: level }));
  });
  return new Set(routes.map(({ start }) => start)).size > 1 ? routes : [];
}

/** The certificates that are taken in place of the degree: "a CPA or a master's degree". */
function rivalOf({ spans }: Studies, { choices, text }: { choices: Item[][]; text: string }): Item[] | undefined {
  const isOr = (from: number, to: number) =>
    from <= to && /^(?: certifi\w+| licen\w+)?,? or (?:an? )?$/i.test(text.slice(from, to));
  return choices.find((choice) =>
    choice.some(isHeld) && (isOr(choice.at(-1)!.end, spans[0]!.start) || isOr(spans.at(-1)!.end, choice[0]!.start))
  );
}

/** Being asked for is all the context that a doubtful name such as "PLC" needs. */
function asSkill(phrase: Phrase, taxonomy: Taxonomy): Item {
  const skill = phrase.text.length > 2 || phrase.isName ? taxonomy.skill(phrase.text) : undefined;
  const isMeant = skill?.kind === "skill" ? phrase.text.length > 2 : phrase.isName && skill?.kind === "tool";
  return skill && isMeant ? { skill, start: phrase.start, end: phrase.end } : phrase;
}

/** The years that measure a choice: "3+ years with Go and Rust", or "Go (3 years)". */
function yearsFor(
  choice: Item[],
  { years, text, earlier }: { years: Years[]; text: string; earlier: Item[][] },
): number | undefined {
  const first = choice[0]!, end = choice.at(-1)!.end;
  if (!choice.some((one) => "skill" in one && (one.skill.kind === "skill" || one.skill.kind === "tool"))) {
    return undefined;
  }
  const after = years.find(({ start }) =>
    start >= end && /^(?: experience)?(?::| \(| [-–]) ?$/i.test(text.slice(end, start))
  );
  if (after) return after.years;
  const before = years.findLast((one) => one.end <= first.start);
  if (!before) return undefined;
  const between = earlier.flat().filter(({ start }) => start >= before.end);
  const lead = text.slice(before.end, between[0]?.start ?? first.start);
  const isSameList = [...between, first].every((item, i, all) =>
    i === 0 || /^,? ?(?:and|or|&|\/)? ?$/.test(text.slice(all[i - 1]!.end, item.start))
  );
  return lead.length <= YEARS_REACH && isSameList && !/,|\b(?:and|including)\b/.test(lead) ? before.years : undefined;
}
