/** Walks the schema, so that no table or column can be left out of a person's export or erasure unnoticed. */
import assert from "node:assert/strict";
import { sql } from "kysely";
import { BACKED_UP, columnsOf, REBUILT } from "../../src/features/privacy/backup/backup-tables.ts";
import { MARK, placesWithMark, withHerEverywhere } from "../support/marked-person.ts";
import { ENGINEER_ADVERT, nurse } from "../support/people.ts";

/** How the rows about her are found in a table that has no `candidate_id`. */
const documents = (id) => sql`document_id in (select id from documents where candidate_id = ${id})`;
const HER_ROWS = {
  candidates: (id) => sql`id = ${id}`,
  submissions: documents,
  waiting_mail: documents,
  deliveries: (id) => sql`notification_id in (select id from notifications where candidate_id = ${id})`,
};

const OF_NOBODY = "schema_migrations counters team_vocabulary colleagues jobs templates mailboxes seen_mail releases " +
  "backup_files erasure_keys spent_confirmations";
const OUTLASTS_ERASURE = "audit_events audit_records id_spans erasures erased_files erased_addresses";
/** Made again from what is exported. */
const DERIVED =
  "readings other_readings features search_index identifiers lone_letters kept_pages tasks task_arguments";

/** Columns, and paths in JSON columns, that say nothing of the person. */
const BOOKKEEPING = new RegExp(`^(?:${
  [
    String.raw`.*\.(?:words|digest|advert_digest|reviewer_key|held_until|due_at|folder|idempotency_key)`,
    String.raw`candidates\.place`,
    String.raw`documents\.(?:import_id|import_status|content\.(?!text$).*)`,
    String.raw`interviews\.(?:uid|updated_at)`,
    String.raw`deliveries\.delivered_at`,
    String.raw`messages\.(?:drafted_at|file)`,
    String.raw`exports\.file`,
    String.raw`match_results\.entry`,
    String.raw`waiting_mail\.id`,
    String.raw`merges\.records\.results\..*`,
  ].join("|")
})$`);
/** The export gives these in another form: a link to the bytes, and a start at its offset with a length. */
const RESTATED = /^(?:documents\.original|interviews\.(?:starts_at|ends_at|utc_offset))$/;

/** Set only in rows that are about nobody. */
const UNSET = ["match_results.error", "match_results.message", "waiting_mail.problem"];

