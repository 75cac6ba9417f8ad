export default `
# name | aliases | implies

## Construction management | skill
Construction | building construction; construction industry; Bauwesen; construcción; 建筑施工; construction projects
Construction management | construction project management; construction supervision; managing construction projects; Bauleitung; conduite de travaux; dirección de obra; 施工管理 | Construction
Commercial construction | commercial building projects; ground-up construction; built schools; built hotels; built hospitals; built office buildings; built office towers; built retail stores; built warehouses; commercial builds; commercial jobsites; commercial job sites; retail build-outs | Construction
Residential construction | home building; homebuilding; housebuilding; new home construction; custom homes; built houses; built homes; built townhomes; new-build plots; new-build houses; single-family construction; tract homes | Construction
Industrial construction | plant construction | Construction
Heavy civil construction | heavy civil; civil works; civil construction; infrastructure construction; Tiefbau | Construction
Road construction | highway construction; roadworks; bridge construction | Heavy civil construction
Pipeline construction | pipeline installation | Heavy civil construction
Modular construction | ?prefabrication; offsite construction | Construction
Renovation | remodeling; remodelling; ?refurbishment; ?home improvement; remodeled kitchens; remodeled bathrooms; remodeled homes; remodeled houses; renovated homes; renovated houses; renovated apartments; renovated kitchens; gutted and remodeled; kitchen remodels; bathroom remodels
Tenant improvements | fit-out; interior build-out | Commercial construction
General contracting | general contractor experience; as a general contractor | Construction
Design-build | | Construction
Design-bid-build | | Construction
EPC contracts | | Construction
Preconstruction | pre-construction; constructability; constructability reviews | Construction management
Site supervision | jobsite supervision; job site management; construction site management; ?field supervision; ran jobsites; ran job sites; ran building sites; ran construction sites; supervised jobsites; supervised job sites; supervised building sites; supervised construction sites; managed building sites; managed construction sites | Construction
Subcontractor management | subcontractors; sub-contractors; subcontractor coordination; contractor management; trade coordination; managed subs; coordinated subs; supervised subs; subbies; directed trades; scheduled trades; supervised trades; managed trades; sequenced trades; scheduled subs; directed subs; hired subs; sub meetings; trade contractors; trade partners; managed contractors; supervised contractors; coordinated contractors; oversaw contractors; coordinated the trades
Cost estimating | cost estimation; cost estimates; construction estimating; ?estimating; Baukalkulation; 工程造价; priced jobs; estimated jobs; pricing jobs; prepared estimates; priced projects; priced works; cost plans
Quantity takeoff | ?takeoffs; ?take-offs; material takeoff; bill of quantities; took off quantities; did takeoffs; performed takeoffs; measured quantities; material take-offs; quantity take-offs | Cost estimating
Quantity surveying | interim valuations; final account negotiations; cost value reconciliation | Cost estimating; Construction
Bid preparation | ?bidding; bid packages; bid leveling; bid solicitation; ?tendering; bid proposals; prepared bids; prepared tenders; priced bids; priced tenders; submitted tenders; assembled bids; assembled tenders; hard bids; tender submissions; bid estimates
Construction scheduling | construction schedules; look-ahead schedules; CPM scheduling; pull planning; two-week look-ahead; three-week look-ahead; four-week look-ahead; six-week look-ahead; 2-week look-ahead; 3-week look-ahead; 6-week look-ahead; look-aheads; construction programme; short-term programmes | Construction management; Project scheduling
Project controls | cost engineering; cost to complete
Job cost reporting | job cost reports; project cost reports; project cost reporting; monthly CVRs; cost value reports
Change orders | change order management; variation orders; priced variations; agreed variations; valued variations; compensation events
Submittals | submittal review; submittal logs; RFIs and submittals; shop drawing approvals; shop drawing review | Construction
?Requests for information | RFI
Punch lists | punchlist; ?snagging; snag lists; snagged plots; punch walks | Construction
Construction closeout | closeout documents; close-out documents; certificate of occupancy; O&M manuals; construction close-out; handover packs; closeout packages | Construction management
Construction administration | construction contracts; AIA contracts | Construction
Standard construction contracts | JCT; NEC3; NEC4; FIDIC; VOB | Construction
Construction claims | delay analysis; extension of time claims | Construction management
Value engineering | ?value analysis
Building permits | ?permitting; permit applications; obtaining permits; planning permission; pulled permits; obtained permits; secured permits; permit approvals
Building codes | building regulations; International Building Code; ?IBC; construction codes; code inspections; Building Regs; building control
Construction inspection | building inspection; site inspections; ?special inspections; inspected construction; inspected job sites; inspected building work; site observation reports
Construction materials testing | concrete testing; ?soil testing; compaction testing
Construction methods | means and methods; ?building materials; ?construction materials | Construction
Blueprint reading | blueprints; blue prints; read blueprints; reading blueprints; print reading; plan reading; blueprint interpretation; construction drawings; plans and specifications; lectura de planos; lecture de plans; read prints; reading prints; interpreted prints; work from prints; work from drawings; worked from prints; worked from drawings; working from prints; working from drawings; read drawings; read plans and specs; interpreted drawings; interpreted plans and specs; from prints; from engineering drawings; from technical drawings; off prints; from drawings; from the drawings; worked to drawings; shop prints; read plans; read technical drawings; read engineering drawings; read isometrics; followed drawings; followed prints; architect's plans; architect's drawings; interpreted drawings; interpreted blueprints
Shop drawings | fabrication drawings
As-built drawings | as-builts; record drawings; redline drawings
MEP coordination | ?MEP; MEP systems; mechanical, electrical and plumbing; ?building services
Site layout | ?setting out; construction staking; construction layout | Construction
Temporary works | ?shoring; trench shoring | Construction
Erosion control | SWPPP; erosion and sediment control
Work zone traffic control | maintenance of traffic; MUTCD; traffic control plans
Capital projects | capital improvement projects; capital improvement program
Public works | municipal infrastructure
Precast concrete | precast; tilt-up | Construction
High-rise construction | | Construction
Multifamily construction | | Construction
Mixed-use construction | | Construction
Healthcare construction | hospital construction; ICRA | Commercial construction
Earned value management | earned value; EVMS | Project controls

## Construction software | tool
Procore | | Construction; Project management software
Primavera P6 | Primavera; Oracle Primavera; ?P6 | Project management software
Bluebeam | Bluebeam Revu; Blue Beam
PlanGrid | | Construction
Autodesk Construction Cloud | BIM 360; Autodesk Build | Construction
Buildertrend | | Construction
CoConstruct | | Construction
PlanSwift | | Quantity takeoff
On-Screen Takeoff | | Quantity takeoff
HCSS HeavyBid | HeavyBid; HeavyJob; HCSS | Construction
RSMeans | RS Means | Cost estimating
CostX | | Cost estimating
CMiC | | Construction
Aconex | | Construction
e-Builder | | Construction
Asta Powerproject | Powerproject | Construction scheduling

## Construction | licence
General contractor licence | general contractor license; contractor's license; licensed general contractor | General contracting

## Construction | certificate
Certified Construction Manager | ?CCM | Construction management
MCIOB | | Construction management
CSCS card | CSCS; Construction Skills Certification Scheme | Construction
SMSTS | Site Management Safety Training Scheme | Construction
SSSTS | Site Supervisor Safety Training Scheme | Construction
Construction White Card | ?White Card | Construction
NCCER certification | NCCER | Construction
ICC inspector certification | ICC certification; ICC certified | Building codes
ACI concrete certification | ACI certification; ACI Field Testing Technician | Construction materials testing
Flagger certification | certified flagger | Work zone traffic control

## Architecture | skill
Architectural design | ?architecture; building design; Architektur; arquitectura; 建筑设计
Schematic design | | Architectural design
Construction documents | construction documentation; working drawings; permit drawings; permit sets; CD sets; construction document sets
Architectural drafting | architectural drawings; architectural detailing
Specification writing | CSI MasterFormat; MasterSpec; ?construction specifications
Building information modelling | BIM; building information modeling
Clash detection | BIM coordination; virtual design and construction | Building information modelling
Building envelope | facade design; curtain wall; building enclosure
Sustainable building design | green building; Passive House; Passivhaus; BREEAM; LEED
Accessible building design | ADA standards; ADAAG; barrier-free design
Historic preservation | heritage conservation; listed buildings; adaptive reuse
Architectural visualisation | architectural visualization; architectural rendering
Landscape architecture | landscape design; planting design; garden design
Urban planning | town planning; city planning; land use planning; urban design; ?master planning; Stadtplanung; urbanisme
?Zoning | zoning codes; zoning ordinances; land entitlements
?Site planning | ?site plans

## Architecture software | tool
Revit | Autodesk Revit; Revit MEP; Revit Architecture | Building information modelling; Computer-aided design
ArchiCAD | | Building information modelling
Navisworks | | Building information modelling
Vectorworks | | Computer-aided design
Lumion | | Architectural visualisation
Enscape | | Architectural visualisation
?Grasshopper | Grasshopper 3D
SketchUp | Sketch Up; SketchUp Pro | Computer-aided design
Rhino 3D | ?Rhino; Rhinoceros 3D | Computer-aided design

## Architecture | licence
Architect licence | licensed architect; registered architect; architect license; architectural license; NCARB; RIBA Part 3; ARB registered; licensure as an architect | Architectural design
Landscape architect licence | licensed landscape architect; registered landscape architect | Landscape architecture

## Architecture | certificate
LEED accreditation | LEED Green Associate; LEED accredited; LEED GA; LEED credential | Sustainable building design
LEED AP | LEED Accredited Professional | LEED accreditation
AICP | American Institute of Certified Planners; MRTPI | Urban planning
`;
