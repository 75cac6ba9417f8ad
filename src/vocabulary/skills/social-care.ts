export default `
# name | aliases | implies

## Mental health | skill
Mental health | behavioral health; behavioural health; mental illness; mental health care
Psychology | Psychologie; psicología; 心理学
Clinical psychology | | Psychology; Mental health
Counseling psychology | counselling psychology | Psychology; Mental health
School psychology | educational psychology | Psychology
Neuropsychology | neuropsychological testing; neuropsychological assessment | Psychology
Counseling | counselling; mental health counseling; individual counseling; counseling skills
Psychotherapy | individual therapy; talk therapy; talking therapies; psychological therapy | Counseling; Mental health
Group therapy | group counseling; group counselling; therapy groups; therapeutic groups; coping skills groups; DBT groups; CBT groups; IOP groups | Counseling
Support group facilitation | ?support groups
Family therapy | family counseling; marriage and family therapy | Psychotherapy
Couples therapy | couples counseling | Psychotherapy
Play therapy | | Psychotherapy
Cognitive behavioral therapy (CBT) | ?CBT; cognitive behavioral therapy; cognitive behavioural therapy; TF-CBT | Psychotherapy
Dialectical behavior therapy (DBT) | ?DBT; dialectical behavior therapy; dialectical behaviour therapy; dialectical behavioral therapy | Psychotherapy
Acceptance and commitment therapy | | Psychotherapy
EMDR | eye movement desensitization and reprocessing | Psychotherapy
Psychodynamic therapy | psychodynamic | Psychotherapy
Psychoanalysis | | Psychodynamic therapy
Solution-focused therapy | solution-focused brief therapy; SFBT | Counseling
Exposure therapy | exposure and response prevention; prolonged exposure | Psychotherapy
Motivational interviewing
Psychoeducation | psychoeducational groups
Trauma-informed care | trauma-informed; trauma therapy; ?PTSD
Grief counseling | bereavement support; bereavement counselling; grief support | Counseling
Eating disorder treatment | ?eating disorders | Mental health
Child and adolescent mental health | CAMHS; child and adolescent psychiatry | Mental health
Crisis intervention | crisis counseling; crisis stabilization; crisis hotline; crisis line; crisis calls; clients in crisis; patients in crisis; mobile crisis; 988 line; 988 lifeline; 988 calls
Suicide risk assessment | C-SSRS; screened for suicide; screened for suicidal ideation; screened for suicide risk; assessed for suicide; assessed for suicidal ideation; assessed for suicide risk; suicide screenings; suicide risk screening; Columbia Suicide Severity Rating Scale; lethality assessments | Mental health; Suicide prevention
Suicide prevention | suicide precautions
Mental health assessment | psychiatric evaluation; psychiatric assessment; mental status exam; ?diagnostic assessment; mental status examinations; mental state examinations; psych evals | Mental health
Psychosocial assessment | biopsychosocial assessment; bio-psychosocial assessment
Psychological testing | psychological assessment; psychological evaluation; ?WISC; WAIS; MMPI; psychodiagnostic testing | Psychology
DSM-5 | DSM-V; DSM-IV; DSM-5-TR; ?DSM | Mental health
Substance use treatment | substance abuse; substance use disorder; substance misuse; addiction treatment; addiction counseling; chemical dependency; co-occurring disorders; dual diagnosis
Medication-assisted treatment | buprenorphine; ?methadone; Suboxone | Substance use treatment
Relapse prevention | recovery coaching; ?12-step | Substance use treatment
Harm reduction
Naloxone administration | naloxone; Narcan
ASAM criteria | ASAM | Substance use treatment
Applied behavior analysis (ABA) | ?ABA; applied behavior analysis; applied behaviour analysis; applied behavioral analysis; ABA therapy; discrete trial training | Behavior intervention
Behavior intervention | behaviour intervention; behavioral intervention; behavior intervention plan; behavior modification; positive behaviour support; positive behavior support; challenging behaviour; challenging behavior; behavior plans; behavior support plans; behaviour support plans; ?BIPs
Functional behavior assessment | functional behavioral assessment; functional behaviour assessment; VB-MAPP; ABLLS | Behavior intervention
Autism support | autism; autism spectrum disorder; ?ASD; autistic
De-escalation | de-escalate; de-escalated; de-escalating; deescalation; verbal de-escalation; verbally redirected; calmed agitated; redirected agitated; talked down agitated
Peer support | peer counseling
Mental Health Act | | Mental health
Mental Capacity Act | Deprivation of Liberty Safeguards

## Mental health | licence
Licensed Clinical Social Worker (LCSW) | LCSW; LICSW; LISW; LCSW-C; licensed clinical social worker; licensed independent clinical social worker | Social work licence; Psychotherapy
Licensed Master Social Worker (LMSW) | LMSW; licensed master social worker; LGSW | Social work licence
Social work licence | ?LSW; LBSW; licensed social worker; social work license; registered social worker; qualified social worker; Social Work England | Social work
Licensed Professional Counselor (LPC) | ?LPC; LPCC; LCPC; LMHC; licensed professional counselor; licensed mental health counselor; licensed clinical professional counselor | Counseling; Mental health
Licensed Marriage and Family Therapist (LMFT) | LMFT; licensed marriage and family therapist | Family therapy
Psychologist licence | licensed psychologist; licensed clinical psychologist; psychology license; chartered psychologist; EPPP | Psychology
Addiction counselor licence | CADC; LADC; LCDC; CASAC; LCADC; certified alcohol and drug counselor; certified addiction counselor | Substance use treatment; Counseling
Approved Mental Health Professional (AMHP) | AMHP | Mental Health Act

## Mental health | certificate
Board Certified Behavior Analyst (BCBA) | BCBA; board certified behavior analyst | Applied behavior analysis (ABA)
Registered Behavior Technician (RBT) | RBT; registered behavior technician | Applied behavior analysis (ABA)
National Certified Counselor | NBCC | Counseling
BACP accreditation | BACP; UKCP; BABCP | Counseling
Certified Rehabilitation Counselor | | Vocational rehabilitation
Certified Peer Specialist | certified peer support specialist; certified peer recovery specialist | Peer support
Nonviolent Crisis Intervention | CPI certification; CPI certified; CPI training; Crisis Prevention Institute; PMVA; ?MAPA | De-escalation
Mental Health First Aid | MHFA

## Social work | skill
Social work | Sozialarbeit; Soziale Arbeit; travail social; trabajo social; 社会工作 | Social services
Social services | human services
Social care | adult social care; health and social care; Care Act 2014 | Social services
Case management | case manager; casework; care management; case managed | Caseload management
Caseload management | caseload
Case notes | case documentation; case recording
Client intake | intake assessment; intake interviews
?Service planning | individual service plan; individualized service plan; ?support plans; ?support planning
Home visits | home visiting; visited families at home; visited families in their homes; visited clients at home; visited clients in their homes; visited patients at home; visited patients in their homes; in-home visits
Community resources | resource referral; information and referral; referrals to community resources; ?signposting; linked clients to resources; linked clients to community; linked clients to housing; linked clients to food; linked families to resources; linked families to community; linked families to housing; linked families to food; connected clients to resources; connected clients to community; connected clients to housing; connected clients to food; connected families to resources; connected families to community; connected families to housing; connected families to food; referred clients to resources; referred clients to community; referred clients to housing; referred clients to food; referred families to resources; referred families to community; referred families to housing; referred families to food
Advocacy | ?advocated; ?advocating
Client advocacy | advocated for clients; advocate for clients; family advocacy; child advocacy | Advocacy
Victim advocacy | victim services; victim advocate; victim support; crime victims | Client advocacy
Domestic violence support | domestic violence; domestic abuse; intimate partner violence; IDVA
Sexual assault response | ?sexual assault; ?sexual violence
?Safety planning
Safeguarding children and adults | ?safeguarding; safeguarding children; safeguarding adults; adult protective services; vulnerable adults; safeguarding procedures
Child protection | child welfare; child protective services; child abuse and neglect; child abuse | Safeguarding children and adults
Mandated reporting | mandated reporter; ?mandatory reporting
Foster care and adoption | foster care; adoption services; looked after children; permanency planning; family reunification | Social services
?Family support | ?family services; parent education; parenting support; family preservation
Youth work | youth development; at-risk youth; ?youth services; ?youth programs; youth mentoring
Homeless services | ?homelessness; supportive housing; Housing First; rapid rehousing | Social services
Disability support | developmental disabilities; intellectual disabilities; learning disabilities; disability services; supported living; ?IDD
Life skills training | independent living skills; daily living skills; social skills training
Vocational rehabilitation | supported employment; ?job coaching
Benefits eligibility | eligibility determination; ?public assistance; ?public benefits; TANF
Refugee services | refugee resettlement; asylum seekers; immigrant services
Pastoral care | chaplaincy; spiritual care; pastoral counseling
Religious ministry | preaching; youth ministry; worship leading; ?Bible study
Theology | religious studies; divinity
Sociology
Anthropology
Social sciences | behavioral science; behavioural science

## Social work | tool
Homeless Management Information System | ?HMIS | Homeless services
Liquidlogic | | Case management
Efforts to Outcomes | Apricot case management | Case management

## Non-profit | skill
Non-profit management | nonprofit management; nonprofit administration; charity management; nonprofit leadership | Non-profit sector
Non-profit sector | nonprofit; non-profit; not-for-profit; NGO; third sector; voluntary sector
Fundraising | fund raising; fundraiser; ?raised funds; ?fund development; recaudación de fondos; collecte de fonds
Major gifts | major donors; major gift fundraising; principal gifts | Fundraising
Annual giving | annual fund; individual giving; direct mail appeals | Fundraising
Planned giving | legacy giving; legacy fundraising | Fundraising
Capital campaigns | | Fundraising
Corporate giving | corporate fundraising; foundation relations; trusts and foundations | Fundraising
Donor relations | donor stewardship; donor cultivation; donor management; donor engagement | Fundraising
Prospect research | donor research; wealth screening
Alumni relations | alumni engagement
Grant writing | grant proposals; grant applications; wrote grants; funding applications; grant writer
Grant management | grants management; grant administration; grant reporting; grant compliance; sponsored programs
Grantmaking | grant making
Volunteer management | volunteer coordination; volunteer recruitment; coordinated volunteers; managed volunteers; recruited volunteers
Community outreach | community engagement; outreach programs; community partnerships
Community organizing | community organising; grassroots organizing; coalition building; grassroots advocacy | Advocacy
Community development | neighborhood revitalization; CDBG
Economic development | business attraction
Workforce development
Program evaluation | programme evaluation; monitoring and evaluation; impact evaluation; logic models; theory of change
Humanitarian aid | humanitarian assistance; humanitarian response; disaster relief
International development | ?USAID; development cooperation
Human rights | ?civil rights

## Non-profit | tool
Raiser's Edge | Raisers Edge; Blackbaud; RE NXT | Donor databases
DonorPerfect | | Donor databases
Bloomerang | | Donor databases
Donor databases | donor CRM; gift processing; Nonprofit Success Pack; NPSP

## Non-profit | certificate
Certified Fund Raising Executive (CFRE) | CFRE | Fundraising

## Government | skill
Public administration | public sector; ?local government; ?civil service; municipal government; öffentliche Verwaltung
Public policy | policy analysis; policy research; policy briefs
Legislative affairs | legislative analysis; legislative process; bill tracking; legislative drafting | Public policy
Government relations | government affairs
Lobbying | | Government relations
Constituent services | constituent relations; constituent casework
Political campaigns | voter outreach; voter registration; get out the vote; GOTV
Election administration | poll worker
Political science | ?politics
International relations | international affairs; foreign policy; foreign affairs
Public consultation | public hearings; public participation
Freedom of information | FOIA; FOI; public records requests
Code enforcement | ordinance enforcement
`;
