export default `
# A short name | another thing that it stands for: a skill, or "-" for none | a skill of the field where it does | words near it that say so

CPA | Cost per acquisition | Marketing | lower; lowered; lowering; reduce; reduced; reducing; cut; decreased; target; CAC; LTV; CPC; CPM; CPL; CTR; ROI; ROAS; campaign; conversion; bid; ads; affiliate
CPC | Cost per acquisition | Marketing | CPA; CPM; CTR; ROI; ROAS; campaign; bid; ads
GCP | Good Clinical Practice | Clinical trials | ICH; trial; GMP; GLP; FDA; IRB; protocol; study
GCP | Good Clinical Practice | Patient care |
AWS | - | Welding | weld; welder; welding; D1; CWI
CAD | - | Patient care | CHF; COPD; hypertension; diabetes; coronary; patients
CAD | - | Law enforcement | dispatch; dispatcher; 911; calls
AARM | Azure Resource Manager | | Azure; templates; Bicep
ML | - | Patient care | leukemia; leukaemia; lymphoma; oncology; patients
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
API | - | Welding | tank; tanks; ASME; 510; 570; 653; 1104
CI | Continuous improvement | Lean manufacturing | kaizen; lean; savings
CI | - | Intelligence analysis | counterintelligence; HUMINT; informant
ARM | Azure Resource Manager | | Azure; templates; Bicep
ML | - | Patient care | dose; syringe; mg
PLC | - | Teaching | professional learning; grade level; teachers
ETL | - | | listed; UL; Target
ER | Employee relations | Human resources | grievance; grievances; investigations; HR
ED | - | | executive director; erectile; board
PT | - | | FT; part-time; Pacific; Army; Navy; Marine
OT | - | | overtime; hours; pay; SCADA
CT | - | | Hartford; Stamford; New Haven; Connecticut
EMS | - | Quality management | ISO; 14001; environmental; contract manufacturer
EMS | - | Power systems | SCADA; energy management
EMR | - | Occupational health and safety | TRIR; DART; experience modification
EMR | Amazon EMR | | Spark; Hadoop; Glue
ALS | - | | disease; amyotrophic; Parkinson's; multiple sclerosis; dementia; Airman
ILS | - | Aviation | approach; approaches; VOR; integrated logistics
ILS | - | Library services | library; catalog
AED | - | | Dubai; UAE; dirham; dirhams; million
CPT | - | Fitness training | NASM; ACE; trainer
CPT | - | | Army; captain; OPT; visa
DEA | - | Law enforcement | FBI; ATF; agents; task force
RCM | Reliability-centred maintenance | Industrial maintenance | FMEA; reliability; maintenance
CBT | - | Learning and development | computer-based; courseware; modules; e-learning
ABA | - | Law | accredited; approved; bar; paralegal; routing
ADA | - | Dentistry | dental; codes; diabetes
MRI | MRI Software | Real estate | Yardi; property; leases; tenants
CIA | - | Cooking | culinary; chef
CIA | - | | FBI; NSA; agency; triad
CAMS | - | | control account; earned value; EVMS
CFA | - | | Chick-fil-A; franc; francs
SOX | - | | NOx; emissions
PCR | - | | patient care report; ambulance; ePCR; applicant tracking
GMP | - | Construction | guaranteed maximum; contract; contracts; estimate; estimates
RFI | - | Electronics | EMI; interference; shielding
POS | - | | HMO; PPO; EPO
ATS | - | Electrical work | generator; generators; UPS; switchgear
AI | - | Livestock management | insemination; breeding; cattle; heifers
AI | Adobe Illustrator | | PSD; EPS; Photoshop; InDesign
AP | - | Teaching | honors; calculus; biology; chemistry; history; exam; exams; classes
AP | - | Journalism | Reuters; wire; newswire
AR | Augmented reality | | VR; XR; Unity
PR | - | | Puerto Rico; San Juan; pull request; GitHub; purchase requisition
SSO | - | | special security; SCI; SCIF
IAM | - | | information assurance; 8570; union
DBA | - | | LLC; Inc; doing business; doctor
Oracle | Oracle E-Business Suite | Procurement | ERP; purchase orders; requisitions; inventory; modules
Counseling | - | Human resources | coaching; employee; employees; staff; disciplinary; discipline; performance; supervisors; managers; subordinates
Counseling | - | Banking | credit; financial; loan; loans; mortgage
Typing | - | Blood banking | antibody; antigen; crossmatch; ABO
Triage | - | | bug; bugs; defect; defects; ticket; tickets; Jira
Java | - | | island; Bali; Sumatra; Indonesia; coffee; barista; café; born; village
Python | - | | snake; snakes; boa; reptile; reptiles; zoo
PHP | - | | USD; EUR; peso; pesos; currency; partial hospitalization; IOP
Oracle | Oracle Financials | Accounting | ledger; ledgers; books; accounts; accounting; payables; receivables; journal; invoices; GL
`;
