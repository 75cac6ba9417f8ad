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
const insists = cue(CUES.INSISTS), holds = cue(CUES.HOLDS), saysExperience = cue(CUES.EXPERIENCE);
/** "We build...", "At Acme, ...", "Acme Health is a...". */
const EMPLOYER_AS_SUBJECT =
  /^(?:(?:We|Our|Join|Clients)\b|At \p{Lu}|(?!The |This |You|Candidate|Applicant|Incumbent|Position|Role|Job)(?:\p{Lu}[\p{L}&.,'-]* ){1,6}(?:is (?:an?|the|one) (?!plus|must|bonus|asset|advantage|requirement|big|huge|strong|definite)|(?:provides|offers|supports|cares|works|builds|makes|sells|helps|develops|serves|operates|runs|manufactures|speciali[sz]es) ))/u;

/** An advert this short, with no list of requirements, has no room for anything else. */
const LONGEST_BRIEF = 500;
/** Years that are asked for without the word "experience" open an item: "3+ years Python", "CPA with 5 years". */
const BEFORE_ASKED_YEARS = /(?:^|, |\(|\b(?:with|has|have|needs?|minimum(?: of)?|min\.?|at least) )$/i;

const CLOSING_WISH = /(?:preferred|a plus|a bonus|nice to have)\)?\.?$/i;
/** Rules to follow once hired are part of the work. */
const COMPLIES = /^(?:must )?(?:comply with|adhere to|abide by)\b/i;

/** What the sentences ask for. Blurb, benefits, legal text and personal traits give nothing. */
export function demandsOf(sentences: Sentence[]): Demand[] {
  const isBrief = sentences.every(({ section }) => section !== "required") &&
    sentences.reduce((sum, { text, section }) => section === "opening" ? sum + text.length : sum, 0) <= LONGEST_BRIEF;
  return sentences.flatMap((sentence) => demandsIn(sentence, { isBrief }));
}

function demandsIn({ text, section, field, isItem: hadBullet }: Sentence, { isBrief }: { isBrief: boolean }): Demand[] {
  // "Experience level: 2 years"
  if (field === "level" && yearsIn(text).length > 0) {
    return [{ text, strength: "required", isListed: false, isItem: false }];
  }
  if (field) return [];
  const isListed = section === "required" || section === "preferred" || (isBrief && section === "opening" && hadBullet);
  return text.split(/; /).flatMap((clause): Demand | Demand[] => {
    const kept = lawful(clause, { isListed: isListed || isBrief || (hadBullet && section !== "ignored") });
    const strength = kept &&
      strengthOf(hadBullet && insists(clause) ? clause : kept, { section, sentence: text, isBrief });
    if (!strength) return [];
    // Under no heading, a bullet may as well be about the hours or the team.
    const isItem = hadBullet && kept === clause && section !== "opening";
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
  { section, sentence, isBrief }: { section: Section; sentence: string; isBrief: boolean },
): Demand["strength"] | undefined {
  const isWish = isPreferred(text) !== null,
    isAsked = isWish || isRequired(text) !== null,
    about = isAboutCandidate(text);
  const years = yearsIn(text), hasYears = years.length > 0 && saysExperience(text) !== null;
  const asksYears = years.some(({ start }) => BEFORE_ASKED_YEARS.test(text.slice(Math.max(0, start - 12), start)));
  const isOfJob = isSeeking(sentence) || isDuty(sentence);
  const isOfEmployer = !isOfJob && !isRequired(sentence) && (isBlurb(sentence) || EMPLOYER_AS_SUBJECT.test(sentence));
  switch (section) {
    case "required":
    case "preferred":
      // A list often runs on into the employer's closing words, with no heading between.
      if (isOfEmployer && !isWish && !hasYears && EMPLOYER_AS_SUBJECT.test(sentence)) return undefined;
      if (COMPLIES.test(text)) return "duties";
      return section === "required" || (insists(text) && !isWish) ? "required" : "preferred";
    case "ignored":
      if (isOfEmployer) return undefined;
      return insists(text) || (isAsked && about) || (hasYears && /^(?:\d|minimum|at least)/i.test(text))
        ? "required"
        : undefined;
    case "duties":
      // A short advert may go from its duties to what it asks for with no heading between.
      if (asksYears || (isWish && CLOSING_WISH.test(text))) return "required";
      return hasYears || insists(text) || holds(text)?.index === 0 || about?.index === 0 || (isWish && about)
        ? "required"
        : "duties";
    case "opening":
      if (isOfEmployer && !isWish) return undefined;
      if (insists(text) || (hasYears && !/^with (?:over|more than|nearly)/i.test(text))) return "required";
      if (about?.index === 0 || holds(text)?.index === 0 || isWish || (isBrief && !isDuty(sentence))) return "required";
      if (asksYears) return "required";
      return (about || isAsked) && !isDuty(text) && !/\bas (?:required|needed)/i.test(text) ? "required" : "duties";
  }
}
