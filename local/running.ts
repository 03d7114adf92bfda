/** The handlers that are at work. One goes on after its client has hung up, so the database must stay open until it ends. */
export class Running {
  readonly #calls = new Set<Promise<unknown>>();

  track<Args extends unknown[], Result>(
    handler: (...args: Args) => Promise<Result>,
  ): (...args: Args) => Promise<Result> {
    return (...args) => {
      const call = handler(...args).finally(() => this.#calls.delete(call));
      this.#calls.add(call);
      return call;
    };
  }

  async ended(): Promise<void> {
    while (this.#calls.size > 0) await Promise.allSettled(this.#calls);
  }
}
