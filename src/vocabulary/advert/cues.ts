// Lists are parted by semicolons or line breaks, and match whole words in any case.

/** Each of the first words before each of the second. */
const paired = (first: string, second: string): string =>
  first.split("; ").flatMap((one) => second.split("; ").map((other) => `${one} ${other}`)).join("; ");

/** What can be earned after starting is only wished for. So is what has a deadline: "within 8 weeks". */
export const EARNED_LATER = `${paired("able to; ability to; eligible to", "obtain; get; acquire")}
  ${paired("willing to; willingness to", "obtain; become; undertake; train; be trained; work towards; work toward")}
  ${paired("or; or a; or be; or the", "willing to; willingness to; prepared to; happy to; commitment to; commit to")}
  ${paired("days of; months of; year of; years of; after", "hire; employment; start; appointment; date of hire")}
  be obtained; or obtain; must obtain; working towards; working toward; actively pursuing; eligibility for
  eligible for licensure; eligible to sit; license eligible; license-eligible; licence-eligible; on track; close to obtaining
  or applied for; will be licensed; in the process of; training can be; company will provide; employer will provide`;
/** What is due by the end of one of these has a deadline too. */
export const FIRST_WEEKS = "orientation; probation; induction; probationary period";
/** What has one of these is needed from the first day, whatever else its sentence leaves for later. */
export const HELD_NOW =
  "current; valid; active; unrestricted; required; must hold; must have; must possess; upon hire; at hire; at time of hire";

const HOW_GREAT =
  "big; huge; strong; definite; major; added; distinct; great; nice; significant; considerable; real; clear; massive";

export const PREFERRED = `${EARNED_LATER}; ${paired(HOW_GREAT, "plus; bonus; advantage; asset; help")}
  ${
  paired(
    "but not; though not; while not; although not",
    "required; essential; necessary; mandatory; vital; crucial; a requirement",
  )
}
  ${paired("upon; viewed; considered", "favourably; favorably")}; ${
  paired("candidates; applicants; are; especially; very; most; also", "welcome")
}
  priority given; priority is given; priority will be given; extra consideration; special consideration; also be considered; will set you apart; if applicable
  preferred; preferably; preferable; prefer; preference; a plus; pluses; a bonus; bonus points; nice to have
  nice-to-have; good to have; desired; desirable; ideally; is ideal; advantageous; an advantage; an asset; helpful
  beneficial; optional; not a must; an additional consideration; plus point
  is a benefit; welcomed; is welcome; would be great; would be nice; be great if; be nice if; be good if; be lovely if; is valued; appreciated; willing to learn
  willingness to learn; plusses; prefers; is recommended; is encouraged; are encouraged; even better; is useful
  with or without; prefered; preferrable; bonus:; bonus -; bonus –; bonus —; is accepted; are accepted; would be useful; highly valued; may be required; von Vorteil
  wünschenswert; idealerweise; un plus; un atout; apprécié; appréciée; souhaité; souhaitée; deseable; valorable
  se valorará; 优先; highly regarded; not necessarily required; not go amiss
  wouldn't go amiss; won't go amiss; wouldn't hurt; would not hurt; won't hurt; is handy; be handy; comes in handy
  come in handy; would help; a head start; stand you in good stead; icing on the cake; cherry on top; is favoured
  is favored; strongly recommended; highly recommended; strongly encouraged; not a deal-breaker; not a dealbreaker
  not a deal breaker; isn't a deal-breaker; isn't a dealbreaker`;

/** Cues that govern what follows them, and leave what came before as it was. */
export const PREFERRED_FROM_HERE =
  `preferably; ideally; with a preference; with preference; preference for; preference given to; preference will be given; bonus points; bonus if; even better if
  idealerweise`;

export const NEEDED =
  `required; require; requires; must; mandatory; essential; is necessary; a necessity; need a; need an
  you need; you'll need; you will need; need to have; needs to have; should have; should be; should know; should possess
  you have; you bring; you'll bring; you know; you hold; can only take; can only consider; can only accept; will only consider; can only hire; upon hire; at hire; at time of hire; erforderlich; vorausgesetzt; requis; exigé; obligatoire
  imprescindible; se requiere; 必须`;
/** "At least two years preferred" is still only preferred. */
export const REQUIRED = `${NEEDED}; minimum; at least`;

/** These make a requirement of a sentence wherever it stands. */
export const INSISTS =
  `must have; must hold; must possess; must know; must be licensed; must be currently; must be certified; must be proficient
  must be fluent; is a must; is required; are required; (required); is essential; is mandatory; you need; you'll need
  you will need; you will have; you'll have a proven; you will hold; you'll hold; you'll have experience; position requires; role requires; job requires; we require
  must be registered; must be a licensed; must be a certified; must be a registered; must be qualified; must speak; must also have; must demonstrate
  must exhibit; must-have; will require; work requires; post requires; you must; candidates must; candidate must; applicants must; applicant must; are a must; are essential
  required to have; required to hold; need to have; need to hold; need to speak; it is essential; non-negotiable
  position calls for; role calls for; job calls for; post calls for; work calls for; role demands; job demands; position demands; this requires; is needed; is necessary; is vital
  unless you; can only take; can only consider; can only accept; will only consider; can only hire
  only those holding; only those with; only those who; only candidates; only applicants; do this job without; do the job without
  is a requirement; is a prerequisite; is compulsory; is a condition of; is indispensable; you have to; applicants have to; candidates have to`;

