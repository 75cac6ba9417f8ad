export default `
# name | aliases | implies

## Vehicle repair | skill
Automotive | automotive industry; automobile industry; Automobilindustrie; automoción; 汽车行业
Vehicle repair | automotive repair; auto repair; car repair; automotive technology; auto mechanics; automotive service; Kfz-Reparatur; mécanique automobile; mecánica automotriz; 汽车维修; repaired cars; repaired vehicles; repaired vans; repaired trucks; fixed cars; fixed vehicles; fixed vans; fixed trucks; replaced head gaskets; replaced timing belts; replaced cambelts | Automotive
Vehicle maintenance | automotive maintenance; fleet maintenance; vehicle servicing; oil changes; ?tune-ups; changed oil; changed tires; changed tyres; checked fluids; topped off fluids; rotated tires; serviced vehicles; serviced cars; serviced trucks
Vehicle diagnostics | automotive diagnostics; engine diagnostics; OBD-II; OBD2; scan tools; drivability; diagnosed misfires; diagnosed vehicles; diagnosed check engine lights; diagnosed engine faults; diagnosed drivability; check engine lights; parasitic draws; diagnostic trouble codes; driveability | Vehicle repair
Vehicle inspection | multi-point inspections; ?state inspections; emissions testing; DOT inspections; MOT testing; MOT tests; federal annual inspections; annual DOT inspections; vehicle health checks
Engine repair | engine rebuilding; engine overhaul; engine replacement; overhauled engines; replaced engines; repaired engines; rebuilt engines
Transmission repair | automatic transmission repair; transmission rebuilds; drivetrain repair; clutch replacement; replaced clutches; changed clutches; fitted clutches; replaced transmissions; repaired transmissions; rebuilt transmissions | Vehicle repair
Brake repair | ?brakes; brake systems; brake service; replaced brakes; brake jobs; pads and rotors; brake pads; brake shoes; brake rotors; brake discs; brake calipers; discs and pads; pads and discs; replaced pads; replaced rotors; repaired brakes; relined brakes; serviced brakes | Vehicle repair
Air brakes | air brake systems
Air brake repair | slack adjusters; brake chambers; repaired air brakes | Air brakes; Brake repair
Steering and suspension | suspension repair; suspension systems; ball joints; tie rods; shocks and struts; replaced struts; replaced shocks; control arms; ?suspension | Vehicle repair
Wheel alignment | four-wheel alignment; front-end alignment; aligned cars; aligned vehicles; aligned wheels; alignment rack; Hunter rack; Hunter aligner; ?alignments | Vehicle repair
Tyre fitting | tire installation; tire rotation; tire repair; tire mounting; wheel balancing; mounted tires; balanced tires; fitted tyres; balanced tyres | Vehicle maintenance
Automotive electrical systems | auto electrical; automotive electrical; vehicle electrics | Vehicle repair
Exhaust and emission systems | ?exhaust systems; aftertreatment
Fuel systems | fuel injection
Diesel repair | ?diesel engines; diesel technology; diesel mechanics; heavy truck repair; in-frame overhauls; in-frames; Cummins engines; Detroit engines; Duramax engines; PACCAR engines; DD15; DPF regens; diesel engine repair | Engine repair
Heavy equipment repair | heavy equipment maintenance; construction equipment repair | Equipment maintenance
Trailer repair | trailer maintenance
Small engine repair | small engines; outboard engines; motorcycle repair | Engine repair
Hybrid and electric vehicles | ?electric vehicles; hybrid vehicles; EV repair | Automotive
Collision repair | auto body repair; auto body; panel beating; dent repair; frame straightening | Automotive
Automotive refinishing | automotive painting; auto painting; paint refinishing | Spray painting; Automotive
Auto glass replacement | windshield replacement; windscreen replacement | Automotive
Auto detailing | car detailing; vehicle detailing; car valeting; paint correction | Automotive
Collision estimating | auto damage appraisal; ?repair estimates | Automotive
Service advising | ?repair orders; service writing | Automotive
Parts management | parts counter; parts inventory; automotive parts; auto parts; ?spare parts
Warranty administration | warranty claims
Dealership operations | automotive dealership; car dealership; fixed operations; F&I; ?dealership; dealership experience; main dealer; Ford dealership; Toyota dealership; Honda dealership; Chevrolet dealership | Automotive

## Automotive engineering | skill
Automotive engineering | vehicle engineering; Fahrzeugtechnik; 车辆工程 | Engineering; Automotive
Powertrain engineering | powertrain; engine calibration; internal combustion engines | Automotive
Vehicle dynamics | chassis design | Automotive engineering
Body-in-white | BIW | Automotive engineering
Advanced driver assistance systems | ?ADAS | Automotive
Vehicle homologation | homologation; FMVSS; crash testing | Automotive engineering
Automotive SPICE | ASPICE | Automotive engineering

## Automotive software | tool
CDK Global | CDK Drive | Dealership operations
Reynolds and Reynolds | | Dealership operations
Dealertrack | | Dealership operations
RouteOne | | Dealership operations
CCC ONE | | Collision estimating
Audatex | | Collision estimating
Mitchell Estimating | | Collision estimating
ALLDATA | | Vehicle repair
Mitchell 1 | ProDemand | Vehicle repair
Identifix | | Vehicle repair
Cummins INSITE | | Diesel repair
Cat ET | | Diesel repair
JPRO | | Diesel repair
Vector CANoe | | Automotive engineering
CANalyzer | | Automotive engineering
CANape | | Automotive engineering
ETAS INCA | | Automotive engineering

## Automotive | certificate
ASE certification | ASE; ASE certified; Automotive Service Excellence | Automotive
ASE Master Technician | ASE Master | ASE certification; Vehicle repair
I-CAR certification | I-CAR | Collision repair
EPA 609 certification | EPA 609; Section 609 | Automotive

## Automotive | licence
Vehicle inspector licence | state inspection license; MOT tester; smog license; MOT tester licence; MOT licence; MOT testing licence; state inspector license; safety inspector license | Vehicle inspection
`;
