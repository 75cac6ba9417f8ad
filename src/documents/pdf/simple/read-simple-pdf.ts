/**
 * A short cut for the PDFs that browsers and resume builders print: level text and plain shapes, nothing else.
 * They place each letter on its own, and PDFium spends most of its time building an object for every one.
 *
 * This reader never guesses and never repairs. At the first thing that it does not know, or that takes a look at the
 * page to judge, it gives up, and PDFium reads the file. Both feed the same checks and the same layout.
 */
import { Buffer } from "node:buffer";
import { dayOf } from "../../compose.ts";
import type { Reading } from "../../job.ts";
import { enforce, LIMITS } from "../../limits.ts";
import { composePages } from "../compose-pages.ts";
import { type PageReading, readPage } from "../read-page.ts";
import { Canvas } from "./canvas.ts";
import { draw, type Resources } from "./content.ts";
import { Glyphs } from "./glyphs.ts";
import { PdfObjects } from "./objects.ts";
import { type Dictionary, notSimple, type Value } from "./syntax.ts";

const INHERITED = ["Resources", "MediaBox", "CropBox", "Rotate"];
/** The entries of a graphics state that could hide text, with the values at which they do not. */
const OPAQUE: Record<string, Value> = { ca: 1, SMask: "None", BM: "Normal", Font: "", TR: "Identity", TR2: "Default" };
const NEWLINE = new Uint8Array([10]);

/** Gives `undefined` for any file that is not simple, a damaged one included. */
export function readSimplePdf(bytes: Uint8Array): Reading | undefined {
  try {
    const objects = new PdfObjects(bytes);
    const fonts = new Map<Dictionary, Glyphs>();
    let words = 0;
    const pages = pagesOf(objects).map((page) => {
      const reading = readSimplePage(page, { objects, fonts });
      enforce("characters", words += reading.words.length);
      return reading.needsOcr ? notSimple() : reading;
    });
    const info = objects.dictionary(objects.trailer.get("Info"));
    const date = dayOf(objects.ascii(info.get("ModDate"))) ?? dayOf(objects.ascii(info.get("CreationDate")));
    const reading = composePages(pages, { date });
    return reading.text ? reading : undefined;
  } catch {
    return undefined;
  }
}

function pagesOf(objects: PdfObjects): Dictionary[] {
  const pages: Dictionary[] = [];
  let nodes = 0;
  const visit = (value: Value | undefined, parent: Dictionary) => {
    if (++nodes > LIMITS.pages) notSimple();
    const node = new Map([...[...parent].filter(([key]) => INHERITED.includes(key)), ...objects.dictionary(value)]);
    if (node.get("Type") === "Page") pages.push(node);
    else for (const kid of objects.list(node.get("Kids") ?? notSimple())) visit(kid, node);
  };
  visit(objects.dictionary(objects.trailer.get("Root")).get("Pages"), new Map());
  return pages;
}

interface Context {
  objects: PdfObjects;
  fonts: Map<Dictionary, Glyphs>;
}

function readSimplePage(page: Dictionary, context: Context): PageReading {
  const { objects } = context;
  const numbers = (value: Value | undefined) => objects.list(value).map((item) => objects.number(item));
  const [left, bottom, width = 0, height = 0] = numbers(page.get("MediaBox"));
  const plain = left === 0 && bottom === 0 && width > 0 && height > 0 && !page.has("CropBox") && !page.get("Rotate");
  if (!plain) notSimple();

  const transform = { scaleX: 1, scaleY: -1, x: 0, y: height };
  const canvas = new Canvas({ transform, colour: 0, glyphs: undefined, fontSize: 0 });
  draw(contentOf(page, objects), {
    canvas,
    resources: resourcesOf(objects.dictionary(page.get("Resources")), context),
  });

  const links = objects.list(page.get("Annots")).map((value) => {
    const link = objects.dictionary(value);
    if (link.get("Subtype") !== "Link") notSimple();
    const top = height - (numbers(link.get("Rect"))[3] ?? 0);
    return { top, target: objects.ascii(objects.dictionary(link.get("A")).get("URI")) };
  });
  return readPage({ words: canvas.words, artwork: canvas.artwork, width, height, links }, notSimple);
}

function contentOf(page: Dictionary, objects: PdfObjects): Uint8Array {
  const parts = objects.resolve(page.get("Contents"));
  if (!Array.isArray(parts)) return objects.stream(page.get("Contents"));
  return new Uint8Array(Buffer.concat(parts.flatMap((part) => [objects.stream(part), NEWLINE])));
}

function resourcesOf(resources: Dictionary, { objects, fonts }: Context): Resources {
  const named = (kind: string, name: string) => objects.resolve(objects.dictionary(resources.get(kind)).get(name));
  const checked = new Set<string>();
  return {
    glyphs(name) {
      const entries = objects.dictionary(named("Font", name));
      if (!fonts.has(entries)) fonts.set(entries, new Glyphs(objects, entries));
      return fonts.get(entries)!;
    },
    checkGraphicsState(name) {
      if (checked.has(name)) return;
      const state = objects.dictionary(named("ExtGState", name));
      if (Object.entries(OPAQUE).some(([key, value]) => (state.get(key) ?? value) !== value)) notSimple();
      checked.add(name);
    },
    checkColourSpace(name) {
      const space = named("ColorSpace", name) ?? name;
      if (space !== "DeviceRGB" && space !== "DeviceGray") notSimple();
    },
  };
}
