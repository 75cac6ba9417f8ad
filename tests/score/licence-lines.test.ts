// Everyone here is fictional, and so is every number.
import assert from "node:assert/strict";
import { applyCorrections } from "../../src/domain/resume/corrections.ts";
import { atWork, judged, listed, studied, summary, under, verdictOn } from "./judged.ts";
import { resumeOf, resumeText, taxonomy } from "./support.ts";

const as = (title, resume) => ({ title, dates: "Mar 2018 - Present", ...resume });
const nurse = (words) => as("ICU Nurse", listed(words));

judged("a licence is put together from its subject and any word for one", "met", /^$|Implied/, [
  ["Physical Therapist licence", summary("Oregon-licensed PT with nine years in outpatient care.")],
  ["Paramedic licence", listed("State of Maine Paramedic lic. 4471902")],
  ["Adjuster licence", under("Licensing")("GA | Non-resident adjuster | 3304917")],
  ["Life and Health licence", summary("P&C and L&H licensed producer.")],
  ["Registered Midwife licence", listed("NMC registered midwife")],
  ["Pharmacy technician registration", under("Registration")("Pharmacy Technician, GPhC no. 5100001")],
  ["DEA registration", listed("Idaho medical license; DEA Sched. II-V")],
  ["Master Electrician licence", listed("Master Electrician, Utah #4410275 (current)\nJourneyman, 2009-2016")],
  ["Series 63", listed("Series 7, 24 and 63")],
  ["Tanker endorsement", listed("Endorsements: H, N, T")],
  ["CCC-SLP", { name: "Noor Vance, M.S., CCC-SLP" }],
  ["LPC", { name: "Noor Vance, MA, LPC, NCC" }],
]);

judged("a number shows that a licence was given, wherever it stands", "met", /^$/, [
  ["CPA", studied("MAcc, Marlow University, 2016 | CPA, Vermont #30417")],
  ["RN", studied("Passed NCLEX-RN May 2020; Utah license 4410275")],
  ["QTS", studied("PGCE Secondary with QTS, Marlow University, 2017")],
  ["CDL Class A", atWork("Haul grain across four states on my Class A CDL.")],
]);

judged("a licence with no name, or a place on a register, is that of her own job", "met", /^$/, [
  ["RN", nurse("Oregon license #201144907")],
  ["RN", nurse("NMC PIN 00A0000E")],
  ["Pharmacist licence", as("Pharmacist", listed("Nevada Board of Pharmacy PS40112"))],
  ["Paramedic licence", as("Specialist Paramedic", listed("HCPC registered"))],
  ["Registered Midwife licence", as("Rotational Midwife", summary("On the NMC register since 2020."))],
  ["RN", nurse("Maine nursing license, active")],
  ["Teaching licence", as("Teacher", listed("Kansas Professional License, Biology 6-12"))],
]);

judged("a table's column, or a term from its issue, tells that one has run out", "partial", /lapsed/, [
  ["ACLS", listed("Card\tExpires\nBLS\t04/2027\nACLS\t04/2024")],
  ["LPN", listed("Licence | State | Expiration\nLPN | Iowa | 01/31/2025")],
  ["BLS", listed("BLS, issued June 2020, valid for two years")],
  ["CPR", listed("CPR/First Aid, Red Cross, valid 5/2020 - 5/2022")],
  ["RN", nurse("Oregon license #201144907 (expired 2020)")],
  ["RN", listed("RN, Oregon #201144907, expired; Idaho pending")],
]);

