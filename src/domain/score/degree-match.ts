import { DEGREES } from "../resume/profile.ts";
import type { Job } from "./fit.ts";
import { Flag, Header } from "./layout.ts";
import { askedSubject } from "./subjects.ts";
import { Status, type Verdicts } from "./verdicts.ts";

/** What a degree weighs beside a required certificate, which weighs 1. */
export const DEGREE_WEIGHTS = { required: 0.7, preferred: 0.1 } as const;

/** What can be found, each with its status and credit. */
export const DegreeFinding = {
  held: { status: Status.met, credit: 1 },
  implied: { status: Status.met, credit: 1 },
  byExperience: { status: Status.met, credit: 1 },
  relatedSubject: { status: Status.partial, credit: 0.85 },
  noSubject: { status: Status.partial, credit: 0.75 },
  otherSubject: { status: Status.partial, credit: 0.55 },
  oneShort: { status: Status.partial, credit: 0.5 },
  short: { status: Status.not_found, credit: 0.15 },
  unread: { status: Status.unknown, credit: 0.4 },
} as const;
type Finding = typeof DegreeFinding[keyof typeof DegreeFinding];

/** The years that stand in for each missing level of a degree, where the advert allows it. */
const YEARS_PER_DEGREE = 2, MOST_YEARS_FOR_DEGREE = 4;

/** Holds one job's degree against one candidate after another. The results stay in its fields until the next. */
export class DegreeMatch {
  finding: Finding = DegreeFinding.unread;
  /** Which of the held degrees was judged for its subject, or -1. */
  judged = -1;
  credit = 0;
  isKnown = false;
  readonly weight: number;

  readonly #verdicts: Verdicts;
  readonly #at: number;
  readonly #level: number;
  readonly #orExperience: boolean;
  readonly #orRelated: boolean;
  readonly #subjects: number[][];
  readonly #groups: number[];

  constructor({ advert: { degree } }: Job, verdicts: Verdicts) {
    const subjects = (degree?.level === "secondary" ? [] : degree?.subjects ?? []).map(askedSubject);
    this.weight = degree ? DEGREE_WEIGHTS[degree.importance] : 0;
    this.#verdicts = verdicts;
    this.#at = verdicts.positionOf("degree");
    this.#level = degree ? DEGREES.indexOf(degree.level) + 1 : 0;
    this.#orExperience = degree?.orExperience ?? false;
    this.#orRelated = degree?.orRelated ?? false;
    this.#subjects = subjects.map(({ terms }) => terms).filter((terms) => terms.length > 0);
    this.#groups = [...new Set(subjects.flatMap(({ groups }) => groups))];
  }

  /** @param months The candidate's months in such work. */
  match(words: Uint32Array, at: number, months: number): void {
    if (this.#at < 0) return;
    const held = words[at + Header.degree]!, short = this.#level - held;
    const isImplied = this.#level === 1 && (words[at + Header.flags]! & Flag.schooled) !== 0;
    this.judged = -1;
    let finding: Finding = DegreeFinding.held;
    if (short <= 0 && this.#subjects.length > 0) finding = this.#bySubject(words, at);
    else if (short > 0 && isImplied) finding = DegreeFinding.implied;
    else if (short > 0) {
      finding = held === 0 ? DegreeFinding.unread : short === 1 ? DegreeFinding.oneShort : DegreeFinding.short;
    }
    const yearsInstead = Math.min(MOST_YEARS_FOR_DEGREE, Math.max(1, short) * YEARS_PER_DEGREE);
    if (finding.status !== Status.met && this.#orExperience && months >= yearsInstead * 12) {
      finding = DegreeFinding.byExperience;
    }
    this.finding = finding;
    this.#verdicts.record(this.#at, finding.status, finding.credit);
    this.credit = this.#verdicts.credits[this.#at]!;
    this.isKnown = this.#verdicts.statuses[this.#at] !== Status.unknown;
  }

  /** The best finding among the degrees that are high enough. */
  #bySubject(words: Uint32Array, at: number): Finding {
    let best: Finding | undefined;
    const last = at + words[at + Header.licencesAt]!;
    for (let i = at + words[at + Header.degreesAt]!, nth = 0; i < last; i += 2 + words[i + 1]!, nth++) {
      if (words[i]! < this.#level) continue;
      const finding = this.#subjectOf(words, i + 2, i + 2 + words[i + 1]!);
      if (!best || finding.credit > best.credit) best = finding, this.judged = nth;
    }
    return best ?? DegreeFinding.noSubject;
  }

  #subjectOf(words: Uint32Array, from: number, to: number): Finding {
    if (from === to) return DegreeFinding.noSubject;
    for (const terms of this.#subjects) {
      if (countAmong(terms, words, from, to) === terms.length) return DegreeFinding.held;
    }
    if (countAmong(this.#groups, words, from, to) === 0) return DegreeFinding.otherSubject;
    return this.#orRelated ? DegreeFinding.held : DegreeFinding.relatedSubject;
  }
}

function countAmong(terms: number[], words: Uint32Array, from: number, to: number): number {
  let count = 0;
  for (let t = 0; t < terms.length; t++) for (let i = from; i < to; i++) if (words[i] === terms[t]) count++;
  return count;
}
