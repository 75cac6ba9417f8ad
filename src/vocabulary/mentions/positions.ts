/** The words before a skill that give it its place in a sentence. Of those that end at one word, the longest count. */
export const LEADS = `
## own
# What follows is the writer's own, as it is after a cue that "leadsIn".
I; my; me with; me for; as; such as; including; included; include; through; via; along with; addition to; limited to; aspects of; areas of
responsible for; responsibility for; responsibilities for; accountable for; accountability for; in charge of; oversight for; lead for; lead on; owner for; champion for; resource for; user for; superuser for; trainer for; tasked with; charged with; entrusted with; trusted with
known for; recognized for; recognised for; commended for; reputation for; passion for; talent for; flair for; eye for
able to; ability to; order to; how to; adept at; adept in; good at; expert at; expert on; successful at; successful in; success in; effective at; effective in; strong in; strengths in; excel at; excel in; excellence in; excellence with; comfortable with; confident with; confident in; knowledgeable in; knowledgeable of; record in; record of; career in
signed off for; signed off on; signed off in; checked off on; checked off in; validated in; trained on; education in; coursework in; courses in
promoted to; promoted into; promoted from; moved to; moved into; moved from; came to; came from; switched to; switched from; transitioned to; transitioned into; transitioned from; transferred to; transferred from; advanced to; advanced from; progressed to; progressed from; returning to; returned to
assigned to; seconded to; appointed to; elected to; recruited to; attached to; posted to; deployed to; redeployed to; belonged to; floated to; floated from; floating to; float to; rotated to; rotated from; rotating to; rotate to; cross-trained to; cross-trained in
range from; ranged from; ranging from; varying from; everything from; anything from; aspects from; areas from; duties from; tasks from; functions from; cycle from; process from; revenue from; income from; profit from; commission from; proceeds from
ran; run; running; led; managed; manage; managing; staffed; headed; directed; supervised; oversaw; looked after; look after; looking after; performed; provided; conducted; operated; developed; designed; implemented; built; created; launched; established
committed to; commitment to; dedicated to; dedication to; attention to; approach to; related to; relating to; pertaining to; pertain to; relate to; relative to; relevant to; regard to; respect to; comes to; devoted to; key to; improvements to; experience to; response to; focus on; focused on; focusing on; emphasis on; resulting in; resulted in
assisted with; assist with; assisting with; assistance with; assisted in; assist in; assisting in; helped with; help with; helping with; helped in; aided in; aid in; contributed to; contribute to; contributing to; contributor to; contribution to; participated in; participate in; participating in; took part in; involved in; involved with; engaged in; instrumental in; worked on; work on; working on; dealt with; deal with; dealing with
adhered to; adhere to; adhering to; adherence to; according to; conformed to; conformance to; compliance with; complied with; comply with; complying with; compliant with; accordance with; abided by
connected to; connected patients to; care for; cared for; caring for; care to; care of

## others
# What follows is someone else, or where others took over.
under the direction of; under the supervision of; under the guidance of; under direction of; under supervision of; to and from

## setting
# What follows is where or when the work was done.
at; during; around

## means
# The same, unless it is a tool, which was then used.
in; on; within; across; throughout; into; under

## with
# Either of those, or other people.
with

# What follows is somebody or something that the work went to, came from or was about.
## to
to
## from
from
## apart
for; by; between; among; alongside; against; about; regarding; concerning; toward; towards; on behalf of; in aid of; near; beside; next to; outside; before; after; prior to
booked; scheduled; sold; billed; coded; called; paged; notified; received; attended; observed; watched; shadowed

## clause
# What follows has a subject of its own, unless that is "I".
when; whenever; while; whilst; where; until; who; whose; whether; if; unless; because; so that; so
`;

/** The nouns that a skill can describe, by kind. Any other is a thing. */
export const NOUNS = `
## person
nurse; RN; LPN; doctor; physician; surgeon; clinician; therapist; pharmacist; aide; tech; technician; technologist; developer; engineer; programmer; manager; director; analyst; specialist; consultant; assistant; coordinator; officer; administrator; architect; scientist; representative; rep; executive; supervisor; clerk; designer; expert; advisor; adviser; agent; professor; accountant; instructor; trainer; teacher; attorney; lawyer; professional; worker; planner; operator; driver; inspector; auditor; chef; cook; electrician; plumber; mechanic; president; VP; head; dean; colleague; contractor; subcontractor
## body
team; department; dept; division; office; group; staff; personnel; crew; committee; board; council; commission; bureau; association; society; institute; school; college; ministry; vendor; supplier; provider; partner; client; customer
## business
company; firm; agency; organization; organisation; manufacturer; chain; startup; consultancy; charity; corporation
## place
room; suite; desk; counter; wing; bay; area; lounge; building; center; centre; cart; trolley; cupboard; closet
## having
# The skill is the writer's, wherever it stands.
skill; experience; expertise; knowledge; ability; background; duty; responsibility; certification; certificate; certified; coursework
## work
# The skill is still what is meant.
task; purpose; use; usage; work; job; function; activity; role; procedure; process; technique; method; methodology; practice; principle; protocol; standard; strategy; plan; program; programme; project; initiative; effort; campaign; operation; service; support
assessment; evaluation; review; management; administration; analysis; development; design; implementation; testing; reporting; report; training; course; class
industry; sector; field; environment; setting; patient; resident; case; need; goal; issue; problem; regulation; requirement; guideline; policy; law
system; tool; software; solution; platform; script; query; code; application; model; dashboard; database; server
`;

/** Skills that are a line of business, and so are shown by having worked for such a business. */
export const SECTORS =
  `Aerospace; Agriculture; Apparel; Automotive; Aviation; Banking; Construction; E-commerce; Energy industry; Financial services
  Health care; Hospitality; Insurance; Manufacturing; Medical devices; Non-profit sector; Oil and gas; Pharmaceutical industry
  Real estate; Retail; Telecommunications`;
