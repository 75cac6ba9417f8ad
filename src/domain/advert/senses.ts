import type { Span } from "../document.ts";
import { anyOf, wordsOf } from "../resume/wording.ts";
import type { RoleFamily } from "../titles/role-family.ts";
import { isUsual } from "../skills/borne-out.ts";
import type { Mention } from "../skills/skill.ts";
import type { Taxonomy } from "../taxonomy.ts";
import type { Requirement } from "./advert.ts";
import { skillsOf } from "./requirement.ts";
import { cue, spansOf } from "./cues.ts";
import type { Sentence } from "./sections.ts";
import { BODIES, CREDENTIALS, HOLDING, OTHER_PEOPLE, PREFERRED, REQUIRED } from "../../vocabulary/advert/cues.ts";
import { WORK_VERBS } from "../../vocabulary/advert/phrase-words.ts";
import { STUDYING } from "../../vocabulary/advert/years-and-degrees.ts";

type Other = Span & { isEmployer?: boolean; isBody?: boolean };

const VERBS = WORK_VERBS.split(/\s+/).join("|");
const PEOPLE = new RegExp(
  String.raw`${
    wordsOf(OTHER_PEOPLE).source
  }.*?(?= (?:to|in|on|for|using|via|through|by|is|are|who|and (?:${VERBS}))\b|[.;(]|$)`,
  "gi",
);
const NAME = String.raw`\p{Lu}\p{Ll}+`;
const BODY = new RegExp(
  String.raw`(?:${NAME} ){0,2}${anyOf(BODIES)} (?:of|on|for) ${NAME}(?: (?:(?:and|in|of|&) )?${NAME}){0,3}|` +
    String.raw`(?:${NAME} ){2}Association(?! \p{Lu})`,
  "gu",
);
/** "An ACEN or CCNE accredited program". */
const ACCREDITOR =
  /(?:[A-Z]{3,7}-?(?:,? or |\/|, )){0,3}[A-Z]{3,7}(?=[ -](?:accredited|approved) (?:\S+ ){0,3}(?:program|school|college|universit|institution))/g;
/** With fewer skills than this, none stands out from the rest. */
const ENOUGH_TO_JUDGE = 6;
const HEADER_LINES = 2, MOST_NAMES = 5;
const PROPER_NAME = String.raw`\p{Lu}[\p{L}'.-]+(?:,? (?:& |and |of )?\p{Lu}[\p{L}'.-]*)`;
const NAME_LINE = new RegExp(String.raw`^${PROPER_NAME}{1,4}$`, "u");
const EMPLOYER = new RegExp(
  String.raw`^(?:At (${PROPER_NAME}{0,4}), (?:we|our)|(?!The |This |Our |There |It )(${PROPER_NAME}{0,4}) is ` +
    String
      .raw`(?:seeking|looking|hiring|an? (?!plus|must|bonus|asset|advantage|requirement|big|huge|strong|definite)))`,
  "u",
);
const saysHeld = cue(HOLDING),
  isStudying = cue(STUDYING),
  namesCredential = cue(`${CREDENTIALS}; ${REQUIRED}; ${PREFERRED}`);

/** The stretches that name colleagues ("work closely with Finance"), a body ("Academy of Pediatrics") or the employer. */
export function othersIn(text: string, employers: string[]): Other[] {
  const own = employers.flatMap((name) => {
    const start = text.indexOf(name);
    return start < 0 ? [] : { start, end: start + name.length, isEmployer: true };
  });
  return [
    ...spansOf(PEOPLE, text),
    ...spansOf(BODY, text).map((span) => ({ ...span, isBody: true })),
    ...spansOf(ACCREDITOR, text),
    ...own,
  ];
}

/**
 * Whether a licence is asked of the candidate. Without a word for holding one, its name after "to" or in the plural is
 * that of other people: "present the accounts to our CPA", "supervise LPNs".
 */
export function isOwnLicence({ skill, start, end }: Mention, text: string): boolean {
  if (skill.kind !== "licence") return true;
  if (isStudying(text.slice(0, start)) && /^ (?:program|school|course)/i.test(text.slice(end))) return false;
  if (saysHeld(text)) return true;
  return !/\p{Lu}{2}'?s\b/u.test(text.slice(start, end + 2)) &&
    !/\b(?:to|for|by|from|under) (?!be |have |hold |become )(?!.* as an? $)/.test(text.slice(0, start));
}

/** Colleagues go by their work or their licence, and not by a tool or a language. */
export function isOfOthers(mention: Mention, others: Other[]): boolean {
  const namesPeople = mention.skill.kind === "skill" || mention.skill.kind === "licence";
  // A licence that goes by the whole name of a body is a place on its register.
  const isRegister = ({ isBody, end }: Other) => isBody && mention.skill.kind === "licence" && mention.end === end;
  return others.some((other) =>
    (other.isEmployer || namesPeople) && mention.start >= other.start && mention.end <= other.end && !isRegister(other)
  );
}

/** The employer's names: a line of its own beside the title, or what opens its sentences about itself. */
export function employersOf(sentences: Sentence[], taxonomy: Taxonomy): string[] {
  const isName = (text: string) => taxonomy.mentions(text).every(({ skill }) => skill.kind === "skill");
  const lines = sentences.slice(0, HEADER_LINES).filter(({ section, heading, field, isItem, text }) =>
    section === "opening" && heading === 0 && !field && !isItem && NAME_LINE.test(text) && !namesCredential(text)
  ).map(({ text }) => text);
  const subjects = sentences.flatMap(({ text, field }) =>
    field === "employer" ? text : EMPLOYER.exec(text)?.slice(1).find(Boolean) ?? []
  );
  return [...new Set([...lines.filter(isName), ...subjects])].slice(0, MOST_NAMES).filter((name) =>
    !taxonomy.skill(name)
  );
}

/**
 * Leaves out a skill that only the duties name, and that is of a kind which nothing else in the job is. Its words nearly
 * always mean something else there: a nurse's "case conferences" are no Conference planning.
 */
export function withoutStrays(
  requirements: Requirement[],
  { families, taxonomy }: { families: RoleFamily[]; taxonomy: Taxonomy },
): Requirement[] {
  const named = [...new Set(requirements.flatMap((one) => skillsOf(one, taxonomy)))];
  if (named.length < ENOUGH_TO_JUDGE) return requirements;
  return requirements.filter((requirement) =>
    requirement.source !== "duties" ||
    skillsOf(requirement, taxonomy).some((skill) =>
      skill.kind !== "skill" || skill.imported || isUsual(skill, { families, taxonomy }) ||
      named.some((other) => other !== skill && other.category === skill.category)
    )
  );
}
