export default `
# topic | words of job titles ("?" marks a mere hint) | close topics

## Kinds of work
Managing | ?manager; ?management; ?managing; ?supervisor; ?superintendent; ?leader; ?lead; ?head | Directing
Directing | ?director; ?head; ?chief; ?vp; ?vice president; ?svp; ?evp; ?avp; ?president
Assisting | ?assistant; ?aide; ?helper; ?attendant; ?clerk; ?coordinator; ?associate; ?worker
Learning the work | ?intern; ?internship; ?trainee; ?apprentice; ?student; ?co op; ?graduate; ?volunteer
Advising | ?consultant; ?advisor; ?adviser; ?advisory; ?specialist; ?expert
Analysing | ?analyst; ?analysis
Representing | ?representative; ?agent; ?executive; ?officer
Technical work | ?technician; ?technologist; ?technical; ?operator; ?engineer

## Management
General management | ceo; chief executive; general manager; managing director; ?president; executive director; country manager; ?general; ?regional; ?division; ?business unit; managing partner; ?vice president; ?vp | Ownership; Operations; Strategy; Governance
Ownership | owner; founder; cofounder; entrepreneur; proprietor; ?partner; startup; franchisee; self employed; ?franchise
Governance | board; chairman; chairwoman; chairperson; ?chair; trustee; non executive; ?governance; company secretary; corporate secretary
Operations | ?operations; ?operational; coo; chief operating; business operations; ?business; business manager | Process improvement
Strategy | strategy; strategic; strategist; ?planning; ?transformation; ?innovation; corporate development; ?initiatives; chief of staff | Consulting; Business development; Mergers
Consulting | management consultant; business consultant; consulting; consultancy; engagement manager; ?consultant; ?business; ?change | Business analysis
Process improvement | lean; six sigma; black belt; continuous improvement; ?improvement; ?excellence; kaizen; ?process; ?productivity | Industrial engineering; Quality

## Projects and products
Projects | project; pmo; ?program; ?programme; ?delivery; ?portfolio; ?implementation; project controls | Agile delivery
Agile delivery | scrum; agile; scrum master; agile coach; release train; kanban; product owner | Product management
Product management | ?product; product manager; product management; product owner; ?roadmap | Brands
Business analysis | business analyst; business analysis; business systems; systems analyst; requirements; ?functional; business process | Business software; Data analysis

## Office work
Secretarial | secretary; secretarial; administrative; ?administration; ?administrator; executive assistant; personal assistant; pa; ?office; office manager; virtual assistant | Clerical; Reception
Clerical | clerical; ?clerk; data entry; typist; filing; ?file; ?office; back office; word processor; transcriptionist; stenographer; ?processor; ?processing; mailroom; keyer; scanning | Records
Reception | receptionist; reception; front desk; front office; switchboard; greeter; telephonist; telephone operator | Hotel front office
Records | records; document control; document controller; ?document; ?documentation; ?registrar | Libraries

## Customer service
Customer care | customer service; customer care; customer support; client services; ?customer; ?client; customer experience; customer relations; member services; complaints; ?service; ?support; csr | Call centres; Client accounts
Call centres | call center; call centre; contact center; contact centre; inbound; ?outbound; ?telephone; ?phone; ?chat | Telesales

## Human resources
HR | hr; human resources; human capital; personnel; ?people; hrbp; ?employee; ?workforce; chro; hris; ?talent; ?culture; diversity | Recruiting; Pay and benefits; Labour relations; Staff training
Recruiting | recruiter; recruiting; recruitment; talent acquisition; staffing; sourcer; headhunter; executive search; resourcing; resourcer; ?hiring; ?placement; ?talent; ?employment | Careers advice
Pay and benefits | compensation; benefits; rewards; remuneration; pension; ?retirement; global mobility | Payroll
Labour relations | employee relations; labor relations; labour relations; industrial relations; ?union
Staff training | training; ?trainer; learning and development; ?learning; facilitator; organizational development; organisational development; talent development; leadership development; ?enablement | Curriculum; Personal coaching
Personal coaching | life coach; executive coach; business coach; leadership coach; ?coach; ?mentor; ?speaker; motivational | Careers advice

## Sales
Selling | sales; salesman; saleswoman; salesperson; seller; selling; account executive; ?commercial; ?territory; ?revenue; ?dealer; ?distributor; ?area; ?regional; canvasser | Client accounts; Business development; Telesales; Technical sales
Client accounts | account manager; account management; account director; key account; ?account; national account; customer success; client success; ?relationship; client partner; client relations; ?client; renewals
Business development | business development; business developer; new business; partnerships; alliances; ?channel; ?growth; market development
Telesales | telesales; telemarketer; telemarketing; inside sales; sales development; lead generation; appointment setter; sdr; bdr
Technical sales | presales; pre sales; sales engineer; technical sales; solutions consultant; application engineer; ?solutions
Bids | bid; proposal; tender; ?capture; rfp | Contracts
Medical sales | medical representative; medical sales; pharmaceutical sales; pharmaceutical representative | Drug development

## Retail
Shop floor | retail; store; ?shop; sales associate; sales assistant; shop assistant; shopkeeper; boutique; showroom; ?floor; ?department; supermarket; grocery; shopper; ?counter; bookseller; keyholder; key holder; ?outlet | Tills; Merchandising; Selling
Tills | cashier; checkout; ?cash; till; ?teller; ?ticket; box office | Customer care
Merchandising | merchandiser; merchandising; merchandise; ?category; allocator; ?assortment; stocker; shelf; replenishment; ?visual | Purchasing
Online trade | ecommerce; e commerce; marketplace; ?online; amazon; shopify; omnichannel | Digital marketing

## Marketing
Marketing | marketing; marketer; cmo; ?campaign; ?market; marcom; demand generation | Brands; Digital marketing; Advertising; Public relations; Market research
Brands | brand; branding; trade marketing; product marketing; ?consumer | Advertising
Digital marketing | digital marketing; online marketing; internet marketing; seo; sem; ppc; ?search; ?digital; ?email; affiliate; ?growth; ?crm; ?paid; programmatic | Social media; Advertising
Social media | social media; community manager; influencer; ?content; blogger; youtuber; content creator | Writing
Advertising | advertising; ad; media buyer; media planner; ?media; ?agency; account planner; account supervisor; ?creative; ?traffic; copywriter | Graphic design
Market research | market research; market researcher; insights; market analyst; market intelligence; competitive intelligence; ?survey; ?interviewer | Data analysis
Promotions | promotions; promoter; promotional; ambassador; demonstrator; sponsorship; street team | Events
Public relations | public relations; pr; publicist; publicity; communications; ?press; media relations; spokesperson; public affairs; public information; corporate affairs; external affairs; speechwriter | Journalism; Social media
Events | event; wedding; conference; ?meeting; ?exhibition; festival; trade show; ?party; ?venue; convention | Catering

## Accounting
Accounts | accountant; accounting; accountancy; cpa; ledger; ?controller; comptroller; financial reporting; ?reconciliation; ?accounts; ?cost | Bookkeeping; Audit; Tax; Corporate finance
Bookkeeping | bookkeeper; bookkeeping; payable; receivable; billing; biller; invoice; invoicing; accounts assistant; accounts clerk | Payroll; Debt collection
Payroll | payroll; timekeeper; wages
Audit | audit; auditor; ?assurance; internal control; sox; ?examiner; forensic accountant | Risk; Compliance
Tax | tax; taxation; vat; transfer pricing; enrolled agent; revenue agent
Debt collection | collections; ?collector; debt; credit control; credit controller; ?recovery; bailiff; insolvency | Lending

## Finance and banking
Corporate finance | finance; financial; cfo; fp and a; budget; ?controller; controlling; ?pricing; ?forecasting; ?fiscal; bursar | Treasury
Treasury | treasury; treasurer; cash management; liquidity; foreign exchange; fx | Trading
Branch banking | bank; banker; banking; teller; ?branch; credit union; ?deposit; ?payments; relationship manager; relationship officer | Lending; Wealth; Mergers
Lending | loan; lending; lender; credit; mortgage; ?underwriter; ?origination; ?originator; trade finance; ?leasing
Mergers | investment banking; investment banker; m and a; mergers; ?acquisitions; private equity; venture; capital markets; structured finance; corporate finance; ?valuation; ?transaction | Investing
Investing | investment; investor; ?portfolio; equity; ?fund; ?asset; hedge; fixed income; securities; ?capital; equity research; quant; ?quantitative | Trading; Wealth
Trading | trader; trading; ?broker; stockbroker; brokerage; derivatives; commodities; ?futures; ?options; ?settlements; middle office
Wealth | wealth; financial advisor; financial adviser; financial planner; financial consultant; financial representative; private banking; private banker; private client; paraplanner; ?trust; financial services; ?retirement | Insurance
Risk | risk; fraud; aml; kyc; money laundering; financial crime | Compliance
Economics | economist; economics; economic; econometrician | Statistics; Policy

## Insurance
Insurance | insurance; underwriter; underwriting; reinsurance; ?broker; casualty; annuity | Claims; Actuarial work
Claims | claims; adjuster; loss adjuster; subrogation; workers compensation
Actuarial work | actuary; actuarial | Statistics; Risk

## Law
Legal practice | lawyer; attorney; solicitor; barrister; counsel; legal; law; litigation; litigator; prosecutor; public defender; ?advocate; ?trial; jurist; ?criminal; conveyancer; notary | Legal support; Courts; Patents
Legal support | paralegal; legal assistant; legal secretary; law clerk; docket; ediscovery | Courts
Courts | judge; judicial; court; magistrate; arbitrator; mediator; ?justice; tribunal; adjudicator; court reporter
Patents | patent; trademark; intellectual property; copyright; ?licensing
Compliance | compliance; ?regulatory; privacy; ?ethics; data protection; ?governance
Contracts | contracts; contract manager; contract administrator; contract specialist; subcontracts; ?negotiator | Purchasing

## Property
Property sales | real estate; realtor; estate agent; realty; ?property; ?broker; ?land; ?listing; escrow; ?title; ?homes | Property management; Valuing
Property management | property; leasing; lettings; landlord; tenant; tenancy; apartment; ?housing; ?estate; resident manager; ?rental | Facilities
Valuing | appraiser; appraisal; valuer; ?valuation; ?assessor; auctioneer; auction

## Government and causes
Policy | policy; legislative; government; political; lobbyist; parliamentary; congressional; senate; government relations; public affairs; ?campaign; ?advocacy; ?election | Public office; Diplomacy
Public office | mayor; councillor; council; senator; civil servant; city manager; ?municipal; ?county; ?commissioner; ?minister; public administration; ?eligibility
Diplomacy | diplomat; diplomatic; consul; consular; embassy; attache; foreign service; foreign affairs; international relations; ?ambassador
Fundraising | fundraiser; fundraising; donor; giving; gifts; philanthropy; advancement; grant; development officer; alumni; ?foundation; ?membership | Charities
Charities | nonprofit; non profit; charity; ngo; humanitarian; ?volunteer; outreach; ?community; organizer; organiser; activist; peace corps; americorps; monitoring and evaluation | Social work
`;
