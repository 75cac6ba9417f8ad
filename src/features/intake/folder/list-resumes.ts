import { z } from "zod";
import { defineTool } from "../../shared/app.ts";
import * as field from "../../shared/fields.ts";
import { SCOPES } from "../../shared/scopes.ts";
import * as shape from "../../shared/shapes.ts";
import { metadata } from "./read-files.ts";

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
  async run({ directory }, { app }) {
    const { files, skipped } = await app.folder.list(directory);
    return { count: files.length, files: files.map(metadata), skipped };
  },
});
