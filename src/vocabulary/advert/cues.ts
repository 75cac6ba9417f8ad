// Lists are parted by semicolons or line breaks, and match whole words in any case.

export const PREFERRED =
  `preferred; preferably; preferable; prefer; preference; a plus; big plus; huge plus; strong plus
  definite plus; major plus; pluses; a bonus; bonus points; added bonus; nice to have; nice-to-have; good to have; desired
  desirable; ideally; is ideal; advantageous; an advantage; added advantage; big advantage; huge advantage; strong advantage; distinct advantage
  definite advantage; great advantage; nice plus; great plus; an asset; helpful; beneficial; optional
  not required; not essential; not necessary; not mandatory; not a must; would be great; would be nice; is valued
  appreciated; ability to obtain; able to obtain; willingness to obtain; willing to obtain; must obtain; willing to learn
  willingness to learn; working towards; working toward; plusses; prefers; is recommended; is encouraged; are encouraged
  even better; is useful; with or without; prefered; is accepted; are accepted; would be useful; highly valued; may be required; willing to become; willingness to become
  actively pursuing; days of hire; months of hire; year of hire; years of hire; days of employment; months of employment
  within 30 days; within 60 days; within 90 days; within 180 days; within 3 months; within 6 months
  within six months; within 12 months; within one year; within 1 year; days of start; months of start; von Vorteil; wünschenswert; idealerweise; un plus; un atout
  apprécié; appréciée; souhaité; souhaitée; deseable; valorable; se valorará; 优先`;

/** Cues that govern what follows them, and leave what came before as it was. */
export const PREFERRED_FROM_HERE =
  `preferably; ideally; with a preference; with preference; bonus points; bonus if; even better if
  or ability to obtain; idealerweise`;

export const NEEDED =
  `required; require; requires; must; mandatory; essential; is necessary; a necessity; need a; need an
  you need; you'll need; you will need; need to have; needs to have; should have; should be; should know; should possess
  you have; you bring; you'll bring; you know; you hold; upon hire; at hire; at time of hire; erforderlich; vorausgesetzt; requis; exigé; obligatoire
  imprescindible; se requiere; 必须`;
/** "At least two years preferred" is still only preferred. */
export const REQUIRED = `${NEEDED}; minimum; at least`;

/** These make a requirement of a sentence wherever it stands. */
export const INSISTS =
  `must have; must hold; must possess; must know; must be licensed; must be currently; must be certified; must be proficient
  must be fluent; is a must; is required; are required; (required); is essential; is mandatory; you need; you'll need
  you will need; you will have; you'll have experience; position requires; role requires; job requires; we require`;

/** Where no licence is named, these ask for that of the job's profession. */
export const UNNAMED_LICENCE =
  `license; licence; licenses; licences; licensure; be licensed; currently licensed; licensed in
  independently licensed; licensed to; licensed as; licensed by; bar required; bar and; bar in`;

/** From one of these on, a sentence tells what a skill is for, or what someone may like or learn. It asks for no more. */
export const AIMS =
  `in order to; so that; to ensure; to support; to drive; to help; to assist; to provide; to deliver; to achieve; to meet
  to build; to develop; to improve; to maintain; to enhance; to inform; to guide; to oversee; to identify; to create
  to accurately; to effectively; to efficiently; to optimize; to maximize; to increase; to resolve; to address
  that will; who will; which will; while; passion for; passionate about; interest in; interested in; commitment to
  committed to; dedication to; desire to; love for; love of; enthusiasm for; opportunity to; chance to; to gain
  travel to; travel for; used for; will be working; will be assisting; will be responsible; way to`;
/** After these, "to" opens the very thing that is asked for. */
export const BEFORE_ASKED_VERB =
  "ability; abilities; able; how; capacity; capability; required; expected; need; needs; licensed; certified; trained; qualified; and; or";

