/** The server's time, learnt from the `Date` of its answers. */
export class ServerClock {
  #aheadMs = 0;

  readonly now = (): number => Date.now() + this.#aheadMs;

  /**
   * The `Date` header has whole seconds, and was written at some moment of the round trip, so it gives only a range for
   * the server's time. The estimate changes only if it lies outside that range. A device with a correct clock is
   * therefore left alone, and a slow answer, whose range is wide, does no harm.
   */
  learn({ headers }: Response, sentAt: number): void {
    const date = Date.parse(headers.get('date') ?? '');
    // A public answer may come from a cache, and then its `Date` is old.
    if (Number.isNaN(date) || headers.get('cache-control')?.includes('public')) return;
    const [least, most] = [date - Date.now(), date + 1_000 - sentAt];
    if (this.#aheadMs < least || this.#aheadMs > most) this.#aheadMs = Math.round((least + most) / 2);
  }
}
