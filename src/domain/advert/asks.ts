import type { Span } from "../document.ts";
import { ESCO, type Mention } from "../skills/skill.ts";
import type { Taxonomy } from "../taxonomy.ts";
import type { DegreeRequirement, Importance, Requirement } from "./advert.ts";
import { alternativesIn, type Item, withNarrower } from "./alternatives.ts";
import { choicesOf } from "./choices.ts";
import { cue } from "./cues.ts";
import { degreeIn } from "./degree.ts";
import type { Demand } from "./demands.ts";
import { type Phrase, phrasesIn } from "./phrases.ts";
import { quoteOf } from "./quotes.ts";
import { requirementOf } from "./requirement.ts";
import { isOfOthers, othersIn } from "./senses.ts";
import { INDUSTRY, OR_EXPERIENCE, PREFERRED } from "../../vocabulary/advert/cues.ts";
import { type Years, yearsIn } from "./years.ts";

/** What one demand asks for. */
export interface Asks {
  requirements: Requirement[];
  experience?: { years: number; importance: Importance; quote?: string };
  degree?: DegreeRequirement;
}

const takesExperience = cue(OR_EXPERIENCE), industryIn = cue(INDUSTRY), wishIn = cue(PREFERRED);
const CREDENTIAL = /licen[cs]|certifi/i;
const OR_BEFORE = /\bor (?:an? |at least |minimum |of |equivalent )*$/i;
/** How far after "3 years" the skill that they measure may begin. */
const YEARS_REACH = 60;

/** Reads the skills, phrases, years and degree of each demand. */
export function asksOf(demands: Demand[], { advert, taxonomy }: { advert: string; taxonomy: Taxonomy }): Asks[] {
  const mentions = demands.map((demand) => mentionsIn(demand, taxonomy));
  const namesSkill = (i: number) => demands[i]?.isListed && mentions[i]!.some(({ skill }) => skill.kind !== "trait");
  return demands.map((demand, i) => {
    // A list without bullets often runs on into other text, so a bare name counts only between known skills.
    const isAmongSkills = namesSkill(i) || (namesSkill(i - 1) && (namesSkill(i + 1) || i === demands.length - 1));
    const isListed = demand.isListed && Boolean(demand.isItem || isAmongSkills);
    const { requirements, experience, degree } = asksIn({ ...demand, isListed }, { mentions: mentions[i]!, taxonomy });
    const passage = advert.slice(demand.span.start, demand.span.end);
    return {
      requirements: requirements.map((one) => ({ ...one, quote: quoteOf(passage, one.label) })),
      experience: experience && { ...experience, quote: quoteOf(passage, "year") },
      degree: degree && { ...degree, quote: quoteOf(passage, "degree") },
    };
  });
}

/** An item that is nothing but "R" or "Spring" has no context to tell by, and needs none. */
function mentionsIn({ text, isListed, strength }: Demand, taxonomy: Taxonomy): Mention[] {
  const skill = isListed && !text.includes("(") ? taxonomy.skill(text) : undefined;
  const found = taxonomy.mentions(text);
  if (skill && !found.some((one) => one.sharesWords)) return [{ skill, start: 0, end: text.length }];
  return found.length === 0 && strength === "preferred" ? loneWishIn(text, taxonomy) : found;
}

/** Nor does a tool that is all of a wish: "ideally Airflow", "Go is a plus". */
function loneWishIn(text: string, taxonomy: Taxonomy): Mention[] {
  const name = text.replace(wishIn(text)?.[0] ?? "", "").replace(/\b(?:and|but|is|would be)\b|[,.()]/g, "").trim();
  const skill = /^\p{Lu}/u.test(name) ? taxonomy.skill(name) : undefined, start = text.indexOf(name);
  return skill?.kind === "tool" && start >= 0 ? [{ skill, start, end: start + name.length }] : [];
}

function asksIn(
  { text, strength, isListed }: Demand,
  { mentions: all, taxonomy }: { mentions: Mention[]; taxonomy: Taxonomy },
): Asks {
  const others = othersIn(text);
  const mentions = all.filter((one) => !one.sharesWords && !isOfOthers(one, others));
  const narrower = all.filter(({ sharesWords, skill }) => sharesWords && skill.category !== ESCO);
  if (strength === "duties") {
    // The RN or the CNA of a duty is someone else.
    const hard = mentions.filter(({ skill }) =>
      skill.kind !== "trait" && (skill.kind !== "licence" || CREDENTIAL.test(text))
    );
    const options = { importance: "preferred", source: "duties" } as const;
    return {
      requirements: withNarrower(choicesOf(hard, text), narrower).map((choice) => requirementOf(choice, options)),
    };
  }

  const importance = strength, years = yearsIn(text), { degree, studies } = degreeIn(text, importance);
  const isStudied = (item: Span) => studies !== undefined && item.start >= studies.start && item.start < studies.end;
  const phrases = phrasesIn(text, {
    taken: [...all, ...others, ...years, ...studies ? [studies] : []],
    isListed,
    taxonomy,
  });
  const isSubject = ({ skill, ...span }: Mention) =>
    isStudied(span) && skill.kind !== "licence" && skill.kind !== "certificate";
  const items: Item[] = [...mentions.filter((one) => !isSubject(one)), ...phrases.map((one) => asSkill(one, taxonomy))]
    .sort((a, b) => a.start - b.start);

  // In "a degree or 4 years of experience" the years are the other way in, not a second hurdle.
  const asked = years.filter(({ start }) => !(degree && OR_BEFORE.test(text.slice(Math.max(0, start - 40), start))));
  const choices = withNarrower(alternativesIn(items, text), narrower);
  const requirements = choices.map((choice, i) => {
    const minYears = yearsFor(choice, { years: asked, text, earlier: choices.slice(0, i) });
    const isWish = !minYears && namesIndustry(choice, text);
    return requirementOf(choice, { importance: isWish ? "preferred" : importance, source: "stated", minYears });
  });
  // Nearly every advert also takes "a related field", so the subject of a degree is never a must.
  const subjects = mentions.filter((one) => isSubject(one) && one.skill.kind !== "trait");
  if (subjects.length > 0) requirements.push(requirementOf(subjects, { importance: "preferred", source: "stated" }));
  const orExperience = degree && (asked.length < years.length || takesExperience(text));
  return {
    requirements,
    experience: asked[0] && { years: asked[0].years, importance },
    degree: degree && { ...degree, ...orExperience && degree.level !== "secondary" && { orExperience: true } },
  };
}

/** Being asked for is all the context that a doubtful name such as "PLC" needs. */
function asSkill(phrase: Phrase, taxonomy: Taxonomy): Item {
  const skill = phrase.text.length > 2 ? taxonomy.skill(phrase.text) : undefined;
  return skill?.kind === "skill" ? { skill, start: phrase.start, end: phrase.end } : phrase;
}

/** People seldom write down the industry that they worked in, so a resume without the word has not failed a must. */
function namesIndustry(choice: Item[], text: string): boolean {
  const last = choice.at(-1)!,
    tail = text.slice(last.start, last.end + " industries".length + 1),
    word = industryIn(tail);
  return word !== null && word.index <= last.end - last.start + 1 &&
    choice.every((one) => !("skill" in one) || one.skill.kind === "skill");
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
