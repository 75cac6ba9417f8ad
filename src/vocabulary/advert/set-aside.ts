// Lists are parted by semicolons or line breaks, and match whole words in any case.

/** Words that set a clause aside as one of these kinds, wherever it stands. The first kind that fits is taken. */
export const SET_ASIDE = {
  company:
    `equal opportunity; equal employment; affirmative action; without regard; regardless of; national origin; sexual orientation
  gender identity; protected veteran; veteran status; discriminate; discrimination on; reasonable accommodation; reasonable accommodations; e-verify
  privacy policy; privacy notice; cover letter; your resume; your CV; apply now; apply online; to apply; please send; please email
  please submit; please visit; other duties as assigned; other duties assigned; job description is; exhaustive list; by applying
  conditions of employment; vaccination information; check out our; visit our; learn more about; hear from you; agencies that
  unsolicited resumes; not appropriate for; qualified applicants will; job offer will; are representative of; each essential duty; all backgrounds
  encouraged to apply; encourage you to apply; click here; our website
  permitted by law; applicable law
  diverse workforce; underrepresented; not a comprehensive list; proudly; do not apply; prior to applying
  inclusive workplace`,
  benefit: `pay starts; pay rises; salary starts; salary rises; mileage reimbursement
  paid time off; PTO; paid holidays; paid vacation; paid training; sick leave; parental leave; tuition reimbursement; tuition assistance
  dental insurance; vision insurance; dental and vision; dental, vision; dental, and vision; 401(k) match; 401k match; 401(k) matching
  401k plan; a 401k; a 401(k); 401k program; 401(k) program; employee discount; competitive salary; competitive pay; competitive compensation
  salary range; pay range; base salary; base pay; per hour; per annum; sign-on bonus; signing bonus; benefits package; benefit package; salary will
  salary is; vision benefits; health benefits; full benefits; benefits include; stock options; equity package; work/life; work-life
  healthcare options; health plan; health plans; health insurance; life insurance and; pay scale; compensation offered; actual compensation
  estimated pay; bar dues; happy hours; commensurate with; based on experience; based upon experience; depending on experience; dependent on experience
  relocation assistance; starting pay; we will pay; we pay; paid weekly; paid monthly; paid biweekly; gain experience; gain valuable
  making an offer; hourly rate; this range; pay history; pay rate; annual salary
  total compensation; target commission; wage will; pay is; wage is; plus commission; on-target earnings; OTE
  compensation package; compensation packages
  wages are; paid fortnightly; paid bi-weekly; paid by direct; weekly pay; time and a half; payday; pay day; you will be paid; you'll be paid; an hour plus
  paid every; paid through; paid via; per year plus; a year plus`,
  notNeeded:
    `will train; will be trained; training provided; training is provided; we'll teach; we will teach; we'll train; no experience; no prior
  no previous; no degree; don't need; do not need; won't need; will not need; not required; not necessary; not essential; not mandatory
  not needed; isn't required; aren't required; isn't needed; aren't needed; aren't necessary; aren't essential; aren't expected; don't matter; do not matter; isn't necessary; not a requirement; not a prerequisite; not expected; no need
  don't require; do not require; does not require; doesn't require; don't expect; do not expect; don't have to; do not have to; not looking for
  is unnecessary; you won't be; you will not be; does not involve; doesn't involve; we don't use; we do not use; no longer use; nicht erforderlich
  not part of this; not part of the; is outsourced; we outsource; are outsourced; is handled by; are handled by; is done by; is looked after by; is taken care of
  you won't touch; won't have to; will not have to; never have to; never need; doesn't matter; does not matter; is irrelevant; don't worry if; not important
  won't be used; will not be used; is not used; isn't used; no substitute; will not count; won't count; does not count; doesn't count; is not enough
  show you the ropes; we can show you; we'll show you; we will show you; can be taught; can be learned; can be learnt; we can teach; we can train; isn't essential; isn't expected; is not involved; isn't involved; no requirement
  isn't a must; isn't a requirement; isn't vital; not something you need; don't care; do not care; never ask; can be picked up; no problem; that's fine; we train
  does not qualify; do not qualify; does not meet; do not meet; do not count; does not satisfy; will not be accepted; is not accepted`,
  physical:
    `physically; lbs; pounds; kg; stand for; sit for long; sit for extended; sit for up; standing for; sitting for; prolonged periods; prolonged sitting; prolonged standing; extended periods
  long periods; stoop; kneel; crouch; crawl; stooping; kneeling; bending; squatting; able to lift; ability to lift; lift up to; heavy lifting; close vision
  manual dexterity; visual acuity; depth perception; color vision; colour vision; talk or hear; talk and hear; use hands; use of hands; able to stand
  ability to stand; able to sit; ability to sit; climb ladders; climb stairs; weather conditions; inclement weather; hazardous work environment; exposure to fumes; exposure to noise; noise level; repetitive motion; on your feet for; keyboarding`,
  condition:
    `drug screen; drug and background; drug screening; drug test; drug testing; drug-free; drug free; pass a background; background check; background checks; background investigation
  background screening; criminal history; criminal background; criminal record; credit check; DBS check; pre-employment; vaccinated; proof of vaccination
  covid-19 vaccine; covid vaccine; covid-19 vaccination; required vaccinations; required immunizations; proof of immunity; tuberculosis test; TB test; TB screening
  immunization records; flu vaccine; authorized to work; authorised to work; authorization to work; work authorization; eligible to work; eligibility to work; right to work
  visa sponsorship; sponsorship is; require sponsorship; provide sponsorship; H1B; H-1B; green card; valid passport; reliable vehicle; reliable car
  reliable transportation; own vehicle; driving record; proof of insurance; current liability insurance; own liability insurance; proof of liability insurance; current automobile insurance; auto insurance &; auto insurance and; current auto insurance; dress code; internet connection
  high-speed internet; reliable wi-fi; personal laptop; personal equipment; protective equipment is required; travel is required; travel may be required; travel required
  to travel; must travel; travel up to; % travel; to relocate; to commute; reliably commute; must reside; must live; must be located; must be local; available to work
  availability to work; must be available; weekends; evenings; night shifts; overtime as; work overtime; flexible hours; flexible schedule; days a week; days per week; hours per week
  frequent travel; occasional travel; some travel; overnight travel; saturday; saturdays; sunday; sundays; weekend availability; open availability
  fingerprint; fingerprinting; monday through; monday to friday; on-call rotation; own tools; provide references; professional references
  have lived; resident for; residency requirement
  motor vehicle record; motor vehicle records; MVR
  protective equipment required; availabilities; evening availability; steel toed; steel-toed
  own transport; own car; immediate start; start immediately; notice period; salary expectations; non-smoker; home office and
  quiet home office; quiet workspace; dedicated workspace; proof of address; official transcripts; dresscode`,
} as const;

