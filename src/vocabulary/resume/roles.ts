/** Apart from the other titles, as Spanish puts "en" before an employer where French puts it before a subject. */
export const SPANISH_TITLE_WORDS = `ingeniero; ingeniera; desarrollador; desarrolladora; gerente
  jefe; jefa; directora; analista; asistente; auxiliar; técnico; técnica; becario; becaria; enfermero; enfermera; contable
  contador; contadora; vendedor; vendedora; profesor; profesora; consultor; programador; programadora; coordinador
  coordinadora; administrativo; administrativa; encargado; encargada; camarero; camarera; dependiente; dependienta
  diseñador; diseñadora; investigador; investigadora; practicante; cajero; cajera; arquitecto; fundador; ayudante; mozo
  operario; operaria; cocinero; cocinera; recepcionista; repartidor; repartidora; abogado; abogada; asesor; asesora; docente
  secretaria; electricista; mecánico; especialista; pasante; administrador; administradora; ejecutivo; ejecutiva; comercial
  soldador; peón; supervisora; consultora; operador; operadora; agente; maestro; maestra; médico; fontanero; albañil; ilustrador; redactor
  monitora`;

/** After these, "en" leads to a subject: "Técnico en Electrónica". */
export const TITLES_WITH_A_SUBJECT = "ingeniero; ingeniera; técnico; técnica; especialista; superior; auxiliar";

