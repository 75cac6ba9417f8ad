import { z } from "zod";
import { readResume as readResumeText } from "../../../domain/resume/read-resume.ts";
import { defineTool } from "../../shared/app.ts";
import * as field from "../../shared/fields.ts";
import { throwFileFault } from "../../shared/files.ts";
import { currentRules } from "../../shared/rules.ts";
import { SCOPES } from "../../shared/scopes.ts";
import * as shape from "../../shared/shapes.ts";
import { readFile } from "./read-files.ts";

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
    pages: shape.maybeNumber,
    asOf: shape.text,
    profile: shape.profile,
    warnings: shape.warnings,
    text: shape.text,
  }),
  personal: true,
  untrusted: ["file", ...shape.PROFILE_UNTRUSTED, "text"],
  overflows: [...shape.PROFILE_LISTS, "text"],
  async run({ filePath, asOf }, { app, call }) {
    const found = await app.folder.file(filePath);
    const document = await readFile(found, { app, call }).catch(throwFileFault);
    const { taxonomy } = await currentRules(app);
    const reading = readResumeText(document, {
      taxonomy,
      filename: filePath,
      asOf,
      today: new Date().toISOString().slice(0, 10),
    });
    const { text, format, pages } = document;
    return {
      file: found.file,
      format,
      pages,
      asOf: reading.asOf,
      profile: reading.profile,
      warnings: reading.warnings,
      text,
    };
  },
});
