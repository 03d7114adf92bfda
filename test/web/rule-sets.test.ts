import { expect, it } from 'vitest';
import { wishFor } from '../../clients/web/screens/search.tsx';
import { describePace, fixesPace } from '../../clients/words/pace.ts';
import { withDefaults } from '../../functions/engine/index.ts';

const clock = (seconds, increment = 0) => ({ clock: { seconds, increment } });

it.each([
  [{}, false, 'Slow: 3 days a turn.'],
  [{ turnSeconds: 60 }, true, 'Live: 1 minute a turn.'],
  [{ turnSeconds: 7_200 }, true, 'Slow: 2 hours a turn.'],
  [clock(90, 2), true, 'Live: on the chess clock.'],
  [clock(3_600), false, 'Slow: on the chess clock.'],
  [{ ...clock(90, 2), turnSeconds: 100 }, true, 'Live: at most 100 seconds a turn.'],
])('a set with the rules %j fixes the pace: %s, and a friend reads "%s"', (rules, isFixed, words) => {
  expect([fixesPace({ rules }), describePace(withDefaults(rules, 'friend'))]).toEqual([isFixed, words]);
});

const CLASSIC = { id: 'classic', rated: true };
const SALVO = { id: 'salvo', rated: false };

const QUICK = { id: 'quick', rated: true };

it.each([
  ['a set', 'salvo', false, [CLASSIC, SALVO], { ruleSet: 'salvo' }],
  ['a set that has been removed', 'salvo', false, [CLASSIC], undefined],
  ['a rated duel', undefined, true, [SALVO, CLASSIC], { rated: true, ruleSet: 'classic' }],
  ['a rated duel of the second rated set', 'quick', true, [CLASSIC, QUICK], { rated: true, ruleSet: 'quick' }],
  ['a rated duel of an unrated set', 'salvo', true, [CLASSIC, SALVO], undefined],
  ['a rated duel at its released address', 'rated', false, [CLASSIC], { rated: true, ruleSet: 'classic' }],
  ['a rated duel where no set is rated', undefined, true, [SALVO], undefined],
  ['a set whose id is "rated"', 'rated', false, [CLASSIC, { id: 'rated', rated: false }], { ruleSet: 'rated' }],
  ['a set, without the list', 'salvo', false, undefined, { ruleSet: 'salvo' }],
  ['a rated duel, without the list', undefined, true, undefined, { rated: true }],
])('a search for %s', (_what, setId, isRated, sets, wish) => {
  expect(wishFor(setId, isRated, sets)).toEqual(wish);
});
