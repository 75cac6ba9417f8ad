export default `
# name | aliases | implies

## Apparel and textiles | skill
Apparel | apparel industry; fashion industry; garment industry; ?fashion; ?garments; 服装
Fashion design | apparel design; clothing design; garment design; Modedesign; stylisme; diseño de moda; 服装设计 | Apparel
Womenswear | women's apparel; women's wear | Apparel
Menswear | men's apparel; men's wear | Apparel
Childrenswear | children's apparel; kidswear | Apparel
Activewear | sportswear; performance apparel | Apparel
Outerwear | | Apparel
Intimate apparel | lingerie | Apparel
Swimwear | | Apparel
Knitwear | sweater design; cut and sew knits | Apparel
?Denim | denim washes | Apparel
Footwear design | footwear development; shoe design
Accessories design | handbag design; leather goods
Fashion illustration | flat sketches; technical flats; fashion sketching | Fashion design
Fashion trend forecasting | ?trend forecasting; trend research; WGSN
Tech packs | garment specifications; points of measure | Apparel
Garment fitting | fit sessions; fit approval; fit comments | Apparel
Garment construction | | Apparel
Pattern making | patternmaking; pattern cutting; pattern drafting; Schnittkonstruktion | Apparel
Pattern grading | marker making; size grading | Pattern making
?Draping | | Apparel
Sewing | hand sewing; machine sewing; sewing machines; industrial sewing; overlock; Nähen; costura; 缝纫
Garment alterations | ?tailoring; ?alterations; hemming; dressmaking | Sewing
Embroidery | machine embroidery; embroidery digitizing
Screen printing | silk screening; heat press; sublimation printing
Fabric cutting | ?cutting room
Upholstery | reupholstery
Textiles | textile science; textile engineering; ?fabrics; wovens; 纺织
Textile design | print and pattern design; surface pattern design | Textiles
Fabric sourcing | fabric development; trim sourcing; fabric and trim | Textiles
Textile testing | fabric testing; AATCC; colorfastness | Textiles
Dyeing and finishing | dyeing; lab dips; strike-offs | Textiles
Weaving and knitting | ?weaving; ?knitting; ?looms | Textiles
Apparel production | garment production; garment manufacturing; apparel manufacturing; time and action calendars | Apparel
Apparel product development | apparel development; ?sample development; garment costing | Apparel
Apparel merchandising | fashion merchandising; ?line planning; line sheets | Apparel
Fashion styling | wardrobe styling; personal styling | Apparel
Dry cleaning | garment pressing

## Apparel software | tool
Gerber AccuMark | AccuMark; ?Gerber | Pattern making
Lectra | Modaris; Kaledo | Apparel
Optitex | | Pattern making
CLO 3D | CLO3D | Apparel
Browzwear | | Apparel
Centric PLM | | Product lifecycle management
FlexPLM | | Product lifecycle management
WebPDM | | Product lifecycle management
YuniquePLM | | Product lifecycle management
NedGraphics | | Textile design
`;
