import type { Importance } from "./advert.ts";
import { cue } from "./cues.ts";
import { byImportance } from "./importance.ts";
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
  isRequired = cue(CUES.REQUIRED);
const isAboutCandidate = cue(CUES.ABOUT_THE_CANDIDATE), isSeeking = cue(CUES.SEEKING), isDuty = cue(CUES.DUTY);
const isBlurb = cue(CUES.BLURB), isNever = cue(CUES.NEVER), isProtected = cue(CUES.PROTECTED);
const insists = cue(CUES.INSISTS), saysExperience = cue(CUES.EXPERIENCE);
/** "We build...", "At Acme, ...", "Acme Health is a...". */
const EMPLOYER_AS_SUBJECT =
  /^(?:(?:We|Our|Join|Clients)\b|At \p{Lu}|(?!The |This |You|Candidate|Applicant)(?:\p{Lu}[\p{L}&.,'-]* ){1,6}(?:is (?:an?|the|one) (?!plus|must|bonus|asset|advantage|requirement|big|huge|strong|definite)|provides |offers |supports |cares |works ))/u;

/** What a sentence asks for. Blurb, benefits, legal text and personal traits give nothing. */
export function demandsIn({ text, section, field, isItem: hadBullet }: Sentence): Demand[] {
  if (field) return [];
  const isListed = section === "required" || section === "preferred";
  return text.split(/; /).flatMap((clause): Demand | Demand[] => {
    const kept = lawful(clause, { isListed });
    const strength = kept && strengthOf(kept, { section, sentence: text });
    if (!strength) return [];
    const isItem = hadBullet && kept === clause;
    if (strength !== "required") return { text: kept, strength, isListed, isItem };
    return byImportance(kept).map((part) => ({ ...part, isListed, isItem }));
  });
}

/** A clause without its legal, physical and personal wording. "Must be 21 years of age and hold a CDL" keeps the licence. */
function lawful(clause: string, { isListed }: { isListed: boolean }): string {
  let kept = clause;
  if (isNever(clause)) {
    // What follows such wording in a longer sentence is more of the same.
    const parts = isListed ? clause.split(/(?=, | and | with | who )/) : [];
    const isPair = parts.length === 2 && parts[1]!.startsWith(" and ");
    const end = isPair ? parts.length : Math.max(0, parts.findIndex((part) => isNever(part)));
    kept = parts.slice(0, end).filter((part) => !isNever(part)).join("");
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
