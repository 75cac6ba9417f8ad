/** On a line under a heading for certificates, these say that one which the vocabulary lacks is not held. */
export const NOT_IN_FORCE =
  `expired; lapsed; inactive; revoked; suspended; not current; not renewed; pending; in progress
  in process; planned; expected; anticipated; candidate; pursuing; studying for; abgelaufen; geplant; in Vorbereitung; expiré
  expirée; en cours; prévu; caducado; caducada; vencido; vencida; en curso; en trámite; 已过期; 备考中`;

/** Before the day on which one runs out. */
export const EXPIRES =
  `exp; expires; expiry; expiry date; expiration; expiration date; valid until; valid through; valid to
  expired; renewal due; renew by; valid thru; current through; good through; expiring
  gültig bis; valable jusqu'au; válido hasta; 有效期至`;

/** These do so only right after its name. Further on they may end a job. */
export const UNTIL = "until; through; ends";

/** Before the day on which one was given. */
export const ISSUED = "issued; awarded; obtained; valid";

/** These say that one holds. */
export const IN_FORCE = "active; current; valid; in good standing";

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
