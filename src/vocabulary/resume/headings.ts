/** Section headings. Case, accents, spaces and punctuation do not matter. */
export const HEADINGS = {
  experience: `experience; experiences; work experience; work experiences; professional experience; relevant experience
    employment; employment history; work history; career history; professional history; job history; career; work
    professional background; positions; positions held; appointments; academic appointments; academic positions
    internships; internship; clinical experience; other experience; additional experience; military service
    military experience; teaching experience; research experience; leadership experience; industry experience
    jobs; working experience; employment record; employment details; work record; experience history; where I've worked
    where I have worked; career in detail; career narrative; career details; driving history; teaching history; clinical practice; assignments; sea service; field placements
    teaching; industry; professional career; professional appointments; work placements; previous employment; current employment
    career to date; career chronology; career progression; career path; work summary; employment summary; previous roles
    my jobs so far; jobs so far; career so far; journey; career journey; work life; gigs; roles; parcours pro; actividad profesional; Stellen; bisherige Stellen; Stationen
    posts held; current post; previous posts; present post; current role; what I do now; what I did before; where I've been
    current position; present position; postes occupés; beruflicher Weg; Berufsweg; berufliche Praxis; 工作
    research and teaching; teaching and research; timeline; career timeline; berufliche Tätigkeit
    earlier career; early career; past positions; academic employment; professional practice; positions and employment
    Berufserfahrung; Berufserfahrungen; Berufliche Erfahrung; Berufliche Erfahrungen; Beruflicher Werdegang; Werdegang
    Berufspraxis; Berufliche Laufbahn; Berufstätigkeit; Praktische Erfahrung; Praktische Erfahrungen; Praxiserfahrung
    Arbeitserfahrung; Erfahrung; Erfahrungen; Praktika; Nebentätigkeiten; Berufliche Stationen; Beruf
    expérience professionnelle; expériences professionnelles; parcours professionnel; parcours; stages; emplois
    experiencia; experiencia laboral; experiencia profesional; trayectoria profesional; historial laboral; prácticas
    trayectoria; antecedentes laborales; vida laboral
    工作经历; 工作经验; 实习经历; 实习经验; 职业经历; 工作履历; 实践经历; 实践经验; 社会实践; 工作背景; 任职经历; 工作經歷; 工作經驗
    工作实践; 实习实践; 工作实习经历; 从业经历; 职场经历; 實習經歷`,
  volunteering: `volunteering; volunteer; volunteer experience; volunteer work; voluntary work; community service
    community involvement; campus involvement; extracurricular activities; extracurricular activity; extracurricular
    medical missions; mission trips; medical mission trips; giving back; leadership roles; leadership positions; school leadership positions; leadership activities; community activities; civic activities; community leadership
    activities; activities and honors; leadership and activities; positions of responsibility; Ehrenamt; Engagement
    Ehrenamtliches Engagement; Soziales Engagement; bénévolat; vie associative; voluntariado
    校园经历; 校内实践; 在校经历; 社团经历; 学生工作; 志愿经历; 校园活动; 校园实践`,
  education:
    `education; education and training; educational background; academic background; academic preparation; academic history; academics
    institutions attended; institutions attended with dates; schools attended; schools attended with dates
    academic qualifications; educational qualifications; education history; academic profile; academic record; degrees; studies; schooling
    Ausbildung; Bildung; Bildungsweg; Schulbildung; Schulausbildung; Studium; Berufsausbildung; Akademischer Werdegang
    Schulischer Werdegang; Schule; formation; formations; études; diplômes; cursus; parcours académique; scolarité
    educación; formación; formación académica; estudios; estudios cursados; datos académicos
    教育背景; 教育经历; 教育; 学历; 学习经历; 教育經歷; 學歷`,
  skills:
    `skills; skill; technical skills; key skills; core skills; computer skills; IT skills; soft skills; hard skills
    skill set; skill highlights; highlights; core qualifications; qualifications; core competencies; competencies
    competences; areas of expertise; expertise; strengths; core strengths; technologies; tech stack; technical proficiencies
    tools; programming; programming languages; summary of skills; areas of specialization; keywords; Kenntnisse
    top skills; toolbox; toolkit; technical strengths; technical expertise; computer knowledge; digital skills; proficiencies
    Fähigkeiten; Kompetenzen; EDV; EDV-Kenntnisse; IT-Kenntnisse; Fachkenntnisse; Qualifikationen; Stärken; Fertigkeiten
    compétences techniques; informatique; logiciels; outils; herramientas; savoir-faire; atouts; habilidades; competencias; aptitudes; conocimientos
    informática; 技能; 专业技能; 个人技能; 职业技能; 技能特长; 技术栈; 技能清单; IT技能; 技能证书; 掌握技能; 專業技能`,
  certifications:
    `certifications; certification; certificates; license; licence; licenses; licences; licensure; credentials; registration; registrations
    licensing; certs; permits; registries; professional registrations; professional licensure; professional licenses; professional licences
    state licenses; state licensure; nursing licenses; nursing licensure; medical licensure; securities licenses; insurance licenses
    specialty certification; specialty certifications; professional certifications; clinical certifications; board certifications
    bar admissions; bar admission; admissions; bar memberships
    professional registration; accreditations; Zertifikate; Zertifizierungen; certificats; habilitations; certificaciones
    certificados; 证书; 资格证书; 所获证书; 职业资格`,
  languages:
    `languages; language; language skills; mother tongue(s); spoken languages; foreign languages; Sprachen; Sprachkenntnisse
    Fremdsprachen; langues; compétences linguistiques; idiomas; lenguas; 语言; 语言能力; 外语能力; 语言技能`,
  summary: `summary; profile; objective; professional summary; career summary; executive summary; executive profile
    professional profile; personal profile; personal statement; career objective; career overview; career focus; overview
    research interests; about; about me; summary of qualifications; experience summary; summary of experience; Profil; Kurzprofil; Über mich
    Zusammenfassung; à propos; à propos de moi; objectif; perfil; perfil profesional; resumen; sobre mí; objetivo
    自我评价; 个人简介; 个人总结; 自我介绍; 个人评价; 个人优势; 求职意向`,
  projects: `projects; personal projects; side projects; academic projects; selected projects; project experience
    project details; project profile; project summary; projects handled; projects undertaken
    open source; portfolio; clinical rotations; clinical placements; student placements; training placements; Projekte; projets; proyectos; 项目经历; 项目经验; 个人项目; 科研经历; 开源项目`,
  /** Often a part of one role, so the next role may follow without a heading. */
  achievements: `accomplishments; achievements; key achievements; core accomplishments; key accomplishments
    career highlights; Erfolge; réalisations; logros; 工作成果; 主要成就; 工作业绩`,
  personal:
    `personal; personal details; personal information; personal data; personal info; personal particulars; contact
    contacts; contact me; contact details; contact information; contact info; details; profiles; links; social; Kontakt
    Kontaktdaten; Persönliche Daten; Persönliche Angaben; Persönliches; Zur Person; Angaben zur Person; coordonnées
    informations personnelles; état civil; datos personales; información personal; contacto; datos de contacto
    个人信息; 基本信息; 基本资料; 个人资料; 联系方式; 個人資料`,
  referees:
    `references; referees; reference; professional references; recommendations; Referenzen; referencias; 推荐人; 证明人`,
  other: `awards; honors; honours; publications; presentations; talks; patents; grants; conferences; affiliations
    professional affiliations; memberships; courses; coursework; relevant coursework; training; professional development
    security clearance; security clearances; clearance; clearances; visas; visa status; work authorization; work authorisation
    professional memberships; associations; professional associations; societies; scholarships; exhibitions; driving licence
    driving record; places lived; vaccinations; immunizations; immunisations; background check; criminal record check
    availability; bootcamp; bootcamps; upskilling; immigration status; residence; residency history; professional bodies; training courses; short courses; courses attended; courses taken; courses completed; training attended; courses and training
    awards received; patents granted; address history; previous addresses; countries visited; conferences and seminars; honours and awards; honors-awards
    academic service; professional service; selected works; continuing education; additional information; other information; declaration; Auszeichnungen; Publikationen
    Veröffentlichungen; Weiterbildung; Weiterbildungen; Fortbildungen; Stipendien; Sonstiges; prix; distinctions; divers
    premios; publicaciones; cursos; formación complementaria; otros datos; información adicional
    获奖情况; 荣誉奖励; 获奖经历; 所获荣誉; 荣誉; 奖项; 荣誉证书; 奖项荣誉; 培训经历; 论文; 其他`,
  interests:
    `interests; hobbies; personal interests; sports; clubs; Interessen; Hobbys; Freizeit; centres d'intérêt; loisirs; intereses
    aficiones; 兴趣爱好; 爱好`,
};

