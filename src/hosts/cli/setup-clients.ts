import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Environment } from "../environment.ts";
import { UsageError } from "./usage.ts";

/** What the server is called in a client's settings. */
export const SERVER_NAME = "talent";

type System = typeof Deno.build.os;

export interface ChatClient {
  title: string;
  /** Where the client keeps the servers that it offers in every project. */
  file(env: Environment, system: System): string;
  /** The key of that file under which servers are listed. */
  section: string;
  /** Whether an entry names its transport. */
  typed: boolean;
  nextStep: string;
}

function settingsFolder(env: Environment, system: System): string {
  if (system === "windows") return env.path("APPDATA") ?? join(env.home, "AppData", "Roaming");
  if (system === "darwin") return join(env.home, "Library", "Application Support");
  return env.path("XDG_CONFIG_HOME") ?? join(env.home, ".config");
}

function claudeDesktopFolder(env: Environment, system: System): string {
  if (system === "windows") {
    // Windows gives a packaged app a private copy of AppData, which hides the ordinary one from it.
    const local = env.path("LOCALAPPDATA") ?? join(env.home, "AppData", "Local");
    const packaged = join(local, "Packages", "Claude_pzs8sxrjxfjjc", "LocalCache", "Roaming", "Claude");
    if (existsSync(packaged)) return packaged;
  }
  return join(settingsFolder(env, system), "Claude");
}

const CHAT_CLIENTS = new Map<string, ChatClient>([
  ["claude-desktop", {
    title: "Claude Desktop",
    file: (env, system) => join(claudeDesktopFolder(env, system), "claude_desktop_config.json"),
    section: "mcpServers",
    typed: false,
    nextStep: "Quit Claude Desktop and open it again.",
  }],
  ["claude-code", {
    title: "Claude Code",
    file: (env) => join(env.path("CLAUDE_CONFIG_DIR") ?? env.home, ".claude.json"),
    section: "mcpServers",
    typed: true,
    nextStep: "Start Claude Code again. /mcp lists its servers.",
  }],
  ["cursor", {
    title: "Cursor",
    file: (env) => join(env.home, ".cursor", "mcp.json"),
    section: "mcpServers",
    typed: true,
    nextStep: "Restart Cursor.",
  }],
  ["vscode", {
    title: "VS Code",
    file: (env, system) => join(settingsFolder(env, system), "Code", "User", "mcp.json"),
    section: "servers",
    typed: true,
    nextStep: 'In VS Code, run "MCP: List Servers" and start it.',
  }],
]);

/** @throws {UsageError} */
export function chatClientNamed(name: string | undefined): ChatClient {
  const client = CHAT_CLIENTS.get(name ?? "");
  if (client) return client;
  throw new UsageError(`Name one of these clients: ${[...CHAT_CLIENTS.keys()].join(", ")}.`);
}
