import { PassThrough } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { Board } from 'battleship-backend/engine';
import stringWidth from 'string-width';
import { describe, expect, it } from 'vitest';
import { CLI } from '../../bench/support/process.ts';
import { parseSquares } from '../../clients/terminal/parse.ts';
import { printable, Terminal } from '../../clients/terminal/terminal.ts';
import { caller, signUp } from '../support/api.ts';
import { battleship, launch, serve, tempFolder } from '../support/cli.ts';
import { eventually } from '../support/play.ts';

const PROMPT = 'Please enter the next square to fire at:';
const lines = (...answers) => `${answers.flat().join('\n')}\n`;
const row = (number) => Array.from({ length: 10 }, (_, col) => `${number} ${col + 1}`);
// Ten shots can sink the fleet early. Spare lines are then ignored.
const play = (data, mode, input) => battleship(['play', mode, '--data', data], input);

describe('practice', () => {
  it('prints the reference dialogue, and nothing else', async () => {
    const board = new Board();
    const empty = String(board);
    board.addShip(2, 3, 3, true);
    const placed = String(board);
    const shot = (...square) => `Input row\nInput column\n${board.shoot(...square) ? 'Hit!' : 'Miss!'}\n${board}`;
    const add = 'Add a new ship? (y/n)\n';
    const expected = [
      `Welcome to Battleship!\n${empty}${add}You need a ship of length 3 to play!\n${add}`,
      'Starting in which row?\nStarting in which column?\nHow long?\nHorizontal (h) or vertical (v)?\n',
      `New ship added!\n${placed}${add}Ok, let's play!\n`,
      ...[shot(5, 6), shot(2, 3), shot(2, 4), shot(2, 5), 'Game over!\n'],
    ];
    const answers = 'n y 2 3 3 h n 5 6 2 3 2 4 2 5'.split(' ');
    expect(await play(tempFolder(), 'practice', lines(answers))).toEqual({
      code: 0,
      stdout: expected.join(''),
      stderr: '',
    });
  });

  it('takes a BOM, CRLF, either case and nonsense in its stride', async () => {
    const answers = [
      '\ufeffY',
      'two',
      '',
      '9',
      '9',
      '3',
      'H',
      'yes',
      '0',
      '0',
      '３',
      ' V ',
      'N',
      '0',
      '0',
      '0',
      '0',
      '1e99',
      '99999999999999999999',
      '0',
    ];
    const { code, stdout } = await play(tempFolder(), 'practice', `${answers.join('\r\n')}\r\n`);
    expect(code).toBe(0);
    expect(stdout).toMatch(
      /Can't put a ship there!.*New ship added!.*Hit!.*You already tried that.*Invalid coordinates/s,
    );
  });
});

