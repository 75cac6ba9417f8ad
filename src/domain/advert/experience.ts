import { type Degree, DEGREES } from "../resume/profile.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { SENIORITIES, type Seniority } from "../titles/role-family.ts";
import { type Advert, type Importance, IMPORTANCES } from "./advert.ts";
import type { Item } from "./alternatives.ts";
import type { Studies } from "./degree.ts";
import type { Years } from "./years.ts";

interface Route {
  years: number;
  /** The years are those asked of the holders of this degree. */
  withDegree?: Degree;
  /** They replace the years asked of everyone else: "5 years, or 3 with a master's". */
  isShortcut?: boolean;
}

export interface Experience extends Route {
  importance: Importance;
  quote: string;
}

const OR_BEFORE = /\bor,? (?:an? |at least |minimum |of |equivalent |have )*\(?$/i;
const AS_TITLES =
  /(?<!such|well) as (?:an? |the )?(.+?)(?= (?:in|of|at|for|with|within|on|and|is|required)\b|[.;(]|$)/i;
/** How far after "3 years" the skill that they measure may begin. */
const YEARS_REACH = 60;

/** The years that a clause asks for, and how they stand to the degrees that it names. */
export function experienceIn(
  text: string,
  { years: all, studies: { named, degree } }: { years: Years[]; studies: Studies },
): { asked: (Years & Route)[]; inPlaceOfDegree?: Years; degreeOnlyShortens?: true } {
  const years = all.filter(({ isCeiling }) => !isCeiling), [first] = years, last = years.at(-1), [lowest] = named;
  if (!first || !last || !lowest || !degree) return { asked: years.slice(0, 1) };

  // "A PhD with 2 years, or a BS with 8": each number of years goes with the degrees on its own side.
  const routes = years.flatMap((one, i) => {
    const [from, to] = lowest.start < first.start
      ? [years[i - 1]?.end ?? 0, one.start]
      : [one.end, years[i + 1]?.start ?? Infinity];
    return named.filter(({ start }) => start >= from && start < to).map(({ level }) => ({ ...one, withDegree: level }));
  });
  if (new Set(routes.map(({ start }) => start)).size > 1) return { asked: routes };
  if (
    last.years < first.years && last.end <= lowest.start &&
    /\bwith an? (?:\w+ )?$/i.test(text.slice(last.start, lowest.start))
  ) {
    return { asked: [first, ...routes.map((one) => ({ ...one, isShortcut: true }))], degreeOnlyShortens: true };
  }

  // In "a degree or 4 years of experience" the years are the other way in, not a second hurdle.
  const isAfterOr = (start: number) => OR_BEFORE.test(text.slice(Math.max(0, start - 40), start));
  const inPlaceOfDegree = years.length === 1 && first.start < lowest.start && isAfterOr(lowest.start)
    ? first
    : years.find(({ start }) => isAfterOr(start));
  const asked = years.filter((one) => one !== inPlaceOfDegree).slice(0, 1);
  return { asked: asked.map((one) => ({ ...one, withDegree: degree.level })), inPlaceOfDegree };
}

/**
 * The longest experience that is required, since that of any one skill lies within the whole; else that preferred.
 * Years that go with a degree are several ways in ("a master's and 2 years; a bachelor's and 4"), and the least counts.
 */
export function yearsOf(asks: { experience: Experience[]; maxYears?: number }[]): Partial<Advert> {
  const ceiling = asks.find(({ maxYears }) => maxYears)?.maxYears;
  for (const importance of IMPORTANCES) {
    const asked = asks.flatMap(({ experience }) => experience).filter((one) => one.importance === importance)
      .sort((a, b) => a.years - b.years);
    const ofAll = asked.findLast(({ withDegree }) => !withDegree);
    const least = asked.find(({ years, withDegree, isShortcut }) => years > 0 && withDegree && !isShortcut);
    const deciding = ofAll && ofAll.years > (least?.years ?? 0) ? ofAll : least;
    if (!deciding) continue;
    const yearsByDegree = DEGREES.flatMap((level) => {
      const route = asked.find(({ withDegree }) => withDegree === level);
      return route
        ? { level, minYears: route.isShortcut ? route.years : Math.max(route.years, ofAll?.years ?? 0) }
        : [];
    });
    return {
      minYears: deciding.years,
      minYearsQuote: deciding.quote,
      ...ceiling && ceiling > deciding.years && { maxYears: ceiling },
      ...yearsByDegree.some(({ minYears }) => minYears !== deciding.years) && { yearsByDegree },
      ...importance === "preferred" && { yearsPreferred: true },
    };
  }
  return { maxYears: ceiling };
}

/** The lowest rank of the titles in which years are asked for, if each names one. */
export function levelOfYears(quote = "", taxonomy: Taxonomy): Seniority | undefined {
  const titles = AS_TITLES.exec(quote)?.[1]?.split(/,? or |, |\//) ?? [];
  const least = Math.min(...titles.map((title) => SENIORITIES.indexOf(taxonomy.readTitle(title).seniority!)));
  return least >= SENIORITIES.indexOf("senior") ? SENIORITIES[least] : undefined;
}

/** The years that measure a choice: "3+ years with Go and Rust", or "Go (3 years)". */
export function yearsFor(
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