/** What an applicant brings or hands in. A short item that ends in one is a condition of the job. */
export const BELONGINGS =
  `laptop; smartphone; mobile phone; webcam; headset; workspace; bank account; uniform; boots; shoes; footwear; trousers
  references; referees; transcript; transcripts; writing sample; writing samples; photo ID`;
/** So is one that ends in these, after "own". */
export const OWN_BELONGINGS =
  "tools; kit; equipment; PPE; knives; van; ladders; computer; phone; bike; bicycle; workwear; scrubs";

/** Who someone is, by the trait that is named. A criterion with one of these is never scored. */
export const PROTECTED = {
  age:
    `years of age; years old; year old; years or older; or older; or younger; age of; under the age; age limit; aged; age between; age range; age under; age over
  youthful; young; middle-aged; born after; born before; born between; date of birth; millennial; millennials; Gen Z; Jahre alt; 岁`,
  sex:
    `male; female; males; females; a man; woman; men; women; lady; ladies; gentleman; girl; girls; gender; sex; heterosexual; gay; lesbian; transgender; cisgender; männlich; weiblich; 男性; 女性`,
  "family or pregnancy":
    `married; unmarried; marital; childless; no children; no kids; without children; no dependants; no dependents; pregnant; pregnancy plans; must be single; single only; family status`,
  nationality:
    `citizen; citizens; citizenship; nationality; nationalities; nationals; national of; native-born; born in; permanent resident; US person; U.S. person; foreigners; immigrants; passport holder; passport holders`,
  race:
    `ethnicity; ethnic origin; ethnic background; caucasian; skin color; skin colour; white only; whites; must be white; must be black; must be asian; must be hispanic; caste
  white candidates; black candidates; asian candidates; white applicants; black applicants; asian applicants`,
  religion:
    `religion; faith; religious belief; religious beliefs; christian; christians; catholic; catholics; protestant; muslim; muslims; jewish; hindu; sikh; buddhist; mormon; atheist; churchgoer; church member; church attendance`,
  "health or disability":
    `able-bodied; no disability; no disabilities; not disabled; non-disabled; without disabilities; in good health; no medical conditions; no health problems; no chronic; no history of mental; HIV negative`,
} as const;
/** As the whole of a criterion, these name a trait too. Inside a sentence they are mostly other things. */
export const PROTECTED_ALONE = {
  age: "age",
  race: "race; white; black; asian; hispanic; latino; latina",
  "family or pregnancy": "single",
  "health or disability": "healthy; disability",
} as const;

