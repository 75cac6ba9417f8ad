import { z } from "zod";
import { defineTool } from "../define.ts";
import * as field from "../fields.ts";
import { SCOPES } from "../scopes.ts";
import * as shape from "../shapes.ts";

export const watchDirectory = defineTool({
  name: "watch_directory",
  title: "Check for new files",
  description: "Lists the files whose content has no saved result for the job yet, those still being written, and " +
    "the good matches that nobody has been told of. Follow it with import_candidates and save_match_result.",
  toolset: "resumes",
  scope: SCOPES.readCandidates,
  effect: "read",
  input: z.object({
    directory: field.directory,
    jobId: field.id.optional(),
    includeSeen: z.boolean().optional(),
    digests: field.digests.optional().describe("For files that are not on this server: gives newDigests."),
  }),
  output: z.object({
    newFiles: z.array(z.object({ file: shape.text, digest: shape.text, size: shape.number })),
    newDigests: shape.texts.optional(),
    unsettled: shape.texts,
    unreadable: shape.fileFailures,
    awaitingNotification: shape.texts,
    notifyThreshold: shape.number,
  }),
  personal: true,
  untrusted: ["newFiles[].file", "unsettled", "unreadable[].file"],
  overflows: ["newFiles", "newDigests", "unsettled", "unreadable", "awaitingNotification"],
  run: (args, { app, call }) => app.inbox.check(args, call),
});
