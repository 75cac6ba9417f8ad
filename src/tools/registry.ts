import { getTaskTool } from "../toolkit/tasks/get-task.ts";
import type { TalentTool } from "./define.ts";
import { listNotifications } from "./notifications/list-notifications.ts";
import { sendMatchNotification } from "./notifications/send-match-notification.ts";
import { batchProcess } from "./resumes/batch-process.ts";
import { listResumes } from "./resumes/list-resumes.ts";
import { readResume } from "./resumes/read-resume.ts";
import { saveMatchResult } from "./resumes/save-match-result.ts";
import { searchResumes } from "./resumes/search-resumes.ts";
import { watchDirectory } from "./resumes/watch-directory.ts";
import { bulkScoreShortlist } from "./talent/bulk-score-shortlist.ts";
import { eraseCandidate } from "./talent/erase-candidate.ts";
import { exportCandidate } from "./talent/export-candidate.ts";
import { exportShortlist } from "./talent/export-shortlist.ts";
import { extractSkills } from "./talent/extract-skills.ts";
import { getCandidate } from "./talent/get-candidate.ts";
import { getJob } from "./talent/get-job.ts";
import { getPipeline } from "./talent/get-pipeline.ts";
import { getReport } from "./talent/get-report.ts";
import { importCandidates } from "./talent/import-candidates.ts";
import { listAuditEvents } from "./talent/list-audit-events.ts";
import { mergeCandidates } from "./talent/merge-candidates.ts";
import { moveCandidates } from "./talent/move-candidates.ts";
import { rankCandidates } from "./talent/rank-candidates.ts";
import { rejectCandidate } from "./talent/reject-candidate.ts";
import { saveJob } from "./talent/save-job.ts";
import { scoreCandidateFit } from "./talent/score-candidate-fit.ts";
import { searchCandidates } from "./talent/search-candidates.ts";
import { searchJobs } from "./talent/search-jobs.ts";
import { updateCandidate } from "./talent/update-candidate.ts";

/** In the order in which clients list them. */
export const TOOLS: readonly TalentTool[] = [
  searchJobs,
  getJob,
  saveJob,
  extractSkills,
  importCandidates,
  getCandidate,
  searchCandidates,
  updateCandidate,
  scoreCandidateFit,
  rankCandidates,
  bulkScoreShortlist,
  getTaskTool({ toolset: "talent" }),
  moveCandidates,
  getPipeline,
  rejectCandidate,
  mergeCandidates,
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
];
