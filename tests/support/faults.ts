import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { sql } from "kysely";
import { BACKED_UP, pagesOf } from "../../src/features/privacy/backup/backup-tables.ts";
import { AuditTrail } from "../../src/toolkit/audit/trail.ts";
import { ALL_SCOPES } from "../../src/features/shared/scopes.ts";
import { MAIN } from "./http-server.ts";
import { ACCEPT, callsOn } from "./talent.ts";

export const SEED = Number(Deno.env.get("FUZZ_SEED") ?? 1);
/** How often a test repeats its fault. */
export const rounds = (usual) => Number(Deno.env.get("FAULT_RUNS") ?? usual);

/** Numbers from 0 up to 1, the same for the same name and seed. */
export function randomFor(name) {
  let count = 0;
  return () => createHash("sha256").update(`${SEED} ${name} ${count++}`).digest().readUInt32BE() / 2 ** 32;
}

export const KEY = { TALENT_HANDLE_SIGNING_KEY: btoa("a key for tests, and nothing else") };

export async function tempFolder() {
  const path = await Deno.realPath(await Deno.makeTempDir({ prefix: "talent-test-" }));
  return { path, [Symbol.asyncDispose]: () => Deno.remove(path, { recursive: true }) };
}

/** `under` is a program and its arguments, such as one that sets limits, that starts the product. */
const commandLine = (args, under) => [...under, Deno.execPath(), "run", "-A", MAIN, ...args];

/** Runs a command of the product to its end. */
export async function talentMcp(args, { env, under = [] }) {
  const [program, ...rest] = commandLine(args, under);
  const { code, stdout, stderr } = await new Deno.Command(program, { args: rest, env, stdin: "null" }).output();
  return { code, stdout: new TextDecoder().decode(stdout), stderr: new TextDecoder().decode(stderr) };
}

/** The server as a process of its own, with every scope and a user who agrees to everything. */
export async function startStdioServer(env, { under = [] } = {}) {
  const [command, ...args] = commandLine(["--stdio"], under);
  const transport = new StdioClientTransport({
    command,
    args,
    env: { ...Deno.env.toObject(), TALENT_SCOPES: ALL_SCOPES.join(), TALENT_LOG_LEVEL: "error", ...env },
    stderr: "pipe",
  });
  let log = "";
  transport.stderr.on("data", (text) => log += text);
  const client = new Client({ name: "test-client", version: "1.0.0" }, { capabilities: { elicitation: { form: {} } } });
  client.setRequestHandler("elicitation/create", ACCEPT);
  await client.connect(transport);
  return { ...callsOn(client), log: () => log, [Symbol.asyncDispose]: () => client.close() };
}

/** The rows of each table, as sorted text. The write lock makes it wait for a transaction whose client has just died. */
export function tablesOf(database, { without = [] } = {}) {
  return database.write(async (db) => {
    const tables = {};
    for (const table of BACKED_UP.filter((name) => !without.includes(name))) {
      const pages = await Array.fromAsync(pagesOf(db, { table, kind: database.kind }));
      const plain = (value) => value instanceof Uint8Array ? createHash("sha256").update(value).digest("hex") : value;
      tables[table] = pages.flatMap(({ rows }) => rows.map((row) => JSON.stringify(row.map(plain)))).sort();
    }
    return tables;
  });
}

/** Every person has all their parts, no part lacks its person, and the audit trail holds. For a database under `KEY`. */
export async function assertSound(database) {
  await database.snapshot(async (db) => {
    const column = async (query) => (await sql.raw(query).execute(db)).rows.map((row) => Object.values(row)[0]).sort();
    const [ids, serials] = [await column("select id from candidates"), await column("select serial from candidates")];
    assert.deepEqual(await column("select candidate_id from readings"), ids);
    assert.deepEqual(
      await column("select candidate_id from documents where id in (select document_id from candidates)"),
      ids,
    );
    assert.deepEqual(await column("select serial from features where features is not null"), serials);
    assert.deepEqual(await column("select rowid from search_index"), serials);
    assert.deepEqual(
      await column(
        "select job_id || candidate_id || stage from applications except " +
          "select job_id || candidate_id || stage from stage_changes",
      ),
      [],
    );
    if (database.kind === "sqlite") {
      assert.deepEqual(await column("pragma integrity_check"), ["ok"]);
      assert.deepEqual(await column("pragma foreign_key_check"), []);
    }
    const trail = new AuditTrail(database, [new TextEncoder().encode(atob(KEY.TALENT_HANDLE_SIGNING_KEY))]);
    assert.equal((await trail.verify({ db })).problem, undefined);
  });
}

/** The files under these folders that hold a word. Another process reads them: a close here would drop SQLite's locks. */
export async function filesHolding(word, folders) {
  const script = `import { readdirSync, readFileSync } from "node:fs";
    const [word, ...folders] = Deno.args;
    const files = folders.flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }));
    const holds = (file) => readFileSync(file.parentPath + "/" + file.name, "latin1").toLowerCase().includes(word);
    console.log(JSON.stringify(files.filter((file) => file.isFile() && holds(file)).map((file) => file.name)));`;
  const { stdout } = await new Deno.Command(Deno.execPath(), {
    args: ["eval", script, word.toLowerCase(), ...folders],
    stderr: "inherit",
  }).output();
  return JSON.parse(new TextDecoder().decode(stdout));
}

export const namesIn = (...path) => [...Deno.readDirSync(join(...path))].map(({ name }) => name).sort();

const DOOMED = fileURLToPath(new URL("../faults/doomed.ts", import.meta.url));

/** Gives the number of statements if the work was acknowledged, and nothing if it was killed first. */
export async function doom(env, plan) {
  const args = ["run", "-A", DOOMED, JSON.stringify(plan)];
  const child = new Deno.Command(Deno.execPath(), { args, env, stdin: "null", stdout: "piped" }).spawn();
  let output = "";
  for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
    output += text;
    // It may have got to its own end meanwhile.
    if (/^now$/m.test(text)) await Promise.try(() => child.kill("SIGKILL")).catch(() => {});
  }
  const { success, signal } = await child.status;
  assert.ok(Deno.build.os === "windows" ? !success : signal === "SIGKILL", output);
  return Number(/acknowledged after (\d+)/.exec(output)?.[1]) || undefined;
}

/** One kill in each equal stretch of the work. Every other comes from outside, so that it may land inside a statement. */
export function* kills(name, statements) {
  const [random, count] = [randomFor(name), rounds(3)];
  for (let i = 0; i < count; i++) yield { at: 1 + Math.floor((i + random()) * statements / count), waits: i % 2 === 1 };
}
