/** Changes to the bundler's output that spare every start some work. None changes what the program does. */
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { CATALOG } from "../../src/features/catalog.ts";

/** Zod's messages in other languages are over half of its size. English is imported by itself, and stays. */
export const LEFT_OUT = "*/locales/index.js";

/** V8 reads JSON faster than the same data as code. */
const CATALOG_CODE = `JSON.parse(${JSON.stringify(JSON.stringify(CATALOG.entries))})`;

const REWRITES: readonly { find: RegExp; put: string }[] = [
  { find: /import\*as ([\w$]+) from"\.\.\/locales\/index\.js";/g, put: "var $1={};" },
  // Before it runs a line, Deno reads every module that an import() names outright, needed or not.
  { find: /\bimport\(("\.\.?\/[\w./-]+\.js")\)/g, put: "import(String($1))" },
  // The bundler loads Node's module system in every entry, for the few packages that call require().
  {
    find: /import\{createRequire as (\w+)\} ?from ?"node:module";(?=var [\w$]+=\1\(import\.meta\.url\))/g,
    put: 'var $1=url=>name=>process.getBuiltinModule("node:module").createRequire(url)(name);',
  },
  // With the list written down, no tool is loaded until one is called. In a replacement, $$ stands for $.
  { find: /\bglobalThis\.WRITTEN_CATALOG\b/g, put: CATALOG_CODE.split("$").join("$$") },
];

/** @throws if a rewrite finds nothing, which means that the bundler or a package has changed. */
export async function quickenStartUp(folder: string): Promise<void> {
  const unused = new Set(REWRITES);
  for (const name of (await readdir(folder, { recursive: true })).filter((name) => name.endsWith(".js"))) {
    let code = await readFile(join(folder, name), "utf8");
    for (const rewrite of REWRITES) {
      if (code.search(rewrite.find) >= 0) unused.delete(rewrite);
      code = code.replace(rewrite.find, rewrite.put);
    }
    await writeFile(join(folder, name), code);
  }
  for (const { find } of unused) throw new Error(`Nothing in the bundle matches ${find}. Mend or drop that rewrite.`);
}
