/** `kill -9` at seeded statements. `FAULT_RUNS` is how many kills for each of eight kinds of work, and `FUZZ_SEED` which. */
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { upgrade } from "../../src/hosts/open-app.ts";
import { appliedMigrations, lockSchema } from "../../src/features/shared/migrate.ts";
import { openSqlite } from "../../src/toolkit/database/sqlite.ts";
import { assertSound, doom, filesHolding, KEY, kills, namesIn, tablesOf, talentMcp } from "../support/faults.ts";
import { LATER_MIGRATIONS } from "../support/later-migration.ts";
import { names, nurse, NURSE_ADVERT } from "../support/people.ts";
import { startTalent } from "../support/talent.ts";

const BOOKKEEPING = ["audit_events", "audit_records", "spent_confirmations", "kept_pages", "tasks", "task_arguments"];

/** The recruiter's data, without the times and random ids that differ from run to run. */
async function dataOf({ database }) {
  const tables = await tablesOf(database, { without: BOOKKEEPING });
  // Each database has its own key for these.
  for (const name of ["erasure_keys", "erased_files", "erased_addresses"]) tables[name] = tables[name].length;
  // And its own resume folder.
  tables.match_results = tables.match_results.map((row) => row.replace(/"[\da-f]{12}"/, '"*"'));
  const text = JSON.stringify(tables);
  return JSON.parse(text.replace(/\d{4}-[\d-]{5}T[\d:.]+Z|[\da-f]{8}-[\da-f-]{27}/g, "*"));
}

const auditedAs = async ({ database: { db } }, outcome) =>
  await db.selectFrom("audit_events").select("records").where("outcome", "=", outcome).execute();

/** As when the dead process's lease on reading profiles again has run out. */
const endLease = ({ database }) =>
  database.write((db) => db.updateTable("releases").set({ lease_ends_at: 0 }).execute());

async function deskWithApplicants() {
  const talent = await startTalent({ env: KEY });
  const jobId = (await talent.call("save_job", { text: NURSE_ADVERT })).job.id;
  const ids = await talent.importTexts(["Quillon Vexley", "Bo Birch", "Cy Cedar"].map((name) => nurse(name)), {
    jobId,
  });
  await talent.call("update_candidate", { candidateId: ids[0], tags: ["night"], note: "Vexley can start in May." });
  for (const candidateId of ids) await talent.call("save_match_result", { candidateId, jobId });
  await talent.close();
  return { ...talent, jobId, ids };
}

const DECISIONS = {
  reject_candidate: ["rejected", ({ jobId, ids }) => ({ jobId, candidateIds: ids, reason: "The post is filled." })],
  merge_candidates: ["merged", ({ ids }) => ({ keepId: ids[1], mergeId: ids[0] })],
  erase_candidate: ["erased", ({ ids }) => ({ candidateId: ids[0], reason: "Asked." })],
};

for (const [work, [outcome, argsFor]] of Object.entries(DECISIONS)) {
  Deno.test(`killed during ${work}, it is done with its audit event, or not at all`, async () => {
    await using model = await deskWithApplicants();
    const before = await dataOf(model);
    const statements = await doom(model.env, { work, args: argsFor(model) });
    const after = await dataOf(model);
    assert.notDeepEqual(after, before);
    assert.equal((await auditedAs(model, outcome)).length, 1);

    for (const kill of [...kills(work, statements), ...work === "erase_candidate" ? [{ at: statements - 2 }] : []]) {
      await using desk = await deskWithApplicants();
      const isAcknowledged = await doom(desk.env, { work, args: argsFor(desk), ...kill });
      await (await desk.connect()).call("search_jobs");
      const [data, events] = [await dataOf(desk), await auditedAs(desk, outcome)];
      assert.ok(events.length === 1 || events.length === 0 && !isAcknowledged);
      assert.deepEqual(data, events.length === 1 ? after : before, JSON.stringify(kill));
      await assertSound(desk.database);
      if (outcome === "erased" && events.length === 1) {
        assert.deepEqual(await filesHolding("Vexley", [desk.env.TALENT_DATA_DIR, desk.results]), []);
      }
    }
  });
}

Deno.test("killed during a move in the app, everyone has moved, with the audit event, or nobody has", async () => {
  const planFor = ({ jobId, ids }) => (
    { work: "move_candidates", inApp: true, args: { jobId, candidateIds: ids, stage: "interview" } }
  );
  await using model = await deskWithApplicants();
  const [before, earlier] = [await dataOf(model), (await auditedAs(model, "ok")).length];
  const statements = await doom(model.env, planFor(model));
  const after = await dataOf(model);
  assert.notDeepEqual(after, before);

  for (const kill of kills("app", statements)) {
    await using desk = await deskWithApplicants();
    const isAcknowledged = await doom(desk.env, { ...planFor(desk), ...kill });
    const events = (await auditedAs(desk, "ok")).length - earlier;
    assert.ok(events === 1 || events === 0 && !isAcknowledged);
    assert.deepEqual(await dataOf(desk), events === 1 ? after : before, JSON.stringify(kill));
    await assertSound(desk.database);
  }
});

