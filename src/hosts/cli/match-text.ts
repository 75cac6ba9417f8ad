import stringWidth from "string-width";

const MORE = "…";

/** Columns on a terminal, where a Chinese character takes two and an accent none. */
export const widthOf: (text: string) => number = stringWidth;

/** The longest start of `text` that fits, and at least one character of it. */
function head(text: string, width: number): string {
  let [kept, used] = ["", 0];
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    used += widthOf(segment);
    if (used > width && kept) break;
    kept += segment;
  }
  return kept;
}

export function clip(text: string, width: number): string {
  return widthOf(text) <= width ? text : head(text, width - 1) + MORE;
}

export function pad(text: string, width: number): string {
  const clipped = clip(text, width);
  return clipped + " ".repeat(Math.max(0, width - widthOf(clipped)));
}

/** Lines no wider than `width`, broken between the pieces where possible. */
export function wrap(pieces: readonly string[], width: number): string[] {
  const lines: string[] = [];
  for (let piece of pieces) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf(`${last} ${piece}`) <= width) lines[lines.length - 1] = `${last} ${piece}`;
    else if (widthOf(piece) > width && piece.includes(" ")) lines.push(...wrap(piece.split(" "), width));
    else {
      for (let start; piece; piece = piece.slice(start.length)) {
        lines.push(start = widthOf(piece) > width ? head(piece, width) : piece);
      }
    }
  }
  return lines;
}
