import { say } from "../../deploy/build/project.ts";
import { Random } from "../synthetic/random.ts";

/** The value that this share of the values do not exceed. */
export const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))]!;

export const median = (values: readonly number[]): number => quantile(values, 0.5);

/** How many milliseconds the work takes. */
export async function timed(work: () => unknown): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/**
 * Each one's results. Taking turns gives all the same share of whatever else the machine is doing. With `shuffled`,
 * none always follows the same rival, whose ending may slow it.
 */
export async function inTurns<Name extends string, Result>(
  rounds: number,
  rivals: Record<Name, (round: number) => Promise<Result>>,
  { shuffled = false } = {},
): Promise<Record<Name, Result[]>> {
  const names = Object.keys(rivals) as Name[], random = new Random(0);
  const results = Object.fromEntries(names.map((name) => [name, [] as Result[]])) as Record<Name, Result[]>;
  for (let round = 0; round < rounds; round++) {
    for (const name of shuffled ? random.shuffled(names) : names) results[name].push(await rivals[name](round));
  }
  return results;
}

export const figure = (value: number): string =>
  value.toLocaleString("en", value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });

/** The median, with the least and the most. */
export const spread = (values: readonly number[]): string =>
  `${figure(median(values))} (${figure(Math.min(...values))} to ${figure(Math.max(...values))})`;

/** Prints a Markdown table whose first row is its head. */
export function report(title: string, rows: (string | number)[][]): void {
  const [head = [], ...body] = rows.map((row) => row.map((cell) => typeof cell === "number" ? figure(cell) : cell));
  say(`\n## ${title}\n`);
  for (const row of [head, head.map(() => "---"), ...body]) say(`| ${row.join(" | ")} |`);
}
