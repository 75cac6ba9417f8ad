import { compose } from "../compose.ts";
import type { Reading } from "../job.ts";
import type { Line } from "../line.ts";
import { pageWords } from "./page-words.ts";
import { PdfFile } from "./pdf-file.ts";
import type { Pdfium } from "./pdfium.ts";

export function readPdf(pdfium: Pdfium, bytes: Uint8Array): Reading {
  const file = new PdfFile(pdfium, bytes);
  try {
    const lines: Line[] = [];
    const links: string[] = [];
    for (let index = 0; index < file.pageCount; index++) {
      file.withPage(index, (page) => {
        let last;
        for (const word of pageWords(pdfium, page)) {
          if (!last || Math.abs(last.baseline - word.baseline) > word.size / 2) lines.push({ ...word });
          else {lines.at(-1)!.text +=
              (word.left - last.right > word.size * 1.5 ? "\t" : word.space === "none" ? "" : " ") + word.text;}
          last = word;
        }
        links.push(...page.links());
      });
    }
    return { ...compose(lines, { links, date: file.date }), pages: file.pageCount };
  } finally {
    file.close();
  }
}