/** Right beside one of these, a trait is that of the people whom the work is for: "pregnant patients", "children aged 5". */
export const PEOPLE_SERVED =
  `patients; patient; clients; students; pupils; customers; consumers; children; kids; learners; residents; adults; youth; infants
  athletes; survivors; victims; communities; populations; audiences; families; mothers; offenders`;
/** Groups that are served, when one of the second list comes before them: "work with women". */
export const GROUPS = "women; men; girls; ladies; males; females; immigrants; citizens; young";
export const SERVING =
  "with; serving; supporting; helping; coaching; teaching; treating; counseling; counselling; advising; care of; caring for; services for";
/** Subjects of work, and turns of phrase, that hold the word for a trait. */
export const NO_CRITERIA =
  `aged care; aged debt; aged receivables; aged accounts; senior citizens; men's; women's; gender studies; gender equality; gender equity
  gender-based; gender pay; gender-affirming; sex education; sex offender; good faith; good-faith; faith-based; christian theology; catholic theology; jewish studies
  jewish history; citizenship law; nationality law; citizenship applications; citizenship education; corporate citizenship; citizen science; citizen services
  woman owned; woman-owned; women owned; women-owned; a man lift; male catheterization; male catheterisation; female catheterization; female catheterisation; young adult; philosophy of religion; world religion`;

/** Wording that stands for a trait without naming it. A person is asked to look at it. */
export const PROXIES = {
  age:
    `recent graduate; recent graduates; recent grad; recent college graduate; recent college grad; recent university graduate; recently graduated; fresh graduate; fresh graduates; new graduates only
  digital native; digital natives; graduated after; graduated in; graduating in; graduated between; graduated within; graduated in the last; graduation year; class of; mature person; mature candidate; overqualified`,
  "national origin":
    `native speaker; native speakers; native-level; native level; native English; native Spanish; native German; native French; native language; native fluency; mother tongue; first language
  no accent; without an accent; neutral accent; accent-free; American accent; British accent; locally educated; Muttersprache; Muttersprachler; langue maternelle`,
  "sex, family or health":
    `no career gaps; no employment gaps; no gaps in; without gaps; career breaks; unbroken work history; continuous employment; no family commitments; currently employed`,
  "religion, race or sex":
    `clean-shaven; clean shaven; no head coverings; no beards; attractive appearance; good-looking; good looking; recent photo; recent photograph; minimum height`,
} as const;
