import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { sql } from "kysely";
import { unzipSync } from "fflate";

export const fixture = (name) => join(import.meta.dirname, "..", "fixtures", "release-0.1.0", name);

const [NURSE, ACCOUNTANT] = ["job_jmbx4h", "job_58qt92"];
const [ADA, BEN, BEN_BEFORE_MERGE, CY, DI, EVE] = "f3eydh y6xwv2 dacv8k wdvsp4 bhar3n 9r8myq".split(" ")
  .map((id) => `cand_${id}`);
export const ERASED_PERSON = /quillfeather/i;

/** Unpacks the data, resume and results folders that release 0.1.0 left, and gives the settings that name them. */
export function unpackFolders(home) {
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(fixture("folders.zip"))))) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), bytes);
  }
  return {
    TALENT_DATA_DIR: join(home, "data"),
    RESUME_DIRECTORY: join(home, "resumes"),
    RESULTS_DIRECTORY: join(home, "results"),
    TALENT_HANDLE_SIGNING_KEY: readFileSync(join(home, "data", "signing.key"), "utf8").trim(),
  };
}

/** The files under `folder` in whose bytes `pattern` stands. */
export const filesHolding = (folder, pattern) =>
  readdirSync(folder, { recursive: true }).map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile() && pattern.test(readFileSync(path, "latin1")));

/** Every fact of the history in fixtures/release-0.1.0/write.ts. Scores belong to a release, and are left out. */
export async function assertOpensWhole({ call, client }) {
  const { job } = await call("get_job", { jobId: NURSE });
  const importance = (label) => job.requirements.find((each) => each.label === label)?.importance;
  assert.deepEqual(["Wound care", "Wardview", "Phlebotomy"].map(importance), ["required", "preferred", undefined]);
  assert.deepEqual([job.title, job.minYears, job.status], ["Registered Nurse", 3, "open"]);
  assert.equal((await call("get_job", { jobId: ACCOUNTANT })).job.status, "closed");
  assert.match(JSON.stringify(await call("extract_skills", { text: "Charting in Ward View" })), /"Wardview"/);

  const [ada, ben, cy, di, eve] = await Promise.all(
    [ADA, BEN, CY, DI, EVE].map((candidateId) => call("export_candidate", { candidateId })),
  );
  const standing = ({ candidate: { name, applications } }) =>
    `${name}: ${applications.map(({ jobId, stage }) => `${stage} for ${jobId}`)}`;
  assert.deepEqual([ada, ben, cy, di, eve].map(standing), [
    `Ada Alder: offer for ${NURSE}`,
    `Ben Birch: interview for ${NURSE}`,
    `Cy Cedar: rejected for ${NURSE}`,
    `Di Dogwood: hired for ${ACCOUNTANT}`,
    `Eve Elm: screening for ${NURSE}`,
  ]);
  const { phone, tags, notes, applications: [{ history, source }] } = ada.candidate;
  assert.deepEqual([phone, tags, source], ["+1 503 555 0142", ["nights"], "Referral"]);
  assert.deepEqual(notes.map(({ text, author }) => [text, author]), [["Prefers night shifts.", "local:recruiter"]]);
  assert.deepEqual(history.map(({ stage, note }) => note ?? stage), ["new", "Panel on Monday", "offer"]);
  assert.deepEqual(ada.originals.map(({ filename }) => filename), ["ada.pdf", "ada-2016.txt"]);
  assert.match(atob((await client.readResource({ uri: ada.originals[0].uri })).contents[0].blob), /^%PDF/);
  assert.deepEqual(ada.matchResults.map(({ opinion }) => opinion.summary), ["A close fit.", "A close fit."]);
  assert.deepEqual([ben.formerIds, ben.candidate.legalHold, ben.originals.length], [[BEN_BEFORE_MERGE], true, 2]);
  assert.ok(ben.candidate.skills.some(({ id }) => id === "wardview"));
  assert.equal(cy.candidate.applications[0].told, true);
  assert.equal(cy.candidate.applications[0].history.at(-1).note, "Cannot work weekends");
  assert.match(eve.selfReported.sex, /^female$/i);

  const { notifications } = await call("list_notifications");
  assert.deepEqual(notifications.map(({ candidateId, deliveries }) => [candidateId, deliveries[0].status]), [
    [ADA, "delivered"],
  ]);
  const ranked = (await call("rank_candidates", { jobId: NURSE })).entries.map(({ candidateId }) => candidateId);
  assert.deepEqual([ADA, BEN, EVE].filter((id) => !ranked.includes(id)), []);
  assert.deepEqual((await call("search_candidates", { query: "Dogwood" })).candidates.map(({ id }) => id), [DI]);
  const { events } = await call("list_audit_events", { candidateId: CY });
  assert.ok(events.some(({ tool }) => tool === "reject_candidate"));
  const { decisions: [rejection], explanation } = await call("get_decision", { candidateId: CY, jobId: NURSE });
  assert.deepEqual([rejection.reason, rejection.total], ["Cannot work weekends", undefined]);
  assert.match(`${rejection.noSnapshot} ${explanation}`, /No snapshot was kept.*No record was kept of the criteria/s);
  const [{ text: note }] = (await call("get_candidate", { candidateId: ADA })).candidate.notes;
  assert.deepEqual((await call("search_candidates", { query: `"${note}"` })).candidates.map(({ id }) => id), [ADA]);

  await call("import_candidates", { files: ["zelda.txt", "ada.pdf"], jobId: NURSE });
  assert.equal((await call("search_candidates")).totalMatches, 5, "the erased person stays out, and nobody doubles");
}

/** Makes every profile look as if an earlier release had read it. */
export const ageProfiles = ({ database }) =>
  database.write(async (db) => {
    await db.updateTable("features").set({ versions: "older", revision: sql`revision + 100000` }).execute();
    await db.updateTable("counters").set({ value: sql`value + 100000` }).where("name", "=", "revision").execute();
    await db.updateTable("documents").set({ reader_version: 1 }).execute();
  });
