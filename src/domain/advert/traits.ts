import type { Span } from "../document.ts";
import type { Taxonomy } from "../taxonomy.ts";
import {
  GROUPS,
  NO_CRITERIA,
  PEOPLE_SERVED,
  PROTECTED,
  PROTECTED_ALONE,
  PROXIES,
  SERVING,
} from "../../vocabulary/advert/set-aside.ts";
import { closingCue, everyCue, namedCue, openingCue, spansOf, wholeCue } from "./cues.ts";

const TRAITS = Object.entries(PROTECTED).map(([trait, list]) => [trait, everyCue(list)] as const);
const ALONE = Object.entries(PROTECTED_ALONE).map(([trait, list]) => [trait, wholeCue(list)] as const);
const opensWithServed = openingCue(PEOPLE_SERVED), endsWithServed = closingCue(PEOPLE_SERVED);
const isGroup = wholeCue(GROUPS),
  isServing = closingCue(SERVING),
  subjectsIn = everyCue(NO_CRITERIA),
  proxyIn = namedCue(PROXIES);
/** An age with no word for it: "under 35", "must be 21+", "age 25-40". */
const BARE_AGE =
  /(?:\bages?:? |(?:^|\bbe |\bare )(?:under|over|below|above|between|at least|(?:no |not )?(?:older|younger) than) |\bbe )[1-6]\d(?: ?(?:-|–|to|and) ?\d\d)?\+?(?= *$|[,.;)]| and | or | to [a-z]| with | only)/gi;
/** What stands between "children" and the word for their age. */
const BEFORE_AGE = /(?: (?:from|between|under|over|up|to|and|the|who|are|[\d+–-]+))* ?$/;

/** The protected trait that a criterion names. Those of patients and clients, and names of skills, are no criteria. */
export function protectedTraitIn(text: string, taxonomy: Taxonomy): string | undefined {
  const isCriterion = ({ start, end }: Span) => {
    const before = text.slice(0, start), after = text.slice(end);
    const isOfOthers = opensWithServed(after) || endsWithServed(before.replace(BEFORE_AGE, "")) ||
      (isGroup(text.slice(start, end)) && isServing(before.replace(/young $/i, "")));
    const isWithin = (one: Span) => one.start <= start && one.end >= end && one.end - one.start > end - start;
    return !isOfOthers && !subjectsIn(text).some(isWithin) && !taxonomy.mentions(text).some(isWithin);
  };
  if (spansOf(BARE_AGE, text).some(isCriterion)) return "age";
  return (TRAITS.find(([, find]) => find(text).some(isCriterion)) ?? ALONE.find(([, is]) => is(text.trim())))?.[0];
}

export const protectedReason = (trait: string): string => `It names a protected trait (${trait}).`;

export const proxiesIn: (text: string) => Span[] = everyCue(Object.values(PROXIES).join(";"));

/** A warning for wording that stands for a protected trait, such as "recent graduate". */
export function flagFor(text: string): string | undefined {
  const trait = proxyIn(text);
  return trait && `This wording can stand for ${trait}. Check that the job needs it.`;
}
