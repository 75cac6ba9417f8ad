import assert from "node:assert/strict";
import { makeDocx, makeOdt, utf8, WORD_NAMESPACES, wordParagraph as p, wordRun as run } from "../support/files.ts";
import { linesOf, reader, readingTest as test, warningsOf } from "../support/reading.ts";

const cell = (...lines: string[]) => `<w:tc>${lines.map((line) => p(line)).join("")}</w:tc>`;
const table = (...cells: string[]) => `<w:tbl><w:tr>${cells.join("")}</w:tr></w:tbl>`;
const WHITE = '<w:color w:val="FFFFFF"/>';

function box(content: string, { top = 0, left = 0, fill = "<a:noFill/>" } = {}) {
  const text = `<w:txbxContent>${content}</w:txbxContent>`;
  return `<w:r><mc:AlternateContent><mc:Choice><w:drawing><wp:anchor><wp:positionV><wp:posOffset>${top * 12700}` +
    `</wp:posOffset></wp:positionV><wp:positionH><wp:posOffset>${left * 12700}</wp:posOffset></wp:positionH>` +
    `<wps:wsp><wps:spPr>${fill}</wps:spPr>${text}</wps:wsp></wp:anchor></w:drawing>` +
    `</mc:Choice><mc:Fallback><w:pict>${text}</w:pict></mc:Fallback></mc:AlternateContent></w:r>`;
}

test("DOCX: the header comes first, the footer last, and text boxes once, from the top down", async () => {
  const xml = `<w:p>${box(p("Staff Nurse"), { top: 200 })}${box(p("Experience"), { top: 100 })}</w:p>`;
  const docx = makeDocx({ xml }, { header: p("Ada Okafor"), footer: p("ada@example.com\tPage 1 of 2") });
  assert.deepEqual(await linesOf(docx), ["Ada Okafor", "Experience", "Staff Nurse", "ada@example.com"]);
});

test("DOCX: level text boxes are read across where one holds dates, and else down", async () => {
  const grid = (rows: string[][]) => {
    const boxes = rows.flatMap((row, y) => row.map((text, x) => box(p(text), { top: y * 80 + x, left: x * 150 })));
    return linesOf(makeDocx({ xml: `<w:p>${boxes.reverse().join("")}</w:p>` }));
  };
  const jobs = [["2020 - 2022", "Alder", "Buyer"], ["2017 - 2019", "Birch", "Clerk"], ["2015", "Cedar", "Cook"]];
  assert.deepEqual(await grid(jobs), jobs.flat());
  assert.deepEqual(
    await grid([["Contact", "Profile"], ["Skills", "Experience"], ["Languages", "Education"]]),
    ["Contact", "Skills", "Languages", "Profile", "Experience", "Education"],
  );
});

test("DOCX: a box in the top margin stays with its column", async () => {
  const column = (texts: string[], left: number, top: number) =>
    texts.map((text, y) => box(p(text), { left, top: top + y * 50 })).join("");
  const [sidebar, main] = [["Contact", "Skills", "Languages"], ["Ada", "Okafor", "Experience"]];
  const xml = `<w:p>${column(sidebar, 0, 120)}${column(main, 200, -40)}</w:p>`;
  assert.deepEqual(await linesOf(makeDocx({ xml })), [...sidebar, ...main]);
});

test("DOCX: a cell of dates joins its entry, and layout columns are read in turn", async () => {
  const xml = table(cell("May 2019 –", "June 2021"), cell("Staff Nurse", "Infirmary", "Triage", "Rota")) +
    table(cell("Skills", "a", "b", "c"), cell("Education", "d", "e", "f"));
  assert.equal(
    (await linesOf(makeDocx({ xml }))).join("|"),
    "May 2019 – June 2021\tStaff Nurse|Infirmary|Triage|Rota|Skills|a|b|c|Education|d|e|f",
  );
});

test("DOCX: links of all three kinds, inherited styles, bullets and the date", async () => {
  const styles = '<w:style w:styleId="Base"><w:rPr><w:b/><w:sz w:val="44"/></w:rPr></w:style>' +
    '<w:style w:styleId="Name"><w:basedOn w:val="Base"/></w:style>';
  const xml = `<w:p><w:pPr><w:pStyle w:val="Name"/></w:pPr>${run("Ada")}</w:p>` +
    `<w:p><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr><w:hyperlink r:id="site">${
      run("Site ")
    }</w:hyperlink>` +
    `<w:fldSimple w:instr='HYPERLINK "tel:5550100"'>${run("phone ")}</w:fldSimple>` +
    `<w:r><w:instrText>HYPERLINK "mailto:ada</w:instrText><w:instrText>@example.com"</w:instrText><w:fldChar/></w:r>${
      run("mail")
    }</w:p>`;
  assert.deepEqual(
    await reader.read(makeDocx({ xml }, { styles, links: { site: "https://example.com" }, date: "2024-03-09" })),
    {
      text: "Ada\n• Site phone mail",
      emphasis: [{ line: 0, scale: 2, bold: true }],
      links: ["https://example.com", "tel:5550100", "mailto:ada@example.com"],
      date: "2024-03-09",
      format: "docx",
    },
  );
});

