import type { Dates } from "./dates.ts";
import { type Line, wordsIn } from "./lines.ts";
import type { Part } from "./heading-parts.ts";
import type { Passage } from "./passage.ts";
import { spansAt } from "./spans.ts";
import { endsInTitleWord, hasTitleWord } from "./title-words.ts";

/** The line that an entry is found by: the one with its dates, or with its title when it has none. */
export interface Anchor {
  at: number;
  dates?: Dates;
}

export const MOST_ANCHORS = 150;
const LONGEST_HEADING = 90;
const BREAKS_OFF = / (?:in|of|for|from|between|during|over|the|covering|spanning|period|years?|seasons?)$/;
const IN_A_SENTENCE = /\b(?:in|of|for|by|since|during|the|en|im|and) $/i;

export function datedAnchors(passage: Passage): Anchor[] {
  const anchors: Anchor[] = [];
  for (const [at, line] of passage.lines.entries()) {
    const here = spansAt(passage.dates, line).filter(({ start }) => start >= line.start);
    const dates = here.find(({ to }) => to) ?? (passage.isWork || (line.bold && anchors.length) ? here[0] : undefined);
    if (dates && setsOff(passage, { at, dates }) && anchors.push({ at, dates }) === MOST_ANCHORS) break;
  }
  return anchors;
}

/** Among dated entries, only a line with both a title and an employer's mark is taken for an undated one. */
export function undatedAnchors(passage: Passage, dated: Anchor[]): Anchor[] {
  const anchors: Anchor[] = [];
  for (const [at, line] of passage.lines.slice(0, MOST_ANCHORS * 2).entries()) {
    if (line.bullet || line.text.length > 110) continue;
    if (dated.length && /[.,;]$/.test(line.text)) continue;
    if (dated.some((anchor) => isBeside(passage, { anchor, other: at }))) continue;
    const parts = dated.length && !/\t|, [A-Z]{2}$| , /.test(line.text) ? [] : passage.headingParts(at) ?? [];
    // Entries follow each other line by line only where each line is a whole heading.
    if (at === (anchors.at(-1)?.at ?? -2) + 1 && ![at - 1, at].every((i) => isWhole(passage.headingParts(i)))) continue;
    const hasTitle = parts.some(({ text }) => endsInTitleWord(text) && !/^\p{Ll}/u.test(text));
    if (hasTitle && (!dated.length || (parts.length > 2 && parts.some(({ kind }) => kind)))) anchors.push({ at });
  }
  return anchors;
}

const isWhole = (parts: Part[] = []): boolean => parts.filter(({ kind }) => kind !== "place").length > 1;

/** Whether a line could be part of a dated entry's heading. */
function isBeside(passage: Passage, { anchor: { at, dates }, other }: { anchor: Anchor; other: number }): boolean {
  const distance = Math.abs(at - other),
    isBelowDates = other > at && (passage.lines[other - 1]?.start ?? 0) < (dates?.end ?? 0);
  return distance <= 1 || isBelowDates || (distance === 2 && !!passage.headingParts((at + other) / 2));
}

/** Whether the dates head an entry, and are not part of a sentence. */
function setsOff(passage: Passage, { at, dates }: Required<Anchor>): boolean {
  const line = passage.lines[at] as Line;
  const before = line.text.slice(0, dates.start - line.start), after = line.text.slice(dates.end - line.start);
  // "Windows Server 2008/2012" gives versions.
  const isVersions = /[\p{L}/] ?$/u.test(before) &&
    /^\d{4} ?\/ ?\d{2,4}$/.test(line.text.slice(before.length, dates.end - line.start));
  const isInList = line.section === "skills" && /\p{L} $/u.test(before) && /^ ?[,;/)]|^ \p{Ll}/u.test(after);
  if ((isVersions && !passage.isWork) || isInList) return false;
  if (/^\(?$/.test(before) && endsSentenceAbove(passage, { at, after })) return false;
  if (/(?:^|\t)[ ([]*$/.test(before) && /^[ )\]]*(?:\t|$|\(\d|[|·•] )/.test(after)) return true;
  if (!dates.to && IN_A_SENTENCE.test(before)) return false;
  const isLongText = (line.bullet || /^\p{Ll}/u.test(before)) && line.text.length > LONGEST_HEADING;
  if (isLongText && before !== "" && /^ \p{Ll}{2}/u.test(after)) return false;
  const parts = passage.headingParts(at);
  const runsOn = /^\p{Ll}/u.test(before) || /(?:^| )\p{Ll}+ $/u.test(before) || /^ \p{Ll}+ /u.test(after);
  // "Customer relations 2019 - 2021" has small letters, and no word that leads to its dates.
  const isTerse = passage.isWork && dates.to && !line.bullet && after === "" && /^\S+(?: \S+){1,2} $/.test(before) &&
    !BREAKS_OFF.test(before.trimEnd()) && !IN_A_SENTENCE.test(before);
  if (
    runsOn && !isTerse && before !== "" && !parts?.some(({ text, kind }) => kind === "employer" || hasTitleWord(text))
  ) {
    return false;
  }
  if (dates.to) return !!parts || (before === "" && !line.bullet && !/^[ ,.-]*\p{Ll}/u.test(after));
  if (!parts) return false;
  if (line.bullet) return before.endsWith(", ") && /^\.?$/.test(after) && endsInTitleWord(parts[0]?.text ?? "");
  if (before === "" && /^ ?[:–—-] \p{Lu}/u.test(after) && parts.length > 1) return true;
  if (passage.isWork && /[·•|,(–—-] ?$/.test(before) && /^\)?$/.test(after) && hasTitleBeside(passage, at)) return true;
  if (after === "" && passage.lines[at + 1] && passage.headingParts(at + 1)?.[0]?.kind === "employer") return true;
  const isAtEdge = /^[ ([]*$/.test(before) || /^[ )\]]*(?:$|[\t|])/.test(after);
  return parts.some(({ text, kind }) => kind === "employer" || (isAtEdge && (line.bold || hasTitleWord(text))));
}

/** An employer and a year may share a line, over or under the title. */
function hasTitleBeside(passage: Passage, at: number): boolean {
  return [at - 1, at + 1].some((i) => {
    const line = passage.lines[i], isJoined = !passage.lines[Math.max(i, at)]?.afterGap;
    if (!line || !isJoined || line.bullet || line.headingEnd || spansAt(passage.dates, line).length) return false;
    return /^\p{Lu}/u.test(line.text) && endsInTitleWord(passage.headingParts(i)?.[0]?.text ?? "");
  });
}

/** A sentence may wrap just before its years: "Indexed the minutes for" over "1995 - 2015." */
function endsSentenceAbove(passage: Passage, { at, after }: { at: number; after: string }): boolean {
  const line = passage.lines[at] as Line, above = passage.lines[at - 1];
  if (!above || line.afterGap || line.bullet || line.bold || /[.!?:;]$/.test(above.text) || after.includes("\t")) {
    return false;
  }
  const breaksOff = BREAKS_OFF.test(above.text) && (wordsIn(above.text).length > 4 || !passage.headingParts(at - 1));
  return breaksOff || (/^\)?(?:\.|[,;] \p{Ll})/u.test(after) && !passage.headingParts(at - 1));
}
