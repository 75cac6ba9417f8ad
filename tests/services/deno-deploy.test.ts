import assert from "node:assert/strict";
import { join } from "node:path";
import postgres from "postgres";
import project from "../../deno.json" with { type: "json" };
import { ALL_SCOPES } from "../../src/features/shared/scopes.ts";
import { partsOf, startBrowser } from "../support/app.ts";
import { freshPostgres } from "../support/database.ts";
import { makeDocx, makePdf, makeScan, utf8 } from "../support/files.ts";
import { connectOverHttp, eventually, mcpRequest } from "../support/http-client.ts";
import { startIssuer } from "../support/issuer.ts";
import { answers, findProgram, freePort, runProgram, startService } from "../support/programs.ts";
import { cloneProject } from "../support/shipped.ts";

const PUBLIC_URL = "https://talent.example.com/mcp";
const PEOPLE = 1000;
const WITH_TASKS = {
  "io.modelcontextprotocol/clientCapabilities": { extensions: { "io.modelcontextprotocol/tasks": {} } },
};

const upload = (filename: string, bytes: Uint8Array) => ({ filename, base64: Buffer.from(bytes).toString("base64") });
const resume = (name: string) => `${name} Sample\n${name}@example.com\n\nSkills\nPhlebotomy, wound care`;

