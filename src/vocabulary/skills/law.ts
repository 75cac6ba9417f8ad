export default `
# name | aliases | implies

## Legal practice | skill
?Law | legal practice; practice of law; legal studies; jurisprudence; Rechtswissenschaft; ?droit; ?derecho; 法学
Legal advice | ?legal counsel; legal guidance; legal opinions; Rechtsberatung | Law
Legal representation | represented clients; representing clients; represent clients; client representation | Law
Legal proceedings | court proceedings; court procedures; court rules; court hearings
Legal research | case law research; researched case law; case law; legal analysis; researched statutes; researched precedent; researched legal issues; researched authorities; researched law | Law
Legal writing | legal drafting; legal memoranda; brief writing; drafted briefs; legal briefs; ?drafting; drafted memoranda; drafted opinions; wrote briefs | Law
Demand letters | settlement demands; demand packages; letters of claim; letters before action | Legal document preparation
Legal document preparation | legal documents; legal documentation; legal correspondence; prepared affidavits; prepared deeds; prepared wills; prepared witness statements; drafted affidavits; drafted deeds; drafted wills; drafted witness statements
Legal terminology
Paralegal work | paralegal; paralegal studies; ?legal support; ?legal assistance; legal assistant experience | Law
Litigation | litigated; civil litigation; civil procedure; Prozessführung; contentieux; litigios; 诉讼; contentious matters; carried lawsuits; handled lawsuits; managed lawsuits; ran lawsuits; defended lawsuits; filed lawsuits | Law
Commercial litigation | business litigation; commercial disputes; complex litigation | Litigation
Class actions | class action litigation; mass tort | Litigation
Appellate practice | appellate; appellate briefs | Litigation
Trial advocacy | jury trials; bench trials; trial experience; ?first chair; oral argument; cross-examination; ?court appearances; courtroom experience; courtroom advocacy; argued motions; argued appeals; tried cases; to verdict; appeared in court; appeared at hearings; advocacy in court | Litigation
Trial preparation | trial binders; trial exhibits; court bundles; witness preparation; exhibit lists; exhibit binders; witness binders; hearing bundles; trial bundles; trial notebooks; prepared exhibits for trial; prepared for trial; trial prep; jury instructions | Litigation
Pleadings and motions | pleadings; motion practice; drafted motions; drafting motions; summary judgment; drafted complaints; drafted petitions; drafted pleadings; drafting pleadings; particulars of claim; motions to dismiss; motions to compel; statements of case | Litigation; Legal writing
Legal discovery | discovery requests; written discovery; interrogatories; discovery responses; ?subpoenas; requests for production; requests for admission; Bates stamping; Bates numbering; Bates labeling; Bates-stamped; Bates-stamp; managed discovery; handled discovery; drafted discovery; propounded discovery; managing discovery; privilege logs; disclosure lists | Litigation
?Depositions | deposition summaries; taking depositions; took depositions; defending depositions; defended depositions; deposed | Litigation
E-discovery | eDiscovery; electronic discovery; litigation support; legal hold; privilege review | Litigation
Court filing | ?e-filing; electronic court filing; CM/ECF; ECF filing; e-filed; e-file motions; filed motions; filed briefs; File & ServeXpress; CE-File; court e-filing
Docketing | legal calendaring; docket management; court calendars; calendared deadlines; docketed deadlines; diarised deadlines; calendaring deadlines; court deadlines; limitation dates; calendared hearings; calendared court dates; docketed hearings; docketed court dates
Cite checking | ?Bluebook; Shepardizing | Legal research
Conflict checks | conflicts checking; matter intake
Legal billing | ?billable hours; LEDES; prebills; matter billing
Legal operations | matter management; outside counsel management
Legal caseload | active matters; carried matters; from instruction to completion; fee earning; fee earner | Caseload management
Settlement negotiation | negotiated settlements; settlement agreements; negotiating settlements; settled cases; settled lawsuits | Negotiation
Dispute resolution | alternative dispute resolution
Mediation | mediated disputes | Dispute resolution
Arbitration | international arbitration | Dispute resolution
Contract drafting | drafted contracts; drafting contracts; draft contracts; drafted agreements; ?redlining; drafted MSAs; drafted NDAs; drafted leases; drafted commercial contracts; drafting commercial contracts; redlined contracts; redlined agreements; marked up contracts; marked up agreements | Contract law
Contract review | reviewed contracts; reviewing contracts; review contracts; reviewed agreements; reviewed NDAs; reviewed MSAs
Court reporting | legal transcription

## Areas of law | skill
Contract law | ?commercial contracts; ?commercial agreements; Vertragsrecht | Law
Corporate law | company law; entity formation; Gesellschaftsrecht; share purchase agreements; shareholder agreements | Law; Business law
Business law | commercial law | Law
Corporate governance | board governance; company secretarial; corporate secretarial
Securities law | | Law
Antitrust law | antitrust; competition law | Law
Bankruptcy law | ?bankruptcy; creditors' rights; insolvency law; ?Chapter 11 | Law
Employment law | labor law; labour law; employment legislation; labor and employment; Arbeitsrecht; droit du travail; derecho laboral; Fair Labor Standards Act; Title VII; Equality Act; unfair dismissal; wage and hour; Employment Rights Act; ACAS code; ACAS guidance; ACAS conciliation; FLSA regulations; FLSA compliance
Intellectual property | IP law; intellectual property law
Patent prosecution | patent law; patent drafting; ?patent applications; prior art; ?USPTO | Intellectual property
Trademark law | ?trademarks; ?trade marks | Intellectual property
Copyright law | copyright clearance | Intellectual property
Real estate law | property law; land use law | Law
Conveyancing | freehold and leasehold; exchange and completion; exchange of contracts; SDLT; Land Registry | Real estate law
Family law | ?divorce; ?child custody; matrimonial law; divorce petitions; divorce cases; divorce proceedings; parenting plans; custody cases; custody disputes; financial remedy | Law
Estate planning law | probate; wills and trusts; trusts and estates; estate administration; drafted trusts; prepared trusts; lasting powers of attorney; grants of probate | Law
Criminal law | criminal procedure; Strafrecht | Law
Criminal defense | criminal defence; white collar defense | Criminal law
Criminal prosecution | ?prosecuted | Criminal law
Immigration law | visa petitions; ?USCIS; removal defense; H-1B petitions; green card applications; asylum applications | Law
Personal injury law | ?personal injury; tort law; premises liability; slip-and-fall; auto accident cases; auto accident claims; auto accident files; RTA claims | Law
Medical malpractice | clinical negligence | Personal injury law
Insurance defense | insurance defence; insurance litigation | Litigation
Product liability | | Law
Construction law | construction litigation; construction defect | Law
Environmental law | | Law
Administrative law | administrative hearings; ?public law; judicial review | Law
Constitutional law | | Law
International law | | Law
Health law | healthcare law | Law
Consumer protection | consumer law
Elder law | ?guardianship; Medicaid planning | Law
Transactional law | transactional practice; ?corporate transactions; ?commercial transactions | Law
Employment litigation | wage and hour litigation; ?wrongful termination | Litigation; Employment law
Intellectual property litigation | patent litigation; IP litigation | Litigation; Intellectual property
Entertainment law | media law | Law
Maritime law | admiralty law | Law
Education law | | Law

## Compliance | skill
Regulatory compliance | regulatory requirements; legal compliance; compliance management; compliance program; corporate compliance; ?compliance
Compliance monitoring | compliance testing; compliance reviews; compliance audits | Regulatory compliance
Policy development | policy writing; policy drafting; developed policies; drafted policies
Anti-bribery compliance | FCPA; anti-corruption; anti-bribery; Bribery Act | Regulatory compliance
Export controls | ITAR; export compliance; Export Administration Regulations | Regulatory compliance
Privacy law | data protection law | Law
Internal investigations | whistleblowing; compliance investigations
Data protection | data privacy; privacy compliance; privacy regulations; Datenschutz; protección de datos
GDPR | General Data Protection Regulation; DSGVO; RGPD; subject access requests; DSARs; DPIA; data protection impact assessments; UK GDPR | Data protection
CCPA | California Consumer Privacy Act; CPRA | Data protection

## Legal software | tool
Westlaw | Westlaw Edge | Legal research
Practical Law | | Legal research
LexisNexis | Lexis; Lexis Advance | Legal research
Bloomberg Law | | Legal research
?PACER | | Court filing
?Relativity | RelativityOne | E-discovery
Everlaw | | E-discovery
Legal case management software | legal practice management software; ProLaw; Filevine; MyCase; Time Matters; ?Proclaim; PracticePanther; Smokeball; Litify
?Clio | Clio Manage | Legal case management software
iManage
NetDocuments
Worldox
Aderant | | Legal billing
Elite 3E | | Legal billing

## Law | licence
Bar admission | admitted to the bar; state bar; bar membership; member of the bar; licensed attorney; licensed to practice law; admitted to practice; bar license; law license; bar exam; Volljurist; bar number; bar no; Law Society of Ontario; LSO licensee | Law
Solicitor qualification | qualified solicitor; practising certificate; SQE; admitted as a solicitor; Roll of Solicitors; Solicitor of the Senior Courts; SRA practising certificate; solicitor of England and Wales; admitted to the Roll; SRA ID; SRA number; SRA registration; admitted in England and Wales; admitted in England & Wales; qualified as a solicitor | Law
Barrister qualification | called to the bar; pupillage | Law
Patent bar registration | patent bar; registered patent attorney; registered patent agent | Patent prosecution
Notary Public | notary; notary commission

## Law | certificate
Paralegal certificate | certified paralegal; paralegal certification; ?NALA; certificate in paralegal studies; paralegal studies certificate; registered paralegal | Paralegal work
Chartered Legal Executive | CILEX | Law
Certified Compliance and Ethics Professional (CCEP) | CCEP | Regulatory compliance
Certified in Healthcare Compliance (CHC) | ?CHC | Healthcare compliance
`;