/** Words that settle what a heading of the writer's own making is about, such as "NURSING EXPERIENCE". First match wins. */
export const HEADING_WORDS: [keyof typeof HEADINGS, string][] = [
  ["volunteering", "volunteer; voluntary; involvement; extracurricular; Ehrenamt; associatives"],
  [
    "experience",
    `experience; experiences; employment; work history; positions; posts; appointments; internships
   Berufserfahrung; berufliche; beruflicher; Tätigkeiten; Praktika; laboral
   expérience; expériences; experiencia; 实习; 工作`,
  ],
  ["projects", "projects; Projekte; projets; proyectos"],
  ["education", "education; Ausbildung; Studium; formation; formations; formación; educación; 教育"],
  [
    "skills",
    "skills; competencies; proficiencies; Kenntnisse; Fähigkeiten; compétences; habilidades; conocimientos; 技能",
  ],
  ["certifications", "certifications; certificates; licenses; licences; licensure; Zertifikate"],
  [
    "other",
    `awards; honors; honours; publications; articles; papers; supervision; affiliations; memberships; coursework; courses; talks; presentations
    conferences; workshops; seminars; grants; funding; fellowships; scholarships; cursos; seminarios`,
  ],
  ["interests", "interests; hobbies"],
];

/** Before "experience", these head something other than jobs. */
export const UNPAID_EXPERIENCE =
  `extra-curricular; co-curricular; athletic; sporting; student clinical; student nursing; student nurse; nursing student
  clinical rotation; practicum; clinical practicum; academic project; school project; class project; student leadership
  campus leadership; student organization; competition`;

