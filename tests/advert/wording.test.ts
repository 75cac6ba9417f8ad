import assert from "node:assert/strict";
import { jobOf } from "../score/support.ts";

const read = (text) => jobOf(text).advert;
const labels = (text, isWanted) => read(text).requirements.filter(isWanted).map(({ label }) => label);
const stated = (text) =>
  ["required", "preferred"].map((importance) =>
    labels(text, (one) => one.source === "stated" && one.kind !== "trait" && one.importance === importance)
  );

const RN = "Registered Nurse licence", LPN = "Licensed Practical Nurse licence", BLS = "Basic Life Support (BLS)";
const ACLS = "Advanced Cardiac Life Support (ACLS)", PALS = "Pediatric Advanced Life Support (PALS)";

/** By kind: an item under "Requirements", the labels that are required, and those that are preferred. */
const ITEMS = {
  "what has a deadline, or may be learned, is a wish": [
    ["ACLS within 4 months", [], [ACLS]],
    ["BLS required; ACLS required within eight weeks of starting", [BLS], [ACLS]],
    ["PALS must be completed within the first 120 days", [], [PALS]],
    ["ACLS must be acquired in your first 6 months", [], [ACLS]],
    ["ACLS, or happy to attend our course", [], [ACLS]],
    ["ACLS by the end of orientation", [], [ACLS]],
    ["ACLS (can be obtained after hire)", [], [ACLS]],
    ["BLS and ability to obtain ACLS", [BLS], [ACLS]],
    ["Care Certificate or willingness to complete", [], ["Care Certificate"]],
    ["ICU experience within 3 years of applying", ["Critical care"]],
  ],
  "what would only help is a wish": [
    ["Advanced Excel; SQL would set you apart", ["Microsoft Excel"], ["SQL"]],
    ["Dialysis experience would put you at the top of the list", [], ["Dialysis"]],
    ["The right person would have a BLS card", [BLS]],
    ["Priority given to candidates with dialysis experience", [], ["Dialysis"]],
    ["Experience in dementia care is great but not vital", [], ["Dementia care"]],
    ["ACLS is preferred, but we will pay for you to get it", [], [ACLS]],
  ],
  "a waiver takes what it speaks of, and no more": [
    ["No Epic experience? No problem, we train.", []],
    ["RN license, no experience needed", [RN]],
    ["Acute care (long-term care experience does not meet this requirement)", ["Acute care"]],
    ["We don't care whether you know Python", []],
  ],
  "a school's subjects, its accreditor and the licence that it leads to are not required": [
    ["GCSE English at grade 4 or above", [], ["English"]],
    ["Graduate of an ACEN or CCNE accredited nursing program", [], ["Nursing"]],
    ["Must be enrolled in an RN program", []],
  ],
  "a share of the years, and a product's module, hide nothing else": [
    ["Five years of payroll, including two years in a supervisory role", ["Payroll", "People management"]],
    ["Sage 50 Payroll, Xero or similar", ["Sage 50 or Xero"]],
  ],
  "one thing put above another is a wish, and the other is not asked for": [
    ["Sage over QuickBooks", [], ["Sage accounting"]],
    ["We prefer Sage over QuickBooks", [], ["Sage accounting"]],
    ["HubSpot favoured over Mailchimp", [], ["HubSpot"]],
    ["Xero preferred to Sage", [], ["Xero"]],
    ["Kafka trumps RabbitMQ", [], ["Kafka"]],
    ["Payroll experience, Xero in preference to QuickBooks", ["Payroll"], ["Xero"]],
    ["Attitude matters more than experience with Salesforce", []],
    ["Experience running Python over Slack", ["Python", "Slack"]],
    ["Experience with Python over 3 years", ["Python"]],
    ["Less about Slack, more about SQL", ["SQL"]],
    ["Payroll experience a distinct bonus", [], ["Payroll"]],
    ["Looker is not a deal-breaker", [], ["Looker"]],
    ["Payroll experience would not go amiss", [], ["Payroll"]],
  ],
  "a word that another field has for a skill is not that skill": [
    ["Experience with ADA regulations", ["ADA compliance"]],
    ["Experience in testing, troubleshooting, and maintaining pumps", ["Troubleshooting + pumps"]],
    ["Valid driver's license and current liability insurance", ["Driving licence"]],
    ["Eagerness to learn and grow within the insurance industry", []],
  ],
  "a pronoun stands for what its item has named": [
    ["Our customers write in German. You must be fluent in it.", ["German"]],
    ["Excel is used daily, so you must be fluent in it", ["Microsoft Excel"]],
    ["Fluent in it", []],
    ["Slack is a plus\n- Experience of it", [], ["Slack"]],
  ],
  "a person's nature, belongings and papers are no skills": [
    ...["Thick skin", "Cool head under pressure", "Tidy worker", "Loves animals", "Strong opinions, loosely held"]
      .map((item) => [item, []]),
    ...["Own knives", "Own hand tools", "Two references", "Webcam and headset", "Immediate start"].map((
      item,
    ) => [item, []]),
    ["Thatching, steady nerves", ["Thatching"]],
    ["Head gasket repair", ["Head gasket repair"]],
    ["Experience with hand tools", ["Hand tools"]],
    ["Bilingual (Spanish)", ["Spanish"]],
  ],
  "an idiom or a fragment shows no sign of a skill": [
    ...["Elbow grease", "Silver tongue", "Poker Face", "Gumption", "Trailblazer", "Street smarts", "No jerks"],
    ...["Experience wearing many hats", "Track record of moving the needle", "Knowledge of the ropes"],
    ...["Understanding of the big picture", "Comfortable with organised mayhem", "Experience and natural grace"],
    ...["Care for our regulars is essential", "Deliver a 5-star experience", "Upholds the Quillfield way"],
    ...["Fluid knowledge of the latest trends", "Experience with projects similar in size"],
  ].map((item) => [item, []]),
  "an unknown thing counts when its wording or its form shows a skill": [
    ["Hedge laying", ["Hedge laying"]],
    ["Stained glass restoration", ["Stained glass restoration"]],
    ["Halvorn KX", ["Halvorn KX"]],
    ["Orlix is required", ["Orlix"]],
    ["Falconry experience", ["Falconry"]],
    ["Experience with kilns", ["kilns"]],
    ["3 years of glass blowing", ["glass blowing"]],
    ["Knowledge of the toy industry", ["toy"]],
    ["SQL, Orlix and elbow grease", ["SQL", "Orlix"]],
  ],
  "what a skill is for is not asked for": [
    ["SQL to support payroll", ["SQL"]],
    ["Able to provide wound care", ["Wound care"]],
    ["Must travel to trade shows", []],
    ["A passion for pediatrics", []],
    ["SQL to support the team, and Python is required", ["SQL", "Python"]],
  ],
  "other people and bodies are not skills": [
    ["Work under the direction of a registered nurse", []],
    ["Able to collaborate with Marketing and Finance using Slack", ["Slack"]],
    ["Able to collaborate with clients and provide customer service", ["Customer service"]],
    ["PALS from the Northern Academy of Pediatrics", [PALS]],
    ["Experience explaining results to a CPA using Slack", ["Slack"]],
    ["Experience with Slack and with LPNs", ["Slack"]],
    ["Administers medication for the RN", []],
  ],
  "licences and certificates": [
    ["RN OR LPN", [`${RN} or ${LPN}`]],
    ["ICU and OR experience", ["Critical care", "Perioperative care"]],
    ["One year OR experience", ["Perioperative care"]],
    ["State license: RN, LPN", [`${RN} or ${LPN}`]],
    ["RN, BLS, ACLS", [RN, BLS, ACLS]],
    ["BLS upon hire and ACLS within 90 days of hire", [BLS], [ACLS]],
    ["Current RN license and ability to obtain PALS", [RN], [PALS]],
    ["Valid RN license (or eligible to sit for it)", [], [RN]],
    ["RN license; or able to obtain one by the start date", [], [RN]],
    ["PALS (pediatrics)", [PALS]],
    ["A Medical Assistant or LPN", [`Medical Assistant or ${LPN}`]],
  ],
  "wishes": [
    ["Certificates (e.g., CCRN) are plusses", [], ["Critical Care Registered Nurse (CCRN)"]],
    ["An interest in hospice care is preferred", [], ["Hospice care"]],
    ["SQL is recommended", [], ["SQL"]],
    ["Payroll, 2 years (Preferred)", [], ["Payroll"]],
    ["3 years of payroll, 5 years preferred", ["Payroll"]],
    ["Bonus — Tableau", [], ["Tableau"]],
    ["Payroll, auditing, and Tableau experience is a plus", [], ["Payroll", "Auditing", "Tableau"]],
    ["Tableau is not required but could be helpful", [], ["Tableau"]],
    ["PALS is not required at first but you must be willing to obtain it", [], [PALS]],
  ],
  "choices": [
    ["Experience in payroll, auditing, or a related field", ["Payroll or Auditing"]],
    ["Torvane or Orlix experience", ["Torvane or Orlix"]],
  ],
  "languages": [
    ["Fluent English/Spanish", ["English", "Spanish"]],
    ["Fluent English or Spanish", ["English or Spanish"]],
  ],
  "phrases, and what is none": [
    ["Experience with Torvane software", ["Torvane"]],
    ["Knowledge of Ohio roads", ["Ohio roads"]],
    ["Experience as a CFO", ["CFO"]],
    ["Experience with patient support", ["patient support"]],
    ["Knowledge of QZ requirements", ["QZ"]],
    ["Experience preparing bids for Halvorn", ["Bid preparation"]],
    ["Collect signatures", []],
    ["Must have a COVID-19 vaccine", []],
    ["Current TB test and immunization records", []],
    ["Must wear PPE", []],
    ["Thorough knowledge of PLC procedures", ["PLC programming"]],
  ],
};

