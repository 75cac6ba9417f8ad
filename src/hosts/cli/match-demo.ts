import { join } from "node:path";
import { SAMPLES_AS_OF } from "../../demo/samples.ts";
import { writeDemo } from "../../demo/write-demo.ts";
import { readSettings, type Settings } from "../settings.ts";

export interface Demo extends Disposable {
  advertFile: string;
  asOf: string;
  settings: Settings;
}

/** The demo's files and database, in a temporary folder. None of the user's settings applies to it. */
export async function openDemo(): Promise<Demo> {
  const folder = await Deno.makeTempDir({ prefix: "talent-mcp-demo-" });
  const remove = () => {
    globalThis.removeEventListener("unload", remove);
    try {
      Deno.removeSync(folder, { recursive: true });
    } catch {
      // Windows keeps a file that is still open, and clears its temporary folder later.
    }
  };
  // A second Ctrl+C ends the process without unwinding.
  globalThis.addEventListener("unload", remove);
  const { advertFile, resumeDirectory } = await writeDemo(folder);
  const settings = readSettings({ TALENT_DATA_DIR: join(folder, "data"), RESUME_DIRECTORY: resumeDirectory });
  return { advertFile, asOf: SAMPLES_AS_OF, settings, [Symbol.dispose]: remove };
}
