import { describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { BattleshipClient as NewClient } from '../../clients/sdk/index.ts';
import { useBackend } from '../support/backend.ts';
import { battleship, tempFolder } from '../support/cli.ts';
import { eventually, stacked } from '../support/play.ts';
import { folderOf, RELEASES, releasesSince } from './releases.ts';
import { serveFrom } from './servers.ts';

/** Each of these is extended for one reason only. */
const EXTENDED = [{ size: 12 }, { fleet: [6] }, { clock: { seconds: 600, increment: 0 } }];
const UPGRADE_REQUIRED = { code: 'upgrade-required', status: 426, retryable: false };

const backend = useBackend({ now: Date.now });

async function all(items) {
  const list = [];
  for await (const item of items) list.push(item);
  return list;
}

const idsOf = (games) => games.map(({ id }) => id).sort();

/** Starts a duel, and has the player who is first fire once. */
async function playOneShot(game, clients) {
  for (const client of clients) await client.start(await client.placeFleet(game, stacked(game.rules.fleet)));
  const [one, other] = clients;
  await ((await one.game(game)).turn === 'you' ? one : other).fire(game, { row: 9, col: 9 });
}

describe.each(RELEASES)('the SDK of release %s, among extended duels', async (release) => {
  const { BattleshipClient: OldClient } = await import(`${folderOf(release)}/dist/clients/sdk/index.js`);
  const hasInbox = releasesSince('9ad3ce3').includes(release);

  /** Ada has the release's SDK on one device and main's on another. Bob has main's. `frames` are all that the old device is sent. */
  async function scene() {
    const { url } = backend;
    const frames = [];
    class NotingSocket extends WebSocket {
      constructor(address) {
        super(address);
        this.on('message', (data) => frames.push(String(data)));
      }
    }
    const old = new OldClient({ url, WebSocket: NotingSocket });
    const [newer, bob] = [new NewClient({ url, revision: 2, WebSocket }), new NewClient({ url, revision: 2 })];
    const { player } = await old.signUp('Ada');
    const { code } = await backend.as(old.token).ok('POST', '/v1/players/me/link-codes');
    await newer.account.signIn({ code });
    await bob.account.signUp('Bob');
    return { old, newer, bob, frames, challenge: (rules) => bob.challenge(player.id, rules) };
  }

  it('plays a classic duel by pushes alone, and hears nothing of the others', async () => {
    const { old, newer, bob, frames, challenge } = await scene();
    const { invite } = await bob.createGame({ mode: 'duel', opponent: 'friend', rules: { fleet: [3] } });
    const classic = await old.join(invite);
    const stop = new AbortController();
    onTestFinished(() => stop.abort());
    const neverPolls = { pollMs: 1e9, heartbeatMs: 1e9, signal: stop.signal };
    const [watched, inboxes, heardByNewer] = [[], [], new Set()];
    const collect = async (values, into) => {
      for await (const value of values) into.push(value);
    };
    const watches = [
      collect(old.watch(classic, neverPolls), watched),
      hasInbox && collect(old.watchInbox(neverPolls), inboxes),
    ];
    newer.messages.subscribe('game', ({ game }) => heardByNewer.add(game.id), { signal: stop.signal });
    await eventually(() => expect(frames.join()).toContain('ready'));
    for (const client of [old, bob]) await client.start(await client.placeFleet(classic, stacked([3])));
    if (classic.first === 'opponent') await bob.fire(classic, { row: 9, col: 9 });

    const extended = [];
    for (const [col, rules] of EXTENDED.entries()) {
      const game = await newer.accept(await challenge(rules));
      await playOneShot(game, [newer, bob]);
      await bob.resign(game);
      await bob.rematch(game);
      extended.push(game, await newer.rematch(game));
      await eventually(() => expect(watched.at(-1)).toMatchObject({ turn: 'you', shots: { length: col } }));
      if ((await old.fire(classic, { row: 0, col })).game.turn) await bob.fire(classic, { row: 8, col });
    }
    // The rematch is pushed last, so anything about the other duels would have arrived before it.
    const rematch = await bob.rematch(classic);
    await eventually(() => expect(watched.at(-1)).toMatchObject({ winner: 'you', rematchId: rematch.id }));
    if (hasInbox) await eventually(() => expect(idsOf(inboxes.at(-1))).toEqual([rematch.id]));
    await eventually(() => expect([...heardByNewer]).toContain(extended.at(-1).id));
    stop.abort();
    await Promise.all(watches);

    const heardByOld = JSON.stringify([frames, inboxes]);
    expect(frames.join()).toContain(classic.id);
    expect(idsOf(extended).filter((id) => heardByOld.includes(id))).toEqual([]);
  });

  it('pages past them, in its list of games and in its inbox', async () => {
    const { old, newer, challenge } = await scene();
    const [classic, extended] = [[], []];
    const create = (client, rules?) => client.createGame({ mode: 'duel', opponent: 'friend', rules });
    extended.push(await challenge(EXTENDED[0]));
    for (let round = 0; round < 2; round++) {
      classic.push(await create(old));
      for (const rules of EXTENDED) extended.push(await create(newer, rules));
    }
    expect(idsOf(await all(old.games({ limit: 1 })))).toEqual(idsOf(classic));
    expect(idsOf((await newer.inbox()).items)).toEqual(idsOf([...classic, ...extended]));
    if (!hasInbox) return;

    async function inboxFrom(cursor?) {
      const { items, nextCursor } = await old.inbox({ limit: 1, cursor });
      return nextCursor ? [...items, ...(await inboxFrom(nextCursor))] : items;
    }
    expect(idsOf(await inboxFrom())).toEqual(idsOf(classic));
  });

  it.each(EXTENDED)('is told to upgrade for an invite or a challenge with %j, which stay open', async (rules) => {
    const { old, newer, bob, challenge } = await scene();
    const { invite } = await bob.createGame({ mode: 'duel', opponent: 'friend', rules });
    const offer = await challenge(rules);
    const calls = [() => old.join(invite), () => old.game(offer)];
    if (hasInbox)
      calls.push(
        () => old.previewInvite(invite),
        () => old.accept(offer),
      );
    for (const call of calls) await expect(call()).rejects.toMatchObject(UPGRADE_REQUIRED);
    expect((await newer.game(offer)).status).toBe('waiting');
    expect((await newer.join(invite)).status).toBe('placing');
  });
});

describe.each(RELEASES)('the server of release %s', (release) => {
  async function serve(checkout, data) {
    const server = await serveFrom(checkout, ['--data', data]);
    onTestFinished(() => server.stop('SIGKILL'));
    return server;
  }

  it("plays a classic duel with main's terminal", async () => {
    const { url } = await serve(folderOf(release), tempFolder());
    const answers = ['Ada', 'c', 'e', 'c', 'y', 'A1', 'resign', 'n'];
    const { code, stdout } = await battleship(
      ['play', 'duel', '--url', url, '--data', tempFolder()],
      answers.join('\n'),
    );
    expect(stdout).toMatch(/3\. Sea Battle.*\nWhich rules.*\nClassic: 10 by 10.*You fired at \(1, 1\).*Verified/s);
    expect(code).toBe(0);
  });

  it("plays on in main's classic duel after a rollback, and leaves an extended one untouched", async () => {
    const data = tempFolder();
    const before = await serve('.', data);
    const [ada, bob] = [await before.signUp('Ada'), await before.signUp('Bob')];
    const clientOf = ({ url }, { token }) => new NewClient({ url, token, revision: 2, retries: 0 });
    const players = [clientOf(before, ada), clientOf(before, bob)];
    const games = [];
    for (const ruleSet of ['classic', 'quick']) {
      const { id, invite } = await players[0].createGame({ mode: 'duel', opponent: 'friend', ruleSet });
      await players[1].join(invite);
      for (const client of players) await client.start(await client.placeFleet(id, 'random'));
      games.push(await players[0].game(id));
    }
    const [classic, extended] = games;
    await before.stop();

    const rolledBack = await serve(folderOf(release), data);
    const shooter = rolledBack.as((classic.turn === 'you' ? ada : bob).token);
    await shooter.act(classic, 'shots', { row: 0, col: 0 });
    const refusal = { status: 503, body: { detail: 'This data was stored by a newer release of the server.' } };
    expect(await shooter.call('POST', `/v1/games/${extended.id}/resign`)).toMatchObject(refusal);
    // A release refuses a whole page if it cannot read one of the games on it.
    for (const path of [`/v1/games/${extended.id}`, '/v1/games'])
      expect(await shooter.call('GET', path)).toMatchObject(refusal);
    await rolledBack.stop();

    const client = clientOf(await serve('.', data), ada);
    expect(await client.game(extended)).toEqual(extended);
    expect(await client.game(classic)).toMatchObject({ ruleSet: 'classic', version: classic.version + 1 });
  });
});
