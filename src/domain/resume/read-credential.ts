/** Whose a licence or certificate is and whether it is in force, from the section and the clause that name it. */
import {
  ACQUAINTANCES,
  EARNED_BY_COURSE,
  EXAMINED_IN_LEVELS,
  KEPT_BY_RENEWAL,
} from "../../vocabulary/mentions/claim-words.ts";
import type { Span } from "../document.ts";
import type { Place } from "../places/place.ts";
import { isCapitalised, textOf } from "../skills/match.ts";
import type { Mention } from "../skills/skill.ts";
import { Gap } from "../text/characters.ts";
import { type Clauses, type Says, STANDINGS, type Words } from "./clauses.ts";
import { placesIn } from "./credentials.ts";
import { type Finding, HELD } from "./findings.ts";
import type { Section } from "./lines.ts";
import { startsLikeName } from "./name-shape.ts";
import { Particulars, type Surroundings } from "./particulars.ts";
import { spanAt } from "./spans.ts";
import { namesOrganisation } from "./title-words.ts";
import { anyOf, wordsOf } from "./wording.ts";

/** How the name of a person's calling ends: "RN", "nurse", "electricians". */
const PERSON = /(?:\p{Lu}\.?|er|or|ist|ant|ian|urse|ide|ney|ife|ect|ent|ot|dic|ary)s?\)?$/u;
/** The letters of these stand for nobody: "with QTS", "on my CDL". */
const NO_CALLING = /\b(?:Status|registration|clearance|endorsement|Series|driver's|CDL|HGV)\b/;
/** "Three Series 7 licensed advisors", "CPR-certified staff". */
const ITS_HOLDERS =
  /^[ -](?:licensed|certified|registered|qualified) (?:[a-z]+ )?(?:staff|[a-z]+(?:er|or|ist|an|ent|urse|ide|ee)s)\b/;
const ACQUAINTANCE = new RegExp(
  `\\b(?:my|our) ${anyOf(ACQUAINTANCES)}(?:,|,? who is| is| was) (?:an? )?(?:\\w+ )?$`,
  "i",
);
/** Someone else's name, with the letters after it: "nominated by Jo Reed, RN", or a fellow author. */
const NAMED_PERSON = /(\b(?:by|with|under|to|from) )?(\p{Lu}\p{Ll}+(?: \p{Lu}\.)? \p{Lu}[\p{L}'-]+)(?:, | \()$/u;
/** Anyone may call themselves a "project management professional". Only its letters make it the certificate. */
const SELF_PRAISE = /^(?!certified|accredited)(?:\w+ ){1,3}professional$|^(?:senior )?professional in [\w ]+$/i;
const REMARK = /^(?: ?[(:–—-]| by )/;
const BY_COURSE = wordsOf(EARNED_BY_COURSE), IN_LEVELS = wordsOf(EXAMINED_IN_LEVELS);
const RENEWED = wordsOf(KEPT_BY_RENEWAL);
const GRAMMAR = new Set<Says>(["inForce", "definite", "governed", "mine"]);

interface Context extends Surroundings {
  /** The last of the credentials that share a remark with it, as in "Series 6 and 63 (expired)", or else itself. */
  pairedWith: Mention;
  roles: (Span & { heading: Span; isCurrent: boolean })[];
}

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
  /** It is of a kind that runs out. */
  expires: boolean;
  particulars: Particulars;
}

export function readCredential(mention: Mention, context: Context): { finding: Finding; places: Place[] } {
  const { clauses, text, pairedWith } = context, words = clauses.wordsOf(mention);
  const line = spanAt(context.lines, mention), role = spanAt(context.roles, mention), section = line?.section ?? "top";
  const isLicence = mention.skill.kind === "licence", expires = isLicence || BY_COURSE.test(mention.skill.displayName);
  // The dates of a job or a course are not those of a credential. Those of a certificate that expires are its own.
  const ranges = role || section === "education" || section === "top"
    ? undefined
    : expires || RENEWED.test(mention.skill.displayName)
    ? "all"
    : "terms";
  const particulars = new Particulars(mention, context, ranges);
  const before = clauses.before(words), after = clauses.after(clauses.wordsOf(pairedWith));
  const nearest = before.find((says) => !GRAMMAR.has(says)),
    isPerson = isLicence && !clauses.namesDocument(words) && PERSON.test(text.slice(mention.start, mention.end)) &&
      !NO_CALLING.test(mention.skill.displayName);
  const setting = { mention, clauses, words, before, after, nearest, section, isPerson, expires, particulars };

  const isTitle = role !== undefined && mention.start < role.heading.end;
  const standing = standingOf(setting, role !== undefined);
  // "Current through June, class booked for May" is about the next one.
  const isInForce = particulars.isInForceSomewhere || (standing === "studying" && particulars.expiresLater);
  const finding = mention.standing ?? holderOf(setting, isTitle) ?? (isInForce ? "stated" : standing) ??
    particulars.standing as Finding | undefined ?? (isInDoubt(setting, isTitle) ? "unclear" : undefined) ??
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
  if (section !== "certifications" && ITS_HOLDERS.test(scan.text.slice(end, end + 48))) return "colleague";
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

/** Whether its words, though they show no standing, leave open that it is held. */
function isInDoubt(setting: Setting, isTitle: boolean): boolean {
  const { mention: { skill, end }, clauses, words, before, after, section, expires, particulars } = setting;
  // A renewal may come before the expiry or after it, and a date still to come may be either that or the exam's.
  if (after.includes("renewing")) return before[0] !== "inForce" && !particulars.isCalledInForce;
  if (!expires && particulars.hasLaterDate) return true;
  if (isTitle || after.includes("restored") || after[0] === "held") return false;
  // In "RN who will bring…" the words are about the person.
  const isDiscussed = section === "certifications" || clauses.namesDocument(words) ||
    NO_CALLING.test(skill.displayName) ||
    REMARK.test(clauses.scan.text.slice(end, end + 4));
  return isDiscussed && particulars.soundsUnsettled;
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
  if (setting.particulars.expiresLater || setting.particulars.isNumbered) return "stated";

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
