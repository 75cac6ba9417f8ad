import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { VERSION } from "../../src/version.ts";
import { makeDocx, makePdf, makeScan } from "./files.ts";
import { answers, freePort, runProgram, startService } from "./programs.ts";
import { newUser, scratchFolder } from "./shipped.ts";

const ADVERT = "Registered Nurse\n\nRequirements\n- Wound care\n- Medication administration\n- Patient education";

const resume = (name: string) =>
  `${name}\n${name.split(" ")[0]!.toLowerCase()}@example.com\n\nExperience\nRegistered Nurse, Sample Hospital\n` +
  "January 2018 - June 2024\nWound care, medication administration and patient education.";

export async function connect(transport: Parameters<Client["connect"]>[0]) {
  const client = new Client({ name: "smoke-test", version: "1.0.0" });
  await client.connect(transport);
  const call = async (name: string, args: Record<string, unknown> = {}) => {
    const result = await client.callTool({ name, arguments: args }, { timeout: 180_000 });
    assert.ok(!result.isError, JSON.stringify(result.content));
    return JSON.parse(JSON.stringify(result.structuredContent));
  };
  return { client, call, [Symbol.asyncDispose]: () => client.close() };
}

/** Uses a shipped `program` as a new user would: from an empty folder, with an empty Deno cache. */
export async function smokeTest(t: Deno.TestContext, { program, path }: { program: string; path?: string }) {
  await using scratch = await scratchFolder();
  const [cwd, inbox, results] = ["empty", "Résumés 2026", "results"].map((name) => join(scratch.path, name));
  for (const folder of [cwd, inbox, results]) await mkdir(folder);
  const env = await newUser(join(scratch.path, "home"), path);
  const options = { cwd, env, clearEnv: true };
  const talent = (...args: string[]) => runProgram(program, { ...options, args });

  await t.step("knows its version", async () => assert.ok((await talent("--version")).includes(VERSION)));

  await t.step("ranks the demo", async () => {
    const { entries, unreadable } = JSON.parse(await talent("match", "--json"));
    assert.ok(entries[0].total > entries.at(-1).total);
    assert.ok(entries.length > unreadable.length);
  });

  await t.step("reads a PDF, a DOCX and a scan over stdio, ranks them and exports the shortlist", async () => {
    await writeFile(join(inbox, "Ada Müller.pdf"), makePdf(resume("Ada Sample")));
    await writeFile(join(inbox, "ben.docx"), makeDocx(resume("Ben Sample")));
    await writeFile(join(inbox, "scan.pdf"), await makeScan(resume("Clara Sample")));
    const folders = { RESUME_DIRECTORY: inbox, RESULTS_DIRECTORY: results };
    await using server = await connect(
      new StdioClientTransport({ command: program, cwd, env: { ...env, ...folders }, stderr: "ignore" }),
    );
    for (const filePath of ["Ada Müller.pdf", "ben.docx", "scan.pdf"]) {
      assert.match((await server.call("read_resume", { filePath })).text, /medication administration/i, filePath);
    }
    const jobId = (await server.call("save_job", { text: ADVERT })).job.id;
    await server.call("import_candidates", { files: ["Ada Müller.pdf", "ben.docx"], jobId });
    const { entries } = await server.call("rank_candidates", { jobId });
    assert.deepEqual(entries.map((entry) => entry.name).sort(), ["Ada Sample", "Ben Sample"]);
    const exported = await server.call("export_shortlist", { jobId, format: "html" });
    assert.match(await readFile(exported.path, "utf8"), /Ada Sample/);
  });

  await t.step("serves HTTP", async () => {
    const port = freePort();
    await using _host = await startService(program, {
      ...options,
      args: ["--http", "--dev", "--port", String(port)],
      isReady: () => answers(`http://127.0.0.1:${port}/readyz`),
    });
    await using server = await connect(new StreamableHTTPClientTransport(new URL(`http://127.0.0.1:${port}/mcp`)));
    assert.ok((await server.call("search_jobs")).totalMatches > 0);
  });

  await t.step("gives a client a command that starts it", async () => {
    await talent("setup", "cursor", "--resume-dir", inbox);
    const entry = JSON.parse(await readFile(join(env.HOME, ".cursor", "mcp.json"), "utf8")).mcpServers.talent;
    await using server = await connect(
      new StdioClientTransport({ ...entry, cwd, env: { ...env, PATH: "", ...entry.env }, stderr: "ignore" }),
    );
    assert.equal((await server.call("list_resumes")).files.length, 3);
  });

  await t.step("finds nothing wrong with itself", async () => assert.match(await talent("doctor"), /Database/));

  await t.step("downloaded nothing, and left nothing where it ran", () => {
    assert.ok(!existsSync(join(env.DENO_DIR, "npm")) || [...Deno.readDirSync(join(env.DENO_DIR, "npm"))].length === 0);
    assert.deepEqual([...Deno.readDirSync(cwd)], []);
  });
}
