import { expect, it } from 'vitest';
import { toConfig } from '../../functions/platform/config.ts';

const check = (options) => () => toConfig(options, { whole: 'The file', strict: true });
const setOf = (rules, more?) => ({ title: 'Ours', rules, ...more });
const manySets = (count) => Object.fromEntries(Array.from({ length: count }, (_, index) => [`set${index}`, setOf({})]));

it.each([
  [setOf({ size: 16 }), /blitz\.rules\.size .*15/],
  [setOf({ size: '8' }), /blitz\.rules\.size /],
  [setOf({ fleet: [] }), /blitz\.rules\.fleet /],
  [setOf({ size: 15, fleet: [9] }), /blitz\.rules\.fleet.* 8/],
  [setOf({ size: 6, fleet: [7] }), /blitz\.rules .*fleet .*longer than size 6/],
  [setOf({ size: 6 }), /blitz\.rules .*fleet covers 17 squares, and the most is 10/],
  [setOf({ salvo: true, extraShot: true }), /blitz\.rules .*salvo and extraShot/],
  [setOf({ clock: { seconds: 9 } }), /blitz\.rules\.clock\.seconds .*10/],
  [setOf({ clock: { seconds: 60, increment: 61 } }), /blitz\.rules\.clock\.increment .*60/],
  [setOf({ clock: { increment: 2 } }), /blitz\.rules\.clock\.seconds /],
  [setOf({ boardSize: 8 }), /blitz\.rules.*boardSize/],
  [setOf({}, { title: ' ' }), /blitz\.title /],
  [setOf({ turnSeconds: 3600 }, { rated: true }), /blitz\.rated must be false/],
  [setOf({}, { size: 8 }), /blitz.*size/],
  [{ rules: {} }, /blitz\.title /],
  [{ title: 'Ours' }, /blitz\.rules /],
  [true, /blitz .*title and rules, or false/],
  [false, /removes "blitz"/],
])('the set %j is refused, with its id and the field', (blitz, reason) => {
  expect(check({ ruleSets: { fine: setOf({}), blitz } })).toThrow(reason);
});

it('an id must be a plain word', () => {
  expect(check({ ruleSets: { 'two words': setOf({}) } })).toThrow('"two words"');
});

it('a classic with slow turns must be unrated', () => {
  const slow = { turnSeconds: 3_600 };
  expect(check({ ruleSets: { classic: setOf(slow) } })).toThrow('classic.rated must be false');
  expect(check({ ruleSets: { classic: setOf(slow, { rated: false }) } })).not.toThrow();
});

it('there may be 20 sets, and no more', () => {
  expect(check({ ruleSets: manySets(20) })).not.toThrow();
  expect(check({ ruleSets: manySets(21) })).toThrow('at most 20 sets');
});

it('customRules: false must leave a set to play', () => {
  const ruleSets = { classic: false, salvo: false, seaBattle: false, quick: false, grand: false };
  expect(check({ ruleSets, customRules: false })).toThrow('must leave a set in ruleSets');
});
