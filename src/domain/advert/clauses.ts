import type { Span } from "../document.ts";
import { anyOf } from "../resume/wording.ts";
import type { Taxonomy } from "../taxonomy.ts";
import * as CUES from "../../vocabulary/advert/cues.ts";
import { BELONGINGS, OWN_BELONGINGS, SET_ASIDE } from "../../vocabulary/advert/set-aside.ts";
import { type ClauseKind, isList, kindsOf, opensRequirement } from "./clause-kind.ts";
import { withComparisonApart } from "./comparisons.ts";
import { closingCue, cue, everyCue, namedCue, openingCue } from "./cues.ts";
import { byImportance } from "./importance.ts";
import { type Choice, withChoices } from "./lists.ts";
import { isBareItem } from "./phrases.ts";
import type { Sentence } from "./sections.ts";
import { protectedTraitIn } from "./traits.ts";
import { yearsIn } from "./years.ts";

/** A stretch of an advert that is all of one kind. */
export interface Clause {
  text: string;
  kind: ClauseKind;
  /** Its whole sentence, in the advert as written. */
  span: Span;
  /** It stands in a list of requirements. */
  isListed: boolean;
  /** It is the whole of one item of a list. */
  isItem: boolean;
  choice?: Choice;
}

const setAsideAs = namedCue(SET_ASIDE), namesCredential = cue(CUES.CREDENTIALS);
const isWish = cue(CUES.PREFERRED), isRequired = cue(CUES.REQUIRED), isSeeking = cue(CUES.SEEKING);
const aimsIn = everyCue(CUES.AIMS), precedesAskedVerb = closingCue(CUES.BEFORE_ASKED_VERB);
const asksMore = cue(`${CUES.OPENS_REQUIREMENT}; ${CUES.ABOUT_THE_CANDIDATE}; ${CUES.REQUIRED}; ${CUES.PREFERRED}`);
const isForLater = cue(CUES.EARNED_LATER), turnsDown = cue(CUES.RATHER_THAN);
const closesAsking = closingCue("required; preferred; essential; desirable");
const opensKnowing = cue(CUES.KNOWING);
const knowsOf = (text: string) =>
  (opensKnowing(text)?.index ?? Infinity) < 30 || /^experience \p{Ll}+ing (?!for |in |on |up )/iu.test(text);
const asksForIt = cue(CUES.ASKS_FOR_IT),
  endsInBelonging = closingCue(BELONGINGS),
  endsInOwn = closingCue(OWN_BELONGINGS);
