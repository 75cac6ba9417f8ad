import assert from "node:assert/strict";
import * as fc from "fast-check";
import { builtInTaxonomy } from "../../src/domain/build-taxonomy.ts";

const taxonomy = builtInTaxonomy();

/** Each case is a text, then the words of it that are mentions. */
function finds(name, cases, options) {
  Deno.test(name, () => {
    for (const [text, ...wanted] of cases) {
      assert.deepEqual(taxonomy.mentions(text, options).map(({ start, end }) => text.slice(start, end)), wanted, text);
    }
  });
}

const idsIn = (text) => taxonomy.mentions(text).map(({ skill }) => skill.id);
const idsOf = (...names) => names.map((name) => taxonomy.skill(name).id);

finds("signs belong to a name", [
  ["Shipped F#, C# and C++ on .NET", "F#", "C#", "C++", ".NET"],
  ["C + + , C # , Node . js and . NET", "C + +", "C #", "Node . js", ". NET"],
  ["Margins rose.Net of fees they fell"],
  ["Holds Security+ and CCNA", "Security+", "CCNA"],
]);

finds("a single letter needs a list or a lead-in", [
  ["Tools: C, R, MATLAB", "C", "R", "MATLAB"],
  ["Five years of experience with R", "R"],
  ["Briefed the C-suite on vitamin C and Python", "Python"],
  ["Dana C. Example, Washington D.C."],
]);

finds("an ordinary word needs its context", [
  ["Ready to go the extra mile, react fast and excel under a swift boss."],
  ["Excel in busy wards. React quickly."],
  ["Spring 2019: Java course", "Java"],
  ["Java, Spring, Hibernate", "Java", "Spring", "Hibernate"],
  ["Built React apps in Go", "React", "Go"],
  ["skills: word, excel, sql", "word", "excel", "sql"],
  ["Charted in Epic and Cerner", "Epic", "Cerner"],
  ["Collected maple sap"],
  ["B.S. Finance", "Finance"],
  ["Skills\nTeaching", "Teaching"],
  ["Payroll, testing, security", "Payroll"],
  ["Sold cards for American Express beside Node.js", "Node.js"],
]);

finds("people and places are not skills", [
  ["Ruby Jenkins | Python, Docker", "Python", "Docker"],
  ["Julia Swift\nKotlin, Docker", "Kotlin", "Docker"],
  ["Salem, OR\nICU, wound care", "ICU", "wound care"],
  ["ICU, ER, OR, PACU", "ICU", "ER", "OR", "PACU"],
  ["Two years in ICU OR one in PACU", "ICU", "PACU"],
]);

Deno.test("an ambiguous word takes the meaning of its neighbours", () => {
  assert.deepEqual(
    idsIn("Cold calling, networking, prospecting"),
    idsOf("Cold calling", "Professional networking", "Prospecting"),
  );
  assert.deepEqual(idsIn("DNS, networking, DHCP"), idsOf("DNS", "Computer networking", "DHCP"));
});

finds("the longest name wins, and no name is found inside a word", [
  ["TypeScript and PostgreSQL all day", "TypeScript", "PostgreSQL"],
  ["Ruby on Rails, React Native", "Ruby on Rails", "React Native"],
  ["A scalable Javanese gamelan"],
]);

finds("hyphens, slashes and versions part words", [
  ["Linux-hosted jobs on Docker/Kubernetes", "Linux", "Docker", "Kubernetes"],
  ["HTML5 and Python3.12", "HTML5", "Python3"],
  ["Certified to ISO9001", "ISO9001"],
]);

finds("offsets hold through ligatures, accents, width, soft hyphens and emoji", [
  ["😀 Microsoft Oﬃce, TensorFlow, Cloudﬂare", "Microsoft Oﬃce", "TensorFlow", "Cloudﬂare"],
  ["ＳＱＬ，Kuber\u00adnetes，comptabilite\u0301", "ＳＱＬ", "Kuber\u00adnetes", "comptabilite\u0301"],
  ["熟悉Python和机器学习", "Python", "机器学习"],
]);

finds("a name may be wrapped, but does not run across a list", [
  ["trained in wound\ncare", "wound\ncare"],
  ["trained in phle-\nbotomy", "phle-\nbotomy"],
  ["Python-\nbased", "Python"],
  ["Wound\nCare"],
  ["wound, care; machine / learning; wound\tcare; wound. Care; wound\n\ncare"],
]);

finds("addresses name no skills", [
  ["java.fan@example.com https://example.com/docker/sql www.example.org/python example.com/kubernetes"],
  ["ASP.NET/C#, Salesforce.com", "ASP.NET", "C#", "Salesforce.com"],
]);

Deno.test("aliases, plurals and joined spellings give the same skill", () => {
  assert.deepEqual(
    idsIn("Golang, ReactJS, PowerBI, care plans, RNs"),
    idsOf("Go", "React", "Power BI", "Care planning", "RN"),
  );
  assert.deepEqual(idsIn("Torn ACL"), []);
  assert.ok(!idsIn("Ordered medical supplies").includes("medicaid"));
});

