import assert from "node:assert/strict";
import { jobOf } from "../score/support.ts";

const read = (text) => jobOf(text).advert;
const labels = (text, importance) =>
  read(text).requirements.filter((one) => one.source === "stated" && one.importance === importance).map(({ label }) =>
    label
  );

/** The items under "Requirements", then the labels that are required, then those that are preferred. */
const ITEMS = [
  ["Java or Kotlin", ["Java or Kotlin"]],
  ["Java, Scala, or Kotlin", ["Java, Scala or Kotlin"]],
  ["Java, Scala and Kotlin", ["Java", "Scala", "Kotlin"]],
  ["SQL and either Java or Kotlin", ["SQL", "Java or Kotlin"]],
  ["At least one of Java, Scala, Kotlin", ["Java, Scala or Kotlin"]],
  ["Products such as Tableau, Looker and Power BI", ["Tableau, Looker or Power BI"]],
  ["Python, SQL, Java/Kotlin", ["Python", "SQL", "Java or Kotlin"]],
  ["Python (Django or Flask) and SQL", ["Python, Django or Flask", "SQL"]],
  ["SQL required, Python a plus", ["SQL"], ["Python"]],
  ["Python preferred, but SQL is required", ["SQL"], ["Python"]],
  ["SQL (Python is a plus)", ["SQL"], ["Python"]],
  ["Python (preferred)", [], ["Python"]],
  ["Python, Java, and SQL are a plus", [], ["Python", "Java", "SQL"]],
  ["Payroll, ideally in QuickBooks", ["Payroll"], ["QuickBooks"]],
  ["Python is helpful but not required", [], ["Python"]],
  ["Experience with the Torvane Duplex oven", ["Torvane Duplex oven"]],
  ["Torvane", ["Torvane"]],
  ["Experience with Tableau or Torvane", ["Tableau or Torvane"]],
  ["Knowledge of bellows patching", ["bellows patching"]],
  ["Bachelor's degree in Accounting or a related field", [], ["Accounting"]],
  ["Must be 21 years of age and know SQL", ["SQL"]],
  ["German citizens only", []],
  ["Female, under the age of 30", []],
  ["Able to lift 50 lbs and stand for long periods", []],
  ["Must be authorized to work in the US", []],
  ["Ability to thrive in a dynamic, ever-changing organization", []],
  ["Available on weekends and holidays", []],
  ["Relevant experience in a similar role", []],
  ["Run the Torvane 400 press", ["Torvane 400 press"]],
  ["R", ["R"]],
  ["Python, and ideally Airflow", ["Python"], ["Airflow"]],
  ["Must comply with HIPAA", []],
  ["Knowledge of bellows patching, SQL, Java, Kotlin, Docker, Linux and Git", [
    "bellows patching",
    "SQL",
    "Java",
    "Kotlin",
    "Docker",
    "Linux",
    "Git",
  ]],
  ["Experience with several modern column-oriented storage products (BigQuery, Snowflake)", ["BigQuery or Snowflake"]],
  ["Tools such as Python Django, Kafka or dbt", ["Python, Django, Kafka or dbt"]],
  ["Docker would be a huge advantage", [], ["Docker"]],
  ["Payroll experience in the construction industry", ["Payroll", "Work in construction"]],
  ["Driver's license and a Class A CDL", ["CDL Class A"]],
  ["Experience with Linux OS", ["Linux"]],
  ["Experience with SQL and bellows patching", ["SQL", "bellows patching"]],
  ["Knowing that true mastery requires commitment, effort, thoughtful feedback", []],
  ["Experience supervising TQAs and ZFs", ["TQAs or ZFs"]],
  ["Able to lift 50 lbs and use SQL", ["SQL"]],
  ["You don't need Java", []],
  ["No experience with Python needed", []],
];

for (const [item, required, preferred = []] of ITEMS) {
  Deno.test(`item: ${item}`, () => {
    const text = `Requirements\n- ${item}`;
    assert.deepEqual([labels(text, "required"), labels(text, "preferred")], [required, preferred]);
  });
}

