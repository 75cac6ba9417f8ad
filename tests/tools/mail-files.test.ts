import assert from "node:assert/strict";
import { makeDocx, makePdf, makePicture, makePng, makeZip } from "../support/files.ts";
import { makeEml, makeMbox, makeMsg, senderOf } from "../support/mail.ts";
import { emailOf, nurse, NURSE_ADVERT } from "../support/people.ts";
import { ACCEPT, startTalent } from "../support/talent.ts";

async function startWithJob(options) {
  const talent = await startTalent(options);
  const jobId = (await talent.call("save_job", { text: NURSE_ADVERT })).job.id;
  const take = async (filename, bytes) => {
    const documents = [{ filename, base64: Buffer.from(bytes).toString("base64") }];
    const result = await talent.call("import_candidates", { documents, jobId, asOf: "2026-06-30" });
    const people = [];
    for (const { candidateId } of result.results.filter(({ candidateId }) => candidateId)) {
      people.push((await talent.call("get_candidate", { candidateId })).candidate);
    }
    return { ...result, people, errors: result.results.flatMap(({ error }) => error ?? []) };
  };
  const finds = async (query) => (await talent.call("search_candidates", { query })).candidates.map(({ name }) => name);
  return { ...talent, jobId, take, finds };
}

const kindsOf = ({ documents }) => documents.map(({ kind, filename }) => `${kind} ${filename.split("/").at(-1)}`);
const LETTER = "Dear Ms Reed,\n\nI am skilled in wound care, and I sail a catamaran.\n\nYours sincerely,\nAda Abara";

Deno.test("a message is one application: the resume is scored, and the letter and body are only searched", async () => {
  await using talent = await startWithJob();
  const logo = { filename: "logo.png", cid: "logo", content: Buffer.from(await makePng(await makePicture("Alder"))) };
  const message = await makeEml({
    from: senderOf("Ada Abara"),
    html: `<p>I keep bees, and know wound care.</p><img src="cid:logo">`,
    files: {
      "letter.docx": makeDocx(LETTER),
      "Lebenslauf ü.pdf": makePdf(nurse("Ada Abara")),
      "smime.p7s": "\x30\x82",
    },
    attachments: [logo],
  });
  const { results, people: [ada] } = await talent.take("ada.eml", message);
  assert.deepEqual(results.map(({ status }) => status), ["imported"]);
  assert.deepEqual(kindsOf(ada), ["resume Lebenslauf ü.pdf", "letter letter.docx", "letter message.txt"]);
  assert.equal(ada.applications[0].appliedAt, "2026-06-01T09:15:00.000Z");
  assert.deepEqual([await talent.finds("catamaran"), await talent.finds("bees")], [["Ada Abara"], ["Ada Abara"]]);

  await talent.take("bram.pdf", makePdf(nurse("Bram Abara")));
  const { entries: ranking } = await talent.call("rank_candidates", { jobId: talent.jobId });
  assert.equal(ranking[0].total, ranking[1].total);
  const again = await talent.take("again.eml", message);
  assert.deepEqual([again.counts.duplicate, again.people[0].documents.length], [1, 3]);
});

Deno.test("a resume may be the body, a photo, in an archive, or in an Outlook message", async () => {
  await using talent = await startWithJob();
  const more = "Certifications\nRN license, ACLS\n\nEducation\nBachelor of Science in Nursing, Hill University, 2018";
  const photo = await makePng(await makePicture(nurse("Cleo Castell", { more })));
  const outlook = (name, rest) => ({ name, address: emailOf(name), subject: "Application", body: "Hello", ...rest });
  const inner = outlook("Fara Farrow", { files: { "cv.pdf": makePdf(nurse("Fara Farrow")) } });
  const files = {
    "Ada Abara": await makeEml({
      from: senderOf("Ada Abara"),
      text: `Hello,\n\nI paste my CV below.\n\n${nurse("Ada Abara")}\nSent from my phone`,
    }),
    "Bram Bellini": await makeEml({
      from: senderOf("Bram Bellini"),
      files: { "all.zip": makeZip({ "cv.docx": makeDocx(nurse("Bram Bellini")) }) },
    }),
    "Cleo Castell": await makeEml({ from: senderOf("Cleo Castell"), files: { "IMG_1.png": photo } }),
    "Dara Dorsey": makeMsg(outlook("Dara Dorsey", { files: { "cv.docx": makeDocx(nurse("Dara Dorsey")) } })),
    "Emil Eklund": makeMsg(outlook("Emil Eklund", { body: nurse("Emil Eklund").replaceAll("\n", "\r\n") })),
    "Fara Farrow": makeMsg(outlook("Jo Reed", { date: "2026-06-05T00:00:00Z", files: { Application: inner } })),
  };
  for (const [name, bytes] of Object.entries(files)) {
    const { people, errors } = await talent.take("saved", bytes);
    assert.deepEqual(
      [errors, people.map((one) => [one.name, one.experienceMonths, one.applications[0].appliedAt])],
      [[], [[name, 72, "2026-06-01T09:15:00.000Z"]]],
    );
  }
});

