// `peek` reads the stored duel without ending it, so in these tests only the sweeper can end one.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fastRandom } from '../../bench/support/fast-random.ts';
import { HOUR, SECOND } from '../../functions/platform/time.ts';
import { anySeed } from '../support/arbitraries.ts';
import { useBackend } from '../support/backend.ts';
import { stacked, startedDuel, waterOf } from '../support/play.ts';
import { atRevision } from '../support/revision.ts';

const backend = atRevision(useBackend());
const water = waterOf(stacked());
const sweepAfter = async (ms) => expect((await backend.after(ms, backend.sweep)).SweepFailures).toBe(0);
const msLeft = (game) => Date.parse(game.deadline) - backend.clock.time;

async function expectEndedAtDeadline(game) {
  await sweepAfter(msLeft(game) - 1);
  expect((await backend.peek(game)).game.endedBy).toBeUndefined();
  await sweepAfter(1);
  expect((await backend.peek(game)).game.endedBy).toBe('timeout');
}

it('the first sweep after the deadline ends a duel whose last move brought the deadline forward by hours', async () => {
  const { first, second, game } = await startedDuel(backend, { clock: { seconds: 86_400 } });
  await sweepAfter(24 * HOUR - 30 * SECOND);
  const before = (await first.act(game, 'shots', water[0])).game;
  await sweepAfter(HOUR);
  const after = (await second.act(game, 'shots', water[0])).game;
  expect([msLeft(before), msLeft(after)]).toEqual([23 * HOUR, 30 * SECOND]);
  await expectEndedAtDeadline(after);
});

// A reminder is never due within 12 s of the request that wrote it, with or without a clock. So no clock here is shorter.
it.each([
  [{ clock: { seconds: 12 } }, 0],
  [{ clock: { seconds: 900, increment: 60 } }, 0],
  [{ clock: { seconds: 86_400, increment: 2 }, turnSeconds: 50_000 }, 0],
  [{ clock: { seconds: 72_000, increment: 2 }, extraShot: true }, 1],
  [{ clock: { seconds: 86_400 } }, 2],
])(
  'with %j, the first sweep after the deadline ends a duel, whatever came before',
  async (rules, leastBroughtForward) => {
    let broughtForwardByHours = 0;
    const property = fc.asyncProperty(anySeed, async (seed) => {
      const random = fastRandom(seed);
      let { first, second, game } = await startedDuel(backend, rules);
      let [mover, waiter] = [first, second];
      // The last turn is always `first`'s, whose clock is likely to be the lower one.
      for (let move = 0, moves = 1 + random(4); move < moves || mover !== first; move++) {
        // `first` tends to move with seconds to spare, so the other's moves bring the deadline forward.
        const left = msLeft(game);
        let thinking = mover === first && random(4) ? Math.max(0, left - 1 - random(20 * SECOND)) : random(left);
        for (let sweeps = 1 + random(2); sweeps > 0; sweeps--) {
          const wait = random(2) ? thinking : random(thinking + 1);
          await sweepAfter(wait);
          thinking -= wait;
        }
        const shot = move > 4 || random(6) ? water[move] : { row: 2 * move, col: 0 };
        const next = (await backend.after(thinking, () => mover.act(game, 'shots', shot))).game;
        if (msLeft(game) - msLeft(next) > 2 * HOUR) broughtForwardByHours++;
        if (next.turn === 'opponent') [mover, waiter] = [waiter, mover];
        game = next;
      }
      await expectEndedAtDeadline(game);
    });
    await fc.assert(property, { seed: rules.clock.seconds, numRuns: 3, endOnFailure: true });
    expect(broughtForwardByHours).toBeGreaterThanOrEqual(leastBroughtForward);
  },
);
