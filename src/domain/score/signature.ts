// A Bloom filter. It may claim a term that the resume lacks (about 1 in 10), and never denies one that it has.
import { Header } from "./layout.ts";

const BITS_PER_TERM = 5;
const PROBES = 3;
const MAX_WORDS = 256;

/** A few hundred bytes that stand for the terms of a resume. */
export function signatureOf(terms: Uint32Array): Uint32Array {
  const words = new Uint32Array(Math.min(MAX_WORDS, Math.ceil(terms.length * BITS_PER_TERM / 32) + 1));
  for (const term of terms) {
    for (let probe = 0; probe < PROBES; probe++) {
      const bit = bitOf(term, probe, words.length);
      words[bit >>> 5]! |= 1 << (bit & 31);
    }
  }
  return words;
}

/** A signature in place, inside a larger array. It starts empty, and one instance is moved from candidate to candidate. */
export class Signature {
  words: Uint32Array = new Uint32Array(1);
  start = 0;
  length = 1;

  /** Moves to the signature of the features that begin at `words[at]`. */
  moveTo(words: Uint32Array, at: number): this {
    this.words = words;
    this.start = at + words[at + Header.signatureAt]!;
    this.length = words[at + Header.signatureWords]!;
    return this;
  }

  has(term: number): boolean {
    // The key of a question, which only the text can answer.
    if (term < 0) return true;
    for (let probe = 0; probe < PROBES; probe++) {
      const bit = bitOf(term, probe, this.length);
      if ((this.words[this.start + (bit >>> 5)]! & 1 << (bit & 31)) === 0) return false;
    }
    return true;
  }
}

function bitOf(term: number, probe: number, words: number): number {
  const scattered = Math.imul(term, 0x9e3779b1 + probe * 0x3c6ef372) >>> 16;
  return scattered * words >>> 11;
}
