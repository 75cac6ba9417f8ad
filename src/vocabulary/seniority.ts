export default `
# words | level
# A row without a level holds phrases in which such a word says nothing about rank. The longest phrase wins.
# "^" ties a phrase to the start of the title or of one of its parts, and "$" to the end.

intern; internship; trainee; apprentice; co-op; student; student health visitor; work placement; summer analyst; summer associate; extern; externship; cadet | intern
Praktikant; Praktikantin; Praktikum; Werkstudent; Werkstudentin; Auszubildender; Auszubildende; Azubi; stagiaire; alternant; alternante; apprenti; apprentie; becario; becaria; practicante; pasante; aprendiz; 实习; 学徒; 管培生 | intern
junior; jr; jnr; entry level; ^graduate; new grad; new graduate; newly qualified; ^associate; I$; 1$; level 1; level I; débutant; débutante; Berufseinsteiger; 初级 | junior
mid level; ^mid; intermediate; II; 2$; level 2; journeyman; confirmé; confirmée; semi senior; 中级 | mid
senior; sr; snr; III; 3$; level 3; IV$; V$; 4$; ^master; senior associate; senior executive; sénior; 高级; 资深 | senior
lead; leader; principal; supervisor; supervising; supervisory; foreman; forewoman; foreperson; charge nurse; ^head; ^chief; distinguished; sous chef; assistant manager; assistant store manager; assistant branch manager; deputy manager; shift manager | lead
staff software; staff engineer; staff data; staff machine learning; staff backend; staff frontend; staff product; staff site reliability; staff security; staff platform; staff developer; staff designer | lead
Teamleiter; Teamleiterin; Gruppenleiter; Gruppenleiterin; Schichtleiter; Vorarbeiter; leitender; leitende; chef d'équipe; superviseur; jefe de equipo; líder; encargado; encargada; supervisora; 主管; 组长; 首席; 护士长 | lead
manager; mgr; superintendent; controller$; comptroller; executive chef; head chef; chef de cuisine; assistant director; associate director; assistant vice president; AVP; assistant principal; vice principal; department head; art director; creative director | manager
Leiter; Leiterin; Abteilungsleiter; Abteilungsleiterin; Filialleiter; Filialleiterin; Managerin; responsable; chef de service; gerente; jefe; jefa; 经理; 店长 | manager
director; head of; dean; ^principal$; school principal; headteacher; head teacher; chief of staff; Direktor; Direktorin; Bereichsleiter; Bereichsleiterin; directeur; directrice; directora; 总监 | director
president; vice president; VP; SVP; EVP; CEO; CFO; COO; CTO; CIO; CMO; CISO; CHRO; CNO; CPO; CRO; managing director; executive director; managing partner; general counsel | executive
chief executive; chief financial; chief operating; chief operations; chief technology; chief technical; chief information; chief marketing; chief people; chief human resources; chief nursing; chief medical; chief product; chief revenue; chief data; chief risk; chief compliance; chief commercial; chief security; chief administrative; chief strategy; chief investment; chief accounting; chief legal | executive
Geschäftsführer; Geschäftsführerin; Vorstand; directeur général; directrice générale; PDG; director general; directora general; 总经理; 总裁; 首席执行官; 首席财务官; 首席技术官 | executive

# These look after a thing, and need not lead people.
project manager; product manager; program manager; programme manager; account manager; case manager; care manager; property manager; community manager; relationship manager; success manager; social media manager; content manager; brand manager; campaign manager; category manager; portfolio manager; territory manager; business development manager; product marketing manager; release manager; configuration manager; stage manager; wealth manager; data manager; 项目经理; 产品经理; 客户经理; gerente de proyecto; jefe de proyecto
document controller; credit controller; traffic controller; stock controller; inventory controller; quality controller; material controller; pest controller; funeral director
mid market; mid shift; mid atlantic; lead generation; lead generator; lead gen; lead qualification; lead abatement; lead paint; master data; head start; head office; principal investigator
senior care; senior caregiver; senior living; senior center; senior centre; senior services; senior home; senior high; junior high; junior school; junior college
student services; student affairs; student success; student support; student life; student advisor; student adviser; student accounts; student loan; student recruitment; student activities; student organizations; student organisations; student engagement; student housing; student health; graduate admissions; graduate school; graduate recruiter; internship coordinator; associate professor
IV therapy; IV nurse; IV technician; grade 1; grade 2; grade 3; grade 4; year 1; year 2; year 3; year 4; K-1; K-2; K-3; K-4; class 1; class 2; title I
`;
