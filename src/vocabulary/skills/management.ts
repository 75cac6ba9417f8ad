export default `
# name | aliases | implies

## Management | skill
People management | team management; staff management; managing teams; managed a team; managing a team; managed staff; managing staff; direct reports; line management; personnel management; Personalführung; Mitarbeiterführung; management d'équipe; gestión de equipos; 团队管理; line managed; managed a staff of; in charge of a team; ran a team; ran a crew; led a crew | Team leadership
Staff supervision | supervised staff; supervising staff; supervise staff; supervised employees; supervised a team; supervisory experience; supervisory skills; employee supervision; supervising employees; supervise employees; supervision of staff; ?supervision; ?supervising; supervised a staff of; supervised a crew; supervised crews; supervised personnel; supervised workers; supervised associates; supervised technicians; oversaw a staff of; oversaw a team of; directed staff; oversaw staff; supervised shifts; supervising a team; supervised apprentices; supervised helpers; supervised laborers; supervised labourers; supervised operatives; supervised pickers | People management
Student supervision | supervised students; supervising students; supervision of students; supervised undergraduates; supervised graduate students
Staff scheduling | employee scheduling; shift scheduling; staff schedules; employee schedules; rostering; rota planning; staff rotas; wrote rotas; wrote the rota; did rotas; did the rota; managed rotas; managed the rota; prepared rotas; prepared the rota; weekly rotas; monthly rotas; shift rotas; duty rotas; off-duty rota; scheduled staff; scheduled shifts; planned rotas; planned rosters; built rotas; built rosters; created rotas; created rosters; drew up rotas; drew up rosters; wrote weekly schedule; wrote work schedules; wrote shift schedules; built weekly schedule; built work schedules; built shift schedules; made weekly schedule; made work schedules; made shift schedules; created weekly schedule; created work schedules; created shift schedules; posted weekly schedule; posted work schedules; posted shift schedules; labor scheduling; labour scheduling; wrote schedules | Scheduling
Business management | Unternehmensführung; gestión empresarial; general management
Business administration | Betriebswirtschaft; BWL; administración de empresas; 工商管理
?Executive leadership | ?executive management; C-level leadership
Operations management | operational management; managed operations; managing operations; gestion des opérations; gestión de operaciones; 运营管理; manage daily operations; managed daily operations; managing daily operations; manage day-to-day operations; managed day-to-day operations; managing day-to-day operations; oversee daily operations; oversaw daily operations; oversee day-to-day operations; oversaw day-to-day operations; managed the daily operations; managed the day-to-day operations; directed daily operations; supervised daily operations; overseeing daily operations; overseeing day-to-day operations; manage the daily operations; managing the daily operations; manage the day-to-day operations; managing the day-to-day operations
Business operations
Multi-site management | multi-unit management; multi-store management; multi-unit operations | Operations management
P&L management | P&L responsibility; profit and loss management; P&L ownership; P&L accountability; owned P&L; managed P&L; ran P&L; held P&L; oversaw P&L; controlled P&L; carried P&L; full P&L; responsible for P&L; responsible for the P&L; responsible for profit and loss; responsibility for P&L; responsibility for the P&L; responsibility for profit and loss; accountable for P&L; accountable for the P&L; accountable for profit and loss; accountability for P&L; accountability for the P&L; accountability for profit and loss; profit and loss responsibility; profit and loss accountability; P&L oversight; P&L experience; for profit and loss; store P&L; restaurant P&L; unit P&L; branch P&L; site P&L; division P&L; business unit P&L; store's profit and loss
Strategic planning | strategy development; strategic plans; strategische Planung; planification stratégique; planificación estratégica; 战略规划
Business strategy | corporate strategy; growth strategy | Strategic planning
Business planning | business plans; annual operating plan
Key performance indicators | KPI; performance metrics; balanced scorecard; on-time delivery rate; on-time dispatch rate; on-time shipment rate; OTIF; tracked metrics
Process improvement | process optimization; process optimisation; business process improvement; streamlined processes; improved processes; operational efficiency; Prozessoptimierung; amélioration des processus; mejora de procesos; streamlined workflows; streamlined operations; streamlined procedures; streamlined the process; streamlining processes; streamlining workflows; streamlining operations; improving processes; redesigned processes; redesigned workflows; simplified processes; simplified workflows; optimized processes; optimized workflows; optimised processes; optimised workflows; improved workflows
Business process management | business process reengineering; process re-engineering; process redesign | Process improvement
Process automation | workflow automation; ?automation; automation tools; automation tooling
Operational excellence | | Process improvement
Change management | ?organizational change; ?organisational change; change leadership; conduite du changement; gestión del cambio; led change; led reorganization; led reorganisation; change programmes
Business transformation | operating model design; target operating model | Change management
Digital transformation | digitalization; digitalisation
Organisational design | organizational design; org design
Turnaround management | business turnaround
Post-merger integration | M&A integration
Innovation management | innovation strategy
Entrepreneurship | business ownership; small business management
Franchise management | franchising; franchise operations
International business | international expansion
Board relations | board presentations
Stakeholder presentations | presented findings; presented results; presented recommendations; presented insights; presented analysis; briefed executives; briefed leadership; briefed executive team; presented to executives; presented to leadership; presented to stakeholders; presented to clients; presented to board; presented to directors; presented to management | Presentation skills
Outsourcing | offshoring; offshore teams
Shared services
Negotiation | negotiating; negotiated; negotiate; negotiation skills; negotiator; Verhandlungsführung; Verhandlungsgeschick; négociation; negociación; 谈判; 商务谈判; renegotiated; haggled
Contract negotiation | negotiated contracts; negotiating contracts; negotiate contracts; negotiated agreements; negotiated MSAs; negotiated terms; renegotiated contracts | Negotiation
Team leadership | team leading; leading teams; led a team; led teams; lead a team; leading a team; Teamleitung; Teamführung | Leadership
Team building | teambuilding; team development; building teams; team builder
?Coaching | coaching and mentoring; coached staff; employee coaching; coaching skills; coach and mentor; coached team; coached reps; coached sellers; coached representatives; coached managers; coached supervisors; coaching a team; coaching staff
Coaching juniors | coached juniors; coached developers; coached engineers; coached graduates; coached interns; coached analysts; coached apprentices; guided juniors; guided junior developers; guided junior engineers; guided interns; paired with juniors; paired with junior developers; paired with junior engineers; coached junior developers; coached junior engineers; coached junior staff | Mentoring; Coaching
Goal setting | setting goals; objective setting
Program development | programme development; program design; programme design

## Consulting | skill
Consulting | ?consultancy; client advisory; advisory services; Beratung; consultoría
Management consulting | strategy consulting; business consulting; Unternehmensberatung; conseil en stratégie; 管理咨询 | Consulting
Engagement management | ?client delivery; professional services delivery | Consulting
Benchmarking
Market sizing | total addressable market | Market research
SWOT analysis | SWOT
Scenario planning | | Strategic planning

## Management | certificate
Prosci certification | Prosci; ADKAR | Change management
Certified Management Consultant | | Management consulting
`;
