/** Column headings by the field that they fill. Case, accents and punctuation do not count. */
export const COLUMN_NAMES = {
  name:
    "name; full name; candidate; candidate name; first and last name; name and surname; applicant; applicant name; nom complet; nombre completo; 姓名",
  firstName: "first name; first; given name; forename; vorname; prénom; nombre; candidate first name",
  lastName:
    "last name; last; surname; family name; nachname; nom; nom de famille; apellido; apellidos; candidate last name",
  email: "email; email address; email addresses; emails; mail; candidate email; primary email; personal email; " +
    "e-mail-adresse; courriel; adresse e-mail; correo; correo electrónico; 邮箱; 电子邮件",
  phone: "phone; phone number; phone numbers; phones; telephone; tel; mobile; mobile number; mobile phone; cell; " +
    "cell phone; contact number; candidate phone; telefon; telefonnummer; handy; portable; teléfono; móvil; 电话; 手机",
  location: "location; candidate location; current location; city; town; state; country; address; wohnort; ort; " +
    "ville; ciudad; ubicación; 所在地",
  link: "profile url; profile link; linkedin; linkedin url; linkedin profile; url; link; links; website; github; " +
    "portfolio; social profiles",
  headline: "headline; professional headline",
  title:
    "title; current title; current job title; current position; current role; most recent title; occupation; beruf",
  employer: "company; current company; employer; current employer; organization; organisation; arbeitgeber; " +
    "entreprise; empresa; 公司",
  summary: "summary; profile; about; cover letter; resume text",
  experience: "experience; experiences; relevant experience; work experience; work history; employment history; " +
    "berufserfahrung; experiencia; 工作经历",
  years: "years of experience; years experience; experience years; total experience; years; " +
    "experience in years; years worked; yoe; berufsjahre; années d'expérience; años de experiencia",
  months: "months of experience; months experience; experience months; experience in months; months worked",
  education:
    "education; educations; degree; school; schools; level of education; qualification; qualifications; ausbildung; formation; educación; 学历",
  certifications: "certifications; certificates; licenses; licences; credentials",
  skills: "skills; skill; key skills; keywords; kenntnisse; compétences; habilidades; 技能",
  languages: "languages; language; sprachen; langues; idiomas",
  appliedFor:
    "job; job title; job name; posting; posting title; position; position applied for; applied for; role applied for; " +
    "requisition; stelle; poste; puesto",
  stage: "stage; status; current stage; application status; candidate status; pipeline stage; " +
    "hiring stage; disposition; statut; estado",
  archiveReason: "archive reason; archived reason; profile archive reason; posting archive reason; " +
    "opportunity archive reason; rejection reason; reject reason; reason for rejection; disqualification reason; " +
    "disqualified reason; disqualify reason; withdrawal reason; reason for withdrawal; absagegrund; motif de refus",
  /** A yes, or a date, in one of these says that the person is out. */
  archived: "archived; is archived; archived at; archived on; archive date; date archived; disqualified; " +
    "is disqualified; disqualified at; rejected; is rejected; rejected at; rejection date; withdrawn; withdrew",
  appliedAt: "date; applied; applied at; applied on; date applied; application date; created; created at; " +
    "creation time; timestamp; completion time; submission date; submitted at; submitted; datum; bewerbungsdatum; fecha",
  source: "source; sources; origin; channel; candidate source; quelle; fuente; 来源",
  tags: "tags; tag; labels",
  notes: "notes; note; comments; comment; notizen; bemerkungen; commentaires; notas; 备注",
} as const;

/**
 * A heading with one of these words anywhere in it is about who someone is. `withheld` columns are stored nowhere,
 * as no report uses them.
 */
export const SENSITIVE_WORDS = {
  sex: "sex; gender; geschlecht; sexe; genre; sexo; género; 性别",
  race: "race; racial; ethnicity; ethnic; hispanic; latino; raza; etnia; ethnie; 民族",
  age: "age; birth; birthday; birthdate; born; dob; d o b; alter; geburtsdatum; geburtsjahr; naissance; edad; " +
    "nacimiento; 年龄; 出生日期",
  disability: "disability; disabilities; disabled; handicap; behinderung; schwerbehinderung; discapacidad",
  withheld: "veteran; religion; religious; marital; orientation; pregnancy; pregnant; pronouns; salutation; anrede; " +
    "nationality; familienstand; ssn; social security",
} as const;

/** Answers that mean "I would rather not say". */
export const NO_ANSWER =
  /^(?:-+|n\/?a|unknown|unspecified|undisclosed|keine angabe)$|prefer not|decline|not (?:to )?(?:wish|want|spec|disclos|say|answer|provid)|don.t (?:wish|want)/i;

export const SEXES: Readonly<Record<string, string>> = {
  female: "f; w; female; woman; weiblich; femme; féminin; mujer; femenino; 女",
  male: "m; male; man; männlich; homme; masculin; hombre; masculino; 男",
};

