import type { ComponentChild } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { locator } from "../locate.ts";

/** Someone else's text, as text, with `quotes` marked in it. `current` stands out, and is brought into view. */
export function MarkedText({ text, quotes, current }: { text: string; quotes: string[]; current?: string }) {
  const element = useRef<HTMLDivElement>(null);
  const locate = useMemo(() => locator(text), [text]);
  useEffect(() => element.current?.querySelector(".current")?.scrollIntoView({ block: "center" }), [current, text]);

  const spans = quotes.flatMap((quote) => locate(quote) ?? []), chosen = current ? locate(current) : undefined;
  const edges = [...new Set([0, text.length, ...[...spans, chosen ?? []].flat().flatMap(Object.values)])];
  const pieces = edges.sort((a, b) => a - b).slice(1).map((end, i): ComponentChild => {
    const start = edges[i]!, words = text.slice(start, end);
    if (chosen && chosen.start <= start && end <= chosen.end) return <mark key={i} class="current">{words}</mark>;
    return spans.some((span) => span.start <= start && end <= span.end) ? <mark key={i}>{words}</mark> : words;
  });
  return <div class="marked-text" ref={element} dir="auto">{pieces}</div>;
}
