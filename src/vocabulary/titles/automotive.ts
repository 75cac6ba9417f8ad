export default `
# family | titles | neighbours | typical skills

## Automotive
Automotive Technician | auto mechanic; automotive mechanic; auto technician; car mechanic; vehicle technician; lube technician; ?mechanic; ?automotive; ?automobile; Kfz-Mechatroniker; mécanicien automobile; mecánico automotriz; 汽车维修技师; automotive service technician | Diesel Mechanic; Auto Body Technician; Service Advisor | Automotive; Vehicle repair; Vehicle diagnostics; Vehicle maintenance; Brake repair; Engine repair; Steering and suspension; ASE certification
Diesel Mechanic | diesel technician; truck mechanic; fleet mechanic; fleet technician; heavy duty mechanic; HGV technician; trailer mechanic; bus mechanic; heavy equipment technician; heavy equipment mechanic | Automotive Technician; Industrial Maintenance Technician | Diesel repair; Heavy equipment repair; Hydraulics; Brake repair; Preventive maintenance; Vehicle inspection
Auto Body Technician | body technician; collision technician; panel beater; automotive painter; auto painter; collision estimator; Karosseriebauer; carrossier; spray painter; body shop manager | Automotive Technician; Service Advisor | Collision repair; Automotive refinishing; Collision estimating; Auto detailing; MIG welding; I-CAR certification
Service Advisor | service writer; automotive service manager; automotive service advisor; parts advisor; parts manager; parts specialist; warranty administrator; Serviceberater | Automotive Technician; Auto Body Technician | Automotive; Service advising; Parts management; Warranty administration; Dealership operations; Vehicle maintenance
Automotive Engineer | vehicle engineer; powertrain engineer; chassis engineer; design release engineer; calibration engineer; Fahrzeugingenieur; 汽车工程师 | Mechanical Engineer; Validation Engineer; Manufacturing Engineer | Automotive engineering; Powertrain engineering; Vehicle dynamics; CATIA; FMEA; Verification and validation
Tyre Fitter | tire technician; tyre technician; tire installer; tire changer | Automotive Technician | Tyre fitting; Wheel alignment; Vehicle inspection; Hand tools; Customer service
Small Engine Mechanic | motorcycle mechanic; motorcycle technician; bicycle mechanic; bike mechanic; boat mechanic; marine mechanic; small engine technician | Automotive Technician; Diesel Mechanic | Engine repair; Troubleshooting; Hand tools; Preventive maintenance
Car Valeter | car washer; car wash attendant; auto detailer; car detailer; vehicle detailer; valeter; lot attendant | Auto Body Technician; Janitor | Auto detailing; Attention to detail; Customer service
`;
