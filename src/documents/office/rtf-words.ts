/** Control words that stand for a character. */
export const RTF_CHARACTERS: ReadonlyMap<string, string> = new Map(Object.entries({
  tab: "\t",
  emdash: "—",
  endash: "–",
  bullet: "•",
  lquote: "‘",
  rquote: "’",
  ldblquote: "“",
  rdblquote: "”",
  emspace: " ",
  enspace: " ",
  "~": " ",
  _: "-",
}));

export const RTF_LINE_ENDS: ReadonlySet<string> = new Set(["par", "line", "sect", "page", "column", "\n", "\r"]);

/** Groups whose content is not the document's text. So is any group marked `\*` that is not known. */
export const RTF_SKIPPED: ReadonlySet<string> = new Set(
  ("stylesheet pict objdata footnote annotation listtable listoverridetable revtbl sp shprslt nonshppict nonesttables " +
    "xe tc filetbl creatim printim buptim").split(" "),
);

/** Code pages by `\fcharset`; 2 is a symbol font. */
export const RTF_CHARSETS: ReadonlyMap<number, number> = new Map([
  [77, 10000],
  [128, 932],
  [129, 949],
  [134, 936],
  [136, 950],
  [161, 1253],
  [162, 1254],
  [163, 1258],
  [177, 1255],
  [178, 1256],
  [186, 1257],
  [204, 1251],
  [222, 874],
  [238, 1250],
]);

const ENCODINGS: Record<number, string> = {
  874: "windows-874",
  932: "shift_jis",
  936: "gbk",
  949: "euc-kr",
  950: "big5",
  10000: "macintosh",
  65001: "utf-8",
};

export function encodingOfCodePage(page: number): string {
  return ENCODINGS[page] ?? `windows-${page >= 1250 && page <= 1258 ? page : 1252}`;
}
