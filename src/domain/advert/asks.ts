import type { Span } from "../document.ts";
import { isQualification } from "../fit/weights.ts";
import { findDegrees } from "../profile/degrees.ts";
import { DEGREES } from "../profile/profile.ts";
import { overlap } from "../skills/imported-mentions.ts";
import { ESCO, type Mention } from "../skills/skill.ts";
import type { Taxonomy } from "../taxonomy.ts";
import type { DegreeRequirement, Importance, Requirement } from "./advert.ts";
import { choicesOf } from "./choices.ts";
import { cue } from "./cues.ts";
import type { Demand } from "./demands.ts";
import { phrasesIn } from "./phrases.ts";
import { type Alternative, requirementOf } from "./requirement.ts";
import { INDUSTRY, OR_EXPERIENCE, PREFERRED } from "./vocabulary/cues.ts";
import { type Years, yearsIn } from "./years.ts";

/** What one demand asks for. */
export interface Asks {
  requirements: Requirement[];
  experience?: { years: number; importance: Importance };
  degree?: DegreeRequirement;
}

type Item = Alternative & Span;

const takesExperience = cue(OR_EXPERIENCE), industryIn = cue(INDUSTRY), wishIn = cue(PREFERRED);
/** Where the subjects of a degree end, and something else is asked for. */
const AFTER_SUBJECTS = /\b(?:with|plus|and (?:an?|at least|\d)|experience|required|preferred)\b|\d|[;.]/i;
const PLAIN_DEGREE = /\b(?:degree (?:in|from|is|required|preferred)|an? degree|college graduate)\b/i;
const SEVERAL = /^\p{Lu}{2,5}'?s\b/u;
/** Letters that are a degree only where one is asked for: "a JD", "BS required". */
const LONE_DEGREE =
  /(?<=\b[Aa]n? )[A-Z.]{2,5}(?=$|[,.]| \p{Ll})|^(?:[A-Z.]{2,5}|\p{L}{6,9}'s)(?=\.?$| \(?(?:[Rr]equired|[Pp]referred|from)\b)/u;
const OR_BEFORE = /\bor (?:an? |at least |minimum |of |equivalent )*$/i;
/** How far after "3 years" the skill that they measure may begin. */
const YEARS_REACH = 60;

/** Reads the skills, phrases, years and degree of each demand. */
export function asksOf(demands: Demand[], taxonomy: Taxonomy): Asks[] {
  const mentions = demands.map((demand) => mentionsIn(demand, taxonomy));
  const namesSkill = (i: number) => demands[i]?.isListed && mentions[i]!.some(({ skill }) => skill.kind !== "trait");
  return demands.map((demand, i) => {
    // A list without bullets often runs on into other text, so a bare name counts only between known skills.
    const isAmongSkills = namesSkill(i) || (namesSkill(i - 1) && (namesSkill(i + 1) || i === demands.length - 1));
    const isListed = demand.isListed && Boolean(demand.isItem || isAmongSkills);
    return asksIn({ ...demand, isListed }, { mentions: mentions[i]!, taxonomy });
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
  const mentions = all.filter(({ sharesWords }) => !sharesWords);
  const narrower = all.filter(({ sharesWords, skill }) => sharesWords && skill.category !== ESCO);
  if (strength === "duties") {
    // The "RNs and CNAs" of a duty are other people.
    const hard = mentions.filter(({ skill, start, end }) =>
      skill.kind !== "trait" && !(isQualification(skill) && SEVERAL.test(text.slice(start, end + 3)))
    );
    const options = { importance: "preferred", source: "duties" } as const;
    return {
      requirements: withNarrower(choicesOf(hard, text), narrower).map((choice) => requirementOf(choice, options)),
    };
  }

  const importance = strength, years = yearsIn(text), { degree, studies } = degreeIn(text, importance);
  const isStudied = (item: Span) => studies !== undefined && item.start >= studies.start && item.start < studies.end;
  const phrases = phrasesIn(text, { taken: [...all, ...years, ...studies ? [studies] : []], isListed, taxonomy });
  const isSubject = ({ skill, ...span }: Mention) =>
    isStudied(span) && skill.kind !== "licence" && skill.kind !== "certificate";
  const items: Item[] = [...mentions.filter((one) => !isSubject(one)), ...phrases].sort((a, b) => a.start - b.start);

  // In "a degree or 4 years of experience" the years are the other way in, not a second hurdle.
  const asked = years.filter(({ start }) => !(degree && OR_BEFORE.test(text.slice(Math.max(0, start - 40), start))));
  const choices = withNarrower(choicesOf(items, text).flatMap(withTraitsApart), narrower);
  const requirements = choices.map((choice, i) => {
    const minYears = yearsFor(choice, { years: asked, text, earlier: choices.slice(0, i) });
    const isWish = !minYears && namesIndustry(choice, text);
    return requirementOf(choice, { importance: isWish ? "preferred" : importance, source: "stated", minYears });
  });
  // Nearly every advert also takes "a related field", so the subject of a degree is never a must.
  const subjects = mentions.filter(isSubject);
  if (subjects.length > 0) requirements.push(requirementOf(subjects, { importance: "preferred", source: "stated" }));
  const orExperience = degree && (asked.length < years.length || takesExperience(text));
  return {
    requirements,
    experience: asked[0] && { years: asked[0].years, importance },
    degree: degree && { ...degree, ...orExperience && degree.level !== "secondary" && { orExperience: true } },
  };
}

/** The lowest degree that will do, and the stretch that names it and its subjects. */
function degreeIn(text: string, importance: Importance): { degree?: DegreeRequirement; studies?: Span } {
  const named = findDegrees(text), plain = named.length === 0 ? PLAIN_DEGREE.exec(text) : null;
  if (plain) named.push({ level: "bachelor", start: plain.index, end: plain.index + plain[0].length });
  const lone = named.length === 0 ? LONE_DEGREE.exec(text) : null,
    [meant] = lone ? findDegrees(`${lone[0]} degree`) : [];
  if (lone && meant) {
    return {
      degree: { level: meant.level, importance },
      studies: { start: lone.index, end: lone.index + lone[0].length },
    };
  }
  if (named.length === 0) return {};
  const level = DEGREES.find((one) => named.some((mention) => mention.level === one))!;
  const lastEnd = named.at(-1)!.end, stop = text.slice(lastEnd).search(AFTER_SUBJECTS);
  const studies = { start: named[0]!.start, end: stop < 0 ? text.length : lastEnd + stop };
  // Someone who is still studying has no degree to show yet.
  return /\b(?:pursuing|enrolled|working towards?|studying)\b/i.test(text)
    ? { studies }
    : { degree: { level, importance }, studies };
}

/** A team's "Acme Payroll" is asked for beside the Payroll inside it, unless that is only one of several ways in. */
function withNarrower(choices: Item[][], narrower: Mention[]): Item[][] {
  const alone = choices.filter((choice) => choice.length === 1).flat();
  return [...choices, ...narrower.filter((one) => alone.some((item) => overlap(item, one))).map((one) => [one])];
}

/** People seldom write down the industry that they worked in, so a resume without the word has not failed a must. */
function namesIndustry(choice: Item[], text: string): boolean {
  const last = choice.at(-1)!,
    tail = text.slice(last.start, last.end + " industries".length + 1),
    word = industryIn(tail);
  return word !== null && word.index <= last.end - last.start + 1 &&
    choice.every((one) => !("skill" in one) || one.skill.kind === "skill");
}

/** A trait would make any choice easy to meet. */
function withTraitsApart(choice: Item[]): Item[][] {
  const traits = choice.filter((one) => "skill" in one && one.skill.kind === "trait");
  return [choice.filter((one) => !traits.includes(one)), traits].filter((items) => items.length > 0);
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
