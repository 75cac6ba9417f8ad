/** `deno run -A deploy/build/set-version.ts v1.2.3`: writes a tag's version into deno.json, where every build reads it. */
import { join } from "node:path";
import { applyEdits, modify } from "jsonc-parser";
import { ROOT } from "./project.ts";

const version = Deno.args[0]?.match(/^v(\d+\.\d+\.\d+(-[\da-z.-]+)?)$/i)?.[1];
if (!version) throw new Error(`A release's tag looks like v1.2.3 or v1.2.3-rc.1, not "${Deno.args[0] ?? ""}".`);

const path = join(ROOT, "deno.json");
const text = await Deno.readTextFile(path);
await Deno.writeTextFile(path, applyEdits(text, modify(text, ["version"], version, {})));
