import { parse as parseJson, type ParseError, visit } from "jsonc-parser";
import type { DocumentText } from "../domain/document.ts";
import { compose, dayOf } from "./compose.ts";
import { decodeText } from "./plain-text.ts";
import { DocumentError } from "./document-error.ts";
import { enforce } from "./limits.ts";
import { GAP, type Line } from "./line.ts";
import { PLAIN } from "./look.ts";

type Entry = Record<string, unknown>;

/** As a chat assistant hands it over, with or without a sentence before and after. */
const CODE_FENCE = /^ {0,3}(?:```|~~~)\w{0,9}\s{1,9}(\{[^]*?)(?:(?:```|~~~) *$|(?![^]))/m;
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
  const written = await decodeText(bytes);
  const resume = parse(CODE_FENCE.exec(written)?.[1] ?? written);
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
  // People edit these by hand, and leave comments and trailing commas.
  const errors: ParseError[] = [];
  let depth = 0;
  const [deeper, higher] = [() => enforce("nesting", ++depth), () => void depth--];
  visit(json, { onArrayBegin: deeper, onObjectBegin: deeper, onArrayEnd: higher, onObjectEnd: higher });
  const resume = record(parseJson(json, errors, { allowTrailingComma: true }));
  if (errors.length > 0) {
    const line = json.slice(0, errors[0]!.offset).split("\n").length;
    throw new DocumentError("damaged", `The JSON file is damaged or incomplete at line ${line}. Export it again.`);
  }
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
