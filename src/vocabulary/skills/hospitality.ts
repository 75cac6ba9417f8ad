export default `
# name | aliases | implies

## Cooking | skill
Cooking | cooked; culinary; culinary arts; cookery; culinary skills; Kochen; cocina; 烹饪 | Food preparation
Food preparation | food prep; prepared food; preparing food; prepare food; mise en place; prepped food; prepped vegetables; prepped veg; prepped ingredients; prepped proteins; prepped produce; prepped salads; prep cook; portioned proteins; portioned meats; chopped vegetables
Meal preparation | meal prep; prepared meals; preparing meals; prepare meals; meal planning | Food preparation
Line cooking | line cook; ?hot line; short order cooking; sauté; saute station; fry station; worked the grill; worked the fryer; worked the saute; grill cook; fry cook; sauce section; grill section; fish section; larder section; chef de partie | Cooking
Knife skills | knife handling | Food preparation
Grilling | grill station; ?barbecue; ?BBQ; broiling | Cooking
Sauce making | ?sauces; stocks and sauces | Cooking
Garde manger | cold kitchen; charcuterie; salad preparation | Food preparation
Sous vide | | Cooking
Molecular gastronomy | | Cooking
Scratch cooking | scratch kitchen; farm-to-table | Cooking
Volume cooking | batch cooking; high-volume cooking; banquet cooking | Cooking
Butchery | meat cutting; butchering; meat fabrication; fish filleting; butchered; broke down whole; broke down primals; deboned; filleted fish | Food preparation
Baking | bakery; baked goods; Backen; baked bread; baked cakes; baked cookies; baked pies; baked muffins | Food preparation
Bread making | artisan bread; sourdough; bread baking | Baking
Pastry | patisserie; pastry arts; viennoiserie; ?desserts; laminated dough; laminated croissants; made pastries | Baking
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
Menu development | menu planning; menu design; menu creation; menu engineering; created menus; developed menus; planned menus; seasonal menus; wrote menus; designed menus; devised menus; creating menus; writing menus; developing menus; planning menus; wrote the menu; created daily specials
Recipe development | recipe creation; developed recipes; created recipes; standardized recipes
Food cost control | food cost; food costing; menu costing; recipe costing; portion control; costed recipes; costed menus; costed dishes; plate costs
Kitchen management | kitchen operations; managed kitchen; kitchen supervision; ran the kitchen; managed the kitchen; led the kitchen; running the kitchen; ran the pass; kitchen brigade; supervised kitchen staff; supervised cooks; managed kitchen staff; managed cooks
Back of house | BOH | Food service
Kitchen equipment | commercial kitchen; combi oven; deep fryer; meat slicer
Food safety | food hygiene; food handling; food sanitation; safe food handling; ?food storage; Lebensmittelhygiene; seguridad alimentaria; hygiene rating; labeled and dated; labelled and dated; food temps; food temperatures; fridge temps; fridge temperatures; cooler temps; cooler temperatures; Safer Food Better Business
HACCP | hazard analysis and critical control points | Food safety
Allergen awareness | ?food allergies; allergen management; food allergens; ?dietary restrictions | Food safety
Kitchen sanitation | kitchen cleanliness; kitchen hygiene; kitchen cleaning | Food safety
Dishwashing | washing dishes; washed dishes; pot wash; warewashing

## Food and drink service | skill
Food service | foodservice; food and beverage; F&B; restaurant industry; restaurant experience; Gastronomie | Hospitality
Restaurant management | restaurant operations; food service management; food and beverage management; ran a restaurant; ran the restaurant; managed a restaurant; managed the restaurant | Food service
Front of house | FOH; dining room management | Hospitality
Table service | waiting tables; waited tables; waitressing; serving food; served food; silver service; food running; waited on tables; waited on guests; table section; served tables; served diners; took food orders; took drink orders | Food service
Table bussing | ?bussing; bussed tables; clearing tables; table setting | Food service
Restaurant hosting | seating guests; seated guests; hostessing | Food service
Fine dining | ?Michelin star; Michelin-starred; upscale dining | Food service
Quick service restaurants | QSR; fast food; fast casual; drive-thru | Food service
Catering | catered events; contract catering; catered weddings; catered parties; catered lunches; catered dinners; catered functions; catered private | Food service
Banquet operations | banquets; banqueting; banquet event orders; BEO | Food service
Room service | in-room dining | Food service
Bartending | bartender; bar service; tended bar; mixing drinks; bartended; mixed drinks; poured drinks; poured pints; pulled pints | Food service
Mixology | cocktails; cocktail making; craft cocktails | Bartending
Bar management | beverage program; beverage cost; cellar management | Food service
Wine service | wine knowledge; wine pairing; wine list | Food service
Coffee preparation | barista; ?espresso; latte art; coffee brewing | Food service
Beer brewing | ?craft beer; brewhouse

## Hotels and travel | skill
?Hospitality | hospitality industry; hospitality experience; Hotellerie; hostelería
Hotel management | hotel operations; hospitality management; resort management; rooms division; 酒店管理 | Hospitality
Guest services | guest relations; guest experience; guest satisfaction; guest recovery | Hospitality
Hotel front desk | hotel reception; guest check-in; check-in and check-out; hotel front office; checked guests in; checked in guests; checking guests in; checking in guests | Guest services
?Reservations | hotel reservations; reservation systems; room reservations; guest reservations; taking reservations
Night audit | night auditing | Hotel front desk
Concierge services | concierge | Guest services
Hotel revenue management | RevPAR; ?yield management | Hotel management
Housekeeping | room cleaning; cleaning guest rooms; turndown service; light housekeeping; cleaned guest rooms; cleaned hotel rooms
Laundry | linen management; ironing; laundry services; commercial laundry
Valet parking | ?valet; bell service
Casino gaming | table games; ?blackjack; casino operations; slot operations
Tourism | travel and tourism; tourism management; travel industry
Tour guiding | guided tours; tour guide; led tours | Tourism
Travel agency work | travel consulting; travel agency; airline ticketing; fares and ticketing | Tourism

## Hospitality | tool
Opera PMS | Oracle Opera; Opera Cloud; Micros Fidelio; ?Fidelio | Hotel property management systems
Hotel property management systems | hotel PMS; OnQ; Cloudbeds; Marriott FOSSE; FOSSE PMS; FOSSE system | Hospitality
Micros POS | ?Simphony; Oracle Micros | Food service; Point of sale systems
Aloha POS | ?Aloha | Food service; Point of sale systems
Square POS | ?Square; Square for Restaurants; Square Register | Point of sale systems
Clover POS | ?Clover | Point of sale systems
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
ServSafe | ServSafe certified; Serve Safe; Serv Safe | Food handler certificate
ServSafe Manager | | ServSafe; Food protection manager certificate
Food protection manager certificate | certified food protection manager; food manager certification; food safety manager certification | Food handler certificate
Food handler certificate | food handler; food handler's card; food handlers card; food handler card; food handler's permit; food safety certification; food hygiene certificate; level 2 food hygiene | Food safety
Responsible alcohol service | TIPS certification; TIPS certified; TABC; responsible service of alcohol; responsible beverage service; Smart Serve; alcohol server permit
WSET | Wine and Spirit Education Trust | Wine service
Certified Sommelier | Court of Master Sommeliers | Wine service
Certified Executive Chef | | Cooking; ACF certification
ACF certification | | Cooking
Certified Sous Chef | | ACF certification
Certified Hotel Administrator | | Hotel management

## Hospitality | licence
Personal alcohol licence | personal licence holder; personal licence
Gaming licence | gaming license | Casino gaming
`;
