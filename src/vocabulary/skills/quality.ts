export default `
# name | aliases | implies

## Quality | skill
Quality management | quality management systems; QMS; quality systems; total quality management; TQM; Qualitätsmanagement; gestion de la qualité; gestión de calidad; 质量管理
Quality control | ?QC; QA/QC; quality checks; Qualitätskontrolle; contrôle qualité; control de calidad; 质量控制; checked parts; checked samples; measured parts; measured samples; gauged parts; gauged samples; checked product quality; checked weights; in-process checks; metal detector checks
Quality engineering | | Quality management
Quality inspection | incoming inspection; in-process inspection; ?final inspection; receiving inspection; ?visual inspection; product inspection; inspected parts; inspected finished products; inspected finished goods; checked for defects; checked parts for defects; checked products for defects; inspected for defects; inspected parts for defects; inspected products for defects; inspected components; inspected assemblies; inspected welds; inspected castings; goods-in inspection | Quality control
Dimensional inspection | first article inspection; AS9102; FAIR reports; first articles; first-offs; first-piece inspection; ?FAI | Quality inspection
Quality audits | quality auditing; process audits; layered process audits; VDA 6.3; ISO audits; internal quality audits; audited suppliers | Quality management
Supplier quality | supplier audits; supplier qualification; supplier corrective action | Quality management
Corrective and preventive action | CAPA; corrective and preventative action; corrective action reports; corrective action requests; closed corrective actions | Quality management
Nonconformance management | nonconformance; non-conformance; nonconforming material; material review board; raised NCRs; wrote NCRs; issued NCRs; ?MRB; nonconforming parts; nonconforming product; non-conforming parts; non-conforming product; non-conforming material; quarantined stock; quarantined parts; quarantined product; non-conformities; nonconformities | Quality management
8D problem solving | ?8D; 8D reports; 8Ds; 8D investigations | Root cause analysis
A3 problem solving
FMEA | PFMEA; DFMEA; FMECA; failure mode and effects analysis; AMDEC
APQP | advanced product quality planning | Quality management
PPAP | production part approval process | Quality management
?Control plans | inspection plans; inspection and test plans | Quality management
Statistical process control | ?SPC; control charts; process capability; Cpk; capability studies | Quality control
Measurement system analysis | gage R&R; gauge R&R | Quality control
Design of experiments | ?DOE; Taguchi methods; factorial experiments
Acceptance sampling | AQL; sampling plans | Quality control
Process validation | IQ/OQ/PQ; equipment qualification; equipment validation; IQ, OQ and PQ; IQ, OQ, PQ; IQ/OQ; validation protocols
Computer system validation | computerized system validation; computerised system validation; GAMP
Document control | controlled documents
?Calibration | equipment calibration; instrument calibration; Kalibrierung; calibrate equipment; calibrating equipment; calibrated equipment; calibrated gauges; calibrated gages; calibrated instruments; calibrated scales; calibrated transmitters
Metrology | precision measurement
Non-destructive testing | nondestructive testing; NDT; ?NDE; ?NDI; non-destructive inspection
Ultrasonic testing | phased array ultrasonics | Non-destructive testing
Radiographic testing | industrial radiography | Non-destructive testing
Magnetic particle testing | magnetic particle inspection | Non-destructive testing
Penetrant testing | dye penetrant; liquid penetrant | Non-destructive testing
Eddy current testing | eddy current | Non-destructive testing
Root cause analysis | root cause; ?RCA; 5 Whys; fishbone diagrams; Ishikawa; RCCA; identify root causes; five whys; fishbone analysis
Standard operating procedures | SOP
Quality assurance | Qualitätssicherung; assurance qualité; aseguramiento de la calidad; 质量保证; ?QA

## Quality standards | skill
ISO 9001 | ISO 9000; ISO9001 | Quality management
IATF 16949 | TS 16949; ISO/TS 16949; QS-9000 | Quality management
AS9100 | AS 9100; AS9100D; EN 9100 | Quality management
ISO 13485 | | Quality management
21 CFR 820 | Quality System Regulation | Quality management
ISO 14971 | | Quality management
ISO 17025 | ISO/IEC 17025 | Quality management
Nadcap | | Quality management
GFSI schemes | GFSI; SQF; BRCGS; FSSC 22000; ISO 22000 | Quality management
Good manufacturing practice | GMP; cGMP; current good manufacturing practice

## Quality tools | tool
Precision measuring tools | calipers; callipers; micrometers; height gauges; dial indicators; precision measuring instruments; measuring instruments; bore gauges; bore gages; verniers; gauge blocks; gauge pins; gage blocks; gage pins; pin gauges; pin gages; thread gauges; thread gages; plug gauges; plug gages; height gages; precision measuring equipment; mics and calipers
Coordinate measuring machine | CMM inspection; CMM operation; CMM programming; FARO arm; Zeiss CMM; Mitutoyo CMM; Hexagon CMM; ran CMM; programmed CMM; operated CMM | Metrology
PC-DMIS | | Coordinate measuring machine
Zeiss Calypso | | Coordinate measuring machine
PolyWorks | | Coordinate measuring machine
Optical comparator | | Metrology
MasterControl | | Quality management
TrackWise | | Quality management
ETQ Reliance | | Quality management
Minitab | | Statistical software

## Quality | certificate
Certified Quality Engineer | CQE | Quality engineering
Certified Quality Auditor | CQA | Quality audits
ISO 9001 Lead Auditor | | Quality audits
Certified Quality Inspector | | Quality inspection
Certified Quality Technician | | Quality inspection
Certified Manager of Quality | CMQ/OE | Quality management
ASNT certification | ASNT; NDT Level II; NDT Level III | Non-destructive testing
API inspector certification | API 510; API 570; API 653
Coating inspector certification | NACE CIP; AMPP | Corrosion control
`;
