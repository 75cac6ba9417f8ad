import { posix } from "node:path";
import { markedEncoding } from "../plain-text.ts";
import type { Reading } from "../job.ts";
import { enforce } from "../limits.ts";
import { descendants, type Element, parseMarkup } from "../xml.ts";
import { zipEntries } from "../archive.ts";

/** Finds and parses one part of an Office file. */
export type Parts = (name: string) => Element | undefined;

/** A DOCX, ODT or workbook, unpacked. Names are in lower case. */
export interface Package {
  names: string[];
  bytes(name: string): Uint8Array | undefined;
  parts: Parts;
}

export interface Relationship {
  /** The last word of its type: `hyperlink`, `header`, `aFChunk`. */
  kind: string;
  /** An address for a hyperlink; else the name of a part. */
  target: string;
}

/** With less text than this, a file that holds pictures is probably a scan pasted into a word processor. */
const FEWEST_CHARACTERS = 40;
const PICTURE = /^(?:word\/media|media|pictures)\/[^/]+\.(?:png|jpe?g|tiff?|bmp|gif)$/;
const NO_TEXT = /\/$|\.(?:png|jpe?g|tiff?|bmp|gif|[ew]mf|svg|odttf|ttf)$|\/embeddings\/|styleswitheffects/;

/** Unpacks the parts that can hold text. Files inside one another share one `budget`. @throws {DocumentError} */
export async function openPackage(bytes: Uint8Array, budget = { unpacked: 0 }): Promise<Package> {
  const entries = (await zipEntries(bytes)).map((entry) => ({ ...entry, name: entry.name.toLowerCase() }));
  enforce("unpackedBytes", budget.unpacked += entries.reduce((sum, { size }) => sum + size, 0));
  const unpacked = new Map<string, Uint8Array>();
  let parsed = 0;
  for (const { name, bytes } of entries) if (!NO_TEXT.test(name)) unpacked.set(name, await bytes());
  return {
    names: entries.map(({ name }) => name),
    bytes: (name) => unpacked.get(name.toLowerCase()),
    parts(name) {
      const xml = unpacked.get(name.toLowerCase());
      if (!xml) return undefined;
      // A file can ask for one part many times over.
      enforce("unpackedBytes", parsed += xml.length);
      return parseMarkup(new TextDecoder(markedEncoding(xml)).decode(xml));
    },
  };
}

/** What a part refers to, by id. */
export function relationshipsOf(parts: Parts, part: string): Map<string | undefined, Relationship> {
  const folder = posix.dirname(part);
  const listed = descendants(parts(posix.join(folder, "_rels", `${posix.basename(part)}.rels`)), "Relationship");
  return new Map(listed.map(({ attributes: { Id = "", Type = "", Target = "", TargetMode } }) => {
    const inside = Target.startsWith("/") ? Target.slice(1) : posix.join(folder, Target);
    return [Id, { kind: posix.basename(Type), target: TargetMode === "External" ? Target : inside }];
  }));
}

export function markIfScan(document: Reading, { names }: Package): Reading {
  const isScan = document.text.length < FEWEST_CHARACTERS && names.some((name) => PICTURE.test(name));
  return isScan ? { ...document, needsOcr: true } : document;
}

/** The pictures in a word processor's file, in the order of their numbers. */
export async function picturesIn(bytes: Uint8Array): Promise<Uint8Array[]> {
  const pictures = (await zipEntries(bytes)).filter(({ name }) => PICTURE.test(name.toLowerCase()))
    .sort((a, b) => a.name.length - b.name.length || (a.name < b.name ? -1 : 1));
  enforce("unpackedBytes", pictures.reduce((sum, { size }) => sum + size, 0));
  return await Array.fromAsync(pictures, ({ bytes }) => bytes());
}
