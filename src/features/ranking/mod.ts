export { type MatchResult, dropEarlierFailures, putResults, resultsWhere, seenDigests, dropFilesOnlyOf } from "./match-results.ts";
export { rankingOf } from "./ranking.ts";
export { exportsNaming } from "./shortlists.ts";
