import { getTaskTool } from "../toolkit/tasks/get-task.ts";
import { getCandidate } from "./candidates/get-candidate.ts";
import { mergeCandidates } from "./candidates/merge-candidates.ts";
import { searchCandidates } from "./candidates/search-candidates.ts";
import { splitCandidate } from "./candidates/split-candidate.ts";
import { updateCandidate } from "./candidates/update-candidate.ts";
import { batchProcess } from "./intake/folder/batch-process.ts";
import { listResumes } from "./intake/folder/list-resumes.ts";
import { readResume } from "./intake/folder/read-resume.ts";
import { searchResumes } from "./intake/folder/search-resumes.ts";
import { watchDirectory } from "./intake/folder/watch-directory.ts";
import { importCandidates } from "./intake/import-candidates.ts";
import { checkMailbox } from "./intake/mailbox/check-mailbox.ts";
import { getMailbox, listWaitingMail, placeMail } from "./intake/mailbox/waiting-mail.ts";
import { seed } from "./intake/seed.ts";
import { listColleagues, saveOwnName } from "./jobs/colleagues.ts";
import { extractSkills } from "./jobs/extract-skills.ts";
import { getJob } from "./jobs/get-job.ts";
import { importVocabulary } from "./jobs/import-vocabulary.ts";
import { saveJob } from "./jobs/save-job.ts";
import { searchJobs } from "./jobs/search-jobs.ts";
import { downloadDrafts, listBatches, settleMessages } from "./messages/batches.ts";
import { draftMessages, previewMessages } from "./messages/draft-messages.ts";
import { sendMessages } from "./messages/send-messages.ts";
import { listTemplates, removeTemplate, saveTemplate } from "./messages/templates.ts";
import { listNotifications } from "./notifications/list-notifications.ts";
import { sendMatchNotification } from "./notifications/send-match-notification.ts";
import { getDecision } from "./pipeline/get-decision.ts";
import { getPipeline } from "./pipeline/get-pipeline.ts";
import { moveCandidates } from "./pipeline/move-candidates.ts";
import { rejectCandidate } from "./pipeline/reject-candidate.ts";
import { getCalendarFile, saveInterview } from "./pipeline/save-interview.ts";
import { saveReview } from "./pipeline/save-review.ts";
import { backUp } from "./privacy/backup/backups.ts";
import { eraseCandidate } from "./privacy/erase-candidate.ts";
import { exportCandidate } from "./privacy/export-candidate.ts";
import { getChanges } from "./privacy/get-changes.ts";
import { listAuditEvents, verifyAudit } from "./privacy/list-audit-events.ts";
import { eraseExpired, listExpired } from "./privacy/retention.ts";
import { bulkScoreShortlist } from "./ranking/bulk-score-shortlist.ts";
import { exportShortlist } from "./ranking/export-shortlist.ts";
import { downloadShortlist, getOriginal, getResume } from "./ranking/get-resume.ts";
import { countApplications, describeApplicants, listApplicants } from "./ranking/list-applicants.ts";
import { rankCandidates } from "./ranking/rank-candidates.ts";
import { saveMatchResult } from "./ranking/save-match-result.ts";
import { scoreCandidateFit } from "./ranking/score-candidate-fit.ts";
import { downloadReport, getReport } from "./reports/get-report.ts";
import type { App, TalentTool } from "./shared/app.ts";
import type { Tables } from "./shared/tables.ts";

/** In the order in which clients list them. */
const TABLE = [
  searchJobs,
  getJob,
  saveJob,
  extractSkills,
  importCandidates,
  checkMailbox,
  getCandidate,
  searchCandidates,
  updateCandidate,
  scoreCandidateFit,
  rankCandidates,
  bulkScoreShortlist,
  getTaskTool<App, Tables>({ toolset: "talent" }),
  moveCandidates,
  getPipeline,
  saveInterview,
  saveReview,
  rejectCandidate,
  getDecision,
  saveTemplate,
  draftMessages,
  sendMessages,
  mergeCandidates,
  splitCandidate,
  exportShortlist,
  exportCandidate,
  eraseCandidate,
  getReport,
  listAuditEvents,
  listResumes,
  readResume,
  searchResumes,
  watchDirectory,
  batchProcess,
  saveMatchResult,
  sendMatchNotification,
  listNotifications,

  // Unlisted: for the app and the commands.
  seed,
  importVocabulary,
  listExpired,
  eraseExpired,
  verifyAudit,
  listColleagues,
  saveOwnName,
  backUp,
  listApplicants,
  describeApplicants,
  countApplications,
  getMailbox,
  listWaitingMail,
  placeMail,
  getResume,
  getOriginal,
  downloadShortlist,
  listTemplates,
  removeTemplate,
  previewMessages,
  listBatches,
  downloadDrafts,
  settleMessages,
  getCalendarFile,
  downloadReport,
  getChanges((): string[] => TOOLS.filter(({ effect }) => effect !== "read").map(({ name }) => name)),
] as const;

export const TOOLS: readonly TalentTool[] = TABLE;
export const LISTED_TOOLS: readonly TalentTool[] = TOOLS.filter(({ unlisted }) => !unlisted);

type Types = {
  [Tool in Extract<typeof TABLE[number], { types?: object }> as Tool["name"]]: NonNullable<Tool["types"]>;
};

/** The types that each tool's file declares, by the tool's name, for those who call it. */
export type ToolName = keyof Types;
export type ArgumentsOf<Name extends ToolName> = Types[Name]["arguments"];
export type ResultOf<Name extends ToolName> = Types[Name]["result"];
