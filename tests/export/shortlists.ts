import { unzipSync } from "fflate";
import type { Component, ComponentName, RequirementStatus } from "../../src/domain/score/fit.ts";
import { renderShortlist } from "../../src/features/ranking/export/render.ts";
import type { ExportFormat, Shortlist, ShortlistEntry } from "../../src/features/ranking/export/shortlist.ts";

// Everyone here is fictional.
const FIRST_NAMES = ["Imogen", "Tobias", "Zoë", "Kwabena", "Marisol", "Anselm", "Priyamvada"];
const LAST_NAMES = ["Quillfeather", "Okonkwo-Hale", "Brandvold", "Nakashima", "Vasquez", "Thistlewood"];
const LABELS = [
  ...["Registered nurse licence", "Critical care", "Ventilator management", "BLS", "ACLS", "Epic or Cerner"],
  ...["Haemodynamic monitoring", "Wound care", "Precepting", "Titration of vasoactive infusions in unstable adults"],
];
const STATUSES: RequirementStatus[] = ["met", "met", "partial", "met", "not_found", "met", "unknown"];
const WEIGHTS: [ComponentName, number][] = [
  ["skill_overlap", 0.45],
  ["role_similarity", 0.25],
  ["experience", 0.15],
  ["qualifications", 0],
  ["seniority_distance", 0.08],
  ["location_compatibility", 0.07],
];

/** A ranking in which the first person meets everything, and later ones have worked longer and score less. */
export function inventedShortlist({ people = 6, requirements = 6 } = {}): Shortlist {
  const asked = Array.from({ length: requirements }, (_, at) => ({
    label: LABELS[at % LABELS.length] + (at < LABELS.length ? "" : ` ${at}`),
    importance: at < requirements * 0.65 ? "required" as const : "preferred" as const,
  }));

  const entries = Array.from({ length: people }, (_, at): ShortlistEntry => {
    const name = `${FIRST_NAMES[at % FIRST_NAMES.length]} ${LAST_NAMES[at % LAST_NAMES.length]}`;
    const components = WEIGHTS.map(([name, weight]): Component => {
      const rawScore = 0.96 - 0.75 * at / people;
      const known = at !== 2 || name !== "location_compatibility";
      return {
        name,
        known,
        rawScore,
        weight,
        weightedScore: 100 * weight * rawScore,
        reason: "like",
        detail: "Close to it.",
      };
    });
    return {
      rank: at + 1,
      candidateId: `cand_${at}`,
      name,
      email: `applicant${at}@example.com`,
      phone: "+1 512 555 0142",
      location: "Pflugerville, TX",
      title: at % 2 ? "Staff Nurse" : "ICU Nurse",
      employer: "Larkspur General",
      experienceMonths: 30 + 14 * at,
      stage: at === 1 ? "interview" : at === 4 ? "rejected" : "new",
      file: `inbox/${name.replace(" ", "_")}_CV.pdf`,
      warnings: at === 3 ? [{ code: "ocr", message: "Some words may have been misread." }] : [],
      total: Math.round(components.reduce((sum, { weightedScore }) => sum + weightedScore, 0) * 100) / 100,
      coverage: at === 2 ? 0.93 : 1,
      components,
      requirements: asked.map((requirement, column) => {
        const status = at === 0 ? "met" : STATUSES[(at * 3 + column * (at + 1) + (column >> 1)) % STATUSES.length]!;
        const isQuoted = status === "met" || status === "partial";
        return {
          ...requirement,
          status,
          evidence: isQuoted ? `${name} kept up ${requirement.label} on a 24-bed unit` : "",
        };
      }),
    };
  });

  return {
    job: { id: "job_1", title: "Intensive Care Nurse", location: "Austin, TX", requirements: asked },
    totalMatches: people + 10,
    entries,
    unreadable: [{
      file: "Wendeline Farquhar.pdf",
      error: "EXTRACTION_FAILED",
      message: "Wendeline Farquhar.pdf is locked.",
    }],
    filter: "Stage: interview",
    madeAt: "2026-03-14T12:00:00.000Z",
    versions: "reader 1, scorer 1",
  };
}

export const HOSTILE =
  `"'><img src=x onerror="document.title='run'"></script><script>document.title='run'</script><!--`;

/** Every field that a user can write holds `text`. */
export function shortlistSaying(text: string): Shortlist {
  const shortlist = inventedShortlist({ people: 2, requirements: 1 });
  Object.assign(shortlist.job, {
    title: text,
    location: text,
    requirements: [{ label: text, importance: "required" }],
  });
  shortlist.filter = text;
  shortlist.unreadable = [{ file: text, error: "EXTRACTION_FAILED", message: text }];
  for (const entry of shortlist.entries) {
    for (const field of ["name", "email", "phone", "location", "title", "employer", "file"] as const) {
      entry[field] = text;
    }
    entry.warnings = [{ code: "ocr", message: text }];
    entry.requirements = [{ label: text, importance: "required", status: "met", evidence: text, detail: text }];
    for (const component of entry.components) Object.assign(component, { detail: text, evidence: text });
  }
  return shortlist;
}

export async function exported(
  shortlist: Shortlist,
  { format = "html" as ExportFormat, blind = false } = {},
): Promise<string> {
  const { bytes } = await renderShortlist(shortlist, { format, blind });
  const parts = format === "xlsx" ? Object.values(unzipSync(bytes)) : [bytes];
  return parts.map((part) => new TextDecoder("utf-8", { ignoreBOM: true }).decode(part)).join("\n");
}
