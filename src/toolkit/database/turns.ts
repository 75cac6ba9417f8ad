/** Lets one holder in at a time, in order of arrival. */
export class Turns {
  #last: Promise<void> = Promise.resolve();

  /** Resolves, once it is this caller's turn, to the function that ends the turn. */
  async take(): Promise<() => void> {
    const before = this.#last;
    const { promise, resolve } = Promise.withResolvers<void>();
    this.#last = promise;
    await before;
    return resolve;
  }

  async run<T>(work: () => Promise<T>): Promise<T> {
    const end = await this.take();
    try {
      return await work();
    } finally {
      end();
    }
  }
}
