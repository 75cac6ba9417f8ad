/** Notes and decisions record a token's subject, which tells a colleague nothing. The app shows a name in its place. */
import { z } from "zod";
import { defineTool } from "../shared/app.ts";
import { clipped } from "../shared/failures.ts";
import { SCOPES } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";

const FOR_THE_APP = { toolset: "talent", scope: SCOPES.readJobs, unlisted: true, input: z.object({}) } as const;

export const listColleagues = defineTool({
  name: "list_colleagues",
  title: "List colleagues",
  description: "Gives the names of those who have used the app, by their ids.",
  ...FOR_THE_APP,
  effect: "read",
  output: z.object({ names: z.record(shape.text, shape.text) }),
  async run(_, { app }) {
    const rows = await app.database.db.selectFrom("colleagues").select(["id", "name"]).execute();
    return { names: Object.fromEntries(rows.map(({ id, name }) => [id, name])) };
  },
});

export const saveOwnName = defineTool({
  name: "save_own_name",
  title: "Save one's own name",
  description: "Records the name in the caller's token.",
  ...FOR_THE_APP,
  effect: "write",
  output: z.object({}),
  async run(_, { call, call: { caller } }) {
    if (!caller.name) return {};
    const name = clipped(caller.name, 200);
    await call.write((db) =>
      db.insertInto("colleagues").values({ id: caller.id, name })
        .onConflict((conflict) => conflict.column("id").doUpdateSet({ name })).execute()
    );
    return {};
  },
});
