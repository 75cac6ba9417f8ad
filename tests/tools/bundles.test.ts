import assert from "node:assert/strict";
import { sprm } from "../support/doc.ts";
import { makeDoc, makeDocx, makeOdt, makePdf, utf8, wordParagraph, wordRun } from "../support/files.ts";
import { emailOf, engineer, nurse, NURSE_ADVERT } from "../support/people.ts";
import { ACCEPT, invoking, startTalent } from "../support/talent.ts";

const page = (text, size = 16) =>
  text.split("\n").map((line, i) => ({ text: line, y: 60 + i * 18, size: i === 0 ? size : 10 })).filter(({ text }) =>
    text
  );
const upload = (filename, bytes) => ({ filename, base64: Buffer.from(bytes).toString("base64") });
const letterBy = (name) =>
  `Jo Reed\nAlder Hospital\njo.reed@alder.example\nBoulder, CO\n\nDear Ms Reed,\n\nI am skilled in wound care.\n` +
  `I sail a catamaran.\n\nYours sincerely,\n${name}`;

const wordLines = (text) => text.split("\n").map((line) => wordParagraph(line)).join("");
const PAGE_BREAK = '<w:p><w:r><w:br w:type="page"/></w:r></w:p>';

async function importing(talent, documents, options = {}) {
  const { results } = await talent.call("import_candidates", { documents, asOf: "2026-06-30", ...options });
  const people = [];
  for (const candidateId of new Set(results.map((result) => result.candidateId))) {
    people.push((await talent.call("get_candidate", { candidateId })).candidate);
  }
  return { results, people };
}

Deno.test("a letter in one file with the resume is searched, and moves no score", async () => {
  await using talent = await startTalent();
  const jobId = (await talent.call("save_job", { text: NURSE_ADVERT })).job.id;
  const { people } = await importing(talent, [
    upload("plain.pdf", makePdf([page(nurse("Ada Abara"))])),
    upload("before.pdf", makePdf([page(letterBy("Bram Bellini"), 10), page(nurse("Bram Bellini"))])),
    upload("after.pdf", makePdf([page(nurse("Cleo Castell")), page(letterBy("Cleo Castell"), 10)])),
    upload("before.docx", makeDocx(`${letterBy("Dara Dorsey")}\n\n${nurse("Dara Dorsey")}`)),
    upload("unsigned.txt", `Cover letter\nI am skilled in wound care.\n\n${nurse("Emil Eklund")}`),
  ], { jobId });
  const names = ["Ada Abara", "Bram Bellini", "Cleo Castell", "Dara Dorsey", "Emil Eklund"];
  assert.deepEqual(
    people.map(({ name, email, location }) => [name, email, location]),
    names.map((name) => [name, emailOf(name), undefined]),
  );
  const { entries: ranking } = await talent.call("rank_candidates", { jobId });
  assert.equal(new Set(ranking.map(({ total }) => total)).size, 1);
  assert.equal((await talent.call("search_candidates", { query: "catamaran" })).candidates.length, 3);
});

Deno.test("several people in one PDF each get their own pages, and nobody else's", async () => {
  await using talent = await startTalent({ answer: ACCEPT });
  await using app = invoking(talent);
  const bundle = upload(
    "export.pdf",
    makePdf([
      page("Applicants\nAda Abara\nBram Bellini\nCleo Castell"),
      page(nurse("Ada Abara")),
      page("Education\nBachelor of Science in Nursing, Hill University, 2018", 10),
      [],
      page(letterBy("Bram Bellini"), 10),
      page(engineer("Bram Bellini")),
      page(nurse("Cleo Castell", { contact: "Denver, CO" })),
    ]),
  );
  const { results, people } = await importing(talent, [bundle]);
  assert.deepEqual(
    results.map(({ file }, i) => [file, people[i].name, people[i].education.length]),
    [
      ["export.pdf/pages 2-4.pdf", "Ada Abara", 1],
      ["export.pdf/pages 5-6.pdf", "Bram Bellini", 0],
      ["export.pdf/page 7.pdf", "Cleo Castell", 0],
    ],
  );
  await talent.drop(
    "his.pdf",
    Buffer.from((await app.call("get_original", { candidateId: people[1].id, number: 1 })).base64, "base64"),
  );
  const { text } = await talent.call("read_resume", { filePath: "his.pdf" });
  assert.match(text, /catamaran[^]*PostgreSQL/);
  assert.doesNotMatch(text, /Abara|Castell/);

  await talent.call("erase_candidate", { candidateId: people[0].id, reason: "She asked." });
  const again = await talent.call("import_candidates", { documents: [bundle] });
  assert.deepEqual([again.counts.duplicate, again.counts.imported, again.skippedAsErased], [2, 0, 1]);
});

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

