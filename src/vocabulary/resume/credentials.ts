/** Before a licence or certificate, these say that the person does not hold it. */
export const NOT_HELD_BEFORE = `expired; lapsed; inactive; former; formerly; previously held; pursuing; studying for
  preparing for; working toward; working towards; plan to; planning to; plans to; intend to; willing to obtain
  able to obtain; eligible for; eligible to; candidate for; applying for; applied for; awaiting; sitting for; enrolled in
  aspiring; position as; career as; future; to become; abgelaufene; abgelaufener; en préparation de; preparando; 备考`;

/** After one, these do. */
export const NOT_HELD_AFTER =
  `expired; lapsed; inactive; revoked; suspended; surrendered; not current; not renewed; pending
  in progress; in process; planned; expected; anticipated; candidate; eligible; student; exam scheduled; abgelaufen; geplant
  in Vorbereitung; expiré; expirée; en cours; prévu; caducado; caducada; vencido; vencida; en curso; en trámite; 已过期; 备考中`;

/** Before the day on which one runs out. */
export const EXPIRES =
  `exp; expires; expiry; expiry date; expiration; expiration date; valid until; valid through; valid to
  gültig bis; valable jusqu'au; válido hasta; 有效期至`;

/** Right before a licence in a role's description, these make it a colleague's: "under the supervision of an RN". */
export const OF_A_COLLEAGUE =
  `supervision of; direction of; guidance of; supervised by; directed by; delegated by; under
  assisted; assist; assists; assisting; supported; supporting; alongside; reported to; reporting to; report to; changes to
  concerns to; notified; worked with; working with; work with; closely with; collaborated with; collaborating with
  coordinated with; liaised with; recruited; recruiting; hired; hiring; sourced; shadowed`;

export const CREDENTIAL_WORDS =
  `certified; certificate; certification; licence; license; licensed; registered; accredited
  Zertifikat; certificat; certificado; certificación; 证书; 资格`;

/** Beside a degree, these say that it was not awarded. */
export const UNFINISHED =
  `incomplete; unfinished; not completed; did not complete; dropped out; no degree; toward; towards
  to complete; candidate; abgebrochen; ohne Abschluss; inachevé; sin terminar; 肄业`;

/** Among studies, these say that a degree is still to come. The words count and the year does not, as it can show an age. */
export const UNDER_WAY = `expected; anticipated; in progress; pursuing; voraussichtlich; en cours; en curso; 在读`;
