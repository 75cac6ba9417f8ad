/** The types of what the server gives. A tool's schema names only part of a result, so some come from its code. */
import type { JobStage } from "../domain/pipeline/job-stages.ts";
import type { Fit } from "../domain/score/fit.ts";
import type { describeCandidate } from "../features/candidates/describe.ts";
import type { feedbackOn } from "../features/candidates/reviews.ts";
import type { describeJob } from "../features/jobs/jobs.ts";
import type { ResultOf, ToolName as ServerTool } from "../features/registry.ts";

export type { Fit, JobStage };

export type Job = ReturnType<typeof describeJob> & { text: string };
export type Candidate =
  & Awaited<ReturnType<typeof describeCandidate>>["candidate"]
  & Awaited<ReturnType<typeof feedbackOn>>;
export type Entry = ResultOf<"list_applicants">["entries"][number];

interface Fuller {
  get_job: { job: Job };
  get_candidate: { candidate: Candidate };
  search_candidates: {
    candidates: (ResultOf<"search_candidates">["candidates"][number] & { tags?: string[] })[];
    totalMatches: number;
  };
  score_candidate_fit: Fit;
  get_task: { status: string; progress?: { done: number; total: number }; result?: Record<string, unknown> };
  /** The laptop's host adds this one. */
  connect_chat_client: { message: string };
}

export type Results = Omit<{ [Name in ServerTool]: ResultOf<Name> }, keyof Fuller> & Fuller;
export type ToolName = keyof Results;

/** What a destructive tool gives in place of its result. The same call with the handle added goes ahead. */
export interface Question<Preview = unknown> {
  message: string;
  preview: Preview;
  confirmationHandle: string;
}

/** What the page needs to sign a user in at a team's issuer. */
export interface SignInSettings {
  clientId: string;
  scope: string;
  resource: string;
  metadata: { issuer: string; token_endpoint?: string };
}

/** Who is using the page, and where it runs. */
export interface Session {
  user: string;
  /** Names by actors' ids. */
  colleagues: Record<string, string>;
  /** The tools that they may call. */
  tools: string[];
  version: string;
  /** Keeps one user's or one database's drafts apart from another's in the same browser. */
  storageKey: string;
  isDemo?: boolean;
  /** The name of the folder that the server reads resumes from, if it has one. */
  resumeFolder?: string;
  /** Where to suggest that a backup goes. */
  backupFile?: string;
}
