export default `
# name | aliases | implies

## Mental health | skill
Mental health | behavioral health; behavioural health; mental illness; mental health care; psychosis; schizophrenia; bipolar disorder; personality disorders; serious mental illness; anxiety and depression; depression and anxiety; mood disorders
Inpatient mental health | inpatient psychiatric; inpatient psychiatry; inpatient psych; inpatient behavioral health; acute psychiatric; acute psych; acute mental health ward; acute mental health inpatient; psychiatric unit; psychiatric ward; psychiatric hospital; psychiatric inpatient; psychiatric intensive care; psychiatric intensive care unit; psych unit; psych ward; mental health ward; mental health inpatient; behavioral health unit; geri-psych; milieu management; therapeutic milieu; milieu therapy | Psychiatry
Community mental health | community mental health team; community mental health center; CMHT; CMHC; community psychiatric; assertive community treatment; assertive outreach; ACT team; early intervention in psychosis; home treatment team | Mental health
Forensic mental health | forensic psychiatry; forensic psychiatric; medium secure; low secure; high secure; competency restoration | Mental health
Psychology | Psychologie; psicología; 心理学
Clinical psychology | | Psychology; Mental health
Counseling psychology | counselling psychology | Psychology; Mental health
School psychology | educational psychology | Psychology
Neuropsychology | neuropsychological testing; neuropsychological assessment | Psychology
Counseling | counselling; mental health counseling; individual counseling; counseling skills
Psychotherapy | individual therapy; talk therapy; talking therapies; psychological therapy; therapy sessions with clients; outpatient therapy clients; psychological interventions; psychological therapies; interpersonal therapy; Internal Family Systems; schema therapy; individual therapy sessions; individual psychotherapy; one-to-one therapy; therapy clients; provided therapy | Counseling; Mental health
Group therapy | group counseling; group counselling; therapy groups; therapeutic groups; coping skills groups; DBT groups; CBT groups; IOP groups; ?process groups; group psychotherapy; anger management groups; relapse prevention groups; recovery groups; counseling groups; skills training groups; ?facilitated groups; ?co-facilitated groups; ran process groups; led process groups; facilitated process groups; coping groups; group sessions for clients; therapeutic group sessions; group therapy sessions | Counseling
Support group facilitation | ?support groups
Family therapy | family counseling; marriage and family therapy; family systems therapy; structural family therapy; systemic therapy with families; functional family therapy; multisystemic therapy; ?family sessions | Psychotherapy
Couples therapy | couples counseling; couples counselling; Gottman; emotionally focused therapy; marital therapy; marriage counseling | Psychotherapy
Play therapy | | Psychotherapy
Cognitive behavioral therapy (CBT) | ?CBT; cognitive behavioral therapy; cognitive behavioural therapy; cognitive behavior therapy; cognitive restructuring; behavioral activation; behavioural activation; CBT-I; CBTp; thought records | Psychotherapy
Dialectical behavior therapy (DBT) | ?DBT; dialectical behavior therapy; dialectical behaviour therapy; dialectical behavioral therapy; dialectical behavioural therapy; DBT skills; distress tolerance; diary cards; DBT-informed; comprehensive DBT; DBT therapist | Psychotherapy
Intensive outpatient programs | intensive outpatient; partial hospitalization; partial hospital program; ?IOP; day treatment program | Mental health
Acceptance and commitment therapy | | Psychotherapy
EMDR | eye movement desensitization and reprocessing; eye movement desensitisation and reprocessing | Psychotherapy; Trauma therapy
Trauma therapy | trauma-focused therapy; trauma-focused treatment; trauma-focused interventions; trauma treatment; trauma counseling; cognitive processing therapy; treated PTSD; treated trauma; somatic experiencing; Seeking Safety | Trauma-informed care; Psychotherapy
Trauma-focused CBT | TF-CBT; trauma-focused cognitive behavioral therapy | Trauma therapy; Cognitive behavioral therapy (CBT)
Psychodynamic therapy | psychodynamic | Psychotherapy
Psychoanalysis | | Psychodynamic therapy
Solution-focused therapy | solution-focused brief therapy; SFBT | Counseling
Exposure therapy | exposure and response prevention; prolonged exposure | Psychotherapy
Motivational interviewing | motivational enhancement; MI techniques
Psychoeducation | psychoeducational groups
Trauma-informed care | trauma-informed; ?PTSD
Grief counseling | bereavement support; bereavement counselling; grief support | Counseling
Eating disorder treatment | ?eating disorders; anorexia; bulimia; binge eating; ARFID; eating disorder unit; eating disorder service; eating disorder program | Mental health
Child and adolescent mental health | CAMHS; child and adolescent psychiatry; CYPMHS; adolescent psychiatry; adolescent mental health; adolescent psychiatric; children's mental health; child psychiatry; youth mental health | Mental health
Crisis intervention | crisis counseling; crisis stabilization; crisis hotline; crisis line; crisis calls; clients in crisis; patients in crisis; mobile crisis; 988 line; 988 lifeline; 988 calls; suicide hotline; crisis assessments; crisis evaluations; crisis work; crisis services; in acute crisis; in acute crises; mental health crisis; mental health crises; psychiatric emergencies; people in crisis; families in crisis; Crisis Text Line
Suicide risk assessment | C-SSRS; screened for suicide; screened for suicidal ideation; screened for suicide risk; assessed for suicide; assessed for suicidal ideation; assessed for suicide risk; suicide screenings; suicide risk screening; Columbia Suicide Severity Rating Scale; lethality assessments; assessed suicidality; assessed suicide risk; suicide assessment; Columbia protocol; Columbia scale; suicidal ideation screening; assessed suicidal thoughts; assessed suicidal ideation; assessed suicidal intent; assess suicidal thoughts; assess suicidal ideation; assess suicidal intent; suicidal intent; Columbia screen; SAFE-T; risk of suicide | Mental health; Suicide prevention; Clinical risk assessment
Suicide prevention | suicide precautions; suicidal clients; suicidal patients; suicidal ideation; Stanley-Brown; ASIST; ligature risk
Mental health assessment | psychiatric evaluation; psychiatric assessment; mental status exam; ?diagnostic assessment; mental status examinations; mental state examinations; psych evals; diagnostic interviews; behavioral health assessments; psychiatric intakes; PHQ-9; GAD-7; mental state assessments; psychiatric diagnostic evaluations; initial psychiatric; comprehensive clinical assessments | Mental health
Psychosocial assessment | biopsychosocial assessment; bio-psychosocial assessment; biopsychosocials; psychosocials; psychosocial evaluations; psychosocial histories; social histories
Psychological testing | psychological assessment; psychological evaluation; ?WISC; WAIS; MMPI; psychodiagnostic testing; psychometric assessments of; cognitive and personality testing; WISC-V; Rorschach; psychoeducational evaluations; ADOS-2 | Psychology
DSM-5 | DSM-V; DSM-IV; DSM-5-TR; ?DSM; Diagnostic and Statistical Manual; DSM diagnoses | Mental health
Substance use treatment | substance abuse; substance use disorder; substance misuse; addiction treatment; addiction counseling; chemical dependency; co-occurring disorders; dual diagnosis; substance use; opioid use disorders; alcohol use disorders; from addiction; addiction recovery; addiction services; ?SUD; ?addiction; SBIRT; drug and alcohol services; drug and alcohol treatment; drug and alcohol recovery; drug and alcohol team; alcohol and drug treatment
Medication-assisted treatment | buprenorphine; ?methadone; Suboxone; MOUD; medications for opioid use disorder; opioid substitution; opioid treatment program; methadone clinic; methadone dosing; Vivitrol; Sublocade; MAT program | Substance use treatment
Relapse prevention | recovery coaching; ?12-step | Substance use treatment
Harm reduction
Naloxone administration | naloxone; Narcan
ASAM criteria | ASAM | Substance use treatment
Applied behavior analysis (ABA) | ?ABA; applied behavior analysis; applied behaviour analysis; applied behavioral analysis; ABA therapy; discrete trial training; discrete trial teaching; discrete trials; ?DTT; natural environment teaching; pivotal response; mands and tacts; mand training; errorless teaching; errorless prompting; differential reinforcement; ABA programs; ABA sessions; ABA services | Behavior intervention
Behavior intervention | behaviour intervention; behavioral intervention; behavior intervention plan; behavior modification; positive behaviour support; positive behavior support; challenging behaviour; challenging behavior; behavior plans; behavior support plans; behaviour support plans; ?BIPs; behaviour that challenges; behaviours of concern; distressed behaviour; PBS plans; ABC charts; ABC data; behavior reduction; maladaptive behaviors; positive behavioural support; self-injurious behavior; physical aggression; aggressive behaviors; aggressive behaviour
Community access support | ?community access; ?community inclusion; ?community integration; ?community outings; ?access the community
Functional behavior assessment | functional behavioral assessment; functional behaviour assessment; VB-MAPP; ABLLS; functional analyses of behavior; conducted FBAs; completed FBAs; wrote FBAs; conducting FBAs | Behavior intervention
Autism support | autism; autism spectrum disorder; ?ASD; autistic; on the autism spectrum; ?Asperger's; autistic spectrum; adults on the spectrum; children on the spectrum; people on the spectrum; students on the spectrum; clients on the spectrum
Parent training | parent coaching; coached parents; caregiver coaching; Triple P; Incredible Years; PCIT; trained parents in; trained parents on; trained parents to | Family support
Behavior technician supervision | supervised RBTs; supervised behavior technicians; oversaw RBTs; oversaw behavior technicians; trained RBTs; trained behavior technicians; directed RBTs; directed behavior technicians; supervising RBTs; supervising behavior technicians; RBT supervision; supervision of RBTs | Clinical supervision; Staff supervision
De-escalation | de-escalate; de-escalated; de-escalating; deescalation; verbal de-escalation; verbally redirected; calmed agitated; redirected agitated; talked down agitated; de-escalation techniques; talk down agitated; calmed distressed patients; calmed agitated patients; calmed distressed residents; calmed distressed clients; redirected distressed patients; redirected agitated patients; redirected distressed residents; redirected distressed clients; reassured distressed patients; reassured agitated patients; reassured distressed residents; reassured distressed clients; defused aggression; defuse aggression; Safewards
Peer support | peer counseling
Mental Health Act | Community Treatment Orders; tribunal reports; Section 117; Section 136; Section 5(2); Section 5(4); Section 17 leave; detained under section; detained patients; under the MHA; MHA assessments; MHA 1983; sectioned patients | Mental health
Involuntary commitment | civil commitment; involuntary holds; psychiatric holds; 5150 holds; Baker Act; emergency detention | Mental health
Mental Capacity Act | Deprivation of Liberty Safeguards; DoLS; mental capacity; best interests meetings; best interests decisions; best interests assessments; ?capacity assessments; MCA assessments; MCA 2005; Liberty Protection Safeguards; Court of Protection; deprivation of liberty; completed capacity assessments; DoLS applications; DoLS authorisations

## Mental health | licence
Licensed Clinical Social Worker (LCSW) | LCSW; LICSW; LISW; LCSW-C; licensed clinical social worker; licensed independent clinical social worker; LSCSW; LCSW-R; LISW-S; licensed independent social worker; clinical social work license | Social work licence; Psychotherapy
Licensed Master Social Worker (LMSW) | LMSW; licensed master social worker; LGSW; licensed master's social worker; licensed graduate social worker; licensed master of social work | Social work licence
Social work licence | ?LSW; LBSW; licensed social worker; social work license; registered social worker; qualified social worker; Social Work England; social work licensure; social work registration; SWE registration; SWE registered; Social Care Wales; licensed bachelor social worker | Social work
Licensed Professional Counselor (LPC) | ?LPC; LPCC; LCPC; LMHC; licensed professional counselor; licensed mental health counselor; licensed clinical professional counselor; licensed professional clinical counselor; LCMHC; licensed clinical mental health counselor; LPC-S; professional counselor license | Counseling; Mental health
Licensed Marriage and Family Therapist (LMFT) | LMFT; licensed marriage and family therapist | Family therapy
Psychologist licence | licensed psychologist; licensed clinical psychologist; psychology license; chartered psychologist; EPPP | Psychology
Addiction counselor licence | CADC; LADC; LCDC; CASAC; LCADC; certified alcohol and drug counselor; certified addiction counselor; licensed chemical dependency counselor; licensed alcohol and drug counselor; certified substance abuse counselor; credentialed alcoholism and substance abuse counselor; licensed addiction counselor; licensed clinical addiction specialist; CAADC; LCAS; SUDP; CSAC | Substance use treatment; Counseling
Approved Mental Health Professional (AMHP) | AMHP; approved mental health professional | Mental Health Act
Best Interests Assessor | best interest assessor qualification | Mental Capacity Act
SSSC registration | SSSC; Scottish Social Services Council

## Mental health | certificate
Board Certified Behavior Analyst (BCBA) | BCBA; board certified behavior analyst | Applied behavior analysis (ABA)
Registered Behavior Technician (RBT) | RBT; registered behavior technician | Applied behavior analysis (ABA)
National Certified Counselor | NBCC | Counseling
BACP accreditation | BACP; UKCP; BABCP | Counseling
Certified Rehabilitation Counselor | | Vocational rehabilitation
Certified Peer Specialist | certified peer support specialist; certified peer recovery specialist | Peer support
Nonviolent Crisis Intervention | CPI certification; CPI certified; CPI training; Crisis Prevention Institute; PMVA; ?MAPA; non-violent crisis intervention; CPI nonviolent; CPI Safety Intervention; prevention and management of violence and aggression; Handle With Care certification; Crisis Prevention Intervention; CPI nonviolent crisis intervention | De-escalation
Assessed and Supported Year in Employment (ASYE) | ASYE; assessed and supported year in employment | Social work
Mental Health First Aid | MHFA

## Social work | skill
Social work | Sozialarbeit; Soziale Arbeit; travail social; trabajo social; 社会工作 | Social services
Social services | human services
Social care | health and social care; the care sector; the care industry; a care setting | Social services
Adult social care | adult care; ?adult services; adults' services; senior carer; care for adults | Social care
Care Act assessments | Care Act 2014; Care Act eligibility; care and support assessments; carers' assessments; Section 9 assessments; the Care Act | Adult social care
Continuing healthcare assessments | NHS continuing healthcare; ?continuing healthcare; CHC checklists; CHC assessments; Decision Support Tool meetings
Case management | case manager; casework; care management; case managed; case-manage; case managing; managed cases for clients; wraparound services; complex case management; telephonic case management | Caseload management
Key working | keyworker; keyworking; key-worked; key work sessions; key worker to; key worker for
Caseload management | caseload; case load; children's cases; carried cases
Case notes | case documentation; case recording
Client intake | intake assessment; intake interviews; conducted intakes; completed intakes; intakes a week; intakes per week; intake evaluations
?Service planning | individual service plan; individualized service plan; ?support plans; ?support planning; wrote support plans; reviewed support plans; person-centred support plans; individual support plans; care and support plans; pathway plans
Home visits | home visiting; visited families at home; visited families in their homes; visited clients at home; visited clients in their homes; visited patients at home; visited patients in their homes; in-home visits; home assessments; visits to families' homes
Community resources | resource referral; information and referral; referrals to community resources; ?signposting; linked clients to resources; linked clients to community; linked clients to housing; linked clients to food; linked families to resources; linked families to community; linked families to housing; linked families to food; connected clients to resources; connected clients to community; connected clients to housing; connected clients to food; connected families to resources; connected families to community; connected families to housing; connected families to food; referred clients to resources; referred clients to community; referred clients to housing; referred clients to food; referred families to resources; referred families to community; referred families to housing; referred families to food; community referrals; referrals to community agencies; referrals to community services; resource navigation; resource linkage; social prescribing; linked people with food banks; linked people with shelters; linked people with community services; linked people with local services; linked people with community resources; linked people to food banks; linked people to shelters; linked people to community services; linked people to local services; linked people to community resources; linked patients with food banks; linked patients with shelters; linked patients with community services; linked patients with local services; linked patients with community resources; linked patients to food banks; linked patients to shelters; linked patients to community services; linked patients to local services; linked patients to community resources; linked clients with food banks; linked clients with shelters; linked clients with community services; linked clients with local services; linked clients with community resources; linked clients to food banks; linked clients to shelters; linked clients to community services; linked clients to local services; linked families with food banks; linked families with shelters; linked families with community services; linked families with local services; linked families with community resources; linked families to food banks; linked families to shelters; linked families to community services; linked families to local services; connected people with food banks; connected people with shelters; connected people with community services; connected people with local services; connected people with community resources; connected people to food banks; connected people to shelters; connected people to community services; connected people to local services; connected people to community resources; connected patients with food banks; connected patients with shelters; connected patients with community services; connected patients with local services; connected patients with community resources; connected patients to food banks; connected patients to shelters; connected patients to community services; connected patients to local services; connected patients to community resources; connected clients with food banks; connected clients with shelters; connected clients with community services; connected clients with local services; connected clients with community resources; connected clients to food banks; connected clients to shelters; connected clients to community services; connected clients to local services; connected families with food banks; connected families with shelters; connected families with community services; connected families with local services; connected families with community resources; connected families to food banks; connected families to shelters; connected families to community services; connected families to local services; referred people with food banks; referred people with shelters; referred people with community services; referred people with local services; referred people with community resources; referred people to food banks; referred people to shelters; referred people to community services; referred people to local services; referred people to community resources; referred patients with food banks; referred patients with shelters; referred patients with community services; referred patients with local services; referred patients with community resources; referred patients to food banks; referred patients to shelters; referred patients to community services; referred patients to local services; referred patients to community resources; referred clients with food banks; referred clients with shelters; referred clients with community services; referred clients with local services; referred clients with community resources; referred clients to food banks; referred clients to shelters; referred clients to community services; referred clients to local services; referred families with food banks; referred families with shelters; referred families with community services; referred families with local services; referred families with community resources; referred families to food banks; referred families to shelters; referred families to community services; referred families to local services; housing vouchers; SNAP applications
Multi-agency working | multi-agency; multiagency; inter-agency working; interagency collaboration; Team Around the Family
Advocacy | ?advocated; ?advocating
Client advocacy | advocated for clients; advocate for clients; family advocacy; child advocacy | Advocacy
Victim advocacy | victim services; victim advocate; victim support; crime victims | Client advocacy
Domestic violence support | domestic violence; domestic abuse; intimate partner violence; IDVA; MARAC; DASH risk assessments; DASH assessments; coercive control; women's refuge
Sexual assault response | ?sexual assault; ?sexual violence
?Safety planning | crisis and safety plans; crisis safety plans; safety plans with; suicide safety plans; agreed safety plans; agree safety plans
Safeguarding children and adults | ?safeguarding; safeguarding children; safeguarding adults; adult protective services; vulnerable adults; safeguarding procedures; safeguarding concerns; safeguarding policies; safeguarding training; safeguarding lead; safeguarding issues; safeguarding responsibilities; adult safeguarding; child safeguarding; knowledge of safeguarding; understanding of safeguarding; safeguarding level 2; safeguarding level 3; adults at risk
Safeguarding referrals | safeguarding alerts; safeguarding enquiries; safeguarding investigations; safeguarding notifications; raised safeguarding concerns; reported safeguarding concerns; MASH referrals; APS reports; APS referrals; Section 42 enquiries | Safeguarding children and adults
Child protection | child welfare; child protective services; child abuse and neglect; child abuse; Section 47; child in need plans; CPS investigations; CPS caseworker; CPS cases; abuse and neglect of children; child maltreatment; Children Act; Working Together to Safeguard Children; Signs of Safety; core group meetings | Safeguarding children and adults
Family court work | care proceedings; ?court work; ?court reports; dependency court; Public Law Outline; Section 7 reports; parenting assessments; permanency hearings; termination of parental rights
Mandated reporting | mandated reporter; ?mandatory reporting
Foster care and adoption | foster care; adoption services; looked after children; permanency planning; family reunification; foster carers; foster placements; ?children in care; care leavers; kinship care; Form F assessments; adoption home studies; fostering service | Social services
Children's residential care | ?children's home; residential childcare; residential child care; children's residential; Children's Homes Regulations; residential children's home | Social care
?Family support | ?family services; parent education; parenting support; family preservation
Youth work | youth development; at-risk youth; ?youth services; ?youth programs; youth mentoring
Homeless services | ?homelessness; supportive housing; Housing First; rapid rehousing; rough sleepers; unhoused; homeless clients; homeless adults; homeless families; homeless outreach; experiencing homelessness; coordinated entry; VI-SPDAT; tenancy sustainment | Social services
Disability support | disability services; supported living; disabled adults; adults with disabilities; ?people with disabilities; ?individuals with disabilities; cerebral palsy; adults with physical disabilities; clients with physical disabilities; residents with physical disabilities
Learning disability support | learning disabilities; intellectual disabilities; developmental disabilities; intellectual and developmental disabilities; ?IDD; I/DD; Down's syndrome; Down syndrome; PMLD | Disability support
Life skills training | independent living skills; daily living skills; social skills training; promoting independence; promoted independence; travel training; taught life skills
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
Volunteer management | volunteer coordination; volunteer recruitment; coordinated volunteers; managed volunteers; recruited volunteers; supervised volunteers; supervising volunteers; oversaw volunteers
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
