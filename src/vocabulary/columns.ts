import type { Stage } from "../domain/pipeline/stages.ts";

/** Column headings by the field that they fill. Case, accents and punctuation do not count. */
export const COLUMN_NAMES = {
  name: "name; full name; candidate; candidate name; applicant; applicant name; nom complet; nombre completo; 姓名",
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
  years: "years of experience; years experience; experience years; total experience; years",
  education: "education; educations; degree; school; qualifications; ausbildung; formation; educación; 学历",
  certifications: "certifications; certificates; licenses; licences; credentials",
  skills: "skills; skill; key skills; keywords; kenntnisse; compétences; habilidades; 技能",
  languages: "languages; sprachen; langues; idiomas",
  appliedFor: "job; job title; job name; posting; posting title; position; position applied for; applied for; " +
    "requisition; stelle; poste; puesto",
  stage:
    "stage; status; current stage; application status; candidate status; profile archive reason; archive reason; " +
    "disposition; statut; estado",
  appliedAt: "date; applied; applied at; applied on; date applied; application date; created; created at; " +
    "creation time; submitted; datum; bewerbungsdatum; fecha",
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

/** Words in a stage, status or archive reason. The first stage with a word in the cell wins. */
export const STAGE_WORDS: readonly (readonly [Stage, string])[] = [
  [
    "withdrawn",
    "withdrew; withdrawn; offer declined; declined offer; offer rejected; rejected offer; " +
    "candidate declined; not interested; zurückgezogen",
  ],
  [
    "rejected",
    "rejected; reject; disqualified; declined; not hired; not selected; not qualified; not a fit; underqualified; " +
    "unsuccessful; not successful; no hire; no offer; not offered; not placed; not shortlisted; " +
    "unqualified; overqualified; unresponsive; position filled; position closed; absage; abgelehnt; refusé; rechazado",
  ],
  ["hired", "hired; offer accepted; placed; eingestellt; embauché; contratado"],
  ["offer", "offer; offered; angebot; offre; oferta"],
  [
    "new",
    "new; not contacted; not yet contacted; not reviewed; awaiting review; applied; sourced; application review; neu; nouveau; nuevo",
  ],
  ["screening", "screen; screening; reviewed; contacting; contacted; shortlisted; assessment"],
  ["interview", "interview; interviewing; interviewed; onsite; on site; face to face; entretien; entrevista"],
];

/** What stands in the place of a name in the rows below a table. */
export const SUMMARY_ROW =
  /^(?:(?:grand |sub)?totals?|sum|summe|gesamt|count|average|合计|总计|exported|generated|printed)(?:$|[:\d]| (?:\d|on |by |at |candidates|applicants))/i;
