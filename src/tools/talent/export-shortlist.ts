import { z } from "zod";
import { EXPORT_FORMATS, LONGEST_SHORTLIST, USUAL_SHORTLIST } from "../../views/shortlist.ts";
import { defineTool } from "../define.ts";
import * as field from "../fields.ts";
import { SCOPES } from "../scopes.ts";
import * as shape from "../shapes.ts";

export const exportShortlist = defineTool({
  name: "export_shortlist",
  title: "Export a shortlist",
  description: "Makes a job's ranking into a file for a hiring manager: a self-contained page with the evidence, or " +
    "a spreadsheet. Gives a resource link, and a path where a results folder is set.",
  toolset: "talent",
  scope: SCOPES.readCandidates,
  effect: "read",
  input: z.object({
    jobId: field.id,
    format: z.enum(EXPORT_FORMATS).default("html"),
    top: z.int().min(1).max(LONGEST_SHORTLIST).optional().describe(`${USUAL_SHORTLIST} unless given.`),
    blind: z.boolean().optional().describe("Leaves out names and all else that identifies."),
  }),
  output: z.object({
    uri: shape.text,
    name: shape.text,
    mimeType: shape.text,
    count: shape.number,
    path: shape.maybeText,
  }),
  personal: true,
  links: ({ uri, name, mimeType }) => [{ uri, name, mimeType }],
  run: (args, { app, call }) => app.shortlists.export(args, call),
});
