export default `
# name | aliases | implies

## Office software | tool
Microsoft Office | MS Office; Microsoft Office Suite; Office Suite; MS Office Suite; Microsoft Suite; ?Microsoft products; Microsoft applications; Pack Office; 办公软件; Office-Paket; suite Office; paquete Office; Office软件; MS Suite; Office 97; Office 2000; Office 2003; Office 2007; Office 2010; Office 2013; Office 2016; Office 2019; Office XP | Computer literacy
Microsoft 365 | Office 365; O365; M365; Microsoft Office 365 | Microsoft Office
Microsoft Excel | ?Excel; MS Excel; Excel spreadsheets; advanced Excel; Microsoft Office Excel; Excel formulas; SUMIFS; COUNTIFS; Excel models; Excel workbooks; Excel reports | Spreadsheets; Microsoft Office
Pivot tables | PivotTables | Microsoft Excel
Lookup formulas | VLOOKUP; XLOOKUP; V-lookup; HLOOKUP; INDEX/MATCH; INDEX-MATCH | Microsoft Excel
Microsoft Word | ?Word; MS Word; Microsoft Office Word | Word processing; Microsoft Office
Microsoft PowerPoint | PowerPoint; Power Point; MS PowerPoint; PPT; Microsoft Office PowerPoint | Microsoft Office; Presentation software
Microsoft Outlook | ?Outlook; MS Outlook; Microsoft Office Outlook | Microsoft Office
Outlook Express
Microsoft Access | MS Access; ?Access; Access databases | Microsoft Office; Databases
Microsoft Publisher | MS Publisher; ?Publisher | Microsoft Office
Microsoft OneNote | OneNote
Collaboration tools | collaboration software; collaboration platforms
Microsoft Teams | MS Teams; ?Teams | Collaboration tools; Video conferencing
SharePoint | Microsoft SharePoint; SharePoint Online; Share Point | Collaboration tools
OneDrive
Google Workspace | G Suite; GSuite; Google Suite; Google Apps; Google Drive; Google Office Suite | Computer literacy; Collaboration tools
Google Sheets | | Spreadsheets; Google Workspace
Google Docs | | Word processing; Google Workspace
Google Slides | | Google Workspace; Presentation software
Google Calendar | | Google Workspace
LibreOffice | OpenOffice; Open Office; Libre Office | Spreadsheets
WordPerfect | Word Perfect | Word processing
Presentation software | presentation tools; presentation programs
Apple Keynote | ?Keynote | Presentation software
Adobe Acrobat | Acrobat; Acrobat Pro
DocuSign
Adobe Sign
Dropbox
?Slack | | Collaboration tools
?Zoom | Zoom meetings | Video conferencing
Webex | | Video conferencing
Calendly
Office equipment | office machines; copiers; photocopiers; fax machines
Multi-line phone systems | multi-line phones; multi-line telephone; ?switchboard; ?PBX; answered phone lines; six-line phone; eight-line phone; ten-line phone; twelve-line phone; multi-line system; multi-line switchboard; ran switchboard; operated switchboard; covered switchboard; busy switchboard; ?phone lines | Phone handling
Apple iWork | iWork; Apple Pages; Apple Numbers
WPS Office | ?WPS
?Gmail
Prezi | | Presentation software
?Skype | Skype for Business; Lync | Video conferencing
Lotus 1-2-3 | Lotus 123 | Spreadsheets
Mind mapping software | XMind; MindManager; mind mapping

## Office work | skill
Computer literacy | computer skills; computer literate; basic computer skills; computer proficiency; IT skills; EDV-Kenntnisse; computer applications; office software; PC skills; bureautique; ofimática; EDV
Spreadsheets | Tabellenkalkulation; hojas de cálculo; spreadsheet software; spreadsheet applications; spreadsheet programs | Computer literacy
Word processing | document formatting | Computer literacy
Mail merge | | Word processing
Administrative support | administrative duties; administrative tasks; administrative skills; admin support; secretarial; Sachbearbeitung; assistanat; apoyo administrativo; admin duties; admin tasks; administrative experience; administrative work; admin experience
Office administration | office procedures; office operations; Büroorganisation; gestion administrative; 行政管理; office admin; administrative assistance; office assistance | Administrative support
Office management | managed the office; ran the office | Office administration
Clerical work | clerical; clerical duties; clerical support; general office duties; office experience; office skills | Administrative support
Executive support | executive assistance; C-suite support; supporting executives; supported CEO; supported CFO; supported COO; supported vice presidents; supported VPs; supported managing director; assisted CEO; assisted CFO; assisted COO; assisted vice presidents; assisted VPs; assisted managing director; supporting senior executives; supporting C-level executives; supporting C-suite executives; right hand to the CEO; right hand to the CFO; PA to the CEO; PA to the CFO; EA to the CEO; EA to the CFO; executive-level support; supported senior executives; supported C-level executives; supported C-suite executives | Administrative support
Scheduling | Terminplanung; planificación de horarios; managing schedules; managed schedules; coordinating schedules; coordinated schedules
Appointment scheduling | scheduling appointments; scheduled appointments; schedule appointments; booking appointments; appointment booking; booked appointments; booked follow-ups; confirmed appointments; rescheduled appointments; made appointments; arranged appointments; set up appointments; booked clients; booked patients; appointment book; appointment diary | Scheduling
Calendar management | diary management; managed calendars; managing calendars; manage calendars; calendaring; gestion d'agenda; gestión de agenda; kept calendars; maintained calendars; maintaining calendars; coordinated calendars; managed diaries; kept diaries; executive calendars; ran calendars; ran diaries; owned calendars; owned diaries; handled calendars; handled diaries; organized calendars; organized diaries; organised calendars; organised diaries; complex calendars; complex diaries; executive diaries; executive schedules | Scheduling
Meeting coordination | scheduling meetings; scheduled meetings; schedule meetings; coordinated meetings; meeting agendas; meeting planning; set up meetings; arranged meetings; organized meetings; organised meetings; booked meeting rooms; booked conference rooms; prepared agendas; booked meetings; booked conference calls; coordinated conference calls | Scheduling
Board meeting support | board meeting materials; board materials; board papers; board books; board packets; board decks; directors' packet; directors' pack; board meeting packets; board meeting packs; board meeting papers
Minute taking | meeting minutes; taking minutes; took minutes; minuted; recorded minutes; prepared minutes; typed minutes; transcribed minutes; kept minutes; wrote minutes; took the minutes; board minutes; agendas and minutes; drafted minutes; produced minutes; circulated minutes; distributed minutes; minutes of meetings; meeting notes; took notes at
Travel arrangements | travel coordination; travel booking; arranged travel; travel itineraries; coordinated travel; booked travel; booked flights; booking travel; arranging travel; booking flights; booked hotels; booked trains; booked trips; booked accommodation; booked airfare; organized travel; organised travel; planned travel; managed travel; handled travel; arranged flights; arranged business trips; arranged overseas trips; organized flights; organized business trips; organised flights; organised business trips; travel planning; flights and hotels; flights, hotels
International travel arrangements | arranged international travel; arranged overseas travel; booked international travel; booked overseas travel; coordinated international travel; coordinated overseas travel; organised international travel; organised overseas travel; organized international travel; organized overseas travel; arranging international travel; organized overseas trips; organised overseas trips; arranged visas; obtained visas; hotels and visas; flights and visas | Travel arrangements
Business correspondence | ?correspondence; drafting correspondence; drafted correspondence; letter writing; drafting letters; drafted letters; drafted memos; typed letters; typed memos; composed letters; composed memos; wrote letters; prepared letters
Email management | inbox management; managed inbox; triaged inbox; handled inbox; monitored inbox; shared inbox
Phone handling | answering phones; answered phones; answer phones; phone etiquette; telephone etiquette; telephone skills; phone skills; telephone manner; screening calls; answered incoming calls; answered calls; answered the phone; answered telephones; answered phone calls; answering calls; answering telephones; answering phone calls; answering the phone; routed calls; screened calls; transferred calls; directed calls; fielded calls; took calls; answered lines; answered switchboard
?Reception | front desk; receptionist duties; greeting visitors; greeted visitors; greet visitors; reception duties; signed in visitors; welcomed visitors; greeted clients; welcomed clients; covered reception; ran reception; staffed reception; manned reception; visitor badges; visitor passes; front-of-house reception
Data entry | entered data; entering data; data input; Dateneingabe; saisie de données; entrada de datos; 数据录入; keyed in; keyed data; keyed orders; keying in; keying data; keying orders; inputted data; inputting data; enter data; keystrokes per hour; keyed records; keyed forms; keyed applications; keyed claims; entered records; entered customer details; entered information; inputted records; inputted customer details; inputted information; input data; input customer details; input information; input records
Typing | touch typing; keyboarding; WPM; words per minute; words a minute
Ten-key | 10-key | Data entry
?Transcription | audio typing; dictation; ?transcribing; BigHand; digital dictation; transcribed dictation; transcribed recordings
Shorthand | stenography
?Filing | filing systems; ?file management; electronic filing; maintained files; file maintenance; filed documents; filed paperwork; filed records; filed contracts; organized files; organised files; kept files
Records management | record keeping; recordkeeping; records retention; maintaining records; maintained records; ?archiving; records maintenance; maintenance of records; retention schedules; archived files; archived records; purged files; purged records; kept records; updated records
Document management | document management systems
Document preparation | prepared documents; preparing documents
Scanning and copying | photocopying; faxing; document scanning; photocopied; scanned documents
Mail handling | mail distribution; mailroom; sorting mail; incoming mail; outgoing mail; sorted mail; distributed mail; opened mail; franked; incoming post; handled mail; handled the post; sorted post
Office supplies management | ordering supplies; ordered supplies; office supplies; ordered stationery; ordering stationery; order stationery
Report writing | preparing reports; prepared reports; prepare reports; report preparation; drafting reports; wrote reports; drafted reports; authored reports; produced reports
Presentation design | slide decks; pitch decks; preparing presentations; prepared presentations; built slides; created decks; created slides; designed decks; designed slides; prepared decks; prepared slides; produced decks; produced slides; created presentations; built presentations; designed presentations; put together slides
Internet research | online research; desk research

## Office work | certificate
Microsoft Office Specialist | | Microsoft Office
Certified Administrative Professional | | Administrative support
ICDL | ECDL | Computer literacy

## Customer service | skill
Customer service | customer care; customer support; client service; client support; customer assistance; assisted customers; assisting customers; assist customers; Kundenservice; Kundenbetreuung; service client; atención al cliente; servicio al cliente; 客户服务; helped customers; served customers; helping customers; serving customers; helped shoppers; assisted shoppers; greeted customers; welcomed customers; advised customers; supported customers; served shoppers; assisted guests; helped guests
Customer relations | client relations; customer-facing; client-facing; customer interactions; client interactions | Customer service
Customer experience | ?CX; client experience
Customer satisfaction | client satisfaction; CSAT; Net Promoter Score; ?NPS
Customer enquiries | customer inquiries; customer queries; customer questions; client inquiries; answered customers' questions; answering customers' questions; answered inquiries; answered enquiries; answered queries; handled inquiries; handled enquiries; responded to inquiries; responded to enquiries | Customer service
Complaint handling | customer complaints; complaint resolution; resolving complaints; resolved complaints; handling complaints; resolved customer issues; resolving customer issues; service recovery; handled complaints; handle complaints; resolve complaints; dealt with complaints; guest complaints; irate customers; irate guests; irate callers; upset customers; upset guests; upset callers; angry customers; angry guests; angry callers; unhappy customers; unhappy guests; unhappy callers; dissatisfied customers; dissatisfied guests; dissatisfied callers; investigated complaints; addressed complaints; settled complaints; frustrated customers; frustrated callers; frustrated guests; difficult customers; difficult callers; difficult guests; disgruntled customers; disgruntled callers; disgruntled guests; calmed customers; calmed callers; calmed guests; de-escalated customers; resolved billing disputes; resolved customer concerns; resolved customer problems; resolved guest issues; client complaints | Customer service
Escalation management | customer escalations; escalated calls; escalation handling; handled escalations; took escalations; resolved escalations; supervisor calls | Customer service
Call centre operations | call center; call centre; contact center; contact centre; Callcenter; centre d'appels; 呼叫中心; call queue; call floor; phone queue | Customer service
Inbound calls | inbound calling; call handling; high call volume; took incoming calls; handled incoming calls; handling incoming calls; received incoming calls | Phone handling
Outbound calls | outbound calling | Phone handling
Live chat support | live chat; chat support; web chat; by chat; via chat; over chat; handled chats; answered chats; chat and email; email and chat | Customer service
Email support | answered customer emails; handled customer emails; email tickets; email enquiries; email inquiries; support emails | Customer service
Call quality monitoring | call monitoring; call quality; call calibration | Call centre operations
Call centre metrics | average handle time; AHT; first call resolution; first contact resolution | Call centre operations
Workforce management | WFM
Order processing | order entry; order management; processing orders; processed orders; entered sales orders; entered customer orders; entering sales orders; entering customer orders; processed customer orders; processed sales orders; entered orders; took phone orders; sales orders
Returns processing | returns and exchanges; refunds and exchanges; processing returns; processed returns; processed refunds; issued refunds; handled returns; arranged returns
Customer success | ?client success; customer health scores
Customer onboarding | client onboarding; onboarded customers; onboarded clients; onboarded accounts; onboarding customers; onboarding clients; kickoff to go-live
Customer retention | client retention; churn reduction; reduced churn; customer loyalty; cut churn; lowered churn; reducing churn; net revenue retention; gross revenue retention; retained customers; retained clients; retained accounts; at-risk accounts; at-risk customers; logo retention; churn rate; ?churn
Contract renewals | renewals management; subscription renewals; renewed contracts; renewed accounts; renewed subscriptions; owned renewals; closed renewals; negotiated renewals; ?renewals
Business reviews | quarterly business reviews; QBR; executive business reviews; quarterly account reviews
Voice of the customer | customer feedback; customer surveys
Business process outsourcing | BPO

## Customer service | tool
Zendesk | | Ticketing systems
Freshdesk | | Ticketing systems
?Intercom | | Ticketing systems
Help Scout | | Ticketing systems
Kustomer | | Ticketing systems
Gorgias | | Ticketing systems
Salesforce Service Cloud | Service Cloud | Salesforce
Genesys
Five9
NICE CXone | inContact
Interactive voice response | IVR
Gainsight | | Customer success
ChurnZero | | Customer success
`;
