/** What a role's heading may hold in brackets, besides a remark on its title. */
import type { Dates } from "./dates.ts";
import type { Part } from "./heading-parts.ts";
import type { Line } from "./lines.ts";
import { spansAt } from "./spans.ts";
import { endsInTitleWord, hasTitleWord } from "./title-words.ts";

const REMARK = /^[,;] (?:[\d\p{Ll}]|[FP]\p{L}+[ -][Tt]ime|PRN)[^()]{0,40}(?=\))/u;
const NAME_AND_TITLE = /^(\p{Lu}[^()]+) \(([^()]+)\)$/u;

/** A line's dates, each with the remark that shares its brackets: "(2019 - 2021, 30 hours a week)". */
export function datesWithRemarks(line: Line, dates: Dates[]): Dates[] {
  return spansAt(dates, line).map((one) => {
    const remark = line.text[one.start - line.start - 1] === "(" && REMARK.exec(line.text.slice(one.end - line.start));
    return remark ? { ...one, end: one.end + remark[0].length } : one;
  });
}

/** "Acme (Buyer)" gives both, where nothing else on its line is a title. */
export function withBracketedTitle(parts: Part[]): Part[] {
  const [first, ...rest] = parts;
  const [, name, title] = first?.text.endsWith(")") && !first.kind && NAME_AND_TITLE.exec(first.text) || [];
  if (!name || !title || !endsInTitleWord(title) || [name, ...rest.map(({ text }) => text)].some(hasTitleWord)) {
    return parts;
  }
  const { start, end } = first!;
  return [
    { ...first!, text: name, end: start + name.length },
    { text: title, start: end - title.length - 1, end: end - 1, joint: "cell", kind: undefined },
    ...rest,
  ];
}
