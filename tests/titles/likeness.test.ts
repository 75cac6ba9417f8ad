import assert from "node:assert/strict";
import { readAdvert } from "../../src/domain/advert/read-advert.ts";
import { builtInTaxonomy } from "../../src/domain/build-taxonomy.ts";
import { readResume } from "../../src/domain/resume/read-resume.ts";
import { packFeatures } from "../../src/domain/score/features.ts";
import { LIKE_WORK, RELATED_WORK, RoleMatch } from "../../src/domain/score/role-match.ts";
import { plainTitle } from "../../src/domain/titles/title-parts.ts";
import { TOPIC_TABLES } from "../../src/domain/titles/topics.ts";
import { itemsOf, rowsOf, unmarked } from "../../src/domain/text/vocabulary-table.ts";

const taxonomy = builtInTaxonomy();

function matchOf(wanted, held) {
  const text = `Kim Vale\nkim@example.com\n\nExperience\n${held}, Larch Ltd\nMar 2020 - Feb 2025\n`;
  const reading = readResume({ text }, { taxonomy, today: "2025-03-01" });
  const match = new RoleMatch({ advert: readAdvert(wanted, { taxonomy, corrections: { title: wanted } }), taxonomy });
  match.match(new Uint32Array(packFeatures({ text, reading }, taxonomy).buffer), 0);
  return match;
}
const likeness = (wanted, held) => matchOf(wanted, held).likeness;

Deno.test("titles fall in the order in which a recruiter would read them", () => {
  const orders = {
    "Hotel Room Cleaner": ["Chambermaid", "Laundry Assistant", "Locksmith", "Tax Adviser"],
    "Office Porter": ["Night Porter", "Concierge", "Actuary"],
    "Wedding Caterer": ["Catering Cook", "Sous Chef", "Bartender", "Roofer"],
    "Lighting Cameraman": ["Cinematographer", "Film Editor", "Columnist", "Dentist"],
    "Postwoman": ["Rural Letter Carrier", "Courier", "Bus Driver", "Florist"],
    "Bricklayer": ["Stonemason", "Plasterer", "Pastry Chef"],
    "Oncology Nurse": ["Chemotherapy Nurse", "Staff Nurse", "Nurse Recruiter", "Welder"],
  };
  for (const [wanted, held] of Object.entries(orders)) {
    const found = held.map((title) => likeness(wanted, title));
    assert.ok(found.every((one, i) => i === 0 || one < found[i - 1]), `${wanted}: ${found}`);
  }
});

Deno.test("titles that no family lists, and that share no word, are alike by their meaning", () => {
  const pairs = [["Beekeeper", "Shepherd"], ["Saxophonist", "Cellist"], ["Gemologist", "Silversmith"]];
  for (const [wanted, held] of pairs) assert.ok(likeness(wanted, held) >= RELATED_WORK, `${wanted}, ${held}`);
  assert.ok(likeness("Upholstering Hand", "Upholsterer") >= LIKE_WORK);
});

Deno.test("a shared rank or workplace does not make the work alike", () => {
  const pairs = [
    ["Payroll Manager", "Kennel Manager"],
    ["Wedding Consultant", "Management Consultant"],
    ["Registered Nurse", "Nurse Recruiter"],
    ["Bank Cleaner", "Banker"],
  ];
  for (const [wanted, held] of pairs) assert.ok(likeness(wanted, held) < RELATED_WORK, `${wanted}, ${held}`);
});

Deno.test("a word of rank that makes another profession is not passed over", () => {
  assert.ok(likeness("Physician", "Physician Assistant") < likeness("Physician", "Cardiologist"));
});

Deno.test("an unknown title is like itself and like nothing else", () => {
  assert.ok(likeness("Quoit Fettler", "Quoit Fettler") > 0.95);
  assert.equal(likeness("Quoit Fettler", "Dentist"), 0);
});

Deno.test("years spent assisting in some work, or beside it, are not years in it", () => {
  const shares = (wanted, titles) => titles.map((title) => matchOf(wanted, title).sameShare);
  assert.deepEqual(
    shares("Registered Nurse", ["Staff Nurse", "ICU Nurse", "Nursing Assistant", "Student Nurse", "Caregiver"]),
    [1, 1, 0, 0, 0],
  );
  assert.deepEqual(shares("Electrician", ["Journeyman Electrician", "Electrician's Helper", "Plumber"]), [1, 0, 0]);
  assert.deepEqual(shares("Registered Nurse", ["Licensed Practical Nurse"]), [0]);
  assert.deepEqual(shares("Pharmacist", ["Hospital Pharmacist", "Pharmacy Technician"]), [1, 0]);
  assert.deepEqual(shares("Attorney", ["Corporate Counsel", "Paralegal"]), [1, 0]);
  assert.deepEqual(shares("Dental Assistant", ["Dental Assistant II"]), [1]);
  assert.deepEqual(shares("Store Manager", ["Assistant Store Manager"]), [1]);
});

Deno.test("topics have different names, name only each other, and list words as titles are read", () => {
  const rows = Object.values(TOPIC_TABLES).flatMap(rowsOf), names = new Set(rows.map(({ cells }) => cells[0]));
  assert.equal(names.size, rows.length);
  assert.deepEqual(rows.flatMap(({ cells }) => itemsOf(cells[2])).filter((name) => !names.has(name)), []);
  const phrases = rows.flatMap(({ cells }) => itemsOf(cells[1]).map(unmarked));
  assert.deepEqual(phrases.filter((phrase) => plainTitle(phrase) !== phrase || phrase.split(" ").length > 3), []);
});

Deno.test("a title that only names a profession, or the person who is served, is not that work", () => {
  const others = {
    "Pilot": ["Pilot Program Coordinator", "Coordinator, Pilot Program", "Pilot Plant Operator"],
    "Airline Pilot": ["Pilot Coordinator"],
    "Physician": ["Physician Liaison", "Director, Physician Relations"],
    "Store Manager": ["Assistant to the Store Manager", "Assistant of the Store Manager", "Store Manager's Secretary"],
    "Chief Executive Officer": ["CEO Assistant", "Driver for the CEO", "Executive Assistant, CEO", "Asst. to CEO"],
  };
  for (const [wanted, titles] of Object.entries(others)) {
    for (const held of titles) {
      const { sameShare, likeness } = matchOf(wanted, held);
      assert.ok(sameShare === 0 && likeness < LIKE_WORK, `${held}: ${likeness}`);
    }
  }
  assert.equal(matchOf("Registered Nurse", "Registered Nurse Program Coordinator").sameShare, 1);
  assert.equal(matchOf("Executive Assistant", "Assistant to the CEO").sameShare, 1);
});
