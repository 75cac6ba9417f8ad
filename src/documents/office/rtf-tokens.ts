import { enforce } from "../limits.ts";

/** A brace, a control word or symbol with its number, or bytes of text in the current code page. */
export type Token = "{" | "}" | { word: string; value?: number } | number[];

const BACKSLASH = 92, OPEN = 123, CLOSE = 125, QUOTE = 39, MINUS = 45, SPACE = 32;
const LONGEST_RUN = 65_536;

const isLetter = (byte = 0) => (byte | 32) >= 97 && (byte | 32) <= 122;
const isDigit = (byte = 0) => byte >= 48 && byte <= 57;

export function* rtfTokens(bytes: Uint8Array): Generator<Token> {
  let text: number[] = [];
  let depth = 0;
  for (let at = 0; at < bytes.length;) {
    const byte = bytes[at++]!, next = bytes[at];
    if (byte === 10 || byte === 13) continue;
    const isText = byte !== BACKSLASH && byte !== OPEN && byte !== CLOSE;
    const isEscape = byte === BACKSLASH && (next === QUOTE || next === BACKSLASH || next === OPEN || next === CLOSE);
    if (isText) text.push(byte);
    else if (isEscape) {
      text.push(
        next === QUOTE ? parseInt(String.fromCharCode(bytes[at + 1] ?? 0, bytes[at + 2] ?? 0), 16) || SPACE : next,
      );
      at += next === QUOTE ? 3 : 1;
    }
    if ((isText || isEscape) && text.length < LONGEST_RUN) continue;
    if (text.length > 0) yield text;
    text = [];

    if (isText || isEscape) continue;
    if (byte !== BACKSLASH) {
      enforce("nesting", depth += byte === OPEN ? 1 : -1);
      yield byte === OPEN ? "{" : "}";
    } else if (!isLetter(next)) yield { word: String.fromCharCode(bytes[at++] ?? 0) };
    else {
      let word = "", digits = "";
      while (isLetter(bytes[at]) && word.length < 32) word += String.fromCharCode(bytes[at++]!);
      if (bytes[at] === MINUS && isDigit(bytes[at + 1])) digits += String.fromCharCode(bytes[at++]!);
      while (isDigit(bytes[at]) && digits.length < 11) digits += String.fromCharCode(bytes[at++]!);
      if (bytes[at] === SPACE) at++;
      if (word === "bin") at += Math.max(0, Number(digits));
      else yield { word, value: digits ? Number(digits) : undefined };
    }
  }
  if (text.length > 0) yield text;
}
