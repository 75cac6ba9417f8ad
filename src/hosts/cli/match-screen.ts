import type { Outcome } from "../match/match-run.ts";
import type { Entry, Job, Opinion, Unreadable } from "../match/toolbox.ts";
import { clip, pad, widthOf, wrap } from "./match-text.ts";
import { counted, inert } from "./terminal.ts";

const STYLES = { bold: 1, faint: 2, red: 31, green: 32, yellow: 33, cyan: 36 } as const;
type Style = keyof typeof STYLES;

/** Widths that the rows of one list share. */
interface Columns {
  rank: number;
  name: number;
}

const WARNINGS: Record<string, string> = {
  ocr: "read from a scan",
  hidden_text: "has hidden text, which was not scored",
  not_a_resume: "may not be a resume",
  language_not_covered: "written in a language that is not covered",
  no_dated_roles: "no dated roles were found",
  partly_read: "only partly read",
  unclear_contact: "its contacts may be another person's, and were left out",
};

const BAR = 10;
const LABEL = 9;
const LONGEST_NAME = 30;
/** Narrower than this, the bar goes and the file gets a line of its own. */
const WIDE = 72;
const LOW_COVERAGE = 0.6;

const commas = (items: readonly string[]): string[] =>
  items.map((item, at) => inert(item) + (at < items.length - 1 ? "," : ""));
const words = (text: string): string[] => inert(text).split(" ");
/** "Basic Life Support (BLS)" is BLS to those who hire for it. */
const short = (label: string): string => (!label.includes(" or ") && /\(([A-Z]{2,8})\)$/.exec(label)?.[1]) || label;
const nameOf = ({ name, knownAs, candidateId }: Entry): string => inert(name ?? knownAs ?? candidateId);

/** Lays out a run's outcome for a terminal. Every text from outside passes through `inert`. */
export class Screen {
  constructor(private readonly look: { width: number; hasColour: boolean }) {}

  /** The whole shortlist. After the first `detailed` entries, each gets one line. */
  shortlist(outcome: Outcome, { detailed }: { detailed: number }): string {
    const { job, entries, totalMatches, unreadable } = outcome;
    const unshown = totalMatches - entries.length;
    const columns = this.#columns(entries);
    return this.#paragraphs([
      [...this.#prose(job.title, "bold"), ...this.#prose(tally(outcome), "faint")],
      ...entries.slice(0, detailed).map((entry) => this.#detail(entry, { job, columns })),
      entries.slice(detailed).map((entry) => this.#headline(entry, columns)),
      totalMatches === 0 ? this.#prose("No resumes to rank yet.") : [],
      unshown > 0 || entries.length > detailed
        ? this.#prose(`${unshown > 0 ? `And ${unshown} more. ` : ""}--top N shows the first N in full.`, "faint")
        : [],
      this.#unreadable(unreadable),
    ]);
  }

  /** What a later pass of a watch adds to the screen. */
  update(outcome: Outcome, { time, before }: { time: string; before: readonly Unreadable[] }): string {
    const arrived = new Map(outcome.scored.map((scored) => [scored.candidateId, scored]));
    const listed = outcome.entries.filter(({ candidateId }) => arrived.delete(candidateId));
    const known = new Set(before.map((failure) => JSON.stringify(failure)));
    const columns = this.#columns(listed);
    return this.#paragraphs([
      this.#prose(`${time} ${tally(outcome)}`, "bold"),
      ...listed.map((entry) => this.#detail(entry, { job: outcome.job, columns })),
      [...arrived.values()].flatMap(({ file, candidateId, total }) =>
        this.#prose(`${file ?? candidateId} scores ${total}, outside the first ${outcome.entries.length}.`)
      ),
      this.#unreadable(outcome.unreadable.filter((failure) => !known.has(JSON.stringify(failure)))),
    ]);
  }

