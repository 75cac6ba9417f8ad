export default `
# A duty names a skill with its words turned round: "Educated the patients" is patient education.
# the forms of a verb | the nouns that end such a skill's name

manage; manages; managed; managing; oversee; oversees; oversaw; overseeing | management
supervise; supervises; supervised; supervising | supervision
coordinate; coordinates; coordinated; coordinating | coordination
administer; administers; administered; administering | administration
plan; planned | planning
schedule; scheduled; scheduling | scheduling
analyze; analyzes; analyzed; analyzing; analyse; analyses; analysed; analysing | analysis
assess; assesses; assessed; assessing | assessment
evaluate; evaluates; evaluated; evaluating | evaluation
audit; audited | auditing; audit
inspect; inspects; inspected; inspecting | inspection
monitor; monitors; monitored; monitoring | monitoring
test; tested | testing
review; reviewed; reviewing | review
investigate; investigates; investigated; investigating | investigation
forecast; forecasted | forecasting
reconcile; reconciles; reconciled; reconciling | reconciliation
negotiate; negotiates; negotiated; negotiating | negotiation
resolve; resolves; resolved; resolving | resolution
process; processed | processing
handle; handles; handled | handling
prepare; prepares; prepared; preparing | preparation
develop; develops; developed; developing | development
design; designed; designing | design
write; writes; wrote | writing
draft; drafted | drafting
edit; edited | editing
improve; improves; improved; improving | improvement
educate; educates; educated; educating | education
train; trained | training
counsel; counseled; counselled | counseling
install; installs; installed; installing | installation
maintain; maintains; maintained; maintaining | maintenance
repair; repaired; repairing | repair
operate; operates; operated; operating | operation
insert; inserts; inserted; inserting | insertion
interpret; interprets; interpreted; interpreting | interpretation
collect; collects; collected; collecting | collection
`;

/** One of these, a number and then people shows this skill: "Led 14 nurses". Other people go by their jobs. */
export const LEADING = {
  skill: "People management",
  verbs:
    "led; lead; leads; leading; manage; manages; managed; managing; supervise; supervises; supervised; supervising; oversee; oversaw; directed",
  people:
    "staff; employees; people; personnel; workers; nurses; aides; agents; reps; drivers; operators; cooks; tellers; cashiers",
  /** Jobs that are also machines, or those who are cared for. */
  doubtful: "servers; controllers; monitors; processors; residents",
};

/** What may stand between such a verb and its object, beside numbers. */
export const BEFORE_OBJECT =
  `a; an; the; all; multiple; several; various; numerous; many; over; up to; more than; team of; new; existing; large; complex; key
  major; daily; weekly; monthly; quarterly; annual; concurrent; simultaneous; two; three; four; five; six; seven; eight; nine; ten; our; my`;
