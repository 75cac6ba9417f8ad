import { type Anchor, datedAnchors, MOST_ANCHORS, undatedAnchors } from "./anchors.ts";
import { endsAsName } from "./employer-words.ts";
import { isProse, type Part, partsOf } from "./heading-parts.ts";
import { withPlaces } from "./heading-places.ts";
import { isCapitals, type Line } from "./lines.ts";
import type { Passage } from "./passage.ts";
import type { HeadingLine } from "./role-heading.ts";
import { joinStackedDates, pairColumnOfDates } from "./stacked-dates.ts";
import { endsInTitleWord, hasTitleWord, namesOrganisation } from "./title-words.ts";

type Side = "left" | "right";
type NearLine = HeadingLine & { gaps: number };

const GAP_DOUBT = 1.2;
const REACH = 3, REACH_OF_A_FORM = 10;

/** A passage, seen as entries that each have a few lines of heading and then a description. */
export class Entries {
  readonly lines: Line[];
  readonly isWork: boolean;
  readonly anchors: Anchor[];
  readonly #passage: Passage;
  /** The lines that the first entry has above its dates, nearest first. The others mostly follow suit. */
  readonly #leading: NearLine[];
  readonly #lead: number;
  /** Each entry ends with its dates, after the description. */
  readonly #datesComeLast: boolean;

