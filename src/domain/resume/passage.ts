import { datesWithRemarks, withBracketedTitle } from "./brackets.ts";
import type { Dates } from "./dates.ts";
import { isProse, type Part, partsOf } from "./heading-parts.ts";
import { withPlaces } from "./heading-places.ts";
import type { Line } from "./lines.ts";
import { TELLS_OF_PROMOTION } from "./promotions.ts";
import { spansAt } from "./spans.ts";
import { hasTitleWord, LEGAL_FORM, namesOrganisation } from "./title-words.ts";

const MOST_PARTS = 12;

/** The lines under one heading. Each is read once, and only when it is asked about. */
export class Passage {
  readonly #parts = new Map<number, Part[] | undefined>();

  constructor(readonly lines: Line[], readonly dates: Dates[], readonly isWork: boolean) {}

  /** The phrases of a line up to where a description starts, or nothing when all of it is description. */
  headingParts(at: number): Part[] | undefined {
    if (!this.#parts.has(at)) this.#parts.set(at, this.#read(at));
    return this.#parts.get(at);
  }

  #read(at: number): Part[] | undefined {
    const line = this.lines[at] as Line, firstCell = line.text.slice(0, line.text.indexOf("\t") + 1);
    const isDated = spansAt(this.dates, line).some(({ to, start, end }) =>
      to || (line.bullet ? end >= line.end - 1 : start === line.start)
    );
    // Some templates put a bullet or an icon before each entry, and not only before its duties.
    const opensEntry = line.afterGap || line.bold || firstCell !== "" || this.lines[at - 1]?.headingEnd !== undefined;
    const mayBeDuty = line.bullet && !opensEntry, endsSentence = /^\p{Ll}.*[.,;]$/u.test(line.text);
    if (!isDated && (mayBeDuty || endsSentence)) return undefined;

    const hasBrackets = isDated && line.text.includes("(");
    const found = partsOf(line, hasBrackets ? datesWithRemarks(line, this.dates) : this.dates).slice(0, MOST_PARTS);
    const all = hasBrackets ? withBracketedTitle(found) : found;
    // Beside the dates of a job, a few words are its title even with a full stop.
    const isTerse = (part: Part) =>
      isDated && this.isWork && all.length === 1 && /^\p{Lu}\S*(?: \S+){1,2}\.$/u.test(part.text);
    const prose = all.findIndex((part) =>
      isProse(part) && !isTerse(part) && !(isDated && all.length > 1 && TELLS_OF_PROMOTION.test(part.text))
    );
    const parts = prose < 0 ? all : all.slice(0, prose);
    const isLabelled = parts.some(({ kind }) => kind);
    const isNamed = isLabelled || parts.some(({ text }) => hasTitleWord(text)) || namesOrganisation(firstCell) ||
      (isDated && prose < 0 && LEGAL_FORM.test(line.text));

    const isOwnCell = all[prose]?.joint === "cell", isTableRow = isDated && isOwnCell && firstCell !== "" && prose > 1;
    const isSentence = prose >= 0 && !isTableRow && !(isNamed && (isDated || isLabelled || isOwnCell));
    const isDuty = mayBeDuty &&
      !(isNamed || (this.isWork && (parts.length > 1 || /^\p{Lu}\S+(?: \p{Lu}\S+)?$/u.test(parts[0]?.text ?? ""))));
    return isSentence || isDuty ? undefined : withPlaces(parts);
  }
}
