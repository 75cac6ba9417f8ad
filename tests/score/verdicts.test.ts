import assert from "node:assert/strict";
import { atWork, jobWith, judged, listed, skills, studied, summary, under, verdictOn } from "./judged.ts";
import { fitOf, resumeOf, resumeText } from "./support.ts";

judged("a licence or certificate is met on positive evidence", "met", /^$|Implied/, [
  ["RN", { name: "Noor Vance, BSN, RN" }],
  ["CCRN", { name: "Noor Vance BSN RN CCRN-K" }],
  ["CEN", { name: "Noor Vance RN CEN" }],
  ["CPA", { name: "Noor Vance CPA" }],
  ["Professional Engineer", { name: "Noor Vance, PE" }],
  ["RN", summary("Nine years of RN experience.")],
  ["RN", { title: "Registered Nurse", work: "Handed over to the RN on nights." }],
  ["RN", { title: "RN Case Manager" }],
  ["RN", { title: "Charge RN" }],
  ["Journeyman Electrician", { title: "Apprentice and Journeyman Electrician" }],
  ["Notary", summary("Notary\nInactive licenses\nCPA")],
  ["RN", { title: "Staff RN", rest: "Education\nRN to BSN programme, in progress" }],
  ["RN", listed("Registered Nurse, Ohio Board of Nursing, no. 1234, expires 08/2031")],
  ["RN", listed("RN, Texas (inactive)\nRN, Ohio (active)")],
  ["RN", listed("RN\nExpired: ACLS")],
  ["RN", summary("Calm RN who has precepted many a student.")],
  ["RN", summary("RN seeking a post in a hospice.")],
  ["RN", summary("Seeking to use my RN license in a school.")],
  ["RN", summary("Former teacher, now a registered nurse with six years on wards.")],
  ["RN", summary("I hold a current RN licence and am studying for the CCRN.")],
  ["RN", atWork("Worked as an RN on the night team.")],
  ["RN", atWork("Obtained RN license in 2021.")],
  ["RN", skills("RN, triage, wound care")],
  ["CPA", summary("Finance director and CPA with a taste for detail.")],
  ["CPA", summary("Accountant with CPA and ten years in audit.")],
  ["CPA", summary("Licensed CPA (active).")],
  ["CPA", studied("BS Accounting, 2012\nCertified Public Accountant (CPA), 2015")],
  ["CDL", summary("Safe driver with a valid Class A CDL.")],
  ["CDL", atWork("Drove tankers.\nValid CDL with a clean record.")],
  ["ACLS", summary("Nurse seeking ward work, certified in BLS and ACLS.")],
  ["BLS", listed("BLS course, 2024")],
  ["CPR", under("Training")("CPR training, 2024\nIn process of moving house")],
  ["BLS", atWork("BLS certified since 2019.")],
  ["PMP", summary("Passed the PMP exam in 2020.")],
]);

judged("someone else's licence is not found, and the verdict says why", "not_found", /someone else's|client's/, [
  ["RN", atWork("Told the RN of any change in a resident.")],
  ["RN", atWork("Passed on vital signs to the charge RN.")],
  ["RN", atWork("Carried out tasks delegated by a\nRegistered Nurse.")],
  ["RN", atWork("Fetched supplies for RN and LPN colleagues.")],
  ["RN", atWork("Followed the RN's care plan.")],
  ["RN", atWork("Booked shifts for doctors, therapists and RNs.")],
  ["RN", atWork("Verified RN license status for new starters.")],
  ["RN", atWork("Filled RN vacancies in three hospitals.")],
  ["RN", { title: "RN Recruiter" }],
  ["RN", summary("Aide who works closely with the RN on each shift.")],
  ["CPA", atWork("Sent the year-end file to our outside CPA.")],
  ["CPA", { title: "Assistant to CPA" }],
  ["CPA", summary("Receptionist with four years at a CPA practice.")],
  ["CDL", atWork("Ensured each driver had a valid CDL.")],
  ["PMP", atWork("Took minutes and reported to a PMP certified manager.")],
  ["Pharmacist licence", atWork("Filled orders checked by a licensed pharmacist.")],
]);

