import { z } from "zod";
import { defineTool } from "../define.ts";
import * as field from "../fields.ts";
import { SCOPES } from "../scopes.ts";
import * as shape from "../shapes.ts";

export const batchProcess = defineTool({
  name: "batch_process",
  title: "Read many files",
  description: "Reads several files in the resume folder at once, with a result for each, and stores nothing. One " +
    "bad file does not stop the rest.",
  toolset: "resumes",
  scope: SCOPES.readCandidates,
  effect: "read",
  input: z.object({
    files: z.array(field.path).max(1000).optional(),
    directory: field.directory,
    operation: z.enum(["extract_text", "metadata_only"]).optional(),
  }),
  output: z.object({
    processed: shape.number,
    succeeded: shape.number,
    failed: shape.number,
    results: z.array(
      z.object({
        file: shape.text,
        success: z.boolean(),
        text: shape.maybeText,
        error: shape.maybeText,
        message: shape.maybeText,
      }),
    ),
  }),
  personal: true,
  costly: true,
  untrusted: ["results[].file", "results[].text"],
  overflows: ["results"],
  run: (args, { app, call }) => app.resumes.batch(args, call),
});
