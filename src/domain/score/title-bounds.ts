import type { Scorer } from "./scorer.ts";
import type { TitleIndex } from "./title-index.ts";

/** A title's grade is a byte: one of these two, or `PLACED` plus its likeness, rounded up to so many steps. */
const UNJUDGED = 0, UNPLACED = 1, PLACED = 2, STEPS = 100;

/**
 * The most that people can score for a job, going by their titles alone. Each title is judged when it is first met.
 * It is valid until the index changes.
 */
export class TitleBounds {
  readonly #scorer: Scorer;
  readonly #index: TitleIndex;
  /** By a quarter of the title's offset, since no title is shorter than four words. */
  readonly #grades: Uint8Array;
  /** By the grades of the best title and of the best present one; 0 until it is first needed. */
  readonly #bounds = new Int16Array(1 << 14);

  constructor(scorer: Scorer, index: TitleIndex) {
    this.#scorer = scorer;
    this.#index = index;
    this.#grades = new Uint8Array((index.titles.length >>> 2) + 1);
  }

  /** In hundredths of a point, for the career at this offset of the index, where nobody has ruled on a requirement. */
  of(start: number): number {
    const { careers } = this.#index, grades = this.#grades;
    let best = UNPLACED, present = UNPLACED;
    for (let i = start + 1, end = i + careers[start]!; i < end; i++) {
      const role = careers[i]!;
      let grade = grades[role >>> 3]!;
      if (grade === UNJUDGED) grade = grades[role >>> 3] = this.#grade(role >>> 1);
      best = Math.max(best, grade);
      present = Math.max(present, grade * (role & 1));
    }
    return this.#bounds[best << 7 | present] ||= this.#scorer.atMost({
      best: likenessOf(best),
      current: likenessOf(present),
      known: best >= PLACED,
    });
  }

  #grade(at: number): number {
    const { title } = this.#scorer.roles;
    title.match(this.#index.titles, at);
    return title.isPlaced ? PLACED + Math.ceil(title.likeness * STEPS) : UNPLACED;
  }
}

const likenessOf = (grade: number): number => Math.max(0, grade - PLACED) / STEPS;
