/** What runs in browsers. This is also Deno Deploy's build step, which runs the server from source. */
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { SHORTLIST_ASSET, shortlistAsset } from "../../src/features/ranking/export/document.tsx";
import { APP_ARCHIVE, appArchive } from "../../src/hosts/web/files.ts";
import { DIST } from "./project.ts";

export async function writeBrowserAssets(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, APP_ARCHIVE), await appArchive());
  await writeFile(join(folder, SHORTLIST_ASSET), await shortlistAsset());
}

if (import.meta.main) await writeBrowserAssets(DIST);
