// Adverts as someone types them to try the product. Everyone here is fictional.
import assert from "node:assert/strict";
import { jobOf, resumeText, totalOf } from "./support.ts";

/** The advert, then the title, work and other sections of an ideal resume. */
const JOBS = [
  [
    "Backend Engineer\nRemote\n- 3+ years Python\n- PostgreSQL\n- Docker, AWS\n- Kubernetes is a plus",
    "Backend Engineer",
    "Built Python services on PostgreSQL. Deployed with Docker on AWS.",
  ],
  [
    "We need an ICU nurse with 2+ years of critical care experience. RN license, BLS and ACLS required.",
    "ICU Registered Nurse",
    "Cared for ventilated patients in a 20-bed intensive care unit.",
    "Licenses\nRN, BLS, ACLS",
  ],
  [
    "Sous Chef\nBusy restaurant in Austin, TX. 3+ years in a professional kitchen, menu planning, food costing, ServSafe.",
    "Sous Chef",
    "Ran the line, did menu planning and food costing.",
    "Certifications\nServSafe Manager",
  ],
  [
    "Truck Driver\n* Class A CDL\n* 2 years OTR experience\n* Clean driving record\n* Hazmat a plus",
    "Truck Driver",
    "Drove tractor-trailers over the road in 48 states.",
    "Licenses\nCDL Class A",
  ],
  [
    "Senior Accountant (Remote)\nCPA with 5+ years. Month-end close, reconciliations, GAAP, NetSuite. Degree in Accounting or Finance.",
    "Senior Accountant",
    "Led month-end close and account reconciliations under GAAP in NetSuite.",
    "Education\nBS in Accounting, Example University, 2015\n\nCertifications\nCPA",
  ],
  [
    "Hiring a litigation attorney, 4+ years. Must have a JD and be admitted to the bar; depositions and motion practice.",
    "Litigation Associate",
    "Took depositions, drafted motions and ran commercial litigation.",
    "Education\nJD, Example Law School, 2017\n\nAdmissions\nState Bar of Texas",
  ],
  [
    "Electrician\nJourneyman license required. Commercial wiring, conduit bending, reading blueprints. 3+ years.",
    "Journeyman Electrician",
    "Did commercial wiring and conduit bending from blueprints.",
    "Licenses\nJourneyman Electrician License",
  ],
  [
    "Aircraft Mechanic\nRequirements:\n- A&P license\n- 3+ years of aircraft maintenance\n- Sheet metal repair preferred",
    "Aircraft Maintenance Technician",
    "Did line maintenance and inspections on Boeing 737 aircraft.",
    "Licenses\nFAA Airframe and Powerplant (A&P)",
  ],
  [
    "Data Analyst, remote. Looking for someone with strong SQL and Excel, plus Tableau or Power BI. 2-4 years experience.",
    "Data Analyst",
    "Wrote SQL, modelled in Excel and built Power BI dashboards.",
  ],
  [
    "Account Executive\nB2B SaaS sales, 3+ yrs, Salesforce, cold calling, closing deals. Remote.",
    "Account Executive",
    "B2B SaaS sales: cold calling, closing deals, pipeline in Salesforce.",
  ],
];

const POOR = resumeText({
  title: "Florist",
  place: "Austin, TX",
  work: "Arranged flowers for weddings, served customers and kept orders in Excel.",
  rest: "Education\nBA in History, Example College, 2016\n\nSkills\nCommunication, teamwork",
});

for (const [advert, title, work, rest] of JOBS) {
  Deno.test(`a short advert parts the ideal ${title} from someone of another field`, () => {
    const job = jobOf(advert);
    const [ideal, poor] = [resumeText({ title, work, rest, place: "Austin, TX" }), POOR].map((one) =>
      totalOf(one, job)
    );
    assert.ok(ideal >= 85 && poor < 40, `${ideal} and ${poor}`);
  });
}
