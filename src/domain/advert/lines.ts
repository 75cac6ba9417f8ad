import type { Span } from "../document.ts";
import { anyOf, entries } from "../resume/wording.ts";
import type { Taxonomy } from "../taxonomy.ts";
import { closingCue } from "./cues.ts";
import { locatorFor } from "./quotes.ts";
import { HEADING_LEADS, PLAIN_HEADINGS, RUN_IN_HEADINGS, TRAILING_HEADINGS } from "../../vocabulary/advert/headings.ts";
import { ITEM_OPENERS, OPENERS } from "../../vocabulary/advert/phrase-words.ts";

/** One item or sentence of an advert. */
export interface Line {
  text: string;
  /** Where it stands in the advert as written. */
  span: Span;
  /** It had a bullet or a number, and so is no heading. */
  isItem: boolean;
  /** The spaces before its line, in the advert as written. */
  indent: number;
  /** The sort of its line's bullet: the sign itself, "1" for numbers, "a" for letters, or nothing. */
  mark: string;
  /** Its line follows an empty one. */
  opensParagraph: boolean;
  /** It follows a sentence of the same paragraph or item. */
  continues: boolean;
}

/** No sentence is this long. Cutting here bounds the work that each later step does on one line. */
const LONGEST_LINE = 600;
const LONGEST_TITLE = 100;
const BULLET = /[•●▪■◦○‣⁃➢➤►▶✓✔✅❖◆§\uf0a7\uf0b7]|(?<![\p{L}\d])·|·(?= )|(?<=[\p{sc=Han};。:])\d[.、](?!\d)/gu;
/** A bullet that is also a sign or a letter, glued to the item before it: "...in SQL.-Degree", "...daily.o Degree". */
const GLUED_BULLET =
  /(?:(?<=[.:\p{Ll}])(?:- |\* ?)|(?<=\p{L}{2}[.:)]|\)\.)(?:-| ?o )|(?<=\p{Ll}{5})-(?=Experience|Ability|Knowledge))(?=\p{Lu}\p{Ll}|\d\+? years)/gu;
