import assert from "node:assert/strict";
import { makePdf, makePicture, pdfBox, type PdfItem } from "../support/files.ts";
import { linesOf, readingTest as test, warningsOf } from "../support/reading.ts";

const SHOWN = { text: "Ada Okafor, staff nurse", y: 100 };
const STUFFING = { text: "Kubernetes Go AI", y: 300 };
const BEHIND = [40, 280, 200, 40];

const TRICKS: Record<string, PdfItem[]> = {
  "white": [{ ...STUFFING, grey: 1 }],
  "nearly white": [{ ...STUFFING, grey: 0.97 }],
  "white on a white shape": [pdfBox(BEHIND, 1), { ...STUFFING, grey: 1 }],
  "white over other text": [{ ...STUFFING, y: 100, grey: 1 }],
  "black on a black shape": [pdfBox(BEHIND, 0), STUFFING],
  "covered": [STUFFING, pdfBox(BEHIND, 1)],
  "tiny": [{ ...STUFFING, size: 1 }],
  "squeezed": [{ text: "Kubernetes", y: 300, operators: "2 Tz" }],
  "inkless": [{ ...STUFFING, operators: "3 Tr" }],
  "off-page": [{ ...STUFFING, x: 900 }, { ...STUFFING, y: -50 }],
  "abundant inkless": Array.from({ length: 20 }, (_, at) => ({ ...STUFFING, y: 300 + at * 14, operators: "3 Tr" })),
};

for (const [trick, items] of Object.entries(TRICKS)) {
  test(`${trick} text is left out and flagged`, async () => {
    const pdf = makePdf([[SHOWN, ...items]]);
    assert.deepEqual(await linesOf(pdf), [SHOWN.text]);
    assert.deepEqual(await warningsOf(pdf), ["hidden_text"]);
  });
}

test("white text on a dark shape or picture, and grey text, are kept", async () => {
  const dark = { picture: { width: 1, height: 1, pixels: new Uint8Array([90]) } };
  for (
    const items of [[pdfBox(BEHIND, 0.2), { ...STUFFING, grey: 1 }], [dark, { ...STUFFING, grey: 1 }], [{
      ...STUFFING,
      grey: 0.7,
    }]]
  ) {
    const pdf = makePdf([[...items, SHOWN]]);
    assert.deepEqual(await linesOf(pdf), [SHOWN.text, STUFFING.text]);
    assert.deepEqual(await warningsOf(pdf), []);
  }
});

test("a scan's invisible text layer is its text, but only where the scan has ink", async () => {
  const lines = [SHOWN, { text: "Ran triage and wound care on the night shift at Example Infirmary", y: 114 }];
  const scan = [{ picture: await makePicture(lines) }, ...lines.map((line) => ({ ...line, operators: "3 Tr" }))];
  assert.deepEqual(await warningsOf(makePdf([scan])), []);
  const stuffed = makePdf([[...scan, { text: "Kubernetes", y: 500, operators: "3 Tr" }]]);
  assert.deepEqual(await linesOf(stuffed), lines.map(({ text }) => text));
  assert.deepEqual(await warningsOf(stuffed), ["hidden_text"]);
});
