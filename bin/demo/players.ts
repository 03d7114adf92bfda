// The simulated players of the demo. They play through the SDK, as an app would.
import { BattleshipClient, type Duel } from '../../clients/sdk/index.ts';
import { chooseShots, gridOf, type Level, type Random, type Ship } from '../../functions/engine/index.ts';

/** `informed` is told where the opponent's ships are, and uses that now and then. `steady` is a little better than `medium`. */
export type Style = Level | 'steady' | 'informed';

export interface Simulated {
  readonly id: string;
  readonly client: BattleshipClient;
  readonly style: Style;
}

const RANKS = [
  'Captain',
  'Bosun',
  'Ensign',
  'Pilot',
  'Skipper',
  'Lookout',
  'Cadet',
  'Purser',
  'Old',
  'Little',
  'Salty',
  'Lucky',
];
const CREATURES = [
  'Otter',
  'Puffin',
  'Marlin',
  'Narwhal',
  'Heron',
  'Urchin',
  'Petrel',
  'Walrus',
  'Limpet',
  'Gannet',
  'Eel',
  'Cod',
  'Tern',
];
const DEVICES = ['Phone', 'Tablet', 'Laptop'];

export const pick = <T>(choices: readonly T[], random: Random): T => choices[random(choices.length)]!;

export const nthName = (number: number): string =>
  `${RANKS[number % RANKS.length]} ${CREATURES[number % CREATURES.length]}`;

export async function signUp(url: string, name: string, style: Style, random: Random): Promise<Simulated> {
  const client = new BattleshipClient({ url });
  const { player } = await client.account.signUp(name, { label: pick(DEVICES, random) });
  return { id: player.id, client, style };
}

export async function playTenShot({ client }: Simulated, random: Random): Promise<void> {
  let game = await client.createGame({ mode: 'ten-shot' });
  const squares = [...gridOf().squares];
  while (game.status === 'playing')
    ({ game } = await client.fire(game, gridOf().toPoint(squares.splice(random(squares.length), 1)[0]!)));
}

export async function practise({ client }: Simulated): Promise<void> {
  const game = await client.createGame({ mode: 'practice' });
  await client.start(await client.placeShip(game, { row: 0, col: 0, length: 3, horizontal: true }));
  for (const col of [0, 1, 2]) await client.fire(game, { row: 0, col });
}

export async function giveUpWaiting({ client }: Simulated): Promise<void> {
  await client.resign(await client.createGame({ mode: 'duel', opponent: 'friend' }));
}

function aim(style: Style, reports: Parameters<typeof chooseShots>[1], fleet: readonly Ship[], random: Random) {
  const { toPoint, toSquare, squaresOf } = gridOf(reports.rules);
  const fired = reports.shots.map(toSquare);
  if (style === 'informed' && random(4) === 0)
    return toPoint(fleet.flatMap(squaresOf).find((square) => !fired.includes(square))!);
  const level = style === 'informed' ? 'medium' : style === 'steady' ? (random(4) ? 'medium' : 'hard') : style;
  return toPoint(chooseShots(level, reports, 1, random)[0]!);
}

/** Plays a match to its end. A player who has sunk three ships fewer than their opponent resigns. */
export async function playMatch(id: string, players: readonly [Simulated, Simulated], random: Random): Promise<void> {
  const views: Duel[] = [];
  for (const { client } of players) {
    const game = await client.start(await client.placeFleet(id, 'random'));
    if (game.mode === 'duel') views.push(game);
  }
  for (let seat: number = views[1]!.first === 'you' ? 1 : 0; ; seat = 1 - seat) {
    const [{ client, style }, own, other] = [players[seat]!, views[seat]!, views[1 - seat]!];
    if (other.sunk.length - own.sunk.length >= 3) return void (await client.resign(own));
    const reports = { rules: own.rules, shots: own.shots } as Parameters<typeof chooseShots>[1];
    const { game } = await client.fire<'duel'>(own, aim(style, reports, other.ownFleet, random));
    if (game.status === 'finished') return;
    views[seat] = game;
  }
}
