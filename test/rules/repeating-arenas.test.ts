import { expect, it } from 'vitest';
import { repeatsAround } from '../../functions/arenas/schedule.ts';
import { toIso } from '../../functions/platform/time.ts';
import { configWith } from '../support/backend.ts';

const DAILY = { name: 'Cup', ruleSet: 'classic', minutes: 60, every: 'day', at: '19:30', timeZone: 'Europe/Berlin' };

/** The starts of the arena, from this day in UTC on. */
function startsOf(settings, from, count) {
  const config = configWith({ arenas: [{ ...DAILY, ...settings }] });
  const starts = [];
  for (let time = Date.parse(from); starts.length < count; time = starts.at(-1))
    starts.push(repeatsAround(config, time).at(-1).startsAt);
  return starts.map((time) => toIso(time).slice(5, 16));
}

it.each([
  ['keeps its local time as summer time begins', {}, '2027-03-27', ['03-27T18:30', '03-28T17:30']],
  ['keeps its local time as summer time ends', {}, '2027-10-30', ['10-30T17:30', '10-31T18:30']],
  [
    'comes an hour later if its time is skipped',
    { at: '2:30' },
    '2027-03-27',
    ['03-27T01:30', '03-28T01:30', '03-29T00:30'],
  ],
  ['comes once if its time comes twice', { at: '02:30' }, '2027-10-30', ['10-30T00:30', '10-31T00:30', '11-01T01:30']],
  [
    'follows a change of half an hour',
    { timeZone: 'Australia/Lord_Howe' },
    '2027-04-03',
    ['04-03T08:30', '04-04T09:00'],
  ],
  [
    'takes its weekday from its own zone',
    { every: 'week', weekday: ' Saturday', timeZone: 'America/Los_Angeles' },
    '2027-03-10',
    ['03-14T03:30', '03-21T02:30'],
  ],
])('a repeating arena %s', (_title, settings, from, starts) => {
  expect(startsOf(settings, from, starts.length)).toEqual(starts);
});

it.each([
  [{ timeZone: undefined }, 'must have timeZone'],
  [{ ruleSet: 'Quick' }, 'is not the id of a set'],
  [{ timeZone: 'BST' }, 'not a time zone such as Europe/Berlin'],
  [{ timeZone: 'Europe/Berlni' }, 'not a time zone'],
  [{ at: '7pm' }, '24-hour time'],
  [{ every: 'week' }, 'must have weekday'],
  [{ every: 'hour' }, 'takes no at or timeZone'],
  [{ ruleSet: 'blitz' }, 'Those are: classic'],
  [{ ruleSet: 'salvo', rated: true }, 'a rated set'],
])('%j is refused', (settings, reason) => {
  expect(() => configWith({ arenas: [{ ...DAILY, ...settings }] })).toThrow(reason);
});

it('a local server has no arena if its config has an empty list', () => {
  expect(repeatsAround(configWith({ arenas: [] }), 0)).toEqual([]);
});
