export default `
# family | titles | neighbours | typical skills

## Agriculture
Farm Manager | farmer; ranch manager; rancher; grower; herd manager; greenhouse manager; vineyard manager; ?farm; Landwirt; agriculteur; agricultor | Farm Worker; Agronomist | Agriculture; Farm management; Crop production; Livestock management; Farm machinery operation; Irrigation
Farm Worker | farm hand; farmhand; farm laborer; farm labourer; ranch hand; agricultural worker; herdsman; tractor driver; ouvrier agricole; jornalero | Farm Manager; Landscaper | Agriculture; Farm machinery operation; Crop production; Livestock management; Irrigation; Equipment maintenance
Agronomist | crop advisor; crop consultant; agricultural specialist; agriculture specialist; agricultural scientist; agricultural engineer; soil scientist; plant breeder; extension agent; ?agriculture; ?agricultural; Agraringenieur; agronome; agrónomo; 农艺师; extension specialist; extension officer; grain inspector; plant protection technician | Farm Manager; Environmental Scientist; Conservation Officer | Agriculture; Agronomy; Soil science; Crop production; Crop protection; Field trials; Agricultural extension
Landscaper | groundskeeper; gardener; horticulturist; landscape technician; greenkeeper; lawn technician; grounds manager; ?landscaping; Gärtner; jardinier; jardinero | Arborist; Farm Worker; Landscape Architect | Landscaping; Lawn care; Horticulture; Irrigation; Hardscaping; Pesticide application
Arborist | tree surgeon; tree climber; tree trimmer | Landscaper; Conservation Officer | Arboriculture; Chainsaw operation; Forestry; Rigging; Certified Arborist; Aerial lift operation
Forester | forestry worker; forestry technician; forest manager; forest worker; logger; lumberjack; timber faller; Förster | Arborist; Conservation Officer | Forestry; Chainsaw operation; Arboriculture; Geographic information systems; Heavy equipment operation
Fisher | fisherman; fish farmer; fishing crew; trawlerman; aquaculture technician; hatchery technician; pêcheur; pescador | Mariner; Farm Worker | Aquaculture; Seamanship; Material handling; Livestock management; Food safety

## Environment
Environmental Scientist | environmental engineer; environmental specialist; environmental consultant; environmental manager; environmental technician; hydrologist; ?environmental; Umweltingenieur; ingeniero ambiental | Geologist; Conservation Officer; Safety Manager; Sustainability Manager | Environmental science; Environmental compliance; Environmental sampling; Environmental site assessment; Environmental remediation; Water quality
Conservation Officer | ecologist; wildlife biologist; park ranger; conservationist; natural resources specialist; fisheries biologist | Environmental Scientist; Arborist; Agronomist | Ecology; Natural resource management; Wildlife management; Wetland delineation; Geographic information systems; Environmental impact assessment
Sustainability Manager | sustainability consultant; sustainability analyst; ESG analyst; ESG manager; ?sustainability; Nachhaltigkeitsmanager; sustainability specialist; sustainability officer | Environmental Scientist; Energy Engineer | Corporate sustainability; Sustainability reporting; Carbon accounting; Life cycle assessment; Energy management; ISO 14001
Meteorologist | weather forecaster; climatologist; atmospheric scientist; oceanographer; Meteorologe | Environmental Scientist; GIS Analyst | Meteorology; Remote sensing; Radar systems; Oceanography; Climate adaptation; Hydrology
`;
