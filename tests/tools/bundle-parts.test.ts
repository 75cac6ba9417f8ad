import assert from "node:assert/strict";
import { headed, importing, letterBy, page, PAGE_BREAK, upload, wordLines } from "../support/bundles.ts";
import { sprm } from "../support/doc.ts";
import { makeDoc, makeDocx, makeOdt, makePdf, utf8, wordRun } from "../support/files.ts";
import { emailOf, engineer, nurse } from "../support/people.ts";
import { ACCEPT, invoking, startTalent } from "../support/talent.ts";

Deno.test("several people in one PDF each get their own pages, and nobody else's", async () => {
  await using talent = await startTalent({ answer: ACCEPT });
  await using app = invoking(talent);
  const bundle = upload(
    "export.pdf",
    makePdf([
      page("Applicants\nAda Abara\nBram Bellini\nCleo Castell"),
      page(nurse("Ada Abara")),
      page("Education\nBachelor of Science in Nursing, Hill University, 2018", 10),
      [],
      page(letterBy("Bram Bellini"), 10),
      page(engineer("Bram Bellini")),
      page(nurse("Cleo Castell", { contact: "Denver, CO" })),
    ]),
  );
  const { results, people } = await importing(talent, [bundle]);
  assert.deepEqual(
    results.map(({ file }, i) => [file, people[i].name, people[i].education.length]),
    [
      ["export.pdf/pages 2-4.pdf", "Ada Abara", 1],
      ["export.pdf/pages 5-6.pdf", "Bram Bellini", 0],
      ["export.pdf/page 7.pdf", "Cleo Castell", 0],
    ],
  );
  await talent.drop(
    "his.pdf",
    Buffer.from((await app.call("get_original", { candidateId: people[1].id, number: 1 })).base64, "base64"),
  );
  const { text } = await talent.call("read_resume", { filePath: "his.pdf" });
  assert.match(text, /catamaran[^]*PostgreSQL/);
  assert.doesNotMatch(text, /Abara|Castell/);

  await talent.call("erase_candidate", { candidateId: people[0].id, reason: "She asked." });
  const again = await talent.call("import_candidates", { documents: [bundle] });
  assert.deepEqual([again.counts.duplicate, again.counts.imported, again.skippedAsErased], [2, 0, 1]);
});

Deno.test("a person's PDF does not carry what another's page draws from resources that they share", async () => {
  const drawn = (name) =>
    `BT /F 10 Tf 14 TL 50 700 Td ${nurse(name).split("\n").map((line) => `(${line}) '`).join(" ")} ET`;
  const stream = (entries, data) => `<<${entries}/Length ${data.length}>>\nstream\n${data}\nendstream`;
  const form = (name) => stream("/Subtype/Form/BBox[0 0 612 792]/Resources<</Font<</F 6 0 R>>>>", drawn(name));
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    "<</Type/Pages/Kids[3 0 R 4 0 R]/Count 2>>",
    ...[7, 8].map((own) => `<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources 5 0 R/Contents ${own} 0 R>>`),
    "<</XObject<</A 9 0 R/B 10 0 R>>>>",
    "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    ...["/A Do", "/B Do"].map((data) => stream("", data)),
    ...["Ada Abara", "Bram Bellini"].map(form),
  ];
  const pdf = `%PDF-1.4\n${
    objects.map((each, i) => `${i + 1} 0 obj\n${each}\nendobj\n`).join("")
  }trailer<</Root 1 0 R>>`;
  await using talent = await startTalent();
  await using app = invoking(talent);
  const { people } = await importing(talent, [upload("merged.pdf", pdf)]);
  assert.deepEqual(people.map(({ name }) => name), ["Ada Abara", "Bram Bellini"]);
  const { base64 } = await app.call("get_original", { candidateId: people[0].id, number: 1 });
  assert.equal(atob(base64).match(/\/Subtype ?\/Form/g).length, 1);
});

const ADA = nurse("Ada Abara"), BRAM = engineer("Bram Bellini");
const odtLines = (text, style = "") =>
  text.split("\n").map((line, i) => `<text:p text:style-name="${i === 0 ? style : ""}">${line}</text:p>`).join("");
const rtfLines = (text) => text.replaceAll("\n", "\\par "), docLines = (text) => `${text.replaceAll("\n", "\r")}\r`;
const [[ADA_TOP, ADA_REST], [BRAM_TOP, BRAM_REST]] = [headed(ADA), headed(BRAM)];
const [BRAM_NAME, ...BRAM_LINES] = BRAM.split("\n"), afterName = wordLines(BRAM_LINES.join("\n"));
const sectionEnd = (id) => `<w:sectPr><w:hdr>${wordLines(id)}</w:hdr></w:sectPr>`;

