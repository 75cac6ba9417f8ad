import { builtInTaxonomy } from "../../src/domain/build-taxonomy.ts";
import { readResume } from "../../src/domain/resume/read-resume.ts";

export const taxonomy = builtInTaxonomy();
export const TODAY = "2026-06-15";

/** Reads a fictional resume. A line that starts with a number in braces, such as `{1.8}`, is that much larger and bold. */
export function read(marked, { asOf, filename, ...document } = {}) {
  const emphasis = [];
  const text = marked.split("\n").map((written, line) =>
    written.replace(/^\{([\d.]+)\}/, (_, scale) => (emphasis.push({ line, scale: Number(scale), bold: true }), ""))
  ).join("\n");
  return readResume({ text, emphasis, ...document }, { taxonomy, asOf, filename, today: TODAY });
}

export const skillId = (name) => taxonomy.skill(name).id;
