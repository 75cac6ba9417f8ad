export default `
# name | aliases | implies

## Medicine | skill
?Medicine | clinical medicine; Humanmedizin; médecine; medicina; 临床医学 | Health care
Medical diagnosis | differential diagnosis; clinical diagnosis; diagnosis and treatment; diagnose and treat; diagnosed and treated | Patient care
Physical examination | physical exam; history and physical; clinical examination | Patient assessment
Medical history taking | patient history; medical history; history taking
Treatment planning | treatment plan
?Prescribing | prescribe medications; prescriptive authority; prescribing medications
Clinical judgment | clinical judgement; clinical decision making; clinical reasoning
Medical terminology | medical terms
Anatomy and physiology | ?anatomy; ?physiology; human anatomy
Pathophysiology
Health sciences | allied health | Health care
Primary care | ?general practice | Patient care
Family medicine | family practice | Primary care
Preventive care | preventive medicine; preventative care; health screening; wellness exams
Internal medicine | general medicine | Medicine
Hospital medicine | | Internal medicine
Emergency medicine | | Emergency care
Pediatrics | paediatrics; pediatric; paediatric; pediatric care; ?peds | Health care
Obstetrics and gynecology | obstetrics; gynecology; gynaecology; OB/GYN; OBGYN; obstetrics and gynaecology | Women's health
Women's health | reproductive health; ?family planning; sexual health
Fertility treatment | IVF; in vitro fertilization; reproductive endocrinology
Embryology | ICSI; embryo culture; vitrification | Fertility treatment
Cardiology | cardiovascular medicine | Health care
Cardiac catheterization | cath lab; cardiac catheterisation | Cardiology
Interventional cardiology | angioplasty | Cardiac catheterization
Cardiac electrophysiology | EP lab; cardiac ablation | Cardiology
Oncology | cancer care; medical oncology; cancer treatment
Hematology | haematology
Neurology | ?neurological disorders
Nephrology | renal care; ?kidney disease
Gastroenterology
Hepatology | | Gastroenterology
Endoscopy | colonoscopy; ?EGD; gastroscopy
ERCP | | Endoscopy
Pulmonology | pulmonary medicine; respiratory medicine
Bronchoscopy
Endocrinology
Rheumatology
Dermatology
Mohs surgery | | Dermatology
Urology
Ophthalmology | ophthalmic
Otolaryngology | ?ENT; ear nose and throat
Orthopedics | orthopaedics; orthopedic; orthopaedic; joint replacement
Sports medicine | ?sports injuries
Occupational medicine
Infectious diseases | communicable diseases
HIV care | ?HIV/AIDS; ?HIV; antiretroviral therapy | Infectious diseases
Allergy testing | allergy shots; allergy and immunology
Psychiatry | psychiatric care; psychiatric | Mental health
Psychopharmacology | psychotropic medications | Pharmacology
Pathology | anatomic pathology; clinical pathology
Podiatry | chiropody; diabetic foot care
Sleep medicine | polysomnography; sleep studies
Anesthesia | anaesthesia; anesthesiology; anaesthetics; general anesthesia
Regional anesthesia | nerve blocks; spinal anesthesia; regional anaesthesia | Anesthesia
Surgery | surgical procedures; Chirurgie; cirugía | Health care
General surgery | | Surgery
Laparoscopic surgery | laparoscopy; minimally invasive surgery | Surgery
Robotic surgery | da Vinci surgical system; da Vinci robot | Surgery
Cardiothoracic surgery | cardiac surgery; thoracic surgery; open heart surgery; CABG | Surgery
Neurosurgery | | Surgery
Spine surgery | | Surgery
Plastic surgery | reconstructive surgery | Surgery
Cosmetic surgery | | Plastic surgery
Vascular surgery | endovascular | Surgery
Surgical assisting | surgical technology; assisted in surgery | Perioperative care
Surgical first assisting | surgical first assist; ?first assist | Surgical assisting
Minor procedures | minor surgery; incision and drainage; skin biopsy; joint injections; punch biopsies; shave biopsies; IUD insertions
Lumbar puncture
Point-of-care ultrasound | POCUS; bedside ultrasound | Sonography
Medical assisting | | Patient care
Medical scribing | medical scribe | Clinical documentation
Emergency medical services | ?EMS; prehospital care; pre-hospital care; paramedicine; ambulance service | Patient care
Spinal immobilization | spinal immobilisation; spinal motion restriction
Hemorrhage control | haemorrhage control; bleeding control; Stop the Bleed; TCCC
Medical ethics | bioethics
Acupuncture
Traditional Chinese medicine
Chiropractic | spinal manipulation; chiropractic adjustments; Doctor of Chiropractic
Osteopathy | osteopathic manipulation
Genetic counseling | genetic counselling | Genetics
?Diagnostic testing | ?diagnostic tests; ?diagnostic procedures; diagnostic studies
Physiatry | physical medicine and rehabilitation; PM&R | Rehabilitation
Addiction medicine | | Substance use treatment
Integrative medicine | functional medicine; holistic medicine
Naturopathy | | Integrative medicine
Cataract surgery | phacoemulsification | Ophthalmology
Refractive surgery | LASIK | Ophthalmology
Arthroscopy | arthroscopic surgery | Orthopedics; Surgery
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
Medical licence | medical license; licensed physician; license to practice medicine; licence to practise medicine; medical licensure; Approbation als Arzt | Medicine
GMC registration | General Medical Council; ?GMC; GMC registered; GMC register | Medical licence
DEA registration | DEA license; DEA certificate; DEA number; ?DEA | Prescribing
Physician Assistant licence | PA-C; NCCPA; physician assistant license; certified physician assistant | Patient care
Emergency Medical Technician (EMT) | EMT; EMT-B; EMT-Basic; NREMT; emergency medical technician | Emergency medical services
Advanced Emergency Medical Technician (AEMT) | AEMT; advanced EMT | Emergency Medical Technician (EMT)
Paramedic licence | EMT-P; paramedic license; paramedic certification; licensed paramedic; certified paramedic | Emergency Medical Technician (EMT)
Flight Paramedic certification (FP-C) | FP-C | Paramedic licence
Chiropractic licence | chiropractic license; licensed chiropractor | Chiropractic

## Medical certificates | certificate
Board certification | board certified
Internal medicine board certification | ABIM | Board certification; Internal medicine
Family medicine board certification | ABFM | Board certification; Family medicine
USMLE | United States Medical Licensing Examination; COMLEX
ECFMG certification | ECFMG
MRCP | Member of the Royal College of Physicians | Internal medicine
MRCS | | Surgery
FRCS | | MRCS
MRCGP | | Primary care
Certified Medical Assistant | CCMA; ?CMA; ?RMA; registered medical assistant; AAMA; certified clinical medical assistant; medical assistant certification; certification as a medical assistant; certification in medical assisting; certified as a medical assistant | Medical assisting
Certified Phlebotomy Technician | certified phlebotomist; phlebotomy certification; phlebotomy certificate; ?PBT | Phlebotomy
Certified Surgical Technologist | ?CST; NBSTSA | Surgical assisting
Certified Health Education Specialist (CHES) | CHES; certified health education specialist | Health education
Master Certified Health Education Specialist (MCHES) | MCHES | Certified Health Education Specialist (CHES)

## Dental | skill
Dentistry | general dentistry; dental care; ?dental; Zahnmedizin; odontología | Health care
Dental assisting | chairside assisting; ?chairside; four-handed dentistry; dental nursing; assisted chairside; assisted the dentist; assisted dentists | Dentistry
Dental hygiene | dental prophylaxis; teeth cleaning | Dentistry
Oral hygiene instruction | | Dentistry
Scaling and root planing | root planing; scale and polish | Dental hygiene
Fluoride and sealant application | fluoride treatment; fluoride varnish; dental sealants; fissure sealants | Dentistry
Coronal polishing | | Dentistry
Dental radiography | dental X-rays; bitewings; panoramic X-rays; ?CBCT; dental radiographs; periapicals; panorex; full mouth series | Dentistry
Dental impressions | alginate impressions; intraoral scanning | Dentistry
Dental charting | periodontal charting; perio charting | Dentistry
Restorative dentistry | composite fillings; dental restorations | Dentistry
Prosthodontics | ?dentures; crown and bridge | Dentistry
Temporary crowns | | Dentistry
Endodontics | root canal | Dentistry
Periodontics | periodontal therapy; periodontology | Dentistry
Orthodontics | orthodontic; Invisalign; clear aligners | Dentistry
Oral surgery | maxillofacial surgery | Dentistry
Tooth extraction | dental extractions | Dentistry
Dental implants | implant dentistry; implantology | Dentistry
Cosmetic dentistry | porcelain veneers | Dentistry
Teeth whitening
Pediatric dentistry | paediatric dentistry | Dentistry
Dental treatment coordination | treatment plan presentation; dental insurance billing | Dentistry
Dental laboratory work | dental lab; dental ceramics | Dentistry
Local anesthesia | local anaesthesia; local anaesthetic; local anesthetic
Nitrous oxide sedation | ?nitrous oxide; inhalation sedation

## Dental | tool
Dentrix | | Electronic health records
Eaglesoft | | Electronic health records
Open Dental | | Electronic health records
Dexis | | Dental radiography
CEREC | | Restorative dentistry
iTero | | Dental impressions

## Dental | licence
Dental licence | dental license; licensed dentist | Dentistry
Registered Dental Hygienist (RDH) | RDH; registered dental hygienist; dental hygiene license | Dental hygiene
Registered Dental Assistant (RDA) | ?RDA; registered dental assistant | Dental assisting
Certified Dental Assistant | DANB | Dental assisting
Expanded Functions Dental Assistant (EFDA) | EFDA | Dental assisting
GDC registration | General Dental Council; ?GDC | Dentistry

## Pharmacy | skill
Pharmacy | pharmacy practice; pharmacy operations; Pharmazie; pharmacie; farmacia; 药学 | Health care
Pharmacology | pharmacotherapy
Community pharmacy | retail pharmacy | Pharmacy
Hospital pharmacy | inpatient pharmacy; clinical pharmacy | Pharmacy
Specialty pharmacy | | Pharmacy
Prescription dispensing | filling prescriptions; filled prescriptions; fill prescriptions; prescription processing; filled scripts; dispensed scripts; dispensed prescriptions | Pharmacy; Medication dispensing
Medication dispensing | dispensing medications; dispensed medications; dispense medications
Prescription verification | drug utilization review; medication order review | Pharmacy
Drug interactions | | Pharmacology
Prescription refills | medication refills; refill requests; repeat prescriptions
Pharmaceutical compounding | ?compounding; non-sterile compounding; USP 795 | Pharmacy
Sterile compounding | IV admixture; USP 797; aseptic compounding; mixed IVs; compounded IVs | Pharmaceutical compounding; Aseptic technique
Hazardous drug handling | USP 800
Medication therapy management | ?MTM; medicines optimisation | Medication management
Medication counseling | medication counselling | Patient education
Controlled substances | controlled drugs; narcotic counts
Formulary management | formulary development
Antimicrobial stewardship | antibiotic stewardship
Anticoagulation management | anticoagulation; warfarin dosing | Medication management
Pharmacy benefit management | ?PBM; ?pharmacy benefits
340B program | 340B

## Pharmacy | licence
Pharmacist licence | pharmacist license; licensed pharmacist; registered pharmacist; RPh; NAPLEX; pharmacist licensure | Pharmacy
GPhC registration | GPhC; General Pharmaceutical Council | Pharmacy

## Pharmacy | certificate
Certified Pharmacy Technician (CPhT) | CPhT; PTCB; ExCPT; certified pharmacy technician; pharmacy technician certification | Pharmacy
Pharmacy technician registration | pharmacy technician license; registered pharmacy technician; licensed pharmacy technician | Pharmacy
Board Certified Pharmacotherapy Specialist (BCPS) | ?BCPS | Hospital pharmacy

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
Infusion pumps | IV pump; syringe driver; ?syringe pump; Alaris; smart pumps | IV therapy
Automated dispensing cabinets | automated medication dispensing
Pyxis | Pyxis MedStation | Automated dispensing cabinets
Omnicell | | Automated dispensing cabinets
Electronic medication administration record | eMAR; BCMA; barcode medication administration; medication administration record | Medication administration
Intra-aortic balloon pump | IABP; balloon pump | Cardiac critical care
Impella | | Cardiac critical care
Ventricular assist devices | LVAD; ?VAD | Cardiac care
?Pacemakers | temporary pacemaker; cardiac device interrogation | Cardiac care
Patient hoists | Hoyer lift; ?mechanical lift; sit-to-stand lift; the Hoyer; standing hoists; ceiling hoists; Sara Stedy | Patient transfers
Bladder scanner | bladder scan; bladder scanning
Automated external defibrillator | ?AED
InterQual | | Utilization review
MCG guidelines | Milliman Care Guidelines; ?MCG; ?Milliman; Milliman guidelines; Milliman criteria | Utilization review

## Life support | certificate
Basic Life Support (BLS) | BLS; BCLS; basic life support; BLS certification; BLS certified; basic cardiac life support; BLS for healthcare providers; BLS healthcare provider; BLS provider | Cardiopulmonary resuscitation (CPR)
Advanced Cardiac Life Support (ACLS) | ACLS; advanced cardiac life support; advanced cardiovascular life support; ACLS certification; ACLS certified | Cardiopulmonary resuscitation (CPR)
Pediatric Advanced Life Support (PALS) | PALS; pediatric advanced life support; paediatric advanced life support; EPALS | Cardiopulmonary resuscitation (CPR)
Advanced Paediatric Life Support (APLS) | APLS; advanced paediatric life support | Cardiopulmonary resuscitation (CPR)
Advanced Life Support (ALS) | ?ALS; advanced life support | Cardiopulmonary resuscitation (CPR)
Immediate Life Support (ILS) | ?ILS; immediate life support; intermediate life support | Cardiopulmonary resuscitation (CPR)
Cardiopulmonary resuscitation (CPR) | CPR; cardiopulmonary resuscitation; CPR certification; CPR certified; CPR/AED; Heartsaver
First aid | first aid certification; first aid certified; first aider; first aid at work; Erste Hilfe; premiers secours; primeros auxilios
Paediatric first aid | pediatric first aid | First aid
Wilderness First Responder | WFR | First aid; Wilderness first aid
Wilderness first aid | | First aid
Neonatal Resuscitation Program (NRP) | NRP; neonatal resuscitation; neonatal resuscitation program; newborn life support
Trauma Nursing Core Course (TNCC) | TNCC; trauma nursing core course | Trauma care
Emergency Nursing Pediatric Course (ENPC) | ENPC; emergency nursing pediatric course
Advanced Trauma Life Support (ATLS) | ATLS; advanced trauma life support | Trauma care
Advanced Trauma Care for Nurses (ATCN) | ATCN | Trauma care
Prehospital Trauma Life Support (PHTLS) | PHTLS; prehospital trauma life support
International Trauma Life Support (ITLS) | ITLS
NIH Stroke Scale (NIHSS) | NIHSS; NIH Stroke Scale
S.T.A.B.L.E. Program | STABLE certification | Neonatal care
AWHONN fetal monitoring certificate | AWHONN; C-EFM | Fetal monitoring
`;
