import { ANY_GAP, Gap } from "../text/characters.ts";
import { Shape, WordScan } from "../text/word-scan.ts";
import { isBreak } from "./match.ts";
import { marksOf, type Term } from "./terms.ts";

/** How well some words of a text spell a term that has their keys. */
export const Spelling = { wrong: 0, doubtful: 1, sure: 2 } as const;

const FREE_GAPS = Gap.space | Gap.hyphen | Gap.line | Gap.apostrophe;
/** A line at least this long may have been wrapped. Shorter ones are taken for the items of a list. */
const WRAPPED_LINE = 36;

/** Judges what the keys of words leave open: punctuation, capitals and number. */
export function spellingOf(term: Term, scan: WordScan, { first, end }: { first: number; end: number }): number {
  const marks = marksOf(scan, first, end);
  if (marks & ANY_GAP && !gapsFit(term, scan, first, end)) return Spelling.wrong;
  if (!edgesFit(term, scan, first, end)) return Spelling.wrong;
  const plural = marks & Shape.plural, otherNumber = plural !== (term.marks & Shape.plural);
  if (term.abbreviation) {
    // RNs are several of RN, but ACLS is not several of ACL.
    if (otherNumber && !(plural && /\p{Lu}s$/u.test(scan.text.slice(scan.start(first), scan.end(end - 1))))) {
      return Spelling.wrong;
    }
    // Keys leave out the e of "-che" and "-ie", but ACHE is not ACH.
    if (!otherNumber && end === first + 1 && scan.end(first) - scan.start(first) > term.text.length) {
      return Spelling.wrong;
    }
    const inCapitals = otherNumber || !(marks & Shape.hasSmall);
    return !term.ambiguous && (inCapitals || isNoWord(term)) ? Spelling.sure : Spelling.doubtful;
  }
  if (otherNumber && term.keepsNumber) return Spelling.wrong;
  if (otherNumber && end === first + 1) {
    if (term.ambiguous && (!plural || term.skill.kind !== "skill" || term.text.length < 4)) return Spelling.wrong;
    // "Sale" and "operation" are not Sales and Operations.
    if (!plural) return term.skill.kind === "language" ? Spelling.wrong : Spelling.doubtful;
  }
  return term.ambiguous ? Spelling.doubtful : Spelling.sure;
}

/** SQL and EC2 can be nothing else in small letters, but SAP and ARM can. */
function isNoWord({ text }: Term): boolean {
  return text.length > 2 && (/\d/.test(text) || !/[AEIOUY&/]/.test(text));
}

function gapsFit(term: Term, scan: WordScan, first: number, end: number): boolean {
  for (let word = first + 1; word < end; word++) {
    const gap = scan.gapBefore(word);
    if (gap === Gap.space && !term.abbreviation && !(scan.marks(word) & Shape.sign)) continue;
    if (gap === 0) continue;
    const between = scan.text.slice(scan.end(word - 1), scan.start(word));
    const allowed = term.marks | FREE_GAPS | (isDotted(scan, word) ? Gap.dot : 0);
    // "401(k)" and "Visual Basic (VB)" apart, brackets part things as commas do.
    if (gap & ~allowed && !(gap === Gap.bracket && scan.marks(word - 1) & Shape.number)) return false;
    if (gap & Gap.line && !isWrapped(scan, word, between)) return false;
    // A dash with spaces parts things, unless every sign of the text has spaces around it.
    if (gap & Gap.hyphen && between.startsWith(" ") && !(term.marks & Gap.hyphen)) return false;
    if (gap & Gap.dot && between.startsWith(". ") && term.text.length < 5) return false;
    if (gap === Gap.space && !spaceFits(term, scan, word)) return false;
  }
  return true;
}

/** "Co. Ltd" and "U.S. GAAP" shorten a word with a dot that the vocabulary may leave out. */
function isDotted(scan: WordScan, word: number): boolean {
  return scan.end(word - 1) - scan.start(word - 1) === 1 && !(scan.marks(word - 1) & (Shape.number | Shape.sign));
}

