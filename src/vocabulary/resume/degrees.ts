/** The levels of education, lowest first. */
export const DEGREES = ["secondary", "vocational", "associate", "bachelor", "master", "doctorate"] as const;
export type Degree = typeof DEGREES[number];

/** The ways to name a degree of one level, parted by semicolons or line breaks. */
export interface DegreeNames {
  /** Matched in any case. An apostrophe or an accent may be missing. */
  phrases: string;
  /** Matched in this case or in capitals, with or without the full stops. */
  abbreviations?: string;
  /** Also ordinary words, states or products ("Master", "MA", "MS"): a degree only with a subject or a sister degree. */
  doubtful?: string;
}

export const DEGREE_NAMES: Record<Degree, DegreeNames> = {
  secondary: {
    phrases:
      `high school diploma; high school degree; high school graduate; high school education; high school equivalency
      high school or equivalent; secondary school certificate; secondary education diploma; general education diploma
      general equivalency diploma; HS diploma; H.S. diploma; A-levels; A levels; leaving certificate; higher secondary
      international baccalaureate; Abitur; Fachabitur; Hochschulreife; Fachhochschulreife; Matura; Mittlere Reife
      Realschulabschluss; Hauptschulabschluss; baccalauréat; bachillerato; educación secundaria; 高中`,
    abbreviations: "G.E.D.; GCSE; GCSEs",
  },
  vocational: {
    phrases: `vocational diploma; vocational certificate; vocational degree; technical diploma; trade school
      trade certificate; degree or diploma; diploma or degree; diploma in; advanced diploma; higher national certificate; Berufsausbildung; Ausbildung zum
      Ausbildung zur; Ausbildung als; abgeschlossene Ausbildung; Gesellenbrief; bac pro; formación profesional
      grado medio; ciclo formativo; 中专`,
    abbreviations: "NVQ; BTEC; HNC",
  },
  associate: {
    phrases:
      `associate degree; assoc. degree; associate's degree; associate of arts; associate of science; associate of applied
      associate of nursing; associate of business; associate in science; associate in arts; associate in applied
      associate's in; associate's of; associate's or; two-year degree; 2-year degree; foundation degree
      higher national diploma; diploma of higher education; Dip HE; Meisterbrief; staatlich geprüfter; bac+2; técnico superior; grado superior; 大专; 专科`,
    abbreviations: "A.A.S.; A.O.S.; ADN; HND; DipHE; BTS; DUT; DEUG",
    doubtful: "A.A.; A.S.; ASN; Associate; Associates",
  },
  bachelor: {
    phrases: `bachelor; bachelor's; baccalaureate; undergraduate degree; four-year degree; 4-year degree; 4 year degree
      four year degree; college degree; university degree; honours degree; Bachelorstudium; Bachelorabschluss
      Hochschulabschluss; abgeschlossenes Studium; licence professionnelle; licence en; bac+3; laurea triennale; licenciatura; licenciado en
      licenciada en; grado en; graduado en; graduada en; diplomatura; ingeniería técnica; 本科; 学士`,
    abbreviations:
      `B.Sc.; Bsc; B.S.; B.Eng.; B.Tech.; B.Com.; B.B.A.; B.F.A.; B.S.N.; BScN; B.Ed.; LL.B.; B.Arch.; B.S.W.
      B.C.A.; B.A.Sc.; BSBA; BSPT; BSEE; BSME; BSCE; BSCS; BSIT; BSRT; BSDH; BHSc; B.Nursing; B Nursing; B.Pharm.; B.Nurs.; B.Mid.; B.Des.; B.Mus.`,
    doubtful: "B.A.; B.E.; A.B.; Licence",
  },
  master: {
    phrases: `master's degree; master degree; master's in; master's of; master's or; master of science; master of arts
      master of business; master of engineering; master of education; master of public; master of fine; master of laws
      master of social; master of nursing; master of accountancy; master of accounting; master of health
      master of technology; master of computer; master of philosophy; master of architecture; master of management
      master's level; master's-level; master's-prepared; master's prepared; laurea magistrale; graduate degree; postgraduate degree; advanced degree; Masterstudium; Masterabschluss; Magister; Staatsexamen
      Diplom-Ingenieur; Diplom-Informatiker; Diplom-Kaufmann; Diplom-Kauffrau; Dipl.-Ing; diplôme d'ingénieur; mastère
      bac+5; maestría en; máster en; máster universitario; 硕士; 研究生`,
    abbreviations:
      `M.Sc.; Msc; M.B.A.; EMBA; M.Eng.; M.Tech.; M.Com.; M.F.A.; M.S.N.; M.Ed.; LL.M.; M.Arch.; M.S.W.; M.P.H.
      M.Pharm.; M.Nurs.; M.Phil.; M.P.A.; M.H.A.; M.C.A.; MAcc; MRes; MSPT; MSOT; MSPAS; MPAS; MSSW; MSCE; MSME; MSEE; MSCS; DESS`,
    doubtful: "M.S.; M.A.; M.P.T.; Master; Masters; Master's; Diplom; Maîtrise",
  },
  doctorate: {
    phrases:
      `doctorate; doctorally prepared; doctoral degree; medical degree; MD or DO; MD/DO; doctor of; juris doctor; Doktorat; Dr. rer. nat; Dr.-Ing; Dr. med; doctorat
      doctorado; doctor en; doctora en; 博士`,
    abbreviations:
      "Ph.D.; Phd; D.Phil.; Ed.D.; Pharm.D.; Psy.D.; D.N.P.; Dr.P.H.; D.N.A.P.; D.P.T.; D.V.M.; D.M.D.; M.B.B.S.; MBChB",
    doubtful: "M.D.; J.D.; D.D.S.; Au.D.; O.T.D.",
  },
};

