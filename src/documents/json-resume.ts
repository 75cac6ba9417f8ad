import type { DocumentText } from "../domain/document.ts";
import { compose, dayOf } from "./compose.ts";
import { decodeText } from "./plain-text.ts";
import { DocumentError } from "./document-error.ts";
import { parseJson } from "./json.ts";
import { GAP, type Line } from "./line.ts";
import { PLAIN } from "./look.ts";

type Entry = Record<string, unknown>;

const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

const body = (text: string): Line[] =>
  text ? text.split("\n").map((text) => ({ text, size: PLAIN.size, bold: false })) : [];
const strong = (text: string, scale = 1): Line[] => text ? [{ text, size: PLAIN.size * scale, bold: true }] : [];
const bullets = (list: unknown) => texts(list).flatMap((text) => body(`• ${text}`));

const role = (entry: Entry) => [
  ...strong(join("\t", entry.position, period(entry))),
  ...body(join("\t", entry.name ?? entry.company ?? entry.organization, entry.location)),
  ...body(text(entry.summary)),
  ...bullets(entry.highlights),
  GAP,
];

/** The sections of jsonresume.org's schema. References are left out: their names and words are other people's. */
const SECTIONS: [key: string, heading: string, lines: (entry: Entry) => Line[]][] = [
  ["work", "Experience", role],
  ["volunteer", "Volunteer Experience", role],
  ["education", "Education", (entry) => [
    ...strong(join("\t", join(" in ", entry.studyType, entry.area), period(entry, { open: "" }))),
    ...body(text(entry.institution)),
    ...bullets(entry.courses),
    GAP,
  ]],
  ["certificates", "Certifications", (entry) => body(join("\t", entry.name, entry.issuer, month(entry.date)))],
  ["skills", "Skills", (entry) => body(join(": ", entry.name, texts(entry.keywords).join(", ")))],
  ["languages", "Languages", (entry) => body(join(": ", entry.language ?? entry.name, entry.fluency))],
  ["projects", "Projects", (entry) => [
    ...strong(join("\t", entry.name, period(entry, { open: "" }))),
    ...body(join("\n", entry.description, texts(entry.keywords).join(", "))),
    ...bullets(entry.highlights),
    GAP,
  ]],
  [
    "awards",
    "Awards",
    (entry) => body(join("\n", join(", ", entry.title, entry.awarder, month(entry.date)), entry.summary)),
  ],
  ["publications", "Publications", (entry) => body(join(", ", entry.name, entry.publisher, month(entry.releaseDate)))],
  ["interests", "Interests", (entry) => body(join(": ", entry.name, texts(entry.keywords).join(", ")))],
];

/** Sets a JSON Resume as the text of a conventional one, so that it is read, scored and quoted like any other. */
export async function readJsonResume(bytes: Uint8Array): Promise<DocumentText> {
  const resume = parse(await decodeText(bytes));
  const basics = record(resume.basics), place = record(basics.location);
  const links = texts([basics.url, basics.website, ...entries(basics.profiles).map((profile) => profile.url)]);
  const section = (heading: string, lines: Line[]) =>
    lines.some(({ text }) => text) ? [GAP, ...strong(heading, 1.3), ...lines] : [];
  return compose([
    ...strong(text(basics.name), 2),
    ...body(
      join("\n", basics.label, join(", ", place.city, place.region, place.countryCode), basics.email, basics.phone),
    ),
    ...links.flatMap(body),
    ...section("Summary", body(text(basics.summary))),
    ...SECTIONS.flatMap(([key, heading, lines]) => section(heading, entries(resume[key]).flatMap(lines))),
  ], { links, date: dayOf(text(record(resume.meta).lastModified)) });
}

function parse(json: string): Entry {
  const resume = record(parseJson(json));
  if (resume.basics || resume.work) return resume;
  throw new DocumentError(
    "unsupported",
    'The JSON file is not a JSON Resume: it has neither "basics" nor "work". Export it as JSON Resume, PDF or DOCX.',
  );
}

function period({ startDate, endDate }: Entry, { open = "Present" } = {}): string {
  return join(" – ", month(startDate), month(endDate) || (text(startDate) && open));
}

function month(date: unknown): string {
  const [, year, number] = /^(\d{4})[-/](\d\d)(?!\d)/.exec(text(date)) ?? [];
  return year ? join(" ", MONTHS[Number(number) - 1], year) : text(date);
}

function text(value: unknown): string {
  return typeof value === "string" || typeof value === "number" ? String(value).trim() : "";
}

function texts(list: unknown): string[] {
  return [list].flat().map(text).filter(Boolean);
}

function join(separator: string, ...values: unknown[]): string {
  return texts(values).join(separator);
}

function record(value: unknown): Entry {
  return typeof value === "object" && value !== null ? value as Entry : {};
}

function entries(list: unknown): Entry[] {
  return Array.isArray(list) ? list.map((entry) => typeof entry === "string" ? { name: entry } : record(entry)) : [];
}
