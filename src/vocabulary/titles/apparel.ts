export default `
# family | titles | neighbours | typical skills

## Apparel
Fashion Designer | apparel designer; clothing designer; textile designer; footwear designer; accessories designer; knitwear designer; womenswear designer; menswear designer; ?fashion; Modedesigner; styliste; diseñador de moda; 服装设计师 | Garment Technologist; Apparel Product Developer; Tailor | Apparel; Fashion design; Fashion illustration; Tech packs; Fashion trend forecasting; Textiles; Garment fitting
Garment Technologist | apparel technical designer; ?technical designer; pattern maker; patternmaker; pattern cutter; textile technologist; modéliste | Fashion Designer; Apparel Product Developer; Tailor | Tech packs; Garment fitting; Pattern making; Pattern grading; Garment construction; Gerber AccuMark
Apparel Product Developer | apparel merchandiser; garment merchandiser; fashion merchandiser; apparel production manager; fabric developer; ?apparel | Fashion Designer; Garment Technologist; Buyer | Apparel; Apparel product development; Apparel production; Apparel merchandising; Fabric sourcing; Supplier management
Tailor | seamstress; dressmaker; sewing machine operator; sewing machinist; alterations specialist; upholsterer; Schneiderin; couturière; costurera; 裁缝 | Garment Technologist; Production Operator | Sewing; Garment alterations; Garment construction; Fabric cutting; Pattern making; Embroidery
Fashion Stylist | wardrobe stylist; personal stylist; photo stylist; image consultant; personal shopper; wardrobe assistant; wardrobe supervisor | Fashion Designer; Merchandiser | Fashion styling; Fashion trend forecasting; Visual merchandising; Clienteling; Customer service
Shoemaker | cobbler; shoe repairer; leather worker; saddler; bootmaker; cordonnier | Tailor; Craftsperson | Sewing; Pattern making; Hand tools; Manual dexterity
Textile Worker | weaver; knitter; dyer; loom operator; textile operator; embroiderer; fabric cutter | Tailor; Production Operator | Textiles; Machine operation; Sewing; Quality control
`;
