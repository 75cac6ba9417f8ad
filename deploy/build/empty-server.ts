/** The least that an MCP server on the same SDK can be: what the build's start-up is measured against. */
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

serveStdio(() => {
  const server = new McpServer({ name: "empty", version: "1.0.0" });
  server.registerTool("nothing", { description: "Does nothing." }, () => ({ content: [] }));
  return server;
});
