export default `
# name | aliases | implies

## Sciences | skill
Life sciences | biosciences; biomedical science; biological sciences
Biology | Biologie; biología; 生物学 | Life sciences
Molecular biology | molecular techniques | Biology
Cell biology | cellular biology; cell signaling; cell signalling | Biology
Microbiology | microbiological; bacteriology | Biology
Virology | | Microbiology
Immunology | | Biology
?Genetics | human genetics; molecular genetics; medical genetics | Biology
Genomics | | Genetics
Transcriptomics | | Genetics
Proteomics | | Biochemistry
Neuroscience | neurobiology | Life sciences
Biochemistry | | Chemistry; Life sciences
Biotechnology | biotech | Life sciences
Bioinformatics | computational biology | Life sciences
Toxicology
Zoology | | Biology
Marine biology | | Biology
Chemistry | Chemie; chimie; química
Analytical chemistry | chemical analysis | Chemistry
Organic chemistry | organic synthesis; synthetic chemistry | Chemistry
Medicinal chemistry | | Organic chemistry
Inorganic chemistry | | Chemistry
Radiochemistry | | Chemistry
Electrochemistry | electrochemical; cyclic voltammetry | Chemistry
Computational chemistry | molecular modeling; molecular dynamics; density functional theory | Chemistry
Wet chemistry | ?titration; Karl Fischer | Analytical chemistry
Physics | Physik; física; 物理学
Dairy processing | dairy industry; dairy technology | Food manufacturing
Food science | food technology; sensory evaluation
Scientific research | laboratory research; research and development; ?R&D; empirical research; academic research; experimental research
Scientific writing | manuscript preparation; peer-reviewed publications; scientific publications; academic writing; scientific papers
Literature review | literature search
Systematic review | meta-analysis | Literature review

## Laboratory | skill
Laboratory techniques | laboratory skills; lab techniques; lab skills; wet lab; laboratory experience; laboratory procedures; ?bench work; laboratory testing; lab testing; Laborarbeit; lab experience
Pipetting | pipette; micropipetting; micropipette; pipetted | Laboratory techniques
Sample preparation | sample prep; prepared samples | Laboratory techniques
Reagent preparation | buffer preparation; ?media preparation; ?solution preparation; prepared reagents; serial dilutions | Laboratory techniques
Centrifugation | ?centrifuge | Laboratory techniques
Laboratory safety | lab safety; chemical hygiene
Biosafety | BSL-2; BSL-3; biosafety cabinet | Laboratory safety
Laboratory management | lab management; laboratory operations | Laboratory techniques
Good Laboratory Practice (GLP) | ?GLP; good laboratory practice
Polymerase chain reaction (PCR) | PCR; polymerase chain reaction | Molecular biology; Laboratory techniques
Quantitative PCR | qPCR; RT-PCR; RT-qPCR; real-time PCR; ddPCR | Polymerase chain reaction (PCR)
Nucleic acid extraction | DNA extraction; RNA extraction; DNA isolation; RNA isolation; plasmid purification | Molecular biology; Laboratory techniques
Molecular cloning | gene cloning; plasmid construction | Molecular biology
CRISPR | CRISPR-Cas9; gene editing; genome editing | Molecular biology
DNA sequencing | Sanger sequencing | Molecular biology
Genotyping | | Molecular biology
Next-generation sequencing | NGS; Illumina; library preparation | DNA sequencing
RNA sequencing | RNA-seq; RNAseq; scRNA-seq; single-cell sequencing | Next-generation sequencing
Metabolomics | | Biochemistry
Gel electrophoresis | electrophoresis; SDS-PAGE | Laboratory techniques
Western blotting | western blot; immunoblotting | Laboratory techniques
ELISA | enzyme-linked immunosorbent assay | Immunoassays
Immunoassays | ?Luminex; ELISpot | Laboratory techniques
Flow cytometry | ?FACS; cell sorting | Laboratory techniques
Cell culture | tissue culture; mammalian cell culture; cell line maintenance | Laboratory techniques
Transfection | lentiviral transduction; viral vectors | Cell culture
Stem cell research | iPSC; stem cells; organoids | Cell biology
Cell and gene therapy | gene therapy; cell therapy; CAR-T | Biotechnology
Protein purification | FPLC; ?AKTA | Biochemistry; Laboratory techniques
Protein expression | recombinant protein | Molecular biology
Protein characterization | surface plasmon resonance; Biacore | Biochemistry
Antibody engineering | monoclonal antibodies; antibody discovery; phage display | Immunology
Cryopreservation | cell banking; biobanking | Laboratory techniques
Biomarker research | biomarkers | Life sciences
Assay development | cell-based assays; bioassays; assay validation | Laboratory techniques
High-throughput screening | | Laboratory techniques
Laboratory automation | ?liquid handling | Laboratory techniques
Microscopy | microscope | Laboratory techniques
Fluorescence microscopy | confocal microscopy; immunofluorescence | Microscopy
Electron microscopy | scanning electron microscopy; cryo-EM; ?TEM; ?SEM | Microscopy
Histology | histopathology; tissue processing; H&E staining; histotechnology; special stains; H&E; tissue grossing; grossed specimens | Laboratory techniques
Microtomy | microtome; cut paraffin blocks; sectioned tissue; tissue sectioning; paraffin sections | Histology
Tissue embedding | paraffin embedding; embedded tissue; embed tissue; ?embedding | Histology
Frozen sections | cryosectioning; ?cryostat; Mohs frozens; cryotomy | Histology
Immunohistochemistry | IHC | Histology
In situ hybridization | | Histology
Microbial culture | bacterial culture; Gram stain; Gram staining; susceptibility testing; microbial identification; plate reading; read cultures; plated specimens; plated cultures; urine cultures; culture and sensitivity; Vitek; MicroScan; BACTEC; Kirby-Bauer; antimicrobial susceptibility; ?read plates | Microbiology; Laboratory techniques
Sterility testing | bioburden; endotoxin testing | Microbiology
In vivo studies | in vivo; animal models; mouse models; mouse handling; IACUC
Bioprocessing | bioreactor; upstream processing; downstream processing; tangential flow filtration | Biotechnology
Chromatography | thin layer chromatography; ion chromatography | Analytical chemistry; Laboratory techniques
HPLC | high-performance liquid chromatography; UPLC; UHPLC; liquid chromatography | Chromatography
Gas chromatography | GC-FID | Chromatography
Mass spectrometry | mass spec; MALDI-TOF | Analytical chemistry
LC-MS | LC/MS; LC-MS/MS; LCMS | Mass spectrometry; HPLC
GC-MS | GC/MS; GCMS | Mass spectrometry; Gas chromatography
Spectroscopy | | Analytical chemistry
Infrared spectroscopy | FTIR; FT-IR | Spectroscopy
UV-Vis spectroscopy | UV-Vis; spectrophotometry; spectrophotometer | Spectroscopy
Raman spectroscopy | | Spectroscopy
Elemental analysis | ICP-MS; ICP-OES; atomic absorption | Analytical chemistry
NMR spectroscopy | NMR; nuclear magnetic resonance | Spectroscopy
X-ray diffraction | XRD; crystallography; X-ray crystallography
Analytical method validation | method validation; ?method development; method transfer; linearity studies; method verification; method comparison studies | Analytical chemistry
Dissolution and stability testing | dissolution testing; stability studies
Formulation development | formulation chemistry; drug formulation | Chemistry

## Clinical laboratory | skill
Medical laboratory science | clinical laboratory; medical laboratory; clinical laboratory science; laboratory medicine; core lab; hospital laboratory; hospital lab; clinical lab; blood sciences; pathology laboratory | Laboratory techniques; Health care
Specimen processing | specimen handling; accessioning; processed specimens; processing specimens; accessioned; aliquoted; aliquoting; aliquot; specimen reception; centrifuged specimens; centrifuged blood; centrifuged samples; centrifuged tubes; spun tubes; spun specimens; labeled specimens | Laboratory techniques
Clinical chemistry | chemistry analyzers; clinical biochemistry; chemistry analysers; chemistry bench; Cobas; Vitros; Atellica; Alinity; Abbott Architect; Beckman AU; Dimension Vista; ?troponins; chemistry panels; Beckman DxC; Roche c501 | Medical laboratory science
Analyzer maintenance | calibrated analyzers; calibrated analysers; maintained analyzers; maintained analysers; troubleshot analyzers; troubleshot analysers; analyzer troubleshooting; analyzer calibration; analyser maintenance; analyser troubleshooting; analyser calibration; troubleshooting analyzers; troubleshooting analysers; ?instrument maintenance | Troubleshooting
Critical value reporting | ?critical values; ?critical results; panic values; called criticals; reporting critical values; reporting critical results; reported critical values; reported critical results; called critical values; called critical results; phoned critical values; phoned critical results | Medical laboratory science
Laboratory hematology | manual diffs; manual differentials; blood films; peripheral smears; blood smears; Sysmex; CellaVision; hematology analyzers; hematology bench; haematology analysers; cell morphology; ran CBCs; body fluid counts | Hematology; Medical laboratory science
Blood banking | ?blood bank; immunohematology; transfusion medicine; crossmatching; transfusion service; transfusion laboratory; transfusion science; blood bank experience; blood bank technologist; blood bank bench; crossmatch; crossmatched; cross-matching blood; type and screen; group and save; ABO/Rh; ABO typing; Ortho Vision; SoftBank LIS; issued blood products; compatibility testing of blood | Medical laboratory science
Antibody identification | antibody panels; antibody workups; antibody work-ups; antibody ID; antibody investigations; identified antibodies; alloantibodies; warm autoantibodies; warm autos; elutions and adsorptions; adsorptions and elutions | Blood banking
Coagulation testing | ?coagulation; ?hemostasis; PT/INR; PT/PTT; aPTT; coag; D-dimer; Stago; ACL TOP; coagulation studies; coagulation analyzers; PT and PTT; PT and INR | Medical laboratory science
Blood component preparation | thawed plasma; pooled cryo; irradiated units | Blood banking
Urinalysis | urine testing; urine microscopy; urine sediment; Clinitek; urinalyses
Laboratory quality control | instrument quality control; instrument QC; analyzer QC; analyzer quality control; Levey-Jennings; Westgard; ?daily QC; internal quality control; calibrations and QC; QC and calibration; ?QC and maintenance; ran daily QC | Quality control
?Proficiency testing | CAP surveys; external quality assessment; NEQAS; ?EQA
Serology | | Medical laboratory science
Cytology | cytopathology | Medical laboratory science
Cytogenetics | | Medical laboratory science
Molecular diagnostics | molecular testing; Hologic Panther | Molecular biology
Diagnostic PCR | GeneXpert; BioFire; Cepheid; respiratory PCR panels | Molecular diagnostics; Polymerase chain reaction (PCR)
CLIA regulations | CLIA
CAP accreditation | CAP inspections; CAP checklists; CAP standards; CAP accredited; College of American Pathologists
ISO 15189

## Laboratory | tool
Laboratory information systems | LIMS; ?LIS; laboratory information management system; LabWare; Sunquest; SoftLab; PathNet; SCC Soft; Orchard Harvest; WinPath; CoPath; lab information system
Electronic lab notebooks | ELN; Benchling; electronic laboratory notebook
Autoclave | autoclaving
GraphPad Prism | GraphPad | Statistical software
FlowJo | | Flow cytometry
ImageJ
Waters Empower | Empower 3 | Chromatography
Chromeleon | | Chromatography
ChemStation | | Chromatography
ChemDraw | | Chemistry

## Clinical research | skill
Clinical research | clinical studies
Clinical trials | clinical trial management; clinical trial coordination; oncology trials; drug trials; sponsored trials; randomized controlled trials; randomised controlled trials; study visits; investigational product; protocol deviations; phase I trials; phase I clinical trials; phase II trials; phase II clinical trials; phase III trials; phase III clinical trials; phase III studies; protocol visits | Clinical research
Good Clinical Practice | ICH-GCP; ICH/GCP; ICH guidelines; ?GCP | Clinical research
Clinical trial monitoring | ?clinical monitoring; source data verification; site initiation visits | Clinical trials
Informed consent | consenting patients; consented patients; consented participants; consented subjects; consenting participants; received informed consent
Research ethics submissions | IRB; institutional review board; IRB submissions; human subjects research; ethics submissions; research ethics committee; IRAS
Participant recruitment | patient recruitment; subject recruitment; recruited participants; recruited subjects; recruited study participants; enrolled subjects; enrolled study participants; screened subjects; screened study participants; recruiting study participants; recruiting participants; recruiting patients; recruited patients; enrolled patients in trials; subject enrollment; participant enrollment; study recruitment
Study protocol development | ?protocol development; protocol writing
Clinical data management | case report forms; eCRF | Clinical research
Trial master file | ?TMF; eTMF | Clinical trials
CDISC | SDTM; CDASH | Clinical data management
Biostatistics | biostatistical
Pharmacovigilance | drug safety; adverse event reporting; MedDRA
Pharmacokinetics | PK/PD; DMPK; ADME; pharmacodynamics | Pharmacology
Clinical pharmacology | pharmacometrics; NONMEM | Pharmacology
Real-world evidence | real-world data; observational studies | Clinical research
Drug development | drug discovery; preclinical development; ?preclinical | Life sciences
Pharmaceutical industry | pharma; pharmaceuticals; biopharma; biopharmaceutical
Medical writing | clinical study reports; regulatory writing | Scientific writing
Medical affairs | medical science liaison; KOL engagement
Regulatory affairs | regulatory submissions; regulatory strategy
Drug regulatory submissions | eCTD; IND submissions; NDA submissions; marketing authorisation | Regulatory affairs
Medical device regulation | premarket approval | Regulatory affairs
510(k) submissions | 510(k) | Medical device regulation
EU MDR | | Medical device regulation

## Clinical research | tool
Electronic data capture | ?EDC | Clinical data management
REDCap | | Electronic data capture
Medidata Rave | Medidata | Electronic data capture
Veeva Vault
Clinical trial management systems | CTMS; OnCore | Clinical trials
Argus Safety | Oracle Argus | Pharmacovigilance

## Laboratory and research | certificate
ASCP certification | ASCP; ASCPi; American Society for Clinical Pathology
Medical Laboratory Scientist certification | MLS(ASCP); MT(ASCP); clinical laboratory scientist license; MLS (ASCP)CM; MLS(ASCPi); ASCP MLS; MLS certification; Medical Laboratory Scientist, ASCP; Medical Laboratory Scientist (ASCP); Medical Technologist (ASCP); Medical Technologist, ASCP; certified medical laboratory scientist; ASCP-certified medical laboratory scientist | ASCP certification; Medical laboratory science
Medical Laboratory Technician certification | ?MLT; MLT(ASCP); certification as a medical laboratory technician; ASCP MLT; MLT certification; Medical Laboratory Technician, ASCP; Medical Laboratory Technician (ASCP); certified medical laboratory technician | Medical laboratory science
Histotechnician certification | HT(ASCP); HTL(ASCP); ASCP HT; Histotechnician (ASCP); Histotechnologist (ASCP); Histotechnician, ASCP; certified histotechnician; HT certification | ASCP certification; Histology
Specialist in Blood Banking | SBB(ASCP); SBB certification; ?SBB | ASCP certification; Blood banking
IBMS Specialist Diploma | IBMS specialist portfolio | IBMS Certificate of Competence
IBMS Certificate of Competence | IBMS | Medical laboratory science
Certified Clinical Research Professional | CCRP; SOCRA; ACRP | Clinical research
Certified Clinical Research Coordinator (CCRC) | ?CCRC | Clinical research
Certified Clinical Research Associate (CCRA) | CCRA | Clinical research
Regulatory Affairs Certification | RAPS certification | Regulatory affairs
`;
