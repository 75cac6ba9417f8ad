import { dayOf } from "../compose.ts";
import { damaged, encrypted } from "../document-error.ts";
import { Flow } from "../flow.ts";
import type { Reading } from "../job.ts";
import { GAP } from "../line.ts";
import { hexColour, type Look, PLAIN, points } from "../look.ts";
import { child, childrenOf, descendants, type Element, textOf } from "../xml.ts";
import { markIfScan, openPackage } from "./package.ts";
import { joinSections } from "./sections.ts";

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

  const margins = new OpenText(flow, [shared]), text = new OpenText(flow, [shared, content]);
  const sections = text.sectionsOf(child(body, "text") ?? body),
    later = new Set(sections.slice(1).map(({ page }) => page));
  later.delete(sections[0]?.page ?? pages[0]?.attributes.name);
  const framed = sections.map(({ root, page }, i) => {
    // The first section has every style of page that no other asks for.
    const own = i === 0
      ? pages.filter(({ attributes }) => !later.has(attributes.name))
      : later.delete(page)
      ? pages.filter(({ attributes }) => attributes.name === page)
      : [];
    const margin = (kind: string) =>
      flow.capture(() => {
        for (const part of own.flatMap((one) => childrenOf(one))) {
          if (part.name.startsWith(kind)) margins.read(part, look);
        }
      });
    return { root, header: margin("header"), footer: margin("footer") };
  });
  flow.append(joinSections(framed.map((section) => ({
    ...section,
    body: flow.capture(() => {
      text.read(section.root, look);
      flow.placeNotes();
    }),
  }))));
  return markIfScan(flow.finish({ date: dayOf(textOf(descendants(parts("meta.xml"), "date")[0])) }), file);
}

function floats({ attributes }: Element): boolean {
  return attributes["anchor-type"] !== "as-char" && (points(attributes.height) ?? 0) > 10;
}

class OpenText {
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
      else if (!SKIPPED.has(node.name)) {
        const styles = this.#stylesOf(node);
        if (breaksPage(styles, "break-before")) this.flow.breakPage();
        this.#element(node, styles.reduce(withStyle, look));
        if (breaksPage(styles, "break-after")) this.flow.breakPage();
      }
    }
  }

  /** A paragraph or a table that asks for a style of page starts a section. */
  sectionsOf(body: Element): { root: Element; page?: string }[] {
    const sections: { root: Element; page?: string }[] = [];
    for (const block of childrenOf(body)) {
      const page = this.#stylesOf(block).at(-1)?.attributes["master-page-name"];
      if (sections.length === 0 && /-decls$|^forms$/.test(block.name)) continue;
      if (page || sections.length === 0) sections.push({ root: { ...body, children: [] }, page: page || undefined });
      sections.at(-1)!.root.children.push(block);
    }
    return sections;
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
            flow.capture(() => this.read(cell, this.#stylesOf(cell).reduce(withStyle, look)))
          ),
        );
      case "note":
        return flow.addNote(flow.capture(() => this.read(child(element, "note-body") ?? element, look)));
      case "soft-page-break":
        return flow.turnPage();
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

  /** The element's style and its ancestors, the oldest first. */
  #stylesOf({ attributes }: Element): Element[] {
    const chain: Element[] = [];
    for (let style = this.#styles.get(attributes["style-name"]); style && chain.length < LONGEST_CHAIN;) {
      chain.unshift(style);
      style = this.#styles.get(style.attributes["parent-style-name"]);
    }
    return chain;
  }
}

function breaksPage(styles: readonly Element[], side: "break-before" | "break-after"): boolean {
  return styles.flatMap((style) => childrenOf(style)).findLast(({ attributes }) => attributes[side])
    ?.attributes[side] === "page";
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
