import type { Span } from "../document.ts";

/** This many keywords with no sentence around them are a list; this many are one wherever they stand. */
const BARE_RUN = 4, LONG_RUN = 9;
/** Punctuation alone, or with a short item that the taxonomy does not know. */
const BETWEEN_KEYWORDS = /^(?:[ \t]+|[ )]*[,;|/•·、(]\s*(?:[^\s,;|.]{1,20}(?: [^\s,;|.]{1,20})?[,;|、]\s*){0,2})$/;
const NO_SENTENCE_BEFORE =
  /(?:^|[:.!?•·*\t-]\s*|(?:^|[^a-z,\s]|(?:^|\n)[^\n]{0,40}) *\n\s*)(?:[^\s,]{1,20}(?: [^\s,]{1,20})?, )?$/;

/** The mentions that stand in a run of keywords, such as "Tools: Git, Jira, Docker, Helm". */
export function inKeywordRuns<T extends Span>(mentions: T[], text: string): Set<T> {
  const listed = new Set<T>();
  let run: T[] = [];
  const close = () => {
    const start = run[0]?.start ?? 0;
    const isList = run.length >= LONG_RUN ||
      (run.length >= BARE_RUN && NO_SENTENCE_BEFORE.test(lead(text, start)) &&
        /[,;|/•·、]/.test(text.slice(start, run.at(-1)?.end)));
    if (isList) run.forEach((mention) => listed.add(mention));
    run = [];
  };
  for (const mention of mentions) {
    const last = run.at(-1);
    if (last && (mention.start - last.end > 80 || !BETWEEN_KEYWORDS.test(text.slice(last.end, mention.start)))) close();
    run.push(mention);
  }
  close();
  return listed;
}

/** What comes before an offset. A filler stands for text that was cut off, so that the cut looks like no start. */
function lead(text: string, offset: number): string {
  const reach = 120;
  return offset <= reach
    ? text.slice(0, offset)
    : "x".repeat(48) + text.slice(offset - reach, offset).replace(/ +/g, " ");
}
