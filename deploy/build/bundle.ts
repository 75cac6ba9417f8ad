/** `deno task build`: writes dist/app, a folder that needs Deno and nothing else. */
import { cp, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { DOCUMENT_ENTRIES, documentAssets } from "../../src/documents/assets.ts";
import { CATALOG } from "../../src/features/catalog.ts";
import { VERSIONS } from "../../src/features/shared/versions.ts";
import { APP_ENTRY, packageFiles } from "../../src/hosts/web/files.ts";
import { BUILT_FILE } from "../../src/toolkit/built.ts";
import { writeBrowserAssets } from "./app.ts";
import { thirdPartyNotices } from "./notices.ts";
import { APP, ROOT, run, say } from "./project.ts";

const ENTRIES = ["src/main.ts", "src/features/candidates/parsing-worker.ts", ...DOCUMENT_ENTRIES];

export async function bundle(folder: string): Promise<void> {
  await rm(folder, { recursive: true, force: true });
  // The packages that hold only data are in no import graph, so bundling alone would not fetch them.
  await run(Deno.execPath(), { args: ["install", "--quiet", "--frozen"] });
  const options = ["--code-splitting", "--format=esm", "--minify"];
  await run(Deno.execPath(), { args: ["bundle", ...options, "--outdir", folder, ...ENTRIES] });
  await writeFile(join(folder, BUILT_FILE), JSON.stringify({ catalog: CATALOG.entries, versions: VERSIONS }));
  const assets = documentAssets();
  for (const { from, to } of assets) await cp(from, join(folder, to));
  await writeBrowserAssets(join(folder, "assets"));
  await cp(join(ROOT, "LICENSE"), join(folder, "LICENSE"));
  const copied = [...assets.map((asset) => asset.from), ...Object.values(await packageFiles())];
  await writeFile(join(folder, "NOTICES.txt"), await thirdPartyNotices([...ENTRIES, APP_ENTRY], copied));
}

if (import.meta.main) {
  await bundle(APP);
  say(`Built ${APP}`);
}
