import type { Dates } from "./dates.ts";
import { isProse, type Part, partsOf } from "./heading-parts.ts";
import { withPlaces } from "./heading-places.ts";
import { isCapitals, type Line } from "./lines.ts";
import type { HeadingLine } from "./role-heading.ts";
import { spansAt } from "./spans.ts";
import { joinStackedDates } from "./stacked-dates.ts";
import { endsInTitleWord, hasTitleWord, namesOrganisation } from "./title-words.ts";

/** The line that an entry is found by: the one with its dates, or with its title when it has none. */
export interface Anchor {
  at: number;
  dates?: Dates;
}

type NearLine = HeadingLine & { gaps: number };

const GAP_DOUBT = 1.2, LONGEST_HEADING = 90;
const MOST_ANCHORS = 150, REACH = 3, REACH_OF_A_FORM = 10;
const IN_A_SENTENCE = /\b(?:in|of|for|by|since|during|the|en|im|and) $/i;

/** The lines under one heading, seen as entries that each have a few lines of heading and then a description. */
export class Entries {
  readonly lines: Line[];
  readonly isWork: boolean;
  readonly anchors: Anchor[];
  readonly #dates: Dates[];
  readonly #parts = new Map<number, Part[] | undefined>();
  /** The lines that the first entry has above its dates, nearest first. The others mostly follow suit. */
  readonly #leading: NearLine[];
  readonly #lead: number;
  /** Each entry ends with its dates, after the description. */
  readonly #datesComeLast: boolean;

