/** Real file systems that are tiny or read-only. They are mounted in a namespace of this test's own, and go with it. */
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { openSqlite } from "../../src/toolkit/database/sqlite.ts";
import { assertSound, filesHolding, KEY, namesIn, startStdioServer, talentMcp, tempFolder } from "../support/faults.ts";
import { nurse, NURSE_ADVERT } from "../support/people.ts";
import { findProgram, runProgram } from "../support/programs.ts";

const IS_INSIDE = Deno.env.has("TALENT_TEST_IN_NAMESPACE");
const test = (name, work) => IS_INSIDE && Deno.test(name, work);

if (!IS_INSIDE) {
  Deno.test("full and read-only disks give clear errors, and damage nothing", async () => {
    const tests = [Deno.execPath(), "test", "-A", "--no-check", fileURLToPath(import.meta.url)];
    const output = await runProgram(findProgram("unshare"), {
      args: [...Deno.uid() === 0 ? [] : ["--map-root-user"], "--mount", ...tests],
      env: { TALENT_TEST_IN_NAMESPACE: "1", NO_COLOR: "1" },
    });
    assert.match(output, /ok \| [1-9]\d* passed/);
  });
}

async function tinyDisk() {
  const folder = await tempFolder();
  const mount = (options) => runProgram("mount", { args: ["-t", "tmpfs", "-o", options, "tmpfs", folder.path] });
  await mount("size=12m");
  const ballast = join(folder.path, "ballast");
  return {
    path: folder.path,
    env: { ...KEY, TALENT_DATA_DIR: join(folder.path, "data") },
    remount: (options) => mount(`remount,${options}`),
    /** Takes all the room but `spare` bytes. */
    async fill(spare = 0) {
      await assert.rejects(Deno.writeFile(ballast, new Uint8Array(13e6)), /No space/);
      await Deno.truncate(ballast, (await Deno.stat(ballast)).size - spare);
    },
    free: () => Deno.remove(ballast),
    async [Symbol.asyncDispose]() {
      await runProgram("umount", { args: ["--lazy", folder.path] });
      await folder[Symbol.asyncDispose]();
    },
  };
}

async function assertIntact({ env }) {
  const database = await openSqlite(join(env.TALENT_DATA_DIR, "talent.db"));
  await assertSound(database).finally(database.close);
}

function assertFailsWith({ code, stdout, stderr }, message) {
  assert.equal(code, 1, stdout);
  assert.match(stdout + stderr, message);
  assert.doesNotMatch(stdout + stderr, /unexpectedly|\n\s+at /);
}

const applicant = (n) =>
  nurse("Sample Person", { contact: `p${n}@example.com`, more: randomBytes(4000).toString("hex") });
const SAVE_JOB = ["call", "save_job", JSON.stringify({ text: NURSE_ADVERT })];

test("a disk that fills up loses no import that was acknowledged, and freeing it needs no restart", async () => {
  await using disk = await tinyDisk();
  await using server = await startStdioServer(disk.env);
  await server.call("save_job", { text: NURSE_ADVERT });
  await disk.fill(600_000);
  const results = [];
  for (let n = 0; n < 20; n++) {
    results.push(await server.attempt("import_candidates", { documents: [{ filename: "a.txt", text: applicant(n) }] }));
  }
  assert.deepEqual(new Set(results.map(({ error }) => error)), new Set([undefined, "STORAGE_FULL"]));
  assert.equal((await server.call("search_jobs")).totalMatches, 1);

  await disk.free();
  await server.importTexts([applicant("last")]);
  const { candidates } = await server.call("search_candidates");
  const kept = results.flatMap(({ results = [] }) => results.map(({ candidateId }) => candidateId));
  assert.deepEqual(candidates.slice(1).map(({ id }) => id).sort(), kept.sort());
  await assertIntact(disk);
});

