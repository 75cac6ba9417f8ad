import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { PRODUCT } from "../support/match.ts";
import { startNewUser } from "../support/new-user.ts";
import { findProgram, runProgram } from "../support/programs.ts";
import { startReceiver } from "../support/receivers.ts";

const CALLS = [
  { name: "mcp_talent_get_job", args: { jobId: "job_missing" } },
  { name: "mcp_talent_extract_skills", args: { text: "Wound care" } },
];

const answersIn = ({ json: { contents = [] } }) =>
  contents.flatMap(({ parts }) => parts).flatMap(({ functionResponse }) => functionResponse ?? []);

/** A model that makes each of the calls, and then stops. */
function model(request) {
  const parts = answersIn(request).length > 0 ? [{ text: "Done." }] : CALLS.map((functionCall) => ({ functionCall }));
  const answer = JSON.stringify({ candidates: [{ content: { role: "model", parts }, finishReason: "STOP" }] });
  const isStream = request.path.includes("stream");
  return new Response(isStream ? `data: ${answer}\n\n` : answer);
}

Deno.test("Gemini CLI shows its model the message of a failure, and the result of a success", async () => {
  await using api = startReceiver(model);
  await using user = await startNewUser();
  const settings = {
    general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
    privacy: { usageStatisticsEnabled: false },
    tools: { useRipgrep: false },
    security: { auth: { selectedType: "gemini-api-key" }, folderTrust: { enabled: false } },
    mcpServers: { talent: { command: Deno.execPath(), args: [...PRODUCT, "--stdio"], env: user.env, trust: true } },
  };
  await Deno.mkdir(join(user.home, ".gemini"));
  await Deno.writeTextFile(join(user.home, ".gemini", "settings.json"), JSON.stringify(settings));
  await runProgram(findProgram("gemini"), {
    args: ["--model", "gemini-2.5-flash", "--prompt", "Look up the job."],
    cwd: user.home,
    env: { ...user.env, PATH: dirname(findProgram("node")), GEMINI_API_KEY: "none", GOOGLE_GEMINI_BASE_URL: api.url },
    clearEnv: true,
  });
  const [failure, success] = answersIn(api.requests.at(-1)).map(({ response }) => JSON.stringify(response));
  assert.match(failure, /JOB_NOT_FOUND.*job_missing/);
  assert.match(success, /wound-care/);
});
