import { plural } from './numbers.ts';

export function describeTimeLeft(seconds: number): string {
  const hours = Math.round(seconds / 3600);
  if (hours >= 48) return `${Math.round(hours / 24)} days`;
  return hours >= 2 ? `${hours} hours` : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export const secondsUntil = (deadline: string, now: number): number =>
  Math.max(0, Math.round((Date.parse(deadline) - now) / 1000));

/** A chess clock's face, such as `1:30` or `2:05:00`. It rounds up, so that it shows `0:00` only when the time has run out. */
export function describeClock(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (part: number) => String(part).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

const UNIT_SECONDS = { day: 86_400, hour: 3_600, minute: 60 };

/** An exact length of time, in the largest unit that divides it, such as `3 days` or `90 seconds`. */
export function describeDuration(seconds: number): string {
  const [unit, each] = Object.entries(UNIT_SECONDS).find(([, length]) => seconds % length === 0) ?? ['second', 1];
  return plural(seconds / each, unit);
}

/** A date and a time, in the reader's own language and zone. */
export const showTime = (iso: string): string =>
  new Date(iso).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const dateOf = (time: string): string => new Date(time).toLocaleDateString(undefined, { dateStyle: 'medium' });
