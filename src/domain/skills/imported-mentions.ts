import type { Span } from "../document.ts";
import type { Mention } from "./skill.ts";

/**
 * The built-in mentions of a text, and those that an import adds to them. The longest name wins within one vocabulary,
 * so without this "prepare financial statements" would take the place of the built-in skill inside it.
 */
export function withImported(builtIn: readonly Mention[], extended: readonly Mention[]): Mention[] {
  let next = 0;
  const added = extended.flatMap((mention): Mention[] => {
    while (next < builtIn.length && builtIn[next]!.end <= mention.start) next++;
    let past = next;
    while (past < builtIn.length && overlap(builtIn[past]!, mention)) past++;
    if (builtIn.slice(next, past).some(({ skill }) => skill === mention.skill)) return [];
    return [past > next ? { ...mention, sharesWords: true } : mention];
  });
  return [...builtIn, ...added].sort((a, b) => a.start - b.start);
}

export function overlap(one: Span, other: Span): boolean {
  return one.start < other.end && other.start < one.end;
}
