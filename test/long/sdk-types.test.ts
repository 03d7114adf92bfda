import { readdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { BattleshipClient } from '../../clients/sdk/index.ts';
import { DAY } from '../../functions/platform/time.ts';
import { useBackend } from '../support/backend.ts';
import { tempFolder } from '../support/cli.ts';
import { across, finish, joinedDuel, startedDuel } from '../support/play.ts';
import { beat, newcomers } from '../support/ratings.ts';

const backend = useBackend();
const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
const { options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');

const errorsIn = (file) =>
  ts
    .getPreEmitDiagnostics(ts.createProgram([file], options))
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'));

it('the types narrow on mode, status and result, and the flat ones take what they always did', () => {
  expect(errorsIn('test/fixtures/narrowing.ts')).toEqual([]);
});

async function stagesWithChessClock() {
  const [ada, bob] = (await newcomers(backend, 2)).map(
    ({ token }) => new BattleshipClient({ url: backend.url, token, revision: 2 }),
  );
  const waiting = await ada.createGame({ mode: 'duel', opponent: 'friend', ruleSet: 'quick' });
  const games = [waiting, await bob.join(waiting.invite)];
  for (const client of [ada, bob]) games.push(await client.start(await client.placeFleet(waiting, 'random')));
  const { game } = await (waiting.first === 'you' ? ada : bob).fire(waiting, { row: 7, col: 7 });
  expect(Object.keys(game)).toEqual(expect.arrayContaining(['ruleSet', 'clocks', 'turnStartedAt']));
  return [...games, game, await ada.resign(game), await ada.resign(await ada.rematch(game))];
}

/** A game at every stage of every mode, as the server sends it. */
async function everyStage() {
  const [ada, bob] = await newcomers(backend, 2);
  const games = [
    await ada.create(),
    await ada.create({ mode: 'ten-shot', debug: true }),
    await finish(backend, ada, [1]),
  ];
  const practice = await ada.act(await ada.create({ mode: 'practice' }), 'ships', across(0, 0, 3));
  games.push(practice, await ada.act(practice, 'start'));
  for (const col of [0, 1, 2]) games.push((await ada.act(practice, 'shots', { row: 0, col })).game);

  const invited = await ada.create({ mode: 'duel', opponent: 'friend' });
  await ada.act(invited, 'share');
  games.push(invited, await ada.act(await ada.act(invited, 'fleet', { random: true }), 'start'));
  games.push(await ada.create({ mode: 'duel', opponent: 'computer' }), await beat(ada, bob));
  const placing = await joinedDuel(backend);
  games.push(placing.game, await placing.host.act(placing.game, 'resign'));
  const offer = await placing.host.act(placing.game, 'rematch');
  games.push(
    offer,
    await placing.host.act(placing.game, 'save', { label: 'Kept' }),
    await placing.guest.act(offer, 'resign'),
  );
  const { first, second, game } = await startedDuel(backend, { fleet: [1], salvo: true });
  games.push(game, (await first.act(game, 'salvos', { shots: [{ row: 0, col: 0 }] })).game, await second.get(game));
  games.push(...(await stagesWithChessClock()));
  return [...games, await backend.after(8 * DAY, () => ada.get(invited))];
}

it('real games have exactly the fields that their narrow types allow', async () => {
  const games = await everyStage();
  expect(new Set(games.map(({ mode, status }) => mode + status)).size).toBe(9);
  const file = `${tempFolder()}/games.mts`;
  const declarations = games.map((game, at) => `export const game${at}: Game = ${JSON.stringify(game)};`);
  writeFileSync(file, [`import type { Game } from '${resolve('clients/sdk/games.js')}';`, ...declarations].join('\n'));
  expect(errorsIn(file)).toEqual([]);
});

it("the web and terminal games have no `!` or cast on a game's fields", () => {
  const files = ['web', 'terminal'].flatMap((folder) =>
    readdirSync(`clients/${folder}`, { recursive: true }).flatMap((name) =>
      /\.tsx?$/.test(name) ? `clients/${folder}/${name}` : [],
    ),
  );
  const program = ts.createProgram(files, options);
  const checker = program.getTypeChecker();
  const found = [];
  function visit(node) {
    const isOverruled = ts.isNonNullExpression(node) || (ts.isAsExpression(node) && node.type.getText() !== 'const');
    if (isOverruled && /^(game|duel|shot|ship|rules|endedBy)\b/.test(node.expression.getText()))
      found.push(node.getText());
    const field = isOverruled && checker.getSymbolAtLocation(node.expression);
    if (field?.declarations?.some((it) => /sdk\/(schema|games)\.ts$/.test(it.getSourceFile().fileName)))
      found.push(node.getText());
    ts.forEachChild(node, visit);
  }
  for (const file of files) visit(program.getSourceFile(file));
  expect(found).toEqual([]);
});
