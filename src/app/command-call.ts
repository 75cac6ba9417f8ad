import { AuditTrail } from "../toolkit/audit/trail.ts";
import type { Caller } from "../toolkit/call.ts";
import { RecordSet } from "../toolkit/records.ts";
import { ToolError } from "../toolkit/tool-error.ts";
import type { Call, Desk } from "./desk.ts";

/** Lets a command of the operator's run a use case that has no tool. Its writes are audited as a tool's are. */
export function commandCall(
  { database, keys }: Desk,
  { command, caller, outcome = "ok", confirmation }: {
    command: string;
    caller: Caller;
    outcome?: string;
    confirmation?: Call["confirmation"];
  },
): Call {
  const trail = new AuditTrail(database, keys);
  let records = new RecordSet();
  return {
    caller,
    signal: new AbortController().signal,
    page: { size: 0 },
    require(scope) {
      if (!caller.scopes.has(scope)) {
        throw new ToolError("INSUFFICIENT_SCOPE", `This needs the scope ${scope}, which TALENT_SCOPES does not grant.`);
      }
    },
    concerns: (named) => records.add(named),
    write: (work) =>
      database.write(async (transaction) => {
        const result = await work(transaction);
        const who = { actor: caller.id, client: "talent-mcp", tool: command };
        await trail.append(transaction, {
          ...who,
          outcome,
          confirmation: confirmation?.how,
          records: records.toJSON(),
        });
        records = new RecordSet();
        return result;
      }),
    checkpoint() {},
    progress() {},
    ask: () => Promise.resolve(undefined),
  };
}
