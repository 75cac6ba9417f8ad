import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Span } from "../../domain/document.ts";
import { locator } from "../locate.ts";

/** Plain text marks a heading with capitals, or with Markdown's signs. */
const HEADING = /^(#+ .*|\p{Lu}[\p{Lu} &]{5,40}:?)$/u;
const BULLET = /^[-*•] /;

/** Someone else's text, as text, with `quotes` marked in it. `current` stands out, and is brought into view. */
export function MarkedText({ text, headings = [], quotes, current }: {
  text: string;
  /** Lines that stood out in the file. */
  headings?: string[];
  quotes: string[];
  current?: string;
}) {
  const element = useRef<HTMLDivElement>(null);
  const locate = useMemo(() => locator(text), [text]);
  useEffect(() => element.current?.querySelector(".current")?.scrollIntoView({ block: "center" }), [current, text]);
  const chosen = current ? locate(current) : undefined;
  const spans = [...quotes.flatMap((quote) => locate(quote) ?? []), ...chosen ? [chosen] : []];

  function marked(line: Span) {
    const inside = spans.flatMap(({ start, end }) => [start, end]).filter((at) => line.start < at && at < line.end);
    const edges = [...new Set([line.start, ...inside, line.end])].sort((a, b) => a - b);
    return edges.slice(1).map((end, i) => {
      const start = edges[i]!, words = text.slice(start, end);
      const covers = (span?: Span) => span && span.start <= start && end <= span.end;
      return spans.some(covers) ? <mark key={i} class={covers(chosen) ? "current" : undefined}>{words}</mark> : words;
    });
  }
  return (
    <div class="marked-text" ref={element}>
      {[...text.matchAll(/^.*$/gm)].map(({ 0: line, index: start }) => (
        <div
          key={start}
          dir="auto"
          class={headings.includes(line) || HEADING.test(line)
            ? "stands-out"
            : BULLET.test(line)
            ? "bullet"
            : undefined}
        >
          {marked({ start, end: start + line.length })}
        </div>
      ))}
    </div>
  );
}