/** Among the jobs, a line of only these words and `HEADING_FILLERS` opens another list. First match wins. */
export const BESIDE_WORK: [keyof typeof HEADINGS, string][] = [
  [
    "volunteering",
    `volunteer; volunteering; voluntary; community; involvement; leadership; charity; charitable; pro bono; civic; church; boards; committees; trusteeships
    activities; co-curricular; co-curriculum; extracurricular; extra-curricular; associative; at school; at university
    campus life; university life; college life; school life; greek life; faith; councils; scouting; cadets; youth programmes`,
  ],
  [
    "interests",
    `hobby; hobbies; interest; interests; pastimes; passions; leisure; spare time; free time; own time; outside work; outside of work
    beyond work; after hours; off duty; for fun; sport; sports; athletics; music; clubs; competitions
    sporting; design competitions; teams; tournaments; contests; hackathons; football; soccer; rugby; cricket; basketball`,
  ],
  [
    "projects",
    "projects; project; audits; I've built; I have built; rotations; clinicals; practicum; practicums; student placements; nursing school; clinical rotations; design projects; senior design",
  ],
  ["education", "school; schools; schooling; study; studies; qualifications"],
  [
    "other",
    `award; awards; honors; honours; prizes; recognition; commendations; accolades; membership; memberships; affiliations
    groups; cards; exams; examinations; assessments; organizations; organisations; associations; societies; bodies; union; course; courses; classes; masterclasses; training
    trainings; learning; CPD; workshops; seminars; conferences; tickets; publications; exhibitions; funding; grants; gaps
    distinctions; scholarships; training and development; training & development`,
  ],
];

/** Words that go with those in a heading, and name no employer. */
export const HEADING_FILLERS =
  `and; of; in; my; other; further; additional; recent; selected; relevant; professional; personal; short; complementary
  mandatory; continuing; post-graduate; postgraduate; attended; completed; taken; held; received; centres; areas; english
  what I do; things; outreach; language; life; service; work; positions; industry; trade; online
  student; campus; university; college; class; group; team; final year; capstone; undertaken; achievements; fieldwork`;

/** A phrase in small letters that opens with one of these is a heading, and no name: "Away from the desk". */
export const PHRASE_OPENERS =
  "outside; beyond; away; off; out of; apart; besides; when; not; in the; in my; on the; around the; at home";

/** A heading may open with one of these: "My experience". */
export const POSSESSIVES = "my; mein; meine; mon; ma; mes; mi; mis";

/** These are also items in a list of skills, so they are headings only when set apart. */
export const DOUBTFUL_HEADINGS =
  `training; tools; programming; work; career; details; social; reference; personal; links
  sports; clubs; availability; vaccinations; immunizations; immunisations; background check; bootcamp; upskilling
  jobs; teaching; industry; volunteer; presentations; engagement; portfolio; studies; internship; grants; conferences; positions; appointments; stages; recommendations; admissions`;

/** What a resume calls itself. */
export const DOCUMENT_TITLES =
  `curriculum vitae; curriculum vitæ; currículum; currículo; résumé; resumé; personal resume
  CV; Lebenslauf; hoja de vida; Europass; biodata; 个人简历; 求职简历; 個人簡歷; 履历表; 履歴書; 職務経歴書; 이력서; 경력기술서`;
