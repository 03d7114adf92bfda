import { expect } from 'vitest';
import { joinedDuel, nearlyFinish, startedDuel } from './play.ts';

const BOARD = '/v1/leaderboards/ten-shot';
const SHOT = { row: 0, col: 0 };
let ruleSets = 0;

/** Each sets a scene, and gives the request to break and a check of its answer and its effect. */
export const scenesFor = (backend) => ({
  async 'sign-up'() {
    const check = async ({ token }) => expect((await backend.as(token).ok('GET', '/v1/players/me')).name).toBe('Ada');
    return { request: ['POST', '/v1/players', { name: 'Ada' }], check };
  },
  async 'a link code'(player) {
    const check = async ({ code }) =>
      expect((await backend.anyone.ok('POST', '/v1/sessions', { code })).player.id).toBe(player.id);
    return { player, request: ['POST', '/v1/players/me/link-codes'], check };
  },
  async 'a recovery key'(player) {
    const check = async (key) =>
      expect((await backend.anyone.ok('POST', '/v1/sessions', key)).player.id).toBe(player.id);
    return { player, request: ['POST', '/v1/players/me/recovery-key'], check };
  },
  async 'a sign-in'(player) {
    const { code } = await player.ok('POST', '/v1/players/me/link-codes');
    const check = async ({ token }) =>
      expect((await backend.as(token).ok('GET', '/v1/players/me/sessions')).items).toHaveLength(2);
    return { request: ['POST', '/v1/sessions', { code }], check };
  },
  async 'a report'(player) {
    const { id } = await backend.signUp();
    const check = async (made) => expect((await backend.admin.show(id)).reports).toMatchObject([{ id: made.id }]);
    return { player, request: ['POST', '/v1/reports', { playerId: id, reason: 'name' }], check };
  },
  async 'a new token'(player) {
    return {
      player,
      request: ['POST', '/v1/players/me/token'],
      check: ({ token }) => backend.as(token).ok('GET', '/v1/players/me'),
    };
  },
  async 'a new game with an invite'(player) {
    async function check(game) {
      expect((await player.ok('GET', '/v1/games')).items).toEqual([game]);
      await (await backend.signUp()).ok('POST', '/v1/games/join', { invite: game.invite });
    }
    return { player, request: ['POST', '/v1/games', { mode: 'duel', opponent: 'friend' }], check };
  },
  async joining(player) {
    const { invite } = await (await backend.signUp()).create({ mode: 'duel', opponent: 'friend' });
    return {
      player,
      request: ['POST', '/v1/games/join', { invite }],
      check: (game) => expect(game).toMatchObject({ status: 'placing', version: 2 }),
    };
  },
  async 'waiting for anyone'(player) {
    const body = { mode: 'duel', opponent: 'anyone', rules: { turnSeconds: 100 + ruleSets++ } };
    return {
      player,
      request: ['POST', '/v1/games', body],
      check: async ({ id }) => expect((await (await backend.signUp()).create(body)).id).toBe(id),
    };
  },
  async 'meeting anyone'(player) {
    const body = { mode: 'duel', opponent: 'anyone', rules: { turnSeconds: 100 + ruleSets++ } };
    const { id } = await (await backend.signUp()).create(body);
    return {
      player,
      request: ['POST', '/v1/games', body],
      check: async () => expect((await player.ok('GET', '/v1/games')).items).toMatchObject([{ id }]),
    };
  },
  async "a duel's shot"() {
    const { first, game } = await startedDuel(backend);
    const check = (answer) =>
      expect(answer).toMatchObject({ result: 'hit', game: { version: game.version + 1, turn: 'opponent' } });
    return { player: first, request: ['POST', `/v1/games/${game.id}/shots`, SHOT], check };
  },
  async 'a rematch'() {
    const { host, guest, game } = await joinedDuel(backend);
    await guest.act(game, 'resign');
    const check = async ({ id }) => expect(await guest.act(game, 'rematch')).toMatchObject({ id, status: 'placing' });
    return { player: host, request: ['POST', `/v1/games/${game.id}/rematch`], check };
  },
  async 'the last shot'(player) {
    const { game, lastShot } = await nearlyFinish(backend, player, [1, 2, 3, 4, 5]);
    async function check(answer) {
      expect(answer).toMatchObject({ result: 'sunk', game: { score: 30, version: 6 } });
      await backend.sweep();
      for (const period of ['all', 'week', 'day'])
        await player.ok('GET', `${BOARD}/players/${player.id}?period=${period}`);
    }
    return { player, request: ['POST', `/v1/games/${game.id}/shots`, lastShot], check };
  },
  async 'deleting a game'(player) {
    const game = await player.create();
    return {
      player,
      request: ['DELETE', `/v1/games/${game.id}`],
      check: async () => expect((await player.ok('GET', '/v1/games')).items).toEqual([]),
    };
  },
  async 'the game list'(player) {
    const game = await player.create();
    return { player, request: ['GET', '/v1/games'], check: ({ items }) => expect(items).toEqual([game]) };
  },
  async 'a socket ticket'(player) {
    return { player, request: ['POST', '/v1/socket-tickets'], check: ({ url }) => expect(url).toContain('?ticket=') };
  },
  async 'a leaderboard page'() {
    const page = await backend.anyone.ok('GET', `${BOARD}?limit=3`);
    return { request: ['GET', `${BOARD}?limit=3`], check: (answer) => expect(answer).toEqual(page) };
  },
});
