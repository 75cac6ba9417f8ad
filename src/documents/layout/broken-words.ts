import type { Line } from "../line.ts";

const EMAIL = /^[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){0,4}\.[a-z]{2,12}$/i;
const LONGEST_WORD = 100;

/** Rejoins words that were hyphenated at the end of a line, and e-mail addresses that wrapped in a narrow column. */
export function joinBrokenWords(lines: readonly Line[]): Line[] {
  let vocabulary: Set<string> | undefined;
  const isUsed = (word: string) => (vocabulary ??= wholeWords(lines)).has(word.toLowerCase());

  const joined: Line[] = [];
  let tail = "";
  for (const line of lines) {
    const last = joined.at(-1);
    const glue = last && tail && line.text ? glueBetween([tail, line.text], isUsed) : undefined;
    if (last && glue) {
      joined[joined.length - 1] = {
        ...last,
        text: (glue === "unhyphenate" ? last.text.slice(0, -1) : last.text) + line.text,
      };
    } else joined.push(line);
    const end = line.text.slice(-LONGEST_WORD);
    tail = end.slice(Math.max(end.lastIndexOf(" "), end.lastIndexOf("\t")) + 1);
  }
  return joined;
}

function glueBetween(
  [tail, next]: [string, string],
  isUsed: (word: string) => boolean,
): "join" | "unhyphenate" | undefined {
  if (tail.includes("@") || next.startsWith("@")) return isWrappedEmail(tail, next) ? "join" : undefined;
  if (!tail.endsWith("-") && !tail.endsWith("\u00ad")) return undefined;
  const start = /\p{L}+(?=.$)/u.exec(tail)?.[0], end = /^\p{Ll}+/u.exec(next)?.[0];
  if (!start || !end || next.includes("\t") || /^(?:and|or|und|oder)$/.test(end)) return undefined;
  if (isUsed(start + end)) return "unhyphenate";
  const isCompound = isUsed(`${start}-${end}`) || COMPOUND_STARTS.has(start.toLowerCase()) || COMPOUND_ENDS.has(end) ||
    /^\p{Lu}{2}|\//u.test(tail) || (start.length > 3 && end.length > 3 && isUsed(start) && isUsed(end));
  return isCompound ? "join" : "unhyphenate";
}

function isWrappedEmail(tail: string, next: string): boolean {
  if (!EMAIL.test(tail + next) || /^(?:www\.|linkedin|github)/i.test(next)) return false;
  // A whole address goes on only where the rest is no word: "ada@example.co" and "m", or ".uk".
  return !EMAIL.test(tail) || /^(?:[a-z]|\.[a-z.]{2,6})$/.test(next);
}

/** The document's own words, without the halves of those that were broken. */
function wholeWords(lines: readonly Line[]): Set<string> {
  const text = lines.map((line) => line.text).join("\n").toLowerCase();
  return new Set(text.match(/\p{L}+(?:-\n?\p{L}+)?/gu));
}

const words = (list: string) => new Set(list.trim().split(/\s+/));

/** First halves after which a hyphen at the end of a line belongs to the word, as in "cross-functional". */
export const COMPOUND_STARTS: ReadonlySet<string> = words(`
  all back client cross customer data day decision detail e end fast first front full hands high large long low mid
  non object one open part patient problem real results self short small state team third time two user well world year
`);

/** Second halves before which it does, as in "cloud-based". */
export const COMPOUND_ENDS: ReadonlySet<string> = words(`
  based centered centred critical driven edge effective end facing focused free friendly functional level making
  native oriented paced party quality related scale site solving source specific stack term time to up wide
`);
