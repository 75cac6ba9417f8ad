export default `
# name | aliases | implies

## Facilities | skill
Facilities management | facilities operations; facility management; building operations; Gebäudemanagement
Building maintenance | facilities maintenance; property maintenance; ?general maintenance; ?general repairs; apartment maintenance
Preventive maintenance | preventative maintenance; planned maintenance; routine maintenance; scheduled maintenance; vorbeugende Instandhaltung; maintenance préventive; mantenimiento preventivo; did PMs; performed PMs; completed PMs; PM schedules; PM checks; PPM schedules
Corrective maintenance | reactive maintenance; breakdown maintenance; emergency repairs
Work order management | work orders; maintenance requests; maintenance tickets; repair tickets
Maintenance planning | maintenance scheduling; maintenance management
Building automation | building management systems; building automation systems; DDC controls; BACnet
Critical facilities | critical power; uninterruptible power supply; UPS systems | Facilities management
Standby generators | emergency generators; generator maintenance; automatic transfer switches
Life safety systems | NFPA 101; Life Safety Code
Office moves | workplace services | Facilities management
Unit turnover | ?make-ready; apartment turns; turned apartments; turned vacant units | Building maintenance
Appliance repair | appliance installation
Locksmithing | rekeying; lock repair
Pool maintenance | pool cleaning; pool chemistry
Janitorial work | janitorial; commercial cleaning; office cleaning; Gebäudereinigung; custodial work; custodial services; custodial duties; custodial staff; custodial experience; custodial tasks; custodial cleaning
Floor care | stripping and waxing; floor buffing; carpet cleaning; floor scrubber | Janitorial work
Pressure washing | power washing
Window cleaning
Snow removal | snow plowing; snow ploughing; gritting
Pest control | pest management; fumigation; termite treatment

## Facilities software | tool
CMMS | computerized maintenance management system; computerised maintenance management system; CAFM
IBM Maximo | Maximo | CMMS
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
