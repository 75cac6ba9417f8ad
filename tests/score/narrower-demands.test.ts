// An advert's own line against a resume's own words. Everyone here is fictional.
import assert from "node:assert/strict";
import { applyCorrections } from "../../src/domain/resume/corrections.ts";
import { explainFit } from "../../src/domain/score/explain.ts";
import { advertText, fitOf, jobOf, resumeOf, taxonomy } from "./support.ts";

const careerOf = (heading, work = "", rest = "") =>
  `Noor Vance\nnoor@example.com\n\nExperience\n${heading}\nMar 2018 - Feb 2025\n${work}\n\n${rest}\n`;
const verdictsOn = (title, line, ...career) =>
  fitOf(careerOf(...career), jobOf(advertText(title, [line]))).requirements
    .filter(({ importance }) => importance === "required");

/** Each case is a job's title, one of its lines, a career that meets that line, and careers that do not. */
function parts(name, cases) {
  Deno.test(name, () => {
    const wrong = cases.flatMap(([title, line, ...careers]) =>
      careers.flatMap((career, at) => {
        const verdicts = verdictsOn(title, line, ...career);
        const isRight = verdicts.length > 0 && verdicts.every(({ status }) => status === "met") === (at === 0);
        return isRight ? [] : `${line} | ${career}: ${verdicts.map(({ label, status }) => `${label} ${status}`)}`;
      })
    );
    assert.deepEqual(wrong, []);
  });
}

parts("a skill's object, modifier or setting has to be shown", [
  [
    "Recruiter",
    "Experience recruiting software engineers",
    ["Recruiter, Oxbow Ltd", "Hired 40 backend developers."],
    ["Recruiter, Oxbow Ltd", "Hired 40 accountants."],
  ],
  [
    "Machinist",
    "Experience machining bronze or tool steel",
    ["Machinist, Oxbow Ltd", "Turned bronze bushes."],
    ["Machinist, Oxbow Ltd", "Turned nylon bushes."],
  ],
  [
    "Store Manager",
    "Experience in apparel or footwear retail",
    ["Store Manager, Oxbow Shoes", "Opened the store."],
    ["Store Manager, Oxbow Hardware", "Opened the store."],
    ["Fashion Designer, Oxbow Ltd", "Designed apparel."],
  ],
  [
    "Account Executive",
    "Sales experience in the timber industry",
    ["Sales Representative, Oxbow Timber"],
    ["Sales Representative, Oxbow Paper"],
  ],
  [
    "Safety Officer",
    "OSHA 30-Hour Construction card",
    ["Safety Officer, Oxbow Ltd", "", "Certifications\nOSHA 30 (Construction), 2021"],
    ["Safety Officer, Oxbow Construction", "", "Certifications\nOSHA 30 General Industry, 2021"],
  ],
  [
    "Mammographer",
    "ARRT credential in mammography",
    ["Radiographer, Oxbow Ltd", "", "Certifications\nARRT (M)"],
    ["Radiographer, Oxbow Ltd", "Helped with mammography.", "Certifications\nARRT (R)"],
  ],
  [
    "Account Executive",
    "Trained in a sales methodology such as MEDDIC or Challenger",
    ["Account Executive, Oxbow Ltd", "Qualified deals with MEDDIC."],
    ["Account Executive, Oxbow Ltd", "Grew sales."],
  ],
]);

parts("a phrase is not cut down to one common word", [
  [
    "Credit Controller",
    "Experience assessing credit limits",
    ["Credit Controller, Oxbow Ltd", "Set credit limits."],
    ["Credit Controller, Oxbow Ltd", "Raised credit notes."],
  ],
  [
    "Civil Engineer",
    "Experience performing bridge load ratings",
    ["Civil Engineer, Oxbow Ltd", "Checked bridge load ratings."],
    ["Civil Engineer, Oxbow Ltd", "Drained a bridge."],
  ],
]);

parts("a narrowing word counts in the skill's sentence, or with its role's heading", [
  [
    "Plumber",
    "Experience with marine plumbing",
    ["Fitter, Oxbow Ltd", "Did plumbing on marine craft."],
    ["Fitter, Oxbow Ltd", "Did plumbing.\nOrdered marine paint."],
    ["Plumber, Oxbow Ltd", "Fitted baths.", "Education\nBSc in Marine Biology, Elm College, 2012"],
    ["Plumber, Oxbow Ltd", "Fitted baths.", "Clerk, Alder Marine Ltd\nJan 2012 - Feb 2018\nFiled letters."],
  ],
  ["Plumber", "Experience with marine plumbing", ["Fitter, Alder Marine Ltd", "Did plumbing."]],
  ["Plumber", "Experience with marine plumbing", ["Plumber, Oxbow Ltd", "Fitted pumps in marine craft."]],
]);

Deno.test("the quote has the narrowing word, also after the role is corrected", () => {
  const job = jobOf(advertText("Plumber", ["Experience with marine plumbing"]));
  const { text, reading } = resumeOf(careerOf("Plumber, Oxbow Ltd", "Did plumbing.\nFitted pumps in marine craft."));
  const roles = [{ ...reading.profile.roles[0], start: "2017-01" }];
  for (const one of [reading, applyCorrections(reading, { roles }, taxonomy)]) {
    const [{ status, evidence }] = explainFit({ text, reading: one }, job).requirements;
    assert.deepEqual([status, evidence], ["met", "Fitted pumps in marine craft."]);
  }
});

