/** Words that tell an employer from its units and their specialties. */

/**
 * After a name, these make an employer: "Alder Health", "Elmwood Surgery". After words for work alone they make a
 * specialty: "Mental Health", "General Surgery".
 */
export const EMPLOYER_ENDINGS =
  `health; healthcare; care; medical; medicine; surgery; practice; pharmacy; dental; dentistry; pediatrics; orthopedics; orthopaedics
  oncology; cardiology; dermatology; rehab; rehabilitation; therapy; imaging; diagnostics; dialysis; living; homecare; staffing
  system; service; services; network; regional; memorial; general; methodist; baptist; presbyterian; children's; manor; lodge; house
  court; grange; village; gardens; home; homes; clinics; centers; centres; schools; specialists; physicians; consultants
  engineers; architects; solicitors; law; insurance; mutual; union; partnership; orthodontics; authority`;

/** With the words of the topics of work, these make up the names of specialties and units. */
export const SPECIALTY_WORDS =
  `acute; subacute; urgent; critical; progressive; intermediate; primary; internal; adult; adults; older; women's; men's; inpatient
  med; surg; neuro; neuroscience; stroke; burn; float; step; stepdown; down; day; night; weekend; skilled; long; short; term; memory
  mother; baby; birth; birthing; bone; marrow; heart; cancer; assisted; independent; residential; ambulatory; same; pre; op; main
  global; corporate; strategic; shared; managed; professional; private; central; special; complex; integrated; level; and; of; the
  BSN; MSN; ADN; DNP; coronary; occupational; colorectal; hepatobiliary; bariatric; transitional; sexual; renal; tissue; viability; failure; diabetes; outpatients
  inpatients; advisory; client; enterprise; option; cover; child; protection; crisis; PACU; CCU; PCU; ITU; HDU; CAMHS; plastic
  spinal; chronic; pain; sleep; breast; maternal; fetal; newborn; adolescent; geriatrics; frailty; forensic; elective; supportive
  preventive; infectious; disease; diseases; cardiopulmonary; pulmonary; observation; admissions; assessment; dependency; high`;

/** Before an employer's name, these end that of one of its units. */
export const UNIT_WORDS = "center; centre; group; clinic; lab; laboratory; pharmacy; suite; floor; wing; theatres";

/** Words that end the name of a part of an organisation, or of the ground that a job covers. */
export const DEPARTMENT_WORDS =
  `department; dept; division; unit; team; region; district; territory; branch; section; ward; desk; office; program
  programme; operations; experience; platform; infrastructure; accounts; affairs; relations; EMEA; APAC; Americas; Africa; pool; room; ICU; ED; ER; A&E`;

/** Alone beside a title, these say how it was held, and name no employer. */
export const WAYS_OF_WORKING: readonly string[] = ["Bank", "Agency"];

/** Words of titles and trades that are as often a part of a name, unless they end the phrase. */
export const TITLES_AS_NAMES =
  `advocate; baker; barber; brewer; butler; carpenter; cook; dean; farmer; gardener; guard; guide; host; pilot; porter; ranger
  steward; tailor; trader; usher; warden; sister; visitor; navigator; miller; smith; mason; fisher; hunter; weaver; turner; cooper
  walker; fletcher; forester; shepherd; harbor; harbour; park; forest; field; marine; garden; market; spring; mill; well; staffing`;

/** After two surnames, these end the name of a partnership. Matched in this case. */
export const PARTNERSHIPS =
  "LLP; LLC; PLLC; PC; P.C; Co; Company; Associates; Partners; CPAs; Solicitors; Architects; Law";
