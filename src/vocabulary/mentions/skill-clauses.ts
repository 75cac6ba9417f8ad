export default `
# Wordings in which a resume names a skill and does not simply claim it. The section says what they show instead.
# A row is one wording, and its cells follow each other in one clause. A cell holds its possible words, or one of these:
#   SKILL, TOOL, WORK (a skill that is no tool), DEPARTMENT or UNIT (listed below); with an S, a list of them
#   ALL: every skill from here to the end of the clause; ALL TOOLS and the like
#   …  a few other words      .  the edge of a phrase      :  a colon, dash, tab or bracket      ( ) ,  themselves

## mine
# These only keep a shorter wording below from being read into them.
teach; teaches; taught; teaching; instructed; gave | … | basic; basics; introduction; intro
teach; teaches; taught; teaching | basic; basics; introduction; intro
look; looks; looked; looking; sought; during and | after
before | and after; or after
special; specialist; clinical; particular; subspecialty; research; promote; promoted | interest in

## studying
. | learning; to learn | : | SKILLS
currently learning; now learning; started learning; starting to learn; beginning to learn; teaching myself; am learning; currently studying; still learning; presently learning; learning now; self-studying | SKILLS
enrolled in; enrolled on; signed up for; booked on; will take; will start | SKILL | course; class; bootcamp; training
SKILL | ( | learning; currently learning; still learning; to learn; in progress; planned | )
SKILL | course; class; bootcamp; training; workshop | booked; planned; scheduled for; starting; starts; next month
plan to take; planning to take; due to take; due to start | … | SKILL | course; class; training
SKILL | course; class; bootcamp; training | ( | starts; starting; begins; booked; planned; upcoming; enrolled; in progress
WORK | placement; rotation; practicum | as a student; during my degree; during my training; in nursing school

## wished
would pick up; can pick up; could pick up; would learn; interested in learning; want to learn; would like to learn; can learn; could learn; open to learning; ready to learn; happy to learn; excited to learn; excited to pick up; eager to pick up; keen to pick up; development areas; areas for development; chance to learn; to learn next; next to learn; learning goals; wish list; wishlist; on my list; hope to use; would like to use; want to get into; to break into; move into; transition into; plan to study; planning to study; looking to gain | SKILLS
to gain; to get; to acquire | experience; exposure; skills; knowledge | in; with; to; of | SKILLS
to gain; to acquire | SKILLS | experience; exposure; skills; knowledge
ready for my first; looking for my first; seeking my first | SKILL | role; job; position; post
SKILL | is on my | to-do list; list; wish list; roadmap
goal; career goal; ambition; aim; next step | : | SKILLS
next goal; next step; career goal; dream; ambition | is | SKILLS | .
ready; eager; keen; looking; seeking; wanting; want; wish; excited; would like; planning; plan | to transition; to move; to make the move; to switch; to cross-train; to specialize; to specialise; to start; to begin; to get started | to; into; in | SKILLS
. | keen to; eager to; hoping to; hope to; would like to | gain; learn; get; move; try; train | ALL
aspire to; aspiring to; aspires to; hope to; hoping to; dream of | … | SKILL

## denied
instead of; rather than; except; except for; excluding; everything other than; not a; not an; yet to work with; yet to use; not had the chance to use; not yet had the chance to use; none to; none with; none in; decided against | SKILLS
SKILL | , | which I; but I; though I; although I | have not; have never; haven't; never; do not; don't; did not; didn't | use; used; know; touched; learned; learnt; done; do | .
no; not | SKILL | .
not permitted; not allowed; not authorized; not authorised; not trained; not qualified | to do; to perform; to give; to provide; to use; to carry out | SKILLS
chose; picked; selected; preferred | … | over | SKILLS
SKILL | but never; but have not; but have never; but haven't | used; done; tried
did not take; does not take; did not do; did not perform; did not provide; did not include | SKILLS
no; without | SKILLS | duties; responsibilities; responsibility
did not have; didn't have; does not have; did not use; didn't use; does not use | TOOLS
SKILL | : | 0; 0 years; nil; not used; never used | .

## colleague
referred; left; delegated; outsourced; subcontracted; contracted out; farmed out; handed; handed over; handed off | SKILLS | to; over to; off to; on to
outsourced; subcontracted; contracted out; farmed out | WORKS | .
hired; engaged; contracted; retained; called in; brought in | contractors; subcontractors; vendors; an agency; a firm; a contractor; specialists | for; to do; to handle | WORKS
hired; engaged; contracted; retained; briefed | SKILL | agency; firm; contractor; vendor; consultant; company
competitors; rivals | run on; ran on; use; used | TOOLS
SKILL | was outsourced; were outsourced; is outsourced; by others; remained with; stayed with; rested with
WORK | done; written; prepared; drafted; developed; designed; created; handled; run; performed; provided; covered; carried out | by the; by a; by an; by another; by other; by our; by head office
SKILL | was; were; is; are | handled; done; run; managed; performed; provided; covered; carried out | by the; by a; by an; by another; by other; by our; by external; by colleagues
observed; watched; shadowed | … | do; doing; perform; performing; provide; providing; give; giving; carry out; carrying out; during | ALL
colleague; coworker; co-worker; teammate; contractor; another team; separate team | who; which; that | ALL
while the; whereas the; while a; while another; but the | … | team; department; vendor; contractor | ran; handled; did; managed; owned; built; wrote; maintained; looked after; took care of | ALL
. | a colleague; my colleague; colleagues; ops; therapists; respiratory therapists; contractors; the vendor; another team; a separate team; other teams; someone else | ran; handled; did; managed; owned; built; wrote; maintained; used; looked after; took care of | ALL
transferred; transfer; transferring; transported; transport; transporting; discharged; discharge; discharging; referred; refer; referring; admitted; admit; admitting; received; receive; receiving | patients; residents; clients; people | to; from | ALL DEPARTMENTS
liaison between; liaison with; relationships with; partnership with; conjunction with; communicated with; communicate with; met with; meet with; meetings with; consulted with; followed up with; approved by; approval from; notified; contacted; alerted; paged; called; phoned; rang; emailed; requested | DEPARTMENTS | .
departments including; departments such as; departments like | DEPARTMENTS

## client
sold against; selling against; competed with; competed against; competing with; competing against; closed deals with; signed deals with; won deals with; deals from; accounts such as; accounts like; sold to | TOOLS
clients; customers; accounts; competitors | include; included; including; such as; like | TOOLS
. | clients; key clients; key accounts; major clients; major accounts | : | TOOLS

## unclear
aspiring; interested in; interest in; curious about; fascinated by | SKILLS
shadowed in; shadowed on; observed in; requested; following; receiving; undergoing; out of; needing; needed; requiring | UNITS | .
similar to; comparable to; akin to | TOOLS
after; before; prior to | WORKS | .
post; non; your | WORK
level of care | ( | UNITS
my father; my mother; my dad; my mom; my mum; my son; my daughter; my sister; my brother; my grandmother; my grandfather; my husband; my wife | ALL UNITS
is moving to; is switching to; will move to; will switch to; will go live with; will go live on | TOOL
worked with; work with; working with; coordinated with; arranged; arranging | DEPARTMENTS | .
patient's; patients'; client's; resident's; their | DEPARTMENTS | provider; providers; physician; doctor
send; sent; sending; make; made; making; place; placed; faxed; arrange; arranged | WORKS | referrals
DEPARTMENTS | referrals; referral; readmissions; consults; stations
reduced; reduce; reducing; cut; decreased; prevented; prevent; preventing; avoided; avoid; unnecessary; avoidable; fewer | DEPARTMENTS | visits; transfers; admissions; stays
stocked; restocked; ordered; sold; scheduled; booked; drove; wheeled; escorted; transported; carried; cleaned | WORK | supplies; equipment; trolleys; carts; appointments; clinic; department; room
stocked; restocked; ordered; sold; scheduled; booked; drove; wheeled; escorted; transported; carried; cleaned | … | WORK | supplies; equipment; trolleys; carts; appointments; clinic; department; room
I underwent; recovered from; time off for; time out for; year off for; year out for; leave for; break for | WORK
book on; book about; articles about; articles on; stories about; stories on; wrote about; write about; writing about; read about; worked around; avoided; avoid; avoiding | SKILLS | .
on the | DEPARTMENT | of
reported | WORK | faults; problems; issues; defects
evaluated; considered; trialled; trialed | TOOLS | but
worked at; employed at; based at; receptionist at; guard at; cleaner at | TOOL | .
TOOL | headquarters; HQ; canteen; cafeteria; office canteen; office building
attended; attend; attending; organised; organized; catered; hosted | SKILL | conference; talk; meetup; expo; summit; webinar
left before; prior to the; before the | TOOL | rollout; roll-out; go-live
before the; before our; before we | … | moved to; switched to; went to; adopted; got | TOOL
WORK | association; society; committee; council; commission; club; institute; magazine
society of; society for; association of; association for; institute of; institute for; journal of; council of; council on | WORKS

## beginner
basic; beginner; novice; introductory; entry level; some; a little | TOOL
basic; limited; elementary; introductory; rudimentary; beginner; beginner's | knowledge; understanding; experience; skills; familiarity; exposure; proficiency | of; in; with; to | SKILLS
introduction to; intro to; new to; beginner in; beginner at; basics of | SKILL
. | basic; beginner; novice; basic knowledge | : | SKILLS
SKILL | : | basic; basics; beginner; novice; elementary; limited; basic knowledge; basic level; beginner level; Grundkenntnisse; notions; básico; 1/5; 1/10; 2/10 | .
`;

