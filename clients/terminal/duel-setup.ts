import { arrange, drawGrid, gridOf, Refusal } from '../../functions/engine/index.ts';
import { type BattleshipClient, type Duel, isError, type Rules, type Ship, type Wish } from '../sdk/index.ts';
import { canBeLive, fixesPace } from '../words/pace.ts';
import { labelledGrid } from './grid.ts';
import { parseSquares, plain } from './parse.ts';
import { chooseSet, type ServerSets } from './rule-sets.ts';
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

/** Classic comes first, because it is what `r` has always meant. */
const ratedSets = (sets: ServerSets['items']) =>
  sets.filter(({ rated }) => rated).sort((a, b) => Number(b.id === 'classic') - Number(a.id === 'classic'));

/** The ways to begin a duel, leaving out those for which the server has no set. */
function waysToPlay({ items }: ServerSets) {
  const hasSets = items.length > 0;
  const rated = ratedSets(items);
  const ways = [
    { way: 'computer', words: 'play the computer (c)', isOffered: hasSets },
    { way: 'friend', words: 'invite a friend (f)', isOffered: hasSets },
    { way: 'live', words: 'invite a friend to play live (l)', isOffered: !items.every(fixesPace) },
    { way: 'join', words: 'join with a code (j)', isOffered: true },
    { way: 'anyone', words: 'play anyone (a)', isOffered: hasSets },
    { way: 'rated', words: 'play rated (r)', isOffered: rated.length > 0 },
    { way: 'other', words: 'play rated by other rules (o)', isOffered: rated.length > 1 },
  ] as const;
  return ways.filter(({ isOffered }) => isOffered);
}

/** Scripts pipe their answers in, so a new option must be a new choice in one of these questions, and not a new question. */
export async function setUpDuel(terminal: Terminal, client: BattleshipClient, sets: ServerSets): Promise<Duel> {
  const ways = waysToPlay(sets);
  const list = new Intl.ListFormat('en', { type: 'disjunction' }).format(ways.map(({ words }) => words));
  const way = await terminal.choose(
    `Do you want to ${list}?`,
    ways.map(({ way }) => way),
  );
  switch (way) {
    case 'computer': {
      const level = await terminal.choose('Easy (e), medium (m) or hard (h)?', ['easy', 'medium', 'hard']);
      const set = await chooseSet(terminal, sets.items);
      return client.createGame({ mode: 'duel', opponent: 'computer', level, ...sets.request(set) });
    }
    case 'friend': {
      const set = await chooseSet(terminal, sets.items);
      return client.createGame({ mode: 'duel', opponent: 'friend', ...sets.request(set) });
    }
    case 'live': {
      const set = await chooseSet(terminal, sets.items.filter(canBeLive));
      return client.createGame({ mode: 'duel', opponent: 'friend', ...sets.request(set, { live: !fixesPace(set) }) });
    }
    case 'join':
      return joinByInvite(terminal, client);
    case 'anyone':
      return findStranger(terminal, client, sets.request(await chooseSet(terminal, sets.items)));
    case 'rated':
    case 'other': {
      const [usual, ...others] = ratedSets(sets.items);
      const set = way === 'rated' ? usual! : await chooseSet(terminal, others);
      return findStranger(terminal, client, { rated: true, ...sets.request(set) });
    }
  }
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
  for (;;) {
    const length = rules.fleet[ships.length];
    if (length === undefined) return ships;
    terminal.say(...labelledGrid(drawGrid([], ships, gridOf(rules))));
    const question = `Where does the ship of length ${length} start, and which way does it run?`;
    const parse = (answer: string) => (plain(answer) === 'undo' ? 'undo' : parseShip(answer, length));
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
}
