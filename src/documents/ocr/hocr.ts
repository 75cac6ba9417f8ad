import { withCapitalI } from "../clean.ts";
import type { PageWords, Word } from "../layout/word.ts";
import { commonSize } from "../line.ts";
import { childrenOf, descendants, type Element, parseMarkup, textOf } from "../xml.ts";

export interface Recognition extends PageWords {
  /** From 0 to 100. */
  confidence: number;
  /** How many letters stand in words of which the engine is sure. */
  sureLetters: number;
}

type Guess = Omit<Word, "bold" | "space"> & { confidence: number };

/** Under this confidence a short word is a smudge or an icon. */
const POSSIBLE_WORD = 30;
const SURE_WORD = 80;
/** Pixels are scaled so that body text has this size, in the points that the layout's distances assume. */
const BODY_SIZE = 10;
/** The engine's estimate of a line's size wavers by this much with the letters that the line happens to have. */
const WAVER = 0.2;
/** What the engine makes of a bullet. */
const BULLET = /^(?:[e¢«»+°®©=]|[eo]{2})$/;
/** Not "Engineer @ example.com", which names an employer. */
const ADDRESS = /^(?![A-Z][a-z]+@)[\w.+-]{2,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){0,4}\.[a-z]{2,12}[,;|]?$/;

/** Reads the engine's hOCR output, in which each `title` holds an element's box and measurements. */
export function fromHocr(hocr: string): Recognition {
  const root = parseMarkup(hocr, { html: true });
  const found = descendants(root, "span").flatMap(wordsOf);
  const letters = found.reduce((sum, { text }) => sum + text.length, 0);
  const confidence = found.reduce((sum, word) => sum + word.confidence * word.text.length, 0) / (letters || 1);

  const body = commonSize(found) || 1;
  const scale = BODY_SIZE / body;
  const words = found.filter((word) => word.confidence >= POSSIBLE_WORD || word.text.length > 3).map((word): Word => ({
    text: word.text,
    left: word.left * scale,
    right: word.right * scale,
    baseline: word.baseline * scale,
    size: Math.abs(word.size / body - 1) < WAVER ? BODY_SIZE : word.size * scale,
    bold: false,
    space: "typed",
  }));
  const sureLetters = found.reduce((sum, word) => sum + (word.confidence >= SURE_WORD ? word.text.length : 0), 0);
  return { words, confidence, sureLetters, height: (measure(childrenOf(root)[0], "bbox")[3] ?? 0) * scale };
}

function wordsOf(line: Element): Guess[] {
  const [start = 0, top = 0, end = 0, bottom = 0] = measure(line, "bbox");
  const baseline = bottom + (measure(line, "baseline")[1] ?? 0);
  const size = Math.round(measure(line, "x_size")[0] ?? bottom - top);
  const words = childrenOf(line).filter((word) => textOf(word).trim());
  // The engine can read a line that runs up the page, but its place says nothing until the page is turned.
  const isLevel = end - start > bottom - top || textOf(line).trim().length <= 2;
  return withWholeAddresses(words.map((word, index) => {
    const [left = 0, , right = 0] = measure(word, "bbox");
    const text = textOf(word).trim();
    const isBullet = index === 0 && BULLET.test(text) && /^\p{Lu}/u.test(textOf(words[1]));
    return {
      text: isBullet ? "•" : withCapitalI(text),
      left,
      right,
      baseline,
      size,
      confidence: !isLevel ? 0 : isBullet ? 90 : measure(word, "x_wconf")[0] ?? 0,
    };
  }));
}

/** The engine sees a space on either side of an "@". */
function withWholeAddresses(words: Guess[]): Guess[] {
  for (let at = 0; at < words.length - 1; at++) {
    const parts = words.slice(at, at + (words[at + 1]!.text === "@" ? 3 : 2));
    const text = parts.map((part) => part.text).join("");
    const isParted = parts[0]!.text.endsWith("@") || parts[1]!.text.startsWith("@");
    if (isParted && ADDRESS.test(text)) {
      words.splice(at, parts.length, { ...parts[0]!, text, right: parts.at(-1)!.right });
    }
  }
  return words;
}

function measure(element: Element | undefined, name: string): number[] {
  const property = element?.attributes.title?.split("; ").find((property) => property.startsWith(`${name} `));
  return property?.split(" ").slice(1).map(Number) ?? [];
}
