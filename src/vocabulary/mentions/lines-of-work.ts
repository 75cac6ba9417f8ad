export default `
# A job shows these broad skills by its title alone. Narrower ones need words of their own, as a family joins unlike jobs.
# skill | the fields and families whose every job has it | the families of those fields that do not

Nursing | Nursing | Midwife; Nursing Assistant; Caregiver
Patient care | Midwife; Paramedic
Medicine | Medicine | Medical Assistant; Physician Assistant; Paramedic
Health care | Therapy and rehabilitation; Allied health; Dental; Pharmacy; Health administration | Activities Coordinator
Social work | Social Worker
Accounting | Accounting | Collections Specialist; Payroll Specialist
Finance | Finance | Economist
Banking | Banking | Credit Analyst; Fraud Analyst
Insurance | Insurance
Sales | Sales; Business Development Manager | Account Manager; Sales Operations Analyst; Sales Coordinator
Retail | Retail Sales Associate; Shelf Stocker; Retail Supervisor; Store Manager
Customer service | Customer Service Representative; Call Centre Agent; Customer Service Manager
Marketing | Marketing | Brand Ambassador; Event Manager
Public relations | Public Relations Specialist
Human resources | Human resources | Learning and Development Specialist
Recruiting | Recruiter
Law | Lawyer; Litigator; Corporate Counsel; Patent Attorney; Judge
Teaching | Teaching; Preschool Teacher | Teaching Assistant; Curriculum Specialist
Design | Graphic Designer; UX Designer; Web Designer; Art Director; Motion Designer; Interior Designer; Industrial Designer
Cooking | Chef; Cook
Food service | Restaurants and bars; Chef; Cook; Kitchen Assistant; Caterer
Hospitality | Hotel Manager; Hotel Receptionist
Construction | Construction | Heavy Equipment Operator; Crane Operator; Commercial Diver
Manufacturing | Production Manager; Production Operator; Assembler; Process Operator; Machinist; Manufacturing Engineer
Warehousing | Warehouse Manager; Warehouse Associate; Forklift Operator
Logistics | Logistics Coordinator; Logistics Manager; Freight Forwarder
Automotive | Automotive | Small Engine Mechanic
Aviation | Aviation
Agriculture | Farm Manager; Farm Worker; Agronomist
Real estate | Real estate
Engineering | Mechanical Engineer; Electrical Engineer; Electronics Engineer; Controls Engineer; Manufacturing Engineer; Industrial Engineer; Chemical Engineer; Civil Engineer; Structural Engineer
Software development | Software | Chief Technology Officer; Developer Advocate
Information technology | Information technology
Cyber security | Cyber security | IT Auditor
Data analysis | Data Analyst; Data Scientist
`;