/** Skills that go by the name of a hospital's unit. Those who clean, guard or supply it do not have them. */
export const CARE_UNITS =
  `Critical care; Cardiac critical care; Neurocritical care; Neonatal intensive care; Pediatric intensive care; Progressive care
  Medical-surgical nursing; Telemetry monitoring; Emergency care; Perioperative care; Post-anesthesia care; Labor and delivery
  Dialysis; Chemotherapy administration`;
/** The fields of the jobs whose people may. */
export const CARING_FIELDS =
  "Nursing; Medicine; Therapy and rehabilitation; Allied health; Pharmacy; Veterinary; Mental health; Military";
/** So may those of any other whose job is told with one of these. */
export const CARING_WORDS =
  "cared for; patient care; nursing care; bedside; nursed; triaged; precepted; charge nurse; as an RN; staff nurses; nursing staff";

/** Skills that are also what people call a department or a unit, to which things and patients are sent. */
export const DEPARTMENTS =
  `Accounting; Accounts payable; Accounts receivable; Payroll; Finance; Invoicing; Debt collection; Treasury management; Taxation
  Internal audit; Underwriting; Procurement; Human resources; Recruiting; Law; Regulatory compliance; Risk management
  Project management; Sales; Inside sales; Sales support; Marketing; Public relations; Government relations; Customer service; Merchandising; Reception
  Information technology; Technical support; Help desk; Engineering; Manufacturing; Quality assurance; Quality control
  Logistics; Shipping and receiving; Equipment maintenance; Housekeeping; Physical security; Law enforcement; Executive leadership
  ${CARE_UNITS}; Acute care; Urgent care; Surgery; Phlebotomy; Cardiology; Oncology; Radiology; Radiography; Pharmacy; Rehabilitation
  Physical therapy; Occupational therapy; Speech-language pathology; Respiratory care; Case management; Social work; Social services
  Hospice care; Palliative care; Home health care; Long-term care; Skilled nursing facility care; Assisted living`;

/** An advert that asks for a skill with one of the first, and none of the second, wants more than a beginner. */
export const MASTERY =
  `advanced; expert; expertise; mastery; proficient; proficiency; strong; solid; excellent; extensive; deep; in-depth
  thorough; skilled; power user`;
export const ACQUAINTANCE_WITH = "basic; basics; some; familiar; familiarity; exposure; awareness";
