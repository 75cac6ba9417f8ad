export default `
# name | aliases | implies

## Cooking | skill
Cooking | cooked; culinary; culinary arts; cookery; culinary skills; Kochen; cocina; 烹饪 | Food preparation
Food preparation | food prep; prepared food; preparing food; prepare food; mise en place; prepped food; prepped vegetables; prepped veg; prepped ingredients; prepped proteins; prepped produce; prepped salads; prep cook; portioned proteins; portioned meats; chopped vegetables; prepared sandwiches; prepared salads; made sandwiches; made salads; prepared dishes; prepared ingredients; daily prep; prep lists
Meal preparation | meal prep; prepared meals; preparing meals; prepare meals; meal planning | Food preparation
Line cooking | line cook; ?hot line; short order cooking; sauté; saute station; fry station; worked the grill; worked the fryer; worked the saute; grill cook; fry cook; sauce section; grill section; fish section; larder section; chef de partie; worked saute; worked grill; worked fryer; worked garnish; ran saute; ran grill; ran fryer; ran garnish; broiler station; pantry station; hot section | Cooking
Knife skills | knife handling | Food preparation
Grilling | grill station; ?barbecue; ?BBQ; broiling | Cooking
Sauce making | ?sauces; stocks and sauces | Cooking
Garde manger | cold kitchen; charcuterie; salad preparation | Food preparation
Sous vide | | Cooking
Molecular gastronomy | | Cooking
Scratch cooking | scratch kitchen; farm-to-table; cooked from scratch; fresh food kitchen | Cooking
Volume cooking | batch cooking; high-volume cooking; banquet cooking; high-volume kitchen; cooked covers | Cooking
Butchery | meat cutting; butchering; meat fabrication; fish filleting; butchered; broke down whole; broke down primals; deboned; filleted fish; broke down fish; broke down poultry; broke down meat; break down whole; break down fish; break down poultry; break down primals | Food preparation; Knife skills
Baking | bakery; baked goods; Backen; baked bread; baked cakes; baked cookies; baked pies; baked muffins | Food preparation
Bread making | artisan bread; sourdough; bread baking; baked loaves; shaped loaves; baguettes; mixed dough | Baking
Pastry | patisserie; pastry arts; viennoiserie; ?desserts; laminated dough; laminated croissants; made pastries; made croissants; baked croissants; choux; puff pastry | Baking
Cake decorating | cake decoration; fondant; sugarcraft; decorated cakes | Baking
Chocolate work | ?confectionery; chocolate tempering
Pizza making | pizza preparation | Cooking
Sushi preparation | sushi; sashimi | Food preparation
French cuisine | French cooking | Cooking
Italian cuisine | Italian cooking; pasta making | Cooking
Mediterranean cuisine | Middle Eastern cuisine; Spanish cuisine; Greek cuisine | Cooking
Asian cuisine | | Cooking
Korean cuisine | | Asian cuisine
Chinese cuisine | Chinese cooking; dim sum; wok cooking | Asian cuisine
Japanese cuisine | Japanese cooking; teppanyaki | Asian cuisine
Thai cuisine | Thai cooking | Asian cuisine
Seafood cookery | seafood preparation; oyster shucking | Cooking
Indian cuisine | tandoor | Cooking
Latin American cuisine | Latin cuisine | Cooking
Mexican cuisine | | Latin American cuisine
Plant-based cooking | vegan cuisine; vegetarian cuisine; vegan cooking | Cooking
Food presentation | ?plating; plate presentation; garnishing; food styling; plated dishes; plated desserts; plated meals; plated entrees
Menu development | menu planning; menu design; menu creation; menu engineering; created menus; developed menus; planned menus; seasonal menus; wrote menus; designed menus; devised menus; creating menus; writing menus; developing menus; planning menus; wrote the menu; created daily specials; wrote specials; developed specials; created dishes; developed dishes; designed dishes; changed the menu; new menus
Recipe development | recipe creation; developed recipes; created recipes; standardized recipes
Food cost control | food cost; food costing; menu costing; recipe costing; portion control; costed recipes; costed menus; costed dishes; plate costs; food GP; kitchen GP; GP targets; cut food waste; reduced food waste; food and labor costs; food and labour costs; food and beverage costs; pour cost | Cost control
Kitchen management | kitchen operations; managed kitchen; kitchen supervision; ran the kitchen; managed the kitchen; led the kitchen; running the kitchen; ran the pass; kitchen brigade; supervised kitchen staff; supervised cooks; managed kitchen staff; managed cooks; led brigade; ran brigade; managed brigade; brigade of; supervising kitchen staff; led chefs; supervised chefs; managed chefs
Back of house | BOH | Food service
Kitchen equipment | commercial kitchen; combi oven; deep fryer; meat slicer
Food safety | food hygiene; food handling; food sanitation; safe food handling; ?food storage; Lebensmittelhygiene; seguridad alimentaria; hygiene rating; labeled and dated; labelled and dated; food temps; food temperatures; fridge temps; fridge temperatures; cooler temps; cooler temperatures; Safer Food Better Business; health inspections; health department inspections; EHO inspections; EHO visits; date labelling; date labeling; dated and labeled; dated and labelled; logged holding temperatures; recorded holding temperatures; checked holding temperatures
HACCP | hazard analysis and critical control points | Food safety
Allergen awareness | ?food allergies; allergen management; food allergens; ?dietary restrictions; allergen matrix; allergen sheets; allergen information; allergen controls; allergen regulations; allergen legislation; Natasha's Law; ?allergens | Food safety
Kitchen sanitation | kitchen cleanliness; kitchen hygiene; kitchen cleaning | Food safety
Dishwashing | washing dishes; washed dishes; pot wash; warewashing

## Food and drink service | skill
Food service | foodservice; food and beverage; F&B; restaurant industry; restaurant experience; Gastronomie | Hospitality
Restaurant management | restaurant operations; food service management; food and beverage management; ran a restaurant; ran the restaurant; managed a restaurant; managed the restaurant; ran dining room; ran bistro; ran brasserie; ran steakhouse; ran cafe; managed dining room; managed bistro; managed brasserie; managed steakhouse; managed cafe; led dining room; led bistro; led brasserie; led steakhouse; led cafe | Food service
Front of house | FOH; dining room management | Hospitality
Table service | waiting tables; waited tables; waitressing; serving food; served food; silver service; food running; waited on tables; waited on guests; table section; served tables; served diners; took food orders; took drink orders; serving experience; tableside service | Food service
Table bussing | ?bussing; bussed tables; clearing tables; table setting | Food service
Restaurant hosting | seating guests; seated guests; hostessing | Food service
Fine dining | ?Michelin star; Michelin-starred; upscale dining; tasting menus; AA rosettes; white-tablecloth | Food service; Full-service restaurants
Full-service restaurants | full-service dining; casual dining; sit-down restaurant | Food service
Table-service restaurants | table-service grill; table-service dining | Full-service restaurants; Table service
Quick service restaurants | QSR; fast food; fast casual; drive-thru | Food service
Catering | catered events; contract catering; catered weddings; catered parties; catered lunches; catered dinners; catered functions; catered private | Food service
Banquet operations | banquets; banqueting; banquet event orders; BEO; weddings and conferences; conference and banqueting | Food service
Room service | in-room dining | Food service
Bartending | bartender; bar service; tended bar; mixing drinks; bartended; mixed drinks; poured drinks; poured pints; pulled pints; worked the bar; worked behind the bar; changed kegs | Food service
Mixology | cocktails; cocktail making; craft cocktails | Bartending
Bar management | beverage program; beverage cost; cellar management | Food service
Wine service | wine knowledge; wine pairing; wine list; paired wines; recommended wines; decanted wines; wine program; wine tastings; wine sales | Food service
Coffee preparation | barista; ?espresso; latte art; coffee brewing; pulled shots; steamed milk; espresso drinks; dialed in grinders | Food service
Beer brewing | ?craft beer; brewhouse

## Hotels and travel | skill
?Hospitality | hospitality industry; hospitality experience; Hotellerie; hostelería
Hotel management | hotel operations; hospitality management; resort management; rooms division; 酒店管理 | Hospitality
Guest services | guest relations; guest experience; guest satisfaction; guest recovery; guest scores; guest reviews; TripAdvisor score; TripAdvisor ranking; TripAdvisor rating | Hospitality
Hotel front desk | hotel reception; guest check-in; check-in and check-out; hotel front office; checked guests in; checked in guests; checking guests in; checking in guests; checked in arrivals; checked out guests; checked guests out | Guest services
?Reservations | hotel reservations; reservation systems; room reservations; guest reservations; taking reservations; took reservations; managed reservations; handled reservations; took bookings; managed bookings; OTA bookings; booked guest rooms
Night audit | night auditing | Hotel front desk
Concierge services | concierge | Guest services
Hotel revenue management | RevPAR; ?yield management; set room rates; managed room rates; average daily rate; occupancy and ADR; ADR and occupancy | Hotel management
Housekeeping | room cleaning; cleaning guest rooms; turndown service; light housekeeping; cleaned guest rooms; cleaned hotel rooms; cleaned rooms; cleaned bedrooms; cleaned suites; stripped beds; room inspections
Laundry | linen management; ironing; laundry services; commercial laundry
Valet parking | ?valet; bell service
Casino gaming | table games; ?blackjack; casino operations; slot operations
Tourism | travel and tourism; tourism management; travel industry
Tour guiding | guided tours; tour guide; led tours | Tourism
Travel agency work | travel consulting; travel agency; airline ticketing; fares and ticketing | Tourism

## Hospitality | tool
Opera PMS | Oracle Opera; Opera Cloud; Micros Fidelio; ?Fidelio; ?Opera | Hotel property management systems
Hotel property management systems | hotel PMS; OnQ; Cloudbeds; Marriott FOSSE; FOSSE PMS; FOSSE system | Hospitality
Micros POS | ?Simphony; Oracle Micros; ?Micros | Food service; Point of sale systems
Aloha POS | ?Aloha | Food service; Point of sale systems
Square POS | ?Square; Square for Restaurants; Square Register | Point of sale systems
Clover POS | ?Clover | Point of sale systems
TouchBistro | | Food service; Point of sale systems
?Lightspeed | Lightspeed POS | Point of sale systems
Toast POS | ?Toast | Food service; Point of sale systems
OpenTable | | Reservations
Resy | | Reservations
SevenRooms | | Reservations
HotSchedules
7shifts
Global distribution systems | ?GDS; Travelport; Worldspan | Travel agency work
?Sabre | | Global distribution systems
?Amadeus | | Global distribution systems

## Hospitality | certificate
ServSafe | ServSafe certified; Serve Safe; Serv Safe; ServSafe Food Handler | Food handler certificate
ServSafe Manager | ServSafe Food Protection Manager; ServSafe Certified Food Protection Manager; ServSafe Food Safety Manager; ServSafe Food Manager; ServSafe Certified Manager | ServSafe; Food protection manager certificate
Food protection manager certificate | certified food protection manager; food manager certification; food safety manager certification; food protection manager; CFPM; certified food manager; certified food safety manager; food manager certificate | Food handler certificate
Food handler certificate | food handler; food handler's card; food handlers card; food handler card; food handler's permit; food safety certification; food hygiene certificate; food handler certification; food worker card; food safety certificate | Food safety
Level 2 Food Hygiene | Level 2 Food Safety; Level 2 Award in Food Safety; Level 2 Award in Food Hygiene; Level 2 Certificate in Food Safety; Level 2 Certificate in Food Hygiene; Food Safety Level 2; Food Hygiene Level 2; Level 2 in Food Safety; Level 2 in Food Hygiene; Food Safety and Hygiene Level 2; Food Hygiene and Safety Level 2; Level 2 Food Hygiene certificate; Level 2 Food Safety certificate | Food handler certificate
Level 3 Food Hygiene | Level 3 Food Safety; Level 3 Award in Food Safety; Level 3 Award in Food Hygiene; Level 3 Certificate in Food Safety; Level 3 Certificate in Food Hygiene; Level 3 Award in Supervising Food Safety; Level 3 Supervising Food Safety; Food Safety Level 3; Food Hygiene Level 3; Level 3 in Food Safety; Level 3 in Food Hygiene; Food Safety and Hygiene Level 3; Food Hygiene and Safety Level 3; Level 3 Food Hygiene certificate; Level 3 Food Safety certificate | Level 2 Food Hygiene
Responsible alcohol service | TIPS certification; TIPS certified; TABC; responsible service of alcohol; responsible beverage service; Smart Serve; alcohol server permit; alcohol server certification; alcohol server certificate; alcohol server training; ServSafe Alcohol; TIPS On Premise; TIPS alcohol; TIPS card; RBS certification; RBS certified; BASSET certification; RAMP certification; RSA certificate; RSA card; RSA certification
WSET | Wine and Spirit Education Trust; Wine & Spirit Education Trust | Wine service
Certified Sommelier | Court of Master Sommeliers | Wine service
Certified Executive Chef | | Cooking; ACF certification
ACF certification | | Cooking
Certified Sous Chef | | ACF certification
Certified Hotel Administrator | | Hotel management

## Hospitality | licence
Personal alcohol licence | personal licence holder; personal licence; APLH; Award for Personal Licence Holders
Gaming licence | gaming license | Casino gaming
`;
