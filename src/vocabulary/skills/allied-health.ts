export default `
# name | aliases | implies

## Rehabilitation | skill
?Rehabilitation | ?rehab; rehabilitation therapy; rehabilitated patients; reablement; rehab unit; rehab program; rehab setting; rehabilitation unit; rehabilitation ward; rehabilitation programme | Health care
Inpatient rehabilitation | inpatient rehab; acute rehab; acute rehabilitation; inpatient rehabilitation facility; IRF-PAI; ?IRF | Rehabilitation
Physical therapy | physiotherapy; ?PT; Physiotherapie; kinésithérapie; fisioterapia | Rehabilitation
Occupational therapy | ?OT; Ergotherapie; ergothérapie; terapia ocupacional | Rehabilitation
Speech-language pathology | speech therapy; speech and language therapy; speech pathology; Logopädie; orthophonie | Rehabilitation
Therapeutic exercise | home exercise program; ?range of motion; ther ex; therex; issued HEPs; prescribed HEPs; progressed HEPs; ROM exercises; exercise prescription for patients; home exercise programme; progressive loading; strengthening exercises; prescribed exercises; progressed exercises; graded exercise; blood flow restriction; passive ROM; active ROM; range of motion exercises; passive range of motion; rehabilitation exercises; rehab exercises; taught exercises to patients; stabilization exercises | Rehabilitation
Spine rehabilitation | spine conditions; spinal conditions; neck and back pain; back and neck pain; low back pain; radiculopathy; sciatica; McKenzie method | Musculoskeletal rehabilitation
Work conditioning | work hardening; industrial rehabilitation | Rehabilitation
Corrective exercise | | Fitness training
Manual therapy | joint mobilization; joint mobilisation; soft tissue mobilization; joint mobs; thrust manipulation; joint manipulation; spinal mobilization; spinal mobilisation; soft tissue work; soft tissue mobilisation; soft tissue release; manual techniques; muscle energy techniques; IASTM; Graston; ASTYM; ?Maitland; ?Mulligan; mobilized joints | Rehabilitation
Gait training | ?balance training; gait trained; gait re-education; gait retraining; gait and balance; retrained walking; locomotor training; body-weight-supported treadmill; LiteGait; stair training; Otago exercise; strength and balance classes; strength and balance programme; balance retraining; prosthetic gait | Rehabilitation
Amputee rehabilitation | amputees; amputee rehab; prosthetic training; prosthetic walking; prosthetic rehabilitation; below-knee amputation; transtibial; transfemoral amputation; limb loss | Rehabilitation
Upper limb rehabilitation | upper limb rehab; upper limb therapy; upper limb weakness; upper limb retraining; upper extremity rehabilitation; upper extremity rehab; mirror therapy; Saebo; arm weakness | Rehabilitation
Gait analysis
Musculoskeletal rehabilitation | ?musculoskeletal; ?MSK; orthopedic rehabilitation; sports rehabilitation; MSK outpatients; MSK physiotherapy; MSK clinic; MSK conditions; MSK caseload; MSK experience; musculoskeletal conditions; musculoskeletal physiotherapy; musculoskeletal clinic; musculoskeletal outpatients; musculoskeletal injuries; musculoskeletal assessment; orthopaedic rehabilitation; ortho rehab; tendinopathy; return-to-sport | Rehabilitation
Outpatient orthopedics | outpatient orthopaedic; outpatient ortho | Orthopedics; Ambulatory care
Post-surgical rehabilitation | post-operative rehabilitation; post-operative rehab; postoperative rehabilitation; postoperative rehab; post-op rehabilitation; post-op rehab; post-surgical rehab; post-op protocols; post-surgical protocols; ACL rehab; ACL rehabilitation; rehabbed patients after; rehab patients after; rehabilitated patients after | Rehabilitation
Neurological rehabilitation | neuro rehab; neurorehabilitation; neuromuscular re-education; neuro rehabilitation; neurologic rehabilitation; neurological physiotherapy; neuro physio; Bobath; neurodevelopmental treatment; brain injury rehabilitation; brain injury rehab; spinal cord injury rehabilitation; constraint-induced; hemiplegia; hemiparesis; spasticity management; walking after stroke | Rehabilitation
Stroke rehabilitation | stroke rehab; early supported discharge; post-stroke rehabilitation; rehabilitation after stroke; weakness after stroke; apraxia after stroke; stroke rehabilitation unit; community stroke team | Neurological rehabilitation; Stroke care
LSVT | LSVT BIG; LSVT LOUD; Lee Silverman Voice Treatment | Neurological rehabilitation
Vestibular rehabilitation | vestibular therapy; vestibular; vestibular disorders; BPPV; Epley; Dix-Hallpike; canalith repositioning | Rehabilitation
Cardiopulmonary rehabilitation | | Rehabilitation
Cardiac rehabilitation | cardiac rehab; phase II cardiac; phase III cardiac; BACPR | Cardiopulmonary rehabilitation
Pulmonary rehabilitation | | Cardiopulmonary rehabilitation
Pelvic floor therapy | pelvic health; pelvic floor rehabilitation; ?pelvic floor; pelvic organ prolapse; Herman & Wallace; diastasis recti; pelvic floor dysfunction | Physical therapy
Hand therapy | flexor tendon; hand rehabilitation | Upper limb rehabilitation
Fine motor intervention | fine motor therapy; fine motor delays; fine motor goals; handwriting intervention; scissor skills; pencil grasp; visual-motor; in-hand manipulation
Pediatric feeding therapy | pediatric feeding; paediatric feeding; feeding therapy; oral aversion; SOS approach; pediatric dysphagia; paediatric dysphagia | Dysphagia management
Custom splint fabrication | splint fabrication; splint making; custom splints; custom orthoses; custom splinting; thermoplastic splints; thermoplastic orthoses; thermoplastic splinting; orthotic fabrication; orthosis fabrication; fabricated splints; fabricated orthoses; made splints | Splinting and casting
Aquatic therapy | ?hydrotherapy | Rehabilitation
Lymphedema therapy | ?lymphoedema; ?lymphedema; manual lymphatic drainage; complete decongestive therapy; lymphedema management; lymphoedema management; certified lymphedema therapist
Dry needling | dry needled; trigger point needling
Electrotherapy | ?electrical stimulation; e-stim; therapeutic ultrasound; ?therapeutic modalities; iontophoresis; NMES; TENS units; interferential; physical agent modalities; functional electrical stimulation; shockwave therapy; estim; ultrasound and e-stim; ultrasound, e-stim; ?modalities
Therapy outcome measures | ?outcome measures; standardised outcome measures; standardized outcome measures; functional outcome measures; patient-reported outcome measures; Berg Balance; Timed Up and Go; Tinetti; Oswestry Disability; ?Oswestry; LEFS; QuickDASH; Barthel; COPM; goal attainment scaling; six-minute walk; 6-minute walk; FIM scores; EQ-5D
Therapeutic taping | kinesio taping; athletic taping; kinesiology taping
?Functional assessment | home safety assessment; functional assessments of; ADL assessments; kitchen assessments; washing and dressing assessments; mobility assessments; ?home evaluations; Assessment of Motor and Process Skills
Cognitive assessment | cognitive screening; cognitive screens; ?cognitive testing; cognitive evaluations; MoCA; Montreal Cognitive Assessment; MMSE; Mini-Mental; ACE-III; Addenbrooke's Cognitive Examination; Oxford Cognitive Screen; Allen Cognitive Level; RBANS; CLQT; ?SLUMS; assessed cognition
Cognitive rehabilitation | cognitive retraining; cognitive rehab; cognitive remediation; cognitive-linguistic therapy; memory strategies | Rehabilitation
ADL retraining | ADL training; self-care training; self-care retraining; IADL training; retrained dressing; retrained ADLs; dressing practice; kitchen practice; activities of daily living training; ADL and IADL | Rehabilitation
Functional capacity evaluation | | Functional assessment
Assistive technology | adaptive equipment; assistive devices; daily living aids; mobility aids; walking aids; telecare
Equipment prescription | prescribing equipment; prescribed equipment; equipment provision; prescription of equipment; ordered rails; ordered grab rails; ordered grab bars; ordered bathing aids; ordered adaptive equipment; ordered walking aids; ordered DME; prescribed rails; prescribed grab rails; prescribed grab bars; prescribed bathing aids; prescribed adaptive equipment; prescribed walking aids; prescribed DME; issued rails; issued grab rails; issued grab bars; issued bathing aids; issued adaptive equipment; issued walking aids; issued DME; recommended rails; recommended grab rails; recommended grab bars; recommended bathing aids; recommended adaptive equipment; recommended walking aids; recommended DME; DME recommendations; raised toilet seats; perching stools; order rails; ordered commodes; assessed for equipment; equipment and adaptations; aids and adaptations; community equipment | Assistive technology
Home adaptations | home modifications; housing adaptations; ?major adaptations; ?minor adaptations; Disabled Facilities Grant; level-access showers; ?stairlifts | Assistive technology
Wheelchair seating | seating and mobility; seating and positioning; wheelchair assessments; wheelchair evaluations; seating assessments; seating evaluations; wheelchair prescription; wheelchair fitting; ?custom seating; specialist seating; postural management; fitted wheelchairs; complex rehab technology | Assistive technology
Sensory integration | sensory processing; sensory diets; Sensory Profile 2; Ayres Sensory Integration; sensory strategies; sensory regulation; sensory-based interventions
Pediatric therapy | pediatric occupational therapy; pediatric OT; pediatric physical therapy; pediatric physiotherapy; pediatric speech therapy; pediatric rehabilitation; paediatric occupational therapy; paediatric OT; paediatric physical therapy; paediatric physiotherapy; paediatric speech therapy; paediatric rehabilitation; Peabody Developmental Motor Scales; PDMS-2; BOT-2; Beery VMI; torticollis; Handwriting Without Tears | Pediatrics; Rehabilitation
Therapy assistant supervision | supervised PTAs; supervised COTAs; supervised physical therapist assistants; supervised therapy assistants; supervised SLPAs; supervised rehab aides; directed PTAs; directed COTAs; directed physical therapist assistants; directed therapy assistants; directed SLPAs; directed rehab aides; supervising PTAs; supervising COTAs; supervising physical therapist assistants; supervising physical therapy assistants; supervising occupational therapy assistants; supervising therapy assistants; supervision of PTAs; supervision of COTAs; supervision of physical therapist assistants; supervision of physical therapy assistants; supervision of occupational therapy assistants; supervision of therapy assistants; PTA supervision; COTA supervision | Staff supervision
Orthotics and prosthetics | orthotics; ?prosthetics
Dysphagia management | ?dysphagia; swallowing disorders; swallow evaluations; swallow assessments; swallow therapy; swallow screens; swallowing assessments; swallowing evaluations; swallowing therapy; swallowing difficulties; bedside swallow; dysphagia therapy; dysphagia treatment; dysphagia assessment; dysphagia competencies; with dysphagia; VitalStim; eating, drinking and swallowing; diet texture recommendations; recommended diet textures; recommended thickened liquids; clinical swallow
Clinical fellowship in speech-language pathology | CF-SLP; CFY; clinical fellowship year | Speech-language pathology
Medicare documentation | Part B progress notes; Medicare progress notes; Medicare charting; skilled documentation; 8-minute rule | Medicare; Clinical documentation
Videofluoroscopy | modified barium swallow; MBSS; VFSS; videofluoroscopic swallow; MBSImP | Instrumental swallow assessment
Endoscopic swallow evaluation | fiberoptic endoscopic evaluation of swallowing; flexible endoscopic evaluation of swallowing; fibreoptic endoscopic evaluation of swallowing; FEES exams; FEES studies; FEES clinics; FEES trained; performed FEES | Instrumental swallow assessment
Instrumental swallow assessment | instrumental swallow studies; instrumental swallow evaluations; instrumental swallowing assessments; MBSS or FEES; FEES or MBSS | Dysphagia management
Aphasia therapy | ?aphasia; cognitive-communication; with aphasia; Western Aphasia Battery; aphasia groups; aphasia treatment | Speech-language pathology
Speech sound therapy | articulation disorders; ?apraxia; speech sound disorders; phonological disorders; phonological delay; articulation therapy; articulation and phonology; childhood apraxia of speech; Goldman-Fristoe; GFTA; phonological processes; articulation errors; articulation and language | Speech-language pathology
Language therapy | language disorders; ?language delay; language impairment; language intervention; developmental language disorder; ?expressive and receptive language; ?receptive and expressive language; CELF; PLS-5; late talkers; Hanen; treated language delay
Voice therapy | voice disorders; dysphonia; videostroboscopy; vocal hygiene | Speech-language pathology
Fluency therapy | fluency disorders; ?stuttering; stammering; dysfluency; Lidcombe | Speech-language pathology
Augmentative and alternative communication | ?AAC; AAC devices; AAC systems; AAC evaluations; speech-generating devices; Proloquo2Go; Dynavox; TouchChat; LAMP Words for Life; Picture Exchange Communication System; ?PECS; communication aids
Audiology | tympanometry; diagnostic audiometry; auditory brainstem response; otoacoustic emissions; audiological; audiologic; videonystagmography | Hearing screening
Hearing screening | hearing tests; audiometry; audiograms; pure tone
Hearing aid fitting | fitted hearing aids; fit hearing aids; programmed hearing aids; dispensed hearing aids; fitting hearing aids; hearing aid dispensing; hearing aid programming; hearing aid verification; real-ear measures; real-ear measurements; earmold impressions | Audiology
Cochlear implant care | ?cochlear implants | Audiology
Recreational therapy | therapeutic recreation; recreation therapy; life enrichment activities; reminiscence therapy; activities programme for residents
Music therapy
Art therapy | expressive arts therapy

## Respiratory and cardiac testing | skill
Respiratory care | respiratory therapy | Patient care
Pulmonary function testing | ?PFT; spirometry; lung function testing; PFTs; pulmonary function tests; lung function tests; DLCO; body plethysmography; methacholine challenge; FeNO
Chest physiotherapy | airway clearance; bronchial hygiene; chest physio; chest physical therapy; respiratory physiotherapy; postural drainage; cough assist; vest therapy; MetaNeb; active cycle of breathing; respiratory on-call; on-call respiratory | Respiratory care
Cardiac stress testing | exercise stress test; treadmill stress test; exercise tolerance tests; Bruce protocol; nuclear stress tests; Lexiscan; cardiac stress tests | Electrocardiography (ECG)
Holter monitoring | Holter monitor; Holters; ambulatory ECG; cardiac event monitors; Zio patch; 24-hour tapes | Electrocardiography (ECG)
Electroencephalography | EEG; neurodiagnostics; electroencephalograms; 10-20 system; epilepsy monitoring unit
Electromyography | ?EMG; nerve conduction studies
Cardiovascular perfusion | cardiopulmonary bypass

## Medical imaging | skill
Medical imaging | diagnostic imaging | Health care
Radiology | diagnostic radiology | Medical imaging
Radiography | ?X-ray; radiologic technology; radiographs; diagnostic radiography; took X-rays; taking X-rays; shot X-rays; plain films; general radiography; digital radiography; projection radiography; chest X-rays; extremity films; spine films; general X-ray; diagnostic X-ray; X-rayed; performed X-rays; radiographic exams; radiographic examinations; radiographic procedures; radiographic imaging
Portable radiography | portable X-rays; portable chests; portable imaging; portable exams; shot portables; mobile X-rays; mobile radiography; ?portables; mobile imaging; theatres and mobiles; mobiles and theatres; ward mobiles | Radiography
Computed tomography | CT scan; CT scanning; CT imaging; ?CT; CAT scan; CT head; CT protocols; CT scanners; CT exams; CT technologist; CT tech; CT experience; CT radiographer; CT studies; computerised tomography; Somatom; Aquilion; Revolution CT | Medical imaging
CT angiography | CT angiograms; CTPA; coronary CTA; CCTA; stroke CTAs; CTA head and neck; PE studies | Computed tomography; Angiography
Magnetic resonance imaging | MRI; fMRI; MR imaging; magnetic resonance; MR scanners; MR technologist; MR scanning; 3T magnets; MRCP scans; MR angiography | Medical imaging
MRI safety | MR safety; MRI screening; MR conditional; MR safety officer; MRSO; Zone IV; implant screening; cleared implants; ?ferrous; ?ferromagnetic
Sonography | ?ultrasound; ultrasonography; diagnostic medical sonography; sonograms; ultrasound scans; ultrasound exams; ultrasound scanning; ultrasound examinations; Voluson; LOGIQ; Philips EPIQ | Medical imaging
Obstetric ultrasound | obstetric sonography; obstetrical sonography; obstetrical ultrasound; OB sonography; OB ultrasound; OB/GYN sonography; OB/GYN ultrasound; obstetric scanning; anatomy scans; anomaly scans; dating scans; growth scans; nuchal translucency; biophysical profiles; fetal biometry | Sonography
Gynecologic ultrasound | gynaecological ultrasound; gynae ultrasound; pelvic ultrasound; transvaginal ultrasound; transvaginal scans; ?transvaginal; endovaginal | Sonography
Abdominal ultrasound | abdominal sonography; general sonography; abdominal scans; renal ultrasound; ?small parts | Sonography
Echocardiography | echocardiogram; cardiac sonography; transthoracic echo; transthoracic echoes; cardiac ultrasound; adult echo; echo lab; TTE studies | Sonography
Stress echocardiography | stress echo; stress echoes; stress echocardiograms | Echocardiography
Transesophageal echocardiography | transesophageal echo; transesophageal echoes; transesophageal echocardiograms; transoesophageal echo; transoesophageal echoes; transoesophageal echocardiograms; ?TEE | Echocardiography
Vascular ultrasound | vascular sonography; Doppler ultrasound; vascular studies; vascular duplex; vascular scanning; carotid duplex; carotid Dopplers; venous duplex; venous Dopplers; arterial duplex; arterial Dopplers; duplex ultrasound; duplex scans; lower limb Dopplers; DVT scans; carotid ultrasound | Sonography
Mammography | mammogram; breast imaging; mammographic; breast screening; mammo | Medical imaging
Breast tomosynthesis | tomosynthesis; 3D mammography; 3D mammograms | Mammography
Stereotactic breast biopsy | stereotactic biopsy; stereotactic biopsies; needle localizations; vacuum-assisted biopsy | Mammography
MQSA standards | MQSA; Mammography Quality Standards Act | Mammography
Fluoroscopy | C-arm; fluoro; fluoroscopic; barium studies; barium enemas; O-arm; ?OEC | Medical imaging
Interventional radiology | IR suite; IR procedures; embolization; embolisation; vascular interventional | Radiology
Angiography | | Medical imaging
Nuclear medicine | PET/CT; SPECT; radiopharmaceuticals; gamma camera; myocardial perfusion imaging; technetium; Tc-99m; HIDA scans; PET scans; hot lab | Medical imaging
Bone densitometry | DEXA; ?DXA; bone density scans; bone density exams; bone density testing; bone mineral density | Medical imaging
Radiographic image evaluation | red dot system; red-dotted; preliminary clinical evaluation; image critique; ?image evaluation | Radiography
Radiation therapy | radiotherapy; radiation oncology; IMRT; brachytherapy; VMAT; IGRT; external beam; CT simulation; proton therapy | Oncology
Linear accelerators | ?linac; TrueBeam; Clinac; Varian Halcyon; Versa HD; Elekta; TomoTherapy | Radiation therapy
Stereotactic radiotherapy | SBRT; SABR; stereotactic radiosurgery; stereotactic body radiation therapy; stereotactic treatments; CyberKnife; Gamma Knife; ?stereotactic; SBRT or SRS; SRS or SBRT | Radiation therapy
Dosimetry | Eclipse treatment planning; RayStation; radiotherapy planning
Medical physics
Radiation safety | IRMER; shielded patients; IR(ME)R; IRR17; radiation dose reduction; Image Gently; ?collimated; ?collimation; lead aprons; ALARA principles; patient dose; shielding patients
Trauma radiography | trauma films; trauma X-rays; trauma imaging; cross-table laterals | Radiography
Cardiac MRI | cardiac MR; cardiac magnetic resonance; cardiovascular magnetic resonance | Magnetic resonance imaging
Image-guided procedures | CT-guided procedures; CT-guided biopsies; CT-guided drainages; CT biopsies; ultrasound-guided biopsies; image-guided biopsies | Medical imaging
Imaging quality control | phantom scans; phantom tests; phantom images; ACR phantom; ACR accreditation; repeat analysis; reject analysis | Quality control
Patient positioning | positioning patients; repositioned patients; repositioned residents; positioned patients; positioned residents; repositioning patients; repositioning residents; turned and repositioned; turning and repositioning; q2 turns; q2h turns; two-hourly turns; repositioning charts; turned residents; turned patients; radiographic positioning; surgical positioning | Patient care
Contrast administration | contrast media; IV contrast; power injector; contrast injections; contrast injectors; contrast agents; contrast reactions; injected contrast; administered contrast; iodinated contrast; intravenous contrast; gadolinium; Omnipaque; Isovue; Medrad

## Medical imaging | tool
PACS | picture archiving and communication system | Medical imaging
Radiology information systems | ?RIS | Medical imaging
DICOM | | Medical imaging
Siemens scanners | Siemens MRI scanners; Siemens MRI; Siemens MR scanners; Siemens MR; Siemens CT scanners; Siemens CT; Magnetom; Siemens Vida; Siemens Aera; Siemens Skyra; Siemens Sola; Siemens Avanto; Siemens Espree; Siemens Prisma; Siemens Somatom; Siemens Force; Siemens Definition; syngo | Medical imaging
GE scanners | GE MRI scanners; GE MRI; GE MR scanners; GE MR; GE CT scanners; GE CT; GE Signa; GE Revolution; GE LightSpeed; GE Optima; GE Discovery | Medical imaging
Philips scanners | Philips MRI scanners; Philips MRI; Philips MR scanners; Philips MR; Philips CT scanners; Philips CT; Philips Ingenia; Philips Achieva; Philips Brilliance | Medical imaging

## Eye care | skill
Optometry | eye exams; eye examinations; sight tests
Refraction testing | refractometry; retinoscopy; refractions; manifest refraction; subjective refraction; autorefraction; refracted patients; phoropter; ?refract
Visual acuity testing | ?visual acuity; Snellen
Optical dispensing | frame fitting; lensometry; eyewear fitting; dispensed spectacles; dispensed glasses; dispensed eyewear; adjusted frames; pupillary distance; progressive lenses; varifocals; lensometer
Contact lens fitting | fitted contact lenses; fit contact lenses; contact lens teaches; contact lens training; contact lens aftercare; scleral lenses; orthokeratology
Ophthalmic testing | tonometry; fundus photography; slit lamp; pachymetry; corneal topography; A-scans; IOLMaster; keratometry; applanation; Tono-Pen; Optos; fundus photos; intraocular pressure
Optical coherence tomography | OCT scans; OCT imaging; Cirrus OCT; ran OCTs; performed OCTs; macular OCT | Ophthalmic testing
Visual field testing | ?visual fields; Humphrey fields; Humphrey visual fields; perimetry; HVF | Ophthalmic testing

## Nutrition | skill
Nutrition | nutritional science; human nutrition; Ernährungswissenschaft; nutrición
Dietetics | clinical nutrition; medical nutrition therapy; ?MNT; Nutrition Care Process | Nutrition
Nutrition support | nutritional support; refeeding syndrome; indirect calorimetry
Renal nutrition | renal dietetics; renal dietitian; renal diets; ?phosphorus and potassium; ?potassium and phosphorus; phosphate binders | Nutrition
Nutrition counseling | nutrition counselling; nutritional counseling; nutrition education; nutrition coaching; nutritional advice; nutritional guidance; dietary advice; dietary counseling; dietary counselling; dietary education; diet education; counseled on diet | Nutrition
Nutrition assessment | nutritional assessment; malnutrition screening; dietetic assessments; MUST screening; Malnutrition Universal Screening Tool; diagnosed malnutrition; diet histories | Nutrition
Nutrition-focused physical examination | nutrition-focused physical exams; NFPE | Nutrition assessment
Therapeutic diets | special diets; modified diets; IDDSI; thickened liquids; thickened fluids; texture-modified; pureed diets; diabetic diets
Sports nutrition | | Nutrition
Weight management | ?weight loss

## Sterile services and equipment | skill
Sterile processing | central sterile; instrument reprocessing; high-level disinfection; wrapped instrument trays; assembled instrument trays; autoclaved instrument trays; SPD tech; SPD technician; decontaminated instruments; Bowie-Dick; sterile services; central service technician; central sterile supply; CSSD; assembled instrument sets; wrapped instrument sets; ?prep and pack; washer-disinfectors; case carts; CensiTrac; AAMI ST79; loaner trays; SPD department; SPD experience | Infection control; Instrument sterilization
Endoscope reprocessing | scope reprocessing; endoscope decontamination; endoscope disinfection; reprocessed scopes; reprocessed endoscopes; flexible endoscope reprocessing; Medivators; automated endoscope reprocessor; leak tested scopes | Infection control; Instrument sterilization
Instrument sterilization | instrument sterilisation; sterilized instruments; sterilize instruments; sterilizing instruments; autoclaved instruments; sterilised instruments; sterilizers; sterilisers; steam sterilization; Sterrad; V-PRO; biological indicators; spore tests; Statim; instrument decontamination; decontamination of instruments; sterilization of instruments; wrapped instruments; ran the autoclave; ultrasonic and autoclave; sterilization procedures; ?sterilization; ?sterilisation | Infection control
Surgical instruments | surgical instrumentation; instrument trays; instrument sets; surgical trays
Biomedical equipment maintenance | medical equipment repair; clinical engineering; BMET
Durable medical equipment | ?DME; home medical equipment

## Allied health | licence
Physical Therapist licence | physical therapist license; physical therapy license; licensed physical therapist; PT license; chartered physiotherapist; NPTE; licensed to practice physical therapy; physical therapy licensure; PT licensure; physical therapist licensure; registered physiotherapist | Physical therapy
Physical Therapist Assistant licence | PTA license; licensed physical therapist assistant; LPTA; physical therapist assistant license; physical therapy assistant license; PTA licensure; licensed PTA; licensed physical therapy assistant | Physical therapy
Occupational Therapist licence | ?OTR; OTR/L; NBCOT; occupational therapy license; licensed occupational therapist; OT license; occupational therapist license; registered occupational therapist; occupational therapist registered; OT licensure; occupational therapy licensure; National Board for Certification in Occupational Therapy | Occupational therapy
Certified Occupational Therapy Assistant (COTA) | COTA; COTA/L; certified occupational therapy assistant; occupational therapy assistant license; OTA license; licensed occupational therapy assistant | Occupational therapy
Speech-Language Pathologist licence | SLP license; speech-language pathology license; speech-language pathologist license; licensed speech-language pathologist; SLP licensure; speech pathology license | Speech-language pathology
Certificate of Clinical Competence (CCC-SLP) | CCC-SLP; Certificate of Clinical Competence; ASHA certification; ASHA certified; ASHA CCC; ASHA Certificate of Clinical Competence | Speech-Language Pathologist licence
Audiologist licence | audiology license; audiologist license; licensed audiologist; CCC-A | Audiology
Registered Respiratory Therapist (RRT) | RRT; registered respiratory therapist; RRT-ACCS | Respiratory Therapist licence
Respiratory Therapist licence | certified respiratory therapist; respiratory care practitioner; NBRC; respiratory therapy license; ?RCP; respiratory care license; respiratory care practitioner license; respiratory therapist license; licensed respiratory therapist; RCP license; National Board for Respiratory Care | Respiratory care
Registered Dietitian | RDN; ?RD; registered dietitian nutritionist; registered dietician; licensed dietitian; Commission on Dietetic Registration; CDR registration; RD credential; RD, LD; dietitian license | Dietetics
Radiologic technologist licence | radiologic technologist license; radiography license; radiographer license; X-ray license; licensed radiologic technologist; certified radiologic technologist; medical radiologic technologist | Radiography
Optometry licence | optometry license; licensed optometrist; GOC registration; General Optical Council; ?GOC; optometrist license | Optometry
HCPC registration | ?HCPC; Health and Care Professions Council; HCPC registered; registered with the HCPC; Health & Care Professions Council
CORU registration | CORU

## Allied health | certificate
ARRT certification | ARRT; American Registry of Radiologic Technologists; ARRT registered; ARRT registration; ARRT certified | Medical imaging
ARRT Radiography certification | RT(R); R.T.(R); ARRT (R); ARRT RT(R); ARRT Radiography; ARRT certification in radiography; ARRT registration in radiography; registered radiologic technologist | ARRT certification; Radiography
ARRT CT certification | ARRT (CT); ARRT CT; RT(CT); ARRT Computed Tomography; ARRT certification in CT; ARRT certification in computed tomography; ARRT registration in CT; ARRT registration in computed tomography; CT registry; CT certification | ARRT certification; Computed tomography
ARRT MRI certification | ARRT (MR); ARRT (MRI); ARRT MRI; ARRT MR; RT(MR); ARRT Magnetic Resonance Imaging; ARRT certification in MRI; ARRT certification in magnetic resonance imaging; ARRT registration in MRI; ARRT registration in magnetic resonance imaging; MRI registry | ARRT certification; Magnetic resonance imaging
ARRT Mammography certification | ARRT (M); RT(M); ARRT Mammography; ARRT certification in mammography; ARRT registration in mammography; mammography registry; mammography certification | ARRT certification; Mammography
ARRT Radiation Therapy certification | ARRT (T); RT(T); R.T.(T); ARRT Radiation Therapy; ARRT certification in radiation therapy; ARRT registration in radiation therapy | ARRT certification; Radiation therapy
ARRT Radiography and CT certification | RT(R)(CT); R.T.(R)(CT); ARRT (R)(CT); ARRT RT(R)(CT); ARRT Radiography and CT; ARRT Radiography and Computed Tomography; ARRT (RT) (CT) | ARRT Radiography certification; ARRT CT certification
ARRT Radiography and MRI certification | RT(R)(MR); R.T.(R)(MR); ARRT (R)(MR); ARRT RT(R)(MR); ARRT Radiography and MRI; ARRT Radiography and Magnetic Resonance Imaging | ARRT Radiography certification; ARRT MRI certification
ARRT Radiography and Mammography certification | RT(R)(M); R.T.(R)(M); ARRT (R)(M); ARRT RT(R)(M) | ARRT Radiography certification; ARRT Mammography certification
ARRT Radiography, CT and MRI certification | RT(R)(CT)(MR); R.T.(R)(CT)(MR); ARRT (R)(CT)(MR) | ARRT Radiography and CT certification; ARRT MRI certification
ARMRIT certification | ARMRIT; American Registry of Magnetic Resonance Imaging Technologists | Magnetic resonance imaging
Registered Diagnostic Medical Sonographer (RDMS) | ?RDMS; ARDMS; registered diagnostic medical sonographer; American Registry for Diagnostic Medical Sonography | Sonography
Registered Diagnostic Cardiac Sonographer (RDCS) | RDCS; registered diagnostic cardiac sonographer | Echocardiography
Registered Cardiac Sonographer | | Echocardiography
Registered Vascular Technologist (RVT) | ?RVT; registered vascular technologist; RVT credential | Vascular ultrasound
Nuclear Medicine Technology certification | NMTCB; CNMT; certified nuclear medicine technologist; Nuclear Medicine Technology Certification Board | Nuclear medicine
Registered Cardiovascular Invasive Specialist (RCIS) | RCIS; registered cardiovascular invasive specialist | Cardiac catheterization
Registered Polysomnographic Technologist (RPSGT) | RPSGT; registered polysomnographic technologist | Sleep medicine
Registered EEG Technologist | R. EEG T.; REEGT; ABRET | Electroencephalography
Neonatal/Pediatric Specialist (RRT-NPS) | RRT-NPS; Neonatal/Pediatric Specialist; NPS credential | Registered Respiratory Therapist (RRT)
Certified Hand Therapist | ?CHT; CHT certification | Hand therapy
Orthopaedic Clinical Specialist | orthopedic clinical specialist; orthopedic certified specialist; orthopaedic certified specialist; OCS certification | Musculoskeletal rehabilitation; Orthopedics
Certified Nutrition Support Clinician (CNSC) | CNSC; certified nutrition support clinician | Nutrition support
Certified EKG Technician | EKG certification | Electrocardiography (ECG)
Certified Registered Central Service Technician (CRCST) | CRCST; CSPDT; CBSPD; certified registered central service technician; certified sterile processing and distribution technician; sterile processing certification; certified sterile processing technician | Sterile processing
Certified Biomedical Equipment Technician (CBET) | CBET; certified biomedical equipment technician | Biomedical equipment maintenance
Optician certification | ABO certified; ABOC; NCLE; licensed optician | Optical dispensing
Certified Ophthalmic Assistant | JCAHPO; IJCAHPO | Ophthalmic testing
Certified Ophthalmic Technician | | Certified Ophthalmic Assistant
Certified Dietary Manager | CFPP | Therapeutic diets
Certified Therapeutic Recreation Specialist (CTRS) | CTRS; certified therapeutic recreation specialist; NCTRC | Recreational therapy
`;
