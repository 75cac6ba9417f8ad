import assert from "node:assert/strict";
import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
import { fromJsonSchema, McpServer } from "@modelcontextprotocol/server";
import { Toolbox } from "../../src/hosts/match/toolbox.ts";

/** A server whose tools give whatever these functions return. */
async function serving(tools) {
  const server = new McpServer({ name: "sample", version: "1" });
  for (const [name, answer] of Object.entries(tools)) {
    server.registerTool(name, { inputSchema: fromJsonSchema({ type: "object" }) }, (args) => {
      const result = answer(args);
      return { isError: result.success === false, content: [{ type: "text", text: JSON.stringify(result) }] };
    });
  }
  const [near, far] = InMemoryTransport.createLinkedPair();
  const client = new Client({ name: "test", version: "1" });
  await Promise.all([server.connect(far), client.connect(near)]);
  return { name: "The sample server", client, close: () => client.close() };
}

const row = (file) => ({ file, status: "imported" });
const FAILURE = { success: false, code: -32002, error: "RESUME_NOT_FOUND", message: "No such file." };

Deno.test("a task is followed to its end, and then its pages", async () => {
  const polls = [
    { status: "working", progress: { done: 1, total: 2 } },
    { status: "completed", result: { results: [row("a")], nextPageHandle: "next" } },
  ];
  const tools = await Toolbox.discover([
    serving({
      import_candidates: ({ pageHandle }) => pageHandle ? { results: [row("b")] } : { taskId: "t", status: "working" },
    }),
    serving({ get_task: () => polls.shift() }),
  ]);
  const progress = [];
  const { results } = await tools.call("import_candidates", {}, { onProgress: (...told) => progress.push(told) });
  assert.deepEqual(results, [row("a"), row("b")]);
  assert.deepEqual(progress, [[1, 2]]);
  await tools.close();
});

Deno.test("a long text is joined from its pages", async () => {
  const tools = await Toolbox.discover([
    serving({
      get_candidate: ({ pageHandle }) => pageHandle ? { text: "end" } : { text: "start, ", nextPageHandle: "h" },
      get_job: ({ pageHandle }) =>
        pageHandle ? { job: { text: "end" } } : { job: { id: "j", title: "T", text: "start, " }, nextPageHandle: "h" },
    }),
  ]);
  assert.equal((await tools.call("get_candidate", {})).text, "start, end");
  assert.equal((await tools.call("get_job", {})).job.text, "start, end");
  await tools.close();
});

Deno.test("a failure keeps its label and code, also from inside a task", async () => {
  const tools = await Toolbox.discover([serving({
    save_job: () => FAILURE,
    import_candidates: () => ({ taskId: "t", status: "working" }),
    get_task: () => ({ status: "completed", result: FAILURE }),
    rank_candidates: () => ({ entries: "none" }),
  })]);
  const kept = { label: "RESUME_NOT_FOUND", code: -32002, message: "No such file." };
  await assert.rejects(tools.call("save_job", {}), kept);
  await assert.rejects(tools.call("import_candidates", {}), kept);
  await assert.rejects(tools.call("rank_candidates", {}), { label: "UNEXPECTED_RESULT" });
  await assert.rejects(tools.call("get_job", {}), { label: "TOOL_NOT_OFFERED" });
  await tools.close();
});