Deno.test("list items may share a word", () => {
  assert.deepEqual(idsIn("MIG and TIG welding"), idsOf("MIG welding", "TIG welding"));
  assert.deepEqual(idsIn("accounts payable/receivable"), idsOf("Accounts payable", "Accounts receivable"));
});

finds("health care, trades and finance", [
  [
    "LPN with PALS; catheter care, venipuncture and vital signs.",
    "LPN",
    "PALS",
    "catheter care",
    "venipuncture",
    "vital signs",
  ],
  [
    "TIG welding, conduit bending, CNC machining, OSHA 10.",
    "TIG welding",
    "conduit bending",
    "CNC machining",
    "OSHA 10",
  ],
  ["Bank reconciliations and accruals in Xero under IFRS.", "Bank reconciliations", "accruals", "Xero", "IFRS"],
]);

finds("a denied skill is no skill", [
  ["No experience with Kubernetes or Terraform, but strong Python.", "Python"],
  ["I haven't used Java, Scala or Kotlin; I know Python.", "Python"],
  ["No real-world experience in Frobnication or payroll"],
  ["No Java experience. No CDL."],
  ["Python, but not Java", "Python"],
  ["Eager to learn QuickBooks", "Eager to learn"],
  ["I know SQL and would like to learn Python and Kubernetes.", "SQL"],
  ["Kubernetes: no experience. Docker: 3 years", "Docker"],
  ["No experience with Java, Python is my language", "Python"],
  ["No experience with Java\nPython", "Python"],
  ["Keine Erfahrung mit SAP oder DATEV, keine Python-Kenntnisse"],
  ["Aucune expérience avec Docker ni Kubernetes. Je n'ai jamais utilisé Photoshop."],
  ["Sin experiencia en SQL ni Python. No tengo experiencia con AutoCAD."],
  ["没有Java经验，熟悉Python。不熟悉Docker或Kubernetes", "Python"],
]);

finds("not every negation is a denial", [
  ["Not only Java but also Python", "Java", "Python"],
  ["Nicht nur Java, sondern auch Python", "Java", "Python"],
  ["不仅熟悉Java，还精通Python", "Java", "Python"],
  ["Never missed a deadline using Jira", "Jira"],
  ["No payroll errors in five years", "payroll"],
  ["Eager to learn with a background in payroll", "Eager to learn", "payroll"],
  ["Willing to learn, QuickBooks, payroll", "Willing to learn", "QuickBooks", "payroll"],
  ["No problem using QuickBooks", "QuickBooks"],
]);

finds("a subject that is only touched on is no skill", [
  ["We are a family firm in logistics and construction."],
  ["Acme is a small lender with roots in agriculture."],
  ["Medical, dental, vision and paid leave"],
  ["Met weekly with the marketing and logistics teams"],
  ["Labels for the German market"],
  ["We need someone who knows logistics.", "logistics"],
  ["We reduced waste through better logistics", "logistics"],
  ["We run on Kubernetes.", "Kubernetes"],
  ["Led the marketing team", "marketing"],
  ["Bookkeeping is a big plus for us", "Bookkeeping"],
  ["Checked that payroll is right every week", "payroll"],
]);

Deno.test("a mention has a holder and a standing", () => {
  for (
    const [text, wanted] of [
      ["Provider of wound care in people's homes", "wound care"],
      [
        "Liaised with Marketing, Logistics and Procurement on payroll",
        "Marketing colleague, Logistics colleague, Procurement colleague, payroll",
      ],
      ["Sourced senior Kotlin and Python engineers", "Kotlin colleague, Python colleague"],
      ["Sat beside engineers who used Terraform", "Terraform colleague"],
      ["Hired ICU nurses", "ICU colleague"],
      ["Worked closely with Terraform", "Terraform"],
      ["We are hiring Kotlin developers", "Kotlin"],
      ["Wrote copy for clients who use Kubernetes", "Kubernetes client"],
      ["Ran payroll for our logistics arm", "payroll, logistics employer"],
      ["Acme Tea (ATC) is a small lender with roots in agriculture.", "agriculture employer"],
      ["Responsible for our payroll", "payroll"],
      ["You will join a busy office, running payroll", "payroll"],
      ["The Bookkeeper runs payroll every week.", "payroll"],
      ["The team delivers wound care at home.", "wound care"],
      ["Send your CV if you have experience in payroll", "payroll"],
      ["Never used Xero, and would like to learn NetSuite", "Xero denied, NetSuite wished"],
    ]
  ) {
    const read = taxonomy.mentions(text, { all: true }).filter(({ start }) => start > 0)
      .map(({ start, end, holder, standing }) => `${text.slice(start, end)} ${holder ?? standing ?? ""}`.trim());
    assert.equal(read.join(", "), wanted, text);
  }
});

