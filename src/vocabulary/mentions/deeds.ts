/** A duty can name a skill with its words turned round: "Educated the patients" is patient education. */
export const VERBS_OF_NOUNS = `
# A noun in -ing needs a row only for a second verb, or if names also open with it as a verb.
management | managed; oversaw
supervision | supervised
coordination | coordinated
administration | administered
analysis | analyzed; analysed
assessment | assessed
evaluation | evaluated
audit | audited
inspection | inspected
review | reviewed
investigation | investigated
reconciliation | reconciled
negotiation | negotiated
resolution | resolved
preparation | prepared
development | developed
design | designed
improvement | improved
education | educated
installation | installed
maintenance | maintained
repair | repaired
operation | operated
insertion | inserted
interpretation | interpreted
collection | collected
counseling | counseled; counselled
writing | wrote
building | built
reading | read
selling | sold
driving | drove
bending | bent
# These are fields, and no deeds.
accounting
banking
engineering
learning
nursing
teaching
`;

/** The past, and the other forms. */
export const IRREGULAR_VERBS = `
beat | beating
bent | bend; bending
bought | buy; buying
broke | break; breaking
brought | bring; bringing
built | build; building
cut | cutting
did | do; doing
drew | draw; drawing
drove | drive; driving
dug | dig; digging
fed | feed; feeding
gave | give; giving
got | get; getting
grew | grow; growing
held | hold; holding
hit | hitting
hung | hang; hanging
kept | keep; keeping
laid | lay; laying
led | lead; leading
made | make; making
met | meet; meeting
oversaw | oversee; overseeing
paid | pay; paying
put | putting
ran | run; running
read | reading
rebuilt | rebuild; rebuilding
rewrote | rewrite; rewriting
sent | send; sending
set | setting
shot | shoot; shooting
sold | sell; selling
spun | spin; spinning
stood | stand; standing
stuck | stick; sticking
taught | teach; teaching
took | take; taking
upsold | upsell; upselling
won | win; winning
wrote | write; writing
`;

/** At the start of a skill's name, these are adjectives. */
export const NOT_VERBS =
  `advanced; aged; allied; applied; armed; automated; certified; chartered; chilled; computerised; computerized; connected; controlled
  deferred; distributed; embedded; fixed; integrated; licensed; linked; listed; mixed; qualified; registered; skilled; structured; unified
  building; driving; operating; reading; selling`;

/** Without an ending, these verbs are as often nouns. */
export const NOUNS_TOO =
  "test; design; plan; process; schedule; review; audit; repair; monitor; forecast; market; order; stock; service; paint; code; model";

/** What is done to the first is the same work when it is done to the others. */
export const LIKE_OBJECTS = `
staff | employees; personnel; workers; crew; crew members; team members; staff members; associates; nurses; aides; cooks; agents
patients | residents; inpatients; outpatients
medications | meds; medicines; tablets; drugs
`;

/** One of these, a number and then people shows this skill: "Led 14 nurses". Other people go by their jobs. */
export const LEADING = {
  skill: "Staff supervision",
  verbs:
    "led; lead; leads; leading; manage; manages; managed; managing; supervise; supervises; supervised; supervising; oversee; oversaw; directed",
  counts: "two; three; four; five; six; seven; eight; nine; ten; eleven; twelve; fifteen; twenty; thirty; forty; fifty",
  people:
    "staff; employees; people; personnel; workers; nurses; aides; agents; reps; drivers; operators; cooks; tellers; cashiers",
  /** Jobs that are also machines, or those who are cared for. */
  doubtful: "servers; controllers; monitors; processors; residents",
};

/** What may stand between such a verb and its object, beside numbers. */
export const BEFORE_OBJECT =
  `a; an; the; all; multiple; several; various; numerous; many; over; up to; more than; about; around; approximately; roughly; nearly; some; team of; new; existing; large; complex; key
  major; morning; evening; daily; weekly; monthly; quarterly; annual; concurrent; simultaneous; two; three; four; five; six; seven; eight; nine; ten; our; my`;
