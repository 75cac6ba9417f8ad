import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import { Environment } from "../environment.ts";
import { type Finding, ok, problem } from "./doctor-finding.ts";
import { chatClientNamed, SERVER_NAME } from "./setup-clients.ts";
import { ClientFile } from "./setup-file.ts";

type Variables = Record<string, string>;

/** The few of the user's variables that a client hands on, and that decide where the data is. */
const INHERITED = ["HOME", "USERPROFILE", "LOCALAPPDATA"];

/** Looks at a client's entry for this server, and gives the variables with which that client would start it. */
export async function checkClient(
  name: string,
  shell: Variables,
): Promise<{ finding: Finding; variables?: Variables }> {
  const client = chatClientNamed(name);
  const file = await ClientFile.open(client.file(new Environment(shell), Deno.build.os));
  const entry = file.objectAt([client.section, SERVER_NAME]);
  const remedy = `Run: talent-mcp setup ${name}`;
  if (!entry?.command) return { finding: problem(`${file.path} has no local server "${SERVER_NAME}".`, remedy) };
  const gone = [entry.command, entry.args].flat().map(String).find((word) => isAbsolute(word) && !existsSync(word));
  const own = Object.entries(file.objectAt([client.section, SERVER_NAME, "env"]) ?? {});
  return {
    finding: gone ? problem(`${client.title} would start ${gone}, which is gone.`, remedy) : ok(file.path),
    variables: Object.fromEntries([
      ...Object.entries(shell).filter(([variable]) => INHERITED.includes(variable)),
      ...own.map(([variable, value]) => [variable, String(value)]),
    ]),
  };
}