Deno.test("a message that an editor saved again reads the same", async () => {
  await using talent = await startWithJob();
  const sent = `${await makeEml({ from: senderOf("Ada Abara"), files: { "cv.txt": nurse("Ada Abara") } })}`;
  for (const text of [sent, makeMbox([sent])]) {
    const copies = [text, `\ufeff\n${text}`, text.replace(/\r?\n/g, "\r"), Buffer.from(`\ufeff${text}`, "utf16le")];
    for (const copy of copies) {
      assert.deepEqual((await talent.take("saved", copy)).people.map(kindsOf), [["resume cv.txt"]]);
    }
  }
});

Deno.test("a forwarded message is the applicant's, with her address and her date", async () => {
  await using talent = await startWithJob();
  const cv = (name) => ({ "cv.pdf": makePdf(nurse(name, { contact: "Denver, CO" })) });
  const colleague = { from: senderOf("Jo Reed"), date: new Date("2026-06-09T12:00:00Z"), subject: "Fwd: Application" };
  const forwards = {
    "Ada Abara": {
      text: `She seems haughty.\n\n---------- Forwarded message ---------\nFrom: ${senderOf("Ada Abara")}\n` +
        "Date: Mon, Jun 1, 2026 at 9:15 AM\nSubject: Application\nTo: <jo@example.org>\n\nI keep bees.",
      files: cv("Ada Abara"),
    },
    "Bram Bellini": {
      html: `<p>Haughty.</p><hr><b>From:</b> Bellini, Bram [mailto:${emailOf("Bram Bellini")}]<br>` +
        "<b>Sent:</b> 01 June 2026 09:15<br><b>To:</b> Jo<br><b>Subject:</b> Application<p>I keep bees.</p>",
      files: cv("Bram Bellini"),
    },
    "Cleo Castell": {
      text: "Haughty.",
      files: { "her.eml": await makeEml({ from: senderOf("Cleo Castell"), text: "Bees.", files: cv("Cleo Castell") }) },
    },
    "Dara Dorsey": {
      from: "Job Board <noreply@board.example>",
      replyTo: senderOf("Dara Dorsey"),
      date: new Date("2026-06-01T09:15:00Z"),
      list: { unsubscribe: "https://board.example/stop" },
      text: "A new applicant, who keeps bees.",
      files: cv("Dara Dorsey"),
    },
  };
  for (const [name, forward] of Object.entries(forwards)) {
    const { people, errors } = await talent.take("forward.eml", await makeEml({ ...colleague, ...forward }));
    assert.deepEqual(
      [errors, people.map((one) => [one.name, one.email, one.applications[0].appliedAt])],
      [[], [[name, emailOf(name), "2026-06-01T09:15:00.000Z"]]],
    );
  }
  assert.deepEqual([(await talent.finds("bees")).length, await talent.finds("haughty")], [4, []]);
});

Deno.test("an agency's three resumes are three people, and erasing one leaves nothing of her", async () => {
  await using talent = await startWithJob({ answer: ACCEPT });
  const names = ["Ada Abara", "Bram Bellini", "Cleo Castell"];
  const message = await makeEml({
    from: senderOf("Jo Reed"),
    text: "Here are Ada, Bram and Cleo.\n\nAda Abara keeps bees.\nBram Bellini sails.\n\nRegards,\nJo Reed",
    files: Object.fromEntries(names.map((name) => [`${name}.pdf`, makePdf(nurse(name, { contact: "Denver, CO" }))])),
  });
  const { people } = await talent.take("agency.eml", message);
  assert.deepEqual(people.map(({ name, email }) => [name, email]), names.map((name) => [name, undefined]));
  assert.deepEqual([await talent.finds("bees"), await talent.finds("Bram")], [["Ada Abara"], ["Bram Bellini"]]);

  await talent.call("erase_candidate", { candidateId: people[0].id, reason: "She asked." });
  for (const { id } of people.slice(1)) {
    assert.doesNotMatch(JSON.stringify(await talent.pages("export_candidate", { candidateId: id })), /Ada|Abara|bees/);
  }
  const again = await talent.take("agency.eml", message);
  assert.deepEqual([again.people.map(({ name }) => name), again.skippedAsErased], [names.slice(1), 1]);
  assert.deepEqual(await talent.finds("bees"), []);
});

Deno.test("a reference, a diploma and a career told in a later message are letters, and nobody's resume", async () => {
  await using talent = await startWithJob();
  const from = senderOf("Ada Abara");
  const files = {
    "1.txt": "Jo Reed\njo@alder.example\n\nAda worked for me as a Registered Nurse from Jan 2019 to Dec 2024.",
    "2.txt": "Hill University\nAda Abara\nBachelor of Science in Nursing\nJune 2018",
    "3.txt": nurse("Ada Abara"),
  };
  assert.equal((await talent.take("a.eml", await makeEml({ from, files }))).people.length, 1);
  const text = `I worked as a Ward Manager at Birch Clinic from 2025 to 2026.\n\nAda Abara\n${emailOf("Ada Abara")}`;
  const { people: [ada] } = await talent.take("b.eml", await makeEml({ from, text }));
  assert.deepEqual(kindsOf(ada), ["resume 3.txt", "letter 1.txt", "letter 2.txt", "letter message.txt"]);
});

