export default `
# name | aliases | implies

## Working with people | trait
Communication | communication skills; communicator; communicate effectively; effective communication; Kommunikationsfähigkeit; comunicación; 沟通能力; able to communicate; ability to communicate; communicate clearly; communicating effectively; articulate; communicative
Written communication | writing skills; written communication skills; ?writing | Communication
Verbal communication | oral communication; verbal communication skills; oral communication skills | Communication
Active listening | listening skills; good listener; ?listening | Communication
Presentation skills | giving presentations; delivering presentations; delivered presentations; oral presentations; ?presentation; ?presenting; present findings; present results; gave presentations; made presentations; presenting to senior leadership; presenting to stakeholders; presenting to executives; presenting to senior management | Communication
Public speaking | public speaker | Communication
Interpersonal skills | people skills; interpersonal; ?social skills
Teamwork | team player; team work; team-oriented; work in a team; Teamfähigkeit; travail en équipe; esprit d'équipe; trabajo en equipo; 团队合作; team spirit; work well with others; works well with others; working in teams; work in teams; cooperation skills
Collaboration | ?collaborative; collaboratively; ?collaborate; collaborated | Teamwork
Cross-functional collaboration | cross-functional teams; cross-functional; multidisciplinary team; multi-disciplinary team; interdisciplinary team | Collaboration
Relationship building | building relationships; build relationships; built relationships; rapport building; build rapport; maintain relationships; maintaining relationships; develop relationships; developing relationships; establish relationships; build strong relationships; building strong relationships
Leadership | leadership skills; leadership abilities; Führungskompetenz; liderazgo; 领导力
Mentoring | mentored; mentorship; mentor
Delegation | delegating; delegated
Motivating others | motivational skills; team motivation
Persuasion | influencing skills; persuasive; influencing
Conflict resolution | conflict management; resolving conflicts; resolve conflicts; resolved conflicts
Diplomacy | ?tact; tactful; diplomatic
Empathy | empathetic; empathic; Empathie; empatía
Compassion | compassionate
?Patience | Geduld; paciencia
Emotional intelligence | self-awareness
Cultural competence | cultural sensitivity; cultural awareness; cross-cultural communication; intercultural competence; culturally competent
Customer focus | customer-focused; customer-oriented; service-oriented; client-focused; customer-centric; Kundenorientierung; service-minded
Friendliness | personable; approachable; courteous; outgoing personality; ?friendly; ?outgoing
Assertiveness | assertive
Openness to feedback | coachable; receptive to feedback
Training others | ?training; training skills

## Thinking | trait
Problem solving | problem solver; solve problems; solving problems; problem-solving skills; Problemlösung; résolution de problèmes; resolución de problemas; problem resolution; solve complex problems; solving complex problems; solving business problems; solve business problems; solving technical problems; solve technical problems; solution-oriented; solutions-oriented; solution-focused; resolve issues; resolving issues; resolve problems; resolving problems
Critical thinking | critical thinker
Analytical thinking | analytical skills; analytical mindset; analytical ability; analytical abilities; analytisches Denken; analytically; analytical approach; ?analytical; ?analysis
Logical reasoning | logical thinking; reasoning skills
Strategic thinking | strategic thinker; strategic mindset
Decision making | decisiveness; decisive; decision-making skills
Sound judgment | good judgment; sound judgement; good judgement; independent judgment
Creativity | creative thinking; creative thinker; Kreativität; créativité; creatividad; ?creative
Innovative thinking | innovative thinker; thinking outside the box; ?innovation; ?innovative
Curiosity | intellectual curiosity; inquisitive; ?curious
Quick learning | quick learner; fast learner; learn quickly
Willingness to learn | eager to learn; willing to learn; growth mindset; continuous learning; Lernbereitschaft; learn new technologies; learning new technologies; eagerness to learn; desire to learn; ability to learn; keen to learn
Business acumen | commercial awareness; commercial acumen; business understanding; commercial mindset; commercially minded
Numeracy | basic math; math skills; mathematical skills; numerical skills; numerate
Situational awareness | observation skills; observant; vigilance
Research skills | ?research; researching

## Way of working | trait
Attention to detail | detail-oriented; detail orientated; eye for detail; meticulous; attention to details
Organizational skills | organisational skills; organization skills; organisation skills; well-organized; well-organised; highly organized; highly organised; Organisationstalent; ?organized; ?organised; structured approach; well-structured approach; systematic approach; methodical; ?structured; ?systematic
Time management | time management skills; Zeitmanagement; gestion du temps; gestión del tiempo
Prioritization | prioritisation; prioritize; prioritise; prioritizing; prioritising; competing priorities; set priorities; setting priorities; manage priorities
Multitasking | multi-tasking; multitask; multi-task; handle multiple tasks; manage multiple tasks; manage multiple projects
Meeting deadlines | meet deadlines; deadline-driven; tight deadlines; deadline-oriented
Working under pressure | work under pressure; calm under pressure; well under pressure; ?stress management; Belastbarkeit
Working at pace | fast-paced environment; sense of urgency
Adaptability | adaptable; ?flexibility; Flexibilität; adaptabilidad; ?flexible
Comfort with ambiguity | comfortable with ambiguity; dealing with ambiguity
?Resilience | perseverance; tenacity; tenacious
Self-motivation | self-motivated; self-starter; self-driven; highly motivated; ?motivation; ?motivated; ?ambitious
Taking initiative | take initiative; proactive; own initiative; Eigeninitiative; ?initiative; proactively; hands-on approach; hands-on mentality
Working independently | work independently; worked independently; minimal supervision; self-directed; work autonomously; working independently; works independently; ?independent
Resourcefulness | resourceful
Dependability | dependable; ?reliability; Zuverlässigkeit; ?reliable
Punctuality | punctual; timekeeping skills
Accountability | sense of ownership; take ownership; follow-through; taking ownership; take responsibility; taking responsibility; sense of responsibility
Work ethic | hard-working; hardworking; hard worker; diligent; ?dedicated; ?committed; ?driven
Results orientation | results-oriented; results-driven; goal-oriented; target-driven; result-oriented
Entrepreneurial mindset | entrepreneurial spirit; entrepreneurial
Professionalism | professional demeanor; professional demeanour; professional manner
?Integrity | honesty; trustworthy; high ethical standards; personal integrity
Discretion | confidentiality; discreet; handling confidential information; confidential information; confidential files; confidential records; confidential documents; confidential matters
Positive attitude | can-do attitude; enthusiasm; enthusiastic; positive mindset; positive outlook; ?positive; ?energetic
Following instructions | follow instructions; follow directions
Physical stamina | physically fit; ?physical fitness; ?stamina
Manual dexterity | hand-eye coordination; ?fine motor skills
Self-discipline | self-disciplined
Self-confidence | self-confident; ?confidence
Open-mindedness | open-minded
Pragmatism | pragmatic
Thoroughness | conscientious; ?thorough; ?accuracy
?Planning | planning skills; planning and organizing; planning and organising
?Coordination | coordination skills
?Documentation | documentation skills
?Reporting | reporting skills
?Management | management skills; managerial skills
Knowledge sharing | share knowledge; sharing knowledge; share your knowledge
`;
