import assert from "node:assert/strict";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as OlderClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as OlderTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { LISTED_TOOLS } from "../../src/features/registry.ts";
import { makePdf } from "../support/files.ts";
import { PRODUCT } from "../support/match.ts";
import { engineer, nurse, NURSE_ADVERT } from "../support/people.ts";
import { callsOn, startTalent } from "../support/talent.ts";

const INFO = { name: "test", version: "1" };
const CLIENTS = {
  "2026-07-28": [() => new Client(INFO, { versionNegotiation: { mode: { pin: "2026-07-28" } } }), StdioClientTransport],
  "2025": [() => new OlderClient(INFO), OlderTransport],
};

for (const [revision, [newClient, Transport]] of Object.entries(CLIENTS)) {
  Deno.test(`a ${revision} client on a real stdio process can use every tool, and each result fits its schema`, async () => {
    await using office = await startTalent();
    await office.drop("a.pdf", makePdf(nurse("Ada Abara")));
    const client = newClient();
    const env = { ...Deno.env.toObject(), ...office.env };
    await client.connect(
      new Transport({
        command: Deno.execPath(),
        args: [...PRODUCT, "--stdio"],
        env,
        cwd: office.home,
        stderr: "ignore",
      }),
    );
    try {
      // Listing is what makes a client check results against the output schemas.
      assert.equal((await client.listTools()).tools.length, LISTED_TOOLS.length);
      const used = new Set();
      const { attempt, call } = callsOn({ callTool: (request) => used.add(request.name) && client.callTool(request) });
      const confirmed = async (name, args) =>
        call(name, { ...args, confirmationHandle: (await call(name, args)).confirmationHandle });

      const { job: { id: jobId } } = await call("save_job", { text: NURSE_ADVERT });
      const documents = [{ filename: "b.txt", text: engineer("Bram Bellini") }, {
        filename: "c.csv",
        text: "Name,Sex\nCleo Castell,F",
      }];
      const { results } = await call("import_candidates", { files: ["a.pdf"], documents, jobId });
      const [candidateId, ...candidateIds] = results.map((result) => result.candidateId);
      assert.equal((await call("rank_candidates", { jobId, pool: null, pageSize: "2" })).entries[0].name, "Ada Abara");
      const calls = {
        search_jobs: {},
        get_job: { jobId },
        extract_skills: { text: NURSE_ADVERT },
        update_candidate: { candidateId, note: "Rang" },
        get_candidate: { candidateId, includeText: true },
        search_candidates: { query: "nurse OR cleo" },
        score_candidate_fit: { candidateId, jobId },
        bulk_score_shortlist: { jobId, candidateIds: JSON.stringify(candidateIds) },
        move_candidates: { jobId, candidateIds: [candidateId], stage: "offer" },
        save_interview: { jobId, candidateId, start: "2031-03-14T09:30-06:00" },
        save_review: { jobId, candidateId, verdict: "yes" },
        get_pipeline: {},
        get_decision: { candidateId, jobId },
        export_shortlist: { jobId, format: "xlsx" },
        get_report: { kind: "impact" },
        list_resumes: {},
        read_resume: { filePath: "a.pdf" },
        search_resumes: { query: "nurse" },
        watch_directory: { jobId },
        batch_process: { files: ["a.pdf", "none.pdf"] },
        save_match_result: { candidateId, jobId },
        send_match_notification: { candidateId, jobId },
        list_notifications: {},
        export_candidate: { candidateId },
        list_audit_events: {},
      };
      for (const [name, args] of Object.entries(calls)) await call(name, args);
      assert.equal((await confirmed("reject_candidate", { candidateIds })).confirmation, "client_asserted");
      assert.equal(
        (await confirmed("merge_candidates", { keepId: candidateIds[0], mergeId: candidateIds[1] })).outcome,
        "merged",
      );
      await call("save_template", { name: "offer", subject: "{{jobTitle}}", body: "Dear {{firstName}}" });
      const { batchId } = await call("draft_messages", { jobId, template: "offer", stage: "offer" });
      assert.equal((await attempt("send_messages", { batchId })).error, "MAIL_NOT_CONFIGURED");
      await call("split_candidate", { candidateId: candidateIds[0], filenames: ["#2"] });
      assert.equal((await attempt("erase_candidate", { candidateId, reason: "Asked" })).error, "INSUFFICIENT_SCOPE");
      assert.equal((await attempt("check_mailbox", {})).error, "MAILBOX_NOT_SET");
      assert.equal((await attempt("get_task", { taskId: "none" })).error, "TASK_NOT_FOUND");
      assert.deepEqual([...used].sort(), LISTED_TOOLS.map(({ name }) => name).sort());
    } finally {
      await client.close();
    }
  });
}