Deno.test("the Deno Deploy entry, on Deno 2.5", async (t) => {
  const deno = await Deno.realPath(findProgram("deno-2.5"));
  await using clone = await cloneProject();
  await using database = await freshPostgres();
  await using issuer = await startIssuer();
  const sql = postgres(database.url, { max: 1 });
  await using _sql = { [Symbol.asyncDispose]: () => sql.end() };
  const token = await issuer.token({ aud: PUBLIC_URL, scope: ALL_SCOPES.join(" ") });
  const env = {
    DENO_DIR: join(clone.path, "cache"),
    DENO_DEPLOYMENT_ID: "test",
    TALENT_DATA_DIR: join(clone.path, "data"),
    TALENT_AUTH_ISSUER: issuer.url,
    TALENT_PUBLIC_URL: PUBLIC_URL,
    TALENT_HANDLE_SIGNING_KEY: btoa("k".repeat(32)),
    TALENT_WEB_CLIENT_ID: "web",
    RESUME_DIRECTORY: clone.path,
  };
  const entry = `deno run -A ${project.deploy.runtime.entrypoint}`;
  const options = (command: string, more = {}) => ({
    args: command.split(" ").slice(1),
    cwd: clone.path,
    env: { ...env, ...more },
  });
  const startInstance = async () => {
    const address = `127.0.0.1:${freePort()}`;
    const instance = await startService(deno, {
      ...options(entry, { DATABASE_URL: database.url, DENO_SERVE_ADDRESS: `tcp:${address}` }),
      isReady: () => answers(`http://${address}/readyz`),
    });
    const url = `http://${address}/mcp`;
    const send = async (method: string, params: object) => {
      const response = await fetch(mcpRequest(url, { method, params: { ...params, _meta: WITH_TASKS }, token }));
      const { result, error } = await response.json();
      assert.ifError(error);
      return result;
    };
    return { ...instance, url, send };
  };
  // The packages are those already fetched. The rest of a cache belongs to one version of Deno.
  await runProgram(Deno.execPath(), { args: ["install", "--frozen"], cwd: clone.path });
  const { npmCache } = JSON.parse(await runProgram(Deno.execPath(), { args: ["info", "--json"] }));
  await Deno.mkdir(env.DENO_DIR);
  await Deno.symlink(npmCache, join(env.DENO_DIR, "npm"));
  await runProgram(deno, options(project.deploy.install));
  // Its bundler is fetched on first use, and Deno 2.5 does not read SSL_CERT_FILE.
  const certificates = Deno.env.get("SSL_CERT_FILE");
  await runProgram(deno, options(project.deploy.build, certificates ? { DENO_CERT: certificates } : {}));
  await Deno.remove(join(clone.path, "src", "web"), { recursive: true });

  await t.step("refuses SQLite, to migrate and to serve", async () => {
    for (const command of [project.deploy.predeploy, entry]) {
      await assert.rejects(runProgram(deno, options(command, { DATABASE_URL: "" })), /DATABASE_URL/);
    }
    await assert.rejects(Deno.stat(env.TALENT_DATA_DIR));
  });

  await runProgram(deno, options(project.deploy.predeploy, { DATABASE_URL: database.url }));
  await using first = await startInstance();

  await t.step("takes resumes by upload, and reads no folder", async () => {
    await using client = await connectOverHttp(first.url, { token });
    assert.equal((await client.call("list_resumes")).error, "DIRECTORY_NOT_FOUND");
    const documents = [upload("a.pdf", makePdf(resume("Ada"))), upload("b.docx", makeDocx(resume("Ben")))];
    documents.push(upload("c.pdf", await makeScan(resume("Clara"))));
    let answer = await client.call("import_candidates", { documents });
    const { taskId } = answer;
    if (taskId) answer = await eventually(async () => (await client.call("get_task", { taskId })).result);
    assert.equal(answer.results.length, documents.length);
    for (const { candidateId, message } of answer.results) {
      assert.ok(candidateId, message);
      assert.match((await client.call("get_candidate", { candidateId, includeText: true })).text, /wound care/i);
    }
  });

  await t.step("serves the app and exports a page, from what its build step made", async () => {
    await using client = await connectOverHttp(first.url, { token });
    const { job } = await client.call("save_job", { title: "Phlebotomist", requiredSkills: ["Phlebotomy"] });
    await client.call("import_candidates", { documents: [upload("d.txt", utf8(resume("Dora")))], jobId: job.id });
    issuer.user = { sub: "ada", scopes: ALL_SCOPES };
    await using browser = await startBrowser();
    await using tab = await browser.visit(new URL(`app#/jobs/${job.id}/share`, first.url).href, { issuer: issuer.url });
    const { button, saved } = partsOf(tab.page);
    assert.match(await saved(button("A page with the evidence")), /Dora Sample[^]+Hide names/);
  });

  await t.step("hands a task back on SIGINT, and a poll finishes it on the next instance", async () => {
    const people = async () => Number((await sql`select count(*) from candidates`)[0].count);
    const before = await people();
    // Each checkpoint is made slow, so that the signal finds the task unfinished on a machine of any speed.
    await sql.unsafe(`
      create function dawdle() returns trigger language plpgsql as 'begin perform pg_sleep(0.5); return new; end';
      create trigger dawdle before update of checkpoint on tasks for each row execute function dawdle()`);
    const rows = Array.from({ length: PEOPLE }, (_, index) => `Sample Person,person${index}@example.com,Phlebotomy`);
    const documents = [upload("people.csv", utf8(["Name,Email,Skills", ...rows].join("\n")))];
    const { taskId } = await first.send("tools/call", { name: "import_candidates", arguments: { documents } });
    await eventually(async () => await people() > before, { what: "the first checkpoint" });

    assert.equal((await first.stop("SIGINT")).code, 0, first.log());
    assert.ok(await people() < before + PEOPLE);
    assert.deepEqual([...await sql`select status, lease from tasks where id = ${taskId}`], [
      { status: "working", lease: null },
    ]);

    await sql`drop trigger dawdle on tasks`;
    await using second = await startInstance();
    const { result } = await eventually(async () => {
      const task = await second.send("tasks/get", { taskId });
      return task.status === "completed" && task;
    }, { what: "the end of the task", ms: 180_000 });
    // They share a name, so most are put up for review. A row that was taken twice would count as a duplicate.
    const { counts } = result.structuredContent;
    assert.equal(counts.imported + counts.needs_review, PEOPLE, JSON.stringify(counts));
    assert.equal(await people(), before + PEOPLE);
  });
});
