import type { WordScan } from "./word-scan.ts";

const FIELDS = 3, KEY_A = 0, KEY_B = 1, STATE = 2;
/** A slot's state: these two bits, and above them the position of its value, counted from 1. */
const USED = 1, CONTINUES = 2, VALUE_SHIFT = 2;

/** A set of keys that may say yes by mistake: a bit for each, in an array whose length is a power of two. */
const filterOf = (bits: number) => new Int32Array(1 << bits - 5);
const WORD_FILTER_BITS = 19;

function bitOf(filter: Int32Array, key: number): number {
  return Math.imul(key, 0x9e3779b1) >>> Math.clz32(filter.length) - 4;
}

function note(filter: Int32Array, key: number): void {
  const bit = bitOf(filter, key);
  filter[bit >>> 5]! |= 1 << bit;
}

function isNoted(filter: Int32Array, key: number): boolean {
  const bit = bitOf(filter, key);
  return (filter[bit >>> 5]! & 1 << bit) !== 0;
}

/** The key of a phrase, from the key of all its words but the last and that of the last. */
function extended(phrase: number, word: number): number {
  return Math.imul((phrase << 13 | phrase >>> 19) ^ word, 0x9e3779b1);
}

/**
 * Phrases with a value each: a trie of words, kept as one hash table of the phrases' beginnings. A word of a text costs
 * one look-up, and one more for each word by which a phrase could go on, however many phrases there are.
 */
export class PhraseIndex<Value> {
  /** After `matchAt`: the values of the phrases found, shortest first. */
  readonly found: Value[] = [];
  /** After `matchAt`: the word after each phrase found. */
  readonly foundEnds: number[] = [];
  #values: Value[] = [];
  #slots: Int32Array;
  /** The table's keys. Most look-ups miss, and this stays in the processor's cache when the table does not. */
  #keys: Int32Array;
  /** The first words. */
  #starts = filterOf(WORD_FILTER_BITS);
  /** Two bits for each word of each phrase: a Bloom filter. */
  #words = filterOf(WORD_FILTER_BITS);
  #bits: number;
  #used = 0;

  constructor(expectedPhrases = 16) {
    this.#bits = Math.ceil(Math.log2(Math.max(expectedPhrases, 16) * 3));
    this.#slots = new Int32Array(FIELDS << this.#bits);
    this.#keys = filterOf(this.#bits + 2);
  }

  /** Gives the scanned phrase a value, unless it has one. Returns the one that it had. */
  add(phrase: WordScan, value: Value): Value | undefined {
    while ((this.#used + phrase.count) * 2 > 1 << this.#bits) this.#grow();
    const slots = this.#slots;
    note(this.#starts, phrase.keyA(0));
    for (let word = 0, a = 0, b = 0; word < phrase.count; word++) {
      note(this.#words, phrase.keyA(word));
      note(this.#words, phrase.keyB(word));
      a = extended(a, phrase.keyA(word)), b = extended(b, phrase.keyB(word));
      const slot = this.#slotOf(a, b), state = slots[slot + STATE]!;
      if (state === 0) this.#used++;
      slots[slot + KEY_A] = a;
      slots[slot + KEY_B] = b;
      note(this.#keys, b);
      if (word < phrase.count - 1) slots[slot + STATE] = state | USED | CONTINUES;
      else if (state >> VALUE_SHIFT) return this.#values[(state >> VALUE_SHIFT) - 1];
      else slots[slot + STATE] = state | USED | this.#values.push(value) << VALUE_SHIFT;
    }
    return undefined;
  }

  /** Finds the phrases that begin at a word, whatever the gaps in them, and returns how many there are. */
  matchAt(scan: WordScan, first: number): number {
    let count = 0;
    for (let word = first, a = 0, b = 0; word < scan.count; word++) {
      a = extended(a, scan.keyA(word)), b = extended(b, scan.keyB(word));
      if (!isNoted(this.#keys, b)) break;
      const state = this.#slots[this.#slotOf(a, b) + STATE]!;
      if (state >> VALUE_SHIFT) {
        this.found[count] = this.#values[(state >> VALUE_SHIFT) - 1]!;
        this.foundEnds[count++] = word + 1;
      }
      if (!(state & CONTINUES)) break;
    }
    return count;
  }

  /** The first word, from this one on, at which a phrase may begin; `scan.count` if there is none. */
  nextStart(scan: WordScan, from: number): number {
    const starts = this.#starts, count = scan.count;
    for (let word = from; word < count; word++) if (isNoted(starts, scan.keyA(word))) return word;
    return count;
  }

  /** Whether some phrase has this word. Says yes by mistake for about one word in a thousand. */
  hasWord(scan: WordScan, word: number): boolean {
    return isNoted(this.#words, scan.keyA(word)) && isNoted(this.#words, scan.keyB(word));
  }

  /** `hasWord` for the first word of a scan, as it answers now, whatever is added later. */
  wordsSoFar(): (scan: WordScan) => boolean {
    const words = this.#words.slice();
    return (scan) => isNoted(words, scan.keyA(0)) && isNoted(words, scan.keyB(0));
  }

  /** The value of the phrase that these words would make if they stood together. */
  getWords(scan: WordScan, words: readonly number[]): Value | undefined {
    let a = 0, b = 0;
    for (const word of words) a = extended(a, scan.keyA(word)), b = extended(b, scan.keyB(word));
    const position = this.#slots[this.#slotOf(a, b) + STATE]! >> VALUE_SHIFT;
    return position > 0 ? this.#values[position - 1] : undefined;
  }

  /** The value of the phrase that is the whole of the scanned text. */
  get(phrase: WordScan): Value | undefined {
    const longest = this.matchAt(phrase, 0) - 1;
    return longest >= 0 && this.foundEnds[longest] === phrase.count ? this.found[longest] : undefined;
  }

  /** Where this key is, or else where it would go. */
  #slotOf(a: number, b: number): number {
    const slots = this.#slots, last = (1 << this.#bits) - 1;
    for (let place = a >>> 32 - this.#bits;; place = place + 1 & last) {
      const slot = place * FIELDS;
      if (slots[slot + STATE] === 0 || (slots[slot + KEY_A] === a && slots[slot + KEY_B] === b)) return slot;
    }
  }

  #grow(): void {
    const old = this.#slots;
    const slots = this.#slots = new Int32Array(FIELDS << ++this.#bits);
    this.#keys = filterOf(this.#bits + 2);
    for (let from = 0; from < old.length; from += FIELDS) {
      if (old[from + STATE] === 0) continue;
      note(this.#keys, old[from + KEY_B]!);
      const to = this.#slotOf(old[from + KEY_A]!, old[from + KEY_B]!);
      for (let field = 0; field < FIELDS; field++) slots[to + field] = old[from + field]!;
    }
  }
}
