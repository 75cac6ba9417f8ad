import assert from "node:assert/strict";
import { locator } from "../../src/web/locate.ts";
import { correctionsOf, rebased } from "../../src/web/screens/criteria/draft.ts";

const read = (label, importance = "required") => ({ label, importance, weight: 1, was: label });
const base = { title: "Nurse", minYears: 2, requirements: [read("BLS"), read("ACLS"), read("Spanish", "preferred")] };
const [bls, acls, spanish] = base.requirements;

Deno.test("only what she changed in the criteria is sent", () => {
  const sent = (change) => correctionsOf(base, { ...base, ...change });
  assert.deepEqual(sent({}), {});
  assert.deepEqual(sent({ minYears: 0, requirements: [bls, spanish] }), { minYears: 0, removeRequirements: ["ACLS"] });
  assert.deepEqual(sent({ requirements: [{ ...bls, weight: 2 }, acls, spanish] }), { weights: { BLS: 2 } });
  assert.deepEqual(
    sent({ requirements: [{ ...bls, label: "PALS " }, { ...acls, importance: "preferred" }, spanish] }),
    {
      requiredSkills: ["PALS"],
      preferredSkills: ["ACLS", "Spanish"],
    },
  );
});

Deno.test("her unsaved changes go on top of a colleague's, and undo none of them", () => {
  const added = { label: "Triage", importance: "required" };
  const draft = { ...base, minYears: 5, requirements: [{ ...bls, weight: 3 }, acls, added] };
  const theirs = {
    ...base,
    title: "ICU Nurse",
    requirements: [{ ...bls, importance: "preferred" }, spanish, read("Epic")],
  };
  assert.deepEqual(rebased({ base, draft }, theirs), {
    title: "ICU Nurse",
    minYears: 5,
    requirements: [{ ...bls, importance: "preferred", weight: 3 }, read("Epic"), added],
  });
});

Deno.test("a quote is found in a PDF's text across its ligatures, broken words and lost spaces", () => {
  const text = "• Certiﬁed in hemo-dynamicMonitoring, 2019",
    { start, end } = locator(text)("…certified in hemodynamic\nmonitoring");
  assert.equal(text.slice(start, end), "Certiﬁed in hemo-dynamicMonitoring");
  for (const quote of ["ventilators", "", "…"]) assert.equal(locator(text)(quote), undefined);
});
