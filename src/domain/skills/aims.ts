/** A resume tells both of what its writer brings and of what she wants, often in one sentence. */
import { BRINGS, HOPES, OBJECTIVES } from "../../vocabulary/mentions/claim-words.ts";
import { anyOf } from "../resume/wording.ts";
import { matchesOf } from "../text/searching.ts";

const HAVING = "(?:experience|skills|knowledge|background|expertise)";
/** The "my" and the "experience" of "to gain my first experience" turn nothing. */
const turns = (wishes: string) =>
  new RegExp(
    `\\b(?:(?<wish>(?:${wishes})(?:(?: gain| get)? (?:my first |more |some )?${HAVING})?)(?![,.])|${anyOf(BRINGS)})\\b`,
    "gi",
  );
const ANYWHERE = turns(anyOf(HOPES)), IN_SUMMARY = turns(`^To|${anyOf(`${HOPES}; ${OBJECTIVES}`)}`);
const IS_HAD = new RegExp(`^ ${HAVING}`, "i");

/** Whether the last turn of a clause before some words was to what is wanted. */
export function isAim(before: string, { after, isSummary }: { after: string; isSummary: boolean }): boolean {
  const turn = matchesOf(isSummary ? IN_SUMMARY : ANYWHERE, before).at(-1);
  return turn?.groups?.wish !== undefined && !IS_HAD.test(after);
}
