import * as CUES from "../../vocabulary/advert/cues.ts";
import { WORK_VERBS } from "../../vocabulary/advert/phrase-words.ts";
import { closingCue, cue, openingCue, wordList } from "./cues.ts";
import type { Section, Sentence } from "./sections.ts";
import { yearsIn } from "./years.ts";

/**
 * What a clause does. Only a demand, a wish and a duty are scored. A condition is a term of the job that no resume
 * shows, such as travel or a drug test; `company` is the employer's own talk, with its legal text.
 */
export type ClauseKind =
  | "demand"
  | "wish"
  | "duty"
  | "benefit"
  | "company"
  | "physical"
  | "condition"
  | "protected"
  | "notNeeded"
  | "otherJob";

/** What a sentence's own words say of it, whatever its heading. */
interface Signs {
  /** "A plus", "preferred". */
  wishes: boolean;
  /** "Required", "at least". */
  needs: boolean;
  /** "Must have", "is essential". */
  insists: boolean;
  /** It has the form of a requirement: "Solid knowledge of", "3+ years", "Negotiation skills". */
  asks: boolean;
  asksYears: boolean;
  isOfCandidate: boolean;
  /** It speaks of a licence, a degree, experience or an ability. */
  namesCredential: boolean;
  /** "You will", "responsible for". */
  isOfWork: boolean;
  /** It opens with a verb of work, as an order ("Prepare") or as a report ("Prepares"). */
  task?: "order" | "report";
  /** It is a long sentence with no sign that it asks for anything. */
  isTalk: boolean;
  /** The employer is its subject. */
  isByEmployer: boolean;
  isBlurb: boolean;
  /** "Are you ready to...?" */
  isPitch: boolean;
}

/** What the advert as a whole is like. */
interface Layout {
  hasList: boolean;
  /** It is so short, with no list, that it has no room for anything but demands. */
  isBrief: boolean;
}

