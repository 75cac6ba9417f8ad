import { remembered } from "../text/searching.ts";
import { endsInTitleWord } from "../resume/title-words.ts";
import { wordsOf } from "../text/words.ts";
import {
  AFTER_A_SUBJECT,
  ALSO_ADJECTIVES,
  AT_A_DESK,
  BETWEEN_JOBS,
  CHIEFS,
  ENDS_OWN_TITLE,
  PROFESSIONS,
  QUALIFIED,
  SERVING,
  SUPERIORS,
} from "./title-words.ts";

/** Longer than any real title, and a bound on the work of turning its parts round. */
export const LONGEST_TITLE = 200;
const PART_BREAK = /[,;:|()[\]\t\n•·@，、（）—]|\s[-–]|[-–]\s/;
const oneOf = (words: readonly string[]) => `(?:${words.join("|")})`;
const OTHER_TITLE = new RegExp(`(?<= )(?:(${oneOf(SERVING)} to)|${oneOf(ENDS_OWN_TITLE)})(?= )`);
const SERVED = new RegExp(`(?<=\\b${oneOf(SERVING)}) (?:of|for) (?!.* and )`);
const SERVED_FIRST = new RegExp(`\\b(?:${oneOf(SUPERIORS)}s|${oneOf(CHIEFS)}) ((?:\\w+ )?${oneOf(SERVING)})$`);
const AS_A_SUBJECT = new RegExp(
  `\\b(?<!${oneOf(QUALIFIED)} )${oneOf(PROFESSIONS)}s? (?=${oneOf(AFTER_A_SUBJECT)}\\b)|` +
    `\\b${oneOf(ALSO_ADJECTIVES)} (?=(?!and )(?:\\w+ )?${oneOf(AT_A_DESK)}$)`,
);

/** A title as folded words parted by single spaces, with `/` and `&` as "and". */
export function plainTitle(title: string): string {
  if (/^[A-Za-z]+(?: [A-Za-z]+)*$/.test(title)) return title.toLowerCase();
  return wordsOf(title.replace(/[&/＆／]/g, " and ").replace(/['’]s\b/g, "s")).map((word) => word.text).join(" ");
}

/** The stretches of a title between its punctuation, in plain form and without what is said of other people. */
export const partsOf: (title: string) => readonly string[] = remembered((title) => {
  const parts: string[] = [];
  // R.N. is RN.
  const undotted = title.slice(0, LONGEST_TITLE).replace(/(?<=\b\p{Lu})\.(?=\p{Lu}\b)/gu, "");
  for (const part of undotted.split(PART_BREAK).map(plainTitle).map(ownWork)) {
    const other = OTHER_TITLE.exec(` ${part} `);
    // "Assistant to" keeps its first word, and a leading "at" ("At-home Carer") ends nothing.
    if (!other || (other.index === 1 && other[0] === "at" && parts.length === 0)) parts.push(part);
    else {
      parts.push((part.slice(0, other.index - 1) + (other[1] ?? "")).trim());
      break;
    }
  }
  return parts.filter((part) => part !== "");
});

/** A part without the profession that its work is about, and without the person whom it serves. */
function ownWork(part: string): string {
  const served = SERVED.exec(part);
  const own = served && endsInTitleWord(part) ? part.slice(0, served.index) : SERVED_FIRST.exec(part)?.[1];
  if (own && !own.startsWith("and ")) return `${own} to`;
  return part.replace(AS_A_SUBJECT, "").replace(/ in training$/, " trainee");
}

/** The jobs that one part joins: "designer and film editor" gives two. */
export function jobsOf(part: string): string[] {
  return part.split(" ").map((word) => BETWEEN_JOBS.has(word) ? "|" : word).join(" ").split("|")
    .map((job) => job.trim()).filter((job) => job !== "");
}
