export default `
# family | titles | neighbours | typical skills

## Insurance
Insurance Agent | insurance broker; insurance producer; insurance sales agent; insurance advisor; insurance account manager; insurance representative; ?insurance; Versicherungskaufmann; agent d'assurance; agente de seguros; 保险代理人; personal lines account manager; commercial lines account manager; personal lines account executive; insurance account assistant; insurance placement specialist | Insurance Underwriter; Financial Advisor; Claims Adjuster | Insurance; Insurance sales; Property and casualty insurance; Life and annuity products; Policy servicing; Insurance licence
Insurance Underwriter | underwriter; underwriting assistant; underwriting manager; commercial lines underwriter; underwriting analyst; souscripteur; ?underwriting | Insurance Agent; Claims Adjuster; Actuary | Underwriting; Insurance; Commercial lines; Coverage analysis; Loss control; Reinsurance
Claims Adjuster | adjuster; claims examiner; claims handler; claims representative; claims specialist; claims manager; claims analyst; ?claims; Schadensachbearbeiter; gestionnaire de sinistres | Insurance Underwriter; Insurance Agent; Fraud Analyst | Claims handling; Claims adjusting; Coverage analysis; Subrogation; Property claims; Adjuster licence
Actuary | actuarial analyst; actuarial associate; actuarial consultant; ?actuarial; Aktuar; actuaire; actuario; 精算师 | Quantitative Analyst; Risk Analyst; Insurance Underwriter | Actuarial science; Loss reserving; Ratemaking; Actuarial credential; Insurance; Financial modelling
`;
