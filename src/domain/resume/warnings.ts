import type { Warning } from "../document.ts";
import type { Line, Section } from "./lines.ts";
import type { Profile } from "./profile.ts";
import {
  ADVERT_HEADINGS,
  COVERED_WORDS,
  NOT_RESUME_PHRASES,
  UNCOVERED_WORDS,
} from "../../vocabulary/resume/documents.ts";
import { ByLetters, entries, wordsOf } from "./wording.ts";

const SAMPLE = 4000;
const COVERED = new Set(entries(COVERED_WORDS)), UNCOVERED = new Set(entries(UNCOVERED_WORDS));
const NOT_RESUME = wordsOf(NOT_RESUME_PHRASES), ADVERT_KEYS = ByLetters.of(ADVERT_HEADINGS);
const TELLING_SECTIONS: Section[] = ["experience", "education", "skills", "certifications", "projects", "languages"];

export const NO_DATED_ROLES: Warning = {
  code: "no_dated_roles",
  message: "No role with dates was found, so the length and recency of experience are unknown.",
};
export const UNCLEAR_CONTACT: Warning = {
  code: "unclear_contact",
  message: "The name and contacts at the top may be another person's, such as a consultant's, so they were left out.",
};
const NOT_A_RESUME: Warning = {
  code: "not_a_resume",
  message:
    "This does not look like a resume: it has no work history or education. It may be a letter, an advert or an invoice.",
};
const LANGUAGE_NOT_COVERED: Warning = {
  code: "language_not_covered",
  message: "This is not in English, German, French, Spanish or Chinese, so roles and skills may have been missed.",
};

/** What a recruiter should know before trusting this profile. */
export function warningsAbout(profile: Profile, { text, lines }: { text: string; lines: Line[] }): Warning[] {
  const sample = text.slice(0, SAMPLE);
  const sections = TELLING_SECTIONS.filter((section) => lines.some((line) => line.section === section)).length;
  const isDated = profile.roles.some(({ start }) => start), undated = isDated ? [] : [NO_DATED_ROLES];
  if (sections < 2 && isInAnotherLanguage(sample)) return [LANGUAGE_NOT_COVERED, ...undated];
  if (isDated && lines.some(({ section }) => section === "experience" || section === "education")) return [];
  const saysOtherwise = NOT_RESUME.test(sample) ||
    lines.some(({ text }) => text.length < 24 && ADVERT_KEYS.has(text));
  // The line of an invoice, with its trade and its period, reads as a role.
  if (isDated) return saysOtherwise && profile.roles.length === 1 ? [NOT_A_RESUME] : [];
  // A few lines need no headings to say who someone is and what they can do.
  const isCard = !!profile.name && !!(profile.email ?? profile.phone) && profile.skills.length > 0;
  const signs = sections + Number(isCard) + Number(!!(profile.name ?? profile.email ?? profile.phone)) +
    Number(profile.education.length > 0) +
    Number(profile.roles.length > 0);
  // An advert has sections too, and a resume may have its covering letter in the same file.
  const isResume = (sections >= 3 && !!profile.name) || (signs >= 2 && !saysOtherwise);
  return isResume ? undated : [NOT_A_RESUME];
}

function isInAnotherLanguage(sample: string): boolean {
  const count = (pattern: RegExp) => sample.match(pattern)?.length ?? 0;
  const letters = count(/\p{L}/gu);
  // Japanese shares its characters with Chinese, but not its kana.
  if (count(/[\p{sc=Hiragana}\p{sc=Katakana}]/gu) > letters * 0.1) return true;
  if (count(/[\p{sc=Latin}\p{sc=Han}]/gu) < letters * 0.6) return true;
  const words = sample.toLowerCase().split(/[\s,:;()]+/);
  const foreign = words.filter((word) => UNCOVERED.has(word)).length;
  return foreign >= 3 && foreign > words.filter((word) => COVERED.has(word)).length;
}
