export default `
# name | aliases | implies

## Nursing | skill
Nursing | nursing care; nursing practice; clinical nursing; nursing process; adult nursing; Krankenpflege; soins infirmiers; enfermería; 护理学; 临床护理; nursing program; school of nursing; nursing school | Patient care
Patient care | direct patient care; bedside care; caring for patients; cared for patients; care of patients; care for patients; patient-centered care; patient-centred care; clinical care; Patientenversorgung; Patientenbetreuung; soins aux patients; atención al paciente; cuidado de pacientes; 患者护理; patient contact; clinical experience; care to patients; patient assignment of; patient load of; looked after patients; nursed patients; tended to patients; rounded on patients; cared for residents; answered call lights; answered call bells; answering call lights; answering call bells | Health care
?Health care | ?healthcare; medical field; Gesundheitswesen; clinical setting; hospital setting; medical practice
Patient assessment | nursing assessment; clinical assessment; physical assessment; head-to-toe assessment; health assessment; assessed patients; assess patients; assessing patients; patient evaluation; A-E assessments; ABCDE assessments; A to E assessments; respiratory assessments; cardiac assessments; pre-op assessments; auscultated; lung sounds; breath sounds; bowel sounds; neurovascular checks; ?admission assessments; ?assessed residents | Patient care
Care planning | care plan; plan of care; plans of care; nursing care plan; Pflegeplanung; care planned | Patient care
Medication administration | administered medications; administer medications; administering medications; administration of medications; administration of medicines; drug administration; med pass; medication pass; passed meds; passing meds; passed medications; gave medications; Medikamentengabe; administración de medicamentos; gave meds; give meds; giving meds; administered meds; administer meds; administering meds; pushed meds; hung meds; pass meds; gave medicines; administered medicines; administer medicines; administering medicines; giving medications; passing medications; drug rounds; med rounds; medication rounds; medicine rounds; med cart; medication cart; drug trolley; MAR charts; MAR sheets; med administration; administered oral meds; administered oral medications; administered PO meds; administered PO medications; administered PRN meds; administered PRN medications; administered scheduled meds; administered scheduled medications; administered prescribed meds; administered prescribed medications; gave oral meds; gave oral medications; gave PO meds; gave PO medications; gave PRN meds; gave PRN medications; gave scheduled meds; gave scheduled medications; gave prescribed meds; gave prescribed medications; gave PRNs; administered PRNs; medicated patients | Patient care
Medication management | medicines management; managed medications; medication review
Medication reconciliation | med rec; medicines reconciliation; reconciled meds; reconciled medications; reconciling meds; reconciling medications; med reconciliation; reconciled home medications; reconciled medication lists | Medication management
Dosage calculation | drug calculations; medication calculations
Medication titration | titrated drips; drip titration; titrating drips; titratable drips; vasoactive drips; ?vasopressors; vasoactive medications; cardiac drips; pressors; inotropes; titrated levo; titrated Levophed; titrated norepinephrine; titrated noradrenaline; titrated propofol; titrated sedation; titrated vasopressors; titrated pressors; titrated insulin; titrated heparin; titrated Cardizem; titrated nitro; titrated infusions; titrated medications; titrated meds; titrated oxytocin; titrating medications; titrating infusions; insulin drips; Cardizem drips; amiodarone drips; nitro drips; propofol drips; mag drips; ?gtts | Medication administration
?Injections | intramuscular injections; subcutaneous injections; IM injections; administered injections; administering injections; administer injections; giving injections; gave injections; give injections; IM shots; subQ shots; sub-Q shots; subcut shots; subQ injections; sub-Q injections; subcut injections; SQ injections; depot injections; insulin injections; B12 injections; intradermal injections; gave depots; gave insulin; depot clinic; gave long-acting injectables | Medication administration
Immunization | immunisation; ?vaccination; vaccine administration; administered vaccines; ?flu shots; vaccinated patients; vaccinated children; vaccinated adults; vaccinated residents; gave vaccines; gave vaccinations; administering vaccines; administering vaccinations; administer vaccines; administer vaccinations; administered vaccinations; flu jabs; flu clinics; childhood imms
Vital signs | ?vitals; vital sign monitoring; ?clinical observations; Vitalzeichen; signos vitales; taking vitals; took vitals; patient vitals; recorded vitals; got vitals; obtained vitals; obtaining vitals; checked vitals; checking vitals; monitored vitals; monitoring vitals; charted vitals; take vitals; recording vitals; measured vitals; took blood pressures; taking blood pressures; checked blood pressures; checking blood pressures; recorded blood pressures; measured blood pressures; monitored blood pressures; took BPs; checked BPs; blood pressure checks; blood pressure readings; BP and pulse; blood pressure and pulse; pulse and BP; pulse and respirations; pulse and blood pressure; hourly obs; did obs; took obs; patient obs; post-op obs; routine obs; neuro obs; manual BP; manual blood pressure | Patient care
Patient monitoring | monitored patients; monitor patients; monitoring patients; patient observation; q15 checks; 15-minute safety checks; changes in patient condition; changes in resident condition; deteriorating patients | Patient care
Patient education | patient teaching; taught patients; teaching patients; teach patients; educated patients; educate patients; educating patients; patient and family education; discharge teaching; discharge instructions; patient/family education; ?family education; patient counseling; patient counselling; instructed patients; instructed caregivers; instructing patients; instructing caregivers; educated residents and families; educated caregivers; educated families and patients; showed patients how; teach-back method; pre-op teaching; post-op teaching; medication teaching; insulin teaching; return precautions
Patient advocacy | patient advocate; advocated for patients; patient rights; advocate for patients; advocating for patients; advocated for residents
Patient safety | National Patient Safety Goals; WHO checklist; WHO surgical safety checklist; surgical time-outs; pre-procedure time-outs
Triage | ?triaged; ?triaging; triaged patients; patient triage; Emergency Severity Index; Manchester Triage; triaje; triaged walk-ins; triaged arrivals; triaged casualties; ESI levels; ESI scores; ESI triage; triage nurse; triage desk; triage assessments; assigned acuity; triaging patients; triage patients; ran triage; worked triage
Telephone triage | phone triage; nurse advice line; triaged patient calls; triaging patient calls; telephonic triage; nurse line | Triage
Discharge planning | patient discharge; discharge coordination; transitions of care; transitional care; coordinated discharges; coordinating discharges; facilitated discharges; discharge plans; complex discharges; ?TTOs
Care coordination | coordination of care; coordinated care; coordinate care; coordinated patient care; continuity of care; patient navigation; coordinating care; MDT meetings; board rounds
Clinical documentation | charting; patient charting; nursing documentation; nursing notes; progress notes; SOAP notes; medical documentation; Pflegedokumentation; patient documentation; charted assessments; charted care; charted meals; charted intake; charted patient; charted ADLs; charted by exception; nurses' notes; documented patient progress; SOAP documentation; DAP documentation; BIRP documentation; DAP notes; BIRP notes; wrote discharge summaries
Clinical handover | SBAR; ?shift handoff; bedside report; patient handoff; gave handover; gave shift report; gave handoff report; took handover; took shift report; took handoff report; received handover; received shift report; received handoff report; nurse-to-nurse report
Charge nursing | charge nurse; nurse in charge; relief charge; charge experience; charge duties; charge role; served as charge; acted as charge; functioned as charge; worked as charge; serve as charge; serving as charge; rotated as charge; filled in as charge; took charge of the ward; in charge of the ward; charge shifts | Nursing
Precepting | ?preceptor; precepted; practice assessor; oriented new nurses; oriented new RNs; oriented new CNAs; supervised student nurses; supervised nursing students; supervised new nurses; trained student nurses; trained nursing students; trained new nurses; nurse preceptor; oriented new grads
Nursing management | nursing leadership; nursing administration; ward management; nursing supervision | Nursing
Nursing education | nurse education; clinical nurse education | Nursing
Clinical education | clinical teaching; clinical instruction
Clinical supervision
Evidence-based practice | ?EBP; evidence-based care; evidence-based medicine; EBP project; EBP council; EBP committee
Infection control | infection prevention; infection prevention and control; universal precautions; standard precautions; isolation precautions; barrier nursing; barrier nursed; contact precautions; droplet precautions; airborne precautions; isolation rooms; donning and doffing; donned and doffed
Hand hygiene
Aseptic technique | sterile technique; sterile field; ?ANTT; aseptic non-touch technique; gowned and gloved; prepped and draped | Infection control
Bloodborne pathogens | blood borne pathogens | Infection control
Fall prevention | falls prevention; fall precautions; fall risk assessment; bed alarms; chair alarms; fall risk patients; fall risk residents; Morse Fall Scale; Morse scores; reduced patient falls; reduced resident falls; cut patient falls; cut resident falls | Patient safety
Pain management | pain control; pain assessment; assessed pain; managed pain; treated pain; controlled pain; post-op pain; pain scores; pain reassessment; PRN analgesia
Patient-controlled analgesia | PCA pump | Pain management
Chronic disease management | chronic care management; ?disease management; ?long-term conditions
Diabetes care | diabetes management; diabetic care; diabetes education; diabetic teaching; insulin administration; sliding scale insulin; administered insulin | Chronic disease management
Blood glucose monitoring | glucose monitoring; glucometer; blood sugar checks; Accu-Chek; checked sugars; checked blood sugars; checked blood glucose; monitored blood sugars; monitored blood glucose; monitoring blood sugars; monitoring blood glucose; checking blood sugars; checking blood glucose; glucose checks; blood glucose checks; BG checks; CBG checks; blood sugar monitoring; blood sugar testing; blood glucose testing; Accu-Check
Intake and output | ?fluid balance; ?fluid management; strict I&Os; recorded I&Os; monitored I&Os; fluid balance charts; food and fluid charts
Early warning scores | NEWS2; ?MEWS; National Early Warning Score | Patient assessment; Vital signs
Neurological assessment | neuro checks; neuro assessment; Glasgow Coma Scale | Patient assessment
Sepsis management | ?sepsis; sepsis protocol; septic shock
Withdrawal management | CIWA; ?detoxification; medical detox; alcohol withdrawal; detoxing patients; COWS scale; COWS protocol; opioid withdrawal scale; opioid withdrawal protocol
Patient restraints | restraint use; restraint and seclusion
?Personal care | activities of daily living; ?ADL; assisted with ADLs; assist with ADLs; bathing and dressing; toileting; personal hygiene care; Grundpflege; bathed residents; bathed patients; showered residents; showered patients; toileted residents; toileted patients; washed and dressed residents; washed and dressed patients; groomed residents; groomed patients; bathed clients; toileted; bathing residents; bathing patients; showering residents; showering patients; washing residents; washing patients; bathing and grooming; washing and dressing; mouth care; denture care; bedpans; gave bed baths; giving bed baths
Patient transfers | patient handling; ?moving and handling; transferring patients; ambulation; gait belt; patient lifting; hoisted residents; hoisted patients; transferred residents; ambulated residents; ambulated patients; mobilised patients; mobilized patients; transferring residents; ambulating residents; ambulating patients; slide sheets; draw sheets; two-person transfers; pivot transfers; bed-to-chair transfers; wheelchair transfers
Patient transport | transported patients; transporting patients; portering
Continence care | incontinence care; perineal care; bowel and bladder care; peri care; changed briefs; incontinence pads; incontinence briefs; continence pads; continence briefs; incontinent care; incontinent residents; incontinent patients | Personal care
Caregiving | caregiver; companion care; domiciliary care; in-home care; respite care; elderly companionship; senior companionship; live-in care; live-in carer; home carer
Person-centred care | person-centered care; person-centred planning; person-centered planning
MDS assessment | ?MDS; Minimum Data Set; MDS 3.0; RAI process; PDPM; completed MDSs; MDS coordinator; MDS nurse | Long-term care
OASIS assessment | ?OASIS; OASIS documentation; OASIS-E; SOC visits; start of care visits; recert visits; resumption of care visits; OASIS start of care; OASIS SOC | Home health care
Utilization review | utilization management; utilisation review; concurrent review; medical necessity review
Clinical governance | clinical audit
Nursing informatics | | Health informatics; Nursing
Nursing research | | Nursing; Clinical research
Nursing delegation | supervising CNAs; supervised CNAs; delegation to unlicensed personnel; oversaw CNAs; directed CNAs; delegated to CNAs; delegating to CNAs; supervise CNAs; supervised HCAs; supervised nursing assistants; supervised nurse aides; supervised LPNs; supervised PCTs; delegated to HCAs; delegated to nursing assistants; delegated to nurse aides; delegated to LPNs; delegated to PCTs | Nursing; Delegation
Nurse staffing | nurse scheduling; ?staffing ratios; safe staffing | Health care
Patient rounding | hourly rounding; ward rounds; interdisciplinary rounds; multidisciplinary rounds | Patient care
Family-centered care | family-centred care | Patient care
Age-specific care | age-appropriate care; age-specific competencies | Patient care
Patient acuity | high-acuity; acuity assessment | Patient care
Physician orders | physician's orders; provider orders; order transcription; ?standing orders; doctor's orders; MD orders; verbal and telephone orders; telephone and verbal orders; transcribed new orders; transcribed medication orders; transcribing orders; transcribing new orders; transcribing medication orders; ?transcribed orders
Laboratory result interpretation | lab values; ?lab results; interpreting lab results; ?laboratory results
Skin assessment | skin integrity; skin checks; skin rounds; Waterlow score; Waterlow assessment | Patient assessment
Delirium management | delirium; CAM-ICU | Patient care
Sedation management | RASS; sedation vacation; Richmond Agitation-Sedation Scale | Patient care
Anaphylaxis management | ?anaphylaxis; EpiPen
Seizure management | seizure precautions; epilepsy care
VTE prevention | VTE prophylaxis; DVT prophylaxis; sequential compression devices | Patient safety
Advance care planning | advance directives; goals of care; POLST; code status discussions; MOLST; DNACPR; ReSPECT forms
Feeding assistance | assisted with feeding; feeding patients; feeding residents; fed patients; fed residents | Personal care
Medication reminders | medication prompting; medication assistance; prompted medication; prompted medicines
Restorative nursing | restorative care | Long-term care
Patient sitting | ?one-to-one observation; ?1:1 observation; sat 1:1; 1:1 sitter; patient sitter | Patient monitoring
?Shared governance | Magnet designation; unit practice council
Bedside manner

## Nursing specialties | skill
Acute care | acute hospital; inpatient care; acute setting | Patient care
Critical care | intensive care; ICU; intensive care unit; critical care nursing; ?ITU; critically ill; Intensivpflege; Intensivstation; soins intensifs; cuidados intensivos; 重症监护; critical care medicine | Acute care
Medical intensive care | MICU; medical ICU | Critical care
Surgical intensive care | SICU; surgical ICU | Critical care
Cardiac critical care | CVICU; CTICU; CICU; ?CCU; cardiac ICU; cardiovascular ICU; coronary care unit; open heart recovery; fresh open hearts | Critical care; Cardiac care
Neurocritical care | neuro ICU | Critical care
Neonatal intensive care | NICU; neonatal ICU; neonatal intensive care unit | Critical care; Neonatal care
Pediatric intensive care | PICU; paediatric intensive care; pediatric ICU; pediatric intensive care unit | Critical care; Pediatrics
Progressive care | ?PCU; step-down unit; stepdown; ?intermediate care; high dependency unit; ?HDU; ?step-down | Acute care
Medical-surgical nursing | med-surg; medsurg; med/surg; medical-surgical; medical/surgical; med/surgical | Nursing; Acute care
Telemetry monitoring | ?telemetry; ?tele; cardiac telemetry; telemetry unit; telemetry patients; telemetry floor; telemetry nursing; tele strips; tele floor; tele unit; tele patients; tele monitors | Cardiac monitoring
Emergency care | emergency department; emergency room; ?ER; ?ED; ?A&E; accident and emergency; Notaufnahme; majors and resus; resus bay; resus room | Acute care
Emergency nursing | ER nursing; emergency room nursing; ER nurse; emergency nurse; emergency room nurse | Emergency care; Nursing
Trauma care | trauma nursing; trauma center; trauma centre; trauma patients; level I trauma; level 1 trauma; trauma bay; trauma activations; trauma alerts | Acute care
Burn care | burn unit; burns unit | Wound care
Perioperative care | perioperative; perioperative nursing; operating room; operating theatre; ?OR; theatre nursing; intraoperative care | Patient care
Surgical scrubbing | scrub nurse; scrub role; scrubbed cases; circulated and scrubbed; scrubbed and circulated; scrubbed in on; scrubbed in for; scrubbed for cases; scrubbed for surgeries; passed instruments; scrub tech; scrub practitioner | Perioperative care; Aseptic technique
Circulating nursing | circulating nurse; OR circulator; circulated cases; circulated surgical cases; circulated surgeries; circulated for surgeries; circulated for cases; circulated in the OR; circulating role; circulating duties | Perioperative care; Nursing
Surgical counts | sponge counts; swab counts; instrument counts; counted sponges; sponge and needle counts; sponge and instrument counts; swab and instrument counts | Perioperative care
Preoperative care | ?pre-op; pre-operative; preoperative; pre-admission testing | Patient care
Postoperative care | ?post-op; post-operative; postoperative; post-operative care; post-surgical care; fresh post-ops; post-op patients; post-op care; post-surgical patients | Patient care
Post-anesthesia care | PACU; post-anaesthesia care; recovery room; perianesthesia; Aldrete score; ?recovered patients | Postoperative care
Cardiac care | cardiac nursing; cardiovascular care; cardiac patients; heart failure management | Patient care
Stroke care | stroke patients; stroke unit; acute stroke | Patient care
Neuroscience nursing | neuro nursing | Nursing
Oncology nursing | oncology nurse; cancer nursing | Oncology; Nursing
Pediatric nursing | paediatric nursing; children's nursing; pediatric nurse | Pediatrics; Nursing
Neonatal care | newborn care; neonatal; neonatal nursing; newborn nursery; neonatology | Patient care
Labor and delivery | labour and delivery; labor & delivery nursing; ?L&D; labour ward; intrapartum care; laboring patients; laboring women; laboring mothers; laboring moms; labouring patients; labouring women; labouring mothers; labouring moms; vaginal births; vaginal deliveries; cervical checks; cervical exams; L&D nurse; L&D unit; women in labor; women in labour | Maternity care
Maternity care | ?maternal health; perinatal care; obstetric nursing; maternal-child health | Patient care
Prenatal care | antenatal care; antepartum; antenatal clinics; antenatal visits; antenatal appointments; antenatal checks; prenatal clinics; prenatal visits; prenatal appointments; prenatal checks | Maternity care
Postpartum care | postnatal care; postpartum; mother-baby; couplet care; fundal checks; fundal massage; lochia; postnatal ward; postnatal checks; postnatal visits | Maternity care
Midwifery | | Maternity care
Lactation support | breastfeeding support; lactation consulting; breastfeeding education; latch and positioning; latch and pumping; latching and positioning; latching and pumping; positioning and latch; assisted with breastfeeding; helped with breastfeeding; breastfeeding assistance; breastfeeding mothers; breastfeeding moms; infant feeding support
Psychiatric nursing | mental health nursing; psych nursing; behavioral health nursing; psych nurse | Nursing; Mental health
Learning disability nursing | | Nursing
Geriatric care | geriatrics; elderly care; elder care; eldercare; aged care; care of the elderly; ?gerontology; geriatric; senior care; Altenpflege; elderly patients; elderly residents; frail patients; frail residents
Dementia care | dementia; memory care; Alzheimer's care; ?Alzheimer's; residents with Alzheimer's; patients with Alzheimer's; clients with Alzheimer's; ?sundowning | Geriatric care
Long-term care | ?LTC; nursing home; care home; ?residential care
Skilled nursing facility care | SNF; skilled nursing facility; ?skilled nursing; subacute care | Long-term care
Long-term acute care | LTACH; LTAC | Acute care
Assisted living | senior living
Home health care | home health; home healthcare; home care; homecare; private duty nursing; homebound patients | Patient care
Community nursing | community health nursing | Nursing
Health visiting | | Community nursing
District nursing | | Community nursing
Public health nursing | | Community nursing
Hospice care | hospice; hospice nursing | End-of-life care
Palliative care | palliative; palliative medicine | Patient care
End-of-life care | actively dying; dying patients; dying residents; comfort care; EOL care; anticipatory medicines; anticipatory medications; anticipatory meds; terminally ill patients | Patient care
Postmortem care | last offices; post-mortem care | Patient care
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
Wound care | wound management; dressing changes; wound dressing; wound assessment; tissue viability; Wundversorgung; Wundmanagement; soins des plaies; cuidado de heridas; 伤口护理; dressed wounds; packed wounds; irrigated wounds; cleaned wounds; measured wounds; assessed wounds; treated wounds; changed dressings; changing dressings; wound packing; wound irrigation; wound treatments; wet-to-dry; sterile dressings; staged pressure ulcers; staged pressure injuries; staged pressure sores; dressed burns; dressed ulcers; dressed lacerations | Patient care
Negative pressure wound therapy | wound vac; NPWT; VAC therapy | Wound care
Pressure injury prevention | ?pressure ulcer; ?pressure injury; pressure area care; Braden Scale; ?pressure sores | Patient care
Wound debridement | debridement | Wound care
Compression therapy | compression bandaging; leg ulcer management; Unna boots; compression wraps
Ostomy care | stoma care; colostomy care; ostomy; colostomy; ileostomy; urostomy; stoma bags | Patient care
Suturing | wound closure; laceration repair; sutured; repaired lacerations; lac repairs
Suture removal | staple removal; suture and staple removal; removed sutures; removed staples and sutures; removed stitches | Wound care
Splinting and casting | splinting; ?cast application; orthopedic casting; splinted; applied splints; applied casts
Surgical drain care | JP drains; ?drain management; Jackson-Pratt
Phlebotomy | venipuncture; venepuncture; blood draw; drawing blood; drew blood; draw blood; drew labs; drawing labs; lab draws; blood collection; Blutentnahme; flebotomía; took bloods; taking bloods; took blood samples; taking blood samples; drew blood samples; drawing blood samples; draw labs; lined and labbed; venous draws; butterfly draws; morning lab draws; butterfly needles; order of draw; hard sticks; phlebotomized; bloods and cannulas | Specimen collection
Capillary puncture | fingerstick; finger stick; heel stick | Specimen collection
Specimen collection | ?collected specimens; ?collecting specimens; ?collect specimens; collected urine; collected stool; collected sputum; collected lab specimens; collected blood samples; obtained specimens
Point-of-care testing | POCT; CLIA-waived testing; i-STAT; rapid strep; rapid flu; urine dips; urine dipsticks; POC testing
IV therapy | intravenous therapy; infusion therapy; IV infusion; IV medications; IV fluids; IV administration; IV push; intravenous medications; Infusionstherapie; hung IVs; hanging IVs; managed IVs; maintained IVs; monitored IVs; administered IVs; hung fluids; hung antibiotics; IV antibiotics; IV meds; IV drips; IV piggybacks; IV hydration; IVABs; IVPB; IVIG; gave infusions; administered infusions | Medication administration
IV insertion | IV starts; starting IVs; started IVs; IV placement; ?cannulation; IV cannulation; peripheral IV; IV access; inserted IVs; placed IVs; start IVs; inserting IVs; placing IVs; initiated IVs; inserted cannulas; sited cannulas; IVs a shift; IVs per shift; ?cannulated | IV therapy
Ultrasound-guided IV insertion | ultrasound-guided IV; USGIV | IV insertion
Central line care | ?central line; central venous catheter; CVC care; ?port access; CLABSI prevention; accessed ports; accessing ports; de-accessed ports; port-a-cath; mediport; Hickman lines; CVC dressings | IV therapy
PICC line care | PICC; PICC line | Central line care
PICC insertion | | PICC line care
Midline catheter care | midline catheter | Central line care
Arterial line care | arterial line; zeroed A-lines; A-lines and CVPs; A-lines and central lines; ?art lines | Hemodynamic monitoring
Intraosseous access | EZ-IO; IO access
Blood transfusion | blood administration; blood product administration; ?blood products; transfusions; PRBCs; transfused; hung blood; hanging blood; administered blood products; massive transfusion protocol; packed red blood cells | Patient care
Chemotherapy administration | ?chemotherapy; ?chemo; chemotherapy infusion; ?SACT; administered chemotherapy; administering chemotherapy; administer chemotherapy; hung chemo; gave chemo; infused chemo; administered chemo; pushed chemo; gave chemotherapy; infused chemotherapy; chemo infusions | Oncology; Medication administration
Parenteral nutrition | TPN; total parenteral nutrition
Enteral feeding | tube feeding; enteral nutrition; G-tube; PEG tube; PEG feeding; feeding tube; gastrostomy care; tube feeds; bolus feeds; PEG feeds; NG feeds; enteral feeds; gastrostomy feeds; J-tube; bolus feedings
Nasogastric tube insertion | NG tube; nasogastric tube; NGT; Dobhoff; dropped NGs; placed NGs; inserted NGs; Ryles tube
Urinary catheterization | urinary catheterisation; ?catheterisation; ?catheterization; Foley catheter; catheter insertion; urinary catheter; placed Foleys; inserted Foleys; inserting Foleys; placing Foleys; Foley insertion; straight cath; straight cathed; straight catheterization; catheterized patients; catheterised patients; indwelling catheters; suprapubic catheters; intermittent catheterization | Patient care; Catheter care
Catheter care | CAUTI prevention; Foley care; catheter bags | Patient care
Airway management | advanced airway; bag-valve-mask
Intubation | endotracheal intubation; rapid sequence intubation | Airway management
Extubation | | Airway management
Tracheostomy care | trach care; tracheostomy; tracheotomy care; trach; trached; trachy care; inner cannulas | Airway management
Airway suctioning | ?suctioning; deep suctioning; endotracheal suctioning; inline suctioning; nasotracheal suctioning; suctioned airways; suctioned secretions | Airway management
Ventilator management | ?mechanical ventilation; vent management; ?ventilator; ?vents; ventilator care; ventilated patients; vented patients; ventilator patients; ventilator weaning; managed ventilators; Beatmung; ventilación mecánica; vent checks; vent settings; vent changes; vent weaning; vent patients; vent dependent; ventilator settings; ventilator checks; ventilator dependent; off the ventilator; spontaneous breathing trials; vented and sedated; intubated and ventilated; intubated and vented; sedated and ventilated; sedated and vented; intubated and sedated; trachs and vents; vents and trachs; vents and drips; ?off the vent | Respiratory care
Non-invasive ventilation | noninvasive ventilation; BiPAP; ?CPAP; ?NIV | Respiratory care
Oxygen therapy | oxygen administration; high-flow nasal cannula; supplemental oxygen; titrated O2; titrated oxygen; administered O2; administered oxygen; weaned O2; weaned oxygen; nasal cannula; non-rebreather; Optiflow; Vapotherm; Airvo | Respiratory care
Nebulizer therapy | nebulizer; nebuliser; breathing treatments; aerosol therapy; neb treatments; gave nebs; DuoNebs | Respiratory care
Chest tube management | chest tube; chest drain | Patient care
Arterial blood gas analysis | ?ABG; arterial blood gas; blood gas analysis; drew ABGs; drew gases; drew blood gases; interpreted ABGs; interpreted gases; interpreted blood gases; ran ABGs; ran blood gases; ABG interpretation; ABG draws; arterial sticks; arterial punctures
Pulse oximetry | pulse oximeter; pulse ox; O2 sats
Capnography
Cardiac monitoring | cardiac monitor; heart monitoring | Patient monitoring
Electrocardiography (ECG) | ECG; EKG; electrocardiogram; electrocardiography; ?12-lead; got 12-leads; obtained 12-leads; ran 12-leads; did 12-leads; performed 12-leads
ECG interpretation | EKG interpretation; rhythm interpretation; arrhythmia recognition; dysrhythmia recognition; rhythm strips; read EKGs; read ECGs; read rhythms; interpreted EKGs; interpreted ECGs; interpreted rhythms | Electrocardiography (ECG)
Hemodynamic monitoring | haemodynamic monitoring; hemodynamics; invasive monitoring; cardiac outputs; wedge pressures; CVP monitoring; CVP lines; CVP readings; FloTrac; PiCCO | Patient monitoring
Pulmonary artery catheter care | Swan-Ganz; pulmonary artery catheter; PA catheters | Hemodynamic monitoring
Intracranial pressure monitoring | ICP monitoring; external ventricular drain; ?EVD | Patient monitoring
Extracorporeal membrane oxygenation (ECMO) | ECMO; extracorporeal membrane oxygenation | Critical care
Targeted temperature management | therapeutic hypothermia | Critical care
Defibrillation | ?defibrillator; defibrillated
Cardioversion | cardioverted
Transcutaneous pacing
Emergency resuscitation | code blue; ?rapid response team; resuscitation; ?crash cart; ?code team; code pager; resuscitated patients; resuscitated newborns; resuscitated infants; resuscitated neonates; cardiac arrest calls; cardiac arrest team; crash calls; crash team; crash bleep; chest compressions; ?ran codes; ?responded to codes
Moderate sedation | conscious sedation; procedural sedation; IV sedation
Epidural care | epidural; epidural management | Pain management
Fetal monitoring | foetal monitoring; electronic fetal monitoring; fetal heart monitoring; cardiotocography; ?CTG; late decels; variable decels; fetal strips; fetal tracings; FHR strips; FHR tracings; fetal heart tones; fetal heart tracings; interpreted CTGs; non-stress tests | Maternity care
Dialysis | renal dialysis; renal replacement therapy | Patient care
Hemodialysis | haemodialysis | Dialysis
Peritoneal dialysis | CAPD | Dialysis
Continuous renal replacement therapy (CRRT) | CRRT; CVVH; CVVHD; continuous renal replacement therapy; Prismaflex | Dialysis; Critical care
Apheresis | plasmapheresis
Cervical screening | Pap smear; smear test
Ear irrigation | ear lavage; ear syringing; microsuction
?TB testing | PPD testing; tuberculin skin test; Mantoux
Prone positioning | proning; proned | Critical care
Nerve stimulator monitoring | train of four; neuromuscular blockade | Patient monitoring
Thrombolytic therapy | thrombolysis; alteplase; tPA administration | Medication administration
Heparin infusion | heparin drip; heparin protocol | IV therapy
Insulin pump therapy | insulin pump; continuous glucose monitoring | Diabetes care
Sheath removal | sheath pulls; TR band; pulled sheaths | Cardiac care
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
NMC registration | ?NMC; NMC PIN; NMC registered; NMC register; Nursing and Midwifery Council | Nursing licence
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
