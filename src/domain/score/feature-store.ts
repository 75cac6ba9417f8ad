import { Header } from "./layout.ts";
import { TitleIndex } from "./title-index.ts";

const FIRST_BLOCK_WORDS = 1 << 12, LARGEST_BLOCK_WORDS = 1 << 20;

/** Packed features, end to end in a few large blocks. Blocks are added and never copied, so memory has no peaks. */
export class FeatureStore {
  /** By position. Positions are dense, and change when a candidate is deleted. */
  readonly keys: number[] = [];
  readonly blocks: Uint32Array[] = [];
  readonly starts: number[] = [];
  /** Offsets into `titles`. */
  readonly careers: number[] = [];
  titles: TitleIndex = new TitleIndex();
  readonly #positions = new Map<number, number>();
  #block = new Uint32Array(FIRST_BLOCK_WORDS);
  #used = 0;
  #liveWords = 0;
  #deadWords = 0;

  positionOf(key: number): number | undefined {
    return this.#positions.get(key);
  }

  tieBreakAt(position: number): number {
    return this.blocks[position]![this.starts[position]! + Header.tieBreak]!;
  }

  /** @throws {RangeError} When the bytes are not packed features. */
  set(key: number, features: Uint8Array): void {
    const view = new DataView(features.buffer, features.byteOffset, features.length);
    const stated = features.length >= Header.size * 4 &&
      view.getUint32(Header.signatureAt * 4, true) + view.getUint32(Header.signatureWords * 4, true);
    if (stated !== features.length / 4) throw new RangeError("These bytes are not the packed features of a resume.");
    this.delete(key);
    this.#positions.set(key, this.keys.length);
    this.#place(this.keys.push(key) - 1, features);
    this.#liveWords += stated;
  }

  delete(key: number): void {
    const position = this.#positions.get(key);
    if (position === undefined) return;
    // Zeroed, because an erased person must not linger in memory.
    const length = this.#bytesAt(position).fill(0).length / 4;
    this.titles.delete(this.careers[position]!);
    this.#liveWords -= length;
    this.#deadWords += length;
    this.#positions.delete(key);
    const lastKey = this.keys.pop()!, lastBlock = this.blocks.pop()!, lastStart = this.starts.pop()!;
    const lastCareer = this.careers.pop()!;
    if (lastKey !== key) {
      this.careers[position] = lastCareer;
      this.keys[position] = lastKey, this.blocks[position] = lastBlock, this.starts[position] = lastStart;
      this.#positions.set(lastKey, position);
    }
    if (this.#deadWords > this.#liveWords / 2 + FIRST_BLOCK_WORDS) this.#compact();
  }

  #bytesAt(position: number): Uint8Array {
    const block = this.blocks[position]!, at = this.starts[position]!;
    const words = block[at + Header.signatureAt]! + block[at + Header.signatureWords]!;
    return new Uint8Array(block.buffer, at * 4, words * 4);
  }

  #place(position: number, features: Uint8Array): void {
    const length = features.length / 4;
    if (this.#used + length > this.#block.length) {
      this.#block = new Uint32Array(Math.max(length, Math.min(LARGEST_BLOCK_WORDS, this.#block.length * 2)));
      this.#used = 0;
    }
    new Uint8Array(this.#block.buffer).set(features, this.#used * 4);
    this.blocks[position] = this.#block;
    this.starts[position] = this.#used;
    this.careers[position] = this.titles.add(this.#block, this.#used);
    this.#used += length;
  }

  #compact(): void {
    this.#block = new Uint32Array(FIRST_BLOCK_WORDS);
    this.titles = new TitleIndex();
    this.#used = this.#deadWords = 0;
    for (let position = 0; position < this.keys.length; position++) this.#place(position, this.#bytesAt(position));
  }
}
