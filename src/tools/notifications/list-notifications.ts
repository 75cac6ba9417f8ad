import { z } from "zod";
import { defineTool } from "../define.ts";
import { SCOPES } from "../scopes.ts";
import * as shape from "../shapes.ts";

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
  run: (args, { app, call }) => app.outbox.list(args, call),
});