judged("a licence that is being studied for is partial", "partial", /studied for/, [
  ["CPA", summary("CPA candidate, keen on audit.")],
  ["CPA", summary("Working towards my Certified Public Accountant (CPA) licence.")],
  ["CPA", summary("Passed three of four sections of the CPA exam.")],
  ["CPA", summary("CPA-eligible graduate.")],
  ["CPA", listed("CPA (in progress)")],
  ["CPA", listed("Certified Public Accountant\nExpected June 2027")],
  ["CPA", under("Training")("Becker CPA exam preparation")],
  ["CPA", { rest: "Summary\nSitting for the CPA in May.\n\nSkills\nPayroll, CPA, Excel" }],
  ["RN", studied("RN program, Marlow College")],
  ["RN", listed("RN license pending")],
  ["RN", { title: "Student RN" }],
  ["CDL", listed("CDL learner's permit")],
  ["CDL", listed("CDL Class B permit")],
  ["PMP", under("Training")("PMP prep course, 2022")],
  ["Python", summary("Currently learning SQL and Python.")],
]);

judged("a licence that has lapsed is partial, even after a job that needed it", "partial", /lapsed/, [
  ["RN", { title: "Registered Nurse", rest: "Licenses\nRN license, State of Ohio, no. 1234 (expired)" }],
  ["RN", listed("Registered Nurse | Lapsed 2020")],
  ["RN", listed("Registered Nurse, Ohio, 2004 - 2012")],
  ["RN", summary("Former RN, now in sales.")],
  ["RN", summary("My RN licence has since lapsed.")],
  ["CPA", listed("CPA, inactive")],
  ["CPA", summary("Notary\nInactive licenses\nCPA")],
  ["CPA", summary("Looking for clerical work while I reinstate my CPA license.")],
  ["Series 6", listed("Series 6 and Series 63 (expired)")],
  ["CDL", listed("CDL, valid until March 2019")],
]);

judged("a licence that is wished for or denied is not found", "not_found", /an aim|not held/, [
  ["RN", summary("My goal is to become a registered nurse.")],
  ["RN", summary("Aspiring RN.")],
  ["CDL", summary("Willing to obtain a valid CDL.")],
  ["CPA", summary("I am not a CPA.")],
  ["CPA", summary("I do not hold a CPA license.")],
]);

judged("a name with nothing to say whose it is stays unknown", "unknown", /nothing says|does not say/, [
  ["RN", atWork("RN approved each care plan.")],
  ["RN", atWork("RN-led rounds each morning.")],
  ["RN", atWork("Desks: RN, LPN")],
  ["RN", { rest: "Skills\nRN, charting", work: "Took orders from the RN." }],
  ["ACLS", atWork("Restocked carts for ACLS drills.")],
  ["RN", { title: "ICU Nurse" }],
  ["Medical licence", summary("Lawyer: torts; medical licensure hearings.")],
  ["CPA", under("Memberships")("Ohio Society of Certified Public Accountants")],
]);

judged("a certificate's last day is read however a card or a profile gives it", "partial", /lapsed/, [
  ["ACLS", listed("ACLS (exp 07/22)")],
  ["ACLS", listed("ACLS, 2018 - 2020")],
  ["ACLS", listed("ACLS until June 2021")],
  ["PMP", listed("PMP\nProject Management Institute\nIssued May 2018 · Expired May 2021")],
  ["RN", listed("RN, relinquished")],
]);

judged("a heading or a remark speaks for a whole list", "partial", /lapsed|studied/, [
  ["PALS", under("Licenses and certifications\nRN\n\nCertifications in progress")("ACLS\nPALS")],
  ["PALS", under("Past certifications")("ACLS\nPALS")],
  ["ACLS", listed("ACLS, BLS and PALS (all lapsed)")],
]);

judged("what is said of one credential leaves the others held", "met", /^$|Implied/, [
  ["ACLS", listed("ACLS (exp 07/31)")],
  ["ACLS", under("Current and pending certifications")("ACLS\nPALS, pending")],
  ["ACLS", under("Expired certifications")("PALS\n\nCertifications\nACLS")],
  ["ASNT certification", listed("ASNT Level II")],
  ["RN", summary("RN on a surgical ward until 2024, and a clinic's lead since.")],
]);

judged("calling oneself a professional is no certificate", "unknown", /nothing says/, [
  ["PMP", summary("Calm project management professional with nine years in rail.")],
  ["PMP", summary("I am an experienced Project Management Professional.")],
]);

judged("with its letters or a word for holding it, it is one", "met", /^$|Implied/, [
  ["PMP", summary("Project Management Professional (PMP) with nine years in rail.")],
  ["PMP", summary("Certified Project Management Professional with nine years in rail.")],
  ["PMP", listed("Project Management Professional")],
]);

