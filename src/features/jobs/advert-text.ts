import { cleanText } from "../../documents/clean.ts";
import { decodeText } from "../../documents/plain-text.ts";
import { sniffFormat } from "../../documents/format.ts";
import { enforce } from "../../documents/limits.ts";
import type { DocumentReader } from "../../documents/reader.ts";
import type { AdvertCorrections } from "../../domain/advert/advert.ts";
import { postingInHtml, readPosting } from "../../domain/advert/posting.ts";
import { invalid, quoted, some } from "../shared/failures.ts";
import { bytesOfInline, type InlineDocument, throwFileFault } from "../shared/files.ts";

export interface AdvertSource {
  text?: string;
  document?: InlineDocument;
}

export interface AdvertText {
  text: string;
  /** What a structured posting states outright. */
  stated?: AdvertCorrections;
}

const MARKUP = /<\/(?:p|li|ul|div|h[1-6]|strong|b)>|<br\s?\/?>/i;
/** An object or a list of them, perhaps in a code fence or under comments. "[Remote] Nurse" is neither. */
const JSON_START = /^(?:(?:```|~~~)\w{0,9}\s+)?(?:\/\/.*\n\s*){0,20}(?:\[\s*)?(?:\{\s*(?:["}]|\/\/)|\]$)/;
const LINK = /^(?:https?:\/\/|www\.)\S+$/i;
const FILE_NAME = /^(?!.*(?:[.!?:] |\/\/)).{1,255}\.(?:pdf|docx?|odt|rtf|txt|md|html?|json)$/i;

/** A board's list of all its jobs does not say which one is meant. */
function refuseSeveral(json: unknown): void {
  const { jobs, "@graph": graph } = json as Record<string, unknown>;
  const postings = [json, jobs, graph].find(Array.isArray)?.flatMap((item) => readPosting(item) ?? []) ?? [];
  if (postings.length < 2) return;
  const titles = some(postings.map(({ title = "" }) => quoted(title)), 5);
  throw invalid(`This JSON holds ${postings.length} postings (${titles}), and nothing was saved. Give one of them.`);
}

async function postingInJson(json: string): Promise<ReturnType<typeof readPosting>> {
  const parsed = (await import("../../documents/json.ts")).parseJson(json);
  refuseSeveral(parsed);
  const posting = readPosting(parsed);
  if (posting) return posting;
  throw invalid(
    "This JSON is not one schema.org, Greenhouse or Lever job posting. Give one posting, or the advert's text.",
  );
}

async function read(bytes: Uint8Array, reader: DocumentReader): Promise<AdvertText> {
  enforce("fileBytes", bytes.length);
  if (!["text", "markdown", "html", "json"].includes(sniffFormat(bytes))) return await reader.read(bytes);
  const written = (await decodeText(bytes)).trim();
  const isHtml = sniffFormat(bytes) === "html" || written.startsWith("<script") || MARKUP.test(written);
  const posting = JSON_START.test(written) ? await postingInJson(written) : isHtml ? postingInHtml(written) : undefined;
  if (!posting && !isHtml) return await reader.read(bytes);

  // As a whole page in UTF-8, whatever fragment or encoding it came as.
  const page = new TextEncoder().encode(`\ufeff<html>${posting?.html ?? written}`);
  const { title, location, arrangement } = posting ?? {};
  const stated = Object.entries({ title, location, arrangement }).flatMap(([field, value]) =>
    value ? [[field, cleanText(value).replace(/\s+/g, " ")]] : []
  );
  return { text: (await reader.read(page)).text, stated: Object.fromEntries(stated) };
}

/** An advert's text from any form that it comes in, with what a structured posting states outright. */
export async function advertText({ text, document }: AdvertSource, reader: DocumentReader) {
  if (text?.trim() && document) throw invalid("Give the advert as text or as document, not both.");
  if ([LINK, FILE_NAME].some((pointer) => pointer.test(text?.trim() ?? ""))) {
    throw invalid(
      "That is a link or a file's name, which save_job does not open, and nothing was saved. Give the advert's own " +
        "words as text, or the file's content as document.",
    );
  }
  const source = document ?? (text?.trim() ? { filename: "advert", text } : undefined);
  return source && await read(bytesOfInline(source), reader).catch(throwFileFault);
}
