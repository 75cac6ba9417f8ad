import type { Taxonomy } from "../taxonomy.ts";
import type { Requirement } from "./advert.ts";
import { keyOf, keysOf } from "./requirement.ts";

/** Past these counts a list tells a recruiter nothing more. The earliest are kept. */
const MOST = { stated: 52, traits: 8, duties: 15, imported: 25 } as const;

const rank = ({ importance, source }: Requirement) => source === "duties" ? 2 : importance === "preferred" ? 1 : 0;

/** Each thing once, at its strongest, in the order required, preferred, duties; and those for which there is no room. */
export function merged(found: Requirement[], taxonomy: Taxonomy): { kept: Requirement[]; surplus: Requirement[] } {
  const byKey = new Map<string, Requirement>(), covered = new Set<string>();
  const sharing = Map.groupBy(found.filter((one) => rank(one) === 0), ({ quote }) => quote);
  const crowd = ({ quote }: Requirement) => sharing.get(quote)?.length ?? 0;
  for (const one of found.toSorted((a, b) => rank(a) - rank(b))) {
    const keys = keysOf(one), known = byKey.get(keyOf(one));
    if (known && rank(known) === rank(one)) {
      // Of several sentences, the one to quote is that with the details, or else that which asks for the least besides.
      const adds = (one.minYears ?? 0) > (known.minYears ?? 0) || (one.place && !known.place);
      const isPlainer = !known.minYears && !known.place && crowd(one) < crowd(known);
      if (adds || isPlainer) {
        byKey.set(keyOf(one), {
          ...known,
          ...one,
          ...known.minYears && { minYears: Math.max(known.minYears, one.minYears ?? 0) },
        });
      }
    }
    // A duty that names Java must not undo "Java or Kotlin".
    if (known || (one.source === "duties" && keys.some((key) => covered.has(key)))) continue;
    byKey.set(keyOf(one), one);
    for (const key of keys) covered.add(key);
  }
  // "SQL or Python" asks for nothing more where SQL is asked for anyway.
  const distinct = [...byKey.values()].filter((choice) =>
    choice.minYears || choice.atLeast || choice.narrowedTo || !keysOf(choice).some((key) => {
      const alone = byKey.get(key);
      return alone && alone !== choice && rank(alone) <= rank(choice);
    })
  );

  const counts = { stated: 0, traits: 0, duties: 0, imported: 0 };
  const { kept = [], surplus = [] } = Object.groupBy(distinct, ({ source, kind, skillIds }) => {
    // Imported skills have a list of their own, so that they crowd out no built-in one.
    const isImported = skillIds.length > 0 && skillIds.every((id) => taxonomy.skill(id)?.imported);
    const list = isImported ? "imported" : source === "duties" ? "duties" : kind === "trait" ? "traits" : "stated";
    return ++counts[list] <= MOST[list] ? "kept" : "surplus";
  });
  return { kept, surplus };
}
