/**
 * Cities that people name with no state or country. A heading is a country code, perhaps with a region. Semicolons part
 * the cities, and slashes the names of one. Where cities share a name, the first is meant unless the text says otherwise.
 */
export default `
## GB
London/Londres/伦敦; Birmingham; Manchester; Leeds; Glasgow; Liverpool; Edinburgh; Bristol; Sheffield; Cardiff; Belfast
Newcastle upon Tyne/Newcastle; Nottingham; Leicester; Coventry; Bradford; Southampton; Portsmouth; Plymouth; Brighton
Oxford; Cambridge; York; Aberdeen; Dundee; Swansea; Milton Keynes; Norwich; Exeter; Wolverhampton; Sunderland; Luton
## IE
Dublin; Cork; Galway; Limerick
## FR
Paris/巴黎; Marseille; Lyon; Toulouse; Nantes; Montpellier; Strasbourg; Bordeaux; Lille; Rennes; Reims; Toulon; Grenoble
Saint-Étienne; Le Havre; Dijon; Angers; Nîmes; Clermont-Ferrand; Aix-en-Provence; Brest; Amiens; Limoges; Metz; Rouen
Besançon; Orléans; Caen; Mulhouse; Perpignan; Poitiers; Versailles; Nanterre; Annecy
## DE
Berlin/柏林; Hamburg; Munich/München/Muenchen; Cologne/Köln/Koeln; Frankfurt/Frankfurt am Main; Stuttgart; Leipzig; Bonn
Düsseldorf/Duesseldorf; Dortmund; Essen; Bremen; Dresden; Hanover/Hannover; Nuremberg/Nürnberg; Duisburg; Bochum; Kiel
Wuppertal; Bielefeld; Münster; Mannheim; Karlsruhe; Augsburg; Wiesbaden; Aachen; Braunschweig; Chemnitz; Magdeburg; Ulm
Freiburg; Mainz; Lübeck; Erfurt; Rostock; Kassel; Potsdam; Saarbrücken; Heidelberg; Darmstadt; Regensburg; Würzburg
Ingolstadt; Wolfsburg; Göttingen; Erlangen; Jena; Tübingen; Osnabrück; Oldenburg; Paderborn
## AT
Vienna/Wien; Graz; Linz; Salzburg; Innsbruck
## CH
Zurich/Zuerich; Geneva/Genève/Genf; Basel; Bern; Lausanne; Lucerne/Luzern; St. Gallen
## ES
Madrid; Barcelona; Valencia; Seville/Sevilla; Zaragoza; Málaga; Murcia; Palma de Mallorca; Las Palmas; Bilbao; Alicante
Córdoba; Valladolid; Vigo; Gijón; Granada; A Coruña; Oviedo; Pamplona; Santander; Salamanca; San Sebastián
## PT
Lisbon/Lisboa; Porto
## IT
Rome/Roma; Milan/Milano; Naples/Napoli; Turin/Torino; Bologna; Firenze; Genoa/Genova; Palermo; Venice/Venezia
## NL
Amsterdam; Rotterdam; The Hague/Den Haag; Utrecht; Eindhoven; Delft; Groningen
## BE
Brussels/Bruxelles/Brüssel; Antwerp/Antwerpen/Anvers; Ghent/Gent; Liège; Leuven
## SE
Stockholm; Gothenburg/Göteborg; Malmö
## NO
Oslo; Bergen
## DK
Copenhagen/København; Aarhus
## FI
Helsinki; Espoo
## PL
Warsaw/Warszawa; Kraków/Cracow; Wrocław; Gdańsk; Poznań; Łódź
## CZ
Prague/Praha; Brno
## HU
Budapest
## RO
Bucharest/București; Cluj-Napoca
## GR
Athens; Thessaloniki
## UA
Kyiv/Kiev; Lviv; Kharkiv
## RU
Moscow; Saint Petersburg
## RS
Belgrade
## HR
Zagreb
## EE
Tallinn
## LV
Riga
## LT
Vilnius
## TR
Istanbul; Ankara; Izmir
## IL
Tel Aviv; Jerusalem; Haifa
## AE
Dubai; Abu Dhabi; Sharjah
## SA
Riyadh; Jeddah
## QA
Doha
## EG
Cairo
## MA
Casablanca; Rabat; Marrakesh/Marrakech
## TN
Tunis
## DZ
Algiers/Alger
## SN
Dakar
## CI
Abidjan
## NG
Lagos; Abuja
## GH
Accra
## KE
Nairobi
## ZA
Johannesburg; Cape Town; Durban; Pretoria
## IN
Mumbai/Bombay; Delhi/New Delhi; Bengaluru/Bangalore; Hyderabad; Chennai; Kolkata; Pune; Ahmedabad; Jaipur; Noida; Kochi
Gurugram/Gurgaon; Lucknow; Chandigarh; Indore; Coimbatore; Kanpur; Nagpur
## PK
Karachi; Lahore; Islamabad
## BD
Dhaka
## LK
Colombo
## NP
Kathmandu
## CN
Beijing/北京; Shanghai/上海; Guangzhou/广州; Shenzhen/深圳; Hangzhou/杭州; Chengdu/成都; Nanjing/南京; Wuhan/武汉
Xi'an/西安; Tianjin/天津; Chongqing/重庆; Suzhou/苏州; Changsha/长沙; Zhengzhou/郑州; Qingdao/青岛; Hefei/合肥; Jinan/济南
Xiamen/厦门; Fuzhou/福州; Dalian/大连; Shenyang/沈阳; Harbin/哈尔滨; Changchun/长春; Kunming/昆明; Ningbo/宁波; Wuxi/无锡
Dongguan/东莞; Foshan/佛山; Zhuhai/珠海; Nanchang/南昌; Nanning/南宁; Shijiazhuang/石家庄; Taiyuan/太原; Lanzhou/兰州
## TW
Taipei/台北
## JP
Tokyo/东京; Osaka; Kyoto; Yokohama
## KR
Seoul; Busan
## TH
Bangkok
## VN
Hanoi; Ho Chi Minh City
## MY
Kuala Lumpur
## ID
Jakarta; Bandung; Surabaya
## PH
Manila; Quezon City; Cebu; Makati
## NZ
Auckland; Wellington; Christchurch
## AU NSW
Sydney
## AU VIC
Melbourne
## AU QLD
Brisbane; Gold Coast
## AU WA
Perth
## AU SA
Adelaide
## AU ACT
Canberra
## MX
Mexico City/Ciudad de México/CDMX; Guadalajara; Monterrey; Puebla; Tijuana; Querétaro
## CO
Bogotá; Medellín; Barranquilla
## AR
Buenos Aires
## CL
Santiago/Santiago de Chile
## PE
Lima
## EC
Quito; Guayaquil
## VE
Caracas
## UY
Montevideo
## BR
São Paulo; Rio de Janeiro; Brasília; Belo Horizonte
## CA ON
Toronto; Ottawa; Mississauga; Waterloo
## CA QC
Montreal; Quebec City
## CA BC
Vancouver
## CA AB
Calgary; Edmonton
## CA MB
Winnipeg
## CA NS
Halifax
## US NY
New York/New York City/NYC/纽约; Brooklyn; Manhattan; Bronx; Buffalo; Rochester; Albany; Syracuse
## US CA
Los Angeles; San Francisco/San Francisco Bay Area; San Diego; San Jose; Sacramento; Oakland; Fresno; Long Beach; Irvine
Palo Alto; Mountain View; Sunnyvale; Santa Clara; Berkeley; Cupertino; Pasadena; Anaheim; Santa Monica; Bakersfield
## US TX
Houston; Dallas; Austin; San Antonio; Fort Worth; El Paso; Plano; Corpus Christi
## US FL
Miami; Orlando; Tampa; Jacksonville; Fort Lauderdale; Tallahassee
## US IL
Chicago
## US PA
Philadelphia; Pittsburgh
## US AZ
Phoenix; Tucson; Scottsdale; Tempe
## US WA
Seattle; Spokane; Tacoma; Redmond; Bellevue
## US MA
Boston
## US DC
Washington/Washington DC/Washington D.C
## US GA
Atlanta
## US CO
Denver; Colorado Springs; Boulder
## US OH
Columbus; Cleveland; Cincinnati
## US NC
Charlotte; Raleigh; Greensboro
## US TN
Nashville; Memphis; Knoxville
## US MI
Detroit; Ann Arbor; Grand Rapids
## US MN
Minneapolis; St. Paul/Saint Paul
## US MO
St. Louis/Saint Louis; Kansas City
## US OR
Portland
## US NV
Las Vegas; Reno
## US MD
Baltimore
## US IN
Indianapolis
## US WI
Milwaukee
## US UT
Salt Lake City
## US LA
New Orleans; Baton Rouge
## US OK
Oklahoma City; Tulsa
## US KY
Louisville
## US NM
Albuquerque
## US NE
Omaha
## US VA
Virginia Beach; Richmond
## US NJ
Newark; Jersey City
## US HI
Honolulu
## US ID
Boise
## US IA
Des Moines
## GE
Tbilisi; Batumi; Kutaisi; Rustavi; Zugdidi; Gori; Poti; Telavi; Mtskheta; Kobuleti; Borjomi; Akhaltsikhe; Marneuli; Khashuri
## US AK
Anchorage
`;
