export default `
# topic | words of job titles ("?" marks a mere hint) | close topics

## Design
Graphic design | graphic; ?designer; ?design; visual designer; art director; creative director; ?creative; ?layout; typographer; artworker; production artist; ?logo; desktop publisher; ?multimedia | Illustration; Interaction design; Motion graphics; Printing; Advertising
Interaction design | ux; ui; user experience; user interface; interaction; usability; user research; product designer; web designer; information architect; ?interactive; human factors; service designer
Industrial design | industrial designer; industrial design; product design; furniture designer; ?toy; packaging designer; model maker; ?prototype | Mechanical engineering
Interiors | interior; decorator; decorating; decor; ?furniture; stager; ?staging; kitchen designer; ?furnishings; space planner; set decorator; design center; ?home | Architecture
Illustration | illustrator; illustration; cartoonist; comic; storyboard; concept artist; caricaturist; ?artist; calligrapher; visual development; character designer | Fine art; Animation
Fine art | artist; art; arts; fine art; sculptor; sculpture; ?painter; muralist; printmaker; ceramicist; potter; ?studio; ?portrait; ?artistic; ?paint | Crafts
Animation | character rigger; animator; animation; ?character; ?rigger; ?rigging; 2d; ?3d; stop motion; ?flash | 3D art; Motion graphics
3D art | 3d; modeler; modeller; texture; environment artist; character artist; game artist; technical artist; lighting artist; cg; cgi; ?rendering; visualizer
Motion graphics | motion; vfx; visual effects; compositor; compositing; fx artist; rotoscope; matte | Film editing; 3D art

## Fashion and beauty
Fashion | fashion; apparel; garment; clothing; womenswear; menswear; knitwear; footwear; ?accessories; textile; costume; wardrobe; couture; ?stylist; ?bridal; ?style | Sewing; Modelling
Sewing | tailor; seamstress; dressmaker; sewing; sewist; alterations; ?pattern; patternmaker; embroiderer; embroidery; weaver; knitter; upholsterer; upholstery; shoemaker; cobbler; milliner; ?leather; ?fabric; yarn; spinner; tanner; dyer; stitcher; ?shoe; ?cloth
Modelling | ?model; fashion model; runway | Acting
Hair | hair; hairdresser; hairstylist; barber; stylist; salon; colorist; colourist; cosmetologist; cosmetology; ?color; ?colour | Beauty care
Beauty care | beauty; beautician; esthetician; aesthetician; makeup; make up; cosmetic; skincare; skin; nail; manicurist; pedicurist; lash; brow; ?spa; cosmetologist; ?facial; tattoo; piercer; fragrance; tanning consultant | Massage
Massage | massage; masseur; masseuse; spa; reflexologist; bodywork; aromatherapist

## Film and broadcasting
Film making | film; filmmaker; movie; cinema; documentary; producer; ?video; television; tv; showrunner; casting; ?location; ?script; production assistant; ?production; ?media; ?runner; motion picture; video production; film production; ?set; ?post | Camera work; Film editing; Broadcasting; Acting
Camera work | camera; cameraman; camerawoman; cameraperson; cinematographer; cinematography; videographer; videography; director of photography; steadicam; gaffer; grip; focus puller; ?video; ?drone | Photography; Film editing
Film editing | video editor; film editor; post production; ?colorist; ?avid; ?editor; post producer | Camera work
Photography | photographer; photography; photo; photographic; photojournalist; retoucher; darkroom; ?picture
Broadcasting | broadcast; broadcaster; broadcasting; radio; presenter; anchor; announcer; ?host; on air; newscaster; podcast; commentator; ?personality; television; tv; talk show; morning show; ?show; newsreader | Journalism; Sound
Sound | sound; audio; recording; mixing; ?mixer; mastering; foley; boom; av; audiovisual; music producer; home theater; ?acoustic | Music; Stagecraft

## Writing
Writing | writer; writing; author; copywriter; ?copy; ?content; novelist; poet; ghostwriter; screenwriter; scriptwriter; playwright; blogger; ?contributor; storyteller; ?features | Editing; Journalism; Technical writing
Editing | editor; editorial; editing; proofreader; copyeditor; subeditor; publisher; publishing; publications; ?book; ?magazine; literary; fact checker | Journalism
Journalism | journalist; journalism; reporter; correspondent; news; newspaper; columnist; critic; ?magazine; photojournalist; newsroom
Technical writing | technical writer; technical author; technical editor; documentation; information developer; technical communicator

## Performing arts
Acting | performing artist; performing arts; actor; actress; performer; voice over; voiceover; comedian; entertainer; ?drama; ?theatre; ?theater; stunt; magician; clown; circus; acrobat; puppeteer; ?performing; narrator; artistic director; ?entertainment; comedy | Dance; Stagecraft; Film making
Dance | dancer; dance; choreographer; choreography; ballet; ballerina; ballroom; cheerleader
Music | recording artist; band member; band leader; musician; music; musical; singer; vocalist; vocal; songwriter; composer; pianist; piano; guitarist; guitar; drummer; bassist; violinist; violin; cellist; organist; saxophonist; percussionist; orchestra; choir; choral; ?band; ?conductor; dj; disc jockey; opera; accompanist; arranger; lyricist; rapper; keyboardist; saxophone; flautist; trumpeter; harpist; choirmaster; ?brass
Stagecraft | stage; stagehand; theatre; theater; theatrical; scenic; set designer; props; ?lighting; backstage; roadie; projectionist; dramaturg; prompter; ?dresser; pyrotechnician

## Sport and leisure
Fitness | fitness; personal trainer; personal training; gym; exercise; strength; conditioning; aerobics; crossfit; zumba; ?wellness; ?trainer; bootcamp | Yoga; Sport
Yoga | yoga; pilates; meditation; mindfulness; barre
Sport | sports; athlete; athletic; athletics; ?coach; ?coaching; football; soccer; basketball; baseball; tennis; golf; hockey; volleyball; rugby; cricket; softball; lacrosse; gymnastics; boxing; martial arts; karate; wrestling; referee; umpire; ?player; ?scout; caddie; physical education; ski; snowboard; cycling; footballer; rowing; badminton; pitching | Recreation; Swimming
Swimming | lifeguard; swim; swimming; aquatics; ?pool; scuba; diving; diver; surf
Recreation | recreation; leisure; ?activities; ?outdoor; adventure; ?camp; amusement; theme park; ?ride; ?club; usher

## Food and drink
Cooking | chef; cook; cooking; culinary; cuisine; kitchen; sous; commis; grill; sushi; pizza; pizzaiolo; saucier; garde manger; ?recipe | Baking; Catering; Kitchen help
Baking | baker; bakery; baking; pastry; patissier; cake; chocolatier; confectioner; bread; dessert
Catering | caterer; catering; banquet; food service; foodservice; canteen; cafeteria; food and beverage; f and b; ?food; ?dining; buffet | Restaurants; Kitchen help; Hotel front office
Kitchen help | dishwasher; kitchen porter; kitchen assistant; kitchen helper; kitchen hand; ?steward; pot washer; food preparation; dietary aide
Restaurants | restaurant; waiter; waitress; waitstaff; server; hostess; ?host; busser; busboy; maitre; dining; front of house; food runner; bistro | Bars; Counter service
Bars | bartender; bar; barman; barmaid; barback; mixologist; cocktail; pub; publican; nightclub; sommelier; ?beverage; ?lounge | Brewing
Counter service | barista; cafe; coffee; fast food; sandwich; deli; drive thru; concession; ?crew; ?counter; crew member | Tills
Brewing | brewer; brewery; brewing; brewmaster; winemaker; winery; wine; distiller; distillery; cellar; beer; enologist; ?spirits; ?tasting; roaster; oenologist; cider; malt; maltster
Butchery | butcher; butchery; meat; fishmonger; slaughterer; abattoir; seafood; boner | Food production
Food production | food production; food processing; ?food; cheesemaker; cheese; miller; bottling; cannery; pasta; ?chocolate; ?sugar; ?dairy | Production

## Hotels and travel
Hotel front office | hotel; guest; concierge; front office; front desk; reservations; night auditor; night manager; duty manager; hospitality; resort; innkeeper; hostel; motel; lodging; rooms division; ?rooms; ?accommodation; guest service; guest relations; reservationist; room division; ?yield; revenue manager | Portering; Housekeeping; Restaurants
Portering | porter; bellman; bellhop; bellboy; bell; doorman; doorperson; valet; luggage; skycap | Cleaning; Bedside care
Travel | travel; tour; tourism; tourist; ?guide; cruise; holiday; vacation; ?ticketing; ?destination; excursion; ?reservations; ?booking; reservationist; ticket agent | Cabin and airport
Casinos | casino; croupier; ?dealer; poker; blackjack; table games; ?slot; betting; bookmaker; gambling; ?gaming; pit boss; bingo; lottery

## Cleaning and upkeep
Housekeeping | housekeeper; housekeeping; maid; chambermaid; room attendant; houseman; houseperson; domestic; butler; household; linen | Cleaning; Laundry
Cleaning | cleaner; cleaning; janitor; janitorial; custodian; custodial; ?sanitation; ?washer; environmental services; sweeper; ?caretaker; ?hygiene
Laundry | laundry; launderer; dry cleaner; presser; ironer; laundromat
Facilities | facilities; facility; caretaker; handyman; handyperson; building maintenance; building manager; building engineer; building superintendent; premises; ?building; ?workplace; ?maintenance | Plant maintenance; Heating and cooling
Waste | waste; refuse; garbage; trash; recycling; landfill; binman; dustman; ?sanitation; ?hazardous; ?scrap | Environment
Pests | pest; exterminator; fumigator; termite
`;
