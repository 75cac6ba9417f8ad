import { strToU8, zipSync } from "fflate/browser";
import { SAMPLES_AS_OF } from "./samples.ts";

const SCHEMAS = "http://schemas.openxmlformats.org";

const CONTENT_TYPES = `<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Override PartName="/word/document.xml"
 ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/>
</Types>`;

const RELATIONSHIPS = `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">
<Relationship Id="main" Type="${SCHEMAS}/officeDocument/2006/relationships/officeDocument" Target="word/document.xml"/>
</Relationships>`;

function paragraph(line: string, row: number): string {
  const style = row === 0 ? `<w:rPr><w:b/><w:sz w:val="36"/></w:rPr>` : "";
  const text = line.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return `<w:p><w:r>${style}<w:t xml:space="preserve">${text}</w:t></w:r></w:p>`;
}

/** A Word file with a paragraph for each line, the first set as a heading. */
export function docxOf(text: string): Uint8Array {
  const body = text.split("\n").map(paragraph).join("");
  const document = `<w:document xmlns:w="${SCHEMAS}/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`;
  const part = (xml: string) => strToU8(`<?xml version="1.0" encoding="UTF-8"?>\n${xml}`);
  return zipSync(
    {
      "[Content_Types].xml": part(CONTENT_TYPES),
      "_rels/.rels": part(RELATIONSHIPS),
      "word/document.xml": part(document),
    },
    // A ZIP records local time, so a time without a zone gives the same bytes everywhere.
    { mtime: `${SAMPLES_AS_OF}T12:00:00` },
  );
}
