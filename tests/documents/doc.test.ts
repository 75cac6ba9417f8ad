import assert from "node:assert/strict";
import { readDoc } from "../../src/documents/office/doc.ts";
import {
  compoundFile,
  type DocOptions,
  type DocRun,
  type DocShape,
  docStreams,
  ink,
  makeDoc,
  shade,
  sprm,
} from "../support/doc.ts";
import { assertRefused, reader, readingTest as test } from "../support/reading.ts";

const NAVY = 0x1f3864;
const WHITE = ink(0xffffff), BOLD = sprm(0x0835, 1), VANISH = sprm(0x083c, 1);
const IN_TABLE = sprm(0x2416, 1), NESTED = [...IN_TABLE, ...sprm(0x6649, 2), ...sprm(0x244b, 1)];
const FILLED = { 0x181: 0x64381f }, PICTURE = { 0x104: 1 };

const p = (text: string, run: number[] = [], more: Partial<DocRun> = {}): DocRun => ({
  text: `${text}\r`,
  run,
  ...more,
});
const cell = (text: string, run: number[] = []): DocRun => ({ text: `${text}\x07`, run, paragraph: IN_TABLE });
const rowEnd = (row: number[] = []): DocRun => ({ text: "\x07", paragraph: [...IN_TABLE, ...sprm(0x2417, 1), ...row] });
const anchor = (shape: DocShape): DocRun => ({ text: "\b", shape });

/** The lines, and then the warnings. */
async function seen(bytes: Uint8Array): Promise<string[]> {
  const { text, warnings = [] } = await readDoc(bytes);
  return [...text.split("\n").filter(Boolean), ...warnings.map(({ code }) => code)];
}

type Case = [what: string, runs: DocRun[], options?: DocOptions];

const HIDDEN: Case[] = [
  ["marked as hidden", [p("Triage", VANISH)]],
  ["white", [p("Triage", WHITE)]],
  ["white from the palette", [p("Triage", sprm(0x2a42, 8))]],
  ["nearly white, after the palette's grey", [p("Triage", [...sprm(0x2a42, 16), ...ink(0xf8f8f4)])]],
  ["tiny", [p("Triage", sprm(0x4a43, 2))]],
  ["black on a black highlight", [p("Triage", [...ink(0), ...sprm(0x2a0c, 1)])]],
  ["in the colour of its paragraph", [p("Triage", ink(NAVY), { paragraph: sprm(0xc64d, shade(NAVY)) })]],
  ["in the colour of the page", [p("Triage", ink(NAVY))], { page: FILLED }],
  ["white by an inherited style", [p("Triage", [], { style: 16 })], {
    styles: { 15: { run: WHITE }, 16: { basedOn: 15 } },
  }],
  ["hidden by a character style", [p("Triage", sprm(0x4a30, 15))], {
    styles: { 15: { kind: "character", run: VANISH } },
  }],
  ["hidden as the opposite of its style", [p("Triage", sprm(0x083c, 0x81))]],
  ["made white in a fast save", [p("Triage", [], { change: WHITE })]],
  ["white in a header", [], { header: [p("Triage", WHITE)] }],
  ["white beside a dark cell", [cell(""), cell("Triage", WHITE), rowEnd(sprm(0xd612, [...shade(NAVY), ...shade()]))]],
  ["white beside a photo", [anchor({ options: PICTURE, wrapped: true }), p("Triage", WHITE)]],
  ["white beside an icon", [anchor({ options: FILLED, size: 12 }), p("Triage", WHITE)]],
  ["white by a shape whose fill is off", [anchor({ options: { ...FILLED, 0x1bf: 0x10_0000 } }), p("Triage", WHITE)]],
  ["white in a clear box", [anchor({ text: [p("Triage", WHITE)] }), p("")]],
  ["in a box off the page", [anchor({ text: [p("Triage")], top: -3000 }), p("")]],
  ["in a hidden group", [anchor({ options: { 0x3bf: 0x2_0002 }, members: [{ text: [p("Triage")] }] }), p("")]],
];

