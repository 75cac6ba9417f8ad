export const REVIEW_VERDICTS = ["strong_yes", "yes", "no", "strong_no"] as const;
export type ReviewVerdict = typeof REVIEW_VERDICTS[number];

export interface Rating {
  label: string;
  /** From 1, poor, to 5, excellent. */
  rating: number;
}

/** One person's view of an application. It stands beside the score and never changes it. */
export interface Review {
  jobId: string;
  candidateId: string;
  interviewId?: string;
  /** The same for all reviews of one reviewer: their caller id, or `name:` and their name if someone passed it on. */
  reviewerKey: string;
  reviewer: string;
  /** Who saved it. */
  actor: string;
  verdict: ReviewVerdict;
  comment?: string;
  ratings: Rating[];
  at: string;
}

interface Sitting {
  id: string;
  startsAt: string;
  interviewers: readonly string[];
}

/** A review that names no interview counts for those that had begun when it was given. */
export const isFeedbackOn = (interview: Sitting, { interviewId, at }: Review): boolean =>
  interviewId ? interviewId === interview.id : at >= interview.startsAt;

/** How many of the interviewers have still to answer. They are counted, as their names are free text. */
export function reviewsMissing(interview: Sitting, reviews: readonly Review[]): number {
  const answered = new Set(reviews.filter((each) => isFeedbackOn(interview, each)).map((each) => each.reviewerKey));
  return Math.max(0, Math.max(1, interview.interviewers.length) - answered.size);
}

export const foldedName = (name: string): string => name.normalize("NFC").trim().replace(/\s+/g, " ").toLowerCase();

export interface Reader {
  id: string;
  /** What a recruiter may have typed to mean them: a name, an address, a user name. */
  knownAs: readonly string[];
  /** They move applications on, for which they need everyone's view. */
  decides: boolean;
}

/** `written` is a name, an address, or `Name <address>`. */
function isMeant({ knownAs }: Reader, written = ""): boolean {
  const parts = written.split(/[<>]/).map(foldedName).filter(Boolean);
  return knownAs.some((name) => parts.includes(foldedName(name)));
}

/**
 * Those of one application's reviews that someone may read. So that nobody is led by a colleague, others' reviews show
 * once one's own is in, and for an interviewer once it is in for that interview. Whoever decides and is not asked for a
 * review, as manager or interviewer, reads them all. `interviews` are in order of time.
 */
export function readableReviews(
  reviews: readonly Review[],
  { reader, manager, interviews }: { reader: Reader; manager?: string; interviews: readonly Sitting[] },
): Review[] {
  const own = reviews.filter(({ reviewerKey }) => reviewerKey === reader.id);
  const attended = interviews.filter(({ interviewers }) => interviewers.some((each) => isMeant(reader, each)));
  const isOwed = (interview?: Sitting) => interview && !own.some((review) => isFeedbackOn(interview, review));
  const isFree = own.length > 0 || reader.decides && attended.length === 0 && !isMeant(reader, manager);
  return reviews.filter((review) =>
    review.actor === reader.id || isFree && !isOwed(attended.findLast((interview) => isFeedbackOn(interview, review)))
  );
}

/** How many reviewers give each verdict. Of one reviewer's several, in order of time, the last counts. */
export function tally(reviews: readonly Review[]): Partial<Record<ReviewVerdict, number>> {
  const verdicts = [...new Map(reviews.map(({ reviewerKey, verdict }) => [reviewerKey, verdict])).values()];
  const counts = REVIEW_VERDICTS.map((verdict) => [verdict, verdicts.filter((each) => each === verdict).length]);
  return Object.fromEntries(counts.filter(([, count]) => count));
}

/** The file that the exported page saves. */
export interface Answers {
  talentMcpAnswers: 1;
  jobId: string;
  /** Tells the job from one with the same id in another installation. */
  jobMark: string;
  /** When the page was exported. */
  madeAt?: string;
  reviewer: string;
  answers: { candidateId: string; verdict: ReviewVerdict; comment?: string; ratings?: Rating[]; at: string }[];
}
