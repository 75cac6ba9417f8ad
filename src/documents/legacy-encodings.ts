/** An encoding from before Unicode, with the characters beyond ASCII that are common in text that uses it. */
interface Candidate {
  encoding: string;
  common: string;
  /** For a script other than Latin, whose letters do not stand beside Latin ones inside a word. */
  ownScript?: RegExp;
  bytesPerLetter?: number;
}

const PUNCTUATION = "–—•‘’“”„…€£°·©®™«»\u00a0，。：、；（）";
const WESTERN = "áàâãäåæçéèêëíîïñóôõöøœßúùûü¿¡ºª";
const RUSSIAN = "оеаинтсрвлкмдпуяыьгзбчйі";

/** The first wins a tie. */
const CANDIDATES: readonly Candidate[] = [
  { encoding: "windows-1252", common: WESTERN },
  { encoding: "macintosh", common: WESTERN },
  { encoding: "windows-1250", common: "ąćęłńóśźżäöü" },
  { encoding: "windows-1250", common: "áčďéěíňóřšťúůýžľô" },
  { encoding: "windows-1250", common: "áéíóöőúüű" },
  { encoding: "windows-1250", common: "čćđšž" },
  { encoding: "windows-1250", common: "ăâîşţ" },
  { encoding: "iso-8859-2", common: "ąćęłńóśźżáčéěířšůýž" },
  { encoding: "windows-1254", common: "çğıİöşü" },
  { encoding: "windows-1257", common: "ąčęėįšųūžāēīļņ" },
  { encoding: "windows-1251", common: RUSSIAN, ownScript: /\p{Script=Cyrillic}/u },
  { encoding: "koi8-r", common: RUSSIAN, ownScript: /\p{Script=Cyrillic}/u },
  { encoding: "windows-1253", common: "αοιετσνηυρπκμλςάέίόή", ownScript: /\p{Script=Greek}/u },
  { encoding: "windows-1255", common: "יוהלמארתבשנםעדכחקפס", ownScript: /\p{Script=Hebrew}/u },
  { encoding: "windows-1256", common: "اليمونرتبةعدسفهكقحج", ownScript: /\p{Script=Arabic}/u },
  ...([
    [
      "gb18030",
      "的一是在有和人中大为上工作经验历教育学技能公司年月项目管理业专开发程师电话邮箱姓名北京海市本科负责务计会销售护士医院至今张王李",
    ],
    [
      "big5",
      "的一是在有和人中大為上工作經驗歷教育學技能公司年月專案管理業開發程師電話姓名台北市負責務計會銷售護士醫院至今張王李陳",
    ],
    ["shift_jis", "のにはをたがでてとしれさすまるンスートルシリアイ年月日本学大職歴務経験会社株式東京田山開発看護師"],
    ["euc-jp", "のにはをたがでてとしれさすまるンスートルシリアイ年月日本学大職歴務経験会社株式東京田山開発看護師"],
    ["euc-kr", "이다의는에을를하한고로기사가서대학교경력년월업무개발김회자정리원"],
  ] as const).map(([encoding, common]) => ({
    encoding,
    common,
    ownScript: /[\u3000-\u30ff\u4e00-\u9fff\uac00-\ud7af]/,
    bytesPerLetter: 2,
  })),
];

const SAMPLE_BYTES = 16_384;

/** The encoding in which text that is not Unicode looks most like language. */
export function guessLegacyEncoding(bytes: Uint8Array): string {
  const start = bytes.lastIndexOf(10, bytes.findIndex((byte) => byte > 127)) + 1;
  const sample = bytes.subarray(start, start + SAMPLE_BYTES);
  const scores = CANDIDATES.map((candidate) =>
    plausibility(new TextDecoder(candidate.encoding).decode(sample), candidate)
  );
  return CANDIDATES[scores.indexOf(Math.max(...scores))]!.encoding;
}

function plausibility(text: string, { common, ownScript, bytesPerLetter = 1 }: Candidate): number {
  let score = 0;
  for (const { 0: character, index } of text.matchAll(/[^\0-\x7f]/gu)) {
    const before = text[index - 1] ?? " ", after = text[index + 1] ?? " ";
    const besideLatin = /[a-z]/i.test(before) || /[a-z]/i.test(after);
    const insideWord = /\p{L}/u.test(before) && /\p{L}/u.test(after);
    const misplaced = (insideWord && character !== "’") || ("£€®™".includes(character) && /\p{Ll}/u.test(after));
    const isCommon = common.includes(character) || common.includes(character.toLowerCase());
    const strayCapital = /\p{Lu}/u.test(character) && /\p{Ll}/u.test(before);

    if (PUNCTUATION.includes(character)) score += misplaced && bytesPerLetter === 1 ? -1 : 1;
    else if (strayCapital || !/\p{L}/u.test(character)) score -= 1;
    else if (!ownScript) score += !isCommon ? -0.5 : besideLatin ? 1 : 0;
    else if (!ownScript.test(character) || (besideLatin && !(isCommon && bytesPerLetter > 1))) score -= 1;
    else if (!/\p{L}/u.test(before + after)) score += 0.2;
    else score += isCommon ? bytesPerLetter * bytesPerLetter * (/\p{Lu}/u.test(character) ? 0.6 : 1) : 0.3;
  }
  return score;
}