Deno.test("killed while profiles are read again, the next process finishes, and ranks as before", async () => {
  const ranking = async (talent, jobId) =>
    (await talent.call("rank_candidates", { jobId, pageSize: 50 })).entries.map((one) => [one.candidateId, one.total]);
  const prepare = async () => {
    const talent = await startTalent({ env: KEY }),
      jobId = (await talent.call("save_job", { text: NURSE_ADVERT })).job.id;
    await talent.importTexts(names(25).map((name, i) => nurse(name, { since: `Jan ${2000 + i}` })), { jobId });
    const expected = await ranking(talent, jobId);
    await talent.close();
    await talent.database.write((db) => db.updateTable("features").set({ versions: "earlier" }).execute());
    return { ...talent, jobId, expected, plan: { work: "rank_candidates", args: { jobId } } };
  };
  await using model = await prepare();
  const statements = await doom(model.env, model.plan);

  for (const kill of kills("reread", statements)) {
    await using desk = await prepare();
    await doom(desk.env, { ...desk.plan, ...kill });
    await assertSound(desk.database);
    await endLease(desk);
    const next = await desk.connect();
    assert.deepEqual(await ranking(next, desk.jobId), desk.expected, JSON.stringify(kill));
    assert.equal((await next.call("search_candidates", { query: "ventilator" })).totalMatches, 25);
  }
});

Deno.test("killed during an import, each person is whole and audited, and importing again does just the rest", async () => {
  const prepare = async () => {
    const desk = await deskWithApplicants();
    for (const name of names(110)) await desk.drop(`${name}.txt`, nurse(name));
    return { ...desk, plan: { work: "import_candidates", args: { path: ".", jobId: desk.jobId, asOf: "2026-06-30" } } };
  };
  await using model = await prepare();
  const statements = await doom(model.env, model.plan);
  const after = await dataOf(model);
  assert.equal(after.applications.length, 113);

  for (const kill of kills("import", statements)) {
    await using desk = await prepare();
    await doom(desk.env, { ...desk.plan, ...kill });
    const { candidates, applications } = await dataOf(desk);
    await assertSound(desk.database);
    const audited = new Set(
      (await auditedAs(desk, "ok")).flatMap(({ records }) => JSON.parse(records).candidate ?? []),
    );
    assert.deepEqual([applications.length, audited.size], [candidates.length, candidates.length]);

    await (await desk.connect()).call(desk.plan.work, desk.plan.args);
    assert.deepEqual(await dataOf(desk), after, JSON.stringify(kill));
  }
});

Deno.test("killed during a migration, the schema is the old one or the new, and the next start finishes", async () => {
  await using model = await deskWithApplicants();
  const before = await dataOf(model);
  const statements = await doom(model.env, { work: "migrate" });
  const after = await dataOf(model);

  for (const kill of kills("migrate", statements)) {
    await using desk = await deskWithApplicants();
    const { database, env: { TALENT_DATA_DIR: dataDirectory } } = desk;
    await doom(desk.env, { work: "migrate", ...kill });
    const applied = await database.write((db) =>
      lockSchema(db, database.kind).then(() => appliedMigrations(db, database.kind))
    );
    assert.deepEqual(await dataOf(desk), applied.includes("9001_later") ? after : before, JSON.stringify(kill));

    await upgrade(await database.connect(), { dataDirectory, migrations: LATER_MIGRATIONS });
    assert.deepEqual(await dataOf({ database: await database.connect() }), after);
    await assertSound(database);
    if (database.kind !== "sqlite") assert.equal(existsSync(join(dataDirectory, "backups")), false);
    else {
      assert.deepEqual(namesIn(dataDirectory, "backups"), ["before-9001_later.db"]);
      const copy = await openSqlite(join(dataDirectory, "backups", "before-9001_later.db"));
      assert.deepEqual(await dataOf({ database: copy }).finally(copy.close), before);
    }
  }
});

Deno.test("killed during a restore, the target is empty and can be restored into, or holds everything", async () => {
  await using source = await deskWithApplicants();
  const plan = { work: "restore", args: [join(source.home, "talent.backup")] };
  await talentMcp(["backup", ...plan.args], source);
  await using model = await startTalent({ env: KEY });
  const empty = await dataOf(model);
  const statements = await doom(model.env, plan);

  for (const kill of kills("restore", statements)) {
    await using target = await startTalent({ env: KEY });
    await doom(target.env, { ...plan, ...kill });
    const data = await dataOf(target);
    if (data.jobs.length === 0) {
      assert.deepEqual(data, empty);
      assert.equal((await talentMcp(["restore", ...plan.args], target)).code, 0);
    }
    await endLease(target);
    assert.equal((await target.call("search_candidates", { query: "ventilator" })).totalMatches, 3);
    assert.deepEqual(await dataOf(target), await dataOf(model), JSON.stringify(kill));
    await assertSound(target.database);
  }
});
