// Lists are parted by semicolons or line breaks, and match whole words in any case.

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
  eleven: 11,
  twelve: 12,
  thirteen: 13,
  fourteen: 14,
  fifteen: 15,
  eighteen: 18,
  twenty: 20,
  一: 1,
  两: 2,
  二: 2,
  三: 3,
  四: 4,
  五: 5,
  八: 8,
  十: 10,
};

/** Lengths with no number, in years. */
export const ROUND_YEARS: Record<string, number> = {
  "half a year": 0.5,
  "a year": 1,
  "a couple of years": 2,
  "a decade": 10,
};

export const YEAR_UNITS = "years; year; yrs; yr; Jahre; Jahren; ans; années; años; 年";

/** Years that measure something other than experience. */
export const NOT_EXPERIENCE_BEFORE =
  `within; last; past; every; first; after; next; for over; than the; for the past; for nearly; for more than
  held for; held for at least; traded for; trading for; stay; staying; stay for; stay at least; stay for at least; remain for; serve for; sign on for; sign up for; commit for; commit to at least
  commit to; commitment of; aged; ages; age; duration:; term:; term of; contract of; contract for; renewable for; valid for
  funded for; funding for; runs for; run for; lasts; last for; lasting; extended for; a period of; in business for; appointed for`;
export const NOT_EXPERIENCE_AFTER =
  `degree; college; university; old; olds; of age; or older; and older; contract; term; program; programme; ago; warranty; history
  of address; of addresses; of residence; of residency; of references; of checkable; of clean; of verifiable
  work history; of hire; of employment; fixed; fixed-term; commitment; assignment; appointment; grant; apprenticeship; residency; course; plan; bachelor; bachelor's
  accredited; undergraduate; school; institution; driving record; in a row; running; vesting; temporary; maternity; secondment; placement; from hire; after`;

/** In a clause with none of `WORKED`, years after one of these are the length of that thing. */
export const HAS_A_LENGTH =
  `funded; funding; a contract; the contract; this contract; contract is; contract length; fixed-term; fixed term; tenure; secondment; lease; visa; passport; conviction; convictions; offences; offenses
  violations; accidents; points; claims-free; lived; resident; residence; residency; address; references; commit; commitment; stay; remain
  probation; probationary; renewed; renewable; extension; bond; warranty; post is; position is; role is; project is; appointment is; programme; initial; initially`;
export const WORKED =
  "experience; experienced; exp; worked; working; practice; practising; practicing; background; track record; expertise; as a; as an; managing; leading";

/** These make a ceiling of the years beside them. */
export const CEILING_BEFORE =
  `no more than; not more than; up to; less than; fewer than; under; max; max.; maximum; maximum of; at most; not exceed; not exceeding
  not to exceed; no greater than; not have more than; not have over; not above; no longer than; capped at; not over; höchstens; maximal`;
/** "More than three years" is a ceiling too, where such people are turned away. */
export const TURNED_AWAY =
  "will not be considered; need not apply; should not apply; are not eligible; is not eligible; are overqualified; is too much";
export const CEILING_AFTER =
  "or less; or fewer; max; maximum; at most; at the most; at the very most; at the outside; tops; and no more; or under";

export const OR_EXPERIENCE = `equivalent experience; equivalent work; equivalent combination; equivalent professional
  equivalent practical; equivalent relevant; equivalent related; equivalent education; equivalent years; equivalent industry
  comparable experience; commensurate experience; or relevant experience; or related experience; or relevant work
  or experience; in lieu of; in place of; substitute; substituted; combination of education; or equivalent; or the equivalent; or an equivalent; or equal experience`;

/** A degree of no stated level, which in an advert means a bachelor's. */
export const PLAIN_DEGREE =
  `degree in; degree from; degree is; degree required; degree preferred; degree or; degree and; degree with; a degree; college graduate
  university graduate; degree level; degree-level; degree educated; degree qualified; relevant degree; related degree`;
/** After "degree", these make it a measure: "a degree of tact". */
export const DEGREE_AS_MEASURE =
  "degree of; 360 degree; 360-degree; high degree; some degree; degree view; degree feedback";
/** School-leaving, in the words that only adverts use. */
export const SCHOOL_LEAVING =
  `high school or; high school/GED; completion of high school; graduation from high school; completed high school; high-school diploma
  highschool diploma; high school required; high school certificate; secondary education; secondary school diploma
  HiSET`;
/** A degree before one of these is other people's, or something to teach. */
export const NOT_THE_CANDIDATES =
  `scientists; students; researchers; engineers; staff; colleagues; chemists; economists; holders; faculty; statisticians; team
  teams; courses; classes; curriculum; programs; programmes; admissions; theses; supervisors; interns`;
/** Someone who is still studying has no degree to show yet. */
export const STUDYING =
  `pursuing; enrolled; enrollment in; working toward; working towards; studying; majoring; current student; in progress; final year of`;

/** What leads from a degree to its subjects. */
export const BEFORE_SUBJECTS =
  `in; major in; majoring in; concentration in; emphasis in; emphasis on; focus in; focus on; specialization in; in the field of; in the area of`;
/** Where the subjects of a degree end, and something else is asked for. */
export const AFTER_SUBJECTS =
  `with; plus; and a; and an; and at least; and minimum; experience; required; preferred; is; are; from; at minimum; at a minimum; as a minimum; minimum; at least; will; would
  strongly; highly; desired; preferably; ideally; must; but; years; as well as; and one; and two; and three; and four; and five; license; licence; certification`;
export const RELATED_SUBJECT =
  `related; relevant; similar; equivalent; comparable; other; another; etc; allied; associated; applicable; appropriate; quantitative; technical; STEM`;
export const ANY_SUBJECT = "any field; any discipline; any subject; any major; any area";
/** These are no part of the name of a subject. */
export const AROUND_SUBJECT =
  `a; an; the; field; fields; discipline; disciplines; area; areas; subject; major; degree; of study; such as; e.g; including; either; in; closely
  college; university; accredited; higher; above; completed; educated to; qualified to; have; hold; possess; must; level; professional; year`;

/** With one of `TURNED_AWAY`, these make a ceiling. */
export const MORE_THAN = "more than; over";

/** Between a degree and "in", these show that no subject follows. */
export const WORK_OR_LICENCE = "experience; years; license; licence; certification; certificate";

/** A part of a list of subjects with one of these is none. */
export const NO_SUBJECT = "following; non";

/** These lead to a colleague, whose years are not asked of the candidate. */
export const GUIDED_BY =
  `report to; reports to; reporting to; mentored by; led by; supported by; trained by; supervised by; learn from; alongside
  working alongside; paired with`;

/** School examinations, whose subjects are no skills that a resume must show. */
export const SCHOOL_EXAMS =
  "GCSE; GCSEs; GCSE's; A level; A levels; A-level; A-levels; O level; O levels; functional skills";
export const SCHOOL_SUBJECTS = "English; maths; math; mathematics; science";

/** Beside one of these, "Level 3" is that of a qualification. */
export const LEVELLED = "diploma; qualification; qualified; certificate; award; apprenticeship; NVQ; QCF; RQF; BTEC";
/** A certificate whose name ends in one of these is any qualification in its subject. */
export const NAMED_BY_SUBJECT = "diploma; qualification";
