import type { SampleResume } from "../samples.ts";

/** People early in a care career, or from another field altogether. */
export const WEAK_FITS: readonly SampleResume[] = [
  {
    filename: "Tyler Brandt.pdf",
    text: `Tyler Brandt
Oregon City, OR | tyler.brandt@example.com

EXPERIENCE
Paramedic | Clackamas Valley Ambulance | Jul 2019 - Present
• Answer emergency calls: airway management, cardiac monitoring and patient assessment

EDUCATION
Associate of Applied Science in Paramedicine, Molalla College, 2019

CERTIFICATIONS
NREMT, BLS, ACLS`,
  },
  {
    filename: "Grace Mwangi CNA.txt",
    text: `Grace Mwangi
Portland, OR
grace.mwangi@example.com

Experience
Certified Nursing Assistant, Laurelhurst Care Home, May 2022 - Present
- Take vital signs and help residents to wash, dress and eat
- Named carer for six people with dementia

Education
High School Diploma, Parkrose Hill School, 2021

Certifications
CNA, BLS`,
  },
  {
    filename: "Beth Sorensen.docx",
    text: `Beth Sorensen
Tigard, OR | beth.sorensen@example.com

Experience
Medical Billing Specialist, Fanno Creek Physicians, Oct 2018 - Present
• Code visits in ICD-10 and submit 600 claims a month through Epic
• Cut denied claims from nine percent to four

Education
Associate of Science in Health Information, Molalla College, 2018

Skills
Medical coding, insurance verification, Excel`,
  },
  {
    filename: "Luis Ortega.pdf",
    text: `Luis Ortega
Portland, OR | luis.ortega@example.com

EXPERIENCE
Pharmacy Technician | Burnside Drug | Jan 2021 - Present
• Fill 250 prescriptions a day and keep the stock in date

EDUCATION
Pharmacy Technician Certificate, Lewis River College, 2020

SKILLS
Inventory management, customer service, Spanish`,
  },
  {
    filename: "kwame-asante.md",
    text: `# Kwame Asante
Portland, OR | kwame.asante@example.com

## Experience
Software Engineer, Bridgetown Maps, Aug 2019 - Present
- Build routing services in Python and PostgreSQL
- Own the monitoring and on-call rota for critical systems

## Education
BS Computer Science, Cascadia State University, 2019

## Skills
Python, TypeScript, Docker, AWS`,
  },
  {
    filename: "Erin Gallagher.docx",
    text: `Erin Gallagher
Lake Oswego, OR | erin.gallagher@example.com

Experience
Restaurant Manager, The Copper Alder, Apr 2017 - Present
• Schedule 35 staff and keep food cost under 30 percent
Server, Harborlight Grill, Jun 2013 - Mar 2017
• Served private parties of up to 80 guests

Education
BA Hospitality Management, High Desert University, 2013

Skills
Food safety, budgeting, customer service`,
  },
  {
    filename: "Victor Halloran.pdf",
    text: `Victor Halloran
Eugene, OR | victor.halloran@example.com

EXPERIENCE
Staff Accountant | McKenzie Timber | Sep 2018 - Present
• Month-end close, account reconciliation and payroll for 200 people

EDUCATION
Bachelor of Science in Accounting, South Valley University, 2018

SKILLS
Excel, QuickBooks, accounts payable`,
  },
];
