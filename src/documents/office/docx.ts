import type { DocumentText } from "../../domain/document.ts";
import { dayOf } from "../compose.ts";
import { readPlainText } from "../plain-text.ts";
import { damaged } from "../document-error.ts";
import { Flow } from "../flow.ts";
import { FORMATS, sniffFormat } from "../format.ts";
import type { Reading } from "../job.ts";
import { enforce } from "../limits.ts";
import type { Line } from "../line.ts";
import { hexColour, type Look } from "../look.ts";
import { child, childrenOf, descendants, type Element, textOf } from "../xml.ts";
import { markIfScan, openPackage, type Parts, relationshipsOf } from "./package.ts";
import { joinSections } from "./sections.ts";
import { WordBody, type WordContext } from "./word-body.ts";
import { hasBackdrop } from "./word-shapes.ts";
import { setting, WordStyles } from "./word-styles.ts";

const MAIN_PART = /^word\/document\d*\.xml$/;
/** Word 2003 keeps them in the section's settings. */
const INLINE_MARGINS = { header: "hdr", footer: "ftr" };

/** The body, a header, a footer or a note. */
interface Story extends Pick<WordContext, "relationships"> {
  root: Element | undefined;
}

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

  const margins = (kind: "header" | "footer", settings: Element[]): Story[] => {
    const named = new Set(
      settings.flatMap((one) => descendants(one, `${kind}Reference`))
        .map(({ attributes }) => relationships.get(attributes.id)?.target),
    );
    return [
      ...[...named].flatMap((name) => name ? { root: parts(name), relationships: relationshipsOf(parts, name) } : []),
      ...settings.flatMap((one) => descendants(one, INLINE_MARGINS[kind])).map((root) => ({ root, relationships })),
    ];
  };
  // Each part is read once, however many sections name it.
  const met = new Set<Element | undefined>(), isNew = ({ root }: Story) => !met.has(root) && met.add(root);
  const sections = sectionsOf(body).map(({ root, settings }) => ({
    root,
    headers: margins("header", settings).filter(isNew),
    footers: margins("footer", settings).filter(isNew),
    isContinuous: /^(?:continuous|nextColumn)$/.test(setting(settings[0], "type") ?? ""),
  }));

  const flow = new Flow();
  const backdrop = [body, ...met].some(hasBackdrop);
  const look: Look = { ...styles.base, background: backdrop ? "unknown" : pageColour(main) ?? styles.base.background };
  const notes = notesOf(parts);
  const readNote = (kind: string, id: string | undefined) => {
    const note = notes.get(`${kind} ${id}`);
    if (note && isNew(note)) flow.addNote(read(note));
  };
  const write = ({ root, relationships }: Story) =>
    new WordBody(flow, { styles, parts, relationships, chunks, readNote }).read(root, look);
  const read = (story: Story): Line[] => flow.capture(() => write(story));

  const framed = sections.map((one) => ({
    ...one,
    header: one.headers.flatMap(read),
    footer: one.footers.flatMap(read),
  }));
  flow.append(joinSections(framed.map((section, i) => ({
    ...section,
    body: flow.capture(() => {
      write({ root: section.root, relationships });
      if (!sections[i + 1]?.isContinuous) flow.placeNotes();
    }),
  }))));

  const properties = parts("docProps/core.xml");
  const [date] = ["modified", "LastSaved", "created"].flatMap((name) =>
    dayOf(textOf(descendants(properties, name)[0])) ?? []
  );
  return flow.finish({ date });
}

/** A section's settings come at its end. */
function sectionsOf(body: Element): { root: Element; settings: Element[] }[] {
  const blocks = childrenOf(body), sections = [];
  for (let from = 0, at = 0; at < blocks.length; at++) {
    const settings = descendants({ ...body, children: [blocks[at]!] }, "sectPr");
    if (settings.length === 0 && at < blocks.length - 1) continue;
    sections.push({ root: { ...body, children: blocks.slice(from, at + 1) }, settings });
    from = at + 1;
  }
  return sections;
}

/** By kind and id, as in "footnote 2". */
function notesOf(parts: Parts): Map<string, Story> {
  return new Map(["footnote", "endnote"].flatMap((kind) => {
    const name = `word/${kind}s.xml`, relationships = relationshipsOf(parts, name);
    return descendants(parts(name), kind).map((root) => [`${kind} ${root.attributes.id}`, { root, relationships }]);
  }));
}

function pageColour(main: Element | undefined): number | undefined {
  const document = descendants(main, "document")[0];
  return hexColour(child(document, "background")?.attributes.color);
}
