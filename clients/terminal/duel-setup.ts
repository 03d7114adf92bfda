import { arrange, drawGrid, Refusal } from '../../functions/engine/index.ts';
import { type BattleshipClient, type Duel, isError, type Rules, type Ship, type Wish } from '../sdk/index.ts';
import { RULES } from '../words/rule-sets.ts';
import { labelledGrid } from './grid.ts';
import { parseSquares, plain } from './parse.ts';
import { Stopped, type Terminal } from './terminal.ts';

async function joinByInvite(terminal: Terminal, client: BattleshipClient): Promise<Duel> {
  for (;;) {
    try {
      return await client.join(await terminal.ask('What is the invite code?', (answer) => answer || undefined));
    } catch (error) {
      if (!isError(error, 'not-found')) throw error;
      terminal.say(error.message);
    }
  }
}

async function findStranger(terminal: Terminal, client: BattleshipClient, wish: Wish): Promise<Duel> {
  const onWaiting = () => terminal.beginWait('Waiting for an opponent...');
  try {
    return await client.findOpponent(wish, { signal: terminal.interrupted, onWaiting });
  } catch (error) {
    if (!isError(error, 'cancelled')) throw error;
    terminal.say('No longer waiting.');
    throw new Stopped();
  }
}

export async function setUpDuel(terminal: Terminal, client: BattleshipClient): Promise<Duel> {
  const question =
    'Play the computer (c), invite a friend (f), join with a code (j), play anyone (a), or play rated (r)?';
  const opponent = await terminal.choose(question, ['computer', 'friend', 'join', 'anyone', 'rated']);
  if (opponent === 'join') return joinByInvite(terminal, client);
  if (opponent === 'rated') return findStranger(terminal, client, { rated: true });
  const level =
    opponent === 'computer'
      ? await terminal.choose('Easy (e), medium (m) or hard (h)?', ['easy', 'medium', 'hard'])
      : undefined;
  const choice = await terminal.choose('Classic (c), Sea Battle (sea) or salvo (sal)?', [
    'classic',
    'sea battle',
    'salvo',
  ]);
  const rules = RULES[choice === 'sea battle' ? 'seaBattle' : choice];
  if (opponent === 'anyone') return findStranger(terminal, client, { rules });
  return client.createGame({ mode: 'duel', opponent, level, rules });
}

function parseShip(answer: string, length: number): Ship | undefined {
  const [, where = '', direction] = /^(.*?)[\s,]*(h|v|horizontal|vertical)?$/.exec(plain(answer)) ?? [];
  const [square, ...extra] = parseSquares(where) ?? [];
  if (!square || extra.length > 0 || (!direction && length > 1)) return undefined;
  return { ...square, length, horizontal: !direction?.startsWith('v') };
}

const REFUSALS: Partial<Record<Refusal['code'], string>> = {
  'off-board': 'It would leave the grid.',
  overlap: 'It would overlap another.',
  touching: 'It would touch another.',
};

export async function askForFleet(
  terminal: Terminal,
  rules: Rules,
  withdrawn: AbortSignal,
): Promise<readonly Ship[] | 'random'> {
  if (await terminal.confirm('Place your fleet at random?', withdrawn)) return 'random';
  let ships: readonly Ship[] = [];
  for (let length = rules.fleet[0]; length; length = rules.fleet[ships.length]) {
    terminal.say(...labelledGrid(drawGrid([], ships)));
    const size = length;
    const question = `Where does the ship of length ${size} start, and which way does it run?`;
    const parse = (answer: string) => (plain(answer) === 'undo' ? 'undo' : parseShip(answer, size));
    const ship = await terminal.ask(
      question,
      parse,
      'Type a square and h or v, such as C5 h. Type undo to take a ship back.',
      withdrawn,
    );
    const next = ship === 'undo' ? ships.slice(0, -1) : arrange([...ships, ship], rules);
    if (next instanceof Refusal) terminal.say(`Can't put a ship there! ${REFUSALS[next.code]}`);
    else ships = next;
  }
  return ships;
}
