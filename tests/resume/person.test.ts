import assert from "node:assert/strict";
import { read } from "../support/resumes.ts";

const REST = "\n\nSkills\nPayroll";
function check(field, cases) {
  Deno.test(`reads the ${field}`, () => {
    const wrong = cases.map(([text, wanted, document]) => ({
      text,
      wanted,
      got: read(text + REST, document).profile[field],
    }))
      .filter(({ wanted, got }) => wanted !== got);
    assert.deepEqual(wrong, []);
  });
}

check("name", [
  ["Walter Finch, Jr.\nwf@example.com", "Walter Finch Jr."],
  ["WALTER FINCH SR.\nwf@example.com", "Walter Finch Sr."],
  ["Walter Finch, III, CPA\nwf@example.com", "Walter Finch III"],
  ["Finch, Walter Jr.\nwf@example.com", "Walter Finch Jr."],
  ["Walter Finch, Sr. Buyer\nwf@example.com", "Walter Finch"],
  ["Ngozi Adeyemi Tel: 0113 496 0000\nna@example.com", "Ngozi Adeyemi"],
  ["Ngozi Adeyemi Email address: na@example.com", "Ngozi Adeyemi"],
  ["Ngozi Adeyemi Phone 202-555-0143", "Ngozi Adeyemi"],
  ["Suharti\nJakarta\ns77@example.com", "Suharti"],
  ["Ngozi Adeyemi M: 07700 900123", "Ngozi Adeyemi"],
  ["Ngozi Adeyemi Leeds, UK\nna@example.com", "Ngozi Adeyemi"],
  ["Mary Ann Jackson, MS\nna@example.com", "Mary Ann Jackson"],
  ["Welder\ns77@example.com", undefined],
  ["Leeds\ns77@example.com", undefined],
  ["이력서\n박지훈\npj@example.com", "박지훈"],
  ["田中 美咲\ntm@example.com", "田中 美咲"],
  ["森本 さくら\nms@example.com", "森本 さくら"],
  ["{1.2}技能\nExcel\n{1.2}语言\n英语\n{2.5}阿月", "阿月"],
  ["Northgate Recruitment\nCandidate: Tamsin Okafor\nto@example.com", "Tamsin Okafor"],
  ["Applicant:\tTamsin Okafor", "Tamsin Okafor"],
  ["LIMA, Ana\nal@example.com", "Ana LIMA"],
  ["Lima, Peru\nal@example.com", undefined],
  ["Nachname(n) / Vorname(n)\tIfeoma Nwosu", "Ifeoma Nwosu"],
  ["{2.5}Lebenslauf\n{1.2}Zdeněk Dvořák", "Zdeněk Dvořák"],
  ["{1.4}Tamsin Okafor\nto@example.com\n{1.5}Curious Detours\n{1.5}Education", "Tamsin Okafor"],
  ["{1}Tamsin Okafor\nto@example.com\n{2.4}Mode et presse", "Tamsin Okafor"],
  ["{3}Tamsin\tLeeds\n{3}Okafor\tto@example.com", "Tamsin Okafor"],
  ["{2}Tamsin Okafor-\n{2}Reyes — Résumé\nto@example.com", "Tamsin Okafor-Reyes"],
  ["{2}ANA DE LOS\n{2}REYES GIL\n{2}QUISPE\nar@example.com", "Ana de los Reyes Gil Quispe"],
  ["Lebenslauf\nKontakt\nIfeoma Nwosu\nUlmenstr. 4\nKiel, Germany\nTel: +49 431 555019", "Ifeoma Nwosu"],
  ["{2}Hello, I’m Tamsin Okafor\nto@example.com", "Tamsin Okafor"],
  ["{2}Ana de los Reyes Gil de la Torre\nar@example.com", "Ana de los Reyes Gil de la Torre"],
  ["Warehouse Supervisor\nIfeoma Nwosu\nin@example.com", "Ifeoma Nwosu"],
  ["LEBENSLAUF\n\nZdeněk Dvořák\nzd@example.com", "Zdeněk Dvořák"],
  ["Curriculum Vitae – Dr. Ilse van der Meer", "Ilse van der Meer"],
  ["Tamsin Okafor, RN, BSN\nto@example.com", "Tamsin Okafor"],
  ["Tamsin Okafor RN BSN | Staff Nurse", "Tamsin Okafor"],
  ["Tamsin Okafor Staff Nurse\ntamsin.okafor@example.com", "Tamsin Okafor"],
  ["Tamsin Okafor\tto@example.com\nLeeds\t+44 113 496 0000", "Tamsin Okafor"],
  ['Robert "Bobby" O’Neil-Smythe Jr.\nro@example.com', "Robert O’Neil-Smythe Jr."],
  ["T A M S I N   O K A F O R\nto@example.com", "Tamsin Okafor"],
  ["T A M S I N  O K A F O R\nto@example.com", "Tamsin Okafor"],
  ["T a m s i n O k a f o r\nto@example.com", "Tamsin Okafor"],
  ["{2.5}TAMSIN\n{2.5}OKAFOR\n{1.3}Welder", "Tamsin Okafor"],
  ["{2.5}tamsin okafor\nto@example.com", "tamsin okafor"],
  ["{2.5}Tamsin\nto@example.com", "Tamsin"],
  ["OKAFOR, Tamsin\ntamsin.okafor@example.com", "Tamsin OKAFOR"],
  ["{1.2}Contact\nto@example.com\n{1.2}Languages\nFrench\n{2.2}Tamsin Okafor\nWelder", "Tamsin Okafor"],
  ["{2.5}Project Manager\n{1.4}Tamsin Okafor\nto@example.com", "Tamsin Okafor"],
  ["PERSONAL INFORMATION\tTamsin Okafor\nto@example.com", "Tamsin Okafor"],
  ["Personal details\nName: Tamsin Okafor\nFather's Name: Emeka Okafor", "Tamsin Okafor"],
  ["Persönliche Daten\nName\tBrandt\nVorname\tIlse", "Ilse Brandt"],
  ["Nombre: Inés\nApellidos: Roca Vidal", "Inés Roca Vidal"],
  ["个人简历\n姓  名：林晓雨  性别：女", "林晓雨"],
  ["个人简历\n基本信息\n姓名\t林晓雨\t性别\t女", "林晓雨"],
  ["林 晓 雨\n求职意向：会计", "林晓雨"],
  ["{3}TAMSIN\n{1.6}OKAFOR\ntamsin.okafor@example.com", "Tamsin Okafor"],
  ["Tamsin Okafor      Email: to@example.com", "Tamsin Okafor"],
  ["Tamsin Okafor ☎ 937-555-0142", "Tamsin Okafor"],
  ["Sarah Okafor 12 Elm Street\nso@example.com", "Sarah Okafor"],
  ["{1.1}References\nPiet Claassen\n{1.5}Tamsin Okafor\nto@example.com", "Tamsin Okafor"],
  ["ANNE-MARIE VAN DER MCKAY III\nam@example.com", "Anne-Marie van der McKay III"],
  ["Mason Baker\nmb@example.com", "Mason Baker"],
  ["Oksana Cook\noc@example.com", "Oksana Cook"],
  ["Head Baker\nhb@example.com", undefined],
  ["PUBLIC RELATIONS\nSummary\nWrites well.", undefined],
  ["Moor Dairy Ltd\ninfo@example.com", undefined],
  ["San Francisco\nsf@example.com", undefined],
  ["References\nPiet Claassen\npiet.claassen@example.org", undefined],
]);

