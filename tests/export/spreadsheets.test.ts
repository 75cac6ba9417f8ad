import assert from "node:assert/strict";

import { DocumentReader } from "../../src/documents/reader.ts";
import { renderShortlist } from "../../src/features/ranking/export/render.ts";
import { exported, inventedShortlist, shortlistSaying } from "./shortlists.ts";

async function read(shortlist, format = "xlsx") {
  const reader = new DocumentReader({});
  try {
    return await reader.readTable((await renderShortlist(shortlist, { format })).bytes);
  } finally {
    await reader.close();
  }
}

Deno.test("CSV has a byte order mark, CRLF, and a column for each component and requirement", async () => {
  const csv = await exported(inventedShortlist({ people: 3 }), { format: "csv" });
  assert.ok(csv.startsWith("\ufeffRank,Name,Score,"));
  assert.doesNotMatch(csv, /[^\r]\n/);
  const [{ rows: [header, ...rows] }] = await read(inventedShortlist({ people: 3 }), "csv");
  const [first, , third] = rows.map((row) => Object.fromEntries(header.map((heading, at) => [heading, row[at]])));
  assert.deepEqual(
    [first.Name, first.Score, first["Skills points"], first["Required: BLS"], first["Years worked"]],
    ["Imogen Quillfeather", "96", "43.2", "Met", "2.5"],
  );
  assert.deepEqual([third.Name, third.Assumed], ["Zoë Brandvold", "Location"]);
  assert.ok(!("Qualifications points" in first));
});

Deno.test("CSV keeps text whole, and lets none of it run", async () => {
  const fields = [
    ['Lee, "Sam"\nJr', '"Lee, ""Sam""\nJr"'],
    ['=HYPERLINK("x")', `"'=HYPERLINK(""x"")"`],
    ["Sam;=1+1", `"Sam;'=1+1"`],
    ["\tSam", `"'\tSam"`],
    ["\u001b[2JSam", "[2JSam"],
    ...["+1+1", "-2+3", "@SUM(A1)", " =1", "＝1", "07700900123"].map((text) => [text, `'${text}`]),
  ];
  for (const [name, field] of fields) {
    assert.ok((await exported(shortlistSaying(name), { format: "csv" })).includes(`\r\n1,${field},96,`), name);
  }
});

Deno.test("XLSX reads back, with the evidence and the unreadable files on their own sheets", async () => {
  const [ranking, evidence, unreadable] = await read(inventedShortlist({ people: 3, requirements: 40 }));
  assert.deepEqual(ranking.rows[1].slice(0, 3), ["1", "Imogen Quillfeather", "96"]);
  assert.deepEqual([ranking.rows[0].at(-1), ranking.rows[3].at(-1)], ["Candidate ID", "cand_2"]);
  assert.equal(evidence.rows.length, 121);
  assert.equal(unreadable.rows[1][0], "Wendeline Farquhar.pdf");
  assert.equal(
    (await read(shortlistSaying('=A1&"</t>"\u0000\ud800 😀 _x0041_')))[0].rows[1][1],
    '=A1&"</t>" 😀 _x0041_',
  );
});

Deno.test("XLSX has numbers as numbers, text as text, and a frozen header", async () => {
  const xml = await exported(shortlistSaying("=1+1"), { format: "xlsx" });
  assert.match(xml, /<c r="C2"><v>96<\/v><\/c>/);
  assert.match(xml, /<c r="B2" s="2" t="s">/);
  assert.match(xml, /formatCode="@"/);
  assert.match(xml, /<autoFilter ref="A1:/);
  assert.match(xml, /ySplit="1"[^>]+state="frozen"/);
  assert.doesNotMatch(xml, /<f[ >]/);
  assert.doesNotMatch(await exported(shortlistSaying("x".repeat(40_000)), { format: "xlsx" }), /(?<!x)x{32768}/);
});
