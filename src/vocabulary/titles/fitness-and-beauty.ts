export default `
# family | titles | neighbours | typical skills

## Fitness and sport
Personal Trainer | fitness trainer; fitness coach; fitness specialist; fitness consultant; gym instructor; strength and conditioning coach; exercise physiologist; exercise specialist; Fitnesstrainer; coach sportif; entrenador personal; 健身教练; ?fitness | Group Fitness Instructor; Fitness Manager; Sports Coach; Athletic Trainer | Personal training; Exercise programming; Fitness assessment; Strength and conditioning; Nutrition counseling; Certified Personal Trainer; Cardiopulmonary resuscitation (CPR)
Group Fitness Instructor | fitness instructor; group exercise instructor; yoga instructor; yoga teacher; Pilates instructor; Zumba instructor; spin instructor; aerobics instructor | Personal Trainer; Fitness Manager | Group fitness; Yoga; Pilates; High-intensity interval training; Exercise programming; Cardiopulmonary resuscitation (CPR)
Fitness Manager | gym manager; fitness director; health club manager; leisure centre manager; personal training manager; fitness coordinator; wellness director; membership director | Personal Trainer; Recreation Coordinator | Gym management; Personal training; Group fitness; Fitness training; Health coaching; Exercise programming
Sports Coach | head coach; athletic coach; football coach; soccer coach; basketball coach; tennis coach; swim coach; volleyball coach; athletic director; golf professional; ?coach | Physical Education Teacher; Personal Trainer | Sports coaching; Strength and conditioning; Player scouting; Athletics administration; First aid; Mentoring
Athletic Trainer | sports therapist; athletic therapist; sports rehabilitator; certified athletic trainer; sports scientist | Physical Therapist; Personal Trainer; Therapy Assistant | Athletic training; Sports medicine; Therapeutic taping; Therapeutic exercise; Certified Athletic Trainer; First aid
Recreation Coordinator | recreation leader; recreation assistant; recreation supervisor; recreation specialist; camp counselor; camp director; outdoor instructor; ?recreation | Activities Coordinator; Youth Worker; Sports Coach | Recreation programming; Child supervision; First aid; Outdoor education; Youth work; Volunteer management
Lifeguard | swim instructor; swimming teacher; aquatics director; aquatics supervisor; pool attendant | Recreation Coordinator; Sports Coach | Lifeguarding; Lifeguard certification; Swimming instruction; Cardiopulmonary resuscitation (CPR); First aid; Emergency response
Athlete | footballer; football player; soccer player; basketball player; baseball player; tennis player; hockey player; rugby player; golfer; jockey; cricketer | Sports Coach; Personal Trainer | Strength and conditioning; Teamwork; Sports coaching; Sports nutrition
Referee | umpire; match official; sports official; Schiedsrichter; arbitre | Sports Coach; Athlete | Conflict resolution; Decision making; First aid

## Beauty
Hair Stylist | hairstylist; hairdresser; cosmetologist; barber; hair colorist; salon manager; ?stylist; ?salon; Friseur; Friseurin; coiffeur; coiffeuse; peluquero; peluquera | Esthetician; Makeup Artist; Nail Technician | Hairdressing; Hair cutting; Hair coloring; Cosmetology licence; Barbering; Chemical hair treatments
Esthetician | aesthetician; beautician; beauty therapist; skin care specialist; lash technician; spa therapist; spa manager; Kosmetikerin; esthéticienne; esteticista; 美容师; ?beauty; skincare specialist | Makeup Artist; Nail Technician; Massage Therapist; Hair Stylist | Skin care; Facials; Hair removal; Skin resurfacing; Esthetician licence; Lash and brow treatments
Makeup Artist | make-up artist; beauty advisor; beauty consultant; Visagistin; maquilleuse; 化妆师 | Esthetician; Hair Stylist | Makeup artistry; Skin care; Lash and brow treatments; Cosmetology; Hairdressing; Creativity
Nail Technician | manicurist; pedicurist; nail artist; nail tech; 美甲师 | Esthetician; Hair Stylist | Nail care; Nail technician licence; Cosmetology; Hair removal; Infection control; Spa treatments
Massage Therapist | masseur; masseuse; LMT; bodyworker; reflexologist; masajista | Esthetician; Therapy Assistant | Massage therapy; Deep tissue massage; Massage therapy licence; Anatomy and physiology; Aromatherapy; Spa treatments
Tattoo Artist | tattooist; body piercer; piercer | Makeup Artist; Artist | Illustration; Infection control; Customer service
`;
