/** A licence that is given no name is that of the writer's own profession: a nurse's "Ohio license #123456". */
import { OF_DRIVING, REGISTERS } from "../../vocabulary/resume/credentials.ts";
import type { Span } from "../document.ts";
import type { Mention, Skill } from "../skills/skill.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { assistsInWork } from "../titles/seniority.ts";
import { isPlace, LICENCE_NUMBER, placesIn } from "./credentials.ts";
import { ISSUER, LICENCE_WORD, licenceOfTitle, REGISTER_WORD, subjectsIn } from "./licence-wordings.ts";
import type { Line } from "./lines.ts";
import { spanAt, spanOf } from "./spans.ts";
import { entries, wordsOf } from "./wording.ts";

const DRIVING = wordsOf(OF_DRIVING);
const ON_REGISTER = new Map(Object.entries(REGISTERS).map(([register, licences]) => [register, entries(licences)]));
/** These go with any of a profession's licences. */
const BESIDE_ANY = /[A-Z] registration$|[Nn]ursing licence$|[Pp]rescriber/;

export interface Career {
  roles: (Span & { role: { title?: string }; heading: Span; families: string[]; vague: boolean; isCurrent: boolean })[];
  taxonomy: Taxonomy;
}

/** The one licence that her present job calls for. */
export function licenceOfJob(mentions: Mention[], career: Career): Skill | undefined {
  const family = career.taxonomy.family(presentJob(career)?.families[0] ?? "");
  const [own, another] = family?.typicalSkills.filter(({ kind }) => kind === "licence") ?? [];
  return own?.displayName.endsWith(" licence") && !another && !hasRival(own, mentions, career) ? own : undefined;
}

/** A pharmacist's "GPhC no. 2214093" is her licence as one. */
export function licencesOnRegister(register: Mention, mentions: Mention[], career: Career): Mention[] {
  const licences = ON_REGISTER.get(register.skill.displayName), job = licences && presentJob(career);
  if (!job) return [];
  const byTitle = licenceOfTitle(job.role.title ?? "", career.taxonomy);
  const skill = [byTitle && !hasRival(byTitle, mentions, career) ? byTitle : undefined, licenceOfJob(mentions, career)]
    .find((one) => one && licences.includes(one.displayName));
  return skill ? [{ ...register, skill }] : [];
}

function presentJob({ roles }: Career): Career["roles"][number] | undefined {
  const job = roles.find(({ isCurrent }) => isCurrent) ?? roles[0];
  return job && !job.vague && !assistsInWork(job.role.title ?? "") ? job : undefined;
}

/** Whether she names another licence of its kind as her own, as a charge nurse may an LPN's. */
function hasRival(own: Skill, mentions: Mention[], { roles, taxonomy }: Career): boolean {
  const isRival = (skill: Skill) =>
    skill.kind === "licence" && skill.category === own.category && !BESIDE_ANY.test(skill.displayName) &&
    skill !== own && !taxonomy.implied(skill).includes(own) && !taxonomy.implied(own).includes(skill);
  const isDuty = (mention: Mention) => mention.start >= (spanAt(roles, mention)?.heading.end ?? Infinity);
  return mentions.some((mention) => isRival(mention.skill) && !isDuty(mention));
}

/** Where a line tells of a licence by nothing but its place, its issuer or its number. */
export function unnamedLicenceIn(line: Line, title = ""): Span | undefined {
  const { text } = line, number = LICENCE_NUMBER.exec(text), isListed = line.section === "certifications";
  const word = LICENCE_WORD.exec(text) ?? REGISTER_WORD.exec(text) ?? (number && (ISSUER.exec(text) ?? number));
  if (!word || !(word === number ? isListed : isListed || number) || DRIVING.test(text)) return undefined;
  if (placesIn(word === number ? text.slice(0, word.index) : text, { amongLicences: true }).length === 0) {
    return undefined;
  }
  const span = spanOf(word, line.start), ofTitle = title.toLowerCase().split(/\W+/);
  const isForeign = (subject: string) =>
    !isPlace(subject) && subject.split(" ").some((one) => !isPlace(one) && !ofTitle.includes(one.toLowerCase()));
  return subjectsIn(line).some(({ text, start }) => start <= span.end + 1 && isForeign(text)) ? undefined : span;
}
