import type { Importance } from "../../../domain/advert/advert.ts";
import type { Warning } from "../../../domain/document.ts";
import type { ComponentName, RequirementStatus } from "../../../domain/score/fit.ts";

/** What a hiring manager reads in place of our labels. */
export const WORDING = {
  components: {
    skill_overlap: "Skills",
    role_similarity: "Role",
    experience: "Experience",
    qualifications: "Qualifications",
    seniority_distance: "Seniority",
    location_compatibility: "Location",
  } satisfies Record<ComponentName, string>,
  statuses: {
    met: "Met",
    partial: "Partly met",
    not_found: "Not found",
    unknown: "Unknown",
  } satisfies Record<RequirementStatus, string>,
  importances: { required: "Required", preferred: "Preferred" } satisfies Record<Importance, string>,
  warnings: {
    ocr: "Read from a scan",
    hidden_text: "Hidden text in file",
    not_a_resume: "May not be a resume",
    language_not_covered: "Language not covered",
    no_dated_roles: "No dated roles",
    partly_read: "Only partly read",
    unclear_contact: "Contacts unclear",
  } satisfies Record<Warning["code"], string>,
  anonymous: "Candidate",
  withheld: "[…]",
  /** In place of the reason, which may quote the file or its name. */
  unreadable: "It could not be read.",
  /** Blind views hide these, except in capitals, where they are abbreviations (MS, HIS). */
  genderedWords: ["he", "him", "his", "himself", "she", "her", "hers", "herself", "mr", "mrs", "ms", "miss"],
  /** Parts of names and file names that point to nobody when they stand alone. */
  commonWords: [
    ...["the", "and", "of", "de", "del", "der", "van", "von", "la", "le", "da", "di", "al", "bin", "jr", "sr", "dr"],
    ...["cv", "resume", "resumes", "final", "new", "copy", "pdf", "doc", "docx", "txt", "rtf", "odt", "html", "json"],
  ],
};
