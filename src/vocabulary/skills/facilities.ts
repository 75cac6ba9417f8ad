export default `
# name | aliases | implies

## Facilities | skill
Facilities management | facilities operations; facility management; building operations; Gebäudemanagement; managed premises; hard and soft services; hard FM; soft FM
Building maintenance | facilities maintenance; property maintenance; ?general maintenance; ?general repairs; apartment maintenance; maintained buildings; building repairs; handyman work
Preventive maintenance | preventative maintenance; planned maintenance; routine maintenance; scheduled maintenance; vorbeugende Instandhaltung; maintenance préventive; mantenimiento preventivo; did PMs; performed PMs; completed PMs; PM schedules; PM checks; PPM schedules; ran PMs; scheduled PMs; monthly PMs; weekly PMs; quarterly PMs; annual PMs; PM program; PM routes; PM rounds; PM tasks; PM visits; planned preventative maintenance; planned preventive maintenance; ?PPM; seasonal tune-ups; fall tune-ups
Corrective maintenance | reactive maintenance; breakdown maintenance; emergency repairs; attended breakdowns; covered breakdowns; fixed breakdowns; responded to breakdowns; reactive repairs
Work order management | work orders; maintenance requests; maintenance tickets; repair tickets
Maintenance planning | maintenance scheduling; maintenance management
Building automation | building management systems; building automation systems; DDC controls; BACnet
Critical facilities | critical power; uninterruptible power supply; UPS systems | Facilities management
Standby generators | emergency generators; generator maintenance; automatic transfer switches
Life safety systems | NFPA 101; Life Safety Code
Office moves | workplace services | Facilities management
Unit turnover | ?make-ready; apartment turns; turned apartments; turned vacant units; turned units; unit turns; void properties; rent-ready | Building maintenance
Appliance repair | appliance installation; fixed appliances; fixed dishwashers; fixed refrigerators; fixed washers; fixed dryers; fixed washing machines; repaired appliances; repaired dishwashers; repaired refrigerators; repaired washers; repaired dryers; repaired washing machines; serviced appliances; serviced dishwashers; serviced refrigerators; serviced washers; serviced dryers; serviced washing machines
Locksmithing | rekeying; lock repair
Pool maintenance | pool cleaning; pool chemistry
Janitorial work | janitorial; commercial cleaning; office cleaning; Gebäudereinigung; custodial work; custodial services; custodial duties; custodial staff; custodial experience; custodial tasks; custodial cleaning; cleaned offices; cleaned classrooms; cleaned restrooms; cleaned toilets; cleaned washrooms; cleaned buildings; cleaned wards; mopped floors; mopped hallways; mopped corridors; emptied bins; emptied trash; sanitized restrooms; vacuumed offices; vacuumed carpets
Floor care | stripping and waxing; floor buffing; carpet cleaning; floor scrubber; waxed floors; waxed hallways; buffed floors; buffed hallways; burnished floors; burnished hallways; polished floors; polished hallways; strip and wax; stripped and waxed; shampooed carpets; extracted carpets; auto scrubber; floor buffer; scrubber dryer; floor scrubbing machines | Janitorial work
Pressure washing | power washing
Window cleaning
Snow removal | snow plowing; snow ploughing; gritting; plowed snow; shoveled snow; cleared snow
Pest control | pest management; fumigation; termite treatment

## Facilities software | tool
CMMS | computerized maintenance management system; computerised maintenance management system; CAFM; maintenance management software; maintenance management system
IBM Maximo | Maximo | CMMS
Infor EAM | HxGN EAM | CMMS
Limble | | CMMS
MaintainX | | CMMS
eMaint | | CMMS
Fiix | | CMMS
SAP Plant Maintenance | SAP PM | CMMS; SAP
Archibus | | CMMS
TRIRIGA | | CMMS
Niagara Framework | Tridium; Niagara N4 | Building automation
Metasys | | Building automation

## Facilities | certificate
Certified Facility Manager | IWFM | Facilities management
Facility Management Professional | | Facilities management
Certified Pool Operator | CPO certification | Pool maintenance
`;
