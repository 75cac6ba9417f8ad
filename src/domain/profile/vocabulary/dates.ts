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
  "September; Sep; Sept; septembre; septiembre; setiembre",
  "October; Oct; Oktober; Okt; octobre; octubre",
  "November; Nov; novembre; noviembre",
  "December; Dec; Dezember; Dez; décembre; diciembre; dic",
];

/** A season belongs to its date, but fixes no month. */
export const SEASONS = `spring; summer; fall; autumn; winter; Frühjahr; Sommer; Herbst; printemps; été; automne; hiver
  primavera; verano; otoño; invierno`;

export const RANGE_WORDS =
  "to; until; till; through; thru; bis; bis zum; à; au; jusqu'à; jusqu'en; a; al; hasta; 至; 到";

export const OPEN_ENDS =
  `present; presently; the present; present day; current; currently; now; today; date; ongoing; heute
  jetzt; aktuell; dato; laufend; aujourd'hui; présent; ce jour; actuel; actuellement; en cours; maintenant; presente
  actualidad; act; la actualidad; actual; actualmente; hoy; la fecha; 至今; 今; 现在; 目前`;

/** Before a lone date, these leave its end open. */
export const SINCE = "since; seit; ab; depuis; desde";

/** Before a range, these belong to it. */
export const FROM = "from; von; vom; de; du; desde; del";
