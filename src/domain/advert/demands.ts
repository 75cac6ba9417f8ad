import type { Span } from "../document.ts";
import { anyOf } from "../resume/wording.ts";
import type { Importance } from "./advert.ts";
import { cue, wholeCue, wordList } from "./cues.ts";
import { byImportance } from "./importance.ts";
import type { Section, Sentence } from "./sections.ts";
import { lawful, sought } from "./strike.ts";
import * as CUES from "../../vocabulary/advert/cues.ts";
import { WORK_VERBS } from "../../vocabulary/advert/phrase-words.ts";
import { yearsIn } from "./years.ts";

/** A stretch of an advert that asks something of the candidate, all with one importance. */
export interface Demand {
  text: string;
  span: Span;
  /** `duties` when it only describes the work. */
  strength: Importance | "duties";
  /** It stands in a list of requirements. */
  isListed: boolean;
  isItem: boolean;
}

const isPreferred = cue(CUES.PREFERRED),
  isRequired = cue(CUES.REQUIRED);
const isAboutCandidate = cue(CUES.ABOUT_THE_CANDIDATE), isSeeking = cue(CUES.SEEKING), isDuty = cue(CUES.DUTY);
const isBlurb = cue(CUES.BLURB);
const insists = cue(CUES.INSISTS), saysExperience = cue(CUES.EXPERIENCE);
const pitches = cue(CUES.PITCH), aimIn = cue(CUES.AIMS), precedesAskedVerb = wholeCue(CUES.BEFORE_ASKED_VERB);
const requirementIn = cue(`${CUES.OPENS_REQUIREMENT}; ${CUES.ABOUT_THE_CANDIDATE}`);
const isWorkVerb = wordList(WORK_VERBS);
const QUALIFIERS = new RegExp(`^(?:${anyOf(CUES.QUALIFIERS)} ){0,4}`, "i");
/** "Required" that asks nothing of the candidate. */
const IDLE_NEED =
  /\b(?:as|if|when|where) (?:required|needed)|\brequired (?:for|to) (?!this|the (?:role|position|job)|apply)/i;
