/** Code for browsers. A build carries it as data; from source it is bundled when it is first asked for. */
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import pLimit from "p-limit";

/** On first use Deno unpacks its bundler, and two that do so at once make each other fail. */
const inTurn = pLimit(1);

/** One minified script or style sheet. `entry` is named from the top of the source. */
export async function bundled(entry: string): Promise<Uint8Array> {
  const { success, stdout, stderr } = await inTurn(() =>
    new Deno.Command(Deno.execPath(), {
      args: ["bundle", "--quiet", "--platform=browser", "--minify", "--external=fonts/*", entry],
      cwd: fileURLToPath(new URL("../..", import.meta.url)),
    }).output()
  );
  if (!success) throw new Error(`${entry} could not be bundled.\n${new TextDecoder().decode(stderr)}`);
  return stdout;
}

/** A file that the build made, or undefined where nothing was built. */
export async function builtAsset(name: string): Promise<Uint8Array | undefined> {
  // The bundler puts shared code such as this file at the top of its folder.
  if (!import.meta.url.endsWith(".ts")) return await readFile(new URL(`assets/${name}`, import.meta.url));
  // Deno Deploy runs source, and bundles only in its build step.
  if (Deno.env.has("DENO_DEPLOYMENT_ID")) return await readFile(new URL(`../../dist/${name}`, import.meta.url));
  return undefined;
}
