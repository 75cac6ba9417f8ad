import { gunzipSync } from "node:zlib";
import { assetPath } from "../assets.ts";
import { damaged } from "../document-error.ts";
import type { PageWords } from "../layout/word.ts";
import { fromHocr, type Recognition } from "./hocr.ts";
import { orientation } from "./picture-files.ts";

interface Tesseract {
  Init(folder: null, language: string, mode: number): number;
  SetVariable(name: string, value: string): void;
  SetImageFile(orientation: number, radians: number): number;
  FindLines(): void;
  GetGradient(): number;
  Recognize(monitor: null): number;
  GetHOCRText(): string;
}

interface Core {
  FS: { writeFile(path: string, bytes: Uint8Array): void };
  TessBaseAPI: new () => Tesseract;
}

const NEURAL_ENGINE = 1;
const FIND_BLOCKS = "3";
/** The EXIF orientations of a page that lies on its side or upside down. */
const TURNS = [6, 8, 3];
/** Under this confidence, out of 100, a page is noise. */
const SURE_PAGE = 60;
const SMALLEST_SKEW = 0.004;

/**
 * Tesseract's WASM core, called directly. The process is already one of its own, so the worker that tesseract.js
 * would start around the core adds nothing, and this way the build needs one WASM file instead of six.
 */
export class OcrEngine {
  private constructor(readonly core: Core, readonly api: Tesseract) {}

  static async start(): Promise<OcrEngine> {
    // The core's loader reads this CommonJS name even when it is handed its binary, and a bundle does not define it.
    Object.assign(globalThis, { __dirname: "." });
    const { default: load } = await import("tesseract.js-core/tesseract-core-simd-lstm.js");
    const silent = () => {};
    const wasmBinary = await Deno.readFile(assetPath("tesseract.wasm"));
    const core: Core = await load({ wasmBinary, print: silent, printErr: silent });
    core.FS.writeFile("eng.traineddata", gunzipSync(await Deno.readFile(assetPath("eng.traineddata.gz"))));
    const api = new core.TessBaseAPI();
    api.Init(null, "eng", NEURAL_ENGINE);
    api.SetVariable("tessedit_pageseg_mode", FIND_BLOCKS);
    return new OcrEngine(core, api);
  }

  /** The words of one picture file, straightened and turned upright; none where it holds no legible text. */
  recognise(picture: Uint8Array, { onAttempt }: { onAttempt: () => void }): PageWords {
    this.core.FS.writeFile("/input", picture);
    for (const turn of new Set([orientation(picture), ...TURNS])) {
      onAttempt();
      const page = this.#attempt(turn);
      if (page.confidence >= SURE_PAGE) return page;
    }
    return { words: [], height: 0 };
  }

  #attempt(turn: number): Recognition {
    const { api } = this;
    if (api.SetImageFile(turn, 0) === 1) throw damaged("picture");
    api.FindLines();
    const skew = api.GetGradient();
    api.SetImageFile(turn, Math.abs(skew) > SMALLEST_SKEW ? skew : 0);
    api.Recognize(null);
    return fromHocr(api.GetHOCRText());
  }
}