/** Words that make a phrase a job title, also where the taxonomy has no family for it. */
export const TITLE_WORDS =
  `accountant; actor; adjuster; administrator; advisor; adviser; advocate; agent; aide; ambassador
  analyst; animator; apprentice; architect; artist; assembler; assistant; associate; attendant; attorney; auditor; author
  baker; banker; barber; barista; bartender; bookkeeper; broker; builder; butcher; buyer; captain; caregiver; carer
  carpenter; cashier; CEO; CFO; chair; chairman; chef; chief; CIO; cleaner; clerk; CMO; coach; cofounder; collector
  commander; consultant; keeper; decorator; distributor; contractor; contributor; controller; COO; cook; coordinator; copywriter; counsel; counsellor
  counselor; creator; CTO; curator; dean; designer; developer; director; dispatcher; doctor; driver; editor; educator
  electrician; engineer; estimator; examiner; executive; expert; facilitator; fellow; fitter; foreman; founder; freelance
  freelancer; generalist; guard; guide; handler; head; helper; host; hostess; housekeeper; inspector; installer; instructor
  intern; internship; interpreter; investigator; journalist; laborer; labourer; lawyer; lead; leader; lecturer; liaison
  librarian; lieutenant; lifeguard; machinist; maintainer; manager; mechanic; member; mentor; merchandiser; midwife; nanny
  nurse; officer; operative; operator; organizer; owner; painter; paralegal; paramedic; partner; pharmacist; photographer
  physician; pilot; planner; plumber; postdoc; practitioner; president; principal; processor; producer; professor
  programmer; receptionist; recruiter; rep; reporter; representative; researcher; resident; RN; LPN; CNA; salesman
  salesperson; scientist; secretary; sergeant; server; specialist; strategist; stylist; superintendent; supervisor; surgeon
  surveyor; SVP; EVP; AVP; teacher; technician; technologist; teller; tester; therapist; trader; trainee; trainer; translator
  treasurer; tutor; underwriter; volunteer; VP; waiter; waitress; welder; worker; writer
  actuary; appraiser; babysitter; bricklayer; busser; chemist; concierge; courier; custodian; dentist; dietitian; dishwasher
  drafter; economist; fabricator; firefighter; gardener; grader; groundskeeper; hairdresser; hygienist; illustrator; janitor
  joiner; landscaper; loader; marketer; mathematician; millwright; packer; phlebotomist; physicist; physiotherapist; picker
  pipefitter; psychologist; radiographer; roofer; scheduler; solicitor; statistician; stocker; veterinarian
  videographer; webmaster; modeler; modeller; EMT; LVN; QA; SDE; SRE; SWE
  reader; mate; exec; scholar; sommelier; evangelist; entrepreneur; publicist; biologist; geologist; ecologist; archivist; pathologist; nutritionist
  optometrist; anesthetist; sonographer; typist; transcriptionist; florist; columnist; pianist; musician; beautician; optician
  esthetician; caretaker; seamstress; tailor; lineman; groundman; craftsman; draughtsman; draftsman; handyman; repairman
  journeyman; plasterer; tiler; glazier; rigger; finisher; washer; preparer; provider; coder; pastor; chaplain; registrar
  barrister; negotiator; moderator; presenter; demonstrator; promoter; fundraiser; steward; stewardess; usher; valet; ranger
  warden; cadet; corporal; detective; deckhand; farmhand; caseworker; headteacher; proprietor; chairperson; SDET; DBA; CISO
  agronomist; anaesthetist; announcer; arborist; archaeologist; assessor; athlete; audiologist; barman; barmaid; biller; biochemist
  boilermaker; brewer; butler; cabinetmaker; cameraman; canvasser; cardiologist; caterer; childminder; chiropractor; choreographer
  clinician; comptroller; conductor; constable; corpsman; cosmetologist; cutter; dancer; dermatologist; detailer; dietician
  dressmaker; driller; epidemiologist; erector; extern; farmer; filmmaker; fireman; fisherman; framer; geophysicist; greenkeeper
  groomer; hairstylist; historian; horticulturist; hospitalist; hydrologist; interventionist; keyholder; linguist; logistician
  manicurist; mediator; medic; metallurgist; microbiologist; neurologist; oncologist; originator; paediatrician; paraeducator
  paraprofessional; pediatrician; podiatrist; postman; proofreader; prosecutor; psychiatrist; psychotherapist; purser; radiologist
  realtor; saleswoman; scaffolder; screener; seaman; setter; soldier; sorter; stagehand; telemarketer; toolmaker; trucker
  upholsterer; winemaker; zookeeper
  porter; runner; mixer; doorman; infantryman; locum; storekeeper; shopkeeper; RVN; RGN; RMN; RNLD; ODP; CRNA; APRN; STNA; matron
  sister; visitor; scribe; navigator; transporter; orderly; preceptor; circulator; dispenser; doula; physio; perfusionist
  physiologist; preventionist; injector; mammographer; echocardiographer; dosimetrist; informaticist; orthoptist; orthotist
  prosthetist; acupuncturist; osteopath; orthodontist; anesthesiologist; histotechnologist; histotechnician; embryologist
  PMHNP; FNP; ARNP; HHA; CPhT; LCSW; LMSW; BCBA; HRBP; SENCO; HLTA
  Praktikum; Assistenz; Sachbearbeitung; Aushilfe; Referent; Referentin; Doktorand; Doktorandin; Azubi; Koch; Köchin; Inhaber; Zivildienst
  ingénieur; ingénieure; développeur; développeuse; stagiaire; stage; responsable; directeur; directrice; chargé; chargée
  assistante; technicien; technicienne; consultante; infirmier; infirmière; comptable; vendeur; vendeuse; gérant; gérante
  conseiller; conseillère; enseignant; enseignante; professeur; analyste; architecte; serveur; serveuse; alternant; cheffe
  chercheur; doctorant; gestionnaire; secrétaire; fondateur; fondatrice; apprenti; apprentie; caissier; caissière
  animateur; animatrice; cuisinier; conducteur; employé; ouvrier; préparateur; soignant; soignante; hôtesse
  juriste; avocat; avocate; chauffeur; livreur; magasinier; cariste; commis; mécanicien; électricien; plombier; réceptionniste
  rédacteur; rédactrice; formateur; formatrice; coordinateur; coordinatrice; administrateur; auditeur; auditrice; acheteur
  acheteuse; contrôleur; contrôleuse; graphiste; opérateur; opératrice; chercheuse; éducateur; éducatrice; concepteur
  maître; ATER; équipier; équipière; moniteur; monitrice
  ${SPANISH_TITLE_WORDS}`;

