const MOST_KEPT = 10_000;

/** A small cache in one function instance, whose entries expire. When it is full, the oldest entry is dropped. */
export class Memo<Value> {
  readonly #kept = new Map<string, { value: Value; until: number }>();

  get(key: string, now: number): Value | undefined {
    const kept = this.#kept.get(key);
    return kept && now < kept.until ? kept.value : undefined;
  }

  set(key: string, value: Value, until: number): void {
    if (this.#kept.size >= MOST_KEPT) this.delete(this.#kept.keys().next().value as string);
    this.#kept.set(key, { value, until });
  }

  delete(key: string): void {
    this.#kept.delete(key);
  }
}
