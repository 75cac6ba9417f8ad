export default `
# What the words of a resume say of a licence or certificate that stands near them.
# words | what they say | how many other words may stand between

## before
pursuing; studying for; studying toward; studying towards; studying to become; studying to be; preparing for; preparing to sit; preparing to take; preparation for; prep for; revising for; working toward; working towards; working through; working on my; working on obtaining; working to obtain; signed up for; booked on; booked onto; accruing; offer held for; offer for; accepted onto; accepted for; enrolled in; enrolled on; enrolled for; candidate for; sitting for; sitting the; to sit for; sat for; registered for; scheduled for; scheduled to; eligible for; eligible to; eligibility for; applying for; apply for; applied for; application for; awaiting; in training for; training for; training to become; training to be; training as; in the process of; on track; progress toward; progress towards; hours toward; hours towards; hours for; credits toward; coursework toward; requirements for; in progress; pending; en préparation de; preparando; 备考 | studying | 5
level I of; level II of; level 1 of; level 2 of; currently studying; currently pursuing; sections of; section of; parts of; part of the; exams of; papers of; completing; studying; obtaining; finish; finish up; finishing | studying | 2
student; trainee; apprentice; pre; part-qualified; partly qualified; soon to be | studying | 0
provisional; learner's | studying | 1
expired; lapsed; inactive; revoked; suspended; surrendered; past; former; formerly; retired; ex; previous; previously; abgelaufene; abgelaufener | lapsed | 1
previously held; formerly held; once held; used to hold; used to be; no longer; came off; removed from; struck off; gave up; let my; renew my; reinstate; reinstating; reactivate; was licensed | lapsed | 3
obtain my; earn my; can register; able to register; expect to; expecting to; plan to; planning to; plans to; intend to; intending to; hope to; hoping to; aim to; aiming to; aiming for; want to; wish to; would like to; willing to; able to obtain; able to get; can obtain; will obtain; will get; will be; will sit; will take; ready to obtain; to become; becoming; to qualify; to register; to be licensed; to get licensed; to obtain; to obtain my; to get my; to earn; to earn my; to pursue; to work as; goal is; goal of; dream of; interested in; considering | wished | 4
goal; ambition; aim; relocating to; relocate to; moving to | wished | 0
aspiring; future; prospective; seeking; seek; looking for; position as; role as; job as; career as; employment as; post as | wished | 2
not a; not an; not yet; not currently; never; non; without; unlicensed; do not hold; do not have; failed | denied | 2
hold; holds; held; holding; holder of; possess; possesses; possessing; obtained; earned; achieved; attained; gained; awarded; renewed; maintain an active; maintain a current; recertified in; certified in; am a; am an; I'm a; I'm an; as a; as an; served as the; worked as the; acted as the; licensed as; certified as; registered as; qualified as; became; promoted to; I have | held | 3
my | mine | 3
active; current; valid; unrestricted; unencumbered; licensed; certified; qualified; registered; state; board; state issued; government issued; non-resident | inForce | 2
passed; completed | passed | 3
assisted; assist; assists; assisting; aided; helped; help; helping; supported; support; supports; supporting; supervised; supervise; supervises; supervising; managed; manage; manages; managing; led; directed; oversaw; oversee; recruited; recruit; recruiting; hired; hiring; sourced; placed; interviewed; onboarded; credentialed; trained; mentored; precepted; taught; scheduled; scheduling; notified; notify; notifying; informed; inform; alerted; alert; called; paged; updated; consulted; told; shadowed; observed; accompanied; verified; verify; verifying; check; checking; checked; tracked; tracking; audited; processed; ensured; confirmed; supervision of; direction of; guidance of; directed by; supervised by; delegated by; under; alongside; beside; assistant to; aide to; secretary to; helper to; apprentice to; reported to; reporting to; reports to; worked with; working with; work with; works with; closely with; collaborated with; collaborating with; collaborate with; coordinated with; liaised with; partnered with; team of; staff of; married to | colleague | 4
who hold; candidates holding; applicants holding; staff holding | colleague | 3
issued; issuing; external; outside; independent; company's; firm's; supervising; charge; attending; on-call; on duty | colleague | 0
client's; clients'; customer's; customers'; patient's; clients with; customers with; clients obtain; students for; students to; prepared students; prepared candidates; sold to; selling to; marketed to | client | 3
as | held | 0
institute of; society of; association of; academy of; board of; council of; college of | membership | 1
such as; as the; in; to; by; for; from; of; on; at; about; between; among; via; through | governed | 4
with | with | 4
the; their; his; her; our; each; another | definite | 1

## after
candidate; candidacy; student; eligible; eligibility; trainee; intern; apprentice; apprenticeship; applicant; application; aspirant; learner; learner's permit; permit; ready; pathway; board eligible; self-check; CBT; OSCE; preparatory; track; review; prep; preparation; finalist; affiliate; in training; intermediate; to BSN | studying | 0
in progress; in process; underway; under way; pending; expected; anticipated; planned; scheduled; booked; awaiting; awaited; applied for; part-qualified; not yet; sections passed; parts passed; papers passed; exams passed; papers completed; papers remaining; exams remaining; of 4 sections; of four sections; of 4 parts; to be completed; to be taken; to be obtained; will obtain; will complete; will take; registered for; signed up; testing in; testing on; sitting in; exam date; test date; currently studying; currently pursuing; ETA; clearable; course starting; course starts; finishing; due to finish; due to complete; application lodged; application submitted; decision letter; geplant; in Vorbereitung; en cours; prévu; en curso; en trámite; 备考中 | studying | 6
expired; lapsed; lapse; downgraded; denied; inactive; revoked; suspended; surrendered; relinquished; forfeited; cancelled; canceled; terminated; withdrawn; annulled; void; delinquent; struck off; former registrant; retired; not current; not active; not renewed; no longer; previously held; previously registered; previously licensed; out of date; non-practising; non-practicing; due for renewal; overdue; needs renewal; needs renewing; needs to be renewed; renewal needed; recertification needed; needs recertification; to be reinstated; being reinstated; not reinstated; abgelaufen; expiré; expirée; caducado; caducada; vencido; vencida; 已过期 | lapsed | 6
withdrew; did not complete; not completed; did not finish | denied | 6
reinstated; reactivated; restored; regained | restored | 6
never lapsed; never expired; never suspended; never revoked; never been suspended; never been revoked; not expired; no lapse | held | 6
will renew; renewal in progress; renewal in process; renewal pending; renewal booked; renewal scheduled; recertification in progress; recertification booked; recertification scheduled | renewing | 6
once licensed; once qualified; once registered; once certified; upon graduation; after graduation | wished | 1
level I; level II; level III; level 1; level 2; level 3 | level | 0
ongoing; studying; to follow; currently enrolled; target; targeted | studying | 0
exam; examination; test | exam | 1
trained; course; coursework; class; classes; program; programme; training; school; studies; boot camp; bootcamp; workshop; seminar | course | 0
experience | held | 0
staff; team; firm; practice; office; colleague; position; vacancy; opening; role; candidates; students; applicants; recruiter; recruitment; recruiting; staffing; scheduler; schedule; assistant; aide; helper; secretary; renewals; verification; holders; records; society; association | colleague | 0
certified; licensed; qualified; holder; active; current; valid; in good standing; since; number; issued; awarded; renewed | held | 1
`;

