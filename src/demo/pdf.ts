import { SAMPLES_AS_OF } from "./samples.ts";

/** A PDF string in the Windows Latin encoding, which every reader has a font for. */
const literal = (text: string): string => `(${text.replace(/[\\()]/g, "\\$&").replaceAll("•", "\x95")})`;

/** One letter-size page of short Latin lines, the first set as a heading. Enough for the samples, and no more. */
export function pdfOf(text: string): Uint8Array {
  const fontOf = (line: string, row: number) => row === 0 ? "/F2 18" : /^[A-Z ]+$/.test(line) ? "/F2 10" : "/F1 10";
  const lines = text.split("\n").map((line, row) => `${fontOf(line, row)} Tf ${literal(line)} Tj T*`);
  const content = `BT 16 TL 56 730 Td\n${lines.join("\n")}\nET`;
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
    "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Contents 4 0 R /Resources << /Font << /F1 5 0 R /F2 7 0 R >> >> >>",
    `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>",
    `<< /CreationDate (D:${SAMPLES_AS_OF.replaceAll("-", "")}) >>`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica-Bold /Encoding /WinAnsiEncoding >>",
  ];
  let body = "%PDF-1.4\n";
  let index = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [at, object] of objects.entries()) {
    index += `${String(body.length).padStart(10, "0")} 00000 n \n`;
    body += `${at + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<< /Size ${
    objects.length + 1
  } /Root 1 0 R /Info 6 0 R >>\nstartxref\n${body.length}\n%%EOF\n`;
  return Uint8Array.from(body + index + trailer, (character) => character.charCodeAt(0));
}
