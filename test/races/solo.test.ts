import { describe, expect, it } from 'vitest';
import { toPoint, toSquare } from '../../functions/engine/index.ts';
import { outcomeOf, tally, times } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { waterOf } from '../support/play.ts';

const backend = useBackend();

async function fireAtOnce(shotFor, options?) {
  const player = await backend.signUp();
  const game = await player.create();
  const water = waterOf((await backend.peek(game)).game.ships);
  // Only `conflict` is retried, so any 5xx shows.
  async function fire(shot) {
    const answer = await player.attempt(game, 'shots', shot, options);
    return answer.body.code === 'conflict' ? fire(shot) : { ...answer, shot };
  }
  const answers = await times(50, (index) => fire(shotFor(water, index)));
  return { answers, outcomes: tally(answers.map(outcomeOf)), stored: (await backend.peek(game)).game.shots };
}

describe('50 shots at once', () => {
  it('at different squares: ten are accepted, and those are stored', async () => {
    const { answers, outcomes, stored } = await fireAtOnce((water, index) => water[index]);
    expect(outcomes).toEqual({ 200: 10, '409 game-over': 40 });
    expect(new Set(stored)).toEqual(
      new Set(answers.filter(({ status }) => status === 200).map(({ shot }) => toSquare(shot))),
    );
  });

  it('at one square: one is accepted', async () => {
    const { outcomes, stored } = await fireAtOnce(() => toPoint(42));
    expect([outcomes, stored]).toEqual([{ 200: 1, '409 already-fired': 49 }, [42]]);
  });

  it('aimed in one turn, at different squares: one is accepted', async () => {
    const { outcomes, stored } = await fireAtOnce((water, index) => water[index], { headers: { 'shots-before': '0' } });
    expect([outcomes, stored.length]).toEqual([{ 200: 1, '409 not-your-turn': 49 }, 1]);
  });

  it('with one key: one shot, and 50 equal answers', async () => {
    const { answers, outcomes, stored } = await fireAtOnce(() => toPoint(42), { key: 'key' });
    expect([outcomes, stored]).toEqual([{ 200: 50 }, [42]]);
    expect(new Set(answers.map(({ body }) => JSON.stringify(body))).size).toBe(1);
  });
});

it('50 creations with one key make one game', async () => {
  const player = await backend.signUp();
  const games = await times(50, () => player.ok('POST', '/v1/games', { mode: 'ten-shot' }, { key: 'key' }));
  expect(new Set(games.map(({ commitment }) => commitment)).size).toBe(1);
  expect((await player.ok('GET', '/v1/games')).items).toHaveLength(1);
});
