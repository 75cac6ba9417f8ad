import assert from "node:assert/strict";
import { jobNamedIn } from "../../src/domain/mail/job-named.ts";

const JOBS = [
  { title: "ICU Nurse", reference: "N-17" },
  { title: "Senior ICU Nurse" },
  { title: "Porter (Nights)", reference: "7" },
  { title: "Cook - Leeds" },
  { title: "Cook - York" },
  { title: "Head Porter", isOpen: false },
].map((job, i) => ({ id: `job_00${i}`, isOpen: true, ...job }));

Deno.test("a subject names a job by its reference or its fullest title, and never one of two", () => {
  const subjects = {
    "Fwd: application – icu nurse": "ICU Nurse",
    "Nurse, ICU (senior)": "Senior ICU Nurse",
    "Senior ICU Nurse, ref. N17": "ICU Nurse",
    "Porter": "Porter (Nights)",
    "Cook in York": "Cook - York",
    "Cook": undefined,
    "Head porter": undefined,
    "ICU nurse or porter": undefined,
    "Reporter, 7 June, N-170": undefined,
  };
  for (const [subject, title] of Object.entries(subjects)) {
    assert.equal(jobNamedIn(subject, JOBS)?.title, title, subject);
  }
});
