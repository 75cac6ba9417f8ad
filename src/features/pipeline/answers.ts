/** Reads the file of answers that a manager saves from an exported page. */
import { z } from "zod";
import { decodeText } from "../../documents/plain-text.ts";
import { type Answers, REVIEW_VERDICTS } from "../../domain/pipeline/reviews.ts";
import { ToolError } from "../../toolkit/tool-error.ts";
import * as field from "../shared/fields.ts";
import { bytesOfInline, type InlineDocument } from "../shared/files.ts";

const LARGEST_MB = 10;
const MOST_ANSWERS = 2000;

export const verdict = z.enum(REVIEW_VERDICTS);
export const ratings = z.array(z.object({ label: z.string().trim().min(1).max(400), rating: z.int().min(1).max(5) }))
  .max(100);

const answers: z.ZodType<Answers> = z.object({
  talentMcpAnswers: z.literal(1),
  jobId: field.id,
  jobMark: field.id,
  madeAt: z.iso.datetime({ precision: 3 }).optional(),
  reviewer: field.filledLine,
  answers: z.array(z.object({
    candidateId: field.id,
    verdict,
    comment: field.paragraph.optional(),
    ratings: ratings.optional(),
    at: z.iso.datetime({ precision: 3 }),
  })).max(MOST_ANSWERS),
});

export const refusedAnswers = (cause: string): ToolError =>
  new ToolError("INVALID_ANSWERS", `${cause} Nothing was saved.`);

const NOT_ANSWERS = 'This is not a file of answers. The manager gets one from "Save my answers" on the exported page.';
const damaged = (where = "") =>
  refusedAnswers(`This file of answers is damaged${where}. Ask for it to be saved again.`);

/** @throws {ToolError} `INVALID_ANSWERS`, with the cause. */
export async function readAnswers(document: InlineDocument): Promise<Answers> {
  const bytes = bytesOfInline(document);
  if (bytes.length > LARGEST_MB * 1024 * 1024) throw refusedAnswers(`A file of answers is ${LARGEST_MB} MB at most.`);
  const text = (await decodeText(bytes).catch(() => "")).trim();
  if (!text.startsWith("{") || !text.includes('"talentMcpAnswers"')) throw refusedAnswers(NOT_ANSWERS);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw damaged();
  }
  const { data, error } = answers.safeParse(json);
  if (error) throw damaged(` at ${error.issues[0]!.path.join(".")}`);
  return data;
}
