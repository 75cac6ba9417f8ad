export { corrections, correctionsIn } from "./corrections.ts";
export { jobClosed, jobsWhere, openJob, type StoredJob, storedJob } from "./jobs.ts";
export { currentJob, onlyGiven, revisedJob } from "./revise.ts";
export { ownName, stageMeant, stagesIncluding, stagesMeant, storedStages } from "./stages.ts";
