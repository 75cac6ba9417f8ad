/** The particulars around a licence or certificate: where it is valid, until when, and the heading over its list. */
import * as words from "../../vocabulary/resume/credentials.ts";
import type { Span } from "../document.ts";
import type { Place } from "../places/place.ts";
import type { Mention } from "../skills/skill.ts";
import { matchesOf } from "../text/searching.ts";
import { endsLater } from "./awarded.ts";
import type { Clauses, Says } from "./clauses.ts";
import { hasRunOut, LICENCE_NUMBER, placesIn, type Ranges } from "./credentials.ts";
import { findDates } from "./dates.ts";
import { type Line, wordsIn } from "./lines.ts";
import { indexAfter, spanOf } from "./spans.ts";
import { anyOf, wordsOf } from "./wording.ts";

/** How far the place or the expiry of a licence may stand from its name, in characters. */
const REACH = 200;
const LONGEST_LIST = 10, LONGEST_HEADING = 4;
const CELL = /(?:\([^()]*\)|\b[A-Z]\.[A-Z]\.|(?!(?<=\)) and )[^,;.|\n])+/g,
  IN_FORCE = wordsOf(words.IN_FORCE),
  SEVERAL = wordsOf(words.CREDENTIALS);
const LICENSING = wordsOf(words.LICENSING);
const DATES_LINE = new RegExp(`^${anyOf(`${words.ISSUED}; ${words.EXPIRES}`)}(?![a-z])`, "i");
const COLUMN = /\t+| *\| */, EXPIRY_COLUMN = new RegExp(`^${anyOf(words.EXPIRES)}\\.?(?: date)?$`, "i");
/** A form's answer. "No. 1234" is a number. */
const answer = (list: string) => new RegExp(`^ ?[:\\t?(–-] ?${anyOf(list)}[.)]? *(?:$|[\\n,;|])`, "i");
const ANSWERED_NO = answer(words.NO), ANSWERED_PURSUING = answer(words.PURSUING);
const NUMBERS = "one|two|three|four|five|six|seven|eight|nine|ten";
/** "Two of four" and "7,100 of 8,000" tell of a way still to go, and "by 2030" of a plan. */
const DOUBT = new RegExp(
  `${wordsOf(words.DOUBTS).source}|\\b(?:[\\d,]+|${NUMBERS}) of (?:\\d|${NUMBERS})|\\bby (?:\\w+ )?20\\d\\d`,
  "i",
);
const FOR_THE_LIST = /[(,–-] ?(?:all|both) [^()]{1,20}\)?\.?$/i;

export interface Surroundings {
  text: string;
  lines: Line[];
  clauses: Clauses;
  asOf: string;
  /** The credentials that are named before and after it. */
  previous?: Mention;
  next?: Mention;
}

export class Particulars {
  /** Where a licence is said to be held: not Florida in "RN, Ohio; Florida pending". */
  readonly places: Place[];
  /** In "RN, Ohio (active), Texas (expired)" each place has a standing of its own. */
  readonly isInForceSomewhere: boolean;
  readonly #differsByPlace: boolean;
  readonly #lead: Span;
  readonly #rest: Span;
  readonly #at: number;

