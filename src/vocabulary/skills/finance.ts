export default `
# name | aliases | implies

## Corporate finance | skill
?Finance | financial management; Finanzwesen; finanzas; 金融; 财务管理
Economics | macroeconomics; microeconomics; economic analysis; Volkswirtschaftslehre; economía; 经济学; economic theory
Corporate finance | | Finance
Financial analysis | financial analytics; financial statement analysis; ratio analysis; analyze financial data; Finanzanalyse; analyse financière; análisis financiero; 财务分析; analyzing financial data; analyzed financial data; analyzing financial statements; profit and loss analysis; P&L analysis | Finance
Financial planning and analysis | FP&A | Financial analysis; Budgeting; Financial forecasting
Financial modelling | financial modeling; financial models; three-statement model; built forecast models; built pricing models; built budget models; driver-based model; DCF models; modeled scenarios; modeled cash flows; modelled scenarios; modelled cash flows | Financial analysis
Budgeting | budgets; annual budget; budget management; budget planning; budget preparation; budget development; budget control; budgetary control; Budgetierung; gestion budgétaire; presupuestos; 预算管理; managed budget; owned budget; held budget; controlled budget; set budget; built budget; oversaw budget; administered budget; monitored budget; tracked budget; budget responsibility; budget setting; under budget
Zero-based budgeting | | Budgeting
Capital budgeting | ?capital expenditure; ?CapEx; capital planning; investment appraisal | Budgeting
Forecasting | forecasts; reforecast; re-forecast; reforecasting; forecasted
Financial forecasting | financial forecasts; financial projections; rolling forecasts; revenue forecasting; budgeting and forecasting; quarterly reforecasts; monthly reforecasts | Forecasting; Finance
Variance analysis | budget variance; budget vs actual; budget to actual; flux analysis; explained variances; analyzed variances; analysed variances; budget versus actuals; actuals vs budget; actuals versus budget; actuals against budget; variance commentary; actuals and budget; actuals and forecast; actuals to budget; actuals to forecast; actuals vs. budget; actuals vs. forecast; actuals against forecast; actuals versus forecast; actuals vs forecast; actuals against plan; actuals versus plan; actuals vs plan; spend against budget; spend against forecast; variances to budget; variances to forecast; variances to plan; variances against budget; variances against forecast; variances against plan; variances from budget; variances from forecast; variances from plan; variance reports; variance reporting; variance explanations | Financial analysis
Profitability analysis | margin analysis; break-even analysis | Financial analysis
Cost analysis | cost modeling; cost modelling
Cost control | cost reduction; cost management; expense control; expense management; cost containment; cut costs; cut overhead; cut expenses; cut operating costs; reduced overhead; reduced expenses; reduced operating costs; lowered costs; lowered overhead; lowered expenses; lowered operating costs; controlled costs; controlled expenses; controlled operating costs; labor cost control; labour cost control; controlled labor costs; controlled labour costs; managed labor costs; managed labour costs; prime cost
Scenario analysis | sensitivity analysis; scenario modeling; what-if analysis
Management reporting | management reports; board packs
Finance business partnering | commercial finance; finance business partner; partnered with budget holders; ?business partnering; supported budget holders; challenged budget holders; advised budget holders | Finance
Cash flow management | cash flow; cashflow; cash management; liquidity management | Finance
Cash flow forecasting | cash forecasting; cash flow projections; cash positioning; cash forecasts; 13-week cash; forecast cash; forecasted cash; 13-week forecast | Cash flow management; Financial forecasting
Working capital management | working capital | Finance
Treasury management | ?treasury; treasury operations; trésorerie; tesorería | Finance
Debt financing | ?debt management; covenant compliance; debt covenants; credit facilities | Corporate finance
Capital raising | equity financing; raising capital; private placements | Corporate finance
Mergers and acquisitions | M&A; ?divestitures; Fusionen und Übernahmen; fusions-acquisitions; 并购 | Corporate finance
Due diligence | financial due diligence; quality of earnings
Business valuation | ?valuation; company valuation; comparable company analysis; precedent transactions | Financial analysis
Discounted cash flow | ?DCF; net present value; NPV; internal rate of return; ?IRR | Financial analysis
Leveraged buyouts | LBO; LBO modeling; leveraged finance | Corporate finance
Initial public offerings | IPO | Capital markets
Corporate restructuring | ?insolvency; debt restructuring; distressed debt | Corporate finance
Project finance | infrastructure finance; project financing | Finance
Public finance | municipal finance; ?municipal bonds | Finance
Investor relations | earnings calls; shareholder communications
Cap table management | cap table | Corporate finance
Econometrics | econometric modeling; econometric modelling | Economics

## Investment | skill
Financial services | financial products; financial industry
Investment banking | | Corporate finance; Financial services
Capital markets | financial markets; equity capital markets; debt capital markets | Finance
Private equity | | Finance
Venture capital | | Finance
Investment management | ?fund management; investment strategies; ?investments | Finance
Investment portfolio management | ?portfolio management; portfolio construction; asset allocation; portfolio rebalancing; portfolio optimization | Investment management
Investment analysis | investment research; fundamental analysis | Financial analysis
Equity research | | Investment analysis
?Equities | stocks and bonds; equity markets; stock market; public equities | Capital markets
Fixed income | ?bonds; corporate bonds; bond markets | Capital markets
Financial derivatives | ?derivatives; futures and options; interest rate swaps; ?options pricing | Capital markets
Foreign exchange | forex; ?FX; foreign currency exchange | Finance
?Hedging | hedging strategies | Finance
Commodities trading | energy trading | Capital markets
Securities trading | equity trading; options trading; trade execution; market making | Capital markets
Algorithmic trading | high-frequency trading; systematic trading | Securities trading
Structured finance | securitization; securitisation; mortgage-backed securities; structured products | Capital markets
Mutual funds | | Financial services
Exchange-traded funds | ?ETF | Financial services
Alternative investments | | Investment management
Hedge funds | | Alternative investments
Private credit | | Alternative investments
Sustainable investing | ESG investing; impact investing | Investment management
Performance attribution | GIPS; investment performance measurement | Investment management
Quantitative finance | financial engineering; financial mathematics; stochastic calculus | Finance
Trade settlement | clearing and settlement; trade confirmation; middle office; ?trade support; ?securities operations | Financial services
Corporate actions processing | dividend processing | Trade settlement
Collateral management | margin calls; securities lending | Financial services
?Brokerage | broker-dealer; prime brokerage | Financial services
Wealth management | private banking; private wealth; Vermögensverwaltung; gestion de patrimoine; 财富管理 | Financial services
Financial planning | financial advice; financial advising; financial advisory; ?financial plans | Finance
Retirement planning | individual retirement accounts; pension planning | Financial planning
Pension administration | ?defined benefit plans; ?defined contribution plans | Financial services
Trust administration | fiduciary services; trust services | Financial services
Suitability review | investment suitability; Regulation Best Interest; Reg BI | Financial services
Trade surveillance | trade review; market abuse | Securities regulation
Custody services | global custody; transfer agency | Financial services
Deal origination | deal sourcing; deal structuring | Corporate finance
Estate planning | wealth transfer; legacy planning
?Securities | securities markets

## Financial risk | skill
Financial risk management | financial risk | Finance; Risk management
Credit risk | credit risk management; counterparty risk; probability of default; ran credit checks; performed credit checks; assessed credit risk; set credit limits; approved credit limits; reviewed credit limits | Financial risk management
Market risk | value at risk; interest rate risk | Financial risk management
Liquidity risk | liquidity coverage ratio | Financial risk management
Operational risk | RCSA; risk and control self-assessment
Model risk management | SR 11-7 | Financial risk management
Capital stress testing | CCAR; DFAST; ICAAP | Financial risk management
Basel accords | Basel III; Basel II; Basel IV; capital adequacy; risk-weighted assets | Financial risk management
Expected credit loss | CECL; IFRS 9; loan loss reserves | Credit risk
Asset-liability management | asset and liability management; ALCO | Financial risk management
?Securities regulation | FINRA; MiFID; MiFID II; SEC regulations; Dodd-Frank | Financial services
Risk management | enterprise risk management; risk mitigation; Risikomanagement; gestion des risques; gestión de riesgos; 风险管理; managed risks; mitigated risks; tracked risks; risks and issues
Risk assessment | risk analysis; risk identification; risk evaluation; assessed risks

## Finance software | tool
Bloomberg Terminal | ?Bloomberg
FactSet
Capital IQ | S&P Capital IQ; CapIQ
Refinitiv Eikon | Refinitiv; Eikon; LSEG Workspace
Morningstar Direct | ?Morningstar
PitchBook Data | PitchBook
Oracle Hyperion | Hyperion; Hyperion Financial Management; HFM; Oracle EPM | Financial planning software
Essbase | Hyperion Essbase
Financial planning software | budgeting software; EPM software; EPM tools; FP&A software
Anaplan | | Financial planning software
Workday Adaptive Planning | Adaptive Insights | Financial planning software
OneStream | | Financial planning software
Planful | Host Analytics | Financial planning software
IBM Planning Analytics | TM1; Cognos TM1 | Financial planning software
SAP BPC | SAP Business Planning and Consolidation | Financial planning software
Kyriba
Murex
BlackRock Aladdin | ?Aladdin
Advent Geneva | Advent Axys; Advent APX
eMoney Advisor | eMoney
MoneyGuidePro | MoneyGuide Pro

## Securities | licence
FINRA Series 7 | Series 7; General Securities Representative | FINRA registration
FINRA registration | FINRA license; FINRA licensed; securities registration | Financial services
FINRA Series 6 | Series 6 | FINRA registration
Series 63 | FINRA Series 63 | FINRA registration
Series 65 | FINRA Series 65 | FINRA registration
Series 66 | FINRA Series 66 | FINRA registration
FINRA Series 24 | Series 24 | Financial services
FINRA Series 79 | Series 79 | Financial services
FINRA Series 9/10 | Series 9/10; Series 9; Series 10 | Financial services

## Finance | certificate
Securities Industry Essentials | SIE exam; ?SIE | Financial services
Chartered Financial Analyst | CFA; CFA charterholder; 特许金融分析师; CFA charter; charter awarded by CFA Institute | Investment analysis
Certified Financial Planner | CFP | Financial planning
Chartered Financial Consultant | ChFC | Financial planning
Financial Risk Manager certification | ?FRM | Financial risk management
Chartered Alternative Investment Analyst | CAIA | Alternative investments
Certified Treasury Professional | ?CTP | Treasury management
Financial Modeling and Valuation Analyst | FMVA | Financial modelling
`;
