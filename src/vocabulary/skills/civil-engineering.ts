export default `
# name | aliases | implies

## Civil engineering | skill
Civil engineering | civil design; BSCE; Bauingenieurwesen; génie civil; ingeniería civil; 土木工程 | Engineering
Structural engineering | ?structural design; Tragwerksplanung; 结构设计 | Civil engineering
Structural analysis | structural calculations
Steel design | structural steel design; AISC; steel connections; designed steel frames; designed steel structures | Structural engineering
Concrete design | ?reinforced concrete; prestressed concrete; ACI 318; designed concrete slabs; designed concrete frames; designed RC slabs; designed RC frames | Structural engineering
Timber design | wood design; mass timber | Structural engineering
Seismic design | seismic analysis; earthquake engineering; ASCE 7 | Structural engineering
Eurocodes | | Structural engineering
Steel detailing | rebar detailing | Technical drawing
Bridge engineering | bridge design; ?load rating | Structural engineering
Bridge inspection
Geotechnical engineering | geotechnical; soil mechanics; slope stability; ?site investigation | Civil engineering
Foundation design | retaining wall design | Civil engineering
?Tunnelling | ?tunneling; tunnel design
Transportation engineering | | Civil engineering
Transportation planning | transport planning
Highway design | roadway design; road design; AASHTO; pavement design | Transportation engineering
Traffic engineering | traffic impact studies; traffic signal design; ?traffic analysis | Transportation engineering
Railway engineering | track design; rail signalling; permanent way | Engineering
Land development | ?site development; grading plans; grading and drainage; subdivision design; site civil; subdivision plans; subdivision plats; grading and utility plans; designed subdivisions; site grading design; civil site design; site design and grading | Civil engineering
Stormwater management | stormwater; storm water; drainage design; storm drainage; stormwater design; detention ponds; detention basins; storm sewers; bioretention; wet ponds; storm pipe networks; sustainable drainage; designed SuDS; SuDS design
Hydrology | hydrologic modeling; hydrologic analysis; flood risk; floodplain
Hydraulic modelling | hydraulic modeling; hydraulic analysis; open channel flow
Water resources engineering | ?water resources; ?water distribution; sanitary sewer design | Civil engineering
Land surveying | ?surveying; topographic surveys; boundary surveys; ALTA surveys; Vermessung; topografía
Laser scanning | ?LiDAR; point clouds
Photogrammetry | aerial mapping
Remote sensing | satellite imagery
Geographic information systems | GIS; geospatial analysis; spatial analysis; cartography; geospatial

## Civil engineering software | tool
AutoCAD Civil 3D | Civil 3D; Civil3D | AutoCAD; Civil engineering
MicroStation | | Computer-aided design
OpenRoads | InRoads; GEOPAK; Open Roads | Highway design
STAAD.Pro | STAAD; STAAD Pro | Structural analysis
ETABS | | Structural analysis
SAP2000 | SAP 2000 | Structural analysis
RISA-3D | RISA | Structural analysis
RAM Structural System | | Structural analysis
Tekla Structures | Tekla | Steel detailing
SDS/2 | | Steel detailing
PLAXIS | | Geotechnical engineering
GeoStudio | | Geotechnical engineering
gINT | | Geotechnical engineering
HEC-RAS | | Hydraulic modelling
HEC-HMS | | Hydrology
HydroCAD | | Stormwater management
StormCAD | | Stormwater management
SWMM | | Stormwater management
WaterCAD | WaterGEMS | Hydraulic modelling
EPANET | | Hydraulic modelling
InfoWorks | | Hydraulic modelling
PTV Vissim | Vissim | Traffic engineering
Synchro Studio | | Traffic engineering
ArcGIS | ArcGIS Pro; ArcMap; Esri | Geographic information systems
QGIS | | Geographic information systems
Total station | robotic total station; theodolite; GNSS surveying | Land surveying
Trimble Business Center
?Trimble

## Civil engineering | licence
Professional Land Surveyor licence | Professional Land Surveyor; licensed land surveyor; RPLS | Land surveying
Structural Engineer licence | SE license; licensed structural engineer | Structural engineering

## Civil engineering | certificate
GIS Professional certification | GISP | Geographic information systems
Professional Traffic Operations Engineer | PTOE | Traffic engineering
Certified Floodplain Manager | | Hydrology

## Chemical engineering | skill
Chemical engineering | Verfahrenstechnik; génie chimique; ingeniería química; 化学工程 | Engineering
Process engineering | process design engineering; génie des procédés | Engineering
?Process simulation | | Process engineering
Piping and instrumentation diagrams | P&ID
Process flow diagrams
Mass and energy balances | heat and material balances; mass balance; material balances | Chemical engineering
?Distillation | separation processes; ?unit operations
Reaction engineering | reactor design; catalysis; reaction kinetics | Chemical engineering
Process scale-up | pilot plant | Process engineering
Batch processing plants | batch manufacturing; chemical blending; chemical processing
Pressure relief design | relief valve sizing; API 520 | Process safety management
Petrochemicals | oil refining; refinery operations; ?refinery

## Chemical engineering software | tool
Aspen Plus | AspenTech | Process simulation
Aspen HYSYS | HYSYS | Process simulation
CHEMCAD | | Process simulation
`;
