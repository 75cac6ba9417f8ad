import { z } from "zod";
import { defineTool } from "../define.ts";
import * as field from "../fields.ts";
import { SCOPES } from "../scopes.ts";
import * as shape from "../shapes.ts";

export const readResume = defineTool({
  name: "read_resume",
  title: "Read a resume file",
  description: "Gives one file's text and the profile read from it, and stores nothing. To rank people, use " +
    "import_candidates.",
  toolset: "resumes",
  scope: SCOPES.readCandidates,
  effect: "read",
  input: z.object({ filePath: field.path.describe("As list_resumes gives it."), asOf: field.asOf }),
  output: z.object({
    file: shape.text,
    format: shape.text,
    profile: shape.profile,
    warnings: shape.warnings,
    text: shape.text,
  }),
  personal: true,
  untrusted: ["file", ...shape.PROFILE_UNTRUSTED, "text"],
  overflows: [...shape.PROFILE_LISTS, "text"],
  run: (args, { app, call }) => app.resumes.read(args, call),
});
