import { Marked } from "marked";
import type { DocumentText } from "../domain/document.ts";
import { readPlainText } from "./plain-text.ts";
import { htmlToText } from "./html.ts";

const asText = () => undefined;

/** In a resume, lines matter more than paragraphs, so each line end and empty line is kept. */
const markdown: Marked = new Marked({
  breaks: true,
  // People indent to align, and write "2019~2021". A bare address may be a referee's, which a link would promote.
  tokenizer: { code: asText, del: asText, url: asText },
  renderer: {
    space: () => "<p></p><br>",
    // A chat assistant hands over a whole resume inside one fence.
    code: ({ text }) => toHtml(text),
    // A comment shows in no preview, so it is hidden text.
    html: ({ text }) =>
      text.replace(/<!--([^]*?)-->/g, (_, note) => `<span hidden>${note.replaceAll("<", " ")}</span>`),
  },
});

function toHtml(text: string): string {
  // A table that follows a list with no empty line would be taken for more of its last item.
  return markdown.parse(text.replace(/^[^|\n]+\n(?=\|)/gm, "$&\n"), { async: false });
}

export async function readMarkdown(bytes: Uint8Array): Promise<DocumentText> {
  const { text } = await readPlainText(bytes);
  return htmlToText(toHtml(text), { keepTabs: true });
}