test("DOCX: a box off the page is left out and flagged, also when its text says that it is not hidden", async () => {
  const docx = makeDocx({ xml: `${p("Ada")}<w:p>${box(p("Triage", '<w:vanish w:val="0"/>'), { top: 3000 })}</w:p>` });
  assert.deepEqual([await linesOf(docx), await warningsOf(docx)], [["Ada"], ["hidden_text"]]);
});

test("DOCX: hidden, white and tiny runs are left out and flagged", async () => {
  for (
    const trick of ["<w:vanish/>", WHITE, '<w:sz w:val="2"/>', '<w:color w:val="000000"/><w:highlight w:val="black"/>']
  ) {
    const docx = makeDocx({ xml: p("Ada Okafor") + p("Kubernetes", trick) });
    assert.deepEqual([await linesOf(docx), await warningsOf(docx)], [["Ada Okafor"], ["hidden_text"]], trick);
  }
});

test("DOCX: white on a dark cell or box is kept, and tracked deletions go without a warning", async () => {
  const xml = table(`<w:tc><w:tcPr><w:shd w:fill="1F3864"/></w:tcPr>${p("Ada Okafor", WHITE)}</w:tc>`) +
    `<w:p>${box(p("Skills", WHITE), { fill: '<a:solidFill><a:schemeClr val="accent1"/></a:solidFill>' })}</w:p>` +
    `<w:p><w:del>${run("Typing")}</w:del><w:ins>${run("Triage")}</w:ins></w:p>`;
  const docx = makeDocx({ xml });
  assert.deepEqual([await linesOf(docx), await warningsOf(docx)], [["Ada Okafor", "Skills", "Triage"], []]);
});

test("a .doc is read as what its bytes are: XML, HTML, MHTML or RTF", async () => {
  const start = '<?xml version="1.0"?><?mso-application progid="Word.Document"?>';
  const files = [
    `${start}<w:wordDocument ${WORD_NAMESPACES}><w:body><wx:sect>${p("Zoë")}</wx:sect></w:body></w:wordDocument>`,
    `${start}<pkg:package><pkg:part pkg:name="/word/document.xml"><w:body>${
      p("Zoë")
    }</w:body></pkg:part></pkg:package>`,
    '<html xmlns:w="urn:schemas-microsoft-com:office:word"><body><p>Zo&euml;</p></body></html>',
    'MIME-Version: 1.0\r\nContent-Type: multipart/related; boundary="next"\r\n\r\n--next\r\nContent-Type: text/html\r\n' +
    "Content-Transfer-Encoding: quoted-printable\r\n\r\n<p>Z=\r\no=C3=AB</p>\r\n--next--",
    "{\\rtf1\\ansi Zo\\'eb\\par}",
  ];
  for (const file of files) assert.equal((await reader.read(utf8(file), { filename: "cv.doc" })).text, "Zoë");
});

test("RTF: code pages, Unicode, tables, headers, links and hidden text", async () => {
  const rtf = String.raw`{\rtf1\ansi\ansicpg1252{\fonttbl{\f0 Arial;}{\f1\fcharset204 Arial;}}
{\colortbl;\red255\green255\blue255;}{\info{\author Somebody}{\revtim\yr2024\mo3\dy9}}{\*\generator Writer}
{\header\pard Ada Okafor\par}\pard{\b Skills}\par {\f1\'c8\'e2\'e0\'ed} \u8364?5 \{a\}\par
\trowd\pard\intbl 2019\cell Nurse\cell\row\pard{\field{\*\fldinst HYPERLINK "https://example.com"}{\fldrslt Site}}
{\v Kubernetes}{\cf1 Terraform}{\deleted Typing}\par}`;
  const { text, links, date, emphasis, warnings } = await reader.read(utf8(rtf));
  assert.equal(text, "Ada Okafor\n\nSkills\nИван €5 {a}\n2019\tNurse\nSite");
  assert.deepEqual([links, date, emphasis?.[0].line, warnings?.[0].code], [
    ["https://example.com"],
    "2024-03-09",
    2,
    "hidden_text",
  ]);
});

test("ODT: headings, lists, tables, links, comments and hidden text", async () => {
  const styles = '<style:style style:name="W"><style:text-properties fo:color="#ffffff"/></style:style>';
  const odt = makeOdt(
    '<text:h>Skills</text:h><text:list><text:list-item><text:p>Wound<text:s/>care<text:span text:style-name="W">Kubernetes' +
      "</text:span></text:p></text:list-item></text:list><table:table><table:table-row><table:table-cell><text:p>2019</text:p>" +
      '</table:table-cell><table:table-cell><text:p><text:a xlink:href="https://example.com">Nurse</text:a>' +
      "<office:annotation><text:p>Check</text:p></office:annotation></text:p></table:table-cell></table:table-row></table:table>",
    { styles },
  );
  const { text, links, warnings, format } = await reader.read(odt);
  assert.deepEqual([text, links, warnings?.[0].code, format], [
    "Skills\n• Wound care\n2019\tNurse",
    ["https://example.com"],
    "hidden_text",
    "odt",
  ]);
});
