import { fileURLToPath } from "node:url";
import { upgrade } from "../../src/hosts/open-app.ts";
import { ALL_SCOPES } from "../../src/features/shared/scopes.ts";
import { freshDatabase } from "./database.ts";
import { connectOverHttp } from "./http-client.ts";
import { startIssuer } from "./issuer.ts";
import { startService } from "./programs.ts";

export const MAIN = fileURLToPath(new URL("../../src/main.ts", import.meta.url));
/** The audience of tokens. Nothing connects to it: replicas are reached on their own ports. */
export const PUBLIC_URL = "https://talent.example.com/mcp";

/** `talent-mcp --http` as a process, on a free port. */
export async function startHttpServer(env, { args = [], port = 0 } = {}) {
  let url;
  const service = await startService(Deno.execPath(), {
    args: ["run", "-A", MAIN, "--http", "--port", String(port), ...args],
    env,
    isReady: (log) => Boolean(url = /"listening","url":"([^"]+)"/.exec(log)?.[1]),
  });
  return { ...service, url };
}

/** The settings of a guarded server whose tokens come from `issuer`. */
export function guardedEnv(issuer) {
  return {
    TALENT_AUTH_ISSUER: issuer.url,
    TALENT_PUBLIC_URL: PUBLIC_URL,
    TALENT_HANDLE_SIGNING_KEY: btoa("a key for tests, and nothing else"),
    TALENT_RATE_LIMIT: "0",
  };
}

/** An issuer and a migrated database, on which `replica` starts as many servers as a test wants. */
export async function startTeam(settings = {}) {
  const [issuer, database] = [await startIssuer(), await freshDatabase()];
  const env = { ...database.env, ...guardedEnv(issuer), ...settings };
  await upgrade(database, { dataDirectory: env.TALENT_DATA_DIR });
  const started = [];
  const token = ({ user = "ada", scopes = ALL_SCOPES } = {}) =>
    issuer.token({ sub: user, aud: PUBLIC_URL, scope: scopes.join(" ") });
  return {
    issuer,
    database,
    env,
    token,
    async replica(options = {}) {
      const server = await startHttpServer(env, options);
      started.push(server);
      const connect = async (client = {}) => {
        started.push(await connectOverHttp(server.url, { ...client, token: await token(client) }));
        return started.at(-1);
      };
      return { ...server, connect };
    },
    async [Symbol.asyncDispose]() {
      for (const part of [...started.reverse(), database, issuer]) await part[Symbol.asyncDispose]();
    },
  };
}

/** A job, and that many fictional applicants for it. */
export async function addApplicants({ call }, count) {
  const { job } = await call("save_job", { title: "Staff Accountant", requiredSkills: ["Excel", "Accounts Payable"] });
  const documents = Array.from({ length: count }, (_, n) => ({
    filename: `${n}.txt`,
    text:
      `Sample Person\nperson${n}@example.com\n\nExperience\nAccountant, Example ${n} Ltd, 2019 - 2024\nAccounts payable in Excel.`,
  }));
  const { results } = await call("import_candidates", { documents, jobId: job.id });
  return { jobId: job.id, ids: results.map((result) => result.candidateId) };
}
