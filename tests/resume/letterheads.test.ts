import assert from "node:assert/strict";
import { builtInTaxonomy } from "../../src/domain/build-taxonomy.ts";
import { readResume } from "../../src/domain/resume/read-resume.ts";

function whose(below, employer = "Sample Hospital") {
  const text = `Imogen Thrale\nFernhill Ltd\nimogen@fernhill.example | 020 7946 0000\n\n${below}\n\n` +
    `Experience\nStaff Nurse, ${employer}\nJanuary 2015 - Present\nGave wound care.`;
  const { name, email } = readResume({ text }, { taxonomy: builtInTaxonomy(), today: "2026-01-01" }).profile;
  return [name, email];
}

Deno.test("the card of a company that the career never mentions is a sender's, if another person follows", () => {
  const hers = ["Imogen Thrale", "imogen@fernhill.example"];
  assert.deepEqual(whose("Sarah Abara"), ["Sarah Abara", undefined]);
  assert.deepEqual(whose("Bram Bellini\nStaff Nurse"), ["Bram Bellini", undefined]);
  assert.deepEqual(whose("Sarah Abara", "Fernhill Ltd"), hers);
  assert.deepEqual(whose("Always Caring"), hers);
});
