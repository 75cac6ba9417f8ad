import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { ROOT } from "../../deploy/build/project.ts";
import { ALL_SCOPES } from "../../src/features/shared/scopes.ts";
import { startApp } from "../support/app.ts";
import { assertOpensWhole, ERASED_PERSON, filesHolding, fixture, unpackFolders } from "../support/earlier-release.ts";
import { makeDocx, makePdf } from "../support/files.ts";
import { findProgram, runProgram } from "../support/programs.ts";
import { install, newUser, scratchFolder } from "../support/shipped.ts";
import { ACCEPT, callsOn } from "../support/talent.ts";

const ADVERT = "Registered Nurse\n\nRequirements\n- Wound care\n- Medication administration";
const resume = (name) =>
  `${name}\n${name.replace(" ", ".").toLowerCase()}@example.com\n\nExperience\nRegistered Nurse, Sample Hospital\n` +
  "January 2018 - June 2024\nWound care and medication administration.";

/**
 * A row for each tool, run in this order. It gets `call` (this tool), `attempt` (the same, for an expected failure),
 * and `s`, which holds the settings as `s.env` and whatever earlier rows put there.
 */
const TOOLS = {
  save_job: async (call, s) => assert.ok(s.jobId = (await call({ text: ADVERT })).job.id),
  get_job: async (call, { jobId }) => assert.equal((await call({ jobId })).job.title, "Registered Nurse"),
  search_jobs: async (call) => assert.equal((await call({ query: "nurse" })).totalMatches, 1),
  extract_skills: async (call) => assert.match(JSON.stringify(await call({ text: ADVERT })), /wound-care/),
  list_resumes: async (call) => assert.equal((await call({})).files.length, 4),
  read_resume: async (call) => assert.match((await call({ filePath: "ada.pdf" })).text, /Ada Alder/),
  search_resumes: async (call) => assert.match(JSON.stringify(await call({ query: "Birch" })), /ben\.docx/),
  batch_process: async (call) => assert.match(JSON.stringify(await call({ files: ["cy.txt"] })), /Cy Cedar/),
  watch_directory: async (call, { jobId }) => assert.equal((await call({ jobId })).newFiles.length, 4),
  async import_candidates(call, s) {
    const { results } = await call({ files: ["ada.pdf", "ben.docx", "cy.txt", "di.txt"], jobId: s.jobId });
    [s.ada, s.ben, s.cy, s.di] = results.map(({ candidateId }) => candidateId);
    assert.equal(new Set([s.ada, s.ben, s.cy, s.di]).size, 4);
  },
  check_mailbox: async (_, __, attempt) => assert.equal((await attempt({})).error, "MAILBOX_NOT_SET"),
  get_task: async (_, __, attempt) => assert.match((await attempt({ taskId: "none" })).error, /NOT_FOUND/),
  search_candidates: async (call) => assert.equal((await call({ query: "Alder" })).totalMatches, 1),
  update_candidate: (call, { ada }) => call({ candidateId: ada, tags: ["nights"] }),
  get_candidate: async (call, { ada }) =>
    assert.deepEqual((await call({ candidateId: ada })).candidate.tags, ["nights"]),
  rank_candidates: async (call, { jobId }) => assert.equal((await call({ jobId })).entries.length, 4),
  score_candidate_fit: (call, { jobId, ada }) => call({ jobId, candidateId: ada }),
  bulk_score_shortlist: (call, { jobId, ada, ben }) => call({ jobId, candidateIds: [ada, ben] }),
  save_match_result: (call, { jobId, ben }) => call({ jobId, candidateId: ben }),
  send_match_notification: async (call, { jobId, ben }) => assert.ok((await call({ jobId, candidateId: ben })).created),
  list_notifications: async (call) => assert.equal((await call({})).notifications.length, 1),
  async export_shortlist(call, { jobId }) {
    for (const format of ["html", "csv", "xlsx"]) assert.ok(existsSync((await call({ jobId, format })).path));
  },
  move_candidates: (call, { jobId, ada }) => call({ jobId, candidateIds: [ada], stage: "interview" }),
  async save_interview(call, { jobId, ada }) {
    const { ics } = await call({ jobId, candidateId: ada, start: "2031-03-14T09:30-06:00" });
    assert.match(ics, /\r\nDTSTART:20310314T153000Z\r\n/);
  },
  save_review: (call, { jobId, ben }) => call({ jobId, candidateId: ben, verdict: "yes", comment: "Birch is calm" }),
  save_template: (call) =>
    call({ name: "invitation", subject: "{{jobTitle}}", body: "Come and see us, {{firstName}}." }),
  async draft_messages(call, s) {
    const { batchId, path } = await call({ jobId: s.jobId, template: "invitation" });
    assert.match(readFileSync(join(path, `${s.ada}.eml`), "utf8"), /X-Unsent: 1.*Come and see us, Ada\./s);
    s.batchId = batchId;
  },
  send_messages: async (_, { batchId }, attempt) =>
    assert.equal((await attempt({ batchId })).error, "MAIL_NOT_CONFIGURED"),
  merge_candidates: (call, { cy, di }) => call({ keepId: cy, mergeId: di }),
  split_candidate: (call, { cy }) => call({ candidateId: cy, filenames: ["#2"] }),
  reject_candidate: (call, { jobId, cy }) => call({ jobId, candidateId: cy, reason: "Cannot work weekends" }),
  get_decision: async (call, { jobId, cy }) =>
    assert.match((await call({ jobId, candidateId: cy })).explanation, /weekends/),
  async get_pipeline(call, { jobId }) {
    assert.equal((await call({ jobId })).stages.find(({ name }) => name === "rejected").count, 1);
  },
  get_report: (call, { jobId }) => call({ jobId, kind: "funnel" }),
  export_candidate: async (call, { ben }) => assert.match((await call({ candidateId: ben })).text, /Ben Birch/),
  async erase_candidate(call, { ben, env }) {
    assert.equal((await call({ candidateId: ben, reason: "His request" })).outcome, "erased");
    for (const folder of [env.TALENT_DATA_DIR, env.RESULTS_DIRECTORY]) {
      assert.deepEqual(filesHolding(folder, /birch/i), []);
    }
  },
  list_audit_events: async (call) => assert.ok((await call({})).events.some(({ tool }) => tool === "erase_candidate")),
};

