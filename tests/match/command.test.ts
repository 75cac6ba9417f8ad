import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { extname, join } from "node:path";
import { PARTIAL_FITS } from "../../src/demo/ward/partial.ts";
import { STRONG_FITS } from "../../src/demo/ward/strong.ts";
import { WEAK_FITS } from "../../src/demo/ward/weak.ts";
import { readMatchFlags } from "../../src/hosts/cli/match-flags.ts";
import { UsageError } from "../../src/hosts/cli/usage.ts";
import { makePdf } from "../support/files.ts";
import { accountant, launch, nurse, NURSE_ADVERT, openOffice } from "../support/match.ts";
import { startReceiver, webhookSettings } from "../support/receivers.ts";

Deno.test("the demo ranks its resumes the same way each time, apart from the user's data, and cleans up", async () => {
  await using outside = startReceiver();
  using office = openOffice({ "mine.txt": nurse("Ada Alder") }, { env: webhookSettings(outside) });
  const temporary = join(office.root, "tmp");
  Deno.mkdirSync(temporary);
  const model = { MATCHING_AGENT_MODEL: "openai:sample", OPENAI_BASE_URL: outside.url };
  const env = { ...office.settings, ...model, RESUME_DIRECTORY: office.inbox, TMPDIR: temporary, TEMP: temporary };
  const demo = (TZ) => launch(["match", "--json"], { env: { ...env, TZ } }).ended();
  const [first, second] = [await demo("Pacific/Auckland"), await demo("America/Los_Angeles")];
  assert.equal(first.code, 0, first.stderr);
  assert.equal(first.stdout, second.stdout);

  const result = JSON.parse(first.stdout);
  assert.deepEqual(Object.keys(result), ["job", "newFiles", "entries", "unreadable", "notified"]);
  assert.deepEqual([result.entries.length, result.unreadable], [21, []]);
  assert.ok(result.entries.every(({ name, warnings = [] }) => name && warnings.length === 0));
  assert.deepEqual(new Set(result.entries.map(({ file }) => extname(file))), new Set([".pdf", ".docx", ".txt", ".md"]));
  const [strong, partial, weak] = [STRONG_FITS, PARTIAL_FITS, WEAK_FITS].map((fits) =>
    fits.map(({ filename }) => result.entries.find(({ file }) => file === filename).total)
  );
  const mean = (totals) => totals.reduce((sum, total) => sum + total) / totals.length;
  assert.ok(
    Math.min(...strong) >= 70 && Math.max(...weak) < 70 && mean(strong) > mean(partial) && mean(partial) > mean(weak),
  );

  assert.deepEqual(outside.requests, []);
  assert.ok(!existsSync(office.settings.TALENT_DATA_DIR) && !existsSync(office.settings.RESULTS_DIRECTORY));
  assert.deepEqual([...Deno.readDirSync(temporary)], []);
});

Deno.test("the screen shows the shortlist and the unreadable files, and --report writes a file", async () => {
  using office = openOffice({ "ada.txt": nurse("Ada Alder"), "gus.txt": accountant("Gus Gorse"), "empty.pdf": "" });
  Deno.writeFileSync(office.advert = join(office.root, "advert.pdf"), makePdf(NURSE_ADVERT));
  const { code, stdout } = await office.start(["--report", "list.csv"]).ended();
  assert.equal(code, 0);
  assert.match(
    stdout,
    /^Registered Nurse\n[^]*1 +Ada Alder +\d+[^]*Met .*Wound care[^]*2 +Gus Gorse[^]*Missing[^]*empty\.pdf\n.*empty/,
  );
  assert.ok(!stdout.includes("\x1b"));
  const csv = Buffer.from(Deno.readFileSync(join(office.root, "list.csv"))).toString();
  assert.match(csv, /^\ufeffRank,[^]*Ada Alder[^]*Gus Gorse/);

  const { entries } = await office.match(["--top", "1", "--report", "list.xlsx"]);
  assert.deepEqual(entries.map(({ name }) => name), ["Ada Alder"]);
  assert.equal(Deno.readTextFileSync(join(office.root, "list.xlsx")).slice(0, 2), "PK");
});

Deno.test("--blind names nobody on the screen, in JSON or in the report", async () => {
  using office = openOffice({ "ada.txt": nurse("Ada Alder"), "Gus Gorse.pdf": "" });
  const screen = await office.start(["--blind", "--report", "list.html"]).ended();
  const json = await office.start(["--blind", "--json"]).ended();
  for (const shown of [screen.stdout, json.stdout, Deno.readTextFileSync(join(office.root, "list.html"))]) {
    assert.match(shown, /Candidate 1[^]+File 1|File 1[^]+Candidate 1/);
    assert.doesNotMatch(shown + screen.stderr + json.stderr, /\bada\b|Alder|Gorse/i);
  }
});

Deno.test("a failure exits with 1 and keeps its label and code", async () => {
  using office = openOffice({ "ada.txt": nurse("Ada Alder") });
  const failure = async (args, env = {}) => {
    const { code, stdout, stderr } = await office.start(["--json", ...args], env).ended();
    const { error, code: toolCode, message } = JSON.parse(stdout);
    assert.equal(code, 1);
    assert.ok(stderr.includes(message) && stderr.includes(error), stderr);
    return [error, toolCode];
  };
  assert.deepEqual(await failure(["--resume-dir", "nowhere"]), ["DIRECTORY_NOT_FOUND", -32001]);
  assert.deepEqual(await failure(["--job-description", "nothing.pdf"]), ["ADVERT_NOT_FOUND", -32000]);
  assert.deepEqual(await failure(["--report", "nowhere/list.html"]), ["REPORT_NOT_WRITTEN", -32000]);
  assert.match(
    (await failure([], { TALENT_SCOPES: "talent.jobs.read" }))[0],
    /^(?:INSUFFICIENT_SCOPE|TOOL_NOT_OFFERED)$/,
  );
  Deno.writeTextFileSync(office.advert, "%PDF-1.7\nnot the rest of one");
  assert.deepEqual(await failure([]), ["EXTRACTION_FAILED", -32004]);
  assert.deepEqual(office.saved(), []);
});

Deno.test("wrong usage is refused, with exit code 2", async () => {
  for (
    const args of [
      ["--top", "0"],
      ["--top", "ten"],
      ["--interval", "0"],
      ["--interval", "soon"],
      ["--report", "list.pdf"],
      ["--resume-dir", "cvs"],
      ["--job-description", ""],
      ["--server", "http://127.0.0.1"],
      ["--job-description", "a", "--server", "talent.example.com"],
      ["--job-description", "a", "--server", "http://127.0.0.1", "--mcp-config", "b"],
      ["--unheard-of"],
      ["advert.pdf"],
    ]
  ) assert.throws(() => readMatchFlags(args), UsageError, args.join(" "));

  using office = openOffice();
  assert.equal((await office.start(["--model", "sonnet"]).ended()).code, 2);
  assert.equal((await launch(["match", "--job-description", office.advert], { env: office.settings }).ended()).code, 2);
});

Deno.test("a mistyped --resume-dir is named, with what is wrong with it", async () => {
  using office = openOffice({});
  const complaint = async (folder) => (await office.start(["--resume-dir", folder]).ended()).stderr;
  assert.match(await complaint("aplicants"), /--resume-dir \S*aplicants: it does not exist/);
  assert.match(await complaint(office.advert), /it is not a folder\. \[DIRECTORY_NOT_FOUND -32001]/);
});
