export {
  dropEarlierFailures,
  dropFilesOnlyOf,
  type MatchResult,
  putResults,
  resultsWhere,
  seenDigests,
} from "./match-results.ts";
export { rankingOf } from "./ranking.ts";
export { exportsNaming } from "./shortlists.ts";
