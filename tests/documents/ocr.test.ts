import assert from "node:assert/strict";
import { fromHocr } from "../../src/documents/ocr/hocr.ts";
import { makeDocx, makePdf, makePicture, makePng, makeScan, pdfBox, type Picture } from "../support/files.ts";
import { assertRefused, reader, readingTest as test } from "../support/reading.ts";

const TEXT = "Ada Okafor\nStaff nurse at Example Infirmary\nWound care and triage on the night shift";
const picture = await makePicture(TEXT);

async function assertRecognised(bytes: Uint8Array, expected = TEXT) {
  const { text, warnings } = await reader.read(bytes);
  assert.equal(text.replaceAll("\n\n", "\n"), expected);
  assert.deepEqual(warnings?.map(({ code }) => code), ["ocr"]);
}

function onItsSide({ width, height, pixels }: Picture): Picture {
  return {
    width: height,
    height: width,
    pixels: pixels.map((_, at) => pixels[at % height * width + width - 1 - Math.floor(at / height)]),
  };
}

test("a scanned page is read by OCR, beside the typed pages", async () => {
  await assertRecognised(
    makePdf([[{ picture }], [{ text: "References on request", y: 300 }]]),
    `${TEXT}\nReferences on request`,
  );
});

test("a photo is read, also when it lies on its side", async () => {
  await assertRecognised(await makePng(onItsSide(picture)));
});

test("a photo is read when it is upside down, and a shadow lies across its text", async () => {
  const shade = (x: number) => x < 300 ? 0.35 : 0.9 - x / 5000;
  const pixels = picture.pixels.map((grey, at) => (grey * 0.8 + 40) * shade(at % picture.width)).reverse();
  await assertRecognised(await makePng({ ...picture, pixels }));
});

test("light text on a dark band is not taken for a shadow", async () => {
  const lines = TEXT.split("\n").map((text, at) => ({ text, y: 60 + at * 60, size: 14, grey: at === 0 ? 1 : 0 }));
  await assertRecognised(await makePng(await makePicture([pdfBox([0, 0, 612, 90], 0.15), ...lines])));
});

test("a scan pasted into Word is read", async () => {
  await assertRecognised(makeDocx("", { parts: { "word/media/image1.png": await makePng(picture) } }));
});

test("a garbled text layer gives way to the picture of the page", async () => {
  const noise = [100, 114].map((y) => ({ text: "#$%& !*+/ <=>? @[]^ {|}~ ".repeat(3), y, operators: "3 Tr" }));
  await assertRecognised(makePdf([[{ picture }, ...noise]]));
});

test("a picture with no text, and a scan with OCR turned off, fail as scanned", async () => {
  const blank = await makePng({ width: 200, height: 200, pixels: new Uint8Array(40_000).fill(255) });
  await assertRefused(reader.read(blank), ["scanned", /no readable text/]);
  await assertRefused(reader.read(await makeScan(TEXT), { ocr: false }), ["scanned", /scan/]);
});

test("too many scanned pages are refused, unless there are typed pages to keep", async () => {
  const scans = Array(11).fill([{ picture: { width: 1, height: 1, pixels: new Uint8Array(1) } }]);
  await assertRefused(reader.read(makePdf(scans)), ["too_large", /10 pages/]);
  const { text, warnings } = await reader.read(makePdf([[{ text: "Ada Okafor", y: 300 }], ...scans]));
  assert.deepEqual([text, warnings?.[0].code], ["Ada Okafor", "partly_read"]);
});

test("a picture that declares too many pixels is refused before it is decoded", async () => {
  const png = await makePng({ width: 1, height: 1_000_000_000, pixels: new Uint8Array(1) });
  await assertRefused(reader.read(png), ["too_large", /megapixels/]);
});

Deno.test("an address that the engine parted at its @ is whole, and an employer after an @ is not one", () => {
  const read = (line: string) => {
    const words = line.split(" ").map((word) => `<span title="bbox 0 0 9 9; x_wconf 90">${word}</span>`);
    return fromHocr(`<div><span title="bbox 0 0 99 9">${words.join("")}</span></div>`).words.map(({ text }) => text);
  };
  for (const line of ["ada.o@ example.com", "ada.o @example.com", "ada.o @ example.com"]) {
    assert.deepEqual(read(line), ["ada.o@example.com"]);
  }
  assert.deepEqual(read("Engineer @ example.com"), ["Engineer", "@", "example.com"]);
});

/** A JPEG of flat blocks of 8 by 8, one for each pixel: a block needs only its difference from the last, and an end mark. */
function enlargedJpeg({ width, height, pixels }: Picture): Uint8Array {
  const segment = (marker: number, data: number[]) => [0xff, marker, 0, data.length + 2, ...data];
  let bits = "", last = 0;
  for (const grey of pixels) {
    const step = grey - 128 - last, size = 32 - Math.clz32(Math.abs(step));
    last += step;
    const digits = size ? (step < 0 ? step + (1 << size) - 1 : step).toString(2).padStart(size, "0") : "";
    bits += `${size.toString(2).padStart(4, "0")}${digits}0`;
  }
  const scan = `${bits}1111111`.match(/.{8}/g)!.flatMap((byte) => byte === "11111111" ? [255, 0] : parseInt(byte, 2));
  return Uint8Array.from([
    [0xff, 0xd8],
    segment(0xdb, [0, ...Array(64).fill(8)]),
    segment(0xc0, [8, height >> 5, height << 3 & 255, width >> 5, width << 3 & 255, 1, 1, 0x11, 0]),
    segment(0xc4, [0, 0, 0, 0, 10, ...Array(12).fill(0), ...Array(10).keys()]),
    segment(0xc4, [0x10, 1, ...Array(16).fill(0)]),
    segment(0xda, [1, 1, 0, 0, 63, 0]),
    scan,
    [0xff, 0xd9],
  ].flat());
}

test("a photo of 45 megapixels is read", async () => {
  const [width, height] = [720, 980];
  const pixels = new Uint8Array(width * height).map((_, at) =>
    picture.pixels[Math.floor(at / width) * picture.width + at % width]
  );
  await assertRecognised(enlargedJpeg({ width, height, pixels }));
});
