import assert from "node:assert/strict";
import { read } from "../support/resumes.ts";

const CAREER = "\n\nExperience\nWelder, Alder Marine\n2019 - 2022\nWelded the hulls of two ferries.";
const CONSULTANT = "Imogen Thrale\nSenior Consultant\nFernhill Recruitment\nimogen@fernhill.example | 0113 496 0999";
const OWN = "Tamsin Okafor\nwelds88@example.com\n07700 900123";
const whoIs = (text, document?) => {
  const { name, email, phone, links } = read(text, document).profile;
  return { name, email, phone, links };
};
const WITH_CONTACTS = { name: "Tamsin Okafor", email: "welds88@example.com", phone: "07700 900123", links: [] };
const NAME_ONLY = { name: "Tamsin Okafor", email: undefined, phone: undefined, links: [] };

const HEADERS = [
  "Submitted by Imogen Thrale, Fernhill Recruitment\nimogen@fernhill.example\n0113 496 0999",
  "Presented by:\nImogen Thrale\nimogen@fernhill.example\nlinkedin.com/in/imogen-thrale",
  "Fernhill\nYour consultant: Imogen Thrale | imogen@fernhill.example | 0113 496 0999",
  "Recruiter: Imogen Thrale\nRecruiter e-mail: imogen@fernhill.example\nRecruiter phone: 0113 496 0999",
  "Consultant\tImogen Thrale\nTelephone\t0113 496 0999",
  "Fernhill Staffing Ltd\n4 Mill Lane, Leeds\n0113 496 0999 | cvs@fernhill.example | www.fernhill.example",
  "CV prepared for Alder Marine by Imogen Thrale (imogen@fernhill.example)",
  `${CONSULTANT}\n`,
  "Imogen Thrale\nYour consultant\nimogen@fernhill.example",
  "Imogen Thrale – Your recruiter | 0113 496 0999",
  "Contact: Imogen Thrale, imogen@fernhill.example",
];

for (const header of HEADERS) {
  Deno.test(`the applicant is read under: ${header.replaceAll("\n", " / ")}`, () => {
    for (const gap of ["\n", "\n\n"]) {
      assert.deepEqual(whoIs(header + gap + OWN + CAREER), WITH_CONTACTS);
      assert.deepEqual(whoIs(`${header}${gap}Candidate: ${OWN}${CAREER}`), WITH_CONTACTS);
      assert.deepEqual(whoIs(`${header}${gap}Tamsin Okafor${CAREER}`), NAME_ONLY);
      assert.deepEqual(whoIs(`${header}${gap}Candidate profile – Tamsin Okafor${CAREER}`), NAME_ONLY);
    }
  });
}

Deno.test("an applicant with a rare given name and no contacts is still told from the consultant", () => {
  const headers = [
    "Imogen Thrale - Account Manager - Fernhill Partners - imogen@fernhill.example\n",
    "Imogen Thrale | Recruitment Consultant | imogen@fernhill.example | 0113 496 0999\n\n",
    "FERNHILL\nAll enquiries to Imogen Thrale\nimogen@fernhill.example\n\nCandidate Profile\n",
  ];
  for (const header of headers) {
    assert.deepEqual(whoIs(`${header}Oluwaseun Adeyemi\nLeeds${CAREER}`), { ...NAME_ONLY, name: "Oluwaseun Adeyemi" });
  }
  const ownCareer = CAREER.replace("Welder", "Account Manager");
  assert.equal(whoIs(`${headers[0]}Quiet Achiever${ownCareer}`).name, "Imogen Thrale");
});

Deno.test("a consultant's contacts under the applicant's name, beside it or in a footer are not the applicant's", () => {
  const resumes = [
    `Tamsin Okafor\n${HEADERS[0]}${CAREER}`,
    `Candidate: Tamsin Okafor\tConsultant: Imogen Thrale\nWelder\timogen@fernhill.example${CAREER}`,
    `Tamsin Okafor${CAREER}\n\n${CONSULTANT}`,
    `Tamsin Okafor${CAREER}\nFernhill Recruitment Ltd | 0113 496 0999 | cvs@fernhill.example`,
    `Tamsin Okafor${CAREER}\n\nTo arrange an interview, call Imogen on 0113 496 0999 or write to\nimogen@fernhill.example`,
    `Imogen Thrale\nimogen@fernhill.example\n\nCandidate name: Tamsin Okafor${CAREER}\nimogen@fernhill.example`,
    `Dear Mr Voss,\n\nOur candidate can start in May.\n\nKind regards,\n${CONSULTANT}\n\nTamsin Okafor${CAREER}`,
  ];
  for (const text of resumes) assert.deepEqual(whoIs(text), NAME_ONLY, text);
});

Deno.test("an agency's hyperlinks are not the applicant's", () => {
  const links = ["mailto:cvs@fernhill.example", "tel:+441134960999", "https://linkedin.com/in/imogen-thrale"];
  assert.deepEqual(whoIs(`Submitted by Imogen Thrale\n\nTamsin Okafor${CAREER}`, { links }), NAME_ONLY);
});

Deno.test("a resume that an agency made anonymous has no name, and not the consultant's", () => {
  assert.deepEqual(whoIs(`${CONSULTANT}\n\nCandidate ref: 4471${CAREER}`), { ...NAME_ONLY, name: undefined });
});

Deno.test("a recruiter's own resume keeps her name and contacts", () => {
  const tops = [CONSULTANT, CONSULTANT.replace("Consultant\nFernhill Recruitment\n", "Recruiter\t")];
  for (const top of tops) {
    const { name, email, phone } = whoIs(`${top}\nLittle Wendham${CAREER}`);
    assert.deepEqual([name, email, phone], ["Imogen Thrale", "imogen@fernhill.example", "0113 496 0999"]);
  }
});

Deno.test("a recruiter's own footer does not take her address from her", () => {
  const footer = "\n\nImogen Thrale | Fernhill Recruitment | imogen@fernhill.example";
  assert.equal(whoIs(CONSULTANT + CAREER + footer).email, "imogen@fernhill.example");
});

Deno.test("an agency may show only in its consultant's address", () => {
  const header = "Imogen Thrale\nimogen@fernhill-staffing.example\n\n";
  assert.equal(whoIs(`${header}Tamsin Okafor\nt.okafor@example.com${CAREER}`).email, "t.okafor@example.com");
});

Deno.test("the addressee of a covering letter is not the applicant", () => {
  const addressee = "Piet Claassen\nYard Manager\nAlder Marine Ltd\npiet@alder.example\n0113 496 0777";
  for (const salutation of ["Dear Mr Claassen,", "Dear Sir,", "Hello Piet,"]) {
    const letter = `${salutation}\n\nPlease consider me for the post.\n\nYours faithfully,\nTamsin Okafor`;
    assert.deepEqual(whoIs(`${addressee}\n\n${letter}\n\n${OWN}${CAREER}`), WITH_CONTACTS);
    assert.deepEqual(whoIs(`${OWN}\n\n${addressee}\n\n${letter}${CAREER}`), WITH_CONTACTS);
  }
});

Deno.test("a contact line is another person's only where it names one, with an address of theirs", () => {
  assert.deepEqual(whoIs(`Tamsin Okafor\nContact: Imogen Thrale, i.thrale@fernhill.example${CAREER}`), NAME_ONLY);
  for (const line of ["Contact: Tamsin Okafor, tamsin@example.com", "Contact: tamsin@example.com"]) {
    assert.equal(whoIs(`Tamsin Okafor\n${line}${CAREER}`).email, "tamsin@example.com", line);
  }
});