judged("a form's no, or another person's letters, show no licence", "not_found", /not held|someone else/, [
  ["RN", { title: "Nursing Student", work: "Final placement with an RN preceptor." }],
  ["Driving licence", under("Other information")("Driving licence: No")],
  ["RN", under("Publications")("Falls on night shifts. Noor Vance and Sarah Hale, RN. 2020")],
  ["Driving licence", atWork("Issued driver's licenses to the public.")],
  ["RN", under("Awards")("Put forward by Sarah Hale, RN, for a kindness prize")],
]);

judged("a licence that was restored, or is in force while it is renewed, is held", "met", /^$|Implied/, [
  ["RN", listed("RN license, never lapsed")],
  ["RN", listed("RN license, lapsed 2015, reinstated 2021")],
  ["RN", listed("RN license, active, renewal in progress")],
  ["ACLS", listed("ACLS, valid to 08/2031, renewal booked")],
  ["BLS", listed("BLS (2031)")],
  ["Driving licence", summary("State issued driver's license.")],
  ["PMP", listed("PMP Pursuing a safety certificate")],
]);

judged("a renewal or a bare date to come leaves it open", "unknown", /nothing says/, [
  ["RN", listed("RN license, renewal pending")],
  ["PMP", listed("PMP (2031)")],
]);

judged("a renewal does not undo an expiry", "partial", /lapsed|studied/, [
  ["ACLS", listed("ACLS, expired, renewal booked")],
  ["RN", listed("RN license, suspended, to be reinstated")],
  ["PMP", listed("PMP - pursuing")],
  ["ACLS", listed("BLS (current), ACLS (to be obtained)")],
  ["CCRN", listed("CCRN (testing in March)")],
]);

Deno.test("school counts as finished only where the studies show it, and they are quoted", () => {
  const job = jobWith("Clerk", { degree: { level: "secondary", importance: "required" } });
  for (
    const [education, wanted, quote = ""] of [
      ["Marlow High School, 2010 - 2014", "met", "Marlow High School"],
      ["Marlow University, 2014 - 2016", "met", "Marlow University"],
      ["BSc Biology, Marlow University, expected 2031", "met", "Marlow University"],
      ["Marlow High School, Class of 2031", "unknown"],
      ["High School Diploma, Marlow High School, expected 2031", "unknown"],
      ["Working towards GED, Marlow Community College", "unknown"],
      ["Marlow High School, 2012 - 2014, did not graduate", "unknown"],
      ["Marlow High School, completed 10th grade", "unknown"],
      ["Forklift course, Marlow Training Institute, 2019", "unknown"],
    ]
  ) {
    const [{ status, evidence }] = fitOf(resumeText({ title: "Clerk", ...studied(education) }), job).requirements;
    assert.deepEqual([status, evidence.includes(quote)], [wanted, true], education);
  }
});

Deno.test("a short course under a degree's name is no degree", () => {
  for (
    const words of [
      "MBA Essentials",
      "Bachelor's level modules in law",
      "PhD summer school",
      "P.M.A.S. software",
      "MBA exchange semester",
    ]
  ) {
    assert.equal(resumeOf(resumeText(studied(`${words}, Marlow University, 2020`))).reading.degree, undefined, words);
  }
});

Deno.test("a licence must be for the place that the advert names", () => {
  const inOregon = (resume) => verdictOn("RN", resume, { place: { region: "OR", countryCode: "US" } });
  for (
    const words of [
      "RN license (OR)",
      "Oregon Registered Nurse",
      "RN: Idaho and Oregon",
      "RN, Oregon (current), Idaho (lapsed)",
      "RN, Oregon; Idaho application pending",
      "RN\nOregon State Board of Nursing",
    ]
  ) {
    assert.equal(inOregon(listed(words)).status, "met", words);
  }
  assert.equal(inOregon(summary("Licensed as an RN in Oregon since 2015.")).status, "met");
  for (
    const words of [
      "RN, Idaho; Oregon endorsement pending",
      "RN, Idaho, previously Oregon",
      "RN, Idaho\nEligible for an Oregon license",
      "RN, New Mexico",
      "RN (Idaho), CNA (Oregon)",
      "RN, Idaho\nRN, Oregon (expired)",
      "RN, Philippines",
    ]
  ) {
    const { status, detail } = inOregon(listed(words));
    assert.deepEqual([status, /another place/.test(detail)], ["partial", true], words);
  }
  for (const words of ["RN license", "RN, University of Oregon"]) {
    assert.equal(inOregon(listed(words)).detail, "The resume does not say where it is valid.", words);
  }
});

