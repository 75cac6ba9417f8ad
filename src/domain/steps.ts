/** Work that stops between its steps with `yield`, and gives a value at the end. */
export type Steps<Value> = Generator<void, Value, void>;

/**
 * Does the first step of every piece of work, then every second step, and so on. The code and the tables of one step
 * fit in the processor's cache where those of the whole parser do not, so a group is faster than each by itself.
 */
export function inStep<Value>(works: readonly Steps<Value>[]): Value[] {
  const values = new Array<Value>(works.length), unfinished = new Map(works.entries());
  while (unfinished.size > 0) {
    for (const [i, work] of unfinished) {
      const step = work.next();
      if (!step.done) continue;
      values[i] = step.value;
      unfinished.delete(i);
    }
  }
  return values;
}

export const finished = <Value>(work: Steps<Value>): Value => inStep([work])[0]!;
