import type { Span } from "../document.ts";
import type { Match } from "./match.ts";
import type { Mention } from "./skill.ts";

/** How many words may part two items of a list: "Java, or any other Zorb". */
const LONGEST_LINK = 4;

/** Some words of a text. */
export type Stretch = Pick<Match, "first" | "end">;

/** Each of these words with the matches that may be in one list with it, as those share support and denials. */
export function stretchesAround(words: readonly number[], matches: readonly Match[]): Stretch[] {
  const stretches: Stretch[] = [];
  let next = 0;
  for (const word of words.toSorted((a, b) => a - b)) {
    if (word < (stretches.at(-1)?.end ?? 0)) continue;
    let first = word, end = word + 1;
    const from = next;
    for (; next < matches.length && matches[next]!.first <= end + LONGEST_LINK; next++) {
      end = Math.max(end, matches[next]!.end);
    }
    for (let at = next - 1; at >= from && matches[at]!.end + LONGEST_LINK >= first; at--) {
      first = Math.min(first, matches[at]!.first);
    }
    stretches.push({ first, end });
  }
  return stretches;
}

/** Accepts the doubtful matches that the first reading accepted, as their support may lie outside the stretch. */
export function withVerdicts(matches: readonly Match[], settled: readonly Match[]): Match[] {
  let next = 0;
  return matches.map((match) => {
    while (next < settled.length && (settled[next]!.first < match.first || !settled[next]!.accepted)) next++;
    const known = settled[next];
    return !match.accepted && known?.first === match.first && known.end === match.end
      ? { ...match, term: known.term, accepted: true }
      : match;
  });
}

/**
 * The built-in mentions of a text, and those that an import adds to them. The longest name wins within one vocabulary,
 * so without this "prepare financial statements" would take the place of the built-in skill inside it.
 */
export function withImported(builtIn: readonly Mention[], extended: readonly Mention[]): Mention[] {
  const all: Mention[] = [];
  let next = 0, copied = 0;
  for (const mention of extended) {
    while (next < builtIn.length && builtIn[next]!.end <= mention.start) next++;
    let past = next, isKnown = false;
    for (; past < builtIn.length && overlap(builtIn[past]!, mention); past++) {
      isKnown ||= builtIn[past]!.skill === mention.skill;
    }
    if (isKnown) continue;
    while (copied < past && builtIn[copied]!.start <= mention.start) all.push(builtIn[copied++]!);
    all.push(past > next ? { ...mention, sharesWords: true } : mention);
  }
  return all.concat(builtIn.slice(copied));
}

export function overlap(one: Span, other: Span): boolean {
  return one.start < other.end && other.start < one.end;
}
