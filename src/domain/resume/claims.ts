// Whose each licence or certificate is and whether it is in force, from the section and the clause that name it.
import { ACQUAINTANCES, EARNED_BY_COURSE, EXAMINED_IN_LEVELS } from "../../vocabulary/mentions/claim-words.ts";
import type { Span } from "../document.ts";
import type { Place } from "../places/place.ts";
import { isCapitalised, textOf } from "../skills/match.ts";
import type { Mention } from "../skills/skill.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { Gap } from "../text/characters.ts";
import type { WordScan } from "../text/word-scan.ts";
import { Clauses, type Says, STANDINGS, type Words } from "./clauses.ts";
import { isCredential, placesIn } from "./credentials.ts";
import type { Line, Section } from "./lines.ts";
import { startsLikeName } from "./name-shape.ts";
import { Particulars, type Surroundings } from "./particulars.ts";
import type { NotHeld } from "./profile.ts";
import { doubtsAboutSkills } from "./skill-doubts.ts";
import { spanAt } from "./spans.ts";
import { namesOrganisation } from "./title-words.ts";
import { anyOf, wordsOf } from "./wording.ts";

const MOST_CREDENTIALS = 1000, MOST_NOT_HELD = 60;
/** How far under a job's heading its employer may be described, in characters. */
const REACH = 200;
/** How the name of a person's calling ends: "RN", "nurse", "electricians". */
const PERSON = /(?:\p{Lu}\.?|er|or|ist|ant|ian|urse|ide|ney|ife|ect|ent|ot|dic|ary)s?\)?$/u;
const ACQUAINTANCE = new RegExp(
  `\\b(?:my|our) ${anyOf(ACQUAINTANCES)}(?:,|,? who is| is| was) (?:an? )?(?:\\w+ )?$`,
  "i",
);
/** Someone else's name, with the letters after it: "nominated by Jo Reed, RN", or a fellow author. */
const NAMED_PERSON = /(\b(?:by|with|under|to|from) )?(\p{Lu}\p{Ll}+(?: \p{Lu}\.)? \p{Lu}[\p{L}'-]+)(?:, | \()$/u;
/** Anyone may call themselves a "project management professional". Only its letters make it the certificate. */
const SELF_PRAISE = /^(?!certified|accredited)(?:\w+ ){1,3}professional$|^(?:senior )?professional in [\w ]+$/i;
const BY_COURSE = wordsOf(EARNED_BY_COURSE), IN_LEVELS = wordsOf(EXAMINED_IN_LEVELS);

/** What one mention shows, from the weakest to the strongest. Of several about one credential, the strongest counts. */
const FINDINGS = [
  "unclear",
  "employer",
  "client",
  "colleague",
  "beginner",
  /** A keyword among others. */
  "listed",
  "wished",
  "studying",
  /** The applicant goes by the name: in a summary, or in the title of an earlier job. */
  "described",
  "denied",
  "lapsed",
  "currentTitle",
  /** Said to be held, or put under a heading for licences. */
  "stated",
] as const;
type Finding = typeof FINDINGS[number];
const HELD = new Set<Finding>(["beginner", "listed", "described", "currentTitle", "stated"]);
const GRAMMAR = new Set<Says>(["inForce", "definite", "governed", "mine"]);

interface Resume {
  text: string;
  scan: WordScan;
  lines: Line[];
  roles: (Span & { heading: Span; families: string[]; isCurrent: boolean })[];
  asOf: string;
  taxonomy: Taxonomy;
}

/** A mention of something that the applicant has. */
export interface Claim extends Mention {
  /** How well it shows a credential: the higher, the better to quote. */
  proof?: number;
  places?: Place[];
  isBeginner?: true;
}

/** Parts the mentions of a resume into what the applicant has, and the most telling mention of everything else. */
export function findClaims(mentions: Mention[], resume: Resume): { held: Claim[]; notHeld: NotHeld[] } {
  const credentials = mentions.filter(({ skill }) => isCredential(skill)).slice(0, MOST_CREDENTIALS);
  const skills = mentions.filter(({ skill }) => !isCredential(skill));
  const clauses = new Clauses(resume.scan, credentials, skills);
  const findings = new Map<Mention, Finding>(), places = new Map<Mention, Place[]>();
  for (let at = 0, to = 1; at < credentials.length; at = to++) {
    // "Registered Nurse (RN)" names one thing, and what is said before or after it holds for both names.
    while (to < credentials.length && areOneName(credentials[to - 1]!, credentials[to]!, resume.text)) to++;
    const span = { start: credentials[at]!.start, end: credentials[to - 1]!.end };
    const around = { previous: credentials[at - 1], next: credentials[to] };
    const read = readCredential({ ...credentials[at]!, ...span }, { ...resume, ...around, clauses });
    for (const mention of credentials.slice(at, to)) {
      findings.set(mention, read.finding), places.set(mention, read.places);
    }
  }

  const doubtAbout = doubtsAboutSkills(skills, { ...resume, clauses });
  const strongest = new Map<string, { finding: Finding; mention: Mention }>(), othersHave = new Set<string>();
  for (const mention of mentions) {
    const { skill, holder, standing } = mention;
    if (!isCredential(skill)) {
      const said = doubtAbout(mention);
      const isOwnWork = holder === "employer" && !describesEmployer(mention, resume);
      findings.set(mention, (isOwnWork ? undefined : holder) ?? standing ?? said ?? "stated");
    }
    const finding = findings.get(mention), known = strongest.get(skill.id);
    if (finding && (!known || rank(finding) > rank(known.finding))) strongest.set(skill.id, { finding, mention });
    if (finding === "colleague" && skill.kind === "licence") othersHave.add(skill.id);
  }
  // A bare keyword may only echo a sentence about someone else.
  for (const [id, best] of strongest) if (best.finding === "listed" && othersHave.has(id)) best.finding = "unclear";

  const held = mentions.flatMap((mention): Claim | [] => {
    const finding = findings.get(mention);
    if (!finding || !HELD.has(finding) || !HELD.has(strongest.get(mention.skill.id)!.finding)) return [];
    if (finding === "beginner") return { ...mention, isBeginner: true };
    return isCredential(mention.skill) ? { ...mention, proof: rank(finding), places: places.get(mention) } : mention;
  });
  const notHeld = [...strongest].flatMap(([id, { finding, mention: { start, end } }]) =>
    HELD.has(finding) ? [] : [{ id, why: finding as NotHeld["why"], span: { start, end } }]
  );
  return { held, notHeld: notHeld.slice(0, MOST_NOT_HELD) };
}

const rank = (finding: Finding) => FINDINGS.indexOf(finding);

/** A resume describes an employer only right under a job's heading. Anywhere else "our" work is the applicant's. */
function describesEmployer(mention: Mention, { roles }: Resume): boolean {
  const role = spanAt(roles, mention);
  return role !== undefined && mention.start - role.heading.end < REACH;
}

function areOneName(a: Mention, b: Mention, text: string): boolean {
  return a.skill === b.skill && /^[ (,–-]{1,3}$/.test(text.slice(a.end, b.start));
}

type Context = Resume & Surroundings;

/** What stands around a credential. */
interface Setting {
  mention: Mention;
  clauses: Clauses;
  words: Words;
  before: Says[];
  after: Says[];
  /** The nearest words before it that speak of its holder or its standing. */
  nearest?: Says;
  section: Section;
  /** A licence's bare name can stand for a person: "the RN". */
  isPerson: boolean;
}

function readCredential(mention: Mention, context: Context): { finding: Finding; places: Place[] } {
  const { clauses, text, next, asOf } = context, words = clauses.wordsOf(mention);
  const line = spanAt(context.lines, mention), role = spanAt(context.roles, mention), section = line?.section ?? "top";
  const isLicence = mention.skill.kind === "licence", particulars = new Particulars(mention, context);
  // "Series 6 and 63 (expired)" has one remark for both.
  const isJoined = next && /^ (?:and|&) $/.test(text.slice(mention.end, next.start));
  const before = clauses.before(words), after = clauses.after(isJoined ? clauses.wordsOf(next) : words);
  const nearest = before.find((says) => !GRAMMAR.has(says)),
    isPerson = isLicence && !clauses.namesDocument(words) && PERSON.test(text.slice(mention.start, mention.end));
  const setting = { mention, clauses, words, before, after, nearest, section, isPerson };

  const isTitle = role !== undefined && mention.start < role.heading.end;
  // The dates of a job or a course are not those of a credential. Those of a certificate that expires are its own.
  const byCourse = BY_COURSE.test(mention.skill.displayName);
  const byRange = (isLicence || byCourse) && !role && section !== "education" && section !== "top";
  // A renewal may come before the expiry or after it, and a date still to come may be either that or the exam's.
  const isInDoubt = after.includes("renewing")
    ? before[0] !== "inForce" && !particulars.isCalledInForce
    : !isLicence && !byCourse && particulars.hasDateAfter(asOf);
  const finding = mention.standing ?? holderOf(setting, isTitle) ??
    (particulars.isInForceSomewhere ? "stated" : undefined) ?? standingOf(setting, role !== undefined) ??
    particulars.standing({ asOf, byRange }) as Finding | undefined ??
    (isInDoubt ? "unclear" : undefined) ??
    (isTitle ? role.isCurrent ? "currentTitle" : "described" : evidenceOf(setting, role !== undefined));
  if (!isLicence || !HELD.has(finding)) return { finding, places: [] };
  // Where someone practises now, they are licensed. Where they used to says nothing.
  const ofTitle = isTitle && role.isCurrent ? text.slice(role.heading.start, role.heading.end) : "";
  return { finding, places: isTitle ? placesIn(ofTitle) : particulars.places };
}

/** Whether words such as "I hold" or "as a" lead straight to it. */
function isOwn({ before, isPerson }: Setting): boolean {
  // "My RN" is a colleague, unless it was earned or is held.
  const first = before.find((says) => says !== "inForce" && says !== "definite" && !(says === "mine" && isPerson));
  return first === "held" || first === "mine";
}

/** Whose it is, if not the applicant's. */
function holderOf(setting: Setting, isTitle: boolean): Finding | undefined {
  const { mention: { start, end }, clauses: { scan }, words, after, nearest, section, isPerson } = setting;
  const isSeveral = isPerson && scan.text[end - 1] === "s";
  if (isSeveral && nearest === "membership") return "unclear";
  if (isPerson && (isSeveral || /^['’]s\b/.test(scan.text.slice(end, end + 3)))) return "colleague";
  if (ACQUAINTANCE.test(scan.text.slice(Math.max(0, start - 48), start))) return "colleague";
  if (isOwn(setting) || section === "certifications") return undefined;
  if (after[0] === "colleague") return "colleague";
  const [, preposition, name] = NAMED_PERSON.exec(scan.text.slice(Math.max(0, start - 48), start)) ?? [];
  const mayBeOthers = preposition ? !isTitle : section === "other";
  if (name && mayBeOthers && startsLikeName({ words: name.split(" ") }) && !namesOrganisation(name)) return "colleague";
  // A "Supervising RN" is one, and an "Assistant to the RN" is not.
  const isOwnTitle = isTitle && isCapitalised(scan, words.first - 1);
  return (nearest === "colleague" || nearest === "client") && !isOwnTitle ? nearest : undefined;
}

/** What keeps it from being held, if anything does. */
function standingOf(setting: Setting, isInRole: boolean): Finding | undefined {
  const { mention, before, after, nearest, section } = setting, isStanding = (says?: Says) => STANDINGS.has(says);
  // "Hope to hold" and "have not passed" outweigh their second verb, but "seeking to use my licence" wishes for none.
  const outer = nearest === "held" || nearest === "passed" ? before.find(isStanding) : nearest;
  const isUsed = outer === "wished" && before.slice(0, before.indexOf(outer)).includes("mine");
  const latest = after.slice(after.lastIndexOf("restored") + 1);
  const standing = latest.find(isStanding) ?? (isStanding(outer) && !isUsed ? outer : undefined);
  if (standing) return standing as Finding;

  // An exam or a course only leads to a licence, but passing one is how a certificate is earned.
  const isCertificate = mention.skill.kind === "certificate", isEarned = isCertificate && nearest === "passed";
  if (after[0] === "level" && IN_LEVELS.test(mention.skill.displayName)) return "studying";
  if (after[0] === "exam" && !isEarned) return "studying";
  const isListed = isCertificate && (section === "certifications" || BY_COURSE.test(mention.skill.displayName));
  if (after[0] === "course" && !isEarned && !isListed && !isOwn(setting)) return isInRole ? "unclear" : "studying";
  return undefined;
}

/** How firmly the resume says that the applicant holds it, when nothing says otherwise. */
function evidenceOf(setting: Setting, isInRole: boolean): Finding {
  const { mention, clauses, words, before, after, nearest, section, isPerson } = setting, { scan } = clauses;
  const isEarned = nearest === "passed" && mention.skill.kind === "certificate";
  const isSelfPraise = (section === "top" || section === "summary") &&
    (mention.skill.kind === "certificate" ? SELF_PRAISE : /^professional /).test(
      scan.text.slice(mention.start, mention.end),
    );
  if (isSelfPraise && before[0] !== "inForce" && !clauses.namesDocument(words) && after[0] !== "held") return "unclear";
  if (section === "certifications" || isOwn(setting) || isEarned || after[0] === "held") return "stated";

  if (clauses.describesNoun(words)) return "unclear";
  const isGoverned = before.some((says) => says === "governed" || says === "definite" || (isInRole && says === "with"));
  const isInForce = before[0] === "inForce", isDocument = clauses.namesDocument(words);
  if (isInRole) {
    // Among duties it has to open its clause, with no verb after it as in "RN approved each plan".
    if (isGoverned) return isPerson ? "colleague" : "unclear";
    const opensClause = words.first - clauses.clauseOf(words).first <= before.length + 1 &&
      !(isPerson && scan.gapBefore(words.first) & (Gap.colon | Gap.comma));
    return opensClause && (isDocument || isInForce || clauses.endsPhrase(words)) ? "described" : "unclear";
  }
  if (isDocument || isInForce) return "stated";
  // Among studies, the bare name of a licence may be only that of the course for it.
  const isCourse = section === "education" && !/^(?:certified|licensed|registered)/i.test(textOf(scan, words.first));
  if (isPerson && (isGoverned || isCourse)) return "unclear";
  return section === "skills" || section === "interests" ? "listed" : "described";
}
