import { join } from "node:path";
import { LISTED_TOOLS } from "../../src/features/registry.ts";
import { ALL_SCOPES } from "../../src/features/shared/scopes.ts";
import { connectInProcess } from "../../src/hosts/mcp/in-process.ts";
import { upgrade } from "../../src/hosts/open-app.ts";
import { readSettings } from "../../src/hosts/settings.ts";
import { createTalentServer } from "../../src/hosts/wiring.ts";
import { bodyOf } from "../../src/toolkit/results.ts";
import { listedTool } from "../../src/toolkit/schemas.ts";
import { freshDatabase } from "./database.ts";

export const ACCEPT = () => ({ action: "accept", content: { confirm: true } });

/** A tool's structured result, or the JSON of its failure. */
export const payloadOf = (result) => result.isError ? JSON.parse(result.content[0].text) : result.structuredContent;

const OUTPUTS = new Map(LISTED_TOOLS.map((tool) => [tool.name, listedTool(tool).outputSchema]));

/** The paths of the fields that a schema does not name. */
function* undeclaredIn(value, { properties, items, additionalProperties }, path = "") {
  if (Array.isArray(value) && items) { for (const item of value) yield* undeclaredIn(item, items, `${path}[]`); }
  if (!properties || additionalProperties) return;
  for (const [name, member] of Object.entries(value)) {
    if (properties[name]) yield* undeclaredIn(member, properties[name], `${path}.${name}`);
    else yield `${path}.${name}`;
  }
}

/** `call` and friends on any MCP client. */
export function callsOn(client) {
  const attempt = async (name, args = {}) => {
    const result = payloadOf(await client.callTool({ name, arguments: args }));
    const undeclared = result.success && OUTPUTS.has(name) ? [...new Set(undeclaredIn(result, OUTPUTS.get(name)))] : [];
    if (undeclared.length > 0) throw new Error(`The output schema of ${name} lacks ${undeclared.join(", ")}.`);
    return result;
  };
  const call = async (name, args = {}) => {
    const result = await attempt(name, args);
    if (!result.success) throw new Error(`${name} failed: ${JSON.stringify(result)}`);
    return result;
  };
  return {
    client,
    attempt,
    call,
    /** Every page of a result. */
    async pages(name, args = {}) {
      const pages = [await call(name, args)];
      while (pages.at(-1).hasMore) pages.push(await call(name, { pageHandle: pages.at(-1).nextPageHandle }));
      return pages;
    },
    /** Imports plain-text resumes, and gives their candidate ids. */
    async importTexts(texts, options = {}) {
      const documents = texts.map((text, i) => ({ filename: `${i}.txt`, text }));
      const { results } = await call("import_candidates", { documents, asOf: "2026-06-30", ...options });
      return results.map((result) => result.candidateId);
    },
  };
}

/**
 * The product on an empty, migrated database, with a resume folder and a results folder, through a real client.
 * With `answer` the client can be asked questions, which it notes in `questions`.
 */
export async function startTalent({ env = {}, scopes = ALL_SCOPES, answer = undefined, settings = {} } = {}) {
  const database = await freshDatabase();
  const home = await Deno.realPath(await Deno.makeTempDir({ prefix: "talent-test-" }));
  const [resumes, results] = [join(home, "resumes"), join(home, "results")];
  await Deno.mkdir(resumes);
  const variables = { ...database.env, RESUME_DIRECTORY: resumes, RESULTS_DIRECTORY: results, ...env };
  await upgrade(database, { dataDirectory: variables.TALENT_DATA_DIR });

  const [open, questions] = [[], []];
  /** Another server on the same database and folders. */
  async function connect(other = {}) {
    const reply = "answer" in other ? other.answer : answer;
    const connection = await connectInProcess(
      readSettings({ ...variables, ...other.env }, other.settings ?? settings),
      {
        scopes: other.scopes ?? scopes,
        onQuestion: reply && (async (question) => {
          questions.push(question);
          return await reply(question);
        }),
      },
    );
    open.push(connection);
    return { ...callsOn(connection.client), close: connection.close };
  }

  return {
    ...await connect(),
    connect,
    questions,
    database,
    env: variables,
    home,
    resumes,
    results,
    /** Puts a file in the resume folder. */
    async drop(name, content) {
      await Deno.mkdir(join(resumes, name, ".."), { recursive: true });
      await Deno.writeFile(
        join(resumes, name),
        typeof content === "string" ? new TextEncoder().encode(content) : content,
      );
    },
    async [Symbol.asyncDispose]() {
      for (const connection of open) await connection.close();
      await database[Symbol.asyncDispose]();
      await Deno.remove(home, { recursive: true });
    },
  };
}

/** Calls tools as the app and the commands do, the unlisted ones too, and says yes to every question. */
export function invoking({ env }, { scopes = ALL_SCOPES, remote = false, id = "local:tester" } = {}) {
  const server = createTalentServer(readSettings(env));
  const caller = { id, scopes: new Set(scopes), remote };
  return {
    async call(name, args = {}) {
      const reply = await server.invoke(name, args, caller, { canAsk: true });
      if (reply.type !== "question") return bodyOf(reply);
      const answer = { state: reply.state, confirmed: true };
      return bodyOf(await server.invoke(name, args, caller, { canAsk: true, answer }));
    },
    [Symbol.asyncDispose]: () => server.close(),
  };
}
