import type { Taxonomy, TeamVocabulary } from "../../taxonomy.ts";
import { ESCO } from "../skill.ts";
import { listedRole, listedSkill } from "./public-lists.ts";
import { itemsIn, type Sheet } from "./table.ts";

export function isEsco(sheet: Sheet): boolean {
  return sheet.has("concepturi") && sheet.has("preferredlabel");
}

/** The skills and occupations of one file of an ESCO download. Its groups and obsolete concepts are passed over. */
export function readEsco(sheet: Sheet, builtIn: Taxonomy): TeamVocabulary {
  const uri = sheet.column("concepturi"), type = sheet.column("concepttype"), status = sheet.column("status");
  const preferred = sheet.column("preferredlabel"),
    others = sheet.column("altlabels"),
    hidden = sheet.column("hiddenlabels");
  const vocabulary: TeamVocabulary = { skills: [], roles: [] };
  for (const { cells } of sheet.rows) {
    const name = withoutQualifier(preferred(cells));
    if (name === "" || status(cells) === "obsolete" || /group/i.test(type(cells))) continue;
    const labels = itemsIn(`${others(cells)}\n${hidden(cells)}`, /[\n|]/).map(withoutQualifier);
    if (type(cells) === "Occupation" || uri(cells).includes("/occupation/")) {
      vocabulary.roles.push(listedRole({ name, titles: labels }, builtIn));
    } else {
      // ESCO writes only the names of products with a capital.
      const kind = /^\p{Lu}\S*$/u.test(name) ? "tool" : "skill";
      vocabulary.skills.push(...listedSkill({ name, labels, category: ESCO, kind }, builtIn));
    }
  }
  return vocabulary;
}

/** "Python (computer programming)" is written "Python" everywhere else. */
function withoutQualifier(label: string): string {
  const bracket = label.endsWith(")") ? label.lastIndexOf(" (") : -1;
  return (bracket > 0 ? label.slice(0, bracket) : label).replace(/\s+/g, " ").trim();
}
