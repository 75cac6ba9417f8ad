import assert from "node:assert/strict";
import { read } from "../support/resumes.ts";

const codesOf = (text, document) => read(text, document).warnings.map(({ code }) => code);

Deno.test("a resume with a dated role has only its document's warnings", () => {
  const text = "Nora Quill\n\nExperience\nCook, Alder\t2019 - 2021";
  assert.deepEqual(codesOf(text), []);
  assert.deepEqual(codesOf(text, { warnings: [{ code: "ocr", message: "Read from a scan." }] }), ["ocr"]);
});

Deno.test("a resume with no dated role says so", () => {
  assert.deepEqual(codesOf("Nora Quill\nnora@example.com\n\nSkills\nPayroll"), ["no_dated_roles"]);
});

Deno.test("a few lines with no headings are a resume when they give a person and a skill", () => {
  assert.deepEqual(codesOf("Nora Quill\n202-555-0143\nNurse, eight years in wound care\nFree for nights"), [
    "no_dated_roles",
  ]);
});

Deno.test("a letter, an advert, an invoice and an empty text are not resumes", () => {
  for (
    const text of [
      "Nora Quill\nnora@example.com\n\nDear Hiring Manager,\nI am writing to apply for the post of cook.",
      "Cook\njobs@example.com\nWe are looking for a cook.\n\nSkills\nBaking\n\nExperience\nTwo years in a kitchen",
      "Invoice 2291\nbilling@example.com\nPeriod 01/2024 - 03/2024\nTotal due 420.00",
      "Nora Quill\nnora@example.com\nInvoice number 42\nPayroll Consultant, Alder\tJan 2024 - Mar 2024\nTotal due 900",
      "Nora Quill\nnora@example.com\n\nDear Alder team,\nI have run payroll for years.\nKind regards",
      "Alder Foods\njobs@example.com\nPacker\n\nRequirements\nHigh school diploma\n\nSkills\nForklift operation",
      "",
    ]
  ) assert.deepEqual(codesOf(text), ["not_a_resume"], text);
});

Deno.test("a language that is not covered is named as the cause", () => {
  for (
    const text of [
      "Анна Пример\nОпыт работы\nБухгалтер в торговой компании, вела учёт и отчётность",
      "Anna Voorbeeld\nWerkervaring\nBoekhouder bij een winkel voor het beheer van de kas",
      "山田花子\n職務経歴\n経理として決算をしていました。どうぞよろしくお願いします。",
    ]
  ) assert.equal(codesOf(text)[0], "language_not_covered", text);
});