/** Beside a bare "Master" or "Associate", these make it a rank or a course, and no degree. */
export const RANK_WORDS =
  `licence; license; licensed; certified; certificate; certification; class; classes; course; workshop; belt; mariner
  diver; naturalist; professional; level; award; card; ticket; unlimited`;

/** On the line of a degree, these say that it was not awarded. */
export const UNFINISHED =
  `incomplete; unfinished; uncompleted; not completed; not finished; not awarded; not conferred; not obtained; not earned; not received; never finished; never completed; paused; interrupted; did not
  didn't; not submitted; exited with; year only; years only; still to; dropped out; withdrew; withdrawn; discontinued; abandoned; left after; all but thesis; all but dissertation; ABD
  on hold; deferred; no degree; toward; towards; to complete; candidate; abgebrochen; ohne Abschluss; inachevé
  9th grade; 10th grade; 11th grade; ninth grade; tenth grade; eleventh grade; sin terminar; incompleto; incompleta; 肄业`;

/** And these that it is still to come. */
export const UNDER_WAY =
  `expected; anticipated; projected; in progress; in-progress; in process; underway; under way; pursuing; pending
  currently enrolled; currently in year; currently in my; currently attending; currently studying; currently completing; still studying; year student; offer holder; current student; currently a student; awaited
  awaiting results; to be completed; to be awarded; to be conferred; will graduate; will complete; voraussichtlich
  en cours; en curso; cursando; 在读`;

/** Before a date, these say that it was, whatever follows. */
export const AWARDED = "completed; earned; awarded; graduated; conferred; obtained";

/** What else is listed among studies. */
export const OTHER_STUDIES =
  "course; certificate; certification; credential; endorsement; licence; license; exam; bootcamp; workshop";

/** These say that it is still to come where they stand for its dates. */
export const STAGES =
  "current; present; ongoing; on-going; enrolled; first year; second year; transferred; third year; final year; freshman; sophomore; junior; laufend";

/** A few words before a degree, these make it an aim. */
export const SEEKING =
  `pursue; pursuing; toward; towards; candidate for; to complete; expected; anticipated; incomplete; unfinished; seeking; enrolled; enrolling; plan to; planning; plans to; studying; working on; completing; finishing
  hope to; hoping to; want to; intend to; would like to; accepted to; accepted into; waitlisted for; offer for; offer of; considering; admitted to; applying for; applying to
  starting; to start; will start; beginning; will begin; pursuit of; prerequisites for; to obtain; to earn; to fulfill; to finish`;

/** Unless one of these comes between: "Seeking a post in which to use my MBA". */
export const PUT_TO_USE = "use; using; apply; utilize; utilise; leverage; build on; with; after; earned";

/** Right before its name, these make it no degree that was earned. */
export const NO_DEGREE_AFTER =
  "no; without a; without an; in place of a; in lieu of a; instead of a; equivalent of a; some; years of a; year of a; semesters of a; honorary; mini; micro; pre";

/** Right after its name, these say that it is being studied for, or that only its courses were taken. */
export const STUDENTS =
  "student; aspirant; applicant; researcher; studies; coursework; courses; classes; credits; prerequisites";

/** Right after its name, in any case, these make it a short course or a stay, which ends in no degree. */
export const SHORT_STUDIES =
  `essentials; fundamentals; summer school; winter school; exchange semester; exchange term; level modules; level courses
  level coursework; level credits; level classes; modules; prep; preparation; foundation year; access course; bridging course`;

/** A place with one of these in its name takes only those who have finished school. */
export const HIGHER_SCHOOLS =
  "university; univ; college; polytechnic; institute of technology; school of nursing; Universität; Hochschule; université; universidad; 大学";
export const SECONDARY_SCHOOLS =
  "high school; highschool; senior high; secondary school; grammar school; sixth form; Gymnasium; Realschule; lycée; 中学";

/** Outside the section on studies, these after its name make it other people's. */
export const OTHERS_DEGREES =
  `students; graduates; candidates; applicants; interns; holders; researchers; scientists; cohort; program; programs
  programme; programmes; course; curriculum; admissions; recruiting; recruitment; theses; dissertations`;
