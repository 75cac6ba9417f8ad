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
      "Spanish - took two years in high school",
      "Spanish (2 years of high school)",
      "Spanish (understand a little, do not speak)",
      "Spanish learner",
      "Started beginner Spanish in May",
      "Spanish: first beginner class starts in May",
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

Deno.test("getting by in a language meets a requirement, unless that is for fluency", () => {
  const status = (asked, level) => {
    const resume = resumeText({ title: "Receptionist", rest: `Languages\nSpanish (${level})` });
    return requirementOf(fitOf(resume, jobOf(advertText("Receptionist", [asked]))), "Spanish").status;
  };
  assert.equal(status("Conversational Spanish", "intermediate"), "met");
  assert.equal(status("Fluent in Spanish", "conversational"), "partial");
  assert.equal(status("Fluent English and conversational Spanish", "B1"), "met");
  assert.equal(status("Fluent in Spanish", "C1"), "met");
});

Deno.test("a country's adjective is no language", () => {
  const status = (work) => requirementOf(fitOf(resumeText({ title: "Receptionist", work }), job), "Spanish").status;
  for (
    const work of [
      "Treasurer, Spanish Club",
      "Ran the sale of a large Spanish shipyard.",
      "Greeted Spanish-speaking visitors.",
    ]
  ) {
    assert.equal(status(work), "unknown", work);
  }
  for (
    const work of [
      "Interpreted for Spanish-speaking visitors.",
      "Gave Spanish lessons.",
      "Took calls in French and Spanish throughout.",
      "Spanish-speaking receptionist.",
    ]
  ) assert.equal(status(work), "met", work);
});
