import { hexColour, type Look, PLAIN } from "../look.ts";
import { child, descendants, type Element } from "../xml.ts";

const LONGEST_CHAIN = 20;

/** The value of a property such as `<w:sz w:val="24"/>`. */
export function setting(properties: Element | undefined, name: string): string | undefined {
  return child(properties, name)?.attributes.val;
}

/** A switch such as `<w:b/>` is on unless it says otherwise. */
export function isOn(properties: Element | undefined, name: string): boolean | undefined {
  const element = child(properties, name);
  return element && !/^(?:0|false|off)$/.test(element.attributes.val ?? "");
}

/** The colour that a run, paragraph, cell or table is shaded with. */
export function shading(properties: Element | undefined): Look["background"] | undefined {
  const { val = "clear", fill, color } = child(properties, "shd")?.attributes ?? {};
  if (val === "solid") return hexColour(color) ?? 0;
  return val === "clear" || val === "nil" ? hexColour(fill) : "unknown";
}

/** Word's named styles, each of which builds on another. */
export class WordStyles {
  readonly base: Look;
  readonly #styles = new Map<string | undefined, Element>();
  readonly #defaultParagraph: string | undefined;

  constructor(root: Element | undefined) {
    const styles = descendants(root, "style");
    for (const style of styles) this.#styles.set(style.attributes.styleId ?? "", style);
    this.#defaultParagraph = styles
      .find(({ attributes }) => attributes.type === "paragraph" && /^(?:1|on|true)$/.test(attributes.default ?? ""))
      ?.attributes.styleId;
    this.base = withRunProperties(PLAIN, child(descendants(root, "rPrDefault")[0], "rPr"));
  }

  paragraph(outer: Look, properties: Element | undefined): Look {
    const id = setting(properties, "pStyle") ?? this.#defaultParagraph;
    let look = outer;
    const chain = this.#chain(id);
    // Programs other than Word name its built-in headings without defining them.
    if (chain.length === 0 && /^(?:heading|title)/i.test(id ?? "")) {
      look = { ...look, bold: true, size: look.size * 1.3 };
    }
    for (const style of chain) look = shaded(withRunProperties(look, child(style, "rPr")), child(style, "pPr"));
    return shaded(look, properties);
  }

  run(paragraph: Look, properties: Element | undefined): Look {
    let look = paragraph;
    for (const style of this.#chain(setting(properties, "rStyle"))) look = withRunProperties(look, child(style, "rPr"));
    return withRunProperties(look, properties);
  }

  /** A table's style may shade only some rows, so any shading in it makes the background unknown. */
  table(outer: Look, properties: Element | undefined): Look {
    const banded = this.#chain(setting(properties, "tblStyle")).some((style) => descendants(style, "shd").length > 0);
    return shaded(banded ? { ...outer, background: "unknown" } : outer, properties);
  }

  isListItem(properties: Element | undefined): boolean {
    const sources = [...this.#chain(setting(properties, "pStyle")).map((style) => child(style, "pPr")), properties];
    const list = sources.map((source) => child(source, "numPr") ?? child(source, "listPr")).findLast(Boolean);
    return list !== undefined && (setting(list, "numId") ?? setting(list, "ilfo") ?? "0") !== "0";
  }

  startsPage(properties: Element | undefined): boolean {
    return isOn(properties, "pageBreakBefore") ?? this.#chain(setting(properties, "pStyle"))
      .some((style) => isOn(child(style, "pPr"), "pageBreakBefore"));
  }

  /** The style and its ancestors, the oldest first. */
  #chain(id: string | undefined): Element[] {
    const chain: Element[] = [];
    for (let style; chain.length < LONGEST_CHAIN && (style = this.#styles.get(id)); id = setting(style, "basedOn")) {
      chain.unshift(style);
    }
    return chain;
  }
}

export function shaded(look: Look, properties: Element | undefined): Look {
  const background = shading(properties);
  return background === undefined ? look : { ...look, background };
}

function withRunProperties(look: Look, properties: Element | undefined): Look {
  if (!properties) return look;
  const colour = setting(properties, "color");
  const highlight = setting(properties, "highlight") ?? "none";
  const halfPoints = Number(setting(properties, "sz"));
  return {
    ...look,
    size: halfPoints > 0 ? halfPoints / 2 : look.size,
    bold: isOn(properties, "b") ?? look.bold,
    hidden: isOn(properties, "vanish") ?? look.hidden,
    colour: colour === undefined ? look.colour : hexColour(colour),
    background: highlight === "none" ? shading(properties) ?? look.background : HIGHLIGHTS[highlight] ?? "unknown",
  };
}

const HIGHLIGHTS: Record<string, number> = { white: 0xffffff, black: 0 };