for (const [kind, items] of Object.entries(ITEMS)) {
  Deno.test(kind, () => {
    for (const [item, required, preferred = []] of items) {
      assert.deepEqual(stated(`Requirements\n- ${item}`), [required, preferred], item);
    }
  });
}

const FILLING = "The days are long and the coffee is good. ".repeat(14);
const LAYOUTS = {
  "a heading that says who should apply": "Analyst\nYou should apply if\n- You know SQL\n- Python is a plus",
  "bullets and headings on one line": "Analyst\nRequirements: • SQL Nice to have: • Python Benefits: • Yoga",
  "letters for bullets": "Requirements:o Knowledge of SQL.o Python is a plus.",
  "two spaces for a line break": "Requirements\nKnowledge of SQL  Python preferred",
  "glued dashes": "Requirements:-Knowledge of SQL.-Python is a plus.",
  "a seam after a bracket": "Requirements\nSQL (joins, views, etc.)Python is a plus",
  "commas for line breaks": "Requirements\nSQL is required,Experience with Python preferred",
  "duties that run into requirements": "Duties\n- Open the shop\n- Solid knowledge of SQL\n- Python is a plus",
  "a heading with a bullet": "Duties\n- Open the shop\n- Required Skills\n- SQL\n- Desired Skills\n- Python",
  "a list that runs into closing words":
    "Requirements\nSQL\nPython a plus\nQuillfield is an equal opportunity employer.\nPayroll runs on Fridays.",
  "questions after the list": "Requirements\nSQL\nPython a plus\nScreening Questions:\nWho ran your payroll?",
  "an employer that describes itself":
    `Quillfield, a payroll firm, is seeking a clerk with experience in SQL. Python is a plus. ${FILLING}`,
  "a sales pitch": `${FILLING}If you like payroll, you should be here. You must know SQL. Python is a plus.`,
  "the employer's name": "Torvane is a bakery.\nRequirements\n- SQL\n- Knowledge of Torvane\n- Python is a plus",
};

