import { z } from "zod";
import { defineTool } from "../shared/app.ts";
import * as field from "../shared/fields.ts";
import { mayReadCandidates, SCOPES, WITHHELD } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";
import { Intake } from "./intake.ts";
import { SUMMARY } from "./results.ts";

const FEW_FILES = 10;
const HOLDS_MANY = /\.(?:zip|mbox|[ct]sv|xls[xmb]?|ods)$/i;

export const importCandidates = defineTool({
  name: "import_candidates",
  title: "Import candidates",
  description:
    "Reads and stores resumes (PDF, Word, ODT, RTF, HTML, JSON Resume, text, scans), e-mails, ZIP archives and CSV " +
    "or Excel exports, with a result for each resume or row. With jobId each person applies to that job. Importing " +
    "twice adds nothing. For a sheet, use dryRun first to see how its columns were understood.",
  toolset: "talent",
  scope: SCOPES.writeCandidates,
  effect: "write",
  input: z.object({
    path: field.path.optional().describe('A file or folder in the resume folder; "." is all of it.'),
    files: z.array(field.path).max(1000).optional(),
    documents: z.array(field.inlineDocument).max(100).optional().describe("Uploads, each with text or base64."),
    jobId: field.id.optional(),
    asOf: field.asOf,
    source: field.filledLine.optional().describe("Where they came from, such as a job board."),
    columns: z.record(z.string(), z.string()).optional()
      .describe("Corrects a sheet: the field for a heading, such as name, email, skills, stage, other or ignore."),
    dayFirst: z.boolean().optional().describe("Whether 01/02/2026 in a sheet is 1 February."),
    dryRun: z.boolean().optional(),
    readmit: z.boolean().optional().describe("Also takes in people who were erased, when they have applied again."),
  }),
  output: z.object({
    ...SUMMARY,
    dryRun: z.boolean().optional(),
    sheets: z.array(z.object({
      file: shape.text,
      sheet: shape.maybeText,
      headerRow: shape.number,
      columns: z.array(z.object({ heading: shape.text, field: shape.text })),
      notes: shape.texts,
    })).optional(),
  }),
  personal: true,
  untrusted: ["results[].file", "sheets"],
  overflows: ["results", "sheets"],
  isTask: ({ path, files = [], documents = [], dryRun }) => {
    const names = [...files, ...documents.map(({ filename }) => filename)];
    return !dryRun && (path !== undefined || names.length > FEW_FILES || names.some((name) => HOLDS_MANY.test(name)));
  },
  async run(args, { app, call }) {
    const result = await new Intake(app).import(args, call);
    const readsFolder = args.path !== undefined || Boolean(args.files?.length);
    if (mayReadCandidates(call.caller) || !readsFolder) return result;
    // The names in the resume folder are people's names, and what is said of a sheet quotes its cells.
    const given = [args.path, ...args.files ?? [], ...args.documents?.map(({ filename }) => filename) ?? []];
    const results = result.results.map((each) => given.includes(each.file) ? each : { ...each, file: WITHHELD });
    return { ...result, results, sheets: undefined };
  },
});
