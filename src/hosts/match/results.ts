import { z } from "zod";

const texts = z.array(z.string());
const unreadable = z.object({ file: z.string(), error: z.string(), message: z.string() });

const opinion = z.object({
  by: z.string().optional(),
  score: z.number().optional(),
  summary: z.string().optional(),
  strengths: texts.optional(),
  gaps: texts.optional(),
});

const entry = z.looseObject({
  rank: z.number(),
  file: z.string().optional(),
  candidateId: z.string(),
  name: z.string().optional(),
  total: z.number(),
  coverage: z.number().optional(),
  title: z.string().optional(),
  stage: z.string().optional(),
  met: texts.default([]),
  partial: texts.default([]),
  missing: texts.default([]),
  unknown: texts.optional(),
  /** How many requirements the lists above had no room for. */
  unlisted: z.number().optional(),
  warnings: texts.optional(),
  opinion: opinion.optional(),
});

const job = z.object({
  id: z.string(),
  title: z.string(),
  requirements: z.array(z.object({ label: z.string(), importance: z.string() })).default([]),
});

const scored = z.object({
  candidateId: z.string().optional(),
  file: z.string().optional(),
  total: z.number().optional(),
});

/** The tools that the run calls, and the part of each result that it relies on. */
export const RESULTS = {
  save_job: z.object({ job }),
  get_job: z.object({ job: job.extend({ text: z.string().optional() }) }),
  watch_directory: z.object({
    newFiles: z.array(z.object({ file: z.string(), digest: z.string(), size: z.number() })).default([]),
    newDigests: texts.default([]),
    unsettled: texts.default([]),
    unreadable: z.array(unreadable).default([]),
    awaitingNotification: texts.default([]),
    notifyThreshold: z.number(),
  }),
  import_candidates: z.object({
    results: z.array(z.object({
      file: z.string(),
      row: z.number().optional(),
      status: z.string(),
      error: z.string().optional(),
      message: z.string().optional(),
    })),
  }),
  save_match_result: z.object({ records: z.array(scored).default([]) }),
  send_match_notification: z.object({
    created: z.boolean(),
    record: z.object({
      deliveries: z.array(z.object({ destination: z.string(), status: z.string(), problem: z.string().optional() })),
    }),
  }),
  rank_candidates: z.object({ entries: z.array(entry), totalMatches: z.number() }),
  get_candidate: z.object({ text: z.string() }),
  export_shortlist: z.object({ uri: z.string() }),
};

export type ToolName = keyof typeof RESULTS;
export type ResultOf<Name extends ToolName> = z.output<typeof RESULTS[Name]>;

export type Job = z.output<typeof job>;
export type Entry = z.output<typeof entry>;
export type Opinion = z.output<typeof opinion>;
export type Scored = z.output<typeof scored>;
export type Unreadable = z.output<typeof unreadable>;