for (const [layout, text] of Object.entries(LAYOUTS)) {
  Deno.test(`layout: ${layout}`, () => assert.deepEqual(stated(text), [["SQL"], ["Python"]]));
}

Deno.test("a title asks for its own licence, unless the text or the title leaves another way", () => {
  assert.deepEqual(stated("Registered Nurse\nRequirements\n- BLS"), [[RN, BLS], []]);
  assert.deepEqual(stated("Registered Nurse\nRequirements\n- RN or LPN"), [[`${RN} or ${LPN}`], []]);
  assert.deepEqual(stated("Medical Assistant/LPN\nRequirements\n- BLS"), [[BLS], []]);
  assert.deepEqual(stated("Theatre Practitioner - RN or ODP\nRequirements\n- BLS"), [[BLS], []]);
  assert.deepEqual(stated("RN Recruiter\nRequirements\n- Workday"), [["Workday"], []]);
});

Deno.test("the unit in a nurse's title gives the specialty", () => {
  const text = "Registered Nurse - ICU Nights\nRequirements\n- BLS\n- Wound care";
  assert.deepEqual(read(text).familyIds, ["critical-care-nurse", "registered-nurse"]);
  assert.deepEqual(labels(text, ({ importance }) => importance === "required"), [
    RN,
    "Critical care",
    BLS,
    "Wound care",
  ]);
});

