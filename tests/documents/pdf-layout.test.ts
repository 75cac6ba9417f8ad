import assert from "node:assert/strict";
import { makePdf, makePrintedPdf, type PdfText } from "../support/files.ts";
import { linesOf, reader, readingTest as test } from "../support/reading.ts";

const column = (lines: string[], { x = 50, y = 100, step = 14 } = {}): PdfText[] =>
  lines.map((text, index) => ({ text, x, y: y + index * step }));
const byRow = (items: PdfText[]) => items.toSorted((a, b) => a.y - b.y);
const page = (...items: PdfText[][]) => linesOf(makePdf([items.flat()]));

const SIDEBAR = ["CONTACT", "ada@example.com", "Leeds, UK", "SKILLS", "Triage", "Wound care", "Phlebotomy"];
const MAIN = [
  "EXPERIENCE",
  "Staff Nurse",
  "Example Infirmary",
  "Ran the night shift",
  "EDUCATION",
  "BSc Nursing",
  "Leeds",
];

test("true columns are read one after the other, in whatever order they were drawn", async () => {
  const [left, right] = [column(SIDEBAR), column(MAIN, { x: 250 })];
  for (const items of [[...left, ...right], [...right, ...left], byRow([...left, ...right])]) {
    assert.deepEqual(await page(items), [...SIDEBAR, ...MAIN]);
  }
});

test("dates set right or left of a title stay on its line, also when they were drawn last", async () => {
  const titles = ["Charge Nurse", "Staff Nurse", "Care Assistant", "Porter", "Volunteer"];
  const dates = ["2021 - 2024", "2018 - 2021", "2016 - 2018", "2015 - 2016", "2014 - 2015"];
  assert.deepEqual(
    await page(column(titles), column(dates, { x: 480 })),
    titles.map((title, at) => `${title}\t${dates[at]}`),
  );
  assert.deepEqual(
    await page(column(titles, { x: 150 }), column(dates)),
    titles.map((title, at) => `${dates[at]}\t${title}`),
  );
});

test("a place and dates that run down beside an entry join its first line", async () => {
  const entry = column(["Staff Nurse", "• Ran triage", "• Taught students"]);
  assert.deepEqual(await page(entry, column(["Leeds, UK", "May 2019 –", "June 2021"], { x: 480 })), [
    "Staff Nurse\tLeeds, UK\tMay 2019 – June 2021",
    "• Ran triage",
    "• Taught students",
  ]);
});

test("a list in two columns ends where the next section starts", async () => {
  const [first, second] = [["Triage", "Suturing", "Dialysis", "Telemetry"], ["Epic", "Cerner", "Excel", "Word"]];
  const after = ["Work History", "Staff Nurse"];
  assert.deepEqual(await page(column(first), column(second, { x: 300 }), column(after, { y: 170 })), [
    ...first,
    ...second,
    ...after,
  ]);
});

test("a name at the top of the second column comes before the sidebar", async () => {
  const lines = await page(
    column(SIDEBAR, { y: 70 }),
    [{ text: "Ada Okafor", x: 250, y: 70, size: 24 }],
    column(MAIN, { x: 250 }),
  );
  assert.equal(lines[0], "Ada Okafor");
});

test("columns that run over a page break are each read to their end", async () => {
  const lines = (word: string) => Array.from("abcdefghijklmn", (letter) => `${word} ${letter}`);
  const pages = [["job", "skill"], ["more job", "more skill"]].map(([left, right]) => [
    ...column(lines(left), { y: 200 }),
    ...column(lines(right), { x: 400, y: 200 }),
  ]);
  assert.deepEqual(await linesOf(makePdf(pages)), ["job", "more job", "skill", "more skill"].flatMap(lines));
});

test("a repeated footer is kept once, at the end, and page numbers go", async () => {
  const pages = ["Staff Nurse", "Ran triage"].map((text, index) => [
    { text, y: 300 },
    { text: "ada@example.com", y: 760 },
    { text: `Page ${index + 1} of 2`, x: 500, y: 760 },
  ]);
  assert.deepEqual(await linesOf(makePdf(pages)), ["Staff Nurse", "Ran triage", "ada@example.com"]);
});

test("letter-spaced words are closed up, and lists of short words are not", async () => {
  const lines = await page([
    { text: "A D A   O K A F O R", y: 100, size: 18 },
    { text: "WORK HISTORY", y: 130, operators: "4 Tc" },
    { text: "C, R, Go, C# and F#", y: 160 },
  ]);
  assert.deepEqual(lines, ["ADA OKAFOR", "WORK HISTORY", "C, R, Go, C# and F#"]);
});

