export default `
# name | aliases | implies

## Carpentry and finishes | skill
Carpentry | joinery; Zimmerei; menuiserie; carpintería; 木工; framed decks
Rough carpentry | ?framing; wood framing; timber framing; house framing; framed walls; framed houses; framed homes; framed roofs; framed floors; set trusses; setting trusses; wall framing; roof framing; floor framing; stud walls; floor joists | Carpentry; Construction
Finish carpentry | trim carpentry; trim work; second fix; crown molding; base and crown; base and casing; baseboard and crown; baseboard and casing; installed trim; installed baseboards; installed crown; ran trim; ran baseboards; ran crown; architraves; skirting boards | Carpentry
Cabinetmaking | cabinet making; ?cabinetry; ?millwork | Woodworking
Cabinet installation | installed cabinets; hung cabinets; set cabinets; fitted kitchens; kitchen fitting | Carpentry
Woodworking | wood working; furniture making; wood finishing
Metal stud framing | metal framing; steel stud framing | Construction
Door and window installation | window installation; door installation; door hanging; hung doors; installed doors; installed windows and doors
Drywall | sheetrock; plasterboard; dry lining; drywall finishing; taping and mudding; Trockenbau; mudded; sheetrocked; drywalled; taped and floated; taped and finished; tape and jointing
Plastering | stucco; EIFS; plastered walls; plastered ceilings; skimmed walls; skimmed ceilings; skim coats
Painting and decorating | ?painting; interior painting; exterior painting; house painting; commercial painting; wallpapering; primed and painted; painted walls; painted interiors; painted exteriors; painted houses; painted apartments; painted trim; hung wallpaper
Spray painting | airless spraying; HVLP; industrial painting; ?industrial coatings
Abrasive blasting | sandblasting; sand blasting; shot blasting
Flooring installation | ?flooring; floor laying; carpet installation; ?hardwood flooring; ?vinyl flooring; laid flooring; laid carpet; laid laminate; laid hardwood; laid LVP; installed flooring; installed carpet; installed laminate; installed hardwood; installed LVP
Tiling | tile setting; tile installation; ?ceramic tile; ?grouting; laid tile; set tile; installed tile; tiled floors; tiled bathrooms; tiled showers
Suspended ceilings | acoustical ceilings; ceiling grid
Insulation installation | spray foam; pipe insulation; weatherization
?Glazing | glass installation; storefront glazing
Roofing | roof repair; roof installation; flat roofing; EPDM; roof shingles; asphalt shingles; shingle roofing; shingled; re-roofed; re-roofs; installed shingles; laid shingles; repaired roofs; replaced roofs; installed roofs
Siding installation | ?siding; ?cladding
Gutter installation
Waterproofing | damp proofing
Caulking
Fence installation | fence building; fence repair
Water damage restoration | water mitigation
Mold remediation
Fire restoration

## Structures and site work | skill
Masonry | bricklaying; brickwork; blockwork; stonemasonry; tuckpointing; maçonnerie; albañilería; laid brick; laid block; repointed | Construction
Concrete work | ?concrete; concrete finishing; concrete pouring; concrete placement; flatwork; poured concrete; pouring concrete; finished concrete; placed concrete; poured slabs; poured footings; finished slabs; finished footings; poured foundations; poured driveways; screeded | Construction
Formwork | concrete forms; shuttering; form setting | Concrete work
Rebar installation | rebar; steel fixing; tied steel | Construction
Post-tensioning | | Construction
Steel erection | structural steel erection; ironwork | Construction
?Scaffolding | scaffold erection; Gerüstbau; erecting scaffolding; scaffolding erection; erected scaffold; erected scaffolding
?Rigging | slinging; rigging and lifting; lift plans; crane rigging
Demolition | strip-out | Construction
Excavation | earthwork; earthmoving; trenching; groundworks; site grading; dug trenches; dug footings | Construction
Asphalt paving | ?paving; ?asphalt; road surfacing | Construction
Pile driving | ?piling; deep foundations | Construction
Underground utilities | pipe laying; utility installation; wet utilities | Construction
Directional boring | horizontal directional drilling; trenchless technology
Utility locating | underground locating; ground penetrating radar
Asbestos abatement | asbestos removal
Lead abatement
Heavy equipment operation | ?heavy equipment; ?heavy machinery; earthmoving equipment; heavy equipment operator; operated heavy equipment; operate heavy equipment; operating heavy equipment; operated heavy machinery; operate heavy machinery; operating heavy machinery; heavy equipment operating
Excavator operation | excavator; trackhoe; 360 excavator | Heavy equipment operation
Backhoe operation | backhoe | Heavy equipment operation
Bulldozer operation | bulldozer; dozer | Heavy equipment operation
Loader operation | front-end loader; wheel loader | Heavy equipment operation
Skid steer operation | skid steer; ?Bobcat | Heavy equipment operation
Motor grader operation | motor grader | Heavy equipment operation
Crane operation | mobile crane; tower crane; crawler crane; operating cranes
Overhead crane operation | overhead crane; bridge crane; gantry crane | Crane operation
Aerial lift operation | aerial lift; scissor lift; boom lift; MEWP; manlift; bucket truck
Telehandler operation | telehandler; telescopic handler

## Electrical trade | skill
Electrical work | electrical installation; electrical wiring; electrical repair; electrical maintenance; electrical systems; Elektroinstallation; instalaciones eléctricas; ?wiring; electrical equipment; wired houses; wired homes; wired outlets; wired receptacles; installed outlets; installed receptacles; installed sockets; replaced outlets; replaced receptacles; replaced sockets; Romex; electrical rough-in; branch circuits; lighting circuits; ring circuits; terminated panels; rewired houses; rewired homes; rewired buildings; rewired properties; house rewires
Residential wiring | residential electrical; house wiring; domestic electrical | Electrical work
Commercial electrical work | commercial electrical; commercial wiring | Electrical work
Industrial electrical work | industrial electrical; industrial wiring | Electrical work
Electrical troubleshooting | electrical fault finding; electrical diagnostics | Electrical work
Conduit bending | conduit installation; ?conduit; bent conduit; ran conduit; bending conduit; running conduit; installed conduit; bent EMT; ran EMT; EMT conduit; EMT and rigid | Electrical work
Cable tray installation | cable tray | Electrical work
Cable pulling | wire pulling; pulling wire; cable termination; wire termination; pulled wire; pulled cable; pulled feeders; pulling cables; terminated cables
Distribution panels | ?electrical panels; breaker panels; ?circuit breakers; ?consumer units; panelboards; changed consumer units; changed electrical panels; replaced consumer units; replaced electrical panels; installed consumer units; installed electrical panels; upgraded consumer units; upgraded electrical panels; panel upgrades; fuse boards; distribution boards; load centers | Electrical work
Three-phase power | ?three-phase; ?3-phase; 480V | Electrical work
Motor controls | motor control centers; motor starters; contactors; wired starters; wired motors | Electrical work
Lighting installation | lighting controls; ?light fixtures; lighting retrofits | Electrical work
Earthing and bonding | grounding and bonding; earthing | Electrical work
Electrical testing | insulation resistance testing; megger; PAT testing; EICR | Electrical work
National Electrical Code | ?NEC; NFPA 70; electrical codes | Electrical work
Schematic reading | schematics; wiring diagrams; electrical schematics; electrical drawings; single-line diagrams; one-line diagrams; ladder diagrams
Low-voltage systems | ?low voltage; low-voltage wiring
Fire alarm systems | fire alarm installation; ?fire alarms; NFPA 72 | Low-voltage systems
Security system installation | CCTV installation; intruder alarms; burglar alarms; alarm installation | Low-voltage systems
EV charger installation | ?EV charging; EVSE | Electrical work
Elevator maintenance | lift maintenance; elevator installation; escalator maintenance
Control wiring | control circuits; electrical controls; relay logic | Electrical work
Lightning protection | ?surge protection | Electrical work

## Plumbing and HVAC | skill
Plumbing | plumbing repair; plumbing systems; plumbing installation; Sanitärinstallation; plomberie; fontanería; plomería; set toilets; set faucets; set sinks; installed toilets; installed faucets; installed sinks; replaced toilets; replaced faucets; replaced sinks; repaired toilets; repaired faucets; repaired sinks; DWV; repiped; waste and vent; plumbed houses; plumbed homes; plumbed bathrooms
Pipefitting | pipe fitting; steamfitting; pipe threading; pipe fabrication; sweated copper; soldered copper; ran PEX; installed PEX; threaded pipe; black iron pipe | Piping
?Piping | piping systems
Drain cleaning | drain clearing; hydro jetting; sewer repair; snaked drains; unclogged drains; unblocked drains; jetted drains; unclogged toilets | Plumbing
Water heater installation | ?water heaters; tankless water heaters; installed water heaters; replaced water heaters | Plumbing
Backflow prevention | backflow testing; backflow | Plumbing
Gas fitting | gas piping; gas line installation
Plumbing codes | Uniform Plumbing Code; International Plumbing Code | Plumbing
Fire sprinkler systems | sprinkler fitting; fire suppression systems; NFPA 13; NFPA 25
HVAC | HVAC systems; HVAC/R; HVACR; heating, ventilation and air conditioning; ?heating and cooling; air conditioning; Klimatechnik; climatisation; 暖通; installed condensers; installed air conditioners; installed AC units; replaced condensers; replaced air conditioners; replaced AC units; serviced condensers; serviced air conditioners; serviced AC units; repaired condensers; repaired air conditioners; repaired AC units; split systems
Refrigeration | commercial refrigeration; refrigeration systems; refrigerant recovery; Kältetechnik; recovered refrigerant; charged refrigerant; superheat and subcooling
Ammonia refrigeration | industrial refrigeration | Refrigeration
Chiller maintenance | ?chillers; ?cooling towers; chilled water systems | HVAC
Boiler operation | ?boilers; boiler maintenance; steam systems
Heat pumps | mini splits; VRF systems | HVAC
Furnace repair | gas furnaces; furnace installation; installed furnaces; replaced furnaces; serviced furnaces; repaired furnaces | HVAC
Air handling units | air handlers; rooftop units; AHU; VAV | HVAC
Ductwork | duct installation; duct fabrication | HVAC
Air balancing | test and balance; testing, adjusting and balancing | HVAC
Hydronic heating | hydronics; underfloor heating; ?central heating | HVAC

## Trade tools | tool
Hand tools
Power tools | hand and power tools; pneumatic tools; circular saw; table saw; nail gun; jackhammer | Hand tools
Multimeter | multi-meter; voltmeter; clamp meter
Laser level | transit level; builder's level

## Building trades | licence
Electrician licence | electrician license; electrical license; licensed electrician | Electrical work
Journeyman Electrician licence | journeyman electrician; journeyman electrician license; journeyman electrical license; journeyman wireman | Electrician licence
Master Electrician licence | master electrician; master electrician license | Journeyman Electrician licence
Plumber licence | plumbing license; plumber license; licensed plumber; journeyman plumber | Plumbing
Master Plumber licence | master plumber; master plumber license | Plumber licence
HVAC licence | HVAC license; mechanical contractor license | HVAC
Boiler operator licence | boiler license; boiler operator license; stationary engineer license | Boiler operation
Gas Safe registration | Gas Safe; CCN1; ACS gas | Gas fitting

## Building trades | certificate
EPA 608 certification | EPA 608; EPA Section 608; EPA Universal; CFC certification; F-Gas; EPA certification; EPA certified | Refrigeration
NATE certification | NATE certified | HVAC
BS 7671 | 18th Edition; 17th Edition; IET Wiring Regulations | Electrical work
ECS card | ECS gold card; JIB card; JIB gold card | Electrical work
Red Seal endorsement | Red Seal
NCCCO certification | NCCCO; certified crane operator | Crane operation
NICET certification | NICET
IPAF | PAL card | Aerial lift operation
PASMA | | Scaffolding
CPCS card | NPORS | Heavy equipment operation
IICRC certification | IICRC
`;
