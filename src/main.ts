import { helpFor } from "./hosts/cli/help.ts";
import { print, printError } from "./hosts/cli/terminal.ts";
import { describeFailure, UsageError } from "./hosts/cli/usage.ts";
import { VERSION } from "./version.ts";

interface Command {
  /** Gives the exit code. */
  run(args: string[]): Promise<number>;
}

/** Each is loaded only when it is asked for. */
const COMMANDS: Record<string, () => Promise<Command>> = {
  open: () => import("./hosts/cli/open.ts"),
  match: () => import("./hosts/cli/match.ts"),
  call: () => import("./hosts/cli/call.ts"),
  migrate: () => import("./hosts/cli/migrate.ts"),
  seed: () => import("./hosts/cli/seed.ts"),
  backup: () => import("./hosts/cli/backup.ts"),
  restore: () => import("./hosts/cli/restore.ts"),
  doctor: () => import("./hosts/cli/doctor.ts"),
  setup: () => import("./hosts/cli/setup.ts"),
  taxonomy: () => import("./hosts/cli/taxonomy.ts"),
  audit: () => import("./hosts/cli/audit.ts"),
  retention: () => import("./hosts/cli/retention.ts"),
};

function say(text: string): number {
  print(text);
  return 0;
}

async function main(args: string[]): Promise<number> {
  const [first = "", ...rest] = args;
  if (first === "help") return say(helpFor(rest[0]));
  if (args.includes("--help") || args.includes("-h")) return say(helpFor(first));
  if (first === "--version" || first === "-V") return say(`talent-mcp ${VERSION}`);
  if (args.length === 0 && Deno.stdin.isTerminal()) return await (await COMMANDS.open!()).run([]);
  if (first === "" || first.startsWith("-")) return await (await import("./hosts/cli/serve.ts")).run(args);
  if (!Object.hasOwn(COMMANDS, first)) throw new UsageError(`There is no command ${JSON.stringify(first)}.`);
  return await (await COMMANDS[first]!()).run(rest);
}

// A compiled binary has no other program to start as the process that reads files.
if (Deno.args[0] === "--read-document") await import("./documents/child.ts");
else {
  Deno.exit(
    await main(Deno.args).catch(async (error) => {
      const { message, exitCode } = await describeFailure(
        error,
        Object.hasOwn(COMMANDS, Deno.args[0] ?? "") ? Deno.args[0] : undefined,
      );
      printError(message);
      return exitCode;
    }),
  );
}
