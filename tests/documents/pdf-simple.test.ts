import assert from "node:assert/strict";
import { loadPdfium } from "../../src/documents/pdf/pdfium.ts";
import { readPdf } from "../../src/documents/pdf/read-pdf.ts";
import { readSimplePdf } from "../../src/documents/pdf/simple/read-simple-pdf.ts";
import { makePdf, makePrintedPdf } from "../support/files.ts";

const RESUME = [
  { text: "Zoë Okafor", y: 80, size: 20 },
  { text: "Charge Nurse", y: 120 },
  { text: "2019 – 2023", x: 480, y: 120 },
  { text: "Ran the ward and its rota", y: 134 },
];

Deno.test("the short cut gives what PDFium gives, hidden text included", async () => {
  const pdf = makePrintedPdf([...RESUME, { text: "Kubernetes", y: 300, grey: 1 }, {
    text: "Terraform",
    y: 320,
    size: 1,
  }]);
  const reading = readSimplePdf(pdf)!;
  assert.equal(reading.text, "Zoë Okafor\n\nCharge Nurse\t2019 – 2023\nRan the ward and its rota");
  assert.deepEqual(reading.warnings?.map(({ code }) => code), ["hidden_text"]);
  assert.deepEqual(reading, readPdf(await loadPdfium(), pdf));
});

Deno.test("the short cut leaves to PDFium whatever it cannot judge", () => {
  const files = {
    "a shape over the text": makePrintedPdf([...RESUME, { draw: "1 g 0 600 612 192 re f" }]),
    "inkless text": makePrintedPdf([{ ...RESUME[0], operators: "3 Tr" }]),
    "a picture": makePrintedPdf([...RESUME, { draw: "/Photo Do" }]),
    "a rotation": makePrintedPdf([...RESUME, { draw: "0 1 -1 0 0 0 cm" }]),
    "another kind of font": makePdf("Ada Okafor"),
    "a file cut short": makePrintedPdf(RESUME).slice(0, -40),
  };
  for (const [what, pdf] of Object.entries(files)) assert.equal(readSimplePdf(pdf), undefined, what);
});
