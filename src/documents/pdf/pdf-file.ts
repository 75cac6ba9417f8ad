import { dayOf } from "../compose.ts";
import { damaged, encrypted } from "../document-error.ts";
import type { Box } from "../layout/word.ts";
import { enforce, LIMITS } from "../limits.ts";
import type { Pdfium } from "./pdfium.ts";

const PASSWORD_ERROR = 4, SECURITY_ERROR = 5;
const FREE_TEXT = 3, FORM_FIELD = 20;

/** An open page, measured as it is shown: from the top left corner, after its rotation. */
export class PdfPage {
  readonly width: number;
  readonly height: number;
  /** Quarter turns clockwise. */
  readonly rotation: number;
  readonly #left: number;
  readonly #top: number;
  readonly #right: number;
  readonly #bottom: number;

  constructor(readonly pdfium: Pdfium, readonly handle: number, readonly file: number) {
    const { api, scratch } = pdfium;
    this.width = api.FPDF_GetPageWidthF(handle);
    this.height = api.FPDF_GetPageHeightF(handle);
    this.rotation = api.FPDFPage_GetRotation(handle);
    api.FPDF_GetPageBoundingBox(handle, scratch);
    this.#left = pdfium.float(0);
    this.#top = pdfium.float(1);
    this.#right = pdfium.float(2);
    this.#bottom = pdfium.float(3);
  }

  across(x: number, y: number): number {
    if (this.rotation === 0) return x - this.#left;
    return this.rotation === 1 ? y - this.#bottom : this.rotation === 2 ? this.#right - x : this.#top - y;
  }

  down(x: number, y: number): number {
    if (this.rotation === 0) return this.#top - y;
    return this.rotation === 1 ? x - this.#left : this.rotation === 2 ? y - this.#bottom : this.#right - x;
  }

  boundsOf(object: number): Box {
    const { pdfium } = this;
    const { api, scratch } = pdfium;
    api.FPDFPageObj_GetBounds(object, scratch, scratch + 4, scratch + 8, scratch + 12);
    const left = pdfium.float(0), bottom = pdfium.float(1), right = pdfium.float(2), top = pdfium.float(3);
    const xs = [this.across(left, bottom), this.across(right, top)];
    const ys = [this.down(left, bottom), this.down(right, top)];
    return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
  }

  /** The same page, shown after more quarter turns. */
  turned(quarters: number): PdfPage {
    this.pdfium.api.FPDFPage_SetRotation(this.handle, (this.rotation + quarters) % 4);
    return new PdfPage(this.pdfium, this.handle, this.file);
  }

  links(): { target: string; top: number }[] {
    const { pdfium } = this;
    const { api, scratch, scratchBytes } = pdfium;
    const links: { target: string; top: number }[] = [];
    const position = pdfium.copyIn(new Uint8Array(4));
    while (api.FPDFLink_Enumerate(this.handle, position, scratch)) {
      const link = pdfium.integer(0);
      const action = api.FPDFLink_GetAction(link);
      if (!action) continue;
      api.FPDFLink_GetAnnotRect(link, scratch);
      const top = this.down(pdfium.float(0), pdfium.float(1));
      links.push({ top, target: pdfium.string(api.FPDFAction_GetURIPath(this.file, action, scratch, scratchBytes)) });
    }
    api.free(position);
    return links;
  }
}

/** An open PDF. Close it to free its memory. */
export class PdfFile {
  readonly pageCount: number;
  readonly #data: number;
  readonly handle: number;

  /** @throws {DocumentError} */
  constructor(readonly pdfium: Pdfium, bytes: Uint8Array) {
    const { api } = pdfium;
    this.#data = pdfium.copyIn(bytes);
    this.handle = api.FPDF_LoadMemDocument(this.#data, bytes.length, 0);
    const error = api.FPDF_GetLastError();
    this.pageCount = this.handle ? api.FPDF_GetPageCount(this.handle) : 0;
    if (this.pageCount > 0 && this.pageCount <= LIMITS.pages) return;
    this.close();
    enforce("pages", this.pageCount);
    throw !this.handle && (error === PASSWORD_ERROR || error === SECURITY_ERROR) ? encrypted("PDF") : damaged("PDF");
  }

  get date(): string | undefined {
    return dayOf(this.#metadata("ModDate")) ?? dayOf(this.#metadata("CreationDate"));
  }

  /** Gives `undefined` for a page that is too damaged to open. */
  withPage<Value>(index: number, work: (page: PdfPage) => Value): Value | undefined {
    const { api } = this.pdfium;
    let handle = api.FPDF_LoadPage(this.handle, index);
    if (handle && this.#hasTypedAnnotations(handle)) {
      api.FPDFPage_Flatten(handle, 0);
      api.FPDF_ClosePage(handle);
      handle = api.FPDF_LoadPage(this.handle, index);
    }
    this.pdfium.checkMemory();
    if (!handle) return undefined;
    try {
      return work(new PdfPage(this.pdfium, handle, this.handle));
    } finally {
      api.FPDF_ClosePage(handle);
    }
  }

  close(): void {
    if (this.handle) this.pdfium.api.FPDF_CloseDocument(this.handle);
    this.pdfium.api.free(this.#data);
  }

  /** What was typed into an application form is no part of the page's text until the page is flattened. */
  #hasTypedAnnotations(page: number): boolean {
    const { api } = this.pdfium;
    for (let index = api.FPDFPage_GetAnnotCount(page) - 1; index >= 0; index--) {
      const annotation = api.FPDFPage_GetAnnot(page, index);
      const kind = api.FPDFAnnot_GetSubtype(annotation);
      api.FPDFPage_CloseAnnot(annotation);
      if (kind === FREE_TEXT || kind === FORM_FIELD) return true;
    }
    return false;
  }

  #metadata(key: string): string {
    const { api, scratch, scratchBytes } = this.pdfium;
    const name = this.pdfium.copyIn(new TextEncoder().encode(`${key}\0`));
    const value = this.pdfium.string(api.FPDF_GetMetaText(this.handle, name, scratch, scratchBytes), "utf-16le");
    api.free(name);
    return value;
  }
}
