/** A role, newest first: title, employer, dates, and what the person did there. */
type Role = readonly [title: string, employer: string, dates: string, work: string];

export interface Applicant {
  name: string;
  place: string;
  roles: readonly Role[];
  education: string;
  skills: string;
  certifications?: string;
}

/** A fictional job and the fictional people who applied for it. */
export interface Opening {
  title: string;
  place: string;
  arrangement: "On-site" | "Hybrid" | "Remote";
  about: string;
  required: readonly string[];
  preferred: readonly string[];
  applicants: readonly Applicant[];
}
