export const HONORIFICS =
  "Mr; Mrs; Ms; Miss; Mx; Dr; Prof; Sir; Sister; Herr; Frau; Dipl.-Ing; Dr.-Ing; Dipl.-Kfm; Mag; Dra; Ing; Mme; Mlle; Sra; Srta; Lic";

/** A resume made as a web page may open with "Hi, I'm Jo Bloggs". */
export const GREETINGS = "hi; hello; good morning; good afternoon; hey; hallo; bonjour; hola";
export const INTRODUCTIONS = "I'm; I am; my name is; ich bin; je suis; soy";

/** Parts of a surname that are written in lower case. */
export const PARTICLES =
  `van; von; der; den; de; del; della; di; da; das; do; dos; du; la; las; le; los; ten; ter; zu; bin
  binti; ibn; al; el; ben; y; e`;

export const NAME_SUFFIXES = "Jr; Sr; Jnr; Snr; II; III; IV";

/** What an agency or a form puts before the applicant's name. */
export const PROFILE_TITLES =
  `personal information; candidate; candidate profile; candidate summary; candidate submission; candidate CV
  candidate resume; candidate presentation; candidate report; applicant profile; introducing; presenting; Kandidatenprofil`;

/** Letters that follow a name with no comma before them. Matched in this case. */
export const CREDENTIALS =
  `RN; LPN; LVN; CNA; NP; APRN; BSN; MSN; CCRN; MD; DDS; PharmD; PhD; Ph.D; MBA; MSc; M.Sc; BSc; B.Sc
  CPA; CFA; ACCA; PMP; PE; Esq; LCSW; PHR; SPHR; CISSP; RGN; RMN; RVN; RRT; OTR; DPT; DVM; CEng; FCA; ACA; CIMA; MRICS; MCIPD
  MBBS; MBChB; BDS; MRCP; MRCS; MRCGP; FRCS; MPharm; MPH; MSW; BEng; MEng; LLB; LLM; FCCA; ACMA; MAPM; MIET; CMgr; RECE
  ADN; ASN; DNP; FNP; CRNA; CNM; CEN; CNOR; OCN; CMA; RMA; CCMA; HHA; STNA; GNA; OTA; COTA; PTA; ODP; RNA; NREMT; EMT; ARRT; IBCLC
  RNLD; MCSP; MRCOT; MRCSLT; DipHE; PA-C; OTD; ARNP; AGNP; ACNP; APN; CPhT; MIBMS; FIBMS; MBACP; MSoR; MRPharmS`;

/** Given names, above all those that are also a trade, a place or a skill: a line that starts with one is a name. */
export const GIVEN_NAMES =
  `Aaron; Ada; Adam; Ahmed; Aisha; Alex; Alexander; Ali; Alice; Amanda; Amber; Amy; Ana; Andrea; Andrew
  Angela; Ann; Anna; Anne; Anthony; Antonio; April; Archer; Ashley; Aurora; Austin; Barbara; Ben; Bill; Bob; Brian; Brooklyn
  Carlos; Carmen; Carol; Carter; Cassandra; Catherine; Chad; Chandler; Charles; Charlotte; Chase; Chris; Christian; Claire
  Clay; Cliff; Cooper; Crystal; Dakota; Dallas; Dana; Daniel; David; Dean; Deborah; Denver; Diana; Diego; Django; Drew; Edward
  Elena; Elizabeth; Emily; Emma; Eric; Erika; Eva; Fatima; Fletcher; Florence; Frank; Gary; George; Georgia; Grace; Grant
  Greg; Hannah; Hans; Harper; Harry; Helen; Henry; Houston; Hunter; India; Isabel; Israel; Ivan; Ivy; Jack; Jade; Jake; James
  Jan; Jane; Jasmine; Jason; Javier; Jean; Jennifer; Jessica; Jo; Joe; John; Jordan; Jose; Joseph; Juan; Julia; Julie; June
  Karen; Kate; Kenya; Kevin; Kim; Laura; Lena; Leo; Li; Linda; Lisa; London; Lucas; Lucy; Luis; Madison; Marcus; Maria; Marie
  Mark; Marshall; Martin; Mary; Mason; Matthew; Max; May; Maya; Mei; Mercedes; Michael; Michelle; Miguel; Mike; Mohammed
  Muhammad; Nancy; Nicole; Noah; Oliver; Olivia; Omar; Orlando; Paris; Parker; Pascal; Pat; Patricia; Patrick; Paul; Pearl
  Pedro; Peter; Phoenix; Pierre; Porter; Priya; Rachel; Rahul; Ray; Rebecca; Richard; Robert; Robin; Rose; Ruby; Ryan; Sage
  Sam; Sandra; Santiago; Sara; Sarah; Savannah; Sawyer; Scott; Sofia; Sophie; Stephen; Steven; Summer; Susan; Sydney; Tanner
  Taylor; Thomas; Tim; Tom; Tucker; Tyler; Victoria; Virginia; Wei; Will; William`;