const LONGEST_BRIEF = 500, SHORT_ITEM_WORDS = 8, TALK_WORDS = 14;
/** So many orders in a row are a list of duties, under whatever heading. */
const RUN_OF_TASKS = 3;
const wishes = cue(CUES.PREFERRED), needs = cue(CUES.REQUIRED), insists = cue(CUES.INSISTS);
const isOfCandidate = cue(CUES.ABOUT_THE_CANDIDATE), isSeeking = cue(CUES.SEEKING), isOfWork = cue(CUES.DUTY);
const isBlurb = cue(CUES.BLURB), saysExperience = cue(CUES.EXPERIENCE), isOfHolding = cue(CUES.CREDENTIALS);
const pitches = openingCue(CUES.PITCH), qualifies = openingCue(CUES.QUALIFIERS), praises = openingCue(CUES.PRAISE);
const opensAsking = openingCue(`${CUES.OPENS_REQUIREMENT}; ${CUES.ABOUT_THE_CANDIDATE}`);
const closesAsking = closingCue(CUES.CLOSES_REQUIREMENT), closesWishing = closingCue(CUES.PREFERRED);
const leadsToYears = closingCue(CUES.BEFORE_ASKED_YEARS), needsIdly = cue(CUES.IDLE_NEED);
const namesAbility = cue(CUES.ABILITY);
const boasts = openingCue(CUES.BOAST), complies = openingCue(CUES.COMPLIES), isWorkVerb = wordList(WORK_VERBS);
/** "We build...", "At Acme, ...", "Acme Health is a...". */
const EMPLOYER_AS_SUBJECT =
  /^(?:(?:We|Our|Join|Clients)\b|At \p{Lu}|(?!The |This |You|Candidate|Applicant|Incumbent|Position|Role|Job)(?:\p{Lu}[\p{L}&.,'-]* (?:& )?){1,6}(?:is (?:an?|the|one) (?!plus|must|bonus|asset|advantage|requirement|big|huge|strong|definite)|(?:provides|offers|supports|cares|works|builds|makes|sells|helps|develops|serves|operates|runs|manufactures|speciali[sz]es) ))/u;

/** Whom to write to or call. */
const GIVES_CONTACT = /\w@\w+\.\w|\b\d{3,5}\)?[ .-]\d{3,4}[ .-]?\d{3,4}\b/;

export const isList = (section: Section): boolean => section === "required" || section === "preferred";

/** The kind of each sentence, from its heading, its own words and its neighbours. A demand may still hold a wish. */
export function kindsOf(sentences: Sentence[]): { kind: ClauseKind; isListed: boolean }[] {
  const hasList = sentences.some(({ section }) => section === "required");
  const prose = sentences.reduce((sum, { text, section }) => section === "opening" ? sum + text.length : sum, 0);
  const isBrief = !hasList && prose <= LONGEST_BRIEF && sentences.every(({ section }) => section !== "duties");
  const signs = sentences.map(signsOf);
  const kinds = sentences.map((sentence, i) => kindOf(sentence, signs[i]!, { hasList, isBrief }));

  const isNear = (i: number, other: number) => sentences[other]?.heading === sentences[i]!.heading;
  const isAmongTasks = (i: number) =>
    (signs[i]!.task || !asksAnything(signs[i]!)) &&
    [i - 2, i - 1, i, i + 1, i + 2].filter((at) => isNear(i, at) && signs[at]!.task).length >= RUN_OF_TASKS;
  const asksAt = (i: number, at: number) => isNear(i, at) && kinds[at] === "demand" && signs[at]!.asks;
  let isInRun = false;
  return sentences.map(({ section, isItem, text }, i) => {
    const kind = kinds[i]!, { task, isOfWork, insists, asks } = signs[i]!;
    if (isList(section)) return { kind: isAmongTasks(i) && !insists ? "duty" : kind, isListed: true };
    // A list of requirements whose heading was lost, or never written, goes on until a task or prose ends it.
    const fits = kind === "demand" || (kind === "duty" && !task && !isOfWork && text.split(" ").length <= TALK_WORDS);
    isInRun = fits && isNear(i, i - 1) && (isInRun || (asksAt(i, i - 1) && (asksAt(i, i - 2) || asksAt(i, i + 1))));
    if (isInRun) return { kind: "demand", isListed: true };
    return {
      kind,
      isListed: (isBrief && section === "opening" && isItem) || (asks && (asksAt(i, i - 1) || asksAt(i, i + 1))),
    };
  });
}

function kindOf({ section, field, text, isItem }: Sentence, signs: Signs, layout: Layout): ClauseKind {
  const { wishes, needs, insists, asks, asksYears, isOfCandidate, isOfWork, isByEmployer, isBlurb, isPitch } = signs;
  if (field) return "demand";
  switch (section) {
    case "otherJob":
      return section;
    case "required":
    case "preferred":
      // A list often runs on into the employer's closing words, with no heading between.
      if (isPitch || (isByEmployer && !wishes && !asksYears)) return "company";
      if (complies(text) || (signs.task === "report" && !needs && !wishes && !isOfCandidate && !asksYears)) {
        return "duty";
      }
      if ((isOfWork && !asksAnything(signs)) || (signs.isTalk && !isItem)) return "duty";
      return section === "required" || (insists && !wishes) ? "demand" : "wish";
    case "duties":
      return insists || asks || asksYears || (wishes && (isOfCandidate || closesWishing(text))) ? "demand" : "duty";
    case "opening":
      return (isByEmployer || isBlurb) && !wishes ? "company" : kindOfProse(signs, layout);
    case "physical":
      return (insists || asks) && isOfHolding(text) ? "demand" : isByEmployer || isBlurb ? "company" : section;
    case "notNeeded":
      return insists && isOfHolding(text) ? "demand" : section;
    case "benefit":
    case "company": {
      // "20 years of experience" is here the employer's own, unless the advert has no list of requirements.
      const isAsked = insists || ((needs || wishes) && isOfCandidate) ||
        (asks && asksYears && (needs || !layout.hasList));
      return isAsked && !isByEmployer && !isBlurb ? "demand" : section;
    }
  }
}

function kindOfProse(signs: Signs, { hasList, isBrief }: Layout): ClauseKind {
  if (signs.insists || signs.asksYears) return "demand";
  if (signs.isPitch) return "duty";
  if (signs.wishes || (isBrief && !signs.isOfWork)) return "demand";
  if (!signs.asks && (signs.isOfWork || signs.task || !(signs.isOfCandidate || signs.needs))) return "duty";
  // Beside a list of requirements, a portrait of the ideal candidate is only a wish.
  return hasList && !signs.needs ? "wish" : "demand";
}

function signsOf({ text, whole = text }: Sentence): Signs {
  const years = yearsIn(text).filter(({ isCeiling }) => !isCeiling),
    isSought = isSeeking(whole) || isOfWork(whole) || needs(whole);
  const opensWithYears = years[0]?.start === 0, task = taskIn(text);
  const asksYears = years.length > 0 && !boasts(text) &&
    (opensWithYears || saysExperience(text) !== null ||
      years.some(({ start }) => leadsToYears(text.slice(0, start)) || /[,(] ?$/.test(text.slice(0, start))));
  const words = text.split(" ").length, isShort = words <= SHORT_ITEM_WORDS;
  const signs = {
    wishes: wishes(text) !== null,
    needs: needs(text) !== null && !needsIdly(text),
    insists: insists(text) !== null && !needsIdly(text),
    asks: opensWithYears || opensRequirement(text) ||
      (!task && isShort && !isOfWork(text) && closesAsking(text) && !needsIdly(text)),
    asksYears,
    isOfCandidate: isOfCandidate(text) !== null,
    namesCredential: isOfHolding(text) !== null || namesAbility(text) !== null,
    isOfWork: isOfWork(text) !== null,
    task,
    isByEmployer: !isSought && (EMPLOYER_AS_SUBJECT.test(whole) || text.startsWith("we ")),
    isBlurb: !isSought && (isBlurb(whole) !== null || GIVES_CONTACT.test(whole)),
  };
  const isPitch = pitches(whole) !== undefined && !(signs.wishes || asksYears || signs.insists || signs.isOfCandidate);
  const isTalk = !asksAnything(signs) && words > TALK_WORDS && text.split(", ").length * 3 < words;
  return { ...signs, isPitch, isTalk };
}

function asksAnything(signs: Omit<Signs, "isPitch" | "isTalk">): boolean {
  return signs.asks || signs.needs || signs.insists || signs.wishes || signs.asksYears || signs.isOfCandidate ||
    signs.namesCredential;
}

/** "Knowledge of...", "Solid hands-on experience...", "Hold a valid...". */
export function opensRequirement(text: string): boolean {
  let rest = text;
  for (let length; !opensAsking(rest) && (length = qualifies(rest));) rest = rest.slice(length);
  return opensAsking(rest) !== undefined || praises(text) !== undefined;
}

function taskIn(text: string): Signs["task"] {
  const [verb = ""] = /^\p{Lu}\p{Ll}+(?=,? \p{L})/u.exec(text) ?? [];
  const isNoun = /(?:ment|ion|ed|ing)s?$/.test(verb) || opensRequirement(text) || closesAsking(text);
  // No list holds every verb, but an object shows one: "Readies the equipment".
  const hasObject = /^\p{L}+s (?:the|an?|all|and \p{Ll}+s) /u.test(text) && text.split(" ").length > 4;
  if (!(isWorkVerb(verb) || hasObject) || isNoun) return undefined;
  return /[^s]s$/.test(verb) && /^\S+ \p{Ll}/u.test(text) ? "report" : "order";
}
