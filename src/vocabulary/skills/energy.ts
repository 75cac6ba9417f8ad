export default `
# name | aliases | implies

## Power and utilities | skill
Energy industry | energy sector; utility industry; electric utility; Energiewirtschaft
Power generation | power plant operations; ?power plants; combined cycle; cogeneration | Energy industry
Gas turbines | combustion turbines | Power generation
Steam turbines | turbine generators | Power generation
Nuclear power | nuclear engineering; reactor operations; nuclear plant | Power generation
Hydropower | hydroelectric | Renewable energy
Renewable energy | ?renewables; clean energy; erneuerbare Energien; énergies renouvelables; energías renovables; 新能源 | Energy industry
Solar power | solar energy; photovoltaics; solar PV; ?solar; PV systems; 光伏 | Renewable energy
Solar installation | solar panel installation; PV installation; installed solar panels; installed solar arrays; installed solar PV; installed PV systems; installing solar PV; rooftop solar | Solar power
Wind power | wind energy; wind turbines; offshore wind; wind farms | Renewable energy
Energy storage | battery energy storage; ?BESS | Energy industry
Hydrogen technology | fuel cells; electrolysers; electrolyzers | Energy industry
Transmission and distribution | ?transmission lines; ?distribution lines; electric distribution | Energy industry
Power line work | overhead lines; ?line construction; hot stick; underground distribution | Transmission and distribution
Grid interconnection | grid connection; interconnection studies; microgrids; smart grid | Energy industry
NERC compliance | NERC; NERC CIP | Energy industry
FERC regulations | FERC | Energy industry
Electricity markets | energy markets; power purchase agreements; ERCOT; PJM | Energy industry
Utility metering | meter reading; smart meters; meter installation
Energy management | energy efficiency; energy audits; ?energy conservation; ISO 50001
Building energy modelling | energy modeling; energy modelling; EnergyPlus; eQUEST | Energy management
Water treatment | drinking water treatment; reverse osmosis; water purification
Wastewater treatment | wastewater; waste water; activated sludge; sewage treatment

## Oil, gas and mining | skill
Oil and gas | oilfield; upstream oil; midstream; 石油 | Energy industry
Petroleum engineering | | Oil and gas; Engineering
Reservoir engineering | reservoir simulation; decline curve analysis; reserves estimation | Petroleum engineering
Drilling operations | ?drilling; directional drilling; drilling rigs; drilling fluids; MWD; well control
Well completions | hydraulic fracturing; workovers; coiled tubing; well intervention | Oil and gas
Well logging | ?wireline; petrophysics; mud logging | Oil and gas
Artificial lift | gas lift; rod pumps | Oil and gas
Pipeline integrity | pigging; PHMSA | Oil and gas
Natural gas operations | ?natural gas; gas processing; ?LNG; gas distribution | Oil and gas
Mining operations | ?mining; underground mining; surface mining; ?open pit; quarrying; Bergbau; minería
Mine planning | mine design; mining engineering | Mining operations
Mineral processing | froth flotation; crushing and screening | Mining operations
Drill and blast | rock blasting; explosives handling | Mining operations
Geology | geological mapping; core logging; mineral exploration; geoscience; Geologie; geología
Geophysics | seismic interpretation; geophysical surveys
Mineral rights | oil and gas leases; mineral leasing; division orders | Oil and gas
Offshore engineering | offshore structures; offshore platforms; offshore industry; offshore projects
Decommissioning

## Energy software | tool
PVsyst | | Solar power
HelioScope | | Solar power
Aurora Solar | | Solar power
PLS-CADD | | Transmission and distribution
Schlumberger Petrel | ?Petrel | Oil and gas
Surpac | | Mining operations
Deswik | | Mining operations
Maptek Vulcan | | Mining operations
Leapfrog Geo | | Mining operations

## Energy | licence
Water operator licence | water operator license; water treatment license; water operator certification | Water treatment
Wastewater operator licence | wastewater operator license; wastewater license; wastewater operator certification | Wastewater treatment
Professional Geologist licence | Professional Geologist; licensed geologist | Geology

## Energy | certificate
NABCEP certification | NABCEP | Solar power
Certified Energy Manager | ?CEM | Energy management
GWO Basic Safety Training | GWO | Wind power
Well control certification | IWCF; IADC WellSharp | Drilling operations

## Telecoms field work | skill
Telecommunications | telecom; Telekommunikation; telecomunicaciones; 通信工程
Fibre optics | fiber optics; optical fiber; FTTH; FTTx; GPON; Glasfaser | Telecommunications
Fibre splicing | fiber splicing; fusion splicing; fiber termination | Fibre optics
Structured cabling | data cabling; network cabling; Cat5e; Cat6; cable installation; Cat 6; Cat 5e; Cat6a; patch panels; data drops | Low-voltage systems
Outside plant | ?OSP; aerial cable; pole attachments | Telecommunications
Coaxial cable systems | coaxial; ?coax; CATV; DOCSIS; HFC networks | Telecommunications
Tower climbing | pole climbing; tower rescue
Cell site installation | cell sites; antenna installation; distributed antenna systems; ?small cells | Telecommunications
Microwave links | microwave radio; microwave backhaul | Telecommunications
Satellite communications | SATCOM; VSAT | Telecommunications
Two-way radio systems | land mobile radio; radio repair | Telecommunications

## Telecoms field work | tool
OTDR | optical time-domain reflectometer | Fibre optics

## Telecoms field work | certificate
BICSI certification | BICSI | Structured cabling
RCDD | | BICSI certification
Certified Fiber Optic Technician | CFOT | Fibre optics
`;
