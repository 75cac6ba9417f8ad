import type { Dates } from "./dates.ts";
import { isProse, type Part, partsOf } from "./heading-parts.ts";
import { withPlaces } from "./heading-places.ts";
import type { Line } from "./lines.ts";
import { spansAt } from "./spans.ts";
import { hasTitleWord, namesOrganisation } from "./title-words.ts";

const MOST_PARTS = 12;

/** The lines under one heading. Each is read once, and only when it is asked about. */
export class Passage {
  readonly isWork: boolean;
  readonly #parts = new Map<number, Part[] | undefined>();

  constructor(readonly lines: Line[], readonly dates: Dates[]) {
    this.isWork = lines[0]?.section === "experience" || lines[0]?.section === "volunteering";
  }

  /** The phrases of a line up to where a description starts, or nothing when all of it is description. */
  headingParts(at: number): Part[] | undefined {
    if (!this.#parts.has(at)) this.#parts.set(at, this.#read(at));
    return this.#parts.get(at);
  }

  #read(at: number): Part[] | undefined {
    const line = this.lines[at] as Line, all = partsOf(line, this.dates).slice(0, MOST_PARTS);
    const prose = all.findIndex(isProse), parts = prose < 0 ? all : all.slice(0, prose);
    const isDated = spansAt(this.dates, line).some(({ to, start, end }) =>
      to || (line.bullet ? end >= line.end - 1 : start === line.start)
    );
    const isLabelled = parts.some(({ kind }) => kind), firstCell = line.text.slice(0, line.text.indexOf("\t") + 1);
    const isNamed = isLabelled || parts.some(({ text }) => hasTitleWord(text)) || namesOrganisation(firstCell);
    // Some templates put a bullet or an icon before each entry, and not only before its duties.
    const opensEntry = line.afterGap || line.bold || firstCell !== "" || this.lines[at - 1]?.headingEnd !== undefined;

    const isSentence = prose >= 0 && !(isNamed && (isDated || isLabelled || all[prose]?.joint === "cell"));
    const isDuty = line.bullet && !opensEntry && !(isDated && (isNamed || (this.isWork && parts.length > 1)));
    const isRestOfSentence = !isDated && /^\p{Ll}.*[.,;]$/u.test(line.text);
    return isSentence || isDuty || isRestOfSentence ? undefined : withPlaces(parts);
  }
}
