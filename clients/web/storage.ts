import { signal } from '@preact/signals';

/**
 * True once the browser has refused to store something. The game then keeps its data in memory, until the page closes.
 */
export const isStorageRefused = signal(false);
const fallback = new Map<string, string>();

export const storage = {
  getItem(key: string): string | undefined {
    try {
      return fallback.get(key) ?? localStorage.getItem(key) ?? undefined;
    } catch {
      return undefined;
    }
  },
  setItem(key: string, value: string): void {
    try {
      localStorage.setItem(key, value);
      fallback.delete(key);
    } catch {
      fallback.set(key, value);
      isStorageRefused.value = true;
    }
  },
  removeItem(key: string): void {
    fallback.delete(key);
    try {
      localStorage.removeItem(key);
    } catch {
      // Nothing can have been stored.
    }
  },
};

export function recall<T>(key: string): T | undefined {
  try {
    return JSON.parse(storage.getItem(`battleship:${key}`) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

/** Stores a value as JSON. Passing `undefined` removes it. */
export function remember(key: string, value: unknown): void {
  if (value === undefined) storage.removeItem(`battleship:${key}`);
  else storage.setItem(`battleship:${key}`, JSON.stringify(value));
}

/** Tries a write, so that a player whose browser refuses storage is warned before they sign up. */
export function checkStorage(): void {
  remember('probe', true);
  remember('probe', undefined);
}
