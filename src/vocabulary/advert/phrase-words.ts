// A list that spaces part matches any form of a word with the same stem, unless "=" marks it. One that semicolons part
// matches whole words.

/** Never part of a phrase: grammar, and the words in which adverts ask. */
export const FILLER =
  `a an the of in on for to with at by from as and or but nor if then than so into onto over under across
  within without through throughout between among per via about around up out off upon toward towards regarding while when
  where which who whom whose what how why that this these those there here such like both either any all some each every
  other others another more most less least very well also not no only just etc eg ie e g i s t ll re ve d
  is are was were be been being am has have had having do does can could will would should shall may might must
  we our us you your they their them it its he she his her one two three four five six seven eight nine ten
  experience experienced knowledge knowledgeable proficiency proficient familiarity familiar expertise expert understanding
  understand background skill skilled ability able capable capability competence competency competent fluency fluent mastery
  exposure versed know aptitude comfort comfortable command grasp track history demonstrated demonstrable proven prior previous
  previously recent current currently active valid unrestricted unencumbered strong strongly solid good great excellent
  exceptional outstanding superior superb extensive deep thorough broad basic advanced intermediate general working work hands
  practical relevant related relating similar equivalent comparable applicable appropriate various variety multiple significant
  substantial considerable sufficient highly high successful successfully effective effectively progressive progressively
  required require requirement preferred preferably preferable prefer preference desired desirable ideal ideally plus bonus
  asset advantage advantageous helpful beneficial necessary essential mandatory optional nice minimum min maximum need
  year yr month including include =limited especially particularly specifically primarily example using use utilizing utilize
  possess hold obtain maintain willing willingness candidate applicant someone person role position job area
  degree diploma certification certificate certified license licence licensed licensure credential accredited trained
  seeking looking bring following depth direct directly professional level type kind range wide common major modern latest
  gain become many own different seamless requisite spoken unpaid
  fully clearly closely safely entails adept depending lieu doesn don recommended appreciated expected because few along much once above
  exp educ everyone designation however below therefore instead rather even still yet used outline registered behind genuine beyond before after during against eoe comprehensive compliant assistance registration
  perform ensure provide apply meet keep make get take must-have considered given focus focused emphasis involving
  und oder mit der die das von im et ou avec de du des la le les en y o con el kenntnisse erfahrung vorteil wünschenswert idealerweise erforderlich
  gute sehr sichere fundierte atout souhaité requis bonne maîtrise deseable valorable imprescindible conocimientos experiencia
  addition equivalency together higher particular broader acceptable
  already several mainstream assigned complicated emerging commonly pertinent enough actively pursuing qualified additional specific inside beginner rich aka worth`;

/** A phrase needs one word that is not among these. Resumes of every trade have them, or none does. */
export const GENERIC =
  `environment setting industry sector business company organization organisation firm agency office department
  team group member people individual customer client partner stakeholder staff employee colleague leader leadership
  management manager public community service product project program programme process procedure practice policy principle
  concept method methodology technique standard regulation rule law code guideline system software tool technology platform
  application equipment computer device solution suite package framework language database resource material information
  data document documentation report record detail task duty responsibility function activity operation issue problem need
  goal objective result outcome deadline priority strategy plan approach trend market fundamental theory terminology term
  best new large small big complex simple fast paced dynamic diverse different key core critical important full part time
  daily day week weekend night evening holiday overtime hour shift schedule flexible flexibility available availability travel
  local state federal national international global regional internal external remote site home senior junior entry mid
  technical analytical interpersonal organizational written verbal oral communication communicate writing reading speaking
  positive attitude passion passionate desire interest eager eagerness enthusiasm enthusiastic energy energetic motivated
  self driven drive oriented minded mindset personality friendly outgoing honest reliable dependable creative proactive
  independent independently collaborative organized accurate accuracy quality efficient efficiently quickly timely manner
  demeanor appearance sense humor integrity commitment committed excellence success value culture mission vision growth
  learn learning develop development create creation build deliver delivery lead manage support assist help handle implement
  implementation execute execution coordinate prepare conduct review analyze analysis identify establish improve follow achieve
  exceed grow run set design training education educational school college university institution course coursework study
  graduate student discipline subject combination qualification qualified eligible eligibility completion complete standing
  hire employment career opportunity capacity aspect thing way part end life world real first next own same specific
  particular additional overall total combined cross functional multi non based facing related proper safe personal
  corporate commercial enterprise domain space scale structure model content matter topic feature option item portfolio
  relationship performance change innovative emerging existing established standard typical traditional formal
  administrative supervisory managerial operational strategic tactical responsible increasing increasingly sound keen
  open clear clean ongoing continuous regular frequent occasional please note yes apply join us usa united america
  native speaker mindset profile savvy annual paid city county division version orientation letter
  monday tuesday wednesday thursday friday saturday sunday stack characteristic attendance grammar spelling
  transportation vehicle benefit salary pay rate compensation insurance health wellness interview section question
  ethics initiative judgment awareness dedication credibility thinking comprehension effort situation instruction direction
  phone telephone email internet pc keyboard user order research specialty specialized physical future family past tenure
  space realm module functionality ecosystem facility challenge timeline authority conclusion idea contribution
  unique resume digital guidance protocol audience demand correct microsoft google adobe field concise startup location pacific northwest
  org northeast southwest southeast midwest metro`;

