/** Which of the skills and credentials that a resume names are the applicant's. */
import type { Place } from "../places/place.ts";
import type { Mention } from "../skills/skill.ts";
import type { WordScan } from "../text/word-scan.ts";
import { Clauses } from "./clauses.ts";
import { isCredential } from "./credentials.ts";
import { type Finding, HELD, rank } from "./findings.ts";
import { kindsOf } from "./licence-kinds.ts";
import type { Line } from "./lines.ts";
import { type Career, licencesOnRegister } from "./own-licence.ts";
import type { NotHeld } from "./profile.ts";
import { readCredential } from "./read-credential.ts";
import { doubtsAboutSkills } from "./skill-doubts.ts";
import { spanAt } from "./spans.ts";

const MOST_CREDENTIALS = 1000, MOST_NOT_HELD = 60, MOST_PAIRED = 4;
/** How far under a job's heading its employer may be described, in characters. */
const REACH = 200;

interface Resume extends Career {
  text: string;
  scan: WordScan;
  lines: Line[];
  asOf: string;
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
  const clauses = new Clauses(resume.scan, credentials, skills.filter(({ isDeed }) => !isDeed));
  const findings = new Map<Mention, Finding>(), places = new Map<Mention, Place[]>();
  for (let at = 0, to = 1; at < credentials.length; at = to++) {
    // "Registered Nurse (RN)" names one thing, and what is said before or after it holds for both names.
    while (to < credentials.length && areOneName(credentials[to - 1]!, credentials[to]!, resume.text)) to++;
    const span = { start: credentials[at]!.start, end: credentials[to - 1]!.end };
    // What follows "CPR/First Aid" is said of both.
    let last = to - 1;
    while (
      last + 1 < credentials.length && last - to < MOST_PAIRED &&
      arePaired(credentials[last]!, credentials[last + 1]!, resume.text)
    ) last++;
    const around = { previous: credentials[at - 1], next: credentials[last + 1], pairedWith: credentials[last]! };
    const read = readCredential({ ...credentials[at]!, ...span }, { ...resume, ...around, clauses });
    for (const mention of credentials.slice(at, to)) {
      findings.set(mention, read.finding), places.set(mention, read.places);
    }
    // In "Registered Nurse, Ohio - NCLEX-RN booked" the name only says what the exam is for.
    const { previous } = around, isItsExam = read.finding === "studying" && previous?.skill === credentials[at]!.skill;
    if (isItsExam && /^[^\n\d;.]*$/.test(resume.text.slice(previous.end, span.start))) {
      findings.set(previous, "studying");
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

  const held = mentions.flatMap((mention): Claim | Claim[] => {
    const finding = findings.get(mention);
    if (!finding || !HELD.has(finding) || !HELD.has(strongest.get(mention.skill.id)!.finding)) return [];
    if (finding === "beginner") return { ...mention, isBeginner: true };
    if (!isCredential(mention.skill)) return mention;
    const claim = { ...mention, proof: rank(finding), places: places.get(mention) };
    const further = [
      ...kindsOf(mention, { ...resume, clauses }),
      ...licencesOnRegister(mention, credentials, resume),
    ];
    return [claim, ...further.map((one) => ({ ...claim, ...one }))];
  });
  const notHeld = [...strongest].flatMap(([id, { finding, mention: { start, end } }]) =>
    HELD.has(finding) ? [] : [{ id, why: finding as NotHeld["why"], span: { start, end } }]
  );
  return { held, notHeld: notHeld.slice(0, MOST_NOT_HELD) };
}

/** A resume describes an employer only right under a job's heading. Anywhere else "our" work is the applicant's. */
function describesEmployer(mention: Mention, { roles }: Resume): boolean {
  const role = spanAt(roles, mention);
  return role !== undefined && mention.start - role.heading.end < REACH;
}

function areOneName(a: Mention, b: Mention, text: string): boolean {
  return a.skill === b.skill && /^[ (,–-]{1,3}$/.test(text.slice(a.end, b.start));
}

function arePaired(a: Mention, b: Mention, text: string): boolean {
  return a.skill.kind === b.skill.kind && /^(?: ?\/ ?| and | & )$/.test(text.slice(a.end, b.start));
}
