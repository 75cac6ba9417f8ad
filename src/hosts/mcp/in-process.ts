import { Client, type ElicitRequest, type ElicitResult, InMemoryTransport } from "@modelcontextprotocol/client";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { VERSION } from "../../version.ts";
import { localCaller, type Settings } from "../settings.ts";
import { createTalentServer } from "../wiring.ts";

export interface InProcessOptions {
  /** What the client may do, unless `TALENT_SCOPES` says otherwise. */
  scopes: readonly string[];
  /** Puts a tool's question to a person. Without it the client declares that it cannot ask. */
  onQuestion?(question: ElicitRequest["params"]): Promise<ElicitResult>;
}

/** No client in this process gives up on a call, so a long one never has to become a task id. */
const PATIENCE_MS = 24 * 60 * 60_000;

/** A real MCP client, joined to this program's own server in memory. */
export async function connectInProcess(
  settings: Settings,
  { scopes, onQuestion }: InProcessOptions,
): Promise<{ client: Client; close(): Promise<void> }> {
  const server = createTalentServer(settings, { taskWaitMs: PATIENCE_MS });
  const [near, far] = InMemoryTransport.createLinkedPair();
  const connection = serveStdio(() => server.mcp(localCaller(settings, scopes)), { transport: far });
  const client = new Client({ name: "talent-mcp", version: VERSION }, {
    capabilities: onQuestion ? { elicitation: { form: {} } } : {},
    versionNegotiation: { mode: "auto" },
  });
  if (onQuestion) client.setRequestHandler("elicitation/create", ({ params }) => onQuestion(params));
  await client.connect(near);
  return {
    client,
    async close() {
      await client.close();
      await connection.close();
      await server.close();
    },
  };
}