Deno.test("a letter without contacts joins the resume that it came with, unless two people could have written it", async () => {
  await using talent = await startTalent();
  const jobId = (await talent.call("save_job", { text: NURSE_ADVERT })).job.id;
  const { people } = await importing(talent, [
    upload("1.docx", makeDocx(letterBy("Ada Abara"))),
    upload("2.txt", nurse("Ada Abara")),
    upload("Bellini cover letter.txt", "Dear Sir,\n\nI would like to apply."),
    upload("Bellini_CV.txt", nurse("Bram Bellini")),
    upload("3.txt", nurse("Cleo Castell")),
    upload("4.txt", engineer("Cleo Castell", { contact: "cc@example.net" })),
    upload("5.txt", letterBy("Cleo Castell")),
    upload("6.txt", nurse("Dara Dorsey")),
  ], { jobId });
  assert.deepEqual(
    people.map(({ documents }) => documents.map(({ kind, filename }) => `${kind} ${filename}`).join(", ")),
    [
      "resume 2.txt, letter 1.docx",
      "resume Bellini_CV.txt, letter Bellini cover letter.txt",
      "resume 3.txt",
      "resume 4.txt",
      "resume 6.txt",
      "letter 5.txt",
    ],
  );
  assert.equal(people[0].location, undefined);
  const later = await importing(talent, [upload("7.txt", letterBy("Dara Dorsey"))], { jobId });
  assert.equal(later.people[0].id, people[4].id);
});

Deno.test("a person's PDF does not carry what another's page draws from resources that they share", async () => {
  const drawn = (name) =>
    `BT /F 10 Tf 14 TL 50 700 Td ${nurse(name).split("\n").map((line) => `(${line}) '`).join(" ")} ET`;
  const stream = (entries, data) => `<<${entries}/Length ${data.length}>>\nstream\n${data}\nendstream`;
  const form = (name) => stream("/Subtype/Form/BBox[0 0 612 792]/Resources<</Font<</F 6 0 R>>>>", drawn(name));
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    "<</Type/Pages/Kids[3 0 R 4 0 R]/Count 2>>",
    ...[7, 8].map((own) => `<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources 5 0 R/Contents ${own} 0 R>>`),
    "<</XObject<</A 9 0 R/B 10 0 R>>>>",
    "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    ...["/A Do", "/B Do"].map((data) => stream("", data)),
    ...["Ada Abara", "Bram Bellini"].map(form),
  ];
  const pdf = `%PDF-1.4\n${
    objects.map((each, i) => `${i + 1} 0 obj\n${each}\nendobj\n`).join("")
  }trailer<</Root 1 0 R>>`;
  await using talent = await startTalent();
  await using app = invoking(talent);
  const { people } = await importing(talent, [upload("merged.pdf", pdf)]);
  assert.deepEqual(people.map(({ name }) => name), ["Ada Abara", "Bram Bellini"]);
  const { base64 } = await app.call("get_original", { candidateId: people[0].id, number: 1 });
  assert.equal(atob(base64).match(/\/Subtype ?\/Form/g).length, 1);
});

const filesOf = async (talent, documents) =>
  (await talent.call("import_candidates", { documents, dryRun: true })).results.map(({ file }) => file);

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

const ADA = nurse("Ada Abara"), BRAM = engineer("Bram Bellini");
const odtLines = (text, style = "") =>
  text.split("\n").map((line, i) => `<text:p text:style-name="${i === 0 ? style : ""}">${line}</text:p>`).join("");
const rtfLines = (text) => text.replaceAll("\n", "\\par "), docLines = (text) => `${text.replaceAll("\n", "\r")}\r`;
/** A resume's name and address, and the rest of it. */
const headed = (text) => [text.split("\n\n")[0], text.slice(text.indexOf("Experience"))];
const [[ADA_TOP, ADA_REST], [BRAM_TOP, BRAM_REST]] = [headed(ADA), headed(BRAM)];
const [BRAM_NAME, ...BRAM_LINES] = BRAM.split("\n"), afterName = wordLines(BRAM_LINES.join("\n"));
const sectionEnd = (id) => `<w:sectPr><w:hdr>${wordLines(id)}</w:hdr></w:sectPr>`;

