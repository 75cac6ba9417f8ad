import type { Mention, Skill } from "../skills/skill.ts";
import { type Dates, findDates } from "./dates.ts";
import { type Line, tidy, wordsIn } from "./lines.ts";
import { monthNumber } from "./periods.ts";
import { blanked, spanAt, spansAt } from "./spans.ts";
import * as words from "../../vocabulary/resume/credentials.ts";
import { anyOf, letterKey, wordsOf } from "./wording.ts";

const MOST_CERTIFICATIONS = 40, MOST_MENTIONS = 1000;
const CLAUSE_BREAK = /[\n;|•]|\. (?=[A-Z])/;
const NOT_HELD_BEFORE = new RegExp(`(?<![a-z])${anyOf(words.NOT_HELD_BEFORE)}(?:: [^:]*|(?: [\\w'-]+){0,3} ?)$`, "i");
const NOT_HELD_AFTER = wordsOf(words.NOT_HELD_AFTER);
const EXPIRES = new RegExp(`(?<![a-z])${anyOf(words.EXPIRES)}[ .:]{0,3}`, "i");
const EXPIRES_AT_END = new RegExp(`[(, ]${anyOf(words.EXPIRES)}[ .:)]*$`, "i");
const OF_A_COLLEAGUE = new RegExp(`\\b${anyOf(words.OF_A_COLLEAGUE)} (?:(?:an?|the|our|\\w+,|\\w+ and) ){0,3}$`, "i");
const SEVERAL_PEOPLE = /(?:[A-Z]{2}|[Nn]urse|ant|ist|ian)s$/;
const CREDENTIAL_WORD = wordsOf(words.CREDENTIAL_WORDS);

export function isCredential({ kind }: Skill): boolean {
  return kind === "licence" || kind === "certificate";
}

export type Credential = Mention & { held: boolean };

/** The licences and certificates among the mentions, each judged by the words around it. */
export function findCredentials(mentions: Mention[], { text, asOf }: { text: string; asOf: string }): Credential[] {
  return mentions.filter(({ skill }) => isCredential(skill)).slice(0, MOST_MENTIONS).map((mention, i, all) => {
    const next = all.slice(i + 1, i + 4).find(({ skill }) => skill !== mention.skill)?.start;
    return { ...mention, held: isHeld(mention, { text, asOf, next }) };
  });
}

/**
 * Whether the words around a licence or certificate leave it the person's own and in force.
 *
 * @param context.next Where the next credential starts: what is said after that is about that one.
 */
function isHeld(mention: Mention, context: { text: string; next?: number; asOf: string }): boolean {
  const { text, next = Infinity, asOf } = context;
  if (mention.skill.kind === "licence" && SEVERAL_PEOPLE.test(text.slice(mention.start, mention.end))) return false;
  const before =
    text.slice(Math.max(0, mention.start - 120), mention.start).replace(/ +/g, " ").split(CLAUSE_BREAK).at(-1) ?? "";
  const after = text.slice(mention.end, Math.min(next, mention.end + 80)).split(CLAUSE_BREAK)[0] ?? "";
  return !NOT_HELD_BEFORE.test(before) && !OF_A_COLLEAGUE.test(before) && !hasLapsed(after, asOf);
}

function hasLapsed(remark: string, asOf: string): boolean {
  const word = NOT_HELD_AFTER.exec(remark);
  // Further into a sentence the word is about something else: "RN who precepted a student".
  if (word && wordsIn(remark.slice(0, word.index)).filter((one) => /^\p{Ll}/u.test(one)).length <= 2) {
    const isAdjective = /^(?:student|candidate|eligible|planned|expected)$/i.test(word[0]) &&
      /^ (?!in\b|for\b|by\b)\p{Ll}/u.test(remark.slice(word.index + word[0].length));
    if (!isAdjective) return true;
  }
  const label = EXPIRES.exec(remark);
  const [date] = label ? findDates(remark.slice(label.index + label[0].length)) : [];
  return date?.start === 0 && (monthNumber(date.from, 12) ?? Infinity) < (monthNumber(asOf) ?? 0);
}

interface Resume {
  credentials: Credential[];
  dates: Dates[];
  asOf: string;
}

/** What the resume lists under such a heading, in its own words, then the credentials that it names elsewhere. */
export function findCertifications(lines: Line[], { credentials, dates, asOf }: Resume): string[] {
  const listed = lines.filter((line) => line.section === "certifications").slice(0, MOST_CERTIFICATIONS * 3);
  const wordings = listed.map((line) => wordingOf(line, dates));
  // Where dates have lines of their own, so has the issuer, after the certificate's name.
  const hasIssuerLines = listed.some((line, i) => !wordings[i] && line.headingEnd === undefined);
  const named = new Set<string>();
  const items = listed.flatMap((line, i) => {
    const here = spansAt(credentials, line), wording = wordings[i] ?? "";
    const isIssuer = hasIssuerLines && wordings[i - 1] && !line.bullet && !line.afterGap &&
      !CREDENTIAL_WORD.test(wording);
    if (new Set(here.map(({ skill }) => skill.id)).size > 1 || wordsIn(wording).length > 16) return [];
    const isLapsed = here.length ? !here.some(({ held }) => held) : hasLapsed(line.text, asOf);
    if (!wording || isLapsed || (isIssuer && !spanAt(credentials, line))) return [];
    if (here[0]) named.add(here[0].skill.id);
    return [wording];
  });
  const others = credentials.filter(({ held, skill }) => held && !named.has(skill.id)).map(({ skill }) =>
    skill.displayName
  );
  return [...Map.groupBy([...items, ...others], letterKey).values()].flatMap((same) => same.slice(0, 1))
    .slice(0, MOST_CERTIFICATIONS);
}

function wordingOf(line: Line, dates: Dates[]): string {
  const cuts = spansAt(dates, line).map(({ start, end }) => ({
    start: Math.max(0, start - line.start),
    end: end - line.start,
  }));
  const undated = blanked(line.text, cuts).slice(Math.max(0, (line.headingEnd ?? 0) - line.start));
  const wording = tidy(undated.replace(/^[^:]{0,30}(?:tions|cates|[cs]es):/i, "").replace(EXPIRES_AT_END, ""));
  return /\p{L}{2}/u.test(wording) ? wording : "";
}
