// A C# player against a TypeScript player.
import { describe, expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { BattleshipClient } from '../../clients/sdk/index.ts';
import { RUNTIMES } from './build.ts';
import { startMeddling } from './proxy.ts';
import { playInTypeScript, runCheck, runProgram, startServer } from './support.ts';

const WHOLE = { Ok: true, Coverage: 'whole' };
const SMALL = { ruleSets: { classic: { title: 'Small', rules: { size: 6, fleet: [4, 3, 3] } } } };

/** The C# player reaches the server at `url`, and the TypeScript player directly. */
async function duel(runtime, server, { url = server.url, ruleSet = 'classic', env = {} }) {
  const [csharp, typescript] = await Promise.all([
    runCheck(runtime, ['Duels.Play', url, ruleSet], env),
    playInTypeScript(server.url, { ruleSet, rated: true }),
  ]);
  expect(typescript.proof).toEqual({ ok: true, coverage: 'whole' });
  expect([csharp.winner, typescript.game.winner].sort()).toEqual(['opponent', 'you']);
  const received = typescript.game.incoming.map(({ row, col, result }) => ({ row, col, result }));
  return { csharp, game: typescript.game, received };
}

/** Adds a field to every object, and gives values that no release has to the enums that decide nothing. */
function modernise(value) {
  if (typeof value !== 'object' || value === null) return value;
  for (const inner of Object.values(value)) modernise(inner);
  if (Array.isArray(value)) return value;
  if (value.opponent?.name) value.opponent.level = 'admiral';
  if (value.first) value.first = 'both';
  return Object.assign(value, { newField: { list: [1.5, null] } });
}

describe.each(Object.keys(RUNTIMES))('on %s', (runtime) => {
  it.each([
    ['classic', 10, { CULTURE: 'tr-TR' }],
    ['quick', 8, { CULTURE: 'ar-SA', MAIN_THREAD: '1' }],
  ])('both finish a live rated duel of %s on a board of %i, and verify it, with %j', async (ruleSet, size, env) => {
    const { csharp, game, received } = await duel(runtime, await startServer(), { ruleSet, env });
    expect(game).toMatchObject({ rated: true, endedBy: 'sunk', rules: { size }, opponent: { name: 'Çağrı' } });
    expect(csharp).toMatchObject({ proof: WHOLE, shots: received, change: game.ratingChange.opponent });
    expect(csharp.connections.at(-1)).toBe('Live');
  });

  it('no shot is lost or doubled through a proxy that loses replies, cuts sockets and adds what is unknown', async () => {
    const server = await startServer({ config: SMALL });
    const [keys, counts] = [new Set(), { answers: 0, pushes: 0, lostShots: 0, cuts: 0 }];
    const url = await startMeddling(server.url, {
      onAnswer({ url, headers }, body) {
        modernise(body);
        const isShot = url.endsWith('/shots');
        if (isShot) keys.add(headers['idempotency-key']);
        if (++counts.answers % 4 !== 0) return;
        counts.lostShots += Number(isShot);
        return 'lose';
      },
      onPush: (message) =>
        ++counts.pushes % 5 === 0 && ++counts.cuts ? 'cut' : [{ type: 'weather', game: 3 }, modernise(message)],
    });
    const { csharp, received } = await duel(runtime, server, { url });
    expect(csharp).toMatchObject({ proof: WHOLE, shots: received });
    expect(keys.size).toBe(received.length);
    expect(Math.min(counts.lostShots, counts.cuts)).toBeGreaterThan(1);
    expect(csharp.connections.join()).toMatch(/Live.*(Polling|Offline).*Live/);
  });

  it('a server that lies about one shot fails the proof', async () => {
    const server = await startServer({ config: SMALL });
    let shots = 0;
    const url = await startMeddling(server.url, {
      onAnswer: (_request, body) =>
        body?.result && ++shots === 2 && Object.assign(body, { result: body.result === 'miss' ? 'hit' : 'miss' }),
      onPush: (message) => [message],
    });
    expect((await duel(runtime, server, { url })).csharp.proof).toMatchObject({ Ok: false, Flaw: 'false-answer' });
  });

  it('the MonoBehaviour sample plays a whole duel on one thread, with no socket and no thread pool', async () => {
    // With no socket each turn waits for a poll, so this fleet leaves few misses.
    const config = { ruleSets: { classic: { title: 'Tiny', rules: { size: 6, fleet: [6] } } } };
    const server = await startServer({ config, seed: 1 });
    const [csharp, { game }] = await Promise.all([
      runCheck(runtime, ['Duels.PlayInWebGL', server.url], { MAIN_THREAD: '1' }),
      playInTypeScript(server.url, {}, 'hard'),
    ]);
    const line = `Winner: ${game.winner === 'you' ? 'opponent' : 'you'}. Proof: whole.`;
    expect([game.endedBy, csharp]).toEqual(['sunk', { line, hasPoolRun: false }]);
  });
});

it('the console sample plays a live duel against itself', async () => {
  const { url } = await startServer({ config: SMALL });
  const outputs = await Promise.all([1, 2].map(() => runProgram('.NET 8', 'ConsoleDuel', [url])));
  expect(outputs.map((output) => output.trim().split('\n').at(-1)).sort()).toEqual([
    'Winner: opponent. Proof: whole.',
    'Winner: you. Proof: whole.',
  ]);
});

it('the console sample says so if its opponent leaves at once', async () => {
  const { url } = await startServer();
  const leaver = new BattleshipClient({ url, WebSocket });
  await leaver.signUp('Bob');
  const leaving = leaver.findOpponent().then((duel) => leaver.resign(duel));
  const [output] = await Promise.all([runProgram('.NET 8', 'ConsoleDuel', [url]), leaving]);
  expect(output).toMatch(/The duel never began: resigned.\n$/);
});
