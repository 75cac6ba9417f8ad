import * as fc from "fast-check";

/** Options for fast-check. `FUZZ_RUNS` takes the place of the usual number of runs, and `FUZZ_SEED` chooses others. */
export const fuzzing = (usual) => ({
  numRuns: Number(Deno.env.get("FUZZ_RUNS") ?? usual),
  seed: Number(Deno.env.get("FUZZ_SEED") ?? 1),
  endOnFailure: true,
});

/** One of the samples, with up to five stretches cut, repeated, or replaced by one of the marks. */
export function mutated(samples, marks) {
  const edit = fc.record({
    at: fc.noBias(fc.nat()),
    length: fc.nat(6),
    put: fc.oneof(
      { weight: 4, arbitrary: fc.constantFrom(...marks) },
      fc.nat(3),
      fc.string({ unit: "grapheme", maxLength: 2 }),
    ),
  });
  const apply = (text, { at, length, put }) => {
    const from = at % (text.length + 1);
    const middle = typeof put === "number" ? text.slice(from, from + length).repeat(put) : put;
    return text.slice(0, from) + middle + text.slice(from + length);
  };
  return fc.tuple(fc.constantFrom(...samples), fc.array(edit, { minLength: 1, maxLength: 5 }))
    .map(([sample, edits]) => edits.reduce(apply, sample));
}