check("email", [
  ["Nora Quill\nE-mail-nq@example.com", "nq@example.com"],
  ["Nora Quill\nEmail ID-nq@example.com", "nq@example.com"],
  ["Nora Quill\nMail.nq@example.com", "nq@example.com"],
  ["Nora Quill\nmail.nora@example.com", "mail.nora@example.com"],
  ["Nora Quill\nnquill at mail dot example dot org", "nquill@mail.example.org"],
  ["Nora Quill\nnquill AT example DOT com", "nquill@example.com"],
  ["Ilse Brandt\nE-Mail:ilse.brandt@example.com.", "ilse.brandt@example.com"],
  ["Ilse Brandt\nilse.brandt@\nexample.com", "ilse.brandt@example.com"],
  ["Ilse Brandt\nilse.brandt\n@example.com", "ilse.brandt@example.com"],
  ["Ilse Brandt\nilse.\nbrandt@example.com", "ilse.brandt@example.com"],
  ["Ilse Brandt\nilse@example.\ncom", "ilse@example.com"],
  ["Ilse Brandt\nilse@example.co\nm", "ilse@example.com"],
  ["Ilse Brandt\nilse@exam\nple.com", "ilse@example.com"],
  ["Ilse Brandt\nilse [at] example [dot] com", "ilse@example.com"],
  ["Ilse Brandt\n555-010-0142-ilse@example.com", "ilse@example.com"],
  ["Ilse Brandt\nWrite to me", "ib@example.com", { links: ["mailto:ib%40example.com?subject=Hello"] }],
  ["Ilse Brandt\nilse@example.com", "ilse@example.com", { links: ["mailto:template@example.org"] }],
  ["Ilse Brandt\n\nReferees\nPiet Claassen\npiet@example.org", undefined, { links: ["mailto:piet@example.org"] }],
  ["Ilse Brandt\n\nExperience\nCook, Alder\t2019-2020\nSupervisor: Piet Claassen, piet@example.org", undefined],
  ["Ilse Brandt\nEngineer @ example.com", undefined],
]);

