/**
 * The app's files. A build carries them as one ZIP, so that `deno compile` takes the browser's scripts for data. From
 * source they are bundled when the first is asked for.
 */
import { readdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { unzipSync, zipSync } from "fflate/browser";
import { builtAsset, bundled } from "../../toolkit/browser-build.ts";

type Files = Record<string, Uint8Array>;

export const APP_ARCHIVE = "app.zip";
export const APP_ENTRY = "src/web/main.tsx";

const pathOf = (url: string): string => fileURLToPath(new URL(url, import.meta.url));

/** Where each file that comes from a package is on this machine, by its name in the app. */
export async function packageFiles(): Promise<Record<string, string>> {
  const pdfJs = dirname(pathOf(import.meta.resolve("pdfjs-dist/package.json")));
  const inter = dirname(pathOf(import.meta.resolve("@fontsource-variable/inter/index.css")));
  const files: Record<string, string> = {};
  // The legacy build also runs in browsers that are a year or two old.
  for (const name of ["pdf.min.mjs", "pdf.worker.min.mjs"]) files[`pdf/${name}`] = join(pdfJs, "legacy", "build", name);
  for (const folder of ["cmaps", "standard_fonts", "wasm"]) {
    // QuickJS is there to run a PDF's scripts, which we never do.
    for (const name of (await readdir(join(pdfJs, folder))).filter((name) => !/quickjs|fallback/i.test(name))) {
      files[`pdf/${folder}/${name}`] = join(pdfJs, folder, name);
    }
  }
  for (const name of ["inter-latin-wght-normal.woff2", "inter-latin-ext-wght-normal.woff2"]) {
    files[`fonts/${name}`] = join(inter, "files", name);
  }
  return files;
}

async function fromSource(): Promise<Files> {
  const copied = { "index.html": pathOf("../../web/index.html"), "icon.svg": pathOf("../../web/icon.svg") };
  const [script, styles] = await Promise.all([bundled(APP_ENTRY), bundled("src/web/main.css")]);
  const files: Files = { "main.js": script, "main.css": styles };
  for (const [name, path] of Object.entries({ ...copied, ...await packageFiles() })) files[name] = await readFile(path);
  return files;
}

export const appArchive = async (): Promise<Uint8Array> => zipSync(await fromSource());

async function open(): Promise<(name: string) => Uint8Array | undefined> {
  const archive = await builtAsset(APP_ARCHIVE);
  if (!archive) {
    const files = new Map(Object.entries(await fromSource()));
    return (name) => files.get(name);
  }
  return (name) => Object.values(unzipSync(archive, { filter: (file) => file.name === name }))[0];
}

let opened: ReturnType<typeof open> | undefined;

export const appFile = async (name: string): Promise<Uint8Array | undefined> => (await (opened ??= open()))(name);