  constructor(passage: Passage) {
    this.#passage = passage;
    this.lines = passage.lines;
    this.isWork = passage.isWork;
    const dated = joinStackedDates(datedAnchors(passage), passage);
    const paired = this.isWork ? pairColumnOfDates(dated, passage) : undefined;
    this.#datesComeLast = this.isWork && !paired && this.#endsEachEntry(dated);
    const undated = this.isWork && !this.#datesComeLast ? undatedAnchors(passage, dated) : [];
    this.anchors = paired ?? [...dated, ...undated].sort((a, b) => a.at - b.at).slice(0, MOST_ANCHORS);
    const [first, second] = this.anchors;
    this.#leading = this.#linesBeside(first?.at ?? 0, { step: -1, limit: -1 });
    // Under no known heading, what stands over the first entry alone is the heading.
    if (first && second && !(this.isWork && this.lines[0]?.headingEnd)) {
      const later = this.#linesBeside(second.at, { step: -1, limit: first.at });
      const unlike = this.#leading.findIndex((line, i) => !later[i] || !line.type !== !later[i].type);
      if (unlike >= 0) this.#leading.splice(unlike);
    }
    while (this.#leading.at(-1)?.parts.length === 0) this.#leading.pop();
    this.#lead = this.#leading.length;
  }

  /** The lines that may head the entry of an anchor, from the top, none of them at or above line `claimed`. */
  headingLines(index: number, claimed: number): HeadingLine[] {
    const at = this.anchors[index]?.at ?? 0, next = this.anchors[index + 1]?.at ?? this.lines.length + this.#lead;
    const own = {
      parts: this.#passage.headingParts(at) ?? [],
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
    for (const line of [...above, ...below]) {
      line.parts = withMargin(line.parts, { line: this.lines[at + line.offset], side: this.#sideOfDates(index) });
    }
    for (const [i, line] of above.entries()) {
      // A line of a form that only some entries fill in does not push the others away.
      const model = this.#leading[i] ?? this.#leading[above.slice(0, i).filter(({ parts }) => parts.length).length];
      line.doubt += model ? -GAP_DOUBT * Math.min(line.gaps, model.gaps) : 2;
      line.isFirm ||= !!model;
    }
    const leadsOn = at + below.length + 1 === next && this.lines[next]?.afterGap === false;
    for (const line of below) {
      const isNextEntry = at + line.offset >= next - this.#lead;
      // What a gap parts from this entry, and none from the next, heads the next.
      if (leadsOn && line.gaps > 0 && line.gaps === below.at(-1)!.gaps) line.doubt += 4;
      else line.doubt += isNextEntry ? (above.length ? 4 : 2) : this.#lead > 0 ? 0.5 : 0;
    }
    const beside = [...above.reverse(), own, ...below], rest = { from: at + below.length + 1, to: next - this.#lead };
    const hasTitle = beside.some(namesTitle), farTitle = hasTitle ? [] : this.#titleAfterBlurb(at, rest);
    const bulleted = hasTitle ? [] : this.#titleOnBullet(at, { beside, next });
    const isWhole = own.parts.some(({ joint, kind }) => joint === "at" || (hasTitle && kind === "employer"));
    const fields = isWhole ? [] : this.#fieldsOfForm(at, { ...rest, needsTitle: !hasTitle && !farTitle.length });
    const farEmployer = hasTitle && !above.length && own.parts.length === 1 ? this.#nameOverBlurb(at, claimed) : [];
    return [...farEmployer, ...beside, ...farTitle, ...bulleted, ...fields];
  }

  #sideOfDates(index: number): Side | undefined {
    const { at = 0, dates } = this.anchors[index] ?? {}, line = this.lines[at];
    if (!dates || !line?.text.includes("\t")) return undefined;
    return dates.start === line.start ? "left" : dates.end === line.end ? "right" : undefined;
  }

  /** The section ends with dates that have no title beside them, and opens with a title that has no dates. */
  #endsEachEntry(dated: Anchor[]): boolean {
    const first = dated[0]?.at ?? 0, opening = this.#opening(0, first);
    return dated.at(-1)?.at === this.lines.length - 1 && opening.length < first - 1 && opening.some(namesTitle) &&
      !dated.some(({ at }) => namesTitle({ parts: this.#passage.headingParts(at) ?? [] }));
  }

  /** The heading of an entry that starts under line `top`. */
  #opening(top: number, limit: number): NearLine[] {
    return limit > top ? this.#linesBeside(top, { step: 1, limit }) : [];
  }

  /** The lines next to an anchor, nearest first, up to a description or the limit. */
  #linesBeside(at: number, { step, limit }: { step: 1 | -1; limit: number }): NearLine[] {
    const found: NearLine[] = [];
    let gaps = 0, named = 0;
    for (let i = at + step; i !== limit && named < REACH && found.length < REACH * 2; i += step) {
      const line = this.lines[i];
      if (!line || (line.headingEnd ?? 0) >= line.end || (line.bullet && step > 0 && !line.bold)) break;
      const parts = this.#passage.headingParts(i);
      const isUnknownHeading = i === 0 && !this.isWork && line.scale > Math.max(1.12, this.lines[at]?.scale ?? 1);
      // "Placed at:" leads to a list.
      if (!parts || isUnknownHeading || (step > 0 && parts.length > 0 && / \p{Ll}+:$/u.test(line.text))) break;
      if (this.lines[step > 0 ? i : i + 1]?.afterGap) gaps++;
      // A form that starts after a gap is not about an entry that has its title.
      if (gaps && parts[0]?.kind === "title" && namesTitle({ parts: this.#passage.headingParts(at) ?? [] })) break;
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
      const parts = this.#passage.headingParts(i), title = parts?.[0]?.text ?? "";
      const isAlone = parts?.length === 1 && i + 1 < to && !this.lines[i]?.afterGap &&
        !/ \p{Ll}{4}|\.$/u.test(title.replace(/\(.*/, ""));
      const isSetOff = this.lines[i]?.bold || ((this.lines[i + 1]?.bullet || isAlone) && endsInTitleWord(title));
      if (parts && isSetOff && /^\p{Lu}/u.test(title) && !this.lines[i]?.text.endsWith(":")) {
        return [{ parts, offset: i - at, doubt: 1, isFirm: true }];
      }
    }
    return [];
  }

  /** Where the title has the dates, that sentence parts them from the name, which opens the paragraph. */
  #nameOverBlurb(at: number, claimed: number): HeadingLine[] {
    for (let i = at - 1; i > Math.max(claimed, at - REACH - 1); i--) {
      const line = this.lines[i]!;
      if (line.bullet || line.headingEnd !== undefined || this.lines[i + 1]!.afterGap) break;
      if (!line.afterGap && this.lines[i - 1]?.headingEnd === undefined) continue;
      const parts = this.#passage.headingParts(i) ?? [];
      const isName = parts.some(({ text, kind }) => kind === "place" || namesOrganisation(text) || endsAsName(text));
      return isName && !namesTitle({ parts }) ? [{ parts, offset: i - at, doubt: 0.3, isFirm: true }] : [];
    }
    return [];
  }

  /** Under dates that have nothing beside them, or only an employer, the first bullet may be the heading. */
  #titleOnBullet(at: number, { beside, next }: { beside: HeadingLine[]; next: number }): HeadingLine[] {
    const line = this.lines[at + 1];
    if (!line?.bullet) return [];
    const [name, other] = beside.flatMap(({ parts }) => parts).filter(({ kind }) => kind !== "place");
    if (name && (other || next === at + 1 || !(namesOrganisation(name.text) || endsAsName(name.text)))) return [];
    const parts = partsOf(line, this.#passage.dates);
    const isName = (part: Part) => !isProse(part) && /^(?!\S+ed \p{Ll})\p{Lu}/u.test(part.text);
    const isHeading = parts.every(isName) &&
      (name ? endsInTitleWord(parts[0]?.text ?? "") : parts.length > 1 || namesTitle({ parts }));
    return isHeading ? [{ parts: withPlaces(parts), offset: 1, doubt: 0.3, isFirm: true }] : [];
  }

  /** A form such as Europass may name the employer, or the title, only after a description. */
  #fieldsOfForm(
    at: number,
    { from, to, needsTitle }: { from: number; to: number; needsTitle: boolean },
  ): HeadingLine[] {
    return this.lines.slice(from, Math.max(from, Math.min(to, from + REACH_OF_A_FORM))).flatMap((line, i) => {
      const part = /^[^:\t]{2,40}[:\t]/.test(line.text) ? this.#passage.headingParts(from + i)?.[0] : undefined;
      const isWanted = part?.kind === "employer" || (needsTitle && part?.kind === "title");
      return isWanted ? [{ parts: [part], offset: from + i - at, doubt: 2, isFirm: true }] : [];
    });
  }
}

function withMargin(parts: Part[], { line, side }: { line?: Line; side?: Side }): Part[] {
  if (!side || !line?.text.includes("\t")) return parts;
  const tab = line.start + (side === "left" ? line.text.indexOf("\t") : line.text.lastIndexOf("\t"));
  return parts.map((part) => ({ ...part, isInMargin: side === "left" ? part.start < tab : part.start > tab }));
}

function namesTitle({ parts }: { parts: Part[] }): boolean {
  return parts.some(({ text, kind }) => kind === "title" || hasTitleWord(text));
}

function typeOf(line?: Line): string | undefined {
  return line && (line.bold || line.scale > 1) ? `${line.scale} ${line.bold} ${isCapitals(line.text)}` : undefined;
}
