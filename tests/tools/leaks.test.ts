import assert from "node:assert/strict";
import { join } from "node:path";
import { TOOLS } from "../../src/features/registry.ts";
import { digestOf } from "../../src/features/shared/digests.ts";
import { ALL_SCOPES, SCOPES } from "../../src/features/shared/scopes.ts";
import { readSettings } from "../../src/hosts/settings.ts";
import { createTalentServer } from "../../src/hosts/wiring.ts";
import { makeZip } from "../support/files.ts";
import { makeEml, senderOf } from "../support/mail.ts";
import { HER_RESUME, MARK, placesWithMark, withHerEverywhere } from "../support/marked-person.ts";
import { nurse } from "../support/people.ts";
import { letterSettings, startMailServer, until } from "../support/receivers.ts";

const NOT_READING = ALL_SCOPES.filter((scope) => scope !== SCOPES.readCandidates);
const START = "2031-03-14T09:30Z";

/** Calls as one user, with these scopes. It says yes, waits for tasks, and keeps every question and reply in `heard`. */
function userWith(server, scopes) {
  const [caller, heard] = [{ id: "maya", name: "Maya", scopes: new Set(scopes), remote: false }, []];
  async function call(tool, args, answer = undefined) {
    const reply = await server.invoke(tool, args, caller, { canAsk: true, takesTasks: true, answer });
    heard.push(reply);
    if (reply.type === "question") return await call(tool, args, { state: reply.state, confirmed: true });
    if (reply.type !== "task") return reply.body;
    const taskId = reply.task.id;
    return { taskId, ...await until(async () => (await call("get_task", { taskId })).result) };
  }
  return { call, heard };
}

/** Besides her records, the folder has files with plain names that lead to her. */
async function office(mail) {
  const talent = await withHerEverywhere(letterSettings(mail));
  const server = createTalentServer(readSettings(talent.env)), { call } = userWith(server, ALL_SCOPES);
  const { jobId, candidateId } = talent, her = { jobId, candidateId };
  await talent.drop("Ysolde Quillfeather scan.pdf", "%PDF-1");
  await talent.drop("other.csv", "Name,Email\nZed Other,z@example.com\n");
  await call("import_candidates", { jobId, files: ["Ysolde Quillfeather scan.pdf", "other.csv"] });
  await talent.drop("a.zip", await makeZip({ "Ysolde Quillfeather.txt": HER_RESUME }));
  const letter = { from: senderOf("Ysolde Quillfeather"), subject: "Quillfeather", text: "I apply. Quillfeather" };
  await talent.drop("b.eml", await makeEml({ ...letter, files: { "Quillfeather.txt": HER_RESUME } }));
  await call("import_candidates", { files: ["a.zip", "b.eml"] });
  await call("move_candidates", { jobId, candidateIds: [candidateId], stage: "interview", note: "Quillfeather" });
  await call("update_candidate", { ...her, verdicts: [{ label: "ACLS", status: "met", note: "Quillfeather" }] });
  await call("save_review", { ...her, verdict: "yes", comment: "Quillfeather is calm" });
  const { interview } = await call("save_interview", { ...her, start: START, place: "Ring Quillfeather at home" });
  const { batchId } = await call("draft_messages", { jobId, template: "invitation", candidateIds: [candidateId] });
  await Deno.copyFile((await call("export_shortlist", { jobId })).path, join(talent.results, "Quillfeather.html"));
  const documents = [{ filename: "jo.txt", text: nurse("Jo Reed") }];
  const { results: [{ candidateId: mergeId }] } = await call("import_candidates", { documents });
  mail.unknownUsers.add("ysolde.quillfeather@example.com");
  const close = async () => (await server.close(), await talent[Symbol.asyncDispose]());
  return { ...talent, server, her, mergeId, batchId, interviewId: interview.id, [Symbol.asyncDispose]: close };
}

