import assert from "node:assert/strict";
import { relative, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const SOURCE = fileURLToPath(new URL("../src/", import.meta.url));
const LAYERS = "main.ts cli hosts agent tools app documents store notify views domain demo toolkit".split(" ");
/** Stricter than "any layer below". Every layer may import the version. */
const ONLY = { domain: [], toolkit: [], agent: ["domain", "toolkit"] };

const pathOf = (url) => relative(SOURCE, fileURLToPath(url)).split(sep).join("/");
const layerOf = (path) => path.split("/")[0];

async function* sourceFiles(folder = SOURCE) {
  for await (const { name, isDirectory } of Deno.readDir(folder)) {
    if (isDirectory) yield* sourceFiles(`${folder}${name}/`);
    else if (name.endsWith(".ts")) yield `${folder}${name}`;
  }
}

/** Every module under src, also those that only a worker loads, with what it imports. */
async function importGraph() {
  const root = await Deno.makeTempFile({ suffix: ".ts" });
  const files = await Array.fromAsync(sourceFiles());
  await Deno.writeTextFile(root, files.map((file) => `import ${JSON.stringify(pathToFileURL(file))};`).join("\n"));
  const args = ["info", "--json", "--config", `${SOURCE}../deno.json`, root];
  const { stdout } = await new Deno.Command(Deno.execPath(), { args }).output();
  await Deno.remove(root);
  const modules = JSON.parse(new TextDecoder().decode(stdout)).modules
    .filter(({ specifier }) => specifier.startsWith("file:") && !pathOf(specifier).startsWith(".."));
  assert.ok(modules.length >= files.length);
  return modules.map(({ specifier, dependencies = [] }) => ({
    path: pathOf(specifier),
    imports: dependencies.map(({ code, type }) => (code ?? type).specifier).map((url) =>
      url.startsWith("file:") ? pathOf(url) : url
    ),
  }));
}

function mayImport(from, to) {
  const [source, target] = [layerOf(from), layerOf(to)];
  if (to.startsWith("node:")) return source !== "domain";
  if (!LAYERS.includes(target)) return to.includes(":") || !["domain", "toolkit"].includes(source);
  return source === target || (ONLY[source]?.includes(target) ?? LAYERS.indexOf(target) > LAYERS.indexOf(source));
}

Deno.test("the import rule tells allowed imports from forbidden ones", () => {
  assert.ok(mayImport("tools/a.ts", "app/b.ts"));
  for (
    const [from, to] of [["app/a.ts", "tools/b.ts"], ["domain/a.ts", "toolkit/b.ts"], ["domain/a.ts", "node:fs"], [
      "agent/a.ts",
      "store/b.ts",
    ]]
  ) {
    assert.ok(!mayImport(from, to), `${from} -> ${to}`);
  }
});

Deno.test("imports point down the layers", async () => {
  const graph = await importGraph();
  assert.deepEqual(graph.filter(({ path }) => ![...LAYERS, "version.ts"].includes(layerOf(path))), []);
  const upward = graph.flatMap(({ path, imports }) =>
    imports.filter((to) => !mayImport(path, to)).map((to) => `${path} -> ${to}`)
  );
  assert.deepEqual(upward, []);
});

Deno.test("the domain does no I/O, and reads no clock and no dice", async () => {
  for await (const file of sourceFiles(`${SOURCE}domain/`)) {
    const impure =
      /\bDeno\.\w|\bprocess\.env|\bfetch\(|Date\.now\(|new Date\(\)|performance\.now\(|Math\.random\(|Temporal\.Now/;
    assert.doesNotMatch(await Deno.readTextFile(file), impure, file);
  }
});
