export default `
# name | aliases | implies

## Management | skill
People management | team management; staff management; managing teams; managed a team; managing a team; managed staff; managing staff; direct reports; line management; personnel management; Personalführung; Mitarbeiterführung; management d'équipe; gestión de equipos; 团队管理; line managed; managed a staff of
Staff supervision | supervised staff; supervising staff; supervise staff; supervised employees; supervised a team; supervisory experience; supervisory skills; employee supervision; supervising employees; supervise employees; supervision of staff; ?supervision; ?supervising; supervised a staff of; supervised a crew; supervised crews; supervised personnel; supervised workers; supervised associates; supervised technicians; oversaw a staff of; oversaw a team of | People management
Staff scheduling | employee scheduling; shift scheduling; staff schedules; employee schedules; rostering; rota planning; staff rotas; wrote rotas; wrote the rota; did rotas; did the rota; managed rotas; managed the rota; prepared rotas; prepared the rota; weekly rotas; monthly rotas; shift rotas; duty rotas; off-duty rota | Scheduling
Business management | general management; Unternehmensführung; gestión empresarial
Business administration | Betriebswirtschaft; BWL; administración de empresas; 工商管理
?Executive leadership | ?executive management; C-level leadership
Operations management | operational management; managed operations; managing operations; gestion des opérations; gestión de operaciones; 运营管理; manage daily operations; managed daily operations; managing daily operations; manage day-to-day operations; managed day-to-day operations; managing day-to-day operations; oversee daily operations; oversaw daily operations; oversee day-to-day operations; oversaw day-to-day operations; managed the daily operations; managed the day-to-day operations; directed daily operations; supervised daily operations; overseeing daily operations; overseeing day-to-day operations; manage the daily operations; managing the daily operations; manage the day-to-day operations; managing the day-to-day operations
Business operations
Multi-site management | multi-unit management; multi-store management; multi-unit operations | Operations management
P&L management | P&L responsibility; profit and loss management; P&L ownership; P&L accountability
Strategic planning | strategy development; strategic plans; strategische Planung; planification stratégique; planificación estratégica; 战略规划
Business strategy | corporate strategy; growth strategy | Strategic planning
Business planning | business plans; annual operating plan
Key performance indicators | KPI; performance metrics; balanced scorecard
Process improvement | process optimization; process optimisation; business process improvement; streamlined processes; improved processes; operational efficiency; Prozessoptimierung; amélioration des processus; mejora de procesos; streamlined workflows; streamlined operations; streamlined procedures; streamlined the process; streamlining processes; streamlining workflows; streamlining operations; improving processes
Business process management | business process reengineering; process re-engineering; process redesign | Process improvement
Process automation | workflow automation; ?automation; automation tools; automation tooling
Operational excellence | | Process improvement
Change management | ?organizational change; ?organisational change; change leadership; conduite du changement; gestión del cambio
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
Outsourcing | offshoring; offshore teams
Shared services
Negotiation | negotiating; negotiated; negotiate; negotiation skills; negotiator; Verhandlungsführung; Verhandlungsgeschick; négociation; negociación; 谈判; 商务谈判
Contract negotiation | negotiated contracts; negotiating contracts; negotiate contracts | Negotiation
Team leadership | team leading; leading teams; led a team; led teams; lead a team; leading a team; Teamleitung; Teamführung | Leadership
Team building | teambuilding; team development; building teams; team builder
?Coaching | coaching and mentoring; coached staff; employee coaching; coaching skills; coach and mentor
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
