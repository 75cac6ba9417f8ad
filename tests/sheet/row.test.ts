import assert from "node:assert/strict";
import { findColumns } from "../../src/domain/sheet/columns.ts";
import { readRow } from "../../src/domain/sheet/row.ts";

const read = (cells) => readRow(Object.values(cells), findColumns([Object.keys(cells)]).columns);

Deno.test("a name keeps both its parts, whichever of them is headed Name", () => {
  const rows = [
    { Name: "Ada", Surname: "Abara" },
    { Name: "Ada Abara", Surname: "ABARA" },
    { Vorname: "Ada", Name: "Abara" },
  ];
  for (const cells of rows) assert.equal(read(cells).stated.name, "Ada Abara");
});

Deno.test("a status that denies a stage is not that stage", () => {
  const stages = {
    "No offer": "rejected",
    "Not shortlisted": "rejected",
    "Not yet contacted": "new",
    "Offer rejected": "withdrawn",
  };
  for (const [Status, stage] of Object.entries(stages)) assert.equal(read({ Name: "Ada Abara", Status }).stage, stage);
});

Deno.test("yes and no are no ethnic groups", () => {
  const race = (cells) => read({ Name: "Ada Abara", ...cells }).selfReport.race;
  assert.equal(race({ "Hispanic or Latino?": "Yes", Race: "" }), "hispanic or latino");
  assert.equal(race({ "Hispanic or Latino?": "No", Race: "" }), undefined);
  assert.equal(race({ "Hispanic or Latino?": "No", Race: "Asian" }), "asian");
});