/** What follows these, up to the next verb, is other people. */
export const OTHER_PEOPLE =
  `closely with; collaborate with; collaborating with; collaboratively with; collaboration with; liaise with; partner with
  interface with; interact with; interacting with; communicate with; communicating with; coordinate with; effectively with
  alongside; under the direction of; under the supervision of; under the guidance of; reports to; report to; reporting to
  referred to; directed by; assigned by; ordered by; have a team of`;
/** Before "of" and a name, these make the name of a body: "Academy of Pediatrics". */
export const BODIES =
  "Academy; Association; Board; College; Commission; Council; Department; Division; Institute; Society";

/** A sentence that opens with one of these sells the job. */
export const PITCH = `if you; if you're; if this; if so; are you; do you; imagine; this is a great; this is an excellent
  this is an exciting; this is a unique; join; apply; come; ready to`;

/** These may stand before the word that opens a requirement: "Solid working knowledge of". */
export const QUALIFIERS =
  `a; an; strong; solid; good; excellent; proven; demonstrated; extensive; thorough; deep; basic; advanced; working; prior
  previous; hands-on; hands on; some; very; has; have; in depth; in-depth`;
/** At the start of a sentence, these make it a requirement even among the duties. */
export const OPENS_REQUIREMENT =
  `experience; knowledge; track record; ability to; able to; understanding of; understanding on; bachelor; bachelor's; bachelors; master's degree; associate's degree; associate degree
  high school diploma; valid; hold a; hold an; hold current; hold valid; possess; possesses; must be able; maintain a valid
  maintain a current; maintain an active; maintain current`;

/** What stands before these is a line of business. */
export const INDUSTRY = "industry; industries; sector; sectors";

export const EXPERIENCE = "experience; exp; Erfahrung; Berufserfahrung; expérience; experiencia; 经验";

/** Outside any list of requirements, these still tell that a sentence is about the candidate. */
export const ABOUT_THE_CANDIDATE =
  `ideal candidate; successful candidate; right candidate; right person; qualified candidates
  candidate will have; candidates will have; applicants; someone who; someone with; experience with; experience in
  experienced in; experienced with; experience using; experience as; knowledge of; proficiency; proficient; familiarity
  familiar with; fluent; fluency; background in; degree; skilled in; expertise in; you are; you're; skills; Kenntnisse
  Erfahrung; maîtrise; expérience en; expérience de; expérience dans; experiencia; conocimientos; 熟悉; 经验`;

export const SEEKING =
  `looking for; looking to hire; seeking; seeks; searching for; in search of; hiring; we need; we want; recruiting; role for
  position for; opening for; in need of; join us as; join our team as`;

export const DUTY = `you will; you'll; responsible for; responsibilities; duties; this role; the role; this position
  the position; will be; day-to-day; our stack; our tech stack; this includes; will provide; will work; will manage; the work covers; the work involves; the work includes`;

/** An employer speaking of itself. */
export const BLURB = `we are; we're; we have; we've; we offer; we provide; we believe; we value; we pride; we specialize
  we specialise; we serve; we help; we build; we make; we work; we strive; we use our; our mission; our vision; our company
  our firm; our clients; our client is; our culture; our team is; our team of; our team has; our products; our services
  our people; our employees; our goal; founded; established in; headquartered; family-owned; family owned; a leading
  the leading; a leader; global leader; industry leader; largest; award-winning; fast-growing; fastest-growing; premier
  specializes in; specializing in; specialises in; provider of; is dedicated to; is committed to; has been; in business`;