for (const [what, runs, options] of HIDDEN) {
  test(`DOC: text is left out and flagged when it is ${what}`, async () => {
    assert.deepEqual(await seen(makeDoc([p("Ada"), ...runs], options)), ["Ada", "hidden_text"]);
  });
}

const inRow = (row: number[]) => [cell(""), cell("Triage", WHITE), rowEnd(row)];
const SECOND_DARK = sprm(0xd670, [...shade(), ...shade(NAVY)]);

const SHOWN: Case[] = [
  ["a highlight", [p("Triage", [...WHITE, ...sprm(0x2a0c, 9)])]],
  ["a shaded run", [p("Triage", [...WHITE, ...sprm(0xca71, shade(NAVY))])]],
  ["a solid paragraph of Word 97", [p("Triage", WHITE, { paragraph: sprm(0x442d, 1 << 10) })]],
  ["a pattern", [p("Triage", WHITE, { paragraph: sprm(0xc64d, shade(0xffffff, 11)) })]],
  ["its style's shading", [p("Triage", WHITE, { style: 15 })], {
    styles: { 15: { paragraph: sprm(0xc64d, shade(NAVY)) } },
  }],
  ["a dark cell", inRow(SECOND_DARK)],
  ["a dark cell of Word 97", inRow(sprm(0xd609, [0, 0, 1 << 5, 0]))],
  ["a dark cell, listed after a long definition", inRow([0x08, 0xd6, 45, 1, ...Array(300).fill(255), ...SECOND_DARK])],
  ["a dark cell, listed in the Data stream", inRow(sprm(0x6646, 0)), { data: [SECOND_DARK.length, 0, ...SECOND_DARK] }],
  ["a range of dark cells", inRow(sprm(0xd62d, [1, 2, ...shade(NAVY)]))],
  ["a dark table", inRow(sprm(0xd660, shade(NAVY)))],
  ["a table's style", inRow(sprm(0x563a, 15)), {
    styles: { 15: { kind: "table", paragraph: sprm(0xd687, shade(NAVY)) } },
  }],
  ["a dark page", [p("Triage", WHITE)], { page: FILLED }],
  ["a page with a gradient", [p("Triage", WHITE)], { page: { 0x180: 7 } }],
  ["a dark box", [anchor({ options: FILLED, text: [p("Triage", WHITE)] }), p("")]],
  ["a floating shape", [p("Triage", WHITE), anchor({ options: FILLED }), p("")]],
  ["a shape in a group", [p("Triage", WHITE), anchor({ members: [{ options: FILLED }] }), p("")]],
  ["a floating picture", [anchor({ options: PICTURE }), p("Triage", WHITE)]],
  ["a clear box over a picture in the text", [anchor({ text: [p("Triage", WHITE)] }), p("\x01")]],
  ["a clear box over a dark cell", [
    anchor({ text: [p("Triage", WHITE)] }),
    p(""),
    cell(""),
    cell(""),
    rowEnd(SECOND_DARK),
  ]],
];

for (const [what, runs, options] of SHOWN) {
  test(`DOC: white text is kept on ${what}`, async () => {
    assert.deepEqual(await seen(makeDoc([p("Ada"), ...runs], options)), ["Ada", "Triage"]);
  });
}

test("DOC: styles, bullets, fields, deletions, margins and the date", async () => {
  const listed = sprm(0x460b, 1);
  const styles = { 1: { basedOn: 15, run: sprm(0x4a43, 40), paragraph: listed }, 15: { run: BOLD } };
  const doc = makeDoc([
    p("Zoë Okafor", [], { style: 1 }),
    p("Staff Nurse \x96 \x80", sprm(0x0835, 0x81), { style: 15, narrow: true }),
    { text: "(", run: sprm(0x6a09, 0) },
    { text: "Typing", run: sprm(0x0800, 1) },
    p("Wound\x1ecare and tri\x1fage\von nights"),
    p('\x13HYPERLINK "https://example.com" \x13REF a\x14b\x15\x14Site\x15', [], { paragraph: listed }),
  ], { styles, header: [p("Resume")], footer: [p("zoe@example.com\t\x13PAGE\x141\x15")], date: [2024, 3, 9] });
  assert.deepEqual(await reader.read(doc), {
    text: "Resume\n\nZoë Okafor\nStaff Nurse – €\nWound-care and triage\non nights\n• Site\n\nzoe@example.com",
    emphasis: [{ line: 2, scale: 2, bold: true }],
    links: ["https://example.com"],
    date: "2024-03-09",
    format: "doc",
  });
});

