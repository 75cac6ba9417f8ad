import assert from "node:assert/strict";
import { chmod, lstat, mkdir, readdir, readFile, stat, symlink, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { parse } from "jsonc-parser";
import { chatClientNamed } from "../../src/hosts/cli/setup-clients.ts";
import { Environment } from "../../src/hosts/environment.ts";
import { startNewUser } from "../support/new-user.ts";

async function withSettings(client: string, content?: string | Uint8Array) {
  const user = await startNewUser();
  const path = chatClientNamed(client).file(new Environment(user.env), Deno.build.os);
  if (content !== undefined) {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, content);
  }
  const backups = async () => (await readdir(dirname(path))).filter((name) => name.endsWith(".bak"));
  return { ...user, path, backups, text: () => readFile(path, "utf8") };
}

Deno.test("each client's file is looked for where that system keeps it", () => {
  const env = new Environment({ HOME: "/home", APPDATA: "/roaming" });
  const places = (client: string) =>
    ["windows", "darwin", "linux"].map((system) => chatClientNamed(client).file(env, system));
  const within = (...path: string[]) =>
    ["/roaming", "/home/Library/Application Support", "/home/.config"].map((folder) => join(folder, ...path));
  assert.deepEqual(places("claude-desktop"), within("Claude", "claude_desktop_config.json"));
  assert.deepEqual(places("vscode"), within("Code", "User", "mcp.json"));
  assert.equal(places("cursor")[0], "/home/.cursor/mcp.json");
  assert.equal(places("claude-code")[0], "/home/.claude.json");
});

Deno.test("setup makes a private file for a client that has none, with full paths", async () => {
  await using user = await withSettings("claude-desktop");
  await mkdir(join(user.home, "CVs reçus"));
  const { code } = await user.run(["setup", "claude-desktop", "--resume-dir", "CVs reçus", "--results-dir", "~/out"]);
  assert.equal(code, 0);
  const { command, args, env } = JSON.parse(await user.text()).mcpServers.talent;
  assert.deepEqual(env, { RESUME_DIRECTORY: join(user.home, "CVs reçus"), RESULTS_DIRECTORY: join(user.home, "out") });
  assert.ok((await stat(command)).isFile() && (await stat(args.at(-2))).isFile());
  assert.equal((await stat(user.path)).mode & 0o777, 0o600);
  assert.deepEqual(await user.backups(), []);
});

Deno.test("setup keeps comments, line ends and other servers, and backs the file up", async () => {
  const lines = [
    "// My servers",
    "{",
    '\t"servers": {',
    "\t\t/* the diary */",
    '\t\t"diary": { "command": "diary", "args": ["a // b"] }, // keep last',
    "\t},",
    '\t"inputs": [12345678901234567890]',
    "}",
  ];
  const original = `\uFEFF${lines.join("\r\n")}`;
  await using user = await withSettings("vscode", original);
  assert.equal((await user.run(["setup", "vscode"])).code, 0);
  const text = await user.text();
  assert.deepEqual(text.split("\r\n").filter((line) => lines.includes(line) && line !== "\t},"), lines.toSpliced(5, 1));
  assert.doesNotMatch(text, /[^\r]\n/);
  assert.equal(parse(text).servers.talent.type, "stdio");
  const [backup] = await user.backups();
  assert.equal(await readFile(join(dirname(user.path), backup), "utf8"), original);

  assert.match((await user.run(["setup", "vscode"])).stdout, /set up already/);
  assert.deepEqual([await user.text(), await user.backups()], [text, [backup]]);
});

Deno.test("a second setup keeps the user's own limits and settings, and a link stays a link", async () => {
  await using user = await withSettings("claude-code");
  const env = { TALENT_SCOPES: "talent.jobs.read", RESUME_DIRECTORY: "/earlier" };
  const talent = { command: "old", args: ["--read-only", "--stdio", "--toolsets", "talent"], env, timeout: 5 };
  const target = join(user.home, "dotfile.json");
  await writeFile(target, JSON.stringify({ theme: "dark", mcpServers: { talent } }));
  await chmod(target, 0o640);
  await symlink(target, user.path);
  await user.run(["setup", "claude-code"], { RESUME_DIRECTORY: user.home, TALENT_DATA_DIR: "data" });
  const { theme, mcpServers: { talent: updated } } = JSON.parse(await user.text());
  assert.deepEqual([theme, updated.timeout], ["dark", 5]);
  assert.deepEqual(updated.args.slice(-4), ["--stdio", "--read-only", "--toolsets", "talent"]);
  assert.deepEqual(updated.env, { ...env, TALENT_DATA_DIR: join(user.home, "data") });
  assert.ok((await lstat(user.path)).isSymbolicLink());
  assert.equal((await stat(target)).mode & 0o777, 0o640);
});

Deno.test("setup accepts a file that is empty or holds only a comment", async () => {
  for (const content of ["", "// nothing yet"]) {
    await using user = await withSettings("cursor", content);
    await user.run(["setup", "cursor"]);
    assert.ok((await user.text()).includes(content));
    assert.ok(parse(await user.text()).mcpServers.talent.command);
  }
});

Deno.test("setup leaves a file that it cannot understand as it is, and says why", async () => {
  const cases = [
    ['{\n  "mcpServers": {\n    oops\n', /not valid JSON at line 3/],
    ["[]", /does not hold a JSON object/],
    ['{"mcpServers": []}', /other than an object under "mcpServers"/],
    ['{"mcpServers": {"talent": {"url": "https://example.com/mcp"}}}', /not a local one/],
    [Buffer.from("\uFEFF{}", "utf16le"), /not saved as UTF-8/],
  ];
  for (const [content, reason] of cases) {
    await using user = await withSettings("cursor", content);
    const { code, stderr } = await user.run(["setup", "cursor"]);
    assert.match(stderr, reason);
    assert.notEqual(code, 0);
    assert.deepEqual([await readFile(user.path), await user.backups()], [Buffer.from(content), []]);
  }
});

Deno.test("setup writes nothing for --print, a missing folder or an unknown client", async () => {
  await using user = await startNewUser();
  assert.ok(JSON.parse((await user.run(["setup", "vscode", "--print"])).stdout).servers.talent.command);
  assert.match((await user.run(["setup", "cursor", "--resume-dir", "typo"])).stderr, /There is no folder .*typo/);
  const { code, stderr } = await user.run(["setup", "emacs"]);
  assert.equal(code, 2);
  assert.match(stderr, /claude-desktop, claude-code, cursor, vscode/);
  assert.deepEqual(await readdir(user.home), []);
});
