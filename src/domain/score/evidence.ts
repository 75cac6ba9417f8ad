import type { Span } from "../document.ts";
import type { Resume } from "./fit.ts";

const REACH = 60;
const LONGEST = 160;
/** The full stop of "St. Anne" or "B.S." ends no sentence. */
const BREAK = /[\n\t•]|[;!?] |(?<!\b(?:\p{Lu}\p{Ll}{0,2}|e\.g))\. /gu;

/** The words around a span, exactly as written: within its sentence, short, and clear of all personal details. */
export function quote({ text, reading }: Resume, span: Span | undefined): string {
  if (!span) return "";
  let from = Math.max(0, span.start - REACH), to = Math.min(text.length, span.end + REACH, span.start + LONGEST);
  let { start, end } = span;
  for (const personal of reading.personal) {
    // "Jo Example, RN": a span may share its line, or even its start, with a name.
    if (personal.start <= start) from = Math.max(from, personal.end), start = Math.max(start, personal.end);
    else to = Math.min(to, personal.start);
  }
  end = Math.min(end, to);
  if (start >= end) return "";

  const before = text.slice(from, start), after = text.slice(end, to);
  const opening = [...before.matchAll(BREAK)].at(-1), closing = after.search(BREAK);
  const isCutBefore = from > 0 && /\S/.test(text[from - 1]!), isCutAfter = to < text.length && /\S/.test(text[to]!);
  from += opening ? opening.index + opening[0].length : isCutBefore ? before.indexOf(" ") + 1 || before.length : 0;
  to = end + (closing >= 0 ? closing : isCutAfter ? Math.max(0, after.lastIndexOf(" ")) : after.length);
  return text.slice(from, to).replace(/^[\s,;:|*–—-]+/, "").trimEnd();
}
