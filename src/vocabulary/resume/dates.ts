/** One row a month, from January. Case and accents do not matter. */
export const MONTHS = [
  "January; Jan; Januar; Jänner; janvier; janv; enero; ene",
  "February; Feb; Febr; Februar; février; févr; fév; febrero",
  "March; Mar; März; Mrz; Maerz; mars; marzo",
  "April; Apr; avril; avr; abril; abr",
  "May; Mai; mayo",
  "June; Jun; Juni; juin; junio",
  "July; Jul; Juli; juillet; juil; juill; julio",
  "August; Aug; août; agosto; ago",
  "September; Sep; Sept; septembre; septiembre; setiembre; set",
  "October; Oct; Oktober; Okt; octobre; octubre",
  "November; Nov; novembre; noviembre",
  "December; Dec; Dezember; Dez; décembre; diciembre; dic",
];

/** A season belongs to its date, but fixes no month. */
export const SEASONS =
  `spring; summer; summers; fall; autumn; winter; Frühjahr; Sommer; Herbst; printemps; été; automne; hiver
  primavera; verano; otoño; invierno; early; mid; late; Michaelmas; Hilary; Lent; Trinity; semester; term
  SoSe; WiSe; Anfang; Mitte; Ende; début; fin`;

/** Parts of a year, each with its first and last month. */
export const PARTS_OF_A_YEAR: [names: string, first: number, last: number][] = [
  ["Q1; 1Q; T1; first quarter; 1st quarter; 1. Quartal", 1, 3],
  ["Q2; 2Q; T2; second quarter; 2nd quarter; 2. Quartal", 4, 6],
  ["Q3; 3Q; T3; third quarter; 3rd quarter; 3. Quartal", 7, 9],
  ["Q4; 4Q; T4; fourth quarter; 4th quarter; last quarter; 4. Quartal", 10, 12],
  ["H1; 1H; first half", 1, 6],
  ["H2; 2H; second half", 7, 12],
];

/** Names and words that are one letter away from a month, and no misspelling of it. */
export const NOT_MONTHS = "Augusta; Augusto; Marsh; Match; Marco; Marcy; Marci; Marche; Marcha; Julie; Julia; Junee";

/** A form gives each end of a range a label. */
export const START_LABELS =
  `joined; joined on; joined in; date joined; joining date; date of joining; DOJ; started; started on; started in; start; starting
  start date; date started; commenced; hired; hire date; date hired; date from; Eintritt; Beginn; début; inicio`;
export const END_LABELS =
  `left; left on; left in; date left; leaving date; date of leaving; DOL; relieved; relieved on; relieving date
  date of relieving; ended; ended on; ended in; end; end date; date ended; finished; finished in; finish; finish date; resigned
  resigned in; last day; last working day; stayed until; terminated; date to; to; until; till; Austritt; Ende; fin`;

export const RANGE_WORDS =
  "to; until; untill; till; til; up to; upto; up until; up till; through; through to; thru; bis; bis zum; à; au; jusqu'à; jusqu'en; a; al; hasta; 至; 到";

export const OPEN_ENDS =
  `present; pres; presently; the present; present day; current; currently; now; today; date; ongoing; heute
  N/A; nowadays; the current day; current day; this day; this date; the present day; present date; present time; the present time; current date; current role; current job
  current position; on-going; on going; onward; continue; continued; continues; cont; still; still here; still there
  still working; still employed; still continuing; still in post; currently working; currently employed; presently working
  in progress; todate; tilldate; presnt; pesent; persent; curent; currrent; till today; till present
  till date; till now; to present; onwards; continuing; ∞; to date; jetzt; aktuell; dato; laufend; aujourd'hui; auj; a la fecha; présent; ce jour; actuel; actuellement; en cours; en poste; maintenant; presente
  actualidad; act; en curso; la actualidad; actual; actualmente; hoy; la fecha; 至今; 今; 现在; 目前`;

/** These leave the end open with no dash before them. */
export const ONGOING =
  `present; current; onwards; onward; ongoing; continuing; to date; till date; till now; still working; still employed
  still there; still here; still in post; current role; current job; current position; currently working`;

/** Before a lone date, these leave its end open. */
export const SINCE = "since; current, from; as of; as from; w.e.f; w.e.f.; with effect from; seit; ab; depuis; desde";

/** Before a range, these belong to it. */
export const FROM = "from; between; von; vom; de; du; desde; del";
