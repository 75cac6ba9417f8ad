import { z } from "zod";
import { defineTool } from "../define.ts";
import * as field from "../fields.ts";
import { SCOPES } from "../scopes.ts";
import * as shape from "../shapes.ts";

export const eraseCandidate = defineTool({
  name: "erase_candidate",
  title: "Erase a person",
  description: "Erases everything held on one person for good, once the user has confirmed in a form. Use it when " +
    "they ask to be forgotten. A legal hold blocks it. Says what it could not reach.",
  toolset: "talent",
  scope: SCOPES.erase,
  effect: "destructive",
  input: z.object({ candidateId: field.id, reason: z.string().trim().min(1).max(2000) }),
  output: z.object({ outcome: z.literal("erased"), notReached: shape.texts }),
  confirm: { ask: (args, { app, db }) => app.privacy.question(args, db), twoStep: false },
  run: (args, { app, call }) => app.privacy.erase(args, call),
});
