import { expect, it } from 'vitest';
import { gamesToSettle } from '../../clients/web/ladder-progress.tsx';

it('counts down from a dozen games to one', () => {
  expect([350, 200, 150, 111].map(gamesToSettle)).toEqual([12, 10, 7, 1]);
});
