import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import PostalMime from "postal-mime";
import { filesHolding, namesIn, talentMcp } from "../support/faults.ts";
import { emailOf, nurse, NURSE_ADVERT } from "../support/people.ts";
import { letterSettings, startMailServer, until } from "../support/receivers.ts";
import { ACCEPT, invoking, startTalent } from "../support/talent.ts";

const PEOPLE = ["Ada Abara", "Bram Bellini", "Cleo Castell"];

/** A job whose applicants have all been rejected. */
async function turnedDown({ mail = undefined, people = PEOPLE } = {}) {
  const talent = await startTalent({ answer: ACCEPT, env: mail && letterSettings(mail) });
  const jobId = (await talent.call("save_job", { text: NURSE_ADVERT })).job.id;
  const ids = await talent.importTexts(people.map((name) => nurse(name)), { jobId });
  await talent.call("reject_candidate", { jobId, candidateIds: ids, reason: "Filled" });
  const person = async (candidateId) => (await talent.call("get_candidate", { candidateId })).candidate;
  return {
    ...talent,
    ...{ jobId, ids, person },
    draft: (args = {}) => talent.call("draft_messages", { jobId, template: "rejection", ...args }),
    notTold: async () => (await talent.call("get_pipeline", { jobId })).counts.notTold,
    statuses: async (id) => (await person(id)).messages.map(({ status }) => status),
    reopen: (id) => talent.call("move_candidates", { jobId, candidateIds: [id], stage: "screening" }),
  };
}

const recipients = ({ messages }) => messages.flatMap(({ to }) => to).sort();

Deno.test("without a mail server, drafts open unsent, and one step marks everyone told", async () => {
  await using talent = await turnedDown({ people: [...PEOPLE, "Dara Dorsey", "Emil Eklund"] });
  const { call, attempt, ids } = talent;
  await call("update_candidate", { candidateId: ids[0], name: "ABARA, Ada" });
  await call("update_candidate", { candidateId: ids[3], name: "" });
  await call("update_candidate", { candidateId: ids[4], email: "e@example.com, boss@example.com" });
  const { batchId, count, preview, skipped, path } = await talent.draft();
  assert.deepEqual([count, preview.subject, preview.body.split("\n")[0]], [
    3,
    "Your application: ICU Nurse",
    "Dear Ada,",
  ]);
  assert.deepEqual(skipped.map(({ name, reason }) => [name, reason]), [
    [emailOf("Dara Dorsey"), "no_name"],
    ["Emil Eklund", "no_address"],
  ]);
  assert.equal((await talent.draft()).batchId, batchId);

  const file = await Deno.readFile(join(path, `${ids[0]}.eml`)), draft = await PostalMime.parse(file);
  assert.deepEqual(draft.to, [{ name: "Ada Abara", address: emailOf("Ada Abara") }]);
  assert.equal(draft.headers.find(({ key }) => key === "x-unsent").value, "1");
  assert.equal(draft.text.trim(), preview.body);
  await using app = invoking(talent);
  const zip = Buffer.from((await app.call("download_drafts", { batchId })).base64, "base64");
  assert.deepEqual(Object.keys(unzipSync(zip)), PEOPLE.map((name, i) => `${name} ${ids[i]}.eml`));

  await talent.drop("draft.eml", file);
  const { results } = await call("import_candidates", { files: ["draft.eml"] });
  assert.deepEqual(results.map(({ error }) => error), ["OWN_EXPORT"]);

  assert.equal((await attempt("send_messages", { batchId })).error, "MAIL_NOT_CONFIGURED");
  assert.equal(await talent.notTold(), 5);
  await talent.reopen(ids[2]);
  assert.equal((await call("update_candidate", { batchId, told: true })).told, 2);
  assert.deepEqual([await talent.notTold(), (await talent.person(ids[2])).applications[0].told], [2, false]);
  assert.deepEqual([await talent.statuses(ids[0]), await talent.statuses(ids[2])], [["told"], ["cancelled"]]);
  assert.ok(!existsSync(join(path, `${ids[2]}.eml`)));
});

