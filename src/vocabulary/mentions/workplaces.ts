export default `
# The kind of workplace that an employer's name gives is part of a job's work, for those who do the work of such a place.
# skill | words in the name | words anywhere in the job's heading that speak against it

## Nursing; Medicine; Therapy and rehabilitation; Allied health; Mental health; Social work and advocacy; Pharmacy; Health administration
Long-term care | nursing home; care home; long-term care; long term care; nursing center; nursing centre; nursing facility; nursing and rehabilitation; nursing & rehabilitation; extended care; convalescent
Skilled nursing facility care | skilled nursing; SNF
Assisted living | assisted living; senior living
Dementia care | memory care
Hospice care | hospice
Home health care | home health; home healthcare; home care; homecare; visiting nurse; visiting nurses
Dialysis | dialysis; kidney care; kidney center
Urgent care | urgent care
Primary care | primary care; family medicine; family practice; GP surgery; GP practice
Ambulatory surgery | surgery center; surgical center
Pediatrics | children's hospital; pediatrics; paediatrics
Oncology | cancer center; cancer centre; cancer institute; oncology
Mental health | behavioral health; mental health; psychiatric
Rehabilitation | rehabilitation hospital

## Nursing
Acute care | hospital; medical center; infirmary | outpatient; clinic; ambulatory; office; home; community nurse; district; school; occupational; rehabilitation; rehab; psychiatric; state hospital; animal; veterinary; long-term; telephone; utilization; informatics

## Teaching
Secondary education | high school; middle school; secondary school; grammar school; junior high
Elementary education | elementary; primary school; junior school; infant school
`;
