import { availableParallelism, cpus } from 'node:os';

export const hardware = (): string =>
  `${availableParallelism()} cores of ${cpus()[0]?.model.trim()}, Node ${process.version}`;

/** In Markdown, ready for the docs. */
export function printTable(heading: readonly string[], rows: readonly (readonly unknown[])[]): void {
  progress('');
  console.log(`\n${[heading, heading.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n')}`);
}

let lastShown = '';

/** Rewrites one line at a terminal. In a log it prints a line for each tenth. */
export function progress(label: string, done = 0, all = 0): void {
  const steps = process.stderr.isTTY ? 100 : 10;
  const shown = all ? `${label}: ${(100 / steps) * Math.floor((steps * done) / all)}%` : label;
  if (shown !== lastShown) process.stderr.write(process.stderr.isTTY ? `\r\x1b[K${shown}` : shown && `${shown}\n`);
  lastShown = shown;
}