/** "We build...", "At Acme, ...", "Acme Health is a...". */
const EMPLOYER_AS_SUBJECT =
  /^(?:(?:We|Our|Join|Clients)\b|At \p{Lu}|(?!The |This |You|Candidate|Applicant|Incumbent|Position|Role|Job)(?:\p{Lu}[\p{L}&.,'-]* ){1,6}(?:is (?:an?|the|one) (?!plus|must|bonus|asset|advantage|requirement|big|huge|strong|definite)|(?:provides|offers|supports|cares|works|builds|makes|sells|helps|develops|serves|operates|runs|manufactures|speciali[sz]es) ))/u;

/** An advert this short, with no list of requirements, has no room for anything else. */
const LONGEST_BRIEF = 500;
/** Years that are asked for without the word "experience" open an item: "3+ years Python", "CPA with 5 years". */
const BEFORE_ASKED_YEARS = /(?:^|, |\(|\b(?:with|has|have|needs?|minimum(?: of)?|min\.?|at least) )$/i;

const CLOSING_WISH = /(?:preferred|a plus|a bonus|nice to have)\)?\.?$/i;
/** Rules to follow once hired are part of the work. */
const COMPLIES = /^(?:must )?(?:compl(?:y|ies) with|adheres? to|abides? by|wear)\b/i;

/** What the sentences ask for. Blurb, benefits, legal text and personal traits give nothing. */
export function demandsOf(sentences: Sentence[]): Demand[] {
  const isBrief = sentences.every(({ section }) => section !== "required" && section !== "duties") &&
    sentences.reduce((sum, { text, section }) => section === "opening" ? sum + text.length : sum, 0) <= LONGEST_BRIEF;
  return sentences.flatMap((sentence) => demandsIn(sentence, { isBrief }));
}

function demandsIn(
  { text, span, section, field, isItem: hadBullet }: Sentence,
  { isBrief }: { isBrief: boolean },
): Demand[] {
  // "Experience level: 2 years"
  if (field === "level" && yearsIn(text).length > 0) {
    return [{ text, span, strength: "required", isListed: false, isItem: false }];
  }
  if (field) return [];
  const isListed = section === "required" || section === "preferred" || (isBrief && section === "opening" && hadBullet);
  return text.split(/; /).flatMap((clause): Demand | Demand[] => {
    const kept = lawful(sought(clause), {
      isListed: isListed || isBrief || (hadBullet && section !== "ignored"),
    });
    const strength = kept &&
      strengthOf(hadBullet && insists(clause) ? clause : kept, { section, sentence: text, isBrief });
    if (!strength) return [];
    // Under no heading, a bullet may as well be about the hours or the team.
    const isItem = hadBullet && kept === clause && section !== "opening";
    if (strength === "duties") return { text: kept, span, strength, isListed, isItem };
    const parts = strength === "required" ? byImportance(kept) : [{ text: kept, strength }];
    return parts.map((part) => ({ ...part, span, isListed, isItem })).flatMap(withAimApart);
  });
}

/** "SQL to support payroll" asks for SQL, and "a passion for payroll" for nothing. The rest describes the work. */
function withAimApart(demand: Demand): Demand[] {
  const { text } = demand;
  for (let from = 0, aim; (aim = aimIn(text.slice(from))); from += aim.index + aim[0].length) {
    const asked = text.slice(0, from + aim.index), rest = text.slice(asked.length);
    if (/^to /i.test(rest) && precedesAskedVerb(asked.trim().split(" ").at(-1)!)) continue;
    if (requirementIn(rest) || isRequired(rest) || isPreferred(rest) || yearsIn(rest).length > 0) continue;
    return [{ ...demand, text: asked.trim(), isItem: false }, { ...demand, text: rest, strength: "duties" }];
  }
  return [demand];
}

/** "Knowledge of...", "Solid hands-on experience...", "Hold a valid...". */
function opensRequirement(text: string): boolean {
  return requirementIn(text.replace(QUALIFIERS, ""))?.index === 0;
}

/** "Administers medication" is a duty under any heading. */
function isTask(text: string): boolean {
  const [verb = ""] = /^\p{Lu}\p{Ll}+s(?= \p{Ll})/u.exec(text) ?? [];
  return isWorkVerb(verb) && !opensRequirement(text);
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
  const isPitch = pitches(sentence)?.index === 0 && !isWish && !hasYears && !insists(text) && !about;
  switch (section) {
    case "required":
    case "preferred":
      // A list often runs on into the employer's closing words, with no heading between.
      if (isPitch || (isOfEmployer && !isWish && !hasYears && EMPLOYER_AS_SUBJECT.test(sentence))) return undefined;
      if (COMPLIES.test(text) || (isTask(text) && !isAsked && !about && years.length === 0)) return "duties";
      return section === "required" || (insists(text) && !isWish) ? "required" : "preferred";
    case "ignored":
      if (isOfEmployer) return undefined;
      return insists(text) || (isAsked && about) || (hasYears && /^(?:\d|minimum|at least)/i.test(text))
        ? "required"
        : undefined;
    case "duties":
      // A short advert may go from its duties to what it asks for with no heading between.
      if (asksYears || (isWish && CLOSING_WISH.test(text))) return "required";
      return hasYears || insists(text) || opensRequirement(text) || (isWish && about) ? "required" : "duties";
    case "opening":
      if (isOfEmployer && !isWish) return undefined;
      if (insists(text) || (hasYears && !/^with (?:over|more than|nearly)/i.test(text))) return "required";
      if (isPitch) return "duties";
      if (opensRequirement(text) || isWish || (isBrief && !isDuty(sentence))) return "required";
      if (asksYears) return "required";
      return (about || isAsked) && !isDuty(text) && !IDLE_NEED.test(text) ? "required" : "duties";
  }
}
