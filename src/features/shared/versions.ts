import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { fromBuild } from "../../toolkit/built.ts";

/** Each version is a digest of these files and folders, with all that they import, so nobody has to raise it. */
const SOURCES = {
  reader: ["src/documents/"],
  parser: ["src/domain/resume/", "src/domain/build-taxonomy.ts", "src/features/candidates/derive.ts"],
  advert: ["src/domain/advert/", "src/domain/build-taxonomy.ts"],
  scorer: ["src/domain/score/"],
};

export type Versions = Record<keyof typeof SOURCES, number>;

const TYPE_IMPORT = /^(?:import|export) type [\w\s{},*]+ from "[^"]+";$/gm;
const SPECIFIER = /(?<=(?:from |import |import\(|import\.meta\.resolve\()")[^"]+/g;

/** Works the versions out from the source under `root`. The build writes the result down. */
export function versionsOfSource(root: URL = new URL("../../../", import.meta.url)): Versions {
  // Git on Windows may change the line ends.
  const read = (path: string) => readFileSync(new URL(path, root), "utf8").replaceAll("\r\n", "\n");
  const imports: Record<string, string> = JSON.parse(read("deno.json")).imports;
  const locked = Object.entries<string>(JSON.parse(read("deno.lock")).specifiers);
  const filesAt = (path: string) =>
    path.endsWith("/")
      ? readdirSync(new URL(path, root), { recursive: true, encoding: "utf8" })
        .filter((name) => /(?:^|[\\/])[^.\\/]+\.ts$/.test(name)).map((name) => path + name.replaceAll("\\", "/"))
      : [path];
  const releasesOf = (specifier: string) => {
    const name = imports[/^(?:@[^/]+\/)?[^/]*/.exec(specifier)![0]]?.replace(/@[^@/]*$/, "@");
    return locked.filter(([wanted]) => name && wanted.startsWith(name)).map(([, release]) => release);
  };

  function versionOf(paths: string[]): number {
    const [files, digest] = [new Set(paths.flatMap(filesAt).sort()), createHash("sha256")];
    // A set's loop also visits what is added during it.
    for (const file of files) {
      const code = read(file);
      digest.update(code);
      for (const specifier of code.replace(TYPE_IMPORT, "").match(SPECIFIER) ?? []) {
        if (/^\.\.?\/.*\.\w+$/.test(specifier)) files.add(posix.join(file, "..", specifier));
        else digest.update(releasesOf(specifier).join());
      }
    }
    // `documents.reader_version` is a signed 32-bit column.
    return digest.digest().readUInt32BE() >>> 1;
  }
  return Object.fromEntries(Object.entries(SOURCES).map(([name, paths]) => [name, versionOf(paths)])) as Versions;
}

/** Stored with what each part makes, so that whatever other code made is read again. */
export const VERSIONS: Versions = fromBuild("versions") ?? versionsOfSource();
