export default `
# family | titles | neighbours | typical skills

## Law
Lawyer | attorney; solicitor; associate attorney; legal advisor; legal adviser; legal consultant; legal officer; law associate; ?counsel; ?legal; Rechtsanwalt; Rechtsanwältin; Jurist; avocat; avocate; juriste; abogado; abogada; 律师 | Litigator; Corporate Counsel; Law Clerk; Compliance Officer | Law; Bar admission; Legal research; Legal writing; Legal advice; Litigation; Contract drafting
Litigator | litigation attorney; litigation associate; trial attorney; trial lawyer; barrister; prosecutor; district attorney; public defender; defense attorney; personal injury attorney | Lawyer; Corporate Counsel; Judge | Litigation; Trial advocacy; Depositions; Pleadings and motions; Legal discovery; Settlement negotiation; Bar admission
Corporate Counsel | general counsel; in-house counsel; legal counsel; commercial counsel; corporate attorney; corporate lawyer; chief legal officer; legal director; company secretary; 法务; contracts counsel; associate counsel | Lawyer; Compliance Officer; Litigator | Corporate law; Contract drafting; Contract review; Corporate governance; Legal advice; Regulatory compliance; Bar admission
Patent Attorney | patent agent; patent examiner; IP attorney; intellectual property attorney; trademark attorney; patent counsel | Lawyer; Corporate Counsel | Intellectual property; Patent prosecution; Trademark law; Patent bar registration; Legal writing; Legal research
Paralegal | legal assistant; litigation paralegal; legal executive; legal analyst; legal specialist; conveyancer; litigation support specialist; assistant juridique; conveyancing assistant; litigation assistant; conveyancing executive | Legal Secretary; Law Clerk; Lawyer | Paralegal work; Legal research; Legal document preparation; Court filing; Legal discovery; Trial preparation; Docketing
Legal Secretary | legal administrative assistant; legal receptionist; legal administrator; docket clerk; Rechtsanwaltsfachangestellte | Paralegal; Law Clerk | Legal document preparation; Court filing; Docketing; Legal terminology; Legal billing; Conflict checks
Law Clerk | judicial clerk; legal intern; legal extern; trainee solicitor; legal researcher; Rechtsreferendar | Lawyer; Paralegal | Legal research; Legal writing; Westlaw; LexisNexis; Cite checking; Pleadings and motions
Judge | magistrate; hearing officer; administrative law judge | Litigator; Lawyer | Law; Dispute resolution; Legal writing; Administrative law; Mediation; Legal research
Court Reporter | stenographer; court clerk; court usher; captioner; court transcriber | Legal Secretary; Law Clerk | Transcription; Legal terminology; Typing; Proofreading
Mediator | arbitrator; conciliator; ombudsman; adjudicator | Judge; Lawyer | Mediation; Arbitration; Conflict resolution; Negotiation

## Compliance
Compliance Officer | compliance manager; compliance analyst; compliance specialist; compliance coordinator; compliance director; chief compliance officer; ethics officer; privacy officer; data protection officer; ?compliance; CRA officer; community reinvestment officer | Corporate Counsel; Regulatory Affairs Specialist; Paralegal | Regulatory compliance; Compliance monitoring; Policy development; Internal investigations; Anti-bribery compliance; Corporate governance
`;