test("DOC: a cell of dates joins its entry, and a table may lie in a cell", async () => {
  const inCell = (text: string) => p(text, [], { paragraph: IN_TABLE });
  const doc = makeDoc([
    ...[inCell("May 2019 –"), cell("June 2021"), ...["Staff Nurse", "Infirmary", "Triage"].map(inCell), cell("Rota")],
    rowEnd(),
    ...["French", "Fluent"].map((text) => p(text, [], { paragraph: NESTED })),
    p("", [], { paragraph: [...NESTED, ...sprm(0x244c, 1)] }),
    ...[cell(""), rowEnd(), p("Skills")],
  ]);
  assert.equal(
    (await seen(doc)).join("|"),
    "May 2019 – June 2021\tStaff Nurse|Infirmary|Triage|Rota|French\tFluent|Skills",
  );
});

test("DOC: text boxes stand by their paragraph, from the top down, and a deleted one is left out", async () => {
  const doc = makeDoc([
    anchor({ top: 60, members: [{ top: 50, text: [p("Leeds")] }, { text: [p("Staff Nurse")] }] }),
    anchor({ top: 30, options: { 0x392: 1 }, text: [p("Ada Okafor")] }),
    { ...anchor({ text: [p("Typist")] }), run: sprm(0x0800, 1) },
    p("ada@example.com"),
    p("Experience"),
  ]);
  assert.deepEqual(await seen(doc), ["Ada Okafor", "ada@example.com", "Staff Nurse", "Leeds", "Experience"]);
});

test("DOC: a text box that has lost its anchor follows the text", async () => {
  const doc = makeDoc([{ ...anchor({ text: [p("Triage", WHITE)] }), text: " " }, p("Ada")]);
  assert.deepEqual(await seen(doc), ["Ada", "Triage"]);
});

test("DOC: where the formatting is damaged, the bare text is read, with a warning", async () => {
  const withoutTable = (at: number) => {
    const streams = docStreams([p("Ada"), p("Triage", WHITE)]);
    streams.WordDocument.fill(0, at, at + 8);
    return compoundFile(streams);
  };
  const damaged = [
    ...[0xa2, 0xfa, 0x102].map(withoutTable),
    makeDoc([p("Ada", [], { paragraph: sprm(0x6649, 1e9) }), p("Triage", WHITE)]),
    makeDoc([p("Ada", [], { paragraph: sprm(0x6646, 0) }), p("Triage", WHITE)], { data: [6, 0, ...sprm(0x6646, 0)] }),
    makeDoc([p("Ada"), p("\x13Triage", WHITE)]),
  ];
  for (const bytes of damaged) assert.deepEqual(await seen(bytes), ["Ada", "Triage", "partly_read"]);
});

test("DOC: styles that are based on each other still give their look", async () => {
  const styles = { 15: { basedOn: 16, run: VANISH }, 16: { basedOn: 15 } };
  assert.deepEqual(await seen(makeDoc([p("Ada"), p("Triage", [], { style: 16 })], { styles })), ["Ada", "hidden_text"]);
});

test("DOC: a file with only hidden text is refused as empty", async () => {
  await assertRefused(reader.read(makeDoc([p("Triage", WHITE)])), ["empty", /no visible text/]);
});

test("DOC: a container that claims more sectors than it has is refused at once", async () => {
  await assertRefused(reader.read(makeDoc("Ada").with(47, 1)), ["damaged", /Word file is damaged/]);
});
