import type { Importance } from "./advert.ts";
import { cue } from "./cues.ts";
import type { Section, Sentence } from "./sections.ts";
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
const insists = cue(CUES.INSISTS), saysExperience = cue(CUES.EXPERIENCE);
/** "We build...", "At Acme, ...", "Acme Health is a...". */
const EMPLOYER_AS_SUBJECT =
  /^(?:(?:We|Our|Join|Clients)\b|At \p{Lu}|(?!The |This |You|Candidate|Applicant)(?:\p{Lu}[\p{L}&.,'-]* ){1,6}(?:is (?:an?|the|one) (?!plus|must|bonus|asset|advantage|requirement|big|huge|strong|definite)|provides |offers |supports |cares |works ))/u;

/** What a sentence asks for. Blurb, benefits, legal text and personal traits give nothing. */
export function demandsIn({ text, section, field, isItem: hadBullet }: Sentence): Demand[] {
  if (field) return [];
  const isListed = section === "required" || section === "preferred";
  return text.split(/; /).flatMap((clause) => {
    const kept = lawful(clause, { isListed });
    const strength = kept && strengthOf(kept, { section, sentence: text });
    if (!strength) return [];
    const isItem = hadBullet && kept === clause;
    if (strength === "duties") return { text: kept, strength, isListed, isItem };
    return byImportance(kept, strength).map((part) => ({ ...part, isListed, isItem }));
  });
}

/** A clause without its legal, physical and personal wording. "Must be 21 years of age and hold a CDL" keeps the licence. */
function lawful(clause: string, { isListed }: { isListed: boolean }): string {
  let kept = clause;
  if (isNever(clause)) {
    // What follows such wording is more of the same.
    const parts = isListed ? clause.split(/(?=, | and | with | who )/) : [];
    kept = parts.slice(0, Math.max(0, parts.findIndex((part) => isNever(part)))).join("");
  }
  // The word before goes too, or "German citizens" would ask for the language.
  for (let trait = isProtected(kept); trait; trait = isProtected(kept)) {
    const before = kept.slice(0, trait.index).replace(
      /(?:\p{Lu}[\p{L}.]{0,20}(?: or | and |\/))?[\p{Lu}\d][\p{L}\d.+]{0,20} $/u,
      "",
    );
    kept = `${before}; ${
      kept.slice(trait.index + trait[0].length).replace(/^(?: of|:) (?:the )?\p{Lu}\p{L}{0,20}/u, "")
    }`;
  }
  return kept;
}

function strengthOf(
  text: string,
  { section, sentence }: { section: Section; sentence: string },
): Demand["strength"] | undefined {
  const isWish = isPreferred(text) !== null,
    isAsked = isWish || isRequired(text) !== null,
    about = isAboutCandidate(text);
  const hasYears = yearsIn(text).length > 0 && saysExperience(text) !== null;
  const isOfJob = isSeeking(sentence) || isDuty(sentence);
  const isOfEmployer = !isOfJob && !isRequired(sentence) && (isBlurb(sentence) || EMPLOYER_AS_SUBJECT.test(sentence));
  switch (section) {
    case "required":
    case "preferred":
      // A list often runs on into the employer's closing words, with no heading between.
      if (isOfEmployer && !isWish && !hasYears && EMPLOYER_AS_SUBJECT.test(sentence)) return undefined;
      return section === "required" || (insists(text) && !isWish) ? "required" : "preferred";
    case "ignored":
      if (isOfEmployer) return undefined;
      return insists(text) || (isAsked && about) || (hasYears && /^(?:\d|minimum|at least)/i.test(text))
        ? "required"
        : undefined;
    case "duties":
      return hasYears || insists(text) || about?.index === 0 || (isWish && about) ? "required" : "duties";
    case "opening":
      if (isOfEmployer && !isWish) return undefined;
      if (insists(text) || (hasYears && !/^with (?:over|more than|nearly)/i.test(text))) return "required";
      if (about?.index === 0 || isWish) return "required";
      return (about || isAsked) && !isDuty(text) && !/\bas (?:required|needed)/i.test(text) ? "required" : "duties";
  }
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
