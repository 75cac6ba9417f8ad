/** What the cells of every kind of workbook have in common. */

const DAY_MS = 86_400_000;
const LAST_DAY = 2_958_465;

/** What a format code such as `d/m/yy` or `00000` does to a number. */
export interface NumberFormat {
  isDate: boolean;
  digits: number;
}

export function numberFormat(written: string): NumberFormat {
  const code = written.slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|\\./g, "");
  return { isDate: /[dy]|mmm/i.test(code), digits: /^0[0 -]*$/.test(code) ? code.replace(/\D/g, "").length : 0 };
}

/** A date as `YYYY-MM-DD`, a postcode with its zeros, and a phone number in full, however narrow its column. */
export function shownNumber(value: number, format: NumberFormat | undefined, { from1904 = false }): string {
  if (!Number.isFinite(value)) return "";
  if (format?.isDate && value >= 1 && value <= LAST_DAY) {
    const epoch = from1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
    return new Date(epoch + Math.round(value * DAY_MS / 1000) * 1000).toISOString().slice(0, 10);
  }
  // Excel shows 15 digits, so that 0.1 + 0.2 is 0.3.
  return Number.isSafeInteger(value) && value >= 0
    ? String(value).padStart(format?.digits ?? 0, "0")
    : String(Number(value.toPrecision(15)));
}

/** The target of a formula such as `HYPERLINK("mailto:ada@example.com", "Write")`. */
export function formulaLink(formula = ""): string | undefined {
  return /^HYPERLINK\("([^"]+)"\s*[,;)]/i.exec(formula)?.[1];
}
