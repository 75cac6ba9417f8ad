/** Deno Deploy's build step. It runs the server from source, which finds the app's files here. */
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { appArchive } from "../../src/hosts/web/files.ts";
import { DIST } from "./project.ts";

await mkdir(DIST, { recursive: true });
await writeFile(join(DIST, "app.zip"), await appArchive());
