import type { Span } from "../document.ts";
import { matchesOf } from "../text/searching.ts";
import { type Degree, DEGREES } from "./profile.ts";
import { DEGREE_NAMES, RANK_WORDS } from "../../vocabulary/resume/degrees.ts";
import { endsInTitleWord, isTitleWord } from "./title-words.ts";
import { entries, phrasePattern, wordsOf } from "./wording.ts";

export interface DegreeMention extends Span {
  level: Degree;
}

const SUBJECT_FOLLOWS = /^(?: ?\(Hons\)| (?:degree|in|of|en|de|der)\b)/i;
const BARE_SUBJECT_FOLLOWS = /^(?:$|[\t\n]| ?[:,(|–—-]| [\p{Lu}\d])/u;
const RANK_WORD = wordsOf(RANK_WORDS);
const JOINED = /^(?: ?[/,] ?|,? or )$/i;
/** "Scrum Master in a team". */
const NO_DEGREE_BEFORE = /(?:scrum|sales|research|web|quarter|head|post|item|vendor|task|driver'?s?|driving) $/i;
/** "Boston, MA in 2019". */
const AFTER_TOWN = /\p{L}, $/u, STATES = new Set(["MA", "MS", "MD", "AB"]);

function patternOf(kind: "phrases" | "abbreviations" | "doubtful"): RegExp {
  const spell = (name: string) =>
    kind === "phrases"
      ? phrasePattern(name)
      : [name, name.toUpperCase()].map((one) => one.replace(/\.(?!$)/g, "(?:\\. ?)?").replace(/\.$/, "\\.?")).join("|");
  const levels = DEGREES.map((level) => {
    const names = entries(DEGREE_NAMES[level][kind] ?? "").sort((a, b) => b.length - a.length);
    return `(${names.map(spell).join("|") || "(?!)"})`;
  });
  // In capitals and without its stops, M.Arch. is a month.
  return new RegExp(
    `(?<![A-Za-z])(?<!\\b[A-Z]\\.)(?!MARCH)(?:${levels.join("|")})(?![A-Za-zé])`,
    kind === "phrases" ? "gi" : "g",
  );
}

const PHRASES = patternOf("phrases"), ABBREVIATIONS = patternOf("abbreviations"), DOUBTFUL = patternOf("doubtful");

/**
 * Every degree that the text names, in order and without overlaps.
 *
 * @param options.amongStudies The text is known to be about education, so "MS Physics" needs no "in".
 */
export function findDegrees(text: string, { amongStudies = false } = {}): DegreeMention[] {
  const certain = [...mentionsOf(PHRASES, text), ...mentionsOf(ABBREVIATIONS, text)],
    unsure = mentionsOf(DOUBTFUL, text);
  if (certain.length + unsure.length === 0) return [];
  const doubtful = new Set(unsure);
  const all = [...certain, ...doubtful].sort((a, b) => a.start - b.start || b.end - a.end);
  let reached = 0;
  const apart = all.filter(({ start, end }) => start >= reached && (reached = end));
  const joined = (a?: Span, b?: Span) => a && b && b.start - a.end < 6 && JOINED.test(text.slice(a.end, b.start));
  return apart.filter((mention, i) => {
    if (!doubtful.has(mention)) return true;
    // Commas also join states, so "MA, MD" needs a sure degree beside it, and "BA/MA" does not.
    const isSister = (other?: DegreeMention) =>
      !!other &&
      (!doubtful.has(other) ||
        !text.slice(Math.min(other.end, mention.end), Math.max(other.start, mention.start)).includes(","));
    const [previous, next] = [apart[i - 1], apart[i + 1]];
    if ((joined(previous, mention) && isSister(previous)) || (joined(mention, next) && isSister(next))) return true;
    const before = text.slice(Math.max(0, mention.start - 12), mention.start);
    const after = text.slice(mention.end, mention.end + 12);
    const written = text.slice(mention.start, mention.end);
    if (amongStudies && written.includes(".")) return true;
    if (AFTER_TOWN.test(before) && !(amongStudies && !STATES.has(written) && /^[A-Z]+$/.test(written))) return false;
    if (NO_DEGREE_BEFORE.test(before) || /^ (?:Office|Word|Excel|SQL|Access|Project|Power)/i.test(after)) return false;
    if (/^(?:Master|Associate)$/i.test(written) && namesRank(text, mention)) return false;
    if (/^Associate/i.test(written) && /^ (?:Member|Professor|Director|Editor)/i.test(after)) return false;
    if (amongStudies) return SUBJECT_FOLLOWS.test(after) || BARE_SUBJECT_FOLLOWS.test(after);
    return SUBJECT_FOLLOWS.test(after) && !/^(?:Licence|Maîtrise|Associates?)$/i.test(written);
  });
}

/** "Master Plumber" and "Certified Cloud Associate" are ranks in a trade, where "Master Marketing" is a degree. */
function namesRank(text: string, { start, end }: Span): boolean {
  const [rest = ""] = /^[\p{L} '’]*/u.exec(text.slice(end, end + 48)) ?? [];
  if (SUBJECT_FOLLOWS.test(rest)) return /^ of ceremon/i.test(rest);
  const [lead = ""] = /[\p{L} –-]*$/u.exec(text.slice(Math.max(0, start - 48), start)) ?? [];
  return endsInTitleWord(rest) || isTitleWord(rest.split(" ")[1] ?? "") || RANK_WORD.test(rest) ||
    RANK_WORD.test(lead) ||
    (rest.trim() === "" && endsInTitleWord(lead.replace(/[ –-]+$/, "")));
}

function mentionsOf(pattern: RegExp, text: string): DegreeMention[] {
  return matchesOf(pattern, text).flatMap((match) => {
    const level = DEGREES.find((_, i) => match[i + 1] !== undefined);
    return level ? [{ level, start: match.index, end: match.index + match[0].length }] : [];
  });
}
