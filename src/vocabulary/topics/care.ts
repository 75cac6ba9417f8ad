export default `
# topic | words of job titles ("?" marks a mere hint) | close topics

## Medicine
Doctors | physician; doctor; md; medical officer; general practitioner; gp; hospitalist; internist; internal medicine; family medicine; medicine; ?resident; ?medical; primary care; house officer; ?attending; ?registrar; ?practitioner | Surgery; Medical specialties; Emergency medicine; Heart and lungs; Cancer care; Children's health
Surgery | surgeon; surgery; surgical; operating room; operating theatre; perioperative; scrub; neurosurgeon; orthopedic; orthopaedic; transplant; pacu; ?sterile; maxillofacial; ?vascular | Anaesthesia
Anaesthesia | anesthesiologist; anaesthetist; anesthetist; anesthesia; anaesthesia; anesthesiology; crna; perfusionist
Medical specialties | neurologist; neurology; dermatologist; dermatology; gastroenterologist; endoscopy; endocrinologist; nephrologist; dialysis; renal; urologist; rheumatologist; allergist; infectious; otolaryngologist; podiatrist; diabetes; wound
Heart and lungs | cardiologist; cardiology; cardiac; cardiovascular; ekg; ecg; telemetry; cath; respiratory; pulmonary; pulmonologist; ?sleep; echocardiographer
Cancer care | oncologist; oncology; cancer; hematologist; hematology; chemotherapy; radiotherapy; radiation therapist; dosimetrist; ?infusion
Children's health | pediatric; paediatric; pediatrician; paediatrician; neonatal; nicu; picu; neonatologist
Childbirth | midwife; midwifery; obstetrician; obstetrics; gynecologist; gynaecologist; maternity; labor and delivery; postpartum; doula; lactation; perinatal; womens health; fertility
Emergency medicine | emergency room; emergency department; emergency medicine; ?emergency; er; trauma; triage; urgent care; critical care; intensive care; icu; intensivist; intensive; acute care | Ambulances
Ambulances | paramedic; emt; ambulance; medic; ems; emergency medical; first responder; first aid; corpsman | Fire and rescue
Imaging | radiologist; radiology; radiographer; radiologic; radiography; x ray; mri; ct; sonographer; ultrasound; imaging; mammography; nuclear medicine; ?radiation; ?interventional; ?vascular | Heart and lungs
Medical laboratories | phlebotomist; phlebotomy; pathologist; pathology; histology; histotechnologist; cytotechnologist; medical technologist; medical laboratory; clinical laboratory; biomedical scientist; ?blood

## Nursing and care
Nursing | nurse; nursing; rn; lpn; lvn; np; matron; ward sister; med surg; ?ward; ?bedside; ?clinical | Bedside care; Emergency medicine; Clinics; Home care; Surgery; Children's health
Bedside care | nursing assistant; nurse aide; cna; healthcare assistant; health care assistant; patient care; orderly; ?patient; hospital porter; patient transporter | Home care; Clinics
Home care | caregiver; carer; ?care; home care; home health; personal care; elderly; ?elder; geriatric; companion; assisted living; senior living; support worker; direct support; domiciliary; hospice; palliative; ?disability; ?respite | Social work
Clinics | medical assistant; clinical assistant; physician assistant; clinic; ?medical; ?outpatient; ?ambulatory; ?clinical | Doctors

## Health services
Health administration | ?healthcare; health care; ?hospital; ?health; practice manager; patient access; patient services; ?patient; ?admitting; medical office; medical secretary; medical receptionist; credentialing; ?utilization; ?medical | Medical records; Clinics
Medical records | medical coder; medical coding; ?coding; medical biller; medical billing; medical records; health information; revenue cycle; ?reimbursement; scribe; ?informatics
Public health | public health; epidemiologist; epidemiology; community health; health educator; health promotion; global health; ?prevention; ?infection; immunization; sanitarian
Pharmacy | pharmacist; pharmacy; dispenser; dispensary; ?dispensing; pharmd; apothecary
Dentistry | dentist; dental; dentistry; orthodontist; orthodontic; ?hygienist; periodontist; endodontist; prosthodontist; oral; denturist
Eye care | optometrist; optometry; optometric; optician; ophthalmologist; ophthalmic; ophthalmology; orthoptist; ?optical; eye
Nutrition | dietitian; dietician; nutritionist; nutrition; dietetic; diet; ?dietary; ?wellness; health coach | Fitness

## Therapies
Physical therapy | physiotherapist; physiotherapy; physio; physical therapist; physical therapy; rehabilitation; rehab; kinesiologist; athletic trainer; sports medicine; exercise physiologist; ?therapist; ?therapy; prosthetist; orthotist; kinesiology; orthotic; prosthetic | Occupational therapy; Manual therapies; Fitness
Occupational therapy | occupational therapist; occupational therapy; recreational therapist; ?activities; cota
Speech and hearing | speech; speech language pathologist; speech pathologist; slp; audiologist; audiology; hearing
Manual therapies | chiropractor; chiropractic; osteopath; acupuncturist; acupuncture; naturopath; naturopathic; homeopath; herbalist; holistic; reiki; healer | Massage

## Mental health and social care
Psychology | psychologist; psychology; psychological; neuropsychologist; psychotherapist; psychoanalyst; psychometrist | Counselling; Psychiatry
Counselling | counselor; counsellor; counseling; counselling; ?therapist; psychotherapist; mental health; family therapist; ?marriage; ?clinician; addiction; substance abuse; ?crisis; bereavement; hypnotherapist; art therapist; music therapist; ?mental | Social work; Psychiatry; Behaviour support
Psychiatry | psychiatrist; psychiatric; psychiatry; behavioral health | Doctors
Behaviour support | behavior; behaviour; behavioral; aba; autism; bcba; rbt | Special education
Social work | social worker; social work; social services; caseworker; case worker; case manager; ?case; welfare; ?family; foster; adoption; child protection; ?advocate; human services; lcsw; ?intake; homeless; refugee; victim; safeguarding; family services; homelessness; social care | Youth work
Youth work | youth; ?mentor; teen; juvenile; camp counselor; ?camp; after school | Childcare; Recreation
Faith | pastor; priest; chaplain; ?minister; ministry; rabbi; imam; vicar; clergy; church; worship; missionary; parish; deacon; bishop; reverend; theologian; religious; spiritual; monk; nun; preacher; pastoral; verger; religion
Funerals | funeral; mortician; embalmer; undertaker; mortuary; cemetery; crematorium; gravedigger

## Education
School teaching | teacher; teaching; ?educator; ?school; classroom; ?instructor; ?education; substitute; ?grade; elementary; primary school; secondary; high school; middle school | Tutoring; Special education; School leadership; Early years; Curriculum; Universities
Early years | preschool; pre k; kindergarten; early childhood; early years; montessori; nursery; toddler; head start | Childcare
Childcare | nanny; babysitter; au pair; childcare; child care; childminder; daycare; ?child; ?children; ?infant; governess; sitter; playworker
Special education | special education; special needs; sen; senco; learning support; paraprofessional; paraeducator; teaching assistant; teacher aide; instructional aide; ?inclusion; interventionist; diagnostician; learning disabilities
Tutoring | tutor; tutoring; ?instructor; test prep; homework; ?literacy; ?reading
Universities | professor; lecturer; faculty; adjunct; ?academic; university; ?college; dean; provost; chancellor; ?scholar; ?visiting; graduate teaching; ?instructor; higher education; ?postgraduate; ?undergraduate; ?emeritus; ?studies | School leadership
School leadership | headteacher; head teacher; headmaster; headmistress; school principal; assistant principal; vice principal; head of school; school administrator; ?education; ?educational; elementary principal
Curriculum | curriculum; instructional; e learning; elearning; ?educational; courseware; pedagogy; ?learning
Student services | admissions; enrollment; enrolment; student affairs; student services; student success; academic advisor; financial aid; ?registrar; residence life; resident assistant; school counselor; guidance; ?campus; study abroad | Careers advice; Universities
Careers advice | career; vocational; job coach; employability; ?employment; outplacement

## Languages and collections
Translation | translator; translation; interpreter; interpreting; localization; localisation; linguist; linguistic; subtitler; terminologist; lexicographer; ?bilingual | Language teaching; Editing
Language teaching | esl; efl; tefl; tesol; ?english; ?language; ?spanish; ?french; ?german; ?chinese; ?mandarin; ?japanese; ?italian; ?arabic; ?russian; ?portuguese | School teaching
Libraries | librarian; library; cataloger; cataloguer; cataloging; ?circulation; ?reference; archivist; archives; archival; ?metadata | Museums
Museums | museum; curator; curatorial; gallery; conservator; docent; ?exhibition; ?exhibit; heritage; restorer; antiques | Fine art
`;
