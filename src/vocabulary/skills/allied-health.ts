export default `
# name | aliases | implies

## Rehabilitation | skill
?Rehabilitation | ?rehab; inpatient rehabilitation; rehabilitation therapy | Health care
Physical therapy | physiotherapy; ?PT; Physiotherapie; kinésithérapie; fisioterapia | Rehabilitation
Occupational therapy | ?OT; Ergotherapie; ergothérapie; terapia ocupacional | Rehabilitation
Speech-language pathology | speech therapy; speech and language therapy; speech pathology; Logopädie; orthophonie | Rehabilitation
Therapeutic exercise | home exercise program; ?range of motion; ther ex; therex; issued HEPs; prescribed HEPs; progressed HEPs; ROM exercises | Rehabilitation
Corrective exercise | | Fitness training
Manual therapy | joint mobilization; joint mobilisation; soft tissue mobilization; joint mobs | Rehabilitation
Gait training | ?balance training; gait trained | Rehabilitation
Gait analysis
Musculoskeletal rehabilitation | ?musculoskeletal; ?MSK; orthopedic rehabilitation; sports rehabilitation | Rehabilitation
Neurological rehabilitation | neuro rehab; neurorehabilitation; stroke rehabilitation; neuromuscular re-education | Rehabilitation
Vestibular rehabilitation | vestibular therapy | Rehabilitation
Cardiopulmonary rehabilitation | | Rehabilitation
Cardiac rehabilitation | cardiac rehab | Cardiopulmonary rehabilitation
Pulmonary rehabilitation | | Cardiopulmonary rehabilitation
Pelvic floor therapy | pelvic health; pelvic floor rehabilitation | Physical therapy
Hand therapy | certified hand therapist | Rehabilitation
Aquatic therapy | ?hydrotherapy | Rehabilitation
Lymphedema therapy | ?lymphoedema; ?lymphedema; manual lymphatic drainage
Dry needling
Electrotherapy | ?electrical stimulation; e-stim; therapeutic ultrasound; ?therapeutic modalities
Therapeutic taping | kinesio taping; athletic taping; kinesiology taping
?Functional assessment | home safety assessment
Functional capacity evaluation | | Functional assessment
Assistive technology | adaptive equipment; assistive devices
Sensory integration | sensory processing
Orthotics and prosthetics | orthotics; ?prosthetics
Dysphagia management | ?dysphagia; swallowing disorders; modified barium swallow; feeding therapy
Aphasia therapy | ?aphasia; cognitive-communication | Speech-language pathology
Speech sound therapy | articulation disorders; ?apraxia | Speech-language pathology
Fluency therapy | fluency disorders; ?stuttering | Speech-language pathology
Augmentative and alternative communication | ?AAC
Audiology | | Hearing screening
Hearing screening | hearing tests; audiometry
Hearing aid fitting | | Audiology
Cochlear implant care | ?cochlear implants | Audiology
Recreational therapy | therapeutic recreation; recreation therapy
Music therapy
Art therapy | expressive arts therapy

## Respiratory and cardiac testing | skill
Respiratory care | respiratory therapy | Patient care
Pulmonary function testing | ?PFT; spirometry; lung function testing
Chest physiotherapy | airway clearance; bronchial hygiene | Respiratory care
Cardiac stress testing | exercise stress test; treadmill stress test | Electrocardiography (ECG)
Holter monitoring | Holter monitor; Holters | Electrocardiography (ECG)
Electroencephalography | EEG; neurodiagnostics
Electromyography | ?EMG; nerve conduction studies
Cardiovascular perfusion | cardiopulmonary bypass

## Medical imaging | skill
Medical imaging | diagnostic imaging | Health care
Radiology | diagnostic radiology | Medical imaging
Radiography | ?X-ray; radiologic technology; radiographs; diagnostic radiography; took X-rays; taking X-rays; shot X-rays; shot portables; portable X-rays; portable chests; trauma films; plain films
Computed tomography | CT scan; CT scanning; CT imaging; ?CT; CAT scan; CT head; CT angiograms; CT protocols | Medical imaging
Magnetic resonance imaging | MRI; fMRI; MR imaging | Medical imaging
Sonography | ?ultrasound; ultrasonography; diagnostic medical sonography | Medical imaging
Echocardiography | echocardiogram; cardiac sonography | Sonography
Vascular ultrasound | vascular sonography; Doppler ultrasound | Sonography
Mammography | mammogram; breast imaging | Medical imaging
Fluoroscopy | C-arm | Medical imaging
Interventional radiology | | Radiology
Angiography | | Medical imaging
Nuclear medicine | PET/CT; SPECT; radiopharmaceuticals | Medical imaging
Bone densitometry | DEXA; ?DXA | Medical imaging
Radiation therapy | radiotherapy; radiation oncology; IMRT; brachytherapy | Oncology
Dosimetry
Medical physics
Radiation safety | IRMER; shielded patients
Patient positioning | positioning patients; repositioned patients; repositioned residents; positioned patients; positioned residents; repositioning patients; repositioning residents; turned and repositioned; turning and repositioning; q2 turns; q2h turns; two-hourly turns; repositioning charts | Patient care
Contrast administration | contrast media; IV contrast

## Medical imaging | tool
PACS | picture archiving and communication system | Medical imaging
Radiology information systems | ?RIS | Medical imaging
DICOM | | Medical imaging

## Eye care | skill
Optometry | eye exams; eye examinations; sight tests
Refraction testing | refractometry; retinoscopy
Visual acuity testing | ?visual acuity
Optical dispensing | frame fitting; lensometry; eyewear fitting
Contact lens fitting
Ophthalmic testing | tonometry; visual field testing; optical coherence tomography; fundus photography; slit lamp

## Nutrition | skill
Nutrition | nutritional science; human nutrition; Ernährungswissenschaft; nutrición
Dietetics | clinical nutrition; medical nutrition therapy | Nutrition
Nutrition counseling | nutrition counselling; nutritional counseling; nutrition education; nutrition coaching; nutritional advice; nutritional guidance | Nutrition
Nutrition assessment | nutritional assessment; malnutrition screening | Nutrition
Therapeutic diets | special diets; modified diets; IDDSI
Sports nutrition | | Nutrition
Weight management | ?weight loss

## Sterile services and equipment | skill
Sterile processing | central sterile; instrument reprocessing; high-level disinfection; wrapped instrument trays; assembled instrument trays; autoclaved instrument trays; SPD tech; SPD technician; decontaminated instruments; Bowie-Dick | Infection control; Instrument sterilization
Instrument sterilization | instrument sterilisation; sterilized instruments; sterilize instruments; sterilizing instruments; autoclaved instruments; sterilised instruments | Infection control
Surgical instruments | surgical instrumentation; instrument trays
Biomedical equipment maintenance | medical equipment repair; clinical engineering; BMET
Durable medical equipment | ?DME; home medical equipment

## Allied health | licence
Physical Therapist licence | physical therapist license; physical therapy license; licensed physical therapist; PT license; chartered physiotherapist; NPTE; licensed to practice physical therapy; physical therapy licensure | Physical therapy
Physical Therapist Assistant licence | PTA license; licensed physical therapist assistant; LPTA | Physical therapy
Occupational Therapist licence | ?OTR; OTR/L; NBCOT; occupational therapy license; licensed occupational therapist; OT license | Occupational therapy
Certified Occupational Therapy Assistant (COTA) | COTA; COTA/L; certified occupational therapy assistant | Occupational therapy
Speech-Language Pathologist licence | CCC-SLP; SLP license; speech-language pathology license; speech-language pathologist license; Certificate of Clinical Competence; ASHA certification; licensed speech-language pathologist | Speech-language pathology
Registered Respiratory Therapist (RRT) | RRT; registered respiratory therapist; RRT-NPS; RRT-ACCS | Respiratory Therapist licence
Respiratory Therapist licence | certified respiratory therapist; respiratory care practitioner; NBRC; respiratory therapy license; ?RCP | Respiratory care
Registered Dietitian | RDN; ?RD; registered dietitian nutritionist; registered dietician; licensed dietitian | Dietetics
Optometry licence | optometry license; licensed optometrist; GOC registration | Optometry
HCPC registration | ?HCPC; Health and Care Professions Council

## Allied health | certificate
ARRT certification | ARRT; RT(R); American Registry of Radiologic Technologists; registered radiologic technologist | Medical imaging
Registered Diagnostic Medical Sonographer (RDMS) | ?RDMS; ARDMS; registered diagnostic medical sonographer | Sonography
Registered Diagnostic Cardiac Sonographer (RDCS) | RDCS | Echocardiography
Nuclear Medicine Technology certification | NMTCB; CNMT | Nuclear medicine
Registered Cardiovascular Invasive Specialist (RCIS) | RCIS | Cardiac catheterization
Registered Polysomnographic Technologist (RPSGT) | RPSGT | Sleep medicine
Certified EKG Technician | EKG certification | Electrocardiography (ECG)
Certified Registered Central Service Technician (CRCST) | CRCST; CSPDT; CBSPD | Sterile processing
Certified Biomedical Equipment Technician (CBET) | CBET | Biomedical equipment maintenance
Optician certification | ABO certified; ABOC; NCLE; licensed optician | Optical dispensing
Certified Ophthalmic Assistant | JCAHPO | Ophthalmic testing
Certified Ophthalmic Technician | | Certified Ophthalmic Assistant
Certified Dietary Manager | CFPP | Therapeutic diets
Certified Therapeutic Recreation Specialist (CTRS) | CTRS | Recreational therapy
`;
