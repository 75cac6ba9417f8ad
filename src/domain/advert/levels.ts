/** The numbered levels of British qualifications: "Level 5 Diploma", "CIPD Level 5", "NVQ 3". */
import { LEVELLED, NAMED_BY_SUBJECT } from "../../vocabulary/advert/years-and-degrees.ts";
import type { Span } from "../document.ts";
import { overlap } from "../skills/imported-mentions.ts";
import type { Mention } from "../skills/skill.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { wordsOf } from "../text/words.ts";
import type { Item } from "./alternatives.ts";
import { closingCue, cue } from "./cues.ts";

export interface Level extends Span {
  label: string;
  /** How a resume may write this level or a higher one. */
  phrases: string[];
  /** Set where it is one of several ways in: the whole qualification, as an alternative. */
  alternative?: Item;
}

const LEVEL =
  /\b(?:NVQ |QCF |RQF )?(?:level|NVQ) ([2-7])\b(?: or (?:level )?[3-7]\b)?(?:(?: \p{L}+)? in ((?:(?! or )[\p{L} ])+))?/diu;
/** Every such qualification is of the second level at least. */
const LOWEST = 2, HIGHEST = 7;
const isLevelled = cue(LEVELLED), isNamedBySubject = closingCue(NAMED_BY_SUBJECT);

export function levelIn(
  text: string,
  { skills, taxonomy }: { skills: Mention[]; taxonomy: Taxonomy },
): Level | undefined {
  const found = LEVEL.exec(text), held = skills.filter(({ skill }) => skill.kind === "certificate");
  if (!found) return undefined;
  const { 0: written, 1: number, 2: subject, index: start } = found, least = Number(number);
  const span = { start, end: found.indices![1]![1] };
  if (!isLevelled(text) && !held.some(({ end }) => end + 1 === start)) return undefined;
  if (skills.some((one) => overlap(one, span))) return undefined;
  const phrases = Array.from({ length: HIGHEST - least + 1 }, (_, i) => [`Level ${least + i}`, `NVQ ${least + i}`])
    .flat();
  const level = { ...span, label: `Level ${least} or above`, phrases };
  if (!/\bor (?:an? )?$/i.test(text.slice(0, start))) return least > LOWEST ? level : undefined;

  const whole = { start, end: start + written.trimEnd().length },
    words = wordsOf(subject ?? "").map(({ text }) => text);
  const skill = subject &&
    taxonomy.skills.find(({ kind, displayName }) =>
      kind === "certificate" && isNamedBySubject(displayName) &&
      words.every((word) => displayName.toLowerCase().split(" ").includes(word))
    );
  return {
    ...level,
    alternative: skill ? { skill, ...whole } : { ...whole, text: written.trim(), isName: false, use: "alternative" },
  };
}