/** With one of these, a name is a thing that someone has ("RN licence"), and not a person ("the RN"). */
export const DOCUMENT_WORDS =
  `licence; license; licenses; licences; licensure; certificate; certification; certifications
  registration; clearance; endorsement; credential; credentials; designation; qualification; charter; card; permit; rating; admission`;

/** "My aunt, an RN" and "my manager is a CPA" are about these people. */
export const ACQUAINTANCES =
  `mother; father; mom; mum; dad; wife; husband; partner; spouse; sister; brother; daughter; son; aunt; uncle; grandmother; grandfather
  friend; mentor; supervisor; manager; boss; preceptor; instructor`;

/** These turn to what the applicant wants. */
export const HOPES =
  `hoping to; hope to; would like to; keen to; eager to; studying for; working towards; working toward; looking for a; looking for my; looking to
  seeking a; seeking an; interested in moving; cross-train me`;
/** So do these in a summary. Among duties they tell what some work was for. */
export const OBJECTIVES =
  `seeking; seeks; looking for; searching for; applying for; to obtain; to secure; to find; to pursue; to start; to begin; to gain; to learn
  to move into; to cross-train; train me; wants to; want to; hopes to; wishing to; planning to`;
/** And these back to what she brings. */
export const BRINGS =
  `my; with; use; using; utilize; utilizes; utilizing; utilise; utilising; leverage; leveraging; apply; applying; bring; bringing; brings
  build on; building on; offer; offering; after; I have; I am; having; years; experienced; skilled; proficient; able to; strengths; background; expertise; continue; continuing; advance; further`;

