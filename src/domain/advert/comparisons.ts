import type { Span } from "../document.ts";
import type { Taxonomy } from "../taxonomy.ts";
import * as CUES from "../../vocabulary/advert/cues.ts";
import type { Clause } from "./clauses.ts";
import { cue, everyCue } from "./cues.ts";

const comparisonIn = cue(CUES.RANKS_ABOVE), doubtfulIn = everyCue(CUES.MAY_RANK_ABOVE), favourIn = cue(CUES.FAVOURS);
const asksFor = cue(`${CUES.FIRM_FRAMES}; ${CUES.REQUIRED}`);
const LONGEST_NAME = 3;

/** "Sage over QuickBooks" demands neither. It wishes for the first, and says that the second will do. */
export function withComparisonApart(clause: Clause, taxonomy: Taxonomy): Clause[] {
  const { text, kind } = clause;
  if (kind !== "demand" && kind !== "wish") return [clause];
  const sure = comparisonIn(text);
  const link = sure
    ? { start: sure.index, end: sure.index + sure[0].length }
    : doubtfulIn(text).find((one) => compares(one, { text, taxonomy }));
  if (!link) return [clause];

  const before = text.slice(0, link.start), [lesser] = /^[^,;)]*/.exec(text.slice(link.end))!;
  const favour = favourIn(before), pause = Math.max(before.lastIndexOf(", "), before.lastIndexOf("("));
  // In "PLC experience, Siemens in preference to Omron", the experience is still demanded.
  const hasDemand = pause > 0 && asksFor(before.slice(0, pause)) && !before.includes(" or ", pause);
  const from = favour?.index ?? (hasDemand ? pause : 0);
  const wished = before.slice(from + (favour?.[0].length ?? 0)).replace(/^[ ,(]+/, "").trim();
  return [
    { ...clause, text: before.slice(0, from) + text.slice(link.end + lesser.length), isItem: false },
    { ...clause, text: wished, kind: "wish", isItem: clause.isItem && /^\p{Lu}/u.test(wished) },
    { ...clause, text: lesser, kind: "notNeeded" },
  ];
}

/** The "over" of "Voice over IP" and "control over budgets" compares nothing. */
function compares({ start, end }: Span, { text, taxonomy }: { text: string; taxonomy: Taxonomy }): boolean {
  const before = text.slice(0, start).trim(), after = text.slice(end).trim();
  if (taxonomy.mentions(text).some((one) => one.start < start && one.end > end) || /^\d/.test(after)) return false;
  if (/^prefer/i.test(text.slice(start, end))) return /^\p{Lu}/u.test(after);
  if (favourIn(before)) return true;
  const toolsIn = (names: string[][]) =>
    names.flatMap((words) => taxonomy.skill(words.join(" ")) ?? []).filter(({ kind }) => kind === "tool");
  const [left, right] = [before.split(/[ (]/).slice(-LONGEST_NAME), after.split(/[ ,)]/).slice(0, LONGEST_NAME)];
  const lesser = toolsIn(right.map((_, i) => right.slice(0, i + 1)));
  return toolsIn(left.map((_, i) => left.slice(i))).some((one) =>
    lesser.some(({ category }) => category === one.category)
  );
}
