import { z } from "zod";
import { defineTool } from "../define.ts";
import * as field from "../fields.ts";
import { SCOPES } from "../scopes.ts";
import * as shape from "../shapes.ts";

const points = z.array(z.string().max(500)).max(20).optional();
const record = z.object({
  candidateId: shape.text,
  jobId: shape.text,
  file: shape.text,
  total: shape.number,
  at: shape.text,
});

export const saveMatchResult = defineTool({
  name: "save_match_result",
  title: "Save a match result",
  description: "Saves the server's own score of a person for a job, after which their file is no longer new. Your " +
    "score, summary, strengths and gaps are kept beside it as an opinion, and never change it.",
  toolset: "resumes",
  scope: SCOPES.writeCandidates,
  effect: "write",
  input: z.object({
    ...field.subject,
    jobId: field.id,
    digests: field.digests.optional().describe("In place of one person: imported files, from watch_directory."),
    score: z.number().min(0).max(100).optional(),
    summary: field.paragraph.optional(),
    strengths: points,
    gaps: points,
    by: z.string().max(100).optional().describe("Whose opinion it is."),
  }),
  output: z.object({ record: record.optional(), records: z.array(record).optional() }),
  untrusted: ["record.file", "record.opinion", "records[].file"],
  overflows: ["records"],
  run: (args, { app, call }) => app.matchResults.save(args, call),
});
