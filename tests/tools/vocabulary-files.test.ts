import assert from "node:assert/strict";
import { join } from "node:path";
import * as XLSX from "@e965/xlsx";
import { invoking, startTalent } from "../support/talent.ts";

function workbook(...sheets) {
  const book = XLSX.utils.book_new();
  for (const rows of sheets) XLSX.utils.book_append_sheet(book, XLSX.utils.aoa_to_sheet(rows));
  return new Uint8Array(XLSX.write(book, { type: "array", bookType: "xlsx" }));
}

const LIST = "skill,aliases\nHull plating,strake fitting\n";

Deno.test("a vocabulary is read under title rows, with quoted cells and beside other sheets", async () => {
  const files = {
    "titled.csv": `Our yard,\n,\n${LIST}`,
    "titled like a heading.csv": `Skills\n${LIST}`,
    "quoted.txt": '"skill"\t"aliases"\n"Hull plating"\t"strake fitting;\nshell plating"\n',
    "sheets.xlsx": workbook([["Kept by Jo"]], [["skill", "aliases"], ["Hull plating", "strake fitting"]]),
  };
  for (const [name, content] of Object.entries(files)) {
    await using talent = await startTalent();
    await using app = invoking(talent);
    await talent.drop(name, content);
    assert.equal((await app.call("taxonomy import", { path: join(talent.resumes, name) })).skills, 1, name);
    const { skills } = await app.call("extract_skills", { text: "Ten years of strake fitting." });
    assert.deepEqual(skills.map(({ displayName }) => displayName), ["Hull plating"], name);
  }
});

Deno.test("an unreadable file among a team's own lists is named", async () => {
  await using talent = await startTalent();
  await using app = invoking(talent);
  await talent.drop("a.csv", LIST);
  await talent.drop("b.csv", 'skill,aliases\n"Dock work,berthing\n');
  await assert.rejects(app.call("taxonomy import", { path: talent.resumes }), /b\.csv: Row 2 opens a quotation mark/);
});
