/** `deno task test:services [PATHS] [--FLAG=VALUE]`: runs tests with a Postgres server that lasts as long as they do. */
import { startPostgres } from "./postgres-server.ts";

const DATABASE_SUITES = [
  "tests/store",
  "tests/tools",
  "tests/toolkit",
  "tests/hosts",
  "tests/faults/kill.test.ts",
  "tests/faults/letters.test.ts",
  "tests/fuzz/queries.test.ts",
  "tests/fuzz/sheets.test.ts",
];

async function test(args: string[], url: string): Promise<boolean> {
  const tests = new Deno.Command(Deno.execPath(), {
    args: ["test", "--allow-all", "--no-check", ...args],
    env: { TALENT_TEST_POSTGRES_URL: url },
  }).spawn();
  return (await tests.status).success;
}

async function main(): Promise<number> {
  // Ctrl-C reaches the tests and Postgres too. Outliving them lets this process remove the data.
  Deno.addSignalListener("SIGINT", () => {});
  await using postgres = await startPostgres();
  const runs = Deno.args.some((arg) => !arg.startsWith("-"))
    ? [Deno.args]
    // The tests of tests/services start heavy programs, so they take turns.
    : [["--parallel", ...Deno.args, ...DATABASE_SUITES], [...Deno.args, "tests/services", "tests/web/browser"]];
  let passed = true;
  for (const args of runs) passed = await test(args, postgres.url) && passed;
  return passed ? 0 : 1;
}

Deno.exit(await main());
