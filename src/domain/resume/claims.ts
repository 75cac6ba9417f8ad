// Whose each licence or certificate is and whether it is in force, from the section and the clause that name it.
import type { Span } from "../document.ts";
import type { Place } from "../places/place.ts";
import { isCapitalised, textOf } from "../skills/match.ts";
import type { Mention } from "../skills/skill.ts";
import { Gap } from "../text/characters.ts";
import { Shape } from "../text/word-scan.ts";
import { Clauses, type Says, type Words } from "./clauses.ts";
import { hasRunOut, isCredential, placesIn } from "./credentials.ts";
import type { Line } from "./lines.ts";
import type { NotHeld } from "./profile.ts";
import { spanAt } from "./spans.ts";

const MOST_CREDENTIALS = 1000, MOST_NOT_HELD = 60;

/** What one mention shows, from the weakest to the strongest. Of several about one credential, the strongest counts. */
const FINDINGS = [
  "unclear",
  "employer",
  "client",
  "colleague",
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
const HELD = new Set<Finding>(["listed", "described", "currentTitle", "stated"]);
const STANDINGS = new Set<Says>(["studying", "lapsed", "wished", "denied"]);

interface Resume {
  text: string;
  lines: Line[];
  roles: (Span & { heading: Span; isCurrent: boolean })[];
  asOf: string;
}

/** A mention of something that the applicant has. */
export interface Claim extends Mention {
  /** How well it shows a credential: the higher, the better to quote. */
  proof?: number;
  places?: Place[];
}

/** Parts the mentions of a resume into what the applicant has, and the most telling mention of everything else. */
export function findClaims(mentions: Mention[], resume: Resume): { held: Claim[]; notHeld: NotHeld[] } {
  const credentials = mentions.filter(({ skill }) => isCredential(skill)).slice(0, MOST_CREDENTIALS);
  const clauses = new Clauses(resume.text, credentials, mentions.filter(({ skill }) => !isCredential(skill)));
  const standings = clauses.standingsOfSkills(), findings = new Map<Mention, Finding>(), places = new Map<Mention, Place[]>();
  for (let at = 0, to = 1; at < credentials.length; at = to++) {
    // "Registered Nurse (RN)" names one thing, and what is said before or after it holds for both names.
    while (to < credentials.length && areOneName(credentials[to - 1]!, credentials[to]!, resume.text)) to++;
    const span = { start: credentials[at]!.start, end: credentials[to - 1]!.end };
    const around = { previous: credentials[at - 1], next: credentials[to] };
    const read = readCredential({ ...credentials[at]!, ...span }, { ...resume, ...around, clauses });
    for (const mention of credentials.slice(at, to)) findings.set(mention, read.finding), places.set(mention, read.places);
  }

  const strongest = new Map<string, { finding: Finding; mention: Mention }>(), othersHave = new Set<string>();
  for (const mention of mentions) {
    const { skill, holder, standing } = mention;
    if (!isCredential(skill)) {
      const said = standings.size > 0 ? standings.get(clauses.wordsOf(mention).first) as Finding | undefined : undefined;
      findings.set(mention, holder ?? standing ?? said ?? "stated");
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
    return isCredential(mention.skill) ? { ...mention, proof: rank(finding), places: places.get(mention) } : mention;
  });
  const notHeld = [...strongest].flatMap(([id, { finding, mention: { start, end } }]) =>
    HELD.has(finding) ? [] : [{ id, why: finding as NotHeld["why"], span: { start, end } }]
  );
  return { held, notHeld: notHeld.slice(0, MOST_NOT_HELD) };
}

const rank = (finding: Finding) => FINDINGS.indexOf(finding);

function areOneName(a: Mention, b: Mention, text: string): boolean {
  return a.skill === b.skill && /^[ (,–-]{1,3}$/.test(text.slice(a.end, b.start));
}

type Context = Resume & { clauses: Clauses; previous?: Mention; next?: Mention };

function readCredential(mention: Mention, context: Context): { finding: Finding; places: Place[] } {
  const { clauses, text, previous, next, lines } = context, words = clauses.wordsOf(mention), clause = clauses.clauseOf(words);
  const line = spanAt(lines, mention), isUnderHeading = line?.section === "certifications";
  // Under a heading for licences, the rest of the line and a line of details below it are all about the licence.
  const below = isUnderHeading ? lines[lines.indexOf(line) + 1] : undefined;
  const isDetail = below?.section === "certifications" && !below.afterGap && !(next && next.start < below.end);
  const start = Math.min(mention.start, isUnderHeading ? line.start : clauses.scan.start(clause.first));
  const end = isUnderHeading ? (isDetail && !below.bullet ? below : line).end : clauses.scan.end(clause.end - 1);
  const lead = previous && previous.end > start ? text.slice(previous.end, mention.start).split(/[,;|)]/).at(-1)! : text.slice(start, mention.start);
  const rest = text.slice(mention.end, Math.min(end, next?.start ?? end, mention.end + 200));

  const finding = findingOf(mention, { ...context, words, clause, line, rest });
  const isPlaced = mention.skill.kind === "licence" && (finding === "stated" || finding === "described" && !spanAt(context.roles, mention));
  const heading = finding === "currentTitle" ? spanAt(context.roles, mention)?.heading : undefined;
  // Where someone practises now, they are licensed.
  const wording = heading ? text.slice(heading.start, heading.end) : isPlaced ? `${lead.slice(-200)} | ${rest}` : "";
  return { finding, places: placesIn(wording) };
}

function findingOf(
  mention: Mention,
  context: Context & { words: Words; clause: Words; line?: Line; rest: string },
): Finding {
  const { clauses, words, clause, line, rest, next, text } = context, { scan } = clauses;
  if (mention.standing) return mention.standing;
  const role = spanAt(context.roles, mention), isTitle = role !== undefined && mention.start < role.heading.end;
  const isLicence = mention.skill.kind === "licence", isUnderHeading = line?.section === "certifications";
  const isDocument = clauses.namesDocument(words), isPerson = isLicence && !isDocument;

  // "Series 6 and 63 (expired)" has one remark for both.
  const isJoined = next && /^ (?:and|&) $/.test(text.slice(mention.end, next.start));
  const before = clauses.before(words), after = clauses.after(words, isJoined ? clauses.wordsOf(next).end : 0);
  const nearest = before.find((says) => says !== "inForce" && says !== "definite" && says !== "governed");
  const isOwn = nearest === "held" && !before.slice(0, before.indexOf("held")).includes("governed");

  const standing = after.find((says) => STANDINGS.has(says)) ?? (nearest && STANDINGS.has(nearest) ? nearest : undefined) ??
    (nearest === "held" || nearest === "passed" ? before.find((says) => says === "denied" || says === "wished") : undefined);
  if (standing === "studying" && nearest === "colleague" && !isTitle) return "colleague";
  if (standing && !(standing === "wished" && isOwn && before.indexOf("wished") > 0 && /\bmy\b/i.test(text.slice(scan.start(clause.first), mention.start)))) {
    return standing as Finding;
  }
  if (hasRunOut(rest, { asOf: context.asOf, byRange: isLicence && isUnderHeading })) return "lapsed";
  if (isPerson && isSeveral(mention, context)) return "colleague";
  if (after[0] === "colleague" && !isOwn && !(isTitle && /^ (?:staff|team|office|practice)/i.test(rest))) return "colleague";
  if (isTitle) return nearest === "colleague" && before.includes("governed") ? "colleague" : role.isCurrent ? "currentTitle" : "described";
  if ((nearest === "colleague" || nearest === "client") && !isUnderHeading && after[0] !== "held") return nearest;

  // An exam or a course leads to a licence, but passing one is how many certificates are earned.
  const isEarned = !isLicence && (nearest === "passed" || isUnderHeading);
  if (after[0] === "exam" && !(nearest === "passed" && !isLicence)) return "studying";
  if (after[0] === "course" && !isEarned && !isOwn) return role ? "unclear" : "studying";
  if (isUnderHeading || isOwn || (nearest === "passed" && !isLicence) || after[0] === "held") return "stated";

  const isGoverned = before.includes("governed") || before.includes("definite") || (role && before.includes("with"));
  const isInForce = before[0] === "inForce";
  if (role) {
    if (isGoverned) return isPerson ? "colleague" : "unclear";
    const opensClause = words.first - clause.first <= before.length + 1 && (isInForce || isCapitalised(scan, words.first));
    return opensClause && (isDocument || isInForce || endsItem(context)) ? "described" : "unclear";
  }
  if (isDocument || isInForce) return isGoverned && nearest !== "with" && !isInForce && clause.end - clause.first > 12 ? "unclear" : "stated";
  if (line?.section === "skills" || line?.section === "interests") return isGoverned && isPerson ? "unclear" : "listed";
  // Among studies, the bare name of a licence may be only that of the course for it.
  if (line?.section === "education" && isPerson && !/^(?:certified|licensed|registered)/i.test(textOf(scan, words.first))) return "unclear";
  return isGoverned && isPerson ? "unclear" : "described";
}

/** "RNs" and "the RN's orders" are other people. */
function isSeveral({ start, end }: Mention, { text }: Context): boolean {
  return /(?:\p{Lu}\p{Lu}|[Nn]urse|ant|ist|ian|er|ide|ney)s$/u.test(text.slice(start, end)) || /^['’]s\b/.test(text.slice(end, end + 3));
}

/** Whether no verb follows, as one does in "RN approved each plan". */
function endsItem({ clauses: { scan }, words: { end }, clause }: Context & { words: Words; clause: Words }): boolean {
  return end === clause.end || scan.gapBefore(end) !== Gap.space || (scan.marks(end) & (Shape.startsCapital | Shape.number)) !== 0 ||
    /^(?:in|on|at|for|with|and)$/.test(textOf(scan, end));
}
