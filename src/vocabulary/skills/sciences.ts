export default `
# name | aliases | implies

## Physical sciences | skill
Natural sciences | physical sciences; Naturwissenschaften
Quantum mechanics | quantum physics; quantum theory; quantum optics; quantum field theory | Physics
Condensed matter physics | condensed matter; solid-state physics; superconductivity | Physics
Particle physics | high-energy physics; nuclear physics | Physics
Astrophysics | astronomy; cosmology | Physics
Theoretical physics | mathematical physics | Physics
Experimental physics | applied physics | Physics
Biophysics
Nanotechnology | nanoscience; nanomaterials; nanofabrication; nanoparticles; nanostructures
Thin-film deposition | thin films; molecular beam epitaxy; chemical vapour deposition; chemical vapor deposition; atomic layer deposition
Hydrodynamics

## Biomedical sciences | skill
Structural biology | protein structure; protein crystallography | Biology
Evolutionary biology | phylogenetics; population genetics | Biology
Systems biology | synthetic biology | Biology
Electrophysiology | patch clamp
Mutagenesis | site-directed mutagenesis | Molecular biology
Sequence analysis | sequence alignment; variant calling; genome assembly | Bioinformatics
Neuroimaging | brain imaging; magnetoencephalography
Immunotherapy | immuno-oncology | Immunology
Biomaterials
Drug delivery | drug delivery systems
Biomedicine | biomedical research
Medical devices | medical device industry; medtech

## Humanities and social sciences | skill
Cognitive science | cognitive psychology
Information science
Ethnography | ethnographic research; participant observation | Qualitative research
?History | historical research; world history
?Geography | human geography
Musicology | ethnomusicology

## Research tools | tool
NVivo | | Qualitative research
ATLAS.ti | MAXQDA | Qualitative research
EndNote
Zotero
Mendeley
`;