/** Words that a form puts around what it asks for. Without them, "What is your full name?" is the heading "name". */
export const QUESTION_WORDS =
  "what whats which where how many much s is are was do does did have has had can could would will may you your " +
  "yours we us our i my the a an of in on at to for with and or any please kindly enter provide give tell share " +
  "list state type write include add here about best preferred main key primary personal legal full complete " +
  "total overall professional work highest hold held got speak spoken required optional q";

/** Words that say what a freely worded question is after, tried where the answers look the part. */
export const QUESTION_CUES = {
  email: "email; e mail; mail; reach; contact; write; send; address",
  phone: "phone; telephone; mobile; cell; call; ring; text; reach; contact; whatsapp; daytime",
  firstName: "first name; given name; forename",
  lastName: "last name; surname; family name",
  name: "full name; your name; legal name; applicant name; applicant s name; candidate s name; call you; who are you",
  link: "linkedin; github; portfolio",
  location: "where do you live; where are you based; where are you located; do you live in; where do you currently; " +
    "where are you currently",
  appliedFor: "applying for; applying to",
  source: "hear about; find out about; learn about",
  skills: "skills; tools; software; technologies; programming languages",
  certifications: "certifications; certificates; licences; licenses",
} as const;

/** A question with one of these words is about someone else, or about what the applicant does not have yet. */
export const NOT_ABOUT_APPLICANT =
  "referee; referees; reference; references; referrer; referred; referral; emergency; kin; parent; guardian; " +
  "spouse; manager; supervisor; recruiter; owner; interviewer; agency; agent; employer; company; school; by; " +
  "would you like; want; hope; wish; plan; improve; develop; lack; never; not";

export const YES = "yes; y; true; 1; x; ja; oui; sí; 是";
export const NO = "no; n; false; 0; nein; non; falsch; faux; falso; 否";

/** What follows a number in a length of experience. */
export const YEAR_UNITS = "y; yr; yrs; year; years; jahr; jahre; an; ans; année; années; año; años; 年";
export const MONTH_UNITS = "m; mo; mos; mth; mths; mnths; month; months; monat; monate; mois; mes; meses; 个月";
export const NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve";
export const NO_EXPERIENCE = "none; no experience; fresher; keine";
export const LESS_THAN = "less than; fewer than; under; up to; below; weniger als; moins de; menos de";

/** Whoever has one of these as a stage or a reason was made an offer, and turned it down. */
export const OFFER_DECLINED =
  "offer declined; declined offer; declined the offer; declined our offer; offer rejected; rejected offer; " +
  "rejected the offer; offer refused; refused offer; offer turned down; turned down offer; turned down the offer; " +
  "offer not accepted; angebot abgelehnt; offre refusée; oferta rechazada";
/** As above, but the employer took it back. */
export const OFFER_RESCINDED = "offer rescinded; rescinded offer; offer revoked; offer withdrawn; offer expired";

/** Words in a stage, status or archive reason. The first stage with a word in the cell wins. */
export const STAGE_WORDS = [
  ["withdrawn", OFFER_DECLINED],
  ["rejected", OFFER_RESCINDED],
  [
    "withdrawn",
    "withdrew; withdrawn; withdrawal; candidate declined; declined by candidate; not interested; no longer interested; " +
    "dropped out; elsewhere; another offer; other offer; competing offer; counter offer; another job; zurückgezogen",
  ],
  [
    "rejected",
    "rejected; reject; disqualified; declined; not hired; not selected; not qualified; not a fit; underqualified; " +
    "unsuccessful; not successful; no hire; no offer; not offered; not placed; not shortlisted; failed; " +
    "unqualified; overqualified; unresponsive; position filled; position closed; other candidate; " +
    "another candidate; someone else; hired internally; absage; abgelehnt; refusé; rechazado",
  ],
  [
    "new",
    "not interviewed; not yet interviewed; not screened; not yet screened; not yet reviewed; not contacted; not yet contacted; not reviewed; awaiting review; application review",
  ],
  ["hired", "hired; offer accepted; accepted offer; placed; eingestellt; embauché; contratado"],
  ["rejected", "archived; archiviert; archivé; archivado"],
  ["offer", "offer; offered; angebot; offre; oferta"],
  ["new", "new; applied; sourced; neu; nouveau; nuevo"],
  ["screening", "screen; screening; reviewed; contacting; contacted; shortlisted; assessment"],
  ["interview", "interview; interviewing; interviewed; onsite; on site; face to face; entretien; entrevista"],
] as const;

/** What stands in the place of a name in the rows below a table. */
export const SUMMARY_ROW =
  /^(?:(?:grand |sub)?totals?|sum|summe|gesamt|count|average|合计|总计|exported|generated|printed)(?:$|[:\d]| (?:\d|on |by |at |candidates|applicants))/i;