/** A sentence with one of these asks for nothing that a resume may be scored on, wherever it stands. */
export const NEVER =
  `equal opportunity; equal employment; affirmative action; without regard; regardless of; national origin
  sexual orientation; gender identity; protected veteran; veteran status; reasonable accommodation; reasonable accommodations
  e-verify; drug screen; drug screening; drug test; drug-free; drug free; pass a background; background check; criminal history
  criminal background; pre-employment; physically; vaccinated; proof of vaccination; privacy policy; privacy notice; authorized to work
  authorised to work; authorization to work; work authorization; eligible to work; eligibility to work; right to work
  visa sponsorship; sponsorship is; require sponsorship; provide sponsorship; H1B; H-1B; green card; paid time off; PTO
  paid holidays; paid vacation; paid training; sick leave; parental leave; tuition reimbursement; tuition assistance
  dental insurance; vision insurance; dental and vision; dental, vision; dental, and vision; 401(k) match; 401k match
  401(k) matching; employee discount; competitive salary; competitive pay; competitive compensation; salary range; pay range
  base salary; per hour; per annum; sign-on bonus; signing bonus; benefits package; benefit package; lbs; pounds
  stand for; sit for; standing for; sitting for; prolonged periods; extended periods; long periods; stoop; kneel; crouch
  stooping; kneeling; able to lift; ability to lift; close vision; manual dexterity; cover letter; your resume; your CV
  apply now; apply online; to apply; please send; please email; please submit; please visit; other duties as assigned
  will train; will be trained; training provided; training is provided; we'll teach; we will teach; no experience
  no prior experience; no previous experience; salary will; salary is; 401k plan; a 401k; a 401(k); vision benefits
  health benefits; full benefits; job description is; exhaustive list; benefits include; 401k program; 401(k) program; stock options; equity package; by applying; work/life
  work-life; healthcare options; health plan; health plans; no degree; don't need; do not need; criminal record
  conditions of employment; vaccination information; other duties assigned; check out our; visit our; learn more about
  clean-shaven; able-bodied; hear from you; health insurance; life insurance and; reliable vehicle; driving record; dress code; internet connection; high-speed internet; pay scale; compensation offered; actual compensation; estimated pay; covid-19 vaccine
  covid vaccine; covid-19 vaccination; required vaccinations; required immunizations; proof of immunity; tuberculosis test; TB test; TB screening; immunization records; flu vaccine
  reliable car; reliable transportation; reliable wi-fi; proof of insurance; current automobile insurance; current auto insurance; not appropriate for; personal laptop; personal equipment
  valid passport; protective equipment is required; travel is required; travel may be required; bar dues; happy hours
  agencies that; unsolicited resumes`;

/** Who someone is. These words are struck out. */
export const PROTECTED =
  `years of age; years old; years or older; or older; age of; under the age; age limit; youthful; young professional
  young and; native speaker; native speakers; catholic; faith; nationalities; male; female
  males; females; men only; women only; gender; married; unmarried; marital; citizen; citizens; citizenship; nationality
  nationals; national of; native-born; permanent resident; ethnicity; religion; christian; muslim; jewish; pregnant; Jahre alt; 岁`;

/** What follows names things that a candidate can have. */
export const FRAMES =
  `experience; experienced in; experienced with; knowledge of; knowledge in; knowledgeable; proficiency; proficient; familiarity
  familiar; expertise; expert in; understanding of; background in; skilled; skills in; competence in; competency in
  competent; fluency; fluent; mastery; certified; certification; certifications; certificate in; licensed; trained
  training in; exposure to; versed; years of; years with; years in; to operate; to use; using; use of; must have; must hold
  must know; possess; current; valid; active; Kenntnisse; Erfahrung; expérience; maîtrise; experiencia; conocimientos`;
/** What comes just before these is such a thing too. */
export const FRAMES_AFTER =
  "experience; knowledge; proficiency; expertise; certification; certified; certificate; license; licence";
/** After these a sentence turns to why, where or who, and names nothing more that a candidate has. */
export const ASIDES =
  `to; that; which; who; while; where; when; for; within; across; at; by; from; so; as a; as an; in; on; of
  with; ability; able; is; are; will; be`;