test("a start on a full disk names the cause, with a database or without one", async () => {
  await using disk = await tinyDisk();
  for (const env of [{ ...disk.env, TALENT_HANDLE_SIGNING_KEY: "" }, disk.env]) {
    await disk.fill();
    assertFailsWith(await talentMcp(SAVE_JOB, { env }), /is full|free space/);
    await disk.free();
    assert.equal((await talentMcp(["migrate"], { env })).code, 0);
  }
  assert.equal((await talentMcp(SAVE_JOB, disk)).code, 0);
  await assertIntact(disk);
});

test("an erasure without the room to vacuum says so, and the next start finishes it", async () => {
  await using disk = await tinyDisk();
  let candidateId;
  {
    await using server = await startStdioServer(disk.env);
    [candidateId] = await server.importTexts([
      nurse("Quillon Vexley"),
      ...Array.from({ length: 60 }, (_, n) => applicant(n)),
    ]);
  }
  await disk.fill(700_000);
  {
    await using server = await startStdioServer(disk.env);
    const { error, message } = await server.attempt("erase_candidate", { candidateId, reason: "Asked." });
    assert.equal(error, "ERASURE_UNFINISHED", message);
    assert.match(message, /disk is full/);
  }
  await disk.free();
  assert.equal((await talentMcp(["call", "search_jobs"], disk)).code, 0);
  assert.deepEqual(await filesHolding("Vexley", [disk.path]), []);
  await assertIntact(disk);
});

test("a backup, a restore and a shortlist that do not fit leave nothing half written", async () => {
  await using disk = await tinyDisk();
  await using roomy = await tempFolder();
  const env = { ...KEY, TALENT_DATA_DIR: roomy.path, RESULTS_DIRECTORY: disk.path };
  const file = join(disk.path, "talent.backup");
  await using server = await startStdioServer(env);
  const jobId = (await server.call("save_job", { text: NURSE_ADVERT })).job.id;
  await server.importTexts(Array.from({ length: 100 }, (_, n) => applicant(n)), { jobId });
  assert.equal((await talentMcp(["backup", file], { env })).code, 0);
  const earlier = Deno.readFileSync(file);

  await disk.fill(4096);
  assertFailsWith(await talentMcp(["backup", file], { env }), /no room/);
  assert.equal((await server.attempt("export_shortlist", { jobId, format: "html" })).error, "RESULTS_NOT_WRITABLE");
  assert.deepEqual([namesIn(disk.path), Deno.readFileSync(file)], [["ballast", "talent.backup"], earlier]);

  await disk.fill(500_000);
  assertFailsWith(await talentMcp(["restore", file], disk), /disk is full/);
  await disk.free();
  assert.equal((await talentMcp(["restore", file], disk)).code, 0);
  await assertIntact(disk);
});

/** Root without the power to pass over permissions, which then bind it as they do any owner. */
const AS_OWNER = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"];

const LOCKS = {
  "a read-only file system": { lock: (disk) => disk.remount("ro"), unlock: (disk) => disk.remount("rw") },
  "a folder without permission to write": {
    lock: (disk) => runProgram("chmod", { args: ["-R", "a-w", disk.path] }),
    unlock: (disk) => runProgram("chmod", { args: ["-R", "u+w", disk.path] }),
  },
};

for (const [what, { lock, unlock }] of Object.entries(LOCKS)) {
  test(`${what} is named as the cause, changes nothing, and is used as soon as it can be`, async () => {
    await using disk = await tinyDisk();
    await talentMcp(["migrate"], disk);
    const file = join(disk.env.TALENT_DATA_DIR, "talent.db");
    const before = Deno.readFileSync(file);
    await lock(disk);
    const fresh = { TALENT_DATA_DIR: join(disk.path, "fresh") };
    assertFailsWith(await talentMcp(SAVE_JOB, { env: fresh, under: AS_OWNER }), /read-only.*permissions/);

    await using server = await startStdioServer(disk.env, { under: AS_OWNER });
    const { error, message } = await server.attempt("save_job", { text: NURSE_ADVERT });
    assert.equal(error, "DATABASE_READ_ONLY", message);
    assert.deepEqual(Deno.readFileSync(file), before);
    await unlock(disk);
    await server.call("save_job", { text: NURSE_ADVERT });
    await assertIntact(disk);
  });
}
