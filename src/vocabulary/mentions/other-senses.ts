export default `
# A short name | another thing that it stands for: a skill, or "-" for none | a skill of the field where it does | words near it that say so

CPA | Cost per acquisition | Marketing | lower; lowered; lowering; reduce; reduced; reducing; cut; decreased; target; CAC; LTV; CPC; CPM; CPL; CTR; ROI; ROAS; campaign; conversion; bid; ads; affiliate
CPC | Cost per acquisition | Marketing | CPA; CPM; CTR; ROI; ROAS; campaign; bid; ads
GCP | Good Clinical Practice | Clinical trials | ICH; trial; GMP; GLP; FDA; IRB; protocol; study
GCP | Good Clinical Practice | Patient care |
AWS | - | Welding | weld; welder; welding; D1; CWI
CAD | - | Patient care | CHF; COPD; hypertension; diabetes; coronary; patients
CAD | - | Law enforcement | dispatch; dispatcher; 911; calls
AML | - | Patient care | leukemia; leukaemia; lymphoma; oncology; patients
PCI | - | Patient care | cath; stent; STEMI; coronary; angioplasty
EMT | - | Electrical work | conduit; bend; bending; bent; PVC; rigid; raceway
RN | - | | Expo; iOS; Android; React Native; Royal Navy; HMS
CNA | - | | Novell; NetWare; underwriter; carrier
CNM | - | | New Mexico; Albuquerque
BLS | - | | labor statistics; census; survey; wage data; employment data
PALS | - | Teaching | literacy; reading; phonological; assessment
CPR | - | | certified payroll; cost performance
LPN | - | | pallet; label; scan; scanned; license plate
LPC | - | Law | legal practice course; solicitor
RDA | - | | cataloging; cataloguing; MARC; dietary allowance; vitamin
CDL | - | | childcare; child development; color grading
PMP | - | | private marketplace; programmatic; DSP
CISA | - | | agency; directive; advisories
SAS | - | | drives; SATA; RAID; regiment; airline; airlines
SAP | - | | satisfactory academic; financial aid; FAFSA; substance abuse professional
CRM | - | Aircraft piloting | crew; cockpit; cabin
ERP | - | Psychotherapy | OCD; exposure; CBT
ERP | - | | emergency response
NLP | - | | practitioner; hypnosis; hypnotherapy; neuro-linguistic
dbt | - | Psychotherapy | CBT; therapy; therapist
SEM | - | Materials science | TEM; XRD; EDS; microscopy; microscope
PPC | - | Production planning | production; shop floor
API | - | Good Manufacturing Practice | active pharmaceutical; excipient; formulation
API | - | Welding | ASME; 510; 570; 653; 1104
ML | - | Patient care | dose; syringe; mg
PLC | - | Teaching | professional learning; grade level; teachers
ETL | - | | listed; UL; Target
Triage | - | | bug; bugs; defect; defects; ticket; tickets; Jira
Java | - | | island; Bali; Sumatra; Indonesia; coffee; barista; café; born; village
Python | - | | snake; snakes; boa; reptile; reptiles; zoo
PHP | - | | USD; EUR; peso; pesos; currency; partial hospitalization; IOP
Oracle | Oracle Financials | Accounting | ledger; ledgers; books; accounts; accounting; payables; receivables; journal; invoices; GL
`;
