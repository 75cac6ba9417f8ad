import type { Span } from "../document.ts";
import type { Resume } from "./fit.ts";

const LONGEST = 200;
/** How far a sentence is followed on each side of a mention. */
const REACH = 400;
const ELLIPSIS = "…";
/** The full stop of "St. Anne" or "B.S." ends no sentence, nor does a line break that a small letter follows. */
const BREAK =
  /[\t•]|\n(?! ?\p{Ll}{2})|(?<=[.:]|^[^\n]{0,40}|\n[^\n]{0,40})\n|[;!?] |(?<!\b(?:\p{Lu}\p{Ll}{0,2}|e\.g|i\.e|incl|approx))\. /gu;

/**
 * The sentence around a span, exactly as written and clear of all personal details. A long one is cut between words,
 * with an ellipsis at each cut.
 */
export function quote(resume: Resume, span: Span | undefined): string {
  if (!span) return "";
  const { text } = resume, { start: from, end: to } = sentenceAround(resume, span);
  const start = Math.max(span.start, from), end = Math.min(span.end, to, start + LONGEST);
  if (start >= end) return "";

  const room = LONGEST - (end - start), lead = Math.min(start - from, Math.max(room >> 1, room - (to - end)));
  const first = start - lead, last = Math.min(to, end + room - lead);
  const before = text.slice(first, start), after = text.slice(end, last);
  const words = (first > from ? before.replace(/^\S*/, "") : before) + text.slice(start, end) +
    (last < to ? after.replace(/\S*$/, "") : after);
  return (first > from ? ELLIPSIS : "") + words.replace(/^[\s,;:|*–—-]+/, "").trimEnd() + (last < to ? ELLIPSIS : "");
}

/** It stops short of any personal details. */
export function sentenceAround({ text, reading }: Resume, span: Span): Span {
  let { start } = span, from = Math.max(0, start - REACH), to = Math.min(text.length, span.end + REACH);
  for (const personal of reading.personal) {
    // "Jo Example, RN": a span may share its line, or even its start, with a name.
    if (personal.start <= start) from = Math.max(from, personal.end), start = Math.max(start, personal.end);
    else to = Math.min(to, personal.start);
  }
  const offset = from, end = Math.min(span.end, to, start + LONGEST);
  for (const { index, 0: mark } of text.slice(from, to).matchAll(BREAK)) {
    if (offset + index + mark.length <= start) from = offset + index + mark.length;
    else if (offset + index >= end) return { start: from, end: offset + index + (mark === ". " ? 1 : 0) };
  }
  return { start: from, end: to };
}

/** The part of a quote that stands in the resume letter for letter. */
export function withoutEllipses(evidence: string): string {
  return evidence.replace(/^…|…$/g, "");
}

/** "7 months", "1 year" or "6.5 years". */
export function duration(months: number): string {
  const [count, unit] = months < 12 ? [Math.floor(months), "month"] : [Math.floor(months / 1.2 + 1e-9) / 10, "year"];
  return `${count} ${unit}${count === 1 ? "" : "s"}`;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}
