export default `
# name | aliases | implies

## Electrical engineering | skill
Electrical engineering | BSEE; MSEE; Elektrotechnik; génie électrique; ingeniería eléctrica; 电气工程 | Engineering
Electrical design | electrical system design; designed electrical systems; designed lighting and power; electrical load calculations | Electrical engineering
Power systems | power system analysis; power distribution; load flow; short circuit analysis; power engineering | Electrical engineering
Protective relaying | protection and control; relay settings; relay coordination; relay testing | Power systems
Substations | substation design; substation maintenance
High-voltage systems | high voltage; medium voltage
Switchgear
Power transformers | distribution transformers; transformer testing
Electric motors | motor design; electric machines; AC/DC motors
Power electronics | power supply design; DC-DC converters; ?inverters | Electronics
Battery systems | battery management systems; lithium-ion batteries; battery design
Wire harnesses | wiring harness; cable harness; harness design; cable assembly

## Electronics | skill
?Electronics | electronics engineering; Elektronik; électronique; electrónica; 电子工程; electronic circuits
Circuit design | schematic capture; circuit analysis; electronic design; 电路设计 | Electronics
Analogue design | analog design; analog circuit design; analog circuits; mixed-signal | Circuit design
Digital logic design | digital circuit design; digital circuits; logic design | Circuit design
PCB design | PCB layout; printed circuit board design; laid out boards; laid out PCBs; designed PCBs; board layout | Electronics; Printed circuit boards
Printed circuit boards | ?PCB | Electronics
Signal integrity | power integrity; high-speed design | Electronics
Electromagnetic compatibility | EMI/EMC; EMC testing | Electronics
RF engineering | RF design; ?radio frequency; ?RF; microwave engineering | Electronics
Antenna design | phased arrays | RF engineering
Radar systems | ?radar
ASIC design | ?ASIC; VLSI; SoC design; chip design; IC design | Digital logic design
Static timing analysis | timing closure; place and route | Digital logic design
Universal Verification Methodology | UVM | Digital logic design
Semiconductor manufacturing | semiconductor; wafer fabrication; photolithography; plasma etching
Optical engineering | ?optics; photonics; optical design; laser systems
Board bring-up | hardware debugging; hardware validation | Electronics
Electronics repair | component-level repair; board-level repair; electronic troubleshooting | Electronics
Soldering | hand soldering; through-hole; solder rework; Löten; soldered wires; soldered components; soldered boards; soldered joints; soldered connectors
Surface mount technology | ?SMT; reflow soldering; pick and place machines | Electronics
Electrostatic discharge control | ?ESD
Design for test | DFT insertion; in-circuit test; automated test equipment | Electronics
FPGA | FPGA design; Xilinx; Vivado; Quartus | Digital logic design
Signal processing | digital signal processing; ?DSP
CAN bus | J1939; CANopen; LIN bus

## Automation and controls | skill
Industrial automation | factory automation; automation and controls; Automatisierungstechnik; automatisme; automatización industrial; ?automation
?Control systems | controls engineering; control theory; feedback control; Regelungstechnik; control system design
Process control | advanced process control; PID control; loop tuning | Control systems
PLC programming | ?PLC; programmable logic controllers; ladder logic; IEC 61131-3; SPS-Programmierung; PLC systems; PLC troubleshooting; PLC controls; programmed PLCs; ladder programs | Industrial automation
HMI programming | ?HMI; human machine interface | Industrial automation
SCADA | supervisory control and data acquisition | Industrial automation
Distributed control systems | ?DCS | Process control
?Instrumentation | instrumentation and controls; process instrumentation; loop checks; control valves
Variable frequency drives | VFD; variable speed drives; PowerFlex; ABB drives; Yaskawa drives; Danfoss drives; inverter drives
Motion control | servo drives; servo motors; stepper motors | Control systems
Industrial robotics | robot programming; robotic cells; industrial robots; cobots | Industrial automation
Machine vision | Cognex; ?Keyence; vision inspection systems | Industrial automation
Industrial networks | Modbus; Profibus; Profinet; EtherNet/IP; OPC UA; DeviceNet; EtherCAT | Industrial automation
Control panel building | ?control panels; panel wiring; UL 508A
Data acquisition systems | DAQ; strain gauges; thermocouples
Hardware-in-the-loop testing | hardware-in-the-loop; HIL; dSPACE; HIL testing
Robotics | robotic systems; Robotik; robotique; robótica; robot control

## Electrical tools | tool
Altium Designer | Altium | PCB design
Cadence Allegro | ?Allegro | PCB design
OrCAD | | PCB design
KiCad | | PCB design
Autodesk EAGLE | Eagle CAD; Eagle PCB | PCB design
Cadence Virtuoso | | Analogue design
SPICE simulation | LTspice; PSpice; HSPICE; Multisim | Circuit design
Ansys HFSS | HFSS | RF engineering
CST Studio | | RF engineering
Keysight ADS | | RF engineering
Zemax | OpticStudio | Optical engineering
LabVIEW | TestStand
Simulink | Stateflow
ETAP | | Power systems
SKM PowerTools | | Power systems
EasyPower | | Power systems
PSS/E | | Power systems
PSCAD | | Power systems
DIgSILENT | | Power systems
EPLAN | | Electrical design
AutoCAD Electrical | | AutoCAD
Allen-Bradley | Rockwell Automation; RSLogix; Studio 5000; ControlLogix; CompactLogix; MicroLogix; SLC 500 | PLC programming
Siemens TIA Portal | TIA Portal; Siemens S7; SIMATIC; S7-1500; S7-1200; S7-300; Siemens PLCs; Siemens Step 7 | PLC programming
Beckhoff TwinCAT | TwinCAT | PLC programming
CODESYS | | PLC programming
FactoryTalk | PanelView | HMI programming
Wonderware | | SCADA
WinCC | | SCADA
Ignition SCADA | | SCADA
DeltaV | | Distributed control systems
Honeywell Experion | | Distributed control systems
OSIsoft PI | PI Historian; AVEVA PI
FANUC robots | FANUC robotics | Industrial robotics
KUKA robots | KUKA | Industrial robotics
ABB robots | RobotStudio | Industrial robotics
Oscilloscope | | Electronics
Logic analyser | logic analyzer | Electronics
Signal generator | | Electronics
Spectrum analyser | spectrum analyzer | Electronics
Vector network analyser | vector network analyzer | Electronics
Verilog | | Digital logic design
SystemVerilog | | Verilog
VHDL | | Digital logic design

## Electronics | certificate
IPC-A-610 | IPC 610 | Electronics
IPC J-STD-001 | J-STD-001 | Soldering
IPC/WHMA-A-620 | IPC-A-620; IPC 620 | Wire harnesses
Certified Control Systems Technician | | Instrumentation
Certified Automation Professional | | Industrial automation
CompEx
ATEX
`;
