import assert from "node:assert/strict";
import { withoutIdentities } from "../../src/features/ranking/export/blind.ts";
import { EXPORT_FORMATS, type ShortlistEntry } from "../../src/features/ranking/export/shortlist.ts";
import { exported, inventedShortlist } from "./shortlists.ts";

function quoted(evidence: string, person: Partial<ShortlistEntry> = {}): string | undefined {
  const shortlist = inventedShortlist({ people: 2 });
  shortlist.job.requirements.push({ label: "Ruby", importance: "required" });
  Object.assign(shortlist.entries[0]!, person).requirements[0]!.evidence = evidence;
  return withoutIdentities(shortlist).entries[0]?.requirements[0]?.evidence;
}

for (const format of EXPORT_FORMATS) {
  Deno.test(`a blind ${format} export holds nothing that points to a person`, async () => {
    const shortlist = inventedShortlist();
    for (const entry of shortlist.entries) {
      const everything = [entry.name, entry.email, entry.phone, entry.location, entry.employer, entry.file].join(" | ");
      entry.title = `Nurse ${entry.name?.toUpperCase()}`;
      entry.warnings = [{ code: "ocr", message: everything }];
      for (const part of [...entry.components, ...entry.requirements]) {
        Object.assign(part, { detail: everything, evidence: everything });
      }
    }
    shortlist.filter = `Words: ${shortlist.entries[2]!.name}`;
    const names = shortlist.entries.flatMap(({ name }) => name!.split(/[ -]/));
    const secrets = new RegExp(
      `\\b(${[...names, "example\\.com", "555", "Pflugerville", "Larkspur", "Farquhar", "inbox"].join("|")})`,
      "i",
    );
    assert.match(await exported(shortlist, { format }), secrets);
    const blind = await exported(shortlist, { format, blind: true });
    assert.equal(secrets.exec(blind)?.[0], undefined);
    assert.match(blind, /Candidate 6/);
    assert.match(blind, /cand_5/);
  });
}

Deno.test("a name is taken out however it is written", () => {
  const person = { name: "Zoë O'Brandvold" };
  for (
    const name of ["Zoe", "ZOË O’BRANDVOLD", "Brandvold", "zoeobrandvold", "Zoe\u0308", "Brand\u00advold", "Ｚｏｅ"]
  ) {
    assert.equal(quoted(`Ask ${name} today`, person), "Ask […] today");
  }
  assert.equal(quoted("由王小明负责护理", { name: "王小明" }), "由[…]负责护理");
  assert.equal(quoted("Ann planned the annual audit", { name: "Ann Lee" }), "[…] planned the annual audit");
  assert.equal(quoted("Referee: Tobias Okonkwo-Hale"), "Referee: […]");
  assert.equal(quoted("She led her unit's HIS and MS Excel work"), "[…] led […] unit's HIS and MS Excel work");
});

Deno.test("a name that the advert asks for as a skill is not given away by its gaps", () => {
  assert.equal(quoted("Ruby Tan writes Ruby daily", { name: "Ruby Tan" }), "[…] writes Ruby daily");
});

Deno.test("the file's name stands in for a name that was not read", () => {
  const person = { name: undefined, file: "in\\Odalys_Wren_nurse_CV.pdf" };
  assert.equal(quoted("Odalys Wren, a nurse", person), "[…], a nurse");
});

Deno.test("contacts, licence numbers and earlier employers go, even those of other people", () => {
  const secrets = [
    "a.b@example.org",
    "https://example.org/x",
    "linkedin.com/in/someone",
    "(415) 555-0199",
    "+44 20 7946 0958",
  ];
  for (const secret of [...secrets, "415-555-2019", "07700900123", "884213", "Saint Odile Hospice"]) {
    assert.equal(quoted(`See ${secret} now`, { identifying: ["Saint Odile Hospice"] }), "See […] now");
  }
});

Deno.test("a role's heading keeps its title and dates, and loses its employer and town", () => {
  assert.equal(quoted("ICU Nurse, Larkspur General, Denver, CO, 2018 - 2023"), "ICU Nurse, […], […], 2018 - 2023");
});

Deno.test("an employer goes even where a quotation cuts its name", () => {
  const person = { identifying: ["North Tansy Valley Hospital"] };
  assert.equal(quoted("ICU Nurse at North Tansy", person), "ICU Nurse at […]");
  assert.equal(quoted("Tansy Valley Hospital, triage", person), "[…], triage");
  assert.equal(quoted("Hospital work up north", person), "Hospital work up north");
});

Deno.test("dates, amounts and technical names stay", () => {
  const kept = [
    "2015-2019",
    "03/2015 - 11/2019",
    "2019-03 - 2021-11",
    "$250000 and 1,200,000",
    "ISO 9001/14001",
    "ISO 9001-2015",
  ];
  for (const text of [...kept, "ASP.NET/C#", "Node.js/React", "B.Sc/M.Sc", "Nurse @ night"]) {
    assert.equal(quoted(text), text);
  }
});
