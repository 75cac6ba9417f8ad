import { z } from "zod";
import { Page } from "../../toolkit/page.ts";
import { defineTool } from "../shared/app.ts";
import { SCOPES } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";
import { notificationsWhere } from "./notifications.ts";

export const listNotifications = defineTool({
  name: "list_notifications",
  title: "List notifications",
  description: "Lists the notifications that were sent, newest first, and whether each was delivered.",
  toolset: "notifications",
  scope: SCOPES.readCandidates,
  effect: "read",
  input: z.object({ limit: z.int().min(1).max(1000).optional() }),
  output: z.object({ notifications: z.array(shape.notification.extend({ name: shape.maybeText })) }),
  personal: true,
  paged: true,
  untrusted: ["notifications[].name"],
  async run({ limit }, { app, call }) {
    const size = limit ?? call.page.size;
    const before = call.page.after && Number(call.page.after[0]);
    const rows = await notificationsWhere(app.database.db, { before, limit: size + 1 });
    return { notifications: Page.of(rows.map((item) => ({ item, cursor: [item.id] })), size) };
  },
});
