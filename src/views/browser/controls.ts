/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
import type { CONTROL_PARTS } from "../page.ts";

/** The rendered view, as the controls see it. */
export interface Screen {
  all<Found extends HTMLElement = HTMLElement>(selector: string, within?: ParentNode): Found[];
  /** Throws if the renderer made no such element. */
  one<Found extends HTMLElement = HTMLElement>(selector: string, within?: ParentNode): Found;
  /** A new element that holds these children. Strings stay text. */
  make<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, ...children: (Node | string)[]): HTMLElementTagNameMap[Tag];
  /** Copies of what an element holds. */
  copy(selector: string, within: ParentNode): Node[];
}

/** Brings a rendered view to life. Every choice is kept in the page's own fields, and nowhere else. */
export function controls(parts: typeof CONTROL_PARTS): void {
  const screen: Screen = {
    all: (selector, within = document) => [...within.querySelectorAll<never>(selector)],
    one: (selector, within = document) => {
      const found = within.querySelector<never>(selector);
      if (!found) throw new Error(`The shortlist has no ${selector}`);
      return found;
    },
    make: (tag, ...children) => {
      const element = document.createElement(tag);
      element.append(...children);
      return element;
    },
    copy: (selector, within) =>
      [...within.querySelector(selector)?.childNodes ?? []].map((node) => node.cloneNode(true)),
  };
  const { all, one } = screen;

  document.documentElement.classList.add("live");
  if (!all(".person").length) return;
  parts.filters(screen);
  parts.comparison(screen);
  if (all("#grid").length) parts.gridCursor(screen);

  one("#print").onclick = () => print();
  const expand = one("#expand");
  const isAllOpen = () => all(".person:not([hidden]) details:not([open])").length === 0;
  const nameExpand = () => expand.textContent = isAllOpen() ? "Close all evidence" : "Open all evidence";
  expand.onclick = () => {
    const open = !isAllOpen();
    for (const details of all<HTMLDetailsElement>(".person:not([hidden]) details")) details.open = open;
    nameExpand();
  };
  one(".people").addEventListener("toggle", nameExpand, { capture: true });
  one(".filters").addEventListener("input", nameExpand);

  // A link inside a chat host's frame would resolve against the host's address, so the page moves by itself.
  for (const link of all<HTMLAnchorElement>('a[href^="#"]')) {
    link.onclick = (event) => {
      event.preventDefault();
      const target = one(link.getAttribute("href") ?? "");
      if (target.matches(".person")) one<HTMLDetailsElement>("details", target).open = true;
      target.tabIndex = -1;
      target.focus({ preventScroll: true });
      target.scrollIntoView();
    };
  }
}
