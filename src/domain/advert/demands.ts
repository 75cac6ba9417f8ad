import type { Importance } from "./advert.ts";
import { cue } from "./cues.ts";
import type { Sentence } from "./sections.ts";
import * as CUES from "./vocabulary/cues.ts";
import { yearsIn } from "./years.ts";

/** A stretch of an advert that asks something of the candidate, all with one importance. */
export interface Demand {
  text: string;
  /** `duties` when it only describes the work. */
  strength: Importance | "duties";
  /** It stands in a list of requirements. */
  isListed: boolean;
  isItem: boolean;
}

const isPreferred = cue(CUES.PREFERRED),
  turnsPreferred = cue(CUES.PREFERRED_FROM_HERE),
  isRequired = cue(CUES.REQUIRED);
const isAboutCandidate = cue(CUES.ABOUT_THE_CANDIDATE), isSeeking = cue(CUES.SEEKING), isDuty = cue(CUES.DUTY);
const isBlurb = cue(CUES.BLURB), isNever = cue(CUES.NEVER), isProtected = cue(CUES.PROTECTED);
const BRACKETS = /\(([^()]{1,200})\)/g;
const SHORT_ITEM_WORDS = 12;

/** What a sentence asks for. Blurb, benefits, legal text and personal traits give nothing. */
export function demandsIn({ text, section, field, isItem }: Sentence): Demand[] {
  if (field) return [];
  const isListed = section === "required" || section === "preferred";
  return text.split(/; /).flatMap((clause) => {
    const kept = lawful(clause, { isListed });
    const strength = kept && strengthOf(kept, { section, sentence: text });
    if (!strength) return [];
    if (strength === "duties") return { text: kept, strength, isListed, isItem };
    return byImportance(kept, strength).map((part) => ({ ...part, isListed, isItem }));
  });
}

/** "Must be 21 years of age and hold a CDL" still asks for the licence. */
function lawful(clause: string, { isListed }: { isListed: boolean }): string {
  const never = isNever(clause);
  if (!never && !isProtected(clause)) return clause;
  if (never && !isListed) return "";
  const parts = clause.split(/(?=, | and | with | who )/);
  const stop = parts.findIndex((part) => isNever(part));
  // What follows legal or physical wording is more of the same.
  return (never ? parts.slice(0, Math.max(0, stop)) : parts).filter((part) => !isProtected(part)).join("");
}

function strengthOf(
  text: string,
  { section, sentence }: { section: Sentence["section"]; sentence: string },
): Demand["strength"] | undefined {
  if (section === "preferred") {
    return /\b(?:is|are) required|\(required\)|\bmust\b/i.test(text) && !isPreferred(text) ? "required" : "preferred";
  }
  const hasYears = yearsIn(text).length > 0 && /experience|Erfahrung|expérience|experiencia|经验/i.test(text);
  const isOfEmployer = isBlurb(sentence) && !isSeeking(sentence) && !isDuty(sentence) && !isRequired(sentence);
  if (section === "required") {
    return isOfEmployer && /^(?:we|our)\b/i.test(sentence) && !isPreferred(text) ? undefined : "required";
  }
  if (isOfEmployer && section !== "duties") return undefined;

  const isAsked = isRequired(text) || isPreferred(text), about = isAboutCandidate(text);
  if (section === "ignored") {
    // A requirement may follow the benefits with no new heading.
    const isPlain = /\b(?:must have|is required|required\)|preferred\))/i.test(text);
    return isPlain || (isAsked && about) || (hasYears && /^(?:\d|minimum|at least)/i.test(text))
      ? "required"
      : undefined;
  }
  if (section === "duties") {
    const isPlain = /^must\b|\b(?:must have|(?:is|are) required\W*$|a plus|preferred\W*$)/i.test(text);
    return hasYears || isPlain || about?.index === 0 ? "required" : "duties";
  }
  if (hasYears && !/^with (?:over|more than|nearly)/i.test(text)) return "required";
  if (isAsked && !/\bas (?:required|needed)/i.test(text)) return "required";
  if (about && (!isDuty(text) || about.index === 0)) return "required";
  const isItem = text.split(" ").length <= SHORT_ITEM_WORDS;
  const describesEmployer =
    /^(?:At )?(?:\p{Lu}[\p{L}&.,'-]* ){1,6}(?:is an? |is the |is one |provides |offers |has |we )/u.test(text);
  return isDuty(text) || isSeeking(text) || isItem || !describesEmployer ? "duties" : undefined;
}

/** Parts "SQL required, Python a plus" and "an ERP system (SAP preferred)" into what is needed and what is wished for. */
function byImportance(text: string, strength: Importance): Pick<Demand, "text" | "strength">[] {
  if (strength === "preferred" || !isPreferred(text)) return [{ text, strength }];
  const wishes: string[] = [];
  const rest = text.replace(BRACKETS, (whole, inside: string) => {
    const wish = isPreferred(inside);
    const namesSomething = wish &&
      /\p{L}{2}/u.test(inside.replace(wish[0], "").replace(/\b(?:strongly|highly|is|but|not|required)\b/gi, ""));
    return namesSomething ? (wishes.push(inside), "") : whole;
  });
  const wish = isPreferred(rest),
    turn = turnsPreferred(rest),
    need = isRequired(rest.replace(/not (?:required|essential|mandatory|a must)/gi, (no) => " ".repeat(no.length)));
  let needed = wish ? "" : rest, wished = wish ? rest : "";
  if (turn && turn.index > 0) [needed, wished] = [rest.slice(0, turn.index), rest.slice(turn.index)];
  else if (wish) {
    const commas = [...rest.matchAll(/, | but | and | with | [-–] /g)].map(({ index, 0: gap }) => ({ index, gap }));
    const between = (from: number, to: number) => commas.filter(({ index }) => index >= from && index < to);
    const isFirm = need && !/minimum|at least/i.test(need[0]);
    if (isFirm && need.index > wish.index) {
      const at = between(wish.index, need.index)[0]?.index ?? rest.length;
      [wished, needed] = [rest.slice(0, at), rest.slice(at)];
    } else {
      // Without a word for it, one comma or dash parts a need from a wish; several make a list of wishes.
      const before = between(isFirm ? need.index : 0, wish.index),
        marks = before.filter(({ gap }) => !/and|with/.test(gap));
      const isList = marks.length > 1 || /\b(?:and|or)\b/.test(rest.slice(marks[0]?.index, wish.index));
      const turnAt = isFirm
        ? (/required/i.test(need[0]) ? before[0] : marks.at(-1) ?? before.at(-1))
        : isList
        ? undefined
        : marks[0];
      const isOwnClause = turnAt &&
        /\p{L}{2}/u.test(rest.slice(turnAt.index, wish.index).replace(/strongly|highly/i, ""));
      if (isOwnClause) [needed, wished] = [rest.slice(0, turnAt.index), rest.slice(turnAt.index)];
    }
  }
  return [
    { text: needed, strength: "required" as const },
    ...[wished, ...wishes].map((text) => ({ text, strength: "preferred" as const })),
  ].filter((part) => part.text !== "");
}