test("a word broken at the end of a line is joined, and a compound keeps its hyphen", async () => {
  const lines = await page(
    column(["Led case manage-", "ment in a cross-", "functional team", "ada.okafor@exam", "ple.com"]),
  );
  assert.deepEqual(lines, ["Led case management in a cross-functional team", "ada.okafor@example.com"]);
});

test("icons go, and bullets drawn as dingbats or shapes become bullets", async () => {
  const pdf = makePdf([[
    { text: "Leeds", y: 100 },
    { text: "%", font: "ZapfDingbats", x: 100, y: 100 },
    { text: "555-0100", x: 112, y: 100 },
    { text: "l", font: "ZapfDingbats", y: 114 },
    { text: "Triage", x: 65, y: 114 },
    { draw: "54 665 3 3 re f" },
    { draw: "54 651 3 3 re f" },
    ...column(["Suturing", "Dialysis"], { x: 65, y: 128 }),
  ]]);
  assert.deepEqual(await linesOf(pdf), ["Leeds\t555-0100", "• Triage", "• Suturing", "• Dialysis"]);
});

test("size, weight, links, date and pages are reported", async () => {
  const document = await reader.read(makePdf([[
    { text: "Ada Okafor", y: 80, size: 20 },
    { text: "Write to me about any post", y: 100, link: "mailto:ada@example.com" },
    { text: "Skills", y: 114, bold: true },
  ]], { date: "2024-03-09" }));
  assert.deepEqual(document, {
    text: "Ada Okafor\nWrite to me about any post\nSkills",
    emphasis: [{ line: 0, scale: 2, bold: false }, { line: 2, scale: 1, bold: true }],
    links: ["mailto:ada@example.com"],
    date: "2024-03-09",
    pages: 1,
    format: "pdf",
  });
});

test("a rotated page reads as an upright one", async () => {
  for (const degrees of [90, 180, 270]) {
    assert.deepEqual(await linesOf(makePdf([column(MAIN)], { pageEntries: `/Rotate ${degrees}` })), MAIN);
  }
});

test("a centred heading and a footer do not turn dated entries into columns", async () => {
  const schools = column(["Example College", "Diploma", "Example University", "Degree", "example.com"], { step: 30 });
  const dates = column(["Leeds", "2011 - 2015", "York", "2015 - 2017"], { x: 480, step: 30 });
  const lines = await page(schools, [{ text: "Education", x: 280, y: 70 }], dates, [{ text: "Draft", x: 480, y: 240 }]);
  assert.deepEqual(lines.slice(0, 3), ["Education", "Example College\tLeeds", "Diploma\t2011 - 2015"]);
});

test("a scanner's small L inside an abbreviation is a capital I", async () => {
  assert.deepEqual(await page(column(["lCU, Cl/CD, MySQL, GraphQL, Excel/VBA, html/CSS"])), [
    "ICU, CI/CD, MySQL, GraphQL, Excel/VBA, html/CSS",
  ]);
});

test("a title that wraps beside its dates is one line, and the line under a short title stays its own", async () => {
  const wrapped = column(["Registered Respiratory Therapist, Neonatal", "Intensive Care"]);
  const short = column(["Porter", "Example Infirmary"], { y: 128 });
  assert.deepEqual(
    await page(wrapped, column(["2019 - 2024"], { x: 275 }), short, column(["2015 - 2019"], { x: 275, y: 128 })),
    [
      "Registered Respiratory Therapist, Neonatal Intensive Care\t2019 - 2024",
      "Porter\t2015 - 2019",
      "Example Infirmary",
    ],
  );
});

test("a tall cell of place, dates and length is no column, and ends with its entry", async () => {
  const duties = ["• Ran triage on the night shift of a busy ward", "• Taught students", "• Ordered stock"];
  const cell = (year: number, y: number) =>
    column(["Leeds, UK", `May ${year} –`, "June 2021", "2 years"], { x: 480, y });
  assert.deepEqual(
    await page(
      column(["Staff Nurse", ...duties]),
      cell(2019, 100),
      column(["Porter", ...duties], { y: 156 }),
      cell(2017, 156),
    ),
    [
      "Staff Nurse\tLeeds, UK\tMay 2019 – June 2021\t2 years",
      ...duties,
      "Porter\tLeeds, UK\tMay 2017 – June 2021\t2 years",
      ...duties,
    ],
  );
});

test("a small line tucked under a very large one is a line of its own", async () => {
  const banner = [{ text: "Ada Quill", x: 50, y: 100, size: 40 }, { text: "Staff Nurse", x: 50, y: 114 }];
  assert.deepEqual(await page(banner), ["Ada Quill", "Staff Nurse"]);
});

