/** Word 97's formatting as the elements of WordprocessingML that say the same. */
import type { Element } from "../xml.ts";
import type { Colour, Properties } from "./doc-properties.ts";
import type { Shape } from "./doc-shapes.ts";

/** In points: a shape that is switched off shows no more than one that lies so far away. */
const NOWHERE = 100_000;

export function element(name: string, children: Element["children"] = [], attributes = {}): Element {
  return { name, attributes, children };
}

const setting = (name: string, val: string | number) => element(name, [], { val: String(val) });

function shading(fill: Colour = "auto"): Element {
  return element("shd", [], { fill, val: fill === "unknown" ? "pct50" : "clear" });
}

export function runProperties(
  { halfPoints, bold, hidden, colour, highlight = "auto", runShading }: Properties,
): Element {
  return element("rPr", [
    setting("sz", halfPoints ?? 0),
    setting("b", bold ?? 0),
    ...hidden ? [element("vanish")] : [],
    setting("color", colour ?? "auto"),
    shading(highlight === "auto" ? runShading : highlight),
  ]);
}

export function paragraphProperties(properties: Properties): Element {
  const list = element("numPr", [setting("numId", properties.isListItem ? 1 : 0)]);
  return element("pPr", [
    shading(properties.shading),
    list,
    ...properties.startsPage ? [element("pageBreakBefore")] : [],
  ]);
}

export function sectionProperties({ isContinuous }: Properties, margins: Element[]): Element {
  return element("sectPr", [setting("type", isContinuous ? "continuous" : "nextPage"), ...margins]);
}

export function cell(blocks: Element[], fill: Colour | undefined): Element {
  return element("tc", [element("tcPr", [shading(fill)]), ...blocks]);
}

/** Only what has an absolute position counts as something that any text in the file may lie on. */
export function shape({ left, top, width, height, fill, isPicture, isHidden, isWrapped }: Shape): Element {
  const lengths = { "margin-left": isHidden ? NOWHERE : left, "margin-top": top, width, height };
  const style = Object.entries(lengths).map(([name, points]) => `${name}:${points.toFixed(1)}pt`);
  if (!isHidden && (isPicture ? !isWrapped : fill)) style.push("position:absolute");
  return element("shape", [], { style: style.join(";"), fillcolor: isPicture ? "unknown" : fill });
}

/** A page's plain colour is known. A picture or a gradient is a shape that lies under everything. */
export function pageBackground(fill: Colour | undefined): Element {
  return fill === "unknown"
    ? element("shape", [], { style: "position:absolute;width:600pt;height:800pt", fillcolor: fill })
    : element("background", [], { color: fill });
}
