export default `
# name | aliases | implies

## Carpentry and finishes | skill
Carpentry | joinery; Zimmerei; menuiserie; carpintería; 木工; framed decks
Rough carpentry | ?framing; wood framing; timber framing; house framing; framed walls; framed houses; framed homes; framed roofs; framed floors; set trusses; setting trusses; wall framing; roof framing; floor framing; stud walls; floor joists; stood walls; first fix carpentry; first fix joinery; framed additions; sheathed walls; sheathed roofs; cut rafters; installed joists; installed trusses; fitted joists; fitted trusses; framing carpentry | Carpentry; Construction
Finish carpentry | trim carpentry; trim work; second fix; crown molding; base and crown; base and casing; baseboard and crown; baseboard and casing; installed trim; installed baseboards; installed crown; ran trim; ran baseboards; ran crown; architraves; skirting boards; ran base; ran casing; installed casing; installed moldings; installed mouldings; installed staircases; installed skirting; fitted casing; fitted moldings; fitted mouldings; fitted staircases; fitted skirting; cased doors; cased windows; trimmed out houses; trimmed out homes; wainscoting | Carpentry
Cabinetmaking | cabinet making; ?cabinetry; ?millwork | Woodworking
Cabinet installation | installed cabinets; hung cabinets; set cabinets; fitted kitchens; kitchen fitting; installed kitchens; installed countertops; fitted worktops | Carpentry
Woodworking | wood working; furniture making; wood finishing
Metal stud framing | metal framing; steel stud framing | Construction
Door and window installation | window installation; door installation; door hanging; hung doors; installed doors; installed windows and doors; fitted doors; fitted windows; replacement windows; installed vinyl windows; installed uPVC windows
Drywall | sheetrock; plasterboard; dry lining; drywall finishing; taping and mudding; Trockenbau; mudded; sheetrocked; drywalled; taped and floated; taped and finished; tape and jointing; gypsum board; taped joints; patched walls
Plastering | stucco; EIFS; plastered walls; plastered ceilings; skimmed walls; skimmed ceilings; skim coats
Painting and decorating | ?painting; interior painting; exterior painting; house painting; commercial painting; wallpapering; primed and painted; painted walls; painted interiors; painted exteriors; painted houses; painted apartments; painted trim; hung wallpaper; repainted walls; repainted units; repainted apartments; repainted rooms; painted units; painted rooms; painted ceilings; painted offices; painted homes; brush and roll; interior and exterior painting
Spray painting | airless spraying; HVLP; industrial painting; ?industrial coatings; sprayed cabinets; sprayed lacquer; sprayed primer; sprayed paint; airless sprayer; Graco sprayers
Surface preparation | surface prep; prepped surfaces; sanded surfaces; sanding and priming; sanded and primed; filling and sanding
Abrasive blasting | sandblasting; sand blasting; shot blasting
Flooring installation | ?flooring; floor laying; carpet installation; ?hardwood flooring; ?vinyl flooring; laid flooring; laid carpet; laid laminate; laid hardwood; laid LVP; installed flooring; installed carpet; installed laminate; installed hardwood; installed LVP; laid floors; installed floors; fitted floors; fitted carpets
Tiling | tile setting; tile installation; ?ceramic tile; ?grouting; laid tile; set tile; installed tile; tiled floors; tiled bathrooms; tiled showers
Suspended ceilings | acoustical ceilings; ceiling grid
Insulation installation | spray foam; pipe insulation; weatherization
?Glazing | glass installation; storefront glazing
Roofing | roof repair; roof installation; flat roofing; EPDM; roof shingles; asphalt shingles; shingle roofing; shingled; re-roofed; re-roofs; installed shingles; laid shingles; repaired roofs; replaced roofs; installed roofs; TPO roofs; torch-on felt; standing seam; tiled roofs; slated roofs
Siding installation | ?siding; ?cladding
Gutter installation
Waterproofing | damp proofing
Caulking
Fence installation | fence building; fence repair
Water damage restoration | water mitigation
Mold remediation
Fire restoration

## Structures and site work | skill
Masonry | bricklaying; brickwork; blockwork; stonemasonry; tuckpointing; maçonnerie; albañilería; laid brick; laid block; repointed; laid stone; built chimneys; built block walls; built brick walls; cavity walls | Construction
Concrete work | ?concrete; concrete finishing; concrete pouring; concrete placement; flatwork; poured concrete; pouring concrete; finished concrete; placed concrete; poured slabs; poured footings; finished slabs; finished footings; poured foundations; poured driveways; screeded; poured sidewalks; poured curbs; poured patios; power trowel; bull float | Construction
Formwork | concrete forms; shuttering; form setting; stripped forms; set forms; gang forms; concrete formwork; wall forms; footing forms | Concrete work
Rebar installation | rebar; steel fixing; tied steel | Construction
Post-tensioning | | Construction
Steel erection | structural steel erection; ironwork | Construction
?Scaffolding | scaffold erection; Gerüstbau; erecting scaffolding; scaffolding erection; erected scaffold; erected scaffolding
?Rigging | slinging; rigging and lifting; lift plans; crane rigging; rigged loads; rigged lifts; slung loads
Demolition | strip-out | Construction
Excavation | earthwork; earthmoving; trenching; groundworks; site grading; dug trenches; dug footings; dug foundations; dug basements; excavated trenches; excavated footings; excavated foundations; finish grading; fine grading; rough grading; graded pads; graded roads | Construction
Asphalt paving | ?paving; ?asphalt; road surfacing | Construction
Pile driving | ?piling; deep foundations | Construction
Underground utilities | pipe laying; utility installation; wet utilities; laid water mains; laid sewer pipe; laid sewer mains; laid storm pipe; laid drainage pipe; installed water mains; installed sewer pipe; installed sewer mains; installed storm pipe; installed drainage pipe; water and sewer lines; water and sewer mains | Construction
Directional boring | horizontal directional drilling; trenchless technology
Utility locating | underground locating; ground penetrating radar
Asbestos abatement | asbestos removal
Lead abatement
Heavy equipment operation | ?heavy equipment; ?heavy machinery; earthmoving equipment; heavy equipment operator; operated heavy equipment; operate heavy equipment; operating heavy equipment; operated heavy machinery; operate heavy machinery; operating heavy machinery; heavy equipment operating; forward tipping dumper
Excavator operation | excavator; trackhoe; 360 excavator; mini digger; mini excavator | Heavy equipment operation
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
Electrical work | electrical installation; electrical wiring; electrical repair; electrical maintenance; electrical systems; Elektroinstallation; instalaciones eléctricas; ?wiring; electrical equipment; wired outlets; wired receptacles; installed outlets; installed receptacles; installed sockets; replaced outlets; replaced receptacles; replaced sockets; Romex; electrical rough-in; branch circuits; lighting circuits; ring circuits; terminated panels; rewired buildings; rewired properties; wired buildings; wired panels; wired lighting; wired machines; installed circuits; installed breakers; installed transformers; terminated transformers; electrical experience; electrical trade
Residential wiring | residential electrical; house wiring; domestic electrical; wired houses; wired homes; rewired houses; rewired homes; house rewires; wired apartments; wired flats; domestic rewires; residential electrician; domestic electrician; domestic installations | Electrical work
Commercial electrical work | commercial electrical; commercial wiring; commercial electrician; wired offices; wired office towers; wired office buildings; wired schools; wired hotels; wired hospitals; wired stores; wired restaurants; wired shops; commercial electrical installation; wired supermarkets; wired retail units | Electrical work
Industrial electrical work | industrial electrical; industrial wiring; industrial electrician; wired factories; wired plants; wired mills | Electrical work
Electrical troubleshooting | electrical fault finding; electrical diagnostics; electrical faults; traced shorts; traced open neutrals; traced ground faults; traced circuits; troubleshooting electrical faults; troubleshooting electrical systems; troubleshooting electrical problems; troubleshot circuits; troubleshot electrical systems; diagnosed electrical problems; diagnosed electrical issues; diagnosed tripping breakers; electrical fault diagnosis; troubleshot motors; troubleshot control circuits; troubleshot wiring | Electrical work; Troubleshooting
Conduit bending | conduit installation; ?conduit; bent conduit; ran conduit; bending conduit; running conduit; installed conduit; bent EMT; ran EMT; EMT conduit; EMT and rigid; hung EMT; installed EMT; bent rigid; bent offsets; conduit bender | Electrical work
Cable tray installation | cable tray; cable containment; steel trunking; cable basket; tray and trunking | Electrical work
Cable pulling | wire pulling; pulling wire; cable termination; wire termination; pulled wire; pulled cable; pulled feeders; pulling cables; terminated cables
Distribution panels | ?electrical panels; breaker panels; ?circuit breakers; ?consumer units; panelboards; changed consumer units; changed electrical panels; replaced consumer units; replaced electrical panels; installed consumer units; installed electrical panels; upgraded consumer units; upgraded electrical panels; panel upgrades; fuse boards; distribution boards; load centers | Electrical work
Three-phase power | ?three-phase; ?3-phase; 480V; 480-volt; 415V; 277/480V; three-phase boards; three-phase systems; three-phase motors; three-phase distribution | Electrical work
Motor controls | motor control centers; motor starters; contactors; wired starters; wired motors; ?MCC; soft starters | Electrical work
Lighting installation | lighting controls; ?light fixtures; lighting retrofits; installed lighting; installed lights; installed luminaires; replaced ballasts | Electrical work
Earthing and bonding | grounding and bonding; earthing | Electrical work
Electrical testing | insulation resistance testing; megger; PAT testing; EICR; electrical inspection and testing; periodic inspection and testing; Electrical Installation Condition Reports; dead testing; initial verification; earth loop impedance; ?inspection and testing; ?testing and inspection | Electrical work
National Electrical Code | ?NEC; NFPA 70; electrical codes; NEC code; NEC requirements; NEC standards | Electrical work
Schematic reading | schematics; wiring diagrams; electrical schematics; electrical drawings; single-line diagrams; one-line diagrams; ladder diagrams; wiring schematics; circuit diagrams; electrical prints
Low-voltage systems | ?low voltage; low-voltage wiring
Fire alarm systems | fire alarm installation; ?fire alarms; NFPA 72; Notifier panels; fire alarm panels; installed fire alarms; installed smoke detectors; fitted fire alarms; fitted smoke detectors; wired fire alarms; wired smoke detectors | Low-voltage systems
Security system installation | CCTV installation; intruder alarms; burglar alarms; alarm installation | Low-voltage systems
EV charger installation | ?EV charging; EVSE | Electrical work
Elevator maintenance | lift maintenance; elevator installation; escalator maintenance
Control wiring | control circuits; electrical controls; relay logic | Electrical work
Lightning protection | ?surge protection | Electrical work

## Plumbing and HVAC | skill
Plumbing | plumbing repair; plumbing systems; plumbing installation; Sanitärinstallation; plomberie; fontanería; plomería; set toilets; set faucets; set sinks; installed toilets; installed faucets; installed sinks; replaced toilets; replaced faucets; replaced sinks; repaired toilets; repaired faucets; repaired sinks; DWV; repiped; waste and vent; plumbed houses; plumbed homes; plumbed bathrooms; fixed taps; fixed faucets; fixed leaking taps; fixed burst pipes; fixed leaking pipes; repaired taps; repaired leaking taps; repaired burst pipes; repaired leaking pipes; fitted bathrooms; fitted showers; fitted garbage disposals; installed bathrooms; installed showers; installed garbage disposals; fitted taps; fitted toilets; fitted basins; wax rings; plumbing fixtures; plumbing rough-in; supply and drain lines
Copper pipe soldering | soldering copper; soldering copper pipe; sweated copper; soldered copper; soldered copper lines; soldered copper pipe; soldered pipe; soldered pipework; sweated joints; sweated pipe; pipe soldering | Pipefitting; Soldering
Pipefitting | pipe fitting; steamfitting; pipe threading; pipe fabrication; ran PEX; installed PEX; threaded pipe; black iron pipe; ran pipework; ran pipe; installed pipework; installed pipe; fitted pipework; fitted pipe; crimped PEX; pipe spools | Piping
?Piping | piping systems
Drain cleaning | drain clearing; hydro jetting; sewer repair; snaked drains; unclogged drains; unblocked drains; jetted drains; unclogged toilets; cleared drains; cleared blockages; cleared clogs; cleared stoppages; cleared sewer lines; cleared blocked mains; snaked sewers; snaked sewer lines; snaked mains; jetted sewers; jetted sewer lines; jetted mains; drain machine; sewer camera; rodded drains | Plumbing
Water heater installation | ?water heaters; installed water heaters; replaced water heaters; swapped water heaters; changed water heaters; fitted water heaters; set water heaters; hung water heaters; unvented cylinders; hot water cylinders | Plumbing
Tankless water heaters | tankless units; tankless heaters; installing tankless water heaters; installed tankless; set tankless; hung tankless; on-demand water heaters | Water heater installation
Backflow prevention | backflow testing; backflow | Plumbing
Gas fitting | gas piping; gas line installation; ran gas lines; installed gas lines; gas pipework; tightness testing; landlord gas safety
Plumbing codes | Uniform Plumbing Code; International Plumbing Code | Plumbing
Fire sprinkler systems | sprinkler fitting; fire suppression systems; NFPA 13; NFPA 25
HVAC | HVAC systems; HVAC/R; HVACR; heating, ventilation and air conditioning; ?heating and cooling; air conditioning; Klimatechnik; climatisation; 暖通; installed condensers; installed air conditioners; installed AC units; replaced condensers; replaced air conditioners; replaced AC units; serviced condensers; serviced air conditioners; serviced AC units; repaired condensers; repaired air conditioners; repaired AC units; split systems; replaced compressors; changed compressors; evaporator coils; condensing units; line sets; no-cool calls; no-heat calls
Refrigeration | commercial refrigeration; refrigeration systems; refrigerant recovery; Kältetechnik; recovered refrigerant; charged refrigerant; superheat and subcooling; repaired walk-ins; repaired walk-in coolers; repaired walk-in freezers; repaired reach-ins; repaired ice machines; repaired display cases; serviced walk-ins; serviced walk-in coolers; serviced walk-in freezers; serviced reach-ins; serviced ice machines; serviced display cases; refrigerants; R-410A; R-404A; supermarket racks
Ammonia refrigeration | industrial refrigeration | Refrigeration
Chiller maintenance | ?chillers; ?cooling towers; chilled water systems | HVAC
Boiler operation | ?boilers; boiler maintenance; steam systems
Boiler installation | installed boilers; installed combis; fitted boilers; fitted combis; swapped boilers; swapped combis; replaced boilers; replaced combis; boiler swaps; boiler replacements; boiler changes | Hydronic heating
Boiler repair | boiler servicing; boiler breakdowns; serviced boilers; repaired boilers; fixed boilers
Heat pumps | mini splits; VRF systems | HVAC
Furnace repair | gas furnaces; furnace installation; installed furnaces; replaced furnaces; serviced furnaces; repaired furnaces | HVAC
Air handling units | air handlers; AHU; VAV; makeup air units | HVAC
Rooftop units | commercial rooftop units; packaged rooftop units; ?RTU; serviced RTUs; repaired RTUs; replaced RTUs; installed RTUs; maintained RTUs; packaged units | Air handling units
Ductwork | duct installation; duct fabrication; hung ducts; ran ducts; installed ducts; fabricated ducts | HVAC
Air balancing | test and balance; testing, adjusting and balancing | HVAC
Hydronic heating | hydronics; underfloor heating; ?central heating; installed radiators; fitted radiators; power flushing | HVAC

## Trade tools | tool
Hand tools | torque wrenches
Power tools | hand and power tools; pneumatic tools; circular saw; table saw; nail gun; jackhammer; miter saw; mitre saw; chop saw; angle grinder; impact driver; hammer drill; reciprocating saw; rivet guns; torque drivers; air tools | Hand tools
Multimeter | multi-meter; voltmeter; clamp meter; Fluke meter; amp clamp; DVOM
Laser level | transit level; builder's level

## Building trades | licence
Electrician licence | electrician license; electrical license; licensed electrician | Electrical work
Journeyman Electrician licence | journeyman electrician; journeyman electrician license; journeyman electrical license; journeyman wireman; journeyman card; journeyman electrician certificate; journeyman electrician card; journey-level electrician license; certified general electrician; licensed journeyman electrician | Electrician licence
Master Electrician licence | master electrician; master electrician license; master electrical license | Journeyman Electrician licence
Plumber licence | plumbing license; plumber license; licensed plumber; journeyman plumber; journeyman plumber license; journeyman plumbing license | Plumbing
Master Plumber licence | master plumber; master plumber license; master plumbing license | Plumber licence
HVAC licence | HVAC license; mechanical contractor license | HVAC
Boiler operator licence | boiler license; boiler operator license; stationary engineer license | Boiler operation
Gas Safe registration | Gas Safe; CCN1; ACS gas; Gas Safe registered; Gas Safe Register; Gas Safe card; CENWAT; ACS qualifications | Gas fitting

## Building trades | certificate
EPA 608 certification | EPA 608; EPA Section 608; CFC certification; F-Gas; EPA certification; EPA certified; Section 608; EPA 608 Type I; EPA 608 Type II; EPA 608 Type III; refrigerant handling certification; EPA Section 608 certification | Refrigeration
EPA 608 Universal | EPA Universal; EPA 608 Universal certification; EPA Section 608 Universal; Section 608 Universal; Universal EPA; Universal EPA 608; EPA 608, Universal; EPA 608 (Universal); EPA Section 608, Universal; EPA Section 608 (Universal); EPA 608 certification, Universal; EPA Section 608 certification, Universal; EPA Section 608 Technician Certification, Universal; Universal refrigerant certification; Universal refrigerant license; Universal refrigerant card; Universal CFC | EPA 608 certification
NATE certification | NATE certified | HVAC
Unvented hot water certificate | G3 unvented; unvented ticket; unvented qualification; unvented certificate; unvented hot water qualification; unvented hot water systems certificate | Plumbing
Backflow tester certification | backflow certification; certified backflow tester; Backflow Prevention Assembly Tester; backflow tester license; backflow tester certificate; ASSE 5110 | Backflow prevention
BS 7671 | 18th Edition; 17th Edition; IET Wiring Regulations; C&G 2382; City & Guilds 2382; City and Guilds 2382; 18th Edition Wiring Regulations; BS7671; Requirements for Electrical Installations | Electrical work
Level 3 electrical qualification | Level 3 NVQ in Electrical Installation; NVQ Level 3 in Electrical Installation; NVQ 3 in Electrical Installation; Level 3 Diploma in Electrical Installation; Level 3 in Electrical Installation; NVQ Level 3 Electrical Installation; Level 3 NVQ Electrical Installation; Level 3 Electrical Installation; NVQ Level 3 Electrotechnical; Level 3 NVQ Electrotechnical; Level 3 Electrotechnical; NVQ Level 3 in Electrotechnical; Level 3 NVQ in Electrotechnical; Level 3 Diploma in Electrotechnical; City & Guilds 2357; C&G 2357 | Electrical work
AM2 assessment | AM2; AM2S; AM2E | Electrical work
Inspection and testing certificate (2391) | C&G 2391; City & Guilds 2391; City and Guilds 2391; 2391-52; 2391 Inspection and Testing; 2394/2395; Inspection and Testing (2391) | Electrical testing
ECS card | ECS gold card; JIB card; JIB gold card; Electrotechnical Certification Scheme | Electrical work
Red Seal endorsement | Red Seal
NCCCO certification | NCCCO; certified crane operator; National Commission for the Certification of Crane Operators | Crane operation
NICET certification | NICET
IPAF | IPAF PAL card; Powered Access Licence | Aerial lift operation
PASMA | | Scaffolding
CPCS card | NPORS | Heavy equipment operation
IICRC certification | IICRC
`;
