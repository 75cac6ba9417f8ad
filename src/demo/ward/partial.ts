import type { SampleResume } from "../samples.ts";

/** Nurses from other units, and people who work beside intensive care nurses. */
export const PARTIAL_FITS: readonly SampleResume[] = [
  {
    filename: "Tomas Herrera.pdf",
    text: `Tomás Herrera
Gresham, OR | tomas.herrera@example.com

EXPERIENCE
Emergency Room Nurse | Sandy River Hospital | May 2020 - Present
• Triage up to 45 patients a shift and join the trauma team
• Medication administration, IV therapy and cardiac monitoring, charted in Epic

EDUCATION
Bachelor of Science in Nursing, High Desert University, 2020

CERTIFICATIONS
RN license, BLS, ACLS, PALS

LANGUAGES
Spanish (native), English`,
  },
  {
    filename: "priya_nair_resume.docx",
    text: `Priya Nair
Hillsboro, OR | priya.nair@example.com | (503) 555-0178

Summary
Step-down nurse who wants to move into intensive care.

Experience
Registered Nurse, Progressive Care, Orenco Medical Center, Sep 2023 - Present
• Telemetry and hemodynamic monitoring for four patients a shift
• Medication administration and patient education

Education
BSN, North Coast University, 2023

Certifications
RN license, BLS, ACLS

Skills
Cerner, ECG interpretation, fall prevention`,
  },
  {
    filename: "Colleen Brady.txt",
    text: `Colleen Brady
Portland, OR
colleen.brady@example.com

EXPERIENCE
School Nurse, Rose Hollow School District, Aug 2016 - Present
- Look after 1,400 pupils: care plans, immunizations and medication administration

ICU Nurse, St. Brannock Hospital, Jun 2010 - Jul 2016
- Critical care, ventilator management and hemodynamic monitoring

EDUCATION
Bachelor of Science in Nursing, Cascadia State University, 2010

CERTIFICATIONS
RN license, BLS`,
  },
  {
    filename: "Jamal Whitfield RN.pdf",
    text: `Jamal Whitfield
Vancouver, WA | jamal.whitfield@example.com

EXPERIENCE
Medical-Surgical Nurse | Fort Plain Hospital | Jan 2021 - Present
• Patient assessment, wound care and medication administration on a 32-bed floor
• Relief charge nurse at weekends

EDUCATION
Associate Degree in Nursing, Lewis River College, 2020

CERTIFICATIONS
RN license, BLS

SKILLS
Epic, discharge planning, pain management`,
  },
  {
    filename: "Sofia Marchetti new grad.docx",
    text: `Sofia Marchetti
Portland, OR | sofia.marchetti@example.com

Education
Bachelor of Science in Nursing, Cascadia State University, 2025

Experience
Nurse Resident, Mount Tabor Medical Center, Sep 2025 - Present
• Rotations in telemetry and critical care, with a preceptor
• Medication administration and charting in Epic
Barista, Morning Heron Coffee, Jun 2021 - Aug 2025
• Opened the shop and trained new staff

Certifications
RN license, BLS`,
  },
  {
    filename: "agency/Wendell Park.pdf",
    text: `Wendell Park
Portland, OR | wendell.park@example.com

EXPERIENCE
Respiratory Therapist | Sellwood University Hospital | Apr 2017 - Present
• Ventilator management and arterial blood gases in three critical care units
• Member of the code team

EDUCATION
Bachelor of Science in Respiratory Care, Klamath Lake Institute, 2017

CERTIFICATIONS
Registered Respiratory Therapist, BLS, ACLS

SKILLS
Epic, airway management, BiPAP`,
  },
  {
    filename: "Yolanda Fuentes.txt",
    text: `Yolanda Fuentes
Woodburn, OR | yolanda.fuentes@example.com

Experience
Dialysis Nurse, French Prairie Kidney Center, March 2018 - Present
- Hemodialysis for twelve patients a day; on call for CRRT at two hospitals
- Medication administration and vascular access care

Education
Associate Degree in Nursing, Chemawa Valley College, 2017

Licenses
RN license, BLS

Languages
English, Spanish`,
  },
  {
    filename: "Nadia Petrova.docx",
    text: `Nadia Petrova
Seattle, WA | nadia.petrova@example.com

Experience
Labor and Delivery Nurse, Ballard Women's Hospital, Feb 2019 - Present
• Fetal monitoring, medication administration and recovery after cesarean birth
• Teach a monthly class for expectant parents

Education
BSN, Puget Shore University, 2018

Certifications
RN license, BLS, ACLS, Neonatal Resuscitation Program

Skills
Cerner, lactation support, Russian`,
  },
];
