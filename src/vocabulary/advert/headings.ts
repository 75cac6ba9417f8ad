// Lists are parted by semicolons or line breaks, and match whole words in any case.

/** A heading opens the first of these sections whose words it has. */
export const SECTION_WORDS = {
  notNeeded:
    `don't need; do not need; won't need; will not need; not required; not needed; not necessary; don't require; do not require; don't expect; do not expect
    not looking for; don't care; don't have to; role is not; job is not; role isn't; job isn't; won't do; won't be doing; will not do; will not be doing; we'll teach; we will teach
    we can teach; you'll learn; you will learn; non-requirements; out of scope; not for you; not a fit; not a good fit; no need for; no need to`,
  otherJob:
    `similar jobs; similar roles; similar positions; similar vacancies; similar searches; related jobs; related roles; related vacancies; related positions; other jobs; other roles; other openings
    other vacancies; other positions; other open; other opportunities; more jobs; more roles; more openings; more vacancies; recommended jobs; recommended for you; suggested jobs; suggested roles; similar openings; similar opportunities; related openings; related searches
    also looked at; also applied; also advertising; other current; jobs nearby; jobs near you; more from this; more like this; trending jobs; popular jobs; browse jobs; jobs you may; jobs you might; also viewed; see also
    also hiring; also recruiting; may also like; might also like; also be interested; latest jobs; featured jobs; jobs like this; ähnliche Jobs; offres similaires`,
  physical:
    `physical; working conditions; work conditions; work environment; working environment; environmental conditions; environmental factors; mental demands; sensory; ADA; tools and equipment
    equipment used; equipment operated; tools used`,
  benefit:
    `benefits; benefit; perks; compensation; we offer; what we provide; offer you; in it for you; you get; you'll get
    you will get; you'll love; you will love; offers; we'll bring; reasons to; earning potential; rewards; why join; why work; why us; why you should
    supplemental pay; pay structure; growth opportunities; pay range; salary range; you can expect; in return; you'll gain; you will gain; wir bieten; avantages; nous offrons; ofrecemos; beneficios; 福利`,
  company:
    `sets us apart; selection process; employment statement; citizenship; apply; equal opportunity; EEO; equal employment; diversity; disclaimer
    how to apply; to apply; application process; application requirements; applying; application instructions; next steps
    selection procedure; interview process; about us; about our; about the company; about the team; about the organization
    about the organisation; who we are; company description; company overview; company profile; our company; our culture
    our mission; our values; core values; our story; the company; the organization; additional information; other information; privacy; accommodations; COVID-19; work at home; notice
    the community; general statement; pre-hire; screening questions; application question; application questions; interview steps; hiring process; willingness to travel; work schedule
    learn more; more info; join us; join our team; what we value; company culture; company highlights; über uns; qui sommes-nous; sobre nosotros; 公司介绍`,
  preferred:
    `preferred; preferable; preferences; desired; desirable; nice to have; nice to haves; nice-to-have; nice-to-haves; good to have
    great to have; bonus points; brownie points; extra points; additional assets; bonus skills; bonus if; pluses; plusses; a plus; extra credit; would love; we'd love; we also value
    stand out; set you apart; set yourself apart; impress us; excited about you; even better; be nice; great if; nice if; a bonus; an advantage; wish list; not essential; icing on; cherry on; advantageous; optional; ideally; wünschenswert; von Vorteil; atouts; souhaité
    deseable; se valorará; valorable; 加分项; 优先`,
  required:
    `requirements; requirement; required; qualifications; qualification; skills; skill set; skill sets; skillset; selection criteria; experience
    education; educational background; competencies; competences; abilities; knowledge; must have; must haves; must-have
    must-haves; you bring; bring your; you'll bring; you will bring; you need; you'll need; you will need; you have; you'll have
    you should have; who you are; about you; your profile; your background; looking for; we need; we require; we expect
    like to see; ideal candidate; successful candidate; candidate profile; person specification; the person; criteria; certifications
    certification; certificates; license; licenses; licence; licences; licensure; credentials; what it takes; expertise
    characteristics; traits; we'd like; we seek; candidate will have; must have; must possess; also possess; must be able
    great candidate; right candidate; awesome fit; who are you; should apply; prerequisites; essentials; attributes; good fit; great fit; Anforderungen; Ihr Profil; dein Profil; Qualifikationen
    bringen Sie mit; bringst du mit; profil recherché; votre profil; compétences; exigences; requisitos; perfil
    任职要求; 任职资格; 岗位要求; 职位要求`,
  duties:
    `responsibilities; responsibility; duties; functions; accountabilities; tasks; you'll do; you will do; you would do
    be doing; you will; you'll; day to day; day-to-day; day in the life; typical day; your role; your impact; your mission
    contributions; performance areas; responsibilites; responsiblities; responsible for; job function; will you do; scope of work; job expectations; role expectations; you will be doing; your day; tech stack; our stack; Aufgaben; missions; vos missions; responsabilidades; funciones; 岗位职责; 工作职责`,
  opening: `description; summary; overview; the role; this role; the position; this position; the job; this job; purpose
    the opportunity; introduction`,
} as const;

/** Headings only as the whole of a line or label: "Essential" is one, and "Essential duties" another. */
export const LONE_HEADINGS = {
  required: "essential; mandatory; minimum; must; musts; needed",
  preferred: "bonus; plus",
} as const;

/** These open the requirements, or the wishes if the requirements came first. */
export const MILD_HEADINGS = "we'd like; like to see";

