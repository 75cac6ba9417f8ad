export default `
# name | aliases | implies

## Medicine | skill
?Medicine | clinical medicine; medical practice; Humanmedizin; médecine; medicina; 临床医学 | Health care
Medical diagnosis | differential diagnosis; clinical diagnosis; diagnosis and treatment; diagnose and treat; diagnosed and treated; clinical reasoning | Patient care
Physical examination | physical exam; history and physical; clinical examination | Patient assessment
Medical history taking | patient history; medical history; history taking
Treatment planning | treatment plan
Prescribing | prescribed medications; prescribe medications; prescriptive authority; e-prescribing
Clinical judgment | clinical judgement; clinical decision making
Medical terminology | medical terms
Anatomy and physiology | ?anatomy; physiology; human anatomy
Pathophysiology
Health sciences | allied health | Health care
Primary care | family medicine; family practice; general practice | Patient care
Preventive care | preventive medicine; preventative care; health screening; wellness exams
Internal medicine | hospital medicine; general medicine | Medicine
Emergency medicine | | Emergency care
Pediatrics | paediatrics; pediatric; paediatric; pediatric care; ?peds | Health care
Obstetrics and gynecology | obstetrics; gynecology; gynaecology; OB/GYN; OBGYN; obstetrics and gynaecology | Women's health
Women's health | reproductive health; family planning; sexual health
Fertility treatment | IVF; in vitro fertilization; reproductive endocrinology
Embryology | ICSI; embryo culture; vitrification | Fertility treatment
Cardiology | cardiovascular medicine | Health care
Cardiac catheterization | cath lab; cardiac catheterisation; interventional cardiology; angioplasty | Cardiology
Cardiac electrophysiology | EP lab; cardiac ablation | Cardiology
Oncology | cancer care; medical oncology; cancer treatment
Hematology | haematology
Neurology | neurological disorders
Nephrology | renal care; kidney disease
Gastroenterology | hepatology
Endoscopy | colonoscopy; EGD; ERCP; gastroscopy
Pulmonology | pulmonary medicine; respiratory medicine
Bronchoscopy
Endocrinology
Rheumatology
Dermatology | Mohs surgery
Urology
Ophthalmology | ophthalmic
Otolaryngology | ?ENT; ear nose and throat
Orthopedics | orthopaedics; orthopedic; orthopaedic; joint replacement
Sports medicine | sports injuries
Occupational medicine
Infectious diseases | communicable diseases
HIV care | HIV/AIDS; HIV; antiretroviral therapy | Infectious diseases
Allergy testing | allergy shots; allergy and immunology
Psychiatry | psychiatric care; psychiatric | Mental health
Psychopharmacology | psychotropic medications | Pharmacology
Pathology | anatomic pathology; clinical pathology
Podiatry | chiropody; diabetic foot care
Sleep medicine | polysomnography; sleep studies
Anesthesia | anaesthesia; anesthesiology; anaesthetics; general anesthesia
Regional anesthesia | nerve blocks; spinal anesthesia; regional anaesthesia | Anesthesia
Surgery | general surgery; surgical procedures; Chirurgie; cirugía | Health care
Laparoscopic surgery | laparoscopy; minimally invasive surgery | Surgery
Robotic surgery | da Vinci surgical system; da Vinci robot | Surgery
Cardiothoracic surgery | cardiac surgery; thoracic surgery; open heart surgery; CABG | Surgery
Neurosurgery | spine surgery | Surgery
Plastic surgery | reconstructive surgery; cosmetic surgery | Surgery
Vascular surgery | endovascular | Surgery
Surgical assisting | surgical first assist; first assist; surgical technology; assisted in surgery | Perioperative care
Minor procedures | minor surgery; incision and drainage; skin biopsy; joint injections
Lumbar puncture
Point-of-care ultrasound | POCUS; bedside ultrasound | Sonography
Medical assisting | | Patient care
Medical scribing | medical scribe | Clinical documentation
Emergency medical services | ?EMS; prehospital care; pre-hospital care; paramedicine; ambulance service | Patient care
Spinal immobilization | spinal immobilisation; spinal motion restriction
Hemorrhage control | haemorrhage control; bleeding control; Stop the Bleed; TCCC
Medical ethics | bioethics
Acupuncture | traditional Chinese medicine
Chiropractic | spinal manipulation; chiropractic adjustments
Osteopathy | osteopathic manipulation
Genetic counseling | genetic counselling | Genetics
Diagnostic testing | diagnostic tests; diagnostic procedures; diagnostic studies
Physiatry | physical medicine and rehabilitation; PM&R | Rehabilitation
Addiction medicine | | Substance use treatment
Integrative medicine | functional medicine; holistic medicine; naturopathy
Cataract surgery | phacoemulsification | Ophthalmology
Refractive surgery | LASIK | Ophthalmology
Arthroscopy | arthroscopic surgery | Orthopedics; Surgery
Mortuary science | embalming; funeral directing; funeral services
Autopsy | autopsies; post-mortem examination; forensic pathology | Pathology

## Public health | skill
Public health | community health; global health; santé publique; salud pública
Epidemiology | epidemiological; epidemiologic | Public health
Disease surveillance | outbreak investigation; contact tracing | Epidemiology
Health education | health promotion; wellness education
Population health | population health management; social determinants of health
Health policy | healthcare policy | Public policy
Health economics | HEOR; health technology assessment; pharmacoeconomics

## Medical licences | licence
Medical licence | medical license; licensed physician; license to practice medicine; licence to practise medicine; medical licensure; Approbation als Arzt | Medicine
GMC registration | General Medical Council; ?GMC; GMC registered; GMC register | Medical licence
DEA registration | DEA license; DEA certificate; DEA number; ?DEA | Prescribing
Physician Assistant licence | PA-C; NCCPA; physician assistant license; certified physician assistant | Patient care
Emergency Medical Technician (EMT) | EMT; EMT-B; EMT-Basic; AEMT; NREMT; emergency medical technician | Emergency medical services
Paramedic licence | EMT-P; paramedic license; paramedic certification; licensed paramedic; certified paramedic; FP-C | Emergency Medical Technician (EMT)
Chiropractic licence | chiropractic license; licensed chiropractor; Doctor of Chiropractic | Chiropractic

## Medical certificates | certificate
Board certification | board certified; ABIM; ABFM
USMLE | United States Medical Licensing Examination; COMLEX
ECFMG certification | ECFMG
MRCP | Member of the Royal College of Physicians | Internal medicine
MRCS | FRCS | Surgery
MRCGP | | Primary care
Certified Medical Assistant | CCMA; ?CMA; ?RMA; registered medical assistant; AAMA; certified clinical medical assistant; medical assistant certification; certification as a medical assistant; certification in medical assisting; certified as a medical assistant | Medical assisting
Certified Phlebotomy Technician | certified phlebotomist; phlebotomy certification; phlebotomy certificate; ?PBT | Phlebotomy
Certified Surgical Technologist | ?CST; NBSTSA | Surgical assisting
Certified Health Education Specialist (CHES) | CHES; MCHES; certified health education specialist | Health education

## Dental | skill
Dentistry | general dentistry; dental care; ?dental; Zahnmedizin; odontología | Health care
Dental assisting | chairside assisting; chairside; four-handed dentistry; dental nursing | Dentistry
Dental hygiene | dental prophylaxis; teeth cleaning; oral hygiene instruction | Dentistry
Scaling and root planing | root planing; scale and polish | Dental hygiene
Fluoride and sealant application | fluoride treatment; fluoride varnish; dental sealants; fissure sealants | Dentistry
Coronal polishing | | Dentistry
Dental radiography | dental X-rays; bitewings; panoramic X-rays; CBCT; dental radiographs | Dentistry
Dental impressions | alginate impressions; intraoral scanning | Dentistry
Dental charting | periodontal charting; perio charting | Dentistry
Restorative dentistry | composite fillings; dental restorations | Dentistry
Prosthodontics | dentures; crown and bridge; temporary crowns | Dentistry
Endodontics | root canal | Dentistry
Periodontics | periodontal therapy; periodontology | Dentistry
Orthodontics | orthodontic; Invisalign; clear aligners | Dentistry
Oral surgery | tooth extraction; dental extractions; maxillofacial surgery | Dentistry
Dental implants | implant dentistry; implantology | Dentistry
Cosmetic dentistry | teeth whitening; porcelain veneers | Dentistry
Pediatric dentistry | paediatric dentistry | Dentistry
Dental treatment coordination | treatment plan presentation; dental insurance billing | Dentistry
Dental laboratory work | dental lab; dental ceramics | Dentistry
Local anesthesia | local anaesthesia; local anaesthetic; local anesthetic
Nitrous oxide sedation | nitrous oxide; inhalation sedation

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
Registered Dental Assistant (RDA) | RDA; registered dental assistant; certified dental assistant; DANB; EFDA | Dental assisting
GDC registration | General Dental Council; ?GDC | Dentistry

## Pharmacy | skill
Pharmacy | pharmacy practice; pharmacy operations; Pharmazie; pharmacie; farmacia; 药学 | Health care
Pharmacology | pharmacotherapy
Community pharmacy | retail pharmacy | Pharmacy
Hospital pharmacy | inpatient pharmacy; clinical pharmacy | Pharmacy
Specialty pharmacy | | Pharmacy
Prescription dispensing | filling prescriptions; filled prescriptions; fill prescriptions; prescription processing; medication dispensing; dispensing medications | Pharmacy
Prescription verification | drug utilization review; drug interactions; medication order review | Pharmacy
Prescription refills | medication refills; refill requests; repeat prescriptions
Pharmaceutical compounding | ?compounding; non-sterile compounding; USP 795 | Pharmacy
Sterile compounding | IV admixture; USP 797; USP 800; aseptic compounding | Pharmaceutical compounding; Aseptic technique
Medication therapy management | ?MTM; medication review; medicines optimisation | Medication management
Medication counseling | medication counselling; patient counseling; patient counselling | Patient education
Controlled substances | controlled drugs; narcotic counts
Formulary management | formulary
Antimicrobial stewardship | antibiotic stewardship
Anticoagulation management | anticoagulation; warfarin dosing | Medication management
Pharmacy benefit management | PBM; pharmacy benefits
340B program | 340B

## Pharmacy | licence
Pharmacist licence | pharmacist license; licensed pharmacist; registered pharmacist; RPh; NAPLEX; pharmacist licensure | Pharmacy
GPhC registration | GPhC; General Pharmaceutical Council | Pharmacy

## Pharmacy | certificate
Certified Pharmacy Technician (CPhT) | CPhT; PTCB; ExCPT; certified pharmacy technician; pharmacy technician license; pharmacy technician certification | Pharmacy
Board Certified Pharmacotherapy Specialist (BCPS) | ?BCPS | Hospital pharmacy

## Veterinary | skill
Veterinary medicine | veterinary; veterinary science; veterinary care; Tiermedizin | Animal care
Animal care | pet care; animal welfare; kennel care; pet sitting
Animal handling | animal restraint | Animal care
Veterinary nursing | veterinary technology | Veterinary medicine
Veterinary surgery | spay and neuter; spay/neuter | Veterinary medicine
Small animal medicine | small animal practice; companion animal | Veterinary medicine
Large animal medicine | equine medicine; farm animal practice | Veterinary medicine
Pet grooming | dog grooming | Animal care
Animal training | dog training; obedience training; animal behavior; animal behaviour | Animal care

## Veterinary | tool
AVImark | | Veterinary medicine
ezyVet | | Veterinary medicine
IDEXX | IDEXX Cornerstone

## Veterinary | licence
Veterinary licence | veterinary license; licensed veterinarian; MRCVS; NAVLE | Veterinary medicine
Veterinary technician licence | LVT; RVN; licensed veterinary technician; registered veterinary technician; certified veterinary technician; registered veterinary nurse; VTNE | Veterinary nursing

## Bedside equipment | tool
Infusion pumps | IV pump; syringe driver; syringe pump; Alaris; smart pumps | IV therapy
Automated dispensing cabinets | automated medication dispensing
Pyxis | Pyxis MedStation | Automated dispensing cabinets
Omnicell | | Automated dispensing cabinets
Electronic medication administration record | eMAR; BCMA; barcode medication administration; medication administration record | Medication administration
Intra-aortic balloon pump | IABP; balloon pump | Cardiac critical care
Impella | | Cardiac critical care
Ventricular assist devices | LVAD; ?VAD | Cardiac care
Pacemakers | temporary pacemaker; cardiac device interrogation | Cardiac care
Patient hoists | Hoyer lift; mechanical lift; sit-to-stand lift | Patient transfers
Bladder scanner | bladder scan; bladder scanning
Automated external defibrillator | ?AED
InterQual | | Utilization review
MCG guidelines | Milliman Care Guidelines; ?MCG; ?Milliman; Milliman guidelines; Milliman criteria | Utilization review

## Life support | certificate
Basic Life Support (BLS) | BLS; BCLS; basic life support; BLS certification; BLS certified; basic cardiac life support; BLS for healthcare providers; BLS healthcare provider; BLS provider | Cardiopulmonary resuscitation (CPR)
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
`;
