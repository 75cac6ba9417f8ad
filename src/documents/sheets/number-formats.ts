import { childrenOf, descendants, type Element } from "../xml.ts";

/** The ids of Excel's built-in date formats (ECMA-376, part 1, 18.8.30), the East Asian ones included. */
const BUILT_IN_DATES = new Set([14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 36, 50, 51, 52, 53, 54, 57, 58]);
const DAY_MS = 86_400_000;
const LAST_DAY = 2_958_465;

/** Shows a cell's number as text: a date as `YYYY-MM-DD`, a postcode with its zeros, a phone number in full. */
export class NumberFormats {
  readonly #formats: { isDate: boolean; digits: number }[];
  readonly #epoch: number;

  constructor(styles: Element | undefined, { from1904 }: { from1904: boolean }) {
    this.#epoch = from1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
    const codes = new Map(
      descendants(styles, "numFmt").map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]),
    );
    this.#formats = childrenOf(descendants(styles, "cellXfs")[0], "xf").map(({ attributes: { numFmtId } }) => {
      const code = (codes.get(numFmtId) ?? "").slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|\\./g, "");
      return {
        isDate: code ? /[dy]|mmm/i.test(code) : BUILT_IN_DATES.has(Number(numFmtId)),
        digits: /^0[0 -]*$/.test(code) ? code.replace(/\D/g, "").length : 0,
      };
    });
  }

  show(value: number, style: number): string {
    if (!Number.isFinite(value)) return "";
    const { isDate = false, digits = 0 } = this.#formats[style] ?? {};
    if (isDate && value >= 1 && value <= LAST_DAY) {
      return new Date(this.#epoch + Math.round(value * DAY_MS / 1000) * 1000).toISOString().slice(0, 10);
    }
    // Excel shows 15 digits, so that 0.1 + 0.2 is 0.3.
    return Number.isSafeInteger(value) && value >= 0
      ? String(value).padStart(digits, "0")
      : String(Number(value.toPrecision(15)));
  }
}
