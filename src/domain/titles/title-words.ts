/** After these comes someone else's title, or the employer: "Assistant to the Director", "Cook at Pilot Inn". */
export const ENDS_OWN_TITLE: readonly string[] = [
  "to the",
  "assistant to",
  "secretary to",
  "receptionist to",
  "advisor to",
  "adviser to",
  "aide to",
  "pa to",
  "ea to",
  "reporting to",
  "office of",
  "at",
  "bei",
  "chez",
];

/** Between a rank and its subject: "Manager of Human Resources". */
export const BEFORE_SUBJECT: ReadonlySet<string> = new Set(["of", "for", "in", "de", "des", "du", "fur"]);

/** Between two jobs: "Designer and Film Editor". */
export const BETWEEN_JOBS: ReadonlySet<string> = new Set(["and", "or", "cum", "und", "et", "y", "兼"]);

/** Words that may stand inside a title without changing the work: "Marketing Senior Manager". */
export const PASSED_OVER: ReadonlySet<string> = new Set(
  ["the", "senior", "sr", "junior", "jr", "i", "ii", "iii", "iv", "interim", "acting"],
);

/** The last word of a title that helps with the work: "Electrician's Helper". */
export const ASSISTING: ReadonlySet<string> = new Set(["assistant", "asst", "aide", "aid", "helper", "clerk"]);

/** Short forms, and what they stand for. */
export const SHORT_FORMS: ReadonlyMap<string, string> = new Map(Object.entries({
  acct: "accountant",
  admin: "administrator",
  asst: "assistant",
  assoc: "associate",
  coord: "coordinator",
  dev: "developer",
  dir: "director",
  eng: "engineer",
  engr: "engineer",
  exec: "executive",
  maint: "maintenance",
  mfg: "manufacturing",
  mgr: "manager",
  mktg: "marketing",
  ops: "operations",
  rep: "representative",
  spec: "specialist",
  supv: "supervisor",
  svc: "service",
  tech: "technician",
}));
