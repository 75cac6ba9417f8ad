export default `
# name | aliases | implies

## Human resources | skill
Human resources | HR; human resource management; HR management; HRM; people operations; Personalwesen; ressources humaines; recursos humanos; 人力资源
HR administration | HR operations; personnel files; employee records; employee files; personnel administration; personnel records; starters and leavers; HR records; contracts of employment | Human resources
HR business partnering | HRBP | Human resources
HR strategy | people strategy | Human resources
HR policies | employee handbook; HR policies and procedures; personnel policies; staff handbook; people policies; employment policies | Human resources
HR compliance | | Human resources
Employee relations | 员工关系; ER cases; ER casework; ER issues; HR casework; employment tribunal; employee complaints | Human resources
Workplace investigations | employee investigations; HR investigations; investigated harassment; investigated misconduct; investigated harassment complaints; investigated employee complaints; investigated grievances; harassment investigations; misconduct investigations; disciplinary investigations | Employee relations
Disciplinary procedures | disciplinary action; progressive discipline; disciplinaries; performance improvement plans; disciplinary hearings; disciplinary cases; conduct hearings; conduct cases; misconduct hearings; misconduct cases; disciplined staff; written warnings; disciplinary process; disciplinary matters
Grievance handling | employee grievances; grievance procedures; grievance cases; grievance hearings; grievance meetings; heard grievances; handled grievances; resolved grievances; managed grievances; ?grievances | Employee relations
Labour relations | labor relations; industrial relations; union relations; works councils | Human resources
Collective bargaining | union negotiations; collective agreements | Labour relations
Performance management | performance reviews; performance appraisals; performance evaluations; employee evaluations; staff appraisals; 绩效管理; annual appraisals; employee appraisals; employee reviews; wrote annual reviews; wrote appraisals; conducted annual reviews; conducted appraisals; held annual reviews; held appraisals; gave annual reviews; gave appraisals; delivered annual reviews; delivered appraisals; evaluated staff; appraised staff; managed performance; managing performance; one-to-ones and appraisals; appraisal process; appraisal cycle; underperformance; annual review process
Employee engagement | engagement surveys; ?employee experience; employee satisfaction; employee recognition
Employee retention | staff retention; talent retention; cut turnover; cut attrition; reduced turnover; reduced attrition; lowered turnover; lowered attrition
Employee onboarding | ?onboarding; new hire orientation; new employee orientation; new hire onboarding; staff induction; new hire paperwork; onboarded new hires; onboarded new employees; onboarded employees; onboarded staff; onboarded new starters; ran orientation; ran inductions; led orientation; led inductions; conducted orientation; conducted inductions; delivered orientation; delivered inductions; first-day orientation; oriented new hires; onboarded hires; onboarded starters; inducted staff; inducted starters; inducted temps; inducted hires
Offboarding | exit interviews; employee terminations | Human resources
Redundancy management | reductions in force; redundancy consultation; outplacement; redundancy process; redundancy programmes; collective consultation; at-risk staff; layoffs; managed redundancies; handled redundancies; led redundancies; restructures and redundancies; restructuring and redundancy; redundancy selection; redundancy notices | Human resources
TUPE | | Human resources
Talent management | talent reviews | Human resources
Succession planning
Workforce planning | headcount planning; manpower planning; staffing plans
Organisational development | organizational development; organizational effectiveness; organization development | Human resources
Diversity and inclusion | DEI; DE&I; D&I; diversity, equity and inclusion
Equal employment opportunity compliance | EEO compliance; EEO-1; affirmative action plans; OFCCP; EEO laws; EEO regulations | HR compliance
Employment eligibility verification | I-9; Form I-9; I9 verification; right to work checks; collected I-9s; completed I-9s; verified I-9s; audited I-9s | HR administration
Leave administration | FMLA; ?leave of absence; absence management; leave management; sickness absence; absence cases; return-to-work interviews; long-term sickness | Human resources
Unemployment claims | | Human resources
Benefits administration | employee benefits administration; administered benefits; benefits enrollment; open enrollment; benefits management; enrolled new hires; managed benefits; benefits renewal; ran annual enrollment; led annual enrollment; managed annual enrollment; coordinated annual enrollment | Human resources
COBRA administration | ?COBRA | Benefits administration
ERISA | 401(k) administration | Benefits administration
Compensation and benefits | total rewards; reward management; 薪酬福利 | Human resources
Compensation analysis | salary benchmarking; salary surveys; compensation planning; salary structures; ?job evaluation; pay equity | Compensation and benefits
Incentive plan design | executive compensation; incentive compensation; sales compensation | Compensation and benefits
Job analysis | writing job descriptions; wrote job descriptions; competency frameworks | Human resources
People analytics | HR analytics; HR metrics; HR reporting; workforce analytics | Human resources
Global mobility | expatriate management; employee relocation | Human resources
Time and attendance | timekeeping systems; attendance tracking; processed timesheets; approved timesheets; audited timesheets; checked timesheets; processed timecards; processed time cards; approved timecards; approved time cards; audited timecards; audited time cards
Employee wellbeing | employee wellness; employee well-being
ADA compliance | Americans with Disabilities Act; ?ADA; ADAAA; ADA regulations; ADA requirements; ADA guidelines

## Recruiting | skill
Recruiting | ?recruitment; talent acquisition; recruited staff; Personalbeschaffung; recrutement; reclutamiento; selección de personal; 招聘; recruitment strategy; recruiting strategy; recruited candidates; filled roles; filled vacancies; filled positions; filled openings; time to fill; time to hire
Full-cycle recruiting | full-cycle recruitment; full life cycle recruiting; full lifecycle recruiting; end-to-end recruitment; 360 recruitment; intake to offer; intake through offer; brief to offer; brief through offer; sourcing to offer; sourcing through offer; requisition to offer; requisition through offer; intake to signed offer; end-to-end recruiting; end-to-end hiring; full-desk; 360 desk | Recruiting
Technical recruiting | technical recruitment; IT recruitment; IT recruiting; tech recruiting | Recruiting
Health care recruiting | healthcare recruiting; healthcare recruitment; nurse recruitment; nurse recruiting; physician recruitment | Recruiting
Executive search | headhunting; executive recruiting; retained search; headhunted | Recruiting
Campus recruiting | university recruiting; college recruiting; graduate recruitment | Recruiting
Job fairs | career fairs | Recruiting
High-volume recruiting | high-volume recruitment; volume hiring; high-volume hiring; volume recruitment; mass hiring | Recruiting
Agency recruiting | agency recruitment; ?temporary staffing; contract staffing; ?contingent workforce | Recruiting
Candidate sourcing | sourcing candidates; sourced candidates; talent sourcing; passive candidates; talent mapping; talent pipelines; sourced engineers; sourced talent; sourced applicants; sourcing passive candidates | Recruiting
Boolean search | X-ray search | Candidate sourcing
Candidate screening | resume screening; CV screening; screening candidates; screened candidates; phone screens; screened resumes; screened applicants; screened CVs; screened applications | Recruiting
Candidate interviewing | interviewing candidates; interviewed candidates; behavioral interviewing; behavioural interviewing; competency-based interviews; structured interviews; ?interviewing; interviewed applicants
Interview scheduling | scheduling interviews; scheduled interviews; interview coordination | Scheduling
?Hiring | hired and trained; hiring and training; hiring staff; interviewed and hired; recruited and hired; hired staff; hired servers; hired team; hired people; hired managers; hired engineers; hired technicians; hired drivers; hired reps; interview and hire; recruited and onboarded; hiring decisions
Offer management | offer letters; salary negotiation; extended offers; closed candidates; offer acceptance | Recruiting
Offer negotiation | negotiated offers; negotiating offers; negotiated salaries | Offer management; Negotiation
Hiring manager partnership | partnering with hiring managers; partnered with hiring managers; worked with hiring managers; advised hiring managers; intake meetings | Recruiting
Pre-employment checks | reference checks; conducting background checks; conducted background checks; reference checking
Job advertising | posting jobs; posted jobs; advertised roles; advertised jobs | Recruiting
Employer branding | employer brand; recruitment marketing
Candidate experience | | Recruiting
Psychometric testing | psychometric assessments; ?assessment centres; ?assessment centers

## Learning and development | skill
?Learning and development | ?L&D; training and development; talent development; employee development; staff development; Personalentwicklung
Staff training | employee training; trained staff; training staff; trained new employees; training new employees; trained new hires; training new hires; trained employees; trained new staff; trained new starters; trained new associates; trained new team members; trained coworkers; trained personnel; trained apprentices; trained new cashiers; trained new servers; train new employees; train new hires; train new staff; trained hires; trained starters; trained operators; trained temps; trained technicians; trained cashiers; trained servers; trained tellers; trained drivers; trained team; trained colleagues; trained reps; trained managers; trained recruits; cross-trained staff; staff education; educated staff; trained chefs; trained cooks
Training delivery | training facilitation; instructor-led training; delivered training; conducted training; corporate training; train-the-trainer; ran training sessions; led training sessions; facilitated training sessions; delivered courses; delivered workshops | Staff training
Training needs analysis | training needs assessment | Learning and development
Training programme design | developed training programs; training program development; designed training courses; designed training programmes; designed training modules; designed induction programme; designed onboarding program; developed training courses; developed training programmes; developed training modules; developed induction programme; developed onboarding program; created training courses; created training programmes; created training modules; created induction programme; created onboarding program; built training courses; built training programmes; built training modules; built induction programme; built onboarding program; designing training; training design | Learning and development; Training materials
Training materials | training manuals; wrote job aids; created job aids; developed job aids; facilitator guides
Instructional design | ADDIE; learning experience design; instructional systems design | Learning and development
E-learning development | e-learning design; e-learning authoring; e-learning content; SCORM | Instructional design
Adult learning principles | adult learning; andragogy | Learning and development
Leadership development | management development | Learning and development
Executive coaching | leadership coaching
Career coaching | outplacement coaching
Resume writing

## Learning and development | tool
Learning management systems | ?LMS
Articulate Storyline | Articulate 360; Articulate Rise; ?Storyline | E-learning development
Adobe Captivate | ?Captivate | E-learning development

## HR systems | tool
HRIS | human resources information systems; HRMS; ?HCM; HR systems; HR information systems; HR software; HR database; HR platforms
Applicant tracking systems | ATS
?Workday | Workday HCM | HRIS
SAP SuccessFactors | SuccessFactors | HRIS
SAP HCM | SAP HR | HRIS
Oracle HCM | | HRIS
BambooHR | Bamboo HR | HRIS
UKG | | HRIS
Kronos | | UKG
UltiPro | | UKG
Dayforce | Ceridian | HRIS
ADP Workforce Now | ADP WFN; Workforce Now | ADP; HRIS
Personio | | HRIS
?Rippling | | HRIS
HiBob | | HRIS
Zellis | ResourceLink | HRIS; Payroll software
Breathe HR | BreatheHR | HRIS
Cezanne HR | | HRIS
iTrent | | HRIS
Greenhouse Recruiting | Greenhouse ATS; ?Greenhouse | Applicant tracking systems
?Lever | Lever ATS | Applicant tracking systems
Taleo | | Applicant tracking systems
iCIMS | | Applicant tracking systems
?Bullhorn | | Applicant tracking systems
SmartRecruiters | | Applicant tracking systems
Jobvite | | Applicant tracking systems
Workday Recruiting | | Applicant tracking systems; Workday
Teamtailor | | Applicant tracking systems
JazzHR | | Applicant tracking systems
?Ashby | Ashby ATS | Applicant tracking systems
?Workable | Workable ATS | Applicant tracking systems
LinkedIn Recruiter | | Candidate sourcing
Culture Amp | | Employee engagement
Cornerstone OnDemand | | Learning management systems
TalentLMS | | Learning management systems
Docebo | | Learning management systems
E-Verify

## Human resources | certificate
SHRM certification | SHRM-CP; SHRM Certified Professional; Society for Human Resource Management Certified Professional | Human resources
SHRM-SCP | SHRM Senior Certified Professional | SHRM certification
Professional in Human Resources | PHR | Human resources
Senior Professional in Human Resources | SPHR | Professional in Human Resources
Global Professional in Human Resources | GPHR | Human resources
CIPD | Chartered Institute of Personnel and Development; CIPD Level 3; Level 3 CIPD; CIPD Foundation Certificate | Human resources
CIPD Level 5 | Level 5 CIPD; CIPD Associate Diploma; Assoc CIPD; Associate CIPD; CIPD Associate; CIPD Intermediate; CIPD qualified to Level 5; CIPD (Level 5); CIPD qualification Level 5 | CIPD
CIPD Level 7 | Level 7 CIPD; CIPD Advanced Diploma; MCIPD; FCIPD; Chartered MCIPD; Chartered CIPD; CIPD (Level 7) | CIPD Level 5
CPHR | CHRP | Human resources
Certified Compensation Professional | | Compensation and benefits
Certified Employee Benefit Specialist | CEBS | Benefits administration
Certified Professional in Talent Development | CPTD; CPLP | Learning and development
`;