Deno.test("a short form takes its sense from the text's field, or from the words that spell it out", () => {
  for (
    const [text, wanted, unwanted] of [
      ["Halved CPA through paid search and SEO", "Cost per acquisition", "Certified Public Accountant"],
      ["Cut the CPA of each campaign", "Cost per acquisition", "Certified Public Accountant"],
      ["CPA; audits, tax returns and some marketing", "Certified Public Accountant", "Cost per acquisition"],
      ["Ran clinical trials to GCP", "Good Clinical Practice", "Google Cloud Platform"],
      ["Good Clinical Practice (GCP) refresher. Later taught GCP.", "Good Clinical Practice", "Google Cloud Platform"],
      [
        "Moved clinical trials data to GCP with Terraform and BigQuery",
        "Google Cloud Platform",
        "Good Clinical Practice",
      ],
      ["TIG welding to AWS standards", "TIG welding", "Amazon Web Services"],
      ["Sat on the SAP (Student Assistance Program) panel; phonics", "Phonics", "SAP"],
      ["SQL (Structure Query Language)", "SQL", "SAP"],
      ["Wired each ATS (Automatic Transfer Switch); soldering", "Soldering", "Applicant tracking systems"],
      ["Conduit bending, EMT and rigid", "Conduit bending", "EMT"],
      ["Posted accruals and journal entries in Oracle", "Oracle Financials", "Oracle Database"],
    ]
  ) assert.deepEqual([wanted, unwanted].map((name) => idsIn(text).includes(idsOf(name)[0])), [true, false], text);
});

finds("money, places and where a thing is from are no skills", [
  ["Handled takings of PHP 400,000 and a fund of CAD 2 million"],
  ["Wrote PHP from 2015, with 12 others", "PHP"],
  ["Picked tea near Java, Indonesia"],
  ["Served Japanese, Korean and Vietnamese dishes"],
  ["Sold French wines"],
  ["Restored Italian and German scooters"],
  ["Answered Spanish calls", "Spanish"],
  ["Anglais courant", "Anglais"],
  ["Greeted guests in Japanese and Korean every day", "Japanese", "Korean"],
]);

finds("a product's short name may open a sentence", [["Epic super user on the ward", "Epic"], [
  "Epic journeys by bus",
], ["Triage. Epic upgrades for the ward", "Triage", "Epic"]]);

finds("a job title shows its skills", [["Marketing Manager, then Senior Java Developer", "Marketing", "Java"]]);

finds("job titles can be left out", [
  ["Marketing Manager, then Senior Java Developer"],
  ["Software Engineer (Python)\nWrote Python", "Python"],
  ["A Java developer and RN", "Java", "RN"],
], { jobTitles: false });

Deno.test("a name by itself resolves, however ambiguous", () => {
  const named = (name) => taxonomy.skill(name)?.displayName;
  assert.deepEqual(["Go", "excel", " C ", "cpp", "AWS SageMaker", "Python 3.12", "Kotlin (fluent)"].map(named), [
    "Go",
    "Microsoft Excel",
    "C",
    "C++",
    named("SageMaker"),
    "Python",
    "Kotlin",
  ]);
  assert.deepEqual(["", "net", "ACL", "constructor", "Python juggling"].map(named), Array(5).fill(undefined));
});

Deno.test("implied skills reach all the way up", () => {
  const implied = taxonomy.implied(taxonomy.skill("TypeScript")).map((skill) => skill.id);
  assert.deepEqual(implied.slice(0, 2), ["javascript", "programming"]);
});

Deno.test("in any text, mentions are in order, apart and inside the text", async () => {
  const piece = fc.oneof(
    fc.constantFrom(
      ..."Go C R .NET C++ no experience with or we is wound care Java Manager Spring 2020 护士 ﬁ".split(" "),
    ),
    fc.constantFrom(" ", " ", ", ", ".", "/", "-\n", "\n", "+", "#", "&", "(", "@", ":", "\u00ad", "\ud83d"),
    fc.string({ unit: "binary", maxLength: 2 }),
  );
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: "max" }), fc.boolean(), (pieces, jobTitles) => {
      const text = pieces.join("");
      let free = 0;
      for (const { start, end } of taxonomy.mentions(text, { jobTitles })) {
        assert.ok(free <= start && start < end && end <= text.length);
        free = end;
      }
    }),
    { seed: 5, numRuns: 3000 },
  );
});

Deno.test("a short form is not found inside another, or in one that only ends differently", () => {
  const names = (text) => taxonomy.mentions(text).map(({ skill }) => skill.displayName);
  assert.deepEqual(names("Mentor in the M.A.P.S. scheme, and a fellow of ACHE"), names("Mentor"));
  assert.deepEqual(names("Ran A.P. and ACH runs"), ["Accounts payable", "ACH payments"]);
});
