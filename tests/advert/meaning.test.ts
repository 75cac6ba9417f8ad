import assert from "node:assert/strict";
import { advertText, fitOf, jobOf, resumeText } from "../score/support.ts";

const read = (title, items) => jobOf(advertText(title, items)).advert;
const required = (title, item) =>
  read(title, [item]).requirements.filter(({ importance, quote }) => importance === "required" && quote !== title)
    .map(({ label }) => label);

/** By kind: a job's title, one of its requirements, and the labels that this requires. */
const ITEMS = {
  "a deed asks for the skill that it shows": [
    ["Safety Officer", "Experience investigating accidents", ["Accident investigation"]],
    ["Director of Nursing", "Experience managing a departmental budget", ["Budgeting"]],
    ["Office Manager", "Experience arranging business travel", ["Travel arrangements"]],
    ["Electrician", "Experience bending conduit", ["Conduit bending"]],
    ["Registered Nurse", "Able to interpret cardiac rhythms", ["ECG interpretation"]],
    ["Buyer", "Experience negotiating contracts and managing suppliers", [
      "Contract negotiation",
      "Supplier management",
    ]],
    ["Safety Officer", "You have investigated accidents", ["Accident investigation"]],
    ["Head Chef", "Experience training junior chefs", ["Staff training"]],
    ["Software Engineer", "Experience mentoring other engineers", ["Mentoring"]],
  ],
  "a deed that shows no known skill is a phrase, unless it is a manner of working": [
    ["Groom", "Experience shoeing horses", ["shoeing horses"]],
    ["Driver", "2 years' experience driving amphibious vehicles", ["amphibious vehicles"]],
    ["Clerk", "Able to handle multiple projects", []],
    ["Clerk", "Able to work long hours", []],
    ["Clerk", "Experience providing analysis", []],
  ],
  "a phrase has only the words that carry the demand": [
    ["Clerk", "Experience with standardised dowsing assessments", ["dowsing assessments"]],
    ["Clerk", "Experience with heraldry cases", ["heraldry"]],
    ["Clerk", "Experience with high-altitude ballooning", ["high-altitude ballooning"]],
  ],
  "a word that narrows a skill is kept, and one that praises it is not": [
    ["Plumber", "Experience with marine plumbing", ["Plumbing + marine"]],
    ["Data Engineer", "You have built ETL pipelines", ["ETL"]],
    ["General Manager", "Management experience in retail", ["Retail", "People management"]],
    ["Plumber", "Experience with complex plumbing", ["Plumbing"]],
    ["Plumber", "Experience with impeccable plumbing", ["Plumbing"]],
    ["HR Advisor", "CIPD Level 5 or above", ["CIPD Level 5"]],
  ],
  "words that describe a requirement are none of their own": [
    ["Nurse Practitioner", "Board certification as an FNP", ["Family Nurse Practitioner (FNP)"]],
    ["Software Engineer", "Python programming", ["Python"]],
  ],
  "the job's field decides what a short name means": [
    ["Registered Nurse", "AWS-C or GCP certification", ["AWS-C or Good Clinical Practice"]],
    ["Cloud Engineer", "Experience with AWS", ["Amazon Web Services"]],
    ["Accountant", "Experience with SAP or Oracle", ["SAP or Oracle"]],
    ["Database Administrator", "Experience with MySQL or Oracle", ["MySQL or Oracle Database"]],
  ],
  "no alternative is lost": [
    ["Registered Nurse", "Adult or pediatric ICU experience", ["Critical care or Pediatric intensive care"]],
    ["Buyer", "Experience in the wedding or fashion industry", ["wedding or Apparel"]],
    ["Electrician", "Journeyman or master electrician license", [
      "Journeyman Electrician licence or Master Electrician licence",
    ]],
    ["Radiographer", "ARRT (QZ) or HALVOR certification", ["ARRT certification or HALVOR"]],
    ["Accountant", "NetSuite required, Xero will be considered", ["NetSuite or Xero"]],
    ["Accountant", "NetSuite is required. Xero will also be considered.", ["NetSuite or Xero"]],
    ["Care Worker", "Care Certificate or Level 2 qualification in care", [
      "Care Certificate or Level 2 Diploma in Care",
    ]],
  ],
};

for (const [kind, items] of Object.entries(ITEMS)) {
  Deno.test(kind, () => {
    for (const [title, item, labels] of items) assert.deepEqual(required(title, item), labels, item);
  });
}

const statuses = (title, item, resume) =>
  fitOf(resumeText({ title, ...resume }), jobOf(advertText(title, [item]))).requirements
    .filter(({ label }) => / \+ |^Level/.test(label)).map(({ status }) => status);

Deno.test("the broad skill alone meets a narrowed one in part", () => {
  const withWork = (work) => statuses("Plumber", "Experience with marine plumbing", { work });
  assert.deepEqual(withWork("Did the plumbing of new houses."), ["partial"]);
  assert.deepEqual(withWork("Did the plumbing of yachts at a marine yard."), ["met"]);
});

Deno.test("a qualification's level is met by that level or a higher one", () => {
  const holding = (level) =>
    statuses("Care Home Manager", "Level 4 Diploma in Adult Care", {
      rest: `Education\nLevel ${level} Diploma in Adult Care`,
    });
  assert.deepEqual([3, 4, 5].flatMap(holding), ["not_found", "met", "met"]);
});

Deno.test("a licence that has its own line keeps its quote and its state", () => {
  const { requirements } = read("Nurse Practitioner", [
    "Active Arizona APRN license",
    "Two years as a nurse practitioner",
  ]);
  assert.equal(requirements.find(({ quote }) => quote === "Active Arizona APRN license")?.place.region, "AZ");
});

Deno.test("any of a profession's degrees will do, in its own subject", () => {
  const { level, subjects } = read("Physical Therapist", ["DPT, MPT or BSPT"]).degree;
  assert.deepEqual([level, subjects], ["bachelor", ["Physical therapy"]]);
});
