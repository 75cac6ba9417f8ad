import type { Taxonomy } from "../taxonomy.ts";
import type { Advert, Requirement } from "./advert.ts";
import type { Asks } from "./asks.ts";
import type { Clause } from "./clauses.ts";
import { REQUIRED } from "../../vocabulary/advert/cues.ts";
import { cue } from "./cues.ts";
import { opensChoice } from "./lists.ts";
import { quoteOf } from "./quotes.ts";
import { flagFor, protectedReason, protectedTraitIn } from "./traits.ts";

export type NotScored = NonNullable<Advert["notScored"]>;

const MOST = 30;
const isRequired = cue(REQUIRED);
const REASONS = {
  surplus: "The job has too many requirements to score this one.",
  unread: "No skill was recognised in it. If it names one, add that to the requirements.",
  condition: "A condition of the job: ask the candidate.",
  physical: "A physical demand: ask the candidate.",
} as const;

/** What the advert demands and no score takes in, gravest first, so that nothing is dropped in silence. */
export function notScoredOf(
  clauses: Clause[],
  { asks, surplus, advert, taxonomy }: { asks: Asks[]; surplus: Requirement[]; advert: string; taxonomy: Taxonomy },
): NotScored {
  const entry = ({ span, text }: Clause, reason: string) => ({
    quote: quoteOf(advert.slice(span.start, span.end), text.slice(0, 20)),
    reason,
  });
  const ofKind = (kind: Clause["kind"]) => clauses.filter((clause) => clause.kind === kind);
  const isEmpty = (one: Asks) => one.requirements.length + one.experience.length === 0 && !one.degree && !one.maxYears;
  const read = new Set(asks.filter((one) => !isEmpty(one)).map(({ clause }) => clause.span.start));
  const setAside = new Set([...ofKind("condition"), ...ofKind("physical")].map(({ span }) => span.start));
  const flagged = new Set(
    asks.filter(({ requirements }) => requirements.some(({ flag }) => flag)).map(({ clause }) => clause.span.start),
  );

  const all = [
    ...ofKind("protected").map((one) =>
      entry(one, protectedReason(protectedTraitIn(one.text, taxonomy) ?? "who someone is"))
    ),
    ...asks.flatMap(({ clause }) => {
      const flag = flagFor(clause.text);
      return flag && !flagged.has(clause.span.start) ? entry(clause, flag) : [];
    }),
    ...surplus.flatMap(({ importance, quote }) =>
      importance === "required" && quote ? { quote, reason: REASONS.surplus } : []
    ),
    ...asks.map(({ clause }) => clause)
      .filter(({ kind, span, text, isListed }) =>
        kind === "demand" && (isListed || isRequired(text)) && !read.has(span.start) && !setAside.has(span.start) &&
        !opensChoice(text) &&
        !text.endsWith(":")
      )
      .map((one) => entry(one, REASONS.unread)),
    ...ofKind("condition").map((one) => entry(one, REASONS.condition)),
    ...ofKind("physical").map((one) => entry(one, REASONS.physical)),
  ];
  return [...Map.groupBy(all, ({ quote }) => quote).values()].map(([first]) => first!).slice(0, MOST);
}
