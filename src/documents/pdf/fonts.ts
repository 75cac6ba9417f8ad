export interface Font {
  bold: boolean;
  /** Its "letters" are pictures: bullets, or icons such as a telephone. */
  pictures?: "bullets" | "icons";
  unnamed: boolean;
}

const BULLET_FONT = /dingbat|w[ei]n?[gb]dings/i;
const ICON_FONT =
  /awesome|icons?(?:\b|outlined|round)|icomoon|phosphor|tabler|lucide|fontello|entypo|marvosym|ifsym|bbding|material ?symbols|mdl2/i;
/** TeX's fonts say "bold" in two letters: CMBX10, SFBX1200, CMSSBX10, CMB10, SFSX1000. */
const BOLD_NAME =
  /bold|black|heavy|demi|-medi(?:ital)?$|[-,.](?:bd|b|sb|blk)(?:it|i)?$|(?:^|\+)(?:cm|sf|ec)(?:ss)?(?:bx|b\d|sx|xc)/i;
const FORCE_BOLD_FLAG = 1 << 18;

export function describeFont(name: string, flags: number): Font {
  return {
    bold: BOLD_NAME.test(name) || (flags > 0 && (flags & FORCE_BOLD_FLAG) !== 0),
    pictures: BULLET_FONT.test(name) ? "bullets" : ICON_FONT.test(name) ? "icons" : undefined,
    unnamed: name === "",
  };
}

/** TeX's bitmap fonts map nothing to Unicode, and keep ligatures and dashes where ASCII has its control codes. */
const TEX_CHARACTERS: Record<number, string> = {
  0x0b: "ff",
  0x0c: "fi",
  0x0e: "ffi",
  0x0f: "•",
  0x10: "“",
  0x11: "”",
  0x15: "–",
  0x16: "—",
  0x1b: "ff",
  0x1c: "fi",
  0x1d: "fl",
  0x1e: "ffi",
  0x1f: "ffl",
  0x88: "•",
};

/** `width` is in multiples of the font's size: fonts with no "ff" put the wider "ffi" in its place. */
export function texCharacter(code: number, width: number): string {
  if (code === 0x1b && width > 0.75) return "ffi";
  return TEX_CHARACTERS[code] ?? "\ufffd";
}

export const ACCENTS: Record<string, string> = {
  "´": "\u0301",
  "`": "\u0300",
  "¨": "\u0308",
  "ˆ": "\u0302",
  "˜": "\u0303",
  "ˇ": "\u030c",
};

/** TeX's older fonts draw an accent, and then its letter under it. */
export function withAccentsJoined(text: string): string {
  if (!/[´`¨ˆ˜ˇ¸]/.test(text)) return text;
  return text
    .replace(
      /([´¨ˆ˜ˇ]|`(?=[aeu]))([aeiouyncszrı])/gi,
      (_, accent: string, letter: string) => letter.replace("ı", "i") + ACCENTS[accent],
    )
    .replace(/¸(c)|(c)¸/gi, "$1$2\u0327");
}
