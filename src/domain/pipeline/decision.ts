/** What a decision rested on, and how that is put to the candidate. */
import type { Advert } from "../advert/advert.ts";
import type { ComponentName, Fit, RequirementFit, RequirementStatus } from "../score/fit.ts";
import { criteriaOf } from "../score/verdicts.ts";
import { isBareDate, type Stage } from "./stages.ts";

/** `resume`: a person had it on the screen. `record`: this one candidate was looked up, perhaps by an assistant. */
export type Opened = "resume" | "record" | "nothing";

/** Stored as JSON with a decision and never changed, so a field may be added but none may be renamed. */
export interface Grounds {
  jobTitle: string;
  file: string;
  total: number;
  coverage: number;
  /** `quote` is the advert's, `evidence` the resume's. */
  requirements: (RequirementFit & { quote?: string })[];
  components: { name: ComponentName; points: number; outOf: number; detail: string }[];
  versions: string;
  opened: Opened;
  confirmation?: "user_confirmed" | "client_asserted";
}

export function groundsOf(
  { total, coverage, requirements, components }: Fit,
  advert: Advert,
): Omit<Grounds, "file" | "versions" | "opened"> {
  const quotes = new Map(advert.requirements.map(({ label, quote }) => [label, quote]));
  for (const { about, label } of criteriaOf(advert)) {
    if (about === "years" || about === "degree") {
      quotes.set(label, about === "years" ? advert.minYearsQuote : advert.degree?.quote);
    }
  }
  return {
    jobTitle: advert.title,
    total,
    coverage,
    requirements: requirements.map((verdict) => ({ ...verdict, quote: quotes.get(verdict.label) })),
    components: components.filter(({ weight }) => weight > 0).map(({ name, weightedScore, weight, detail }) => (
      { name, points: weightedScore, outOf: Math.round(weight * 10_000) / 100, detail }
    )),
  };
}

const OUTCOMES: Record<Stage, string> = {
  new: "your application was put among those to be considered",
  screening: "your application was taken forward to screening",
  interview: "your application was taken forward to an interview",
  offer: "it was decided to offer you the job",
  hired: "you were hired",
  withdrawn: "your application was recorded as withdrawn",
  rejected: "it was decided not to take your application further",
};

const FINDINGS: Record<RequirementStatus, string> = {
  met: "met",
  partial: "partly met",
  not_found: "not found in your resume",
  unknown: "could not be judged from your resume",
};

const HEADINGS = { required: "What the job required", preferred: "What the job also wished for" } as const;

const PARTS: Record<ComponentName, string> = {
  skill_overlap: "Skills",
  role_similarity: "Earlier roles",
  experience: "Length of experience",
  qualifications: "Qualifications",
  seniority_distance: "Seniority",
  location_compatibility: "Location",
};

function finding({ label, status, evidence, detail, overriddenBy }: RequirementFit, censor: (text: string) => string) {
  const quote = evidence && `Your resume says: "${evidence.replace(/\s+/g, " ")}"`;
  const why = overriddenBy ? `A member of staff decided this${detail ? `: "${censor(detail)}"` : "."}` : detail;
  return [`- ${label}: ${FINDINGS[status]}.`, why, quote].filter(Boolean).join(" ");
}

/**
 * One decision in words for the candidate. It gives no rank and names no member of staff.
 *
 * @param censor Takes other people out of what staff wrote.
 */
export function explain(
  { stage, at, reason, jobTitle, grounds, timeZone = "UTC" }: {
    stage: Stage;
    at: string;
    reason?: string;
    jobTitle: string;
    grounds?: Grounds;
    timeZone?: string;
  },
  censor: (text: string) => string,
): string {
  const day = new Date(at).toLocaleDateString("en-GB", {
    dateStyle: "long",
    timeZone: isBareDate(at) ? "UTC" : timeZone,
  });
  const opening = `You applied for the job of ${grounds?.jobTitle ?? jobTitle}. On ${day} ${OUTCOMES[stage]}. ` +
    (reason ? `The reason recorded was: "${censor(reason)}"` : "No reason was recorded.");
  if (!grounds) {
    return `${opening}\n\nNo record was kept of the criteria, or of how your resume was read, at the time of this decision.`;
  }
  const findings = Object.entries(HEADINGS).flatMap(([importance, heading]) => {
    const own = grounds.requirements.filter((each) => each.importance === importance);
    return own.length > 0 ? [`${heading}:\n${own.map((each) => finding(each, censor)).join("\n")}`] : [];
  });
  const parts = grounds.components.map(({ name, detail, points, outOf }) =>
    `- ${PARTS[name]}: ${Math.round(points)} of ${Math.round(outOf)} points. ${detail}`
  );
  return [
    opening,
    "Software compared your resume with what the job asked for. This is how that stood at the time.",
    ...findings,
    `The comparison gave ${Math.floor(grounds.total)} points out of 100:\n${parts.join("\n")}`,
    `The score helps staff to sort applications, and decides nothing by itself.${
      grounds.confirmation === "user_confirmed" ? " A member of staff confirmed this decision." : ""
    } If your resume was misread, or leaves something out, you can tell us and ask for the decision to be looked at again.`,
  ].join("\n\n");
}
