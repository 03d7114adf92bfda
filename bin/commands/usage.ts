import * as z from 'zod/mini';
import { DAY, HOUR, MINUTE, toIso } from '../../functions/platform/time.ts';

export const DEFAULT_DATA = '.battleship';

export class UsageError extends Error {}

export const toWord = (text: string): string => text.trim().toLowerCase();

export function oneOf<const T extends string>(what: string, value: string, choices: readonly T[]): T {
  const choice = choices.find((candidate) => candidate === toWord(value));
  if (!choice) throw new UsageError(`${what} must be one of ${choices.join(', ')}, not ${JSON.stringify(value)}.`);
  return choice;
}

export const toPeriod = (value = 'all') => oneOf('--period', value, ['all', 'week', 'day']);

export function toPort(flag: string, value: string): number {
  if (!/^\d+$/.test(value) || Number(value) > 65_535) {
    throw new UsageError(`${flag} must be a number from 0 to 65535, not ${JSON.stringify(value)}.`);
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

const UNIT_MS: Record<string, number> = { m: MINUTE, h: HOUR, d: DAY, w: 7 * DAY };

/** Takes a length of time from now, a day in UTC, or a time with its zone, and gives ISO 8601 text. */
export function toEndTime(flag: string, typed: string): string {
  const text = typed.trim();
  const [, count, unit = ''] = /^(\d{1,4}) *(m(?:in(?:ute)?s?)?|h(?:ours?)?|d(?:ays?)?|w(?:eeks?)?)$/i.exec(text) ?? [];
  if (unit === 'M')
    throw new UsageError(`${flag} ${text} could mean minutes or months. Write ${count}min, or a number of days.`);
  if (count) return toIso(Date.now() + Number(count) * UNIT_MS[unit.charAt(0).toLowerCase()]!);
  const stamp = text.toUpperCase().replace(' ', 'T');
  const forms = [z.iso.date(), z.iso.datetime({ offset: true }), z.iso.datetime({ offset: true, precision: -1 })];
  if (z.union(forms).safeParse(stamp).success) return toIso(Date.parse(stamp));
  throw new UsageError(
    `${flag} takes a length such as 12h or 7d, a date such as 2030-01-31, or a time with its zone, such as 2030-01-31T18:00Z.`,
  );
}

export function toJson(what: string, typed: string): unknown {
  try {
    return JSON.parse(typed);
  } catch {
    throw new UsageError(`${what} must be JSON, such as 5, '"gold"' or '{"size": 8}'. Text needs its double quotes.`);
  }
}
