export default `
# subject of a degree | other names, and degrees that name it | broader subjects. A section holds related subjects.

## business
Business | business administration; business management; business studies; commerce; MBA; EMBA; BBA; BSBA; BCom; MCom; Betriebswirtschaft; BWL; administración de empresas; 工商管理
Management | organizational leadership; operations management; project management; gestion | Business
Accounting | accountancy; MAcc; taxation; auditing; Rechnungswesen; comptabilité; contabilidad; 会计 | Business
Finance | financial management; banking; Finanzen; finanzas; 金融 | Business
Economics | econometrics; Volkswirtschaft; économie; economía; 经济
Marketing | advertising | Business
Human resources | human resource management; HR; industrial relations; labor relations; organizational development | Business
Supply chain management | supply chain; logistics | Business
Hospitality management | hospitality; hotel management; tourism | Business
Public administration | MPA; public policy

## computing
a quantitative field
a technical field
a STEM field
Computer science | computing; comp sci; CS; CSE; BSCS; MSCS; informatics; Informatik; informatique; informática; 计算机
Software engineering | software development; computer programming | Computer science; Engineering
Computer engineering | | Engineering
Information technology | information systems; MIS; computer applications; BCA; MCA; network administration; computer networking
Cybersecurity | cyber security; information security; information assurance | Information technology
Data science | analytics; machine learning; artificial intelligence

## quantities
a quantitative field
a STEM field
Mathematics | math; maths; operations research; Mathematik; mathématiques; matemáticas; 数学
Statistics | biostatistics; actuarial science; Statistik; 统计
Data science
Economics
Physics | Physik; 物理 | Science
Computer science

## engineering
a quantitative field
a technical field
a STEM field
Engineering | BEng; MEng; BTech; MTech; Ingenieurwesen; ingénieur; ingeniería; 工程
Mechanical engineering | BSME; mechatronics; Maschinenbau | Engineering
Electrical engineering | electronic engineering; electronics; BSEE; MSEE; EEE; Elektrotechnik | Engineering
Civil engineering | structural engineering; BSCE; MSCE; Bauingenieurwesen | Engineering
Chemical engineering | process engineering | Engineering
Industrial engineering | manufacturing engineering; systems engineering | Engineering
Aerospace engineering | aeronautical engineering; aeronautics | Engineering
Materials science | metallurgy
Computer engineering
Physics

## building
a technical field
Construction management | construction; building science; quantity surveying
Architecture | BArch
Civil engineering
Urban planning | town planning

## science
a STEM field
Science | natural science; physical science
Biology | biological science; life science; microbiology; genetics; zoology; botany; neuroscience; Biologie | Science
Chemistry | Chemie; chimie; química; 化学 | Science
Biochemistry | biotechnology | Biology; Chemistry
Environmental science | environmental studies; ecology; geology; earth science | Science
Agriculture | agronomy; horticulture; animal science; agricultural science; forestry; agribusiness
Food science | | Science
Physics

## health
Nursing | BNurs; MNurs; BSN; BScN; MSN; ADN; ASN; DNP; Krankenpflege; enfermería; 护理
Medicine | MD; osteopathic medicine; MBBS; MBChB; Medizin; médecine; medicina
Pharmacy | PharmD; BPharm; pharmacology
Public health | MPH; epidemiology; health science
Healthcare administration | health administration; health care administration; healthcare management; health care management; MHA
Physical therapy | physiotherapy; physio; DPT; MPT; MSPT; BSPT
Occupational therapy | MSOT; OTD
Nutrition | dietetics; nutritional sciences
Respiratory therapy | respiratory care; cardiopulmonary science
Radiography | radiologic technology; radiologic science; diagnostic imaging; medical imaging
Exercise science | kinesiology; sports science; exercise physiology; physical education

## people
Psychology | PsyD; behavioral science; Psychologie; psicología; 心理 | Social science
Social work | BSW; MSW; human services
Counseling | counselling; family therapy
Sociology | anthropology | Social science
Social science
Human resources

## teaching
Education | teaching; BEd; MEd; EdD; curriculum and instruction; pedagogy; Lehramt; 教育
Early childhood education | child development | Education
Special education | | Education
Elementary education | primary education | Education

## writing
Communications | communication studies; media studies; mass media
Journalism | broadcasting | Communications
Public relations | | Communications
English | literature; creative writing; linguistics
Marketing

## design
Design | BDes
Graphic design | visual communication; communication design; digital media; multimedia | Design
Industrial design | product design | Design
Interior design | | Design
Fashion | fashion design; apparel; textiles
Fine art | BFA; MFA; studio art; visual art; illustration; photography; animation; film

## law and government
Law | LLB; LLM; JD; juris doctor; legal studies; paralegal studies; Jura; droit; derecho; 法学
Criminal justice | criminology; law enforcement
Political science | politics; government; international relations | Social science
Public administration

## humanities
History
Philosophy | theology; religious studies
Liberal arts | humanities; general studies
Music | BMus
English

## cooking
Culinary arts | culinary; baking; pastry
Hospitality management
`;

/** Words of a degree's name that say nothing of its subject. */
export const NO_SUBJECT =
  `bachelor; bachelors; master; masters; associate; associates; doctor; doctorate; degree; diploma
  baccalaureate; graduate; undergraduate; college; university; school; high; hons; honours; honors; applied; major; study
  studies; field; concentration; emphasis; ba; bs; bsc; ma; ms; msc; aa; aas; ab; phd; gpa; cum; laude; magna; summa`;

/** These open the name of a degree in any subject: a Bachelor of Science in Finance is no degree in science. */
export const DEGREE_TITLES =
  "of applied science; in applied science; of science; in science; of arts; in arts; doctor of philosophy; master of philosophy";

/** What follows one of these is not what the degree is in. */
export const AFTER_SUBJECT = "minor; thesis; dissertation; coursework; course work; courses; modules; electives; GPA";

/** A phrase with one of these tells what a student did or won: "Treasurer of the Finance Club". */
export const ACTIVITIES = "club; society; association; fraternity; sorority; prize; award; scholarship; competition";
