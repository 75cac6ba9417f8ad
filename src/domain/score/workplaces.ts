/** The kinds of workplace that a resume shows by its roles' headings. */
import EMPLOYERS, { SELLING, SERVING } from "../../vocabulary/mentions/employers.ts";
import type { SkillUse } from "../resume/profile.ts";
import { anyOf, wordsOf } from "../resume/wording.ts";
import { slug } from "../text/fold.ts";
import { PhraseIndex } from "../text/phrase-index.ts";
import { itemsOf, rowsOf } from "../text/vocabulary-table.ts";
import { WordScan } from "../text/word-scan.ts";
import type { Resume } from "./fit.ts";

const SELLS = wordsOf(SELLING), SERVES = new RegExp(`\\b${anyOf(SERVING)} (?:\\p{Ll}+ ){0,2}$`, "u");
const scan = new WordScan(), names = new PhraseIndex<{ id: string }>(400);
for (const { cells: [workplace = "", , shownBy] } of rowsOf(EMPLOYERS)) {
  for (const name of itemsOf(shownBy)) names.add(scan.read(name), { id: slug(workplace) });
}

export function workplacesIn({ text, reading }: Resume): SkillUse[] {
  const uses: SkillUse[] = [];
  reading.roles.forEach(({ span, period }, role) => {
    if (!span) return;
    const heading = text.slice(span.start, span.end), { title = "" } = reading.profile.roles[role]!;
    scan.read(heading);
    for (let word = names.nextStart(scan, 0); word < scan.count; word = names.nextStart(scan, word + 1)) {
      const longest = names.matchAt(scan, word) - 1;
      if (longest < 0) continue;
      const { id } = names.found[longest]!, at = scan.start(word), inTitle = at - heading.indexOf(title);
      const isServed = inTitle >= 0 && inTitle < title.length ? SELLS.test(title) : SERVES.test(heading.slice(0, at));
      if (id && !isServed) uses.push({ id, setting: period ? "role" : "prose", roles: [role], span });
      word = names.foundEnds[longest]! - 1;
    }
  });
  scan.read("");
  return uses;
}