/** For each tool that does not need the scope to read candidates, the calls that come nearest to her, in order. */
function callsOn({ her, her: { jobId, candidateId }, others, mergeId, batchId, interviewId }) {
  const [candidateIds, files] = [[candidateId], ["a.zip", "b.eml"]];
  const reports = ["activity", "funnel", "sources"].map((kind) => ({ kind }));
  return {
    search_jobs: [{}],
    get_job: [{ jobId }],
    extract_skills: [{ text: "ACLS" }],
    import_candidates: [true, false].flatMap((dryRun) => [
      { path: ".", jobId, dryRun },
      { path: ".", documents: [{ filename: "Q", text: "?" }], dryRun },
      { files, dryRun },
      { files: ["export.csv"], columns: { Hobby: "stage" }, dryRun },
    ]),
    update_candidate: [{ ...her, tags: ["nights"] }, { candidateId, phone: "+1 303 555 0142" }],
    bulk_score_shortlist: [{ jobId, candidateIds }],
    save_match_result: [her, { jobId, digests: [digestOf(HER_RESUME)] }, { jobId, candidateFile: "a.zip" }],
    send_match_notification: [her, { jobId, candidateFile: "b.eml" }],
    save_interview: [{ ...her, interviewId, minutes: 30 }, { ...her, start: START }],
    save_review: [{ ...her, verdict: "no", interviewId }],
    send_messages: [{ batchId }],
    settle_messages: [{ batchId, told: false }],
    save_template: [{ name: "own", subject: "{{fullName}}", body: "{{fullName}}" }],
    draft_messages: ["own", "rejection"].map((template) => ({ jobId, template, candidateIds })),
    list_templates: [{}],
    remove_template: [{ name: "own" }],
    move_candidates: [{ jobId, candidateIds, stage: "offer" }],
    save_job: [{ jobId, status: "closed" }, { jobId, status: "open" }],
    reject_candidate: [her, her],
    merge_candidates: [{ keepId: candidateId, mergeId }],
    split_candidate: [{ candidateId, filenames: ["none"] }, { candidateId, filenames: ["jo.txt"] }],
    get_report: reports,
    download_report: reports,
    list_audit_events: [{}, { candidateId }],
    "audit verify": [{}],
    save_own_name: [{}],
    list_colleagues: [{}],
    get_changes: [{ after: 0 }],
    get_mailbox: [{}],
    place_mail: [{ ids: ["none"], jobId }],
    erase_candidate: [{ candidateId, reason: "Her request" }],
    "retention apply": [{ days: 0, candidateIds: [others[1]] }],
  };
}

/** The sweep follows each task, the mailbox's own test has a real server, and the last two read nobody. */
const NOT_SWEPT = ["get_task", "check_mailbox", "seed", "taxonomy import"];

Deno.test("no tool tells of a person without the scope to read candidates, and nothing outlasts her erasure", async () => {
  await using mail = await startMailServer();
  await using talent = await office(mail);
  const calls = callsOn(talent), leaks = [];
  const open = TOOLS.filter(({ name, scope }) => scope !== SCOPES.readCandidates && !NOT_SWEPT.includes(name));
  assert.deepEqual(open.map(({ name }) => name).sort(), Object.keys(calls).sort(), "each needs a row in callsOn");
  for (const [tool, each] of Object.entries(calls)) {
    const { call, heard } = userWith(talent.server, NOT_READING), results = [];
    for (const args of each) results.push(await call(tool, args));
    assert.ok(results.some(({ success }) => success), `${tool}: ${JSON.stringify(results)}`);
    const said = JSON.stringify(heard) + results.map(({ base64 = "" }) => atob(base64));
    if (MARK.test(said)) leaks.push(`${tool}: ${said.slice(Math.max(0, said.search(MARK) - 80)).slice(0, 120)}`);
  }
  assert.deepEqual([...leaks, ...await placesWithMark(talent)], []);
});

Deno.test("nor does any resource or prompt that such a caller is offered", async () => {
  await using talent = await withHerEverywhere();
  const { client } = await talent.connect({ scopes: NOT_READING });
  const [{ resources }, { resourceTemplates }] = [await client.listResources(), await client.listResourceTemplates()];
  const filled = resourceTemplates.flatMap(({ uriTemplate }) =>
    [talent.jobId, talent.candidateId, "export.csv"].map((id) => uriTemplate.replace(/\{.*?\}/, id).replace(/\{.*/, 1))
  );
  const heard = [resources];
  for (const uri of [...resources.map(({ uri }) => uri), ...filled].filter((uri) => !uri.startsWith("ui:"))) {
    heard.push(await client.readResource({ uri }).catch(({ message, data }) => ({ message, data })));
  }
  for (const { name } of (await client.listPrompts()).prompts) {
    heard.push(await client.getPrompt({ name, arguments: { job: talent.jobId, candidate: talent.candidateId } }));
  }
  assert.match(JSON.stringify(heard), /ICU Nurse/);
  assert.doesNotMatch(JSON.stringify(heard), MARK);
});

Deno.test("nor does a task or a page that was made while the same user held that scope", async () => {
  await using talent = await withHerEverywhere();
  const server = createTalentServer(readSettings(talent.env));
  await using _ = { [Symbol.asyncDispose]: () => server.close() };
  const [before, after] = [userWith(server, ALL_SCOPES), userWith(server, NOT_READING)];
  const rows = Array.from({ length: 400 }, (_, i) => `Ann Quillfeather,ann${i}@example.com`);
  await talent.drop("Quillfeather's list.csv", ["Name,Email", ...rows].join("\n"));
  const { taskId, nextPageHandle: pageHandle } = await before.call("import_candidates", { path: "." });
  for (const [tool, args] of [["get_task", { taskId }], ["import_candidates", { pageHandle }]]) {
    assert.match(JSON.stringify(await before.call(tool, args)), MARK);
    const { error, scope } = await after.call(tool, args);
    assert.deepEqual([error, scope], ["INSUFFICIENT_SCOPE", SCOPES.readCandidates]);
  }
});
