import { ENDED_STAGES, type Stage } from "../pipeline/stages.ts";

export interface Wording {
  subject: string;
  body: string;
}

/** `told` is a person's word that the news was given, as by sending the draft by hand. `sent` is the mail server's. */
export const LETTER_STATUSES = [
  "draft",
  "queued",
  "sending",
  "sent",
  "told",
  "failed",
  "unknown",
  "cancelled",
  "discarded",
] as const;
export type LetterStatus = typeof LETTER_STATUSES[number];

export const PLACEHOLDERS = [
  "firstName",
  "fullName",
  "jobTitle",
  "location",
  "manager",
  "interviewTime",
  "interviewPlace",
] as const;
export type Placeholder = typeof PLACEHOLDERS[number];

const PLACEHOLDER = new RegExp(String.raw`\{\{\s*(${PLACEHOLDERS.join("|")})\s*\}\}`, "g");

export const withoutPlaceholders = ({ subject, body }: Wording): string =>
  `${subject}\n${body}`.replace(PLACEHOLDER, "\n");

/** What looks like a placeholder and is none, so that it would reach a candidate as it stands. */
export const unknownPlaceholders = (wording: Wording): string[] => [
  ...new Set(withoutPlaceholders(wording).match(/\{+[^{}\n]{0,40}\}*|\}+/g)),
];

export const placeholdersIn = ({ subject, body }: Wording): Set<Placeholder> =>
  new Set([...`${subject}\n${body}`.matchAll(PLACEHOLDER)].map(([, name]) => name as Placeholder));

const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, " ").trim();

export type Values = Partial<Record<Placeholder, string>>;

export const lackingFrom = (values: Values, wording: Wording): Placeholder[] =>
  PLACEHOLDERS.filter((name) => !values[name] && placeholdersIn(wording).has(name));

/** In one pass, so that a value which looks like a placeholder stays text. None may be lacking. */
export function filledIn({ subject, body }: Wording, values: Values): Wording {
  const fill = (text: string) => text.replace(PLACEHOLDER, (_, name: Placeholder) => oneLine(values[name]!));
  return { subject: oneLine(fill(subject)), body: fill(body).replace(/\r\n?/g, "\n") };
}

/** Who gets a built-in letter when nobody is named. */
export const USUAL_STAGE: ReadonlyMap<string, Stage> = new Map([
  ["rejection", "rejected"],
  ["invitation", "interview"],
  ["acknowledgement", "new"],
]);

/** A rejection must follow the decision, which a person confirms, and nobody who is out is invited. */
export function suitsStage(template: string, stage: Stage): boolean {
  if (template === "rejection") return stage === "rejected";
  return !USUAL_STAGE.has(template) || !ENDED_STAGES.includes(stage);
}
