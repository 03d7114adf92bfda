import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { fastRandom } from '../../bench/support/fast-random.ts';
import { BattleshipClient } from '../../clients/sdk/index.ts';
import { chooseShots, gridOf } from '../../functions/engine/index.ts';
import { startTestServer } from '../../local/testing.ts';
import { launch } from '../support/cli.ts';
import { DOTNET_ENV, programOf, RUNTIMES } from './build.ts';

export async function startServer(options?) {
  const server = await startTestServer(options);
  onTestFinished(() => server.close());
  return server;
}

/** Resolves to what the program printed. */
export async function runProgram(runtime, project, args, env?) {
  const options = { command: RUNTIMES[runtime], env: { ...DOTNET_ENV, ...env } };
  const { code, stdout, stderr } = await launch([programOf(project, runtime), ...args], options).done;
  expect([code, stderr]).toEqual([0, '']);
  return stdout;
}

/** Runs one method of Runner/, and resolves to the JSON that it printed, if any. */
export const runCheck = async (runtime, args, env?) =>
  JSON.parse((await runProgram(runtime, 'Runner', args, env)) || 'null');

/** A TypeScript player finds a stranger, and fires as the computer would at this level until the duel ends. */
export async function playInTypeScript(url, search, level = 'easy') {
  const client = new BattleshipClient({ url, WebSocket, revision: 2 });
  await client.signUp('Ada');
  const duel = await client.findOpponent(search);
  await client.start(await client.placeFleet(duel, 'random'));
  const random = fastRandom(1);
  for await (const game of client.follow(duel)) {
    if (game.status === 'finished') return { game, proof: await client.verify(game) };
    if (game.turn === 'you')
      await client.fire(game, gridOf(game.rules).toPoint(chooseShots(level, game, 1, random)[0]));
  }
}
