export default `
# name | aliases | implies

## Production | skill
Manufacturing | manufacturing operations; manufacturing processes; manufacturing environment; Fertigung; manufactura; 生产制造; factory floor; factory environment; factory experience; factory work; factory setting; for a factory; in a factory; production floor; production facility; plant floor
Production management | production supervision; plant management; manufacturing management; Produktionsleitung; 生产管理; ran factory; managed production lines; managed factory; supervised production lines; supervised factory; oversaw production lines; oversaw factory; supervised machine operators; supervised assemblers; led machine operators; led assemblers; managed machine operators; managed assemblers | Manufacturing
Production planning | production scheduling; production schedules; ?production control; master scheduling; Produktionsplanung; 生产计划; scheduled production; planned production; production plans; master production schedule
Manufacturing engineering | production engineering | Engineering; Manufacturing
Industrial engineering | Wirtschaftsingenieurwesen; génie industriel; ingeniería industrial; 工业工程 | Engineering
New product introduction | ?NPI; design transfer | Manufacturing
Machine operation | operating machinery; operate machinery; operated machinery; machine operating; operate machines; operated machines; ?production equipment; Maschinenbedienung; ran machinery; running machinery; operated presses; ran presses; ran fillers; ran extruders; ran mixers; ran labellers; ran labelers; ran wrappers; ran palletizers; ran production equipment; ran production machinery; operated fillers; operated extruders; operated mixers; operated labellers; operated labelers; operated wrappers; operated palletizers; operated production equipment; operated production machinery; tended machines; tended presses; tended fillers; tended extruders; tended mixers; tended labellers; tended labelers; tended wrappers; tended palletizers; tended production equipment; tended production machinery; production machinery
Machine setup | machine set-up; changeovers; die setting; set up machines; set up presses; set up mills; changed dies; swapped dies; set dies; changed tooling; changed over lines; changed over machines; machine setting; touched off tools; line changeovers | Machine operation
Assembly line work | assembly line; production line; assembly work; assembly experience; product assembly; assembly operations; assembled products; assembled units; assembled components; assembled parts | Manufacturing
Mechanical assembly | electromechanical assembly; electro-mechanical assembly; ?assembly; assembled pumps; assembled engines; assembled motors; assembled machinery; assembled subassemblies; assembled gearboxes; assembled valves; assembled transmissions
Electronic assembly | PCB assembly; PCBA | Electronics
Packaging operations | packaging equipment; packaging lines; filling machines; ?bottling; packing lines; bottling lines; filling lines; canning lines; flow wrapper; case packer; cartoner | Manufacturing
Packaging engineering | packaging development; ISTA testing | Engineering
Cleanroom operations | cleanroom; ?clean room; gowning
Work instructions | ?standard work; standardized work; job travelers; build instructions; assembly instructions
Injection moulding | injection molding; scientific molding; Spritzguss; 注塑; injection presses; molding machines; molding presses; moulding machines; moulding presses | Manufacturing
?Extrusion | | Manufacturing
Blow moulding | blow molding | Manufacturing
Thermoforming | | Manufacturing
Metal casting | die casting; investment casting; sand casting; ?foundry | Manufacturing
Metal stamping | punch press; progressive dies; stamping presses | Manufacturing
Heat treatment | heat treating; annealing
Surface finishing
Powder coating | | Surface finishing
Electroplating | | Surface finishing
Anodizing | anodising | Surface finishing
Food manufacturing | food processing; ?food production; beverage manufacturing; food factory; food plant; food production facility; food manufacturer; meat processing; poultry processing; snack plant; dairy plant; meat plant | Manufacturing
Clean-in-place | CIP systems; SSOP
?Brewing | ?brewery
Winemaking
?Distilling
Printing press operation | offset printing; flexographic printing; flexography; bindery
Product traceability | lot traceability; lot tracking; material traceability
Watchmaking | watch repair; horology
Capacity planning | capacity analysis; capacity management

## Lean | skill
Lean manufacturing | ?lean; lean principles; lean production; lean methodologies; lean management; Toyota Production System; 精益生产; lean tools; lean techniques; lean projects; lean initiatives; lean practices; lean methods | Continuous improvement
Six Sigma | 6 Sigma; DMAIC; 六西格玛 | Continuous improvement
Lean Six Sigma | | Lean manufacturing; Six Sigma
Kaizen | kaizen events; gemba walks | Lean manufacturing
5S | ?6S; 5S methodology | Lean manufacturing
Value stream mapping | ?VSM | Lean manufacturing
Just-in-time | just-in-time manufacturing; ?JIT | Lean manufacturing
SMED | quick changeover; single-minute exchange of die | Lean manufacturing
Poka-yoke | error proofing; mistake proofing | Lean manufacturing
Total productive maintenance | ?TPM; autonomous maintenance | Lean manufacturing
Overall equipment effectiveness | OEE | Manufacturing
Time and motion studies | time studies; work measurement; line balancing; takt time | Industrial engineering
Plant layout | facility layout; cellular manufacturing | Industrial engineering
Yield improvement | scrap reduction; first pass yield; cycle time reduction; cut scrap; cut cycle time; cut rework; reduced scrap; reduced cycle time; reduced rework; raised yield; improved yield
Downtime reduction | reducing downtime; cut downtime; reduced downtime; raised uptime; improved uptime; increased uptime
Continuous improvement | continual improvement; KVP; amélioration continue; mejora continua; 持续改进 | Process improvement

## Machining | skill
Machining | precision machining; machine shop; Zerspanung; usinage; mecanizado; 机械加工; machine tools
CNC machining | CNC; CNC machines; CNC operation; computer numerical control; 数控; machining centers; machining centres; CNC equipment; CNC controls; Okuma; DMG Mori | Machining
CNC programming | G-code; M-code; CAM programming; edited programs at the control; edit programs at the control; G and M codes; G&M codes; conversational programming; programmed CNC machines; programmed mills; toolpaths | CNC machining
CAD/CAM | | Computer-aided design
?Milling | milling machines; ?Bridgeport; Fräsen; vertical mills; horizontal mills; 3-axis mills; 4-axis mills; milled parts | Machining
5-axis machining | 5-axis; five-axis; five-axis machining; 5-axis milling | Milling
CNC milling | CNC mills; vertical machining centers; vertical machining centres; horizontal machining centers; ?VMC; CNC milling machines | Milling; CNC machining
Lathe operation | lathe; turned shafts; turned bushings; turned parts | Machining
CNC turning | CNC lathe; turning centers; turning centres; Swiss machining; Swiss lathes; sliding head lathes | Lathe operation; CNC machining
Precision grinding | surface grinding; cylindrical grinding; ?grinding
Deburring
Electrical discharge machining | wire EDM; sinker EDM | Machining
Tool and die making | tool and die; toolmaking; mold making; Werkzeugbau | Machining
Drill press operation | drill press
Band saw operation | band saw
Lapping and honing | ?lapping; metal polishing | Machining
Manual machining | conventional machining; manual lathe; manual mill | Machining
Speeds and feeds | feeds and speeds; tool offsets | Machining
Close-tolerance work | tight tolerances; close tolerances; held tolerances; hold tolerances; holding tolerances; tolerances down to; tolerances as tight as
Shop mathematics | shop math; shop maths

## Welding and fabrication | skill
Welding | ?weld; welded; Schweißen; soudage; soudure; soldadura; 焊接; arc welding
MIG welding | MIG; GMAW; gas metal arc welding; MAG welding; MIG/MAG; wire feed welding; pulse MIG | Welding
TIG welding | TIG; GTAW; gas tungsten arc welding; WIG-Schweißen | Welding
Stick welding | SMAW; shielded metal arc welding; MMA welding; E7018; 7018 rod; 6010 root | Welding
Flux-cored welding | FCAW; flux core; flux-cored arc welding | Welding
Submerged arc welding | sub arc | Welding
Pipe welding | orbital welding; 6G welding; welded pipe; welded pipework; welded spools | Welding
Structural welding | AWS D1.1; welded beams; welded structural steel; welded columns | Welding
Aluminium welding | aluminum welding; welding aluminum; welding aluminium; welded aluminum; welded aluminium | Welding
Stainless steel welding | welding stainless; welding stainless steel; stainless welding; welded stainless; welded stainless steel; sanitary welding | Welding
Spot welding | resistance welding | Welding
Robotic welding | | Welding
Laser welding | | Welding
Weld inspection | welding inspection; welding procedure specifications; ASME Section IX | Welding
Weld symbols | welding symbols; weld callouts | Blueprint reading
Brazing | silver soldering; brazed; braze copper; braze line sets; braze joints
Thermal cutting | plasma cutting; oxy-fuel cutting; oxy-acetylene; torch cutting; cutting torch; arc gouging
Laser cutting
Waterjet cutting | waterjet; water jet cutting
Metal fabrication | ?fabrication; steel fabrication; metalworking; Metallbau; ?fabricating; fabricated brackets; fabricated frames; fabricated guards; fabricated handrails; fabricated steel; fabricated parts; fabricated tanks; fabricated hoppers; fabricated stairs; fabricated railings; fabricated structures; built handrails; built railings; fit-up; fitted up parts; fitted up assemblies
Sheet metal work | sheet metal; sheet metal fabrication | Metal fabrication
Press brake operation | press brake; brake press | Sheet metal work

## Industrial maintenance | skill
Industrial maintenance | plant maintenance; machine maintenance; machinery maintenance; Instandhaltung; maintenance industrielle; mantenimiento industrial | Equipment maintenance
Equipment maintenance | equipment repair; maintaining equipment; equipment troubleshooting; 设备维护; ?maintenance; repaired equipment; repaired machines; repaired machinery; serviced equipment; serviced machines; serviced machinery; maintained machinery
Mechanical repair | mechanical maintenance; mechanical troubleshooting; ?mechanical systems; machine repair; rebuilt pumps; overhauled pumps; repaired pumps; replaced bearings; swapped bearings; changed bearings; rebuilt gearboxes; rebuilt motors; rebuilt conveyors; repaired gearboxes; repaired conveyors; overhauled gearboxes; overhauled conveyors; replaced gearboxes; replaced sprockets; replaced couplings; replaced seals; mechanical faults; mechanical breakdowns | Equipment maintenance
Equipment installation | machinery installation
Predictive maintenance | condition monitoring; thermography; oil analysis; vibration readings; infrared inspections
Reliability-centred maintenance | reliability-centered maintenance | Reliability engineering
Hydraulics | hydraulic systems; Hydraulik; hydraulic cylinders; hydraulic pumps; hydraulic valves; hydraulic hoses; hydraulic presses; hydraulic power units; hydraulic circuits
Pneumatics | pneumatic systems; compressed air systems; Pneumatik; pneumatic cylinders; pneumatic valves; pneumatic actuators; pneumatic controls; pneumatic circuits; air cylinders
Pump maintenance | pump repair; ?centrifugal pumps; mechanical seals
Mechanical power transmission | gearboxes; ?bearings
Conveyor systems | ?conveyors
Shaft alignment | laser alignment; precision alignment
Plant shutdowns | shutdowns and turnarounds; plant turnarounds; outage planning
Lubrication | lubrication programs; ?greasing; greased bearings; greased equipment; greased machines; greased fittings; lubricated bearings; lubricated equipment; lubricated machines; lubricated machinery | Equipment maintenance
Air compressor maintenance | ?air compressors | Equipment maintenance
Vacuum systems | vacuum pumps; vacuum furnaces
Valve repair | valve maintenance | Mechanical repair

## Manufacturing software | tool
Manufacturing execution systems | ?MES | Manufacturing
Mastercam | | CNC programming
GibbsCAM | | CNC programming
Edgecam | | CNC programming
PowerMill | | CNC programming
hyperMILL | | CNC programming
Fanuc controls | Fanuc | CNC machining
Haas CNC | ?Haas | CNC machining
Haas mills | Haas VF; Haas VMC | Haas CNC; CNC milling
Mazak | Mazatrol | CNC machining
Sinumerik | | CNC machining
Heidenhain | | CNC machining
SAP Production Planning | SAP PP | Production planning; SAP
FlexSim
Arena simulation
AnyLogic
Simio
Epicor | Epicor Kinetic | Accounting software; Enterprise resource planning
Infor SyteLine | SyteLine | Enterprise resource planning
Infor LN | | Enterprise resource planning
Infor M3 | | Enterprise resource planning
QAD | MFG/PRO | Enterprise resource planning
JobBOSS | | Enterprise resource planning
IFS Applications | IFS ERP; IFS Cloud | Enterprise resource planning
SYSPRO | | Enterprise resource planning
Plex ERP | Plex Systems | Enterprise resource planning

## Manufacturing | certificate
Six Sigma Yellow Belt | Yellow Belt; Lean Six Sigma Yellow Belt | Six Sigma
Six Sigma Green Belt | Green Belt; Lean Six Sigma Green Belt; CSSGB; LSSGB | Six Sigma
Six Sigma Black Belt | ?Black Belt; Lean Six Sigma Black Belt; CSSBB; LSSBB | Six Sigma Green Belt
Six Sigma Master Black Belt | Master Black Belt | Six Sigma Black Belt
Welding certification | certified welder; AWS Certified Welder; coded welder; welding certificate; welder certification; welder qualification; welding codings; ISO 9606; BS 4872; 3G certified; 3G certification; 4G certified; 4G certification; 6G certified; 6G certification | Welding
Certified Welding Inspector | CWI; CSWIP | Weld inspection
NIMS machining credential | NIMS machining | Machining
Certified Maintenance and Reliability Professional | CMRP | Industrial maintenance
Certified Production Technician | MSSC | Manufacturing
`;
