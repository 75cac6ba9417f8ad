export { comingInterviews, interviewsToCancel } from "./coming-interviews.ts";
export { corrections, correctionsIn } from "./corrections.ts";
export { jobClosed, jobMark, jobsWhere, openJob, type StoredJob, storedJob } from "./jobs.ts";
export { currentJob, onlyGiven, revisedJob } from "./revise.ts";
export { ownName, stageMeant, stagesIncluding, stagesMeant, storedStages } from "./stages.ts";
