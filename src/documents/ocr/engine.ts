import { gunzipSync } from "node:zlib";
import { assetPath } from "../assets.ts";
import { damaged } from "../document-error.ts";
import type { PageWords } from "../layout/word.ts";
import type { Picture } from "../pdf/render.ts";
import { toGrey, toPgm } from "./grey.ts";
import { fromHocr, type Recognition } from "./hocr.ts";
import { evenlyLit } from "./light.ts";

interface Tesseract {
  Init(folder: null, language: string, mode: number): number;
  SetVariable(name: string, value: string): void;
  SetImageFile(orientation: number, radians: number): number;
  FindLines(): void;
  GetGradient(): number;
  Recognize(monitor: null): number;
  GetHOCRText(): string;
}

type Pix = Record<`get_${"w" | "h" | "d" | "spp" | "wpl" | "data" | "colormap"}`, () => number>;

interface Core {
  FS: { writeFile(path: string, bytes: Uint8Array, options: { canOwn: true }): void; unlink(path: string): void };
  TessBaseAPI: new () => Tesseract;
  Pix: unknown;
  wrapPointer(pointer: number, kind: unknown): Pix;
  getPointer(value: unknown): number;
  _malloc(size: number): number;
  _free(pointer: number): void;
  _pixReadMem(pointer: number, size: number): number;
  _pixDestroy(pointerToPointer: number): void;
}

const NEURAL_ENGINE = 1;
const FIND_BLOCKS = "3";
/** The EXIF orientations of a page that is upright or upside down, and of one that lies on its side. */
const STANDING = [1, 3], LYING = [6, 8];
/** Confidences, out of 100. Letters that are upside down still look enough like others to pass the lower one. */
const LEGIBLE_PAGE = 60, UPRIGHT_PAGE = 80;
const SMALLEST_SKEW = 0.004;

/**
 * Tesseract's WASM core, called directly. It has a thread to itself already, so the worker that tesseract.js would
 * start around the core adds nothing, and this way the build needs one WASM file instead of six.
 */
export class OcrEngine {
  private constructor(readonly core: Core, readonly api: Tesseract, readonly memory: WebAssembly.Memory) {}

  static async start(): Promise<OcrEngine> {
    // The core's loader reads this CommonJS name even when it is handed its binary, and a bundle does not define it.
    Object.assign(globalThis, { __dirname: "." });
    const { default: load } = await import("tesseract.js-core/tesseract-core-simd-lstm.js");
    const module = await WebAssembly.compile(await Deno.readFile(assetPath("tesseract.wasm")));
    let memory: WebAssembly.Memory | undefined;
    const instantiateWasm = (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => {
      const instance = new WebAssembly.Instance(module, imports);
      memory = Object.values(instance.exports).find((value) => value instanceof WebAssembly.Memory);
      done(instance);
    };
    const silent = () => {};
    const core: Core = await load({ instantiateWasm, print: silent, printErr: silent });
    const language = gunzipSync(await Deno.readFile(assetPath("eng.traineddata.gz")));
    core.FS.writeFile("eng.traineddata", language, { canOwn: true });
    const api = new core.TessBaseAPI();
    api.Init(null, "eng", NEURAL_ENGINE);
    api.SetVariable("tessedit_pageseg_mode", FIND_BLOCKS);
    core.FS.unlink("eng.traineddata");
    return new OcrEngine(core, api, memory!);
  }

  /**
   * The words of a picture or of its file, straightened and turned upright; none where it holds no legible text.
   * `orientation` is the turn to try first.
   */
  recognise(
    source: Picture | Uint8Array,
    { orientation = 1, onAttempt }: { orientation?: number; onAttempt: () => void },
  ): PageWords {
    const picture = source instanceof Uint8Array ? this.#decode(source) : source;
    const even = picture && evenlyLit(picture);
    let best: Recognition | undefined, bestTurn = 1;
    const attempt = (turn: number) => {
      onAttempt();
      const page = this.#attempt(turn);
      if (page.sureLetters > (best?.sureLetters ?? -1)) [best, bestTurn] = [page, turn];
      return page.confidence >= UPRIGHT_PAGE && page === best;
    };

    this.#show(picture ? toPgm(even ?? picture) : source as Uint8Array);
    const turns = picture && picture.width > picture.height ? [...LYING, ...STANDING] : [...STANDING, ...LYING];
    [...new Set([orientation, ...turns])].some(attempt);
    if (even) {
      // What looked like shade may be a dark sidebar with light text, which only the picture as it was still shows.
      this.#show(toPgm(picture));
      attempt(bestTurn);
    }
    return best!.confidence >= LEGIBLE_PAGE ? best! : { words: [], height: 0 };
  }

  /** Gives `undefined` for a picture with few colours or with transparency: no camera made it, and it is read as it is. */
  #decode(file: Uint8Array): Picture | undefined {
    const { core, memory } = this;
    const input = core._malloc(file.length);
    new Uint8Array(memory.buffer).set(file, input);
    const pointer = core._pixReadMem(input, file.length);
    if (!pointer) throw damaged("picture");
    const pix = core.wrapPointer(pointer, core.Pix), depth = pix.get_d();
    let picture: Picture | undefined;
    if ((depth === 8 || depth === 32) && pix.get_spp() !== 4 && !core.getPointer(pix.get_colormap())) {
      const words = new Uint32Array(memory.buffer, pix.get_data());
      picture = toGrey({ width: pix.get_w(), height: pix.get_h(), depth, wordsPerRow: pix.get_wpl(), words });
    }
    new Uint32Array(memory.buffer, input)[0] = pointer;
    core._pixDestroy(input);
    core._free(input);
    return picture;
  }

  #show(file: Uint8Array): void {
    this.core.FS.writeFile("/input", file, { canOwn: true });
  }

  #attempt(turn: number): Recognition {
    const { api } = this;
    if (api.SetImageFile(turn, 0) === 1) throw damaged("picture");
    api.FindLines();
    const skew = api.GetGradient();
    if (Math.abs(skew) > SMALLEST_SKEW) api.SetImageFile(turn, skew);
    api.Recognize(null);
    return fromHocr(api.GetHOCRText());
  }
}
