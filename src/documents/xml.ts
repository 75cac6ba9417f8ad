import { Parser } from "htmlparser2";
import { enforce } from "./limits.ts";

export interface Element {
  name: string;
  attributes: Record<string, string | undefined>;
  children: (Element | string)[];
}

/**
 * Parses markup into a tree. In XML, names lose their prefix, since programs choose prefixes freely.
 * Entities that a file declares for itself are never expanded.
 */
export function parseMarkup(markup: string, { html = false } = {}): Element {
  const root: Element = { name: "", attributes: {}, children: [] };
  const open = [root];
  let elements = 0;
  // Attributes and entities take memory as elements do.
  const count = () => enforce("elements", ++elements);
  new Parser({
    onattribute: count,
    onopentag(name, attributes) {
      count();
      enforce("nesting", open.length);
      const element: Element = html
        ? { name, attributes, children: [] }
        : { name: localName(name), attributes: withLocalNames(attributes), children: [] };
      open.at(-1)!.children.push(element);
      open.push(element);
    },
    ontext(text) {
      count();
      const { children } = open.at(-1)!;
      if (typeof children.at(-1) === "string") children[children.length - 1] += text;
      else children.push(text);
    },
    onclosetag() {
      if (open.length > 1) open.pop();
    },
  }, { xmlMode: !html }).end(markup);
  return root;
}

export function localName(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

function withLocalNames(attributes: Record<string, string>): Element["attributes"] {
  const local: Element["attributes"] = {};
  for (const name in attributes) local[localName(name)] = attributes[name];
  return local;
}

export function childrenOf(parent: Element | undefined, name?: string): Element[] {
  return parent?.children.filter((node): node is Element =>
    typeof node !== "string" && (!name || node.name === name)
  ) ??
    [];
}

export function child(parent: Element | undefined, name: string): Element | undefined {
  return parent?.children.find((node): node is Element => typeof node !== "string" && node.name === name);
}

/** The outermost elements of this name, at any depth, in document order. */
export function descendants(parent: Element | undefined, name: string, found: Element[] = []): Element[] {
  for (const node of parent?.children ?? []) {
    if (typeof node === "string") continue;
    if (node.name === name) found.push(node);
    else descendants(node, name, found);
  }
  return found;
}

export function textOf(node: Element | string | undefined): string {
  return typeof node === "string" ? node : node?.children.map(textOf).join("") ?? "";
}
