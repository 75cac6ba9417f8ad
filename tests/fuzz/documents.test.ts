/** Seeded mutations of valid files. `FUZZ_RUNS` sets how many for each format, and `FUZZ_SEED` which. */
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { unzipSync } from "fflate";
import { archiveEntries } from "../../src/documents/archive.ts";
import { readDoc } from "../../src/documents/office/doc.ts";
import { DocumentError, DocumentReader } from "../../src/documents/reader.ts";
import { compoundFile, docStreams, ink, shade, sprm } from "../support/doc.ts";
import {
  makeDocx,
  makeOdt,
  makePdf,
  makePrintedPdf,
  makeXlsx,
  makeZip,
  utf8,
  wordParagraph,
} from "../support/files.ts";
import { readingTest as test } from "../support/reading.ts";

const options = {
  numRuns: Number(Deno.env.get("FUZZ_RUNS") ?? 40),
  seed: Number(Deno.env.get("FUZZ_SEED") ?? 1),
  endOnFailure: true,
};
const reader = new DocumentReader();

const edits = fc.array(
  fc.record({
    kind: fc.constantFrom("set", "digit", "cut", "repeat"),
    at: fc.noBias(fc.nat()),
    amount: fc.noBias(fc.nat(255)),
  }),
  { minLength: 1, maxLength: 6 },
);
type Edit = { kind: string; at: number; amount: number };

function mutate(original: Uint8Array, changes: Edit[]): Uint8Array {
  let bytes = [...original];
  for (const { kind, at, amount } of changes) {
    const place = at % (bytes.length || 1);
    if (kind === "set" || kind === "digit") bytes[place] = kind === "set" ? amount : 48 + amount % 10;
    else if (kind === "cut") bytes.splice(place, amount % 32);
    else {bytes = bytes.slice(0, place).concat(
        ...Array(amount).fill(bytes.slice(place, place + amount % 40)),
        bytes.slice(place),
      );}
  }
  return Uint8Array.from(bytes);
}

/** A changed ZIP fails its checksum, so the parsers behind it are reached by changing a part and packing again. */
function mutateParts(zip: Uint8Array, changes: Edit[]): Uint8Array {
  const parts = unzipSync(zip);
  const names = Object.keys(parts).filter((name) => name !== "mimetype");
  for (const change of changes) {
    const name = names[change.amount % names.length];
    parts[name] = mutate(parts[name], [change]);
  }
  return makeZip(parts);
}

/** Word 97's streams are mostly padding, and full of offsets: so bytes are changed in place, beside one that is in use. */
function mutateStreams(original: Record<string, number[]>, changes: Edit[]): Uint8Array {
  const streams = structuredClone(original);
  const used = Object.values(streams).flatMap((bytes) => bytes.flatMap((byte, at) => byte ? { bytes, at } : []));
  for (const change of changes) {
    const { bytes, at } = used[change.at % used.length];
    bytes[at + (change.kind === "set" ? 0 : change.amount % 4)] = change.kind === "cut" ? 0 : change.amount;
  }
  return compoundFile(streams);
}

/** Either clean text or a refusal; a timeout would mean a hang. */
async function assertSurvives(reading: Promise<unknown>): Promise<void> {
  try {
    JSON.stringify(await reading, (_, value) => {
      if (typeof value === "string") assert.ok(value.isWellFormed() && !value.includes("\0"));
      if (typeof value === "number") assert.ok(Number.isFinite(value));
      return value;
    });
  } catch (error) {
    if (!(error instanceof DocumentError) || error.reason === "timeout") throw error;
  }
}

const read = (bytes: Uint8Array) => reader.read(bytes, { ocr: false });
const readTable = (bytes: Uint8Array) => reader.readTable(bytes);
async function unzip(bytes: Uint8Array) {
  for await (const entry of archiveEntries(bytes)) await entry.bytes();
}

const LINES = Array.from(
  { length: 12 },
  (_, at) => ({ text: `Nurse ${2000 + at}`, x: at < 6 ? 50 : 300, y: 100 + at % 6 * 14 }),
);
const DOCX = makeDocx({ xml: `<w:tbl><w:tr><w:tc>${wordParagraph("Zoë\t2019", "<w:b/>")}</w:tc></w:tr></w:tbl>` }, {
  header: wordParagraph("Ada"),
});

