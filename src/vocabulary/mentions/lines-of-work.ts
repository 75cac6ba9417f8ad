export default `
# A job shows these skills by its title alone. Any other needs words of its own, as a family joins unlike jobs.
# skill | the fields and families whose every job has it | the families of those fields that do not

Nursing | Nursing | Midwife; Nursing Assistant; Caregiver
Patient care | Midwife; Paramedic
Medicine | Medicine | Medical Assistant; Physician Assistant; Paramedic
Health care | Therapy and rehabilitation; Allied health; Dental; Pharmacy; Health administration | Activities Coordinator
Nursing management | Nurse Manager
Anesthesia | Nurse Anesthetist
Caregiving | Caregiver
Personal care | Nursing Assistant
Physical therapy | Physical Therapist
Speech-language pathology | Speech-Language Pathologist
Respiratory care | Respiratory Therapist
Prescription dispensing | Pharmacy Technician
Medical coding | Medical Coder
Care home management | Care Home Manager
Emergency medical services | Paramedic
Counseling | Mental Health Counselor
Substance use treatment | Addiction Counselor
Midwifery | Midwife
Perioperative care | Surgical Technologist
Sonography | Sonographer
Medical imaging | Radiologic Technologist
Medical laboratory science | Medical Laboratory Scientist
Dietetics | Dietitian
Dental hygiene | Dental Hygienist
Social work | Social Worker
Accounting | Accounting | Collections Specialist; Payroll Specialist
Bookkeeping | Bookkeeper
Accounts payable | Accounts Payable Specialist
Debt collection | Collections Specialist
Payroll | Payroll Specialist
Taxation | Tax Accountant
Auditing | Auditor
Financial reporting | Financial Controller
Finance | Finance | Economist
Banking | Banking | Credit Analyst; Fraud Analyst
Teller operations | Bank Teller
Lending | Loan Officer; Loan Processor; Mortgage Underwriter
Insurance | Insurance
Claims handling | Claims Adjuster
Underwriting | Insurance Underwriter
Sales | Sales; Business Development Manager | Account Manager; Sales Operations Analyst; Sales Coordinator
Sales management | Sales Manager
Retail sales | Retail Sales Associate
Outside sales | Field Sales Representative
Inside sales | Inside Sales Representative
Prospecting | Sales Development Representative
Retail | Retail Sales Associate; Shelf Stocker; Retail Supervisor; Store Manager
Retail management | Store Manager
Cashiering | Cashier
Customer service | Customer Service Representative; Call Centre Agent; Customer Service Manager
Call centre operations | Call Centre Agent
Customer success | Customer Success Manager
Office administration | Administrative Assistant; Office Manager
Executive support | Executive Assistant
Reception | Receptionist
Clerical work | Office Clerk
People management | General Manager; Operations Director; District Manager; Hotel Manager
Staff supervision | Store Manager; Restaurant Manager; Food Service Manager; Warehouse Manager; Construction Superintendent
Marketing | Marketing | Brand Ambassador; Event Manager
Digital marketing | Digital Marketing Specialist; SEO Specialist; Paid Media Specialist; Email Marketing Specialist
Event planning | Event Manager
Public relations | Public Relations Specialist
Human resources | Human resources | Learning and Development Specialist
Recruiting | Recruiter
Learning and development | Learning and Development Specialist
Fundraising | Fundraiser
Journalism | Journalist
Graphic design | Graphic Designer
Law | Lawyer; Litigator; Corporate Counsel; Patent Attorney; Judge
Litigation | Litigator
Law enforcement | Police Officer
Firefighting | Firefighter
Emergency dispatch | Emergency Dispatcher
Paralegal work | Paralegal
Teaching | Teaching; Preschool Teacher | Teaching Assistant; Curriculum Specialist
Elementary education | Elementary Teacher
University teaching | Professor
Early childhood education | Preschool Teacher
Special education | Special Education Teacher
Childcare | Childcare
Design | Graphic Designer; UX Designer; Web Designer; Art Director; Motion Designer; Interior Designer; Industrial Designer
Cooking | Chef; Cook
Food service | Restaurants and bars; Chef; Cook; Kitchen Assistant; Caterer
Restaurant management | Restaurant Manager
Cabin service | Flight Attendant
Landscaping | Landscaper
Housekeeping | Housekeeper
Hospitality | Hotel Manager; Hotel Receptionist
Construction | Construction | Heavy Equipment Operator; Crane Operator; Commercial Diver
Carpentry | Carpenter
Electrical work | Electrician
Plumbing | Plumber
HVAC | HVAC Technician
Masonry | Mason
Roofing | Roofer
Cost estimating | Construction Estimator
Heavy equipment operation | Heavy Equipment Operator
Building maintenance | Building Maintenance Technician
Janitorial work | Janitor
Facilities management | Facilities Manager
Manufacturing | Production Manager; Production Operator; Assembler; Process Operator; Machinist; Manufacturing Engineer
Machining | Machinist
Welding | Welder
Metal fabrication | Metal Fabricator
Equipment maintenance | Industrial Maintenance Technician
Warehousing | Warehouse Manager; Warehouse Associate; Forklift Operator
Forklift operation | Forklift Operator
Inventory management | Inventory Specialist
Procurement | Procurement
Commercial driving | Truck Driver
Delivery driving | Delivery Driver
Passenger transport | Bus Driver; Taxi Driver
Logistics | Logistics Coordinator; Logistics Manager; Freight Forwarder
Automotive | Automotive | Small Engine Mechanic
Vehicle repair | Automotive Technician; Diesel Mechanic
Aviation | Aviation
Agriculture | Farm Manager; Farm Worker; Agronomist
Real estate | Real estate
Quality inspection | Quality Inspector
Physical security | Security Officer; Security Supervisor
Engineering | Mechanical Engineer; Electrical Engineer; Electronics Engineer; Controls Engineer; Manufacturing Engineer; Industrial Engineer; Chemical Engineer; Civil Engineer; Structural Engineer
Civil engineering | Civil Engineer
Structural engineering | Structural Engineer
Software development | Software | Chief Technology Officer; Developer Advocate
Software testing | Software testing
Back-end development | Back-end Developer
Front-end development | Front-end Developer
Full-stack development | Full-stack Developer
Mobile development | Mobile Developer; iOS Developer; Android Developer
Information technology | Information technology
Technical support | IT Support Specialist
Data engineering | Data Engineer
Business analysis | Business Analyst
System administration | Systems Administrator
Project management | Project Manager; IT Project Manager
Product management | Product Owner
Cyber security | Cyber security | IT Auditor
Data analysis | Data Analyst; Data Scientist
`;
