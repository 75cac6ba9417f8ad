export { jobsWhere, storedJob, type StoredJob } from "./jobs.ts";
export { currentJob } from "./revise.ts";
