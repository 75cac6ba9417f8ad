// deno-lint-ignore-file no-control-regex
import { DocumentError, type DocumentFault } from "./document-error.ts";
import { Signature } from "./signature.ts";

/** A kind of file that people send and that is not read, with what to do about it. */
interface ForeignFormat {
  name: string;
  advice: string;
  reason?: DocumentFault;
  matches(file: Signature): boolean;
}

const EXPORT = "Export it as PDF or DOCX.";
const UNPACK = "Unpack it, and import the folder.";

const head = (pattern: RegExp) => (file: Signature) => pattern.test(file.head);
const part = (name: RegExp) => (file: Signature) => file.hasPart(name);

const FOREIGN_FORMATS: readonly ForeignFormat[] = [
  {
    name: "an Office file encrypted with a password",
    advice: "Ask for a copy without one.",
    reason: "encrypted",
    matches: (file) => file.hasStream("EncryptedPackage"),
  },
  {
    name: "Outlook's wrapping of a message (winmail.dat)",
    advice: "Ask for the resume again, in a message that is sent as HTML or plain text.",
    matches: head(/^xŸ>"/),
  },
  {
    name: "an Outlook data file",
    advice: "Drag the messages from Outlook into a folder, and import that.",
    matches: head(/^!BDN/),
  },
  {
    name: "an OpenDocument presentation or drawing",
    advice: "Export it as PDF.",
    matches: head(/^PK[^]{28}mimetype.{0,60}(?:presentation|graphics)/),
  },
  {
    name: "a PowerPoint presentation",
    advice: "Export it as PDF.",
    // A Word file may embed a slide.
    matches: (file) =>
      file.hasPart(/^ppt\/presentation\.xml$/) || (file.hasStream("PowerPoint") && !file.hasStream("WordDocument")),
  },
  {
    name: "an Apple Numbers spreadsheet",
    advice: "Export it as XLSX or CSV.",
    matches: (file) => file.isApple && /\.numbers$/i.test(file.filename),
  },
  {
    name: "an Apple Keynote presentation",
    advice: "Export it as PDF.",
    matches: (file) => file.isApple && (/\.key$/i.test(file.filename) || file.hasPart(/^Index\/Slide/)),
  },
  { name: "an XPS document", advice: "Print it to PDF.", matches: part(/^FixedDoc\w*\.fdseq$/i) },
  { name: "an EPUB book", advice: EXPORT, matches: part(/^META-INF\/container\.xml$/) },
  {
    name: "a HEIC or AVIF photo",
    advice: "Export it as JPEG or PNG.",
    matches: head(/^[^]{4}ftyp(?:hei|hev|mif1|msf1|avif)/),
  },
  {
    name: "a video or sound recording",
    advice: "Ask for a written resume.",
    matches: head(/^\0[^]{3}ftyp|^ID3[\x02-\x04]/),
  },
  { name: "a RAR archive", advice: UNPACK, matches: head(/^Rar!\x1a/) },
  { name: "a 7-Zip archive", advice: UNPACK, matches: head(/^7z¼¯/) },
  { name: "a gzip archive", advice: UNPACK, matches: head(/^\x1f‹/) },
  { name: "a WordPerfect document", advice: EXPORT, matches: head(/^ÿWPC/) },
  { name: "a PostScript file", advice: "Convert it to PDF.", matches: head(/^%!PS/) },
  { name: "a Photoshop picture", advice: "Export it as PDF.", matches: head(/^8BPS\0/) },
  { name: "a program", advice: "Do not open it; ask for a PDF or DOCX.", matches: head(/^MZ[^]{0,60}\0\0|^\x7fELF/) },
  {
    name: "a link to a Google document, not the document itself",
    advice: "Download it as PDF or DOCX.",
    matches: head(/^\{[^{}]{0,400}"doc_id"/),
  },
];

export function foreignFormat(file: Signature): ForeignFormat | undefined {
  return FOREIGN_FORMATS.find(({ matches }) => matches(file));
}

const OTHERWISE = {
  files: "The file is a ZIP archive, not one document. Import it, or unpack it first.",
  mail: "The file is e-mail, not one document. Import it as candidates.",
  rows: "The file is a spreadsheet, not one document. Import it as candidates.",
  document: "The file is not in a supported format. Save it as PDF, DOCX, DOC, RTF, ODT, HTML or text.",
  notRows: "The file is not a spreadsheet in a supported format. Save it as XLSX or CSV.",
};

/** Why a file cannot be read, with advice for its kind where that can be told. */
export function refusal(
  bytes: Uint8Array,
  { filename, otherwise }: { filename?: string; otherwise: keyof typeof OTHERWISE },
): DocumentError {
  const { name, advice, reason = "unsupported" } = foreignFormat(new Signature(bytes, filename)) ?? {};
  return new DocumentError(reason, name ? `The file is ${name}, and cannot be read. ${advice}` : OTHERWISE[otherwise]);
}
