export default `
# family | titles | neighbours | typical skills

## Cooking
Chef | executive chef; head chef; sous chef; chef de partie; chef de cuisine; private chef; banquet chef; kitchen manager; culinary director; Küchenchef; jefe de cocina; 厨师长; ?culinary | Cook; Baker; Food Service Manager; Restaurant Manager | Cooking; Menu development; Kitchen management; Food cost control; Food safety; Recipe development; Food preparation; Catering
Cook | line cook; prep cook; grill cook; short order cook; commis chef; pizza maker; Koch; Köchin; cuisinier; cuisinière; cocinero; cocinera; 厨师 | Chef; Kitchen Assistant; Baker | Cooking; Food preparation; Line cooking; Food safety; Knife skills; Grilling; Kitchen sanitation
Baker | pastry chef; pastry cook; cake decorator; bakery assistant; bakery manager; chocolatier; Bäcker; Konditor; boulanger; pâtissier; panadero | Cook; Chef | Baking; Pastry; Bread making; Cake decorating; Food safety; Recipe development
Butcher | meat cutter; meat clerk; fishmonger; Metzger; boucher; carnicero; meat manager; meat department manager | Cook; Kitchen Assistant | Butchery; Knife skills; Food safety; HACCP; Food preparation; Kitchen sanitation
Kitchen Assistant | dishwasher; kitchen porter; kitchen helper; kitchen hand; catering assistant; dietary aide; food service worker; cafeteria worker; Küchenhilfe; plongeur; ayudante de cocina; ?kitchen | Cook; Fast Food Worker | Food preparation; Dishwashing; Kitchen sanitation; Food safety; Food service; Kitchen equipment

## Restaurants and bars
Restaurant Manager | restaurant general manager; restaurant supervisor; front of house manager; food and beverage manager; food and beverage director; bar manager; cafe manager; maître d'hôtel; Restaurantleiter; ?restaurant | Food Service Manager; Hotel Manager; Chef; Waiter | Restaurant management; Food service; Front of house; Food cost control; Food safety; Guest services
Food Service Manager | food service director; food service supervisor; catering manager; banquet manager; dietary manager; cafeteria manager; dining services director; ?catering; ?food service | Restaurant Manager; Chef | Food service; Catering; Menu development; Food safety; Food cost control; Banquet operations
Waiter | waitress; ?server; food server; restaurant server; banquet server; wait staff; waitstaff; food runner; busser; hostess; restaurant host; Kellner; Kellnerin; serveur; serveuse; camarero; camarera; mesero; 服务员; ?front of house | Bartender; Barista; Fast Food Worker; Restaurant Manager | Table service; Food service; Guest services; Food safety; Wine service; Responsible alcohol service
Bartender | barman; barmaid; mixologist; barback; bar staff; sommelier; Barkeeper | Waiter; Barista; Restaurant Manager | Bartending; Mixology; Responsible alcohol service; Wine service; Bar management; Guest services
Barista | cafe assistant; coffee shop assistant; café attendant; coffee bar attendant; 咖啡师 | Waiter; Fast Food Worker; Bartender | Coffee preparation; Food service; Food safety; Food preparation; Guest services; Kitchen sanitation
Fast Food Worker | restaurant team member; restaurant crew member; sandwich artist; counter attendant; deli clerk; concession worker; ?crew member | Kitchen Assistant; Barista; Waiter | Quick service restaurants; Food preparation; Food safety; Food service; Kitchen sanitation; Food handler certificate

## Hotels and travel
Hotel Manager | hotel general manager; resort manager; front office manager; guest services manager; rooms division manager; hospitality manager; innkeeper; Hoteldirektor; ?hotel; ?hospitality | Hotel Receptionist; Restaurant Manager; Housekeeper | Hotel management; Guest services; Hotel revenue management; Hotel property management systems; Hotel front desk; Housekeeping
Hotel Receptionist | front desk agent; guest service agent; guest services representative; guest relations officer; night auditor; concierge; reservations agent; bellman; valet attendant; Hotelfachfrau; Hotelfachmann; guest experience specialist | Hotel Manager; Travel Agent; Waiter | Hotel front desk; Guest services; Reservations; Hotel property management systems; Night audit; Concierge services
Housekeeper | room attendant; housekeeping attendant; housekeeping supervisor; housekeeping manager; laundry attendant; maid; houseperson; Zimmermädchen; femme de chambre; ?housekeeping | Kitchen Assistant; Caregiver | Housekeeping; Laundry; Guest services; Infection control; Hospitality; Attention to detail
Travel Agent | travel consultant; travel advisor; travel counselor; tour operator; tour guide; tour manager; Reiseberater; agent de voyages; 导游 | Hotel Receptionist; Hotel Manager | Travel agency work; Tourism; Global distribution systems; Reservations; Tour guiding; Guest services
Casino Dealer | croupier; table games dealer; poker dealer; slot attendant; pit boss; casino host | Bartender; Hotel Receptionist | Casino gaming; Gaming licence; Guest services; Numeracy; Hospitality; Manual dexterity
`;