/** As a whole phrase these are a title, unless a plainer one stands beside them: "Staff Nurse, HCA". Matched in this case. */
export const SHORT_TITLES =
  `MA; CMA; CCMA; RMA; PA; NP; CNS; CNM; ANP; ENP; ACP; PT; PTA; DPT; OT; OTA; COTA; RT; CRT; RD; RDN; CST; MLS; MLT; HCA; HCSW; PCA; PSW
  RPN; EN; AIN; GNA; CMT; DSP; ECA; Crew`;

/** German joins its titles into one word, and Chinese has no word breaks. */
export const TITLE_ENDINGS =
  `entwickler; leiter; leitung; ingenieur; berater; mitarbeiter; assistent; kaufmann; kauffrau
  techniker; pfleger; schwester; kraft; führer; praktikant; student; bearbeiter; verkäufer; lehrer; halter; mechaniker
  informatiker; manager; architekt; angestellter; angestellte; helfer; fahrer; gründer; elektriker; administrator
  conseiller; conseillère; worker; meister; disponent; referent; erzieher; monteur; planer; prüfer; betreuer; kellner; arzt; ärztin; laborant; redakteur
  师; 员; 经理; 主管; 总监; 助理; 主任; 实习; 实习生; 顾问; 编辑; 主编; 部长; 组长; 店长; 主席; 会长; 负责人; 会计; 出纳; 秘书; 护士
  医生; 代表; 总裁; 干事; 创始人; 专家; 工作; 开发; 运营; 销售; 客服; 前台; 测试; 策划; 家教; 司机; 促销; 美工; 文案; 导购; 行政; 设计; 技工; 队长; 校长; 教授
  推广; 管培生; 培训生; 大使; 助教; 教练; 主播; 采购; 翻译; 记者; 经纪人; 志愿者; 总经理; 店员; 厂长; 科长; 处长; 班长`;

/** A phrase that ends like this is likelier a title than the phrase beside it, though names may end so too. */
export const TITLE_HINTS =
  `er; or; ist; ian; man; smith; wright; eur; euse; trice; ière; erin; dora; ista; ninja; guru; wizard; hero; rockstar
  artisan; champion; master; maven; hand; enthusiast`;

/** Words that make a phrase the name of an organisation. */
export const EMPLOYER_WORDS =
  `company; corporation; organisation; organization; employer; observatory; museum; lab; group; holdings; partners; associates; solutions; technologies; labs
  press; laboratory; laboratories; cooperative; industries; enterprises; international; consulting; consultancy; agency; studio; studios; bank; hospital; hospitals; clinic; hospice; infirmary; urgent care; nursing home; care home; health board; center
  centre; foundation; trust; council; ministry; association; society; restaurant; hotel; inn; cafe; store; stores; airlines
  army; navy; national guard; coast guard; air force; county; NHS; self-employed; Klinikum; Spedition; Kanzlei; Krankenhaus; Gruppe; Agentur; groupe; société; hôpital
  banque; agence; grupo; banco; clínica; empresa; 公司; 集团; 银行; 医院; 研究院; 研究所; 中心; 工作室; 事务所; 超市; 酒店; 诊所; 科技; 厂; 局; 报社; 电视台; 出版社; 传媒`;