  constructor(
    private readonly mention: Mention,
    private readonly around: Surroundings,
    private readonly ranges?: Ranges,
  ) {
    const { text, lines, clauses } = around;
    this.#at = indexAfter(lines, mention.start);
    const sides = this.#sides();
    [this.#lead, this.#rest] = sides;
    const amongLicences = lines[this.#at]?.section === "certifications" ||
      LICENSING.test(text.slice(sides[0].start, sides[1].end));
    const all = (mention.skill.kind === "licence" ? sides : []).flatMap(({ start, end }) =>
      matchesOf(CELL, text.slice(start, end)).map((match) => {
        const cell = spanOf(match, start);
        return { ...cell, places: placesIn(match[0], { amongLicences }), isSound: !clauses.standingIn(cell) };
      })
    );
    const placed = all.filter(({ places }) => places.length > 0), sound = placed.filter(({ isSound }) => isSound);
    this.places = placed.length > 0 || mention.skill.kind !== "licence"
      ? [...new Set(sound.flatMap(({ places }) => places))]
      : this.#placesOfLabel();
    this.#differsByPlace = sound.length > 0 && sound.length < placed.length;
    // A number is enough, unless something that is said of no one place speaks against it.
    const numberTells = all.every(({ isSound, places }) => isSound || places.length > 0);
    this.isInForceSomewhere = this.#differsByPlace &&
      sound.some((cell) => this.#isInForce(cell) || (numberTells && LICENCE_NUMBER.test(this.#textOf(cell))));
  }

  /** What keeps it from being held, beyond the words of its own clause. */
  get standing(): Says | undefined {
    const { text, lines, clauses } = this.around, line = lines[this.#at];
    const following = text.slice(this.mention.end, this.mention.end + 24);
    if (ANSWERED_NO.test(following)) return "denied";
    if (ANSWERED_PURSUING.test(following)) return "studying";
    if (this.#hasRunOut(this.#rest)) return "lapsed";
    // Far into a very long text, no lines are told apart.
    if (!line) return undefined;
    const remark = FOR_THE_LIST.exec(line.text);
    return (remark ? clauses.standingIn(spanOf(remark, line.start)) : undefined) ?? this.#standingOfList();
  }

  /** Whether the words after its name call it active or valid, or give an expiry that is still to come. */
  get isCalledInForce(): boolean {
    return this.#isInForce(this.#rest);
  }

  /** Nobody has a number for a licence that she was never given. */
  get isNumbered(): boolean {
    return LICENCE_NUMBER.test(this.#textOf(this.#rest));
  }

  get expiresLater(): boolean {
    return this.#hasRunOut(this.#rest) === false;
  }

  /** Whether any of the words about it sound like a plan, an end or a part, however they are put together. */
  get soundsUnsettled(): boolean {
    const sides = this.#differsByPlace ? [] : [this.#lead, this.#rest];
    return sides.some((side) => DOUBT.test(this.#textOf(side))) && !sides.some((side) => this.#isInForce(side));
  }

  /** Whether a bare date that is still to come follows its name: that of its exam, or of its expiry. */
  get hasLaterDate(): boolean {
    const rest = this.#textOf(this.#rest), [date] = findDates(rest);
    return !!date && !date.to && !/[\p{L}\d]/u.test(rest.slice(0, date.start)) && endsLater(date, this.around.asOf);
  }

  #textOf({ start, end }: Span): string {
    return this.around.text.slice(start, end);
  }

  #hasRunOut(span: Span): boolean | undefined {
    const { asOf } = this.around, cell = span === this.#rest ? this.#expiryInTable() : undefined;
    return hasRunOut(cell ? `expires ${cell}` : this.#textOf(span), { asOf, ranges: this.ranges });
  }

  #isInForce(span: Span): boolean {
    const hasRunOut = this.#hasRunOut(span);
    return hasRunOut === undefined ? IN_FORCE.test(this.#textOf(span)) : !hasRunOut;
  }

  /** "Ohio:" before a list of licences, or "Ohio Board of Nursing" on a line of its own over one. */
  #placesOfLabel(): Place[] {
    const { lines, previous } = this.around, line = lines[this.#at], above = lines[this.#at - 1];
    const label = line?.section === "certifications" ? /^[^:;\d]{2,24}(?=:[^:]*$)/.exec(line.text)?.[0] : undefined;
    if (label && line!.start + label.length <= this.mention.start) return placesIn(label, { amongLicences: true });
    const isOwn = line && above?.section === "certifications" && !line.afterGap && (previous?.end ?? 0) <= above.start;
    const opensEntry = above?.afterGap || lines[this.#at - 2]?.headingEnd !== undefined;
    return isOwn && opensEntry && LICENSING.test(above.text) ? placesIn(above.text) : [];
  }

  /** In a table, the cell of its row under "Expires". */
  #expiryInTable(): string | undefined {
    const { lines } = this.around, row = lines[this.#at]?.text.split(COLUMN) ?? [];
    for (let at = this.#at - 1; row.length > 1 && at >= Math.max(0, this.#at - LONGEST_LIST); at--) {
      const cells = lines[at]!.text.split(COLUMN), column = cells.findIndex((cell) => EXPIRY_COLUMN.test(cell));
      if (cells.length !== row.length) break;
      if (column >= 0) return row[column];
    }
    return undefined;
  }

  /** "Certifications in progress" holds for every line under it, and "Active and pending licences" for none. */
  #standingOfList(): Says | undefined {
    const { lines, clauses } = this.around;
    for (let at = this.#at - 1; at >= Math.max(0, this.#at - LONGEST_LIST); at--) {
      const line = lines[at]!, isHeading = SEVERAL.test(line.text) && wordsIn(line.text).length <= LONGEST_HEADING;
      if (lines[at + 1]!.afterGap && !(isHeading && at + 1 === this.#at)) return undefined;
      if (isHeading) {
        return IN_FORCE.test(line.text) || /&|\/| and /i.test(line.text) ? undefined : clauses.standingIn(line);
      }
      if (line.headingEnd !== undefined) return undefined;
    }
    return undefined;
  }

  /** The words on each side that are about this credential and no other. */
  #sides(): [lead: Span, rest: Span] {
    const { mention, around: { clauses, text, lines, previous, next } } = this, line = lines[this.#at];
    const clause = clauses.clauseOf(clauses.wordsOf(mention));
    let start = clauses.scan.start(clause.first), end = clauses.scan.end(clause.end - 1);
    if (line?.section === "certifications") {
      // Under such a heading the whole line is about it, and so are a line of details below and its dates below that.
      const [below, further] = lines.slice(this.#at + 1, this.#at + 3).map((one) =>
        one.section === line.section && !one.afterGap && !one.bullet && !(next && next.start < one.end)
          ? one
          : undefined
      );
      const isWhole = !below || (IN_FORCE.test(line.text) && !DATES_LINE.test(below.text) &&
        (/\d/.test(line.text) || (clauses.standingIn(below) !== undefined && placesIn(below.text).length > 0)));
      start = line.start, end = (isWhole ? line : further && DATES_LINE.test(further.text) ? further : below).end;
    } else if (line && line.text.length <= REACH && LICENCE_NUMBER.test(line.text)) {
      start = Math.min(start, line.start), end = Math.max(end, line.end);
    }
    const lead = { start: Math.max(start, previous?.end ?? 0, mention.start - REACH), end: mention.start };
    const rest = { start: mention.end, end: Math.min(end, next?.start ?? end, mention.end + REACH) };
    // Between two credentials, what follows the last comma belongs to the second: "Ohio RN, Texas CNA".
    if (previous && previous.end > start) lead.start += text.slice(lead.start, lead.end).search(/[^,;|•)]*$/);
    if (next && next.start < end) rest.end -= /[,;|•][^,;|•]*$/.exec(text.slice(rest.start, rest.end))?.[0].length ?? 0;
    return [lead, rest];
  }
}
