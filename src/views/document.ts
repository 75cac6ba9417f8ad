import { createHash } from "node:crypto";
import { markup } from "./browser/markup.ts";
import { FRAME_STYLES } from "./styles/frame.ts";
import { PRINT_STYLES } from "./styles/print.ts";
import { RANKING_STYLES } from "./styles/ranking.ts";
import { TABLE_STYLES } from "./styles/tables.ts";
import { THEME_STYLES } from "./styles/theme.ts";

const STYLES = THEME_STYLES + FRAME_STYLES + RANKING_STYLES + TABLE_STYLES + PRINT_STYLES;

/** Browsers hash a block after turning its line ends into LF, and a Windows checkout may have CRLF. */
const allow = (block: string) =>
  `'sha256-${createHash("sha256").update(block.replace(/\r\n?/g, "\n")).digest("base64")}'`;

/** A page that can load nothing, and can run only the given script. `body` must already be safe HTML. */
export function htmlDocument({ title, body, script }: { title: string; body: string; script: string }): string {
  const policy = `default-src 'none'; style-src ${allow(STYLES)}; script-src ${allow(script)}; ` +
    "base-uri 'none'; form-action 'none'";
  return [
    "<!doctype html>",
    '<html lang="en"><head><meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    '<meta name="robots" content="noindex">',
    `<title>${markup()`${title}`.source}</title>`,
    `<style>${STYLES}</style></head>`,
    `<body><div id="shortlist">${body}</div>`,
    `<script type="module">${script}</script></body></html>\n`,
  ].join("\n");
}
