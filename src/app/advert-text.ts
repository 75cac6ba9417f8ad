import { cleanText } from "../documents/clean.ts";
import { decodeText } from "../documents/decode.ts";
import { sniffFormat } from "../documents/format.ts";
import { enforce } from "../documents/limits.ts";
import type { DocumentReader } from "../documents/reader.ts";
import type { AdvertCorrections } from "../domain/advert/advert.ts";
import { postingInHtml, readPosting } from "../domain/advert/posting.ts";
import { invalid } from "./failures.ts";
import { bytesOfInline, type InlineDocument, throwFileFault } from "./reading.ts";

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

function postingInJson(json: string): ReturnType<typeof readPosting> {
  let parsed: unknown;
  try {
    parsed = JSON.parse(json);
  } catch {
    return undefined;
  }
  const posting = readPosting(parsed);
  if (posting) return posting;
  throw invalid(
    "This JSON is not one schema.org, Greenhouse or Lever job posting. Give one posting, or the advert's text.",
  );
}

async function read(bytes: Uint8Array, reader: DocumentReader): Promise<AdvertText> {
  enforce("fileBytes", bytes.length);
  if (!["text", "html", "json"].includes(sniffFormat(bytes))) return await reader.read(bytes);
  const written = decodeText(bytes).trim();
  const isHtml = sniffFormat(bytes) === "html" || written.startsWith("<script") || MARKUP.test(written);
  const posting = /^[[{]/.test(written) ? postingInJson(written) : isHtml ? postingInHtml(written) : undefined;
  if (!posting && !isHtml) return await reader.read(bytes);

  // As a whole page in UTF-8, whatever fragment or encoding it came as.
  const page = new TextEncoder().encode(`\ufeff<html>${posting?.html ?? written}`);
  const { title, location, arrangement } = posting ?? {};
  const stated = Object.entries({ title, location, arrangement }).flatMap(([field, value]) =>
    value ? [[field, cleanText(value)]] : []
  );
  return { text: (await reader.read(page)).text, stated: Object.fromEntries(stated) };
}

/** An advert's text from any form that it comes in, with what a structured posting states outright. */
export async function advertText({ text, document }: AdvertSource, reader: DocumentReader) {
  if (text?.trim() && document) throw invalid("Give the advert as text or as document, not both.");
  const source = document ?? (text?.trim() ? { filename: "advert", text } : undefined);
  return source && await read(bytesOfInline(source), reader).catch(throwFileFault);
}
