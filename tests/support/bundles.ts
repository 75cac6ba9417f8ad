import { wordParagraph } from "./files.ts";

export const page = (text, size = 16) =>
  text.split("\n").map((line, i) => ({ text: line, y: 60 + i * 18, size: i === 0 ? size : 10 })).filter(({ text }) =>
    text
  );
export const upload = (filename, bytes) => ({ filename, base64: Buffer.from(bytes).toString("base64") });
export const letterBy = (name) =>
  `Jo Reed\nAlder Hospital\njo.reed@alder.example\nBoulder, CO\n\nDear Ms Reed,\n\nI am skilled in wound care.\n` +
  `I sail a catamaran.\n\nYours sincerely,\n${name}`;

export const wordLines = (text) => text.split("\n").map((line) => wordParagraph(line)).join("");
export const PAGE_BREAK = '<w:p><w:r><w:br w:type="page"/></w:r></w:p>';

export async function importing(talent, documents, options = {}) {
  const { results } = await talent.call("import_candidates", { documents, asOf: "2026-06-30", ...options });
  const people = [];
  for (const candidateId of new Set(results.map((result) => result.candidateId))) {
    people.push((await talent.call("get_candidate", { candidateId })).candidate);
  }
  return { results, people };
}

export const filesOf = async (talent, documents) =>
  (await talent.call("import_candidates", { documents, dryRun: true })).results.map(({ file }) => file);

/** A resume's name and address, and the rest of it. */
export const headed = (text) => [text.split("\n\n")[0], text.slice(text.indexOf("Experience"))];
