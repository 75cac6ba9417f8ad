import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { localCaller, readSettings } from "../../src/hosts/settings.ts";

const scopesWith = (variables) => [...localCaller(readSettings(variables)).scopes];

Deno.test("a stdio client may do all but erase, or exactly what TALENT_SCOPES grants", () => {
  assert.equal(scopesWith({}).length, 10);
  assert.ok(!scopesWith({}).includes("talent.candidates.erase"));
  assert.deepEqual(scopesWith({ TALENT_SCOPES: "talent.jobs.read, talent.audit.read" }), [
    "talent.jobs.read",
    "talent.audit.read",
  ]);
  assert.deepEqual(scopesWith({ TALENT_SCOPES: "" }), []);
});

Deno.test("a setting that cannot be understood is named, and a secret in it is not repeated", () => {
  const wrong = {
    TALENT_SCOPES: "jobs.read",
    TALENT_CONFIRMATION: "stric",
    TALENT_RATE_LIMIT: "-1",
    TALENT_MIGRATE_AND_SEED: "maybe",
    TALENT_HANDLE_SIGNING_KEY: "hunter22",
    TALENT_DATABASE_URL: "mysql://user:hunter22@localhost/db",
    NOTIFY_WEBHOOK_URL: "hooks.example.com/hunter22",
    NOTIFY_SMTP_URL: "smtp://user:hunter22/x@mail.example.com",
  };
  for (const [name, value] of Object.entries(wrong)) {
    assert.throws(
      () => readSettings({ [name]: value }),
      ({ message }) => message.includes(name) && !message.includes("hunter22"),
      name,
    );
  }
});

Deno.test("a mail server with no use is refused with both of its uses", () => {
  assert.throws(() => readSettings({ NOTIFY_SMTP_URL: "smtp://localhost" }), /TALENT_MAIL_FROM.*NOTIFY_EMAIL_TO/);
});

Deno.test("DATABASE_URL counts on Deno Deploy only, and `~` is the home folder", () => {
  const DATABASE_URL = "postgres://localhost/other";
  assert.equal(readSettings({ DATABASE_URL }).databaseUrl, undefined);
  assert.equal(readSettings({ DATABASE_URL, DENO_DEPLOY: "true" }).databaseUrl, DATABASE_URL);
  assert.throws(() => readSettings({ DENO_DEPLOYMENT_ID: "abc" }), /SQLite would lose everything/);
  assert.equal(
    readSettings({ HOME: "/home/ada", RESUME_DIRECTORY: "~/my cvs" }).resumeDirectory,
    resolve("/home/ada/my cvs"),
  );
});

Deno.test("every setting that the source reads is in the manual", async () => {
  const manual = await Deno.readTextFile(new URL("../../docs/settings.md", import.meta.url));
  const named = new Set();
  const hosts = new URL("../../src/hosts/", import.meta.url);
  for (const name of readdirSync(hosts, { recursive: true }).filter((name) => name.endsWith(".ts"))) {
    const source = await Deno.readTextFile(new URL(name, hosts));
    for (const [setting] of source.matchAll(/(?<=["\.])(?:TALENT|NOTIFY|MATCHING|RESUME|RESULTS)_[A-Z_]*[A-Z]\b/g)) {
      named.add(setting);
    }
  }
  assert.ok(named.size > 20);
  assert.deepEqual([...named].filter((setting) => !manual.includes(`\`${setting}\``)), []);
});
