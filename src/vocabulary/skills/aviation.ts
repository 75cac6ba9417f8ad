export default `
# name | aliases | implies

## Aviation | skill
Aviation | aviation industry; airline industry; aviation operations; Luftfahrt; aviación; 航空
Aircraft maintenance | aviation maintenance; aircraft repair; aircraft servicing; ?line maintenance; ?base maintenance; Flugzeugwartung; maintenance aéronautique; 飞机维修 | Aviation
Airframe repair | airframe; aircraft structures; aircraft sheet metal; ?riveting | Aircraft maintenance
Aircraft engine maintenance | powerplant maintenance; ?jet engines; ?aircraft engines; ?turbine engines; borescope inspection | Aircraft maintenance
Aircraft inspection | phase inspections; 100-hour inspections; preflight inspections; pre-flight inspections | Aviation
Aircraft systems | landing gear; flight controls; aircraft hydraulics | Aviation
Avionics | avionics systems; avionics maintenance | Aviation
Helicopters | rotorcraft; rotary wing | Aviation
Fixed-wing aircraft | fixed wing | Aviation
Aircraft records | aircraft logbooks; airworthiness directives; ?service bulletins; continuing airworthiness | Aviation
Aviation regulations | FAA regulations; FAA; Federal Aviation Regulations; EASA; ICAO; 14 CFR | Aviation
Part 121 operations | Part 121 | Aviation regulations
Part 135 operations | Part 135 | Aviation regulations
Part 91 operations | Part 91 | Aviation regulations
Part 145 repair stations | Part 145 | Aviation regulations
Aviation safety | flight safety; foreign object damage; ?FOD | Aviation
Aviation ordnance | aircraft armament; weapons loading | Aviation
Aviation life support equipment | ALSE; aircrew flight equipment | Aviation
Aviation supply | aviation logistics; aircraft parts | Aviation; Logistics
Aircraft piloting | pilot in command; ?flight hours; ?flight time; instrument flight rules | Aviation
Flight operations | flight scheduling; ?crew scheduling; ?aircrew | Aviation
Flight planning | flight dispatch; ?weight and balance; flight following | Flight operations
Flight instruction | simulator instruction; ground instruction | Aviation
Crew resource management | | Aviation
Air traffic control | ?ATC; airspace management | Aviation
Airport operations | airfield operations; airport management; Part 139 | Aviation
Aircraft ground handling | ground handling; ramp operations; aircraft marshalling; aircraft towing; ?baggage handling; flight line; ?de-icing | Aviation
Aircraft fuelling | aircraft fueling; aircraft refueling; aviation fuel | Aviation
Ground support equipment | ?GSE | Aviation
Cabin service | in-flight service; inflight service; cabin safety | Aviation
Drone operation | ?drones; UAV; ?UAS; unmanned aircraft systems

## Aerospace engineering | skill
Aerospace engineering | aeronautical engineering; aeronautics; Luft- und Raumfahrttechnik; 航空航天 | Engineering; Aerospace
?Aerospace | aerospace industry
Aerodynamics | wind tunnel testing | Fluid mechanics
Propulsion | rocket propulsion; propulsion systems
Guidance, navigation and control | ?GNC; GN&C; flight dynamics | Control systems
Spacecraft engineering | spacecraft; ?satellite systems; space systems | Aerospace engineering
Orbital mechanics | astrodynamics | Aerospace engineering
Flight testing | flight test | Aviation
Aircraft certification | type certification; airworthiness certification; DO-160; DO-254; ARP4754 | Aviation regulations

## Aircraft and systems | tool
Boeing 737 | B737 | Fixed-wing aircraft
Airbus A320 | A320 | Fixed-wing aircraft
UH-60 Black Hawk | UH-60; Black Hawk helicopter | Helicopters
C-130 Hercules | C-130 | Fixed-wing aircraft
NALCOMIS | OOMA | Aircraft records
AMOS maintenance software | Swiss AviationSoftware | Aircraft records
?TRAX | | Aircraft records

## Aviation | licence
Airframe and Powerplant licence | A&P license; A&P certificate; ?A&P; airframe and powerplant; FAA A&P; FAA airframe and powerplant; FAA airframe & powerplant | Aircraft maintenance
Inspection Authorization | | Airframe and Powerplant licence; Aircraft inspection
EASA Part 66 licence | Part 66; B1 licence; B2 licence | Aircraft maintenance
Private pilot licence | private pilot; private pilot license; ?PPL | Aircraft piloting
Commercial pilot licence | commercial pilot license; commercial pilot certificate; ?CPL | Private pilot licence
Airline transport pilot licence | airline transport pilot; ATPL; ATP certificate | Commercial pilot licence
Instrument rating | instrument rated | Aircraft piloting
Multi-engine rating | ?multi-engine | Aircraft piloting
Type rating | type rated | Aircraft piloting
Flight instructor certificate | certified flight instructor; ?CFI | Flight instruction; Commercial pilot licence
Instrument flight instructor certificate | CFII | Flight instructor certificate
Remote pilot certificate | Part 107; drone license | Drone operation
Aircraft dispatcher certificate | aircraft dispatcher license | Flight planning
FCC radio licence | GROL; General Radiotelephone Operator License; FCC license

## Aviation | certificate
Aviation medical certificate | first class medical; FAA medical; Class 1 medical
`;
