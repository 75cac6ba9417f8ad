import type { Dates } from "./dates.ts";
import { type Line, reread } from "./lines.ts";
import { spansAt } from "./spans.ts";

const BETWEEN_ENTRIES = /^[)\]]?(?: ?[;,|•·/.]|\t| and| und| et)? */;

/** Gives each its own line where one holds several entries: "Buyer (2019–2022); Clerk (2016–2019)". */
export function splitRunInEntries(lines: Line[], { text, dates }: { text: string; dates: Dates[] }): Line[] {
  return lines.flatMap((line) => {
    const ranges = spansAt(dates, line).filter(({ to }) => to);
    if (ranges.length < 2) return line;
    const datesLead = ranges[0]?.start === line.start;
    const cuts = datesLead
      ? ranges.slice(1).map(({ start }) => start)
      : ranges.slice(0, -1).map(({ end }) => end + (BETWEEN_ENTRIES.exec(text.slice(end, end + 8))?.[0].length ?? 0));
    const pieces = [line.start, ...cuts].map((start, i) => {
      const piece = { ...line, start, end: cuts[i] ?? line.end };
      return reread(i === 0 ? piece : { ...piece, afterGap: false, headingEnd: undefined }, text);
    });
    const isEntry = (piece: Line, i: number) =>
      /^[\s:,–—-]*\p{Lu}\p{L}/u.test(
        datesLead ? text.slice(ranges[i]?.end, piece.end) : text.slice(piece.start, ranges[i]?.start),
      );
    return pieces.every(isEntry) ? pieces : line;
  });
}
