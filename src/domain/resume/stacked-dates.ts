import type { Anchor } from "./anchors.ts";
import type { Line } from "./lines.ts";
import { endsInTitleWord } from "./title-words.ts";
import { OPEN_ENDS, RANGE_WORDS } from "../../vocabulary/resume/dates.ts";
import { anyOf } from "./wording.ts";

type Edge = "left" | "right";

const LEAD = `(?:(?:${anyOf(RANGE_WORDS)}|[-–—]):? ?)?`;
const OPEN_END = {
  left: new RegExp(`^${LEAD}${anyOf(OPEN_ENDS)}(?:\t|$)`, "i"),
  right: new RegExp(`\t${LEAD}${anyOf(OPEN_ENDS)}$`, "i"),
};

/** Some templates set the two ends of a range one above the other in a side column, in either order. */
export function joinStackedDates(anchors: Anchor[], lines: Line[]): Anchor[] {
  const edges = new Map(anchors.map((anchor) => [anchor.at, edgeOf(anchor, lines)]));
  const joined: Anchor[] = [];
  let taken = -1;
  for (const [i, anchor] of anchors.entries()) {
    const { at, dates } = anchor, edge = edges.get(at), lower = anchors[i + 1]?.dates, below = lines[at + 1];
    if (at === taken) continue;
    if (!dates || !edge) {
      joined.push(anchor);
    } else if (OPEN_END[edge].test(lines[at - 1]?.text ?? "") && taken !== at - 1) {
      joined.push({ at: at - 1, dates: { ...dates, to: "present" } });
    } else if (below && OPEN_END[edge].test(below.text) && !below.afterGap) {
      joined.push({ at, dates: { ...dates, to: "present" } });
      taken = at + 1;
    } else if (lower && below && edges.get(at + 1) === edge && isOneEntry([lines[at] as Line, below], dates.from)) {
      const [from = dates.from, to] = [dates.from, lower.from].sort();
      joined.push({ at, dates: { ...dates, from, to } });
      taken = at + 1;
    } else {
      joined.push(anchor);
    }
  }
  return joined;
}

/** The side on which a lone date stands. */
function edgeOf({ at, dates }: Anchor, lines: Line[]): Edge | undefined {
  const line = lines[at];
  if (!line || !dates || dates.to) return undefined;
  if (dates.start === line.start) return "left";
  return dates.end === line.end && line.text[dates.start - line.start - 1] === "\t" ? "right" : undefined;
}

/** Short jobs may as well be listed one to a line, each with its one date. */
function isOneEntry([upper, lower]: [Line, Line], date: string): boolean {
  if (givesTitle(lower)) return !givesTitle(upper) && !lower.afterGap && phrasesOf(lower).length <= 3;
  return date.length > 4 || (!lower.afterGap && (phrasesOf(lower).length <= 2 || upper.bold !== lower.bold));
}

function givesTitle(line: Line): boolean {
  return phrasesOf(line).some(endsInTitleWord);
}

function phrasesOf({ text }: Line): string[] {
  return text.split(/[\t,|]| (?:[-–—@]|at) /);
}