Deno.test("a sender's address never joins two people", async () => {
  await using talent = await startWithJob();
  const sent = [
    [senderOf("Jo Reed"), nurse("", { contact: "", since: "Jan 2015" })],
    [senderOf("Jo Reed"), nurse("", { contact: "", since: "Jan 2016" })],
    ["Ada Abara <apply@board.example>", nurse("Ada Abara", { contact: "303 555 0101" })],
    ["Ada Abara <apply@board.example>", nurse("Ada Abara", { contact: "720 555 0199", since: "Jan 2010" })],
    ["B Bellini <bellinis@example.com>", nurse("Bram Bellini", { contact: "" })],
    ["B Bellini <bellinis@example.com>", nurse("Bea Bellini", { contact: "", since: "Jan 2011" })],
  ];
  const ids = new Set();
  for (const [from, text] of sent) {
    const message = await makeEml({ from, text: `See the CV.\n${from}`, files: { "cv.docx": makeDocx(text) } });
    ids.add((await talent.take("a.eml", message)).people[0].id);
  }
  assert.equal(ids.size, sent.length);
});

Deno.test("an erased person comes back with a message that was sent after the erasure, and only so", async () => {
  await using talent = await startWithJob({ answer: ACCEPT });
  const message = { from: senderOf("Ada Abara"), text: "Hello.", files: { "cv.pdf": makePdf(nurse("Ada Abara")) } };
  const { people: [{ id }] } = await talent.take("a.eml", await makeEml(message));
  await talent.call("erase_candidate", { candidateId: id, reason: "She asked." });
  for (const date of [new Date("2026-06-02"), new Date(Date.now() + 86_400_000)]) {
    assert.deepEqual((await talent.take("b.eml", await makeEml({ ...message, date }))).people, []);
  }
  await new Promise((resolve) => setTimeout(resolve, 1100));
  assert.equal((await talent.take("c.eml", await makeEml({ ...message, date: new Date() }))).counts.imported, 1);
});

Deno.test("an mbox gives its applications, and no candidate for any other message", async () => {
  await using talent = await startWithJob();
  const cv = { "cv.pdf": makePdf(nurse("Hugo Hollis")) };
  const messages = [
    { from: senderOf("Ada Abara"), text: `From 2019 I was a nurse.\n\n${nurse("Ada Abara")}` },
    {
      from: senderOf("Ada Abara"),
      subject: "Re: Interview",
      text: "I can come by bicycle.\n\nOn 2 June, Jo wrote:\n> Tram?",
    },
    { from: "news@weekly.example", list: { id: "weekly.example" }, text: nurse("Sample Person") },
    { from: "MAILER-DAEMON@example.org", subject: "Returned", files: cv },
    { from: senderOf("Hugo Hollis"), headers: { "Auto-Submitted": "auto-replied" }, files: cv },
    { from: senderOf("Ines Ibarra"), subject: "Lunch", text: "Noon?\n\nInes Ibarra\nRegistered Nurse\n303 555 0101" },
    { from: senderOf("Joao Jansen"), text: "I would like to apply." },
    { from: senderOf("Kira Kovacs"), files: { "cv.pdf": makePdf(nurse("Kira Kovacs"), { encrypted: true }) } },
  ];
  const mbox = makeMbox(await Promise.all(messages.map(makeEml)));
  const { results, people } = await talent.take("inbox.mbox", mbox);
  assert.deepEqual(
    results.map(({ status, error }) => error ?? status),
    ["imported", "updated", ...Array(4).fill("NOT_AN_APPLICATION"), "NO_RESUME", "EXTRACTION_FAILED"],
  );
  assert.equal(people[0].id, people[1].id);
  assert.deepEqual([await talent.finds("bicycle"), await talent.finds("tram")], [["Ada Abara"], []]);
});

Deno.test("a message past a limit is refused with the limit", async () => {
  await using talent = await startWithJob();
  const from = senderOf("Ada Abara");
  let nested = await makeEml({ from, files: { "cv.txt": nurse("Ada Abara") } });
  for (let depth = 0; depth < 6; depth++) nested = await makeEml({ from, files: { "inner.eml": nested } });
  const files = Object.fromEntries(Array.from({ length: 250 }, (_, i) => [`${i}.txt`, "x"]));
  assert.match((await talent.take("deep.eml", nested)).results[0].message, /limit of 5 others/);
  assert.match(
    (await talent.take("wide.eml", await makeEml({ from, files }))).results[0].message,
    /limit of 200 parts/,
  );
  await talent.drop("huge.eml", `From: ${from}\nMessage-ID: <1@example.com>\n\n${"x".repeat(37 * 1024 * 1024)}`);
  assert.match((await talent.call("import_candidates", { files: ["huge.eml"] })).results[0].message, /limit of 36 MB/);
});
