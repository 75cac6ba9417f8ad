import { dayOf } from "../compose.ts";
import { damaged, encrypted } from "../document-error.ts";
import { Flow } from "../flow.ts";
import type { Reading } from "../job.ts";
import { GAP, type Line, marginLines } from "../line.ts";
import { hexColour, type Look, PLAIN, points } from "../look.ts";
import { child, childrenOf, descendants, type Element, textOf } from "../xml.ts";
import { markIfScan, openPackage } from "./package.ts";

/** Tracked deletions, comments, and the descriptions of pictures. */
const SKIPPED = new Set(["tracked-changes", "annotation", "title", "desc", "image", "forms", "binary-data"]);
const SHAPES = new Set(["frame", "custom-shape", "rect", "ellipse", "polygon", "path"]);
const LONGEST_CHAIN = 20;

export async function readOdt(bytes: Uint8Array): Promise<Reading> {
  const file = await openPackage(bytes), { parts } = file;
  if (descendants(parts("META-INF/manifest.xml"), "encryption-data").length > 0) throw encrypted("OpenDocument file");
  const content = parts("content.xml"), shared = parts("styles.xml");
  const [body] = descendants(content, "body");
  if (!body) throw damaged("OpenDocument file");

  const flow = new Flow();
  const pages = descendants(shared, "master-page");
  // Where a shape floats cannot be told without laying out the page, so white text may be lying on it.
  const onShapes = [body, ...pages].some((root) => [...SHAPES].some((name) => descendants(root, name).some(floats)));
  const paper = hexColour(descendants(shared, "page-layout-properties")[0]?.attributes["background-color"]);
  const look: Look = { ...PLAIN, size: 12, background: onShapes ? "unknown" : paper ?? PLAIN.background };

  const margins = new OpenText(flow, [shared]);
  const margin = (kind: string) =>
    marginLines(flow.capture(() => {
      for (const part of pages.flatMap((page) => childrenOf(page))) {
        if (part.name.startsWith(kind)) margins.read(part, look);
      }
    }));
  flow.append([...margin("header"), GAP]);
  const text = new OpenText(flow, [shared, content]);
  text.read(body, look);
  flow.append([GAP, ...text.notes, GAP, ...margin("footer")]);
  return markIfScan(flow.finish({ date: dayOf(textOf(descendants(parts("meta.xml"), "date")[0])) }), file);
}

function floats({ attributes }: Element): boolean {
  return attributes["anchor-type"] !== "as-char" && (points(attributes.height) ?? 0) > 10;
}

class OpenText {
  /** Footnotes and endnotes. */
  readonly notes: Line[] = [];
  readonly #styles = new Map<string | undefined, Element>();
  #bulletDue = false;

  constructor(readonly flow: Flow, sources: (Element | undefined)[]) {
    for (const style of sources.flatMap((source) => descendants(source, "style"))) {
      this.#styles.set(style.attributes.name ?? "", style);
    }
  }

  read(parent: Element, look: Look): void {
    for (const node of parent.children) {
      if (typeof node === "string") this.flow.write(node.replace(/[ \t\r\n]+/g, " "), look);
      else if (!SKIPPED.has(node.name)) this.#element(node, this.#styled(look, node));
    }
  }

  #element(element: Element, look: Look): void {
    const { flow } = this;
    switch (element.name) {
      case "s":
        return flow.write(" ", look);
      case "tab":
        return flow.write("\t", look);
      case "line-break":
        return flow.breakLine();
      case "p":
      case "h":
        return this.#paragraph(element, element.name === "h" ? { ...look, bold: true } : look);
      case "table-row":
        return flow.row(
          childrenOf(element, "table-cell").map((cell) =>
            flow.capture(() => this.read(cell, this.#styled(look, cell)))
          ),
        );
      case "note":
        for (const line of flow.capture(() => this.read(child(element, "note-body") ?? element, look))) {
          this.notes.push(line);
        }
        return;
      case "list-item":
        this.#bulletDue = true;
        break;
      case "a":
        flow.links.push(element.attributes.href ?? "");
        break;
    }
    this.read(element, look);
  }

  #paragraph(paragraph: Element, look: Look): void {
    const bullet = this.#bulletDue;
    this.#bulletDue = false;
    const [first = GAP, ...rest] = this.flow.capture(() => this.read(paragraph, look));
    this.flow.append([bullet && first.text ? { ...first, text: `• ${first.text}` } : first, ...rest]);
  }

  #styled(outer: Look, { attributes }: Element): Look {
    const chain: Element[] = [];
    for (let style = this.#styles.get(attributes["style-name"]); style && chain.length < LONGEST_CHAIN;) {
      chain.unshift(style);
      style = this.#styles.get(style.attributes["parent-style-name"]);
    }
    return chain.reduce(withStyle, outer);
  }
}

function withStyle(look: Look, style: Element): Look {
  const text = child(style, "text-properties")?.attributes ?? {};
  const weight = text["font-weight"];
  const fills = childrenOf(style).map(({ attributes }) => hexColour(attributes["background-color"]));
  return {
    size: points(text["font-size"], look.size) ?? look.size,
    bold: weight === undefined ? look.bold : weight === "bold" || Number(weight) >= 600,
    hidden: text.display === undefined ? look.hidden : text.display === "none",
    colour: text["use-window-font-color"] === "true" ? undefined : hexColour(text.color) ?? look.colour,
    background: fills.find((fill) => fill !== undefined) ?? look.background,
  };
}
