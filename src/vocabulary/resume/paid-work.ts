/** Under any other list, a phrase with one of these heads jobs again. */
export const WORK_HEADING_WORDS =
  "jobs; employers; paid; earlier; before; freelance; freelancing; self-employed; consulting; consultancy; locum; per diem; bank; agency; permanent";

/** In a heading, these show that it lists jobs, also ones that were held beside others. */
export const PAID_WORK =
  `${WORK_HEADING_WORDS}; job; work; roles; career; part-time; contracts; business; businesses; ventures; entrepreneurship
  practice; teaching; research; clinical; military; reserves; experience; employment; nursing`;

/** With one of these, a heading speaks of the time away from work, even if it names some: "When I'm not nursing". */
export const AWAY_FROM = "not; outside; beyond; away; off; apart; besides; love; enjoy; fun; unwind; relax";

/** Under a heading of the writer's own, these show a pastime, unless a firm gave the post. */
export const PASTIMES =
  `triathlon; marathon; parkrun; runners; running; cycling; swimming; sailing; climbing; hiking; karate; judo; taekwondo; black belt
  martial arts; chess; darts; singer; singers; soprano; alto; tenor; chorus; choral; guitarist; drummer; bassist; players; dramatic
  operatic; pantomime; morris; quiz; gaming; blog; blogger; podcast; allotment; backyard; hobby; scout; guides; brownies; cubs
  beavers; rainbows; cadets; sunday school; congregation; mountain rescue; search and rescue; lifeboat
  food bank; foodbank; soup kitchen; friends of; school governor; parent governor; ladies; youth hockey; youth soccer; youth football`;

/** People do these for pleasure as often as for pay. */
export const LEISURE_TITLES =
  `photographer; artist; painter; writer; author; poet; musician; pianist; organist; DJ; actor; dancer; stage manager; gardener
  baker; dog walker; walker; coach; instructor; referee; umpire; guide; athlete`;

/** Work that is part of a course, and may be listed with it. */
export const PLACEMENTS = "intern; internship; apprentice; trainee; placement; teaching assistant; research assistant";

/** In a firm's name, these show that it teaches. */
export const TRAINING_WORDS = "training; learning; education; skills; courses; bootcamp; tuition";

/** Outside a section on work, a post in one of these is an unpaid one. */
export const CLUBS =
  `club; society; association; committee; board of; council; choir; orchestra; band; league; scouts; troop; chapter; fraternity
  sorority; girl guides; girlguiding; parish; PTA; student union; students' union; alumni; Verein; e.V`;

/** So is a post in a body whose name ends in one of these. */
export const TEAMS =
  `rovers; harriers; wanderers; juniors; FC; RFC; AFC; soccer; football; rugby; cricket; netball; hockey; basketball; baseball
  softball; volleyball; lacrosse; rowing; church; chapel; mosque; synagogue; temple; gurdwara`;

/** The posts that a club has. */
export const CLUB_POSTS =
  `president; chair; chairman; chairwoman; chairperson; treasurer; secretary; captain; leader; coach; founder; cofounder; organizer
  organiser; trustee; mentor; representative; ambassador; officer; director; player`;

/** These employ hardly anyone. */
export const AMATEUR_BODIES =
  `student union; students' union; students union; student government; student council; student body; student association
  student society; student chapter; student organization; student newspaper; student nurses association; sorority; fraternity; varsity
  intramural; amateur; PTA; PTO; parent teacher association; model UN; model united nations; formula student; young enterprise
  honor society; yearbook; homeowners association; residents association; toastmasters; rotary club; little league
  under-16; under-18; under-21`;

/** Under a heading on work, one of the `OFFICES` in one of these or of the `AMATEUR_BODIES` is still no job. */
export const MEMBERS_CLUBS = "club; society; choir; scouts; girl guides; girlguiding; troop; chapter; RFC; FC";
export const OFFICES =
  "president; chair; chairman; chairwoman; chairperson; treasurer; secretary; captain; representative; rep; member; delegate; player";

/** These societies are businesses. */
export const MUTUALS =
  "building society; friendly society; co-operative society; cooperative society; savings society; assurance society; fund society";

/** A club or a society may pay these, unless it is a school's. */
export const CLUB_STAFF =
  "vice president; secretary; representative; rep; team member; crew member; staff member; banquet; dining; bell; bar; player";

/** As a whole title, these are no job under any heading. */
export const UNPAID_TITLES =
  `prefect; senior prefect; school prefect; head boy; head girl; house captain; school captain; class president; class representative
  class rep; course representative; course rep; participant; attendee; delegate; contestant; competitor; student athlete`;

/** A title that ends in one of these is part of a course. */
export const LEARNERS = `student; undergraduate; MBA candidate; degree candidate; clinicals; preceptorship; practicum
  clinical placement; capstone; fieldwork; fieldwork placement; return to practice; return to practice programme; graduate clinician; SPT; SPTA; SRNA; OTS`;

/** A rotation in one of these is part of a course. Firms have rotations for their graduates. */
export const CARE_PLACES =
  "hospital; clinic; medical; health; healthcare; hospice; rehab; rehabilitation; care; pharmacy";

/** After "Student", these name someone on the placements of a course. */
export const CLINICAL_PROFESSIONS =
  `nurse; registered nurse; practical nurse; nurse practitioner; midwife; paramedic; physiotherapist; physical therapist
  occupational therapist; respiratory therapist; radiographer; dietitian; pharmacist; doctor; clinician`;

/** These mark a title as unpaid, unless one of `OVER_VOLUNTEERS` follows. */
export const UNPAID = "volunteer; voluntary; unpaid";
export const OVER_VOLUNTEERS =
  "coordinator; co-ordinator; manager; director; recruiter; services; supervisor; administrator; specialist; officer";
