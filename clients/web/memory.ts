// A browser may refuse storage. The game then works until the page closes.
const fallback = new Map<string, unknown>();

export function recall<T>(key: string): T | undefined {
  try {
    return JSON.parse(localStorage.getItem(`battleship:${key}`) ?? 'null') ?? (fallback.get(key) as T);
  } catch {
    return fallback.get(key) as T;
  }
}

/** `undefined` forgets. */
export function remember(key: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(`battleship:${key}`);
    else localStorage.setItem(`battleship:${key}`, JSON.stringify(value));
  } catch {
    fallback.set(key, value);
  }
}
