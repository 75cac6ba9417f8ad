import assert from "node:assert/strict";
import { builtInTaxonomy } from "../../src/domain/build-taxonomy.ts";

const taxonomy = builtInTaxonomy();
const familiesOf = (title) => taxonomy.readTitle(title).families.map((family) => family.displayName);

Deno.test("a title is read as its family, however it is put", () => {
  const cases = {
    "Sr. Accountant II": ["Accountant"],
    "Manager of Human Resources": ["HR Manager"],
    "Engineer, Quality": ["Quality Engineer"],
    "Marketing Senior Mgr": ["Marketing Manager"],
    "R.N. (nights)": ["Registered Nurse"],
    "Nurse Recruiter": ["Recruiter"],
    "Security Analyst": ["Security Analyst"],
    "Securities Analyst": ["Investment Analyst"],
    "Graphic Designer and Video Editor": ["Graphic Designer", "Video Editor"],
    "HR & Office Manager": ["HR Manager", "Office Manager"],
    "Cook at Pilot Bakery": ["Cook"],
    "Assistant to the Chief Financial Officer": ["Executive Assistant"],
    "Softwareentwicklerin (m/w/d)": ["Software Engineer"],
    "高级软件工程师": ["Software Engineer"],
    "Zookeeper of Dreams": familiesOf("Zookeeper"),
    "": [],
  };
  assert.deepEqual(Object.fromEntries(Object.keys(cases).map((title) => [title, familiesOf(title)])), cases);
});

Deno.test("an odd title lands vaguely in the field of its subject or skill", () => {
  for (const [title, field] of [["Accounting Wizard", "Accounting"], ["Kubernetes Whisperer", "Cloud and DevOps"]]) {
    const { families, vague } = taxonomy.readTitle(title);
    assert.deepEqual([families[0]?.field, vague], [field, true]);
  }
  assert.deepEqual(taxonomy.readTitle("Grand Poobah"), { families: [], vague: false });
});

Deno.test("the head noun names the work, and the words before it only the place", () => {
  const cases = {
    "Library Porter": ["Porter"],
    "Corporate Caterer": ["Caterer"],
    "News Camerawoman": ["Camera Operator"],
    "Relief Letter Carrier": ["Postal Worker"],
    "Hotel Seamstress": ["Tailor"],
    "Wedding Consultant": ["Event Manager"],
  };
  assert.deepEqual(Object.fromEntries(Object.keys(cases).map((title) => [title, familiesOf(title)])), cases);
});

Deno.test("a known title does not count when its first word belongs to the word before it", () => {
  const mistaken = {
    "Post Production Supervisor": "Production Manager",
    "Wealth and Portfolio Management Consultant": "Management Consultant",
    "Martial Arts Teacher": "Arts Teacher",
  };
  for (const [title, family] of Object.entries(mistaken)) assert.ok(!familiesOf(title).includes(family), title);
  assert.deepEqual(familiesOf("Aircraft Maintenance Mechanic"), ["Aircraft Mechanic"]);
  assert.deepEqual(familiesOf("Digital Marketing Director"), ["Marketing Director"]);
});

Deno.test("a word of rank counts only where it means rank", () => {
  const cases = {
    intern: ["Marketing Intern", "Manager Trainee", "Werkstudentin Vertrieb"],
    junior: ["Jr. Buyer", "Associate Attorney", "Analyst I", "Graduate Engineer"],
    mid: ["Accountant II"],
    senior: ["Sr. Accountant II", "Senior Project Manager", "Senior Account Executive", "高级软件工程师"],
    lead: ["Staff Software Engineer", "Lead Cook", "Principal Engineer", "Charge Nurse", "Assistant Manager"],
    manager: ["Manager of Human Resources", "Senior Sales Manager", "Executive Chef"],
    director: ["Director, Finance", "Head of Sales"],
    executive: ["Chief Financial Officer", "VP Engineering", "Geschäftsführerin"],
    undefined: [
      "Account Executive",
      "Project Manager",
      "Executive Assistant",
      "Staff Accountant",
      "Lead Generation Specialist",
      "Assistant to the Director",
      "Executive Assistant to CEO",
      "Sales Associate",
      "Senior Care Aide",
      "Student Services Advisor",
      "Air Traffic Controller",
      "Master Data Analyst",
      "IV Therapy Nurse",
      "Mid-Market Account Executive",
      "Teacher, Grades K-3",
      "Coordinator of Student Organizations",
    ],
  };
  const misread = Object.entries(cases).flatMap(([level, titles]) =>
    titles.map((title) => [title, taxonomy.readTitle(title).seniority]).filter(([, read]) => `${read}` !== level)
  );
  assert.deepEqual(misread, []);
});