const JOINT = /(?=, | and | with | who | but | \()/;
const SUM_OF_MONEY = /(?:[$£€]|USD|EUR|GBP) ?\d|\dk? ?(?:[€£]|USD|EUR|GBP|\/ ?(?:hr|hour|yr|year)\b)/;
/** "No degree needed", and the question that a reassurance follows: "Never worked in dialysis?" */
const NONE_NEEDED =
  /\bno [^,;.]{2,50} (?:required|needed|necessary|expected|involved)\b|^(?:no|not|never|don't|haven't) .*\?$/i;
/** It speaks of applying, and is a demand. */
const TURNS_AWAY = /do not apply (?=unless|without)/i;
const OFFERED = String.raw`([^,;()]{2,60}?) ${anyOf(CUES.WILL_DO)}\)?\.?$`;
const LONE_OFFER = new RegExp(`^${OFFERED}`, "i"),
  OFFER = new RegExp(
    String
      .raw`( (?:is )?(?:required|essential))(?:[,;] | \(| [-–] | (?=but ))(?:but |although |though |however,? )?${OFFERED}`,
    "i",
  );
const refusesNothing = openingCue(CUES.NOT_REFUSED);

/** An advert's sentences as clauses, each with its kind. Labelled values such as "Location: Leeds" give none. */
export function clausesOf(all: Sentence[], taxonomy: Taxonomy): Clause[] {
  // "Experience level: 2 years"
  const asksYears = ({ field, text }: Sentence) => field === "level" && yearsIn(text).length > 0;
  const sentences = withChoices(withPronounsRead(all, taxonomy).map(withOfferRead)).filter((one) =>
    !one.field || asksYears(one)
  ).flatMap(
    atSemicolons,
  );
  const kinds = kindsOf(sentences);
  return sentences.flatMap((sentence, i) => {
    const { kind, isListed } = kinds[i]!, { span, choice } = sentence, text = sought(sentence.text);
    // Under no heading, a bullet may as well be about the hours or the team.
    const isItem = sentence.isItem && isList(sentence.section);
    return withAsidesApart({ text, kind, span, isListed, isItem, choice }, taxonomy)
      .flatMap((clause) => withComparisonApart(clause, taxonomy)).flatMap(withRefusalApart).flatMap(withWishApart)
      .flatMap(withAimApart).flatMap(withShareApart);
  }).filter(({ text }) => text.trim() !== "");
}

/** In "Our customers write in German. You must be fluent in it", the demand is for German. */
function withPronounsRead(sentences: Sentence[], taxonomy: Taxonomy): Sentence[] {
  return sentences.map((sentence, i) => {
    const { text, span, isItem, heading } = sentence, previous = sentences[i - 1], asked = asksForIt(text);
    // "Experience in IT" has no pronoun, and one item of a list does not point to another.
    if (!asked?.[0].endsWith(" it") || isItem || previous?.heading !== heading) return sentence;
    const end = asked.index + asked[0].length, kind = /fluen|speak/i.test(asked[0]) ? /language|tool/ : /tool/;
    // The demand is all the context that a name such as "German" or "Sage" needs.
    const names = previous.text.match(/\p{Lu}[\p{L}+#]*(?: \p{Lu}\p{L}*)*/gu) ?? [];
    const [meant, other] = names.filter((name) => kind.test(taxonomy.skill(name)?.kind ?? ""));
    if (!meant || other || taxonomy.mentions(text.slice(0, end)).length > 0) return sentence;
    return {
      ...sentence,
      text: text.slice(0, end - "it".length) + meant + text.slice(end),
      span: { start: previous.span.start, end: span.end },
    };
  });
}

/** "CPA required, CMA will be considered" asks for a CPA or a CMA. */
function withOfferRead(sentence: Sentence, i: number, all: Sentence[]): Sentence {
  const followsNeed = !sentence.isItem && /required\.?$/i.test(all[i - 1]?.text ?? "");
  const joined = sentence.text.replace(OFFER, " or $2$1"),
    text = followsNeed ? joined.replace(LONE_OFFER, "or $1") : joined;
  return text === sentence.text ? sentence : { ...sentence, text };
}

/** "Own knives", "Two references", "Webcam and headset". */
function isBelonging(text: string): boolean {
  if (/^(?:your )?own /i.test(text)) return endsInOwn(text) || endsInBelonging(text);
  return endsInBelonging(text) && isBareItem(text) && !asksMore(text);
}

/** What semicolons part is judged apart, and "; or" makes alternatives of the parts. */
function atSemicolons(sentence: Sentence): Sentence[] {
  const parts = sentence.text.split(/; (?![^(]*\))/), isChoice = parts.length > 1 && /^or /i.test(parts.at(-1)!);
  // "A degree in physics; chemistry; or biology" is one demand.
  const isMoreOfSame = (part: string) => isForLater(part) || (!asksMore(part) && yearsIn(part).length === 0);
  if (isChoice && parts.slice(1).every(isMoreOfSame)) {
    return [{ ...sentence, text: parts.join(", ") }];
  }
  const choice = sentence.choice ?? (isChoice ? { atLeast: 1, span: sentence.span } : undefined);
  return parts.map((part) => ({ ...sentence, text: part.replace(/^or /i, ""), whole: sentence.text, choice }));
}

/** In "Acme, a payroll firm, is seeking a welder", only what is sought counts. */
function sought(text: string): string {
  const seeking = isSeeking(text), employer = text.slice(0, seeking?.index);
  const isOfEmployer = seeking && / is (?:\p{Ll}+ly )?$/u.test(employer) && !isRequired(employer);
  return isOfEmployer ? text.slice(seeking.index + seeking[0].length).trim() : text;
}

/** Parts pay, legal text, physical demands and the like from the rest: "Be 21 years of age and hold a CDL". */
function withAsidesApart(clause: Clause, taxonomy: Taxonomy): Clause[] {
  const { text, kind } = clause, asks = kind === "demand" || kind === "wish";
  // The employer's closing words often follow the physical demands, under no heading of their own.
  if (kind === "physical" && setAsideAs(text) === "company") return [{ ...clause, kind: "company" }];
  if (!asks && kind !== "duty") return [clause];
  if (asks && isBelonging(text)) return [{ ...clause, kind: "condition" }];
  const kindOf = (part: string): ClauseKind | undefined => {
    const said = setAsideAs(part.replace(TURNS_AWAY, "")),
      isTopic = asks && said !== "notNeeded" && (knowsOf(text) || /insurance licen[cs]/i.test(text)) &&
        (said !== "condition" || setAsideAs(text.split(JOINT)[0]!));
    // To know about health insurance or drug testing is someone's trade.
    const aside = (isTopic ? undefined : said) ?? (NONE_NEEDED.test(part) ? "notNeeded" : undefined);
    if (aside === "company") return aside;
    if ((asks || isRequired(text)) && protectedTraitIn(part, taxonomy)) return "protected";
    // "Helpful but not required" is a wish.
    if (aside === "notNeeded" && isWish(text)) return undefined;
    return aside ??
      (SUM_OF_MONEY.test(part) && !opensRequirement(text) && !namesCredential(text) ? "benefit" : undefined);
  };
  const whole = kindOf(text);
  if (!whole) return [clause];
  const [opening = ""] = text.split(JOINT), opensAsking = opensRequirement(text) || closesAsking(opening);
  if (!asks || whole === "company" || (whole === "benefit" && !opensAsking)) {
    return [{ ...clause, kind: whole }];
  }

  const parts = text.split(JOINT), kinds = parts.map((part) => kindOf(part.replace(/^(?:,| and| but)+ /, "")));
  const first = kinds.findIndex(Boolean);
  const isKept = (part: string, i: number) => {
    if (kinds[i] || first < 0) return false;
    // The brackets of "Python (we do not use Excel)" are about something else.
    // And "a licence, no experience needed" waives only what follows the "no".
    const isApart = /^ \((?:\S+ ){3}|^(?:,| with| but| and| \() ?no (?!problem)/.test(parts[first]!);
    if (whole === "notNeeded") return isRequired(part) !== null || (i < first && isApart);
    // What follows such wording is mostly more of the same.
    const isPair = parts.length === 2 && part.startsWith(" and ");
    return i < first || isPair || whole === "protected" || namesCredential(part) !== null;
  };
  const kept = parts.filter(isKept).join("");
  const asides = [...new Set([whole, ...kinds.flatMap((one) => one ?? [])])].map((kind) => ({ ...clause, kind }));
  return [...asides, { ...clause, text: kept, isItem: false }];
}

/** "Python rather than Excel" does not ask for Excel. */
function withRefusalApart(clause: Clause): Clause[] {
  const { text } = clause, refusal = turnsDown(text) ?? /(?:, | \()not (?=\p{Lu})/u.exec(text);
  if (!refusal) return [clause];
  const from = refusal.index + refusal[0].length, [refused] = /^[^,;)]*/.exec(text.slice(from))!;
  // "Not just SQL but also Python" asks for both.
  if (refusesNothing(refused) || /^not just/i.test(refusal[0]) && /\bbut\b/.test(text.slice(from))) return [clause];
  const rest = text.slice(0, refusal.index) + text.slice(from + refused.length);
  return [{ ...clause, text: rest }, { ...clause, text: refused, kind: "notNeeded" }];
}

function withWishApart(clause: Clause): Clause[] {
  if (clause.kind !== "demand") return [clause];
  return byImportance(clause.text).map(({ text, importance }) => ({
    ...clause,
    text,
    kind: importance === "required" ? "demand" : "wish",
  }));
}

/** "SQL to support payroll" asks for SQL, and "a passion for payroll" for nothing. The rest describes the work. */
function withAimApart(clause: Clause): Clause[] {
  const { text, kind } = clause;
  const aim = (kind === "demand" || kind === "wish") && aimsIn(text).find(({ start, end }) => {
    const rest = text.slice(start), isAsked = /^to /i.test(rest) && precedesAskedVerb(text.slice(0, start));
    // "Experience with, and interest in, payroll" goes on asking.
    return !isAsked && text[end] !== "," && !asksMore(rest) && yearsIn(rest).length === 0;
  });
  if (!aim) return [clause];
  return [
    { ...clause, text: text.slice(0, aim.start).trim(), isItem: false },
    { ...clause, text: text.slice(aim.start), kind: "duty", choice: undefined },
  ];
}

/** In "five years of nursing, including two years in a supervisory role", each number of years asks for its own work. */
function withShareApart(clause: Clause): Clause[] {
  const { text } = clause, [whole, share, more] = yearsIn(text);
  const at = whole && share && !more ? text.slice(0, share.start).search(/,? including (?:at least )?$/) : -1;
  return at < 0 || clause.choice
    ? [clause]
    : [{ ...clause, text: text.slice(0, at) }, { ...clause, text: text.slice(share!.start) }];
}
