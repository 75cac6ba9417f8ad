import type { Anchor } from "./entries.ts";
import type { Line } from "./lines.ts";
import { endsInTitleWord } from "./title-words.ts";
import { OPEN_ENDS } from "./vocabulary/dates.ts";
import { anyOf } from "./wording.ts";

const STARTS_WITH_OPEN_END = new RegExp(`^${anyOf(OPEN_ENDS)}\t`, "i");

/** Some templates set the two ends of a range one above the other in a side column, with no dash. */
export function joinStackedDates(anchors: Anchor[], lines: Line[]): Anchor[] {
  const isStacked = ({ at, dates }: Anchor) =>
    !!dates && !dates.to && dates.from.length > 4 && dates.start === lines[at]?.start;
  const joined: Anchor[] = [];
  for (const anchor of anchors) {
    const { at, dates } = anchor, upper = joined.at(-1);
    if (!dates || !isStacked(anchor)) {
      joined.push(anchor);
    } else if (STARTS_WITH_OPEN_END.test(lines[at - 1]?.text ?? "")) {
      joined.push({ at: at - 1, dates: { ...dates, to: "present" } });
    } else if (upper?.dates && upper.at === at - 1 && isStacked(upper) && !givesTitle(lines[at]?.text ?? "")) {
      const [from = dates.from, to] = [upper.dates.from, dates.from].sort();
      upper.dates = { ...upper.dates, from, to };
    } else {
      joined.push(anchor);
    }
  }
  return joined;
}

function givesTitle(text: string): boolean {
  return text.split(/[\t,|]| (?:[-–—@]|at) /).some(endsInTitleWord);
}
