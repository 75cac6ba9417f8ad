export default `
# name | aliases | implies

## Medicine | skill
?Medicine | clinical medicine; Humanmedizin; médecine; medicina; 临床医学 | Health care
Medical diagnosis | differential diagnosis; clinical diagnosis; diagnosis and treatment; diagnose and treat; diagnosed and treated; diagnosed conditions; diagnosed illnesses; diagnosing and treating; diagnose and manage; diagnosed and managed; differential diagnoses; diagnostic reasoning; diagnose, treat; undifferentiated presentations | Patient care
Physical examination | physical exam; history and physical; clinical examination; sports physicals; school physicals; H&Ps; histories and physicals | Patient assessment
Medical history taking | patient history; medical history; history taking; took histories; obtained histories; patient histories; medical histories
Treatment planning | treatment plan; treatment goals; therapy goals; therapy plans; rehab goals
?Prescribing | prescribe medications; prescriptive authority; prescribing medications; wrote prescriptions; e-prescribing; prescribe independently; prescribing authority; prescribe and adjust; prescribe and manage; prescribe and titrate; prescribe and monitor; prescribed and adjusted; prescribed and managed; prescribed and titrated; prescribed and monitored; initiated pharmacotherapy
Clinical judgment | clinical judgement; clinical decision making; clinical reasoning
Medical terminology | medical terms
Anatomy and physiology | ?anatomy; ?physiology; human anatomy
Pathophysiology
Health sciences | allied health | Health care
Primary care | ?general practice; GP surgery; GP practice; practice nursing; practice nurse; PCP for; federally qualified health center; FQHC; patient-centered medical home; primary health care | Patient care
Family medicine | family practice | Primary care
Preventive care | preventive medicine; preventative care; health screening; wellness exams; NHS health checks; annual wellness visits; Medicare wellness visits; wellness visits; preventive screenings; cancer screening
Internal medicine | general medicine | Medicine
Hospital medicine | | Internal medicine
Emergency medicine | | Emergency care
Pediatrics | paediatrics; pediatric; paediatric; pediatric care; ?peds; children's ward; children's clinic; children's unit; pediatric patients; pediatric practice; well-child; well-baby checks; ?sick children; infants, children and adolescents; pediatrician's office; ?paeds | Health care
Obstetrics and gynecology | obstetrics; gynecology; gynaecology; OB/GYN; OBGYN; obstetrics and gynaecology | Women's health
Women's health | reproductive health; ?family planning; sexual health; well-woman; ?pelvic exams; menopause care; colposcopy
Fertility treatment | IVF; in vitro fertilization; reproductive endocrinology
Embryology | ICSI; embryo culture; vitrification | Fertility treatment
Cardiology | cardiovascular medicine | Health care
Cardiac catheterization | cath lab; cardiac catheterisation; catheterization lab; catheter lab; catheterization laboratory; heart caths; cardiac caths; coronary angiography; coronary angiograms; diagnostic caths | Cardiology
Interventional cardiology | angioplasty; percutaneous coronary intervention; primary PCI; coronary stents; TAVR; TAVI; structural heart; IVUS | Cardiac catheterization
Cardiac electrophysiology | EP lab; cardiac ablation; electrophysiology lab; EP studies; AF ablations; pacemaker implants; ICD implants; EnSite; CARTO mapping | Cardiology
Oncology | cancer care; medical oncology; cancer treatment; cancer patients; patients with cancer; hem/onc; haemato-oncology; solid tumors; complications of chemotherapy; side effects of chemotherapy; receiving chemotherapy; undergoing chemotherapy; chemotherapy patients
Hematology | haematology; hematological; haematological
Neurology | ?neurological disorders
Nephrology | renal care; ?kidney disease; renal unit; renal patients; renal medicine; chronic kidney disease; end-stage renal disease; ESRD; ESKD; ?CKD
Gastroenterology | GI clinic; GI nursing; GI patients; inflammatory bowel disease
Hepatology | | Gastroenterology
Endoscopy | colonoscopy; ?EGD; gastroscopy; GI lab; GI procedures; colonoscopies; polypectomy; polypectomies; sigmoidoscopy; endoscopic procedures; EGDs; ?OGD
ERCP | | Endoscopy
Pulmonology | pulmonary medicine; respiratory medicine
Bronchoscopy | bronchs; EBUS; bronchoalveolar lavage
Endocrinology
Rheumatology
Dermatology
Mohs surgery | | Dermatology
Urology
Ophthalmology | ophthalmic; eye clinic; retina clinic; ?glaucoma; intravitreal injections; eye surgery; vitrectomy; vitrectomies; ?cataracts; ocular disease; macular degeneration; diabetic retinopathy; ?dry eye
Otolaryngology | ?ENT; ear nose and throat
Orthopedics | orthopaedics; orthopedic; orthopaedic; trauma and orthopaedics; ?ortho; ortho cases; ortho trauma; ortho patients; hip fractures; fracture clinic; ORIF; ACL reconstruction; ACL repair; rotator cuff repair
Joint replacement surgery | joint replacement; total joints; total joint replacement; total joint arthroplasty; arthroplasty; total hips; total knees; hip replacements; knee replacements; hip and knee replacements; TKA; ?TKR | Orthopedics
Sports medicine | ?sports injuries; athletic injuries; return to play; injured athletes; ACL tears; sports physio
Occupational medicine
Infectious diseases | communicable diseases
HIV care | ?HIV/AIDS; ?HIV; antiretroviral therapy | Infectious diseases
Allergy testing | allergy shots; allergy and immunology
Psychiatry | psychiatric care; psychiatric; ?psych; psych patients | Mental health
Psychopharmacology | psychotropic medications; psychotropics; psychiatric medications; ?antipsychotics; ?mood stabilizers; ?SSRIs; ?clozapine | Pharmacology
Psychiatric medication management | psychotropic medication management; psychopharmacological management; managed psychotropics; managed psychotropic medications; managed psychiatric medications; managed SSRIs; managed antidepressants; managed antipsychotics; managed mood stabilizers; adjusted psychotropics; adjusted psychotropic medications; adjusted psychiatric medications; adjusted SSRIs; adjusted antidepressants; adjusted antipsychotics; adjusted mood stabilizers; prescribe psychotropics; prescribe psychotropic medications; prescribe psychiatric medications; prescribe SSRIs; prescribe antidepressants; prescribe antipsychotics; prescribing psychotropics; prescribing psychotropic medications; prescribing psychiatric medications; prescribing SSRIs; prescribing antidepressants; prescribing antipsychotics | Psychopharmacology; Medication management; Psychiatry
Pathology | anatomic pathology; clinical pathology
Podiatry | chiropody; diabetic foot care
Sleep medicine | polysomnography; sleep studies; polysomnograms; sleep lab; CPAP titration; scored sleep studies; ?PSG; MSLT; home sleep testing
Anesthesia | anaesthesia; anesthesiology; anaesthetics; general anesthesia; general anesthetics; general anaesthetics; TIVA; monitored anesthesia care; administered anesthetics; isoflurane; sevoflurane; anesthetic monitoring; anesthesia monitoring; monitored anesthesia; anesthetized
Regional anesthesia | nerve blocks; spinal anesthesia; regional anaesthesia; neuraxial; placed epidurals; spinals and epidurals; interscalene blocks; adductor canal blocks; TAP blocks; popliteal blocks; ultrasound-guided blocks | Anesthesia
Surgery | surgical procedures; Chirurgie; cirugía | Health care
General surgery | appendectomy; cholecystectomy; hernia repair; colectomy; bowel resection; colorectal surgery; ?general cases | Surgery
Laparoscopic surgery | laparoscopy; minimally invasive surgery; laparoscopic; laparoscopic procedures; lap choles; lap appys; keyhole surgery | Surgery
Robotic surgery | da Vinci surgical system; da Vinci robot; robotic-assisted; robot-assisted surgery; robotic-assisted surgery; surgical robotics; surgical robots; robotic cases; robotic procedures; robotic prostatectomy; robotic hysterectomy; robotic knees; da Vinci Xi; da Vinci Si; da Vinci cases; daVinci robot; Mako robot; Stryker Mako; ROSA robot; docked the robot; the da Vinci; the Mako; Mako knees; Mako cases; Mako hips | Surgery
Cardiothoracic surgery | cardiac surgery; thoracic surgery; open heart surgery; CABG; open heart cases; cardiac cases; cardiovascular surgery; ?valve replacements; coronary artery bypass; bypass grafts; thoracotomy; lobectomy; endoscopic vein harvesting; aortic valve replacement; aortic valve repair; mitral valve replacement; mitral valve repair | Surgery
Neurosurgery | craniotomy; neurosurgical; neuro cases; aneurysm clipping | Surgery
Spine surgery | spinal surgery; spine cases; spinal fusion; lumbar fusion; cervical fusion; laminectomy; discectomy; ACDF; TLIF | Surgery
Plastic surgery | reconstructive surgery | Surgery
Cosmetic surgery | | Plastic surgery
Vascular surgery | endovascular; vascular cases; carotid endarterectomy; EVAR; fem-pop bypass | Surgery
Surgical assisting | surgical technology; assisted in surgery; assisted surgeons; assisted the surgeon | Perioperative care
Surgical first assisting | surgical first assist; ?first assist; first assisted; first-assist in; first assist for; first assist on; surgical first assistant; first assisting | Surgical assisting
Minor procedures | minor surgery; incision and drainage; skin biopsy; joint injections; punch biopsies; shave biopsies; in-office procedures; drained abscesses; abscess drainage; toenail removal; lesion removal; cryotherapy of warts; mole removals; minor surgical procedures; minor ops; skin tag removal; excisions and biopsies; biopsies and excisions
Lumbar puncture
Point-of-care ultrasound | POCUS; bedside ultrasound | Sonography
Medical assisting | ?back office MA; clinical back office | Patient care
Medical scribing | medical scribe | Clinical documentation
Emergency medical services | ?EMS; prehospital care; pre-hospital care; paramedicine; ambulance service; ALS unit; BLS unit; ALS ambulance; BLS ambulance; ambulance crew; ambulance calls; ambulance trust; ambulance experience; frontline ambulance; 911 ambulance; emergency ambulance; prehospital; pre-hospital; ePCR; interfacility transports; on an ambulance | Patient care
Spinal immobilization | spinal immobilisation; spinal motion restriction
Hemorrhage control | haemorrhage control; bleeding control; Stop the Bleed; TCCC
Medical ethics | bioethics
Acupuncture
Traditional Chinese medicine
Chiropractic | spinal manipulation; chiropractic adjustments; Doctor of Chiropractic
Osteopathy | osteopathic manipulation
Genetic counseling | genetic counselling | Genetics
?Diagnostic testing | ?diagnostic tests; ?diagnostic procedures; diagnostic studies; ordered and interpreted labs; ordered and interpreted diagnostic tests; ordered and interpreted tests; order and interpret labs; order and interpret diagnostic tests; order and interpret tests; ordering and interpreting labs; ordering and interpreting diagnostic tests; ordered labs; order and read labs; ordered and read labs; ordered imaging; ordered investigations; ordered bloodwork; requested investigations; diagnostic workups; interpreted labs; interpreted investigations
Physiatry | physical medicine and rehabilitation; PM&R | Rehabilitation
Addiction medicine | | Substance use treatment
Integrative medicine | functional medicine; holistic medicine
Naturopathy | | Integrative medicine
Cataract surgery | phacoemulsification; cataract cases; cataract lists; ?phaco | Ophthalmology
Refractive surgery | LASIK | Ophthalmology
Arthroscopy | arthroscopic surgery; knee scopes; shoulder scopes; arthroscopic | Orthopedics; Surgery
Mortuary science | funeral directing
Embalming | | Mortuary science
Autopsy | autopsies; post-mortem examination; forensic pathology | Pathology

## Public health | skill
Public health | ?community health; global health; santé publique; salud pública
Epidemiology | epidemiological; epidemiologic | Public health
Disease surveillance | outbreak investigation | Epidemiology
Contact tracing | | Public health
Health education | health promotion; wellness education
Population health | population health management; social determinants of health
Health policy | healthcare policy | Public policy
Health economics | HEOR; health technology assessment; pharmacoeconomics

## Medical licences | licence
Medical licence | medical license; licensed physician; license to practice medicine; licence to practise medicine; medical licensure; Approbation als Arzt; physician license; physician and surgeon license | Medicine
GMC registration | General Medical Council; ?GMC; GMC registered; GMC register | Medical licence
GMC Specialist Register | specialist register | GMC registration
GMC GP Register | GP Register | GMC registration
Irish Medical Council registration | Medical Council of Ireland; Irish Medical Council; ?IMC | Medical licence
DEA registration | DEA license; DEA certificate; DEA number; ?DEA; DEA registered; DEA licensure; Drug Enforcement Administration registration; controlled substance registration | Prescribing
Physician Assistant licence | PA-C; NCCPA; physician assistant license; certified physician assistant; physician assistant-certified; National Commission on Certification of Physician Assistants; PANCE; physician assistant licensure; board-certified PA | Patient care
Emergency Medical Technician (EMT) | EMT; EMT-B; EMT-Basic; NREMT; emergency medical technician | Emergency medical services
Advanced Emergency Medical Technician (AEMT) | AEMT; advanced EMT | Emergency Medical Technician (EMT)
Paramedic licence | EMT-P; paramedic license; paramedic certification; licensed paramedic; certified paramedic; NREMT-P; NREMT paramedic; nationally registered paramedic; national registry paramedic; registered paramedic; EMT-Paramedic; paramedic licensure | Emergency Medical Technician (EMT)
Flight Paramedic certification (FP-C) | FP-C | Paramedic licence
Chiropractic licence | chiropractic license; licensed chiropractor | Chiropractic

## Medical certificates | certificate
Board certification | board certified; diplomate
Internal medicine board certification | ABIM | Board certification; Internal medicine
Family medicine board certification | ABFM | Board certification; Family medicine
USMLE | United States Medical Licensing Examination; COMLEX
ECFMG certification | ECFMG
MRCP | Member of the Royal College of Physicians | Internal medicine
MRCS | | Surgery
FRCS | | MRCS
MRCGP | | Primary care
Certified Medical Assistant | CCMA; ?CMA; ?RMA; registered medical assistant; AAMA; certified clinical medical assistant; medical assistant certification; certification as a medical assistant; certification in medical assisting; certified as a medical assistant; national certified medical assistant; medical assistant-certified; CMA (AAMA) | Medical assisting
Certified Phlebotomy Technician | certified phlebotomist; phlebotomy certification; phlebotomy certificate; ?PBT; PBT(ASCP); phlebotomy technician certification; registered phlebotomy technician; phlebotomy license; NHA phlebotomy; CPT-1; CPT1 | Phlebotomy
Certified Surgical Technologist | ?CST; NBSTSA; surgical technologist certification; surgical technology certification; National Board of Surgical Technology and Surgical Assisting | Surgical assisting
Tech in Surgery - Certified (TS-C) | TS-C; Tech in Surgery - Certified; Tech in Surgery | Surgical assisting
Certified Surgical First Assistant (CSFA) | CSFA; certified surgical first assistant; certified surgical assistant | Surgical first assisting
Certified Health Education Specialist (CHES) | CHES; certified health education specialist | Health education
Master Certified Health Education Specialist (MCHES) | MCHES | Certified Health Education Specialist (CHES)

## Dental | skill
Dentistry | general dentistry; dental care; ?dental; Zahnmedizin; odontología | Health care
Dental assisting | chairside assisting; ?chairside; four-handed dentistry; dental nursing; assisted chairside; assisted the dentist; assisted dentists; four-handed; assisted the hygienist; set up operatories; placed rubber dams | Dentistry
Dental hygiene | dental prophylaxis; teeth cleaning; prophys; prophies; adult prophy; prophylaxis appointments; Cavitron; ultrasonic scaling; ultrasonic scalers; hand scaling; dental cleanings; scale and polish | Dentistry
Oral hygiene instruction | oral hygiene education; oral health education; oral hygiene advice; ?OHI; brushing and flossing | Dentistry
Scaling and root planing | root planing; ?SRP; quads of SRP; root surface debridement; non-surgical periodontal therapy; nonsurgical periodontal therapy | Dental hygiene; Periodontics
Fluoride and sealant application | fluoride treatment; fluoride varnish; dental sealants; fissure sealants; applied fluoride; placed sealants; applied sealants; sealants and fluoride; fluoride and sealants; fluoride application; silver diamine fluoride | Dentistry
Coronal polishing | polished teeth | Dentistry
Dental radiography | dental X-rays; bitewings; panoramic X-rays; ?CBCT; dental radiographs; periapicals; panorex; full mouth series; BWX; FMX; ?panos; ?OPG; intraoral X-rays; intraoral radiographs; panoramic radiographs; dental radiology; cephalometric | Dentistry
Dental impressions | alginate impressions; took impressions; taking impressions; alginates; bite registrations; poured models | Dentistry
Intraoral scanning | intraoral scans; intraoral scanner; digital impressions; 3Shape TRIOS; ?digital scanning | Dental impressions
Dental laser therapy | ?diode laser; laser bacterial reduction; soft tissue laser; laser-assisted periodontal therapy; dental lasers; laser curettage | Dentistry
Dental charting | periodontal charting; perio charting; periodontal probing; probing depths; pocket charting; six-point charting; ?BPE | Dentistry
Restorative dentistry | composite fillings; dental restorations; placed fillings; placed composites; composite restorations; amalgam restorations; fillings and crowns; crowns and fillings; restorative procedures; inlays and onlays | Dentistry
Prosthodontics | ?dentures; crown and bridge; crown preps; partial dentures; complete dentures; full-arch; packed cord; retraction cord; final impressions; seated crowns; cemented crowns | Dentistry
Temporary crowns | provisional crowns; provisional restorations; temp crowns; fabricated provisionals; fabricated temporaries; made provisionals; made temporaries; cemented provisionals; cemented temporaries | Dentistry
Endodontics | root canal; molar endo; molar RCTs; rotary files; rotary endo; pulpotomy; apicoectomy | Dentistry
Periodontics | periodontal therapy; periodontology; periodontal maintenance; perio maintenance; periodontal disease; periodontitis; Arestin; gum disease | Dentistry
Orthodontics | orthodontic; Invisalign; clear aligners; archwires; bonded brackets; placed brackets; debonding | Dentistry
Oral surgery | maxillofacial surgery; alveoloplasty; socket preservation; sinus lifts | Dentistry
Tooth extraction | dental extractions; surgical extractions; simple extractions; extracted teeth; wisdom teeth; third molars; exodontia; ?extractions | Dentistry
Dental implants | implant dentistry; implantology; implant restorations; implant crowns; restored implants; All-on-4; ?implant placement; ?placing implants; ?placed implants | Dentistry
Oral cancer screening | oral cancer exams; for oral cancer; VELscope | Dentistry
Cosmetic dentistry | porcelain veneers | Dentistry
Teeth whitening | bleaching trays; whitening trays; in-office whitening
Pediatric dentistry | paediatric dentistry | Dentistry
Dental treatment coordination | treatment plan presentation; dental insurance billing; presented treatment plans; presenting treatment plans; case acceptance | Dentistry
Dental laboratory work | dental lab; dental ceramics | Dentistry
Local anesthesia | local anaesthesia; local anaesthetic; local anesthetic; inferior alveolar blocks; ID blocks; infiltration anesthesia; infiltrations and blocks; blocks and infiltrations; lidocaine injections
Nitrous oxide sedation | ?nitrous oxide; inhalation sedation

## Dental | tool
Dentrix | | Dental practice software
Eaglesoft | | Dental practice software
Open Dental | | Dental practice software
SOE Exact | Software of Excellence | Dental practice software
?Dentally | | Dental practice software
Carestream R4 | | Dental practice software
Dexis | | Dental radiography
CEREC | | Restorative dentistry
iTero | | Intraoral scanning
Dental practice software | dental software; dental practice management software | Electronic health records

## Dental | licence
Dental licence | dental license; licensed dentist | Dentistry
Registered Dental Hygienist (RDH) | RDH; registered dental hygienist; dental hygiene license; dental hygienist license; licensed dental hygienist; dental hygiene licensure | Dental hygiene
Registered Dental Assistant (RDA) | ?RDA; registered dental assistant | Dental assisting
Certified Dental Assistant | DANB; Dental Assisting National Board; dental assistant certification | Dental assisting
Dental radiography certificate | dental X-ray license; dental X-ray certification; dental X-ray certificate; dental radiology license; dental radiology certification; dental radiology certificate; dental radiography license; dental radiography certification; dental radiography permit; DANB Radiation Health and Safety; Radiation Health and Safety; DANB RHS | Dental radiography
Local anesthesia permit | local anesthesia certification; local anesthesia certificate; local anesthesia license; local anesthesia endorsement; local anesthesia certified | Local anesthesia
Expanded Functions Dental Assistant (EFDA) | EFDA; expanded functions dental assistant; expanded duties dental assistant; EDDA; RDAEF | Dental assisting
National Diploma in Dental Nursing | NEBDN; diploma in dental nursing | Dental assisting
GDC registration | General Dental Council; ?GDC; GDC registered; GDC number; registered with the GDC | Dentistry

## Pharmacy | skill
Pharmacy | pharmacy practice; pharmacy operations; Pharmazie; pharmacie; farmacia; 药学 | Health care
Pharmacology | pharmacotherapy
Community pharmacy | retail pharmacy; chain pharmacy; independent pharmacy; chain drugstore; high street pharmacy; outpatient pharmacy; Pharmacy First; New Medicine Service | Pharmacy
Hospital pharmacy | inpatient pharmacy; clinical pharmacy; health-system pharmacy; central pharmacy; ward pharmacy; unit dose; cart fill | Pharmacy
Specialty pharmacy | | Pharmacy
Prescription dispensing | filling prescriptions; filled prescriptions; fill prescriptions; prescription processing; filled scripts; dispensed scripts; dispensed prescriptions; dispensed items; scripts a day; scripts per day; prescriptions a day; prescriptions per day; processed prescriptions; typed prescriptions; entered prescriptions; prescription filling; prescription entry; prescription data entry; ?dispensary; labelled and dispensed | Pharmacy; Medication dispensing
Medication dispensing | dispensing medications; dispensed medications; dispense medications
Prescription verification | drug utilization review; medication order review; order verification; verified prescriptions; verified medication orders; verified inpatient orders; verified scripts; clinically screened prescriptions; screened prescriptions; clinical screening of prescriptions; final verification; ?DUR | Pharmacy
Drug interactions | | Pharmacology
Prescription refills | medication refills; refill requests; repeat prescriptions; called in refills; call in refills; queued refills; processed refills; refilled prescriptions; prescription renewals; Rx refills; med refills
Chemotherapy compounding | compounded chemo; compounded chemotherapy; mixed chemo; mixed chemotherapy; prepared chemo; prepared chemotherapy; chemo compounding; hazardous compounding; hazardous sterile compounding; chemotherapy preparation | Sterile compounding; Hazardous drug handling
Compliance aid preparation | compliance aids; monitored dosage systems; made up dosette boxes; made up blister packs; filled dosette boxes; filled blister packs; prepared dosette boxes; prepared blister packs; dispensed dosette boxes; dispensed blister packs; MDS trays; multi-dose packaging | Prescription dispensing
Pharmaceutical compounding | ?compounding; non-sterile compounding; USP 795 | Pharmacy
Sterile compounding | IV admixture; USP 797; aseptic compounding; mixed IVs; compounded IVs; IV room; IV compounding; sterile preparations; sterile products; compounded TPNs; batched TPNs; made IV bags; prepared IV bags; prepared IV admixtures; aseptic dispensing; aseptic services; USP <797> | Pharmaceutical compounding; Aseptic technique
Pharmacokinetic dosing | vancomycin dosing; dosed vancomycin; dose vancomycin; aminoglycoside dosing; therapeutic drug monitoring; kinetics consults; AUC dosing; renal dosing; renal dose adjustments | Pharmacology
Hazardous drug handling | USP 800
Medication therapy management | ?MTM; medicines optimisation; comprehensive medication reviews; medicines use reviews; comprehensive medication management | Medication management
Medication counseling | medication counselling; counseled on medications; counseled patients on medications; counseled patients on new prescriptions; counseled patients on new medications; discharge counseling; medicines counselling; counseled on new prescriptions; prescription counseling; OTC recommendations; over-the-counter advice | Patient education
Controlled substances | controlled drugs; narcotic counts; CD register; controlled drug register; Schedule II; C-II; counted narcotics; narcotic inventory; PDMP
Pharmacy claims | third-party rejects; third-party rejections; insurance rejections; refill-too-soon; third-party adjudication; pharmacy billing; prescription claims | Medical claims; Pharmacy
Formulary management | formulary development
Antimicrobial stewardship | antibiotic stewardship; de-escalated antibiotics; antibiotic de-escalation; IV-to-PO; IV to oral switch; antibiogram
Anticoagulation management | anticoagulation; warfarin dosing; INR monitoring; INR clinic; Coumadin clinic; warfarin clinic; dosed warfarin; dosed heparin; heparin and warfarin; warfarin and DOACs; anticoagulant dosing | Medication management
Drug information | medicines information; medicines queries; drug information questions; Lexicomp; Micromedex | Pharmacology
Pharmacy benefit management | ?PBM; ?pharmacy benefits
340B program | 340B

## Pharmacy | tool
Pharmacy software | pharmacy management system; pharmacy management software; pharmacy dispensing software; PMR system | Pharmacy
PioneerRx | | Pharmacy software
QS/1 | | Pharmacy software
Rx30 | | Pharmacy software
EnterpriseRx | | Pharmacy software
ProScript | | Pharmacy software

## Pharmacy | licence
Pharmacist licence | pharmacist license; licensed pharmacist; registered pharmacist; RPh; NAPLEX; pharmacist licensure; R.Ph. | Pharmacy
GPhC registration | GPhC; General Pharmaceutical Council | Pharmacy
PSI registration | Pharmaceutical Society of Ireland; PSI registered | Pharmacy

## Pharmacy | certificate
Certified Pharmacy Technician (CPhT) | CPhT; PTCB; ExCPT; certified pharmacy technician; pharmacy technician certification; Pharmacy Technician Certification Board; PTCE; nationally certified pharmacy technician | Pharmacy
Accuracy checking qualification | accuracy checking technician; accuracy checking pharmacy technician; accredited checking technician; accredited checking pharmacy technician; accuracy checking; accuracy checker; ACPT | Prescription dispensing
Pharmacy residency | PGY1 pharmacy residency; PGY1 pharmacy resident; PGY1 residency; PGY-1 pharmacy residency; PGY-1 pharmacy resident; pharmacy practice residency; ASHP-accredited residency; ?PGY1 | Pharmacy
Immunization certificate | immunization certification; immunization certified; certified immunizer; pharmacy-based immunization delivery; APhA immunization; immunizing pharmacist | Immunization
Pharmacy technician registration | pharmacy technician license; registered pharmacy technician; licensed pharmacy technician | Pharmacy
Board Certified Pharmacotherapy Specialist (BCPS) | ?BCPS; board certified pharmacotherapy specialist | Hospital pharmacy; Board certification

## Veterinary | skill
Veterinary medicine | veterinary; veterinary science; veterinary care; Tiermedizin | Animal care
Animal care | pet care; ?animal welfare; kennel care; pet sitting
Animal handling | animal restraint | Animal care
Veterinary nursing | veterinary technology | Veterinary medicine
Veterinary surgery | spay and neuter; spay/neuter | Veterinary medicine
Small animal medicine | small animal practice | Veterinary medicine
Large animal medicine | equine medicine; farm animal practice | Veterinary medicine
Pet grooming | dog grooming | Animal care
Animal training | dog training; obedience training; ?animal behavior; ?animal behaviour | Animal care

## Veterinary | tool
AVImark | | Veterinary medicine
ezyVet | | Veterinary medicine
IDEXX | IDEXX Cornerstone

## Veterinary | licence
Veterinary licence | veterinary license; licensed veterinarian; MRCVS; NAVLE | Veterinary medicine
Veterinary technician licence | ?LVT; RVN; licensed veterinary technician; registered veterinary technician; certified veterinary technician; registered veterinary nurse; VTNE | Veterinary nursing

## Bedside equipment | tool
Infusion pumps | IV pump; ?syringe pump; Alaris; smart pumps; Baxter Sigma; Sigma Spectrum; Plum 360; CADD pumps; volumetric pumps | IV therapy
Syringe drivers | McKinley T34; BodyGuard T; continuous subcutaneous infusions; ?CSCI; McKinley pumps; T34 syringe drivers; ?McKinley | Infusion pumps
Mechanical circulatory support | mechanical circulatory support devices; cardiac assist devices; MCS devices | Cardiac care
Automated dispensing cabinets | automated medication dispensing
Pyxis | Pyxis MedStation | Automated dispensing cabinets
Omnicell | | Automated dispensing cabinets
Electronic medication administration record | eMAR; BCMA; barcode medication administration; medication administration record | Medication administration
Intra-aortic balloon pump | IABP; balloon pump | Cardiac critical care; Mechanical circulatory support
Impella | | Cardiac critical care; Mechanical circulatory support
Ventricular assist devices | LVAD; ?VAD; HeartMate; left ventricular assist device; RVAD; BiVAD; CentriMag | Mechanical circulatory support
?Pacemakers | temporary pacemaker; cardiac device interrogation | Cardiac care
Patient hoists | Hoyer lift; sit-to-stand lift; the Hoyer; standing hoists; ceiling hoists; Sara Stedy; mechanical lift; Hoyer transfers; ?Hoyer; sit-to-stand transfers; sit-to-stand machine; sling lift; full-body lift; ceiling lifts; patient lifts; stand aids; EZ Stand; Sara lift; mobile hoists; hoists and slings; hoist transfers; hoisted residents; hoisted patients; hoisted clients; hoists and stand aids; ?use of hoists | Patient transfers
Bladder scanner | bladder scan; bladder scanning
Automated external defibrillator | ?AED
InterQual | | Utilization review
MCG guidelines | Milliman Care Guidelines; ?MCG; ?Milliman; Milliman guidelines; Milliman criteria | Utilization review

## Life support | certificate
Basic Life Support (BLS) | BLS; BCLS; basic life support; BLS certification; BLS certified; basic cardiac life support; BLS for healthcare providers; BLS healthcare provider; BLS provider; healthcare provider CPR; CPR for healthcare providers; CPR for the professional rescuer | Cardiopulmonary resuscitation (CPR)
Advanced Cardiac Life Support (ACLS) | ACLS; advanced cardiac life support; advanced cardiovascular life support; ACLS certification; ACLS certified | Cardiopulmonary resuscitation (CPR)
Pediatric Advanced Life Support (PALS) | PALS; pediatric advanced life support; paediatric advanced life support; EPALS; European paediatric advanced life support | Cardiopulmonary resuscitation (CPR)
Paediatric Immediate Life Support (PILS) | PILS; paediatric immediate life support | Cardiopulmonary resuscitation (CPR)
Advanced Paediatric Life Support (APLS) | APLS; advanced paediatric life support | Cardiopulmonary resuscitation (CPR)
Advanced Life Support (ALS) | ?ALS; advanced life support; ALS provider | Cardiopulmonary resuscitation (CPR)
Immediate Life Support (ILS) | ?ILS; immediate life support; intermediate life support | Cardiopulmonary resuscitation (CPR)
Cardiopulmonary resuscitation (CPR) | CPR; cardiopulmonary resuscitation; CPR certification; CPR certified; CPR/AED; Heartsaver
First aid | first aid certification; first aid certified; first aider; first aid at work; Erste Hilfe; premiers secours; primeros auxilios; 1st aid
Paediatric first aid | pediatric first aid | First aid
Wilderness First Responder | WFR | First aid; Wilderness first aid
Wilderness first aid | | First aid
Neonatal Resuscitation Program (NRP) | NRP; neonatal resuscitation; neonatal resuscitation program; newborn life support; ?NLS
Trauma Nursing Core Course (TNCC) | TNCC; trauma nursing core course; trauma nurse core course | Trauma care
Emergency Nursing Pediatric Course (ENPC) | ENPC; emergency nursing pediatric course
Advanced Trauma Life Support (ATLS) | ATLS; advanced trauma life support | Trauma care
Advanced Trauma Care for Nurses (ATCN) | ATCN; advanced trauma care for nurses | Trauma care
Prehospital Trauma Life Support (PHTLS) | PHTLS; prehospital trauma life support
International Trauma Life Support (ITLS) | ITLS; international trauma life support
NIH Stroke Scale (NIHSS) | NIHSS; NIH Stroke Scale; National Institutes of Health Stroke Scale; NIH certification
S.T.A.B.L.E. Program | STABLE certification | Neonatal care
AWHONN fetal monitoring certificate | AWHONN; C-EFM; fetal monitoring certification; fetal monitoring certificate; electronic fetal monitoring certification; intermediate fetal monitoring; advanced fetal monitoring; fetal heart monitoring certification; EFM certification | Fetal monitoring
Obstetric emergency training | PROMPT training; PROMPT course; Practical Obstetric Multi-Professional Training; Advanced Life Support in Obstetrics | Obstetric emergencies
`;
