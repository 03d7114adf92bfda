import { expect, it } from 'vitest';
import { isTurnLimitFirst, sharedTiming, whoseClockRanOut } from '../../clients/web/game/timing.ts';
import { describeClock } from '../../clients/words/time.ts';

const at = (ms) => new Date(ms).toISOString();

it.each([
  [0, '0:00'],
  [1, '0:01'],
  [59_001, '1:00'],
  [3_599_000, '59:59'],
  [3_605_000, '1:00:05'],
  [86_400_000, '24:00:00'],
])('a chess clock with %i ms shows %s', (ms, face) => {
  expect(describeClock(ms)).toBe(face);
});

it("the turn's limit is first only if it passes before the clock of the player to move runs out", () => {
  const shared = { clocks: [90_000, 20_000], turnStartedAt: at(0) };
  expect(isTurnLimitFirst(sharedTiming({ ...shared, turn: 0, deadline: at(60_000) }))).toBe(true);
  expect(isTurnLimitFirst(sharedTiming({ ...shared, turn: 1, deadline: at(20_000) }))).toBe(false);
});

it.each([
  [{ endedBy: 'timeout', clocks: [5, 0] }, 'opponent'],
  [{ endedBy: 'aborted', abortReason: 'timeout', clocks: [0, 5] }, 'you'],
  [{ endedBy: 'timeout', clocks: [5, 5] }, undefined],
  [{ endedBy: 'timeout' }, undefined],
  [{ endedBy: 'sunk', clocks: [0, 5] }, undefined],
])('in a duel that ended with %j, the clock that ran out is that of %s', (shared, who) => {
  expect(whoseClockRanOut(sharedTiming(shared))).toBe(who);
});