const JOINED = {
  "a page break.docx": () => makeDocx({ xml: wordLines(ADA) + PAGE_BREAK + wordLines(BRAM) }),
  "a paragraph that starts a page.docx": () =>
    makeDocx({
      xml: `${wordLines(ADA)}<w:p><w:pPr><w:pageBreakBefore/></w:pPr>${wordRun(BRAM_NAME)}</w:p>${afterName}`,
    }),
  "empty lines up to the next page.docx": () =>
    makeDocx({
      xml: `${wordLines(ADA)}<w:p><w:r><w:lastRenderedPageBreak/></w:r>${wordRun(BRAM_NAME)}</w:p>${afterName}`,
    }),
  "a table each.docx": () => {
    const table = (text) => `<w:tbl><w:tr><w:tc>${wordLines(text)}</w:tc></w:tr></w:tbl>`;
    return makeDocx({ xml: table(ADA) + PAGE_BREAK + table(BRAM) });
  },
  "a text box each.docx": () => {
    const box = (text) =>
      `<w:r><w:pict><v:shape><w:txbxContent>${wordLines(text)}</w:txbxContent></v:shape></w:pict></w:r>`;
    return makeDocx({ xml: `<w:p>${box(ADA)}<w:r><w:br w:type="page"/></w:r></w:p><w:p>${box(BRAM)}</w:p>` });
  },
  "a footnote.docx": () => {
    const mark = '<w:p><w:r><w:footnoteReference w:id="1"/></w:r></w:p>';
    const notes = `<w:footnotes><w:footnote w:id="1">${wordLines("Ask Ms Abara.")}</w:footnote></w:footnotes>`;
    return makeDocx({ xml: wordLines(ADA) + mark + PAGE_BREAK + wordLines(BRAM) }, {
      parts: { "word/footnotes.xml": notes },
    });
  },
  "a header each.docx": () =>
    makeDocx({ xml: `${wordLines(ADA_REST)}<w:p><w:pPr>${sectionEnd(ADA_TOP)}</w:pPr></w:p>${wordLines(BRAM_REST)}` }, {
      header: wordLines(BRAM_TOP),
    }),
  "a page break.doc": () => makeDoc(`${docLines(ADA)}\f${docLines(BRAM)}`),
  "a paragraph that starts a page.doc": () =>
    makeDoc([
      { text: docLines(ADA) },
      { text: docLines(BRAM_NAME), paragraph: sprm(0x2407, 1) },
      { text: docLines(BRAM_LINES.join("\n")) },
    ]),
  "a header each.doc": () => {
    const [ada, bram] = [`${docLines(ADA_REST)}\f`, docLines(BRAM_REST)];
    const sections = [{ length: ada.length, header: docLines(ADA_TOP) }, {
      length: bram.length,
      header: docLines(BRAM_TOP),
    }];
    return makeDoc(ada + bram, { sections });
  },
  "a page break.rtf": () => utf8(`{\\rtf1 ${rtfLines(ADA)}\\page ${rtfLines(BRAM)}}`),
  "a header each.rtf": () =>
    utf8(
      `{\\rtf1{\\header ${rtfLines(ADA_TOP)}}${rtfLines(ADA_REST)}` +
        `\\sect\\sectd{\\header ${rtfLines(BRAM_TOP)}}${rtfLines(BRAM_REST)}}`,
    ),
  "a page break.odt": () =>
    makeOdt(odtLines(ADA) + odtLines(BRAM, "P1"), {
      styles: '<style:style style:name="P1"><style:paragraph-properties fo:break-before="page"/></style:style>',
    }),
  "a header each.odt": () => {
    const master = (name, top) =>
      `<style:master-page style:name="${name}"><style:header>${odtLines(top)}</style:header></style:master-page>`;
    return makeOdt(odtLines(ADA_REST) + odtLines(BRAM_REST, "P1"), {
      styles: '<style:style style:name="P1" style:master-page-name="Second"/>',
      parts: {
        "styles.xml": `<office:document-styles>${master("Standard", ADA_TOP)}${
          master("Second", BRAM_TOP)
        }</office:document-styles>`,
      },
    });
  },
};

for (const [filename, make] of Object.entries(JOINED)) {
  Deno.test(`two people in one word processor's file each get their own text: ${filename}`, async () => {
    await using talent = await startTalent();
    await using app = invoking(talent);
    const { results, people } = await importing(talent, [upload(filename, make())]);
    assert.deepEqual(results.map(({ file }) => file), [1, 2].map((number) => `${filename}/resume ${number}.txt`));
    assert.deepEqual(people.map(({ name, email, roles }) => [name, email, roles.map(({ title }) => title)]), [
      ["Ada Abara", emailOf("Ada Abara"), ["Registered Nurse"]],
      ["Bram Bellini", emailOf("Bram Bellini"), ["Backend Engineer"]],
    ]);
    for (const [i, other] of [/Bellini|Python/i, /Abara|ACLS/i].entries()) {
      const { base64 } = await app.call("get_original", { candidateId: people[i].id, number: 1 });
      assert.doesNotMatch(atob(base64), other);
    }
  });
}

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