check("phone", [
  ["Nora Quill\nNIK: 3171 0455 0190", undefined],
  ["Nora Quill\nPersonnummer: 19900101 0017", undefined],
  ["Nora Quill\nHome: 612 555 012", "612 555 012"],
  ["Nora Quill\nPh: +91-9000000001/9000000002", "+91-9000000001"],
  ["Nora Quill\nMobile 07700900123 07700900456", "07700900123"],
  ["Tamsin Okafor\nSalary 120 000 000", undefined],
  ["Tamsin Okafor\nExpects 120 000 000", undefined],
  ["Tamsin Okafor\n1 · 773 · 555 · 0164 ⋄ to@example.com", "1 · 773 · 555 · 0164"],
  ["Nora Quill\n(202) · 555 · 0143", "(202) · 555 · 0143"],
  ["Nora Quill\n202-555-0143x27", "202-555-0143"],
  ["Nora Quill\n+49 (0)171 / 3920045", "+49 (0)171 / 3920045"],
  ["Nora Quill\nTel. 030 23125 - 114", "030 23125 - 114"],
  ["Nora Quill\n+44 113 496 0000 - 12 Mill Lane", "+44 113 496 0000"],
  ["Nora Quill\n+44 113 496 0000 / 07700 900123", "+44 113 496 0000"],
  ["Ilse Brandt\nPrizes 2004 1998\nTel. +49 (0) 30 5550 1234", "+49 (0) 30 5550 1234"],
  ["Ilse Brandt\nDayton, OH 45402 937-555-0142", "937-555-0142"],
  ["Ilse Brandt\nFax: 030 5550999\nMobil: 0151 / 555 01 23", "0151 / 555 01 23"],
  ["Ilse Brandt\n06.39.98.12.34", "06.39.98.12.34"],
  ["Ilse Brandt\n(+82) 10-5550-1999 | ib@example.com", "(+82) 10-5550-1999"],
  ["Ilse Brandt\n612 555 012", "612 555 012"],
  ["林晓雨\n手机：１３８－０００５－５５０１", "138-0005-5501"],
  ["Ilse Brandt\nCall me", "+15550100142", { links: ["tel:+15550100142"] }],
  ["Ilse Brandt\n2011-2016\n12.03.1988\nLicense No. 55501234\nZIP 45402-1234", undefined],
  ["Ilse Brandt\n\nReferences\nPiet Claassen, 937-555-0142", undefined],
]);