/** A row for each command, run in this order on what the tools left. `run` gives this command's output. */
const COMMANDS = {
  async open(_, { program, env }) {
    await using app = await startApp({ command: [program], env });
    assert.match(await (await fetch(app.origin)).text(), /<title>Talent/);
  },
  call: async (run) => assert.equal(JSON.parse(await run(["search_jobs"])).totalMatches, 1),
  async match(run, { home, program, env }) {
    writeFileSync(join(home, "advert.txt"), ADVERT);
    assert.match(await run(["--job-description", join(home, "advert.txt")]), /Ada Alder/);
    // Only a terminal gets the progress bar.
    const onTerminal = await runProgram(findProgram("script"), {
      args: ["-qec", '"$PROGRAM" match', "/dev/null"],
      env: { ...env, PROGRAM: program, TERM: "xterm" },
      clearEnv: true,
    });
    assert.match(onTerminal, /Reading .*Amara Okonkwo/s);
  },
  migrate: async (run) => assert.match(await run([]), /up to date/),
  seed: async (run, { home }) => assert.match(await run([], { TALENT_DATA_DIR: join(home, "seeded") }), /job/),
  async taxonomy(run, { home }) {
    writeFileSync(join(home, "skills.csv"), "skill,aliases\nWardview,Ward View\n");
    assert.match(await run(["import", join(home, "skills.csv")]), /1 skill/);
  },
  backup: async (run, { home }) => assert.match(await run([join(home, "talent.backup")]), /Audit head/),
  async restore(run, { home }) {
    for (const [index, file] of [join(home, "talent.backup"), fixture("talent.backup")].entries()) {
      assert.match(await run([file], { TALENT_DATA_DIR: join(home, `restored-${index}`) }), /Restored/);
    }
  },
  audit: async (run) => assert.match(await run(["verify"]), /intact/),
  setup: async (run) => assert.match(await run(["cursor"]), /mcp\.json/),
  doctor: async (run) => assert.match(await run(["cursor"]), /Database/),
  async retention(_, { program, env }) {
    // It asks on a terminal, which `script` provides.
    const output = await runProgram("/bin/sh", {
      args: ["-c", `echo yes | "$0" -qec '"$PROGRAM" retention --apply' /dev/null`, findProgram("script")],
      env: { ...env, PROGRAM: program, TALENT_RETENTION_DAYS: "0" },
      clearEnv: true,
    });
    assert.match(output, /Erased \d+ pe/);
    assert.deepEqual(filesHolding(env.TALENT_DATA_DIR, /cedar/i), []);
  },
};