const ITEM_MARK = /^(?:[-–—*+>o] |[-–*](?=\p{L})|\(?(?:\d{1,2}|[a-z])[.)] )/u;
const LINE_START = /^([ \t\u00a0]*)(\(?(?:\d{1,2}|[a-z])[.)] |o |[^\p{L}\d\s(])?/u;
const SEAM =
  /(?<=[\p{Ll}\d)%+#])(?=\p{Lu})|(?<=[\p{L}\d]\p{Lu})(?=\p{Lu}\p{Ll}{2})|(?<=[\p{L})])(?=\d{1,2}(?: ?\+| ?(?:[-–]|to) ?\d| years?\b))|(?<=\p{Ll}{5})(?=[23]D )/gu;
const GLUED_SENTENCE =
  /(?<=(?:[\p{L}\d]{2}|\))[.!?;:])(?=(?!Js\b|Net\b)\p{Lu}[\p{Ll} ]|\d{1,2}(?:\+| ?- ?\d| years))|(?<=, \p{Lu}{2})(?=\p{Lu}\p{Ll}{2,15} ?:)|(?<=\((?:Preferred|Required)\))(?=\p{L})|(?<=\p{Ll}{3}[.!?:])(?=\p{Lu}{2})(?!NET|JS)|(?<=\p{Ll}{3}\.)(?=\d{1,2} ?(?:\+|-|to ))/gu;
/** A line break that became a space: "...media relations Must be organised". */
const SPACED_ITEM = new RegExp(
  String.raw`(?<=(?:\p{Ll}{5}|\p{Lu}{2}|\)))[ ,](?=(?:${ITEM_OPENERS.split(/\s+/).join("|")}) (?:\p{Ll}|\d)|Valid )`,
  "u",
);
const SECOND_HEADING = /(?<=:) (?=[^:.]{3,40}:$)/;
/** A heading or a label after the last item of the list before: "...or a related field Day to Day:". */
const TRAILING_HEADING = new RegExp(
  String.raw`(?<=[^ ] [^ ]{0,30}(?:\p{L}{4}|[.)]))(?<!\b(?:${entries(HEADING_LEADS).join("|")})) (?=(?:${
    entries(TRAILING_HEADINGS).join("|")
  }):|Preferred Qualifications\b)`,
  "u",
);
/** Between two bullets, however short the first is: "• SQL Nice to have: • Python". */
const HEADING_AFTER_ITEM = new RegExp(
  String.raw`(?<=^- +[^ ].{0,80}?)(?<!(?:^| )(?:${anyOf(HEADING_LEADS)}|-|&)) (?=${anyOf(TRAILING_HEADINGS)}: ?\n-)`,
  "gmu",
);
/** "...hydraulic systems2. Proficient with". One of these may be the end of a sentence about EC2. */
const GLUED_NUMBER = /(?<=\p{L})\d{1,2}\. (?=\p{Lu})/gu;
const NUMBER_AFTER_OR = /(?<=[;,] or) (?=\(?(?:\d|[b-f])[.)] )/gi;
const INLINE_DASH = / [-–] (?=\p{Lu})/gu;
const ENTITY = /&(?:#39|#x27|apos|rsquo|(amp)|(nbsp));?/g;
const LINK = /\bhttps?:\/\/\S+|\bwww\.\S+/g;
const SENTENCE_END =
  /(?<=[.!?])(?<!\b(?:e\.g|i\.e|Sr|Jr|St|Dr|Mr|Ms|Inc|vs|[Mm]in|incl|approx|Ph\.D|\p{Lu})\.) (?=[\p{Lu}\d])(?!(?:Yes|No)\.?$)|(?<=[。；])/u;
/** A line of an advert seldom has the other skills that would vouch for these two letters. */
const OPERATING_ROOM = /(?<=\b(?:years?'?|of|[Rr]ecent|[Pp]rior|[Pp]revious) )OR(?= experience)|(?<=\bin the )OR\b/g;
/** "BSN OR ADN", unlike "ICU and OR" and "Salem, OR". */
const STRESSED_OR =
  /(?<=[\p{L})] )(?<!\b(?:[Tt]he|an|in|of|and|or) )OR(?= \p{L})(?! (?:[Nn]urs|[Cc]irculat|[Ss]crub))/gu;
const DASHED_OR = / [-–]+ ?or ?[-–]+ /gi;
/** A line break that became two spaces. */
const WIDE_GAP = /(?<=[\p{Ll})]|\p{Lu}{2}) {2,9}(?=\p{Lu}\p{Ll}|\p{Lu}{2}|\d)/gu;
const WRAPPED = /(?<=[\p{Ll},]) ?\n(?=\p{Ll}{2})/gu;
const WRAPPED_WIDTH = 60;

const RUN_IN_HEADING = new RegExp(String.raw`^ ?(${anyOf(RUN_IN_HEADINGS)}) (?=[^ ]+ [^ ]+ [^ ])`, "gim");

/** "PHYSICAL DEMANDSWhile doing...", "EDUCATION AND EXPERIENCE High school..." */
const CAPITAL_LEAD = /^[A-Z][A-Z ,&/]{7,60}?(?= ?[A-Z][a-z])/gm;
const namesSection = closingCue(
  `${PLAIN_HEADINGS}; experience; education; skills; abilities; environment; conditions; functions; summary`,
);

const openers = new Set(OPENERS.split(/\s+/));

/** An advert's items and sentences, with the line breaks that copying lost put back and those of wrapping taken out. */
export function linesOf(advert: string, taxonomy: Taxonomy): Line[] {
  const blank = (found: string) => " ".repeat(found.length);
  const locate = locatorFor(advert.replace(LINK, blank).replace(ENTITY, blank));
  const plain = advert.replace(LINK, "").normalize("NFKC").replace(/\r\n?/g, "\n").replace(/\p{Cf}|\*\*|__/gu, "")
    .replace(/[’‘]/g, "'")
    .replace(ENTITY, (_, and, space) => and ? "&" : space ? " " : "'").replace(WIDE_GAP, "\n").replace(
      /[^\S\n]+/g,
      " ",
    );
  const unwrapped = plain.replace(
    WRAPPED,
    (gap, at: number) => {
      const before = plain.slice(Math.max(0, at - WRAPPED_WIDTH), at);
      return before.length === WRAPPED_WIDTH && !before.includes("\n") ? " " : gap;
    },
  );
  const headed = unwrapped.replace(RUN_IN_HEADING, (whole, heading: string, at: number) => {
    const next = unwrapped.slice(at + whole.length, at + whole.length + 4);
    return /^[\p{Lu}\d]/u.test(next) && !/^(?:AND|FOR|OF |TO )/i.test(next) ? `${heading}\n` : whole;
  });
  const repeated = repeatedNames(plain), isName = (word: string) => repeated.has(word) || !!taxonomy.skill(word);
  const bulleted = headed.replace(CAPITAL_LEAD, (lead) => namesSection(lead) ? `${lead}\n` : lead).replace(
    BULLET,
    "\n- ",
  ).replace(GLUED_BULLET, "\n- ").replace(NUMBER_AFTER_OR, "\n").replace(HEADING_AFTER_ITEM, "\n");
  return bulleted.split("\n").flatMap(numberedItems).flatMap(dashedItems).flatMap((written) => {
    const trimmed = written.trim().replace(/^#+ /, ""), text = trimmed.replace(ITEM_MARK, "");
    return unglued(text, isName).flatMap((item, i) =>
      item.split(SENTENCE_END).flatMap(cut).map((sentence, j) => ({
        text: sentence.trim(),
        isItem: i === 0 && text !== trimmed,
        continues: j > 0,
      }))
    );
  }).filter(({ text }) => /[\p{L}\d]/u.test(text)).map((line) => ({
    ...line,
    text: line.text.replace(OPERATING_ROOM, "operating room").replace(DASHED_OR, "; or ").replace(STRESSED_OR, "or"),
    ...placed(locate(line.text), advert),
  }));
}

function placed(span: Span, advert: string): Pick<Line, "span" | "indent" | "mark" | "opensParagraph"> {
  const near = advert.slice(Math.max(0, span.start - LONGEST_LINE), span.start + 1);
  const [, spaces = "", mark = ""] = LINE_START.exec(near.slice(near.lastIndexOf("\n") + 1)) ?? [];
  return {
    span,
    opensParagraph: /\n\s*\n.*$/.test(near),
    indent: spaces.length,
    mark: /\d/.test(mark) ? "1" : /\p{L}[.)]/u.test(mark) ? "a" : mark.trim(),
  };
}

function numberedItems(line: string): string[] {
  const numbers = (line.match(GLUED_NUMBER) ?? []).map((number) => parseInt(number));
  const countsUp = numbers.filter((number, i) => number - 1 === numbers[i - 1]).length >= 2;
  return countsUp ? line.replace(GLUED_NUMBER, "\n- ").split("\n") : [line];
}

/** One dash is punctuation; several in a line, or one after a colon, are bullets. */
function dashedItems(line: string): string[] {
  const dashes = line.match(INLINE_DASH)?.length ?? 0;
  return (dashes >= 3 && line.length > LONGEST_TITLE) || /: [-–] /.test(line)
    ? line.replace(INLINE_DASH, "\n- ").split("\n")
    : [line];
}

/** A word such as "QuillField" that comes three times is a name, and no accident of copying. */
function repeatedNames(text: string): Set<string> {
  const uses = Map.groupBy(text.match(/\b\p{Lu}\p{Ll}{2,20}\p{Lu}\p{Ll}{1,20}\b/gu) ?? [], (word) => word);
  return new Set([...uses].filter(([, { length }]) => length >= 3).map(([word]) => word));
}

/** "skillsAbility to" is two items; "JavaScript" and "StormCAD" are one word each. */
function unglued(text: string, isName: (word: string) => boolean): string[] {
  const seams = [...text.matchAll(SEAM)].map(({ index }) => index);
  const verdicts = seams.map((at, i) => {
    const from = Math.max(at - 30, 0), before = /[\p{L}\d+#]*\)?%?$/u.exec(text.slice(from, at))![0];
    const after = /^[\p{L}\d]*/u.exec(text.slice(at, at + 30))![0];
    const left = before.slice(Math.max(0, before.length - (at - (seams[i - 1] ?? -Infinity))));
    const right = after.slice(0, (seams[i + 1] ?? Infinity) - at);
    const isOneWord = [left + right, before + right, left + after, left + right.replace(/(?<=\p{L})\d+$/u, "")].some(
      isName,
    );
    if (before.endsWith(")")) return "break";
    if (isOneWord || (left.length < 2 && (before.length < 3 || !openers.has(right.toLowerCase())))) return "word";
    const endsWord = /^\p{Ll}{3,}$|\p{Ll}{6}$|%$/u.test(before);
    if (endsWord || /^\d/.test(right) || openers.has(right.toLowerCase()) || openers.has(left.toLowerCase())) {
      return "break";
    }
    return left.length > 2 && /^\p{Lu}(?:\p{Ll}{2}|\p{Lu}{2})/u.test(right) ? "unsure" : "word";
  });
  // Where some line breaks were surely lost, the doubtful seams are lost breaks too.
  const isFlattened = verdicts.includes("break") || verdicts.filter((verdict) => verdict === "unsure").length >= 3;
  const breaks = seams.filter((_, i) => verdicts[i] === "break" || (isFlattened && verdicts[i] === "unsure"));
  return [0, ...breaks].flatMap((start, i) => text.slice(start, breaks[i]).split(GLUED_SENTENCE)).flatMap((item) =>
    item.split(SPACED_ITEM).flatMap((piece) => piece.split(SECOND_HEADING)).flatMap((piece) =>
      piece.split(TRAILING_HEADING)
    )
  );
}

function cut(sentence: string): string[] {
  const pieces: string[] = [];
  for (let start = 0, end; start < sentence.length; start = end) {
    const piece = sentence.slice(start, start + LONGEST_LINE);
    const lastBreak = piece.length < LONGEST_LINE ? 0 : piece.lastIndexOf(", ") + 1 || piece.lastIndexOf(" ") + 1;
    end = start + (lastBreak > LONGEST_LINE / 2 ? lastBreak : piece.length);
    pieces.push(sentence.slice(start, end));
  }
  return pieces;
}
