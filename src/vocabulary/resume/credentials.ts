/** On a line under a heading for certificates, these say that one which the vocabulary lacks is not held. */
export const NOT_IN_FORCE =
  `expired; lapsed; inactive; revoked; suspended; not current; not renewed; pending; in progress
  in process; planned; expected; anticipated; candidate; pursuing; studying for; abgelaufen; geplant; in Vorbereitung; expiré
  expirée; en cours; prévu; caducado; caducada; vencido; vencida; en curso; en trámite; 已过期; 备考中`;

/** Before the day on which one runs out. */
export const EXPIRES =
  `exp; expires; expiry; expiry date; expiration; expiration date; valid until; valid through; valid to
  valid thru; current through; good through; expiring
  gültig bis; valable jusqu'au; válido hasta; 有效期至`;

export const CREDENTIAL_WORDS =
  `certified; certificate; certification; licence; license; licensed; registered; accredited
  Zertifikat; certificat; certificado; certificación; 证书; 资格`;

/** Beside a degree, these say that it was not awarded. */
export const UNFINISHED =
  `incomplete; unfinished; not completed; did not complete; dropped out; no degree; toward; towards
  to complete; candidate; abgebrochen; ohne Abschluss; inachevé; sin terminar; 肄业`;

/** Among studies, these say that a degree is still to come. The words count and the year does not, as it can show an age. */
export const UNDER_WAY = `expected; anticipated; in progress; pursuing; voraussichtlich; en cours; en curso; 在读`;