const DOC = docStreams([
  { text: "\b", shape: { members: [{ options: { 0x181: 9 }, text: [{ text: "Ada\r", run: ink(0xffffff) }] }] } },
  { text: '\x13HYPERLINK "tel:555"\x14Zoë\x15\x07', style: 1, paragraph: sprm(0x6649, 1), change: sprm(0x4a43, 30) },
  { text: "\x07", paragraph: [...sprm(0x2416, 1), ...sprm(0x2417, 1), ...sprm(0x646b, 0)], narrow: true },
], {
  header: [{ text: "Ada\r", run: sprm(0x4a30, 2) }],
  styles: { 1: { basedOn: 2 }, 2: { run: sprm(0x0835, 0x81) } },
  data: [13, 0, ...sprm(0xd612, shade(9))],
});

const TARGETS = {
  "PDF": [makePdf([LINES]), mutate, read],
  "printed PDF": [makePrintedPdf(LINES), mutate, read],
  "DOCX container": [DOCX, mutate, read],
  "DOCX": [DOCX, mutateParts, read],
  "DOC container": [compoundFile(DOC), mutate, read],
  "DOC": [compoundFile(DOC), (_: Uint8Array, changes: Edit[]) => mutateStreams(DOC, changes), readDoc],
  "ODT": [
    makeOdt('<text:h>Zoë</text:h><text:list-item><text:p text:style-name="a">Triage</text:p></text:list-item>'),
    mutateParts,
    read,
  ],
  "RTF": [
    utf8(
      String
        .raw`{\rtf1{\fonttbl{\f0\fcharset134 A;}}{\colortbl;\red9;}\fs24\cf1 Zo\'eb\u-10179?\par\intbl a\cell\row{\header b}}`,
    ),
    mutate,
    read,
  ],
  "HTML": [
    utf8(
      '<html><style>.a p{color:#fff;font-size:2em}</style><table class=a><tr><td><p>Zo&#235;<td><a href="x">b</table>',
    ),
    mutate,
    read,
  ],
  "Markdown": [utf8("# Zoë\n* **a** _b_ [c](https://example.com) <!-- d -->\n| e | f |\n"), mutate, read],
  "JSON Resume": [
    utf8('{"basics":{"name":"Zo\\u00eb"},"work":[{"position":"a","startDate":"2019-05","highlights":["b"]}]}'),
    mutate,
    read,
  ],
  "CSV": [utf8('Name;Note\n"Zoë";"a ""b""\nc"\nBo;d\n'), mutate, readTable],
  "XLSX": [makeXlsx([["Zoë", 1.5], [new Date(0), true]]), mutateParts, readTable],
  "ZIP": [makeZip({ "a.txt": "Ada ".repeat(50), "b/c.txt": "Bo" }), mutate, unzip],
} as const;

for (const [format, [sample, change, parse]] of Object.entries(TARGETS)) {
  test(`mutated ${format} is read or refused`, async () => {
    await parse(sample);
    await fc.assert(fc.asyncProperty(edits, (changes) => assertSurvives(parse(change(sample, changes)))), options);
  });
}

test("long runs of one mark are read or refused, where quadratic time would never end", async () => {
  const runs = [
    ...["*", "_a", "[", "](", "<", "<!--", " ", "Â", "\u200d", "a@", "`"].map((mark) =>
      `# a\n${mark.repeat(900_000 / mark.length)}x`
    ),
    ...["/*", "{", "a,", " ", ";"].map((mark) => `<html><style>${mark.repeat(400_000)}</style>a`),
    `{\\rtf1 ${"\\intbl a\\cell\\row ".repeat(50_000)}}`,
  ];
  for (const text of runs) await assertSurvives(read(utf8(text)));
  for (const mark of ['"', '",', " ", ","]) await assertSurvives(readTable(utf8(`a${mark.repeat(500_000)}`)));
});
