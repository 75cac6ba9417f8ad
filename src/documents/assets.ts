import { fileURLToPath } from "node:url";

/**
 * Where the readers' scripts and data are, in each way that the product runs: from source, from the folder that
 * `deno bundle --code-splitting` writes, and from a binary compiled from either.
 */

/** A compiled binary cannot run a script, so it starts itself with this first argument, and then imports `child.ts`. */
export const CHILD_ARGUMENT = "--read-document";

/** What a bundle needs as entries beside `src/main.ts`, and a binary as `--include`. From the project's root. */
export const DOCUMENT_ENTRIES: readonly string[] = [
  "src/documents/worker.ts",
  "src/documents/child.ts",
];

const bundled = !import.meta.url.endsWith(".ts");

export function scriptUrl(name: "worker" | "child"): URL {
  // The bundler puts shared code such as this file at the top of its folder, and each entry under its own path.
  return new URL(bundled ? `./documents/${name}.js` : `./${name}.ts`, import.meta.url);
}

/** The arguments with which `Deno.execPath()` runs `child.ts`. */
export function childArguments(): string[] {
  if (Deno.build.standalone) return [CHILD_ARGUMENT];
  const permissions = ["--allow-read", "--allow-env", "--allow-sys", "--no-prompt"];
  // Its V8 flags differ from the server's, so with a cache each would throw out what the other had compiled.
  const flags = ["--quiet", "--no-check", "--no-code-cache", ...bundled ? ["--no-config"] : []];
  return ["run", ...permissions, ...flags, fileURLToPath(scriptUrl("child"))];
}

const SOURCES = {
  "pdfium.wasm": () => import.meta.resolve("@embedpdf/pdfium/pdfium.wasm"),
  "tesseract.wasm": () => import.meta.resolve("tesseract.js-core/tesseract-core-simd-lstm.wasm"),
  "eng.traineddata.gz": () => import.meta.resolve("@tesseract.js-data/eng/4.0.0_best_int/eng.traineddata.gz"),
};

export function assetPath(name: keyof typeof SOURCES): string {
  return fileURLToPath(bundled ? new URL(`./assets/${name}`, import.meta.url) : SOURCES[name]());
}

/** The files that a build copies: `from` is a path on this machine, `to` is relative to the bundle's folder. */
export function documentAssets(): { from: string; to: string }[] {
  return Object.entries(SOURCES).map(([name, source]) => ({ from: fileURLToPath(source()), to: `assets/${name}` }));
}