/** Surnames that are also a trade, a tool or a language. */
export const WORD_SURNAMES =
  `Archer; Baker; Barber; Bishop; Brewer; Butcher; Butler; Carpenter; Carter; Cook; Cooper; Dean
  Driver; English; Farmer; Fisher; French; Gardener; German; Head; Hunter; Jenkins; Judge; Kafka; Koch; Marshall; Mason
  Miller; Page; Painter; Porter; Potter; Priest; Sailor; Shepherd; Singer; Smith; Steward; Swift; Tailor; Taylor; Turner
  Weaver; Welsh; Joiner; Packer; Picker; Stocker; Foreman
  Dancer; Diver; Docker; Dyer; Forester; Imam; Mayor; Miner; Molder; Moulder; Pescador; Presser; Saddler; Skipper; Usher`;

/** Words that no name has, and that the lines around a name often do. */
export const NOT_NAME_WORDS =
  `senior; sr; junior; assistant; master; head; line; prep; pastry; bread; artisan; grill; stone
  brick; finish; rough; journeyman; apprentice; truck; bus; delivery; taxi; night; kitchen; house; general; professional
  certified; licensed; registered; experienced; skilled; motivated; creative; technical; digital; full; stack; front; end
  software; data; web; sales; marketing; business; finance; financial; information; technology; management; development
  engineering; design; service; services; support; customer; human; resources; public; relations; health; care; science
  project; product; operations; quality; media; about; contact; personal; experience; education; skills; summary; profile
  objective; resume; curriculum; vitae; cover; letter; application; job; position; invoice; report; dear; hello; welcome
  thank; thanks; updated; confidential; address; street; road; avenue; ave; blvd; apt; suite; phone; mobile; email; mail
  tel; telephone; fax; cell; Telefon; Mobil; teléfono; téléphone
  linkedin; github; portfolio; website; date; birth; city; state; the; and; for; with; of; in; at; on; is; are; to; this
  our; we; not; no; team; work; level; entry; native; fluent; advanced; intermediate; bachelor; degree; father; father's; mother; mother's; January; February; September; October; November; December
  sex; gender; male; female; nationality; candidate; applicant; recruitment; staffing; sincerely; regards; lorem; ipsum; und
  für; Bewerbung; straße; rue; et; calle; para`;

/** The commonest Chinese surnames. */
export const CHINESE_SURNAMES =
  "王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘于蒋蔡余杜叶程苏魏吕丁任沈姚卢姜崔钟谭陆汪范金石廖贾夏韦付方白邹孟熊秦邱江尹薛闫段雷侯龙史陶黎贺顾毛郝龚邵万钱严覃武戴莫孔向汤欧司诸張劉陳楊黃趙吳";

/** The commonest Japanese surnames. */
export const JAPANESE_SURNAMES =
  `佐藤; 鈴木; 高橋; 田中; 伊藤; 渡辺; 山本; 中村; 小林; 加藤; 吉田; 山田; 山口; 松本; 井上; 木村; 斎藤; 清水
  山崎; 池田; 橋本; 阿部; 石川; 石井; 金子; 高木; 高田; 田村; 武田`;

/** After a lone first name or surname, these show that it is the person and not a tool or a trade. */
export const VERBS_OF_A_PERSON =
  `is; was; has; had; will; can; also; currently; now; holds; brings; leads; led; works; enjoys
  lives; speaks; joined; built; ran; wrote; taught; specializes; specialises; manages; loves; knows; ist; hat; est; es; tiene`;

/** Under someone's own header, a line with one of these is a motto, a heading or an address, and no second person. */
export const PHRASE_WORDS =
  `always; never; every; my; your; ready; open; able; available; eager; calm; quiet; kind; honest; loyal; safe; proud; proven
  key; core; main; top; first; last; next; new; old; high; great; good; better; best; hard; fast; quick; self; own; other
  current; recent; previous; target; ideal; brief; short; extra; special; people; person; patient; patients; results; detail
  problem; goal; goals; aim; aims; values; strengths; qualities; facts; notes; post; role; roles; career; life; time; notice
  salary; permit; visa; citizen; resident; veteran; clearance; licence; license; player; learner; thinker; solver; starter
  little; upper; lower; north; south; east; west; saint; flat; house; cottage; farm; lodge; court; close; drive; way; place
  gardens; terrace; crescent; square; village; heights; springs; valley; county; island; bay; beach; award; medal; prize`;

/** So is a line whose first word ends in one of these. */
export const PHRASE_ENDINGS =
  "ing; ated; ired; ised; ized; nted; sed; tion; sion; ment; ness; ship; ity; able; ible; ful; ous; tive; ical; ional";

/** In a file's name, these say which version it is: "May Update", "June Draft". */
export const FILING_WORDS =
  `update; draft; final; version; revision; revised; edit; edition; copy; latest; scan; upload; export; download; batch; intake
  submission; template; format; file; document; doc; refresh; rewrite`;
