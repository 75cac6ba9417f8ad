import { z } from "zod";
import { defineTool } from "../define.ts";
import * as field from "../fields.ts";
import { SCOPES } from "../scopes.ts";
import * as shape from "../shapes.ts";

export const listResumes = defineTool({
  name: "list_resumes",
  title: "List resume files",
  description: "Lists the files in the resume folder and its subfolders, without reading them.",
  toolset: "resumes",
  scope: SCOPES.readCandidates,
  effect: "read",
  input: z.object({ directory: field.directory }),
  output: z.object({
    count: shape.number,
    files: z.array(z.object({ file: shape.text, size: shape.number, modifiedAt: shape.maybeText })),
    skipped: shape.fileFailures,
  }),
  personal: true,
  untrusted: ["files[].file", "skipped[].file"],
  overflows: ["files", "skipped"],
  run: (args, { app }) => app.resumes.list(args),
});
