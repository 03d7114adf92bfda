import { expect } from 'vitest';

export const seek = (player, turnSeconds) =>
  player.ok('POST', '/v1/games', { mode: 'duel', opponent: 'anyone', rules: { turnSeconds } }, { key: 'k' });

export async function expectOneGameEach(players, games) {
  for (const [index, player] of players.entries()) {
    expect((await player.ok('GET', '/v1/games')).items).toMatchObject([{ id: games[index].id }]);
  }
}
