// deno-lint-ignore-file no-control-regex
import type { DocumentFault } from "./document-error.ts";

/** A kind of file that people send and that is not read, with what to do about it. */
export interface ForeignFormat {
  name: string;
  advice: string;
  reason?: DocumentFault;
  /** Matches the first bytes, read as Windows-1252. */
  signature?: RegExp;
  /** Matches the name of an entry in a ZIP container. */
  part?: RegExp;
  /** The start of a stream's name in a compound file. */
  stream?: string;
  /** Whether it can hold a whole Word file. */
  wraps?: boolean;
}

const EXPORT = "Export it as PDF or DOCX.";
const RESAVE_SHEET = "Save it as XLSX or CSV.";
const UNPACK = "Unpack it, and import the folder.";

export const FOREIGN_FORMATS: readonly ForeignFormat[] = [
  {
    name: "an Office file encrypted with a password",
    advice: "Ask for a copy without one.",
    reason: "encrypted",
    stream: "EncryptedPackage",
  },
  {
    name: "an Outlook message",
    advice: "Save its attachments, and import those.",
    stream: "__substg1.0_",
    wraps: true,
  },
  { name: "an Excel 97-2003 workbook (XLS)", advice: RESAVE_SHEET, stream: "Workbook" },
  { name: "a binary Excel workbook (XLSB)", advice: RESAVE_SHEET, part: /^xl\/workbook\.bin$/ },
  {
    name: "an OpenDocument spreadsheet (ODS)",
    advice: RESAVE_SHEET,
    signature: /^PK[^]{28}mimetype.{0,60}spreadsheet/,
  },
  {
    name: "an OpenDocument presentation or drawing",
    advice: "Export it as PDF.",
    signature: /^PK[^]{28}mimetype.{0,60}(?:presentation|graphics)/,
  },
  {
    name: "a PowerPoint presentation",
    advice: "Export it as PDF.",
    part: /^ppt\/presentation\.xml$/,
    stream: "PowerPoint",
  },
  {
    name: "an Apple Pages, Numbers or Keynote document",
    advice: "Export it as PDF, DOCX or XLSX.",
    part: /^Index\/Document\.iwa$|^Index\.zip$|^buildVersionHistory\.plist$/,
  },
  { name: "an XPS document", advice: "Print it to PDF.", part: /^FixedDoc\w*\.fdseq$/i },
  { name: "an EPUB book", advice: EXPORT, part: /^META-INF\/container\.xml$/ },
  {
    name: "a HEIC or AVIF photo",
    advice: "Export it as JPEG or PNG.",
    signature: /^[^]{4}ftyp(?:hei|hev|mif1|msf1|avif)/,
  },
  {
    name: "a video or sound recording",
    advice: "Ask for a written resume.",
    signature: /^\0[^]{3}ftyp|^ID3[\x02-\x04]/,
  },
  { name: "a RAR archive", advice: UNPACK, signature: /^Rar!\x1a/ },
  { name: "a 7-Zip archive", advice: UNPACK, signature: /^7z¼¯/ },
  { name: "a gzip archive", advice: UNPACK, signature: /^\x1f‹/ },
  { name: "a WordPerfect document", advice: EXPORT, signature: /^ÿWPC/ },
  { name: "a PostScript file", advice: "Convert it to PDF.", signature: /^%!PS/ },
  { name: "a Photoshop picture", advice: "Export it as PDF.", signature: /^8BPS\0/ },
  { name: "a program", advice: "Do not open it; ask for a PDF or DOCX.", signature: /^MZ[^]{0,60}\0\0|^\x7fELF/ },
  {
    name: "a link to a Google document, not the document itself",
    advice: "Download it as PDF or DOCX.",
    signature: /^\{[^{}]{0,400}"doc_id"/,
  },
];
