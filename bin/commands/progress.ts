const FIRST_LOGGED = 10_000;

/** Counts items on stderr, with no total: DynamoDB's own count can be six hours old. */
export function startProgress() {
  const { stderr } = process;
  let nextLogged = 0;
  return {
    /** Rewrites one line at a terminal. A log gets a line when a count starts, and whenever a large one has doubled. */
    show(label: string, items: number): void {
      const line = items > 0 ? `${label}: ${items.toLocaleString('en')} items` : label;
      // A line that wrapped could not be rewritten.
      if (stderr.isTTY) stderr.write(`\r\x1b[K${line.slice(1 - (stderr.columns || 80))}`);
      else if (items === 0 || items >= nextLogged) {
        stderr.write(`${line}\n`);
        nextLogged = Math.max(FIRST_LOGGED, 2 * items);
      }
    },
    clear(): void {
      if (stderr.isTTY) stderr.write('\r\x1b[K');
    },
  };
}
