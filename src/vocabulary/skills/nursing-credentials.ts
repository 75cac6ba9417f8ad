export default `
# name | aliases | implies

## Nursing licences | licence
Registered Nurse licence | RN; R.N.; RN license; RN licence; RN licensure; registered nurse; registered nurse license; registered nurse licensure; registered nursing license; registered professional nurse; NCLEX-RN; RGN; registered general nurse; registered adult nurse; registered nurse adult; adult nurse registration; RN1; licensed registered nurse; professional nursing license; RN registration; Board of Registered Nursing | Nursing licence
Nursing licence | nursing license; nursing licensure; nurse license; licensed nurse; nursing registration; NCLEX | Nursing
Multistate nursing licence | compact license; compact nursing license; multistate license; multi-state license; Nurse Licensure Compact; eNLC; compact state license; compact licensure; multistate licensure | Nursing licence
Licensed Practical Nurse licence | LPN; LVN; LPN license; LVN license; licensed practical nurse; licensed vocational nurse; NCLEX-PN; registered practical nurse; ?RPN; vocational nurse license; practical nurse license; VN license; PN license; BVNPT | Nursing licence
Advanced Practice Registered Nurse licence | APRN; ARNP; APRN license; advanced practice registered nurse; advanced practice nurse; advanced practice license; advanced practice nursing license; advanced registered nurse practitioner; APN license; APNP | Registered Nurse licence
Nurse Practitioner licence | ?NP; CRNP; NP license; nurse practitioner; nurse practitioner license; ?CNP; certified nurse practitioner; certified registered nurse practitioner; NP licensure | Advanced Practice Registered Nurse licence
Certified Registered Nurse Anesthetist (CRNA) | CRNA; certified registered nurse anesthetist; nurse anesthetist | Advanced Practice Registered Nurse licence; Anesthesia
Certified Nurse-Midwife (CNM) | CNM; certified nurse-midwife | Advanced Practice Registered Nurse licence; Midwifery
Clinical Nurse Specialist licence | clinical nurse specialist; ?CNS | Registered Nurse licence
Certified Nursing Assistant (CNA) | CNA; certified nursing assistant; certified nurse aide; certified nurse assistant; CNA license; CNA certification; STNA; ?LNA; state tested nursing assistant; nursing assistant registry; nurse aide registry; licensed nursing assistant; state tested nurse aide; state registered nurse aide; nurse aide I; nurse aide certification; nursing assistant certification; nursing assistant certificate; nursing assistant certified; geriatric nursing assistant; CENA; ?GNA | Patient care; Personal care
NMC registration | ?NMC; NMC PIN; NMC registered; NMC register; Nursing and Midwifery Council; Nursing & Midwifery Council; registered with the NMC | Nursing licence
Registered Mental Health Nurse (RMN) | RMN; registered mental health nurse; registered mental nurse; registered nurse mental health; RNMH; mental health nurse registration | Registered Nurse licence; Psychiatric nursing
Registered Learning Disability Nurse (RNLD) | RNLD; registered learning disability nurse; registered nurse learning disabilities | Registered Nurse licence; Learning disability nursing
Registered Children's Nurse (RSCN) | RSCN; registered children's nurse; registered sick children's nurse; registered nurse child; RN child; registered paediatric nurse; children's nurse registration; NMC registered children's nurse; RNC (Children); RNC (Child); Registered Nurse - Child | Registered Nurse licence; Pediatric nursing
Registered Midwife licence | registered midwife; licensed midwife; midwifery registration; midwifery license; registration as a midwife; certified professional midwife; ?RM | Midwifery
Independent prescriber | V300; non-medical prescriber; nurse prescriber; independent prescribing; non-medical prescribing; independent nurse prescriber; independent and supplementary prescribing; prescribing qualification | Prescribing
Community Practitioner Nurse Prescriber (V100) | V100; V150; community practitioner nurse prescriber; community nurse prescriber | Prescribing
AHPRA registration | AHPRA; Ahpra; Australian Health Practitioner Regulation Agency; Nursing and Midwifery Board of Australia; NMBA
NMBI registration | NMBI; Nursing and Midwifery Board of Ireland; Nursing & Midwifery Board of Ireland; An Bord Altranais | Nursing licence
CNO registration | College of Nurses of Ontario; registered with the CNO; good standing with the CNO; CNO registered | Nursing licence
BCCNM registration | BCCNM; BC College of Nurses and Midwives; British Columbia College of Nurses and Midwives | Nursing licence
NCNZ registration | NCNZ; Nursing Council of New Zealand; NZ nursing registration; New Zealand nursing registration; NZ registered nurse; NZRN; annual practising certificate from the Nursing Council of New Zealand | Nursing licence

## Nursing certificates | certificate
Critical Care Registered Nurse (CCRN) | CCRN; CCRN-K; critical care registered nurse certification; certified critical care nurse; certified critical care registered nurse; critical care certification | Critical care
Progressive Care Certified Nurse (PCCN) | PCCN; progressive care certified nurse | Progressive care
Certified Emergency Nurse (CEN) | ?CEN; certified emergency nurse | Emergency nursing
Certified Pediatric Emergency Nurse (CPEN) | CPEN; certified pediatric emergency nurse | Emergency nursing
Trauma Certified Registered Nurse (TCRN) | TCRN; trauma certified registered nurse | Trauma care
Certified Flight Registered Nurse (CFRN) | CFRN; certified flight registered nurse | Flight nursing
Certified Perioperative Nurse (CNOR) | CNOR; certified perioperative nurse; certified nurse operating room; certified operating room nurse | Perioperative care
Registered Nurse First Assistant (RNFA) | RNFA; CRNFA; registered nurse first assistant; RN first assistant | Perioperative care; Surgical first assisting
Certified Post Anesthesia Nurse (CPAN) | ?CPAN; certified post anesthesia nurse | Post-anesthesia care
Certified Medical-Surgical Registered Nurse (CMSRN) | CMSRN; MEDSURG-BC; certified medical-surgical registered nurse; medical-surgical nursing certification; med-surg certification | Medical-surgical nursing
Oncology Certified Nurse (OCN) | OCN; oncology certified nurse; oncology nursing certification; certified oncology nurse | Oncology nursing
Advanced Oncology Certified Nurse Practitioner (AOCNP) | AOCNP; advanced oncology certified nurse practitioner | Oncology nursing
Chemotherapy provider card | ONS chemotherapy; chemotherapy certification; chemo certified; ONS/ONCC; ONS/ONCC chemotherapy immunotherapy certificate; chemotherapy immunotherapy certificate; chemotherapy/immunotherapy certificate; chemotherapy biotherapy certificate; chemotherapy/biotherapy certification; chemotherapy/biotherapy provider card; ONS provider card; ONS chemo card; chemo card; SACT passport; SACT competency passport | Chemotherapy administration
Certified Pediatric Nurse (CPN) | ?CPN; certified pediatric nurse | Pediatric nursing
Inpatient Obstetric Nursing certification (RNC-OB) | RNC-OB; inpatient obstetric nursing certification; certified in inpatient obstetric nursing | Labor and delivery
Neonatal Intensive Care Nursing certification (RNC-NIC) | RNC-NIC; neonatal intensive care nursing certification | Neonatal intensive care
Neonatal Qualified in Specialty | qualified in specialty; qualified in speciality; neonatal QIS; ?QIS | Neonatal care
Newborn and Infant Physical Examination (NIPE) | NIPE; newborn and infant physical examination; examination of the newborn | Newborn assessment
Wound care certification | CWCN; ?WCC; wound care certified; certified wound specialist; certified wound care nurse; CWON; WOC certification | Wound care
Certified Wound Ostomy Continence Nurse (CWOCN) | CWOCN; WOCN; certified wound ostomy continence nurse; certified wound, ostomy and continence nurse; certified wound ostomy and continence nurse | Wound care certification; Ostomy care
Certified Hospice and Palliative Nurse (CHPN) | CHPN; certified hospice and palliative nurse; certified hospice and palliative care nurse; hospice and palliative nursing certification | Hospice care; Palliative care
Certified Rehabilitation Registered Nurse (CRRN) | CRRN; certified rehabilitation registered nurse | Rehabilitation nursing
Certified Nephrology Nurse | certified dialysis nurse | Dialysis
Certified Registered Nurse Infusion (CRNI) | CRNI; certified registered nurse infusion | IV therapy
Vascular Access Board Certified (VA-BC) | VA-BC; vascular access board certified; vascular access certification | IV therapy
Stroke Certified Registered Nurse (SCRN) | SCRN; stroke certified registered nurse | Stroke care
Certified Neuroscience Registered Nurse (CNRN) | CNRN; certified neuroscience registered nurse | Neuroscience nursing
Certified Gastroenterology Registered Nurse (CGRN) | CGRN; certified gastroenterology registered nurse | Gastroenterology
Psychiatric-Mental Health Nurse certification | PMH-BC | Psychiatric nursing
Sexual Assault Nurse Examiner (SANE) | ?SANE; sexual assault nurse examiner; SANE-A | Forensic nursing
Nurse Executive certification | NE-BC; NEA-BC; CENP; CNML; certified nurse manager and leader; certified in executive nursing practice; nurse executive advanced | Nursing management
Certified Nurse Educator | certified academic clinical nurse educator | Nursing education
Nursing Professional Development certification (NPD-BC) | NPD-BC | Nursing education
Certified Case Manager (CCM) | ?CCM; certified case manager; case management certification; CMGT-BC | Case management
Accredited Case Manager | ACM-RN; ACM-SW | Case management
Certification in Infection Control (CIC) | ?CIC; certified in infection control; certification in infection control; certification in infection prevention and control; certified in infection prevention and control; CBIC | Infection control
Certified Diabetes Care and Education Specialist (CDCES) | CDCES; certified diabetes educator; certified diabetes care and education specialist | Diabetes care
Lactation Consultant certification (IBCLC) | IBCLC; certified lactation consultant; international board certified lactation consultant | Lactation support
Certified Lactation Counselor | ?CLC | Lactation support
Resident Assessment Coordinator certification (RAC-CT) | RAC-CT; resident assessment coordinator-certified; MDS certification; AAPACN; AANAC | MDS assessment
OASIS certification | COS-C; HCS-O; certificate for OASIS specialist-clinical | OASIS assessment
Nurse practitioner board certification | AANP certification; AANP certified; AANPCB; NP-C; ?AANP; American Academy of Nurse Practitioners Certification Board; national NP certification | Board certification
Family Nurse Practitioner (FNP) | FNP; family nurse practitioner | Nurse Practitioner licence
Family Nurse Practitioner certification | FNP-C; FNP-BC; FNP certification; AANPCB family; AANP family; ANCC family; certified family nurse practitioner; board certified family nurse practitioner; board certified FNP | Family Nurse Practitioner (FNP); Nurse practitioner board certification
Psychiatric Nurse Practitioner certification | PMHNP-BC; PMHNP-C; PMHNP certification; board certified PMHNP; board certified psychiatric mental health nurse practitioner | Psychiatric Nurse Practitioner (PMHNP); Nurse practitioner board certification
Psychiatric Nurse Practitioner (PMHNP) | PMHNP; psychiatric nurse practitioner; psychiatric mental health nurse practitioner | Nurse Practitioner licence; Psychiatry
Acute Care Nurse Practitioner (ACNP) | ACNP; AGACNP; acute care nurse practitioner; adult-gerontology acute care nurse practitioner; AG-ACNP | Nurse Practitioner licence; Acute care
Acute Care Nurse Practitioner certification | AGACNP-BC; ACNP-BC; ACNPC-AG; AGACNP certification | Acute Care Nurse Practitioner (ACNP); Nurse practitioner board certification
Pediatric Nurse Practitioner (CPNP) | CPNP; pediatric nurse practitioner | Nurse Practitioner licence; Pediatrics
Neonatal Nurse Practitioner (NNP) | NNP; NNP-BC; neonatal nurse practitioner | Nurse Practitioner licence; Neonatal care
Women's Health Nurse Practitioner (WHNP) | WHNP; WHNP-BC; women's health nurse practitioner | Nurse Practitioner licence; Women's health
Home Health Aide certificate | HHA; CHHA; certified home health aide; home health aide certification; home care aide certification; HHA certificate | Home health care; Personal care
Certified Medication Aide | certified medication technician; ?QMA; medication aide certification; qualified medication aide; medication technician certification; certified medication assistant; certified med tech; certified med aide; medication aide permit; trained medication aide | Medication administration
Certified Patient Care Technician | CPCT; CPCT/A; PCT certification; patient care technician certification | Patient care
Certified Hemodialysis Technician | CCHT; BONENT; certified clinical hemodialysis technician; dialysis technician certification; certified dialysis technician; NNCC | Hemodialysis
IV certification | IV certified; IV therapy certification; IV therapy certified; IV therapy certificate | IV therapy
Care Certificate | | Personal care
Health and Social Care diploma | NVQ in health and social care; QCF in health and social care; diploma in health and social care; diploma in adult care; NVQ in care; care qualification; qualification in health and social care | Social care
Level 2 Diploma in Care | NVQ Level 2 in health and social care; NVQ Level 2 health and social care; NVQ 2 in health and social care; NVQ 2 health and social care; QCF Level 2 in health and social care; QCF Level 2 health and social care; Level 2 NVQ in health and social care; Level 2 NVQ health and social care; Level 2 Diploma in health and social care; Level 2 Diploma health and social care; Level 2 in health and social care; Level 2 health and social care; SVQ 2 in health and social care; SVQ 2 health and social care; NVQ Level 2 in care; NVQ 2 in care; Level 2 qualification in care; Level 2 NVQ in care; Level 2 diploma in adult care; Level 2 adult care worker; Level 2 adult social care certificate; Level 2 care qualification; Level 2 qualification in health and social care | Health and Social Care diploma
Level 3 Diploma in Adult Care | NVQ Level 3 in health and social care; NVQ Level 3 health and social care; NVQ 3 in health and social care; NVQ 3 health and social care; QCF Level 3 in health and social care; QCF Level 3 health and social care; Level 3 NVQ in health and social care; Level 3 NVQ health and social care; Level 3 Diploma in health and social care; Level 3 Diploma health and social care; Level 3 in health and social care; Level 3 health and social care; SVQ 3 in health and social care; SVQ 3 health and social care; NVQ Level 3 in care; NVQ 3 in care; Level 3 qualification in care; Level 3 diploma in care; Level 3 lead adult care worker; Level 3 care qualification; Level 3 qualification in health and social care; Level 3 diploma in healthcare support | Level 2 Diploma in Care
Level 5 Diploma in Leadership and Management for Adult Care | Level 5 Diploma in Leadership for Health and Social Care; Level 5 Diploma in Leadership in Health and Social Care; Level 5 in Leadership for Health and Social Care; Level 5 in Leadership in Health and Social Care; Level 5 Diploma in Leadership and Management in Adult Care; Level 5 in Leadership and Management for Adult Care; Level 5 Diploma in Health and Social Care; Level 5 in Health and Social Care; Level 5 Leader in Adult Care | Level 3 Diploma in Adult Care
Certified Dementia Practitioner | | Dementia care
Adult-Gerontology Nurse Practitioner (AGNP) | AGNP; AGPCNP; AGPCNP-BC; adult-gerontology nurse practitioner | Nurse Practitioner licence
Ambulatory Care Nursing certification | AMB-BC | Ambulatory care
Gerontological Nursing certification | GERO-BC | Geriatric care
Cardiac-Vascular Nursing certification | CV-BC | Cardiac care
Maternal Newborn Nursing certification (RNC-MNN) | RNC-MNN | Postpartum care
Orthopaedic Nurse Certified | | Orthopedic nursing
Certified Occupational Health Nurse (COHN) | COHN; COHN-S; certified occupational health nurse | Occupational health nursing
Nationally Certified School Nurse (NCSN) | NCSN; school nurse certification; nationally certified school nurse | School nursing
Certified Ambulatory Perianesthesia Nurse | CAPA certification | Post-anesthesia care
Certified Pediatric Hematology Oncology Nurse (CPHON) | CPHON; certified pediatric hematology oncology nurse | Oncology nursing; Pediatric nursing
APHON provider card | APHON | Chemotherapy administration
Clinical Nurse Leader (CNL) | CNL; clinical nurse leader | Nursing
Specialist Community Public Health Nurse (SCPHN) | SCPHN; specialist community public health nurse; specialist community public health nursing | Community nursing
District Nursing Specialist Practitioner Qualification | district nursing SPQ; SPQ district nursing; specialist practitioner qualification in district nursing; specialist practitioner district nursing; DNSPQ | District nursing
Practice assessor qualification | practice assessor preparation; practice assessor course; practice assessor training; practice assessor module; mentorship qualification; mentorship module; mentorship in practice; ENB 998; SLAiP; mentorship in professional practice; teaching and assessing qualification; teaching and assessing in clinical practice | Clinical student supervision
Medication administration training | medication training; safe handling of medicines; safe handling of medication; medication administration certificate; medication administration certification; MAP certification | Medication administration
Moving and handling training | moving and handling certificate; moving and handling refresher; manual handling of people; people moving and handling | Patient transfers
Preceptorship programme | completed preceptorship; completed a preceptorship; finished preceptorship; month preceptorship; preceptorship period; preceptorship year; nurse residency program
Public Health Nurse certificate | | Community nursing
ANCC certification | ANCC; American Nurses Credentialing Center; RN-BC | Nursing
Critical care nursing qualification | post-registration critical care qualification; post-registration critical care course; post-registration critical care award; postgraduate certificate in critical care; postgraduate certificate in intensive care; PGCert in critical care; PGCert in intensive care; graduate certificate in critical care; graduate certificate in intensive care; critical care course; critical care qualification; intensive care course; National Critical Care Competencies; ENB 100 | Critical care
`;
