export default `
# name | aliases | implies

## Accounting | skill
Accounting | accountancy; accounting principles; general accounting; Rechnungswesen; comptabilité; contabilidad; 会计
Bookkeeping | book keeping; full charge bookkeeping; double-entry bookkeeping; double-entry accounting; Buchhaltung; Buchführung; tenue de livres; 记账; kept the books; keeping the books; did the books; kept books; maintained the books; handled the books | Accounting
Financial accounting | corporate accounting; Finanzbuchhaltung; comptabilité générale; contabilidad financiera; 财务会计 | Accounting
Management accounting | managerial accounting; management accounts; contrôle de gestion; 管理会计; management accounts packs | Accounting
Cost accounting | standard costing; product costing; job costing; job cost accounting; Kostenrechnung; comptabilité analytique; 成本核算; standard costs | Accounting
Activity-based costing | ABC costing | Cost accounting
Cost allocation | overhead allocation; expense allocation; indirect cost rates | Accounting
Accounts payable | ?AP; A/P; payables; account payable; purchase ledger; bought ledger; Kreditorenbuchhaltung; comptabilité fournisseurs; cuentas por pagar; 应付账款; managed accounts payable; managing accounts payable; vendor bills; supplier bills; paid vendors; paid suppliers; entered bills; pay vendors; pay suppliers; full-cycle AP | Accounting
Accounts receivable | ?AR; A/R; receivables; account receivable; sales ledger; Debitorenbuchhaltung; comptabilité clients; cuentas por cobrar; 应收账款; managed accounts receivable; managing accounts receivable; worked the aging; AR aging; AR ledger; debtors ledger | Accounting
General ledger | ?GL; G/L; general ledger accounting; nominal ledger; ?ledger; Hauptbuch; grand livre; libro mayor; 总账 | Accounting
Subledger accounting | subledger; sub-ledger; ?subsidiary ledger | Accounting
Journal entries | journal postings; adjusting entries; journal vouchers; posting journals; accounting entries; booked JEs; posted JEs; prepared JEs; recorded JEs; posted journals; prepared journals; raised journals; manual journals; booked reclasses; booked monthly entries; posted reclasses; posted monthly entries; prepared reclasses; prepared monthly entries; recorded reclasses; recorded monthly entries; recurring entries; reclassification entries | General ledger
Chart of accounts | GL coding; account coding | General ledger
Trial balance | | General ledger
Month-end close | month-end closing; monthly close; monthly closing; month-end; period-end close; financial close; close the books; quarter-end close; quarterly close; Monatsabschluss; clôture mensuelle; cierre mensual; 月结; closed the books; closing the books; closed ledger; close checklist; close calendar; period close | Accounting
Year-end close | year-end closing; annual close; year-end accounts; Jahresabschluss; clôture annuelle; cierre anual; closed the fiscal year; closed out the fiscal year | Accounting
Account reconciliation | reconciliation; reconciled accounts; reconcile accounts; reconciling accounts; Kontenabstimmung; 对账; reconciled statements; reconciling discrepancies; ?reconciled; ?reconciling; tied out; tie-outs; account recs; suspense accounts
Bank reconciliation | reconciled bank statements; reconcile bank statements; reconciling bank statements; reconciled bank accounts; reconcile bank accounts; bank recs; rapprochement bancaire; conciliación bancaria; reconciled the bank; reconciling bank accounts; reconciled bank; reconciled checking accounts; reconciled cash accounts; reconciled cash book; balanced the bank; bank feeds | Account reconciliation; Accounting
Balance sheet reconciliation | general ledger reconciliation; GL reconciliation; reconcile balance sheet accounts; balance sheet recs; GL recs; reconciled balance sheet accounts; reconciled the balance sheet; reconciled GL accounts; reconciled general ledger accounts | Account reconciliation; General ledger
Credit card reconciliation | reconcile credit card statements; reconciled credit card statements | Account reconciliation
Accrual accounting | ?accruals; accruals and prepayments; prepaid expenses; ?deferrals; accrued liabilities; prepared accruals; monthly accruals; expense accruals; accrued expenses; accrued revenue; amortized prepaids; accruals and prepaids; prepaid amortization | Accounting
Accrual entries | booked accruals; posted accruals; accrual journals; posted prepayments; booked prepaids | Accrual accounting; Journal entries
Fixed asset accounting | fixed assets; fixed asset register; depreciation; amortization schedules; Anlagenbuchhaltung; asset register; capitalized assets; capitalised assets | Accounting
Inventory accounting | inventory valuation; inventory costing; ?cost of goods sold; ?COGS | Accounting
Intercompany accounting | ?intercompany; ?inter-company; intercompany reconciliation; intercompany eliminations; intercompany balances; intercompany transactions; intercompany recharges | Accounting
Financial consolidation | consolidated financial statements; group accounting; group consolidation; ?consolidations; Konzernabschluss; consolidated entities; consolidated subsidiaries; multi-entity consolidation | Financial reporting
Financial reporting | financial reports; reporting financier; Finanzberichterstattung; 财务报告
Financial statements | financial statement preparation; balance sheet; income statement; profit and loss statement; P&L statement; cash flow statement; états financiers; estados financieros; 财务报表; prepared P&Ls; monthly P&Ls; produced P&Ls; prepared annual accounts; prepared final accounts; produced annual accounts; produced final accounts; drafted annual accounts; drafted final accounts; prepared P&L; produced P&L | Financial reporting
Statutory reporting | statutory accounts; statutory financial statements; statutory accounting; Companies House filings; stat accounts | Financial reporting; Accounting
SEC reporting | SEC filings; Form 10-K; 10-Q; Form 8-K | Financial reporting
XBRL | iXBRL | Financial reporting
Technical accounting | accounting research; accounting memos; accounting policies | Accounting
GAAP | US GAAP; U.S. GAAP; generally accepted accounting principles; FASB | Accounting
UK GAAP | FRS 102; FRS 101 | Accounting
German GAAP | HGB; Handelsgesetzbuch | Accounting
IFRS | International Financial Reporting Standards; International Accounting Standards | Accounting
Governmental accounting | government accounting; GASB; public sector accounting; IPSAS | Accounting
Fund accounting | nonprofit accounting; non-profit accounting; restricted funds | Accounting
Grant accounting | | Accounting
Project accounting | percentage of completion; WIP schedules; WIP reporting | Accounting
Construction accounting | | Project accounting
Property accounting | real estate accounting; CAM reconciliation | Accounting
Investment accounting | NAV calculation; net asset value; partnership accounting; fund administration | Accounting
Trust accounting | IOLTA; client money accounting | Accounting
Public accounting | CPA firm; ?Big Four; ?Big 4 | Accounting
Forensic accounting | forensic audit | Accounting
Revenue recognition | ASC 606; IFRS 15; revenue accounting; deferred revenue | Accounting
Lease accounting | ASC 842; IFRS 16 | Accounting
Hedge accounting | ASC 815; derivative accounting | Accounting
Equity accounting | | Accounting
Stock-based compensation accounting | stock-based compensation; ASC 718 | Accounting
Purchase accounting | ASC 805; purchase price allocation; business combinations | Accounting
Multi-currency accounting | foreign currency translation; currency revaluation | Accounting
Financial recordkeeping | financial records; accounting records
Invoicing | invoices; billing; Rechnungsstellung; facturation; facturación; 开票; customer invoicing; client billing; customer invoices; invoiced; billed clients; billed customers
Invoice processing | processed invoices; process invoices; processing invoices; vendor invoices; supplier invoices; invoice coding; invoice approval; Rechnungsprüfung; coding invoices; coding of invoices; coded invoices; entered invoices; keyed invoices; vouchered invoices; approved invoices; posted invoices; matched invoices; logged invoices; coded bills; keyed bills; purchase invoices | Invoicing
Three-way matching | three-way match; 3-way match; 3-way matching; invoice matching; matched POs; matched invoices to POs; matched invoices against POs; matched invoices with POs; matching invoices to POs; matching invoices against POs; matching invoices with POs; matched invoices to purchase orders; matched invoices against purchase orders; matched invoices with purchase orders; match invoices to POs; match invoices to purchase orders; match invoices against POs; match invoices against purchase orders; match invoices with POs; match invoices with purchase orders; PO matching | Accounts payable; Invoice processing
Payment runs | check runs; cheque runs; vendor payments; supplier payments; disbursements; cut checks; cut cheques; cutting checks; cutting cheques; check batches; cheque batches; payment batches; weekly check run | Accounts payable
Cash application | cash posting; ?cash receipts; cash allocation; applied customer payments; posted customer payments; allocated customer payments; applied receipts; applied remittances; allocated receipts; allocated remittances; posted remittances; applied cash; applied payments; allocated cash; allocated payments; unapplied cash; unallocated cash | Accounts receivable
Debt collection | ?collections; credit control; credit and collections; collection calls; ?dunning; past due accounts; delinquent accounts; debt recovery; Mahnwesen; recouvrement; cobranza; chased debts; chased overdue; chased payments; chased late payers; chasing debts; chasing overdue; chasing payments; chasing late payers; chasing outstanding; overdue accounts; past due balances; collected past due; collected delinquent; collected overdue; chased debtors; chased arrears; chased invoices; overdue invoices; late invoices; past due invoices; unpaid invoices; overdue balances; overdue debt; debtor days; cut DSO; reduced DSO; lowered DSO
Aging reports | ageing reports; aged debtors; aged debt; aging analysis; days sales outstanding | Accounting
Order to cash | ?O2C; quote to cash
Record to report | R2R | Accounting
Expense reporting | expense reports; expense claims; travel and expense; T&E; submitted expenses; processed expenses; reconciled expenses; filed expenses; reconciled receipts; processed expense reimbursements; processed travel reimbursements
Petty cash | imprest
Escheatment | unclaimed property
Progress billing | AIA billing; pay applications; lien waivers; G702; G703; applications for payment; lien releases; pay apps; schedule of values | Invoicing
Inventory reconciliation | stock reconciliation | Account reconciliation; Inventory management
Vendor statement reconciliation | vendor reconciliation; supplier statement reconciliation; reconcile vendor statements; reconciled supplier statements; reconciled vendor statements; supplier reconciliations | Accounts payable; Account reconciliation
Vendor master data | vendor setup; vendor master file; W-9 | Accounts payable
Bad debt provisioning | bad debt; allowance for doubtful accounts; ?write-offs | Accounts receivable
Deductions management | customer deductions; short payments | Accounts receivable
Commission accounting | commission calculations | Accounting
Royalty accounting | | Accounting
Joint interest billing | joint venture accounting; oil and gas accounting | Accounting
Appropriations accounting | appropriated funds; budget execution; fiscal law | Governmental accounting
Impairment testing | goodwill impairment; fair value measurement | Accounting

## Payroll | skill
Payroll | payroll processing; payroll administration; processed payroll; Lohnbuchhaltung; Gehaltsabrechnung; Entgeltabrechnung; gestion de la paie; nóminas; 工资核算; pay runs; issued payslips; issued paychecks; payslips; off-cycle checks
Multi-state payroll | multistate payroll | Payroll
Global payroll | international payroll | Payroll
Certified payroll | prevailing wage; Davis-Bacon | Payroll
Union payroll | | Payroll
Payroll tax | payroll tax returns; Form 941; Form 940; ?withholding tax; filed 941s; prepared 941s; quarterly 941s; withholding returns; payroll tax filings; SUTA; FUTA; 941 filings | Payroll
Wage garnishments | garnishments | Payroll
PAYE | P45; P60; P11D; ?RTI; Real Time Information; ?FPS; RTI submissions; Full Payment Submissions; P46 | Payroll; Payroll tax
Payroll year-end | year-end payroll; issued W-2s; prepared W-2s; processed W-2s; W-2 processing; W-2 preparation; issued P60s; produced P60s | Payroll
Statutory pay | statutory payments; statutory sick pay; statutory maternity pay; statutory paternity pay; SSP and SMP; SSP, SMP; SMP and SSP; SMP, SSP | Payroll
Pension auto-enrolment | auto-enrolment; auto enrollment pensions; workplace pensions; NEST pensions; pension uploads; pension submissions | Payroll
1099 reporting | Form 1099; 1099 preparation; 1099 filing; 1099-NEC; 1099-MISC; issued 1099s; prepared 1099s; filed 1099s; processed 1099s

## Tax | skill
Taxation | ?tax; tax accounting; tax law; Steuerrecht; fiscalité; impuestos; 税务
Tax preparation | tax returns; tax filing; tax return preparation; Steuererklärung; déclarations fiscales; 纳税申报; prepared corporate returns; prepared partnership returns; prepared federal and state returns; prepared 1065s; filed 1065s | Taxation
Tax compliance | tax regulations; tax reporting | Taxation
Tax planning | tax strategy; tax advisory | Taxation
Tax research | | Taxation
Corporate tax | corporation tax; corporate income tax; Form 1120; 1120-S; 1120 returns; CT600; prepared 1120s; filed 1120s | Taxation
Individual tax | personal tax; individual income tax; Form 1040; self assessment tax | Taxation
Individual tax returns | prepared 1040s; filed 1040s; 1040 returns; prepared individual returns; self assessment returns; individual returns; personal tax returns | Individual tax; Tax preparation
Partnership tax | Form 1065; Schedule K-1 | Taxation
Estate and trust tax | estate tax; gift tax; inheritance tax; Form 1041 | Taxation
Sales and use tax | ?sales tax; ?use tax; sales tax returns; filed sales tax; remitted sales tax; monthly sales tax; quarterly sales tax | Taxation
State and local tax | multi-state tax; franchise tax | Taxation
?Property tax | ad valorem tax | Taxation
Value added tax | VAT; VAT returns; ?GST; indirect tax; Umsatzsteuer; ?TVA; ?IVA; 增值税; Making Tax Digital | Taxation
International tax | cross-border tax; expatriate tax | Taxation
Transfer pricing | | Taxation
Tax provision | ASC 740; deferred tax | Taxation
Tax controversy | tax audits; IRS audits; tax notices | Taxation
?Tax credits | R&D tax credits; ?tax incentives | Taxation
Capital gains tax | 1031 exchange | Taxation
Nonprofit tax | Form 990 | Taxation

## Audit | skill
Auditing | ?audit; audited; conduct audits; conducted audits; perform audits; performed audits; Wirtschaftsprüfung; auditoría; 审计
Internal audit | internal auditing; operational audit; interne Revision; audit interne; auditoría interna; 内部审计 | Auditing
External audit | financial audit; financial statement audit; statutory audit; audit and assurance; Abschlussprüfung; audit fieldwork; audit engagements | Auditing
Audit preparation | audit support; audit schedules; year-end audit; annual audit; audit readiness; PBC list; PBC schedules; PBC requests; PBC items; liaised with auditors; liaised with external auditors; worked with auditors; worked with external auditors; supported external audits; supported annual audits; supported year-end audits; coordinated external audits; coordinated annual audits; coordinated year-end audits; supporting external audits; assisted auditors; answered auditors; auditors' questions; auditors' queries; auditors' requests; audit queries; audit requests; contact for the auditors; liaison with auditors; schedules for auditors; schedules for the auditors; schedules for external auditors; schedules for the external auditors
Audit planning | audit programs; risk-based auditing; audit plan | Auditing
Audit workpapers | workpapers; work papers; ?working papers | Auditing
Substantive testing | audit sampling; audit testing | Auditing
Auditing standards | GAAS; PCAOB; GAGAS; International Standards on Auditing | Auditing
Internal controls | financial controls; accounting controls; segregation of duties; ICFR; contrôle interne; 内部控制
Controls testing | tests of controls; tested key controls; control walkthroughs; tested controls; testing of controls | Internal controls
SOX testing | SOX controls testing; tested SOX controls | Sarbanes-Oxley; Controls testing
Sarbanes-Oxley | SOX; SOX compliance; SOX 404; Sarbanes-Oxley Act; Section 404 | Internal controls
COSO framework | COSO | Internal controls
DCAA compliance | DCAA; Cost Accounting Standards; incurred cost submissions | Accounting

## Accounting software | tool
Accounting software | accounting systems; accounting packages; financial systems; financial software; bookkeeping software; accounting applications; accounting programs; accounting platforms; accounting tools; general ledger software
QuickBooks | Quick Books; QuickBooks Online; QuickBooks Pro; QuickBooks Desktop; QBO | Accounting software
Xero | | Accounting software
Sage accounting | ?Sage | Accounting software
Sage 50 | Sage Line 50; Peachtree; Simply Accounting | Sage accounting
Sage 100 | MAS 90; MAS 200 | Sage accounting
Sage 200 | | Sage accounting
Sage 300 | Accpac | Sage accounting
Sage Intacct | Intacct | Accounting software; Enterprise resource planning
Sage 300 CRE | ?Timberline | Accounting software
FreshBooks | | Accounting software
Zoho Books | | Accounting software
MYOB | | Accounting software
TallyPrime | ?Tally; Tally ERP | Accounting software
Quicken | | Accounting software
DATEV | | Accounting software
Lexware | | Accounting software
Cegid | | Accounting software
Kingdee | 金蝶 | Accounting software
Yonyou | UFIDA; 用友 | Accounting software
Dynamics GP | Great Plains; Microsoft Dynamics GP | Accounting software; Enterprise resource planning
SAP FICO | SAP FI; SAP FI/CO; SAP CO; SAP Finance | Accounting software; SAP
Oracle Financials | Oracle Fusion Financials | Accounting software; Enterprise resource planning
Deltek | Costpoint; Deltek Vision; Vantagepoint | Accounting software; Enterprise resource planning
Viewpoint Vista | | Accounting software
Viewpoint Spectrum | | Accounting software
Tyler Munis | Munis | Accounting software
Financial Edge | Blackbaud Financial Edge | Accounting software
Infor Lawson | ?Lawson | Accounting software; Enterprise resource planning
BlackLine | | Accounting software
FloQast | | Accounting software
Workiva | Wdesk | Accounting software
Bill.com | | Accounting software
Tipalti | | Accounting software
AvidXchange | | Accounting software
HighRadius | | Accounting software
Zuora | | Accounting software
Expense management software | expense software; expense systems; expense reporting software; expense management systems
SAP Concur | ?Concur; in Concur; Concur Expense | Expense management software
Expensify | | Expense management software
Tax software | tax preparation software
Avalara | AvaTax | Tax software
Lacerte | | Tax software
ProSeries | | Tax software
UltraTax | UltraTax CS | Tax software
Drake Tax | Drake software | Tax software
CCH Axcess | ProSystem fx; ?CCH | Tax software
ONESOURCE | GoSystem | Tax software
CaseWare | CaseWare IDEA
AuditBoard
ACL Analytics | Audit Command Language
Payroll software | payroll systems
Paychex | Paychex Flex | Payroll software
?Gusto | Gusto payroll | Payroll software
Sage Payroll | | Payroll software
Paycor | | Payroll software; HRIS
Paylocity | | Payroll software; HRIS
Paycom | | Payroll software; HRIS
BrightPay | | Payroll software
Dynamics 365 Finance | | Accounting software; Enterprise resource planning
Dynamics 365 Business Central | Business Central; Navision; Dynamics NAV | Accounting software; Enterprise resource planning
Acumatica | | Accounting software; Enterprise resource planning
Defense financial systems | GFEBS; DEAMS | Governmental accounting
Defense Travel System
NetSuite | Oracle NetSuite; Net Suite | Accounting software; Enterprise resource planning
JD Edwards | JDE; J.D. Edwards; EnterpriseOne | Accounting software; Enterprise resource planning
ADP | ADP payroll; ADP Run | Payroll software

## Accounting | licence
Certified Public Accountant | CPA; C.P.A.; CPA license; CPA licence; CPA certification; Chartered Professional Accountant; CICPA; 注册会计师 | Accounting
Chartered Accountant | ICAEW; ICAS; ICAI; ACA qualified; expert-comptable; Institute of Chartered Accountants; ?ACA; ACA qualification; ACA member; qualified ACA | Accounting
Enrolled Agent | IRS Enrolled Agent | Taxation
Preparer Tax Identification Number | PTIN

## Accounting | certificate
ACCA | Chartered Certified Accountant; FCCA; Association of Chartered Certified Accountants | Accounting
CIMA | CGMA; Chartered Management Accountant; ACMA; Chartered Institute of Management Accountants; FCMA; Chartered Global Management Accountant | Management accounting
Certified Management Accountant | ?CMA | Management accounting
AAT | Association of Accounting Technicians; AATQB | Accounting
AAT Level 4 | MAAT; FMAAT; Level 4 AAT; AAT Professional Diploma | AAT
Certified Internal Auditor | ?CIA | Internal audit
Certified Fraud Examiner | ?CFE
Certified Payroll Professional | CIPP payroll; CPP certification; Chartered Institute of Payroll Professionals | Payroll
Fundamental Payroll Certification | | Payroll
Certified Bookkeeper | Institute of Certified Bookkeepers; Certified Public Bookkeeper | Bookkeeping
QuickBooks ProAdvisor | | QuickBooks
Certified Government Financial Manager | CGFM | Governmental accounting
Certified Defense Financial Manager | CDFM | Governmental accounting
Chartered Tax Adviser | Chartered Tax Advisor | Taxation
`;