  #paragraphs(paragraphs: string[][]): string {
    return paragraphs.filter((lines) => lines.length > 0).map((lines) => lines.join("\n")).join("\n\n");
  }

  #paint(text: string, style?: Style): string {
    return this.look.hasColour && style ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;
  }

  #prose(text: string, style?: Style): string[] {
    return wrap(words(text), this.look.width).map((line) => this.#paint(line, style));
  }

  #columns(entries: readonly Entry[]): Columns {
    const rank = String(entries.at(-1)?.rank ?? 1).length;
    const longest = entries.reduce((most, entry) => Math.max(most, widthOf(nameOf(entry))), 0);
    return { rank, name: Math.min(longest, LONGEST_NAME, this.look.width - rank - "  100  ".length) };
  }

  #headline(entry: Entry, columns: Columns): string {
    // Rounding up would show 70 for someone who is below a threshold of 70.
    const total = Math.floor(entry.total);
    const tone = total >= 70 ? "green" : total >= 40 ? "yellow" : "faint";
    const cells = [
      String(entry.rank).padStart(columns.rank),
      this.#paint(pad(nameOf(entry), columns.name), "bold"),
      this.#paint(String(total).padStart(3), tone),
    ];
    if (this.look.width >= WIDE) {
      const filled = Math.min(BAR, Math.max(0, Math.round(total / 100 * BAR)));
      const room = this.look.width - columns.rank - columns.name - BAR - "    100    ".length;
      cells.push(this.#paint("█".repeat(filled), tone) + this.#paint("░".repeat(BAR - filled), "faint"));
      cells.push(this.#paint(clip(inert(entry.file ?? ""), room), "faint"));
    }
    return cells.join("  ");
  }

  #detail(entry: Entry, { job, columns }: { job: Job; columns: Columns }): string[] {
    const preferred = new Set(
      job.requirements.filter((each) => each.importance === "preferred").map(({ label }) => label),
    );
    const indent = " ".repeat(columns.rank + 2);
    const row = (label: string, pieces: string[], style: Style) =>
      wrap(pieces, this.look.width - indent.length - LABEL).map((line, at) =>
        indent + (at === 0 ? this.#paint(label.padEnd(LABEL), style) : " ".repeat(LABEL)) + line
      );
    return [
      this.#headline(entry, columns),
      ...row("File", this.look.width < WIDE ? words(entry.file ?? "") : [], "faint"),
      ...row("Met", commas(entry.met.map(short)), "green"),
      ...row("Partly", commas(entry.partial.map(short)), "yellow"),
      ...row(
        "Missing",
        commas(entry.missing.map((label) => short(label) + (preferred.has(label) ? " (preferred)" : ""))),
        "red",
      ),
      ...row("Unknown", commas(entry.unknown?.map(short) ?? []), "faint"),
      ...row("Note", commas(notes(entry)), "yellow"),
      ...row("Opinion", entry.opinion ? words(opinionText(entry.opinion)) : [], "cyan"),
    ];
  }

  #unreadable(failures: readonly Unreadable[]): string[] {
    if (failures.length === 0) return [];
    const indented = (text: string, by: number) =>
      wrap(words(text), this.look.width - by).map((line) => " ".repeat(by) + line);
    return [
      ...this.#prose(`${counted(failures.length, "file")} could not be read`, "red"),
      ...failures.flatMap(({ file, message }) => [
        ...indented(file, 2),
        ...indented(message, 4).map((line) => this.#paint(line, "faint")),
      ]),
    ];
  }
}

function tally({ totalMatches, newFiles, notified }: Outcome): string {
  return `${counted(totalMatches, "candidate")}, ${counted(newFiles, "new file")}, ${
    counted(notified, "notification")
  }`;
}

function notes({ warnings = [], coverage = 1, stage = "new", unlisted }: Entry): string[] {
  return [
    ...stage === "new" ? [] : [`stage: ${stage}`],
    ...unlisted ? [`${counted(unlisted, "more requirement")} in the --report`] : [],
    ...warnings.map((code) => WARNINGS[code] ?? code),
    ...coverage < LOW_COVERAGE ? [`only ${Math.round(coverage * 100)}% of the advert could be judged`] : [],
  ];
}

function opinionText({ by = "An agent", score, summary, strengths = [], gaps = [] }: Opinion): string {
  const list = (label: string, points: string[]) => points.length > 0 && `${label}: ${points.join("; ")}.`;
  const verdict = score === undefined ? `${by}:` : `${by} gives ${score}.`;
  return [verdict, summary, list("Strengths", strengths), list("Gaps", gaps)].filter(Boolean).join(" ");
}
