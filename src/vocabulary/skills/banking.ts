export default `
# name | aliases | implies

## Banking | skill
Banking | banking operations; bank operations; banking products; banking services; Bankwesen; banca; 银行业务 | Financial services
Retail banking | consumer banking; personal banking; branch banking | Banking
Commercial banking | business banking; corporate banking; small business banking; wholesale banking | Banking
Digital banking | online banking; mobile banking; internet banking | Banking
Islamic banking | Islamic finance | Banking
Correspondent banking | nostro accounts | Banking
Branch operations | branch management
Teller operations | teller transactions; teller line; ?deposits and withdrawals; check cashing; cashing checks; teller drawer; processed deposits and withdrawals | Retail banking; Cash handling
Vault operations | vault management; cash vault; ?dual control; counted vault; balanced vault; audited vault | Banking
ATM servicing | ATM balancing; ATM replenishment | Banking
Account opening | opening new accounts; open new accounts; opened new accounts; new account opening; opened checking accounts; opened savings accounts; opened bank accounts; opened deposit accounts; opened current accounts; opened checking and savings; opening accounts
Deposit products | deposit accounts; checking accounts; ?savings accounts; certificates of deposit; deposit operations | Banking
Bank deposits | daily deposits; night deposits
Safe deposit boxes | safe deposit | Retail banking
Negotiable instruments | cashier's checks; money orders; traveler's checks
Wire transfers | funds transfers; Fedwire; wire payments
ACH payments | ACH; NACHA; electronic funds transfer
Bacs payments | BACS
SEPA payments | ?SEPA
SWIFT messaging | SWIFT payments; ISO 20022; MT103 | Banking
Payment processing | processing payments; process payments; processed payments; payment operations; credit card transactions; credit card processing; took payments; collected payments; accepted payments; received payments; taking payments; card payments; processed transactions; collected copays
Merchant services | merchant acquiring; card issuing | Financial services
Chargebacks | chargeback disputes; card disputes
Lockbox processing | lockbox; remote deposit capture; item processing
Trade finance | letters of credit; documentary collections; bank guarantees | Finance
Financial technology | fintech

## Lending | skill
Lending | ?loans; loan products; Kreditgeschäft; 信贷 | Financial services
Consumer lending | consumer loans; personal loans; auto loans; installment loans | Lending
Commercial lending | commercial loans; business loans; business lending; C&I lending | Lending
Commercial real estate lending | CRE lending; construction loans; construction lending | Commercial lending
SBA lending | SBA loans; SBA 7(a) | Commercial lending
Asset-based lending | ?borrowing base | Commercial lending
Invoice factoring | | Commercial lending
Equipment finance | | Commercial lending
Syndicated lending | syndicated loans; loan syndication | Commercial lending
Agricultural lending | farm loans; agricultural loans | Lending
Microfinance | microcredit | Lending
Mortgage lending | mortgages; mortgage loans; home loans; residential lending; mortgage banking; refinance loans; purchase and refinance; remortgages | Lending
Home equity lending | HELOC; home equity loans; home equity lines of credit | Mortgage lending
Government-backed mortgages | FHA loans; VA loans; USDA loans; ?FHA; FHA, VA; FHA/VA; FHA and VA | Mortgage lending
Conforming loan guidelines | Fannie Mae; Freddie Mac; FNMA; FHLMC; conventional loans | Mortgage lending
Loan origination | originating loans; originate loans; originated loans; pre-approved borrowers; pre-approved buyers; took loan applications | Lending
Mortgage origination | originated mortgages; originating mortgages; closed mortgages; funded mortgages; originated home loans | Loan origination; Mortgage lending
Loan processing | loan applications; loan documentation; loan documents; loan files; mortgage processing | Lending
Loan underwriting | mortgage underwriting; credit underwriting | Lending; Underwriting
Loan closing | loan funding; mortgage closing; closing disclosures | Lending
Loan servicing | mortgage servicing; loan administration; loan operations | Lending
Loan structuring | credit structuring | Lending
Loan portfolio management | loan portfolio; loan review; credit portfolio | Lending
Loss mitigation | loan modification; loan workouts; foreclosure; default servicing | Lending
Credit analysis | credit assessment; creditworthiness; credit reports; financial spreading; credit review; 信用分析; credit memoranda | Finance
Credit scoring | credit scorecards; credit decisioning | Credit analysis
Skip tracing | | Debt collection

## Banking rules | skill
Banking regulations | bank regulations; banking compliance; bank compliance; banking laws | Banking
FCA regulations | FCA rules; FCA compliance; FCA handbook; FCA requirements; Consumer Duty; SMCR; SM&CR; Financial Conduct Authority | Regulatory compliance
Bank Secrecy Act | ?BSA; currency transaction reports; suspicious activity reports; filed CTRs; filed SARs; completed CTRs; completed SARs; prepared CTRs; prepared SARs | Banking regulations; Anti-money laundering
Mortgage disclosure rules | TRID; RESPA; TILA; Truth in Lending; Regulation Z; HMDA; SAFE Act | Lending
Fair lending | ECOA; Equal Credit Opportunity Act | Lending
Community Reinvestment Act | | Lending
UDAAP
Deposit regulations | Regulation CC; Reg CC; Regulation E; Reg E; Regulation DD | Banking regulations
Fair Debt Collection Practices Act | FDCPA | Debt collection
Fraud detection | fraud prevention; fraud investigation; fraud analysis; counterfeit detection
Bank regulatory reporting | FFIEC; FR Y-9C; COREP; FINREP | Banking regulations
Anti-money laundering | AML; BSA/AML; transaction monitoring; Geldwäscheprävention; 反洗钱
Know your customer | KYC; customer due diligence; enhanced due diligence; beneficial owners; beneficial ownership; CDD reviews; EDD reviews; politically exposed persons; PEP screening; source of funds checks
Sanctions screening | OFAC; sanctions compliance
Regulatory reporting | regulatory filings

## Banking software | tool
Core banking systems | core banking | Banking
Fiserv | Fiserv DNA; Fiserv Premier | Core banking systems
Jack Henry | Symitar; SilverLake | Core banking systems
Temenos | T24 | Core banking systems
Finacle | | Core banking systems
Oracle FLEXCUBE | Flexcube | Core banking systems
nCino | | Lending
Encompass LOS | Ellie Mae; Encompass 360; ICE Encompass | Mortgage lending
Calyx Point | Calyx | Mortgage lending
Desktop Underwriter | Loan Prospector; Loan Product Advisor; automated underwriting systems | Mortgage lending
LaserPro | Laser Pro | Lending
Loan IQ | LoanIQ | Lending

## Banking | licence
Mortgage Loan Originator licence | NMLS; NMLS license; NMLS registration; MLO license; Nationwide Multistate Licensing System; licensed mortgage loan originator; mortgage loan originator license; loan originator license | Lending

## Banking | certificate
CeMAP | Certificate in Mortgage Advice and Practice | Mortgage lending
Certified Regulatory Compliance Manager | CRCM | Banking regulations
Accredited ACH Professional | | ACH payments
Certified Anti-Money Laundering Specialist | ?CAMS; ACAMS | Anti-money laundering
`;
