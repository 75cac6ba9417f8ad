/** On a line under a heading for certificates, these say that one which the vocabulary lacks is not held. */
export const NOT_IN_FORCE =
  `expired; lapsed; inactive; revoked; suspended; not current; not renewed; pending; in progress
  in process; planned; expected; anticipated; candidate; pursuing; studying for; abgelaufen; geplant; in Vorbereitung; expiré
  expirée; en cours; prévu; caducado; caducada; vencido; vencida; en curso; en trámite; 已过期; 备考中`;

/** Before the day on which one runs out. */
export const EXPIRES =
  `exp; expires; expiry; expiry date; expiration; expiration date; valid until; valid through; valid to
  expired; renewal due; renew by; valid thru; current through; good through; good to; good until; registered through; active through; expiring
  gültig bis; valable jusqu'au; válido hasta; 有效期至`;

/** These do so only right after its name. Further on they may end a job. */
export const UNTIL = "until; through; ends";

/** Before the day on which one was given. */
export const ISSUED = "issued; awarded; obtained; valid";

/** These say that one holds. */
export const IN_FORCE = "active; current; valid; in good standing";

/** Anywhere in the words about one, these leave it in doubt, unless those also say that it is in force. */
export const DOUBTS =
  `will; would; if needed; if required; if hired; on hire; upon hire; to take; to sit; to go; to come; still to; yet to; starts; starting; saving
  applied; awaiting; waiting; pending; required for; needed for; apprentice; in place of; in lieu of; not yet; did not; no longer
  expired; lapsed; inactive; ended; ran out; run out; dropped; one-time; core 1; part 1; part one; first part; theory only
  to follow; courses left; remaining; funding; never certified; not certified`;

/** Under a heading for licences a name may lack the first of these, or another that stands elsewhere on its line. */
export const KINDS_OF_CREDENTIAL = "licence; registration; endorsement";

/** Words that name a licence only on a line that has another of its profession. */
export const BESIDE_LICENCES = { "Multistate nursing licence": "compact; multistate; multi-state; NLC" };

/** On a form, these say that someone has none. */
export const NO = "no; n/a; nein; non";

/** Alone in that place, these say that it is being studied for. In a sentence they speak of the next one. */
export const PURSUING = "pursuing; preparing; working towards; working toward; enrolled";

/** The heading of a list of them has one of these. */
export const CREDENTIALS =
  "certifications; certificates; licences; licenses; credentials; registrations; qualifications";

export const CREDENTIAL_WORDS =
  `certified; certificate; certification; licence; license; licensed; registered; accredited
  Zertifikat; certificat; certificado; certificación; 证书; 资格`;

/** Codes of states that are also words, degrees or short forms at work: "OR RN", "RN with CT experience". */
export const DOUBTFUL_CODES = "OR; IN; PA; MD; MA; MS; ID; OK; ME; DC; CT; MT; MI; PE; BC; SA; ACT; NT; ON";

/** Beside one of these, such a code is a state. */
export const LICENSING =
  "licence; license; licences; licenses; licensed; licensure; board; state; states; bar; admitted";
