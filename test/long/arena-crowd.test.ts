// A small run of the arena that `npm run bench:crowd -- arena` plays with 1,000 players.
import { expect, it } from 'vitest';
import { RELEASE } from '../../bench/crowd/case.ts';
import { arena } from '../../bench/crowd/cases/arena.ts';
import { trialsOf } from '../../bench/crowd/trials.ts';

it('with faults, no-shows and late finishes, the standings are exact and nobody is in two games', async () => {
  const result = await trialsOf(arena, RELEASE).run('main', { players: 50, minutes: 10 });
  expect(result).toMatchObject({ wrongStandings: 0, doubleSeats: 0 });
  for (const seen of ['counted', 'late', 'aborted', 'faults']) expect(result[seen], seen).toBeGreaterThan(0);
});
