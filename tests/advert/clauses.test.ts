import assert from "node:assert/strict";
import * as fc from "fast-check";
import { jobOf } from "../score/support.ts";

const read = (text, corrections?) => jobOf(text, corrections).advert;
const listed = (...items) => `Requirements\n${items.map((item) => `- ${item}`).join("\n")}`;
const labels = (text) => read(text).requirements.map(({ label }) => label);
const required = (text) =>
  read(text).requirements.filter((one) => one.importance === "required").map((one) => one.label);
const each = (name, rows, check) => Deno.test(name, () => rows.forEach((row) => check(row)));

each("what is no demand asks for nothing", [
  "Working Conditions\nThe post calls for: standing, hearing, typing",
  "Physical requirements\n- Frequent typing and filing\n- Must be able to use a forklift ladder",
  "You will not need any knowledge of Tableau.",
  "- No Tableau experience is necessary",
  "- Tableau isn't required, as another team runs it",
  "Things we don't expect:\n- Tableau\n- Python",
  "What we'll teach you\n- Tableau",
  "£31,000 a year, through weekly payroll",
  "Our perks\n- Free Spanish lessons",
  "Other vacancies\nPython Developer\nRequirements\n- Kubernetes\n- 9 years of experience",
  "Knowledge of Tableau is not needed here.",
  "- 40-48k EUR, plus a bonus on sales",
  "- Humble, hungry and smart",
  "\nTableau is not part of this job.",
  "\nPaid every month through payroll",
  "- The post is funded for 3 years",
  "- Applicants with over 6 years of experience need not apply",
  "People also viewed\nWelder - TIG, MIG",
], (rest) => {
  const text = `${listed("SQL")}\n${rest}`;
  assert.deepEqual([labels(text), read(text).minYears], [["SQL"], undefined], rest);
});

Deno.test("the employer's name is no skill", () => {
  assert.deepEqual(labels(`Bookkeeper\nMarlow Catering Supplies\n\n${listed("QuickBooks")}`), ["QuickBooks"]);
  assert.deepEqual(labels(`Oakby Landscaping is hiring.\n${listed("SQL", "Keen to join Oakby Landscaping")}`), ["SQL"]);
});

each("a demand counts wherever it stands", [
  [`About the job\nThe work requires fluent German.\n${listed("SQL")}`, ["German", "SQL"]],
  ["About the required experience\n- SQL\n- Tableau", ["SQL", "Tableau"]],
  ["Gas Engineer\nWe are a family firm. You must be OFTEC registered.", ["OFTEC"]],
  ["Skills that help you thrive\n- SQL\nIt would be great if you brought\n- Rust", ["SQL"]],
  [listed("Experience with Angular, React, Docker, Torvane and Redis"), [
    "Angular",
    "React",
    "Docker",
    "Torvane",
    "Redis",
  ]],
  ["Requirements\n- SQL\nPreferred (not required):\n- Rust", ["SQL"]],
  ["Duties\nOpen the shop\nKnowledge of SQL\nExperience with Rust\nQuickBooks Online\nWrite reports in Tableau", [
    "SQL",
    "Rust",
    "QuickBooks",
  ]],
  [listed("Some leadership experience"), ["People management"]],
  [listed("Knowledge of PTO accruals in Workday"), ["PTO accruals", "Workday"]],
  ["Duties\nOpen the shop\nOther jobs as needed\nRequirements\nSQL", ["SQL"]],
  ["Requirements\nExperience not required\nSQL", ["SQL"]],
  ["BENEFITS ANALYST\nKnowledge of SQL", ["SQL"]],
  [`${listed("SQL")}\n\nThe accounts team sits beside marketing.`, ["SQL"]],
  [listed("SQL (we do not use Excel)"), ["SQL"]],
  [listed("Tableau instead of Excel"), ["Tableau"]],
  [listed("Tableau, not Excel, and SQL"), ["Tableau", "SQL"]],
  [listed("No degree is needed, but you must know SQL"), ["SQL"]],
  [listed("Must pass a drug test, hold a CDL and work weekends"), ["Commercial driver's licence"]],
  [listed("C#, ASP.NET, Torvane, Docker and Redis"), ["C#", "ASP.NET", "Torvane", "Docker", "Redis"]],
  [listed("Experience in maintaining and repairing bellows"), ["bellows"]],
  [listed("Run payroll in QuickBooks", "Prepare reports in Tableau", "Answer the phone", "Knowledge of SQL"), ["SQL"]],
  [`The ideal candidate has experience with Tableau.\n${listed("SQL")}`, ["SQL"]],
  [listed("SQL", "A team player who works well under pressure"), ["SQL"]],
], ([text, wanted]) => assert.deepEqual(required(text), wanted, text));

