export default `
# name | aliases | implies

## Teaching | skill
?Teaching | taught; classroom teaching; classroom instruction; pedagogy; instructional strategies; Unterrichten; enseignement; enseñanza; docencia; 教学
Education studies | degree in education; bachelor of education; master of education; Erziehungswissenschaft; 教育学
Lesson planning | lesson plan; planned lessons; ?unit plans; schemes of work; Unterrichtsplanung; planned and taught lessons; planned and delivered lessons; planning lessons; prepared lessons; designed lessons; created lessons; developed lessons; schemes of learning; medium-term plans; wrote lessons | Teaching
Classroom management | classroom discipline; behaviour management; behavior management; student discipline; classroom behavior; managed behaviour; managed student behavior; managed a classroom; managed the classroom; managed classrooms; classroom routines; classroom rules; classroom expectations; managed student behaviour; managed pupil behaviour; managed classroom behaviour; behaviour policy; behavior expectations; behaviour for learning; office referrals; Responsive Classroom | Teaching
Curriculum development | curriculum design; curriculum planning; developed curriculum; designed curriculum; curriculum mapping; curriculum and instruction; course development; syllabus design; wrote curriculum; created curriculum; developing curriculum; designing curriculum; writing curriculum; wrote the curriculum; designed the curriculum; developed the curriculum; developed curricula; designed curricula; pacing guides; curriculum maps; curriculum writing
Differentiated instruction | differentiated learning; differentiating instruction; individualized instruction; adaptive teaching; differentiated lessons; differentiated work; differentiated tasks; differentiated activities; differentiated assignments; differentiated materials; differentiate instruction; scaffolded lessons; scaffolded instruction; tiered assignments; adapted lessons; adapted instruction; adapted assignments; modified lessons; modified instruction; modified assignments; adapting lessons; tiered tasks; tiered lessons; mixed-ability classes; mixed-ability groups; ?differentiation | Teaching
Student assessment | formative assessment; summative assessment; assessment for learning; graded papers; grading papers; rubrics; assessed students; ?student evaluation; graded essays; graded assignments; graded tests; graded exams; graded homework; graded student work; grading assignments; grading essays; grading exams; marked books; marked essays; marked homework; marked coursework; exit tickets; administered quizzes; designed quizzes; assessed pupils; marking and feedback; marked work; marked mocks; marked exams; benchmark assessments | Teaching
Student progress monitoring | ?progress monitoring; student progress; pupil progress; data-driven instruction; ?report cards; running records; pupil attainment; pupil data; tracked attainment; used assessment data; used student data; analyzed assessment data; analyzed student data; analysed assessment data; analysed student data; tracked assessment data; tracked student data; using assessment data
Standardized testing | standardised testing; ?state testing; test proctoring; exam invigilation; proctoring; proctored exams; proctored tests; invigilated; SATs papers; STAAR tests; STAAR testing
Student engagement | engaging students; engaged students
Parent communication | parent-teacher conferences; parent conferences; parent engagement; ?family engagement; parents' evenings; communicated with parents; parent-teacher meetings; communicating with parents; communicate with parents; liaised with parents; conferenced with parents; met parents; called parents; updated parents; messaged parents; emailed parents; met with parents; parent meetings; parent updates; parent contact; calls home; home-school communication; working with parents; relationships with parents
Form tutoring | form tutor; tutor group; form group; homeroom teacher; pastoral tutor
Small group instruction | small group teaching; led small groups; taught small groups; ran small groups; reading groups; intervention groups; delivered catch-up groups; delivered maths interventions; ran catch-up groups; ran maths interventions; small-group lessons; small-group interventions | Teaching
Co-teaching | team teaching; co-taught; co-teach | Teaching
Project-based learning | inquiry-based learning; problem-based learning; ?experiential learning | Teaching
Cooperative learning | ?collaborative learning | Teaching
Online teaching | ?distance learning; remote teaching; virtual instruction; online instruction; ?distance education; flipped classroom | Teaching
Educational technology | instructional technology; edtech; classroom technology
Social-emotional learning | ?SEL; social and emotional learning; ?PSHE; character education; Second Step lessons; Second Step curriculum; Zones of Regulation; SEL lessons; SEL curriculum
Culturally responsive teaching | culturally relevant pedagogy; multicultural education | Teaching
Restorative practices | ?restorative justice
Positive Behavioral Interventions and Supports | PBIS | Behavior intervention
?Response to Intervention | ?RTI; MTSS; multi-tiered system of supports | Teaching
Universal Design for Learning | UDL
Tutoring | tutor; tutored; private tuition; homework help; Nachhilfe | Teaching
Test preparation | test prep; SAT prep; exam preparation
Student teaching | teaching practicum; teaching placement | Teaching
Substitute teaching | supply teaching | Teaching
Elementary education | primary education; elementary teaching; primary teaching; taught kindergarten; taught 1st grade; taught 2nd grade; taught 3rd grade; taught 4th grade; taught 5th grade; taught first grade; taught second grade; taught third grade; taught fourth grade; taught fifth grade; elementary grades; elementary classroom; elementary students; primary classroom; primary pupils; first graders; second graders; third graders; fourth graders; fifth graders; 1st graders; 2nd graders; 3rd graders; 4th graders; 5th graders; first grade teacher; second grade teacher; third grade teacher; fourth grade teacher; fifth grade teacher; 1st grade teacher; 2nd grade teacher; 3rd grade teacher; 4th grade teacher; 5th grade teacher; teaching in a primary school; teaching in an elementary school; elementary school teaching; primary school teaching | Teaching; Working with children
Key Stage 1 | KS1; Year 1 teacher; Year 1 class; Year 2 teacher; Year 2 class; taught Year 1; taught Year 2 | Elementary education
Key Stage 2 | KS2; Year 3 teacher; Year 3 class; Year 4 teacher; Year 4 class; Year 5 teacher; Year 5 class; Year 6 teacher; Year 6 class; taught Year 3; taught Year 4; taught Year 5; taught Year 6 | Elementary education
?Secondary education | secondary teaching; high school teaching; middle school teaching; taught high school; taught middle school; taught 7th grade; taught 8th grade; taught 9th grade; taught 10th grade; taught 11th grade; taught 12th grade; teaching in a secondary school; secondary school teaching; teaching in a high school; seventh graders; eighth graders; ninth graders; tenth graders; 7th graders; 8th graders; 9th graders; 10th graders; taught grades 9-12; taught grades 6-8; taught grades 7-12; taught grades 6-12; grades 9-12; grades 9 to 12; grades 9 through 12 | Teaching; Working with children
Key Stage 3 | KS3; taught Year 7; taught Year 8; taught Year 9 | Secondary education
Key Stage 4 | KS4; taught GCSE; teaching GCSE; teaching to GCSE; GCSE classes; GCSE groups; GCSE teaching; taught Year 10; taught Year 11; taught Years 7 to 11; Year 10 classes; Year 11 classes | Secondary education
A-level teaching | KS5; Key Stage 5; taught A-level; teaching A-level; teaching at A-level; teaching to A-level; taught Year 12; taught Year 13; A-level classes; A-level groups; sixth form teaching; taught sixth form | Secondary education
Teaching across Years 7 to 13 | taught Years 7 to 13; KS3 to KS5; KS3-5; Key Stages 3 to 5 | Key Stage 3; Key Stage 4; A-level teaching
K-12 education | K-12; K12
Higher education | postsecondary education; post-secondary education
University teaching | lecturing; college teaching; undergraduate teaching | Teaching; Higher education
Thesis supervision | dissertation supervision; PhD supervision | Higher education; Student supervision
Adult education | ?further education; ?adult literacy; adult basic education | Teaching
Vocational education | career and technical education; vocational teaching | Teaching
Special education | ?SPED; ?SEN; ?SEND; special educational needs; special needs; inclusive education; exceptional children; Sonderpädagogik; educación especial; resource room; ?SENCO; dyslexic pupils; dyslexic students; pupils with SEND; pupils with SEN; pupils with additional needs; students with SEND; students with SEN; students with additional needs; children with SEND; children with SEN; children with additional needs; SEND pupils; SEND provision; SEND support; SEN pupils; SEN provision; SEN support
Individualized Education Programs (IEP) | IEP; individualized education program; individualized education plan; individual education plan; EHCP; 504 plan; ARD meetings | Special education
Dyslexia support | ?dyslexia | Literacy instruction
Orton-Gillingham | | Dyslexia support
Wilson Reading | | Dyslexia support
Gifted education | gifted and talented | Teaching
Teaching English as a second language | ESL; ESOL; ?EFL; ?EAL; ?ELL; English as a second language; English language learners; English as a foreign language; English learners; multilingual learners; sheltered instruction; English as an additional language | Language teaching
Language teaching | foreign language instruction; modern foreign languages; world languages | Teaching
Bilingual education | dual language; language immersion | Teaching
Literacy instruction | reading instruction; guided reading; balanced literacy; reading intervention; early literacy; science of reading; writing workshop; taught reading | Teaching
Phonics | phonemic awareness; Read Write Inc; Little Wandle; Fundations; Letters and Sounds; Heggerty | Literacy instruction
English language arts | language arts; ?ELA
English literature
Mathematics teaching | math instruction; teaching math; teaching mathematics; mathematics education; math education; taught math; taught mathematics | Teaching; Mathematics
Algebra | pre-algebra | Mathematics
?Geometry | | Mathematics
Trigonometry | | Mathematics
Calculus | | Mathematics
Precalculus | pre-calculus | Mathematics
Science teaching | science education; science instruction; teaching science; NGSS; Next Generation Science Standards; taught science | Teaching
STEM education | STEAM education; STEM curriculum | Teaching
Social studies | ?US history; ?American history
Humanities | liberal arts
?Philosophy
Art education | art instruction; teaching art | Teaching
Music education | music instruction; teaching music; music lessons | Teaching
Physical education | ?PE; adapted physical education
Common Core | Common Core State Standards; ?CCSS
State learning standards | ?state standards; TEKS
National Curriculum | British curriculum
International Baccalaureate | ?IB; IB Diploma Programme; PYP; MYP
Advanced Placement | AP courses

## Schools and colleges | skill
Educational leadership | school leadership; school administration; educational administration; instructional leadership; education management
Instructional coaching | teacher coaching; teacher mentoring; ?teacher training; ?teacher evaluation; ?classroom observations; lesson observations
Subject leadership | subject lead; subject leader; subject coordinator; maths coordinator; maths subject lead; English coordinator; English subject lead; literacy coordinator; literacy subject lead; science coordinator; science subject lead; computing coordinator; computing subject lead; leading a curriculum subject; leading a curriculum area; leading a subject; curriculum leadership; led a subject
School improvement | school improvement planning
Professional learning communities | professional learning community
Academic accreditation | Ofsted; program accreditation; learning outcomes assessment
Academic advising | student advising; advised students; academic counseling; academic advisement
Career counseling | careers guidance; career advising; career services; college counseling | Counseling
School counseling | guidance counseling; school counselling | Counseling
Student affairs | student services; residence life; student life
Student admissions | college admissions; student recruitment; enrollment management
Student financial aid | financial aid; FAFSA; Title IV
Student records | transcript evaluation; degree audit
FERPA | Family Educational Rights and Privacy Act
Title IX
Library services | library science; librarianship; ?reference services; interlibrary loan; reference desk
Library cataloging | library cataloguing; MARC records; Dewey Decimal; Library of Congress classification | Library services
?Collection development | | Library services
Information literacy | library instruction
Archival work | archival description; archives management; digital preservation; finding aids

## Education software | tool
Google Classroom | | Educational technology
Canvas LMS | Instructure Canvas; ?Canvas | Educational technology; Learning management systems
Blackboard | Blackboard Learn | Educational technology; Learning management systems
Moodle | | Educational technology; Learning management systems
Brightspace | D2L; Desire2Learn | Educational technology
Schoology | | Educational technology
Interactive whiteboards | SMART Board; smartboard; Promethean | Educational technology
?Seesaw | | Educational technology
ClassDojo | | Educational technology
Kahoot | | Educational technology
Nearpod | | Educational technology
Quizlet | | Educational technology
i-Ready | iReady | Student assessment
DIBELS | | Student assessment
NWEA MAP | | Student assessment
Student information systems | school management system; Capita SIMS
PowerSchool | | Student information systems
Infinite Campus | | Student information systems
Ellucian | Ellucian Banner; Ellucian Colleague; Datatel | Student information systems
Integrated library systems | SirsiDynix; Ex Libris; OCLC; ?Koha | Library services

## Childcare | skill
Childcare | child care; daycare; day care; babysitting; nannying; childminding; Kinderbetreuung; garde d'enfants; cuidado de niños; babysat; nannied; cared for kids; looked after kids | Working with children
Early childhood education | ?ECE; ?early years; early childhood; preschool; pre-K; ?early learning | Childcare
Child development | developmental milestones; developmentally appropriate practice; adolescent development
Infant and toddler care | infant care; toddler care; ?diapering; nappy changing; potty training; ?toilet training; changed diapers; changed nappies; changing diapers; changing nappies; potty trained; toilet trained; bottle-fed infants; cared for infants; cared for toddlers; baby room; toddler room; infant room; cared for babies; fed babies; fed infants; settled babies; settled infants | Childcare
Child supervision | supervised children; supervising children; supervise children; playground supervision; supervised recess; supervised playtime; supervised pupils; lunch duty; playground duty | Working with children
Working with children | work with children; worked with children; working with kids; working with young people
Play-based learning | learning through play; circle time | Early childhood education
Early Years Foundation Stage | EYFS; Development Matters; Birth to 5 Matters | Early childhood education
Montessori | Montessori method | Teaching
Reggio Emilia approach | | Early childhood education
Creative Curriculum | Teaching Strategies GOLD; HighScope | Early childhood education
?Head Start | Early Head Start | Early childhood education
?Early intervention | IFSP | Child development
After-school programs | afterschool; after-school care; after school club | Childcare
Summer camps | | Childcare

## Teaching | licence
Teaching licence | teaching license; teaching certificate; teaching certification; teacher certification; teaching credential; teacher license; certified teacher; licensed teacher; educator license; educator certificate; teacher licensure; 教师资格证; Professional Educator License; multiple subject credential; single subject credential; multiple subject teaching credential; single subject teaching credential; standard teaching certificate; teacher certificate; teaching licensure; SBEC standard certificate | Teaching
Qualified Teacher Status (QTS) | QTS; qualified teacher status | Teaching licence
QTLS | | Teaching licence
Teaching Council registration | Teaching Council; Teaching Council of Ireland | Teaching licence
GTCS registration | GTCS; General Teaching Council for Scotland | Teaching licence
VIT registration | Victorian Institute of Teaching; VIT registered | Teaching licence
OCT registration | Ontario College of Teachers; Ontario Certified Teacher | Teaching licence
Special education endorsement | special education certification; special education license; special education credential; Education Specialist Credential; Education Specialist Instruction Credential; Learning Behavior Specialist; special education teaching license; special education teaching certificate | Teaching licence; Special education
ESL endorsement | ESL certification; ESOL endorsement | Teaching English as a second language
Bilingual endorsement | | Bilingual education
School administrator licence | principal certification; principal license; administrative services credential; NPQH | Educational leadership
School counselor licence | school counselor certification; school counseling license; pupil personnel services credential | School counseling

## Teaching | certificate
PGCE | Postgraduate Certificate in Education; PGDE | Teaching
TEFL certificate | TEFL; TESOL; TESL | Teaching English as a second language
CELTA | CertTESOL | TEFL certificate
National Board Certified Teacher | NBCT | Teaching licence
Praxis exam | Praxis II; Praxis Core
CBEST
?CSET
Child Development Associate (CDA) | ?CDA; child development associate; CDA credential | Early childhood education
Early years qualification | CACHE Level 3; level 3 childcare; NNEB; Early Years Teacher Status; Diploma for the Early Years Workforce; Level 3 in Childcare; Level 3 childcare qualification; Level 3 Early Years; Level 3 Diploma in Childcare; NVQ Level 3 in Childcare; NVQ 3 in Childcare; Level 3 Early Years Educator | Early childhood education
Higher Level Teaching Assistant (HLTA) | HLTA | Teaching
DBS check | ?DBS; PVG; Working with Children Check; Disclosure and Barring Service; DBS Update Service
Enhanced DBS check | enhanced DBS; enhanced disclosure; DBS enhanced; DBS (enhanced); DBS check (enhanced); DBS certificate (enhanced); Disclosure and Barring Service enhanced | DBS check
`;
