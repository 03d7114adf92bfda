import { expect, it } from 'vitest';
import { DEVIATION, gamesToSettle } from '../../clients/web/ladder-progress.tsx';
import { PROVISIONAL_ABOVE } from '../../functions/players/rating.ts';
import { NEWCOMER } from '../../functions/ratings/rating.ts';

it("counts down from a dozen games to one, at the server's own thresholds", () => {
  expect(DEVIATION).toEqual({ first: NEWCOMER.deviation, settled: PROVISIONAL_ABOVE });
  expect([350, 200, 150, 111].map(gamesToSettle)).toEqual([12, 10, 7, 1]);
});
