export { addNotes, addTags, putSelfReport, selfReportOf } from "./annotations.ts";
export {
  applicantSerials,
  type ApplicationFilter,
  applicationsOf,
  changeStages,
  countByStage,
  dropUntouched,
  longestWaiting,
  type StageChange,
  stagesIn,
  theApplication,
} from "./applications.ts";
export {
  candidateNotFound,
  type CandidateResume,
  candidatesById,
  changeCandidate,
  formerIds,
  inactiveSince,
  storedCandidate,
  storedCandidates,
} from "./candidates.ts";
export { addCandidates, type Derived, featuresSince, removeCandidate } from "./derived.ts";
export { describeCandidate } from "./describe.ts";
export {
  addDocuments,
  documentsOf,
  flaggedAnswersOf,
  type KnownDocument,
  knownDocuments,
  numberedOriginal,
  originalOf,
  type StoredDocument,
} from "./documents.ts";
export { blinded } from "./get-candidate.ts";
export { holdersOf } from "./identifiers.ts";
export { candidateMeant, inQuestion, knownAs, naming } from "./naming.ts";
export { poorlyReadSerials } from "./poorly-read.ts";
export { Profiles, profilesOf } from "./profiles.ts";
export { readQuery } from "./search.ts";
export { selectedSerials } from "./selection.ts";