Deno.test("letters that are also a state's code name the state only beside a word for licensing", () => {
  const validIn = (region, resume) =>
    verdictOn("RN", resume, { place: { region, countryCode: "US" } }).status === "met";
  assert.deepEqual([
    validIn("OR", summary("OR RN with ten years of circulating.")),
    validIn("CT", summary("RN with CT and MRI experience.")),
    validIn("MS", summary("RN with an MS in Nursing.")),
    validIn("OR", { title: "RN, OR", dates: "Mar 2018 - Present" }),
  ], [false, false, false, false]);
  assert.deepEqual([
    validIn("CT", summary("RN licensed in CT and NY.")),
    validIn("CT", listed("RN, CT")),
    validIn("PA", summary("RN (PA) with ten years on wards.")),
  ], [true, true, true]);
});

Deno.test("a degree must be in the subject that the advert names", () => {
  const status = (education, subjects, orRelated = false) => {
    const degree = { level: "bachelor", importance: "required", subjects, orRelated };
    const { status, detail = "" } =
      fitOf(resumeText({ title: "Clerk", ...studied(education) }), jobWith("Clerk", { degree })).requirements[0];
    return `${status} ${/related|another|not give/.exec(detail) ?? ""}`.trim();
  };
  for (
    const [education, subjects, wanted, orRelated] of [
      ["B.S. in Accountancy, Marlow University, 2012", ["Finance", "Accounting"], "met"],
      ["Bachelor of Science : Computer Science , 2012 Marlow University", ["computer science"], "met"],
      ["Bachelor of Arts, Marlow University\nMajor: Economics", ["Economics"], "met"],
      ["Master of Science : Accounting Marlow University", ["Accounting"], "met"],
      ["B.S.N., Marlow University", ["Nursing"], "met"],
      ["BEng Mechanical Engineering, Marlow University", ["Engineering"], "met"],
      ["BSc Oenology, Marlow University", ["Oenology"], "met"],
      ["MA History, Marlow University, 2016\nBSc Chemistry, Oxbow University, 2014", ["Chemistry"], "met"],
      ["BSc Economics, Marlow University", ["Finance"], "met", true],
      ["BSc Economics, Marlow University", ["Finance"], "partial related"],
      ["BEng Civil Engineering, Marlow University", ["Electrical Engineering"], "partial related"],
      ["BA Music, Marlow School of Business", ["Business"], "partial another", true],
      ["BA in English, minor in Finance, Marlow University", ["Finance"], "partial another"],
      ["Bachelor of Science in Marketing, Marlow University", ["Science"], "partial another"],
      [
        "BA Music, Marlow University, 2016\nAssociate of Science in Nursing, Oxbow College, 2012",
        ["Nursing"],
        "partial another",
      ],
      ["BA Music, Marlow University, 2016\nBS Nursing, Oxbow University, in progress", ["Nursing"], "partial another"],
      ["BA Music, Marlow University, Chair of the Economics Society", ["Economics"], "partial another"],
      ["B.Tech (Chemical), Marlow University", ["Chemical Engineering"], "met"],
      ["Bachelor of Science, Marlow University", ["Physics"], "partial not give"],
    ]
  ) assert.equal(status(education, subjects, orRelated), wanted, education);
});

Deno.test("a product is evidence for its kind, and the kind for no product", () => {
  for (
    const [kind, work] of [
      ["bookkeeping software", "Paid suppliers through SAP."],
      ["project management tools", "Planned sprints in Asana."],
      ["statistical packages", "Ran the survey's numbers in SPSS."],
      ["ERP", "Raised orders in JD Edwards."],
    ]
  ) assert.equal(verdictOn(kind, { work }).status, "met", kind);
  assert.equal(verdictOn("SAP", { work: "Used accounting software daily." }).status, "not_found");
});

Deno.test("the quote says what was done with a skill, and not only that a title has it", () => {
  const resume = { title: "Payroll Clerk", work: "Ran payroll for 300 people.", rest: "Skills\nPayroll" };
  assert.equal(verdictOn("Payroll", resume).evidence, "Ran payroll for 300 people.");
});

Deno.test("a skill's own name is quoted before a narrower skill", () => {
  const resume = { title: "Staff Nurse", work: "Did central line care.", ...skills("Medication administration") };
  assert.equal(verdictOn("Medication administration", resume).evidence, "Medication administration");
});

Deno.test("two of several needs two", () => {
  const twoOf = (work) => verdictOn("Java or Python or Rust", { work }, { atLeast: 2 });
  assert.deepEqual(["Wrote Python and Java.", "Wrote Python.", "Wrote memos."].map((work) => twoOf(work).status), [
    "met",
    "partial",
    "not_found",
  ]);
  assert.equal(twoOf("Wrote Python.").detail, "Has 1 of them, and 2 are asked for.");
});