test("short columns whose lines are level and set alike are told by the names of their sections", async () => {
  const side = ["Skills", "Triage", "Suturing", "Languages", "Polish"];
  const main = ["Work history", "Staff Nurse", "2019 - 2023", "Porter", "2016 - 2019"];
  assert.deepEqual(await page(byRow([...column(side), ...column(main, { x: 250 })])), [...side, ...main]);
  assert.deepEqual(await page(byRow([...column(main), ...column(side, { x: 400 })])), [...main, ...side]);

  const own = ["Find me", "ada@example.com", "Leeds", "Good at", "Triage"];
  const career = ["Work history", "Staff Nurse", "2019 - 2023", "Education", "BSc Nursing"];
  const sidebar = column(own).map((line, at) => ({ ...line, bold: at % 3 === 0 }));
  assert.deepEqual(await page(byRow([...sidebar, ...column(career, { x: 250 })])), [...own, ...career]);
});

test("a table or a margin of dates stays in rows, though its cells could name sections", async () => {
  const tables = [
    [["Skills", "Experience"], ["Triage", "6 years"], ["Suturing", "2 years"], ["Dialysis", "1 year"]],
    [["Experience", "Teaching"], ["2020 - 2024", "Example School"], ["2018 - 2020", "Sample College"]],
  ];
  for (const rows of tables) {
    const cells = [0, 1].flatMap((side) => column(rows.map((row) => row[side]), { x: 50 + side * 200 }));
    assert.deepEqual(await page(byRow(cells)), rows.map((row) => row.join("\t")));
  }
});

test("a title in large type that wrapped is one line, and the line under a whole one is another", async () => {
  const body = column(
    Array(3).fill("You will visit families at home and in clinics across the county, and plan their care with them."),
    { y: 200 },
  );
  const titled = (lines, xs = [50, 50]) =>
    page(lines.map((text, at) => ({ text, x: xs[at], y: 80 + at * 32, size: 28, bold: true })), body);
  for (
    const [lines, xs] of [
      [["Band 6 Senior Community", "Physiotherapist"]],
      [["Band 6 Senior Community", "Physiotherapist"], [130, 202]],
      [["Head of", "Midwifery"]],
      [["Nurse (Children", "Services)"]],
    ]
  ) assert.equal((await titled(lines, xs))[0], lines.join(" "));
  assert.deepEqual((await titled(["Midwife", "Example Trust"])).slice(0, 2), ["Midwife", "Example Trust"]);
});

test("each page's first line is known, and one person's columns and headers stay out of another's", async () => {
  const person = (name: string) => [
    { text: name, y: 60, size: 22 },
    ...column(Array.from({ length: 14 }, (_, at) => `${name} skill ${"abcdefghijklmn"[at]}`)),
    ...column(Array.from({ length: 14 }, (_, at) => `${name} did the work ${"abcdefghijklmn"[at]}`), { x: 250 }),
    { text: "Exported from a job board", y: 770 },
  ];
  const { text, pageStarts } = await reader.read(makePdf([person("Ada"), [], person("Bram")]));
  const lines = text.split("\n");
  assert.deepEqual(pageStarts?.map((start) => lines[start]), ["Ada", "Bram"]);
  assert.doesNotMatch(lines.slice(0, pageStarts![1]).join(), /Bram/);
  assert.doesNotMatch(lines.slice(pageStarts![1]).join(), /Ada/);
});

/** Each letter as an object of its own, `steps` points after the last, as a browser prints it. */
function letterByLetter(text: string, steps: number[]): PdfText[] {
  let x = 50;
  return [...text].map((letter, at) => ({ text: letter, x: x += steps[at - 1] ?? 0, y: 100 }));
}

test("letters that are drawn one by one and set tightly keep their words", async () => {
  const drawn: [string, number[]][] = [
    ["offer", [5.5, 1.2, 2.7, 5.5]],
    ["go in a van", [4.6, 4.6, 2.7, 1.4, 4.6, 2.7, 4.6, 2.7, 4.1, 4.6]],
  ];
  for (const [text, steps] of drawn) assert.deepEqual(await page(letterByLetter(text, steps)), [text]);
  // A letter that is drawn twice to look bold is there once.
  assert.deepEqual(await page(letterByLetter("AAddaa", [0.3, 6.4, 0.3, 5.3, 0.3])), ["Ada"]);
});

test("a page as a browser prints it is read like any other, and its hidden text is left out", async () => {
  const { text, warnings } = await reader.read(makePrintedPdf([
    { text: "Zoë Okafor", y: 80, size: 20 },
    { text: "Charge Nurse", y: 120 },
    { text: "2019 – 2023", x: 480, y: 120 },
    { text: "Kubernetes", y: 300, grey: 1 },
  ]));
  assert.equal(text.replaceAll("\n\n", "\n"), "Zoë Okafor\nCharge Nurse\t2019 – 2023");
  assert.deepEqual(warnings?.map(({ code }) => code), ["hidden_text"]);
});
