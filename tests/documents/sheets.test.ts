import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import * as sheetJs from "@e965/xlsx";
import { makePdf, makeXlsx, utf8 } from "../support/files.ts";
import { assertRefused, reader, readingTest as test } from "../support/reading.ts";

const rowsOf = async (bytes: Uint8Array) => (await reader.readTable(bytes))[0].rows;
const ROWS = [["Name", "Place", "Note"], ["Zoë", "Köln, NRW; DE", 'Said "yes"\ntwice']];
const csv = (separator: string) =>
  ROWS.map((row) => row.map((cell) => /[",;]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell).join(separator))
    .join("\r\n");

test("CSV reads the same with any separator and encoding", async () => {
  for (const text of [csv(","), csv(";"), csv("\t"), csv("|"), csv(", "), `sep=:\r\n${csv(":")}\r\n\r\n`]) {
    for (const bytes of [utf8(`\ufeff${text}`), Buffer.from(text, "latin1"), Buffer.from(text, "utf16le")]) {
      assert.deepEqual(await rowsOf(bytes), ROWS);
    }
  }
});

test("CSV keeps title rows and empty rows, so that row numbers hold", async () => {
  assert.deepEqual(await rowsOf(utf8('Report, May\n\nName;Phone\n"Bo" Lind;="0161"\n')), [
    ["Report, May"],
    [""],
    ["Name", "Phone"],
    ['"Bo" Lind', "0161"],
  ]);
});

test("a quote that never closes is reported with its row, and swallows none", async () => {
  await assertRefused(reader.readTable(utf8('Name,Note\nAda,"fine\nBo,good')), ["damaged", /^Row 2 /]);
  await assertRefused(reader.readTable(utf8('Name,Note\nAda,"fine\nBo,"good"')), ["damaged", /^Row 2 /]);
});

test("XLSX gives each sheet's cells as text, in their places", async () => {
  const people = [["Name", null, "Applied"], [], ["Zoë", 447700900123, new Date("2024-03-09T15:00Z"), 0.1 + 0.2, true]];
  assert.deepEqual(await reader.readTable(makeXlsx({ People: people, Notes: [["a_x000A_b"]] })), [
    { sheet: "People", rows: [["Name", "", "Applied"], [], ["Zoë", "447700900123", "2024-03-09", "0.3", "TRUE"]] },
    { sheet: "Notes", rows: [["a\nb"]] },
  ]);
});

test("XLSX: inline and rich text, formulas, custom formats and cells without an address", async () => {
  const xlsx = makeXlsx([], {
    "xl/styles.xml":
      '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="00000"/><numFmt numFmtId="165" formatCode="d\\.m\\.yy"/>' +
      '<numFmt numFmtId="166" formatCode="0 &quot;days&quot;"/></numFmts><cellXfs><xf numFmtId="164"/><xf numFmtId="165"/><xf numFmtId="166"/></cellXfs></styleSheet>',
    "xl/worksheets/sheet1.xml":
      '<x:worksheet><x:sheetData><x:row><x:c t="inlineStr"><is><r><t>A</t></r><r><t>da</t></r><rPh><t>x</t></rPh></is></x:c>' +
      '<c t="str"><f>A1</f><v>Ada</v></c><c s="0"><v>2134</v></c><c s="1"><v>45360</v></c><c s="2"><v>30</v></c></x:row></x:sheetData></x:worksheet>',
  });
  assert.deepEqual(await rowsOf(xlsx), [["Ada", "Ada", "02134", "2024-03-09", "30"]]);
});

test("200,000 rows and a header are read, and one more is refused", async () => {
  assert.equal((await rowsOf(utf8("a,b\n".repeat(200_001)))).length, 200_001);
  await assertRefused(reader.readTable(utf8("a,b\n".repeat(200_002))), ["too_large", /200,000 rows/]);
  const far = makeXlsx([], {
    "xl/worksheets/sheet1.xml": '<sheetData><row r="999999999"><c><v>1</v></c></row></sheetData>',
  });
  await assertRefused(reader.readTable(far), ["too_large", /200,000 rows/]);
});

test("what is no spreadsheet, or an empty one, says so", async () => {
  await assertRefused(reader.readTable(makePdf("Ada")), ["unsupported", /XLSX or CSV/]);
  await assertRefused(reader.readTable(utf8(",,\n,,\n")), ["empty", /empty/]);
});

test("empty rows at the end do not count, and one endless row is refused", async () => {
  assert.deepEqual(await rowsOf(utf8(`a,\n${",\n".repeat(1_000_000)}`)), [["a", ""]]);
  await assertRefused(reader.readTable(utf8(`a${",".repeat(20_000_000)}`)), ["too_large", /16,384 columns/]);
});

function workbook(bookType: string): Uint8Array {
  const people = sheetJs.utils.aoa_to_sheet([["Name", "Email", "Applied", "Years"], [
    "Zoë Łęcka",
    { t: "s", v: "Write", l: { Target: "mailto:zoe@example.com" } },
    { t: "n", v: 45360, z: "m/d/yy" },
    12,
  ]]);
  return new Uint8Array(sheetJs.write(sheetJs.utils.book_new(people, "People"), { bookType, type: "array" }));
}

test("XLSX, XLSB, XLS, ODS and Excel's XML give the same cells and links", async () => {
  for (const bookType of ["xlsx", "xlsb", "biff8", "ods", "xlml"]) {
    assert.deepEqual(await reader.readTable(workbook(bookType)), [{
      sheet: "People",
      rows: [["Name", "Email", "Applied", "Years"], ["Zoë Łęcka", "Write", "2024-03-09", "12"]],
      links: [{ row: 1, column: 1, target: "mailto:zoe@example.com" }],
    }], bookType);
  }
});

test("a table in HTML, as web applications export to Excel, keeps its zeros", async () => {
  const page =
    "<html><table><tr><th>Name</th><th>Phone</th></tr><tr><td>Zo&#235; &amp; Bo</td><td>07700900123</td></tr></table>";
  assert.deepEqual(await rowsOf(utf8(page)), [["Name", "Phone"], ["Zoë & Bo", "07700900123"]]);
});

test("a formula's error and a HYPERLINK formula's target are kept", async () => {
  const cells =
    '<c t="e"><f>1/0</f><v>#DIV/0!</v></c><c t="str"><f>HYPERLINK("mailto:bo@example.com","Mail")</f><v>Mail</v></c>';
  const [{ rows, links }] = await reader.readTable(
    makeXlsx([], { "xl/worksheets/sheet1.xml": `<sheetData><row r="1">${cells}</row></sheetData>` }),
  );
  assert.deepEqual([rows, links[0].target], [[["#DIV/0!", "Mail"]], "mailto:bo@example.com"]);
});

test("a workbook that is cut short is refused, and one with a line end after it is read", async () => {
  for (const bookType of ["xlsx", "biff8", "ods"]) {
    await assertRefused(reader.readTable(workbook(bookType).slice(0, 2000)), ["damaged", /damaged/]);
  }
  assert.equal((await rowsOf(Buffer.concat([workbook("xlsx"), utf8("\r\n")]))).length, 2);
});
