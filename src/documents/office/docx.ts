import { dayOf } from "../compose.ts";
import { decodeText } from "../decode.ts";
import { damaged } from "../document-error.ts";
import { Flow } from "../flow.ts";
import type { Reading } from "../job.ts";
import { GAP } from "../line.ts";
import { hexColour, type Look } from "../look.ts";
import { marginLines } from "../page-numbers.ts";
import { child, descendants, type Element, parseMarkup, textOf } from "../xml.ts";
import { Package } from "../zip.ts";
import { markIfScan } from "./pasted-scan.ts";
import { type Parts, partsOf, relationshipsOf } from "./relationships.ts";
import { WordBody } from "./word-body.ts";
import { hasBackdrop } from "./word-shapes.ts";
import { WordStyles } from "./word-styles.ts";

const MAIN_PART = /^word\/document\d*\.xml$/;

export function readDocx(bytes: Uint8Array): Reading {
  const file = new Package(bytes);
  return markIfScan(readParts(partsOf(file), file.names.find((name) => MAIN_PART.test(name)) ?? ""), file);
}

/** Word's two single-file XML formats: the flat package of Word 2007, and the WordprocessingML of Word 2003. */
export function readWordXml(bytes: Uint8Array): Reading {
  const root = parseMarkup(decodeText(bytes));
  const flat = new Map(descendants(root, "part").map((part) => [part.attributes.name?.slice(1), part]));
  if (flat.size > 0) return readParts((name) => flat.get(name), "word/document.xml");
  return readWordTree(root);
}

/** WordprocessingML in one tree, with its headers and footers inside the body. */
export function readWordTree(root: Element): Reading {
  const whole = ["word/document.xml", "word/styles.xml", "docProps/core.xml"];
  return readParts((name) => whole.includes(name) ? root : undefined, "word/document.xml");
}

function readParts(parts: Parts, mainPart: string): Reading {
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
  const read = ({ root, relationships }: typeof headers[number]) =>
    flow.capture(() => new WordBody(flow, { styles, relationships }).read(root, look));

  const top = marginLines(headers.flatMap(read));
  const middle = read({ root: body, relationships });
  const bottom = marginLines(footers.flatMap(read));
  flow.append([...top, GAP, ...middle, GAP, ...bottom]);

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
