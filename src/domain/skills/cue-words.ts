export default `
# words | what they signal. The longest phrase wins, and a phrase may stand in several rows.

# Around an ambiguous word
experience with; experience in; experience of; experience using; experienced in; experienced with; proficient in; proficient with; proficient at; proficiency in; proficiency with; skilled in; skilled at; skilled with; skills in; expert in; expertise in; expertise with; fluent in; fluency in; competent in; versed in | leadsIn
knowledge of; knowledge in; knowledge about; understanding of; familiar with; familiarity with; exposure to; command of; background in; degree in; diploma in; major in; minor in; certified in; certification in; certificate in; trained in; training in; specializing in; specialising in; specialized in; specialised in; years in | leadsIn
using; used; use of; utilizing; utilising; utilized; utilised; written in; programmed in; programming in; coded in; coding in; developed in; built with; built in; built on; worked with; working with; speak; speaking; skills; technologies; tools; stack; languages; software; frameworks | leadsIn
BA; B.A; BS; B.S; BSc; B.Sc; MSc; M.Sc; M.S; M.A; MBA; BBA; PhD; Ph.D; bachelor of; master of; bachelor in; master in; of science; of arts; science in; arts in; BA in; BS in; BSc in; MSc in; MBA in; PhD in; bachelor's in; master's in | leadsIn
Erfahrung mit; Erfahrung in; Erfahrungen mit; Kenntnisse in; Kenntnisse; Umgang mit; maîtrise de; maîtrise d; maîtrise du; expérience en; expérience avec; connaissance de; compétences; experiencia en; experiencia con; conocimientos de; conocimientos en; manejo de; dominio de; habilidades; 熟悉; 精通; 掌握; 使用; 熟练; 技能 | leadsIn
developer; development; engineer; programmer; programming; language; framework; library; experience; skills; knowledge; proficiency; expertise; expert; certified; certification; certificate; license; licence; licensed; degree; code; codebase; script; scripting; backend; microservices; software; based; user; speaker; speaking; fluency; nurse; specialist | follows
Kenntnisse; Erfahrung; Entwickler; Entwicklung; 语言; 开发; 编程; 经验; 框架 | follows
advanced; intermediate; basic; beginner; expert; proficient; fluent; native; strong; excellent; good; solid; modern; embedded; some; including; incl; especially; particularly; preferably; ideally; mainly; primarily; e.g; eg; i.e; like; such as; both; either; etc; wrote; built; taught; ran; MS; Microsoft; Adobe; Apache; Google; Amazon; Autodesk; Atlassian; HashiCorp; conversational; written; spoken; required; preferred; avancé; avanzado; intermedio; básico | qualifier
in; with; on; via; into; from; to; mit; avec; en; sous; con | preposition
at; for; join; joined; bei; chez | beforeEmployer
the; our; at; join | opensName
inc; llc; ltd; corp; corporation; company; gmbh; group; street; st; road; rd; avenue; ave; drive; lane; blvd; semester; term; quarter; break; college; university; school; county; city; valley; hill; award | endsName
and; und; et; y; e; sowie; plus; as well as; 和; 与; 及 | and
or; nor; and/or; oder; noch; ou; ni; o; 或; 或者 | or
a; an; the; it; is; as; at; be; do; go to; in; me; my; no; of; on; or; so; to; us; we; all; and; are; can; for; has; its; may; not; our; per; was; who; will; de; la; le; el; es; er; des; das; die; der; les; los; las; par; est; sie; mis; son; sur; une | commonWord
Ada; Cassandra; Clio; Dari; Ember; Erwin; Haas; Jasmine; Jax; Jenkins; Julia; Lawson; Maya; Pascal; Patience; Ruby; Rust; Sage; Swift; Tally; Aladdin; Amadeus; Doe; Gong; Dart; Juniper; Unity; Cordova; Remy; Hudson; Mercer; Miro; Lua; Mocha; Hugo; Office; Teams; Express; Shell; Publisher; Maple; Sinatra | properName
AL; AK; AZ; AR; CA; CO; CT; DC; DE; FL; GA; HI; ID; IL; IN; IA; KS; KY; LA; ME; MD; MA; MI; MN; MS; MO; MT; NE; NV; NH; NJ; NM; NY; NC; ND; OH; OK; OR; PA; PR; RI; SC; SD; TN; TX; UT; VT; VA; WA; WV; WI; WY; AB; BC; ON; PE; QC | stateCode

# What an employer says of itself, its benefits and its hiring, up to a word that turns to the applicant
we | aside
our; benefits; perks; salary; remuneration; read more; find out; please; applications must; the application; to apply | aside; atStart
is a worldwide; is a major; is a pioneer; is an innovative; is an expert; is home to; is listed; as a leading; as a global; as a world; as one of the; our goal; our success; is a leading; is the leading; is a global; is an international; is a world; is the world; is one of the; is the largest; is a fast growing; is a growing; is a family; is a privately; is a nonprofit; is a non profit; was founded; founded in; headquartered in; our mission; our vision; our company; our values; our culture; about us; join us; join our | aside
equal opportunity employer; qualified applicants; without regard to; regardless of race; benefits include; benefits including; job benefits; benefits package; competitive salary; competitive pay; competitive compensation; generous; tuition reimbursement; days holiday; days annual leave; cover letter; curriculum vitae; your application; the application must; terms of employment; further information; more information; additional information | aside
you; your; I; my; candidate; someone; somebody; looking; seeking; seek; searching; need; want; expect; require; required; requirement; qualifications; must have; prefer; preferred; experience; experienced; experience with; knowledge; skills; expertise; background; degree; ability; able; familiar; proficient; fluent; responsibilities; duties; use; using; built; led; wrote; ran; won; grew; took; applicant; incumbent; a must; a plus; advantage; advantageous; essential; desirable; desired; needed; mandatory; proficiency; understanding; familiarity; years of; certification; license; licence | personal
role; position; job; responsible; key; important; was; were; had; did; made; person; individual; he; she; tasks; bonus; asset; should; necessary; helpful; beneficial; ideal | ofTheJob
is; are; has; have; consists; comprises; covers; employs; offers; operates; serves; aims; focuses; belongs; specializes; specialises; believes; provides; sells | describes
that; which; who; when; where; while; if; until; after; before; once; so; how; what; whether; because; to; ensure; ensuring; assure; sure; verify; confirm; check; see | opensClause

# Other people's work
with; alongside; our; support; supporting; between | alongside
team; department; dept; division; unit; group; office; staff; personnel; colleague; organization; organisation; function; partner; company; firm; provider; leader; leadership; stakeholder; vendor | group
developer; engineer; manager; director; analyst; specialist; consultant; assistant; associate; coordinator; officer; administrator; architect; scientist; technician; representative; executive; supervisor; lead; intern; clerk; designer; master; expert; advisor; adviser; agent; professor; accountant; recruiter; instructor; trainer; teacher; attorney; professional; worker; planner; head; role; position; vacancy | job
head of; director of; manager of; VP of; president of; professor of; department of; faculty of; institute of; institute for; school of; college of; ministry of; centre for; center for; section for; division of; role; job area; as a; as an | opensTitle
culture; atmosphere; workplace; work environment; working environment; spirit; benefits; scheme; allowance; voucher; discount; opportunities; perks | mood

# In a denial: a negation, perhaps some filler, a word for knowing, and the skills.
no; not; never; without; lack; lacking; lacked; zero; neither; don't; doesn't; didn't; haven't; hasn't; hadn't; isn't; aren't; wasn't; cannot; can't; yet to; kein; keine; keinen; keinerlei; nicht; nie; niemals; ohne; weder; pas; aucun; aucune; jamais; sans; sin; nunca; ninguna; ningún; 没有; 没; 无; 未; 不 | negation
but not; but no; though not; aber nicht; aber kein; mais pas; pero no; unfamiliar; inexperienced; untrained; 不会; 不懂 | negation; outright
none; keine; aucune; ninguna; 无 | negation; nothing
not only; not just; not merely; not simply; not least; not limited; not be limited; no less; no more; no fewer; no problem; no trouble; no stranger; no shortage; no lack; no longer only; nicht nur; nicht bloß; pas seulement; pas uniquement; pas que; no solo; no solamente; 不仅; 不但; 不只; 不限; 不断; 不少; 不同 | harmless
experience; knowledge; exposure; background; familiarity; expertise; proficiency; training; skills; understanding; certification; license; licence; Erfahrung; Erfahrungen; Berufserfahrung; Kenntnisse; Vorkenntnisse; Ahnung; expérience; connaissance; compétence; notion; experiencia; conocimiento; 经验; 经历; 基础 | knowing; noun
experienced; familiar; proficient; skilled; trained; certified; licensed; qualified; fluent; versed; know; use; used; worked; learn; learned; learnt; studied; written; touched; operated; speak; hold; held; vertraut; gearbeitet; benutzt; verwendet; genutzt; utilisé; travaillé; pratiqué; connais; maîtrise; parle; usado; utilizado; trabajado; conozco; hablo; domino; 熟悉; 了解; 使用; 用过; 接触; 掌握; 学过; 做过 | knowing
a; an; any; the; of; in; on; with; as; using; working; writing; have; had; been; yet; ever; much; very; really; currently; prior; previous; formal; direct; real; professional; practical; commercial; hands-on; work; valid; current; whatsoever; mit; im; von; bei; der; dem; habe; ich; de; d; du; des; en; avec; dans; sur; le; la; les; l; encore; con; el; tengo; he; previa; 过; 有; 曾; 任何; 相关; 的; 太; 方面; 工作; 开发 | filler
yet; required; needed; necessary; whatsoever; so far; at all; but; though; although; however; before; professionally; aber; mais; pero; 但 | closes
`;
