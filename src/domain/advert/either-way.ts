import { DEGREES } from "../resume/profile.ts";
import type { Taxonomy } from "../taxonomy.ts";
import type { DegreeRequirement, Requirement } from "./advert.ts";
import type { Asks } from "./asks.ts";
import type { Choice } from "./lists.ts";
import { quoteOf } from "./quotes.ts";
import { alternativesOf, keyOf, requirementOf } from "./requirement.ts";

const MOST_CHOICES = 4;

/** Makes one demand of the clauses that are ways to meet it, so that nobody is held to all of them. */
export function withWaysJoined(asks: Asks[], setting: { advert: string; taxonomy: Taxonomy }): Asks[] {
  const choiceOf = ({ clause }: Asks) => clause.kind === "demand" || clause.kind === "wish" ? clause.choice : undefined;
  const groups = Map.groupBy(asks, choiceOf);
  return asks.flatMap((one) => {
    const choice = choiceOf(one), group = groups.get(choice)!;
    if (!choice) return one;
    // A wish inside one of the ways ("Tableau, ideally certified") is no way of its own.
    const ways = group.some(({ clause }) => clause.kind === "demand")
      ? group.filter(({ clause }) => clause.kind === "demand")
      : group;
    return one === ways[0] ? joined(ways, choice, setting) : ways.includes(one) ? [] : one;
  });
}

function joined(
  all: Asks[],
  { atLeast, span }: Choice,
  { advert, taxonomy }: { advert: string; taxonomy: Taxonomy },
): Asks {
  const { clause } = all[0]!, importance = clause.kind === "demand" ? "required" : "preferred";
  const isAsked = (one: Requirement) => one.importance === importance && one.kind !== "trait";
  const ways = all.filter((one) => one.degree || one.experience.length > 0 || one.requirements.some(isAsked));
  const lists = ways.map(({ requirements }) => requirements.filter(isAsked));
  const common = lists[0]?.filter((one) => lists.every((list) => list.some((other) => keyOf(other) === keyOf(one)))) ??
    [];
  const own = lists.map((list) => list.filter((one) => !common.some((other) => keyOf(other) === keyOf(one))));
  const options = own.flat(), years = Math.min(...options.map(({ minYears = 0 }) => minYears));
  const anyOne = options.length === 0
    ? []
    : (atLeast > 1 ? [options] : oneOfEach(own) ?? [options]).map((choice) =>
      requirementOf(choice.flatMap((one) => alternativesOf(one, taxonomy)), {
        // Where one way needs none of them, none is a must.
        importance: own.every((list) => list.length > 0) ? importance : "preferred",
        source: "stated",
        atLeast: atLeast > 1 ? Math.min(atLeast, options.length) : undefined,
        minYears: years,
        quote: quoteOf(advert.slice(span.start, span.end)),
      })
    );

  const experience = ways.flatMap((one) => one.experience);
  const least = experience.toSorted((a, b) => a.years - b.years).slice(0, 1);
  const needsYears = ways.every((one) => one.experience.length > 0);
  return {
    clause: { ...clause, span },
    requirements: [
      ...common.map(({ minYears: _, ...one }) => one),
      ...anyOne,
      ...all.flatMap(({ requirements }) => requirements.filter((one) => !isAsked(one))),
    ],
    experience: !needsYears
      ? []
      : experience.some((one) => one.withDegree)
      ? experience.filter((one) => one.withDegree)
      : least,
    degree: degreeOf(ways),
  };
}

/**
 * Every choice of one thing from each way. Whoever meets them all has the whole of some way: "A; or B and C" gives
 * "A or B" and "A or C". There are none where they would be too many to read.
 */
function oneOfEach(ways: Requirement[][]): Requirement[][] | undefined {
  const count = ways.reduce((product, way) => product * way.length, 1);
  if (count === 0 || count > MOST_CHOICES) return undefined;
  return ways.reduce<Requirement[][]>((all, way) => all.flatMap((some) => way.map((one) => [...some, one])), [[]]);
}

function degreeOf(ways: Asks[]): DegreeRequirement | undefined {
  const [lowest] = ways.flatMap(({ degree }) => degree ?? []).sort((a, b) =>
    DEGREES.indexOf(a.level) - DEGREES.indexOf(b.level)
  );
  const without = ways.filter(({ degree }) => !degree);
  if (!lowest || without.length === 0) return lowest;
  return without.every(({ experience }) => experience.length > 0)
    ? { ...lowest, orExperience: true }
    : { ...lowest, importance: "preferred" };
}
