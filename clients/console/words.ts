// How values read on the page. Times are in the reader's own zone, and the days of the figures in UTC.
import { showTime } from '../words/time.ts';

export const showDay = (date: string): string =>
  new Date(date).toLocaleString(undefined, { dateStyle: 'medium', timeZone: 'UTC' });

/** The value of a `datetime-local` input that shows this moment. */
export const toLocalInput = (time: Date): string =>
  new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

/** The start of an id is enough to tell two players apart. */
export const shortId = (id: string): string => id.slice(0, 6);

/** The server's sentences hold ids and ISO times. This gives them with the names in `names`, and with local times. */
export const inPlainWords = (text: string, names: Readonly<Record<string, string>> = {}): string =>
  text
    .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, showTime)
    .replace(/\b[\da-f]{24}\b/g, (id) => (names[id] === undefined ? shortId(id) : isolated(names[id])));

/** Keeps a right-to-left name from reordering the sentence around it, where a <bdi> cannot be used. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;