each("alternatives stay alternatives", [
  [listed("Three or more of these: Java, Rust, Kotlin, Scala"), ["3 of Java, Rust, Kotlin or Scala"]],
  [listed("At least two typed languages from Java, Rust, Kotlin"), ["2 of Java, Rust or Kotlin"]],
  ["Requirements\n1. Payroll experience; OR 2. Auditing experience", ["Payroll or Auditing"]],
  [listed("Fluent in two of French, German and Italian"), ["2 of French, German or Italian"]],
  ["Requirements\n- Any one of the following:\n    - Java\n    - Kotlin\n- SQL", ["Java or Kotlin", "SQL"]],
  ["Requirements\n1. Two of the following:\na) Java\nb) Rust\nc) Kotlin\n2. SQL", ["2 of Java, Rust or Kotlin", "SQL"]],
  ["Requirements\n1. Knowledge of Java;\n2. Knowledge of Rust; or\n3. Knowledge of Kotlin.\n4. SQL", [
    "Java, Rust or Kotlin",
    "SQL",
  ]],
  ["Requirements\nExperience in payroll\nOR\nExperience in auditing", ["Payroll or Auditing"]],
  [listed("Experience in payroll; or experience in auditing"), ["Payroll or Auditing"]],
  [listed("Java and SQL; or", "Rust and SQL"), ["SQL", "Java or Rust"]],
  [listed("A bachelor's degree; or", "Four years of payroll experience"), []],
], ([text, wanted]) => assert.deepEqual(required(text), wanted, text));

Deno.test("a count goes with its requirement, also when a person sends it back", () => {
  assert.equal(read(listed("At least 2 of Java, Rust, Kotlin")).requirements[0].atLeast, 2);
  const [sent] = read("", { requiredSkills: ["2 of Java, Rust or Kotlin"] }).requirements;
  assert.deepEqual([sent.atLeast, sent.skillIds], [2, ["java", "rust", "kotlin"]]);
});

Deno.test("years: ceilings, terms, and years by degree", () => {
  const years = (...items) => {
    const { minYears, maxYears, yearsByDegree } = read(listed(...items));
    return [minYears, maxYears, yearsByDegree?.map(({ level, minYears }) => `${level} ${minYears}`).join()];
  };
  assert.deepEqual(years("At most three years of experience"), [undefined, 3, undefined]);
  assert.deepEqual(years("At least 1 year of experience", "4 years of experience or less"), [1, 4, undefined]);
  assert.deepEqual(years("The post is a 3 year fixed-term appointment"), [undefined, undefined, undefined]);
  assert.deepEqual(years("6 years of experience (4 with a master's degree)"), [6, undefined, "master 4"]);
  assert.deepEqual(years("Must have lived in Canada for 3 years"), [undefined, undefined, undefined]);
  assert.deepEqual(years("3 years of experience with 6+ years preferred"), [3, undefined, undefined]);
  for (
    const items of [
      ["A BS and 6 years of experience, or a master's degree and 4 years"],
      ["6 years of experience with a bachelor's degree; 4 years with a master's degree"],
      ["Bachelor's degree plus 6 years of experience, or", "Master's degree plus 4 years of experience"],
    ]
  ) assert.deepEqual(years(...items), [4, undefined, "bachelor 6,master 4"], items[0]);
});

Deno.test("a degree has its subjects, and is the candidate's own", () => {
  const degree = (item) => {
    const { level, importance, subjects, orRelated } = read(listed(item)).degree ?? {};
    return [importance, level, subjects?.join("|"), orRelated && "related"].filter(Boolean).join(" ");
  };
  assert.equal(
    degree("BSc in Physics, Applied Mathematics or a related field"),
    "required bachelor Physics|Applied Mathematics related",
  );
  assert.equal(degree("A bachelor's or master's degree in chemistry is required"), "required bachelor chemistry");
  assert.equal(degree("Finance or economics degree"), "required bachelor Finance|economics");
  assert.equal(degree("Bachelor's degree in any discipline"), "required bachelor");
  assert.equal(degree("Bachelor's degree and experience in payroll"), "required bachelor");
  assert.equal(degree("A CPA or a master's degree"), "preferred master");
  assert.equal(degree("At ease among PhD researchers"), "");
});

Deno.test("a licence has the place that its clause names", () => {
  const place = (item) => read(`Staff Nurse\n${listed(item)}`).requirements[0].place?.region;
  assert.equal(place("Active Oregon RN license"), place("Must be licensed in the State of Oregon"));
  assert.ok(place("Active Oregon RN license") && place("RN license in New York") && place("Current TX RN license"));
  assert.equal(place("Oregon or compact RN license"), undefined);
  assert.equal(place("RN license in Oregon or Idaho"), undefined);
});

