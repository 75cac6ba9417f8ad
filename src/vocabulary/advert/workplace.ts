// Lists are parted by semicolons or line breaks, and match whole words in any case.

export const REMOTE =
  `fully remote; 100% remote; remote role; remote position; remote job; remote opportunity; remote-first
  remote first; is remote; works remotely; work from anywhere; work from home position; full-time remote; part-time remote; contract remote
  remote contract; remote internship; remote, full-time; remote within; remote in the`;

export const HYBRID =
  `hybrid role; hybrid position; hybrid work; hybrid working; hybrid schedule; hybrid remote; is hybrid
  hybrid model; hybrid basis; hybrid arrangement; hybrid environment; hybrid setup; hybrid opportunity; hybrid in; days in office; days in the office; days a week in the office; days onsite
  days on-site; days per week in office; days per week in the office; days a week in office
  work from home on; partly remote; partially remote`;

export const ONSITE =
  `on-site role; onsite role; on-site position; onsite position; in-office role; in-office position; not remote
  not a remote; no remote; fully on-site; fully onsite; 100% on-site; 100% onsite; is on-site; is onsite; office-based
  100% in office; 100% in-office; in-person role; in-person position; on-site in; onsite in
  cannot be done remotely; cannot be performed remotely; not eligible for remote; remote work is not; remote working is not; no work from home; no home working`;

/** Enough in a title, or after "Location:". */
export const ARRANGEMENT_WORDS = {
  hybrid: "hybrid; hybride; híbrido",
  onsite: "on-site; onsite; on site; in person; in-person; in office; in-office; not remote; vor Ort; presencial",
  remote: "remote; work from home; WFH; anywhere; télétravail; remoto; 远程",
} as const;

/** After "Remote" or "Hybrid" in a title, these make it the subject of the work. */
export const ARRANGEMENT_SUBJECTS =
  "sensing; access; monitoring; patient; site; operations; pilot; control; area; camp; cloud; vehicle; app; mobile";

export const BEFORE_PLACE =
  `located in; based in; based out of; office in; team in; position in; role in; job in; on-site in; onsite in; hybrid in
  opportunity in; clinic in; campus in; location:; reside in`;

/** An employer that says one of these may have the job elsewhere than at its seat. */
export const MANY_SITES =
  "headquarters; headquartered; global; international; worldwide; nationwide; national; offices; locations; across";

/** The place after these is the employer's seat. */
export const SEAT =
  `headquartered in; headquarters in; headquarters are in; head office in; head office is in; HQ in; founded in
  HQ is in; headquarters is in; headquarters are located in; head office is located in`;

/** Labels that a yes or a no answers: "Work from home: not possible". */
export const REMOTE_LABELS =
  `remote; remote work; remote working; remote option; remote eligible; work remotely; work from home
  working from home; home working; home office; WFH; telework; telework eligible; telecommuting; telecommute; remote job; remote role
  remote position; is this job remote; is this role remote; is this position remote; can I work from home; can I work remotely`;
export const YES = "yes; possible; available; allowed; eligible; fully; 100%; ja; oui; sí";
export const NO = "no; not; none; never; unavailable; n/a; sorry; unfortunately; false; ineligible; nein; non";

/** With a number of days, these make the work hybrid: "in the office three days a week". */
export const DAYS_AT =
  "in the office; in office; in-office; in our office; at the office; on site; on-site; onsite; from home; at home; remote; remotely";

/** "Our Leeds office" and "our plant in Leeds" name the place of work. */
export const SITES =
  "office; location; clinic; campus; facility; plant; site; store; warehouse; branch; studio; factory; depot";

/** "Work from anywhere for 30 days a year" is a perk. */
export const PART_OF_YEAR =
  "days a year; days per year; days each year; days every year; weeks a year; weeks per year; weeks each year; month a year; months a year; month per year; months per year";

/** These leave the choice to the candidate. */
export const REMOTE_BY_CHOICE = "remote or; or remote";

/** A place after these is where the job is not. */
export const EXCLUDING = "excluding; except";
