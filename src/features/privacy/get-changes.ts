import { z } from "zod";
import { toolkitDb } from "../../toolkit/database/tables.ts";
import { defineTool } from "../shared/app.ts";
import { SCOPES } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";

/** Every change is in the audit trail, whichever process made it, so the trail's end is a cursor for all of them. */
export const getChanges = (writingTools: () => string[]) =>
  defineTool({
    name: "get_changes",
    title: "Has anything changed?",
    description: "Says whether anything was changed after the cursor that an earlier call gave.",
    toolset: "talent",
    scope: SCOPES.readJobs,
    effect: "read",
    unlisted: true,
    input: z.object({ after: z.int().min(0).optional() }),
    output: z.object({ cursor: shape.number, changed: z.boolean() }),
    async run({ after }, { app }) {
      const events = toolkitDb(app.database.db).selectFrom("audit_events").select("seq").limit(1);
      const cursor = (await events.orderBy("seq", "desc").executeTakeFirst())?.seq ?? 0;
      if (after === undefined || after >= cursor) return { cursor, changed: false };
      const change = events.where("seq", ">", after).where("tool", "in", writingTools())
        .where("outcome", "!=", "confirmation_required");
      return { cursor, changed: await change.executeTakeFirst() !== undefined };
    },
  });
