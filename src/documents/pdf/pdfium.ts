import { init } from "@embedpdf/pdfium";
import { assetPath } from "../assets.ts";
import { LIMITS, MB, outOfMemory } from "../limits.ts";

type Functions =
  | "malloc"
  | "free"
  | `PDFiumExt_${"Init" | "SaveAsCopy" | `${"Open" | "Close"}FileWriter` | `GetFileWriter${"Size" | "Data"}`}`
  | `FPDF_${"CreateNewDocument" | "ImportPagesByIndex"}`
  | `FPDFPage_${"InsertObject" | "GenerateContent"}`
  | "FPDFPageObj_CreateNewRect"
  | `FPDF_${"LoadMemDocument" | "CloseDocument" | "GetLastError" | "GetPageCount" | "GetMetaText"}`
  | `FPDF_${"LoadPage" | "ClosePage" | "GetPageBoundingBox" | "GetPageWidthF" | "GetPageHeightF" | "RenderPageBitmap"}`
  | `FPDFText_${"LoadPage" | "ClosePage" | "CountChars" | "GetUnicode" | "GetTextObject" | "GetLooseCharBox"}`
  | `FPDFText_${"GetCharOrigin" | "GetMatrix" | "GetFontSize" | "GetFillColor" | "GetStrokeColor" | "IsGenerated"}`
  | `FPDFTextObj_${"GetFont" | "GetTextRenderMode"}`
  | `FPDFFont_${"GetBaseFontName" | "GetFlags"}`
  | `FPDFPage_${"CountObjects" | "GetObject" | "GetRotation" | "SetRotation" | "GetAnnotCount" | "Flatten"}`
  | `FPDFPage_${"GetAnnot" | "CloseAnnot"}`
  | `FPDFAnnot_GetSubtype`
  | `FPDFPageObj_${"GetType" | "GetBounds" | "GetFillColor" | "SetIsActive"}`
  | `FPDFFormObj_${"CountObjects" | "GetObject"}`
  | `FPDFLink_${"Enumerate" | "GetAction" | "GetAnnotRect"}`
  | "FPDFAction_GetURIPath"
  | `FPDFBitmap_${"Create" | "FillRect" | "GetBuffer" | "Destroy"}`;

type Exports = Record<Functions, (...values: number[]) => number> & { memory: WebAssembly.Memory };

const SCRATCH_BYTES = 4096;

/** PDFium's C functions, called directly: the package's wrappers cost more than the work for each character. */
export class Pdfium {
  /** Where a function writes its results, to be read at once with `float`, `double`, `integer` or `string`. */
  readonly scratch: number;
  readonly scratchBytes = SCRATCH_BYTES;
  #view: DataView;
  #bytes: Uint8Array;
  #exhausted = false;

  constructor(readonly api: Exports) {
    // Emscripten grows its memory through this method, up to 2 GB, and takes a refusal as "out of memory".
    const grow = api.memory.grow.bind(api.memory);
    api.memory.grow = (pages: number) => {
      if (api.memory.buffer.byteLength + pages * 65536 <= LIMITS.memoryMb * MB) return grow(pages);
      this.#exhausted = true;
      throw new RangeError("memory limit");
    };
    api.PDFiumExt_Init();
    this.scratch = api.malloc(SCRATCH_BYTES);
    this.#bytes = new Uint8Array(api.memory.buffer);
    this.#view = new DataView(api.memory.buffer);
  }

  /** @throws {DocumentError} if PDFium was refused memory, after which it crashes or skips content in silence. */
  checkMemory(): void {
    if (this.#exhausted) throw outOfMemory();
  }

  get heap(): Uint8Array {
    this.#refresh();
    return this.#bytes;
  }

  float(index: number): number {
    this.#refresh();
    return this.#view.getFloat32(this.scratch + index * 4, true);
  }

  double(index: number): number {
    this.#refresh();
    return this.#view.getFloat64(this.scratch + index * 8, true);
  }

  integer(index: number): number {
    this.#refresh();
    return this.#view.getUint32(this.scratch + index * 4, true);
  }

  /** Three channels that were written as integers, as `0xRRGGBB`. */
  colour(): number {
    return this.integer(0) << 16 | this.integer(1) << 8 | this.integer(2);
  }

  /** `length` is what PDFium returned: the bytes that it needs, with the terminator. */
  string(length: number, encoding: "utf-8" | "utf-16le" = "utf-8"): string {
    if (length > SCRATCH_BYTES) return "";
    return new TextDecoder(encoding).decode(this.heap.subarray(this.scratch, this.scratch + length)).replaceAll(
      "\0",
      "",
    );
  }

  /** Copies bytes in; the caller frees them. */
  copyIn(bytes: Uint8Array): number {
    const pointer = this.api.malloc(bytes.length);
    this.checkMemory();
    this.heap.set(bytes, pointer);
    return pointer;
  }

  /** Growing the memory empties every view of it. */
  #refresh(): void {
    if (this.#bytes.length > 0) return;
    this.#bytes = new Uint8Array(this.api.memory.buffer);
    this.#view = new DataView(this.api.memory.buffer);
  }
}

let loaded: Promise<Pdfium> | undefined;

/** This thread's one engine. */
export function sharedPdfium(): Promise<Pdfium> {
  return loaded ??= load();
}

async function load(): Promise<Pdfium> {
  const wasmBinary = await Deno.readFile(assetPath("pdfium.wasm"));
  // Anything printed on stdout would corrupt the stdio transport.
  const silent = () => {};
  const { pdfium } = await init({ wasmBinary, print: silent, printErr: silent } as Parameters<typeof init>[0]);
  return new Pdfium((pdfium as unknown as { wasmExports: Exports }).wasmExports);
}