export const HOLDING =
  `license; licence; licenses; licences; licensed; licensure; certification; certifications; certificate; certified; registration; designation
  qualified; qualification; credential; credentials; clearance; endorsement; endorsements; permit; card; admitted; admission; hold; valid; active; current; must have; must be`;

/** Where no licence is named, these ask for that of the job's profession. */
export const UNNAMED_LICENCE =
  `license; licence; licenses; licences; licensure; be licensed; currently licensed; licensed in
  independently licensed; licensed to; licensed as; licensed by; state licensed; be registered with; current registration`;

/** From one of these on, a sentence tells what a skill is for, or what someone may like or learn. It asks for no more. */
export const AIMS =
  `in order to; so that; to ensure; to support; to drive; to help; to assist; to provide; to deliver; to achieve; to meet
  to build; to develop; to improve; to maintain; to enhance; to inform; to guide; to oversee; to identify; to create
  to accurately; to effectively; to efficiently; to optimize; to maximize; to increase; to resolve; to address
  that will; who will; which will; while; passion for; passionate about; interest in; interested in; commitment to
  committed to; dedication to; desire to; eagerness to; love for; love of; enthusiasm for; opportunity to; chance to; to gain
  travel to; travel for; used for; will be working; will be assisting; will be responsible; way to`;
/** After these, "to" opens the very thing that is asked for. */
export const BEFORE_ASKED_VERB =
  "ability; abilities; able; how; capacity; capability; required; expected; need; needs; licensed; certified; trained; qualified; and; or";

