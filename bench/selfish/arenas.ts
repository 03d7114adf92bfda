// Arena points from one's own accounts, while nobody else is looking for a game there.
import { SECOND } from '../../functions/platform/time.ts';
import { begin, type Player } from './player.ts';
import type { Strategy } from './strategy.ts';
import type { World } from './world.ts';

const DUEL_MS = 15 * SECOND;

/** Resolves to false, and leaves no wait behind, if the two are not paired. */
async function beat(world: World, arenaId: string, winner: Player, loser: Player): Promise<boolean> {
  const wait = (await loser.search({ arenaId })).body;
  const game = (await winner.search({ arenaId })).body;
  if (game.id !== wait.id) {
    await Promise.all([loser.act(wait, 'resign'), winner.act(game, 'resign')]);
    return false;
  }
  await begin({ host: loser, guest: winner, game });
  world.clock.time += DUEL_MS;
  await loser.act(game, 'resign');
  return true;
}

export const feeding: Strategy = {
  title: `Beat new accounts in an hour's arena, one duel every ${DUEL_MS / SECOND} s`,
  async play(world) {
    const cheat = await world.account();
    const arena = (await cheat.must<{ items: [{ id: string; endsAt: string }] }>('GET', '/arenas')).items[0];
    const isOpen = () => world.clock.time < Date.parse(arena.endsAt);
    let accounts = 0;
    for (; isOpen(); accounts++) {
      const feeder = await world.account();
      while (isOpen() && (await beat(world, arena.id, cheat, feeder)));
    }
    const path = `/arenas/${arena.id}/standings/players/${cheat.id}`;
    const { points } = (await cheat.must<{ entry: { points: number } }>('GET', path)).entry;
    return { result: `${accounts} accounts gave it ${points} points`, isContained: points <= 3 * accounts };
  },
};
