/** After these comes someone else's title, or the employer: "Deputy to the Director", "Cook at Pilot Inn". */
export const ENDS_OWN_TITLE: readonly string[] = [
  "to the",
  "reporting to",
  "promoted from",
  "office of",
  "at",
  "bei",
  "chez",
];

/** These work for the person whose title follows: "Assistant to CEO", "Driver for the General Manager". */
export const SERVING: readonly string[] =
  "assistant asst secretary receptionist advisor adviser aide pa ea support deputy driver chauffeur clerk".split(" ");

/** Before one of those, the initials of the person who is served: "CEO Assistant". */
export const CHIEFS: readonly string[] = ["ceo", "cfo", "cio", "coo", "cto", "vp"];

/** The same, as a possessive: "Manager's Secretary". */
export const SUPERIORS: readonly string[] = ["manager", "director", "president", "chairman", "principal", ...CHIEFS];

/** Professions that also name what other people's work is about. */
export const PROFESSIONS: readonly string[] = `architect artist attorney baker chef cook dentist doctor driver
  electrician guard lawyer nanny nurse paralegal pharmacist physician pilot plumber surgeon teacher therapist
  veterinarian`.split(/\s+/);

/** After a profession, these show that it is only the subject: "Pilot Plant Operator", "Physician Liaison". */
export const AFTER_A_SUBJECT: readonly string[] = `agency billing call car compensation county credentialing engagement
  hiring liaison licensing merchant office onboarding outreach placement plant program programme programs project
  projects rail recruiting recruitment referral relations retention scale scheduler scheduling scheme services shadow
  shadowing staffing studies study training`.split(/\s+/);

/** Professions that are also adjectives. Unlike a Nurse Manager, a Pilot Manager is not of the profession. */
export const ALSO_ADJECTIVES: readonly string[] = ["pilot"];

/** Titles that end in one of these are of work at a desk. */
export const AT_A_DESK: readonly string[] = "administrator assistant coordinator manager specialist".split(" ");

/** Before a profession, these say that it is the person's own. */
export const QUALIFIED: readonly string[] =
  "registered licensed certified chartered qualified practical vocational charge clinical".split(" ");

/** Between a rank and its subject: "Manager of Human Resources". */
export const BEFORE_SUBJECT: ReadonlySet<string> = new Set(["of", "for", "in", "de", "des", "du", "fur"]);

/** Between two jobs: "Designer and Film Editor". */
export const BETWEEN_JOBS: ReadonlySet<string> = new Set(["and", "or", "cum", "und", "et", "y", "兼"]);

/** Words that may stand inside a title without changing the work: "Marketing Senior Manager". */
export const PASSED_OVER: ReadonlySet<string> = new Set(
  ["the", "senior", "sr", "junior", "jr", "i", "ii", "iii", "iv", "interim", "acting"],
);

/** The last word of a title that helps with the work: "Electrician's Helper". */
export const ASSISTING: ReadonlySet<string> = new Set(
  ["assistant", "asst", "aide", "aid", "helper", "clerk"],
);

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
