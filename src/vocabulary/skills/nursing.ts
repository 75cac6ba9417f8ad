export default `
# name | aliases | implies

## Nursing | skill
Nursing | nursing care; nursing practice; clinical nursing; nursing process; adult nursing; Krankenpflege; soins infirmiers; enfermería; 护理学; 临床护理; nursing program; school of nursing; nursing school | Patient care
Patient care | direct patient care; bedside care; caring for patients; cared for patients; care of patients; care for patients; patient-centered care; patient-centred care; clinical care; Patientenversorgung; Patientenbetreuung; soins aux patients; atención al paciente; cuidado de pacientes; 患者护理; patient contact; clinical experience; care to patients | Health care
?Health care | ?healthcare; medical field; Gesundheitswesen; clinical setting; hospital setting; medical practice
Patient assessment | nursing assessment; clinical assessment; physical assessment; head-to-toe assessment; health assessment; assessed patients; assess patients; assessing patients; patient evaluation | Patient care
Care planning | care plan; plan of care; plans of care; nursing care plan; Pflegeplanung | Patient care
Medication administration | administered medications; administer medications; administering medications; administration of medications; administration of medicines; drug administration; med pass; medication pass; passed meds; passing meds; passed medications; gave medications; Medikamentengabe; administración de medicamentos | Patient care
Medication management | medicines management; managed medications; medication review
Medication reconciliation | med rec; medicines reconciliation | Medication management
Dosage calculation | drug calculations; medication calculations
Medication titration | titrated drips; drip titration; titrating drips; titratable drips; vasoactive drips; ?vasopressors; vasoactive medications; cardiac drips | Medication administration
?Injections | intramuscular injections; subcutaneous injections; IM injections; administered injections; administering injections; administer injections; giving injections | Medication administration
Immunization | immunisation; ?vaccination; vaccine administration; administered vaccines; ?flu shots
Vital signs | ?vitals; vital sign monitoring; ?clinical observations; Vitalzeichen; signos vitales; taking vitals; took vitals; patient vitals; recorded vitals | Patient care
Patient monitoring | monitored patients; monitor patients; monitoring patients; patient observation | Patient care
Patient education | patient teaching; taught patients; teaching patients; teach patients; educated patients; educate patients; educating patients; patient and family education; discharge teaching; discharge instructions; patient/family education; ?family education; patient counseling; patient counselling
Patient advocacy | patient advocate; advocated for patients; patient rights
Patient safety | National Patient Safety Goals
Triage | ?triaged; ?triaging; triaged patients; patient triage; Emergency Severity Index; Manchester Triage; triaje
Telephone triage | phone triage; nurse advice line | Triage
Discharge planning | patient discharge; discharge coordination; transitions of care; transitional care
Care coordination | coordination of care; coordinated care; coordinate care; coordinated patient care; continuity of care; patient navigation
Clinical documentation | charting; patient charting; nursing documentation; nursing notes; progress notes; SOAP notes; medical documentation; Pflegedokumentation; patient documentation
Clinical handover | SBAR; ?shift handoff; bedside report; patient handoff
Charge nursing | charge nurse; nurse in charge; relief charge; charge experience; charge duties; charge role; served as charge; acted as charge; functioned as charge | Nursing
Precepting | ?preceptor; precepted; practice assessor
Nursing management | nursing leadership; nursing administration; ward management; nursing supervision | Nursing
Nursing education | nurse education; clinical nurse education | Nursing
Clinical education | clinical teaching; clinical instruction
Clinical supervision
Evidence-based practice | ?EBP; evidence-based care; evidence-based medicine
Infection control | infection prevention; infection prevention and control; universal precautions; standard precautions; isolation precautions
Hand hygiene
Aseptic technique | sterile technique; sterile field; ?ANTT; aseptic non-touch technique | Infection control
Bloodborne pathogens | blood borne pathogens | Infection control
Fall prevention | falls prevention; fall precautions; fall risk assessment | Patient safety
Pain management | pain control; pain assessment
Patient-controlled analgesia | PCA pump | Pain management
Chronic disease management | chronic care management; ?disease management; ?long-term conditions
Diabetes care | diabetes management; diabetic care; diabetes education; diabetic teaching; insulin administration | Chronic disease management
Blood glucose monitoring | glucose monitoring; glucometer; blood sugar checks; Accu-Chek
Intake and output | ?fluid balance; ?fluid management
Early warning scores | NEWS2; ?MEWS; National Early Warning Score | Patient assessment
Neurological assessment | neuro checks; neuro assessment; Glasgow Coma Scale | Patient assessment
Sepsis management | ?sepsis; sepsis protocol; septic shock
Withdrawal management | CIWA; ?detoxification; medical detox; alcohol withdrawal
Patient restraints | restraint use; restraint and seclusion
?Personal care | activities of daily living; ?ADL; assisted with ADLs; assist with ADLs; bathing and dressing; toileting; personal hygiene care; Grundpflege
Patient transfers | patient handling; ?moving and handling; transferring patients; ambulation; gait belt; patient lifting
Patient transport | transported patients; transporting patients; portering
Continence care | incontinence care; perineal care; bowel and bladder care | Personal care
Caregiving | caregiver; companion care; domiciliary care; in-home care; respite care
Person-centred care | person-centered care; person-centred planning; person-centered planning
MDS assessment | ?MDS; Minimum Data Set; MDS 3.0; RAI process; PDPM | Long-term care
OASIS assessment | ?OASIS; OASIS documentation; OASIS-E | Home health care
Utilization review | utilization management; utilisation review; concurrent review; medical necessity review
Clinical governance | clinical audit
Nursing informatics | | Health informatics; Nursing
Nursing research | | Nursing; Clinical research
Nursing delegation | supervising CNAs; supervised CNAs; delegation to unlicensed personnel | Nursing
Nurse staffing | nurse scheduling; ?staffing ratios; safe staffing | Health care
Patient rounding | hourly rounding; ward rounds; interdisciplinary rounds; multidisciplinary rounds | Patient care
Family-centered care | family-centred care | Patient care
Age-specific care | age-appropriate care; age-specific competencies | Patient care
Patient acuity | high-acuity; acuity assessment | Patient care
Physician orders | physician's orders; provider orders; order transcription; ?standing orders
Laboratory result interpretation | lab values; ?lab results; interpreting lab results; ?laboratory results
Skin assessment | skin integrity; skin checks | Patient assessment
Delirium management | delirium; CAM-ICU | Patient care
Sedation management | RASS; sedation vacation; Richmond Agitation-Sedation Scale | Patient care
Anaphylaxis management | ?anaphylaxis; EpiPen
Seizure management | seizure precautions; epilepsy care
VTE prevention | VTE prophylaxis; DVT prophylaxis; sequential compression devices | Patient safety
Advance care planning | advance directives; goals of care; POLST
Feeding assistance | assisted with feeding; feeding patients; feeding residents | Personal care
Medication reminders | medication prompting; medication assistance
Restorative nursing | restorative care | Long-term care
Patient sitting | ?one-to-one observation; ?1:1 observation | Patient monitoring
?Shared governance | Magnet designation; unit practice council
Bedside manner

## Nursing specialties | skill
Acute care | acute hospital; inpatient care; acute setting | Patient care
Critical care | intensive care; ICU; intensive care unit; critical care nursing; ?ITU; critically ill; Intensivpflege; Intensivstation; soins intensifs; cuidados intensivos; 重症监护; critical care medicine | Acute care
Medical intensive care | MICU; medical ICU | Critical care
Surgical intensive care | SICU; surgical ICU | Critical care
Cardiac critical care | CVICU; CTICU; CICU; ?CCU; cardiac ICU; cardiovascular ICU; coronary care unit; open heart recovery | Critical care; Cardiac care
Neurocritical care | neuro ICU | Critical care
Neonatal intensive care | NICU; neonatal ICU; neonatal intensive care unit | Critical care; Neonatal care
Pediatric intensive care | PICU; paediatric intensive care; pediatric ICU; pediatric intensive care unit | Critical care; Pediatrics
Progressive care | ?PCU; step-down unit; stepdown; ?intermediate care; high dependency unit; ?HDU; ?step-down | Acute care
Medical-surgical nursing | med-surg; medsurg; med/surg; medical-surgical; medical/surgical; med/surgical | Nursing; Acute care
Telemetry monitoring | ?telemetry; ?tele; cardiac telemetry; telemetry unit; telemetry patients; telemetry floor; telemetry nursing | Cardiac monitoring
Emergency care | emergency department; emergency room; ?ER; ?ED; ?A&E; accident and emergency; Notaufnahme | Acute care
Emergency nursing | ER nursing; emergency room nursing; ER nurse; emergency nurse; emergency room nurse | Emergency care; Nursing
Trauma care | trauma nursing; trauma center; trauma centre; trauma patients; level I trauma; level 1 trauma | Acute care
Burn care | burn unit; burns unit | Wound care
Perioperative care | perioperative; perioperative nursing; operating room; operating theatre; ?OR; theatre nursing; intraoperative care | Patient care
Surgical scrubbing | scrub nurse; scrub role; scrubbed cases; circulated and scrubbed; scrubbed and circulated | Perioperative care; Aseptic technique
Circulating nursing | circulating nurse; OR circulator | Perioperative care; Nursing
Preoperative care | ?pre-op; pre-operative; preoperative; pre-admission testing | Patient care
Postoperative care | ?post-op; post-operative; postoperative; post-operative care; post-surgical care | Patient care
Post-anesthesia care | PACU; post-anaesthesia care; recovery room; perianesthesia | Postoperative care
Cardiac care | cardiac nursing; cardiovascular care; cardiac patients; heart failure management | Patient care
Stroke care | stroke patients; stroke unit; acute stroke | Patient care
Neuroscience nursing | neuro nursing | Nursing
Oncology nursing | oncology nurse; cancer nursing | Oncology; Nursing
Pediatric nursing | paediatric nursing; children's nursing; pediatric nurse | Pediatrics; Nursing
Neonatal care | newborn care; neonatal; neonatal nursing; newborn nursery; neonatology | Patient care
Labor and delivery | labour and delivery; labor & delivery nursing; ?L&D; labour ward; intrapartum care | Maternity care
Maternity care | ?maternal health; perinatal care; obstetric nursing; maternal-child health | Patient care
Prenatal care | antenatal care; antepartum | Maternity care
Postpartum care | postnatal care; postpartum; mother-baby; couplet care | Maternity care
Midwifery | | Maternity care
Lactation support | breastfeeding support; lactation consulting; breastfeeding education
Psychiatric nursing | mental health nursing; psych nursing; behavioral health nursing | Nursing; Mental health
Learning disability nursing | | Nursing
Geriatric care | geriatrics; elderly care; elder care; eldercare; aged care; care of the elderly; ?gerontology; geriatric; senior care; Altenpflege
Dementia care | dementia; memory care; Alzheimer's care; ?Alzheimer's | Geriatric care
Long-term care | ?LTC; nursing home; care home; ?residential care
Skilled nursing facility care | SNF; skilled nursing facility; ?skilled nursing; subacute care | Long-term care
Long-term acute care | LTACH; LTAC | Acute care
Assisted living | senior living
Home health care | home health; home healthcare; home care; homecare; private duty nursing | Patient care
Community nursing | community health nursing | Nursing
Health visiting | | Community nursing
District nursing | | Community nursing
Public health nursing | | Community nursing
Hospice care | hospice; hospice nursing | End-of-life care
Palliative care | palliative; palliative medicine | Patient care
End-of-life care | | Patient care
Postmortem care | | Patient care
Rehabilitation nursing | rehab nursing | Nursing; Rehabilitation
Ambulatory care | outpatient care; outpatient clinic; outpatient setting; ambulatory setting | Patient care
Urgent care | walk-in clinic; minor injuries unit | Ambulatory care
School nursing | | Nursing
Occupational health nursing | employee health nursing | Nursing
Correctional nursing | prison nursing; correctional health care | Nursing
Forensic nursing | | Nursing
Flight nursing | | Critical care
Critical care transport | air medical transport | Patient care
Travel nursing | travel nurse | Nursing
Transplant care | organ transplant; transplant nursing | Patient care
Bone marrow transplant care | bone marrow transplant; stem cell transplant | Transplant care
Bariatric care | bariatrics; bariatric surgery
Digital health | eHealth; mHealth
Telehealth | telemedicine; virtual care
Remote patient monitoring | | Telehealth
Float pool nursing | float pool; float nurse | Nursing
Orthopedic nursing | orthopaedic nursing; ortho nursing | Nursing; Orthopedics
Renal nursing | nephrology nursing | Nursing; Nephrology
Aesthetic nursing | nurse injector; cosmetic nursing | Nursing
Legal nurse consulting | legal nurse consultant | Nursing
Ambulatory surgery | same-day surgery; day surgery; outpatient surgery; ambulatory surgery center | Perioperative care
High-risk obstetrics | high-risk pregnancy; maternal-fetal medicine; ?preeclampsia | Maternity care
Spinal cord injury care | ?spinal cord injury | Patient care
Brain injury care | ?traumatic brain injury; ?acquired brain injury; ?TBI | Patient care
Asthma and COPD care | ?COPD; asthma management; asthma care | Chronic disease management
Organ donation | organ procurement; tissue donation

## Clinical procedures | skill
Wound care | wound management; dressing changes; wound dressing; wound assessment; tissue viability; Wundversorgung; Wundmanagement; soins des plaies; cuidado de heridas; 伤口护理 | Patient care
Negative pressure wound therapy | wound vac; NPWT; VAC therapy | Wound care
Pressure injury prevention | ?pressure ulcer; ?pressure injury; pressure area care; Braden Scale | Patient care
Wound debridement | debridement | Wound care
Compression therapy | compression bandaging; leg ulcer management
Ostomy care | stoma care; colostomy care; ostomy | Patient care
Suturing | wound closure; laceration repair
Suture removal | staple removal; suture and staple removal | Wound care
Splinting and casting | splinting; ?cast application; orthopedic casting
Surgical drain care | JP drains; ?drain management; Jackson-Pratt
Phlebotomy | venipuncture; venepuncture; blood draw; drawing blood; drew blood; draw blood; drew labs; drawing labs; lab draws; blood collection; Blutentnahme; flebotomía | Specimen collection
Capillary puncture | fingerstick; finger stick; heel stick | Specimen collection
Specimen collection | ?collected specimens; ?collecting specimens; ?collect specimens
Point-of-care testing | POCT; CLIA-waived testing; i-STAT
IV therapy | intravenous therapy; infusion therapy; IV infusion; IV medications; IV fluids; IV administration; IV push; intravenous medications; Infusionstherapie | Medication administration
IV insertion | IV starts; starting IVs; started IVs; IV placement; ?cannulation; IV cannulation; peripheral IV; IV access | IV therapy
Ultrasound-guided IV insertion | ultrasound-guided IV; USGIV | IV insertion
Central line care | ?central line; central venous catheter; CVC care; ?port access; CLABSI prevention | IV therapy
PICC line care | PICC; PICC line | Central line care
PICC insertion | | PICC line care
Midline catheter care | midline catheter | Central line care
Arterial line care | arterial line | Hemodynamic monitoring
Intraosseous access | EZ-IO; IO access
Blood transfusion | blood administration; blood product administration; ?blood products; transfusions | Patient care
Chemotherapy administration | ?chemotherapy; ?chemo; chemotherapy infusion; ?SACT; administered chemotherapy; administering chemotherapy; administer chemotherapy | Oncology; Medication administration
Parenteral nutrition | TPN; total parenteral nutrition
Enteral feeding | tube feeding; enteral nutrition; G-tube; PEG tube; PEG feeding; feeding tube; gastrostomy care
Nasogastric tube insertion | NG tube; nasogastric tube; NGT
Urinary catheterization | urinary catheterisation; ?catheterisation; ?catheterization; Foley catheter; catheter insertion; urinary catheter | Patient care; Catheter care
Catheter care | CAUTI prevention | Patient care
Airway management | advanced airway; bag-valve-mask
Intubation | endotracheal intubation; rapid sequence intubation | Airway management
Extubation | | Airway management
Tracheostomy care | trach care; tracheostomy; tracheotomy care | Airway management
Airway suctioning | ?suctioning | Airway management
Ventilator management | ?mechanical ventilation; vent management; ?ventilator; ?vents; ventilator care; ventilated patients; vented patients; ventilator patients; ventilator weaning; managed ventilators; Beatmung; ventilación mecánica | Respiratory care
Non-invasive ventilation | noninvasive ventilation; BiPAP; ?CPAP; ?NIV | Respiratory care
Oxygen therapy | oxygen administration; high-flow nasal cannula; supplemental oxygen | Respiratory care
Nebulizer therapy | nebulizer; nebuliser; breathing treatments; aerosol therapy | Respiratory care
Chest tube management | chest tube; chest drain | Patient care
Arterial blood gas analysis | ?ABG; arterial blood gas; blood gas analysis
Pulse oximetry | pulse oximeter
Capnography
Cardiac monitoring | cardiac monitor; heart monitoring | Patient monitoring
Electrocardiography (ECG) | ECG; EKG; electrocardiogram; electrocardiography; ?12-lead
ECG interpretation | EKG interpretation; rhythm interpretation; arrhythmia recognition; dysrhythmia recognition; rhythm strips | Electrocardiography (ECG)
Hemodynamic monitoring | haemodynamic monitoring; hemodynamics; invasive monitoring | Patient monitoring
Pulmonary artery catheter care | Swan-Ganz; pulmonary artery catheter | Hemodynamic monitoring
Intracranial pressure monitoring | ICP monitoring; external ventricular drain; ?EVD | Patient monitoring
Extracorporeal membrane oxygenation (ECMO) | ECMO; extracorporeal membrane oxygenation | Critical care
Targeted temperature management | therapeutic hypothermia | Critical care
Defibrillation | ?defibrillator
Cardioversion
Transcutaneous pacing
Emergency resuscitation | code blue; ?rapid response team; resuscitation; ?crash cart; ?code team
Moderate sedation | conscious sedation; procedural sedation; IV sedation
Epidural care | epidural; epidural management | Pain management
Fetal monitoring | foetal monitoring; electronic fetal monitoring; fetal heart monitoring; cardiotocography; ?CTG | Maternity care
Dialysis | renal dialysis; renal replacement therapy | Patient care
Hemodialysis | haemodialysis | Dialysis
Peritoneal dialysis | CAPD | Dialysis
Continuous renal replacement therapy (CRRT) | CRRT; CVVH; CVVHD; continuous renal replacement therapy; Prismaflex | Dialysis; Critical care
Apheresis | plasmapheresis
Cervical screening | Pap smear; smear test
Ear irrigation | ear lavage; ear syringing; microsuction
?TB testing | PPD testing; tuberculin skin test; Mantoux
Prone positioning | proning | Critical care
Nerve stimulator monitoring | train of four; neuromuscular blockade | Patient monitoring
Thrombolytic therapy | thrombolysis; alteplase; tPA administration | Medication administration
Heparin infusion | heparin drip; heparin protocol | IV therapy
Insulin pump therapy | insulin pump; continuous glucose monitoring | Diabetes care
Sheath removal | sheath pulls; TR band | Cardiac care
Bladder irrigation | continuous bladder irrigation | Urinary catheterization
Paracentesis and thoracentesis | paracentesis; thoracentesis
Vascular access for dialysis | AV fistula; fistula cannulation | Hemodialysis
Blood cultures | | Specimen collection
Drug screen collection | urine drug screens; breath alcohol testing | Specimen collection
Swab testing | nasal swabs; throat swabs; ?COVID-19 testing; ?COVID testing | Specimen collection
Cesarean section care | cesarean; caesarean; ?C-section | Maternity care
Labor induction | induction of labour; Pitocin; oxytocin administration | Labor and delivery
Newborn assessment | Apgar; NIPE | Neonatal care
Newborn screening | | Neonatal care
Phototherapy
Developmental care | kangaroo care; NIDCAP | Neonatal care
Childbirth education | Lamaze | Maternity care
Doula support | birth doula; doula | Maternity care
Hyperbaric oxygen therapy | hyperbaric medicine; HBOT
Electroconvulsive therapy | | Psychiatry
Transcranial magnetic stimulation | | Psychiatry
Vision and hearing screening | vision screening

## Nursing licences | licence
Registered Nurse licence | RN; R.N.; RN license; RN licence; RN licensure; registered nurse; registered nurse license; registered nurse licensure; registered nursing license; registered professional nurse; NCLEX-RN; RGN; registered general nurse | Nursing licence
Nursing licence | nursing license; nursing licensure; nurse license; licensed nurse; nursing registration; NCLEX | Nursing
Multistate nursing licence | compact license; compact nursing license; multistate license; multi-state license; Nurse Licensure Compact; eNLC; compact state license; compact licensure; multistate licensure | Nursing licence
Licensed Practical Nurse licence | LPN; LVN; LPN license; LVN license; licensed practical nurse; licensed vocational nurse; NCLEX-PN; registered practical nurse | Nursing licence
Advanced Practice Registered Nurse licence | APRN; ARNP; APRN license; advanced practice registered nurse; advanced practice nurse | Registered Nurse licence
Nurse Practitioner licence | ?NP; CRNP; NP license; nurse practitioner; nurse practitioner license | Advanced Practice Registered Nurse licence
Certified Registered Nurse Anesthetist (CRNA) | CRNA; certified registered nurse anesthetist; nurse anesthetist | Advanced Practice Registered Nurse licence; Anesthesia
Certified Nurse-Midwife (CNM) | CNM; certified nurse-midwife | Advanced Practice Registered Nurse licence; Midwifery
Clinical Nurse Specialist licence | clinical nurse specialist; ?CNS | Registered Nurse licence
Certified Nursing Assistant (CNA) | CNA; certified nursing assistant; certified nurse aide; certified nurse assistant; CNA license; CNA certification; STNA; ?LNA; state tested nursing assistant; nursing assistant registry; nurse aide registry | Patient care; Personal care
NMC registration | ?NMC; NMC PIN; NMC registered; Nursing and Midwifery Council | Nursing licence
Registered Mental Health Nurse (RMN) | RMN; registered mental health nurse; registered mental nurse | Registered Nurse licence; Psychiatric nursing
Registered Learning Disability Nurse (RNLD) | RNLD | Registered Nurse licence; Learning disability nursing
Registered Children's Nurse (RSCN) | RSCN; registered children's nurse | Registered Nurse licence; Pediatric nursing
Registered Midwife licence | registered midwife; licensed midwife | Midwifery
Independent prescriber | V300; non-medical prescriber; nurse prescriber; independent prescribing | Prescribing
AHPRA registration | AHPRA

## Nursing certificates | certificate
Critical Care Registered Nurse (CCRN) | CCRN; CCRN-K; critical care registered nurse certification | Critical care
Progressive Care Certified Nurse (PCCN) | PCCN | Progressive care
Certified Emergency Nurse (CEN) | ?CEN; certified emergency nurse | Emergency nursing
Certified Pediatric Emergency Nurse (CPEN) | CPEN; certified pediatric emergency nurse | Emergency nursing
Trauma Certified Registered Nurse (TCRN) | TCRN | Trauma care
Certified Flight Registered Nurse (CFRN) | CFRN | Flight nursing
Certified Perioperative Nurse (CNOR) | CNOR | Perioperative care
Registered Nurse First Assistant (RNFA) | RNFA; CRNFA | Perioperative care; Surgical first assisting
Certified Post Anesthesia Nurse (CPAN) | ?CPAN | Post-anesthesia care
Certified Medical-Surgical Registered Nurse (CMSRN) | CMSRN; MEDSURG-BC | Medical-surgical nursing
Oncology Certified Nurse (OCN) | OCN; oncology certified nurse | Oncology nursing
Advanced Oncology Certified Nurse Practitioner (AOCNP) | AOCNP | Oncology nursing
Chemotherapy provider card | ONS chemotherapy; chemotherapy certification; chemo certified | Chemotherapy administration
Certified Pediatric Nurse (CPN) | ?CPN; certified pediatric nurse | Pediatric nursing
Inpatient Obstetric Nursing certification (RNC-OB) | RNC-OB | Labor and delivery
Neonatal Intensive Care Nursing certification (RNC-NIC) | RNC-NIC | Neonatal intensive care
Wound care certification | CWCN; ?WCC; wound care certified; certified wound specialist | Wound care
Certified Wound Ostomy Continence Nurse (CWOCN) | CWOCN; WOCN | Wound care certification; Ostomy care
Certified Hospice and Palliative Nurse (CHPN) | CHPN | Hospice care; Palliative care
Certified Rehabilitation Registered Nurse (CRRN) | CRRN | Rehabilitation nursing
Certified Nephrology Nurse | certified dialysis nurse | Dialysis
Certified Registered Nurse Infusion (CRNI) | CRNI | IV therapy
Vascular Access Board Certified (VA-BC) | VA-BC | IV therapy
Stroke Certified Registered Nurse (SCRN) | SCRN | Stroke care
Certified Neuroscience Registered Nurse (CNRN) | CNRN | Neuroscience nursing
Certified Gastroenterology Registered Nurse (CGRN) | CGRN | Gastroenterology
Psychiatric-Mental Health Nurse certification | PMH-BC | Psychiatric nursing
Sexual Assault Nurse Examiner (SANE) | ?SANE; sexual assault nurse examiner; SANE-A | Forensic nursing
Nurse Executive certification | NE-BC; NEA-BC; CENP; CNML | Nursing management
Certified Nurse Educator | | Nursing education
Nursing Professional Development certification (NPD-BC) | NPD-BC | Nursing education
Certified Case Manager (CCM) | ?CCM; certified case manager | Case management
Accredited Case Manager | | Case management
Certification in Infection Control (CIC) | ?CIC; certified in infection control | Infection control
Certified Diabetes Care and Education Specialist (CDCES) | CDCES; certified diabetes educator | Diabetes care
Lactation Consultant certification (IBCLC) | IBCLC; certified lactation consultant | Lactation support
Certified Lactation Counselor | | Lactation support
Resident Assessment Coordinator certification (RAC-CT) | RAC-CT | MDS assessment
Family Nurse Practitioner (FNP) | FNP; FNP-C; FNP-BC; family nurse practitioner | Nurse Practitioner licence
Psychiatric Nurse Practitioner (PMHNP) | PMHNP; PMHNP-BC; psychiatric nurse practitioner; psychiatric mental health nurse practitioner | Nurse Practitioner licence; Psychiatry
Acute Care Nurse Practitioner (ACNP) | ACNP; AGACNP; AGACNP-BC; acute care nurse practitioner | Nurse Practitioner licence; Acute care
Pediatric Nurse Practitioner (CPNP) | CPNP; pediatric nurse practitioner | Nurse Practitioner licence; Pediatrics
Neonatal Nurse Practitioner (NNP) | NNP; NNP-BC; neonatal nurse practitioner | Nurse Practitioner licence; Neonatal care
Women's Health Nurse Practitioner (WHNP) | WHNP; WHNP-BC | Nurse Practitioner licence; Women's health
Home Health Aide certificate | HHA; CHHA; certified home health aide | Home health care; Personal care
Certified Medication Aide | certified medication technician; ?QMA; medication aide certification | Medication administration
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
Certified Pediatric Hematology Oncology Nurse (CPHON) | CPHON | Oncology nursing; Pediatric nursing
APHON provider card | APHON | Chemotherapy administration
Clinical Nurse Leader (CNL) | CNL; clinical nurse leader | Nursing
Specialist Community Public Health Nurse (SCPHN) | SCPHN | Community nursing
Public Health Nurse certificate | | Community nursing
ANCC certification | ANCC; American Nurses Credentialing Center; RN-BC | Nursing
`;