/** A sentence with one of these is about the terms of the job, and its names are of places and employers. */
export const CIRCUMSTANCES =
  `travel; commute; relocate; reside; live; located; based; available; availability; willing; willingness
  report; reports; reporting; office; adhere; comply; uphold; represent; we; our; us`;

/** What follows is a choice. */
export const EXAMPLES =
  `such as; e.g; eg; i.e; for example; for instance; like; one of; one or more; any of; either; at least one`;
export const OR = "or; oder; ou; o; 或";
export const AND = "and; &; plus; as well as; und; et; y";
/** Ends a list of examples. */
export const OPEN_ENDED =
  "etc; or similar; or equivalent; or other; or comparable; or related; or a related; or a similar; or another";

export const OR_EXPERIENCE = `equivalent experience; equivalent work; equivalent combination; equivalent professional
  equivalent practical; equivalent relevant; equivalent related; equivalent education; equivalent years; equivalent industry
  comparable experience; commensurate experience; or relevant experience; or related experience; or relevant work
  or experience; in lieu of; in place of; substitute; substituted; combination of education; or equivalent`;

export const REMOTE =
  `fully remote; 100% remote; remote role; remote position; remote job; remote opportunity; remote-first
  remote first; is remote; works remotely; work from anywhere; work from home position; full-time remote; part-time remote; contract remote
  remote contract; remote internship; remote, full-time; remote within; remote in the`;
export const HYBRID =
  `hybrid role; hybrid position; hybrid work; hybrid working; hybrid schedule; hybrid remote; is hybrid
  hybrid model; hybrid opportunity; hybrid in; days in office; days in the office; days a week in the office; days onsite
  days on-site; days per week in office; days per week in the office; days a week in office`;
export const ONSITE =
  `on-site role; onsite role; on-site position; onsite position; in-office role; in-office position; not remote
  not a remote; no remote; fully on-site; fully onsite; 100% on-site; 100% onsite; is on-site; is onsite; office-based
  100% in office; 100% in-office; in-person role; in-person position; on-site in; onsite in`;
/** Enough in a title, or after "Location:". */
export const ARRANGEMENT_WORDS = {
  hybrid: "hybrid; hybride; híbrido",
  onsite: "on-site; onsite; on site; in person; in-person; in office; in-office; not remote; vor Ort; presencial",
  remote: "remote; work from home; WFH; anywhere; télétravail; remoto; 远程",
} as const;
/** After "Remote" or "Hybrid" in a title, these make it the subject of the work. */
export const ARRANGEMENT_SUBJECTS =
  "sensing; access; monitoring; patient; site; operations; pilot; control; area; camp; cloud; vehicle; app; mobile";
export const BEFORE_PLACE =
  `located in; based in; based out of; office in; team in; position in; role in; job in; on-site in; onsite in; hybrid in
  opportunity in; clinic in; campus in; location:; reside in`;

/** An employer that says one of these may have the job elsewhere than at its seat. */
export const MANY_SITES =
  "headquarters; headquartered; global; international; worldwide; nationwide; national; offices; locations; across";

export const NUMBER_WORDS: Record<string, number> = {
  one: 1,
  two: 2,
  three: 3,
  four: 4,
  five: 5,
  six: 6,
  seven: 7,
  eight: 8,
  nine: 9,
  ten: 10,
  twelve: 12,
  fifteen: 15,
  一: 1,
  两: 2,
  二: 2,
  三: 3,
  四: 4,
  五: 5,
  八: 8,
  十: 10,
};
export const YEAR_UNITS = "years; year; yrs; yr; Jahre; Jahren; ans; années; años; 年";
/** Years that measure something other than experience. */
export const NOT_EXPERIENCE_BEFORE =
  "within; last; past; every; first; after; next; for over; up to; than the; max; maximum; maximum of; less than";
export const NOT_EXPERIENCE_AFTER =
  "degree; college; university; old; of age; or older; contract; term; program; ago; warranty; history; work history; of hire";
