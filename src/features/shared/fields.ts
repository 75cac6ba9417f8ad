import { z } from "zod";
import { ARRANGEMENTS } from "../../domain/advert/advert.ts";
import { JOB_STATUSES, STAGES } from "../../domain/pipeline/stages.ts";

// Arguments that several tools take. Each string has a bound, so that no caller can make a result or a row huge.

export const id = z.string().trim().min(1).max(100);
export const line = z.string().trim().max(200);
/** For where an empty string would clear nothing: it then counts as not given. */
export const filledLine = line.min(1);
export const paragraph = z.string().trim().max(5000);
export const path = z.string().min(1).max(4096);
export const stageKind = z.enum(STAGES);
/** A name of one of the job's own stages, or a kind. */
export const stage = z.string().trim().min(1).max(60);
export const jobStatus = z.enum(JOB_STATUSES);
export const arrangement = z.enum(ARRANGEMENTS);
export const countryCode = z.string().trim().regex(
  /^[A-Za-z]{2}$/,
  "must be a two-letter ISO country code, such as US",
);
export const digests = z.array(z.string().regex(/^[0-9a-f]{64}$/, "must be SHA-256 in lower-case hex")).max(200);
export const directory = path.optional().describe("A subfolder of the resume folder.");
export const asOf = z.iso.date("must be a date as YYYY-MM-DD").optional().describe('The day that "present" means.');
export const query = z.string().describe(
  'Words, "phrases", AND, OR, NOT, brackets. A skill is found by any of its names.',
);

export const inlineDocument = z.object({
  filename: z.string().default("document"),
  text: z.string().optional(),
  base64: z.string().optional(),
});

export const subject = {
  candidateId: id.optional(),
  candidateFile: path.optional().describe("Their file in the resume folder, in place of candidateId."),
};
