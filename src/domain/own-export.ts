/** What this program writes must never be taken for a resume, whatever it is called and however it was saved since. */

import { wordsOf } from "./sheet/words.ts";

export const MADE_BY = "Made by talent-mcp";
export const MAILER = "talent-mcp letters";
export const SHEET_OPENING = ["Rank", "Name", "Score", "Judged (%)"];

const SIGNS = [
  new RegExp(`${MADE_BY}\\s+\\(reader\\s`),
  // A sheet that is attached to a message is read as text.
  /Judged \(%\)(?<=^\W{0,4}Rank\W{1,3}Name\W{1,3}Score\W{1,3}Judged \(%\))/m,
  // A draft of a letter has no sender, so it is not read as mail.
  new RegExp(`^X-Mailer: ${MAILER}`),
  // A line of match_results.jsonl or notifications.log, and the JSON of a result.
  /"candidateId": ?"cand_[0-9a-z]{6}"/,
  /\bjob_[0-9a-z]{6} cand_[0-9a-z]{6}\b/,
];

export const isOwnText = (text: string): boolean => SIGNS.some((sign) => sign.test(text));

const keyOf = (heading: string): string => wordsOf(heading).join(" ");

export const isOwnSheet = (rows: readonly (readonly string[])[]): boolean =>
  rows.slice(0, 5).some((cells) => {
    const headings = new Set(cells.map(keyOf));
    return SHEET_OPENING.every((heading) => headings.has(keyOf(heading)));
  });