Deno.test("words that only look like a licence show none", () => {
  const met = [
    ["RN", as("Student Nurse", listed("Oregon license #201144907"))],
    ["RN", nurse("Oregon concealed handgun license #4471902")],
    ["RN", nurse("Oregon fishing license #4471902")],
    ["RN", nurse("Oregon license, Class C, clean")],
    ["RN", nurse("#4471902, Basic Dysrhythmia, Oregon")],
    ["RN", as("Charge Nurse", listed("LPN\nBLS\nACLS\nOregon license #201144907"))],
    ["RN", as("Healthcare Assistant", listed("NMC PIN 00A0000E"))],
    ["Physician Assistant licence", nurse("PA license #RN441027")],
    ["Psychologist licence", under("Certifications")("Certificate in Psychology")],
    ["Heavy Rigid licence", under("Certifications")("Payroll, HR, Notary license")],
    ["HGV licence", under("Certifications")("Cat C search training")],
    ["Series 7", atWork("Booked meetings for four Series 7 licensed brokers.")],
    ["NMC registration", summary("Student nurse, due to qualify and get my NMC PIN next autumn.")],
    ["NMC registration", listed("NMC CBT passed; OSCE booked")],
    ["NMC registration", summary("Came off the NMC register in 2021.")],
    ["BLS", under("Training")("Signed up for a BLS class in May.")],
    ["BCBA", listed("Accruing BCBA fieldwork hours")],
    ["Independent prescriber", listed("Community Practitioner Nurse Prescriber (V100)")],
    ["Critical care", as("Dialysis Nurse", atWork("On call for CRRT at two hospitals."))],
    ["Pharmacist licence", as("Pharmacy Technician", listed("GPhC no. 5100001"))],
    ["Paramedic licence", as("EMT", listed("Maine license #4471902"))],
    ["CPCU", listed("CPCU: five of eight courses passed")],
    ["TNCC", listed("TNCC (2015-2019)")],
    ["CEN", under("Goals")("Obtain my CEN within a year")],
    ["NP", studied("MSN-FNP, Marlow University, 2025")],
    ["CCRN", listed("CCRN (2014-2020)")],
    ["LPC", listed("LPC-Associate, Texas")],
    ["PGCE", studied("PGCE Primary, 2022 (withdrew)")],
    ["NMC registration", atWork("Check NMC PINs for agency staff.")],
    ["QTS", summary("Graduate on a course leading to QTS.")],
    ["American Sign Language", atWork("Booked ASL interpreters for the clinic.")],
  ].filter(([name, resume]) => verdictOn(name, resume).status === "met");
  assert.deepEqual(met, []);
});

Deno.test("where a licence is valid is read from its issuer, and not from its number", () => {
  const placesOf = (name, words) =>
    resumeOf(resumeText(nurse(words))).reading.uses.find(({ id }) => id === taxonomy.skill(name).id).places
      ?.map(({ region }) => region);
  assert.deepEqual(placesOf("RN", "RN: WA (RN60114490), OR (201144907), ID (inactive)"), ["WA", "OR"]);
  assert.deepEqual(placesOf("RN", "Vermont Board of Nursing\nRegistered Nurse\nNo. 026011"), ["VT"]);
  assert.deepEqual(placesOf("RN", "N.J. Registered Nurse"), ["NJ"]);
  assert.deepEqual(placesOf("APRN", "Iowa: RN 144102 and APRN A155021"), ["IA"]);
  assert.deepEqual(placesOf("RN", "NYS Registered Professional Nurse"), ["NY"]);
  assert.deepEqual(placesOf("RN", "RN, NC Board of Nursing • BLS"), ["NC"]);
  assert.deepEqual(placesOf("RN", "BRN #95000001\nNV RN #831001"), ["CA", "NV"]);
  assert.deepEqual(placesOf("RN", "Utah RN, current\nOregon: papers sent, license not yet issued"), ["UT"]);
  assert.deepEqual(placesOf("RN", "BRN 95000001"), ["CA"]);
  assert.deepEqual(placesOf("RN", "RN license, Ohio, AB441027"), ["OH"]);
});

Deno.test("the letters after a name are a degree, unless they may be a job", () => {
  const degreeOf = (letters) => resumeOf(resumeText({ name: `Noor Vance, ${letters}` })).reading.degree?.level;
  assert.deepEqual(["MD", "M.A.", "MS, RD", "MA"].map(degreeOf), ["doctorate", "master", "master", undefined]);
});

Deno.test("a licence that has no name on the resume can be struck from the list of certifications", () => {
  const { reading } = resumeOf(resumeText(nurse("Oregon license #201144907")));
  const holdsIt = ({ uses }) => uses.some(({ id }) => id === taxonomy.skill("RN").id);
  assert.deepEqual([reading, applyCorrections(reading, { certifications: [] }, taxonomy)].map(holdsIt), [true, false]);
});

Deno.test("a place on a register is no job, under any heading", () => {
  const standing = under("Where I Stand")("Registered Midwife, Nursing and Midwifery Council, since 2016");
  const { profile, uses } = resumeOf(resumeText(as("Midwife", standing))).reading;
  assert.deepEqual(profile.roles.map(({ title }) => title), ["Midwife"]);
  assert.ok(uses.some(({ id }) => id === taxonomy.skill("NMC registration").id));
});

Deno.test("a degree may follow its school and a comma, where a state would not", () => {
  const degreeOf = (line) => resumeOf(resumeText(studied(line))).reading.degree?.level;
  const lines = [
    "Marlow University, BA Geography, 2016",
    "Marlow College, Boston, MA 2016",
    "MSc Nursing, year 2 of 3",
  ];
  assert.deepEqual(lines.map(degreeOf), ["bachelor", undefined, undefined]);
});
