import { CLASSES, classify, Gap, IRREGULAR_FOLDS, Is } from "./characters.ts";
import { codeAt } from "./searching.ts";

/** How a word is written. These bits share a number with the `Gap` before the word. */
export const Shape = {
  hasSmall: Is.small,
  hasCapital: Is.capital,
  number: Is.digit,
  sign: Is.sign,
  startsCapital: 1 << 22,
  /** An -s was left out of the word's key. */
  plural: 1 << 23,
} as const;

const LETTER = Is.small | Is.capital;
const CODE = 0xffff;

// A word's key is two polynomial hashes, 64 bits in all. Their factors are odd, so they have inverses modulo 2^32,
// with which a plural ending is taken off again without a second look at the word.
const FACTOR_A = 0x01000193, INVERSE_A = 0x359c449b;
const FACTOR_B = 0x5bd1e995, INVERSE_B = 0xe59b19bd | 0;

/** Up to four ASCII letters in one number, as the scan keeps a word's last ones. */
const packed = (letters: string) => [...letters].reduce((tail, letter) => tail << 8 | letter.charCodeAt(0), 0);
const S = packed("s"), E = packed("e"), I = packed("i"), Y = packed("y"), AMPERSAND = packed("&");
const SS = packed("ss"), ICS = packed("ics"), IE = packed("ie"), XE = packed("xe");
const SSE = packed("sse"), CHE = packed("che"), SHE = packed("she"), NEWS = packed("news");
const AND_A = [..."and"].reduce((key, letter) => Math.imul(key, FACTOR_A) + packed(letter) | 0, 0);
const AND_B = [..."and"].reduce((key, letter) => Math.imul(key, FACTOR_B) + packed(letter) | 0, 0);

/** Whether a word's last s makes a plural: not in -ss, -ics or "news", and in a short word only after capitals (RNs). */
function isPlural(tail: number, text: string, end: number): boolean {
  if (tail >>> 24) return (tail & 0xffff) !== SS && (tail & 0xffffff) !== ICS && tail !== NEWS;
  return tail >>> 16 !== 0 && codeAt(text, end - 1) === S &&
    (CLASSES[codeAt(text, end - 2)]! & Is.capital) !== 0;
}

const FIELDS = 5, START = 0, END = 1, KEY_A = 2, KEY_B = 3, MARKS = 4;

/**
 * A text cut into runs of letters, runs of digits and signs, each with a key that ignores case, accents and the plural.
 * It makes no strings and reuses its memory, which is what makes phrase matching fast; `wordsOf` is the handier tool.
 */
export class WordScan {
  text = "";
  count = 0;
  #words = new Int32Array(3 * FIELDS);

  start(word: number): number {
    return this.#words[word * FIELDS + START]!;
  }

  end(word: number): number {
    return this.#words[word * FIELDS + END]!;
  }

  keyA(word: number): number {
    return this.#words[word * FIELDS + KEY_A]!;
  }

  keyB(word: number): number {
    return this.#words[word * FIELDS + KEY_B]!;
  }

  /** The word's `Shape` and the `Gap` before it. At `count`, the gap that ends the text. Both ends count as a line. */
  marks(word: number): number {
    return this.#words[word * FIELDS + MARKS]!;
  }

  gapBefore(word: number): number {
    return this.marks(word) & CODE;
  }

  /** Replaces the scan with that of another text. */
  read(text: string): this {
    const classes = CLASSES, length = text.length;
    // Room for words of the usual length spares growing it again and again.
    if (length > this.#words.length) this.#words = new Int32Array(length + 2 * FIELDS);
    let words = this.#words, at = 0, gap: number = Gap.line;
    for (let i = 0; i < length;) {
      let kind = classes[codeAt(text, i)]! || classify(codeAt(text, i));
      if (kind & Is.gap || (kind === Is.irregular && IRREGULAR_FOLDS.get(codeAt(text, i)) === "")) {
        gap |= kind & CODE;
        i++;
        continue;
      }
      const start = i;
      let a = 0, b = 0, shape = kind & Is.capital ? Shape.startsCapital : 0;
      if (kind & Is.sign) {
        a = b = kind & CODE;
        if (a === AMPERSAND) a = AND_A, b = AND_B;
        shape = Shape.sign;
        i++;
      } else {
        const run = kind & Is.digit || LETTER;
        let tail = 0;
        for (; i < length; i++) {
          kind = classes[codeAt(text, i)]!;
          if (kind & run) {
            const code = kind & CODE;
            a = Math.imul(a, FACTOR_A) + code | 0;
            b = Math.imul(b, FACTOR_B) + code | 0;
            tail = tail << 8 | code;
            shape |= kind;
          } else if (kind === 0) classify(codeAt(text, i--));
          else if (kind === Is.irregular && run === LETTER) {
            for (const letter of IRREGULAR_FOLDS.get(codeAt(text, i))!) {
              const code = letter.charCodeAt(0);
              a = Math.imul(a, FACTOR_A) + code | 0;
              b = Math.imul(b, FACTOR_B) + code | 0;
              tail = tail << 8 | code;
            }
          } else break;
        }
        if ((tail & 0xff) === S && isPlural(tail, text, i)) {
          a = Math.imul(a - S, INVERSE_A), b = Math.imul(b - S, INVERSE_B);
          tail >>>= 8;
          shape |= Shape.plural;
        }
        if ((tail & 0xff) === E) {
          const two = tail & 0xffff, three = tail & 0xffffff;
          if (two === IE || two === XE || three === SSE || three === CHE || three === SHE) {
            a = Math.imul(a - E, INVERSE_A), b = Math.imul(b - E, INVERSE_B);
            if (two === IE) a = a - I + Y | 0, b = b - I + Y | 0;
          }
        }
      }
      if (at + 2 * FIELDS > words.length) words = this.#grow();
      words[at + START] = start;
      words[at + END] = i;
      words[at + KEY_A] = a;
      words[at + KEY_B] = b;
      words[at + MARKS] = shape & ~CODE | gap;
      at += FIELDS;
      gap = 0;
    }
    words[at + START] = words[at + END] = length;
    words[at + MARKS] = gap | Gap.line;
    this.text = text;
    this.count = at / FIELDS;
    return this;
  }

  #grow(): Int32Array<ArrayBuffer> {
    const words = new Int32Array(this.#words.length * 2);
    words.set(this.#words);
    return this.#words = words;
  }
}
