import type { Span } from "../document.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { isProse, partsOf } from "./heading-parts.ts";
import type { Line } from "./lines.ts";
import { titleLikeness } from "./role-heading.ts";
import { spanAt } from "./spans.ts";

const LINES_SEARCHED = 6;

/** The job title that a person gives themselves under no heading, and outside every role. */
export function findHeadline(
  lines: Line[],
  { roles, taxonomy }: { roles: Span[]; taxonomy: Taxonomy },
): Span | undefined {
  const opening = lines.filter((line) => line.section === "top").slice(0, LINES_SEARCHED);
  for (const [i, line] of opening.entries()) {
    if (spanAt(roles, line)) return undefined;
    const parts = partsOf(line, []);
    if (parts.some(isProse)) continue;
    // The very first line may be a bare line of work, such as "SALES"; further down that could be any remark.
    const titles = parts.filter((part) => titleLikeness(part, taxonomy) >= (i === 0 ? 1 : 2));
    const [first] = titles;
    if (!first) continue;
    let last = parts.indexOf(titles.at(-1) ?? first);
    while (parts[last + 1]?.joint === "comma") last++;
    return { start: first.start, end: parts[last]?.end ?? first.end };
  }
  return undefined;
}
