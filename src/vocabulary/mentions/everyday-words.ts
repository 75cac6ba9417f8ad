/** Words that resumes of every trade use. An imported term that has no other word would be found in most of them. */
export default `
a about all an and any as at be by do for from have in into it its make new not of on or other out own the their to up
use with within you your
ability access account accurate achieve act action activity adapt address administer administration advance advice
advise agree aid analyse analysis analyze answer application apply approach appropriate approve area arrange assess
assessment assign assist assistance associate attend available balance base basic behaviour benefit best board book
build business call capacity care career carry case center centre change check clean clear client close code collect
college commit communicate community company complete complex compliance comply computer concept condition conduct
consult contact content contract contribute control coordinate coordination core correct cost course create current
customer daily data date day deal decision define deliver delivery demonstrate department design detail determine
develop development different direct director discuss document drive duty education effective efficiency efficient
employee end engage ensure enter environment equipment establish evaluate evaluation event examine execute exercise
expand experience explain facilitate facility feedback field file find flow focus follow form function gather general
give global goal good grade group grow growth guest guidance guide guideline handle health help high hold home hour
idea identify impact implement implementation improve improvement include increase individual industry inform
information initiative inspect install instruct instruction interact internal issue item job keep key knowledge lead
leader learn level liaise life line list listen local look maintain maintenance manage management manager manual market
material measure meet member method model monitor monitoring move need network note number objective observe obtain
offer office open operate operation opportunity order organisation organise organization organize oversee participate
partner people perform performance person personal personnel place plan play point policy position power practice
preparation prepare present principle priority problem procedure process produce product production professional program
programme progress project promote provide public quality question read receive recommend record reduce regulation
relation relationship report represent request require requirement research resolve resource respond response
responsibility result review risk role rule run safe safety schedule school science security select sell serve service
set share shift show site skill solution solve source speak special staff standard start state store strategy structure
student study success supervise supervision supply support system take talk target task team technical technique
technology test think time tool track train travel type understand unit update user value verify view visit way work
worker write year
`;
