import assert from "node:assert/strict";
import { createHash, randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { sql } from "kysely";
import { checkedBackupFile, writeBackupFile } from "../../src/features/privacy/backup/backup-file.ts";
import { BACKED_UP, columnsOf, pagesOf, REBUILT } from "../../src/features/privacy/backup/backup-tables.ts";
import { backUp, restore } from "../../src/features/privacy/backup/backups.ts";
import { appliedMigrations, migrate } from "../../src/features/shared/migrate.ts";
import { ALL_SCOPES } from "../../src/features/shared/scopes.ts";
import { AuditTrail } from "../../src/toolkit/audit/trail.ts";
import { openSqlite } from "../../src/toolkit/database/sqlite.ts";
import { bodyOf } from "../../src/toolkit/results.ts";
import { createToolServer } from "../../src/toolkit/server.ts";
import { freshDatabase, POSTGRES_URL } from "../support/database.ts";
import { assertSound, KEY, namesIn, randomFor, tablesOf, talentMcp, tempFolder } from "../support/faults.ts";
import { makePdf } from "../support/files.ts";
import { LATER_MIGRATIONS } from "../support/later-migration.ts";
import { engineer, names, nurse, NURSE_ADVERT } from "../support/people.ts";
import { ACCEPT, startTalent } from "../support/talent.ts";

const keyOf = (env) => new TextEncoder().encode(atob(env.TALENT_HANDLE_SIGNING_KEY));
const OTHER_KEY = { TALENT_HANDLE_SIGNING_KEY: btoa("another key, on another machine!") };
function backupsOf(database, env = KEY) {
  const [keys, caller] = [[keyOf(env)], { id: "local:test", scopes: new Set(ALL_SCOPES), remote: false }];
  const load = () => Promise.resolve({ app: { database, keys }, database, keys });
  return {
    backUp: async (file) =>
      bodyOf(await createToolServer({ tools: [backUp], load }).invoke("backup", { file }, caller)),
    restore: (backup, options) => restore(backup, { database, keys, caller, ...options }),
  };
}
const headIn = ({ stdout }) => /Audit head: (\S+)/.exec(stdout)[1];

/** A desk on which a little of everything has happened. */
async function usedDesk(env = {}) {
  const talent = await startTalent({ env: { ...KEY, ...env }, answer: ACCEPT });
  const { call } = talent;
  const jobId = (await call("save_job", { text: NURSE_ADVERT })).job.id;
  await talent.drop("gone.txt", nurse("Gus Gone"));
  await talent.drop("zoe.pdf", makePdf(nurse("Zoë O'Neil")));
  await talent.drop("sheet.csv", "Name,Email,Gender,Tags\n李 明,li@example.com,female,night\n");
  const [gone] = (await call("import_candidates", { path: ".", jobId })).results.map((each) => each.candidateId);
  const ids = await talent.importTexts(names(8).map((name, i) => (i % 2 ? engineer : nurse)(name)), { jobId });
  await call("update_candidate", { candidateId: ids[0], name: "Ada Corrected", note: 'Said "yes" \\ 🙂\nlater' });
  await call("move_candidates", { jobId, candidateIds: [ids[0]], stage: "interview" });
  await call("reject_candidate", { candidateId: ids[1], jobId, reason: "Another field." });
  await call("merge_candidates", { keepId: ids[2], mergeId: ids[3] });
  await call("save_match_result", { candidateId: ids[0], jobId, summary: "Strong." });
  await call("send_match_notification", { candidateId: ids[0], jobId });
  await call("export_shortlist", { jobId, format: "csv" });
  await call("erase_candidate", { candidateId: gone, reason: "Asked." });
  return { ...talent, jobId, ids };
}

async function answersOf({ call }, { jobId, ids }) {
  const answers = [];
  for (const query of ["ventilator", '"intensive care" NOT python', "corrected", "明"]) {
    answers.push(await call("search_candidates", { query }));
  }
  answers.push(await call("rank_candidates", { jobId, pool: "all" }), await call("get_job", { jobId }));
  for (const candidateId of [ids[0], ids[2]]) {
    answers.push(
      await call("get_candidate", { candidateId }),
      await call("score_candidate_fit", { candidateId, jobId }),
    );
  }
  return answers;
}

Deno.test("every table is backed up or rebuilt, and has a key to page by", async () => {
  await using database = await freshDatabase();
  await migrate(database);
  const tables = database.kind === "sqlite"
    ? sql`select name from pragma_table_list where type in ('table', 'virtual') and name not like 'sqlite_%'`
    : sql`select tablename as name from pg_tables where schemaname = current_schema()`;
  for (const { name: table } of (await tables.execute(database.db)).rows) {
    assert.ok(
      [...BACKED_UP, ...REBUILT].includes(table),
      `List ${table} in src/features/privacy/backup/backup-tables.ts.`,
    );
    const columns = await columnsOf(database.db, { table, kind: database.kind });
    assert.ok(REBUILT.includes(table) || columns.some(({ place }) => place > 0), `${table} needs a primary key.`);
  }
});

const ON_SQLITE = { TALENT_DATABASE_URL: "" };
const MOVES = POSTGRES_URL
  ? { "SQLite to Postgres": [ON_SQLITE, {}], "Postgres to SQLite": [{}, ON_SQLITE] }
  : { "SQLite to SQLite": [{}, {}] };

for (const [move, [from, to]] of Object.entries(MOVES)) {
  Deno.test(`${move}, under another key, keeps scores, searches, ids and the audit trail`, async () => {
    await using source = await usedDesk(from);
    await using target = await startTalent({ env: { ...OTHER_KEY, ...to } });
    const file = join(source.home, "talent.backup");
    const expected = await answersOf(source, source);
    const backup = await talentMcp(["backup", file], source);
    assert.equal(backup.code, 0, backup.stderr);
    if (Deno.build.os !== "windows") assert.equal(Deno.statSync(file).mode & 0o777, 0o600);
    assert.ok(!gunzipSync(Deno.readFileSync(file)).includes(KEY.TALENT_HANDLE_SIGNING_KEY));

    const restore = await talentMcp(["restore", file], target);
    assert.equal(restore.code, 0, restore.stderr);
    assert.equal(headIn(restore), headIn(backup));
    assert.match(restore.stdout, /erased.*TALENT_HANDLE_SIGNING_KEY/s);
    const verify = await talentMcp(["audit", "verify", "--head", headIn(backup)], target);
    assert.equal(verify.code, 0, verify.stdout);

    const eventsOf = async ({ call }) => (await call("list_audit_events", { pageSize: 100 })).events;
    const [[latest, ...earlier], events] = [await eventsOf(target), await eventsOf(source)];
    assert.deepEqual([latest.tool, earlier[0].tool], ["restore", "backup"]);
    assert.deepEqual(earlier, events);
    assert.deepEqual(await answersOf(target, source), expected);
    assert.deepEqual(await target.importTexts([nurse("New Comer")]), await source.importTexts([nurse("New Comer")]));

    await target.drop("gone.txt", nurse("Gus Gone"));
    const bothKeys = [OTHER_KEY, KEY].map((each) => each.TALENT_HANDLE_SIGNING_KEY).join();
    const withOldKey = await target.connect({ env: { TALENT_HANDLE_SIGNING_KEY: bothKeys } });
    assert.equal((await withOldKey.call("import_candidates", { path: "." })).skippedAsErased, 1);
  });
}

/** Changes a backup's lines as someone might who knows the format, and mends its checksum. */
function edited(bytes, change) {
  const text = change(gunzipSync(bytes).toString().replace(/{"sha256":"\w+"}\n$/, ""));
  return gzipSync(`${text}{"sha256":"${createHash("sha256").update(text).digest("hex")}"}\n`);
}

Deno.test("a backup", async (t) => {
  await using source = await usedDesk();
  const [file, other] = [join(source.home, "talent.backup"), join(source.home, "other")];
  await backupsOf(source.database).backUp(file);
  const bytes = Deno.readFileSync(file);
  const opened = (content) => Deno.writeFile(other, content).then(() => checkedBackupFile(other));

  await t.step("gives back every row as it was", async () => {
    await using target = await freshDatabase();
    await backupsOf(target).restore(await checkedBackupFile(file));
    const without = ["features", "audit_events"];
    assert.deepEqual(await tablesOf(target, { without }), await tablesOf(source.database, { without }));
  });

  await t.step("that is cut or changed anywhere is refused", async () => {
    const random = randomFor("damage");
    const plain = gunzipSync(bytes);
    const lines = plain.toString().split(/(?<=\n)/);
    const flipped = (content, at) => Uint8Array.from(content).fill(content[at] ^ 4, at, at + 1);
    const somewhere = (content) => 100 + Math.floor(random() * (content.length - 100));
    const damaged = [
      bytes.slice(0, 20),
      bytes.slice(0, -1),
      ...Array.from({ length: 10 }, () => bytes.slice(0, somewhere(bytes))),
      ...Array.from({ length: 10 }, () => flipped(bytes, somewhere(bytes))),
      ...Array.from({ length: 10 }, () => gzipSync(flipped(plain, somewhere(plain)))),
      gzipSync(lines.slice(0, -1).join("")),
      gzipSync(lines.toSpliced(3, 1).join("")),
      gzipSync([...lines, lines[1]].join("")),
    ];
    for (const content of damaged) await assert.rejects(opened(content), { label: "BACKUP_DAMAGED" });
    for (const content of [new Uint8Array(), makePdf("Ada"), gzipSync("some other text, that is long enough")]) {
      await assert.rejects(opened(content), { label: "NOT_A_BACKUP" });
    }
  });

  await t.step("from a newer release, or a cut one, makes no data folder", async () => {
    const env = { TALENT_DATA_DIR: join(source.home, "new") };
    for (
      const [content, message] of [
        [edited(bytes, (text) => text.replace('"version":1', '"version":2')), /newer release/],
        [edited(bytes, (text) => text.replace(/("migrations":[^\]]+)/, '$1,"9001_later"')), /newer release/],
        [bytes.slice(0, 2000), /cut short/],
      ]
    ) {
      Deno.writeFileSync(other, content);
      const { code, stderr } = await talentMcp(["restore", other], { env });
      assert.deepEqual([code, existsSync(env.TALENT_DATA_DIR)], [1, false]);
      assert.match(stderr, message);
    }
  });

  await t.step("is refused by a database in use, and undone when it fails part of the way", async () => {
    const before = await tablesOf(source.database);
    await assert.rejects(backupsOf(source.database).restore(await opened(bytes)), { label: "DATABASE_NOT_EMPTY" });
    assert.deepEqual(await tablesOf(source.database), before);

    await using target = await freshDatabase();
    for (const [from, to] of [['"table":"audit_records"', '"table":"pg_authid"'], ['"record_id"', '"x\\"; --"']]) {
      const backup = await opened(edited(bytes, (text) => text.replace(from, to)));
      await assert.rejects(backupsOf(target).restore(backup), { label: "BACKUP_DAMAGED" });
      assert.deepEqual(await appliedMigrations(target.db, target.kind), []);
    }
  });

  await t.step("of an older release is loaded as it was and then migrated, also into a migrated database", async () => {
    for (const isMigrated of [false, true]) {
      await using target = await freshDatabase();
      if (isMigrated) await migrate(target, LATER_MIGRATIONS);
      await backupsOf(target).restore(await opened(bytes), { migrations: LATER_MIGRATIONS });
      assert.deepEqual((await target.db.selectFrom("jobs").select("slug").execute()).map(({ slug }) => slug), [
        "icu nurse",
      ]);
    }
  });

  await t.step("is searched and ranked correctly when the restore stopped before building the index", async () => {
    await using target = await startTalent({ env: KEY });
    await backupsOf(target.database).restore(await opened(bytes));
    assert.deepEqual(await answersOf(target, source), await answersOf(source, source));
    await assertSound(target.database);
  });

  await t.step("never makes a broken audit trail pass, in the file or before it", async () => {
    const forger = new AuditTrail(source.database, [randomBytes(32)]);
    await forger.record({ actor: "someone", tool: "reject_candidate", outcome: "rejected" });
    assert.equal((await backupsOf(source.database).backUp(file)).audit.intact, false);
    const rewritten = edited(bytes, (text) => text.replace('"reject_candidate"', '"move_candidates"'));
    for (const content of [rewritten, Deno.readFileSync(file)]) {
      await using target = await freshDatabase();
      const { audit, candidates } = await backupsOf(target, OTHER_KEY).restore(await opened(content));
      assert.deepEqual([audit.intact, candidates], [false, 9]);
      assert.equal((await new AuditTrail(target, [keyOf(OTHER_KEY)]).verify()).intact, false);
    }
  });

  await t.step("replaces no other file, and leaves the last backup when it fails", async () => {
    Deno.writeTextFileSync(other, "My notes");
    const backups = backupsOf(source.database);
    for (const path of [other, source.home]) await assert.rejects(backups.backUp(path), { label: "FILE_EXISTS" });
    await assert.rejects(backups.backUp(join(source.home, "missing", "a")), { label: "BACKUP_NOT_WRITTEN" });
    assert.equal(Deno.readTextFileSync(other), "My notes");

    const [last, listing] = [Deno.readFileSync(file), namesIn(source.home)];
    async function* pages() {
      yield* pagesOf(source.database.db, { table: "jobs", kind: source.database.kind });
      throw new Error("The database went away.");
    }
    await assert.rejects(writeBackupFile(file, { heading: {}, pages: pages() }), /went away/);
    assert.deepEqual([Deno.readFileSync(file), namesIn(source.home)], [last, listing]);
  });

  await t.step("needs the scopes to read, and a database", async () => {
    const refusals = [
      [{ ...source.env, TALENT_SCOPES: "talent.jobs.read" }, /scope talent\.candidates\.read/],
      [{ TALENT_DATA_DIR: join(source.home, "mistyped") }, /no database here/],
    ];
    for (const [env, message] of refusals) {
      assert.match((await talentMcp(["backup", join(source.home, "never")], { env })).stderr, message);
    }
    assert.deepEqual(["never", "mistyped"].filter((name) => existsSync(join(source.home, name))), []);
  });
});