describe('ten-shot', () => {
  it('puts two people who play in turn on one aligned table', async () => {
    const data = tempFolder();
    await play(data, 'ten-shot', lines('Ada', 'n', row(1)));
    const { stdout } = await play(data, 'ten-shot', lines('李小龍 🚢', 'n', row(2)));
    expect(stdout).toMatch(
      /What is your name\? \(Enter for Ada\)\nDebug mode\? \(y\/n\)\n.*Ships sunk: .*Total score: \d+\nThe fleet:.*Verified/s,
    );

    const table = (await battleship(['scores', '--data', data])).stdout;
    expect(stdout.endsWith(table)).toBe(true);
    expect(table).toMatch(/李小龍 🚢 is ranked [12] of 2\./);
    const rows = table.split('\n').filter((line) => /^(Rank| +\d)/.test(line));
    expect(rows.map((line) => stringWidth(line.replace('  <- you', '')))).toEqual([29, 29, 29]);
  });

  it('shows the fleet before each debug shot, spends no shot on a bad square, and is not ranked', async () => {
    const data = tempFolder();
    const { stdout } = await play(data, 'ten-shot', lines('Ada', 'y', 'C5', '(3, 5)', 'fire', '', '11 1', 'save'));
    expect(
      stdout.match(
        new RegExp(`Destroyer \\(\\d+, \\d+\\) \\(\\d+, \\d+\\)\nPatrol boat \\(\\d+, \\d+\\)\n${PROMPT}`, 'g'),
      ),
    ).toHaveLength(6);
    expect(stdout).toMatch(/You can't fire at that square again\..*off the grid.*Game saved/s);

    const resumed = await play(data, 'ten-shot', lines('ada', 'load', row(1)));
    expect(resumed.stdout).toMatch(
      /New game or load one\?.*?\n(?!Debug).*?Shots left: 9\..*No scores yet\.\nThis debug game is not ranked\.\n$/s,
    );
  });

  it.each([
    ['the end of input', (child) => child.stdin.end()],
    ['Ctrl-C', (child) => child.kill('SIGINT')],
  ])('keeps the game on %s', async (_title, stop) => {
    const data = tempFolder();
    const { child, output, done } = launch([CLI, 'play', '--data', data]);
    child.stdin.write(lines('Ada', 'n', '1,1'));
    await eventually(() => expect(output.stdout).toMatch(/Shots left: 9.*\nPlease/));
    stop(child);
    expect(await done).toMatchObject({ code: 0, stdout: expect.stringContaining('Game saved') });
    expect((await play(data, 'ten-shot', lines('', 'l'))).stdout).toContain('Shots left: 9.');
  });
});

describe('a duel', () => {
  const everySquare = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].flatMap(row);

  it('is finished by two terminals on one server', async () => {
    const data = tempFolder();
    await serve('--data', data);
    const host = launch([CLI, 'play', 'duel', '--data', data]);
    host.child.stdin.end(
      lines(
        'Ada',
        'f',
        'c',
        'n',
        'A1 h',
        'a1 v',
        'B1 h',
        'undo',
        '2,1 h',
        'C1 h',
        'D1 h',
        '(5, 1) horizontal',
        everySquare,
      ),
    );
    const [, code] = await eventually(() => /invite code is (\w+)/.exec(host.output.stdout) ?? expect.fail());
    const guest = await play(data, 'duel', lines('Bob', 'j', 'wrong', code.toLowerCase(), 'y', everySquare));

    const endings = [await host.done, guest].map(({ stdout }) => /You (win!|lose\.)\nVerified/.exec(stdout)?.[1]);
    expect(endings.sort()).toEqual(['lose.', 'win!']);
    expect(host.output.stdout).toContain("Can't put a ship there! It would overlap another.");
  });

  it('is finished against the computer, and followed by a rematch that is resigned', async () => {
    const { code, stdout } = await play(
      tempFolder(),
      'duel',
      lines('Ada', 'c', 'h', 'sea', 'y', everySquare, 'y', 'y', 'resign', 'n'),
    );
    expect(code).toBe(0);
    expect(stdout).toMatch(
      /Computer fired at.*lost every ship\..*Verified.*You are playing Computer.*(You resigned|Nobody wins)/s,
    );
  });
});

