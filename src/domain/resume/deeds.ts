import type { Mention } from "../skills/skill.ts";
import { verbOfPast } from "../skills/verbs.ts";
import type { Taxonomy } from "../taxonomy.ts";
import type { WordScan } from "../text/word-scan.ts";
import { peopleLed } from "./people-led.ts";
import { spansAt } from "./spans.ts";

/** Adds the skills that are told as deeds, unless the words are already read as that skill or their verb as a longer name. */
export function withDeeds(named: Mention[], { scan, taxonomy }: { scan: WordScan; taxonomy: Taxonomy }): Mention[] {
  const deeds = [...peopleLed(scan.text, taxonomy), ...taxonomy.deeds(scan)].filter((deed) =>
    spansAt(named, deed).every(({ skill, start, end }) =>
      skill !== deed.skill && (start > deed.start || !isLongerName(scan.text.slice(start, end)))
    )
  );
  return deeds.length > 0 ? [...named, ...deeds].sort((a, b) => a.start - b.start) : named;
}

/** "Inserted IVs" is none, as it is a deed too. */
function isLongerName(name: string): boolean {
  const [first = "", second] = name.toLowerCase().split(" ");
  return second !== undefined && !verbOfPast(first);
}
