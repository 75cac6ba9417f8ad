/** What one mention shows, from the weakest to the strongest. Of several about one credential, the strongest counts. */
const FINDINGS = [
  "unclear",
  "employer",
  "client",
  "colleague",
  "beginner",
  /** A keyword among others. */
  "listed",
  "wished",
  "studying",
  /** The applicant goes by the name: in a summary, or in the title of an earlier job. */
  "described",
  "denied",
  "lapsed",
  "currentTitle",
  /** Said to be held, or put under a heading for licences. */
  "stated",
] as const;
export type Finding = typeof FINDINGS[number];
export const HELD: ReadonlySet<Finding> = new Set<Finding>([
  "beginner",
  "listed",
  "described",
  "currentTitle",
  "stated",
]);

export const rank = (finding: Finding): number => FINDINGS.indexOf(finding);
