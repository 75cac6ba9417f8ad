export default `
# The kind of workplace that an employer's name gives is part of a job's work, for those who do the work of such a place.
# skill | words in the name | words anywhere in the job's heading that speak against it

## Nursing; Medicine; Therapy and rehabilitation; Allied health; Mental health; Social work and advocacy; Pharmacy; Health administration
Long-term care | nursing home; care home; long-term care; long term care; nursing center; nursing centre; nursing facility; nursing and rehabilitation; nursing & rehabilitation; rehabilitation and nursing; rehabilitation & nursing; nursing and rehab; nursing & rehab; health and rehab; health & rehab; health and rehabilitation; health & rehabilitation; extended care; convalescent; residential home; rest home; veterans home | children; children's
Skilled nursing facility care | skilled nursing; SNF; post-acute; post acute; nursing and rehabilitation; nursing & rehabilitation; rehabilitation and nursing; rehabilitation & nursing; nursing and rehab; nursing & rehab
Assisted living | assisted living; senior living
Geriatric care | assisted living; senior living; senior care; elder care; eldercare; retirement home; retirement community; retirement village
Adult social care | care home; nursing home; residential home; home care; homecare; home support; domiciliary; supported living; assisted living | children; children's; pediatric
Dementia care | memory care; dementia
Hospice care | hospice
Home health care | home health; home healthcare; home care; homecare; home support; domiciliary; visiting nurse; visiting nurses; VNA
Dialysis | dialysis; kidney care; kidney center; renal care; DaVita; Fresenius
Urgent care | urgent care; immediate care; walk-in clinic
Primary care | primary care; family medicine; family practice; family health; family physicians; community health center; GP surgery; GP practice; medical practice; road surgery; street surgery; lane surgery
Ambulatory surgery | surgery center; surgical center; surgicenter
Ambulatory care | clinic; outpatient; medical group | hospital; inpatient; ICU; ward; Mayo; Cleveland
Pediatrics | children's hospital; children's clinic; children's medical; children's health; pediatric; pediatrics; paediatric; paediatrics
Oncology | cancer center; cancer centre; cancer institute; cancer care; oncology
Cardiology | cardiology; heart center; heart institute; heart and vascular; heart & vascular
Orthopedics | orthopedic; orthopedics; orthopaedic; orthopaedics; bone and joint; bone & joint
Dermatology | dermatology
Ophthalmology | ophthalmology; eye hospital; eye institute; retina
Gastroenterology | gastroenterology; digestive
Endoscopy | endoscopy
Urology | urology
Obstetrics and gynecology | OB/GYN; OBGYN; obstetrics
Fertility treatment | fertility; IVF
Mental health | behavioral health; mental health; psychiatric; psychiatry
Inpatient mental health | psychiatric hospital; behavioral hospital; behavioral health hospital | outpatient; community
Community mental health | community mental health; CMHT
Substance use treatment | addiction; detox; drug and alcohol
Inpatient rehabilitation | rehabilitation hospital; rehab hospital | outpatient
Rehabilitation | rehabilitation hospital
Emergency medical services | ambulance; EMS

## Pharmacy
Community pharmacy | Walgreens; CVS; Rite Aid; Walmart; Kroger; Publix; Costco; Safeway; Boots; Lloyds; Superdrug; Rowlands; chemist; chemists; drug store; drugstore; drugs; community pharmacy; family pharmacy | Caremark; specialty; mail order; corporate; hospital
Hospital pharmacy | hospital; medical center; infirmary; NHS Trust; NHS Foundation Trust | outpatient; retail; ambulatory; clinic; animal; veterinary

## Dental
Orthodontics | orthodontics; orthodontic
Pediatric dentistry | pediatric; children's; kids
Oral surgery | oral surgery; maxillofacial
Periodontics | periodontics
Endodontics | endodontics

## Nursing
Correctional nursing | jail; prison; HMP; correctional; corrections; detention center
School nursing | school district; public schools; elementary school; middle school; high school | aide; assistant; instructor
Labor and delivery | birth center; birth centre; birthing center | postpartum; mother; nursery
Acute care | hospital; medical center; infirmary | outpatient; clinic; ambulatory; office; home; community nurse; district; school; occupational; rehabilitation; rehab; psychiatric; state hospital; animal; veterinary; long-term; telephone; utilization; informatics

## Teaching
Secondary education | high school; middle school; secondary school; grammar school; junior high
Elementary education | elementary; primary school; junior school; infant school
`;
