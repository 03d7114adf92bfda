// The terminal's duels under a server's own rules. They run in this process, which is far cheaper than starting the command.
import { PassThrough } from 'node:stream';
import { describe, expect, it, onTestFinished } from 'vitest';
import { BattleshipClient } from '../../clients/sdk/index.ts';
import { playDuel } from '../../clients/terminal/duel.ts';
import { Profiles } from '../../clients/terminal/profiles.ts';
import { chooseSet, parseSet } from '../../clients/terminal/rule-sets.ts';
import { Stopped, Terminal } from '../../clients/terminal/terminal.ts';
import { PRESETS } from '../../functions/engine/index.ts';
import { toConfig } from '../../functions/platform/config.ts';
import { startBackend, useBackend } from '../support/backend.ts';
import { tempFolder } from '../support/cli.ts';
import { eventually, stacked } from '../support/play.ts';

const THREE_DAYS = 259_200;

const configWith = (options) => toConfig(options, { whole: 'The config', strict: true });

function openTerminal(answers, columns?) {
  const [input, output] = [new PassThrough(), Object.assign(new PassThrough(), { columns })];
  let text = '';
  output.on('data', (chunk) => (text += chunk));
  const type = (...lines) => input.write(lines.map((line) => `${line}\n`).join(''));
  type(...answers);
  return { terminal: new Terminal(input, output), type, text: () => text };
}

/** Signs Ada in, and gives her own client beside a way to run `play duel` as her. */
async function asAda({ url }) {
  const profiles = new Profiles(tempFolder(), url);
  const { client, player } = await profiles.askWho(openTerminal(['Ada']).terminal);
  function start(answers, columns?) {
    const { terminal, type, text } = openTerminal(['Ada', ...answers], columns);
    const done = playDuel(terminal, profiles).catch((error) => expect(error).toBeInstanceOf(Stopped));
    onTestFinished(() => {
      terminal.interrupt();
      return done;
    });
    return { type, done: done.then(text), says: (words) => eventually(() => expect(text()).toContain(words)) };
  }
  const play = (answers, columns?) => start([...answers, 'quit'], columns).done;
  return { client, id: player.id, start, play, lastDuel: async () => (await client.gamesPage()).items[0] };
}

async function newClient({ url }, name) {
  const client = new BattleshipClient({ url, revision: 2 });
  await client.account.signUp(name);
  return client;
}

describe('on a default server', () => {
  const backend = useBackend({ now: Date.now });

  it.each([
    [['c', 'e', 'c'], 'classic', THREE_DAYS],
    [['f', 's'], 'seaBattle', THREE_DAYS],
    [['friend', 'SAL'], 'salvo', THREE_DAYS],
    [['a', 'sea battle'], 'seaBattle', 60],
    [['r'], 'classic', 60],
    [['o'], 'quick', 60],
    [['f', '5'], 'grand', THREE_DAYS],
    [['l', 'g'], 'grand', 60],
    [['l', 'q'], 'quick', THREE_DAYS],
  ])('the answers %j give the set %s, with %i s a turn', async (answers, ruleSet, turnSeconds) => {
    const ada = await asAda(backend);
    await ada.start(answers).says(answers[0] === 'c' ? 'Place your fleet' : 'Waiting for an opponent');
    expect(await ada.lastDuel()).toMatchObject({ ruleSet, rules: { turnSeconds }, rated: 'ro'.includes(answers[0]) });
  });

  it('the inbox, an offer and an invite name their sets', async () => {
    const [ada, bob] = [await asAda(backend), await newClient(backend, 'Bob')];
    await bob.createGame({ mode: 'duel', opponent: 'friend', playerId: ada.id, ruleSet: 'quick' });
    expect(await ada.play(['1', 'n'])).toMatch(
      /1\. Bob: duel offered, \d+ days left\. Quick\.\n.*\nQuick: 8 by 8,.* 1:30 in all, and gains 2 s with each shot\. Live: on the chess clock\.\nBob offers/,
    );
    const { invite } = await bob.createGame({ mode: 'duel', opponent: 'friend', ruleSet: 'grand', live: true });
    expect(await ada.play(['j', invite])).toMatch(/code\?\nGrand: 12 by 12,.* Live: 1 minute a turn\.\n/);
  });
});

