import { guessLegacyEncoding } from "./legacy-encodings.ts";

const strictUtf8 = new TextDecoder("utf-8", { fatal: true });

const lenientUtf8 = new TextDecoder();

/** Text from bytes in any common encoding, with `\n` line ends, no byte-order mark, no U+0000 and no lone surrogate. */
export function decodeText(bytes: Uint8Array): string {
  const text = decode(bytes);
  // deno-lint-ignore no-control-regex
  return text.replace(/\r\r\n|\r\n?|[\u0085\u2028\u2029]/g, "\n").replace(/[\0\x1a\ufeff]/g, "");
}

/** UTF-16, told by the byte-order mark or else by where the zero bytes fall. */
export function wideEncoding(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const length = Math.min(bytes.length, 2048);
  let even = 0, odd = 0;
  for (let at = 0; at + 1 < length; at += 2) {
    if (bytes[at] === 0 && bytes[at + 1] !== 0) even++;
    if (bytes[at] !== 0 && bytes[at + 1] === 0) odd++;
  }
  // Even Russian or Chinese text has its spaces, digits and line ends in the first 256 code points.
  if (Math.max(even, odd) < Math.max(2, length / 30)) return undefined;
  return odd > even * 8 ? "utf-16le" : even > odd * 8 ? "utf-16be" : undefined;
}

function decode(bytes: Uint8Array): string {
  const wide = wideEncoding(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return strictUtf8.decode(bytes);
  } catch {
    return decodeMixed(bytes) ?? new TextDecoder(guessLegacyEncoding(bytes)).decode(bytes);
  }
}

/** UTF-8 that was cut short, or had a few Windows-1252 bytes pasted in, is still UTF-8. */
function decodeMixed(bytes: Uint8Array): string | undefined {
  const text = lenientUtf8.decode(bytes);
  let good = 0, bad = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === 0xfffd) bad++;
    else if (code > 0x7f) good++;
  }
  if (good < bad * 2) return undefined;
  const western = new TextDecoder("windows-1252");
  return text.includes("\n") ? splitLines(bytes).map((line) => tryUtf8(line) ?? western.decode(line)).join("\n") : text;
}

function tryUtf8(bytes: Uint8Array): string | undefined {
  const text = lenientUtf8.decode(bytes);
  return !text.includes("\ufffd") || /[\u0080-\ufffc]/.test(text) ? text : undefined;
}

function splitLines(bytes: Uint8Array): Uint8Array[] {
  const lines: Uint8Array[] = [];
  let start = 0;
  for (let end; (end = bytes.indexOf(10, start)) >= 0; start = end + 1) lines.push(bytes.subarray(start, end));
  lines.push(bytes.subarray(start));
  return lines;
}