const LAYOUTS = {
  "headings and bullets": "Requirements\n• JavaScript\n• SQL\nNice to have\n• Python\nBenefits\n• Spanish lessons",
  "Markdown":
    "## What you'll bring\n* JavaScript\n* SQL\n\n**Bonus points:**\n1. Python\n\n## Perks\n- Spanish lessons",
  "labels in line": "Must have: JavaScript, SQL\r\nPreferred: Python\r\nWe offer: Spanish lessons",
  "glued sentences":
    "We sell tea.Requirements:Strong JavaScriptKnowledge of SQLPreferred QualificationsPythonBenefitsSpanish lessons",
  "flattened bullets": "Qualifications: - JavaScript - SQL - Python is a plus. Our perks: - Spanish lessons",
  "breaks turned to spaces":
    "Qualifications Experience with JavaScript every month Strong grasp of SQL Knowledge of Python preferred",
  "prose":
    "Founded in 1990, we sell payroll services. You must have JavaScript and SQL. Python would be nice. We offer Spanish lessons.",
  "wrapped prose":
    "The person that we are hoping to find for this opening must have JavaScript\nand SQL. Python is a plus.",
  "a list that runs into the blurb":
    "Requirements\nJavaScript\nSQL\nPython a plus\nAcme Tea is a leader in payroll.\nWhy Acme Tea?\nSpanish lessons",
  "glued numbers": "1. Must know JavaScript2. Must know SQL3. Python is a plus4. Boots are provided5. Start soon",
  "a heading after the last item": "Requirements:JavaScriptKnowledge of SQL from daily practice Plusses:Python",
  "a few bullets and no heading": "- JavaScript\n- SQL\n- Python is a plus",
  "one-word headings": "ESSENTIAL\nJavaScript | SQL\nBonus: Python",
  "German": "Ihr Profil\n- JavaScript\n- SQL\n- Python von Vorteil\nWir bieten\n- Spanisch",
};

for (const [layout, text] of Object.entries(LAYOUTS)) {
  Deno.test(`layout: ${layout}`, () => {
    assert.deepEqual([labels(text, "required"), labels(text, "preferred")], [["JavaScript", "SQL"], ["Python"]]);
    assert.equal(read(text).requirements.length, 3);
  });
}

Deno.test("years", () => {
  const years = {
    "3+ years of experience": 3,
    "Minimum of five (5) years' experience": 5,
    "2-4 yrs in a kitchen": 2,
    "6 months of experience": 0.5,
    "2 years of SQL\n- 7 years of experience": 7,
    "Master's degree and 2 years of experience\n- Bachelor's degree and 4 years of experience": 2,
    "Bachelor's degree or 4 years of experience": undefined,
    "18 years or older": undefined,
    "A 4 year degree": undefined,
    "ACLS within 1 year of hire": undefined,
  };
  for (const [item, wanted] of Object.entries(years)) {
    assert.equal(read(`Requirements\n- ${item}`).minYears, wanted, item);
  }
  assert.equal(read("We have 15 years of experience in tea.").minYears, undefined);
  assert.equal(read("Requirements\n- 2 years of experience preferred").yearsPreferred, true);
});

Deno.test("years belong to the skills that they measure", () => {
  const { requirements } = read(
    "Requirements\n- 3+ years with Java and SQL\n- Python (2 years)\n- 5 years of experience, including Excel",
  );
  assert.deepEqual(requirements.map(({ minYears }) => minYears), [3, 3, 2, undefined]);
});

Deno.test("the lowest degree that will do", () => {
  const degree = (item) => {
    const { quote, ...rest } = read(`Requirements\n- ${item}`).degree ?? {};
    return quote && rest;
  };
  assert.deepEqual(degree("Bachelor's degree required; MBA preferred"), { level: "bachelor", importance: "required" });
  assert.deepEqual(degree("Master's degree or PhD is a plus"), { level: "master", importance: "preferred" });
  assert.deepEqual(degree("Degree in physics or equivalent experience"), {
    level: "bachelor",
    importance: "required",
    orExperience: true,
    subjects: ["physics"],
  });
  assert.equal(degree("Currently pursuing a bachelor's degree"), undefined);
  assert.equal(degree("No degree required"), undefined);
  assert.equal(degree("A high degree of accuracy"), undefined);
});

Deno.test("title, family and level", () => {
  const { title, familyIds, seniority } = read("Quillfield Ltd\nSenior Accountant\n\nRequirements\n- GAAP");
  assert.deepEqual([title, familyIds, seniority], ["Senior Accountant", ["accountant"], "senior"]);
  assert.equal(read("Our bistro is busy. We are looking for a Line Cook to join us.").title, "Line Cook");
  assert.equal(read("Electrician needed. Start soon.").title, "Electrician");
  assert.equal(read("We are hiring an ICU nurse in Leeds.").title, "ICU nurse");
  assert.equal(read("Ref 12\nJob title: Welder\nShift: nights").title, "Welder");
});

