import { signal } from '@preact/signals';
import type { Loaded } from './loading.ts';

/** A loaded value that outlives any one screen. Reading `result` or `failure` subscribes the reader, as reading a signal does. */
export class SharedLoad<T> implements Loaded<T> {
  readonly #state = signal<Partial<Omit<Loaded<T>, 'reload'>>>({});
  #running: AbortController | undefined;

  constructor(private readonly load: (signal: AbortSignal) => Promise<T>) {}

  get result() {
    return this.#state.value.result;
  }

  /** Why the latest load failed. A value that loaded earlier stays in use. */
  get failure() {
    return this.#state.value.failure;
  }

  /** A load that is under way is dropped, because it may have been answered before the change that this one is for. */
  readonly reload = async (): Promise<void> => {
    this.#running?.abort();
    this.#running = new AbortController();
    const outdated = this.#running.signal;
    const state = await this.load(outdated).then(
      (value) => ({ result: { value } }),
      (failure) => ({ ...this.#state.peek(), failure }),
    );
    if (outdated.aborted) return;
    this.#running = undefined;
    this.#state.value = state;
  };

  /** Loads, unless a load is under way. */
  readonly refresh = (): void => void (this.#running || this.reload());

  /** Replaces the result, as with the server's answer to a change. */
  set(result: Loaded<T>['result']): void {
    this.#running?.abort();
    this.#running = undefined;
    this.#state.value = { result };
  }

  forget(): void {
    this.set(undefined);
  }
}
