import { expect, it } from 'vitest';
import { earlierInSeries, winsIn } from '../../clients/web/game/series.ts';

it('a series follows the rematches back, past other duels and a declined offer', async () => {
  const duels = [
    { id: 'later' },
    { id: 'third', rematchId: 'later' },
    { id: 'declined' },
    { id: 'second', rematchId: 'third', winner: 'you' },
    { id: 'other', rematchId: 'another', winner: 'you' },
    { id: 'first', rematchId: 'second', winner: 'opponent' },
  ].map((duel) => ({ ...duel, shots: [] }));
  const earlier = await earlierInSeries('third', duels);
  expect(earlier.map(({ id }) => id)).toEqual(['second', 'first']);
  expect(winsIn([...earlier, { winner: 'you' }, {}])).toEqual({ you: 2, opponent: 1 });
});

it('a duel that is no rematch reads less than one page of a long list', async () => {
  let read = 0;
  function* duels() {
    while (read < 1_000) yield { id: `duel ${read++}`, shots: [{}] };
  }
  expect(await earlierInSeries('lone', duels())).toEqual([]);
  expect(read).toBeLessThan(20);
});

it.each([
  [16, ['second', 'first']],
  [200, []],
])('%i cancelled offers within a series cannot cut its score short', async (count, found) => {
  const offers = new Array(count).fill({ id: 'offer', shots: [] });
  const duels = [{ id: 'second', rematchId: 'third' }, ...offers, { id: 'first', rematchId: 'second' }];
  expect((await earlierInSeries('third', duels)).map(({ id }) => id)).toEqual(found);
});
