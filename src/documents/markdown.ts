// Not `marked`, whose time grows with the square of a run of `*` or `_`.
import MarkdownIt from "markdown-it";
import type { DocumentText } from "../domain/document.ts";
import { htmlToText } from "./html.ts";
import { readPlainText } from "./plain-text.ts";

/** In a resume each line end matters, and an indent aligns text and starts no code. */
const markdown = new MarkdownIt({ html: true, breaks: true }).disable(["code", "strikethrough"]);

/** Reads Markdown as its preview shows it, so what its HTML hides is left out too. */
export async function readMarkdown(bytes: Uint8Array): Promise<DocumentText> {
  const text = (await readPlainText(bytes)).text
    // A chat assistant hands over a whole resume inside one fence.
    .replace(/^ {0,3}(?:```|~~~)\w{0,20} *$/gm, "")
    // A table right under a list would be taken for more of its last item.
    .replace(/^[^|\n]+\n(?=\|)/gm, "$&\n");
  const lines = text.split("\n");
  const html = markdown.parse(text, {}).map((token, at, tokens) => {
    const followsGap = token.level === 0 && token.map && lines[token.map[0] - 1]?.trim() === "";
    const shown = token.nesting === 0
      ? markdown.renderer.render([token], markdown.options, {})
      : markdown.renderer.renderToken(tokens, at, markdown.options);
    return followsGap ? `<p></p><br>${shown}` : shown;
  });
  return htmlToText(withCommentsHidden(html.join("")), { keepTabs: true });
}

/** A comment shows in no preview, so it counts as hidden text. */
function withCommentsHidden(html: string): string {
  return html.replace(/<!--([^]*?)(?:-->|$)/g, (_, note: string) => `<span hidden>${note.replaceAll("<", " ")}</span>`);
}
