/** Any form of a word counts, and so does its noun: "inspected" and "inspection" for "inspect". */
export default `
# An advert's word for what is done | the other words in which a resume tells of that work
manage; oversee; administer; handle; control; run; own | manage; oversee; administer; handle; control; run; own; direct; lead; head; coordinate; accountable; responsible
lead; direct; head | lead; direct; head; run; manage; oversee; chair; spearhead
supervise | oversee; manage; lead; direct
coordinate; arrange; organize; book; schedule | coordinate; arrange; organize; book; schedule; plan
prepare; write; draft; produce; create; compile | prepare; write; draft; produce; create; compile; author; build; draw; complete
build; develop; create | build; develop; create; write; design
design | redesign; architect
perform; conduct; carry; undertake; complete; do | perform; conduct; carry; undertake; complete; do; run; lead
deliver; provide; give | deliver; provide; give; run; lead; teach; facilitate; perform
administer; give | administer; give
process | handle; run; complete
maintain; keep | maintain; keep; update
read; interpret | read; interpret
resolve; handle | resolve; handle; deal; settle
reduce; cut; lower | reduce; cut; lower; decrease; halve
increase; grow; raise | increase; grow; raise; boost; lift; double; triple
achieve; meet; exceed; hit | achieve; meet; exceed; hit; beat; surpass
repair; service; fix; maintain | repair; service; fix; overhaul; rebuild
diagnose; troubleshoot | diagnose; troubleshoot
install; fit | install; fit
operate; use; run; drive | operate; use; run; drive
assess; evaluate | assess; evaluate
inspect | examine
analyze | analyse
teach; train; educate; instruct | teach; train; educate; instruct; coach
recruit; hire | recruit; hire
order; buy; purchase | order; buy; purchase; procure
negotiate | renegotiate; agree
insert; place | insert; place; site
`;

/** The nouns and pasts that no rule of endings gives. */
export const OTHER_FORMS = `
analyze | analysis; analyses
diagnose | diagnosis; diagnostics
maintain | maintenance
administer | administration
resolve | resolution
reduce | reduction
oversee | oversight
respond | response
sell | sales
deliver | delivery
deal | dealt
raise | raised; raising
responsible | responsibility
accountable | accountability
`;

/** A word that narrows a skill, and the others that a resume may have for it. */
export const SAME_KINDS = `
pediatric; paediatric | pediatric; paediatric; children; child; infant
geriatric; elderly | geriatric; elderly; older
obstetric | obstetric; OB; maternity; cesarean; caesarean
cardiac | cardiac; cardiology; cardiovascular; heart
orthopedic; orthopaedic | orthopedic; orthopaedic; ortho
psychiatric; behavioral | psychiatric; behavioral; psych; mental
hospital | hospital; infirmary; medical center
healthcare | healthcare; health care; hospital; clinical
residential; domestic | residential; domestic; household; homeowner
international; overseas; global | international; overseas; global; abroad; foreign
legal | legal; law; attorney; solicitor; paralegal
apparel; fashion; clothing | apparel; fashion; clothing; garment
footwear | footwear; shoe
chilled; refrigerated | chilled; refrigerated; cold
frozen | frozen; freezer
software | software; backend; frontend; stack
engineers | engineers; developers
lorries; trucks | lorries; trucks; trailers; HGV
kitchen | kitchen; chef; cook
high | high; secondary
three | three; 3
four | four; 4; five; 5
five | five; 5
`;

/** No phrase goes on past one of these. */
export const ENDS_PHRASE =
  `of; in; on; for; to; with; at; by; from; as; into; onto; under; across; within; without; through; throughout; between; among; per; via
  during; after; before; against; while; when; where; which; who; that; including; using; so; but; if; is; are; was; were; each; every; daily`;

/** These verbs have a word before their object. */
export const LEADS_TO_OBJECT =
  "accountable for; accountability for; responsible for; responsibility for; deal with; dealt with; dealing with; respond to; responded to; responding to; negotiate with; negotiated with; negotiating with; negotiations with; order from; ordered from; ordering from; orders with; buy from; bought from; sell to; sold to; selling to; present to; presented to; presenting to";
