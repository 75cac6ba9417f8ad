import { hexColour, type Look, looksAlike, points, WHITE } from "../look.ts";
import { child, childrenOf, descendants, type Element, textOf } from "../xml.ts";

/** DrawingML measures in English Metric Units. */
const EMU_PER_POINT = 12_700;
const VML_SHAPES = new Set(["shape", "rect", "roundrect", "oval"]);
/** A shape smaller than this, in points, is a rule or an icon: no line of text fits on it. */
const SMALLEST_BACKDROP = { width: 40, height: 10 };
/** Further than this from its anchor, in points, a box is on no page. */
const OFF_PAGE = 1_500;

/** Word's usual margin, in points: what lies between a position on the page and one in the text. */
const PAGE_MARGIN = 72;

interface Frame {
  x: number;
  y: number;
  scaleX: number;
  scaleY: number;
}

const PAGE_FRAME: Frame = { x: 0, y: 0, scaleX: 1, scaleY: 1 };

export interface TextBox {
  content: Element;
  fill: Look["background"] | undefined;
  /** In points from the anchor, which is all that a file says without being laid out. */
  left: number;
  top: number;
  offPage: boolean;
}

/** The text boxes of one drawing, modern or VML. */
export function textBoxes(drawing: Element): TextBox[] {
  const boxes: TextBox[] = [];
  const visit = (element: Element, { left, top, fill }: Pick<TextBox, "left" | "top" | "fill">, frame: Frame) => {
    if (element.name === "txbxContent") {
      boxes.push({ content: element, fill, left, top, offPage: Math.max(Math.abs(left), Math.abs(top)) > OFF_PAGE });
      return;
    }
    const offset = offsetOf(element, frame);
    const place = { left: left + offset.left, top: top + offset.top, fill: fillOf(element) ?? fill };
    for (const inner of childrenOf(element)) {
      if (inner.name !== "Fallback") visit(inner, place, frameOf(element, frame));
    }
  };
  visit(drawing, { left: 0, top: 0, fill: undefined }, PAGE_FRAME);
  return boxes;
}

/** Whether a picture or a coloured shape floats on the page, so that white text may well be lying on it. */
export function hasBackdrop(element: Element | undefined): boolean {
  return childrenOf(element).some((inner) => {
    if (inner.name === "anchor") {
      const { cx, cy } = child(inner, "extent")?.attributes ?? {};
      if (!isLarge(Number(cx) / EMU_PER_POINT, Number(cy) / EMU_PER_POINT)) return false;
      // A photo that the text flows around lies behind nothing.
      const underText = inner.attributes.behindDoc === "1" || child(inner, "wrapNone") !== undefined;
      return underText && (descendants(inner, "pic").length > 0 || descendants(inner, "wsp").some(isColoured));
    }
    if (VML_SHAPES.has(inner.name) || inner.name === "group") {
      const floats = inner.attributes.style?.includes("absolute");
      const coloured = inner.name === "group" || isColoured(inner) || child(inner, "imagedata") !== undefined;
      return floats && coloured && isLarge(vmlLength(inner, "width"), vmlLength(inner, "height"));
    }
    return inner.name !== "Fallback" && hasBackdrop(inner);
  });
}

function isLarge(width: number, height: number): boolean {
  return width >= SMALLEST_BACKDROP.width && height >= SMALLEST_BACKDROP.height;
}

function isColoured(shape: Element): boolean {
  const fill = fillOf(shape);
  return fill === "unknown" || (fill !== undefined && !looksAlike(fill, WHITE));
}

function fillOf(shape: Element): Look["background"] | undefined {
  if (VML_SHAPES.has(shape.name)) {
    const { filled, fillcolor } = shape.attributes;
    if (filled === "f" || filled === "false" || !fillcolor) return undefined;
    return fillcolor.startsWith("white") ? WHITE : hexColour(fillcolor.split(" ")[0]) ?? "unknown";
  }
  if (shape.name !== "wsp") return undefined;
  const properties = child(shape, "spPr");
  if (child(properties, "noFill")) return undefined;
  const [colour] = childrenOf(child(properties, "solidFill"));
  if (!colour) {
    const themed = (child(child(shape, "style"), "fillRef")?.attributes.idx ?? "0") !== "0";
    return themed || childrenOf(properties).some(({ name }) => name.endsWith("Fill")) ? "unknown" : undefined;
  }
  if (childrenOf(colour).length > 0) return "unknown";
  return /^(?:bg1|lt1|white|window)$/.test(colour.attributes.val ?? "")
    ? WHITE
    : hexColour(colour.attributes.val) ?? "unknown";
}

/** A group measures its parts in units, and from an origin, of its own. */
function frameOf(element: Element, outer: Frame): Frame {
  const transform = child(child(element, "grpSpPr"), "xfrm");
  if (!transform) return outer;
  const value = (name: string, key: string) => Number(child(transform, name)?.attributes[key]) || 0;
  return {
    x: value("chOff", "x"),
    y: value("chOff", "y"),
    scaleX: outer.scaleX * value("ext", "cx") / (value("chExt", "cx") || Infinity),
    scaleY: outer.scaleY * value("ext", "cy") / (value("chExt", "cy") || Infinity),
  };
}

function offsetOf(element: Element, frame: Frame): { left: number; top: number } {
  if (VML_SHAPES.has(element.name) || element.name === "group") {
    return { left: vmlLength(element, "margin-left"), top: vmlLength(element, "margin-top") };
  }
  const inPoints = (emu: string | number) => Number(emu) / EMU_PER_POINT || 0;
  if (element.name === "anchor") {
    const along = (axis: string) => {
      const position = child(element, axis);
      return inPoints(textOf(child(position, "posOffset"))) -
        (position?.attributes.relativeFrom === "page" ? PAGE_MARGIN : 0);
    };
    return { left: along("positionH"), top: along("positionV") };
  }
  const offset = child(child(child(element, "spPr") ?? child(element, "grpSpPr"), "xfrm"), "off");
  if (!offset || frame === PAGE_FRAME) return { left: 0, top: 0 };
  const { x, y } = offset.attributes;
  return { left: inPoints((Number(x) - frame.x) * frame.scaleX), top: inPoints((Number(y) - frame.y) * frame.scaleY) };
}

function vmlLength(shape: Element, property: string): number {
  const rule = shape.attributes.style?.split(";").find((rule) => rule.trim().startsWith(`${property}:`));
  return points(rule?.split(":")[1]?.trim()) ?? 0;
}