Deno.test("a template is checked, replaces earlier drafts, and fits the stage", async () => {
  await using talent = await turnedDown();
  const { call, attempt, jobId, ids } = talent;
  for (const body of ["Dear {{first_name}}", "Dear {firstName}", "Dear {{firstName}", "{{constructor}}"]) {
    assert.match((await attempt("save_template", { name: "x", subject: "S", body })).message, /cannot be filled in/);
  }
  assert.match((await attempt("draft_messages", { jobId, template: "x" })).message, /"rejection", "invitation"/);
  const first = await talent.draft();
  const body = "{{ fullName }}: {{manager}} wants ventilator management.";
  await call("save_template", { name: "Rejection", subject: "{{jobTitle}}", body });
  assert.match((await attempt("draft_messages", { jobId, template: "rejection" })).message, /this job has none/);
  await call("save_job", { jobId, manager: "Mo {{firstName}}" });
  await talent.reopen(ids[2]);
  const second = await talent.draft({ candidateIds: ids });
  assert.match(second.preview.body, /^Ada Abara: Mo \{\{firstName\}\} wants/);
  assert.deepEqual(second.skipped.map(({ reason }) => reason), ["wrong_stage"]);
  assert.deepEqual([existsSync(first.path), namesIn(second.path).length], [false, 2]);
  assert.deepEqual(await talent.statuses(ids[0]), ["draft"]);
  assert.equal((await talent.draft({ template: "invitation", candidateIds: [ids[0]] })).count, 0);

  const found = async (query) => (await call("search_candidates", { query })).totalMatches;
  await call("save_template", {
    name: "rejection",
    subject: "{{jobTitle}}",
    body: "We need Python. Try our springtime fair.",
  });
  await talent.draft();
  assert.deepEqual(await Promise.all(['"springtime fair"', "python", "NOT springtime"].map(found)), [2, 0, 1]);

  const writer = await talent.connect({ scopes: ["talent.candidates.write"] });
  const blind = await writer.call("draft_messages", { jobId, template: "rejection", candidateIds: ids });
  assert.doesNotMatch(JSON.stringify(blind), /Abara|Castell/i);
});

Deno.test("one confirmation sends each person their own letter, once, and they count as told", async () => {
  await using mail = await startMailServer();
  await using talent = await turnedDown({ mail });
  const { call, attempt, ids } = talent;
  const names = ['Ada "Dee" O\'Neil, RN', "Иван Петров", "Cleo Castell\r\nBcc: spy@example.com"];
  for (const [i, name] of names.entries()) await call("update_candidate", { candidateId: ids[i], name });
  const { batchId, path } = await talent.draft();

  const silent = await talent.connect({ answer: undefined });
  const refusal = await silent.attempt("send_messages", { batchId });
  assert.deepEqual([refusal.error, refusal.confirmationHandle], ["CONFIRMATION_UNAVAILABLE", undefined]);
  assert.match(refusal.message, /waits in the app/);
  const unwilling = await talent.connect({ answer: () => ({ action: "decline" }) });
  assert.equal((await unwilling.call("send_messages", { batchId })).outcome, "declined");
  await using app = invoking(talent);
  assert.deepEqual((await app.call("list_batches")).batches.map(({ counts }) => counts), [{ draft: 3 }]);
  assert.equal(mail.messages.length, 0);

  const other = await talent.connect();
  const both = await Promise.all([talent, other].map((client) => client.attempt("send_messages", { batchId })));
  assert.deepEqual(both.filter(({ success }) => success).map(({ sent, failed }) => [sent, failed]).at(-1), [3, 0]);
  assert.match(talent.questions.find(({ message }) => /^Send/.test(message)).message, /3 letters.*> Dear Ada,/s);
  assert.deepEqual(recipients(mail), PEOPLE.map(emailOf));
  const received = await Promise.all(mail.messages.map(({ raw }) => PostalMime.parse(raw)));
  assert.deepEqual(received.map(({ to, text }) => [to.length, to[0].name, text.split(/\r?\n/)[0]]).sort(), [
    [1, "Ada O'Neil", "Dear Ada,"],
    [1, "Cleo Castell", "Dear Cleo,"],
    [1, "Иван Петров", "Dear Иван,"],
  ]);
  assert.deepEqual(received[0].from, { name: "Alder Hiring", address: "hiring@example.com" });
  assert.doesNotMatch(mail.messages.map(({ raw }) => raw).join(), /spy@|X-Unsent/);

  const documents = [{ filename: "copy.eml", text: mail.messages[0].raw }];
  assert.equal((await call("import_candidates", { documents })).results[0].error, "OWN_EXPORT");

  assert.deepEqual([await talent.notTold(), existsSync(path)], [0, false]);
  assert.equal((await attempt("send_messages", { batchId })).error, "NOTHING_TO_SEND");
  await call("update_candidate", { candidateIds: ids, told: false });
  assert.deepEqual((await talent.draft()).skipped.map(({ reason }) => reason), Array(3).fill("already_written"));
  const events = (await talent.pages("list_audit_events")).flatMap((page) => page.events);
  assert.equal(events.filter(({ outcome }) => outcome === "letter_sent").length, 3);
});

