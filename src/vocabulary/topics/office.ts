export default `
# topic | words of job titles ("?" marks a mere hint) | close topics

## Kinds of work
Managing | ?manager; ?management; ?managing; ?supervisor; ?superintendent; ?leader; ?lead; ?head; ?foreman; ?captain | Directing
Directing | ?director; ?head; ?chief; ?vp; ?vice president; ?svp; ?evp; ?avp; ?president
Assisting | ?assistant; ?aide; ?helper; ?attendant; ?clerk; ?coordinator; ?associate; ?worker; ?coordination
Learning the work | ?intern; ?internship; ?trainee; ?apprentice; ?student; ?co op; ?graduate; ?volunteer
Advising | ?consultant; ?advisor; ?adviser; ?advisory; ?specialist; ?expert
Analysing | ?analyst; ?analysis
Representing | ?representative; ?agent; ?executive; ?officer
Designing | ?designer; ?design
Technical work | ?technician; ?technologist; ?technical; ?operator; ?engineer; ?engineering

## Management
General management | ceo; chief executive; general manager; managing director; ?president; executive director; country manager; ?general; ?regional; ?division; ?business unit; managing partner; ?vice president; ?vp; ?deputy director; chief administrative | Ownership; Operations; Strategy; Governance; Business development
Ownership | owner; founder; cofounder; entrepreneur; proprietor; ?partner; startup; franchisee; self employed; ?franchise; shareholder; founding partner; co founder
Governance | board; chairman; chairwoman; chairperson; ?chair; trustee; non executive; ?governance; company secretary; corporate secretary
Operations | ?operations; ?operational; coo; chief operating; business operations; ?business; business manager; ?service center; ?workflow | Process improvement
Strategy | strategy; strategic; strategist; ?planning; ?transformation; ?innovation; corporate development; ?initiatives; chief of staff; ?business planning; corporate planning | Consulting; Business development; Mergers; General management; Market research
Consulting | management consultant; business consultant; consulting; consultancy; engagement manager; ?consultant; ?business; ?change; ?organizational; ?effectiveness | Business analysis; Process improvement; Projects
Process improvement | lean; six sigma; black belt; continuous improvement; ?improvement; ?excellence; kaizen; ?process; ?productivity; performance improvement; operational excellence; ?optimization | Industrial engineering; Quality; Business analysis

## Projects and products
Projects | project; pmo; ?program; ?programme; ?delivery; ?portfolio; ?implementation; project controls; ?deployment; ?rollout; ?transition | Agile delivery; Operations; Business analysis
Agile delivery | scrum; agile; scrum master; agile coach; release train; kanban; product owner | Product management
Product management | ?product; product manager; product management; product owner; ?roadmap | Brands; Marketing; Business analysis
Business analysis | business analyst; business analysis; business systems; systems analyst; requirements; ?functional; business process | Business software; Data analysis

## Office work
Secretarial | secretary; secretarial; administrative; ?administration; ?administrator; executive assistant; personal assistant; pa; ?office; office manager; virtual assistant; admin; office administrator; administrative assistant | Clerical; Reception
Clerical | clerical; ?clerk; data entry; typist; filing; ?file; ?office; back office; word processor; transcriptionist; stenographer; ?processor; ?processing; mailroom; keyer; scanning | Records
Reception | receptionist; reception; front desk; front office; switchboard; greeter; telephonist; telephone operator | Hotel front office; Customer care
Records | records; document control; document controller; ?document; ?documentation; ?registrar | Libraries

## Customer service
Customer care | customer service; customer care; customer support; client services; ?customer; ?client; customer experience; customer relations; member services; complaints; ?service; ?support; csr; customer relationship; client service; guest service; ?loyalty; ?retention | Call centres; Client accounts
Call centres | call center; call centre; contact center; contact centre; inbound; ?outbound; ?telephone; ?phone; ?chat | Telesales

## Human resources
HR | hr; human resources; human capital; ?personnel; personnel manager; personnel officer; ?people; hrbp; ?employee; ?workforce; chro; hris; ?talent; ?culture; diversity; ?generalist; ?onboarding; ?relocation; human resource; people operations; talent management | Recruiting; Pay and benefits; Labour relations; Staff training
Recruiting | recruiter; recruiting; recruitment; talent acquisition; staffing; sourcer; headhunter; executive search; resourcing; resourcer; ?hiring; ?placement; ?talent; ?employment; search consultant; placement consultant; ?selection; employment agent | Careers advice
Pay and benefits | compensation; benefits; rewards; remuneration; pension; ?retirement; global mobility | Payroll
Labour relations | employee relations; labor relations; labour relations; industrial relations; ?union
Staff training | training; ?trainer; learning and development; ?learning; facilitator; organizational development; organisational development; talent development; leadership development; ?enablement; corporate trainer; ?organizational | Curriculum; Personal coaching
Personal coaching | life coach; executive coach; business coach; leadership coach; ?coach; ?mentor; ?speaker; motivational | Careers advice

## Sales
Selling | sales; salesman; saleswoman; salesperson; seller; selling; account executive; ?commercial; ?territory; ?revenue; ?dealer; ?distributor; ?area; ?regional; canvasser; ?wholesale; wholesaler; ?merchant; ?trade; outside sales | Client accounts; Business development; Telesales; Technical sales; Marketing
Client accounts | account manager; account management; account director; key account; ?account; national account; customer success; client success; ?relationship; client partner; client relations; ?client; renewals
Business development | business development; business developer; new business; partnerships; alliances; ?channel; ?growth; market development | Marketing; Client accounts
Telesales | telesales; telemarketer; telemarketing; inside sales; sales development; lead generation; appointment setter; sdr; bdr
Technical sales | presales; pre sales; sales engineer; technical sales; solutions consultant; application engineer; ?solutions
Bids | bid; proposal; tender; ?capture; rfp | Contracts
Medical sales | medical representative; medical sales; pharmaceutical sales; pharmaceutical representative | Drug development

## Retail
Shop floor | retail; store; ?shop; sales associate; sales assistant; shop assistant; shopkeeper; boutique; showroom; ?floor; ?department; supermarket; grocery; shopper; ?counter; bookseller; keyholder; key holder; ?outlet; bagger; bookshop; drugstore; newsagent; gift shop; floor manager; floor supervisor | Tills; Merchandising; Selling
Tills | cashier; checkout; ?cash; till; ?teller; ?ticket; box office | Customer care
Merchandising | merchandiser; merchandising; merchandise; ?category; allocator; ?assortment; stocker; shelf; replenishment; ?visual; visual merchandiser; ?display; window dresser | Purchasing
Online trade | ecommerce; e commerce; marketplace; ?online; amazon; shopify; omnichannel | Digital marketing

## Marketing
Marketing | marketing; marketer; cmo; ?campaign; ?market; marcom; demand generation; ?audience; ?integrated | Brands; Digital marketing; Advertising; Public relations; Market research; Promotions; Product management
Brands | brand; branding; trade marketing; product marketing; ?consumer; brand planner | Advertising; Market research
Digital marketing | digital marketing; online marketing; internet marketing; seo; sem; ppc; ?search; ?digital; ?email; affiliate; ?growth; ?crm; ?paid; programmatic; ?internet; ?acquisition; paid media; digital media | Social media; Advertising
Social media | social media; community manager; influencer; ?content; blogger; youtuber; content creator; vlogger; blog; new media | Writing
Advertising | advertising; ad; media buyer; media planner; ?media; ?agency; account planner; account supervisor; ?creative; ?traffic; copywriter; copy; copywriting; creative services; media director; media supervisor; media manager; account strategist; ad operations; ?creative director | Graphic design; Social media; Writing; Public relations
Market research | market research; market researcher; insights; market analyst; market intelligence; competitive intelligence; ?survey; ?interviewer | Data analysis
Promotions | promotions; promoter; promotional; ambassador; demonstrator; sponsorship; street team | Events
Public relations | public relations; pr; publicist; publicity; communications; ?press; media relations; spokesperson; public affairs; public information; corporate affairs; external affairs; speechwriter; communication; media officer; press officer | Journalism; Social media; Events
Events | event; wedding; conference; ?meeting; ?exhibition; festival; trade show; ?party; ?venue; convention; special events; ?show; ?banquet | Catering; Hotel front office; Travel

## Accounting
Accounts | accountant; accounting; accountancy; cpa; ledger; ?controller; comptroller; financial reporting; ?reconciliation; ?accounts; ?cost; ?chartered; articled; fixed assets; ?statutory; ?consolidation | Bookkeeping; Audit; Tax; Corporate finance
Bookkeeping | bookkeeper; bookkeeping; payable; receivable; billing; biller; invoice; invoicing; accounts assistant; accounts clerk | Payroll; Debt collection
Payroll | payroll; timekeeper; wages
Audit | audit; auditor; ?assurance; internal control; sox; ?examiner; forensic accountant | Risk; Compliance
Tax | tax; taxation; vat; transfer pricing; enrolled agent; revenue agent; internal revenue
Debt collection | collections; ?collector; debt; credit control; credit controller; ?recovery; bailiff; insolvency; foreclosure; bankruptcy; repossession | Lending

## Finance and banking
Corporate finance | finance; financial; cfo; fp and a; budget; ?controller; controlling; ?pricing; ?forecasting; ?fiscal; bursar; financial planning; financial analyst; ?price; ?funding; ?commercial finance | Treasury; Mergers; Investing
Treasury | treasury; treasurer; cash management; liquidity; foreign exchange; fx; asset liability; ?currency; ?cash | Trading
Branch banking | bank; banker; banking; teller; ?branch; credit union; ?deposit; ?payments; relationship manager; relationship officer; financial institutions; ?vault | Lending; Wealth; Mergers; Treasury
Lending | loan; lending; lender; credit; mortgage; ?underwriter; ?origination; ?originator; trade finance; ?leasing; ?rating; ?closer; ?closing; pawnbroker | Risk; Property sales
Mergers | investment banking; investment banker; m and a; mergers; ?acquisitions; private equity; venture; capital markets; structured finance; corporate finance; ?valuation; ?transaction; leveraged finance; corporate development; project finance; corporate banking | Investing
Investing | investment; investor; ?portfolio; equity; ?fund; ?asset; hedge; fixed income; securities; ?capital; equity research; quant; ?quantitative; mutual fund; asset management; portfolio management; portfolio manager; ?institutional; ?dividend | Trading; Wealth
Trading | trader; trading; ?broker; stockbroker; brokerage; derivatives; commodities; ?futures; ?options; ?settlements; middle office; ?proprietary; ?trade; ?exchange
Wealth | wealth; financial advisor; financial adviser; financial planner; financial consultant; financial representative; private banking; private banker; private client; paraplanner; ?trust; financial services; ?retirement | Insurance
Risk | risk; fraud; aml; kyc; money laundering; financial crime | Compliance; Investing; Insurance
Economics | economist; economics; economic; econometrician | Statistics; Policy

## Insurance
Insurance | insurance; underwriter; underwriting; reinsurance; ?broker; casualty; annuity; personal lines; commercial lines; life insurance; ?agency; ?liability | Claims; Actuarial work
Claims | claims; adjuster; loss adjuster; subrogation; workers compensation
Actuarial work | actuary; actuarial | Statistics; Risk

## Law
Legal practice | lawyer; attorney; solicitor; barrister; counsel; legal; law; litigation; litigator; prosecutor; public defender; ?advocate; ?trial; jurist; ?criminal; conveyancer; notary; ?probate; ?appeals; ?immigration; legal counselor; general counsel; district attorney | Legal support; Courts; Patents; Contracts; Compliance
Legal support | paralegal; legal assistant; legal secretary; law clerk; docket; ediscovery | Courts
Courts | judge; judicial; court; magistrate; arbitrator; mediator; ?justice; tribunal; adjudicator; court reporter; bailiff
Patents | patent; trademark; intellectual property; copyright; ?licensing
Compliance | compliance; ?regulatory; privacy; ?ethics; data protection; ?governance
Contracts | contracts; contract manager; contract administrator; contract specialist; subcontracts; ?negotiator | Purchasing

## Property
Property sales | real estate; realtor; estate agent; realty; ?property; ?broker; ?land; ?listing; escrow; ?title; ?homes; landman; new home; home sales; ?residential; ?closing; managing broker; right of way | Property management; Valuing
Property management | property; leasing; lettings; landlord; tenant; tenancy; apartment; ?housing; ?estate; resident manager; ?rental; ?lease; community association | Facilities
Valuing | appraiser; appraisal; valuer; ?valuation; ?assessor; auctioneer; auction

## Government and causes
Policy | policy; legislative; government; political; lobbyist; parliamentary; congressional; senate; government relations; public affairs; ?campaign; ?advocacy; ?election; ?federal; ?governmental; ?regulation; human rights | Public office; Diplomacy; Economics; Social sciences
Public office | mayor; councillor; council; senator; civil servant; city manager; ?municipal; ?county; ?commissioner; ?minister; public administration; ?eligibility; deputy minister; deputy secretary; permanent secretary; economic development; public sector; ?permit; ?city | Town planning
Diplomacy | diplomat; diplomatic; consul; consular; embassy; attache; foreign service; foreign affairs; international relations; ?ambassador
Fundraising | fundraiser; fundraising; donor; giving; gifts; philanthropy; advancement; grant; development officer; alumni; ?foundation; ?membership; major gifts; annual fund; annual giving; planned giving; director of development; development director; ?stewardship | Charities; Events
Charities | nonprofit; non profit; charity; ngo; humanitarian; ?volunteer; outreach; ?community; organizer; organiser; activist; peace corps; americorps; monitoring and evaluation | Social work
`;
