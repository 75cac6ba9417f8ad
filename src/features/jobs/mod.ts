export { jobsWhere, type StoredJob, storedJob } from "./jobs.ts";
export { currentJob } from "./revise.ts";
