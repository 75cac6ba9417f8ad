/** The particulars around a licence or certificate: where it is valid, until when, and the heading over its list. */
import * as words from "../../vocabulary/resume/credentials.ts";
import type { Span } from "../document.ts";
import type { Place } from "../places/place.ts";
import type { Mention } from "../skills/skill.ts";
import { matchesOf } from "../text/searching.ts";
import { endsLater } from "./awarded.ts";
import type { Clauses, Says } from "./clauses.ts";
import { hasRunOut, placesIn } from "./credentials.ts";
import { findDates } from "./dates.ts";
import { type Line, wordsIn } from "./lines.ts";
import { indexAfter, spanOf } from "./spans.ts";
import { anyOf, wordsOf } from "./wording.ts";

/** How far the place or the expiry of a licence may stand from its name, in characters. */
const REACH = 200;
const LONGEST_LIST = 10, LONGEST_HEADING = 4;
const CELL = /(?:\([^()]*\)|[^,;.|\n])+/g, IN_FORCE = wordsOf(words.IN_FORCE), SEVERAL = wordsOf(words.CREDENTIALS);
const LICENSING = wordsOf(words.LICENSING);
const DATES_LINE = new RegExp(`^${anyOf(`${words.ISSUED}; ${words.EXPIRES}`)}(?![a-z])`, "i");
/** A form's answer. "No. 1234" is a number. */
const answer = (list: string) => new RegExp(`^ ?[:\\t?(–-] ?${anyOf(list)}[.)]? *(?:$|[\\n,;|])`, "i");
const ANSWERED_NO = answer(words.NO), ANSWERED_PURSUING = answer(words.PURSUING);
const FOR_THE_LIST = /[(,–-] ?(?:all|both) [^()]{1,20}\)?\.?$/i;

export interface Surroundings {
  text: string;
  lines: Line[];
  clauses: Clauses;
  /** The credentials that are named before and after it. */
  previous?: Mention;
  next?: Mention;
}

export class Particulars {
  /** Where a licence is said to be held: not Florida in "RN, Ohio; Florida pending". */
  readonly places: Place[];
  /** In "RN, Ohio (active), Texas (expired)" each place has a standing of its own. */
  readonly isInForceSomewhere: boolean;
  readonly #rest: Span;
  readonly #at: number;

  constructor(private readonly mention: Mention, private readonly around: Surroundings) {
    const { text, lines, clauses } = around;
    this.#at = indexAfter(lines, mention.start);
    const sides = this.#sides();
    this.#rest = sides[1];
    const amongLicences = lines[this.#at]?.section === "certifications" ||
      LICENSING.test(text.slice(sides[0].start, sides[1].end));
    const cells = (mention.skill.kind === "licence" ? sides : []).flatMap(({ start, end }) =>
      matchesOf(CELL, text.slice(start, end))
        .map((cell) => ({ ...spanOf(cell, start), text: cell[0], places: placesIn(cell[0], { amongLicences }) }))
    ).filter(({ places }) => places.length > 0);
    const sound = cells.filter((cell) => !clauses.standingIn(cell));
    this.places = [...new Set(sound.flatMap(({ places }) => places))];
    this.isInForceSomewhere = sound.length < cells.length && sound.some(({ text }) => IN_FORCE.test(text));
  }

  /** What keeps it from being held, beyond the words of its own clause. */
  standing(expiry: { asOf: string; byRange: boolean }): Says | undefined {
    const { text, lines, clauses } = this.around, line = lines[this.#at];
    const following = text.slice(this.mention.end, this.mention.end + 24);
    if (ANSWERED_NO.test(following)) return "denied";
    if (ANSWERED_PURSUING.test(following)) return "studying";
    if (hasRunOut(text.slice(this.#rest.start, this.#rest.end), expiry)) return "lapsed";
    // Far into a very long text, no lines are told apart.
    if (!line) return undefined;
    const remark = FOR_THE_LIST.exec(line.text);
    return (remark ? clauses.standingIn(spanOf(remark, line.start)) : undefined) ?? this.#standingOfList();
  }

  /** Whether the words after its name call it active or valid. */
  get isCalledInForce(): boolean {
    return IN_FORCE.test(this.around.text.slice(this.#rest.start, this.#rest.end));
  }

  /** Whether a bare date that is still to come follows its name: that of its exam, or of its expiry. */
  hasDateAfter(asOf: string): boolean {
    const rest = this.around.text.slice(this.#rest.start, this.#rest.end), [date] = findDates(rest);
    return !!date && !date.to && !/[\p{L}\d]/u.test(rest.slice(0, date.start)) && endsLater(date, asOf);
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
      start = line.start, end = (below && further && DATES_LINE.test(further.text) ? further : below ?? line).end;
    }
    const lead = { start: Math.max(start, previous?.end ?? 0, mention.start - REACH), end: mention.start };
    const rest = { start: mention.end, end: Math.min(end, next?.start ?? end, mention.end + REACH) };
    // Between two credentials, what follows the last comma belongs to the second: "Ohio RN, Texas CNA".
    if (previous && previous.end > start) lead.start += text.slice(lead.start, lead.end).search(/[^,;|)]*$/);
    if (next && next.start < end) rest.end -= /[,;|][^,;|]*$/.exec(text.slice(rest.start, rest.end))?.[0].length ?? 0;
    return [lead, rest];
  }
}
