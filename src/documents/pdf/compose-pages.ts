import type { Warning } from "../../domain/document.ts";
import { withCapitalI } from "../clean.ts";
import { compose, OCR_WARNING } from "../compose.ts";
import { damaged } from "../document-error.ts";
import type { Reading } from "../job.ts";
import { inReadingOrder } from "../layout/reading-order.ts";
import { withAccentsJoined } from "./fonts.ts";
import type { PageReading } from "./read-page.ts";

const LOST_PAGES: Warning = {
  code: "partly_read",
  message: "The PDF is damaged, and some of its pages could not be read. Ask for a new copy.",
};

/** One document from its pages; `undefined` stands for a page that could not be opened. */
export function composePages(found: readonly (PageReading | undefined)[], { date }: { date?: string }): Reading {
  const pages = found.filter((page) => page !== undefined);
  if (pages.length === 0) throw damaged("PDF");
  const lines = inReadingOrder(pages)
    .map(({ text, size, bold, opensPage }) => ({
      text: withCapitalI(withAccentsJoined(text)).replaceAll("\ufffd", ""),
      size,
      bold,
      opensPage,
    }));
  const document = compose(lines, {
    links: pages.flatMap((page) => page.links),
    date,
    hidden: pages.reduce((sum, page) => sum + page.hidden, 0),
    warnings: [
      ...pages.some((page) => page.recognised) ? [OCR_WARNING] : [],
      ...pages.length < found.length ? [LOST_PAGES] : [],
    ],
  });
  const pageNumbers = found.flatMap((page, index) => page?.words.length ? [index] : []);
  const numbered = document.pageStarts && pageNumbers.length < found.length && { pageNumbers };
  return {
    ...document,
    ...numbered,
    pages: found.length,
    ...pages.some((page) => page.needsOcr) && { needsOcr: true },
  };
}