/** A region next to one of these is part of a school's name, and not where a licence is valid. */
export const SCHOOL_WORDS = "university; college; school; institute; academy";

/** Credentials whose levels are the exams on the way to them. Those of any other are grades that someone holds. */
export const EXAMINED_IN_LEVELS = "Chartered; Financial; Accountant; ACCA; CIMA";

/** Certificates that are earned by attending their course, so that "first aid training" is as good as the card. */
export const EARNED_BY_COURSE =
  "first aid; CPR; life support; resuscitation; course; OSHA; HAZWOPER; food; forklift; handling; safety";

/** Those run out, as do certificates with one of these in their names. */
export const KEPT_BY_RENEWAL = "certified; certification; nurse";

/** What a profession calls its licence. In an advert or a resume of any other, these words mean something else. */
export const NAMES_IN_PROFESSION = {
  "Bar admission":
    "bar admissions; bar memberships; bar; bars; barred in; admitted in; admitted to; admitted; admissions",
} as const;

/** How the word for a doer ends, and how that for the work may. The first ending that fits is taken. */
export const WORK_OF_DOERS: Record<string, string[]> = {
  eer: ["eering"],
  ager: ["agement"],
  oper: ["opment"],
  er: ["ing"],
  or: ["ion", "ing"],
  yst: ["ysis"],
  ant: ["ing", "ance"],
  ist: ["y"],
};

/** Right before a skill, these say that the applicant did it, whatever her job was. */
export const DOING =
  `do; did; doing; performed; perform; performing; provided; provide; providing; handled; handle; handling; ran; led; managed; carried out; conducted
  responsible for; experience in; experience with; skilled in; trained in; learned; learnt; taught; used; using; took on; took over`;

/** In a recruiter's job, a sentence with one of these is about the people who were hired. */
export const HIRING =
  `recruit; recruits; recruited; recruiting; recruitment; recruiter; hire; hires; hired; hiring; staffed; staffing; sourced
  placed; placements; filled; talent; vacancies; openings; requisitions; positions; roles; professionals`;
/** The categories of skills that are a recruiter's own, even in such a sentence. */
export const RECRUITERS_OWN =
  `Recruiting; Human resources; HR systems; Learning and development; Payroll; Management; Office work; Office software
  Customer service; Sales; Business development; Marketing; Digital marketing; Events; Analytics; Compliance; Project management`;

/** Categories of skills that any job may involve. */
export const COMMON_CATEGORIES =
  `Management; Office work; Customer service; Project management; Health and safety; Compliance; Accounting; Payroll
  Corporate finance; Sales; Business development; Marketing; Analytics; Quality; Lean; Languages; IT support
  Supply chain; Procurement; Events; Digital marketing; Human resources; Learning and development`;