/** What `setup` of release 0.1.0 wrote into a chat client's configuration. */
const EARLIER_FLAGS = ("run --quiet --no-config --no-remote --no-npm --v8-flags=--no-lazy --allow-read --allow-write " +
  "--allow-net --allow-env --allow-run --allow-sys --no-prompt").split(" ");

async function serve([command, ...args], env) {
  const client = new Client({ name: "test", version: "1.0.0" }, { capabilities: { elicitation: { form: {} } } });
  client.setRequestHandler("elicitation/create", ACCEPT);
  await client.connect(new StdioClientTransport({ command, args, env, stderr: "ignore" }));
  return { ...callsOn(client), [Symbol.asyncDispose]: () => client.close() };
}

Deno.test("what `deno task install` installs", async (t) => {
  await using root = await scratchFolder();
  const [program, home] = [await install(root.path), join(root.path, "home")];
  const user = { ...await newUser(home), TALENT_SCOPES: ALL_SCOPES.join(",") };
  const folders = { TALENT_DATA_DIR: "data", RESUME_DIRECTORY: "resumes", RESULTS_DIRECTORY: "results" };
  const env = { ...user, ...Object.fromEntries(Object.entries(folders).map(([key, name]) => [key, join(home, name)])) };
  await Deno.mkdir(env.RESUME_DIRECTORY);
  writeFileSync(join(env.RESUME_DIRECTORY, "ada.pdf"), makePdf(resume("Ada Alder")));
  writeFileSync(join(env.RESUME_DIRECTORY, "ben.docx"), makeDocx(resume("Ben Birch")));
  writeFileSync(join(env.RESUME_DIRECTORY, "cy.txt"), resume("Cy Cedar"));
  writeFileSync(join(env.RESUME_DIRECTORY, "di.txt"), resume("Di Dogwood"));
  const state = { program, home, env };

  await t.step("runs every tool", async (t) => {
    await using server = await serve([program], env);
    for (const [name, row] of Object.entries(TOOLS)) {
      await t.step(name, () => row((args) => server.call(name, args), state, (args) => server.attempt(name, args)));
    }
    const { tools } = await server.client.listTools();
    assert.deepEqual(tools.map(({ name }) => name).filter((name) => !TOOLS[name]), [], "these need a row in TOOLS");
  });

  await t.step("runs every command", async (t) => {
    for (const [name, row] of Object.entries(COMMANDS)) {
      const run = (args, more) =>
        runProgram(program, { args: [name, ...args], env: { ...env, ...more }, clearEnv: true });
      await t.step(name, () => row(run, state));
    }
    const names = readFileSync(join(ROOT, "src", "main.ts"), "utf8").match(/\w+(?=: \(\) => import\()/g);
    assert.deepEqual(names.filter((name) => !COMMANDS[name]), [], "these need a row in COMMANDS");
  });

  const starts = {
    "its launcher": [program],
    "the flags of release 0.1.0": [Deno.execPath(), ...EARLIER_FLAGS, join(root.path, "lib", "talent-mcp", "main.js")],
  };
  for (const [name, command] of Object.entries(starts)) {
    await t.step(`opens a data folder of release 0.1.0 and finishes its erasure, under ${name}`, async () => {
      const earlier = unpackFolders(join(home, name));
      await using server = await serve(command, { ...user, ...earlier });
      await assertOpensWhole(server);
      assert.deepEqual(filesHolding(earlier.TALENT_DATA_DIR, ERASED_PERSON), []);
    });
  }
});