/** These end an organisation's name. Matched in this case or in capitals. */
export const LEGAL_FORMS =
  `Inc; LLC; LLP; Ltd; Limited; plc; Corp; Co; GmbH; AG; KG; SE; e.V; SARL; S.A; S.L; S.A.S; B.V; Pty
  Pvt; S.A.C; S.R.L; SAS; S.p.A; N.V; Co., Ltd; Co. Ltd; Co.,Ltd; Pvt. Ltd; Pvt Ltd; Pty Ltd; Pty. Ltd; Pte; Pte Ltd; Pte. Ltd
  Sdn Bhd; Sdn. Bhd; Bhd; Sp. z o.o; Sp. z o. o; sp. z o.o; Sp.z o.o; Sp. j; Sp. k; s.r.o; a.s; d.o.o; Kft; Zrt; Oy; Oyj; OÜ; ApS; A/S
  A.Ş; Ltda; Lda; S.r.l; Srl; SRL; SpA; S.à r.l; S.A. de C.V; BV; NV; UAB; SIA; OOO; K.K; L.L.C; L.P; PLLC; P.C; L.L.P; FZE; FZCO; W.L.L
  JSC; Tbk; mbH; gGmbH; GmbH & Co. KG; Incorporated; Plc; Gmbh`;

export const SCHOOL_WORDS = `university; univ; college; school; institute; academy; polytechnic; conservatory; seminary
  Universität; Hochschule; Fachhochschule; Gymnasium; Realschule; Gesamtschule; Grundschule; Berufsschule; Berufskolleg; Schule; Akademie
  TU; RWTH; ETH; université; école; lycée; institut; IUT; faculté; universidad; universitat; instituto; escuela; colegio
  facultad; IES; universidade; università; IIT; 大学; 学院; 学校; 中学; 小学; 幼儿园`;

/** These are the title only where nothing else is: a template's own words, and what may as well stand for the employer. */
export const WEAK_TITLES =
  "job title; position title; position held; your title; title; position; role; freelance; freelancer";

/** These stand for an employer or a place without naming it. Matched in this case. */
export const UNNAMED_EMPLOYERS =
  `Company Name; Employer Name; Organization Name; Organisation Name; Confidential Company; Confidential Employer
  Confidential Client; Company Confidential; Undisclosed Company; Undisclosed Employer; Name Withheld`;
export const UNNAMED_PLACES = "City , State; City, State; City, ST; City, Country; Town, County; Various Locations";

export const YEAR_UNITS = "year; years; yr; yrs; Jahr; Jahre; an; ans; año; años";
export const MONTH_UNITS = "month; months; mo; mos; Monat; Monate; mois; mes; meses";

/** What LinkedIn puts after an employer's name. */
export const KINDS_OF_EMPLOYMENT =
  `full-time; part-time; self-employed; freelance; contract; internship; apprenticeship; seasonal; permanent; temporary
  permanent full-time; permanent part-time; contract full-time; contract part-time; co-op; trainee`;

/** Europass sets these with no colon after them. */
export const FORM_LABELS =
  "business or sector; type of business or sector; main activities and responsibilities; name of unit or department";

/** Parts of a role's heading that are neither title nor employer. */
export const ASIDES =
  `full-time; part-time; contract; permanent; temporary; seasonal; per diem; PRN; FT; nights; night shift; day shift; band 5; band 8a; band 8b; band 8c; band 8d; remote; hybrid; on-site; city
  state; location; date; dates; start date; start; period; duration; month; to; from; fecha; période; Vollzeit; Teilzeit; Zeitraum; Daten; fechas; CDI; CDD; temps plein
  temps partiel; jornada completa; remoto; 全职; 兼职; 起止时间; 暑假; 寒假; 时间; Ort; lieu; durée; periodo; localidad; lugar; duración`;

/** What follows one of these labels describes the work or the employer, and names neither. */
export const DESCRIPTION_LABELS =
  `responsibilities; duties; description; company description; job description; industry; sector; environment; technologies
  department; team; website; skills; salary; hours per week; average hours per week; supervisor's name; team size; series
  reason for leaving; reporting to; reports to; address; city; country; location; email; link; field of study; EQF level
  Aufgaben; Schwerpunkte; Tätigkeiten; Branche; missions; tâches; secteur; funciones; tareas; 工作描述; 工作内容; 工作职责; 主要工作; 内容; 所属行业`;

