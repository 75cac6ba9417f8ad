import assert from "node:assert/strict";
import { DocumentReader } from "../../src/documents/reader.ts";
import { makeDoc, makeDocx, makeOdt, makePdf, makeXlsx, makeZip, utf8 } from "../support/files.ts";
import { assertRefused, linesOf, reader, readingTest as test } from "../support/reading.ts";

const MB = 1024 * 1024;

const FAULTS: [what: string, make: () => Uint8Array, reason: string, message: RegExp][] = [
  ["no bytes", () => new Uint8Array(), "empty", /empty/],
  ["only spaces", () => utf8(" \n\t"), "empty", /empty/],
  ["a blank PDF", () => makePdf([[]]), "empty", /empty/],
  ["a blank DOCX", () => makeDocx(""), "empty", /empty/],
  ["half a PDF", () => makePdf("Ada").slice(0, 300), "damaged", /PDF is damaged/],
  ["half a DOCX", () => makeDocx("Ada").slice(0, 600), "damaged", /damaged/],
  ["half a DOC", () => makeDoc("Ada").slice(0, 2100), "damaged", /damaged/],
  ["half a JSON file", () => utf8('{"basics": {'), "damaged", /JSON/],
  ["an encrypted PDF", () => makePdf("Ada", { encrypted: true }), "encrypted", /password/],
  ["an encrypted DOCX", () => makeDoc("", { stream: "EncryptedPackage" }), "encrypted", /password/],
  ["an encrypted DOC", () => makeDoc("Ada", { flags: 0x0100 }), "encrypted", /password/],
  [
    "an encrypted ODT",
    () => makeOdt("", { parts: { "META-INF/manifest.xml": "<encryption-data/>" } }),
    "encrypted",
    /password/,
  ],
  ["a Pages file with no preview", () => makeZip({ "Index/Document.iwa": "x" }), "unsupported", /Pages.*Export/],
  ["a HEIC photo", () => utf8("\0\0\0\x18ftypheic\0\0\0\0"), "unsupported", /HEIC.*JPEG/],
  ["an XLS workbook", () => makeDoc("", { stream: "Workbook" }), "unsupported", /spreadsheet.*Import it/],
  ["a spreadsheet", () => makeXlsx([["Ada"]]), "unsupported", /spreadsheet/],
  ["other JSON", () => utf8('{"a": 1}'), "unsupported", /not a JSON Resume/],
  ["noise", () => Uint8Array.from({ length: 999 }, (_, at) => at * 37), "unsupported", /Save it as PDF/],
  ["a file over 25 MB", () => new Uint8Array(25 * MB + 1), "too_large", /25 MB/],
  ["201 pages", () => makePdf(Array(201).fill([])), "too_large", /200 pages/],
  ["one endless line", () => utf8("a".repeat(1_000_001)), "too_large", /1,000,000 characters/],
  ["an endless DOCX paragraph", () => makeDocx("a".repeat(1_000_001)), "too_large", /1,000,000 characters/],
  ["a DOCX that unpacks to over 100 MB", () => declaring(makeDocx("Ada"), 3000 * MB), "too_large", /100 MB/],
  ["deep XML", () => makeDocx({ xml: "<w:sdt>".repeat(100_000) }), "too_large", /nested/],
  ["deep HTML", () => utf8("<div>".repeat(100_000)), "too_large", /nested/],
  ["deep RTF", () => utf8(`{\\rtf1${"{".repeat(100_000)}`), "too_large", /nested/],
];

function declaring(zip: Uint8Array, size: number): Uint8Array {
  const view = new DataView(zip.buffer);
  view.setUint32(view.getUint32(zip.length - 6, true) + 24, size, true);
  return zip;
}

for (const [what, make, reason, message] of FAULTS) {
  test(`${what} is refused as ${reason}, and the reader lives on`, async () => {
    await assertRefused(reader.read(make()), [reason, message]);
    assert.deepEqual(await linesOf(makeDocx("Ada")), ["Ada"]);
  });
}

test("a Word 97 file is read", async () => {
  const { text, links } = await reader.read(
    makeDoc('Zoë Okafor\r\x13HYPERLINK "mailto:zoe@example.com"\x14Mail\x15\r'),
  );
  assert.deepEqual([text, links], ["Zoë Okafor\nMail", ["mailto:zoe@example.com"]]);
});

const slowPdf = () => makePdf([[{ draw: "BT /Helvetica 9 Tf 50 50 Td (a) Tj ET\n".repeat(100_000) }]]);

test("a read that takes too long is stopped, in a thread or in a process", async () => {
  const hasty = new DocumentReader({ timeoutMs: 1 });
  await assertRefused(hasty.read(slowPdf()), ["timeout", /longer than the limit/]);
  await assertRefused(hasty.read(makeDoc("Ada")), ["timeout", /longer than the limit/]);
  await hasty.close();
});

test("cancelling ends a running and a waiting read, and the next one works", async () => {
  const single = new DocumentReader({ concurrency: 1 });
  const cancel = new AbortController();
  const reads = [slowPdf(), makeDocx("Bo")].map((bytes) => single.read(bytes, { signal: cancel.signal }));
  setTimeout(() => cancel.abort());
  await Promise.all(reads.map((read) => assert.rejects(read, { name: "AbortError" })));
  assert.equal((await single.read(makeDocx("Ada"))).text, "Ada");
  await single.close();
});
