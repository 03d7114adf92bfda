import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function findChromium(): string {
  // The headless shell runs the browser tests in half the time.
  const candidates = ['chromium-headless-shell', 'chromium', 'chromium-browser'].flatMap((name) =>
    (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!found) throw new Error('Install Chromium, or set CHROMIUM to its path.');
  return found;
}
