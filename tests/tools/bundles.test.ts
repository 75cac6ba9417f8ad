import assert from "node:assert/strict";
import { filesOf, headed, importing, page, PAGE_BREAK, upload, wordLines } from "../support/bundles.ts";
import { makeDocx, makePdf } from "../support/files.ts";
import { emailOf, engineer, nurse } from "../support/people.ts";
import { startTalent } from "../support/talent.ts";

const [ADA_TOP, ADA_REST] = headed(nurse("Ada Abara"));

Deno.test("resumes from one template are told apart, even with no name set as a title", async () => {
  await using talent = await startTalent();
  const names = ["Ada Abara", "Bram Bellini", "Cleo Castell"];
  const { people } = await importing(talent, [upload("all.pdf", makePdf(names.map((name) => page(nurse(name), 10))))]);
  assert.deepEqual(
    people.map(({ name, experienceMonths }) => [name, experienceMonths]),
    names.map((name) => [name, 72]),
  );
});

Deno.test("one person's long resume stays whole", async () => {
  await using talent = await startTalent();
  const role = "Registered Nurse\nJan 2010 - Dec 2014\nCared for patients.\n\nEducation\nBSN, Hill University, 2009";
  const laterPages = [
    `Ada Abara\n${emailOf("Ada Abara")}\n\nExperience\n${role}`,
    "Supervisor: Jo Reed\njo.reed@alder.example\n\nVolunteer experience\nNurse, Red Tent\n2010 - 2012",
    `Morgan Stanley\n${role}`,
    `References\nJo Reed\njo.reed@alder.example\n303 555 0101\n\nEducation\nBSN, Hill University, 2009`,
    "Jo Reed\nWard Manager, Alder Group\njo.reed@alder.example\n303 555 0101",
    "Jo Reed\njo.reed@alder.example\n\nTo whom it may concern,\nI managed Ada from 2019 to 2024.\n\nSincerely,\nJo Reed",
  ];
  for (const later of laterPages) {
    const documents = [
      upload("cv.pdf", makePdf([page(nurse("Ada Abara")), page(later)])),
      upload("cv.docx", makeDocx({ xml: wordLines(nurse("Ada Abara")) + PAGE_BREAK + wordLines(later) })),
    ];
    const { results } = await talent.call("import_candidates", { documents, dryRun: true });
    assert.deepEqual(results.map(({ file }) => file), ["cv.pdf", "cv.docx"], later);
  }
});

Deno.test("a skill that heads a later page is no second person", async () => {
  await using talent = await startTalent();
  const first = nurse("Ada Abara", { more: "Skills\nQuiet Persuasion\nWound care" });
  const pdf = makePdf([
    page(first),
    ...Array(5).fill(page("Triage\nSuturing", 10)),
    page(engineer("Quiet Persuasion", { contact: "" })),
  ]);
  assert.deepEqual(await filesOf(talent, [upload("a.pdf", pdf)]), ["a.pdf"]);
});

Deno.test("a resume is found after another's referees, in a form, and with no dates or contacts", async () => {
  await using talent = await startTalent();
  const studies = "Education\nBSN, Hill University\n";
  const first = nurse("Ada Abara", { more: studies }), referee = "References\nJo Reed\njo.reed@alder.example";
  const pairs = [
    [page(`${first}References\nAvailable on request`), page(engineer("Bram Bellini"), 10)],
    [page(first + referee), page(engineer("Bram Bellini", { more: studies }), 10)],
    [page(first), page(`Curriculum Vitae\n${engineer("Name: Bram", { contact: "bram@example.com" })}`, 10)],
    [page(first), page(`Bram Bellini\n\n${studies}\nExperience\nBackend Engineer, Birch Labs`)],
  ];
  for (const pages of pairs) {
    assert.deepEqual(await filesOf(talent, [upload("a.pdf", makePdf(pages))]), [
      "a.pdf/page 1.pdf",
      "a.pdf/page 2.pdf",
    ]);
  }
});