const JOINED = {
  "a page break.docx": () => makeDocx({ xml: wordLines(ADA) + PAGE_BREAK + wordLines(BRAM) }),
  "a paragraph that starts a page.docx": () =>
    makeDocx({
      xml: `${wordLines(ADA)}<w:p><w:pPr><w:pageBreakBefore/></w:pPr>${wordRun(BRAM_NAME)}</w:p>${afterName}`,
    }),
  "empty lines up to the next page.docx": () =>
    makeDocx({
      xml: `${wordLines(ADA)}<w:p><w:r><w:lastRenderedPageBreak/></w:r>${wordRun(BRAM_NAME)}</w:p>${afterName}`,
    }),
  "a table each.docx": () => {
    const table = (text) => `<w:tbl><w:tr><w:tc>${wordLines(text)}</w:tc></w:tr></w:tbl>`;
    return makeDocx({ xml: table(ADA) + PAGE_BREAK + table(BRAM) });
  },
  "a text box each.docx": () => {
    const box = (text) =>
      `<w:r><w:pict><v:shape><w:txbxContent>${wordLines(text)}</w:txbxContent></v:shape></w:pict></w:r>`;
    return makeDocx({ xml: `<w:p>${box(ADA)}<w:r><w:br w:type="page"/></w:r></w:p><w:p>${box(BRAM)}</w:p>` });
  },
  "a footnote.docx": () => {
    const mark = '<w:p><w:r><w:footnoteReference w:id="1"/></w:r></w:p>';
    const notes = `<w:footnotes><w:footnote w:id="1">${wordLines("Ask Ms Abara.")}</w:footnote></w:footnotes>`;
    return makeDocx({ xml: wordLines(ADA) + mark + PAGE_BREAK + wordLines(BRAM) }, {
      parts: { "word/footnotes.xml": notes },
    });
  },
  "a header each.docx": () =>
    makeDocx({ xml: `${wordLines(ADA_REST)}<w:p><w:pPr>${sectionEnd(ADA_TOP)}</w:pPr></w:p>${wordLines(BRAM_REST)}` }, {
      header: wordLines(BRAM_TOP),
    }),
  "a page break.doc": () => makeDoc(`${docLines(ADA)}\f${docLines(BRAM)}`),
  "a paragraph that starts a page.doc": () =>
    makeDoc([
      { text: docLines(ADA) },
      { text: docLines(BRAM_NAME), paragraph: sprm(0x2407, 1) },
      { text: docLines(BRAM_LINES.join("\n")) },
    ]),
  "a header each.doc": () => {
    const [ada, bram] = [`${docLines(ADA_REST)}\f`, docLines(BRAM_REST)];
    const sections = [{ length: ada.length, header: docLines(ADA_TOP) }, {
      length: bram.length,
      header: docLines(BRAM_TOP),
    }];
    return makeDoc(ada + bram, { sections });
  },
  "a page break.rtf": () => utf8(`{\\rtf1 ${rtfLines(ADA)}\\page ${rtfLines(BRAM)}}`),
  "a header each.rtf": () =>
    utf8(
      `{\\rtf1{\\header ${rtfLines(ADA_TOP)}}${rtfLines(ADA_REST)}` +
        `\\sect\\sectd{\\header ${rtfLines(BRAM_TOP)}}${rtfLines(BRAM_REST)}}`,
    ),
  "a page break.odt": () =>
    makeOdt(odtLines(ADA) + odtLines(BRAM, "P1"), {
      styles: '<style:style style:name="P1"><style:paragraph-properties fo:break-before="page"/></style:style>',
    }),
  "a header each.odt": () => {
    const master = (name, top) =>
      `<style:master-page style:name="${name}"><style:header>${odtLines(top)}</style:header></style:master-page>`;
    return makeOdt(odtLines(ADA_REST) + odtLines(BRAM_REST, "P1"), {
      styles: '<style:style style:name="P1" style:master-page-name="Second"/>',
      parts: {
        "styles.xml": `<office:document-styles>${master("Standard", ADA_TOP)}${
          master("Second", BRAM_TOP)
        }</office:document-styles>`,
      },
    });
  },
};

for (const [filename, make] of Object.entries(JOINED)) {
  Deno.test(`two people in one word processor's file each get their own text: ${filename}`, async () => {
    await using talent = await startTalent();
    await using app = invoking(talent);
    const { results, people } = await importing(talent, [upload(filename, make())]);
    assert.deepEqual(results.map(({ file }) => file), [1, 2].map((number) => `${filename}/resume ${number}.txt`));
    assert.deepEqual(people.map(({ name, email, roles }) => [name, email, roles.map(({ title }) => title)]), [
      ["Ada Abara", emailOf("Ada Abara"), ["Registered Nurse"]],
      ["Bram Bellini", emailOf("Bram Bellini"), ["Backend Engineer"]],
    ]);
    for (const [i, other] of [/Bellini|Python/i, /Abara|ACLS/i].entries()) {
      const { base64 } = await app.call("get_original", { candidateId: people[i].id, number: 1 });
      assert.doesNotMatch(atob(base64), other);
    }
  });
}
