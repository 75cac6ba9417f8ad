import type { Canvas, Graphics, Transform } from "./canvas.ts";
import type { Glyphs } from "./glyphs.ts";
import { END, notSimple, operatorCode, Scanner, startsNumber, type Value } from "./syntax.ts";

/** What a page's content may refer to by name. Each lookup gives the file up if the thing is not simple. */
export interface Resources {
  glyphs(name: string): Glyphs;
  checkGraphicsState(name: string): void;
  checkColourSpace(name: string): void;
}

interface Operation {
  canvas: Canvas;
  resources: Resources;
  saved: Graphics[];
  numbers: Float64Array;
  count: number;
  /** The last operand that was no number and no string. */
  operand: Value;
}

const MOST_SAVED = 100;

function ignore(): void {}

function transformOf({ numbers, count }: Operation): Transform {
  if (count !== 6 || numbers[1] !== 0 || numbers[2] !== 0) notSimple();
  return { scaleX: numbers[0]!, scaleY: numbers[3]!, x: numbers[4]!, y: numbers[5]! };
}

function setColour({ canvas, numbers, count }: Operation): void {
  if (count !== 1 && count !== 3) notSimple();
  const channel = (index: number) => Math.round(Math.min(1, Math.max(0, numbers[index % count]!)) * 255);
  canvas.graphics.colour = channel(0) << 16 | channel(1) << 8 | channel(2);
}

function addPoints({ canvas, numbers, count }: Operation): void {
  for (let at = 0; at + 1 < count; at += 2) canvas.addPoint(numbers[at]!, numbers[at + 1]!);
}

/** Every operator that the simple reader knows (ISO 32000-1, annex A), but for `Tj`. Any other gives the file up. */
const OPERATIONS: Record<string, (operation: Operation) => void> = {
  "w J j M d ri i G RG K CS SC SCN h W W* ET BMC EMC": ignore,
  "q": ({ canvas, saved }) => saved.push({ ...canvas.graphics }) < MOST_SAVED || notSimple(),
  "Q": ({ canvas, saved }) => canvas.graphics = saved.pop() ?? notSimple(),
  "cm": (operation) => {
    const { graphics } = operation.canvas;
    const outer = graphics.transform, inner = transformOf(operation);
    graphics.transform = {
      scaleX: inner.scaleX * outer.scaleX,
      scaleY: inner.scaleY * outer.scaleY,
      x: inner.x * outer.scaleX + outer.x,
      y: inner.y * outer.scaleY + outer.y,
    };
  },
  "gs": ({ resources, operand }) => resources.checkGraphicsState(String(operand)),
  "cs": ({ resources, operand }) => resources.checkColourSpace(String(operand)),
  "g rg sc scn": setColour,
  "m l c v y": addPoints,
  "re": ({ canvas, numbers }) => {
    canvas.addPoint(numbers[0]!, numbers[1]!);
    canvas.addPoint(numbers[0]! + numbers[2]!, numbers[1]! + numbers[3]!);
  },
  "n": ({ canvas }) => canvas.endPath({ painted: false }),
  "f F f* B B* b b* S s": ({ canvas }) => canvas.endPath({ painted: true }),
  "BT": ({ canvas }) => canvas.startLine({ scaleX: 1, scaleY: 1, x: 0, y: 0 }),
  "Tm": (operation) => operation.canvas.startLine(transformOf(operation)),
  "Td": ({ canvas, numbers, count }) => count === 2 ? canvas.moveLine(numbers[0]!, numbers[1]!) : notSimple(),
  "Tf": ({ canvas, resources, numbers, operand }) => {
    canvas.graphics.glyphs = resources.glyphs(String(operand));
    canvas.graphics.fontSize = numbers[0]!;
  },
  "Tc Tw Ts Tr": ({ numbers }) => numbers[0] === 0 || notSimple(),
  "TJ": ({ canvas, operand }) => {
    for (const item of Array.isArray(operand) ? operand : notSimple()) {
      if (item instanceof Uint8Array) canvas.show(item, item.length);
      else canvas.kern(typeof item === "number" ? item : notSimple());
    }
  },
  // Marked content may replace its text, or be switched off; a tag's bare number does neither.
  "BDC": ({ operand }) => (operand instanceof Map && operand.size === 1 && operand.has("MCID")) || notSimple(),
};

const BY_CODE = new Map(
  Object.entries(OPERATIONS).flatMap(([names, run]) =>
    names.split(" ").map((name) => [operatorCode(name), run] as const)
  ),
);
const SHOW_TEXT = operatorCode("Tj");

/** Plays a page's content stream onto the canvas. */
export function draw(content: Uint8Array, { canvas, resources }: Pick<Operation, "canvas" | "resources">): void {
  const scanner = new Scanner(content);
  const operation: Operation = { canvas, resources, saved: [], numbers: new Float64Array(6), count: 0, operand: 0 };
  let stringLength = 0;
  for (let byte; (byte = scanner.peek()) !== END;) {
    if (startsNumber(byte)) operation.numbers[operation.count++] = scanner.number();
    else if (scanner.startsString(byte)) stringLength = scanner.string();
    else if (byte === 47 || byte === 91 || byte === 60) operation.operand = scanner.value();
    else {
      const code = scanner.operator();
      if (code === SHOW_TEXT) canvas.show(scanner.buffer, stringLength);
      else (BY_CODE.get(code) ?? notSimple())(operation);
      operation.count = stringLength = 0;
    }
  }
}
