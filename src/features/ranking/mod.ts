export { csvOf } from "./export/sheets.ts";
export {
  dropEarlierFailures,
  dropFailuresNamed,
  dropFilesOnlyOf,
  type MatchResult,
  putResults,
  resultsWhere,
  seenDigests,
} from "./match-results.ts";
export { rankingOf } from "./ranking.ts";
export { exportedFiles, exportsNaming } from "./shortlists.ts";