  constructor(lines: Line[], dates: Dates[]) {
    this.lines = lines;
    this.#dates = dates;
    this.isWork = lines[0]?.section === "experience" || lines[0]?.section === "volunteering";
    const dated = joinStackedDates(this.#datedAnchors(), lines);
    this.#datesComeLast = this.isWork && this.#endsEachEntry(dated);
    const undated = this.isWork && !this.#datesComeLast ? this.#undatedAnchors(dated) : [];
    this.anchors = [...dated, ...undated].sort((a, b) => a.at - b.at).slice(0, MOST_ANCHORS);
    const [first, second] = this.anchors;
    this.#leading = this.#linesBeside(first?.at ?? 0, { step: -1, limit: -1 });
    // Under no known heading, what stands over the first entry alone is the heading.
    if (first && second && !this.isWork) {
      this.#leading.splice(this.#linesBeside(second.at, { step: -1, limit: first.at }).length);
    }
    this.#lead = this.#leading.length;
  }

  /** The lines that may head the entry of an anchor, from the top, none of them at or above line `claimed`. */
  headingLines(index: number, claimed: number): HeadingLine[] {
    const at = this.anchors[index]?.at ?? 0, next = this.anchors[index + 1]?.at ?? this.lines.length + this.#lead;
    const own = {
      parts: this.#headingParts(at) ?? [],
      offset: 0,
      doubt: 0,
      isFirm: true,
      type: typeOf(this.lines[at]),
    };
    if (this.#datesComeLast) {
      const top = this.anchors[index - 1]?.at ?? 0;
      return [...this.#opening(top, at).map((line) => ({ ...line, offset: top + line.offset - at })), own];
    }
    const above = this.#linesBeside(at, { step: -1, limit: claimed });
    const below = this.#linesBeside(at, { step: 1, limit: next });
    for (const [i, line] of above.entries()) {
      const model = this.#leading[i];
      line.doubt += model ? -GAP_DOUBT * Math.min(line.gaps, model.gaps) : 2;
      line.isFirm ||= !!model;
    }
    for (const line of below) {
      const isNextEntry = at + line.offset >= next - this.#lead;
      line.doubt += isNextEntry ? (above.length ? 4 : 2) : this.#lead > 0 ? 0.5 : 0;
    }
    const beside = [...above.reverse(), own, ...below], rest = { from: at + below.length + 1, to: next - this.#lead };
    const farTitle = beside.some(namesTitle) ? [] : this.#titleAfterBlurb(at, rest);
    return [...beside, ...farTitle, ...this.#employerOfForm(at, rest)];
  }

  /** The section ends with dates that have no title beside them, and opens with a title that has no dates. */
  #endsEachEntry(dated: Anchor[]): boolean {
    const first = dated[0]?.at ?? 0, opening = this.#opening(0, first);
    return dated.at(-1)?.at === this.lines.length - 1 && opening.length < first - 1 && opening.some(namesTitle) &&
      !dated.some(({ at }) => namesTitle({ parts: this.#headingParts(at) ?? [] }));
  }

  /** The heading of an entry that starts under line `top`. */
  #opening(top: number, limit: number): NearLine[] {
    return limit > top ? this.#linesBeside(top, { step: 1, limit }) : [];
  }

  #datedAnchors(): Anchor[] {
    const anchors: Anchor[] = [];
    for (const [at, line] of this.lines.entries()) {
      const here = spansAt(this.#dates, line).filter(({ start }) => start >= line.start);
      const dates = here.find(({ to }) => to) ?? (this.isWork || (line.bold && anchors.length) ? here[0] : undefined);
      if (dates && this.#setsOff(dates, at) && anchors.push({ at, dates }) === MOST_ANCHORS) break;
    }
    return anchors;
  }

  /** Among dated entries, only a line with both a title and an employer's mark is taken for an undated one. */
  #undatedAnchors(dated: Anchor[]): Anchor[] {
    const anchors: Anchor[] = [];
    for (const [at, line] of this.lines.slice(0, MOST_ANCHORS * 2).entries()) {
      if (line.bullet || line.text.length > 110 || at <= (anchors.at(-1)?.at ?? -2) + 1) continue;
      if (
        dated.length &&
        (/[.,;]$/.test(line.text) ||
          dated.some((anchor) => this.#isBeside(anchor, at)))
      ) continue;
      const parts = dated.length && !/\t|, [A-Z]{2}$| , /.test(line.text) ? [] : this.#headingParts(at) ?? [];
      const hasTitle = parts.some(({ text }) => endsInTitleWord(text) && !/^\p{Ll}/u.test(text));
      if (hasTitle && (!dated.length || (parts.length > 2 && parts.some(({ kind }) => kind)))) anchors.push({ at });
    }
    return anchors;
  }

  /** Whether a line could be part of a dated entry's heading. */
  #isBeside({ at, dates }: Anchor, other: number): boolean {
    const distance = Math.abs(at - other),
      isBelowDates = other > at && (this.lines[other - 1]?.start ?? 0) < (dates?.end ?? 0);
    return distance <= 1 || isBelowDates || (distance === 2 && !!this.#headingParts((at + other) / 2));
  }

  /** Whether the dates head an entry, and are not part of a sentence. */
  #setsOff(dates: Dates, at: number): boolean {
    const line = this.lines[at] as Line;
    const before = line.text.slice(0, dates.start - line.start), after = line.text.slice(dates.end - line.start);
    if (/(?:^|\t)[ ([]*$/.test(before) && /^[ )\]]*(?:\t|$|\(\d|[|·•] )/.test(after)) return true;
    if (!dates.to && IN_A_SENTENCE.test(before)) return false;
    const isLongText = (line.bullet || /^\p{Ll}/u.test(before)) && line.text.length > LONGEST_HEADING;
    if (isLongText && before !== "" && /^ \p{Ll}{2}/u.test(after)) return false;
    const parts = this.#headingParts(at);
    const runsOn = /^\p{Ll}/u.test(before) || /(?:^| )\p{Ll}+ $/u.test(before) || /^ \p{Ll}+ /u.test(after);
    if (runsOn && before !== "" && !parts?.some(({ text, kind }) => kind === "placeholder" || hasTitleWord(text))) {
      return false;
    }
    if (dates.to) return !!parts || (before === "" && !line.bullet && !/^[ ,.-]*\p{Ll}/u.test(after));
    if (!parts) return false;
    if (line.bullet) return before.endsWith(", ") && /^\.?$/.test(after) && endsInTitleWord(parts[0]?.text ?? "");
    if (before === "" && /^ ?[:–—-] \p{Lu}/u.test(after) && parts.length > 1) return true;
    const isAtEdge = /^[ ([]*$/.test(before) || /^[ )\]]*(?:$|[\t|])/.test(after);
    return parts.some(({ text, kind }) => kind === "placeholder" || (isAtEdge && (line.bold || hasTitleWord(text))));
  }

  /** The phrases of a line up to where a description starts, or nothing when all of it is description. */
  #headingParts(at: number): Part[] | undefined {
    if (this.#parts.has(at)) return this.#parts.get(at);
    const line = this.lines[at] as Line, all = partsOf(line, this.#dates).slice(0, 12);
    const prose = all.findIndex(isProse), parts = prose < 0 ? all : all.slice(0, prose);
    const isDated = spansAt(this.#dates, line).some(({ to, start, end }) =>
      to || (line.bullet ? end >= line.end - 1 : start === line.start)
    );
    const isNamed = parts.some(({ text, kind }) => kind || hasTitleWord(text)) ||
      namesOrganisation(line.text.slice(0, line.text.indexOf("\t") + 1));
    // Some templates put a bullet or an icon before each entry, and not only before its duties.
    const opensEntry = line.afterGap || line.bold || line.text.includes("\t") ||
      this.lines[at - 1]?.headingEnd !== undefined;
    const isDescription =
      (prose >= 0 && !(isNamed && (isDated || all[prose]?.joint === "cell" || parts.some(({ kind }) => kind)))) ||
      (line.bullet && !opensEntry && !(isDated && (isNamed || (this.isWork && parts.length > 1)))) ||
      (!isDated && /^\p{Ll}.*[.,;]$/u.test(line.text));
    this.#parts.set(at, isDescription ? undefined : withPlaces(parts));
    return this.#parts.get(at);
  }

  /** The lines next to an anchor, nearest first, up to a description or the limit. */
  #linesBeside(at: number, { step, limit }: { step: 1 | -1; limit: number }): NearLine[] {
    const found: NearLine[] = [];
    let gaps = 0, named = 0;
    for (let i = at + step; i !== limit && named < REACH && found.length < REACH * 2; i += step) {
      const line = this.lines[i];
      if (!line || (line.headingEnd ?? 0) >= line.end || (line.bullet && step > 0 && !line.bold)) break;
      const parts = this.#headingParts(i);
      const isUnknownHeading = i === 0 && !this.isWork && line.scale > Math.max(1.12, this.lines[at]?.scale ?? 1);
      if (!parts || isUnknownHeading) break;
      if (this.lines[step > 0 ? i : i + 1]?.afterGap) gaps++;
      const isSentence = /\p{Ll}{4}\.$/u.test(line.text) && parts.length < 3 && !line.bold;
      const isSecondLine = i === at + 1 && !!this.lines[at]?.bold && !!this.lines[i + 1]?.bullet && !isSentence;
      const isFirm = line.bold || isSecondLine || parts.some(({ kind }) => kind === "place");
      const doubt = gaps * GAP_DOUBT + named * 0.6 + (isSentence ? 2.5 : 0.3);
      found.push({ parts, offset: i - at, doubt, isFirm, gaps, type: typeOf(line) });
      if (parts.some(({ kind }) => kind !== "place")) named++;
    }
    return found;
  }

  /** A sentence about the employer may stand between its name and the title. */
  #titleAfterBlurb(at: number, { from, to }: { from: number; to: number }): HeadingLine[] {
    for (let i = from; i < Math.min(to, from + REACH + 1) && this.lines[i]?.bullet === false; i++) {
      const parts = this.#headingParts(i), title = parts?.[0]?.text ?? "";
      const isSetOff = this.lines[i]?.bold || (this.lines[i + 1]?.bullet && endsInTitleWord(title));
      if (parts && isSetOff && /^\p{Lu}/u.test(title) && !this.lines[i]?.text.endsWith(":")) {
        return [{ parts, offset: i - at, doubt: 1, isFirm: true }];
      }
    }
    return [];
  }

  /** A form such as Europass names the employer only after the description. */
  #employerOfForm(at: number, { from, to }: { from: number; to: number }): HeadingLine[] {
    return this.lines.slice(from, Math.max(from, Math.min(to, from + REACH_OF_A_FORM))).flatMap((line, i) => {
      const part = /^[^:\t]{2,40}[:\t]/.test(line.text) ? this.#headingParts(from + i)?.[0] : undefined;
      return part?.kind === "employer" ? [{ parts: [part], offset: from + i - at, doubt: 2, isFirm: true }] : [];
    });
  }
}

function namesTitle({ parts }: { parts: Part[] }): boolean {
  return parts.some(({ text, kind }) => kind === "title" || hasTitleWord(text));
}

function typeOf(line?: Line): string | undefined {
  return line && (line.bold || line.scale > 1) ? `${line.scale} ${line.bold} ${isCapitals(line.text)}` : undefined;
}