Deno.test("a letter in the queue follows a new address, and stops for an undo or an erasure", async () => {
  await using mail = await startMailServer();
  const people = [...PEOPLE, "Dara Dorsey"];
  await using talent = await turnedDown({ mail, people });
  const { call, jobId, ids } = talent;
  for (const name of people) mail.refused.add(emailOf(name));
  const { outcome, queued } = await call("send_messages", { batchId: (await talent.draft()).batchId });
  assert.deepEqual([outcome, queued, await talent.notTold()], ["queued", 4, 4]);

  await talent.reopen(ids[0]);
  await call("reject_candidate", { jobId, candidateId: ids[0], reason: "After all" });
  await call("erase_candidate", { candidateId: ids[1], reason: "Asked" });
  await call("update_candidate", { candidateId: ids[2], email: "cleo@example.org" });
  mail.refused.clear();
  await until(async () => await talent.notTold() === 1 && (await talent.statuses(ids[0]))[0] === "cancelled");
  assert.deepEqual(recipients(mail), ["cleo@example.org", emailOf("Dara Dorsey")]);
});

Deno.test("an undo stops a letter even while the mail server is being connected to", async () => {
  await using mail = await startMailServer();
  await using talent = await turnedDown({ mail, people: ["Ada Abara"] });
  mail.hooks.connect = () => talent.reopen(talent.ids[0]);
  const { sent, cancelled } = await talent.call("send_messages", { batchId: (await talent.draft()).batchId });
  assert.deepEqual([sent, cancelled, mail.messages.length], [0, 1, 0]);
});

Deno.test("a refused letter fails, and one without an answer is unknown until a person settles it", async () => {
  await using mail = await startMailServer();
  await using talent = await turnedDown({ mail, people: PEOPLE.slice(0, 2) });
  mail.unknownUsers.add(emailOf("Ada Abara"));
  mail.hooks.data = () => mail.hangUp();
  await talent.call("send_messages", { batchId: (await talent.draft({ candidateIds: [talent.ids[0]] })).batchId });
  const { batchId } = await talent.draft({ candidateIds: [talent.ids[1]] });
  assert.equal((await talent.call("send_messages", { batchId })).unknown, 1);
  assert.deepEqual(await Promise.all(talent.ids.map(talent.statuses)), [["failed"], ["unknown"]]);
  assert.equal((await talent.attempt("send_messages", { batchId })).error, "NOTHING_TO_SEND");
  const { count, skipped } = await talent.draft();
  assert.deepEqual([count, skipped[0].reason, await talent.notTold()], [1, "already_written", 2]);

  await using app = invoking(talent);
  const { batches } = await app.call("list_batches", { jobId: talent.jobId });
  const letterId = batches.find((batch) => batch.batchId === batchId).letters[0].id;
  await app.call("settle_messages", { batchId, letterId, told: false });
  assert.equal((await talent.draft()).count, 2);
});

