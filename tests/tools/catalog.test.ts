// `deno task snapshots` rewrites the snapshots and the tool reference, so that a change to the contract shows in review.
import assert from "node:assert/strict";
import { PROMPTS } from "../../src/features/prompts.ts";
import { LISTED_TOOLS, TOOLS } from "../../src/features/registry.ts";
import { listedTool } from "../../src/toolkit/schemas.ts";
import { startTalent } from "../support/talent.ts";
import { toolReference } from "../support/tool-reference.ts";

const LISTED = LISTED_TOOLS.map(listedTool);

async function stored(path, current) {
  const url = new URL(path, import.meta.url);
  if (Deno.args.includes("--update")) await Deno.writeTextFile(url, current);
  return await Deno.readTextFile(url);
}

Deno.test("the tools have these names, in this order, with these scopes", () => {
  const scopes = LISTED_TOOLS.map(({ name, scope }) =>
    name === "get_task" ? name : `${name} ${scope.replace("talent.", "")}`
  );
  assert.deepEqual(scopes, [
    "search_jobs jobs.read",
    "get_job jobs.read",
    "save_job jobs.write",
    "extract_skills jobs.read",
    "import_candidates candidates.write",
    "check_mailbox candidates.write",
    "get_candidate candidates.read",
    "search_candidates candidates.read",
    "update_candidate candidates.write",
    "score_candidate_fit candidates.read",
    "rank_candidates candidates.read",
    "bulk_score_shortlist candidates.write",
    "get_task",
    "move_candidates candidates.write",
    "get_pipeline candidates.read",
    "save_interview candidates.write",
    "save_review reviews.write",
    "reject_candidate candidates.reject",
    "get_decision candidates.read",
    "save_template jobs.write",
    "draft_messages candidates.write",
    "send_messages messages.send",
    "merge_candidates candidates.write",
    "split_candidate candidates.write",
    "export_shortlist candidates.read",
    "export_candidate candidates.read",
    "erase_candidate candidates.erase",
    "get_report audit.read",
    "list_audit_events audit.read",
    "list_resumes candidates.read",
    "read_resume candidates.read",
    "search_resumes candidates.read",
    "watch_directory candidates.read",
    "batch_process candidates.read",
    "save_match_result candidates.write",
    "send_match_notification notifications.send",
    "list_notifications candidates.read",
  ]);
});

Deno.test("every tool's schemas equal its snapshot", async () => {
  for (const tool of LISTED) {
    const current = JSON.stringify(tool);
    assert.deepEqual(JSON.parse(current), JSON.parse(await stored(`snapshots/${tool.name}.json`, current)));
  }
});

Deno.test("schemas hold nothing that clients break on, and the catalog is small enough to send with every request", () => {
  for (const { name, inputSchema, outputSchema } of LISTED) {
    assert.deepEqual([inputSchema.type, outputSchema.type], ["object", "object"], name);
    assert.doesNotMatch(
      JSON.stringify([inputSchema, outputSchema]),
      /"(?:\$schema|\$ref|anyOf|oneOf|allOf|nullable)"|"type":\[/,
      name,
    );
    for (const argument of Object.keys(inputSchema.properties)) assert.match(argument, /^[a-z][A-Za-z]*$/, name);
  }
  const sent = JSON.stringify(LISTED.map(({ name, description, inputSchema }) => ({ name, description, inputSchema })));
  assert.ok(LISTED.length <= 40);
  assert.ok(sent.length < 30_000, `${sent.length} characters`);
});

Deno.test("whatever may read candidates is audited, and what destroys asks first", () => {
  const reading = TOOLS.filter(({ scope, effect }) => scope === "talent.candidates.read" && effect === "read");
  assert.deepEqual(reading.filter(({ personal }) => !personal), []);
  const asking = LISTED.filter(({ annotations }) => annotations.destructiveHint).map(({ name }) => name);
  assert.deepEqual(asking, ["reject_candidate", "send_messages", "merge_candidates", "erase_candidate"]);
});

Deno.test("the instructions and prompts reach a client, and name only tools that exist", async () => {
  await using talent = await startTalent();
  const texts = [talent.client.getInstructions(), ...LISTED.map(({ description }) => description)];
  for (const { name } of PROMPTS) texts.push((await talent.client.getPrompt({ name })).messages[0].content.text);
  assert.equal((await talent.client.listPrompts()).prompts.length, 4);
  const named = texts.join(" ").match(/\b[a-z]+(?:_[a-z]+)+\b/g).filter((word) => word !== "confirmation_required");
  assert.deepEqual(named.filter((word) => !LISTED_TOOLS.some(({ name }) => name === word)), []);
});

Deno.test("the tool reference is what the registry gives", async () => {
  const unformatted = (markdown) => markdown.replace(/[\s\\-]+/g, " ");
  assert.equal(unformatted(await stored("../../docs/tools.md", toolReference())), unformatted(toolReference()));
});
