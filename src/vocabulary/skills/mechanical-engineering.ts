export default `
# name | aliases | implies

## Engineering | skill
?Engineering | engineering principles; engineering degree; degree in engineering; Ingenieurwesen; ingénierie; ingeniería
Engineering design | design calculations; engineering calculations; engineering analysis; detailed design | Engineering
Technical drawing | engineering drawings; ?drafting; draughting; mechanical drawings; technisches Zeichnen; dessin technique; 工程制图; production drawings; manufacturing drawings; detail drawings; assembly drawings; 2D drawings; created drawings; produced drawings; prepared drawings; detailed drawings; released drawings
Computer-aided design | ?CAD; CAD software; CAD design; CADD; 3D CAD; 2D CAD; computer-aided drafting; solid modeling; ?CAO | Design software
Engineering change management | engineering change orders; engineering change requests; engineering changes; ?ECN
Bill of materials | bills of materials; BOM
Product lifecycle management | PLM; product data management; Autodesk Vault; SolidWorks PDM
Model-based systems engineering | MBSE; SysML | Engineering
Verification and validation | design verification; design validation; V&V; DVP&R
Environmental testing | vibration testing; thermal cycling; MIL-STD-810; HALT testing
?Commissioning | pre-commissioning; start-up and commissioning; Inbetriebnahme; mise en service; commissioned machines; commissioned lines; commissioned equipment; commissioned systems; commissioned plants; commissioned panels; started up lines; started up plants
Factory acceptance testing | site acceptance testing; FAT/SAT
Feasibility studies | front-end engineering design; techno-economic analysis
Reliability engineering | reliability analysis; Weibull analysis; MTBF; fault tree analysis | Engineering
Failure analysis | fractography
Functional safety | ISO 26262; IEC 61508; IEC 61511; safety instrumented systems
CE marking | Machinery Directive
UL certification
RoHS
Systems engineering | | Engineering

## Mechanical engineering | skill
Mechanical engineering | BSME; Maschinenbau; génie mécanique; ingeniería mecánica; 机械工程 | Engineering
Mechanical design | machine design; mechanism design; conception mécanique; diseño mecánico; 机械设计; designed gearboxes; designed brackets; designed housings; designed mechanisms; designed assemblies; designed enclosures; designed machinery | Mechanical engineering
Geometric dimensioning and tolerancing | GD&T; ASME Y14.5; geometric tolerancing; true position; datum schemes; feature control frames | Technical drawing
Tolerance analysis | tolerance stack-up | Mechanical design
Design for manufacturing | DFM; DFMA; design for manufacturability; design for assembly; manufacturability; design for manufacture
Finite element analysis | FEA; ?FEM; finite element method; finite element modeling; 有限元分析; stress simulations
Computational fluid dynamics | ?CFD | Fluid mechanics
Stress analysis | fatigue analysis; strength of materials; fracture mechanics; solid mechanics
Vibration analysis | modal analysis; rotordynamics; NVH
Thermodynamics
Heat transfer | thermal analysis; thermal management; thermal design
Fluid mechanics | fluid dynamics
Kinematics | multibody dynamics
Acoustics | acoustic engineering; noise control
Mechatronics | electromechanical systems; electro-mechanical systems; Mechatronik
Tooling design | tool design; fixture design; jigs and fixtures; die design; mold design; mould design; designed jigs; designed tooling | Mechanical design
Sheet metal design | | Mechanical design
Plastic part design | plastics design | Mechanical design
Pressure vessel design | pressure vessels; ASME Section VIII; ASME BPVC
Piping design | pipe stress analysis; ASME B31.3; piping isometrics
Heat exchangers | heat exchanger design
Rotating equipment | turbomachinery; centrifugal compressors
HVAC design | HVAC load calculations; ASHRAE; Manual J | HVAC
Fire protection engineering | sprinkler design; fire protection design | Engineering
Additive manufacturing | 3D printing; stereolithography; selective laser sintering
Materials science | materials engineering; ?material selection; Werkstofftechnik; 材料科学; materials research
Metallurgy | metallography; metallurgical engineering | Materials science
Composite materials | ?composites; ?carbon fiber; ?carbon fibre; composite layup; ?fiberglass
Polymer science | polymers; polymer engineering | Materials science
Corrosion control | cathodic protection; corrosion engineering
Mechanical testing | tensile testing; hardness testing; fatigue testing
Naval architecture | ship design | Engineering
Marine engineering | | Engineering
Shipbuilding
Biomedical engineering | bioengineering; medical device design | Engineering
Seal design | sealing systems; ?elastomers | Mechanical engineering
Tribology | | Mechanical engineering
Gear design | bearing design | Mechanical design
Sustaining engineering | obsolescence management | Engineering
Cryogenics | cryogenic systems

## Engineering software | tool
AutoCAD | Auto CAD; AutoCAD LT | Computer-aided design
SolidWorks | ?Solid Works | Computer-aided design
CATIA | CATIA V5; 3DEXPERIENCE | Computer-aided design
PTC Creo | Creo Parametric; ?Creo; Pro/ENGINEER; Pro/E; ProE | Computer-aided design
Siemens NX | Unigraphics; NX CAD; ?NX | Computer-aided design
Autodesk Inventor | ?Inventor | Computer-aided design
Fusion 360 | Autodesk Fusion | Computer-aided design
Solid Edge | | Computer-aided design
Onshape | | Computer-aided design
Ansys | Ansys Workbench; Ansys Mechanical | Finite element analysis
SolidWorks Simulation | | Finite element analysis; SolidWorks
Ansys Fluent | Ansys CFX | Computational fluid dynamics
Abaqus | | Finite element analysis
Nastran | | Finite element analysis
Patran | | Finite element analysis
Femap | | Finite element analysis
LS-DYNA | | Finite element analysis
HyperMesh | HyperWorks; OptiStruct | Finite element analysis
COMSOL | COMSOL Multiphysics | Finite element analysis
STAR-CCM+ | | Computational fluid dynamics
OpenFOAM | | Computational fluid dynamics
Moldflow
Mathcad
Teamcenter | | Product lifecycle management
Windchill | | Product lifecycle management
ENOVIA | | Product lifecycle management
Oracle Agile PLM | Agile PLM | Product lifecycle management
IBM DOORS | Rational DOORS; DOORS Next
Cameo Systems Modeler | MagicDraw | Model-based systems engineering
CAESAR II | | Piping design
AutoPIPE | | Piping design
AVEVA E3D | ?PDMS | Piping design
SmartPlant 3D | | Piping design
AutoCAD Plant 3D | | Piping design
Trane TRACE | TRACE 700 | HVAC design
Carrier HAP | | HVAC design

## Engineering | licence
Professional Engineer licence | Professional Engineer; PE license; P.E.; ?PE; P.Eng; PE registration; licensed engineer; professional engineering license; PE licensure; Licensed Professional Engineer; Registered Professional Engineer | Engineer in Training
Chartered Engineer | CEng; CPEng | Engineering

## Engineering | certificate
Engineer in Training | EIT; E.I.T.; Fundamentals of Engineering; FE exam; Engineer Intern certification; Engineering Intern certification; passed the FE | Engineering
Certified SolidWorks Professional | CSWP | SolidWorks; Certified SolidWorks Associate
Certified SolidWorks Associate | CSWA | SolidWorks
INCOSE certification | INCOSE; ?CSEP | Engineering
`;
