import type { DocumentText } from "../domain/document.ts";
import { decodeText } from "./decode.ts";
import { damaged } from "./document-error.ts";
import { htmlToText } from "./html.ts";

/** Reads HTML, or the single-file web page (MHTML) that job boards hand out under the name `.doc`. */
export function readWebPage(bytes: Uint8Array): DocumentText {
  const text = decodeText(bytes);
  return htmlToText(/^\s*MIME-Version:/i.test(text) ? htmlPart(text) : text);
}

function htmlPart(message: string): string {
  const boundary = /boundary="?([^"\s;]{1,200})/i.exec(message)?.[1];
  for (const part of message.split(`--${boundary}`).slice(1)) {
    const blank = part.indexOf("\n\n");
    const headers = part.slice(0, blank), body = part.slice(blank + 2);
    if (!/text\/html/i.test(headers)) continue;
    if (/base64/i.test(headers)) return fromByteString(atob(body));
    if (!/quoted-printable/i.test(headers)) return body;
    return fromByteString(
      body.replaceAll("=\n", "").replace(/=([\dA-F]{2})/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16))),
    );
  }
  throw damaged("web page");
}

function fromByteString(bytes: string): string {
  return decodeText(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
}
