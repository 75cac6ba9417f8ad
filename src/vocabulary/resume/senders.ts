/** These lead to the name of whoever sent the resume on the applicant's behalf. */
export const SENT_BY =
  `submitted by; presented by; prepared by; represented by; introduced by; referred by; forwarded by; put forward by
  supplied by; provided by; sent by; sourced by; shortlisted by; screened by; compiled by; proposed by; brought to you by
  your consultant; your recruitment consultant; your recruiter; your account manager; your contact; your point of contact
  your agency contact; your talent partner; vorgestellt von; eingereicht von; Ihr Ansprechpartner; Ihre Ansprechpartnerin
  Ihr Berater; Ihre Beraterin; présenté par; présentée par; votre consultant; votre consultante; votre contact
  presentado por; presentada por; su consultor; su consultora; 推荐顾问; 猎头顾问`;

/** These do so only as a label, since an applicant may have one for a title. */
export const SENDER_LABELS =
  `consultant; recruiter; recruitment consultant; account manager; account executive; agency; agent; vendor; supplier
  staffing partner; talent partner; recruitment partner; staffing firm; search firm; headhunter; resourcer; representative
  Berater; Beraterin; Personalberater; Personalberaterin; cabinet; consultor; consultora`;

/** What may end such a label: "Recruiter e-mail". */
export const SENDER_DETAILS = "name; contact; details; contact details; e-mail; email; phone; telephone; tel; mobile";

/** What an agency writes about an applicant, and an applicant never does. */
export const AGENCY_PHRASES =
  `this candidate; our candidate; my candidate; the above candidate; contact the candidate; approach the candidate
  to arrange an interview; to schedule an interview; to book an interview; to request an interview; interview requests
  terms of business; introduction fee; placement fee; all enquiries to; all inquiries to; direct all enquiries
  direct all inquiries; pleased to present; pleased to submit the; pleased to introduce; unser Kandidat; unsere Kandidatin
  notre candidat; notre candidate; nuestro candidato; nuestra candidata`;

/** Words in the name of an agency. */
export const AGENCY_WORDS =
  `recruitment; recruiting; recruiters; staffing; resourcing; personnel; search; selection; talent; appointments
  placements; employment agency; employment services; workforce; locums; temps; headhunters; Personalberatung
  Personalvermittlung; Personaldienstleistungen; Zeitarbeit; recrutement; intérim; selección; 猎头`;

/** The titles of the people who work at one. */
export const RECRUITER_TITLES =
  "recruiter; consultant; account manager; resourcer; headhunter; talent partner; talent acquisition";

/** A career with one of these may well be the consultant's own. */
export const RECRUITING_WORK =
  "recruiter; recruitment consultant; recruitment manager; recruiting manager; resourcer; headhunter; talent acquisition";

/** An agency does not write from these. */
export const PRIVATE_MAIL_HOSTS =
  `gmail; googlemail; outlook; hotmail; live; msn; yahoo; ymail; icloud; me; mac; aol; proton; protonmail; pm; gmx; mail
  email; fastmail; zoho; tutanota; yandex; web; t-online; freenet; posteo; orange; wanadoo; free; sfr; laposte; libero; wp
  o2; onet; seznam; qq; 163; 126; sina; naver; rediffmail; btinternet; sky; talktalk; virginmedia; comcast; verizon; att
  sbcglobal; cox; charter; bellsouth; shaw; rogers; bigpond`;

/** How the address of a university ends, before any country, and the domains that RFC 2606 keeps for samples. */
export const NO_COMPANY_DOMAINS = "edu; ac; example.com; example.org; example.net";

/** What stands in the place of a name that an agency took out. */
export const WITHHELD =
  `withheld; redacted; removed; anonymised; anonymized; anonymous; undisclosed; not disclosed; confidential; on request
  available on request; upon request; available upon request; anonymisiert; anonym; anonyme; anónimo`;

/** What is said to be withheld: "Name withheld", "Confidential candidate". */
export const WITHHELD_THINGS = "name; full name; identity; candidate; applicant; nom; nombre";

/** An agency's form turns to the applicant with one of these. */
export const CANDIDATE_LABELS =
  `candidate; applicant; name of candidate; name of applicant; introducing; presenting; Kandidat; Kandidatin
  Kandidatenprofil; Bewerber; Bewerberin; candidat; candidato; candidata; 候选人`;

export const SALUTATIONS =
  `dear; respected; sir/madam; to whom it may concern; sehr geehrte; sehr geehrter; madame, monsieur; estimado; estimada; estimados`;

export const CLOSINGS =
  `yours sincerely; yours faithfully; yours truly; sincerely; sincerely yours; respectfully; kind regards; best regards
  warm regards; regards; best wishes; with thanks; many thanks; thanks; thank you; thanking you; thanks and regards; thanks & regards; best; yours; mit freundlichen Grüßen; cordialement; atentamente`;

/** At the head of a resume, the name after one of these is someone else's. */
export const THIRD_PARTIES =
  `referee; reference; character reference; professional reference; recommended by; endorsed by; nominated by; reviewed by
  verified by; checked by; next of kin; emergency contact; in case of emergency; guardian; parent/guardian; line manager
  hiring manager; interviewer; FAO; F.A.O; attn; attention; for the attention of; prepared for; submitted to; addressed to`;

/** These lead to the applicant's own name or address too, so the name after one is another's only with its own e-mail. */
export const CARE_OF = "c/o; care of; via";

/** Beside a name or under it, one of these as a phrase of its own says that it is someone else's. */
export const THIRD_PARTY_CAPTIONS = "referee; reference; next of kin; emergency contact";
