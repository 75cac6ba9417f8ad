import type { DocumentText } from "../../domain/document.ts";
import { dayOf } from "../compose.ts";
import { readPlainText } from "../plain-text.ts";
import { damaged } from "../document-error.ts";
import { Flow } from "../flow.ts";
import { FORMATS, sniffFormat } from "../format.ts";
import type { Reading } from "../job.ts";
import { enforce } from "../limits.ts";
import { GAP, marginLines } from "../line.ts";
import { hexColour, type Look } from "../look.ts";
import { child, descendants, type Element, textOf } from "../xml.ts";
import { markIfScan, openPackage, type Parts, relationshipsOf } from "./package.ts";
import { WordBody } from "./word-body.ts";
import { hasBackdrop } from "./word-shapes.ts";
import { WordStyles } from "./word-styles.ts";

const MAIN_PART = /^word\/document\d*\.xml$/;

/** A file and those inside it share one limit on what they unpack to. */
interface Nesting {
  depth: number;
  budget: { unpacked: number };
}

export async function readDocx(
  bytes: Uint8Array,
  { depth, budget }: Nesting = { depth: 0, budget: { unpacked: 0 } },
): Promise<Reading> {
  enforce("nesting", depth);
  const file = await openPackage(bytes, budget);
  const mainPart = file.names.find((name) => MAIN_PART.test(name)) ?? "";
  const chunks = new Map<string, DocumentText>();
  for (const { kind, target } of relationshipsOf(file.parts, mainPart).values()) {
    if (kind.toLowerCase() !== "afchunk" || chunks.has(target)) continue;
    chunks.set(target, await readChunk(file.bytes(target), { name: target, depth: depth + 1, budget }));
  }
  return markIfScan(readParts(file.parts, mainPart, chunks), file);
}

/** Resume builders export "Word" files that only wrap HTML, MHTML, RTF, text or another DOCX. */
async function readChunk(bytes: Uint8Array | undefined, { name, ...nesting }: Nesting & { name: string }) {
  if (!bytes) throw damaged("Word file");
  const format = /\.(?:x?html?|mht(?:ml)?)$/i.test(name) ? "html" : sniffFormat(bytes);
  if (format === "docx") return await readDocx(bytes, nesting);
  if (format === "text") return await readPlainText(bytes);
  const { holds, read } = FORMATS[format];
  if (holds !== "document" || !read || format === "pdf") throw damaged("Word file");
  return await read(bytes) as Reading;
}

/** Word's two single-file formats: the flat package of Word 2007, and the one tree of Word 2003. */
export function readWordTree(root: Element): Reading {
  const flat = new Map(descendants(root, "part").map((part) => [part.attributes.name?.slice(1), part]));
  const whole = ["word/document.xml", "word/styles.xml", "docProps/core.xml"];
  const parts: Parts = (name) => flat.size > 0 ? flat.get(name) : whole.includes(name) ? root : undefined;
  return readParts(parts, "word/document.xml");
}

function readParts(parts: Parts, mainPart: string, chunks = new Map<string, DocumentText>()): Reading {
  const main = parts(mainPart);
  const [body] = descendants(main, "body");
  if (!body) throw damaged("Word file");
  const relationships = relationshipsOf(parts, mainPart);
  const styles = new WordStyles(parts("word/styles.xml"));

  const margins = (kind: "header" | "footer", inlineName: string) => {
    const named = new Set(
      descendants(body, `${kind}Reference`).map(({ attributes }) => relationships.get(attributes.id)?.target),
    );
    return [
      ...[...named].flatMap((name) => name ? { root: parts(name), relationships: relationshipsOf(parts, name) } : []),
      ...descendants(body, inlineName).map((root) => ({ root, relationships })),
    ];
  };
  const headers = margins("header", "hdr"), footers = margins("footer", "ftr");

  const flow = new Flow();
  const backdrop = [body, ...[...headers, ...footers].map(({ root }) => root)].some(hasBackdrop);
  const look: Look = { ...styles.base, background: backdrop ? "unknown" : pageColour(main) ?? styles.base.background };
  const referred = new Set<string>();
  const read = ({ root, relationships }: typeof headers[number]) => {
    const text = new WordBody(flow, { styles, parts, relationships, chunks, notes: referred });
    return flow.capture(() => text.read(root, look));
  };
  const notes = (kind: "footnote" | "endnote") => {
    const name = `word/${kind}s.xml`, relationships = relationshipsOf(parts, name);
    return descendants(parts(name), kind).filter(({ attributes }) => referred.has(`${kind} ${attributes.id}`))
      .flatMap((root) => read({ root, relationships }));
  };

  const top = marginLines(headers.flatMap(read));
  const middle = read({ root: body, relationships });
  const bottom = marginLines(footers.flatMap(read));
  flow.append([...top, GAP, ...middle, GAP, ...notes("footnote"), ...notes("endnote"), GAP, ...bottom]);

  const properties = parts("docProps/core.xml");
  const [date] = ["modified", "LastSaved", "created"].flatMap((name) =>
    dayOf(textOf(descendants(properties, name)[0])) ?? []
  );
  return flow.finish({ date });
}

function pageColour(main: Element | undefined): number | undefined {
  const document = descendants(main, "document")[0];
  return hexColour(child(document, "background")?.attributes.color);
}
