/** What a recruiter reads in place of our labels. */
import type { Warning } from "../domain/document.ts";
import type { ComponentName, RequirementStatus } from "../domain/score/fit.ts";

export const COMPONENTS: Record<ComponentName, string> = {
  skill_overlap: "Skills",
  role_similarity: "Role",
  experience: "Experience",
  qualifications: "Qualifications",
  seniority_distance: "Seniority",
  location_compatibility: "Location",
};

export const STATUSES: Record<RequirementStatus, string> = {
  met: "Met",
  partial: "Partly met",
  not_found: "Not found",
  unknown: "Unknown",
};

export const IMPORTANCES = { required: "Must-haves", preferred: "Wishes" } as const;

const WARNINGS: Partial<Record<Warning["code"], string>> = {
  ocr: "Read from a scan",
  hidden_text: "Hidden text in file",
  not_a_resume: "May not be a resume",
};
export const warningName = (code: string): string => WARNINGS[code as Warning["code"]] ?? sentence(code);

export function bandOf(total: number): "strong" | "good" | "partial" | "weak" {
  return total >= 85 ? "strong" : total >= 70 ? "good" : total >= 40 ? "partial" : "weak";
}

/** `no_dated_roles` and `firstName` as words. */
export function sentence(label: string): string {
  const words = label.replaceAll("_", " ").replace(
    /(?<=^[a-z]+)[A-Z](?=[a-z])/,
    (capital) => ` ${capital.toLowerCase()}`,
  );
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
export const people = (count: number): string => counted(count, "person", "people");

export const duration = (months: number): string =>
  months < 12 ? counted(months, "month") : counted(Math.floor(months / 12), "year");

export const day = (instant: string | number): string =>
  new Date(instant).toLocaleDateString(undefined, { dateStyle: "medium" });
export const moment = (instant: string): string =>
  new Date(instant).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** For a step of an application. A date from a sheet is kept as midnight in UTC, and is that date everywhere. */
export const dated = (instant: string, words = moment): string =>
  instant.endsWith("T00:00:00.000Z") ? day(`${instant.slice(0, 10)}T12:00`) : words(instant);

/** By their ids. The app fills it when it starts. */
export const colleagues = new Map<string, string>();

/** An actor's name, or else their id without the issuer or the `local:` before it. */
export const actorName = (actor: string): string =>
  colleagues.get(actor) ?? actor.replace(/^local:|^https?:\S+[#| ]/, "");

export const joined = (...parts: (string | false | 0 | undefined)[]): string => parts.filter(Boolean).join(" · ");

/** What to add to the news of a rejection, a withdrawal or a closed job. */
export const stillBooked = ({ interviewsToCancel: booked }: { interviewsToCancel?: unknown[] }): string =>
  booked ? ` Today lists ${counted(booked.length, "interview")} that you still have to cancel.` : "";