/** What follows these, up to the next verb, is other people. */
export const OTHER_PEOPLE =
  `closely with; collaborate with; collaborating with; collaboratively with; collaboration with; liaise with; partner with
  interface with; interact with; interacting with; communicate with; communicating with; coordinate with; effectively with
  alongside; under the direction of; under the supervision of; under the guidance of; reports to; report to; reporting to
  referred to; directed by; assigned by; ordered by; have a team of; supported by; learn from; mentored by; partnering with; liaising with`;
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
  maintain a current; maintain an active; maintain current; minimum of; at least; current license; current licence; active license; BS; B.S; BA; MBA; PhD
  college degree; high school; licensed; certified; certification in; comfortable with; competency in; exposure to
  your experience; your background; history of`;
/** So do these, before anything but a verb. */
export const PRAISE =
  "strong; solid; excellent; proven; demonstrated; extensive; thorough; exceptional; outstanding; superior; prior; previous";
/** And these, at the end of a short item. */
export const CLOSES_REQUIREMENT =
  "skills; experience; knowledge; proficiency; degree; diploma; certification; license; licence; required";
/** What a person can hold or have done. A part of a sentence with one of these outlasts the terms of the job around it. */
export const CREDENTIALS =
  `license; licence; licensed; licensure; certification; certificate; certified; registered; diploma; degree; GED; CDL; clearance; experience
  knowledge; proficient; proficiency; fluent; know`;

/** Years after one of these are asked for, even without the word "experience": "a CPA with 5 years". */
export const BEFORE_ASKED_YEARS = "with; has; have; need; needs; minimum; minimum of; min; at least";
/** A need that asks nothing of the candidate. */
export const IDLE_NEED =
  "as required; if required; when required; where required; as needed; required by; required documentation; required reports; must be completed; must be submitted";
/** Rules to follow once hired are part of the work. */
export const COMPLIES =
  "comply with; complies with; adhere to; adheres to; abide by; abides by; wear; must comply; must adhere; must abide; must wear; must follow";
/** With one of these, a licence from elsewhere will do. */
export const ANY_PLACE =
  "compact; multistate; multi-state; another state; other state; any state; any US state; reciprocity; eligible; eligibility; obtain; transfer; NLC; eNLC";

/** Skills that adverts ask for in roundabout words, which on a resume would show too little. */
export const ROUNDABOUT = {
  "People management":
    `management experience; managerial experience; leadership experience; supervisory role; supervisor experience; management role; leadership role
    management position; leadership position; experience in management; experience in leadership; experience leading teams; experience leading a team; managing project teams
    managing people; managing others; leading others; supervising others`,
  "Computer literacy":
    "with computer; with computers; using computers; use a computer; use of computers; knowledge of computers; computer software; computer experience; computer knowledge; tech savvy; tech-savvy",
  "Office administration":
    "office experience; office setting; administrative experience; admin experience; administrative role",
} as const;

/** Near the start of a demand, these make the rest its subject, whatever words it has. */
export const KNOWING =
  `experience with; experience in; experience of; experience administering; experience running; experience managing; experience processing
  experience conducting; experience selling; knowledge of; understanding of; familiarity with; familiar with; expertise in; background in`;

export const ABILITY =
  "ability; abilities; able; capable; skill; skilled; understanding; understand; track record; comfortable; background; expert; competent";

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

/** What follows names things that a candidate can have. */
export const FIRM_FRAMES =
  `experience; experienced in; experienced with; knowledge of; knowledge in; knowledgeable; proficiency; proficient
  familiarity; familiar; expertise; expert in; understanding of; background in; skilled; skills in; competence
  competency; competent; fluency; fluent; certified; certification; certifications; certificate in; licensed
  trained; training in; exposure to; versed; to operate; must know; track record of; grasp of; command of; to read
  to repair; to install; to troubleshoot; to interpret; to program; Kenntnisse; Erfahrung; expérience; maîtrise
  experiencia; conocimientos; mastery of; completed a; completed an; registered with; registration with; worked as; worked in; worked with; must have a valid; hold a valid`;
/** So may what follows these. */
export const LOOSE_FRAMES =
  `mastery; to use; using; use of; must have; must hold; record of; history of; success in; comfortable with; comfort with
  possess; current; valid; active`;
/** Between such a word and a thing, these show that it governs something else. */
export const TURNS_FROM_FRAME =
  "may; will; would; can; must; be; is; are; that; which; who; so; our; your; we; you; for; to; by; at the; within";
/** What comes just before these is such a thing too. */
export const FRAMES_AFTER =
  `experience; knowledge; proficiency; expertise; certification; certified; certificate; license; licence; registered; registration; accredited; accreditation; clearance; card; permit; endorsement; background
  proficient; designation; credentials; related experience; work experience`;
/** So may what comes before these, if it is spelt as a name. */
export const NEEDED_AFTER = "required; is required; are required; is a must; is essential; is mandatory";
/** After a word in "-ing", these show that it is a verb. */
export const OPENS_OBJECT = "a; an; the; with; to; on; in; up; out; many; multiple; your; their";
/** After the thing that is asked for, these lead on to where, how or of what. */
export const PREPOSITIONS =
  "in; on; of; with; within; across; at; from; as; through; over; under; into; while; where; when";

/** What follows is a choice. */
export const EXAMPLES =
  `such as; e.g; eg; i.e; for example; for instance; like; one of; one or more; any of; either; at least one`;
/** After a number, these ask for so many of a list: "two or more of", "3 of the following". */
export const OF_A_LIST =
  "of; or more of; or more from; or more; out of; of the following; of these; from the following; from";
/** A line with one of these, and no number, opens a list of which any one will do. */
export const ANY_OF_A_LIST = "any of; either of; either; any combination of; some of; one the following";
export const THE_LIST = "following; these; below";
/** What follows these, up to the next pause, is turned down. */
export const RATHER_THAN =
  "rather than; instead of; as opposed to; and not; but not; not just; excluding; other than; moved away from; moving away from; moved off; no longer; less about; not so much; whether or not";
/** What comes before these is liked better than what follows. */
export const RANKS_ABOVE =
  `in preference to; preferred over; is preferred over; favoured over; favored over; favoured to; favored to; valued over
  valued above; preferable to; is preferable to; trumps; outranks; more important than; matters more than; matter more than
  counts for more than; more useful than; is better than; would be better than`;
/** So it is with these, between two tools of one kind or after a word for liking. */
export const MAY_RANK_ABOVE = "over; above; beats; ahead of; preferred to; is preferred to";
export const FAVOURS =
  "prefer; prefers; favour; favours; we favor; preference for; we would take; we'd take; we'd pick";

/** These ask for what the sentence before has named. */
export const ASKS_FOR_IT =
  `fluent in it; proficient in it; proficient with it; confident in it; confident with it; comfortable with it
  familiar with it; familiarity with it; experience with it; experience of it; experience in it; experience using it
  knowledge of it; fluency in it; proficiency in it; speak it; know it; have used it`;

export const OR = "or; oder; ou; o; 或";
export const AND = "and; &; plus; as well as; und; et; y";
/** Ends a list of examples. */
export const OPEN_ENDED =
  "etc; or similar; or equivalent; or other; or comparable; or related; or a related; or a similar; or another";

/** Without one of these, the licence that a duty names is that of a colleague. */
export const LICENCE_WORDS =
  "license; licence; licenses; licences; licensed; licensure; certification; certifications; certificate; certified";

/** A sentence that opens with one of these tells the years of the employer. */
export const BOAST = "with over; with more than; with nearly; with almost";

/** After "but not", these turn nothing down. */
export const NOT_REFUSED =
  "limited; required; essential; necessary; necessarily; mandatory; vital; crucial; a must; a requirement; exclusively";

/** After what is required, these offer another way to meet it: "CPA required; CMA will be considered". */
export const WILL_DO = paired(
  "will be; will also be; may be; may also be; would be; would also be; is; is also; are; are also; also",
  "considered; accepted; acceptable",
);
