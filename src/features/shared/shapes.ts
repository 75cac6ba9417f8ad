import { z } from "zod";
import { IMPORTANCES } from "../../domain/advert/advert.ts";
import { REVIEW_VERDICTS } from "../../domain/pipeline/reviews.ts";
import { LETTER_STATUSES } from "../../domain/letters/template.ts";
import { jobStatus, stageKind } from "./fields.ts";

// What several tools give back. The tests fail on a field that a schema does not declare.

export const text = z.string();
export const maybeText = text.optional();
export const texts = z.array(text);
export const number = z.number();
export const maybeNumber = number.optional();
/** The kind of a stage, and its name where the job has its own. */
export const stage = { stage: stageKind, stageName: maybeText };
/** A person's name, or what stands in for it. */
export const named = { name: maybeText, knownAs: maybeText.describe("Where no name was read: a contact or the file.") };
export const importance = z.enum(IMPORTANCES);
export const warnings = z.array(z.object({ code: text, message: text }));
export const fileFailures = z.array(z.object({ file: text, error: text, message: text }));

export const job = z.object({
  id: text,
  title: text,
  status: jobStatus,
  stages: z.array(z.object({ name: text, kind: stageKind })).optional(),
  manager: maybeText,
  team: texts.optional(),
  openings: maybeNumber,
  requirements: z.array(
    z.object({
      label: text,
      importance,
      kind: text,
      skillIds: texts,
      phrases: texts.optional(),
      narrowedTo: texts.optional(),
      source: text,
      atLeast: maybeNumber,
      minYears: maybeNumber,
      place: maybeText,
      quote: maybeText,
      flag: maybeText,
      weight: number,
    }),
  ),
  minYears: maybeNumber,
  preferredYears: maybeNumber,
  minYearsQuote: maybeText,
  yearsAtLevel: maybeText,
  yearsPreferred: z.boolean().optional(),
  maxYears: maybeNumber,
  yearsByDegree: z.array(z.object({ level: text, minYears: number })).optional(),
  degree: z.object({
    level: text,
    importance,
    orExperience: z.boolean().optional(),
    subjects: texts.optional(),
    orRelated: z.boolean().optional(),
    quote: maybeText,
  }).optional(),
  notScored: z.array(z.object({ quote: text, reason: text })).optional(),
  seniority: maybeText,
  location: maybeText,
  countryCode: maybeText,
  arrangement: maybeText,
  roleFamilies: texts,
  weights: z.partialRecord(text, number).optional(),
  penaliseOverqualified: z.boolean().optional(),
  versions: text,
  flagAnswers: z.array(z.object({ question: text, answer: text })).optional(),
});

export const profile = z.object({
  name: maybeText,
  email: maybeText,
  phone: maybeText,
  location: maybeText,
  links: texts,
  roles: z.array(z.object({ title: maybeText, employer: maybeText, start: maybeText, end: maybeText })),
  experienceMonths: maybeNumber,
  education: z.array(
    z.object({ degree: maybeText, level: maybeText, institution: maybeText, start: maybeText, end: maybeText }),
  ),
  certifications: texts,
  languages: texts,
  skills: z.array(z.object({ id: text, displayName: text, months: maybeNumber, lastUsed: maybeText })),
});

export const message = z.object({
  batchId: text,
  jobId: text,
  template: text,
  to: text,
  subject: text,
  body: text,
  status: z.enum(LETTER_STATUSES),
  problem: maybeText,
  at: text,
});

export const candidate = profile.extend({
  id: text,
  ...named,
  applications: z.array(z.object({
    jobId: text,
    jobTitle: text,
    ...stage,
    source: maybeText,
    appliedAt: text,
    stageSince: text,
    told: z.boolean(),
    file: maybeText.describe("The resume that it is scored on."),
    history: z.array(z.object({ ...stage, at: text, actor: text, note: maybeText })),
  })),
  notes: z.array(z.object({ at: text, author: text, text, jobId: maybeText })),
  messages: z.array(message),
  tags: texts,
  documents: z.array(
    z.object({ kind: text, filename: text, format: text, importedAt: text, source: maybeText, scored: z.boolean() }),
  ),
  otherColumns: z.record(text, text),
  corrected: texts,
  possibleDuplicates: z.array(z.object({ candidateId: text, sharing: texts })),
  warnings,
  legalHold: z.boolean(),
  asOf: text,
  versions: text,
});

const inside = (parent: string, fields: string): string[] => fields.split(" ").map((field) => `${parent}.${field}`);
const PROFILE_WORDS = "name email phone location links roles education certifications languages";

export const PROFILE_UNTRUSTED: string[] = inside("profile", PROFILE_WORDS);
export const CANDIDATE_UNTRUSTED: string[] = inside(
  "candidate",
  `${PROFILE_WORDS} knownAs notes messages tags documents otherColumns`,
);
export const PROFILE_LISTS: string[] = inside("profile", "skills roles education certifications");
export const CANDIDATE_LISTS: string[] = inside(
  "candidate",
  "skills roles education certifications applications notes messages tags documents",
);

export const notification = z.object({
  id: number,
  idempotencyKey: text,
  jobTitle: text,
  candidateId: text,
  jobId: text,
  total: number,
  at: text,
  deliveries: z.array(
    z.object({ destination: text, status: z.enum(["delivered", "pending"]), attempts: number, problem: maybeText }),
  ),
});

export const opinion = z.object({
  by: maybeText,
  score: maybeNumber,
  summary: maybeText,
  strengths: texts.optional(),
  gaps: texts.optional(),
});

export const profilesToCome = maybeNumber.describe("Profiles that are still being read again after an upgrade.");
/** What a caller thinks of a candidate. It is kept beside the score and never changes it. */
export type Opinion = z.output<typeof opinion>;

export const interview = z.object({
  id: text,
  jobId: text,
  candidateId: text,
  start: text,
  minutes: number,
  interviewers: texts,
  place: maybeText,
  status: z.enum(["scheduled", "to_cancel", "cancelled"]),
});

export const review = z.object({
  jobId: text,
  candidateId: text,
  interviewId: maybeText,
  reviewer: text,
  enteredBy: maybeText.describe("Who passed it on, if the reviewer did not save it."),
  isOwn: z.boolean(),
  verdict: z.enum(REVIEW_VERDICTS),
  comment: maybeText,
  ratings: z.array(z.object({ label: text, rating: number })),
  at: text,
});

export const reviewTally = z.partialRecord(z.enum([...REVIEW_VERDICTS, "hidden"]), maybeNumber)
  .describe("How many reviewers gave each verdict, and how many reviews are hidden from this caller.");

/** The fields that `feedbackOn` adds to a candidate. */
export const feedback = {
  reviews: z.array(review),
  hiddenReviews: z.array(z.object({ jobId: text, count: number })).describe("They show once the caller's own is in."),
  opinions: z.array(opinion.extend({ jobId: text })),
  interviews: z.array(interview),
};
export const FEEDBACK_LISTS: string[] = inside("candidate", "reviews opinions interviews");
