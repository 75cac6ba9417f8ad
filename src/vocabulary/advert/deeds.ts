// Lists are parted by semicolons or line breaks, and match whole words in any case.

/** After these, a word in "-ing" tells what the candidate has done. */
export const HAS_DONE = `experience; experience of; experience in; experience with; experienced in; experienced with
  experienced at; competent in; competent at; competence in; competency in; skilled in; skilled at; skill in; skills in
  proficient in; proficient at; proficiency in; expertise in; background in; trained in; confident; confident in
  track record of; track record in; history of; success in; years; years of; year; capable of; comfortable
  record of; evidence of; success; responsible for; responsibility for`;
/** Like a verb in "-ing", these may open an item and have an object. */
export const IN_CHARGE = "responsibility; accountability; ownership";
/** After these, so does a verb in the past. */
export const HAS = "have; has; you've; having; previously; have previously";
/** After these, so does a verb without an ending. */
export const CAN_DO = "able to; ability to; trained to; competent to; know how to; knows how to; qualified to";

/** With one of these, an ability is a manner of working: "Able to manage multiple projects". */
export const OF_MANNER =
  "multiple; several; simultaneously; priorities; prioritize; prioritise; deadlines; pressure; time; independently; problems; ideas";

/** Between a verb and its object: "responding to incidents", "setting up lathes". */
export const PARTICLES = "to; for; with; on; in; up; out; from; of";
/** What may stand before an object, beside a number. */
export const ARTICLES = "a; an; the; other; multiple; various; high; your; own; or; more";

/** Other words in "-ing" are a part of the object: "board meeting papers". */
export const AFTER_OBJECT =
  "using; utilizing; utilising; including; involving; during; regarding; following; ensuring; relating";

/** Verbs that tell of the same work, and the nouns in which the names of skills tell it. */
export const LIKE_VERBS = `
manage; oversee; run; lead; own; handle; control; administer; coordinate; direct; responsibility; accountability; ownership | management; administration; handling; control; coordination; oversight
supervise; oversee | supervision
prepare; write; draft; produce; create; compile | preparation; writing; drafting
build; develop; design; create | development; design; building
arrange; organise; organize; coordinate; book; plan; schedule | arrangements; coordination; planning; booking; scheduling
interpret; read | interpretation; reading
respond | response
reduce; prevent | reduction; prevention; control
diagnose; troubleshoot | diagnostics; diagnosis; troubleshooting
repair; service; maintain; fix | repair; maintenance; servicing
drive; use | operation
analyse; analyze | analysis
assess | assessment
treat; care | care; treatment
sell | sales
liaise | liaison
teach | instruction
process | management; administration
resolve | resolution
insert; start; place | insertion; placement
deploy | deployment
`;
