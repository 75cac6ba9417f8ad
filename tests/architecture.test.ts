import assert from "node:assert/strict";
import { relative, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const SOURCE = fileURLToPath(new URL("../src/", import.meta.url));
const LAYERS = "main.ts hosts web features documents domain vocabulary toolkit demo".split(" ");
/** Stricter than "any layer below". */
const ONLY = { domain: ["vocabulary"], vocabulary: [], toolkit: [], demo: [], web: [] };
/** A feature may use those before it. */
const FEATURES = "shared jobs candidates ranking notifications pipeline messages privacy intake reports".split(" ");

const pathOf = (url) => relative(SOURCE, fileURLToPath(url)).split(sep).join("/");
const layerOf = (path) => path.split("/")[0];

async function* sourceFiles(folder = SOURCE) {
  for await (const { name, isDirectory } of Deno.readDir(folder)) {
    if (isDirectory) yield* sourceFiles(`${folder}${name}/`);
    else if (/\.tsx?$/.test(name)) yield `${folder}${name}`;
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
    imports: dependencies.map(({ code, type }) => {
      const url = (code ?? type).specifier;
      return { to: url.startsWith("file:") ? pathOf(url) : url, isType: !code };
    }),
  }));
}

const featureOf = (path) => /^features\/(\w+)\//.exec(path)?.[1];

function mayImport(from, to, isType = false) {
  const [source, target] = [layerOf(from), layerOf(to)];
  if (to.includes(":")) {
    return source !== "vocabulary" && !(to.startsWith("node:") && ["domain", "web"].includes(source));
  }
  if (!LAYERS.includes(target)) return !(source in ONLY);
  if (source === "web" && target !== "web") return isType;
  if (from.startsWith("hosts/match/") && target === "features") return isType;
  const [user, used] = [featureOf(from), featureOf(to)];
  if (user && target === "features" && user !== used) {
    const isEarlier = used !== undefined && FEATURES.indexOf(used) < FEATURES.indexOf(user);
    return isEarlier && (used === "shared" || to === `features/${used}/mod.ts`);
  }
  return source === target || (ONLY[source]?.includes(target) ?? LAYERS.indexOf(target) > LAYERS.indexOf(source));
}

Deno.test("the import rule tells allowed imports from forbidden ones", () => {
  assert.ok(mayImport("features/ranking/a.ts", "features/jobs/mod.ts"));
  assert.ok(mayImport("web/a.tsx", "features/registry.ts", true));
  const forbidden = [
    "features/ranking/a.ts features/jobs/b.ts",
    "features/jobs/a.ts features/ranking/mod.ts",
    "features/jobs/a.ts features/registry.ts",
    "features/jobs/a.ts hosts/b.ts",
    "domain/a.ts toolkit/b.ts",
    "domain/a.ts node:fs",
    "vocabulary/a.ts domain/b.ts",
    "web/a.tsx features/registry.ts",
    "hosts/match/a.ts features/jobs/mod.ts",
  ];
  for (const pair of forbidden) assert.ok(!mayImport(...pair.split(" ")), pair);
});

Deno.test("imports point down the layers, and features use each other through mod.ts, in one order", async () => {
  const graph = await importGraph();
  assert.deepEqual(graph.filter(({ path }) => ![...LAYERS, "version.ts"].includes(layerOf(path))), []);
  assert.deepEqual(graph.filter(({ path }) => featureOf(path) && !FEATURES.includes(featureOf(path))), []);
  const upward = graph.flatMap(({ path, imports }) =>
    imports.filter(({ to, isType }) => !mayImport(path, to, isType)).map(({ to }) => `${path} -> ${to}`)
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