check("location", [
  ["Nora Quill\nWilling to relocate to: Berlin\nLeeds, UK", "Leeds, United Kingdom"],
  ["Nora Quill\nDesired location\tBerlin\nLocation\tLeeds", "Leeds, United Kingdom"],
  ["Nora Quill\nLeeds (open to Berlin)", "Leeds, United Kingdom"],
  ["Nora Quill\nNational ID 3171 0455 0190", undefined],
  ["Nora Quill\nBatumi, Georgia", "Batumi, Georgia"],
  ["Nora Quill\nMacon, Georgia", "Macon, GA"],
  ["Ilse Brandt\n12 Elm Street, Round Rock, TX 78664 | ib@example.com", "Round Rock, TX"],
  ["Ilse Brandt\nLindenweg 4\n80331 München", "Munich, Germany"],
  ["Ilse Brandt\nLindenweg 4, 12345 Kleinhausen", "Kleinhausen"],
  ["Ilse Brandt\nWelder based in Leeds, UK", "Leeds, United Kingdom"],
  ["林晓雨\n籍贯：广东深圳\n现居：湖北武汉", "Wuhan, China"],
  ["Ilse Brandt\nPlace of birth: Hamburg\nNationality: Germany", undefined],
  ["Ilse Brandt\nGeboren am 12.03.1988 in Hamburg", undefined],
  ["Ilse Brandt\nGeburtsdatum/-ort\t12.03.1988, Hamburg", undefined],
  ["Ilse Brandt\n*12.03.1988 in Hamburg", undefined],
  ["Austin Washington, MD\naw@example.com", undefined],
  ["Ilse Brandt\n\nExperience\nCook, Alder, Austin, TX\t2019-2020", undefined],
]);

Deno.test("links are the person's own, each once", () => {
  const text =
    "Ilse Brandt\nlinkedin.com/in/ilse-example | ilse.example.com\n\nExperience\nDeveloper, Alder\t2019-2020\n" +
    "Built https://shop.example.org with socket.io and ASP.NET.";
  const links = ["https://www.linkedin.com/in/ilse-example/", "https://github.com/ilse-example", "javascript:alert(1)"];
  assert.deepEqual(read(text, { links }).profile.links, [
    "https://linkedin.com/in/ilse-example",
    "https://ilse.example.com",
    "https://github.com/ilse-example",
  ]);
});

Deno.test("a footer after the referees holds the person's own contacts", () => {
  const referees = "Nora Quill\n\nReferences\nJim Ford, jim@example.org\n\n";
  const { email, phone } = read(`${referees}nq77@example.com | 202-555-0143`).profile;
  assert.deepEqual([email, phone], ["nq77@example.com", "202-555-0143"]);
  assert.equal(read(`${referees}Ann Lowe, ann@example.org`).profile.email, undefined);
});

Deno.test("a name from a text box, with no type size, is known by standing alone beside the contacts", () => {
  assert.equal(
    read("专业技能\n熟练使用Excel\n\n电话：139-0000-4321\n邮箱：hx@example.com\n\n何欣").profile.name,
    "何欣",
  );
});

Deno.test("a name ends before a label that has a number for its colon", () => {
  for (const rest of ["DOB 04/05/1988", "Age 38", "Page 1 of 3", "CV 2026"]) {
    assert.equal(read(`Noor Vance ${rest}\nnv88@example.com\n\nSkills\nPayroll`).profile.name, "Noor Vance", rest);
  }
});

Deno.test("a name needs no contact, and may share its line with a street", () => {
  const tops = {
    "BRAM BELLINI\nQuantity Surveyor": "Bram Bellini",
    "BRAM FINCH-BAKER\n3 Station Cottages": "Bram Finch-Baker",
    "PERSONAL INFORMATION Bram Bellini\nbb@example.com\nSex Male | Nationality Italian": "Bram Bellini",
    "Dr Bram Bellini MBBS": "Bram Bellini",
    "Bram Bellini 22 Alder Blvd, Dayton, OH 45402 (202) 555-0151": "Bram Bellini",
    "CONTACT\n0412 555 019\nGeelong VIC": undefined,
  };
  for (const [top, name] of Object.entries(tops)) {
    assert.equal(read(`${top}\n\nExperience\nClerk, Alder\n2019 - 2021`).profile.name, name, top);
  }
});

Deno.test("letters after a name are no part of it, with or without a comma, but a surname in capitals is", () => {
  const nameOf = (line) =>
    read(`${line}\nnora@example.com\n\nExperience\nNurse, Alder Hospital, 2019 - 2022`).profile.name;
  for (const letters of ["RM", "RD", "CPhT", "MCPara", "ADN, RN", "RN BSN CEN", "RN-BC MSc", "LMT"]) {
    for (const name of ["Nora Quill", "Nora J. Quill"]) assert.equal(nameOf(`${name} ${letters}`), name);
  }
  for (const name of ["Marie Claire ROY", "Mei Ling NG", "Nora Ann McCoy"]) assert.equal(nameOf(name), name);
});
