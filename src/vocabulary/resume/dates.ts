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
  primavera; verano; otoño; invierno; Q1; Q2; Q3; Q4; early; mid; late; Michaelmas; Hilary; Lent; Trinity; semester; term
  SoSe; WiSe; Anfang; Mitte; Ende; début; fin`;

export const RANGE_WORDS =
  "to; until; till; through; thru; bis; bis zum; à; au; jusqu'à; jusqu'en; a; al; hasta; 至; 到; end date:; end:; to:";

export const OPEN_ENDS =
  `present; pres; presently; the present; present day; current; currently; now; today; date; ongoing; heute
  till date; till now; to present; onwards; continuing; ∞; to date; jetzt; aktuell; dato; laufend; aujourd'hui; auj; a la fecha; présent; ce jour; actuel; actuellement; en cours; en poste; maintenant; presente
  actualidad; act; en curso; la actualidad; actual; actualmente; hoy; la fecha; 至今; 今; 现在; 目前`;

/** Before a lone date, these leave its end open. */
export const SINCE = "since; current, from; seit; ab; depuis; desde";

/** Before a range, these belong to it. */
export const FROM = "from; von; vom; de; du; desde; del";
