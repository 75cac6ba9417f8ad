// deno-lint-ignore-file no-control-regex

/** Anything but printable ASCII and everyday punctuation. Most lines have none, and skip the rest. */
const UNUSUAL = /[^\t\n\x20-\x7e•·–—‘’“”]/;

/**
 * Ligatures, CJK radicals that stand in for characters, and styled or full-width letters. NFKC is kept to these,
 * because on the whole text it would also turn "Java™" into "JavaTM".
 */
const COMPATIBILITY_FORMS =
  /[\u0132\u0133\u2e80-\u2fdf\ufb00-\ufdff\ufe70-\ufefc０-９Ａ-Ｚａ-ｚ＠\u{1d400}-\u{1d7ff}]+/gu;
const SPACES = /[\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]/g;
const INVISIBLE =
  /[\0-\x08\x0b-\x1f\x7f-\x9f\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ufeff\ufff9-\ufffc\ufffe\uffff\u{e0000}-\u{e007f}]/gu;
const TERMINAL_COLOURS = /\x1b\[[\d;]{0,20}m/g;
/** Persian, Indic scripts and emoji need these; beside a Latin letter they only split a word for a search. */
const STRAY_JOINERS = /(?<![^\0-\u024f])[\u200c\u200d]+/g;
/** Word writes its bullets in the private-use area, in the Symbol and Wingdings fonts. */
const SYMBOL_BULLET = /^([ \t]*)[\uf06c\uf06e\uf076\uf0a7\uf0a8\uf0b7\uf0d8\uf0fc]/gm;
const ICONS = /\p{Co}+/gu;

/** The characters of Windows-1252 for the bytes 0x80 to 0xBF, which continue a character in UTF-8. */
const CONTINUATIONS = new TextDecoder("windows-1252").decode(Uint8Array.from({ length: 64 }, (_, at) => 0x80 + at));
/** UTF-8 that some earlier program took for Windows-1252: "Ã©" for "é", "â€“" for a dash. */
const MISREAD_UTF8 = new RegExp(`[ÂÃ][${CONTINUATIONS}]|(?:â[€„—–]|ï[¼‚¬])[${CONTINUATIONS}]`, "g");

function repair(misread: string): string {
  const bytes = Uint8Array.from(
    misread,
    (byte, at) => at === 0 ? byte.charCodeAt(0) : 0x80 + CONTINUATIONS.indexOf(byte),
  );
  return new TextDecoder().decode(bytes);
}

/** Removes what is not language (controls, icons, direction marks, lone surrogates), and keeps tabs and line ends. */
export function cleanText(text: string): string {
  if (!UNUSUAL.test(text)) return text;
  // No rule looks past a line's end, and most lines need none.
  return text.split("\n").map((line) => UNUSUAL.test(line) ? cleanLine(line) : line).join("\n");
}

function cleanLine(line: string): string {
  return line.toWellFormed()
    .replace(MISREAD_UTF8, repair)
    // A misread no-break space, whose second half has since become a plain one.
    .replace(/(?<!Â)Â+(?= |$)/gm, "")
    .replace(/[\v\f]/g, "\n")
    .replace(TERMINAL_COLOURS, "")
    .replace(INVISIBLE, "")
    .replace(STRAY_JOINERS, "")
    .replace(COMPATIBILITY_FORMS, (letters) => letters.normalize("NFKC"))
    .replace(SPACES, " ")
    // Word for Mac writes each hyphen into a PDF as three characters.
    .replaceAll("-\u00ad\u2010", "-")
    // Inside a word a soft hyphen is a hint for line breaking. Anywhere else it was typed, and shows, as a dash.
    .replace(/(?<=\p{L})\u00ad(?=\p{Ll})/gu, "")
    .replace(/[\u00ad\u2010\u2011]/g, "-")
    .replace(SYMBOL_BULLET, "$1•")
    .replace(ICONS, " ")
    .normalize("NFC");
}

/** Without serifs, "I" and "l" look the same to OCR, ours or a scanner's: "lCU" and "Cl/CD" are "ICU" and "CI/CD". */
export function withCapitalI(text: string): string {
  return text.replace(/l(?<!\p{Ll}l|[HK]Cl)(?=\/?[A-Z]{2,6}\b)/gu, "I");
}
