import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "./project.ts";

interface Graph {
  modules: { npmPackage?: string }[];
  npmPackages: Record<string, { name: string; version: string; dependencies: string[]; localPath: string }>;
}

function licenceOf(folder: string): string {
  const files = readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && /^(licen[cs]e|notice|copying)/i.test(file.name));
  if (files.length > 0) return files.map((file) => readFileSync(join(folder, file.name), "utf8").trim()).join("\n\n");
  const { license = "not stated" } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return `Licence: ${license}`;
}

/** The licences of the packages that `entries` import, or that `assets` come from. A bundle must carry them. */
export async function thirdPartyNotices(entries: readonly string[], assets: readonly string[]): Promise<string> {
  const notices = new Map<string, string>();
  for (const entry of entries) {
    const { modules, npmPackages }: Graph = JSON.parse(
      await run(Deno.execPath(), { args: ["info", "--quiet", "--json", entry] }),
    );
    const used = new Set(modules.flatMap((module) => module.npmPackage ?? []));
    const isCopied = (id: string) => assets.some((asset) => asset.startsWith(npmPackages[id]!.localPath));
    for (const id of Object.keys(npmPackages).filter(isCopied)) used.add(id);
    // A set's loop also visits what is added during it.
    for (const id of used) {
      const { name, version, dependencies, localPath } = npmPackages[id]!;
      // A file that is copied brings none of its package's dependencies along.
      if (!isCopied(id)) dependencies.forEach((dependency) => used.add(dependency));
      notices.set(`${name} ${version}`, localPath);
    }
  }
  return [...notices].sort().map(([name, folder]) => `${name}\n${"=".repeat(name.length)}\n\n${licenceOf(folder)}\n`)
    .join("\n\n");
}
