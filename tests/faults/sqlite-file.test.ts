import assert from "node:assert/strict";
import { join } from "node:path";
import { upgrade } from "../../src/hosts/open-app.ts";
import { migrate } from "../../src/features/shared/migrate.ts";
import { openSqlite } from "../../src/toolkit/database/sqlite.ts";
import {
  assertSound,
  filesHolding,
  KEY,
  namesIn,
  rounds,
  startStdioServer,
  tablesOf,
  talentMcp,
  tempFolder,
} from "../support/faults.ts";
import { LATER_MIGRATIONS } from "../support/later-migration.ts";
import { nurse, NURSE_ADVERT } from "../support/people.ts";

async function dataFolder() {
  const folder = await tempFolder();
  const file = join(folder.path, "data", "talent.db");
  const open = async () => {
    const database = await openSqlite(file);
    return { ...database, [Symbol.asyncDispose]: database.close };
  };
  return { ...folder, file, open, env: { ...KEY, TALENT_DATA_DIR: join(folder.path, "data") } };
}

const applicant = (key) => nurse("Sample Person", { contact: `${key}@example.com` });

Deno.test("two servers and match share a new file, while erasures vacuum it, and nobody meets a lock", async () => {
  await using folder = await dataFolder();
  const { env } = folder;
  const [inbox, advert] = [join(folder.path, "inbox"), join(folder.path, "advert.txt")];
  Deno.mkdirSync(inbox);
  Deno.writeTextFileSync(advert, NURSE_ADVERT);
  for (let i = 0; i < 60; i++) Deno.writeTextFileSync(join(inbox, `${i}.txt`), applicant(`inbox${i}`));

  const servers = await Promise.all([startStdioServer(env), startStdioServer(env)]);
  await using chat = servers[0], editor = servers[1];
  const matching = talentMcp(["match", "--job-description", advert, "--resume-dir", inbox, "--json"], { env });
  const saved = await Promise.all([chat, editor].map(({ call }) => call("save_job", { text: NURSE_ADVERT })));
  const jobId = saved[0].job.id;
  assert.equal(saved[1].job.id, jobId);

  let [isBusy, added] = [true, 0];
  const erasing = (async () => {
    let isMatching = true;
    matching.finally(() => isMatching = false);
    for (let i = 0; i < rounds(5) || isMatching && i < 200; i++) {
      const [candidateId] = await chat.importTexts([applicant(`vexley${i}`)]);
      assert.equal((await chat.call("erase_candidate", { candidateId, reason: "Asked." })).outcome, "erased");
    }
  })().finally(() => isBusy = false);
  const working = (async () => {
    while (isBusy) {
      const candidateIds = await editor.importTexts([applicant(`editor${added++}`)], { jobId });
      await editor.call("move_candidates", { jobId, candidateIds, stage: "screening" });
      await editor.call("rank_candidates", { jobId });
    }
  })();
  const [match] = await Promise.all([matching, erasing, working]);

  assert.equal(match.code, 0, match.stderr);
  assert.equal(JSON.parse(match.stdout).newFiles, 60);
  assert.equal((await chat.call("rank_candidates", { jobId, pool: "all" })).totalMatches, 60 + added);
  assert.equal(chat.log() + editor.log(), "");
  assert.deepEqual(await filesHolding("vexley", [env.TALENT_DATA_DIR]), []);
  await using database = await folder.open();
  await assertSound(database);
});

Deno.test("a database from a newer release is refused by every command, and no byte of it changes", async () => {
  await using folder = await dataFolder();
  const { env } = folder;
  const backup = join(folder.path, "talent.backup");
  await talentMcp(["migrate"], { env });
  await talentMcp(["backup", backup], { env });
  {
    await using database = await folder.open();
    await migrate(database, LATER_MIGRATIONS);
  }
  const before = Deno.readFileSync(folder.file);

  for (const args of [["migrate"], ["seed"], ["audit", "verify"], ["backup", backup], ["restore", backup]]) {
    const { code, stderr } = await talentMcp(args, { env });
    assert.equal(code, 1);
    assert.match(stderr, /newer release.*Upgrade/);
  }
  {
    await using server = await startStdioServer(env);
    assert.equal((await server.attempt("save_job", { text: NURSE_ADVERT })).error, "DATABASE_TOO_NEW");
  }
  assert.deepEqual([namesIn(env.TALENT_DATA_DIR), Deno.readFileSync(folder.file)], [["talent.db"], before]);
});

Deno.test("a migration is preceded by one private copy, however many start it and however often it fails", async () => {
  await using folder = await dataFolder();
  const dataDirectory = folder.env.TALENT_DATA_DIR;
  await talentMcp(["call", "save_job", JSON.stringify({ text: NURSE_ADVERT })], folder);
  assert.deepEqual(namesIn(dataDirectory), ["talent.db"]);
  await using first = await folder.open(), second = await folder.open();
  const before = await tablesOf(first);

  const later = LATER_MIGRATIONS.at(-1);
  const failing = LATER_MIGRATIONS.with(-1, {
    ...later,
    up: (db) => later.up(db).then(() => assert.fail("A mistake")),
  });
  for (const database of [first, second]) {
    await assert.rejects(upgrade(database, { dataDirectory, migrations: failing }), /A mistake/);
  }
  assert.deepEqual(await tablesOf(first), before);

  const both = [first, second].map((database) => upgrade(database, { dataDirectory, migrations: LATER_MIGRATIONS }));
  assert.deepEqual((await Promise.all(both)).flat(), [later.name]);
  assert.deepEqual(namesIn(dataDirectory, "backups"), ["before-9001_later.db"]);
  const path = join(dataDirectory, "backups", "before-9001_later.db");
  if (Deno.build.os !== "windows") assert.equal(Deno.statSync(path).mode & 0o777, 0o600);

  const rolledBack = { ...KEY, TALENT_DATA_DIR: folder.path };
  Deno.renameSync(path, join(folder.path, "talent.db"));
  assert.equal(JSON.parse((await talentMcp(["call", "search_jobs"], { env: rolledBack })).stdout).totalMatches, 1);
});

Deno.test("a file that is no database is named as damaged, and left as it is", async () => {
  await using folder = await dataFolder();
  Deno.mkdirSync(folder.env.TALENT_DATA_DIR);
  const content = "Not a database at all.\n".repeat(500);
  Deno.writeTextFileSync(folder.file, content);
  await using server = await startStdioServer(folder.env);
  assert.equal((await server.attempt("search_jobs")).error, "DATABASE_DAMAGED");
  assert.equal(Deno.readTextFileSync(folder.file), content);
});
