/** Fonts whose "letters" are pictures: a telephone, an envelope, a bullet. */
export const ICON_FONT =
  /awesome|icons?(?:\b|-|outlined|round)|icomoon|fontello|entypo|dingbat|w[ei]n?[gb]dings|marvosym|ifsym|bbding|material ?symbols|mdl2/i;

/** TeX's fonts say "bold" in two letters: CMBX10, SFBX1200, CMSSBX10, CMB10, SFSX1000. */
const BOLD_NAME =
  /bold|black|heavy|demi|-medi(?:ital)?$|[-,.](?:bd|b|sb|blk)(?:it|i)?$|(?:^|\+)(?:cm|sf|ec)(?:ss)?(?:bx|b\d|sx|xc)/i;
const FORCE_BOLD_FLAG = 1 << 18;

export function isBoldFont(name: string, flags: number): boolean {
  return BOLD_NAME.test(name) || (flags > 0 && (flags & FORCE_BOLD_FLAG) !== 0);
}
