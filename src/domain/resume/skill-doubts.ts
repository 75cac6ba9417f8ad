/** Where a resume names a skill without saying that the applicant has it. */
import * as words from "../../vocabulary/mentions/claim-words.ts";
import type { Mention } from "../skills/skill.ts";
import { matchesOf } from "../text/searching.ts";
import type { Clauses, Says } from "./clauses.ts";
import type { Line } from "./lines.ts";
import { spanAt, spanOf } from "./spans.ts";
import { isAdjective } from "./spoken.ts";
import { anyOf } from "./wording.ts";

const WORD = String.raw`[\w&/'-]+`;
/** "Seeking a position in critical care": from the verb to the job, and on for as long as no new clause begins. */
const SOUGHT = new RegExp(
  String.raw`\b${anyOf(words.SEEKS)}\s(?:(?!${anyOf(words.AFTER_AIM)}\b)${WORD}\s){0,5}?${anyOf(words.SOUGHT_JOBS)}\b` +
    String.raw`(?:\s(?:in|within|as)(?:\s(?!${anyOf(words.AFTER_AIM)}\b)${WORD}){1,6})?`,
  "gi",
);
/** "Observed nurses performing wound care". */
const WATCHED = new RegExp(
  String.raw`\b${anyOf(words.WATCHES)} (?:${WORD} ){0,3}?\w+s ${anyOf(words.AT_WORK)}\b[^.;\n]{0,80}`,
  "gi",
);
const HANDLES = new RegExp(String.raw`\b${anyOf(words.HANDLES)} (?!out\b)(?:(?!and )${WORD} ){0,4}$`, "i");
const HANDLED = new RegExp(String.raw`^ ${anyOf(words.HANDLED)}\b`);

const isOnlyHandled = (text: string, { start, end }: Mention): boolean =>
  HANDLED.test(text.slice(end, end + 16)) && HANDLES.test(text.slice(Math.max(0, start - 60), start));

/** Gives what speaks against a mention of a skill, if anything does. Credentials get a closer reading in `claims.ts`. */
export function doubtsAboutSkills(
  { text, lines, clauses }: { text: string; lines: Line[]; clauses: Clauses },
): (mention: Mention) => Says | "unclear" | undefined {
  const spansOf = (pattern: RegExp, end: number) => matchesOf(pattern, text.slice(0, end)).map((one) => spanOf(one));
  const sought = spansOf(SOUGHT, lines.findLast(({ section }) => section === "top" || section === "summary")?.end ?? 0);
  const watched = spansOf(WATCHED, text.length), standings = clauses.standingsOfSkills();
  return (mention) => {
    const words = clauses.wordsOf(mention), said = standings.get(words.first);
    if (said) return said;
    // A language with "learning" after it is held, at a basic level.
    if (mention.skill.kind === "language") {
      return isAdjective(mention, { clauses, section: spanAt(lines, mention)?.section }) ? "unclear" : undefined;
    }
    if (mention.skill.kind === "skill" && isOnlyHandled(text, mention)) return "unclear";
    return spanAt(sought, mention) ? "wished" : spanAt(watched, mention) ? "colleague" : clauses.remarkOn(words);
  };
}