Deno.test("a headline after a cover page, or the same resume in another script, is no second person", async () => {
  await using talent = await startTalent();
  const cover = makePdf([page("Ada Abara\nada@example.com"), page(nurse("Quiet Achiever", { contact: "" }))]);
  const chinese = "姓名\t王丽\nwl88@example.com\n\n工作经验\n2019.1-2024.12 青山医院 护士";
  const both = makeDocx({
    xml: wordLines(nurse("Li Wang", { contact: "wl88@example.com" })) + PAGE_BREAK + wordLines(chinese),
  });
  assert.deepEqual(await filesOf(talent, [upload("a.pdf", cover), upload("b.docx", both)]), ["a.pdf", "b.docx"]);
});

Deno.test("a resume is found by its summary, by its title, or by work that begins only on its third page", async () => {
  await using talent = await startTalent();
  const first = page(nurse("Ada Abara", { more: "Education\nBSN, Hill University\n\nReferences\nJo Reed" }));
  const top = "Bram Bellini\nbram@example.com", work = "Experience\nWelder, Birch Yard\nJan 2010 - Dec 2014";
  const cases = [
    [page(`${top}\n\nObjective\nA first post.\n\nEducation\nBA, Lake College`, 10)],
    [page("Curriculum Vitae\nName: Bram Bellini\nEmail: bram@example.com\n\nLanguages\nGreek")],
    [page(`${top}\n\nSummary\nA welder.`), page("Skills\nWelding", 10), page(work, 10)],
  ];
  for (const pages of cases) {
    const files = await filesOf(talent, [upload("a.pdf", makePdf([first, ...pages]))]);
    assert.deepEqual(files, ["a.pdf/page 1.pdf", `a.pdf/${pages[1] ? "pages 2-4" : "page 2"}.pdf`]);
  }
});

Deno.test("resumes without names are parted where a second career begins, but not where one is told again", async () => {
  await using talent = await startTalent();
  const blind = (title, years) =>
    page(`Summary\nA ${title}.\n\nExperience\n${title}, Alder Group\n${years}\n\nEducation\nBA, Lake College`, 10);
  const first = blind("Welder", "2010 - 2014");
  const files = await filesOf(talent, [
    upload("two.pdf", makePdf([first, blind("Accountant", "2016 - 2021")])),
    upload("one.pdf", makePdf([first, blind("Fabricator", "2010 - 2014")])),
  ]);
  assert.deepEqual(files, ["two.pdf/page 1.pdf", "two.pdf/page 2.pdf", "one.pdf"]);
});

Deno.test("a supervisor's name and number over the first of someone's jobs are no second person", async () => {
  await using talent = await startTalent();
  const pdf = makePdf([
    page(`${ADA_TOP}\n\nSummary\nA nurse since 2019.\n\nSkills\nWound care\nSupervisor:`),
    page(`Jo Reed\n303 555 0101\n\n${ADA_REST}`, 10),
  ]);
  assert.deepEqual(await filesOf(talent, [upload("a.pdf", pdf)]), ["a.pdf"]);
});

Deno.test("a stranger at the top of a page is no second person, where the resume goes on under them", async () => {
  await using talent = await startTalent();
  const first = nurse("Ada Abara"), manager = "Jo Reed\nWard Manager, Alder Group\njo.reed@alder.example";
  const job = "Medic, Birch Camp\nJan 2010 - Dec 2014", studies = "Education\nBSN, Hill University, 2009";
  const cases = [
    [first, page(`${manager}\n\nMilitary Experience\n${job}\n\n${studies}`, 10)],
    [first, page(`Jo Reed\n303 555 0101\n\n${ADA_REST.replace("Experience", "Work History")}`, 10)],
    [first, page(`${manager}\n\nWork History\n${job}\n\nAda Abara, page 2`, 10)],
    [`${first}Publications\nCare at night, written with`, page(`Jo Reed\njo@hill.edu\n\nWork History\n${job}`, 10)],
    [`${first}References`, page(`${manager}\n\n${studies}`)],
    [first, page(`Morgan Stanley\nDenver, CO\n\nEarlier Career\n${job}`)],
  ];
  for (const [text, later] of cases) {
    assert.deepEqual(await filesOf(talent, [upload("a.pdf", makePdf([page(text), later]))]), ["a.pdf"], later[0].text);
  }
});
