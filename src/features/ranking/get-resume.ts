/** What the app shows and saves: a resume as it was scored, a person's files, and a shortlist's file. */
import { z } from "zod";
import { ToolError } from "../../toolkit/tool-error.ts";
import { EXPORT_FORMATS, LONGEST_SHORTLIST } from "./export/shortlist.ts";
import {
  blinded,
  candidateNotFound,
  documentsOf,
  numberedOriginal,
  originalOf,
  profilesOf,
  storedCandidate,
} from "../candidates/mod.ts";
import { defineTool } from "../shared/app.ts";
import * as field from "../shared/fields.ts";
import { currentRules } from "../shared/rules.ts";
import { APP_READS_CANDIDATES } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";
import { rankingOf } from "./ranking.ts";
import { shortlistFile } from "./shortlists.ts";

/** What a browser can show without running anything, by its first bytes. Every other file is shown as its text. */
const SHOWN_AS_THEY_ARE: [RegExp, string][] = [
  [/^.PNG/s, "image/png"],
  [/^\xff\xd8\xff/, "image/jpeg"],
  [/^RIFF....WEBP/s, "image/webp"],
  [/%PDF-/, "application/pdf"],
];

const base64Of = (bytes: Uint8Array): string => Buffer.from(bytes).toString("base64");

export const getResume = defineTool({
  name: "get_resume",
  title: "Get a resume",
  description: "Gives the text of the resume that is scored and, unless blind, the file if it is a PDF or a picture.",
  ...APP_READS_CANDIDATES,
  input: z.object({ candidateId: field.id, jobId: field.id.optional(), blind: z.boolean().optional() }),
  output: z.object({
    text: shape.text,
    headings: shape.texts,
    original: z.object({ mimeType: shape.text, base64: shape.text }).optional(),
  }),
  async run({ candidateId, jobId, blind }, { app }) {
    const { db } = app.database, ids = [candidateId];
    await storedCandidate(db, candidateId);
    const resume = jobId
      ? (await rankingOf(app).score(ids, await rankingOf(app).scoring(jobId))).get(candidateId)?.resume
      : (await profilesOf(app).resumes(ids, await currentRules(app))).get(candidateId);
    if (!resume) throw candidateNotFound(ids);
    const document = (await documentsOf(db, ids)).findLast(({ content }) => content.text === resume.text);
    const text = blind ? blinded(resume) : resume.text, lines = resume.text.split("\n");
    const emphasised = document?.content.emphasis?.filter(({ bold, scale }) => bold || scale > 1.1) ?? [];
    const headings = emphasised.map(({ line }) => lines[line]!).filter((line) => text.includes(line));
    if (blind) return { text, headings };

    const bytes = document?.kind === "resume" ? await originalOf(db, document.id) : undefined;
    const start = Buffer.from(bytes?.subarray(0, 1024) ?? []).toString("latin1");
    const mimeType = SHOWN_AS_THEY_ARE.find(([signature]) => signature.test(start))?.[1];
    return { text, headings, original: bytes && mimeType ? { mimeType, base64: base64Of(bytes) } : undefined };
  },
});

export const getOriginal = defineTool({
  name: "get_original",
  title: "Get an original file",
  description: "Gives one of a person's files as it was imported, by its place in their documents, from 1.",
  ...APP_READS_CANDIDATES,
  input: z.object({ candidateId: field.id, number: z.int().min(1) }),
  output: z.object({ base64: shape.text }),
  async run({ candidateId, number }, { app: { database: { db } } }) {
    await storedCandidate(db, candidateId);
    const bytes = await numberedOriginal(db, candidateId, number);
    if (!bytes) throw new ToolError("FILE_NOT_FOUND", `${candidateId} has no file with the number ${number}.`);
    return { base64: base64Of(bytes) };
  },
});

export const downloadShortlist = defineTool({
  name: "download_shortlist",
  title: "Download a shortlist",
  description: "Gives the file of export_shortlist itself, for these people. `filter` says in it how they were chosen.",
  ...APP_READS_CANDIDATES,
  input: z.object({
    jobId: field.id,
    candidateIds: z.array(field.id).min(1).max(LONGEST_SHORTLIST),
    filter: field.paragraph,
    format: z.enum(EXPORT_FORMATS),
    blind: z.boolean().optional(),
  }),
  output: z.object({ name: shape.text, base64: shape.text }),
  async run(request, context) {
    const { bytes } = await shortlistFile({ ...request, top: LONGEST_SHORTLIST }, context);
    const day = new Date().toISOString().slice(0, 10);
    return { name: `shortlist-${day}${request.blind ? "-blind" : ""}.${request.format}`, base64: base64Of(bytes) };
  },
});