/** Each text in a value, by its path. */
function* textsIn(value, path) {
  if (typeof value === "string" && /^[[{]/.test(value)) yield* textsIn(JSON.parse(value), path);
  else if (typeof value === "string" || value instanceof Uint8Array) yield [path, value];
  else if (Array.isArray(value)) { for (const each of value) yield* textsIn(each, path); }
  else if (value && typeof value === "object") {
    for (const [name, each] of Object.entries(value)) yield* textsIn(each, `${path}.${name}`);
  }
}

/** Adds two records of her that each have one of everything, merges them, and replaces what can be replaced. */
async function withEverything() {
  const talent = await withHerEverywhere(), { call, candidateId: her, database } = talent;
  const stages = [{ name: "Phone call", kind: "screening" }, { name: "Ward visit", kind: "interview" }];
  const jobId = (await call("save_job", { text: ENGINEER_ADVERT, stages })).job.id;
  await call("save_template", { name: "hello", subject: "Hello", body: "Come {{interviewTime}}, {{firstName}}." });
  for (const [i, { name: stage }] of stages.entries()) {
    const word = `Quillfeather${"AB"[i]}`, email = `${word}@example.com`.toLowerCase();
    const sheet = `Name,Email,Phone,Applied,Gender,Race,Age,Disability,Hobby\n` +
      `Ysolde ${word},${email},303 555 010${i},2026-0${i + 1}-05,${
        ["Female", "Male"][i]
      },${word}ish,4${i},No,${word}ing\n`;
    const { results: [{ candidateId }] } = await call("import_candidates", {
      ...{ jobId, source: `${word} fair`, asOf: `2026-0${i + 3}-01` },
      documents: [{ filename: `${word}.txt`, text: nurse(`Ysolde ${word}`, { contact: email }) }, {
        filename: `${word}.csv`,
        text: sheet,
      }],
    });
    const application = { jobId, candidateId }, candidateIds = [candidateId];
    await call("move_candidates", { jobId, candidateIds, stage, note: `${word} moves` });
    const verdicts = [{ label: "Python", status: "met", note: `${word} codes` }];
    await call("update_candidate", { ...application, verdicts, note: `${word} called`, location: `${word}ton` });
    const { interview } = await call("save_interview", {
      ...{ ...application, start: `2099-01-0${i + 1}T10:00-07:00`, place: `${word} room`, interviewers: [`Kim ${i}`] },
    });
    const review = { verdict: "yes", comment: `${word} pleased`, ratings: [{ label: "Python", rating: 4 }] };
    await call("save_review", { ...application, ...review, reviewer: "Dana" });
    await call("save_review", { ...application, ...review, comment: `${word} spoke`, interviewId: interview.id });
    await call("draft_messages", { jobId, candidateIds, template: "hello" });
    await call("update_candidate", { ...application, told: true });
    await call("send_match_notification", application);
    await call("merge_candidates", { keepId: her, mergeId: candidateId });
  }
  await call("save_review", { jobId, candidateId: her, verdict: "no", comment: "Later", reviewer: "Dana" });
  await call("export_shortlist", { jobId });
  // These take a mailbox and a mail server.
  const at = "2026-05-05T05:05:05.000Z",
    first = (table) => sql`(select min(id) from ${sql.id(table)} where candidate_id = ${her})`;
  for (
    const statement of [
      sql`insert into waiting_mail values ('m', ${first("documents")}, 'From Quillfeather', null, ${at})`,
      sql`insert into deliveries (notification_id, destination, attempts, problem) values (${
        first("notifications")
      }, 'email', 1, 'Refused')`,
      sql`update applications set reapplied_at = '2026-06-06T06:06:06.000Z' where candidate_id = ${her}`,
      sql`update messages set problem = 'No Quillfeather here' where id = ${first("messages")}`,
    ]
  ) await database.write((db) => statement.execute(db));
  return talent;
}

Deno.test("every table and column about a person is in their export, and gone after their erasure", async () => {
  await using talent = await withEverything();
  const { candidateId, database: { db, kind } } = talent;
  const pages = await talent.pages("export_candidate", { candidateId });
  assert.ok(pages.some(({ untrusted }) => untrusted?.includes("rulings")));
  const exported = [...textsIn(pages, "")].map(([, text]) => text).join("\n");
  const rowsOf = async (table, where = sql`true`) =>
    (await sql`select * from ${sql.id(table)} where ${where}`.execute(db)).rows;
  const isIn = (list, table) => list.split(" ").includes(table);

  // The backup's tests hold this list to the schema.
  const tables = [...BACKED_UP, ...REBUILT], missing = new Set();
  for (const table of tables.filter((table) => !isIn(`${OF_NOBODY} ${OUTLASTS_ERASURE} ${DERIVED}`, table))) {
    const hasId = (await columnsOf(db, { table, kind })).some(({ name }) => name === "candidate_id");
    assert.ok(hasId || HER_ROWS[table], `Say here whether ${table} is about a person.`);
    const rows = await rowsOf(table, hasId ? sql`candidate_id = ${candidateId}` : HER_ROWS[table](candidateId));
    assert.ok(rows.length > 0, `Give her a row in ${table}.`);
    for (const [path, text] of textsIn(rows, table)) {
      if (!BOOKKEEPING.test(path) && !RESTATED.test(path) && !exported.includes(text)) missing.add(path);
    }
    for (const column of Object.keys(rows[0]).filter((column) => rows.every((row) => row[column] === null))) {
      if (!BOOKKEEPING.test(`${table}.${column}`) && !UNSET.includes(`${table}.${column}`)) {
        missing.add(`a value for ${table}.${column}`);
      }
    }
  }
  assert.deepEqual([...missing], []);

  await talent.call("erase_candidate", { candidateId, reason: "Asked" });
  assert.deepEqual(await placesWithMark(talent), []);
  for (const table of tables) {
    const left = JSON.stringify(await rowsOf(table));
    assert.doesNotMatch(left, MARK, table);
    if (isIn(OUTLASTS_ERASURE, table)) continue;
    assert.deepEqual([candidateId, ...pages[0].formerIds].filter((id) => left.includes(id)), [], table);
  }
});