Deno.test("a snapshot holds up no write and sees none, and its pages are bounded and complete", async () => {
  await using database = await freshDatabase();
  await migrate(database);
  const add = (id, size) =>
    database.write((db) =>
      db.insertInto("kept_pages").values({ id, expires_at: 0, records: "", content: "x".repeat(size) }).execute()
    );
  for (const id of ["a", "B", "c", "D", "é"]) await add(id, 1_500_000);
  const pages = await database.snapshot(async (db) => {
    const pages = [];
    for await (const { rows } of pagesOf(db, { table: "kept_pages", kind: database.kind })) {
      await add(`z${pages.push(rows.map(([id]) => id))}`, 1);
    }
    return pages;
  });
  assert.deepEqual(pages.map((page) => page.length), [2, 2, 1]);
  assert.deepEqual(pages.flat().sort(), ["B", "D", "a", "c", "é"]);
});

Deno.test("a backup taken during imports holds whole imports only", async () => {
  await using source = await startTalent({ env: KEY });
  await using folder = await tempFolder();
  const jobId = (await source.call("save_job", { text: NURSE_ADVERT })).job.id;
  const people = names(200);
  const importFour = () => source.importTexts(people.splice(0, 4).map((name) => nurse(name)), { jobId });
  await importFour();
  let isDone = false;
  const backup = backupsOf(source.database).backUp(join(folder.path, "live")).finally(() => isDone = true);
  while (!isDone && people.length > 0) await importFour();
  const { candidates } = await backup;

  const env = { ...KEY, TALENT_DATA_DIR: folder.path };
  assert.equal((await talentMcp(["restore", join(folder.path, "live")], { env })).code, 0);
  const restored = await openSqlite(join(folder.path, "talent.db"));
  await using _ = { [Symbol.asyncDispose]: restored.close };
  await assertSound(restored);
  const { applications, documents } = await tablesOf(restored);
  assert.deepEqual([candidates % 4, applications.length, documents.length], [0, candidates, candidates]);
});

