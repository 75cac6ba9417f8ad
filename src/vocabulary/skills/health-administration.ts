export default `
# name | aliases | implies

## Health records systems | tool
Electronic health records | EHR; ?EMR; electronic medical records; electronic patient records; electronic charting; EMR systems; EMR software; computerized charting; medical record system; EHR systems; electronic care records; electronic care plans; electronic care planning; digital care records; electronic clinical records; computer charting; ?EPR
Epic EHR | ?Epic; Epic Systems; EpicCare; Epic EMR; Epic Hyperspace; Epic charting; Epic Rover; Epic Stork; Epic OpTime; Epic Beacon; Epic Radiant; Epic ASAP; Epic ClinDoc; Epic Ambulatory; Epic In Basket | Electronic health records
MyChart | Epic MyChart
Epic Resolute | | Epic EHR; Medical billing
Epic Cadence | | Epic EHR; Patient scheduling
Epic Prelude | | Epic EHR; Patient registration
Epic Clarity | Epic Caboodle; Epic Cogito | Epic EHR
Epic SlicerDicer | SlicerDicer; Slicer Dicer | Epic EHR
Epic Willow | | Epic EHR
Epic Beaker | | Epic EHR; Laboratory information systems
Cerner | Oracle Health; Cerner Millennium; PowerChart; FirstNet; SurgiNet; PharmNet; RadNet | Electronic health records
Axxess | | Electronic health records
RiO EPR | ?RiO | Electronic health records
BadgerNet | | Electronic health records
Nourish Care | | Electronic health records
CentralReach | Central Reach | Electronic health records
TherapyNotes | | Electronic health records
Meditech | Meditech Expanse | Electronic health records
Allscripts | Veradigm; Sunrise Clinical Manager | Electronic health records
athenahealth | athenaOne; athenaNet; Athena EMR | Electronic health records
eClinicalWorks | eCW | Electronic health records
NextGen EHR | ?NextGen; NextGen Healthcare; NextGen EMR | Electronic health records
Centricity EMR | GE Centricity | Electronic health records
McKesson Paragon | McKesson EMR | Electronic health records
Greenway Intergy | Greenway Health; Intergy | Electronic health records
Practice Fusion | | Electronic health records
?Kareo | Tebra | Electronic health records
AdvancedMD | | Electronic health records
ModMed | Modernizing Medicine | Electronic health records
PointClickCare | Point Click Care; ?PCC | Electronic health records
Nervecentre | | Electronic health records
Electronic prescribing systems | EPMA; electronic prescribing and medicines administration | Electronic health records
MatrixCare | | Electronic health records
Homecare Homebase | HCHB; Home Care Home Base | Electronic health records; Home health care
WellSky | Kinnser | Electronic health records
VistA CPRS | VA VistA; CPRS charting; Computerized Patient Record System | Electronic health records
MHS Genesis | | Electronic health records
AHLTA | | Electronic health records
?CHCS | | Electronic health records
WebPT | | Electronic health records
SimplePractice | | Electronic health records
Netsmart | myAvatar | Electronic health records
EMIS Web | ?EMIS | Electronic health records
SystmOne | | Electronic health records
Medisoft | | Medical billing
Availity | | Medical billing
3M encoder | 3M 360 Encompass; 3M coding | Medical coding
EncoderPro | Encoder Pro | Medical coding
Facets claims system | TriZetto | Medical claims
QNXT | | Medical claims
Datix | RLDatix | Patient safety
Computerized provider order entry | CPOE; computerized physician order entry | Electronic health records
HL7 | Health Level Seven; HL7 v2 | Health informatics
FHIR | HL7 FHIR | Health informatics
SNOMED CT | SNOMED | Health informatics
LOINC | | Health informatics

## Medical coding and billing | skill
Medical coding | clinical coding; diagnosis coding; diagnostic coding; medical coder; ?billing codes; ?revenue codes; coded charts; coded encounters; coded diagnoses | Medical terminology
ICD-10 | ICD-10-CM; ICD10; ICD coding | Medical coding
ICD-10-PCS | ICD-10-CM/PCS; ICD-10-CM and PCS; ICD-10 CM & PCS; PCS coding | ICD-10
ICD-9 | ICD-9-CM; ICD9 | Medical coding
CPT coding | ?CPT; CPT-4; CPT codes; Current Procedural Terminology | Medical coding
HCPCS | HCPCS Level II | Medical coding
DRG assignment | DRG; MS-DRG; diagnosis-related groups; inpatient coding; APR-DRG; POA indicators; present on admission indicators; coded inpatient | Medical coding
Outpatient coding | coded outpatient; APC assignment; ambulatory payment classifications; ED coding; same-day surgery coding | Medical coding
Professional fee coding | pro-fee coding; profee; physician coding | Medical coding
NCCI edits | NCCI; CCI edits; National Correct Coding Initiative; MUE edits; bundling edits | Medical coding
Risk adjustment coding | HCC coding; hierarchical condition categories; ?HCC | Medical coding
Evaluation and management coding | E/M coding; E&M coding; E/M levels; E/M leveling; E/M guidelines; E/M codes; E&M levels; E&M codes | Medical coding
Chart auditing | chart audit; coding audit; chart abstraction | Chart review
Chart review | medical record review
Clinical documentation improvement | clinical documentation integrity; ?CDI; physician queries; provider queries; queried physicians; queried providers | Clinical documentation
Medical billing | healthcare billing; patient billing; ?insurance billing; hospital billing; physician billing; patient accounts; billed insurance; billed insurers; billed payers; billed insurance companies; superbills; claims to payers
Revenue cycle management | revenue cycle; ?RCM; revenue integrity | Medical billing
Medical claims | healthcare claims; ?claims submission; CMS-1500; UB-04; HCFA; health insurance claims; rebilled claims; scrubbed claims; claim scrubbing | Medical billing
Denial management | denials management; ?claim denials; ?denied claims; denials and appeals; worked denials; appealed denials | Medical claims
Charge capture | charge entry; chargemaster | Medical billing
Explanation of benefits | ?EOB; EOBs; remittance posting | Medical billing
Insurance verification | verified insurance; verify insurance; verifying insurance; ?eligibility verification; benefits verification; insurance eligibility; checked eligibility and benefits; checked patient insurance; checked insurance coverage; checked insurance benefits; verified eligibility and benefits; verified patient insurance; verified insurance coverage; verified insurance benefits; confirmed coverage; confirmed insurance; confirmed insurance coverage; verified coverage; verified benefits; ran eligibility; ?eligibility checks; verification of benefits; checked insurance
Prior authorization | ?pre-authorization; preauthorization; prior auth; ?precertification; ?pre-certification; insurance authorization; pre-auths; pre-certs; prior authorisation; CoverMyMeds; insurance pre-approval; ?insurance approvals; insurers' pre-approval; payer authorizations; submitted PAs; eviCore; precerts
Medicare | Medicare Advantage; Medicare Part D; Medicare regulations; ?CMS
Medicaid | Medi-Cal
Managed care | ?HMO; payer contracting
Value-based care | accountable care; ?ACO; MACRA
Meaningful use | Promoting Interoperability
Provider credentialing | ?credentialing; provider enrollment; CAQH; privileging
Provider relations | provider network management; physician relations
Insurance payment posting | ?payment posting; posted ERAs; posted insurance payments; posted patient payments; ERA posting; electronic remittance advice | Medical billing
Claims follow-up | aged claims; unpaid claims; insurance follow-up; payer follow-up; claim status; insurance A/R | Medical claims; Accounts receivable

## Health administration | skill
Healthcare administration | health care administration; healthcare management; health care management; health administration; hospital administration; healthcare operations; ?clinical operations | Health care
Medical practice management | ?practice management; clinic management; medical office management | Healthcare administration
Medical office administration | medical office; medical reception; medical front desk | Health care
Patient scheduling | scheduling patients; scheduled patients; patient appointments; surgery scheduling; booking patients; scheduled surgeries; scheduled patient visits; provider schedules; clinic appointments; patient recalls; appointments for providers | Appointment scheduling
Patient registration | patient access; patient admissions; patient check-in; registered patients; registering patients; checked patients in; checked in patients; checking patients in; checking in patients
Patient intake | rooming patients; roomed patients; room patients; chief complaints; ?roomed; ?rooming; room and prepare patients; brought patients back; prepared patients for exams; patient work-ups; worked up patients; roomed babies; roomed kids; roomed children; roomed adults
Patient referrals | referral coordination; ?referral management; specialist referrals; referrals to specialists; e-Referral Service
Patient flow | bed management; patient throughput; bed placement; bed meetings; ED boarding; door-to-provider
Patient experience | patient satisfaction; HCAHPS; Press Ganey; patient relations
Medical records | health information management; patient records; health records; patient charts; medical charts; prepped charts; pulled charts; filed charts; chart prep
Release of information | medical records requests | Medical records
Medical transcription | medical dictation | Medical terminology
Health informatics | clinical informatics; healthcare IT; health information technology; health information systems; medical informatics | Health care
Healthcare quality improvement | clinical quality; QAPI; core measures; clinical quality improvement; quality assurance and performance improvement; nurse-sensitive indicators; NDNQI; CMS star rating; Five-Star Quality; CQUIN; reduced readmissions; cut readmissions; cut CAUTI; cut CLABSI; cut hospital-acquired infections; reduced CAUTI; reduced CLABSI; reduced hospital-acquired infections; QI project; Model for Improvement | Health care; Continuous improvement
HEDIS | | Healthcare quality improvement
NCQA standards | NCQA | Healthcare quality improvement
Healthcare compliance | health care compliance; healthcare regulations; CMS regulations; CMS guidelines; Stark Law; Anti-Kickback Statute; Conditions of Participation; CMS requirements; OBRA; long-term care regulations; nursing home regulations | Regulatory compliance
Regulatory surveys | survey readiness; survey preparedness; accreditation surveys; ?survey process; mock surveys; DNV surveys; CARF surveys | Healthcare compliance
State surveys | state and federal surveys; state survey process; state survey readiness; state surveyors; Department of Health surveys; DOH surveys; DOH inspections; Department of Public Health surveys; Department of Public Health inspections; AHCA surveys; AHCA inspections; CMS surveys; CMS inspections; recertification surveys; licensure surveys; complaint surveys; deficiency-free; F-tags; plans of correction; immediate jeopardy; ?annual surveys; ?state inspections; ?department of health inspections | Regulatory surveys
HIPAA | HIPPA; Health Insurance Portability and Accountability Act; HIPAA compliance; ?HITECH; protected health information
Patient confidentiality | patient privacy; Caldicott
Joint Commission standards | Joint Commission; JCAHO; ?TJC; TJC standards; TJC survey; TJC visit; tracer methodology; mock tracers | Healthcare compliance
CQC standards | CQC; Care Quality Commission; Key Lines of Enquiry; KLOEs; CQC inspections; CQC regulations; CQC fundamental standards; single assessment framework; Requires Improvement to Good; Inadequate to Good | Healthcare compliance
Census development | census growth; grew census; increased census; raised census; census management; bed occupancy | Healthcare administration
Care home management | managing a care home; managed a care home; managed care homes; nursing home management; managing a nursing home; nursing home administration; ?home management | Healthcare administration; Long-term care
EMTALA | | Healthcare compliance
Medical interpreting | medical interpretation; medical interpreter | Interpreting

## Health administration | certificate
Registered Managers Award | Registered Manager's Award; ?RMA | Level 5 Diploma in Leadership and Management for Adult Care
Certified Professional Coder (CPC) | ?CPC; CPC-A; certified professional coder; AAPC certified; AAPC certification | Medical coding
Certified Coding Specialist (CCS) | ?CCS; CCS-P; certified coding specialist | Medical coding
Certified Coding Associate | | Medical coding
Certified Risk Adjustment Coder | | Risk adjustment coding
Certified Professional Medical Auditor (CPMA) | CPMA | Chart auditing
Certified Billing and Coding Specialist (CBCS) | CBCS | Medical billing; Medical coding
Certified Professional Biller | | Medical billing
Registered Health Information Technician (RHIT) | RHIT; registered health information technician | Medical records
Registered Health Information Administrator (RHIA) | RHIA; registered health information administrator | Medical records
Certified Clinical Documentation Specialist (CCDS) | CCDS; CDIP | Clinical documentation improvement
Certified Medical Administrative Assistant (CMAA) | CMAA | Medical office administration
Certified Professional in Healthcare Quality (CPHQ) | CPHQ | Healthcare quality improvement
Fellow of the American College of Healthcare Executives (FACHE) | FACHE | Healthcare administration
Certified Tumor Registrar | oncology data specialist | Medical records

## Health administration | licence
Nursing Home Administrator licence | LNHA; licensed nursing home administrator; nursing home administrator license | Healthcare administration; Long-term care
CQC registered manager | registered manager; registered care manager; registered home manager; CQC registration as a manager; registered with the CQC as; registered with the Care Quality Commission as | CQC standards
`;
