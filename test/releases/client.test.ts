import { describe, expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { CLI } from '../../bench/support/process.ts';
import { launch, serve, tempFolder } from '../support/cli.ts';
import { across, eventually, stacked } from '../support/play.ts';
import { folderOf, RELEASES, releasesSince } from './releases.ts';

async function all(items) {
  const list = [];
  for await (const item of items) list.push(item);
  return list;
}

describe.each(RELEASES)('the clients of release %s, against main', async (release) => {
  const { BattleshipClient, verify } = await import(`${folderOf(release)}/dist/clients/sdk/index.js`);

  async function signUp(url, name) {
    const client = new BattleshipClient({ url, WebSocket });
    return Object.assign(client, (await client.signUp(name)).player);
  }

  it('play alone, read the boards and manage the player', async () => {
    const { url } = await serve('--data', tempFolder());
    const ada = await signUp(url, 'Ada');
    let game = await ada.createGame({ mode: 'ten-shot' });
    const { commitment } = game;
    await expect(ada.fire(game, { row: 10, col: 0 })).rejects.toMatchObject({ code: 'off-board', status: 422 });
    for (let col = 0; game.status === 'playing'; col++) ({ game } = await ada.fire(game, { row: 0, col }));
    expect(verify(game, commitment)).toEqual({ ok: true });
    expect(await ada.score(game)).toMatchObject({ score: game.score, finished: true, rank: 1 });

    const practice = await ada.placeShip(await ada.createGame({ mode: 'practice' }), across(0, 0, 3));
    expect((await ada.start(practice)).status).toBe('playing');
    await ada.deleteGame(practice);
    expect([await ada.save(game, 'Mine')]).toEqual(await all(ada.games({ saved: true })));

    await ada.replaceToken();
    expect(await ada.rename('Åda')).toEqual(await ada.me());
    expect(await all(ada.leaderboard({ period: 'all', players: [ada.id] }))).toMatchObject([
      { rank: 1, player: { id: ada.id, name: 'Åda' } },
    ]);
    expect(await ada.standing(ada.id, { around: 1 })).toMatchObject({ total: 1, above: [], below: [] });
    await ada.deleteMe();
    expect((await ada.leaderboardPage()).total).toBe(0);
  });

  it.each(['friend', 'anyone'])('play a duel with %s by pushes alone, and a rematch', async (opponent) => {
    const { url } = await serve('--data', tempFolder());
    const [ada, bob] = [await signUp(url, 'Ada'), await signUp(url, 'Bob')];
    const request = { mode: 'duel', opponent, rules: { fleet: [3], salvo: opponent === 'anyone' } };
    const hosted = await ada.createGame(request);
    const joined = await (hosted.invite ? bob.join(hosted.invite) : bob.createGame(request));
    const connections = [];

    async function play(client) {
      const neverPolls = { pollMs: 1e9, heartbeatMs: 1e9, signal: AbortSignal.timeout(20_000) };
      const onConnection = (connection) => connections.push(connection);
      for await (const game of client.watch(joined, { ...neverPolls, onConnection })) {
        if (game.status === 'finished') return game;
        const square = { row: 0, col: game.shots.length };
        if (game.turn === 'you') await (game.salvoSize ? client.salvo(game, [square]) : client.fire(game, square));
      }
    }
    const endings = Promise.all([play(ada), play(bob)]);
    await eventually(() => expect(connections.filter((it) => it === 'live')).toHaveLength(2));
    for (const client of [ada, bob]) await client.start(await client.placeFleet(joined, stacked([3])));

    expect((await endings).map((game) => game?.winner).sort()).toEqual(['opponent', 'you']);
    const offer = await ada.rematch(joined);
    expect((await bob.game(joined)).rematchId).toBe(offer.id);
    expect(await bob.rematch(joined)).toMatchObject({ id: offer.id, status: 'placing' });
    expect((await bob.resign(offer)).endedBy).toBe('aborted');
  });

  it('play in the terminal', async () => {
    const { url } = await serve('--data', tempFolder());
    const { child, done } = launch([`${folderOf(release)}/${CLI}`, 'play', '--url', url, '--data', tempFolder()]);
    child.stdin.end(['Ada', 'n', ...Array.from({ length: 10 }, (_, col) => `1 ${col + 1}`)].join('\n'));
    expect((await done).code).toBe(0);
    expect((await (await fetch(`${url}/v1/leaderboards/ten-shot`)).json()).items[0].player.name).toBe('Ada');
  });

  it.runIf(releasesSince('9ad3ce3').includes(release))('find a rated opponent, and keep an account', async () => {
    const { url } = await serve('--data', tempFolder());
    const [ada, bob] = [await signUp(url, 'Ada'), await signUp(url, 'Bob')];
    const [game] = await Promise.all([ada, bob].map((client) => client.findOpponent({ rated: true })));
    for (const client of [ada, bob]) await client.start(await client.placeFleet(game, stacked()));
    const first = game.first === 'you' ? ada : bob;
    await first.fire(await first.game(game), { row: 0, col: 0 });
    const ended = await bob.resign(game);
    expect([ended.ratingChange.you, (await bob.verify(ended)).ok]).toEqual([-162, true]);
    expect(await all(ada.ratings(ada.id))).toMatchObject([{ gameId: game.id, rating: 1662 }]);
    expect((await bob.shared((await ada.share(game)).code)).rated).toBe(true);
    expect((await bob.accept(await ada.challenge(bob.id))).status).toBe('placing');

    await ada.block(bob.id);
    const report = await ada.report({ playerId: bob.id, reason: 'stalling' });
    const tablet = new BattleshipClient({ url, WebSocket });
    await tablet.signIn({ code: (await ada.createLinkCode()).code });
    await tablet.signIn(await ada.createRecoveryKey());
    expect(await all(tablet.exportMe())).toMatchObject([{ blocks: [{ id: bob.id }], reports: [report] }]);
  });
});