Deno.test("a restore leaves out those who were erased since, by the notice beside the backup or in the data folder", async (t) => {
  await using source = await usedDesk();
  await using folder = await tempFolder();
  const [file, copy] = [join(folder.path, "monday"), join(folder.path, "copy")];
  await backupsOf(source.database).backUp(file);
  await Deno.copyFile(file, copy);
  await source.call("erase_candidate", { candidateId: source.ids[0], reason: "Asked." });
  for (const backup of [file, copy]) {
    await t.step(backup === file ? "beside the backup" : "in the data folder", async () => {
      await using target = await startTalent({ env: KEY });
      const ledger = "erasures.jsonl";
      if (backup === copy) {
        await Deno.copyFile(join(source.env.TALENT_DATA_DIR, ledger), join(target.env.TALENT_DATA_DIR, ledger));
      }
      assert.match((await talentMcp(["restore", backup], { env: target.env })).stdout, /Left out 1 person/);
      assert.equal(
        (await target.attempt("get_candidate", { candidateId: source.ids[0] })).error,
        "CANDIDATE_NOT_FOUND",
      );
      assert.deepEqual(await target.importTexts([`${nurse(names(1)[0])} `]), [undefined]);
      assert.equal(
        (await target.call("search_candidates")).totalMatches,
        (await source.call("search_candidates")).totalMatches,
      );
    });
  }
});