/** These make a heading of a short line even among other words: "Project Engineer Qualifications". */
export const PLAIN_HEADINGS =
  `similar jobs; other jobs; more jobs; other openings; other roles; don't need; qualifications; requirements; responsibilities; duties; benefits; perks; compensation; you'll love
  we offer; offers; equal opportunity; our values; physical demands; nice to have; you bring; you'll bring; you'll do`;

/** A section's word inside the name of some work. */
export const TOPICS =
  `benefits administration; benefits management; benefits enrollment; compensation analysis; compensation planning
  customer experience; client experience; guest experience; user experience; patient experience; requirements gathering
  requirements analysis; requirements management; requirements documentation; physical therapy; physical security; data privacy
  knowledge management; patient education; special education
  physical therapist; physical education; physical science; physical design`;

/** Headings that are known even when the text below has run into their line. */
export const RUN_IN_HEADINGS =
  `company description; role description; job description; job summary; position summary; about us
  qualifications; requirements; responsibilities; key responsibilities; preferred qualifications; required qualifications
  minimum qualifications; job requirements; job responsibilities; job functions; essential functions; nice to have; what we offer
  who you are; about you; what you bring; what you'll bring; what you'll need; what you'll do; basic qualifications; required skills; preferred skills`;

/** Written just so and followed by a colon, these are headings even in the middle of a line. */
export const TRAILING_HEADINGS =
  `Day to Day; Day-to-Day; Plusses; Pluses; Nice to Have; Nice to have; Responsibilities; Benefits
  Compensation; Location; Company; Preferred Qualifications; Preferred Skills; Physical Demands; Job Type
  Requirements; Qualifications; Job Description; Work Location; Certifications; Technical Skills`;

/** After these, such a heading is the end of a longer one: "Your Main Responsibilities:". */
export const HEADING_LEADS =
  `Main; Primary; Essential; Core; Principal; General; Additional; Other; Work; Office; Preferred; Role
  Position; Employee; Company; Total; Your; Parent; Minimum; Basic; Required; Desired; Physical; Education; Educational
  Experience; Travel; Special; Skills; Professional; Technical; Job; Key; Our; The; and; of`;

/** The employer's blurb has ended when a sentence has one of these. */
export const END_OF_BLURB =
  `we are seeking; we're seeking; we are looking for; we're looking for; is seeking; is looking for
  is hiring; we are hiring; be responsible for; is responsible for; ideal candidate; successful candidate`;

/** A list has run on into the employer's closing words when a sentence has one of these. */
export const END_OF_LIST =
  `equal opportunity employer; equal employment opportunity; equal-opportunity; we offer; offers a competitive
  offers competitive; offers you; apply today; apply now; hear from you; look forward to`;

/** These begin the heading of a blurb, whatever name follows: "About Acme", "Why Acme?". */
export const BLURB_OPENERS = "about; why; life at; working at";

/** A label that speaks only for the value after it. */
export const FIELD_LABELS = {
  title:
    "job title; job role; position title; title; position; role; job; vacancy; Stellenbezeichnung; poste; puesto; 职位",
  place:
    `location; locations; job location; work location; work locations; office location; primary location; clinic locations; worksite address; preferred location; based in; city
    address; work setting; workplace; workplace type; work arrangement; ability to commute; ability to relocate
    ability to commute/relocate; Standort; Arbeitsort; lieu; ubicación; 工作地点`,
  employer: "company; company name; employer; organization; organisation; client",
  level: "seniority; seniority level; level; job level; career level; experience level",
  other:
    `salary; salary range; pay; pay range; pay rate; rate; hourly rate; wage; job type; job types; position type; type
    employment type; schedule; work schedule; weekly schedule; work shift; work shift/schedule; shift; shifts; hours; work hours; expected hours; duration
    reports to; reporting to; department; job id; job category; job function; industry; status
    posting date; start date; closing date; deadline; application deadline; travel; travel requirements; website; contact
    keywords; key words; flsa status; contract; weekly day range`,
} as const;

/** Besides the section words, a heading with no colon has only these. */
export const HEADING_FILLER =
  `about a an the and or of for to in on at with this that our your you we us what who how are is will be
  ll re d s if do have has would should key main core primary principal essential general basic minimum min mandatory other
  additional specific special major top technical professional personal soft hard job post vacancy position role work related include
  includes including but not limited following below listed roles candidate candidates team table need needed succeed
  success successful expectations demands package statement employer opportunity training level here some things it makes
  make more requirements skills experience qualifications education abilities knowledge duties responsibilities functions
  benefits perks compensation salary pay certifications licenses description summary overview full brief type
  entrance length ideal profile considerations hours s i my receive capabilities offered featured daily typical external internal perk effort aspects activities factors see these thing people might may also open current from like
  ihre deine und was sie du le la les du de y`;

/** A label with one of these also tells what kind of thing its value is. */
export const DETAIL_LABELS =
  "experience; knowledge; certification; certifications; certificate; certificates; license; licenses; licence; licences; licensure";

/** These keep the importance of the heading above them. */
export const SUBHEADINGS = "education; experience; skills; certification; certifications; knowledge";

/** A short line with one of these is an item, though it sounds like a heading: "Experience not required". */
export const ITEM_WORDS = "as; experience; skills; knowledge; education; certification; license; licence";

/** A line that opens with one of these is a heading even after a bullet. */
export const IMPORTANCE_WORDS = "required; preferred; desired; desirable";
