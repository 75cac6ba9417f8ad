import assert from "node:assert/strict";
import { chmod, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ageProfiles } from "../support/earlier-release.ts";
import { startIssuer } from "../support/issuer.ts";
import { startNewUser } from "../support/new-user.ts";
import { nurse } from "../support/people.ts";
import { freePort } from "../support/programs.ts";
import { mailSettings, startMailServer, webhookSettings } from "../support/receivers.ts";
import { startTalent } from "../support/talent.ts";

const FOR_HTTP = {
  TALENT_PUBLIC_URL: "https://talent.example.com/mcp",
  TALENT_HANDLE_SIGNING_KEY: btoa("k".repeat(32)),
};

const problemsIn = (report: string) => [...report.matchAll(/^problem +(.+?) {2}/gm)].map(([, subject]) => subject);

Deno.test("doctor finds nothing to mend for a new user, and creates nothing", async () => {
  await using user = await startNewUser();
  const { code, stdout } = await user.run(["doctor"]);
  assert.equal(code, 0, stdout);
  assert.match(stdout, /note +Resume folder.*\n.*--resume-dir/);
  assert.deepEqual(await readdir(user.home), []);
});

Deno.test("doctor reaches the issuer and the channels, and sends nobody anything", async () => {
  await using user = await startNewUser();
  await using issuer = await startIssuer();
  await using mail = await startMailServer();
  const asked: string[] = [];
  await using chat = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, (request) => {
    asked.push(`${request.method} ${new URL(request.url).pathname}`);
    return new Response(null, { status: 404 });
  });
  await user.run(["migrate"]);
  const { code, stdout } = await user.run(["doctor"], {
    ...FOR_HTTP,
    TALENT_AUTH_ISSUER: issuer.url,
    ...webhookSettings({ url: `http://127.0.0.1:${chat.addr.port}` }),
    ...mailSettings(mail),
  });
  assert.equal(code, 0, stdout);
  for (const line of [/SQLite.*up to date/, /publishes its keys/, /Nothing was posted/, /Nothing was sent/]) {
    assert.match(stdout, line);
  }
  assert.deepEqual([asked, mail.messages], [["HEAD /"], []]);
});

Deno.test("doctor names every fault in one run, and prints no secret", async () => {
  await using user = await startNewUser();
  await using issuer = await startIssuer();
  await using mail = await startMailServer({ password: "right" });
  issuer.down = true;
  const stopped = `127.0.0.1:${freePort()}`;
  await writeFile(join(user.home, "file"), "");
  const { code, stdout, stderr } = await user.run(["doctor"], {
    ...FOR_HTTP,
    TALENT_AUTH_ISSUER: issuer.url,
    TALENT_DATABASE_URL: `postgres://talent:hunter2@${stopped}/talent`,
    RESUME_DIRECTORY: "missing",
    RESULTS_DIRECTORY: "file/results",
    ...webhookSettings({ url: `http://${stopped}/hunter2` }),
    ...mailSettings({ url: `smtp://talent:hunter2@${new URL(mail.url).host}` }),
  });
  assert.equal(code, 1);
  const subjects = ["Database", "Resume folder", "Results folder", "Token issuer", "Webhook", "E-mail"];
  assert.deepEqual(problemsIn(stdout), subjects);
  assert.match(stdout, /refused the login\.\n.*NOTIFY_SMTP_URL/);
  assert.doesNotMatch(stdout + stderr, /hunter2|unexpectedly/);
});

Deno.test("doctor tells of a damaged database and key, an open folder and a bad setting", async () => {
  await using user = await startNewUser();
  const data = join(user.home, "data");
  await mkdir(data);
  await chmod(data, 0o755);
  const junk = "This is no database. ".repeat(100);
  await writeFile(join(data, "talent.db"), junk);
  await writeFile(join(data, "signing.key"), "short");
  const { stdout } = await user.run(["doctor"], {
    TALENT_DATA_DIR: data,
    TALENT_PUBLIC_URL: FOR_HTTP.TALENT_PUBLIC_URL,
  });
  assert.deepEqual(problemsIn(stdout), ["Database", "Signing key", "Token issuer"]);
  assert.match(stdout, /chmod 700[^]*damaged[^]*Set TALENT_AUTH_ISSUER and TALENT_HANDLE_SIGNING_KEY/);
  assert.equal(await readFile(join(data, "talent.db"), "utf8"), junk);
  assert.match((await user.run(["doctor"], { TALENT_RATE_LIMIT: "many" })).stdout, /problem +Settings +TALENT_RATE/);
});

Deno.test("doctor CLIENT checks the settings that the client would use, not the shell's", async () => {
  await using user = await startNewUser();
  assert.match((await user.run(["doctor", "cursor"])).stdout, /problem +Client.*\n.*talent-mcp setup cursor/);
  await mkdir(join(user.home, ".cursor"));
  const talent = { command: join(user.home, "uninstalled"), env: { RESUME_DIRECTORY: "~/moved" } };
  await writeFile(join(user.home, ".cursor", "mcp.json"), JSON.stringify({ mcpServers: { talent } }));
  const { stdout } = await user.run(["doctor", "cursor"], { RESUME_DIRECTORY: user.home, TALENT_RATE_LIMIT: "many" });
  assert.deepEqual(problemsIn(stdout), ["Client", "Resume folder"]);
});

Deno.test("doctor notes the profiles that an upgrade has left to be read again", async () => {
  await using user = await startNewUser();
  await using talent = await startTalent();
  await talent.importTexts([nurse("Ada Abara"), nurse("Bram Bellini")]);
  await ageProfiles(talent);
  await talent.close();
  const { code, stdout } = await user.run(["doctor"], talent.env);
  assert.equal(code, 0, stdout);
  assert.match(stdout, /note +Database.*Rankings lack 2 profiles.*\n +Leave the app or a server running/);
});
