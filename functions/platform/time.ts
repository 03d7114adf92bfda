export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const toIso = (time: number): string => new Date(time).toISOString();

/** The UTC day of a time, counted from the epoch. */
export const dayOf = (time: number): number => Math.floor(time / DAY);
export const toDate = (day: number): string => toIso(day * DAY).slice(0, 10);

/** DynamoDB's TTL counts epoch seconds. */
export const toTtl = (time: number): number => Math.ceil(time / SECOND);

/** TTL deletion runs days late, so every read checks for itself. */
export const hasExpired = (item: { expires?: number | undefined }, now: number): boolean =>
  item.expires !== undefined && item.expires * SECOND <= now;

/** Fixed width, so that text order is time order. */
export const toSortable = (time: number): string => time.toString(36).padStart(9, '0');
export const fromSortable = (text: string): number => Number.parseInt(text.slice(0, 9), 36);

/** In the order of `Date.getUTCDay`. */
export const WEEKDAYS = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday'] as const;
