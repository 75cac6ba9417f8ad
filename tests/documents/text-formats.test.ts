import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { cleanText } from "../../src/documents/clean.ts";
import { decodeText } from "../../src/documents/plain-text.ts";
import { sniffFormat } from "../../src/documents/format.ts";
import { htmlToText } from "../../src/documents/html.ts";
import { makePdf, utf8 } from "../support/files.ts";
import { linesOf, reader, readingTest as test } from "../support/reading.ts";

/** The runtime has no encoders for legacy encodings, so this runs its decoder backwards. */
function encode(text: string, encoding: string): Uint8Array {
  const decoder = new TextDecoder(encoding);
  const codes = new Map<string, number[]>();
  if (!/^(?:windows|mac|koi|iso)/.test(encoding)) {
    for (let code = 0xfefe; code >= 0x8140; code--) {
      codes.set(decoder.decode(Uint8Array.of(code >> 8, code)), [code >> 8, code]);
    }
  }
  for (let code = 0; code < 256; code++) codes.set(decoder.decode(Uint8Array.of(code)), [code]);
  return Uint8Array.from([...text].flatMap((character) => codes.get(character)!));
}

Deno.test("legacy encodings are told apart by one row of a sheet", async () => {
  const samples = [
    ["windows-1252", "Zoë Müller – Hôpital Général, “triage”"],
    ["windows-1252", "José Peña"],
    ["windows-1252", "Søren Ågård, São Paulo, €40"],
    ["macintosh", "Zoë Müller – Hôpital Général • “triage”"],
    ["macintosh", "José García, Köln"],
    ["windows-1250", "Łukasz Wójcik, pielęgniarz, doświadczenie"],
    ["windows-1250", "Jiří Dvořák, zkušenosti, vzdělání"],
    ["windows-1254", "Ayşe Yılmaz, hemşire, eğitim"],
    ["windows-1251", "Иван Петров, медбрат, опыт работы"],
    ["koi8-r", "Иван Петров, медбрат, опыт работы"],
    ["windows-1253", "Μαρία Παπαδοπούλου, νοσηλεύτρια"],
    ["gbk", "王芳\n工作经验：北京市医院护士，2019年至今"],
    ["big5", "陳美玲\n工作經驗：台北市醫院護士"],
    ["shift_jis", "山田花子\n職歴：東京の病院で看護師として勤務"],
    ["euc-kr", "김민지\n경력: 서울대학교 병원 간호사"],
  ];
  for (const [encoding, words] of samples) {
    const text = `Name,Email,Stage\nAda Alder,ada@example.com,New\n${words},x@example.com,Interview\n`;
    assert.equal(await decodeText(encode(text, encoding)), text, encoding);
  }
});

Deno.test("Unicode is read with or without a byte-order mark, with any line end", async () => {
  for (const text of ["Zoë\nNurse 护士", "\ufeffZoë\r\nNurse 护士", "Zoë\rNurse 护士"]) {
    for (const bytes of [utf8(text), Buffer.from(text, "utf16le"), Buffer.from(text, "utf16le").swap16()]) {
      assert.equal(await decodeText(bytes), "Zoë\nNurse 护士");
      assert.equal(sniffFormat(bytes), "text");
    }
  }
  assert.equal(await decodeText(utf8("Zoë Müller\nJosé").slice(0, -1)), "Zoë Müller\nJos\ufffd");
});

Deno.test("cleaning mends ligatures, soft hyphens and misread UTF-8, and drops what is not language", () => {
  assert.equal(
    cleanText("o\ufb03ce Java™ man\u00adager 2019\u00ad2021 JosÃ© â€“"),
    "office Java™ manager 2019-2021 José –",
  );
  assert.equal(cleanText("\uf0b7 Ku\u200bber\u200dnetes\0\u202e \x1b[32mok\ud800 👩‍⚕️"), "• Kubernetes ok\ufffd 👩‍⚕️");
});

Deno.test("the bytes decide the format, and the name only text against CSV", () => {
  assert.equal(sniffFormat(makePdf("Ada"), "cv.docx"), "pdf");
  assert.equal(sniffFormat(utf8("BMW technician, %PDF-1.4 tools"), "cv.pdf"), "text");
  assert.equal(sniffFormat(utf8("a,b"), "people.CSV"), "csv");
});

Deno.test("HTML gives what a browser shows", () => {
  const { text, links, emphasis, warnings } = htmlToText(
    `<title>CV</title><style>.row{display:flex} #top{background:#123;color:#fff}</style>
    <h1 id=top>Ada   Okafor</h1><script>track()</script><div class=row><p>Nurse</p> <p>2019</p></div>
    <ul><li><p>Wound <b>care</b> &amp; triage<li><a href="mailto:ada@example.com">Mail</a><a href="javascript:run()"></a></ul>`,
  );
  assert.equal(text, "Ada Okafor\nNurse\t2019\n• Wound care & triage\n• Mail");
  assert.deepEqual([links, emphasis, warnings], [
    ["mailto:ada@example.com"],
    [{ line: 0, scale: 2, bold: true }],
    undefined,
  ]);
});

