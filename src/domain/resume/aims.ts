/** A summary tells both of what its writer brings and of what she wants, often in one sentence. */
import { BRINGS, WANTS } from "../../vocabulary/mentions/claim-words.ts";
import type { Span } from "../document.ts";
import { matchesOf } from "../text/searching.ts";
import type { Clauses } from "./clauses.ts";
import { anyOf } from "./wording.ts";

const HAVING = "(?:experience|skills|knowledge|background|expertise)";
/** An objective may open with a bare "To". The "my" and the "experience" of "to gain my first experience" turn nothing. */
const WISH = `^To|${anyOf(WANTS)}(?:(?: gain| get)? (?:my first |more |some )?${HAVING})?`;
const TURNS = new RegExp(`\\b(?:(?<wish>${WISH})(?![,.])|${anyOf(BRINGS)})\\b`, "gi");
const IS_HAD = new RegExp(`^ ${HAVING}`, "i");

/** Whether the last turn of its clause before it was to what is wanted. */
export function isAim(mention: Span, clauses: Clauses): boolean {
  const { scan } = clauses, { first } = clauses.clauseOf(clauses.wordsOf(mention));
  const turn = matchesOf(TURNS, scan.text.slice(scan.start(first), mention.start)).at(-1);
  return turn?.groups?.wish !== undefined && !IS_HAD.test(scan.text.slice(mention.end, mention.end + 12));
}
