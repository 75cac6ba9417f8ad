import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { freePort } from "./programs.ts";
import { until } from "./receivers.ts";

/** The arguments with which Deno runs the product. */
export const PRODUCT = ["run", "-A", fileURLToPath(new URL("../../src/main.ts", import.meta.url))];

export const NURSE_ADVERT = `Registered Nurse

Requirements
- Wound care
- Medication administration
- Triage
- BLS
`;

export const ACCOUNTANT_ADVERT = `Staff Accountant

Requirements
- Account reconciliation
- Accounts payable
- Excel
`;

const resume = (name, { title, work, skills }) =>
  `${name}
${name.toLowerCase().replace(/\W+/g, ".")}@example.com

Experience
${title}, Sample Employer ${[...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0)}
Jan 2018 - Jun 2026
- ${work}

Skills
${skills}
`;

/** A fictional resume that meets all of `NURSE_ADVERT`. */
export const nurse = (name) =>
  resume(name, {
    title: "Registered Nurse",
    work: "Triage, wound care and medication administration",
    skills: "BLS, Epic",
  });

/** A fictional resume that meets all of `ACCOUNTANT_ADVERT`. */
export const accountant = (name) =>
  resume(name, {
    title: "Staff Accountant",
    work: "Account reconciliation and accounts payable",
    skills: "Excel, SAP",
  });

/** Nothing of the developer's own settings or keys may reach a run under test. */
const inherited = () =>
  Object.fromEntries(
    Object.entries(Deno.env.toObject()).filter(([name]) =>
      /^(?:PATH|HOME|USERPROFILE|SYSTEMROOT|LOCALAPPDATA|DENO_DIR|XDG_CACHE_HOME)$/i.test(name)
    ),
  );

/** The product as a process of its own, with what it has printed so far. */
export function launch(args, { env = {}, cwd = undefined } = {}) {
  const child = new Deno.Command(Deno.execPath(), {
    args: [...PRODUCT, ...args],
    env: { ...inherited(), ...env },
    clearEnv: true,
    cwd,
    stdin: "null",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  let isRunning = true;
  const collect = async (name) => {
    for await (const text of child[name].pipeThrough(new TextDecoderStream())) process[name] += text;
  };
  const exited = child.status.finally(() => isRunning = false);
  const process = {
    stdout: "",
    stderr: "",
    /** The passes of `--watch --json` so far. */
    passes: () => process.stdout.split("\n").slice(0, -1).map((line) => JSON.parse(line)),
    until: (holds) =>
      until(async () => {
        const value = await holds();
        if (!value && !isRunning) throw new Error(`It ended before ${holds}\n${process.stdout}${process.stderr}`);
        return value;
      }, () => `${holds}\n${process.stdout}${process.stderr}`),
    async ended() {
      const [{ code }] = await finished;
      return { code, stdout: process.stdout, stderr: process.stderr };
    },
    stop(signal = "SIGINT") {
      if (isRunning) child.kill(signal);
      return process.ended();
    },
    [Symbol.asyncDispose]: () => process.stop("SIGKILL"),
  };
  const finished = Promise.all([exited, collect("stdout"), collect("stderr")]);
  return process;
}

/** The HTTP host on loopback, open to all unless `env` names an issuer. */
export async function startHttpServer(env, { port = freePort() } = {}) {
  const server = launch([
    "--http",
    "--host",
    "127.0.0.1",
    "--port",
    String(port),
    ...env.TALENT_AUTH_ISSUER ? [] : ["--dev"],
  ], {
    env: env,
  });
  const origin = `http://127.0.0.1:${port}`;
  await server.until(() =>
    fetch(`${origin}/readyz`).then(async (reply) => (await reply.text(), reply.ok), () => false)
  );
  return Object.assign(server, { url: `${origin}/mcp`, port });
}

/** A recruiter's folders in a temporary place: an advert, an inbox with these files, results and data. */
export function openOffice(files = {}, { env = {} } = {}) {
  const root = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "talent-match-" }));
  const [inbox, results, advert] = ["inbox", "results", "advert.txt"].map((name) => join(root, name));
  const settings = { TALENT_DATA_DIR: join(root, "data"), RESULTS_DIRECTORY: results, ...env };
  const lines = (name) =>
    existsSync(join(results, name)) ? Deno.readTextFileSync(join(results, name)).split("\n").slice(0, -1) : [];
  const office = {
    root,
    inbox,
    advert,
    settings,
    drop(more) {
      for (const [name, content] of Object.entries(more)) {
        Deno.mkdirSync(dirname(join(inbox, name)), { recursive: true });
        Deno.writeFileSync(
          join(inbox, name),
          typeof content === "string" ? new TextEncoder().encode(content) : content,
        );
      }
    },
    start: (args = [], env = {}) =>
      launch(["match", "--job-description", office.advert, "--resume-dir", inbox, ...args], {
        env: { ...settings, ...env },
        cwd: root,
      }),
    watch: (args = [], env = {}) => office.start(["--watch", "--interval", "0.2", "--json", ...args], env),
    /** One run that must succeed, as its JSON. */
    async match(args = [], env = {}) {
      const { code, stdout, stderr } = await office.start(["--json", ...args], env).ended();
      if (code !== 0) throw new Error(`match ended with ${code}\n${stdout}${stderr}`);
      return Object.defineProperty(JSON.parse(stdout), "stderr", { value: stderr });
    },
    /** Writes an `mcpServers` file, and gives the flags that use it. */
    config(mcpServers) {
      Deno.writeTextFileSync(join(root, "mcp.json"), JSON.stringify({ mcpServers }));
      return ["--mcp-config", join(root, "mcp.json")];
    },
    saved: () => lines("match_results.jsonl").map((line) => JSON.parse(line)),
    logged: () => lines("notifications.log"),
    [Symbol.dispose]: () => Deno.removeSync(root, { recursive: true }),
  };
  Deno.mkdirSync(inbox);
  Deno.writeTextFileSync(advert, NURSE_ADVERT);
  office.drop(files);
  return office;
}

/** An entry of an `mcpServers` file for the product with these toolsets. */
export const stdioServer = (toolsets, env = {}) => ({
  command: Deno.execPath(),
  args: [...PRODUCT, "--stdio", "--toolsets", toolsets],
  env,
});

export const names = (entries) => entries.map(({ name }) => name).sort();