describe('on a server that plays only its own sets', () => {
  const backend = useBackend({
    config: configWith({
      customRules: false,
      ruleSets: {
        classic: false,
        quick: { title: 'Quick', rules: { size: 8, fleet: [4, 3, 2, 2] } },
        ocean: { title: 'Ocean', rules: { size: 15, fleet: [8, 1] } },
        pond: { title: 'Pond', rules: { size: 6, fleet: [2], turnSeconds: 86_400 } },
      },
    }),
  });

  it('offers no rated play, and no slow set for a live duel', async () => {
    const text = await (await asAda(backend)).play(['r', 'l']);
    expect(text.match(/join with a code \(j\), or play anyone \(a\)\?/g)).toHaveLength(2);
    expect(text.match(/^\d\. [^:]+/gm)).toEqual(['1. Salvo', '2. Sea Battle', '3. Quick', '4. Grand', '5. Ocean']);
  });

  it('places a ship of length 8 on 15 by 15, and fires at the far corner', async () => {
    const ada = await asAda(backend);
    const text = await ada.play(['c', 'e', 'o', 'n', 'O9 h', 'O8 h', 'a 15', 'P1', '?', 'O15', '15 14', 'o 13']);
    expect(text).toMatch(
      /It would leave the grid.*\nO 15( {2}-){7}( {2}b){8}\n.*run from 1 to 15.*from 1 to 15, such/s,
    );
    expect((await ada.lastDuel()).shots).toMatchObject([14, 13, 12].map((col) => ({ row: 14, col })));
  });

  it.each([
    ['Pond', 6, undefined, 2],
    ['Grand', 12, undefined, 1],
    ['Ocean', 15, 101, 1],
    ['Ocean', 15, 102, 2],
  ])('draws %s, of size %i, in %s columns with %i boards across', async (title, size, columns, across) => {
    const text = await (await asAda(backend)).play(['c', 'e', title, 'y'], columns);
    const lines = text.match(/^([A-O] [ \d]\d| {6}1) .*/gm);
    expect(lines).toHaveLength(((size + 1) * 2) / across);
    const endsOfCells = (line) =>
      [...line.slice(0, 4 + 3 * size).matchAll(/\S+/g)].map((it) => it.index + it[0].length);
    for (const line of lines) {
      expect(line).toHaveLength(lines[0].length);
      expect(endsOfCells(line).slice(-size)).toEqual(endsOfCells(lines[0]));
    }
  });
});

describe('with a chess clock', () => {
  const backend = useBackend();

  it('both clocks are shown on either turn, and the running one has lost the time that has passed', async () => {
    const [ada, bob] = [await asAda(backend), await newClient(backend, 'Bob')];
    const rules = { size: 6, fleet: [2], clock: { seconds: 600, increment: 0 } };
    // The server dates its answers by the real time, so the duel is played at the real time too, and its turn is backdated.
    backend.clock.time = Date.now() - 200_000;
    const game = await ada.client.accept(await bob.challenge(ada.id, rules));
    for (const client of [ada.client, bob]) await client.start(await client.placeFleet(game, stacked([2])));
    if (game.first === 'opponent') await bob.fire(game, { row: 5, col: 5 });
    backend.clock.time += 200_000;

    const terminal = ada.start(['1', 'F6']);
    await terminal.says('Waiting for Bob to fire');
    await bob.resign(game);
    terminal.type('n');
    expect(await terminal.done).toMatch(
      /Own rules: 6 by 6.*Clocks: you [0-6]:\d\d, Bob 10:00\.\nPlease.*Clocks: you 6:40, Bob [\d:]+\.\nWaiting for Bob/s,
    );
  });
});

it('a server with one set asks about no rules, and rates its own classic', async () => {
  const classic = { title: 'House', rules: { size: 7, fleet: [3], turnSeconds: 30 } };
  const ruleSets = { classic, salvo: false, seaBattle: false, quick: false, grand: false };
  const backend = await startBackend({ config: configWith({ ruleSets }) });
  onTestFinished(backend.close);
  const ada = await asAda(backend);
  const search = ada.start(['r']);
  await search.says('Waiting for an opponent');
  expect(await ada.lastDuel()).toMatchObject({ rated: true, rules: classic.rules });
  search.type('quit');
  expect(await search.done).not.toContain('live');
  expect(await (await asAda(backend)).play(['f'])).toMatch(/\(r\)\?\nHouse: 7 by 7,.*\nYour invite code/);
});

describe('choosing a set', () => {
  const setOf = (title) => ({ id: title, title, rules: PRESETS.classic });

  it.each([
    ['2', 'Blitz'],
    ['BLITZ', 'Blitz'],
    ['blitz x', 'Blitz XL'],
    ['8', '8×8'],
    ['bl', undefined],
    ['0', undefined],
    ['', undefined],
  ])('%j means %s', (answer, title) => {
    expect(parseSet(answer, ['Blitz XL', 'Blitz', '8×8'].map(setOf))?.title).toBe(title);
  });

  it('a title cannot drive the terminal', async () => {
    const { terminal, text } = openTerminal(['1']);
    await chooseSet(terminal, ['\u001b[2JRed', 'Blue'].map(setOf));
    await eventually(() => expect(text()).toContain('1. \ufffd[2JRed: '));
  });
});
