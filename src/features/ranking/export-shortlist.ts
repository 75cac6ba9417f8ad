import { z } from "zod";
import { ToolError } from "../../toolkit/tool-error.ts";
import { EXPORT_FORMATS, LONGEST_SHORTLIST, USUAL_SHORTLIST } from "./export/shortlist.ts";
import { candidatesById, storedCandidates } from "../candidates/mod.ts";
import { defineTool } from "../shared/app.ts";
import * as field from "../shared/fields.ts";
import { SCOPES } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";
import { recordExport, resourceName, shortlistFile } from "./shortlists.ts";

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
    stages: z.array(field.stage).min(1).max(40).optional().describe("All but rejected and withdrawn, unless given."),
    candidateIds: z.array(field.id).min(1).max(500).optional(),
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
  async run(request, { app, call }) {
    const { jobId, format, blind } = request;
    await storedCandidates(app.database.db, request.candidateIds ?? []);
    const { bytes, mimeType, ids } = await shortlistFile(request, { app, call });
    const name = `shortlist-${jobId}${blind ? "-blind" : ""}.${format}`;
    const { results } = app;
    const path = results && await call.write(async (db) => {
      if ((await candidatesById(db, ids)).size < ids.length) {
        throw new ToolError(
          "SHORTLIST_CHANGED",
          "Someone was erased or merged while the shortlist was made. Export it again.",
        );
      }
      await recordExport(db, name, ids);
      return results.write(name, bytes);
    });
    const uri = `talent://shortlists/${jobId}/${resourceName(request)}`;
    return { uri, name, mimeType, count: ids.length, path: path && (call.caller.remote ? name : path) };
  },
});
