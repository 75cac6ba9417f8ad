export default `
# name | aliases | implies

## Health and safety | skill
Occupational health and safety | health and safety; workplace safety; occupational safety; ?EHS; HSE; environmental health and safety; safety management; safety programs; Arbeitssicherheit; prevención de riesgos laborales; 安全生产; safety culture; health & safety; H&S; lost-time injuries; lost-time incidents; lost-time accidents; recordable injuries; recordable incidents; safety committee; TRIR
Safety compliance | safety regulations; safety procedures; safety standards; safety protocols; safety policies; safety rules
OSHA regulations | OSHA; OSHA compliance; OSHA standards; Cal/OSHA; 29 CFR 1910; 29 CFR 1926 | Occupational health and safety; Safety compliance
OSHA recordkeeping | OSHA 300; OSHA logs | OSHA regulations
Construction safety | site safety; jobsite safety; job site safety; EM 385-1-1; CDM regulations; site inductions; site safety walks; site safety inspections | Occupational health and safety
Job hazard analysis | job safety analysis; ?JSA; JHA; hazard identification; hazard assessment; method statements; wrote RAMS; briefed RAMS; reviewed RAMS; prepared RAMS; assessed hazards; identified hazards; pre-task plans; risk assessments and method statements | Occupational health and safety; Risk assessment
Safety audits | safety inspections; safety walks; safety walkthroughs; safety tours | Occupational health and safety
Safety training | toolbox talks; safety meetings; safety briefings; safety inductions; tailgate meetings; tailgate talks; safety talks; safety classes; safety orientations | Occupational health and safety
Accident investigation | near miss reporting; RIDDOR; TapRooT; investigated accidents; investigated injuries; investigated near misses; injury investigations; safety incident investigations | Occupational health and safety
Behaviour-based safety | behavior-based safety | Occupational health and safety
Lockout/tagout | lockout tagout; lock out tag out; LOTO; locked out equipment; locked out machines; locked out and tagged; safe isolation; lock-out/tag-out; LOTOTO | Safety compliance
Confined space entry | ?confined space | Safety compliance
Fall protection | working at heights; work at height; fall arrest | Safety compliance
Permit to work | hot work permits | Safety compliance
Personal protective equipment | PPE
Respiratory protection | respirator fit testing | Personal protective equipment
Machine guarding | machine safety; machinery safety; PUWER | Occupational health and safety
Electrical safety | NFPA 70E; arc flash | Safety compliance
Fire safety | fire risk assessment; fire warden; fire marshal training
Hazard communication | HazCom; safety data sheets; MSDS; COSHH; WHMIS; chemical safety; chemical handling; chemical data sheets | Safety compliance
Hazardous materials handling | hazardous materials; hazmat; dangerous goods; Gefahrgut; placarded
Industrial hygiene | occupational hygiene; exposure monitoring; hearing conservation | Occupational health and safety
Ergonomics | ergonomic assessments
Process safety management | process safety; COMAH | Occupational health and safety
HAZOP | process hazard analysis; LOPA; HAZID | Process safety management
ISO 45001 | OHSAS 18001 | Occupational health and safety
Radiation protection | health physics

## Health and safety | certificate
OSHA 10 | OSHA 10-hour; OSHA10; 10-hour OSHA; OSHA 10 card; 10-hour construction card; 10-hour general industry card; 10-hr OSHA; OSHA 10-hr | OSHA regulations
OSHA 30 | OSHA 30-hour; OSHA30; 30-hour OSHA; OSHA 30 card; 30-hour construction card; 30-hour general industry card; 30-hr OSHA; OSHA 30-hr | OSHA 10
OSHA 500 | OSHA authorized trainer | OSHA regulations
OSHA 510 | | OSHA regulations
OSHA 501 | | OSHA regulations
HAZWOPER | 40-hour HAZWOPER | Hazardous materials handling
Certified Safety Professional | ?CSP | Occupational health and safety
Associate Safety Professional | | Occupational health and safety
Construction Health and Safety Technician | CHST | Construction safety
Certified Industrial Hygienist | CIH | Industrial hygiene
NEBOSH | NEBOSH General Certificate; NEBOSH National General Certificate; National Examination Board in Occupational Safety and Health | Occupational health and safety
NEBOSH Diploma | NEBOSH National Diploma; NEBOSH International Diploma; NEBOSH Level 6 Diploma; DipNEBOSH | NEBOSH
IOSH | IOSH Working Safely | Occupational health and safety
IOSH Managing Safely | Managing Safely; IOSH Managing Safely certificate | IOSH
MSHA training | MSHA; Mine Safety and Health Administration | Occupational health and safety
H2S Alive | H2S training; H2S certification | Safety compliance
BOSIET | offshore survival | Safety compliance; HUET
HUET | | Safety compliance
IRATA | | Fall protection; Rope access
SPRAT | | Fall protection
Rope access | | Fall protection
`;