Deno.test("a mail server that is down keeps letters queued, and a restored backup does not send them", async () => {
  const mail = await startMailServer();
  await mail[Symbol.asyncDispose]();
  await using talent = await turnedDown({ mail });
  const { queued, problems } = await talent.call("send_messages", { batchId: (await talent.draft()).batchId });
  assert.deepEqual([queued, /cannot be reached/.test(problems[0].problem)], [3, true]);
  await using app = invoking(talent);
  const file = join(talent.home, "talent.backup");
  await app.call("backup", { file });
  await using restored = await startTalent();
  const { code, stderr } = await talentMcp(["restore", file], { env: restored.env });
  assert.equal(code, 0, stderr);
  const { candidate } = await restored.call("get_candidate", { candidateId: talent.ids[0] });
  assert.equal(candidate.messages[0].status, "unknown");
});

Deno.test("letters follow a merge and a split, are in an export, and go with an erasure", async () => {
  await using talent = await turnedDown();
  const { call, ids: [ada, bram, cleo] } = talent;
  const { path } = await talent.draft();
  await talent.reopen(cleo);
  const elsewhere = await talent.connect({ env: { RESULTS_DIRECTORY: join(talent.home, "other") } });
  await elsewhere.call("draft_messages", { jobId: talent.jobId, template: "acknowledgement" });
  assert.match((await call("export_candidate", { candidateId: ada })).candidate.messages[0].body, /^Dear Ada,/);
  await call("merge_candidates", { keepId: bram, mergeId: ada });
  assert.equal((await talent.person(bram)).messages.length, 2);
  const { newCandidate } = await call("split_candidate", { candidateId: bram, filenames: ["0.txt"] });
  const addresses = async (id) => (await talent.person(id)).messages.map(({ to }) => to);
  assert.deepEqual(
    await Promise.all([newCandidate.id, bram].map(addresses)),
    PEOPLE.slice(0, 2).map((name) => [emailOf(name)]),
  );

  for (const candidateId of [newCandidate.id, cleo]) await call("erase_candidate", { candidateId, reason: "Asked" });
  assert.ok(!existsSync(join(path, `${cleo}.eml`)));
  for (const word of ["abara", "castell"]) {
    assert.deepEqual(await filesHolding(word, [talent.results, talent.env.TALENT_DATA_DIR]), []);
  }
});

Deno.test("a letter names each person's next interview, and lapses when that is moved", async () => {
  await using talent = await turnedDown();
  const { call, jobId, ids } = talent, [candidateId] = ids;
  await call("move_candidates", { jobId, candidateIds: ids.slice(0, 2), stage: "interview" });
  const booking = { jobId, candidateId, start: "2099-03-16T22:30-06:00", place: "Ward 4" };
  const { interview } = await call("save_interview", booking);
  await call("save_template", { name: "invitation", subject: "Hello", body: "{{interviewTime}}, {{interviewPlace}}" });
  const { batchId, preview, skipped } = await talent.draft({ template: "invitation" });
  assert.deepEqual([preview.body, skipped[0].reason], [
    "Monday, March 16, 2099 at 22:30 (UTC-06:00), Ward 4",
    "no_interview",
  ]);
  await call("save_interview", { ...booking, interviewId: interview.id, place: "Ward 5" });
  assert.equal((await call("update_candidate", { batchId, told: true })).told, 0);
  assert.deepEqual(await talent.statuses(candidateId), ["cancelled"]);
});

Deno.test("someone whose interview has moved gets one more invitation", async () => {
  await using talent = await turnedDown({ people: ["Ada Abara"] });
  const { call, jobId, ids: [candidateId] } = talent;
  await call("move_candidates", { jobId, candidateIds: [candidateId], stage: "interview" });
  const arrange = (start, more) => call("save_interview", { jobId, candidateId, start, minutes: 30, ...more });
  await call("save_template", { name: "invitation", subject: "Interview", body: "Come on {{interviewTime}}." });
  const invite = () => talent.draft({ template: "invitation", stage: "interview" });
  const { interview } = await arrange("2099-05-04T09:00:00Z", { place: "Ward 4" });
  await call("update_candidate", { batchId: (await invite()).batchId, told: true });
  assert.equal((await invite()).count, 0);

  await arrange("2099-05-05T14:00:00Z", { interviewId: interview.id });
  const { batchId, preview } = await invite();
  assert.match(preview.body, /May 5, 2099 at 14:00/);
  await call("update_candidate", { batchId, told: true });
  assert.deepEqual([(await invite()).count, await talent.statuses(candidateId)], [0, ["told", "told"]]);
});
