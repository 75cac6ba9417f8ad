import type { SampleResume } from "../samples.ts";

/** Intensive care nurses who meet all or nearly all of the requirements. */
export const STRONG_FITS: readonly SampleResume[] = [
  {
    filename: "Amara Okonkwo resume.pdf",
    text: `Amara Okonkwo
Portland, OR | amara.okonkwo@example.com | (503) 555-0141

SUMMARY
Critical care nurse with nine years at the bedside, the last four in charge of a night shift.

EXPERIENCE
Charge Nurse, Medical ICU | Willamette Bend Hospital | Mar 2022 - Present
• Lead eleven nurses on a 20-bed critical care unit and answer rapid response calls
• Run CRRT and teach hemodynamic monitoring to new staff
ICU Registered Nurse | St. Brannock Hospital | Jul 2017 - Feb 2022
• Ventilator management and sedation weaning for adults with sepsis and ARDS
• Medication administration, including titrated drips, charted in Epic

EDUCATION
Bachelor of Science in Nursing, Cascadia State University, 2017

LICENSES AND CERTIFICATIONS
RN license (Oregon), CCRN, BLS, ACLS

LANGUAGES
English, Spanish`,
  },
  {
    filename: "D_Reyes_CV.docx",
    text: `Daniel Reyes, BSN, RN
Beaverton, OR
daniel.reyes@example.com

Professional Experience
Cardiac ICU Nurse, Tualatin Heart Institute
January 2020 to Present
• Recover open-heart patients in critical care, with hemodynamic monitoring by arterial line
• Handle ventilator management through to extubation
Registered Nurse, Rogue Valley Community Hospital
August 2018 to December 2019
• Medication administration and discharge teaching for five patients a shift

Education
BSN, Siskiyou College of Nursing, 2018

Certifications
Active RN license, Basic Life Support, Advanced Cardiac Life Support, CCRN

Skills
Cerner, chest tubes, telemetry, fluent Spanish`,
  },
  {
    filename: "lindqvist-hannah.txt",
    text: `HANNAH LINDQVIST
Portland, Oregon
hannah.lindqvist@example.com

WORK HISTORY
09/2019 - Present   Critical Care Nurse, Mount Tabor Medical Center
  * Care for two ventilated patients a shift in a neuro intensive care unit
  * Hemodynamic monitoring, CRRT and medication administration
  * Epic super user; trained 40 colleagues during an upgrade

EDUCATION
Bachelor of Science in Nursing, North Coast University, 2019

CREDENTIALS
RN license, BLS, ACLS, NIH Stroke Scale

SKILLS
Ventilator management, neurological assessment, family teaching`,
  },
  {
    filename: "agency/Marcus Bell - ICU.pdf",
    text: `Marcus Bell
Boise, ID | marcus.bell@example.com | (208) 555-0117

PROFILE
Travel nurse looking for a permanent post. Willing to relocate.

EXPERIENCE
Travel ICU Nurse | Trailhead Staffing | Jun 2021 - Present
• Twelve critical care contracts in trauma and surgical units, on both Epic and Cerner
• Ventilator management, proning and CRRT
Registered Nurse | Snake River Regional | Feb 2016 - May 2021
• Hemodynamic monitoring and medication administration in a ten-bed ICU

EDUCATION
Associate Degree in Nursing, Owyhee Community College, 2015

CERTIFICATIONS
Multistate RN license, BLS, ACLS, TNCC`,
  },
  {
    filename: "Mei-Lin Chao.docx",
    text: `Mei-Lin Chao
Portland, OR | meilin.chao@example.com

Experience
Surgical ICU Nurse, Sellwood University Hospital, Oct 2022 - Present
• Critical care of transplant and trauma patients
• Ventilator management, hemodynamic monitoring and blood transfusion
• Cut central line infections by a third as part of the unit's practice council
Nursing Assistant, Laurelhurst Care Home, Jun 2019 - Aug 2022
• Helped twelve residents with daily living while studying

Education
Bachelor of Science in Nursing, Cascadia State University, 2022

Licenses
RN license, BLS, ACLS

Skills
Epic, medication administration, wound care, Mandarin`,
  },
  {
    filename: "agency/Rosalind Achterberg.txt",
    text: `Rosalind Achterberg
Salem, OR - rosalind.achterberg@example.com - (971) 555-0163

Experience
Intensive Care Nurse at Santiam Memorial (2009 - Present)
Seventeen years of critical care in a mixed unit. Preceptor for new graduates. Daily work includes mechanical
ventilation, hemodynamic monitoring and medication administration. Charting in Meditech.

Staff Nurse at Keizer General (2005 - 2009)
Post-operative care on an orthopedic floor.

Education
BSN, Chemawa Valley College, 2005

Certifications
RN license, CCRN, BLS, ACLS`,
  },
];
