export { addNotes, addTags, putSelfReport, selfReportOf } from "./annotations.ts";
export {
  applicantsOf,
  type Application,
  type ApplicationFilter,
  applicationsOf,
  applicationsTo,
  candidatesAt,
  changeStages,
  countByStage,
  countByStageName,
  dropUntouched,
  longestWaiting,
  markReapplied,
  markTold,
  STAGE_NAME,
  type StageChange,
  stageNameOf,
  stagesIn,
  theApplication,
} from "./applications.ts";
export {
  type Candidate,
  candidateNotFound,
  type CandidateResume,
  candidatesById,
  changeCandidate,
  formerIds,
  inactiveSince,
  markActive,
  mergedInto,
  resumesOf,
  storedCandidate,
  storedCandidates,
} from "./candidates.ts";
export { addCandidates, type Derived, featuresSince, removeCandidate, removeOtherReadings } from "./derived.ts";
export { describeCandidate } from "./describe.ts";
export {
  addDocuments,
  appliedAt,
  documentsOf,
  flaggedAnswersOf,
  type KnownDocument,
  knownDocuments,
  lettersWith,
  numberedOriginal,
  originalOf,
  type StoredDocument,
  submissionsOf,
  submit,
  withSeveralDocuments,
} from "./documents.ts";
export {
  addErasedAddresses,
  addErasedFiles,
  addressesIn,
  addressesOf,
  digestOfName,
  digestsOf,
  erasedDigests,
  erasureDates,
  fileAddress,
  hasErasedFiles,
  keyedDigests,
  withoutErasedNames,
} from "./erased.ts";
export { addSeals, sealedErasureKeys } from "./erasure-keys.ts";
export { blinded } from "./get-candidate.ts";
export { eventsAbout, idsOf, stoodForTwo } from "./id-spans.ts";
export { holdersOf, identifiersOf, possibleDuplicatesOf } from "./identifiers.ts";
export {
  clockTime,
  describeInterview,
  type Interview,
  interviewFrom,
  interviewsIn,
  interviewsOf,
} from "./interviews.ts";
export { type LeftBehind, leftBehindBy } from "./left-behind.ts";
export { mergedRecordsOf } from "./merges.ts";
export { moveRecords } from "./move-records.ts";
export {
  type Asking,
  candidateMeant,
  inQuestion,
  knownAs,
  naming,
  stageInQuestion,
  standInFor,
  standInsFor,
} from "./naming.ts";
export { parsingOf } from "./parsing.ts";
export { poorlyReadSerials } from "./poorly-read.ts";
export { Profiles, profilesOf } from "./profiles.ts";
export { rereadingOf } from "./rereading.ts";
export {
  describeReview,
  feedbackOn,
  opinionsOn,
  reviewFrom,
  reviewsFor,
  reviewTallies,
  storedReviews,
  userName,
} from "./reviews.ts";
export { checkLabels, rulingsFor, rulingsOn } from "./rulings.ts";
export { readQuery, serialsMatching } from "./search.ts";
export { selectedSerials } from "./selection.ts";
export { splitRecord } from "./split-record.ts";