/** An item that begins with one of these is something to do, not the name of a thing. */
export const WORK_VERBS =
  `achieve analyze assess assist attend collect complete conduct coordinate create define develop draw drive ensure
  establish execute follow identify implement implementing maintain manage meet monitor oversee participate prepare recognize respond
  review serve support supervise administer provide perform obtain document inspect communicate verify
  evaluate measure act adhere advise answer apply approve arrange assemble assign audit build chair check clean coach collaborate compile
  consult contribute convert deliver design determine direct distribute draft educate engage enter facilitate file fulfill gather generate greet guide handle help
  improve initiate install interact interpret investigate keep lead liaise load make negotiate operate optimize order organize own partner plan present
  process produce promote receive recommend reconcile record recruit repair report represent research resolve run schedule sell set stay submit take teach test track
  train administer calculate change chart examine explain instruct observe remove request send sort
  deploy exceed foster replace strengthen interface transport troubleshoot update use utilize work write`;

/** A phrase with one of these describes a manner or a mood, which no resume can show. */
export const MANNER_WORDS =
  `environment fast paced dynamic diverse deadline priority attitude passion desire interest enthusiasm energy mindset personality demeanor manner
  integrity commitment excellence success culture mission value ethic judgment people individual colleague peer stakeholder team relationship communication communicate
  interpersonal verbal oral written pressure ambiguity detail task goal result situation time self independently initiative thinking problem learn
  capacity role position employment career job thing way setting atmosphere player starter effort feedback growth conflict achievement availability talent
  related landscape difficulty complexity impact effectiveness adversity trust transparency expectation insight hybrid reliable adult behavior behaviour basis game leader acumen mind
  context positivity hungry humble smart kind bubbly cheerful upbeat fun ambitious articulate bold calm charismatic confident driven eager gritty grit hustle hustler getter rockstar ninja superstar guru
  mature polite courtesy positive passionate responsible respectful savvy sharp scrappy tidy neat thoughtful versatile warm humility humor humour character spirit mentality quality trait
  backbone charm drama ego eyesight flair hearing instinct outlook smile temper temperament timekeeping wit`;

/** How a list item begins. One of these, glued to the word before it, shows where a line break was lost. */
export const OPENERS =
  `ability able experience experienced knowledge strong excellent proficiency proficient familiarity familiar
  must minimum bachelor bachelors master masters degree demonstrated proven understanding valid current good great solid
  previous prior exceptional effective high basic advanced working willingness willing attention at an the we you our this
  requirements required qualifications responsibilities preferred benefits skills education duties about job location what
  certification certified license possess expertise background exposure hands comfortable fluent highly self detail
  maintain ensure assist develop provide perform manage prepare collaborate coordinate participate conduct responsible
  nice description overview summary certifications licenses functions upon within active bilingual american`;

