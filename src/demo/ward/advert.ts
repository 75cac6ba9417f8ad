export const ADVERT = `Registered Nurse, Intensive Care Unit
Location: Portland, OR (On-site)

About us
Alder Creek Medical Center is a fictional 280-bed hospital. Our 24-bed adult unit works in twelve-hour shifts, with one nurse for every two patients.

What you will do
You will look after the sickest adults in the hospital, speak for them on daily rounds, and help their families to understand what is happening.

Requirements
- Active RN license
- BLS and ACLS
- At least 3 years of experience in critical care
- Ventilator management
- Hemodynamic monitoring
- Medication administration
- Epic or Cerner

Nice to have
- CCRN
- Bachelor's degree in nursing
- CRRT
- Spanish

What we offer
Paid study leave, a transit pass, and schedules published eight weeks ahead.
`;
