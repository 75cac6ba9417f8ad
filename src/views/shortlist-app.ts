import type { LATEST_PROTOCOL_VERSION } from "@modelcontextprotocol/ext-apps";
import { VERSION } from "../version.ts";
import { app } from "./browser/app.ts";
import { controls } from "./browser/controls.ts";
import { host } from "./browser/host.ts";
import { rankingFeed } from "./browser/ranking-feed.ts";
import { htmlDocument } from "./document.ts";
import { CONTROL_PARTS } from "./page.ts";
import { renderer, RENDERER_PARTS } from "./renderer.ts";
import { scriptOf } from "./script.ts";

/** Typed by the SDK, so that an upgrade which changes the protocol fails the type check. */
const protocolVersion: typeof LATEST_PROTOCOL_VERSION = "2026-01-26";

export const APP_PARTS = {
  introduction: { protocolVersion, appInfo: { name: "talent-mcp shortlist", version: VERSION }, appCapabilities: {} },
  host,
  rankingFeed,
  renderer,
  rendererParts: RENDERER_PARTS,
  controls,
  controlParts: CONTROL_PARTS,
};

/** The MCP App of `rank_candidates`. It holds no data, so a host may keep it for everyone. */
export function shortlistAppHtml(): Promise<string> {
  const body = '<main><p class="empty" role="status">Ranking the candidates…</p></main>';
  return Promise.resolve(htmlDocument({ title: "Shortlist", body, script: scriptOf(app, APP_PARTS) }));
}
