/** On a line under a heading for certificates, these say that one which the vocabulary lacks is not held. */
export const NOT_IN_FORCE =
  `expired; lapsed; inactive; revoked; suspended; not current; not renewed; pending; in progress
  in process; planned; expected; anticipated; candidate; pursuing; studying for; abgelaufen; geplant; in Vorbereitung; expiré
  expirée; en cours; prévu; caducado; caducada; vencido; vencida; en curso; en trámite; 已过期; 备考中`;

/** Before the day on which one runs out. */
export const EXPIRES =
  `exp; expires; expiry; expiry date; expiration; expiration date; valid until; valid through; valid to
  expired; renewal due; renew by; valid thru; current through; current to; active to; retained to; paid to; good through; good to; good until; registered through; active through; expiring
  gültig bis; valable jusqu'au; válido hasta; 有效期至`;

/** These do so only right after its name. Further on they may end a job. */
export const UNTIL = "until; through; ends";

/** Before the day on which one was given. */
export const ISSUED = "issued; awarded; obtained; valid";

/** The columns of a table of them. */
export const COLUMNS =
  "licence; license; certification; credential; name; type; state; number; no; issuer; issued by; status; date";

/** These say that one holds. */
export const IN_FORCE = "active; current; valid; in good standing";

/** Anywhere in the words about one, these leave it in doubt, unless those also say that it is in force. */
export const DOUBTS =
  `will; would; due to; leading to; leads to; once I; on completion; upon completion; so far; under review; accruing; fieldwork hours; supervised hours; if needed; if required; if hired; on hire; upon hire; to take; to sit; to go; to come; still to; yet to; starts; starting; saving
  applied; awaiting; waiting; pending; required for; needed for; apprentice; in place of; in lieu of; not yet; did not; no longer
  expired; lapsed; inactive; ended; ran out; run out; dropped; one-time; core 1; part 1; part one; first part; theory only
  to follow; courses left; remaining; funding; never certified; not certified`;

/** These speak of a licence wherever they stand. */
export const LICENCE_WORDS = "licence; license; licences; licenses; lic; licensed; licensure; licensee";

/** These do so beside a number, or under a heading for licences. */
export const REGISTER_WORDS =
  "registration; registered; registrant; reg; PIN; badge; entitlement; endorsement; endorsements";

/** What else stands around the subject of a licence, and is no part of it. */
export const AROUND_A_LICENCE =
  `a; an; the; as; of; in; by; for; with; to; my; am; hold; holds; holding; state; active; current; valid; full; fully; dual; clear
  unrestricted; unencumbered; resident; non-resident; producer; professional; standard; initial; year; diagnostic; certified; no; number; exp; expires; issued`;

/** Beside a licence with no name, these make it one to drive. */
export const OF_DRIVING = "class; clean; driver; driving; vehicle; points; motorcycle; MVR";

/** How the vocabulary words a licence, with a star for its subject. The first is the form of its name. */
export const LICENCE_FORMS = ["* licence", "* license", "licensed *", "* registration", "registered *"];

/** Before a list of letters or numbers, each of which is a licence. */
export const CODED_LICENCES = "endorsement; series; category; categorie; cat";

/** Before "of", these name who gives one. */
export const ISSUING_BODIES = "Board; Council; Department; Dept";

/** Few work for one of these, and many are registered with one. */
export const REGULATORS =
  `registered with; NMC; NMBI; GMC; GDC; GPhC; HCPC; CORU; AHPRA; Midwifery Council; Midwifery Board; Board of Nursing; Board of Pharmacy
  General Medical Council; General Dental Council; Care Professions Council; Social Work England; State Bar`;

/** Bodies that go by their letters, and other short names of places, by where their licences are valid. */
export const ISSUERS_BY_PLACE = {
  California: "BRN; BVNPT; BSIS; CSLB; CDPH; Cal",
  Colorado: "DORA",
  Florida: "DBPR; FDACS; FLDOE",
  Illinois: "IDFPR; ARDC; ISBE; IDPH",
  Massachusetts: "DESE",
  Michigan: "LARA",
  "New York": "NYS; NYSED",
  Ontario: "CNO; LSO; OCT",
  Texas: "TDLR; TDI; SBEC; TBON; TREC; TSBPE",
  Utah: "DOPL",
  Virginia: "DPOR",
};

const THERAPIES =
  `Physical Therapist licence; Occupational Therapist licence; Speech-Language Pathologist licence; Psychologist licence
  Radiologic technologist licence; Registered Dietitian; Paramedic licence`;
const NURSING = "Registered Nurse licence; Registered Midwife licence";

/** One who is on such a register holds the licence of her own profession, if it is among these. */
export const REGISTERS = {
  "Nursing licence": "Registered Nurse licence",
  "NMC registration": NURSING,
  "NMBI registration": NURSING,
  "NCNZ registration": NURSING,
  "GPhC registration": "Pharmacist licence; Pharmacy technician registration",
  "GDC registration": "Dental licence; Registered Dental Hygienist (RDH)",
  "HCPC registration": THERAPIES,
  "CORU registration": `${THERAPIES}; Social work licence; Optometry licence`,
  "AHPRA registration": `${NURSING}; ${THERAPIES}; Medical licence; Dental licence; Pharmacist licence`,
};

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
export const LICENSING = `${LICENCE_WORDS}; board; state; states; bar; admitted`;
