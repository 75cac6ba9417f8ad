/** `deno task bench http`: search_jobs over HTTP, with a JWT, on Postgres, beside an empty tool on the same SDK. */
import { SCOPES } from "../src/features/shared/scopes.ts";
import { mcpRequest } from "../tests/support/http-client.ts";
import { guardedEnv, PUBLIC_URL } from "../tests/support/http-server.ts";
import { startIssuer } from "../tests/support/issuer.ts";
import { answers, freePort, startService } from "../tests/support/programs.ts";
import { inTurns, median, report, spread } from "./support/figures.ts";
import { callsPerSecond } from "./support/load.ts";
import { Pool } from "./support/pools.ts";
import { saveJobs } from "./support/questions.ts";
import { bundled, installed, postgresServer } from "./support/workplace.ts";
import { inventAdvert } from "./synthetic/adverts.ts";
import { TRADES } from "./synthetic/wording.ts";

const [JOBS, ROUNDS, SECONDS] = [100, 5, 2];

await using postgres = await postgresServer();
await using issuer = await startIssuer();
const pool = new Pool("talent_bench_jobs", postgres.url);
await pool.drop();
await pool.create();
await saveJobs(pool, Array.from({ length: JOBS }, (_, number) => inventAdvert(number)));

const [ourPort, peerPort] = [freePort(), freePort()];
await using _ours = await startService(await installed(), {
  args: ["--http", "--port", String(ourPort)],
  env: { ...pool.env, ...guardedEnv(issuer) },
  isReady: () => answers(`http://127.0.0.1:${ourPort}/readyz`),
});
const [deno, ...args] = await bundled("bench/support/empty-http-server.ts");
await using _peer = await startService(deno!, {
  args: [...args, String(peerPort)],
  isReady: () => fetch(`http://127.0.0.1:${peerPort}`).then((response) => response.text()).then(() => true),
});

const token = await issuer.token({ aud: PUBLIC_URL, scope: SCOPES.readJobs });
const calling = (port: number, params: object) => () =>
  callsPerSecond(mcpRequest(`http://127.0.0.1:${port}/mcp`, { method: "tools/call", params, token }), {
    seconds: SECONDS,
  });
const rivals = {
  "search_jobs, the first 20": calling(ourPort, { name: "search_jobs", arguments: {} }),
  "search_jobs, a few by their title": calling(ourPort, {
    name: "search_jobs",
    arguments: { query: TRADES[11]!.displayName },
  }),
  "An empty tool": calling(peerPort, { name: "nothing", arguments: {} }),
};
await inTurns(3, rivals);
const rates = await inTurns(ROUNDS, rivals);

report(`Calls over HTTP, with ${JOBS} jobs`, [
  ["", "Calls a second (range)", "Ratio"],
  ...Object.entries(rates).map(([name, each]) => [name, spread(each), median(each) / median(rates["An empty tool"])]),
]);
