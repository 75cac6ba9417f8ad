import assert from "node:assert/strict";
import { advertText, fitOf, jobOf, requirementOf, resumeText } from "./support.ts";

const job = jobOf(advertText("Receptionist", ["Spanish"]));
const statusOf = (spoken) =>
  requirementOf(fitOf(resumeText({ title: "Receptionist", rest: `Languages\n${spoken}` }), job), "Spanish").status;

Deno.test("a language at a basic level meets a requirement in part", () => {
  for (
    const spoken of [
      "Spanish (beginner)",
      "Spanish: level A2",
      "English - native, Spanish - basic",
      "Spanish\tElementary proficiency",
      "Fluent English and basic Spanish",
      "- Basic knowledge of Spanish",
      "Spanisch (Grundkenntnisse)",
      "Espagnol : notions",
    ]
  ) assert.equal(statusOf(spoken), "partial", spoken);
});

Deno.test("another language's level is not taken for this one's", () => {
  for (
    const spoken of [
      "Spanish, basic French",
      "French (basic), Spanish",
      "French beginner Spanish fluent",
      "French: basic\nSpanish: native",
      "Spanish\nBasic French",
      "Spanish (C1)",
      "Spanish and Basic Life Support",
    ]
  ) assert.equal(statusOf(spoken), "met", spoken);
});
