/** A licence that is given no name is that of the writer's own profession: a nurse's "Ohio license #123456". */
import { OF_DRIVING } from "../../vocabulary/resume/credentials.ts";
import type { Span } from "../document.ts";
import type { Mention, Skill } from "../skills/skill.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { assistsInWork } from "../titles/seniority.ts";
import { LICENCE_NUMBER, placesIn } from "./credentials.ts";
import { isPlace, ISSUER, LICENCE_WORD, REGISTER_WORD, subjectsIn } from "./licence-wordings.ts";
import type { Line } from "./lines.ts";
import { spanAt, spanOf } from "./spans.ts";
import { wordsOf } from "./wording.ts";

const DRIVING = wordsOf(OF_DRIVING);

export interface Career {
  roles: (Span & { role: { title?: string }; heading: Span; families: string[]; vague: boolean; isCurrent: boolean })[];
  taxonomy: Taxonomy;
}

/** The one licence that her present job calls for, unless she names another of its kind, as a charge nurse may an LPN's. */
export function licenceOfJob(mentions: Mention[], { roles, taxonomy }: Career): Skill | undefined {
  const job = roles.find(({ isCurrent }) => isCurrent) ?? roles[0];
  if (!job || job.vague || assistsInWork(job.role.title ?? "")) return undefined;
  const usual = taxonomy.family(job.families[0] ?? "")?.typicalSkills.filter(({ kind }) => kind === "licence") ?? [];
  const [own] = usual;
  if (usual.length !== 1 || !own?.displayName.endsWith(" licence")) return undefined;
  const isRival = (skill: Skill) =>
    skill.kind === "licence" && skill.category === own.category &&
    !/registration$|^Multistate/.test(skill.displayName) &&
    skill !== own && !taxonomy.implied(skill).includes(own) && !taxonomy.implied(own).includes(skill);
  const isDuty = (mention: Mention) => mention.start >= (spanAt(roles, mention)?.heading.end ?? Infinity);
  return mentions.some((mention) => isRival(mention.skill) && !isDuty(mention)) ? undefined : own;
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
