// Keeps each game's evidence in the app's storage. If the storage fails or hangs, `verify` can prove less, but no move
// fails.
import { type Evidence, isEvidence, NO_EVIDENCE } from './evidence.ts';

/** `localStorage` and React Native's `AsyncStorage` both fit. */
export interface ProofStorage {
  getItem(key: string): string | null | undefined | Promise<string | null | undefined>;
  setItem(key: string, value: string): unknown;
  removeItem(key: string): unknown;
}

const STORAGE_ANSWERS_WITHIN_MS = 2_000;
const GAMES_IN_MEMORY = 500;

export function memoryStorage(): ProofStorage {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key),
    removeItem: (key) => items.delete(key),
    setItem(key, value) {
      items.delete(key);
      items.set(key, value);
      if (items.size > GAMES_IN_MEMORY) items.delete(items.keys().next().value as string);
    },
  };
}

export class EvidenceStore {
  /**
   * Changes run one at a time. If two overlapped, the later write would drop the answers that the earlier one added.
   */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly storage: ProofStorage,
    private readonly playerId: () => string,
  ) {}

  async read(gameId: string): Promise<Evidence> {
    return (await this.enqueue(gameId, (key) => this.load(key))) ?? NO_EVIDENCE;
  }

  async change(gameId: string, next: (evidence: Evidence) => Evidence): Promise<void> {
    await this.enqueue(gameId, async (key) => {
      const evidence = await this.load(key);
      const text = JSON.stringify(next(evidence));
      if (text !== JSON.stringify(evidence)) await this.storage.setItem(key, text);
    });
  }

  async forget(gameId: string): Promise<void> {
    await this.enqueue(gameId, async (key) => this.storage.removeItem(key));
  }

  private async load(key: string): Promise<Evidence> {
    const text = await this.storage.getItem(key);
    try {
      const evidence = JSON.parse(text ?? 'null');
      return isEvidence(evidence) ? evidence : NO_EVIDENCE;
    } catch {
      return NO_EVIDENCE;
    }
  }

  /**
   * Runs `work` after all earlier work, and gives undefined if it fails or is too slow. The storage key includes the
   * player, because both sides of a duel may share one storage.
   */
  private enqueue<T>(gameId: string, work: (key: string) => Promise<T>): Promise<T | undefined> {
    const key = `battleship:proof:${this.playerId()}:${gameId}`;
    const previous = this.queue;
    const done = new Promise<T | undefined>((resolve) => {
      const timer = setTimeout(() => resolve(undefined), STORAGE_ANSWERS_WITHIN_MS);
      previous
        .then(() => work(key))
        .then(resolve, () => resolve(undefined))
        .then(() => clearTimeout(timer));
    });
    this.queue = done;
    return done;
  }
}
