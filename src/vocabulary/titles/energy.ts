export default `
# family | titles | neighbours | typical skills

## Energy and utilities
Power Plant Operator | power plant engineer; power plant technician; control room operator; boiler operator; reactor operator; auxiliary operator; Kraftwerker | Process Operator; Water Treatment Operator | Power generation; Boiler operation; Steam turbines; Gas turbines; Distributed control systems; Lockout/tagout
Power Line Worker | lineman; lineworker; linesman; substation technician; relay technician; cable jointer | Electrician; Telecoms Technician | Power line work; High-voltage systems; Substations; Transmission and distribution; Aerial lift operation; Electrical safety
Renewable Energy Technician | solar installer; solar technician; PV installer; wind turbine technician; wind technician; ?solar; photovoltaic installer; wind turbine service technician | Electrician; Roofer; Industrial Maintenance Technician | Solar installation; Wind power; Electrical work; Fall protection; Electrical troubleshooting; Preventive maintenance
Energy Engineer | energy manager; energy analyst; energy auditor; renewable energy engineer; solar engineer; nuclear engineer; ?energy; Energieberater | Electrical Engineer; Mechanical Engineer; Sustainability Manager | Energy management; Renewable energy; Building energy modelling; Solar power; Energy storage; Electricity markets
Water Treatment Operator | wastewater operator; water plant operator; water operator; wastewater treatment operator; treatment plant operator | Process Operator; Power Plant Operator | Water treatment; Wastewater treatment; Water quality; Pump maintenance; SCADA; Water operator licence
Petroleum Engineer | reservoir engineer; drilling engineer; completions engineer; pipeline engineer; ingeniero petrolero | Chemical Engineer; Geologist; Mining Engineer | Petroleum engineering; Oil and gas; Reservoir engineering; Drilling operations; Well completions; Artificial lift
Oilfield Operator | roustabout; roughneck; floorhand; derrickhand; driller; lease operator; wireline operator; ?oilfield | Process Operator; Heavy Equipment Operator | Oil and gas; Drilling operations; Well completions; Well control certification; H2S Alive; Rigging
Mining Engineer | mine manager; mine planner; mine supervisor; quarry manager; ingeniero de minas; mine foreman | Geologist; Geotechnical Engineer | Mining operations; Mine planning; Drill and blast; Mineral processing; MSHA training; Surpac
Geologist | geoscientist; geophysicist; hydrogeologist; exploration geologist; Geologe; géologue; geólogo | Environmental Scientist; Geotechnical Engineer; Mining Engineer | Geology; Geophysics; Hydrogeology; Geographic information systems; Environmental sampling; Well logging
Miner | underground miner; mine worker; quarry worker; quarryman; blaster; shotfirer; roof bolter; Bergarbeiter; minero | Heavy Equipment Operator; Mining Engineer | Mining operations; Heavy equipment operation; Drilling operations; Personal protective equipment
Meter Reader | meter technician; meter installer; smart meter engineer | Power Line Worker; Field Service Engineer | Utility metering; Data entry; Hand tools; Customer service

## Telecoms
Telecoms Technician | telecommunications technician; cable technician; cable installer; fiber technician; fiber optic technician; fiber splicer; tower technician; broadband technician; OSP engineer; ?telecommunications; ?telecom; radio installer; radio technician | Alarm Technician; Power Line Worker; Electronics Technician | Telecommunications; Fibre optics; Structured cabling; Fibre splicing; Coaxial cable systems; Outside plant
Telecoms Engineer | telecommunications engineer; telecom engineer; radio network engineer; RF planning engineer; RF optimization engineer; wireless engineer; telephony engineer; ingénieur télécom | Telecoms Technician; Network Engineer | Telecommunications; Voice over IP; Fibre optics; RF engineering
`;