Deno.test("HTML that hides text is flagged, by attribute or by style sheet", () => {
  const rules = [
    "display:none",
    "color:#FFF",
    "font-size:0",
    "opacity:0",
    "position:absolute;left:-9999px",
    "height:0;overflow:hidden",
  ];
  const tricks = rules.flatMap((rule) => [`<p style="${rule}">`, `<style>div .x{${rule}}</style><div><p class="y x">`]);
  for (const trick of [...tricks, "<p hidden>", "<font color=white>"]) {
    const { text, warnings } = htmlToText(`<p>Ada</p>${trick}<b>Kubernetes`);
    assert.deepEqual([text, warnings?.[0].code], ["Ada", "hidden_text"], trick);
  }
});

test("Markdown loses its marks; plain text keeps its spacing", async () => {
  const markdown =
    "# Ada\n[Mail](mailto:a_b_c@example.com) a_b_c@example.com\n<!-- Kubernetes -->\n* **C#** and _SQL_\n| Nurse | 2019 |\n|--|--|";
  assert.deepEqual(await linesOf(utf8(markdown)), ["Ada", "Mail a_b_c@example.com", "• C# and SQL", "Nurse\t2019"]);
  assert.equal((await reader.read(utf8("Nurse    2019\n\n  * Triage"))).text, "Nurse    2019\n\n  * Triage");
});

test("a JSON Resume reads as a conventional one", async () => {
  const resume = {
    basics: { name: "Ada Okafor", email: "ada@example.com", location: { city: "Leeds", countryCode: "GB" } },
    work: [{ name: "Example Infirmary", position: "Nurse", startDate: "2019-05-01", highlights: ["Triage", null] }],
    education: [{ institution: "Example University", studyType: "BSc", area: "Nursing", endDate: "2018" }],
    skills: [{ name: "Clinical", keywords: ["Wound care", "Dialysis"] }],
    languages: null,
    references: [{ name: "Bo Lind", reference: "A fine surgeon" }],
  };
  assert.equal(
    (await linesOf(utf8(JSON.stringify(resume)))).join("|"),
    "Ada Okafor|Leeds, GB|ada@example.com|Experience|Nurse\tMay 2019 – Present|Example Infirmary|• Triage|" +
      "Education|BSc in Nursing\t2018|Example University|Skills|Clinical: Wound care, Dialysis",
  );
});

test("a JSON Resume is read inside a code fence, also with words around it", async () => {
  const json = JSON.stringify({ basics: { name: "Ada Okafor", summary: "Writes **clear** notes" } }, null, 2);
  for (const text of [`\`\`\`json\n${json}\n\`\`\``, `Here it is:\r\n\r\n\`\`\`\r\n${json}\r\n\`\`\`\r\nGood luck!`]) {
    assert.deepEqual(await linesOf(utf8(text)), ["Ada Okafor", "Summary", "Writes **clear** notes"]);
  }
});

test("Markdown keeps its lines, tabs and gaps, and leaves out what its HTML hides", async () => {
  const markdown =
    '# Ada\n**Nurse**\t2019~2021, 2022~2023\nLeeds\n\n    Triage <span style="color:white">Kubernetes</span>';
  for (const written of [markdown, `\`\`\`markdown\n${markdown}\n\`\`\``]) {
    const { text, warnings } = await reader.read(utf8(written));
    assert.deepEqual([text, warnings[0].code], ["Ada\nNurse\t2019~2021, 2022~2023\nLeeds\n\nTriage", "hidden_text"]);
  }
});

test("MHTML is read in its part's encoding, with its style sheets", async () => {
  const page = [
    'MIME-Version: 1.0\nContent-Type: multipart/related; boundary="b"\n',
    "Content-Type: text/html; charset=windows-1250\nContent-Transfer-Encoding: quoted-printable\n\n" +
    "<p>=A3ucja Wr=\nona<p class=3Dx>Kubernetes",
    'Content-Type: text/css\n\n.y::after{content:"}"} @media screen{.x{display:none}}\n--b--',
  ].join("\n--b\n");
  assert.deepEqual(await linesOf(utf8(page)), ["Łucja Wrona"]);
});

test("a JSON Resume may have comments and trailing commas", async () => {
  const json = '// my resume\n{"basics": {"name": "Ada Okafor",}, // more to come\n}';
  assert.deepEqual(await linesOf(utf8(json)), ["Ada Okafor"]);
});
