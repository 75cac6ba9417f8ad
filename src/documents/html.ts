import type { DocumentText } from "../domain/document.ts";
import { cssColour, type Declarations, StyleSheet, tokensOf, withDeclarations } from "./css.ts";
import { decodeText } from "./plain-text.ts";
import { damaged } from "./document-error.ts";
import { Flow } from "./flow.ts";
import { enforce } from "./limits.ts";
import { GAP } from "./line.ts";
import { type Look, PLAIN } from "./look.ts";
import { childrenOf, descendants, type Element, parseMarkup, textOf } from "./xml.ts";

const names = (list: string) => new Set(list.split(" "));
const UNSHOWN = names("title script style template noscript svg iframe object select textarea xml del");
const BLOCKS = names(
  "address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure footer form " +
    "h1 h2 h3 h4 h5 h6 header hr legend li main nav ol p pre section summary table tr ul",
);
const SET_APART = names("h1 h2 h3 hr section article table");
const BOLD = names("b strong th dt h1 h2 h3 h4 h5 h6");
const SCALES = new Map(Object.entries({ h1: 2, h2: 1.5, h3: 1.17, big: 1.2 }));
const FONT_SIZES = [7.5, 10, 12, 14, 18, 24, 36];

/** Reads HTML, or the single-file web page (MHTML) that job boards hand out under the name `.doc`. */
export async function readWebPage(bytes: Uint8Array): Promise<DocumentText> {
  const text = (await decodeText(bytes)).trimStart();
  if (!/^(?:MIME-Version|From):/i.test(text)) return htmlToText(text);
  const { default: PostalMime } = await import("postal-mime");
  // Each part names its own encoding, so the bytes go in as they are, unless the whole file was saved again.
  const { html, attachments } = await PostalMime.parse(bytes[0] === text.charCodeAt(0) && bytes[1] ? bytes : text);
  if (html === undefined) throw damaged("web page");
  const styles = attachments.filter(({ mimeType }) => mimeType === "text/css")
    .map(({ content }) => `<style>${new TextDecoder().decode(content as ArrayBuffer)}</style>`);
  return htmlToText(styles.join("") + html);
}

/**
 * The text that a browser would show, with a line for each block and a bullet for each list item.
 * Nothing is fetched and no script runs. @throws {DocumentError} past a limit.
 */
export function htmlToText(html: string, { keepTabs = false } = {}): DocumentText {
  enforce("fileBytes", html.length);
  const root = parseMarkup(html, { html: true });
  const sheet = new StyleSheet();
  for (const style of descendants(root, "style")) sheet.add(textOf(style));
  const styledElsewhere = descendants(root, "link").some(({ attributes }) => attributes.rel === "stylesheet");
  const background = styledElsewhere || sheet.hasUnplacedBackground ? "unknown" : PLAIN.background;

  const page = new Page(sheet, keepTabs ? /[ \r\n\f]+/g : /[ \t\r\n\f]+/g);
  page.read(root, { size: 12, bold: false, background });
  return page.flow.finish();
}

class Page {
  readonly flow = new Flow();
  readonly #path: string[][] = [];
  #preformatted = 0;
  #bulletDue = false;

  constructor(readonly sheet: StyleSheet, readonly spaces: RegExp) {}

  /** `inRow` says that the children stand side by side, as in a flex container. */
  read(parent: Element, look: Look, { inRow = false } = {}): void {
    if (inRow) {
      const cells = parent.children.map((node) => this.flow.capture(() => this.#node(node, look)));
      return this.flow.row(cells);
    }
    for (const node of parent.children) this.#node(node, look);
  }

  #node(node: Element | string, look: Look): void {
    if (typeof node === "string") return this.#text(node, look);
    if (UNSHOWN.has(node.name)) return;
    if (node.name === "br") return this.flow.breakLine();
    this.#path.push(tokensOf(node));
    const css = this.sheet.declarationsFor(this.#path, node);
    this.#element(node, { look: withDeclarations(withMarkup(look, node), css), css });
    this.#path.pop();
  }

  #element(element: Element, { look, css }: { look: Look; css: Declarations }): void {
    const { flow } = this;
    const { name, attributes } = element;
    const display = css.get("display") ?? "";
    const isBlock = display.startsWith("inline") ? false : BLOCKS.has(name) || /^(?:block|flex|grid)$/.test(display);
    const isFlexRow = display === "flex" && !(css.get("flex-direction") ?? "").startsWith("column");

    if (name === "a" && attributes.href && !look.hidden) flow.links.push(attributes.href);
    if (isBlock) flow.append(SET_APART.has(name) ? [GAP] : []);
    else if (css.get("float") === "right" || display.startsWith("inline-") || name === "li") flow.write("\t", look);
    if (name === "li" && isBlock) this.#bulletDue = true;
    if (name === "pre") this.#preformatted++;
    this.read(element, look, { inRow: isFlexRow || (name === "tr" && childrenOf(element).length > 1) });
    if (name === "pre") this.#preformatted--;
    if (name === "li") this.#bulletDue = false;
    if (isBlock) flow.append(name === "ul" || name === "ol" ? [GAP] : []);
  }

  #text(text: string, look: Look): void {
    if (this.#bulletDue && text.trim()) {
      this.flow.write("• ", look);
      this.#bulletDue = false;
    }
    if (this.#preformatted === 0) return this.flow.write(text.replace(this.spaces, " "), look);
    text.split("\n").forEach((line, index) => {
      if (index > 0) this.flow.breakLine();
      this.flow.write(line, look);
    });
  }
}

/** The look that tags and old-fashioned attributes give. */
function withMarkup(look: Look, { name, attributes }: Element): Look {
  const { color, bgcolor, background, hidden, size } = attributes;
  return {
    size: (name === "font" && FONT_SIZES[Number(size) - 1]) || look.size * (SCALES.get(name) ?? 1),
    bold: look.bold || BOLD.has(name),
    hidden: look.hidden || hidden !== undefined,
    colour: color ? cssColour(color.toLowerCase()) : name === "a" ? undefined : look.colour,
    background: background ? "unknown" : bgcolor ? cssColour(bgcolor.toLowerCase()) ?? "unknown" : look.background,
  };
}
