import type { Taxonomy, TeamVocabulary } from "../../taxonomy.ts";
import { listedRole, listedSkill } from "./public-lists.ts";
import { type Sheet, VocabularyError } from "./table.ts";

const CODE = "onetsoccode", RELATED_CODE = "relatedonetsoccode";

export function isOnet(sheet: Sheet): boolean {
  return sheet.has(CODE);
}

/** The tools and occupations of an O*NET download, whose files refer to each other by occupation code. */
export function readOnet(sheets: readonly Sheet[], builtIn: Taxonomy): TeamVocabulary {
  return {
    skills: sheets.filter((sheet) => sheet.has("example")).flatMap((sheet) => toolsOf(sheet, builtIn)),
    roles: occupationsOf(sheets).map((role) => listedRole(role, builtIn)),
  };
}

function toolsOf(sheet: Sheet, builtIn: Taxonomy): TeamVocabulary["skills"] {
  const example = sheet.column("example"), commodity = sheet.column("commoditytitle");
  const categories = new Map(sheet.rows.map(({ cells }) => [example(cells), commodity(cells) || "O*NET"]));
  categories.delete("");
  return [...categories].flatMap(([written, category]) => {
    const name = knownTool(written, builtIn) ?? written;
    // In "Geographic information system GIS", the words before the abbreviation are a name too.
    const spelt = /^(\S+ .{3,80}) [A-Z]{2,6}$/.exec(written)?.[1];
    return listedSkill({
      name,
      labels: spelt && / \p{Ll}/u.test(spelt) ? [written, spelt] : [written],
      category,
      kind: "tool",
    }, builtIn);
  });
}

/** O*NET puts the maker before a product and often "software" after it: "Intuit QuickBooks", "SAP software". */
function knownTool(written: string, builtIn: Taxonomy): string | undefined {
  const product = written.replace(/ software$/, "");
  for (const name of [product, product.slice(product.indexOf(" ") + 1)]) {
    const skill = builtIn.skill(name);
    if (skill?.kind === "tool" && builtIn.mentions(written).some((mention) => mention.skill === skill)) {
      return skill.displayName;
    }
  }
  return undefined;
}

function occupationsOf(sheets: readonly Sheet[]): TeamVocabulary["roles"] {
  const roles = new Map<string, { name: string; titles: string[]; neighbours: string[] }>();
  for (const sheet of sheets.filter((sheet) => sheet.has("title"))) {
    const code = sheet.column(CODE), title = sheet.column("title");
    for (const { cells } of sheet.rows) {
      const name = title(cells);
      if (name !== "" && !name.endsWith("All Other")) roles.set(code(cells), { name, titles: [], neighbours: [] });
    }
  }
  for (const sheet of sheets.filter((sheet) => sheet.has("alternatetitle", "reportedjobtitle", RELATED_CODE))) {
    if (!sheets.some((sheet) => sheet.has("title"))) {
      throw new VocabularyError(
        `${sheet.name} names occupations only by their codes. Import the folder that also holds "Occupation Data.txt".`,
      );
    }
    const code = sheet.column(CODE), title = sheet.column("alternatetitle", "reportedjobtitle");
    const related = sheet.column(RELATED_CODE), tier = sheet.column("relatednesstier");
    for (const { cells } of sheet.rows) {
      const role = roles.get(code(cells)), neighbour = roles.get(related(cells));
      // "Chief Financial Officer (CFO)"
      const plain = title(cells).split(" (")[0]!;
      if (plain !== "") role?.titles.push(plain);
      if (neighbour && ["", "Primary-Short"].includes(tier(cells))) role?.neighbours.push(neighbour.name);
    }
  }
  return [...roles.values()];
}
