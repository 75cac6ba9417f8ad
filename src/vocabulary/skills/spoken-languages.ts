export default `
# name | aliases | implies

## Languages | language
English | English language; Englisch; anglais; inglés; 英语; 英文
Spanish | Spanish language; Castilian; español; castellano; Spanisch; espagnol; 西班牙语
French | French language; français; Französisch; francés; 法语
German | German language; Deutsch; Deutschkenntnisse; allemand; alemán; 德语
Italian | italiano; Italienisch; italien; 意大利语
Portuguese | português; Portugiesisch; portugais; 葡萄牙语
Dutch | Flemish; Nederlands; Niederländisch; néerlandais
Chinese | Chinese language; Chinesisch; chinois; 中文; 汉语
Mandarin | Mandarin Chinese; Putonghua; 普通话 | Chinese
Cantonese | 粤语 | Chinese
Japanese | Japanisch; japonais; japonés; 日语; JLPT
Korean | Koreanisch; coréen; 韩语
Arabic | Arabisch; arabe; 阿拉伯语
Russian | Russisch; russe; ruso; 俄语
Ukrainian | Ukrainisch
?Polish | Polish language; fluent Polish; fluent in Polish; Polnisch; polonais; polski
Czech
Slovak
Hungarian
Romanian
Bulgarian
Serbian
Croatian
Bosnian
Albanian
Greek
Turkish | Türkisch; turc
Swedish
Norwegian
Danish
Finnish
Lithuanian
Latvian
Estonian
Welsh
Irish Gaelic | Gaeilge
Catalan | català
Hebrew
Persian | Farsi
?Dari
Pashto
Kurdish
Armenian
Hindi
Urdu
Punjabi
Bengali | Bangla
Gujarati
Marathi
?Tamil
Telugu
Kannada
Malayalam
Nepali
Sinhala | Sinhalese
Vietnamese
Thai
Khmer
Burmese
Hmong
Indonesian | Bahasa Indonesia
Malay | Bahasa Melayu; Bahasa Malaysia
Tagalog | ?Filipino
Swahili | Kiswahili
Amharic
Tigrinya
Somali
Yoruba
Igbo
Hausa
Zulu | isiZulu
Afrikaans
Haitian Creole | Kreyol
American Sign Language | ASL | Sign language
British Sign Language | ?BSL | Sign language
Sign language

## Language work | skill
Bilingual | multilingual; trilingual; bilingüe; zweisprachig
Translation | translating documents; translated documents; document translation; Übersetzung; traduction; traducción; 翻译
?Interpreting | simultaneous interpreting; consecutive interpreting; simultaneous interpretation; consecutive interpretation; language interpretation; Dolmetschen
Linguistics | applied linguistics

## Language tests | certificate
IELTS | | English
TOEFL | | English
TOEIC | | English
College English Test | CET-4; CET-6; CET4; CET6; 英语四级; 英语六级 | English
DELF | DALF | French
?DELE | | Spanish
Goethe-Zertifikat | TestDaF | German
HSK
HSK 4 or above | HSK 4; HSK 5; HSK 6; HSK level 4; HSK level 5; HSK level 6 | HSK; Mandarin
`;