Deno.test("any word of a licence asks for that of the profession", () => {
  assert.deepEqual(stated("Veterinarian\nRequirements\n- Licensure in Ohio")[0], ["Veterinary licence"]);
  assert.deepEqual(stated("Camp Nurse\nRequirements\n- With or without a license"), [[], [RN]]);
  assert.deepEqual(stated("Camp Nurse\nRequirements\n- A current license")[0], [RN]);
  assert.deepEqual(stated("Camp Nurse\nRequirements\n- A driver's license")[0], ["Driving licence"]);
});

Deno.test("a lone duty from another field is a word in another sense", () => {
  const duties = "Duties\n- Wound care, triage, phlebotomy, patient education and discharge planning";
  const found = labels(`Staff Nurse\n${duties}\n- Watch for heat transfer from warming blankets`, () => true);
  assert.deepEqual([found.includes("Wound care"), found.includes("Heat transfer")], [true, false]);
});

Deno.test("duties do not outrank what the advert wishes for", () => {
  const text = "Duties\n- Run payroll\nNice to have\n- SQL";
  assert.deepEqual(labels(text, ({ importance }) => importance === "preferred"), ["SQL", "Payroll"]);
});

Deno.test("years", () => {
  assert.equal(read("Requirements\nA degree in physics1 to 5 years of experience").minYears, 1);
  assert.equal(read("Requirements\n- 2 years of SQL, max 6 years").minYears, 2);
  assert.equal(read("Requirements\n- 2 years program management experience").minYears, 2);
  assert.equal(read("Requirements\n- Give us your 7 year work history").minYears, undefined);
  assert.equal(read("Requirements\n- A degree of tact").degree, undefined);
});

