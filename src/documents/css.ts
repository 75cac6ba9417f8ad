import type { Block, CssNode } from "css-tree";
// @ts-types="@types/css-tree/parser"
import parse from "css-tree/parser";
import { hexColour, type Look, points } from "./look.ts";
import type { Element } from "./xml.ts";

/** Just enough CSS to tell how large text is and whether it shows. */
export type Declarations = Map<string, string>;

interface Rule {
  /** The parts of a selector such as `.card p.note`, each as its tag, `.class` and `#id` tokens. */
  steps: string[][];
  specificity: number;
  declarations: Declarations;
}

const MOST_RULES_A_KEY = 50;
const NAMED_COLOURS = new Map(Object.entries({
  white: 0xffffff,
  snow: 0xfffafa,
  ivory: 0xfffff0,
  ghostwhite: 0xf8f8ff,
  whitesmoke: 0xf5f5f5,
  black: 0,
}));
const NAMED_SIZES = new Map(
  Object.entries({ "x-small": 7.5, small: 10, medium: 12, large: 14, "x-large": 18, "xx-large": 24 }),
);
const OFF_SCREEN = -500;

/** Values and selectors stay as text, since only a few simple ones are followed. */
const AS_TEXT = { parseValue: false, parseRulePrelude: false, parseAtrulePrelude: false };

function nodesIn(css: string, context: "stylesheet" | "declarationList"): Iterable<CssNode> {
  return (parse(css.toLowerCase(), { ...AS_TEXT, context }) as Pick<Block, "children">).children;
}

function declarationsOf(nodes: Iterable<CssNode>): Declarations {
  return new Map(
    [...nodes].flatMap((node) => node.type === "Declaration" ? [[node.property, rawText(node.value)] as const] : []),
  );
}

function rawText(node: CssNode | null): string {
  return node?.type === "Raw" ? node.value.replace(/\/\*[^]*?(?:\*\/|$)/g, "").trim() : "";
}

export class StyleSheet {
  /** Whether some background was declared in a way that is not followed here, so that white text may lie on it. */
  hasUnplacedBackground = false;
  readonly #rules = new Map<string, Rule[]>();
  #count = 0;

  add(css: string): void {
    this.#addNodes(nodesIn(css, "stylesheet"), { always: true });
  }

  #addNodes(nodes: Iterable<CssNode>, { always }: { always: boolean }): void {
    for (const node of nodes) {
      if (node.type === "Atrule") {
        const onScreen = node.name === "media" && /^(?:all|screen)$/.test(rawText(node.prelude));
        this.#addNodes(node.block?.children ?? [], { always: always && onScreen });
      } else if (node.type === "Rule") {
        const declarations = declarationsOf(node.block.children);
        for (const selector of always ? rawText(node.prelude).split(",") : ["@"]) this.#addRule(selector, declarations);
        this.#addNodes(node.block.children, { always: false });
      }
    }
  }

  /** What applies to the last element of `path`, which runs from the root down. */
  declarationsFor(path: readonly string[][], { attributes: { style } }: Element): Declarations {
    const own = path.at(-1)!;
    const rules = own.flatMap((token) => this.#rules.get(token) ?? []).filter((rule) => matches(rule, path));
    rules.sort((a, b) => a.specificity - b.specificity);
    return new Map([
      ...rules.flatMap((rule) => [...rule.declarations]),
      ...style ? declarationsOf(nodesIn(style, "declarationList")) : [],
    ]);
  }

  #addRule(selector: string, declarations: Declarations): void {
    if (!/^[\w\s.#>-]{1,200}$/.test(selector)) {
      this.hasUnplacedBackground ||= declarations.has("background") || declarations.has("background-color");
      return;
    }
    const steps = selector.split(/[\s>]+/).filter(Boolean).map((step) => step.split(/(?=[.#])/));
    const key = steps.at(-1)?.at(-1);
    if (!key) return;
    const weight = steps.flat().reduce((sum, token) => sum + (token[0] === "#" ? 1e4 : token[0] === "." ? 100 : 1), 0);
    const rules = this.#rules.get(key) ?? [];
    if (rules.length < MOST_RULES_A_KEY) rules.push({ steps, specificity: weight * 1e6 + this.#count++, declarations });
    this.#rules.set(key, rules);
  }
}

/** The tokens by which a selector can name an element. */
export function tokensOf({ name, attributes }: Element): string[] {
  const classes = attributes.class?.toLowerCase().split(/\s+/, 30).map((name) => `.${name}`) ?? [];
  return [name, ...classes, ...attributes.id ? [`#${attributes.id.toLowerCase()}`] : []];
}

function matches({ steps }: Rule, path: readonly string[][]): boolean {
  const fits = (step: number, depth: number) => steps[step]!.every((token) => path[depth]!.includes(token));
  let step = steps.length - 1;
  if (!fits(step--, path.length - 1)) return false;
  for (let depth = path.length - 2; depth >= 0 && step >= 0; depth--) if (fits(step, depth)) step--;
  return step < 0;
}

export function withDeclarations(look: Look, css: Declarations): Look {
  if (css.size === 0) return look;
  const size = css.get("font-size"), weight = css.get("font-weight"), colour = css.get("color");
  const background = css.get("background-image") ?? css.get("background-color") ?? css.get("background");
  const seeThrough = background === undefined || /^(?:none|transparent|inherit|initial)$/.test(background);
  return {
    size: NAMED_SIZES.get(size ?? "") ?? points(size, look.size) ?? (size ? Math.max(look.size, 9) : look.size),
    bold: weight === undefined ? look.bold : weight.startsWith("bold") || Number(weight) >= 600,
    hidden: look.hidden || hides(css),
    colour: colour === undefined || colour === "inherit" ? look.colour : cssColour(colour),
    background: seeThrough ? look.background : cssColour(background) ?? "unknown",
  };
}

function hides(css: Declarations): boolean {
  const length = (property: string) => points(css.get(property)) ?? NaN;
  const clipped = css.get("overflow") === "hidden" &&
    ["height", "max-height", "width"].some((side) => length(side) <= 1);
  const clear = /^(?:transparent|rgba\([^)]{0,40}[,/] ?0(?:\.0\d*)?\))$/.test(css.get("color") ?? "") &&
    !css.has("background-clip") && !css.has("-webkit-background-clip");
  return clipped || clear || css.get("display") === "none" || css.get("visibility") === "hidden" ||
    parseFloat(css.get("opacity") ?? "1") < 0.08 ||
    ["left", "top", "right", "text-indent", "margin-left", "margin-top"].some((side) => length(side) < OFF_SCREEN);
}

export function cssColour(value: string): number | undefined {
  const [, red, green, blue] = /^rgba?\( ?(\d{1,3})[, ]{1,3}(\d{1,3})[, ]{1,3}(\d{1,3})(?:, ?1)? ?\)$/.exec(value) ??
    [];
  return red ? Number(red) << 16 | Number(green) << 8 | Number(blue) : NAMED_COLOURS.get(value) ?? hexColour(value);
}
