import type { Client, JSONRPCMessage, Transport } from "@modelcontextprotocol/client";
import { AppBridge, type McpUiHostContext } from "@modelcontextprotocol/ext-apps/app-bridge";
import type { Chromium } from "./chromium.ts";

const CHAT = `<!doctype html><body style="margin: 0">
<iframe sandbox="allow-scripts" style="display: block; width: 100%; border: 0"></iframe>
<script>addEventListener("message", ({ data }) => toBridge(data));</script>`;

interface ChatOptions {
  html: string;
  /** Without one, the host passes no tool calls on. */
  client?: Client;
  hostContext?: McpUiHostContext;
  width?: number;
}

/** The app in a sandboxed frame, talking to the SDK's own host. The bridge runs here, and the page relays for it. */
export async function openChat(chromium: Chromium, { html, client, hostContext, width = 760 }: ChatOptions) {
  const tab = await chromium.open(CHAT, { viewport: { width, height: 900 }, colorScheme: "light" });
  const { page } = tab;
  const transport: Transport = {
    start: () =>
      page.exposeFunction("toBridge", (message: JSONRPCMessage) => transport.onmessage?.(message)).then(() => {}),
    send: (message) => page.evaluate((json) => frames[0]?.postMessage(JSON.parse(json), "*"), JSON.stringify(message)),
    close: () => Promise.resolve(transport.onclose?.()),
  };
  const bridge = new AppBridge(client ?? null, { name: "chat", version: "1" }, client ? { serverTools: {} } : {}, {
    hostContext,
  });
  const initialized = new Promise((resolve) => bridge.oninitialized = resolve);
  bridge.onsizechange = ({ height }) =>
    page.evaluate(`document.querySelector("iframe").height = ${height}`).catch(() => "The tab has closed.");
  await bridge.connect(transport);
  await page.locator("iframe").evaluate((frame, html) => frame.setAttribute("srcdoc", html), html);
  await initialized;
  return {
    page,
    bridge,
    app: page.mainFrame().childFrames()[0]!,
    async [Symbol.asyncDispose]() {
      await bridge.teardownResource({});
      await bridge.close();
      await tab[Symbol.asyncDispose]();
    },
  };
}