parts("years in a title that names a rank count only at that rank or above", [
  [
    "Sous Chef",
    "2+ years' experience as a Sous Chef or Junior Sous Chef",
    ["Head Chef, Oxbow Ltd"],
    ["Chef de Partie, Oxbow Ltd"],
  ],
  ["Head Chef", "Two years as a head chef", ["Chef de Cuisine, Oxbow Ltd"], ["Sous Chef, Oxbow Ltd"]],
  ["Sous Chef", "Two years as a sous chef or chef de partie", ["Chef de Partie, Oxbow Ltd"]],
]);

parts("supervising students is not supervising staff", [
  [
    "Physiotherapist",
    "Experience of supervising students",
    ["Physiotherapist, Oxbow Ltd", "Supervised physiotherapy students."],
    ["Physiotherapist, Oxbow Ltd", "Supervised staff."],
  ],
  [
    "Head Chef",
    "Experience supervising a team",
    ["Chef, Oxbow Ltd", "Led seven cooks."],
    ["Chef, Oxbow Ltd", "Supervised students."],
  ],
]);

parts("a workplace is shown by an employer's name, a title or the work", [
  [
    "Paralegal",
    "Experience in a law firm",
    ["Paralegal, Litigation Team, Hart & Vane Solicitors"],
    ["Paralegal, Oxbow Ltd"],
    ["Paralegal, Oxbow (software for law firms)"],
    ["Paralegal, Elm School of Law"],
  ],
  ["Paralegal", "Law firm experience", ["Paralegal, Hart & Vane", "Ran the docket of a 12-attorney firm."]],
  [
    "Speech Therapist",
    "Two years of experience in a school setting",
    ["Speech Therapist, Elm Elementary"],
    ["Speech Therapist, Elm Hospital"],
    ["Speech Therapist, Elm Hospital", "", "Education\nElm High School, 2010"],
  ],
  [
    "Buyer",
    "Purchasing experience in manufacturing",
    ["Buyer, Oxbow Castings"],
    ["Buyer, Oxbow Hotel"],
  ],
  ["Clerk", "Experience in a manufacturing environment", ["Machinist, Oxbow Ltd"], ["Clerk, Oxbow Bank"]],
  [
    "Clerk",
    "Experience in a hospital or school setting",
    ["Clerk, Elm Medical Center"],
    ["Clerk, Elm Animal Hospital"],
    ["Hospital Sales Representative, Oxbow Ltd"],
  ],
  [
    "Receptionist",
    "Experience in a four- or five-star hotel",
    ["Receptionist, Elm Hotel (4-star)"],
    ["Receptionist, Elm Hotel (two-star)"],
  ],
]);

Deno.test("a college where someone studied is no workplace", () => {
  const { requirements } = jobOf(advertText("Clerk", ["Two years of study at a college or university"])).advert;
  assert.deepEqual(requirements.filter(({ label }) => label.startsWith("Work")), []);
});

Deno.test("a correction may name a workplace by its line of business", () => {
  const text = advertText("Clerk", ["Experience in the construction industry"]);
  assert.equal(jobOf(text, { weights: { Construction: 3 } }).advert.requirements[0].weight, 3);
  assert.deepEqual(jobOf(text, { removeRequirements: ["Construction"] }).advert.requirements, []);
});

Deno.test("a unit between a title and an employer is not the employer", () => {
  for (
    const [heading, employer] of [
      ["Staff Nurse, Cardiac Care Center, St Aidric's Hospital", "St Aidric's Hospital"],
      ["Staff Nurse, 5 West, Oakfield", "Oakfield"],
      ["Nurse, Family Birth Center, San Felipe Regional", "San Felipe Regional"],
      ["Nurse, Elm Medical Center, Cardiac Clinic", "Elm Medical Center"],
      ["Nurse, Alder Clinic, Shifnal", "Alder Clinic"],
    ]
  ) assert.equal(resumeOf(careerOf(heading)).reading.profile.roles[0].employer, employer);
});

parts("a deed that the vocabulary lacks is found in any form, if it is the applicant's", [
  [
    "Clerk",
    "Track record of increasing occupancy",
    ["Clerk, Oxbow Ltd", "Raised occupancy from 79% to 93%."],
    ["Clerk, Oxbow Ltd", "Raised invoices and reported on occupancy."],
    ["Clerk, Oxbow Ltd", "Raised occupancy fees."],
    ["Clerk, Oxbow Ltd", "Eager to learn how to raise occupancy."],
  ],
  [
    "Clerk",
    "Experience with kiln inspection",
    ["Clerk, Oxbow Ltd", "Inspected gas and electric kilns."],
    ["Clerk, Oxbow Ltd", "Inspected pots from the kilns."],
  ],
  [
    "Cook",
    "Experience ordering from suppliers",
    ["Cook, Oxbow Ltd", "Placed the nightly orders with suppliers."],
    ["Cook, Oxbow Ltd", "Showed suppliers round."],
  ],
]);

parts("a short item that opens with a verb or a responsibility is read", [
  ["Assistant", "Managing busy diaries", ["Assistant, Oxbow Ltd", "Managed the diary."], ["Assistant, Oxbow Ltd"]],
  ["Clerk", "Responsibility for an operating budget", ["Clerk, Oxbow Ltd", "Owned the budget."], ["Clerk, Oxbow Ltd"]],
]);

parts("using a tool is no second demand, and a title shows the work that it is named for", [
  ["Analyst", "Scripting in Python", ["Analyst, Oxbow Ltd", "Automated reports in Python."], ["Analyst, Oxbow Ltd"]],
  ["Clerk", "Experience in journalism", ["Reporter, Oxbow Ltd"], ["Copywriter, Oxbow Ltd"]],
  ["Clerk", "Experience in floral design", ["Floral Designer, Oxbow Ltd"], ["Interior Designer, Oxbow Ltd"]],
]);
