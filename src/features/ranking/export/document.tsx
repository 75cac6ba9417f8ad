/** The shortlist's browser code (src/web/shortlist), in a document that can load nothing and run nothing else. */
import { createHash } from "node:crypto";
import type { ComponentChildren } from "preact";
import { renderToString } from "preact-render-to-string";
import { builtAsset, bundled } from "../../../toolkit/browser-build.ts";

export const SHORTLIST_ASSET = "shortlist.json";

const ENTRIES = {
  page: "src/web/shortlist/page.tsx",
  chat: "src/web/shortlist/chat.tsx",
  styles: "src/web/shortlist/shortlist.css",
};
type Part = keyof typeof ENTRIES;

const textOf = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);
const fromSource = async (name: Part): Promise<string> => textOf(await bundled(ENTRIES[name]));
const parts: Partial<Record<Part, Promise<string>>> = {};

function part(name: Part): Promise<string> {
  return parts[name] ??= builtAsset(SHORTLIST_ASSET).then((built) =>
    built ? JSON.parse(textOf(built))[name] : fromSource(name)
  );
}

export async function shortlistAsset(): Promise<string> {
  const [page, chat, styles] = await Promise.all([fromSource("page"), fromSource("chat"), fromSource("styles")]);
  return JSON.stringify({ page, chat, styles });
}

const allowing = (block: string): string => `'sha256-${createHash("sha256").update(block).digest("base64")}'`;

export async function htmlDocument(
  { title, script: name, data, body }: { title: string; script: Part; data?: object; body?: ComponentChildren },
): Promise<string> {
  const [script, styles] = await Promise.all([part(name), part("styles")]);
  const policy = `default-src 'none'; style-src ${allowing(styles)}; script-src ${allowing(script)}; ` +
    "img-src data:; base-uri 'none'; form-action 'none'";
  // With no "<" in it, nothing in the data can end its element.
  const json = data && JSON.stringify(data).replaceAll("<", "\\u003c");
  return "<!doctype html>" + renderToString(
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content={policy} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: styles }} />
      </head>
      <body>
        <div id="shortlist">{body}</div>
        {json && <script type="application/json" id="data" dangerouslySetInnerHTML={{ __html: json }} />}
        <script type="module" dangerouslySetInnerHTML={{ __html: script }} />
      </body>
    </html>,
  );
}

/** The MCP App of `rank_candidates`. It holds no data, so a host may keep it for everyone. */
export const chatView = (): Promise<string> => htmlDocument({ title: "Shortlist", script: "chat" });
