// deno-lint-ignore-file no-control-regex
import { damaged } from "../document-error.ts";

/** How many pixels a picture says that it has: known before anything is decoded. @throws {DocumentError} */
export function pixelCount(bytes: Uint8Array): number {
  try {
    return measure(new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
  } catch {
    throw damaged("picture");
  }
}

function measure(view: DataView): number {
  switch (String.fromCharCode(view.getUint8(1))) {
    case "P":
      return view.getUint32(16) * view.getUint32(20);
    case "Ø": {
      const { width, height } = jpegFrame(new Uint8Array(view.buffer, view.byteOffset, view.byteLength));
      return width * height;
    }
  }
  switch (String.fromCharCode(view.getUint8(0))) {
    case "G":
      return view.getUint16(6, true) * view.getUint16(8, true);
    case "B":
      return Math.abs(view.getInt32(18, true) * view.getInt32(22, true));
    case "R":
      return webpPixels(view);
    default:
      return tiffPixels(view);
  }
}

export function jpegFrame(bytes: Uint8Array): { width: number; height: number; channels: number } {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = 2;; at += 2 + view.getUint16(at + 2)) {
    while (view.getUint8(at + 1) === 0xff) at++;
    const marker = view.getUint8(at + 1);
    const startsFrame = marker >= 0xc0 && marker <= 0xcf && marker !== 0xc4 && marker !== 0xc8 && marker !== 0xcc;
    if (!startsFrame) continue;
    return { height: view.getUint16(at + 5), width: view.getUint16(at + 7), channels: view.getUint8(at + 9) };
  }
}

function webpPixels(view: DataView): number {
  const kind = String.fromCharCode(view.getUint8(15));
  if (kind === "X") return ((view.getUint32(24, true) & 0xffffff) + 1) * ((view.getUint32(27, true) & 0xffffff) + 1);
  if (kind !== "L") return (view.getUint16(26, true) & 0x3fff) * (view.getUint16(28, true) & 0x3fff);
  const bits = view.getUint32(21, true);
  return ((bits & 0x3fff) + 1) * ((bits >> 14 & 0x3fff) + 1);
}

const TIFF_WIDTH = 256, TIFF_HEIGHT = 257, TIFF_SHORT = 3;

function tiffPixels(view: DataView): number {
  const little = view.getUint8(0) === 0x49;
  const directory = view.getUint32(4, little);
  let pixels = 1;
  for (let index = 0; index < view.getUint16(directory, little); index++) {
    const at = directory + 2 + index * 12;
    if (![TIFF_WIDTH, TIFF_HEIGHT].includes(view.getUint16(at, little))) continue;
    pixels *= view.getUint16(at + 2, little) === TIFF_SHORT
      ? view.getUint16(at + 8, little)
      : view.getUint32(at + 8, little);
  }
  return pixels;
}

/**
 * Each page of a TIFF, as a fax or scanner writes several into one file; any other picture is one page.
 * The engine reads only a file's first directory, so each copy's header points at another.
 */
export function* picturePages(bytes: Uint8Array): Generator<Uint8Array> {
  if (bytes[0] !== bytes[1]) return yield bytes;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const little = bytes[0] === 0x49;
  for (let pointer = 4; pointer + 4 <= bytes.length;) {
    const directory = view.getUint32(pointer, little);
    if (directory === 0 || directory + 2 > bytes.length) return;
    const page = new Uint8Array(bytes);
    page.copyWithin(4, pointer, pointer + 4);
    yield page;
    pointer = directory + 2 + view.getUint16(directory, little) * 12;
  }
}

/** The EXIF orientation of a photo: phones store the picture as the sensor saw it, and this says how to turn it. */
export function orientation(bytes: Uint8Array): number {
  const head = new TextDecoder("latin1").decode(bytes.subarray(0, 4096));
  // Tag 0x0112, one value of type SHORT, in either byte order.
  const [, big, little] =
    /Exif[^]*?(?:\x01\x12\0\x03\0\0\0\x01\0([\x01-\x08])|\x12\x01\x03\0\x01\0\0\0([\x01-\x08]))/.exec(head) ?? [];
  return (big ?? little)?.charCodeAt(0) ?? 1;
}
