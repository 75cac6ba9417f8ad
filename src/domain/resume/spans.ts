import type { Span } from "../document.ts";

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

/** Where a match lies, given where the searched text starts. */
export function spanOf(match: RegExpExecArray, offset = 0): Span {
  return { start: offset + match.index, end: offset + match.index + match[0].length };
}

/** The same stretches, sorted and without overlaps. */
export function merged(spans: Span[]): Span[] {
  const result: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = result.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else if (end > start) result.push({ start, end });
  }
  return result;
}

/** The index of the first span that ends after `offset`, among spans that are sorted and apart. */
export function indexAfter(spans: readonly Span[], offset: number): number {
  let low = 0, high = spans.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((spans[middle]?.end ?? 0) > offset) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The first of these sorted spans that overlaps the given one. */
export function spanAt<T extends Span>(spans: readonly T[], span: Span): T | undefined {
  const found = spans[indexAfter(spans, span.start)];
  return found && overlaps(found, span) ? found : undefined;
}

/** All of these sorted spans that overlap the given one. */
export function spansAt<T extends Span>(spans: readonly T[], span: Span): T[] {
  const first = indexAfter(spans, span.start);
  let last = first;
  while ((spans[last]?.start ?? Infinity) < span.end) last++;
  return spans.slice(first, last);
}

export function spaces({ length }: string): string {
  return " ".repeat(length);
}

/** The text with spaces in place of the spans, so that every offset still holds. */
export function blanked(text: string, spans: Span[]): string {
  if (!spans.length) return text;
  let result = "", reached = 0;
  for (const { start, end } of merged(spans)) {
    const cut = text.slice(start, end);
    result += text.slice(reached, start) + (cut.includes("\n") ? cut.replace(/[^\n]+/g, spaces) : spaces(cut));
    reached = end;
  }
  return result + text.slice(reached);
}
