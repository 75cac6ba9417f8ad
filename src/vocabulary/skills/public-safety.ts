export default `
# name | aliases | implies

## Policing and corrections | skill
Law enforcement | ?policing; police work; police academy
Criminal justice | criminology
Community policing | neighbourhood policing | Law enforcement
Patrolling | ?patrol; patrolled; foot patrol; security patrols; mobile patrol; walked hourly rounds; walked security rounds; made hourly rounds; made security rounds; walked the perimeter; perimeter checks
Traffic enforcement | traffic stops; DUI enforcement; field sobriety testing | Law enforcement
Arrest procedures | made arrests; search and seizure; search warrants; handcuffing | Law enforcement
Criminal investigation | crime investigation; homicide investigation; narcotics investigation
Investigative interviewing | interview and interrogation; ?interrogation; witness interviews; witness statements; interviewed witnesses; Wicklander-Zulawski
Evidence handling | evidence collection; chain of custody; evidence preservation
Crime scene investigation | crime scene; crime scene processing | Evidence handling
Forensic science | ?forensic analysis; latent prints
Fingerprinting
Background investigations | security vetting; personnel security
Court testimony | testified in court; courtroom testimony; expert witness
Crime prevention | CPTED
Crime analysis | crime mapping
Incident reporting | incident reports; police reports; daily activity reports; wrote up incidents; documented incidents; logged incidents; reported incidents; incident logs; occurrence book
Use of force | defensive tactics; control and restraint; Taser
Firearms proficiency | ?firearms; marksmanship; weapons qualification; small arms; weapons handling
Crowd control | crowd management; riot control; ?public order
K-9 handling | canine handling; police dog; K-9 handler; K-9 unit; K-9 officer; K-9 training
?Tactical operations | ?SWAT; close quarters combat; hostage negotiation
Inmate supervision | ?correctional facility; supervised inmates; prisoner transport; ?custodial care; contraband searches
Probation supervision | probation and parole; ?parole; offender management | Criminal justice
Juvenile justice | | Criminal justice
Emergency dispatch | 911 dispatch; computer-aided dispatch; emergency call handling; emergency medical dispatch
Radio communication | two-way radio

## Security | skill
Physical security | security guarding; site security; manned guarding; premises security; Objektschutz; ?security
?Surveillance | covert surveillance; counter-surveillance; physical surveillance
CCTV monitoring | CCTV; video surveillance; security cameras; surveillance cameras; watched cameras; watched camera feeds; monitored cameras; monitored camera feeds; reviewed footage | Surveillance
Entry control | visitor screening; ?badge access; ?gatehouse; checked badges; checked passes; checked IDs and badges; controlled entry; gate security; vehicle searches; access control duties; access control points | Physical security
Alarm response | alarm monitoring | Physical security
Security screening | baggage screening; ?metal detectors; passenger screening; bag searches | Physical security
Executive protection | close protection; bodyguard; protective detail | Physical security
Event security | door supervision; venue security | Physical security

## Fire and emergency | skill
Firefighting | fire fighting; structural firefighting; ?fire service; Brandbekämpfung; fire academy
Wildland firefighting | wildland fire; wildfire suppression | Firefighting
Fire prevention | fire inspections; fire code enforcement
Fire investigation | arson investigation
Fire apparatus operation | fire apparatus; ?pump operations | Firefighting
Breathing apparatus | SCBA
Technical rescue | vehicle extrication; rope rescue; swiftwater rescue
Search and rescue
Emergency response | responded to emergencies; responding to emergencies; first responder; emergency procedures
Emergency management | emergency preparedness; emergency planning; disaster preparedness; disaster response; continuity of operations
Incident Command System | ?NIMS; National Incident Management System; incident command; ICS-100; ICS-200 | Emergency management

## Military | skill
Military service | military experience; armed forces; ?active duty
Military operations | combat operations; ?mission planning; military decision making process; MDMP | Military service
Military logistics | ?property accountability; property book; GCSS-Army | Military service
Intelligence analysis | all-source intelligence; all-source analysis; military intelligence; intelligence gathering
Signals intelligence | SIGINT; ELINT | Intelligence analysis
Electronic warfare
?Human intelligence | HUMINT | Intelligence analysis
Counterintelligence | | Intelligence analysis
Geospatial intelligence | GEOINT; imagery analysis | Intelligence analysis
Counterterrorism | counter-terrorism; antiterrorism; anti-terrorism; force protection
Operations security | OPSEC
COMSEC | communications security
Explosive ordnance disposal | ?EOD; bomb disposal; counter-IED
CBRN defense | CBRN; CBRNE
Land navigation | map reading

## Public safety | tool
NCIC | National Crime Information Center; Police National Computer
Lenel | Lenel OnGuard | Physical security
C-CURE | | Physical security
Genetec | | Physical security

## Public safety | licence
Security guard licence | security guard license; guard card; security officer license; SIA licence; SIA license; SIA badge; unarmed security license; SIA Security Guarding; SIA card; Security Industry Authority; security guard registration; security guard card; Class D security license; security officer class D; guard registration; unarmed guard license; SIA licensed | Physical security
SIA Door Supervisor licence | SIA Door Supervisor; SIA Door Supervision; door supervisor licence; door supervision licence; SIA DS | Security guard licence; Event security
Armed guard licence | armed security license | Firearms proficiency
Firearms permit | firearms license; concealed carry permit; handgun permit | Firearms proficiency
Peace officer certification | POST certification; POST certified; TCOLE | Law enforcement
Private investigator licence | private investigator license; licensed private investigator
Security clearance | government clearance; DoD clearance
Public trust clearance
SC clearance | SC cleared | Security clearance
DV clearance | DV cleared | SC clearance
Secret clearance | secret security clearance; active secret | Security clearance
Top Secret clearance | top secret; top secret security clearance; TS clearance | Secret clearance
TS/SCI clearance | TS/SCI; TS-SCI; top secret/SCI | Top Secret clearance

## Public safety | certificate
Firefighter certification | Firefighter I; NFPA 1001 | Firefighting
Firefighter II | | Firefighter certification
Certified Protection Professional | ASIS CPP | Physical security
Certified Emergency Manager | | Emergency management
Emergency Vehicle Operator Course | EVOC; CEVO
`;