Deno.test("a protected trait is never scored, whoever asks for it", () => {
  const criteria = [
    "Under 35",
    "Aged 25-40",
    "Female",
    "Must be a practising Christian",
    "French citizenship",
    "Unmarried, no children",
    "Able-bodied",
    "Female care assistant",
    "Men who like customers",
  ];
  for (const criterion of criteria) {
    for (
      const advert of [
        read(listed("SQL", criterion)),
        read("", { requiredSkills: ["SQL", criterion] }),
        read(listed("SQL"), { preferredSkills: [criterion] }),
      ]
    ) {
      assert.deepEqual(advert.requirements.map(({ label }) => label), ["SQL"], criterion);
      assert.deepEqual(advert.notScored.map(({ quote, reason }) => [quote, /protected trait/.test(reason)]), [[
        criterion,
        true,
      ]]);
    }
  }
  for (
    const work of [
      "Women's health",
      "Care of pregnant patients",
      "Work with young people",
      "Teaching children 5-11 years old",
      "Aged care",
    ]
  ) {
    assert.equal(read("", { requiredSkills: [work] }).requirements.length, 1, work);
  }
  assert.equal(read(`${listed("SQL")}\nWe hire without regard to age, sex or religion.`).notScored, undefined);
});

Deno.test("wording that stands for a trait is flagged", () => {
  const [language] = read(listed("Native speaker of German")).requirements;
  assert.deepEqual([language.label, /national origin/.test(language.flag)], ["German", true]);
  const { requirements, notScored } = read(listed("A recent graduate", "Digital native"));
  assert.deepEqual([requirements, notScored.map(({ reason }) => /stand for age/.test(reason))], [[], [true, true]]);
  const added = read("", { requiredSkills: ["recent graduate"] });
  assert.deepEqual([added.requirements, /stand for age/.test(added.notScored[0].reason)], [[], true]);
});

Deno.test("a demand that cannot be scored is listed with the reason", () => {
  const items = ["Must be a good egg", "Willing to travel", "Able to lift 25 kg"];
  const { requirements, notScored } = read(listed(...items));
  assert.deepEqual([requirements, notScored.map(({ quote }) => quote)], [[], items]);
});

Deno.test("the job's licence and core weigh most, and typing least", () => {
  const { requirements } = read(`Registered Nurse - ICU\n${listed("RN license", "Typing", "Phlebotomy")}`);
  const weight = (name) => requirements.find(({ label }) => label.includes(name)).weight;
  assert.ok(weight("licence") > weight("Critical care") && weight("Critical care") > weight("Phlebotomy"));
  assert.ok(weight("Phlebotomy") >= 5 * weight("Typing"));
});

Deno.test("a quote is an exact part of the advert, and holds what it asks for", () => {
  const padding = fc.array(
    fc.constantFrom("very", "ﬁne", "café", "&amp;", "**", "😀", "\u00a0", "https://a.example/x", "e\u0301"),
    { maxLength: 90 },
  );
  fc.assert(
    fc.property(padding, fc.constantFrom("\n- ", "\r\n• ", " • ", "\n1. "), (words, bullet) => {
      const text = `Requirements:${bullet}Knowledge ${
        words.join(" ")
      } of Tableau${bullet}3+ years of C++${bullet}Master’s degree`;
      const { requirements, degree, minYearsQuote } = read(text);
      for (const { quote } of requirements) {
        assert.ok(text.includes(quote) && quote.length <= 300 && quote.isWellFormed());
      }
      assert.match(requirements.find(({ label }) => label === "Tableau").quote, /Tableau/);
      assert.deepEqual([minYearsQuote, degree.quote], ["3+ years of C++", "Master’s degree"]);
    }),
    { seed: 13, numRuns: 60 },
  );
});

Deno.test("the workplace is the job's, not a perk's or the head office's", () => {
  const where = (text) => [read(text).place?.city, read(text).arrangement];
  assert.deepEqual(where("Clerk\nLocation: York, UK\nYou are on site two days per week."), ["York", "hybrid"]);
  assert.deepEqual(where("Clerk\nLocation: York, UK\nPerks\n- Work from anywhere for 4 weeks a year"), [
    "York",
    undefined,
  ]);
  assert.deepEqual(where("Clerk\nLocation: York, UK\nRemote work: no"), ["York", "onsite"]);
  assert.deepEqual(where("Hybrid Payroll Clerk"), [undefined, "hybrid"]);
  assert.deepEqual(where("Clerk\nWith our head office in Boston, MA, we are hiring for our Fresno, CA office."), [
    "Fresno",
    undefined,
  ]);
});
