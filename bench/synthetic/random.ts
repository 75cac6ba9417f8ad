/** Random choices that depend on the seed alone. */
export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = Math.imul(seed + 1, 0x9e3779b1);
  }

  /** From 0 up to 1. */
  share(): number {
    let bits = this.#state = this.#state + 0x9e3779b9 | 0;
    bits = Math.imul(bits ^ bits >>> 16, 0x85ebca6b);
    bits = Math.imul(bits ^ bits >>> 13, 0xc2b2ae35);
    return ((bits ^ bits >>> 16) >>> 0) / 2 ** 32;
  }

  between(least: number, most: number): number {
    return least + Math.floor(this.share() * (most - least + 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)]!;
  }

  /** The first items often and the last rarely, as with the words of a language (Zipf's law). */
  favour<Item>(items: readonly Item[]): Item {
    return items[Math.floor((items.length + 1) ** this.share()) - 1]!;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    return items.map((item) => ({ item, at: this.share() })).sort((a, b) => a.at - b.at).map(({ item }) => item);
  }

  some<Item>(count: number, make: () => Item): Item[] {
    return [...new Set(Array.from({ length: count }, make))];
  }
}
