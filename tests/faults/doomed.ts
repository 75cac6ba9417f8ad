// Does one piece of work and dies by SIGKILL: doomed.ts PLAN, where PLAN is the JSON of {work, args, inApp, at, waits}.
// Statements are counted from the first that changes anything. Before number `at` it kills itself, or, with `waits`,
// says "now" and goes on until its parent does it. If the work ends first, it says how many there were, and dies then.
import { DefaultQueryExecutor } from "kysely";
import { connectInProcess } from "../../src/hosts/mcp/in-process.ts";
import { connectDatabase, upgrade } from "../../src/hosts/open-app.ts";
import { readSettings } from "../../src/hosts/settings.ts";
import { appRoutes } from "../../src/hosts/web/routes.ts";
import { createTalentServer } from "../../src/hosts/wiring.ts";
import { ALL_SCOPES } from "../../src/features/shared/scopes.ts";
import { LATER_MIGRATIONS } from "../support/later-migration.ts";

const { work, args, inApp, at, waits } = JSON.parse(Deno.args[0]);
const settings = readSettings(Deno.env.toObject());
const say = (text) => Deno.stdout.writeSync(new TextEncoder().encode(`${text}\n`));
const die = () => Deno.kill(Deno.pid, "SIGKILL");

let statements = 0;
const { executeQuery } = DefaultQueryExecutor.prototype;
DefaultQueryExecutor.prototype.executeQuery = function (query, ...rest) {
  if ((statements > 0 || !/^\s*select\b/i.test(query.sql)) && ++statements === at) waits ? say("now") : die();
  return executeQuery.call(this, query, ...rest);
};

if (work === "migrate") await upgrade(await connectDatabase(settings), { ...settings, migrations: LATER_MIGRATIONS });
else if (work === "restore") await (await import("../../src/hosts/cli/restore.ts")).run(args);
else if (inApp) {
  const caller = { id: "local:tester", scopes: new Set(ALL_SCOPES) };
  const routes = appRoutes(createTalentServer(settings), { callerOf: () => caller });
  const headers = { "Content-Type": "application/json" };
  const response = await routes.request(`/api/${work}`, { method: "POST", headers, body: JSON.stringify(args) });
  if (!response.ok) throw new Error(await response.text());
} else {
  const onQuestion = () => ({ action: "accept", content: { confirm: true } });
  const { client } = await connectInProcess(settings, { scopes: ALL_SCOPES, onQuestion });
  const result = await client.callTool({ name: work, arguments: args });
  if (result.isError) throw new Error(result.content[0].text);
}
say(`acknowledged after ${statements}`);
die();