/** Between an employer and the title held there. */
export const AS = "as; as a; as an; als; en tant que; como";

export const TITLE_LABELS =
  `title; job title; position title; position held; positions held; post held; present position; current position; present post; current post; current role; position; role; designation; occupation; occupation or position held; post
  Tätigkeit; Funktion; Beruf oder Funktion; poste; fonction; fonction ou poste occupé; puesto; cargo
  puesto o cargo ocupados; 职位; 职务; 岗位; 担任职位; 担任职务; 职位名称`;

export const EMPLOYER_LABELS =
  `company name; employer name; employer; facility; facility name; hospital; agency; client; company; organization; organisation; name and address of employer; name of employer
  Arbeitgeber; Firma; Unternehmen; Name und Anschrift des Arbeitgebers; Name und Adresse des Arbeitgebers
  employeur; entreprise
  nom et adresse de l'employeur; empresa; empleador; nombre y dirección del empleador; 公司; 单位; 公司名称; 单位名称; 工作单位`;

/** Words that open a role's heading when it is written as a sentence. */
export const LEAD_INS =
  `worked as; worked as a; worked as an; working as; working as a; working as an; currently working as
  currently working as a; employed as; employed as a; served as; worked with; worked at; worked for; working with; working at
  associated with; currently associated with; currently working with; currently working at; currently working for
  Tätigkeit als; tätig als; trabajé como`;

/** Within a line, jobs follow these. Matched in this case. */
export const LIST_LEAD_INS =
  `Experience:; Work history:; Employment:; roles include; roles included; positions include; positions included; jobs include
  jobs included`;

/** In a sentence, these lead to the job: "I worked as a cleaner", "I was a cleaner". */
export const TOLD_TITLE = "as; was; am; been; became; position of; post of; role of";

/** In a sentence, these lead to the employer. */
export const TOLD_EMPLOYER = "at; for; with; by; joined; in";

/** A sentence tells of a job only with one of these. */
export const TOLD_WORK =
  "worked; working; work; employed; served; started; began; joined; hired; spent; job; position; post; role; was; am; been";

/** Between a title and its employer. */
export const AT = "at; @; with; for; in; bei; bei der; beim; chez; à la; au sein de; au sein du; an der; en";

/** Before one of these, "at Home" says where care is given. */
export const AFTER_AT_HOME = "Care; Health; Healthcare; Hospice; Nurse; Nursing; Service; Services; Team";

/** Small words that a title or an employer's name may have in lower case. */
export const JOINING_WORDS =
  `of; and; the; for; in; at; to; on; with; und; für; der; im; bei; de; du; des; et; en; la; le; chez
  del; y; au; aux; à; al; zur; zum; von`;

/** Time away from work, which resumes list among the roles. */
export const BREAKS =
  `career gap; gap in employment; for a family member; for a relative; for my; for elderly parent; for elderly parents; for an elderly parent; for ill parent; household manager; household CEO; family carer; family caregiver
  travelled; traveled; travelling in; traveling in; travelling across; traveling across; travelling through; traveling through; travelling abroad; traveling abroad; travelling around; traveling around; backpacking; searching for; career pause; employment gap; family leave; medical leave; sick leave; study leave
  full-time study; full-time studies; full-time student; full-time education; semester abroad; exchange semester; study abroad
  leave of absence; garden leave; gardening leave; time off; time out; job seeking; jobseeking; job-seeking; job seeker
  jobseeker; job hunting; seeking work; seeking employment; seeking new; seeking opportunities; looking for; open to work
  between jobs; between roles; out of work; not working; not employed; unemployment; stay-at-home; stay at home; housewife
  househusband; full-time parent; full-time mother; full-time father; full-time mum; full-time mom; full-time dad
  raising children; raising my; raising a family; caring for my; caring for a; family responsibilities; personal break
  recherche d'emploi; desempleado; desempleada; búsqueda de empleo; arbeitsuchend; 待业
  career break; parental leave; maternity leave; paternity leave; sabbatical; gap year; unemployed
  Elternzeit; arbeitssuchend; arbeitslos; congé parental; année sabbatique; excedencia`;