/** "C + +" and "R & D" are C++ and R&D, but "S 3" is not S3, nor is "security + networking" Security+. */
function spaceFits(term: Term, scan: WordScan, word: number): boolean {
  const here = scan.marks(word), before = scan.marks(word - 1);
  if (scan.text[scan.start(word)] === "+" && !term.text.includes("++") && !term.text.includes(" +")) {
    return isBreak(scan, word + 1) || !term.text.endsWith("+");
  }
  if (!term.abbreviation || term.marks & Gap.space || (here | before) & Shape.sign) return true;
  return term.text.length > 3 && ((here | before) & Shape.number) !== 0;
}

function isWrapped(scan: WordScan, word: number, between: string): boolean {
  if (between.length > 8 || !/^[-‐]?[ \u00a0]*(?:\r\n?|\n)[ \u00a0]*$/.test(between)) return false;
  if (!(scan.marks(word) & Shape.startsCapital) || scan.gapBefore(word) & Gap.hyphen) return true;
  const lineEnd = scan.end(word - 1), before = scan.text.slice(Math.max(lineEnd - WRAPPED_LINE, 0), lineEnd);
  const line = before.slice(before.lastIndexOf("\n") + 1);
  return line.length === WRAPPED_LINE || line.includes(",");
}

/** A term must not be a piece of a longer word or code, although it may have a version: "HTML5", "Python3". */
function edgesFit(term: Term, scan: WordScan, first: number, end: number): boolean {
  if (term.text.startsWith(".")) return dotBefore(scan, first) >= 0;
  if (scan.gapBefore(first) === 0 && !((scan.marks(first) | scan.marks(first - 1)) & Shape.sign)) return false;
  // The A.P of "M.A.P.S." is not accounts payable.
  const isInitial = (word: number) => word >= 0 && word < scan.count && isDotted(scan, word + 1);
  const goesOn = (word: number) => scan.gapBefore(word) === Gap.dot && isInitial(word - 1) && isInitial(word);
  if (end > first + 1 && (goesOn(first) || goesOn(end))) return false;
  if (scan.gapBefore(end) !== 0) return true;
  if (scan.marks(end) & Shape.sign) {
    const sign = scan.text[scan.start(end)];
    // "C+" is a grade, and "R&D" and "AT&T" are words of their own.
    return term.text.length > 2 || !(sign === "+" || sign === "#" || (sign === "&" && scan.gapBefore(end + 1) === 0));
  }
  if (scan.marks(end - 1) & Shape.sign) return true;
  return term.skill.kind === "tool" && term.text.length > 2 && (scan.marks(end) & Shape.number) !== 0 &&
    scan.gapBefore(end + 1) !== 0;
}

/** Where the dot of ".NET" is, or -1 when there is none, or when it only ends the sentence before. */
export function dotBefore(scan: WordScan, word: number): number {
  const start = scan.start(word), before = scan.text.slice(Math.max(start - 3, 0), start);
  const inCapitals = !(scan.marks(word) & Shape.hasSmall);
  if (/(?:^|[^\p{L}\d])[.．]$/u.test(before) || (inCapitals && before.endsWith("."))) return start - 1;
  return /(?:^| )\. $/.test(before) ? start - 2 : -1;
}

const SPLIT = /[-‐\u00ad] ?\r?\n {0,8}(?=\p{Ll})/gu;
const LONGEST_HALF = 24;
const SOFT_HYPHEN = "\u00ad";

const joined = new WordScan();

/**
 * Joins the words that a hyphen splits over two lines, where the whole is a known word: "phle-/botomy", but not
 * "Python-/based". Soft hyphens take the place of the split, so that every offset stays as it was.
 */
export function withSplitWordsMended(text: string, isKnown: (word: WordScan) => boolean): string {
  return text.replace(SPLIT, (split: string, at: number) => {
    const head = /\p{L}+$/u.exec(text.slice(Math.max(at - LONGEST_HALF, 0), at))?.[0];
    const tail = text.slice(at + split.length, at + split.length + LONGEST_HALF);
    const joins = head !== undefined && (split.startsWith(SOFT_HYPHEN) || isKnown(joined.read(head + tail)));
    return joins ? SOFT_HYPHEN.repeat(split.length) : split;
  });
}
