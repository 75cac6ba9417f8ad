import type { DocumentText } from "../domain/document.ts";
import { cleanText } from "./clean.ts";
import { decodeText } from "./decode.ts";
import { enforce } from "./limits.ts";
import { isMarkdown, markdownToText } from "./markdown.ts";

/** Reads text or Markdown. Plain text keeps its own spacing, which is all the layout that it has. */
export function readPlainText(bytes: Uint8Array): DocumentText {
  // No encoding takes more than four bytes for a character, so the worst is refused before it is decoded.
  enforce("characters", bytes.length / 4);
  const decoded = decodeText(bytes);
  enforce("characters", decoded.length);
  const text = cleanText(decoded);
  return isMarkdown(text) ? markdownToText(text) : { text };
}
