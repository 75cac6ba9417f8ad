export default `
# name | aliases | implies

## Nursing licences | licence
Registered Nurse licence | RN; R.N.; RN license; RN licence; RN licensure; registered nurse; registered nurse license; registered nurse licensure; registered nursing license; registered professional nurse; NCLEX-RN; RGN; registered general nurse | Nursing licence
Nursing licence | nursing license; nursing licensure; nurse license; licensed nurse; nursing registration; NCLEX | Nursing
Multistate nursing licence | compact license; compact nursing license; multistate license; multi-state license; Nurse Licensure Compact; eNLC; compact state license | Nursing licence
Licensed Practical Nurse licence | LPN; LVN; LPN license; LVN license; licensed practical nurse; licensed vocational nurse; NCLEX-PN; registered practical nurse | Nursing licence
Advanced Practice Registered Nurse licence | APRN; ARNP; APRN license; advanced practice registered nurse; advanced practice nurse | Registered Nurse licence
Nurse Practitioner licence | ?NP; CRNP; NP license; nurse practitioner; nurse practitioner license | Advanced Practice Registered Nurse licence
Certified Registered Nurse Anesthetist (CRNA) | CRNA; certified registered nurse anesthetist; nurse anesthetist | Advanced Practice Registered Nurse licence; Anesthesia
Certified Nurse-Midwife (CNM) | CNM; certified nurse-midwife | Advanced Practice Registered Nurse licence; Midwifery
Clinical Nurse Specialist licence | clinical nurse specialist; ?CNS | Registered Nurse licence
Certified Nursing Assistant (CNA) | CNA; certified nursing assistant; certified nurse aide; certified nurse assistant; CNA license; CNA certification; STNA; ?LNA; state tested nursing assistant | Patient care; Personal care
NMC registration | NMC; NMC PIN; NMC registered; Nursing and Midwifery Council | Nursing licence
Registered Mental Health Nurse (RMN) | RMN; registered mental health nurse; registered mental nurse | Registered Nurse licence; Psychiatric nursing
Registered Learning Disability Nurse (RNLD) | RNLD | Registered Nurse licence; Learning disability nursing
Registered Children's Nurse (RSCN) | RSCN; registered children's nurse | Registered Nurse licence; Pediatric nursing
Registered Midwife licence | registered midwife; licensed midwife | Midwifery
Independent prescriber | V300; non-medical prescriber; nurse prescriber; independent prescribing | Prescribing
AHPRA registration | AHPRA

## Life support | certificate
Basic Life Support (BLS) | BLS; BCLS; basic life support; BLS certification; BLS certified; basic cardiac life support; BLS for healthcare providers | Cardiopulmonary resuscitation (CPR)
Advanced Cardiac Life Support (ACLS) | ACLS; advanced cardiac life support; advanced cardiovascular life support; ACLS certification; ACLS certified | Cardiopulmonary resuscitation (CPR)
Pediatric Advanced Life Support (PALS) | PALS; pediatric advanced life support; paediatric advanced life support; EPALS; APLS | Cardiopulmonary resuscitation (CPR)
Advanced Life Support (ALS) | ?ALS; advanced life support | Cardiopulmonary resuscitation (CPR)
Immediate Life Support (ILS) | ?ILS; immediate life support; intermediate life support | Cardiopulmonary resuscitation (CPR)
Cardiopulmonary resuscitation (CPR) | CPR; cardiopulmonary resuscitation; CPR certification; CPR certified; CPR/AED; Heartsaver
First aid | first aid certification; first aid certified; first aider; first aid at work; Erste Hilfe; premiers secours; primeros auxilios
Paediatric first aid | pediatric first aid | First aid
Wilderness First Responder | WFR; wilderness first aid | First aid
Neonatal Resuscitation Program (NRP) | NRP; neonatal resuscitation; neonatal resuscitation program; newborn life support
Trauma Nursing Core Course (TNCC) | TNCC; trauma nursing core course | Trauma care
Emergency Nursing Pediatric Course (ENPC) | ENPC; emergency nursing pediatric course
Advanced Trauma Life Support (ATLS) | ATLS; advanced trauma life support; ATCN | Trauma care
Prehospital Trauma Life Support (PHTLS) | PHTLS; ITLS; prehospital trauma life support
NIH Stroke Scale (NIHSS) | NIHSS; NIH Stroke Scale
S.T.A.B.L.E. Program | STABLE certification | Neonatal care
AWHONN fetal monitoring certificate | AWHONN; C-EFM | Fetal monitoring

## Nursing certificates | certificate
Critical Care Registered Nurse (CCRN) | CCRN; critical care registered nurse certification | Critical care
Progressive Care Certified Nurse (PCCN) | PCCN | Progressive care
Certified Emergency Nurse (CEN) | CEN; certified emergency nurse; CPEN | Emergency nursing
Trauma Certified Registered Nurse (TCRN) | TCRN | Trauma care
Certified Flight Registered Nurse (CFRN) | CFRN | Flight nursing
Certified Perioperative Nurse (CNOR) | CNOR | Perioperative care
Registered Nurse First Assistant (RNFA) | RNFA; CRNFA | Perioperative care; Surgical assisting
Certified Post Anesthesia Nurse (CPAN) | ?CPAN | Post-anesthesia care
Certified Medical-Surgical Registered Nurse (CMSRN) | CMSRN; MEDSURG-BC | Medical-surgical nursing
Oncology Certified Nurse (OCN) | OCN; oncology certified nurse; AOCNP | Oncology nursing
Chemotherapy provider card | ONS chemotherapy; chemotherapy certification; chemo certified | Chemotherapy administration
Certified Pediatric Nurse (CPN) | CPN; certified pediatric nurse | Pediatric nursing
Inpatient Obstetric Nursing certification (RNC-OB) | RNC-OB | Labor and delivery
Neonatal Intensive Care Nursing certification (RNC-NIC) | RNC-NIC | Neonatal intensive care
Wound care certification | CWOCN; WOCN; CWCN; ?WCC; wound care certified; certified wound specialist | Wound care
Certified Hospice and Palliative Nurse (CHPN) | CHPN | Hospice care; Palliative care
Certified Rehabilitation Registered Nurse (CRRN) | CRRN | Rehabilitation nursing
Certified Nephrology Nurse | certified dialysis nurse | Dialysis
Certified Registered Nurse Infusion (CRNI) | CRNI; VA-BC | IV therapy
Stroke Certified Registered Nurse (SCRN) | SCRN | Stroke care
Certified Neuroscience Registered Nurse (CNRN) | CNRN | Neuroscience nursing
Certified Gastroenterology Registered Nurse (CGRN) | CGRN | Gastroenterology
Psychiatric-Mental Health Nurse certification | PMH-BC | Psychiatric nursing
Sexual Assault Nurse Examiner (SANE) | ?SANE; sexual assault nurse examiner; SANE-A | Forensic nursing
Nurse Executive certification | NE-BC; NEA-BC; CENP; CNML | Nursing management
Certified Nurse Educator | NPD-BC | Nursing education
Certified Case Manager (CCM) | ?CCM; certified case manager; accredited case manager | Case management
Certification in Infection Control (CIC) | ?CIC; certified in infection control | Infection control
Certified Diabetes Care and Education Specialist (CDCES) | CDCES; certified diabetes educator | Diabetes care
Lactation Consultant certification (IBCLC) | IBCLC; certified lactation consultant; certified lactation counselor | Lactation support
Resident Assessment Coordinator certification (RAC-CT) | RAC-CT | MDS assessment
Family Nurse Practitioner (FNP) | FNP; FNP-C; FNP-BC; family nurse practitioner | Nurse Practitioner licence
Psychiatric Nurse Practitioner (PMHNP) | PMHNP; PMHNP-BC; psychiatric nurse practitioner; psychiatric mental health nurse practitioner | Nurse Practitioner licence; Psychiatry
Acute Care Nurse Practitioner (ACNP) | ACNP; AGACNP; AGACNP-BC; acute care nurse practitioner | Nurse Practitioner licence; Acute care
Pediatric Nurse Practitioner (CPNP) | CPNP; pediatric nurse practitioner | Nurse Practitioner licence; Pediatrics
Neonatal Nurse Practitioner (NNP) | NNP; NNP-BC; neonatal nurse practitioner | Nurse Practitioner licence; Neonatal care
Women's Health Nurse Practitioner (WHNP) | WHNP; WHNP-BC | Nurse Practitioner licence; Women's health
Home Health Aide certificate | HHA; CHHA; certified home health aide | Home health care; Personal care
Certified Medication Aide | certified medication technician; QMA; medication aide certification | Medication administration
Certified Patient Care Technician | CPCT; CPCT/A | Patient care
Certified Hemodialysis Technician | CCHT; BONENT | Hemodialysis
IV certification | IV certified; IV therapy certification | IV therapy
Care Certificate | | Personal care
Health and Social Care diploma | NVQ in health and social care; QCF in health and social care; diploma in health and social care; diploma in adult care | Social care
Certified Dementia Practitioner | | Dementia care
Adult-Gerontology Nurse Practitioner (AGNP) | AGNP; AGPCNP; AGPCNP-BC; adult-gerontology nurse practitioner | Nurse Practitioner licence
Ambulatory Care Nursing certification | AMB-BC | Ambulatory care
Gerontological Nursing certification | GERO-BC | Geriatric care
Cardiac-Vascular Nursing certification | CV-BC | Cardiac care
Maternal Newborn Nursing certification (RNC-MNN) | RNC-MNN | Postpartum care
Orthopaedic Nurse Certified | | Orthopedic nursing
Certified Occupational Health Nurse (COHN) | COHN; COHN-S | Occupational health nursing
Nationally Certified School Nurse (NCSN) | NCSN; school nurse certification | School nursing
Certified Ambulatory Perianesthesia Nurse | | Post-anesthesia care
Certified Pediatric Hematology Oncology Nurse (CPHON) | CPHON; APHON | Oncology nursing; Pediatric nursing
Clinical Nurse Leader (CNL) | CNL; clinical nurse leader | Nursing
Specialist Community Public Health Nurse (SCPHN) | SCPHN; public health nurse certificate | Community nursing
ANCC certification | ANCC; American Nurses Credentialing Center; RN-BC | Nursing
`;
