export default `
# name | aliases | implies

## Insurance | skill
?Insurance | insurance industry; insurance products; insurance policies; Versicherungswesen; seguros; 保险业务
Property and casualty insurance | property and casualty; P&C; general insurance; casualty insurance | Insurance
Commercial lines | commercial insurance; commercial property insurance; business owners policies; commercial auto policies; commercial package policies | Property and casualty insurance
Personal lines | homeowners insurance; personal auto insurance | Property and casualty insurance
Life and annuity products | ?annuities; life and health insurance; life insurance products; life insurance sales; variable annuities | Insurance
Liability insurance | ?general liability; professional liability; ?errors and omissions; professional indemnity | Property and casualty insurance
Workers' compensation claims | workers comp claims | Claims handling
Marine insurance | cargo insurance | Insurance
Surety bonds | ?surety; performance bonds
Reinsurance | treaty reinsurance; facultative reinsurance | Insurance
Underwriting | underwriting guidelines; risk selection; souscription; 核保
Insurance sales | selling insurance; insurance broking; insurance quotes; sold insurance; sold policies; quoted insurance policies; wrote insurance policies; bound policies | Insurance; Sales
Policy servicing | ?policy renewals; policy endorsements; policy issuance; ?certificates of insurance; ACORD forms; renewed policies; remarketed accounts; remarketed policies; processed endorsements | Insurance
Premium audit | | Insurance
Claims handling | claims management; claims administration; claims settlement; Schadenbearbeitung; gestion des sinistres; 理赔; settled claims | Insurance
Claims adjusting | loss adjusting; claims investigation; claims adjustment; adjusted claims; took recorded statements; determined liability; scoped losses; inspected losses; investigated insurance claims | Claims handling
?Coverage analysis | coverage determination; ?policy interpretation; policy coverage; reservation of rights; coverage decisions | Insurance
Bodily injury claims | liability claims | Claims handling
Property claims | catastrophe claims | Claims handling
Auto claims | motor claims; auto physical damage | Claims handling
Subrogation | | Claims handling
First notice of loss | FNOL | Claims handling
Loss control | risk engineering | Insurance
Actuarial science | actuarial; actuarial analysis; actuarial modeling; 精算
Loss reserving | claims reserving; IBNR | Actuarial science
Ratemaking | insurance pricing; rate filings | Actuarial science
Catastrophe modelling | catastrophe modeling; cat modeling | Insurance
Solvency II | | Insurance
IFRS 17 | | IFRS; Insurance
Insurance placement | carrier submissions; excess and surplus lines | Insurance
Group benefits broking | employee benefits brokerage | Insurance
Captive insurance | self-insured programs | Insurance

## Insurance software | tool
Guidewire | ClaimCenter; PolicyCenter | Insurance
Duck Creek | | Insurance
Applied Epic | | Insurance
Applied TAM | | Insurance
AMS360 | | Insurance
Xactimate
Symbility
FIS Prophet | | Actuarial science
GGY AXIS | | Actuarial science

## Insurance | licence
Insurance licence | insurance license; insurance producer license; licensed insurance agent | Insurance
Property and Casualty licence | property and casualty license; P&C license; property and casualty insurance license; property casualty insurance license; property casualty license; P&C insurance license; licensed P&C agent; property and casualty producer; property & casualty license; property & casualty producer; P&C producer; licensed in property and casualty; General Lines license; General Lines Agent license; property and casualty broker license; property and casualty agent license; property & casualty broker license | Insurance licence; Property and casualty insurance
Life and Health licence | life and health license; life insurance license; life and health insurance license; life & health license; life, accident and health license; L&H license; life & health insurance license; life, health and variable annuity; life, health & variable annuity; life and accident and health license; life producer license | Insurance licence
Adjuster licence | adjuster license; all-lines adjuster; adjuster's license; licensed adjuster; all lines license; claims adjuster license | Claims adjusting

## Insurance | certificate
Chartered Property Casualty Underwriter | CPCU | Property and casualty insurance
Chartered Life Underwriter | CLU | Life and annuity products
Certified Insurance Counselor | ?CIC | Insurance
Certified Insurance Service Representative | CISR | Insurance
Associate in Claims | | Claims handling
Chartered Insurance Institute qualification | ACII; Cert CII; Dip CII | Insurance
Actuarial credential | Associate of the Society of Actuaries | Actuarial science
Actuarial exams | | Actuarial science
Actuarial fellowship | Fellow of the Society of Actuaries; FCAS | Actuarial credential
`;
