import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { VERSIONS, versionsOfSource } from "../../src/features/shared/versions.ts";
import { cloneProject } from "../support/shipped.ts";

Deno.test("a version changes with its code, its vocabulary and its packages, and with nothing else", async () => {
  await using clone = await cloneProject();
  const changedBy = (name, edit = (text) => `${text}\n`) => {
    const [path, text] = [join(clone.path, name), readFileSync(join(clone.path, name), "utf8")];
    writeFileSync(path, edit(text));
    const versions = versionsOfSource(pathToFileURL(`${clone.path}/`));
    writeFileSync(path, text);
    return Object.keys(VERSIONS).filter((part) => versions[part] !== VERSIONS[part]);
  };
  assert.deepEqual(changedBy("src/main.ts"), []);
  assert.deepEqual(changedBy("src/documents/reader.ts", (text) => text.replaceAll("\n", "\r\n")), []);
  assert.ok(changedBy("src/documents/reader.ts").includes("reader"));
  assert.ok(changedBy("src/domain/resume/read-resume.ts").includes("parser"));
  assert.ok(changedBy("src/domain/advert/read-advert.ts").includes("advert"));
  const newerPdfium = (text) => text.replace(/("npm:@embedpdf\/pdfium@[^"]*": ")/, "$1999");
  assert.deepEqual(changedBy("deno.lock", newerPdfium), ["reader"]);
  const [skills] = readdirSync(join(clone.path, "src/vocabulary/skills"));
  const bySkills = changedBy(`src/vocabulary/skills/${skills}`);
  assert.deepEqual(["reader", "parser", "advert"].map((part) => bySkills.includes(part)), [false, true, true]);
});
