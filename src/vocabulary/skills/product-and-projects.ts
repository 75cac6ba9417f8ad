export default `
# name | aliases | implies

## Project management | skill
Project management | managed projects; managing projects; manage projects; project delivery; project leadership; Projektmanagement; Projektleitung; gestion de projet; gestión de proyectos; 项目管理; project execution; leading projects; lead projects; driving projects; project managed; led projects; ran projects; delivered projects; directed projects
Programme management | program management | Project management
Project portfolio management | | Project management
IT project management | technical project management; software project management | Project management
Project coordination | coordinated projects; project administration; project support
Project planning | project plans; work breakdown structure; WBS | Project management
Project scheduling | project schedules; Gantt charts; project timelines; critical path | Project planning
Scope management | project scope; project scoping; statements of work | Project management
Project budgeting | project budgets; project financials; project cost management; project spend | Project management; Budgeting
Project risk management | ?risk registers; RAID logs; risk logs; risk and issue logs | Project management; Risk management
Project governance | project charters | Project management
Project management office | PMO
Status reporting | status reports; project reporting; progress reports; status updates; highlight reports
Resource planning | resource allocation; resource management; allocated resources; resource plans
Stakeholder management | stakeholder engagement; managing stakeholders; stakeholder communication; manage stakeholders; managed stakeholders; engaged stakeholders; aligned stakeholders; briefed stakeholders; influenced stakeholders; stakeholder updates; stakeholder relationships; stakeholder expectations; chaired steering group; chaired steering committee
Cross-functional leadership | led cross-functional teams; leading cross-functional teams; cross-functional team leadership | Cross-functional collaboration; Team leadership
Agile | Agile methodologies; Agile development; Agile software development; Agile methods; méthodes agiles; metodologías ágiles; 敏捷开发; two-week sprints; 2-week sprints; sprint retros; fortnightly sprints; stand-ups and retros; sprint demos; sprint goals
Scrum | daily stand-ups; daily standups; Scrum ceremonies; ran stand-ups; ran standups; ran retros; ran retrospectives; facilitated stand-ups; facilitated standups; facilitated retros; facilitated retrospectives; led stand-ups; led standups; led retros; led retrospectives; Agile ceremonies | Agile
Kanban | Kanban boards
Scaled Agile Framework | Scaled Agile; SAFe Agile; PI planning; Agile Release Train | Agile
Extreme programming | | Agile
?Waterfall | Waterfall methodology; Waterfall model
Sprint planning | sprint reviews; sprint retrospectives; story points | Scrum
Agile coaching | Agile transformation | Agile

## Product management | skill
Product management | product ownership; Produktmanagement; gestion de produit; gestión de producto; 产品管理
Product strategy | product vision | Product management
Product roadmaps | roadmapping; roadmap planning; owned roadmap; set roadmap; defined roadmap; prioritized roadmap; prioritised roadmap | Product management
Product discovery | customer discovery | Product management
Product development | new product development; NPD
Product launches | launched products; new product launches; launched features
Product requirements | ?PRD; product requirements documents; product specifications
Backlog management | product backlog; backlog grooming; backlog refinement; backlog prioritization; backlog prioritisation; feature prioritization; owned backlog; groomed backlog; prioritized backlog; prioritised backlog; refined backlog | Agile
User stories | ?acceptance criteria; epics and stories
Minimum viable products | ?MVP; lean startup
Product-led growth | PLG
Monetisation | monetization
Objectives and key results | OKR

## Business analysis | skill
Business analysis
Requirements gathering | requirements analysis; requirements elicitation; requirements engineering; gathered requirements; gathering requirements; business requirements; requirements management; gather requirements; 需求分析; requirements specification; requirement specifications; elicited requirements; captured requirements; collected requirements; defined requirements; documented requirements; wrote requirements; requirements workshops; user requirements | Business analysis
Functional specifications | functional requirements; BRD; FRD; business requirements documents | Business analysis
Use cases | use case diagrams
Process mapping | process modelling; process modeling; process flows; flowcharts; business process mapping; workflow analysis; mapped processes; mapped workflows; mapping processes; process maps; swimlanes; swim lane diagrams; as-is and to-be
BPMN | | Process mapping
Gap analysis | fit-gap analysis
Business cases | business case development
Cost-benefit analysis | ROI analysis
Workshop facilitation | facilitated workshops; meeting facilitation; JAD sessions; ?facilitation; facilitation skills; ran workshops; led workshops

## Project tools | tool
Project management software | project management tools; project management systems; project management platforms; project tracking tools; work management tools
Jira | Atlassian Jira | Project management software; Ticketing systems
?Confluence | Atlassian Confluence | Collaboration tools
Microsoft Project | MS Project | Project management software
?Asana | | Project management software
Trello | | Project management software
Monday.com | | Project management software
ClickUp | | Project management software
Smartsheet | | Project management software
Wrike | | Project management software
Basecamp | | Project management software
?Notion | | Collaboration tools
Airtable
Miro | | Collaboration tools
Lucidchart
draw.io
Microsoft Visio | Visio; MS Visio
Productboard | | Product management
Pendo | | Product analytics
Adobe Workfront | Workfront | Project management software
Planview | | Project management software
Redmine | | Project management software

## Project management | certificate
Project Management Professional | PMP; PMI-PMP | Project management
CAPM | Certified Associate in Project Management | Project management
PgMP | Program Management Professional | Programme management
PRINCE2 | PRINCE 2; PRINCE2 Foundation | Project management
PRINCE2 Practitioner | PRINCE2 Foundation and Practitioner; PRINCE2 Foundation & Practitioner; PRINCE 2 Practitioner; PRINCE2 Agile Practitioner | PRINCE2
APM qualification | APM PMQ; APM Project Management Qualification; APMP qualification; APM PFQ; APM certification | Project management
PMI-ACP | Agile Certified Practitioner | Agile
Scrum Master certification | Certified Scrum Master; Certified ScrumMaster; ?CSM; Professional Scrum Master; PSM I; PSM II; Advanced Certified ScrumMaster | Scrum
Product Owner certification | Certified Scrum Product Owner; CSPO; PSPO | Scrum; Product management
SAFe certification | SAFe Agilist; SAFe Practitioner | Scaled Agile Framework
CBAP | Certified Business Analysis Professional | Business analysis
PMI-PBA | | Business analysis
`;
