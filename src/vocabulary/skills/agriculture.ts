export default `
# name | aliases | implies

## Agriculture | skill
Agriculture | agricultural; farming; agricultural science; Landwirtschaft; agricultura; 农业
Farm management | farm operations; ranch management; ranching | Agriculture
Agribusiness | agricultural business; agricultural economics; agricultural marketing | Agriculture
Agronomy | crop science; agronomie; agronomía | Agriculture
Crop production | crop management; row crops; crop rotation; ?crops; ?harvesting | Agriculture
Crop scouting | crop monitoring; field scouting | Agronomy
Crop protection | weed control; weed management; herbicides; fungicides
Soil science | soil sampling; soil health; soil fertility; soil conservation
Nutrient management | fertilizer application; fertiliser application; fertilization programs
Irrigation | irrigation systems; drip irrigation; irrigation repair; repaired sprinkler heads; replaced sprinkler heads; adjusted sprinkler heads; irrigation controllers
Pesticide application | ?pesticides; crop spraying; ?chemical application
Integrated pest management | ?IPM | Pest control
Plant breeding | seed production; plant genetics | Agriculture
Plant pathology | plant diseases
Entomology
?Field trials | research plots; variety trials
Precision agriculture | precision farming; yield mapping | Agriculture
Organic farming | sustainable agriculture; regenerative agriculture; permaculture; organic certification | Agriculture
Agricultural extension | cooperative extension; agricultural education; ?4-H; ?FFA | Agriculture
Farm programmes | farm programs; USDA programs; Farm Service Agency; NRCS; crop insurance | Agriculture
Good agricultural practices | GlobalG.A.P.; GlobalGAP | Agriculture
Grain handling | grain elevator; grain storage; post-harvest | Agriculture
Farm machinery operation | farm equipment; farm machinery; agricultural equipment; tractor operation; combine harvester; ?tractors | Agriculture
Livestock management | livestock; animal husbandry; ?cattle; herd management; animal science | Agriculture
Dairy farming | ?milking; dairy herd | Livestock management
Poultry production | poultry farming; ?hatchery | Livestock management
Swine production | pig farming; farrowing | Livestock management
Livestock breeding | artificial insemination; calving; lambing | Livestock management
Animal nutrition | feed formulation; feed mill
Aquaculture | fish farming; ?fisheries
Beekeeping | apiculture | Agriculture
Viticulture | vineyard management | Agriculture

## Horticulture and forestry | skill
Horticulture | gardening; plant care; Gartenbau; jardinería
Greenhouse production | greenhouse management; greenhouse operations; hydroponics; nursery production | Horticulture
Plant propagation | ?grafting; transplanting seedlings | Horticulture
Landscaping | landscape maintenance; grounds maintenance; groundskeeping; landscape installation; planted shrubs; planted beds; planted trees; spread mulch; laid mulch; mulched beds; laid sod; laid turf; trimmed hedges; cut hedges; pruned shrubs
Lawn care | mowing; turf management; turfgrass; greenkeeping; mowed; mowers; zero-turns; string trimmer; strimmer; mow and edge; mow lawns; cut grass | Landscaping
Hardscaping | hardscape; paver installation; paver patios; laid pavers; laid patios; installed pavers; installed patios; built patios; built retaining walls; block paving; hard landscaping | Landscaping
Arboriculture | tree care; tree surgery; tree trimming; tree removal; ?pruning
Chainsaw operation | chainsaw; tree felling
Forestry | forest management; silviculture; timber cruising; timber harvesting

## Environment | skill
Environmental science | environmental studies; Umweltwissenschaften; ciencias ambientales; 环境科学
Environmental engineering | Umwelttechnik; 环境工程 | Engineering
Environmental compliance | environmental regulations; environmental permitting; EPA regulations; environmental management; Resource Conservation and Recovery Act; Toxic Substances Control Act
Environmental impact assessment | NEPA; CEQA; environmental assessments; environmental impact statements | Environmental science
Environmental site assessment | Phase I ESA; Phase II ESA; contaminated land | Environmental science
Environmental remediation | soil remediation; groundwater remediation; site remediation; CERCLA | Environmental science
Environmental sampling | groundwater sampling; water sampling; groundwater monitoring | Environmental science
Air quality | air permitting; Clean Air Act; emissions monitoring; dispersion modeling; Title V permitting; Title V permits
Water quality | Clean Water Act; NPDES; watershed management
Hydrogeology | groundwater modeling; MODFLOW | Geology
Waste management | solid waste; ?waste disposal; recycling programs
Hazardous waste management | hazardous waste; RCRA; SPCC; spill response | Waste management
Ecology | ecological surveys; habitat assessment; biodiversity
Wetland delineation | ?wetlands | Ecology
Wildlife management | wildlife biology; wildlife surveys; ?endangered species | Ecology
Natural resource management | ?natural resources; habitat restoration; conservation planning; rangeland management; invasive species
Corporate sustainability | ?sustainability; ESG; sustainability strategy; circular economy; Nachhaltigkeit; sustainable development
Sustainability reporting | ESG reporting; CSRD; TCFD; GRI standards | Corporate sustainability
Carbon accounting | GHG Protocol; greenhouse gas inventory; ?carbon footprint; GHG emissions; decarbonization | Corporate sustainability
Life cycle assessment | ?life cycle analysis; SimaPro | Corporate sustainability
ISO 14001 | environmental management systems | Environmental compliance
Meteorology | weather forecasting; atmospheric science; climatology
Oceanography | marine science; hydrography
Climate adaptation | climate resilience; climate risk

## Agriculture and environment | licence
Pesticide applicator licence | pesticide applicator license; pesticide license; certified pesticide applicator; pest control license | Pesticide application

## Agriculture and environment | certificate
Certified Crop Adviser | Certified Crop Advisor | Agronomy
Certified Arborist | ISA Certified Arborist | Arboriculture
Certified Hazardous Materials Manager | CHMM | Hazardous waste management
`;
