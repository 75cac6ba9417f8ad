import type { Span } from "../document.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { PEOPLE_SERVED, PROTECTED, PROTECTED_ALONE, PROXIES } from "../../vocabulary/advert/set-aside.ts";
import { cue, everyCue, namedCue, spansOf, wholeCue } from "./cues.ts";

const TRAITS = Object.entries(PROTECTED).map(([trait, list]) => [trait, everyCue(list)] as const);
const ALONE = Object.entries(PROTECTED_ALONE).map(([trait, list]) => [trait, wholeCue(list)] as const);
const isOfOthers = cue(PEOPLE_SERVED), proxyIn = namedCue(PROXIES);
/** An age with no word for it: "under 35", "must be 21+", "age 25-40". */
const BARE_AGE =
  /(?:\bages?:? |(?:^|\bbe |\bare )(?:under|over|below|above|between|at least|(?:no |not )?(?:older|younger) than) |\bbe )[1-6]\d(?: ?(?:-|–|to|and) ?\d\d)?\+?(?= *$|[,.;)]| and | or | to [a-z]| with | only)/gi;
const NEAR = 30;

/** The protected trait that a criterion names. Those of patients and clients, and names of skills, are no criteria. */
export function protectedTraitIn(text: string, taxonomy: Taxonomy): string | undefined {
  const isCriterion = ({ start, end }: Span) =>
    !isOfOthers(text.slice(Math.max(0, start - NEAR), end + NEAR)) &&
    !taxonomy.mentions(text).some((one) => one.start <= start && one.end >= end && one.end - one.start > end - start);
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
