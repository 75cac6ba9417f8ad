/** One empty tool on the same SDK, with no token, no database and no log. Its argument is the port. */
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";

const handler = createMcpHandler(() => {
  const server = new McpServer({ name: "empty", version: "1.0.0" });
  server.registerTool("nothing", { description: "Does nothing." }, () => ({ content: [] }));
  return server;
});
Deno.serve({ hostname: "127.0.0.1", port: Number(Deno.args[0]) }, (request) => handler.fetch(request));
