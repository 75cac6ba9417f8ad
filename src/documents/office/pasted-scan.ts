import type { Reading } from "../job.ts";
import type { Package } from "../zip.ts";

/** With less text than this, a file that holds pictures is probably a scan pasted into a word processor. */
const FEWEST_CHARACTERS = 40;
const PICTURE = /^(?:word\/media|media|pictures)\/[^/]+\.(?:png|jpe?g|tiff?|bmp|gif)$/;

export function picturesIn(file: Package): string[] {
  return file.names.filter((name) => PICTURE.test(name)).sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
}

export function markIfScan(document: Reading, file: Package): Reading {
  return document.text.length < FEWEST_CHARACTERS && picturesIn(file).length > 0
    ? { ...document, needsOcr: true }
    : document;
}
