export const DEFAULT_DATA = '.battleship';

export class UsageError extends Error {}

export const toWord = (text: string): string => text.trim().toLowerCase();

export function oneOf<const T extends string>(what: string, value: string, choices: readonly T[]): T {
  const choice = choices.find((candidate) => candidate === toWord(value));
  if (!choice) throw new UsageError(`${what} must be one of ${choices.join(', ')}, not ${JSON.stringify(value)}.`);
  return choice;
}

export const toPeriod = (value = 'all') => oneOf('--period', value, ['all', 'week', 'day']);

export function toPort(value: string): number {
  if (!/^\d+$/.test(value) || Number(value) > 65_535) {
    throw new UsageError(`--port must be a number from 0 to 65535, not ${JSON.stringify(value)}.`);
  }
  return Number(value);
}

export function parseUrl(flag: string, value: string): URL {
  const url = URL.canParse(value.trim()) ? new URL(value.trim()) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new UsageError(`${flag} must start with http:// or https://, not ${JSON.stringify(value)}.`);
  }
  return url;
}

/** A server's address, ready to have paths added. */
export function toUrl(flag: string, value: string): string {
  const url = parseUrl(flag, value);
  return url.origin + url.pathname.replace(/\/+$/, '');
}
