export const SCOPES = {
  readJobs: "talent.jobs.read",
  writeJobs: "talent.jobs.write",
  allJobs: "talent.jobs.all",
  readCandidates: "talent.candidates.read",
  writeCandidates: "talent.candidates.write",
  reject: "talent.candidates.reject",
  erase: "talent.candidates.erase",
  writeReviews: "talent.reviews.write",
  readAudit: "talent.audit.read",
  notify: "talent.notifications.send",
  sendMessages: "talent.messages.send",
} as const;

export const ALL_SCOPES: readonly string[] = Object.values(SCOPES);

export const SHORTLIST_APP_URI = "ui://talent/shortlist.html";

export const TOOLSETS = ["talent", "resumes", "notifications"] as const;
export type Toolset = typeof TOOLSETS[number];

/** What the tools share by which only the app reads candidates. */
export const APP_READS_CANDIDATES = {
  toolset: "talent",
  scope: SCOPES.readCandidates,
  effect: "read",
  unlisted: true,
  personal: true,
} as const;

/** In place of a file's name, which often is a person's, for a caller who may not read candidates. */
export const WITHHELD = "(withheld)";

/** No scope implies another, so what a tool that writes says of people depends on this. */
export const mayReadCandidates = ({ scopes }: { scopes: ReadonlySet<string> }): boolean =>
  scopes.has(SCOPES.readCandidates);
