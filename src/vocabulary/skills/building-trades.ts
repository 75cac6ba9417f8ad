export default `
# name | aliases | implies

## Carpentry and finishes | skill
Carpentry | joinery; Zimmerei; menuiserie; carpintería; 木工
Rough carpentry | ?framing; wood framing; timber framing; house framing | Carpentry; Construction
Finish carpentry | trim carpentry; trim work; second fix; crown molding | Carpentry
Cabinetmaking | cabinet making; ?cabinetry; ?millwork | Woodworking
Cabinet installation | | Carpentry
Woodworking | wood working; furniture making; wood finishing
Metal stud framing | metal framing; steel stud framing | Construction
Door and window installation | window installation; door installation; door hanging
Drywall | sheetrock; plasterboard; dry lining; drywall finishing; taping and mudding; Trockenbau
Plastering | stucco; EIFS
Painting and decorating | ?painting; interior painting; exterior painting; house painting; commercial painting; wallpapering
Spray painting | airless spraying; HVLP; industrial painting; ?industrial coatings
Abrasive blasting | sandblasting; sand blasting; shot blasting
Flooring installation | ?flooring; floor laying; carpet installation; ?hardwood flooring; ?vinyl flooring
Tiling | tile setting; tile installation; ?ceramic tile; ?grouting
Suspended ceilings | acoustical ceilings; ceiling grid
Insulation installation | spray foam; pipe insulation; weatherization
?Glazing | glass installation; storefront glazing
Roofing | roof repair; roof installation; flat roofing; EPDM; roof shingles; asphalt shingles; shingle roofing
Siding installation | ?siding; ?cladding
Gutter installation
Waterproofing | damp proofing
Caulking
Fence installation | fence building; fence repair
Water damage restoration | water mitigation
Mold remediation
Fire restoration

## Structures and site work | skill
Masonry | bricklaying; brickwork; blockwork; stonemasonry; tuckpointing; maçonnerie; albañilería | Construction
Concrete work | ?concrete; concrete finishing; concrete pouring; concrete placement; flatwork | Construction
Formwork | concrete forms; shuttering; form setting | Concrete work
Rebar installation | rebar; steel fixing | Construction
Post-tensioning | | Construction
Steel erection | structural steel erection; ironwork | Construction
?Scaffolding | scaffold erection; Gerüstbau; erecting scaffolding; scaffolding erection
?Rigging | slinging; rigging and lifting; lift plans; crane rigging
Demolition | strip-out | Construction
Excavation | earthwork; earthmoving; trenching; groundworks; site grading | Construction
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
Electrical work | electrical installation; electrical wiring; electrical repair; electrical maintenance; electrical systems; Elektroinstallation; instalaciones eléctricas; ?wiring; electrical equipment
Residential wiring | residential electrical; house wiring; domestic electrical | Electrical work
Commercial electrical work | commercial electrical; commercial wiring | Electrical work
Industrial electrical work | industrial electrical; industrial wiring | Electrical work
Electrical troubleshooting | electrical fault finding; electrical diagnostics | Electrical work
Conduit bending | conduit installation; ?conduit | Electrical work
Cable tray installation | cable tray | Electrical work
Cable pulling | wire pulling; pulling wire; cable termination; wire termination
Distribution panels | ?electrical panels; breaker panels; ?circuit breakers; ?consumer units; panelboards | Electrical work
Three-phase power | ?three-phase; ?3-phase; 480V | Electrical work
Motor controls | motor control centers; motor starters; contactors | Electrical work
Lighting installation | lighting controls; ?light fixtures; lighting retrofits | Electrical work
Earthing and bonding | grounding and bonding; earthing | Electrical work
Electrical testing | insulation resistance testing; megger; PAT testing; EICR | Electrical work
National Electrical Code | ?NEC; NFPA 70; electrical codes | Electrical work
Schematic reading | schematics; wiring diagrams; electrical schematics; electrical drawings; single-line diagrams; one-line diagrams
Low-voltage systems | ?low voltage; low-voltage wiring
Fire alarm systems | fire alarm installation; ?fire alarms; NFPA 72 | Low-voltage systems
Security system installation | CCTV installation; intruder alarms; burglar alarms; alarm installation | Low-voltage systems
EV charger installation | ?EV charging; EVSE | Electrical work
Elevator maintenance | lift maintenance; elevator installation; escalator maintenance
Control wiring | control circuits; electrical controls; relay logic | Electrical work
Lightning protection | ?surge protection | Electrical work

## Plumbing and HVAC | skill
Plumbing | plumbing repair; plumbing systems; plumbing installation; Sanitärinstallation; plomberie; fontanería; plomería
Pipefitting | pipe fitting; steamfitting; pipe threading; pipe fabrication | Piping
?Piping | piping systems
Drain cleaning | drain clearing; hydro jetting; sewer repair | Plumbing
Water heater installation | ?water heaters; tankless water heaters | Plumbing
Backflow prevention | backflow testing; backflow | Plumbing
Gas fitting | gas piping; gas line installation
Plumbing codes | Uniform Plumbing Code; International Plumbing Code | Plumbing
Fire sprinkler systems | sprinkler fitting; fire suppression systems; NFPA 13; NFPA 25
HVAC | HVAC systems; HVAC/R; HVACR; heating, ventilation and air conditioning; ?heating and cooling; air conditioning; Klimatechnik; climatisation; 暖通
Refrigeration | commercial refrigeration; refrigeration systems; refrigerant recovery; Kältetechnik
Ammonia refrigeration | industrial refrigeration | Refrigeration
Chiller maintenance | ?chillers; ?cooling towers; chilled water systems | HVAC
Boiler operation | ?boilers; boiler maintenance; steam systems
Heat pumps | mini splits; VRF systems | HVAC
Furnace repair | gas furnaces; furnace installation | HVAC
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
