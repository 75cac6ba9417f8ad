import { VERSION } from "../../version.ts";
import { readSettings, type Settings } from "../settings.ts";
import { checkClient } from "./doctor-client.ts";
import { checkDatabase, checkKey } from "./doctor-database.ts";
import type { Finding } from "./doctor-finding.ts";
import { checkDataFolder, checkResultsFolder, checkResumeFolder } from "./doctor-folders.ts";
import { checkEmail, checkIssuer, checkMailbox, checkWebhook } from "./doctor-services.ts";
import { counted, inert, print } from "./terminal.ts";
import { describeFailure, parseFlags } from "./usage.ts";

const CHECKS: Record<string, (settings: Settings) => Promise<Finding>> = {
  "Data folder": checkDataFolder,
  "Database": checkDatabase,
  "Signing key": checkKey,
  "Resume folder": checkResumeFolder,
  "Results folder": checkResultsFolder,
  "Token issuer": checkIssuer,
  "Webhook": checkWebhook,
  "E-mail": checkEmail,
  "Mailbox": checkMailbox,
};

async function asProblem(error: unknown): Promise<Finding> {
  return { verdict: "problem", text: (await describeFailure(error)).message };
}

async function* examine(client: string | undefined): AsyncGenerator<[subject: string, finding: Finding]> {
  let variables = Deno.env.toObject();
  if (client !== undefined) {
    const entry = await checkClient(client, variables);
    yield ["Client", entry.finding];
    if (!entry.variables) return;
    variables = entry.variables;
  }
  let settings: Settings;
  try {
    settings = readSettings(variables);
  } catch (error) {
    return yield ["Settings", await asProblem(error)];
  }
  // Started together, so that hosts that never answer cost one wait between them.
  const started = Object.entries(CHECKS).map(([subject, check]) =>
    [subject, check(settings).catch(asProblem)] as const
  );
  for (const [subject, finding] of started) yield [subject, await finding];
}

export async function run(args: string[]): Promise<number> {
  const [client] = parseFlags(args, {}, { positionals: 1 }).positionals;
  print(`talent-mcp ${VERSION} on ${Deno.build.os} ${Deno.build.arch}\n`);
  let problems = 0;
  for await (const [subject, { verdict, text, remedy }] of examine(client)) {
    const label = `${verdict.padEnd(9)}${subject.padEnd(16)}`;
    print(label + inert(text));
    if (remedy) print(" ".repeat(label.length) + remedy);
    if (verdict === "problem") problems++;
  }
  print(problems > 0 ? `\n${counted(problems, "problem")} to mend.` : "\nNothing to mend.");
  return problems > 0 ? 1 : 0;
}
