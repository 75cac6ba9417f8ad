export default `
# topic | words of job titles ("?" marks a mere hint) | close topics

## Software
Programming | software; developer; programmer; programming; coder; ?application; ?development; sde; ?computer; computer scientist; ?api; ?integration; open source | Server software; Web front ends; Mobile apps; Software architecture; Software testing; Embedded software
Server software | backend; back end; java; j2ee; python; php; ruby; rails; net; asp; c#; c++; golang; scala; node; nodejs; perl; django; laravel; full stack; fullstack; middleware; microservices; dotnet; kafka; server side | Web front ends
Web front ends | frontend; front end; web; website; webmaster; javascript; typescript; react; angular; vue; html; css; wordpress; drupal; magento; ?ui; full stack; fullstack; html5; js; client side; ?internet | Interaction design; Graphic design
Mobile apps | mobile; ios; android; iphone; flutter; ?app; swift; kotlin; xamarin | Web front ends
Embedded software | embedded; firmware; rtos; kernel; ?driver; ?iot; microcontroller; device driver | Electronics
Game programming | game; gameplay; unity; unreal; ?gaming; level designer; ?graphics; vr | 3D art
Software architecture | software architect; solutions architect; enterprise architect; technical architect; systems architect; application architect; cto; technical lead; tech lead; ?architect; ?architecture | Cloud; IT management
Software testing | tester; ?test; ?testing; qa; sdet; test automation; software quality; ?quality assurance; ?automation; selenium; uat | Quality
Mainframes | mainframe; cobol; as400; rpg
Blockchains | blockchain; crypto; solidity; web3

## IT operations
IT support | helpdesk; help desk; service desk; desktop; deskside; it support; technical support; ?support; ?computer; pc; ?hardware; ?it; end user; application support; computer technician; ?onsite; microcomputer; personal computer; first line; second line; ?user; ?deployment; support technician; support engineer; support analyst; computer repair | Systems administration; Customer care; Networks; Field service
Systems administration | systems administrator; sysadmin; ?systems; linux; unix; windows; ?infrastructure; vmware; virtualization; citrix; ?storage; ?backup; data center; data centre; active directory; ?server; ?it; datacenter; redhat; ?microsoft; m365 | Networks; Cloud; Databases
Networks | network; networking; cisco; lan; wan; noc; voip; ?routing; firewall; ccna; network operations; ?switch; ?router; ?ip; ?internet | Telecoms; Cyber security; IT management
Cloud | cloud; devops; aws; azure; gcp; kubernetes; sre; site reliability; ?platform; ?release; ?build; devsecops; ?configuration | Programming
IT management | it; information technology; information systems; ict; cio; mis; ?technology; ?information; itil; service delivery | IT support; Systems administration
Business software | erp; sap; oracle; salesforce; ?crm; dynamics; peoplesoft; workday; netsuite; abap; fico; servicenow; sharepoint; siebel; ?functional; ?implementation; rpa; anaplan; documentum; ewm | Programming; IT management; Supply chain
Cyber security | cyber; cybersecurity; information security; it security; security engineer; security analyst; security architect; infosec; penetration; pentester; hacker; soc; ciso; vulnerability; malware; ?threat; ?identity; iam; cryptographer; ?security; information assurance; data security; network security; security administrator | Systems administration
Telecoms | telecom; telecommunications; rf; wireless; ?fiber; ?fibre; ?cable; broadband; ?transmission; lte; gsm; 5g; ?satellite; ?voice; microwave; antenna; ?tower; telephony; radio frequency; radio network; radio planning; radio engineer; core network; communications technician; communications engineer; ?ran; cellular | Electronics

## Data
Data analysis | ?data; data analyst; analytics; business intelligence; bi; ?reporting; tableau; power bi; ?insights; ?visualization; cognos; qlik; microstrategy | Data science; Data engineering; Statistics; Databases
Data science | data scientist; data science; machine learning; ml; ai; artificial intelligence; deep learning; nlp; computer vision; data mining; algorithm; ?predictive; mlops; applied scientist | Statistics; Data engineering
Data engineering | data engineer; data engineering; etl; big data; data warehouse; hadoop; spark; informatica; data architect; data modeler; snowflake; ?data | Databases; Programming
Databases | database; dba; sql; ?oracle; mysql; postgresql; db2
Statistics | statistician; statistics; statistical; biostatistician; sas; ?quantitative; operations research; demographer; psychometrician | Mathematics

## Engineering
Engineering at large | engineering; ?engineer; r and d; research and development; ?development engineer; ?simulation | Mechanical engineering; Electrical engineering; Electronics; Industrial engineering; Civil engineering; Chemical engineering
Mechanical engineering | mechanical; ?design engineer; ?thermal; ?stress; ?hydraulic; ?fluid; cfd; fea; cae; ?rotating; ?piping; ?turbine; mechatronics; ?tooling; ?acoustic; machine design; fluid power; ?pneumatic | Drafting; Industrial engineering; Aerospace; Vehicle engineering; Heating and cooling; Materials
Electrical engineering | electrical; ?power; substation; high voltage; ?relay; ?protection; ?grid; ?lighting; electricity; power systems; power distribution | Electronics; Controls; Wiring; Power generation
Electronics | electronics; ?hardware; circuit; pcb; fpga; asic; vlsi; analog; semiconductor; ?silicon; rtl; microelectronics; ?signal; ?verification; wafer; hardware engineer; hardware designer; hardware design; hardware developer; hardware development; printed circuit; mixed signal; physical design; signal integrity; optoelectronic; microsystem; ?sensor; ?digital design | Optics; Controls
Controls | controls; ?control; ?automation; plc; scada; instrumentation; ?instrument; robotics; robot; mechatronics; calibration; metrology; ?commissioning; control system; process control
Industrial engineering | industrial engineer; industrial engineering; manufacturing engineer; production engineer; process engineer; ?methods; ?industrial; ergonomist; ?process technologist | Production; Quality; Production planning
Chemical engineering | chemical; ?process; process engineer; refinery; petrochemical; refining; biochemical | Chemistry; Oil and gas; Materials; Food science
Materials | ?materials; metallurgist; metallurgical; metallurgy; polymer; ?plastics; composites; corrosion; ?ceramic; ?coatings; nanotechnology; assayer; ?rubber | Chemistry
Aerospace | aerospace; aeronautical; aerodynamics; propulsion; spacecraft; ?space; ?satellite; rocket; astronaut; flight test | Aircraft maintenance
Vehicle engineering | automotive engineer; powertrain; chassis; ?vehicle; ?automotive; nvh; ?engine; ?diagnostic; motorsport | Vehicle repair
Medical devices | biomedical; medical device; bioengineer; clinical engineer; medical equipment; biomechanics
Drafting | drafter; draftsman; draughtsman; draftsperson; drafting; cad; autocad; solidworks; catia; detailer; revit; bim; ?layout | Architecture
Optics | optics; ?optical; photonics; laser | Physics

## Energy and resources
Power generation | power plant; power station; ?energy; ?utility; ?utilities; nuclear; reactor; boiler; ?power; lineman; linesman; lineworker; hydroelectric; ?meter; stationary engineer; power generation; hydropower; ?generator; meter reader | Renewables
Renewables | solar; wind; renewable; photovoltaic; ?battery; ?energy; geothermal; biofuel; biogas; biomass; hydrogen | Sustainability
Oil and gas | oil; gas; petroleum; drilling; driller; rig; reservoir; offshore; subsea; pipeline; oilfield; wellsite; ?well; roustabout; roughneck; wireline; ?completions; mud; derrickhand; ?drill; ?refinery; gauger | Geology; Mining
Mining | mining; mine; miner; quarry; mineral; blaster; coal; ?underground | Geology
Water supply | water; wastewater; sewer; sewage; drainage; ?treatment; stormwater; hydrologist; hydrology; desalination; sewerage; groundwater | Civil engineering; Environment

## Science
Research | research; researcher; scientist; ?science; ?scientific; postdoctoral; postdoc; phd; doctoral; ?fellow; principal investigator; r and d | Universities; Laboratories
Laboratories | laboratory; lab; ?specimen; ?sample; ?bench | Biology; Chemistry; Medical laboratories
Biology | biologist; biology; biological; microbiologist; microbiology; molecular; ?cell; genetics; geneticist; genomics; biotechnology; biotech; immunology; immunologist; virologist; neuroscience; neuroscientist; bioinformatics; bioinformatician; biochemist; biochemistry; protein; life science; physiologist; embryologist; biophysicist; bacteriologist; bacteriology | Drug development; Research; Wildlife; Chemistry
Chemistry | chemist; chemistry; ?analytical; formulation; biochemist; ?organic; chromatography; toxicologist; perfumer | Research
Physics | physicist; physics; astronomer; astronomy; astrophysicist; quantum; cosmologist | Mathematics; Research
Mathematics | mathematician; mathematics; mathematical; math; maths; algebra; calculus
Geology | geologist; geology; geological; geophysicist; geophysics; geoscientist; hydrogeologist; seismologist; seismic; geochemist; petrophysicist; ?exploration; paleontologist; mineralogist; palaeontologist
Weather and oceans | meteorologist; meteorology; weather; climatologist; oceanographer; atmospheric; ?forecaster | Environment
Food science | food scientist; food technologist; food science; food technology; food safety; ?sensory; ?flavor; flavorist; flavourist; food engineer; food analyst; food technician; food chemist | Food production; Nutrition; Chemistry; Quality
Social sciences | sociologist; sociology; anthropologist; anthropology; archaeologist; archaeology; historian; history; philosopher; philosophy; political scientist; geographer; social scientist; social studies; ethnographer; criminologist; humanities; genealogist | Museums
Drug development | clinical research; clinical trial; clinical study; clinical data; pharmacovigilance; drug safety; regulatory affairs; medical affairs; medical science; medical writer; pharmaceutical; pharma; pharmacologist; ?drug; cra; gmp; pharmacology | Pharmacy; Medical laboratories

## Land and nature
Environment | environmental; environment; ?remediation; air quality; ?pollution; ?contaminated; ?ecological | Sustainability; Wildlife; Safety
Sustainability | sustainability; sustainable; esg; ?climate; carbon; ?green; social responsibility
Wildlife | wildlife; conservation; conservationist; ecologist; ecology; ranger; ?park; naturalist; zoologist; marine biologist; botanist; entomologist; ornithologist; fisheries; natural resources; gamekeeper; game warden; habitat; ?countryside; hunter; trapper | Forestry; Animal care
Forestry | forester; forestry; forest; logger; logging; lumberjack; timber; arborist; ?tree; tree surgeon; sawmill; arboriculturist | Gardens
Farming | farm; farmer; farmhand; farming; agriculture; agricultural; agronomist; agronomy; crop; harvest; grower; orchard; vineyard; ?soil; ?seed; irrigation; tractor; ?fruit; agribusiness; plantation; viticulture; viticulturist | Livestock; Gardens
Livestock | livestock; ranch; rancher; dairy; cattle; poultry; swine; herdsman; shepherd; milker; beekeeper; breeder; hatchery; stockman | Animal care
Fishing | fisherman; fisher; fishing; aquaculture; ?fish; trawler | Ships
Gardens | grounds maintenance; landscape maintenance; gardener; garden; gardening; landscaper; landscaping; landscape; groundskeeper; groundsman; grounds; greenkeeper; horticulture; horticulturist; lawn; turf; greenhouse; ?nursery | Flowers
Flowers | florist; floral; flower; floristry

## Animals
Animal care | animal; dog; cat; pet; kennel; canine; groomer; grooming; zoo; zookeeper; ?shelter; aquarist; ?walker; puppy; k9 | Veterinary work; Horses
Horses | horse; equine; equestrian; ?stable; groom; farrier; jockey; riding; wrangler
Veterinary work | veterinarian; veterinary; vet; dvm
`;