Deno.test("place and arrangement", () => {
  const where = (text) => [read(text).place?.city, read(text).arrangement];
  assert.deepEqual(where("Welder\nLocation - Fresno, CA"), ["Fresno", undefined]);
  assert.deepEqual(where("Welder\nLocation: In person in Fresno, CA"), ["Fresno", "onsite"]);
  assert.deepEqual(where("Welder\nAbout us\nWe are a small shop located in Fresno, CA."), ["Fresno", undefined]);
  assert.deepEqual(where("Welder\nAbout us\nWe are a global firm based in Fresno, CA."), [undefined, undefined]);
  assert.deepEqual(where("Clerk\nThis role is in our Fresno office."), ["Fresno", undefined]);
  assert.deepEqual(where("Clerk - Work from Home"), [undefined, "remote"]);
  assert.deepEqual(where("Clerk\nLocation: Remote (excluding Fresno, CA)"), [undefined, "remote"]);
  assert.deepEqual(where("Clerk\nLocation: Fresno, CAShift: days"), ["Fresno", undefined]);
  assert.deepEqual(where("Clerk\nLocation: Remote or in person"), [undefined, "remote"]);
  assert.deepEqual(where("Hybrid Cloud Engineer"), [undefined, undefined]);
});

Deno.test("the years that go with a second degree may leave out their unit", () => {
  const years = (item) => read(`Requirements\n- ${item}`).yearsByDegree?.map((one) => `${one.level} ${one.minYears}`);
  assert.deepEqual(years("A BS and 6 years, or an MS and 4"), ["bachelor 6", "master 4"]);
  assert.deepEqual(years("A bachelor's with five years or a master's with three"), ["bachelor 5", "master 3"]);
  assert.equal(years("A BS and 6 years with SAML or OAuth 1 and 2"), undefined);
});

Deno.test("a label that announces a wished-for degree does not require it", () => {
  const importance = (item) => read(`Requirements\n- ${item}`).degree.importance;
  assert.equal(importance("Bachelor's degree: A bachelor's degree in physics is preferred"), "preferred");
  assert.equal(importance("Bachelor's degree: a master's degree in physics is preferred"), "required");
});

Deno.test("a demand with no sign of a skill is listed for a person to judge", () => {
  const [{ quote, reason }] = read("Requirements\n- SQL\n- Elbow grease").notScored;
  assert.deepEqual([quote, /No skill was recognised/.test(reason)], ["Elbow grease", true]);
});

Deno.test("years may be asked for without a number", () => {
  const years = (item) => read(`Accountant\n\nRequirements\n- ${item}\n`).minYears;
  assert.deepEqual(
    ["A decade of experience", "At least a year of payroll experience", "Ready for a year of growth"].map(years),
    [10, 1, undefined],
  );
});

Deno.test("a licence's state is not read from a credential's letters", () => {
  const region = (item) =>
    read(`Clinician\n\nRequirements\n- ${item}\n`).requirements.find(({ place }) => place)?.place.region;
  assert.deepEqual(
    ["FNP-BC with DEA registration", "Current PA license", "Current MI RN license", "RN, licensed in PA"].map(region),
    [undefined, undefined, "MI", "PA"],
  );
});

Deno.test("a colleague's years, and those of a pay scale, are not asked for", () => {
  const yearsWith = (sentence) => read(`Accountant\n\n${sentence}\n\nRequirements\n- 2 years of experience`).minYears;
  assert.equal(yearsWith("You'll report to the Controller, a CPA with 20 years of experience."), 2);
  assert.equal(yearsWith("You will be mentored by a partner who has 15 years of experience."), 2);
  assert.equal(yearsWith("Pay starts at $40 and rises to $48 with 10 years of experience."), 2);
  assert.equal(yearsWith("Reporting to the Controller, you will have 5 years of experience."), 5);
});

Deno.test("a deadline for a higher degree leaves the lower one required", () => {
  const degreeOf = (item) => {
    const { level, importance } = read(`Registered Nurse\nRequirements\n- ${item}`).degree;
    return [level, importance];
  };
  assert.deepEqual(degreeOf("BSN, or ADN with a plan to complete a BSN within three years"), ["associate", "required"]);
  assert.deepEqual(degreeOf("BSN required within 5 years"), ["bachelor", "preferred"]);
  assert.deepEqual(degreeOf("BS and 5 years of experience, or PhD with no experience"), ["bachelor", "required"]);
});