Deno.test("place and arrangement", () => {
  const where = (text) => [read(text).place?.city, read(text).arrangement];
  assert.deepEqual(where("Welder\nLocation: Austin, TX (hybrid)"), ["Austin", "hybrid"]);
  assert.deepEqual(where("This is a full-time on-site role for a Welder located in Fresno, CA."), ["Fresno", "onsite"]);
  assert.deepEqual(where("Data Analyst (Remote)\nAbout us\nWe are based in Denver, CO."), [undefined, "remote"]);
  assert.deepEqual(where("Remote Sensing Analyst\nThis is not a remote job."), [undefined, "onsite"]);
  assert.deepEqual(where("Remote Bookkeeper"), [undefined, "remote"]);
  assert.deepEqual(where("Bookkeeper\nRemote: yes"), [undefined, "remote"]);
  assert.deepEqual(where("Patient Coordinator-Evansville, IN"), ["Evansville", undefined]);
});

Deno.test("duties and traits weigh less than stated skills", () => {
  const { requirements } = read("Duties\n- Report in Tableau\nRequirements\n- SQL\n- Teamwork");
  assert.deepEqual(requirements.map(({ label, source }) => [label, source]), [
    ["SQL", "stated"],
    ["Teamwork", "stated"],
    ["Tableau", "duties"],
  ]);
  assert.ok(requirements.slice(1).every(({ weight }) => weight < requirements[0].weight / 4));
});

Deno.test("duties are no must-haves, but keep their weight where nothing else is asked", () => {
  const { requirements } = read("You will run payroll in QuickBooks.");
  assert.deepEqual(requirements.map(({ importance, weight }) => [importance, weight]), [["preferred", 0.25], [
    "preferred",
    0.25,
  ]]);
});

Deno.test("a topic among the duties is no heading", () => {
  const { requirements } = read(
    "Responsibilities\nBenefits Administration:\n- Run payroll\nCustomer Experience:\n- Use Zendesk",
  );
  assert.ok(
    ["Payroll", "Zendesk"].every((name) =>
      requirements.some(({ label, source }) => label === name && source === "duties")
    ),
  );
});

Deno.test("years need not be followed by the word experience", () => {
  for (const text of ["Welder\n- 3+ years TIG", "Welder with 3+ years. Nights.", "Welder\nExperience level: 3 years"]) {
    assert.equal(read(text).minYears, 3, text);
  }
  assert.equal(read("Welder\nWe have been in business for 15 years.").minYears, undefined);
});

Deno.test("licences", () => {
  assert.deepEqual(labels("Attorney\nRequirements\n- Must be licensed in Ohio", "required"), ["Bar admission"]);
  assert.deepEqual(labels("Driver\nRequirements\n- Must be licensed in Ohio", "required"), []);
  assert.deepEqual(labels("Duties\n- Hold a valid RN license", "required"), ["Registered Nurse licence"]);
  assert.deepEqual(read("Duties\n- Oversee the LPNs and CNA's").requirements, []);
});

Deno.test("a degree may be named by its letters alone", () => {
  assert.equal(read("Requirements\n- Must have a JD and know Westlaw").degree.level, "doctorate");
  assert.equal(read("Requirements\n- Must have a CDL").degree, undefined);
});

Deno.test("a street is no part of the city", () => {
  assert.equal(read("Welder\nLocation: 12 East Elm Street Fresno CA 93701").place.city, "Fresno");
});

Deno.test("a short advert's blurb, duties and terms are told apart", () => {
  const text = "Analyst\nAcme builds payroll software. Our stack is Docker. SQL, Tableau. Two days off. Remote.";
  assert.deepEqual(read(text).requirements.map(({ label, importance }) => [label, importance]), [
    ["SQL", "required"],
    ["Tableau", "required"],
    ["Docker", "preferred"],
  ]);
  assert.equal(read(text).arrangement, "remote");
  const runOn = "Duties:\n- Use Docker\n\n3+ years of SQL. Python preferred.";
  assert.deepEqual([labels(runOn, "required"), labels(runOn, "preferred")], [["SQL"], ["Python"]]);
  assert.equal(read("Education:\nMaster's (Required)").degree.level, "master");
});
