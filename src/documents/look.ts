/** How a run of text is set. Colours are `0xRRGGBB`. */
export interface Look {
  /** In points. */
  size: number;
  bold: boolean;
  hidden?: boolean;
  /** In a box outside the page, which no formatting of the text itself undoes. */
  offPage?: boolean;
  /** Absent where the program picks one that shows. */
  colour?: number;
  /** What lies behind the text; `unknown` for a picture, a gradient or a shape whose place cannot be told. */
  background: number | "unknown";
}

export const WHITE = 0xffffff;
export const PLAIN: Look = { size: 11, bold: false, background: WHITE };

/** Text under this many points cannot be read on paper. */
export const SMALLEST_LEGIBLE = 3.5;
/** Colours whose channels all differ by less than this, out of 255, look the same. */
const SMALLEST_CONTRAST = 24;

export function isInvisible({ hidden, offPage, size, colour, background }: Look): boolean {
  if (hidden || offPage || size < SMALLEST_LEGIBLE) return true;
  return colour !== undefined && background !== "unknown" && looksAlike(colour, background);
}

export function looksAlike(a: number, b: number, contrast = SMALLEST_CONTRAST): boolean {
  return Math.abs((a >> 16 & 255) - (b >> 16 & 255)) < contrast &&
    Math.abs((a >> 8 & 255) - (b >> 8 & 255)) < contrast && Math.abs((a & 255) - (b & 255)) < contrast;
}

/** Reads `RRGGBB` or `RGB`, with or without `#`. */
export function hexColour(value: string | undefined): number | undefined {
  const digits = /^#?([\da-f]{6}|[\da-f]{3})$/i.exec(value ?? "")?.[1];
  return digits ? parseInt(digits.length === 3 ? digits.replace(/./g, "$&$&") : digits, 16) : undefined;
}

const POINTS: Record<string, number> = { pt: 1, px: 0.75, pc: 12, in: 72, cm: 28.35, mm: 2.835 };

/** A length such as `12pt`, `2cm` or `120%` in points; relative units count from `base`. */
export function points(length: string | undefined, base = PLAIN.size): number | undefined {
  const [, amount, unit = ""] = /^([+-]?[\d.]{1,20})([a-z%]{0,4})$/.exec(length ?? "") ?? [];
  const factor = unit === "%" ? base / 100 : unit === "em" ? base : unit === "rem" ? 12 : POINTS[unit || "px"];
  const value = Number(amount) * (factor ?? NaN);
  return Number.isFinite(value) ? value : undefined;
}
