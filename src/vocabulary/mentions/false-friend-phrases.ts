export default `
# Phrases in which a skill's name means something else. A comma here may be a comma, a slash or a space in the text.

# Names and idioms
C level; C suite; go live; keynote speaker; keynote address; at the helm; vitamin C; hepatitis C; class C; series C; type C; plan C; grade C; suite C; schedule C; part C; American Express; express mail; express delivery; Monty Python; Java Sea; West Java; East Java; Central Java; Java Island; island of Java; Java coffee; Java House; ball python; Burmese python; python enclosure; Taylor Swift; Bain Capital; Oracle Arena; sap flow; word of mouth; access to; teams of; office of; office manager; post office; front office; back office; French fries; French press; Spanish tile; Dutch oven; Greek life; Greek yogurt; Swedish Medical; Italian cuisine; Chinese cuisine; French cuisine; nail polish; latex gloves; latex paint; social security; job security; security deposit; security guard; security officer; history of; resources counseling; work history; employment history; career history; medical history; credit history; professional history; job history; general office; golf courses; special needs trusts; excel in your; excel in this; case conference; care conference; sound design principles; patient response to interventions; patient's response to interventions; cardiac massage; high level design; job market trends; recommended candidate experience; ideal candidate experience; agency management system; concierge-style; Karate framework; Karate automation

# The business of hiring, and turns of phrase
in collaboration; close collaboration; our recruitment; the recruitment process; this recruitment; recruitment agencies; hiring manager; hiring process; now hiring; is hiring; are hiring; is recruiting; are recruiting; annual sales; in writing; in compliance; in confidence; be in English; submitted in English; application in English; CV in English; online in English; teams work; negotiate a salary; collective agreement between; a collaboration; in cooperation; development teams; us on social media; us on LinkedIn; us on Facebook; us on Instagram; LinkedIn profile; GitHub profile; Word format; collective agreement for; collective agreement with; teaching portfolio; design build and; negotiation level; materials in English; collaboration partners; teaching philosophy; new business models

# Tracks of a degree and grades under supervision, which are no licence yet
LPC-Associate; LMFT-Associate; LCSW-Associate; MSN-FNP; DNP-FNP; MSN-PMHNP; DNP-PMHNP; FNP track; PMHNP track

# Laws, bodies and firms
Food and Drug Administration; Securities and Exchange; Securities Exchange Commission; Rehabilitation Act; Civil Rights Act; Veterans Benefits Administration; Homeland Security; Pearson VUE; Pottery Barn; History Channel; A&E Networks; Red Sox; White Sox

# Care
nursing assistant; nursing aide; nursing station; nursing mothers; to nursing staff; with nursing staff; to the nursing staff; with the nursing staff; assisted nursing staff; assist nursing staff; long-term care insurance; dental benefits; prescribing habits; prescribing physicians; prescribing behavior; DEA regulations; DEA agents; special ed; higher ed; substance abuse testing; substance abuse policy; substance abuse screening; charting a; charting the course; antigen typing; blood typing; strain typing; tissue typing; HLA typing; static typing; strong typing; duck typing; pharmacy coverage; assessed pain points; managed pain points; worked as charge entry; worked as charge hand

# Advice that is not therapy
performance counseling; disciplinary counseling; employee counseling; counseling employees; counseling staff; counseling managers; counseling and disciplining; counseling, disciplining; counseling statements; financial counseling; credit counseling; debt counseling; benefits counseling; legal counseling; housing counseling; loan counseling; consulting with

# Things, places and people that share a name with the work
access control; access gateway; access points; tax exempt; tax ID; tax free; fitness equipment; fitness for duty; fitness for purpose; fitness reports; cooking utensils; cooking surfaces; reception area; wedding reception; front desk area; warehouse club; banking details; hiring company; interviewing patients; patient interviewing; plumbing supplies; piping bags; piping icing; concrete examples; concrete results; concrete plans; consumer electronics; office supply store; travel logistics; meeting logistics; cash flow positive; new business applications; new business unit; new business processes; front-end cashier; front-end supervisor; front-end manager; front-end associate; front-end operations; front-end coverage; back-end gross; back-end profit; voice over internet; solar winds; angular momentum; angular velocity; housekeeping items; housekeeping genes; good housekeeping; sorority recruitment; fraternity recruitment; security badges; security personnel; sports statistics; game statistics; sales statistics; call statistics; vital statistics; compiled statistics; compile statistics; compiling statistics; labor statistics; performance statistics; usage statistics; attendance statistics; was taught; were taught; self-taught; taught me; applicable law; by law; state law; federal law; SOC 1; mother-in-law; father-in-law

# The same word in another line of work
color coding; youth programming; educational programming; event programming; community programming; television programming; TV programming; radio programming; leisure programming; outreach programming; drug testing; materials testing; pressure testing; testing equipment; video monitoring; data reconciliation; truth and reconciliation; art collections; museum collections; specimen collections; data collections; spring collections; fall collections; seasonal collections; face painting; figure painting; drawing and painting; painting and drawing; painting, drawing; drawing, painting; drafting documents; drafting emails; drafting policies; account maintenance; data maintenance; financial infrastructure; transportation infrastructure; civil infrastructure; assembly member; general assembly; state assembly; school assembly; data translation; currency translation; address translation

# Benefits
medical, dental; dental, vision; dental, and vision; medical and dental; health, dental; health and dental; medical, vision; vision insurance; dental insurance; dental coverage; dental plan; medical coverage; medical leave; medical condition; medical plan; private medical; private healthcare; private health care; healthcare plan; health care plan; health care insurance; healthcare coverage; mental health days; mental health or physical; professional development opportunities; learning and development opportunities; learning and development budget; training and development opportunities; childcare vouchers; childcare support; child care support; table tennis; tennis courts; team building events; team building activities; mental health resources; knowledge sharing sessions; free English; free German; free Spanish; free French; free Danish; free Dutch
`;

/** After a language, these make it a country's adjective. */
export const NOT_SPOKEN =
  `food; foods; cuisine; cuisines; cooking; cookery; dish; dishes; meals; menu; menus; recipes; kitchen; restaurant
  restaurants; bistro; bakery; deli; cafe; café; grill; pastry; pastries; bread; breads; desserts; specialties; specialities; fare; wine; wines
  cheese; cheeses; massage; market; markets; subsidiary; subsidiaries; company; companies; firm; bank; banks; brand; brands; manufacturer
  manufacturers; supplier; suppliers; cars; vehicles; furniture; marble; tile; tiles; fashion; art; history; law; tax; government; embassy
  consulate; army; navy; citizen; citizenship; national; nationality; passport; heritage; descent; shepherd; shepherds; medicine; imports
  republic; gulf; ministry; conglomerate; immigrants; curry; curries; takeaway; street food; noodles; sauces; classics; manicure; manicures; braids; doors; drains`;

/** After a language, these keep it one. */
export const SPOKEN =
  `class; classes; lessons; course; courses; tutor; tutoring; instruction; grammar; literature; conversation; immersion
  translation; translations; translator; interpreter; interpreting; interpretation; subtitles; calls; callers; support; line; queue; customers; clients; patients
  guests; families; students; learners; documents; contracts; texts; content; copy; correspondence; version; communication; level; daily; every; fluently; well`;

/** Skills whose short names are also those of currencies. */
export const CURRENCIES = "PHP; CAD; RON; SAR; AMD; COP";