/** These mean time away only as a whole title with no employer: a travel agent and a nursing home's homemaker work. */
export const LONE_BREAKS =
  `travel; travelling; traveling; travels; world travel; homemaker; retired; retirement; job search; relocation
  break; gap; parenting; parent; illness; recovery; recovering; leave; moved; relocating; emigration; trip; redundancy; redundant; furlough; furloughed`;

/** With one of these, a phrase that names no title and no employer is still about work. */
export const WORDS_FOR_WORK =
  "job; jobs; work; working; roles; positions; employed; employment; business; contract; contracts; temping; practice; service";

/** Beside a break, these make it someone else's: "Teacher, maternity leave cover". */
export const STAND_INS = "cover; covering; replacement; substitute; contract; Vertretung; remplacement";

/** What else has dates in a resume. An entry with one of these and no known title is no job. */
export const NOT_WORK =
  `clearance; clearances; top secret; vetting; DBS; visa status; work permit; residence permit; passport; membership
  memberships; licence; licences; licensure; residence; immigration; citizenship; patents; awards; hobbies; sports; professional bodies; driver's license; valid; validity; addresses; address history; scholarships`;

/** A student is no job, but these may rightly be listed as work. */
export const STUDENT_POSTS =
  `PhD student; PhD candidate; Ph.D. student; Ph.D. candidate; doctoral student; doctoral candidate; graduate student; research student
  working student; placement student; co-op student; summer student; summer job; student job; holiday job; Ferienjob
  student researcher; student assistant; student worker; member of technical staff; Nebenjob; Studentenjob; Minijob; job d'été; job étudiant; saisonnier; saisonnière; prácticas`;

/** In a job's title or employer, these show that the places listed under it are its assignments. */
export const POSTED_WORK =
  "travel; traveler; traveling; travelling; locum; staffing; agency nurse; agency RN; agency RGN; agency RMN; agency carer; bank nurse; supply teacher; substitute teacher; temp";

/** Within a job's dates, a line that opens with one of these and has no title of its own is a part of that job. */
export const SPELLS_IN_A_JOB = "secondment; seconded; redeployed; redeployment; rotation; assignment";

/** Between two spells in one job. */
export const AGAIN = "and; again; then; from; also; plus; rehired; returned; und; et; y";

/** Outside a section on work, a title with one of these is no job. */
export const NOT_JOBS = `member; student; volunteer; Mitglied; membre; miembro; certificate; certification
  registration; PIN; attendee; speaker; conference presenter; reviewer; committee`;

/** A title that is, or ends in, one of these was won, earned or joined, and is no job under any heading. */
export const HONOURS =
  "of the year; of the month; of the quarter; winner; finalist; nominee; recipient; honoree; commendation; runner-up; dean's list; honor roll; certification";
export const MEMBERS =
  `member; active member; associate member; full member; life member; student member; professional member; chartered member
  club member; choir member; union member`;

/** A phrase that ends in one of these was attended, given or won, and is no job under any heading. */
export const EVENTS =
  `course; workshop; seminar; webinar; conference; symposium; congress; summit; meetup; bootcamp; talk
  award; prize; scholarship; keynote; masterclass; summer school; Kurs; Lehrgang; Schulung; Tagung; Konferenz; colloque; congrès; curso; congreso`;

/** Verbs that open a line of a role's description, besides those that end in "-ed". */
export const DUTY_VERBS =
  `responsible; led; ran; built; wrote; taught; oversaw; made; drove; grew; won; sold; took; kept; set
  manage; provide; assist; develop; create; maintain; perform; prepare; ensure; coordinate; oversee; conduct; work; handle
  supervise; serve; implement; collaborate; promote; reporting; working; managing; providing; assisting; I; my; he; she; they`;
