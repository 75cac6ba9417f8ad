export default `
# name | aliases | implies

## Fitness | skill
Fitness training | ?fitness; fitness instruction; health and fitness; fitness coaching; exercise instruction
Personal training | personal trainer; one-on-one fitness training; entrenamiento personal | Fitness training
Group fitness | group exercise; fitness classes; exercise classes; group fitness instruction | Fitness training
Exercise programming | exercise prescription; workout plans; fitness programs; exercise programs; exercise programmes; workout programs; periodization; fitness programming | Fitness training
Fitness assessment | fitness testing; body composition; functional movement screen; VO2 max | Fitness training
Strength and conditioning | strength training; resistance training; weight training; ?sports performance | Fitness training
Weightlifting | Olympic lifting; powerlifting; bodybuilding | Strength and conditioning
Functional fitness | kettlebells; ?TRX; calisthenics; ?functional training | Fitness training
High-intensity interval training | HIIT; circuit training; interval training | Fitness training
Cardiovascular training | ?cardio; endurance training | Fitness training
Mobility training | flexibility training; assisted stretching; foam rolling
CrossFit | | Functional fitness
Yoga | yoga instruction; vinyasa; hatha; ashtanga; 瑜伽
Pilates | reformer Pilates; mat Pilates
?Barre | barre fitness | Group fitness
Zumba | dance fitness | Group fitness
?Aerobics | step aerobics; aqua aerobics; water aerobics; aerobics instruction | Group fitness
Indoor cycling | spin classes; ?spinning | Group fitness
Les Mills | BodyPump | Group fitness
Meditation | ?mindfulness; breathwork
Health coaching | wellness coaching; lifestyle coaching; corporate wellness
Exercise science | kinesiology; exercise physiology; sports science; sport science
Biomechanics
Gym management | fitness center management; health club management; leisure centre management

## Sport and recreation | skill
Sports coaching | athletic coaching; coached athletes; player development; athlete development; ?youth sports
Athletic training | | Sports medicine
Concussion management | | Sports medicine
Sports therapy | | Sports medicine
Athletics administration | sports management; athletic administration; NCAA compliance
Sports officiating | ?refereeing; umpiring
Player scouting | athlete recruiting; game film analysis
Recreation programming | recreational activities; recreation programs; parks and recreation; activities programming
Outdoor education | outdoor leadership; outdoor recreation
Swimming instruction | swim lessons; swimming lessons; swim instruction; swimming teaching
Lifeguarding | lifeguard; water rescue; ?water safety
Martial arts | ?self-defense
Karate | | Martial arts
Taekwondo | | Martial arts
Judo | | Martial arts
Jiu-jitsu | | Martial arts
?Boxing
Kickboxing | Muay Thai
Gymnastics
Soccer
Basketball
Baseball
Softball
Volleyball
Track and field
Tennis
?Golf

## Fitness | tool
Mindbody | Mindbody Online
Hudl | Sportscode | Sports coaching

## Fitness | certificate
Certified Personal Trainer | personal training certification; personal trainer certification; level 3 personal trainer; ACE certified; ACE-CPT; ?ISSA; NSCA-CPT | Personal training
NASM certification | NASM; NASM-CPT; National Academy of Sports Medicine | Certified Personal Trainer
ACSM certification | ACSM; American College of Sports Medicine | Fitness training
Certified Strength and Conditioning Specialist | NSCA-CSCS; UKSCA | Strength and conditioning
Group fitness certification | AFAA; certified group fitness instructor | Group fitness
Registered Yoga Teacher (RYT) | RYT; RYT-200; RYT-500; E-RYT; registered yoga teacher; yoga teacher training; Yoga Alliance; yoga certification; yoga teacher certification | Yoga
Certified Athletic Trainer | BOC certification; licensed athletic trainer | Athletic training
Lifeguard certification | certified lifeguard; NPLQ | Lifeguarding
Water Safety Instructor | ?WSI | Swimming instruction
Football coaching licence | UEFA B; USSF license | Sports coaching; Soccer
UEFA A licence | UEFA A | Football coaching licence

## Beauty | skill
Cosmetology | beauty therapy; beauty treatments; beauty services; Kosmetik
Hairdressing | hair styling; hairstyling; blowouts; blow-drying; updos; coiffure; peluquería | Cosmetology
Hair cutting | haircuts; haircutting | Hairdressing
Hair coloring | hair colouring; hair color; hair colour; balayage | Hairdressing
Chemical hair treatments | keratin treatments; relaxers | Hairdressing
Hair extensions | | Hairdressing
Hair braiding | ?braiding | Hairdressing
Wig styling | | Hairdressing
Barbering | beard trimming; straight razor; clipper cuts | Hair cutting
Skin care | skincare; ?esthetics; skin analysis
?Facials | facial treatments; HydraFacial | Skin care
Skin resurfacing | chemical peels; microdermabrasion; microneedling; dermaplaning | Skin care
Hair removal | ?waxing; eyebrow threading; ?sugaring
Laser skin treatments | laser hair removal; IPL treatments | Skin care
Cosmetic injectables | ?Botox; dermal fillers; aesthetic injections | Injections
Makeup artistry | makeup application; make-up artistry; bridal makeup; ?makeup
Lash and brow treatments | eyelash extensions; lash extensions; lash lift; brow shaping; microblading
Nail care | manicure; pedicure; gel nails; acrylic nails; nail art
Massage therapy | ?massage; therapeutic massage; Swedish massage; hot stone massage
Deep tissue massage | sports massage; trigger point therapy; myofascial release | Massage therapy
Reflexology
Aromatherapy
Spa treatments | body treatments; body wraps
Salon management | spa management; salon operations; spa operations

## Beauty | licence
Cosmetology licence | cosmetology license; licensed cosmetologist | Cosmetology
Barber licence | barber license; licensed barber | Barbering
Esthetician licence | esthetician license; licensed esthetician; licensed aesthetician; esthetics license | Skin care
Nail technician licence | nail technician license; manicurist license | Nail care
Massage therapy licence | ?LMT; licensed massage therapist; massage therapy license; massage license; MBLEx | Massage therapy
`;
