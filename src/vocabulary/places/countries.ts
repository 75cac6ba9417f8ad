/** ISO 3166-1 codes. Their names in each covered language come from the runtime. */
export const COUNTRY_CODES = `
AD AE AF AG AL AM AO AR AT AU AW AZ BA BB BD BE BF BG BH BI BJ BM BN BO BR BS BT BW BY BZ CA CD CF CG CH CI CL CM CN CO
CR CU CV CW CY CZ DE DJ DK DM DO DZ EC EE EG ER ES ET FI FJ FR GA GB GD GE GH GI GL GM GN GP GQ GR GT GU GW GY HK HN HR
HT HU ID IE IL IN IQ IR IS IT JM JO JP KE KG KH KP KR KW KY KZ LA LB LC LI LK LR LS LT LU LV LY MA MC MD ME MG MK ML MM
MN MO MQ MR MT MU MV MW MX MY MZ NA NC NE NG NI NL NO NP NZ OM PA PE PF PG PH PK PL PR PS PT PY QA RE RO RS RU RW SA SB
SC SD SE SG SI SK SL SM SN SO SR SS SV SY SZ TD TG TH TJ TL TM TN TO TR TT TW TZ UA UG US UY UZ VE VN VU WS XK YE ZA ZM ZW
`.trim().split(/\s+/);

/** What people write besides the official name: `code | names`. */
export const OTHER_COUNTRY_NAMES = `
US | US; USA; U.S; U.S.A; United States of America; EE. UU; EEUU
GB | UK; U.K; Great Britain; Britain; England; Scotland; Wales; Northern Ireland; Großbritannien; Angleterre; Inglaterra
AE | UAE; U.A.E
SA | KSA
KR | Korea; Republic of Korea; S.Korea; S. Korea
CN | PRC; P.R. China; People's Republic of China
HK | Hong Kong; 香港
MO | Macau; Macao; 澳门
NL | The Netherlands; Holland; Nederland
CZ | Czech Republic
TR | Turkey
CI | Ivory Coast
MM | Myanmar; Burma
PS | Palestine
RU | Russian Federation
VN | Viet Nam
BA | Bosnia and Herzegovina
TT | Trinidad and Tobago
CD | DR Congo; Democratic Republic of the Congo
PL | Polska
SE | Sverige
NO | Norge
DK | Danmark
`;

/** Words for a kind of place, which name no town. */
export const NOT_TOWNS = ["city", "town", "state", "location", "country", "address", "stadt", "ort", "ville", "ciudad"];
