import assert from "node:assert/strict";
import { verdictOn } from "../score/judged.ts";

const isMet = (skill, resume) => verdictOn(skill, resume).status === "met";

/** Each row is a skill, the job title or certificate that goes with it, and perhaps a duty. */
function table(name, { met, resumeOf }, rows) {
  Deno.test(name, () => {
    const wrong = rows.trim().split(/\n\s*/).filter((row) => {
      const [skill, ...cells] = row.split(" | ");
      return isMet(skill, resumeOf(...cells)) !== met;
    });
    assert.deepEqual(wrong, []);
  });
}
const job = (title, work = "") => ({ title, work });
const certificate = (words) => ({ rest: `Licences and certifications\n${words}` });

const duties = `
  Commercial electrical work | Electrician | Wire supermarkets and schools
  Drain cleaning | Plumber | Clear blockages with a jetter
  Refrigeration | HVAC Technician | Repair walk-in coolers
  Steering and suspension | Automotive Technician | Replace worn ball joints
  Floor care | Custodian | Buff hallways each night
  Tractor-trailer driving | Trunk Driver | Drive artics between depots
  Refrigerated hauling | Class 2 Driver | Pull fridge trailers
  Order picking | Warehouse Operative | Pick 180 cases an hour
  Machine setup | Machine Operator | Change dies between runs
  Nonconformance management | Quality Inspector | Raise NCRs
  Travel arrangements | Team Assistant | Book hotels for the partners
  Complaint handling | Customer Service Advisor | Calm frustrated callers
  Employee relations | People Adviser | Investigate harassment complaints
  Payroll tax | Payroll Specialist | File quarterly 941s
  Debt collection | Bookkeeper | Chase debtors
  Legal discovery | Paralegal | Answer requests for production
  Full-cycle sales | Account Executive | Run deals from prospecting to close
  Search engine optimisation | Marketing Executive | Doubled organic traffic
  Loss prevention | Store Manager | Reduced shrink by a third
  P&L management | Restaurant Manager | Own the P&L
  Key Stage 2 | Class Teacher | Taught Year 5
  Computer imaging | IT Technician | Image new laptops
  Mentoring | Software Engineer | Coach two junior developers
  Stormwater management | Civil Engineer | Size detention ponds`;
table("a duty in the worker's own words shows the skill", { met: true, resumeOf: job }, duties);

const titles = `
  Office administration | Office Administrator
  Office administration | Administrative Assistant
  Management accounting | Management Accountant
  Bookkeeping | Bookkeeper
  Paralegal work | Legal Assistant
  Debt collection | Credit Controller
  Accounts receivable | Sales Ledger Clerk
  Commercial driving | Class 1 Driver
  Electrical work | Approved Electrician
  Staff supervision | Outbound Supervisor
  People management | General Manager
  Elementary education | Year 4 Teacher`;
table("a title shows its own line of work", { met: true, resumeOf: job }, titles);

const otherSenses = `
  Microsoft Office | Office Engineer
  People management | Business Manager
  Computer networking | Provider Network Specialist
  Door and window installation | IT Technician | Installed Windows on new desktops
  Employee onboarding | Analyst | Inducted into an honor society
  Redundancy management | Analyst | Removed redundancies from reports
  Stainless steel welding | Welder | Welded mild steel frames
  Tankless water heaters | Plumber | Installed water heaters
  Key Stage 2 | Year 1 Teacher
  Tutoring | Teacher | Form tutor for a Year 8 class`;
table("a like word or a neighbouring skill does not", { met: false, resumeOf: job }, otherSenses);

const certificates = `
  ServSafe Manager | ServSafe Food Protection Manager
  Driver CPC | Driver Qualification Card
  Digital tachograph card | Digi tacho card
  HGV Class 1 licence | Category C+E
  CDL Class A | Commercial Driver License, Class A
  Hazmat endorsement | CDL-A with X endorsement
  Forklift certification | RTITB counterbalance
  EPA 608 Universal | EPA Section 608, Universal
  CIMA | Chartered Institute of Management Accountants
  CIPD Level 5 | CIPD Level 7 Advanced Diploma
  Level 2 Food Hygiene | Level 3 Award in Supervising Food Safety`;
table(
  "a certificate is known by its other names and higher grades",
  { met: true, resumeOf: certificate },
  certificates,
);

const lowerGrades = `
  ServSafe Manager | ServSafe Food Handler
  HGV Class 1 licence | Category C licence
  Reach truck licence | RTITB counterbalance
  EPA 608 Universal | EPA 608 Type I
  CIPD Level 5 | CIPD Level 3 Foundation Certificate
  Level 3 Food Hygiene | Level 2 Food Hygiene
  NEBOSH Diploma | NEBOSH General Certificate
  PRINCE2 Practitioner | PRINCE2 Foundation`;
table("a lower grade is not the higher one", { met: false, resumeOf: certificate }, lowerGrades);
