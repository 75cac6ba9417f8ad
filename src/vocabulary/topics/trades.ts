export default `
# topic | words of job titles ("?" marks a mere hint) | close topics

## Building
Site management | construction; site manager; site supervisor; site engineer; ?site; ?superintendent; ?foreman; general contractor; builder; ?building; ?renovation; resident engineer; clerk of works; contractor; remodeling; ?residential | Estimating; Labouring; Civil engineering; Carpentry; Plumbing; Wiring; Masonry
Estimating | estimator; estimating; estimation; quantity surveyor; cost engineer; preconstruction; ?cost; planning engineer
Labouring | laborer; labourer; ?labor; ?labour; groundworker; demolition; paving; paver; asphalt; roadworker; flagger; ?hand; fencer | Heavy plant; Masonry
Heavy plant | excavator; bulldozer; backhoe; crane; heavy equipment; equipment operator; grader; digger; dozer; hoist; ?rigger; banksman
Carpentry | carpenter; carpentry; joiner; joinery; cabinet; cabinetmaker; woodworker; woodworking; wood; framer; millwork; shopfitter; formwork; ?furniture; woodturner; shipwright; ?timber | Finishing trades
Masonry | mason; masonry; bricklayer; stonemason; concrete; cement; brick; ?stone
Finishing trades | painter; painting; plasterer; drywall; tiler; tile; flooring; carpet; glazier; ?glass; ?window; insulation; insulator; wallpaper; ?finisher; ?ceiling; paperhanger; tiling; ?paint; plaster; terrazzo
Roofs and frames | roofer; roofing; scaffolder; scaffolding; ironworker; steel erector; steel fixer; cladding; siding; gutter; steeplejack; roof
Wiring | electrician; wireman; wiring; ?electrical; ?electric; low voltage; alarm; cctv; ?installer; ?cabling; ?journeyman
Plumbing | plumber; plumbing; pipefitter; ?pipe; steamfitter; gas fitter; gas engineer; sprinkler; drain; pipelayer | Heating and cooling
Heating and cooling | hvac; heating; refrigeration; air conditioning; ventilation; chiller; furnace; mep; building services; ?duct

## Built environment
Architecture | ?architect; architectural; ?architecture; project architect; building designer; landscape architect; architecture student | Town planning; Site management; Structures
Town planning | urban; town planner; city planner; town planning; land use; zoning; regional planner; ?spatial; urban design; ?planning; ?planner | Maps; Civil engineering
Civil engineering | civil; highway; ?road; ?bridge; geotechnical; tunnel; ?transportation; ?traffic; ?infrastructure; pavement; dam; public works | Structures; Surveying
Structures | structural; structures; ?bridge; ?steel; facade
Surveying | surveyor; surveying; ?survey; geomatics; geodetic; cadastral; topographer; hydrographer | Maps
Maps | gis; geospatial; cartographer; cartography; mapping; remote sensing; geographic; photogrammetrist

## Manufacturing
Production | production; manufacturing; factory; ?plant; ?mill; ?line; ?shift; machine operator; ?operator; ?operative; ?machine; molding; moulding; extrusion; ?industrial; ?kiln; ?furnace; ?pulp; ?blender; ?maker; extruder; laminator | Assembly; Production planning; Quality; Plant maintenance
Assembly | assembler; assembly; solderer; ?packaging; ?packer; ?builder; ?fitter
Machining | machinist; machining; cnc; lathe; milling; toolmaker; tool and die; ?tool; ?die; ?mold; turner; grinder; ?setter; ?machine; polisher; mouldmaker; moldmaker | Metalwork
Metalwork | welder; welding; weld; fabricator; fabrication; sheet metal; metal; boilermaker; blacksmith; ?steel; foundry; forge; brazer; plater; ?fitter; smelter; riveter; coppersmith; tinsmith
Quality | quality; qc; quality control; quality assurance; ?qa; inspector; inspection; ndt; ?iso; ?validation; supplier quality; ?metrology; ?reliability
Production planning | production planner; production planning; production control; scheduler; ?scheduling; ?planner; material planner; mrp | Supply chain
Printing | printer; printing; print; prepress; press operator; bindery; bookbinder; lithographer; ?offset; typesetter; reprographics; signwriter
Crafts | jeweler; jeweller; jewelry; jewellery; goldsmith; silversmith; watchmaker; gemologist; engraver; glassblower; artisan; craftsman; craft; luthier; gunsmith; ?diamond; taxidermist; toymaker; clockmaker; gemmologist; enameller; basketmaker; ?maker
Safety | safety; hse; ehs; hsse; qhse; osha; health and safety; occupational health; industrial hygienist; ?hazard; asbestos; decontamination; radiation protection

## Repair
Plant maintenance | maintenance; millwright; ?mechanic; ?reliability; ?equipment; ?fitter; electromechanical; elevator; ?lift; ?machinery; ?pump; ?rigger | Field service
Field service | field service; field technician; field engineer; service technician; service engineer; ?repair; repairer; repairman; ?installer; ?installation; appliance; locksmith; ?field; vending; copier
Vehicle repair | vehicle maintenance; fleet maintenance; automotive maintenance; mechanic; automotive; auto; car; ?vehicle; ?motor; diesel; tire; tyre; lube; brake; motorcycle; ?engine; ?garage; ?workshop; service advisor; ?parts; automobile; dealership; bicycle | Bodywork
Bodywork | auto body; body shop; collision; panel beater; spray painter; car wash; valeter; ?detailer; windshield

## Supply
Supply chain | supply chain; ?supply; ?demand; demand planner; s and op; ?materials; ?planner | Logistics; Purchasing; Stock; Freight
Purchasing | buyer; buying; purchasing; purchaser; procurement; sourcing; ?vendor; ?supplier; ?commodity; ?category; expeditor; purchase
Logistics | logistics; logistician; distribution; ?transport; ?transportation; ?shipping; fleet; dispatcher; dispatch; ?traffic; ?fulfillment; ?terminal; ?route | Freight; Warehouses
Freight | freight; forwarder; forwarding; import; export; customs; cargo; customs broker; international trade; chartering; ?shipping; shipbroker; shipping agent; ?intermodal
Warehouses | warehouse; warehouseman; warehousing; picker; packer; forklift; material handler; ?handler; loader; unloader; receiving; ?shipping; shipper; ?dock; ?order; ?fulfillment; sorter; stevedore; longshoreman; docker; mover; removals; reach truck; selector | Stock
Stock | inventory; stock; storekeeper; storeman; stockroom; storeroom; ?stores; ?parts

## Transport
Lorries | truck; trucker; lorry; hgv; lgv; cdl; ?driver; tanker; haulage; hauler; otr; tractor trailer; owner operator; flatbed; ?tow | Deliveries; Passenger driving
Deliveries | ?delivery; delivery driver; courier; messenger; van; ?route; ?driver; parcel; ?rider; ?package | Post
Post | postal; postman; postwoman; postmaster; mail; mailman; letter carrier; ?carrier; post office; letter; postal service | Warehouses
Passenger driving | bus; taxi; cab; chauffeur; limousine; shuttle; rideshare; uber; ?driver; driving; coach driver; ?transit; ?parking
Railways | train; railway; railroad; rail; locomotive; ?conductor; tram; subway; signaller; signalman; brakeman; shunter; ?track
Ships | marine; maritime; ship; vessel; boat; yacht; seaman; seafarer; sailor; deckhand; deck; ?mate; bosun; boatswain; mariner; skipper; ?captain; ?port; harbor; harbour; ferry; tug; shipyard; ?naval; oiler; helmsman; marina

## Aviation
Flying | pilot; copilot; first officer; ?captain; aviator; ?flight; flying; helicopter; ?airline; aircrew; ?aviation; airman; second officer; chief pilot; flight instructor | Air traffic; Cabin and airport
Cabin and airport | flight attendant; cabin; stewardess; air hostess; purser; inflight; airport; ?airline; ramp; baggage; ?gate; ?passenger; check in; ground handling; ground staff
Aircraft maintenance | aircraft maintenance; aviation maintenance; helicopter maintenance; aircraft; avionics; airframe; powerplant; a and p; aviation; airworthiness; ?aero; crew chief
Air traffic | air traffic; flight dispatcher; flight operations; airspace; airfield; loadmaster

## Protection
Policing | police; policeman; policewoman; sheriff; constable; trooper; patrol; law enforcement; ?sergeant; ?enforcement; marshal; border; immigration officer; customs officer; traffic warden; peace officer; ?firearms | Investigation; Prisons; Guarding
Investigation | detective; investigator; investigation; ?investigative; special agent; forensic; crime; ?criminal; coroner; fingerprint; polygraph; surveillance | Intelligence
Guarding | security; guard; bodyguard; bouncer; watchman; loss prevention; asset protection; close protection; ?protection; door supervisor; screener; gatekeeper
Prisons | correctional; corrections; prison; jail; jailer; detention; probation; parole; ?warden; inmate
Fire and rescue | firefighter; fireman; fire; rescue; wildland; hazmat | Emergency planning
Emergency planning | emergency management; emergency manager; disaster; preparedness; business continuity; 911; ?emergency; ?resilience
Armed forces | military; army; navy; air force; soldier; infantry; infantryman; marine corps; platoon; squad; squadron; battalion; sergeant; corporal; lieutenant; colonel; commander; petty officer; warrant officer; artillery; combat; rifleman; gunner; ?airman; ?captain; ?naval; ?defense; ?defence; ?weapons; ordnance; coast guard; ?cadet; armed forces; brigadier; warfare; missile; ?tactical; marksmanship; special forces; bomb disposal
Intelligence | intelligence; counterintelligence; cryptologic; sigint; counterterrorism | Armed forces
`;