describe('with other players', () => {
  async function server() {
    const data = tempFolder();
    const { url, transport } = await serve('--data', tempFolder());
    const run = (command, input?) => battleship([...command.split(' '), '--url', url, '--data', data], input);
    const start = () => launch([CLI, 'play', 'duel', '--url', url, '--data', data]);
    return { run, start, transport };
  }
  const says = (terminal, text) => eventually(() => expect(terminal.output.stdout).toContain(text));

  it('a rated duel ends with the rating, and a rematch that is pending is asked about', async () => {
    const { run, start, transport } = await server();
    const bob = await signUp(transport, 'Bob');
    const game = await bob.create({ mode: 'duel', opponent: 'anyone', rated: true });
    await bob.act(await bob.act(game, 'fleet', { random: true }), 'start');
    const ada = start();
    ada.child.stdin.write(lines('Ada', 'r', 'y', 'A1'));
    await eventually(async () => expect((await bob.get(game)).turn).toBe('you'));
    await bob.act(game, 'shots', { row: 0, col: 0 });
    // Paused, so that the offer is there by the time that the game asks.
    ada.child.kill('SIGSTOP');
    const offer = await bob.act(await bob.act(game, 'resign'), 'rematch');
    ada.child.kill('SIGCONT');
    await says(ada, 'Bob offers a rematch. Accept?');
    ada.child.stdin.end('n\n');
    expect((await ada.done).stdout).toMatch(/You are playing Bob, rated 1500.*Your rating rises by 162, from 1500/s);
    expect((await bob.get(offer)).abortReason).toBe('declined');
    expect((await run('ladder')).stdout).toBe('The ladder\nNobody is on it yet.\n');
  });

  it.each([
    ['at random?', []],
    ['ship of length 4', ['n', 'A1 h']],
  ])('the questions about a fleet stop when the duel ends, at %j', async (question, answers) => {
    const { start, transport } = await server();
    const bob = await signUp(transport, 'Bob');
    const game = await bob.create({ mode: 'duel', opponent: 'friend' });
    const ada = start();
    ada.child.stdin.write(lines('Ada', 'j', game.invite, answers));
    await says(ada, question);
    await bob.act(game, 'resign');
    expect((await ada.done).stdout).toMatch(/Bob left before the first shot\. Nobody wins\.\n$/);
  });

  it.each([
    ['a friend', ['f', 'c'], 'Game saved'],
    ['a stranger', ['a', 'c'], 'No longer waiting.'],
  ])('quit ends a wait for %s', async (_title, answers, farewell) => {
    const ada = (await server()).start();
    ada.child.stdin.write(lines('Ada', answers));
    await says(ada, 'Waiting for an opponent');
    ada.child.stdin.write(lines('quit'));
    expect(await ada.done).toMatchObject({ code: 0, stdout: expect.stringContaining(farewell) });
  });

  it('a shot is not fired if another device took its turn while the player thought', async () => {
    const { run, start, transport } = await server();
    const ada = await signUp(transport, 'Ada');
    await run(`link ${(await ada.ok('POST', '/v1/players/me/link-codes')).code}`);
    const game = await ada.create({ mode: 'duel', opponent: 'computer' });
    await ada.act(await ada.act(game, 'fleet', { random: true }), 'start');
    const terminal = start();
    terminal.child.stdin.write(lines('Ada', 'load'));
    await says(terminal, PROMPT);
    await ada.act(game, 'shots', { row: 9, col: 9 });
    terminal.child.stdin.end(lines('A1', 'B2'));
    expect((await terminal.done).stdout).toContain('That turn has been taken, so nothing was fired.');
    expect((await ada.get(game)).shots.map(({ row }) => row)).toEqual([9, 1]);
  });

  it('a link code goes both ways, keeps a namesake, and brings the inbox with it', async () => {
    const { run, transport } = await server();
    const [, code] = /code is (\S+)/.exec((await run('link', 'Ada\n')).stdout);
    const { player: namesake } = await caller(transport).ok('POST', '/v1/sessions', { code });
    const [ada, bob] = [await signUp(transport, 'Ada'), await signUp(transport, 'Bob')];
    const offer = await bob.create({ mode: 'duel', opponent: 'friend', playerId: ada.id });
    const { code: own } = await ada.ok('POST', '/v1/players/me/link-codes');
    expect((await run(`link ${own.toLowerCase().replace('-', ' ')}`)).stdout).toMatch(
      /here as Ada.*under the name Ada 2/s,
    );
    expect(await run(`link ${own}`)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('wrong, used or too old'),
    });

    expect((await run('play duel', lines('Ada', '1', 'y', 'quit'))).stdout).toMatch(
      /1\. Bob: duel offered, 7 days left.*Classic: 10 by 10, with 5 ships.*Game saved/s,
    );
    expect((await bob.get(offer)).status).toBe('placing');
    const [, again] = /code is (\S+)/.exec((await run('link', 'Ada 2\n')).stdout);
    expect((await caller(transport).ok('POST', '/v1/sessions', { code: again })).player).toEqual(namesake);
  });
});

it('quit stops at any question, and a name in Latin-1 is refused', async () => {
  const input = Buffer.concat([Buffer.from('Zoë\n', 'latin1'), Buffer.from(lines('Zoë', 'n', 'QUIT', '1 1'))]);
  const { code, stdout } = await play(tempFolder(), 'ten-shot', input);
  expect([code, /Miss!|Hit!/.test(stdout)]).toEqual([0, false]);
  expect(stdout).toMatch(/not UTF-8.*What is your name.*Game saved/s);
});

it.each([
  ['a keyboard', true, 'B2'],
  ['a pipe', false, 'A1'],
])('a line typed ahead is dropped only at a keyboard: %s', async (_title, isTTY, taken) => {
  const input = Object.assign(new PassThrough(), { isTTY });
  const terminal = new Terminal(input, new PassThrough());
  input.write('A1\n');
  await setImmediate();
  terminal.dropTypeAhead();
  input.end('B2\n');
  expect(await terminal.ask(PROMPT, (answer) => answer)).toBe(taken);
});

it.each(['3 5', '3,5', '(3, 5)', 'C5', ' c 5 ', '[3;5]', '３，５', '٣،٥', '३ ५'])('%j is row 3, column 5', (text) => {
  expect(parseSquares(text)).toEqual([{ row: 2, col: 4 }]);
});

it.each(['', '35', '3', 'C', '3 5 7', '3.5 5', 'fire 3 5'])('%j is not a square', (text) => {
  expect(parseSquares(text)).toBeUndefined();
});

it("a server's text cannot drive the terminal", () => {
  expect(printable('a\u001b[2J\r\u009b\u202eb')).toBe('a\ufffd[2J\ufffd\ufffd\ufffdb');
});
