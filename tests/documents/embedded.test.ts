/** Text that a file keeps outside its body: in another file, a note, a diagram or a preview. */
import assert from "node:assert/strict";
import { makeDocx, makeOdt, makePdf, makePicture, makePng, makeZip, wordParagraph, wordRun } from "../support/files.ts";
import { assertRefused, linesOf, reader, readingTest as test, warningsOf } from "../support/reading.ts";

function docxWith(xml, { kind, name, content }) {
  const rels =
    `<Relationships><Relationship Id="x" Type="http://example.com/${kind}" Target="/${name}"/></Relationships>`;
  return makeDocx({ xml }, { parts: { "word/_rels/document.xml.rels": rels, [name]: content } });
}
const wrapping = (name, content) =>
  docxWith(`${wordParagraph("Ada")}<w:altChunk r:id="x"/>${wordParagraph("End")}`, { kind: "aFChunk", name, content });

test("an altChunk is read in its place, whatever its format", async () => {
  const chunks = {
    "word/a.html": "<b>Nurse</b><br>Triage",
    "word/a.mht": 'MIME-Version: 1.0\nContent-Type: multipart/related; boundary="b"\n\n--b\n' +
      "Content-Type: text/html\n\n<p>Nurse<p>Triage\n--b--",
    "word/a.rtf": "{\\rtf1 Nurse\\par Triage}",
    "word/a.txt": "Nurse\r\nTriage",
    "word/a.docx": makeDocx("Nurse\nTriage"),
    "chunk.dat": "<html><p>Nurse<p>Triage",
  };
  for (const [name, content] of Object.entries(chunks)) {
    assert.deepEqual(await linesOf(wrapping(name, content)), ["Ada", "Nurse", "Triage", "End"], name);
  }
});

test("an altChunk keeps its links and headings, and its hidden text stays out", async () => {
  const html = '<h1>Skills</h1><p><a href="mailto:ada@example.com">Wound care and triage</a><p hidden>Kubernetes';
  const { text, links, emphasis, warnings } = await reader.read(wrapping("word/a.html", html));
  assert.deepEqual([text, links, emphasis, warnings.map(({ code }) => code)], [
    "Ada\nSkills\nWound care and triage\nEnd",
    ["mailto:ada@example.com"],
    [{ line: 1, scale: 2, bold: true }],
    ["hidden_text"],
  ]);
});

test("files inside one another share the limit on what they unpack to", async () => {
  const padding = { "word/padding.xml": new Uint8Array(60 * 1024 * 1024) };
  const rels = '<Relationships><Relationship Id="x" Type="aFChunk" Target="a.docx"/></Relationships>';
  const parts = { ...padding, "word/_rels/document.xml.rels": rels, "word/a.docx": makeDocx("Bo", { parts: padding }) };
  await assertRefused(reader.read(makeDocx("Ada", { parts })), ["too_large", /100 MB/]);
});

test("footnotes and endnotes follow the body, unless nothing that shows refers to them", async () => {
  const mark = (kind, id, look = "") => `<w:r><w:rPr>${look}</w:rPr><w:${kind}Reference w:id="${id}"/></w:r>`;
  const note = (kind, id, text) => `<w:${kind} w:id="${id}">${wordParagraph(text)}</w:${kind}>`;
  const marks = mark("endnote", 1) + mark("footnote", 1) + mark("footnote", 2, "<w:vanish/>");
  const docx = makeDocx({ xml: `<w:p>${wordRun("Nurse")}${marks}</w:p>` }, {
    parts: {
      "word/footnotes.xml": ["Licence 1234", "Hidden", "Orphan"].map((text, at) => note("footnote", at + 1, text)).join(
        "",
      ),
      "word/endnotes.xml": note("endnote", 1, "ACLS"),
    },
  });
  assert.deepEqual(await linesOf(docx), ["Nurse", "ACLS", "Licence 1234"]);
  const odt = makeOdt(
    "<p>Nurse<note><note-citation>1</note-citation><note-body><p>ACLS</p></note-body></note></p><p>Leeds</p>",
  );
  assert.deepEqual(await linesOf(odt), ["Nurse", "Leeds", "ACLS"]);
});

test("SmartArt is read in the order of its outline, without tiny text", async () => {
  const point = (id, text, size = 2000) =>
    `<dgm:pt modelId="${id}"><dgm:t><a:p><a:r><a:rPr sz="${size}"/><a:t>${text}</a:t></a:r></a:p></dgm:t></dgm:pt>`;
  const link = (from, to, order) => `<dgm:cxn srcId="${from}" destId="${to}" srcOrd="${order}"/>`;
  const content =
    `<dgm:pt modelId="0" type="doc"/>${point(1, "Languages")}${point(2, "Clinical")}${point(3, "Triage")}` +
    point(4, "Kubernetes", 100) + link(0, 1, 1) + link(0, 2, 0) + link(2, 3, 0) + link(0, 4, 2) + link(3, 0, 0);
  const xml = `${wordParagraph("Skills")}<w:p><w:r><w:drawing><dgm:relIds r:dm="x"/></w:drawing></w:r></w:p>`;
  const docx = docxWith(xml, { kind: "diagramData", name: "word/diagrams/data1.xml", content });
  assert.deepEqual(await linesOf(docx), ["Skills", "Clinical", "• Triage", "Languages"]);
  assert.deepEqual(await warningsOf(docx), ["hidden_text"]);
});

test("a Pages file is read by its PDF preview, or by its picture of the first page with a warning", async () => {
  const old = makeZip({ "buildVersionHistory.plist": "x", "QuickLook/Preview.pdf": makePdf("Ada Okafor") });
  assert.deepEqual([await linesOf(old), await warningsOf(old)], [["Ada Okafor"], []]);
  const zipped = makeZip({ "Ada.pages/Index.zip": "x", "Ada.pages/QuickLook/Preview.pdf": makePdf("Ada Okafor") });
  assert.deepEqual(await linesOf(zipped), ["Ada Okafor"]);
  const current = makeZip({
    "Index/Document.iwa": "x",
    "preview.jpg": await makePng(await makePicture("Staff Nurse")),
  });
  const { text, format, warnings } = await reader.read(current);
  assert.deepEqual([text, format, warnings.map(({ code }) => code)], ["Staff Nurse", "pages", ["ocr", "partly_read"]]);
  await assertRefused(reader.read(current, { filename: "people.numbers" }), ["unsupported", /Numbers.*XLSX or CSV/]);
});