/** So rarely capitalised inside a sentence that, before a small word, they begin an item even after a space. */
export const ITEM_OPENERS =
  `Preference Must Ability Able Strong Excellent Proven Demonstrated Proficiency Proficient Familiarity Minimum
  Experience Knowledge Understanding Previous Prior Valid Bachelor's Willingness
  The This You We Our Hands Good Solid Exceptional Effective Possess Expertise Comfortable Provide Ensure
  Maintain Develop Perform Assist Collaborate Coordinate`;

/** Skills that people of every trade have, or that resumes leave unsaid. They weigh less. */
export const EVERYDAY_SKILLS =
  `Microsoft Office; Microsoft Word; Microsoft Outlook; Microsoft PowerPoint; Google Workspace
  Computer literacy; Driving licence; English; Typing; Email; Office equipment; Phone handling; Microsoft 365; Microsoft Teams; Zoom; Slack; Microsoft Windows`;

/** Categories of licences that each admit to a profession of their own, so that a list of them is a choice. */
export const PROFESSIONS = "Nursing licences; Allied health; Mental health";

/** A manner of working that a resume can still show, when the advert asks for experience of it. */
export const SHOWN_TRAITS = "Mentoring";

/** Makers whose name alone means another product in each field. */
export const MAKERS = "Oracle; Siemens; Cadence; Bentley";

/** Traits by themselves, and ordinary words after another: "fleet management". */
export const WORK_NOUNS =
  "management; planning; coordination; documentation; reporting; research; researching; training";

/** What a person may type around the name of a skill, and still mean only that skill. */
export const AROUND_A_SKILL =
  "current valid active certification certificate certified license licence experience skill with in";

/** A resume names the line of business, and seldom this word after it. */
export const LINES_OF_BUSINESS = "industry sector space environment setting role position";

/** What comes before one of these is named in full. */
export const AFTER_A_THING =
  "or; in; for; is; a; experience; knowledge; background; certification; license; licence; related; work; required; preferred";

/** An item with one of these is a sentence, and no bare list of names. */
export const SENTENCE_WORDS =
  "able; ability; willing; willingness; must; be; is; are; to; for; with; of; the; a; an; in; on; at; across; within; by; from; you; your; we; have";

/** Before a thing, these tell how large, hard or good it is, or where it stands. It is the same work without them. */
export const LIGHT_MODIFIERS =
  `complex simple routine standard standardised standardized formal informal accurate detailed timely daily weekly monthly
  quarterly annual yearly regular new existing large small big high low volume scale size sized busy fast paced multi full
  departmental divisional company organisational organizational internal external customer client patient staff team business
  key core end cycle overall entire whole own best class top quality individualised individualized personalised personalized
  clinical technical functional operational strategic senior junior production live real world online electronic computerized
  computerised digital automated manual written sophisticated compelling engaging exemplary consistent constant serious
  robust scalable efficient safe sound slow difficult challenging sensitive confidential approved defined average
  dollar outbound inbound modern day driven based related distinct focused facing oriented hands depth`;

/** After a thing, these only count it: "grievance cases" are grievances. */
export const LIGHT_HEADS = "case caseload load referral matter";

/** General words that still mark off a line of work: "commercial refrigeration". */
export const BRANCHES = "commercial community international federal";

/** The branch that a resume means when it names none. */
export const DEFAULT_BRANCHES = "adult general";

/** Beside the lines of business, these tell one kind of a certificate from another. */
export const CERTIFICATE_BRANCHES = "general industry; maritime";

/** As the object of a skill, these people narrow nothing: "recruiting store associates". */
export const ANY_PEOPLE =
  "staff; employees; personnel; workers; crew; members; associates; colleagues; people; others; candidates; talent; hires; starters; patients; residents; students; pupils; children; customers; clients";

/** Whoever has used a tool has done this in it: "charting in Epic". */
export const USES_OF_TOOLS = "programming; coding; scripting; charting; documenting; developing";

/** A skill before one of these only says what the examples after it are for. */
export const KINDS_OF_TOOL =
  "software; tool; tools; package; packages; platform; platforms; system; systems; applications; programs; methodology; methodologies";
