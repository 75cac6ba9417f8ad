/** Labels of details that must never move a score. */
export const DETAIL_LABELS =
  `date of birth; birth date; birthdate; birthday; DOB; D.O.B; born; age; place of birth; birthplace
  date and place of birth; country of birth; nationality; nationalities; citizenship; ethnicity; race; religion; gender; sex
  pronouns; marital status; civil status; family status; children; father's name; mother's name; passport; native place
  hometown; Geburtsdatum; Geburtsort; Geburtstag; Geburtsdaten; geboren; Alter; Staatsangehörigkeit; Staatsbürgerschaft
  Nationalität; Familienstand; Geschlecht; Konfession; Kinder; date de naissance; lieu de naissance; nationalité; âge; sexe
  situation familiale; fecha de nacimiento; lugar de nacimiento; nacionalidad; estado civil; edad; sexo; DNI
  出生日期; 出生年月; 出生地; 生日; 年龄; 性别; 民族; 国籍; 籍贯; 户籍; 户口; 政治面貌; 婚姻状况; 身高; 体重`;

/** These give such a detail with no label: it runs to the end of the clause. */
export const DETAIL_OPENERS =
  `born in; born on; born and raised in; citizen of; national of; native of; geboren am; geboren in
  geb. am; né le; née le; né à; née à; de nationalité; nacido en; nacida en; nacido el; nacida el; de nacionalidad; 出生于`;

/** The word before one of these is a nationality. */
export const AFTER_NATIONALITY =
  "citizen; citizenship; nationality; passport; by birth; Staatsbürger; Staatsangehörigkeit";

export const PRONOUNS =
  "she/her/hers; he/him/his; they/them/theirs; she/her; he/him; they/them; she/they; he/they; sie/ihr; er/ihm";

/** Labels of someone else's name and contacts. */
export const REFEREE_LABELS =
  `reference; referee; supervisor; supervisors; supervisor's name; advisor; adviser; guide; mentor; host; contact person
  emergency contact; Referenz; Betreuer; Ansprechpartner; référence; referencia; 证明人; 推荐人; 导师`;

export const ON_REQUEST = "request; auf Anfrage; sur demande; a petición";

/** Labels that belong to someone's qualifications even among their personal details. */
export const QUALIFICATION_LABELS =
  `language; languages; mother tongue; licence; license; driving; registration; registered; PIN; council; NMC; NMBI; GMC; HCPC; AHPRA; QTS; skills; degree; Sprachen
  Muttersprache; Führerschein; langues; permis; idiomas; carnet; 语言; 英语; 学历; 专业; 毕业院校; 技能`;

export const NAME_LABELS =
  `name; full name; candidate name; applicant name; name of candidate; name of applicant; name of staff
  candidate; applicant; Bewerber; Bewerberin; Kandidat; Kandidatin; candidat; candidato; candidata; 候选人; 应聘者
  Vor- und Nachname; Vor- und Zuname; nom complet; nombre completo; 姓名; 氏名; 名前; 이름; 성명; candidate's name; applicant's name`;
export const GIVEN_NAME_LABELS =
  "first name; first names; given name; given names; other names; forename; forenames; Vorname; prénom; nombre";
export const SURNAME_LABELS = "last name; surname; family name; Nachname; nom; apellido; apellidos";

export const ADDRESS_LABELS =
  `address; home address; location; current location; city; residence; based in; lives in; Adresse
  Anschrift; Wohnort; domicile; ville; dirección; domicilio; ubicación; ciudad; 地址; 住址; 现居; 现居地; 现居住地; 居住地; 所在地; 所在城市`;

/** Labels that get joined to an address. Matched in this case. */
export const EMAIL_LABELS =
  `Email; EMAIL; E-mail; E-Mail; E-MAIL; EMail; eMail; Mail; MAIL; Gmail; EmailID; EmailId; Email-ID; Email-Id; Email-id
  ID; Id; Address; Contact; Courriel; Correo`;

/** What follows one of these is a place where the person would like to be, or once was. */
export const OTHER_PLACE_CUES =
  `preferred; preference; preferences; desired; target; relocate; relocating; relocation; willing to; open to; seeking
  looking for; looking to; moving to; available in; job location; work location; originally from; previously; formerly
  Wunschort; gewünschter; Umzug; mobilité; souhaité; preferida; 期望; 意向`;

export const PHONE_LABELS =
  `phone; telephone; tel; mobile; mob; cell; ph; call; contact; WhatsApp; Telefon; Mobil; Handy
  téléphone; tél; portable; teléfono; tfno; tlf; móvil; celular; 电话; 手机; 電話; 联系方式`;

/** These may label a telephone number, and other things too. */
export const LINE_LABELS =
  "home; work; office; landline; direct; daytime; evening; number; no; primary; alternate; res; residence; privat; fixe; fijo";

/** Labels of numbers that are not the person's telephone. */
export const OTHER_NUMBER_LABELS =
  `fax; id; ISBN; ISSN; DOI; ORCID; licence; license; lic; NPI; SSN; PIN; passport; patent
  registration; certificate; certification; credential; account; invoice; order; ref; roll; VAT; IBAN; DNI; QQ; zip; RN
  Aadhaar; Aadhar; UID; UAN; PAN; NIK; KTP; NRIC; CNIC; NIN; NHS; national insurance; social security; SIN; TFN; CPF; PESEL
  BSN; NIE; iqama; identity; identification; card; code; tax; TIN; visa; permit; membership; employee; student; badge; reg
  salary; budget; revenue; turnover; Gehalt; salaire; salario; Matrikelnummer; 传真; 身份证; 学号; 邮编`;

/** What stands beside a contact. Some are also skills, but not there. */
export const CONTACT_LABELS =
  `e-mail; email; mail; phone; telephone; mobile; web; website; homepage; blog; portfolio; LinkedIn
  GitHub; GitLab; Twitter; Facebook; Instagram; YouTube; Skype; WhatsApp; WeChat; Xing; Behance; Dribbble; Stack Overflow`;

/** Sites whose addresses people write with no "www" or "https". */
export const PROFILE_SITES =
  `linkedin.com; github.com; gitlab.com; bitbucket.org; xing.com; behance.net; dribbble.com; orcid.org
  stackoverflow.com; twitter.com; x.com; medium.com; kaggle.com; researchgate.net; gitee.com; instagram.com; youtube.com`;
