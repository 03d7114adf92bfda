// The most that one player can add to the bill, by spending each of their limits on the costliest call that it counts.

import { DEFAULT_RATE_LIMITS } from '../../functions/contract/limits.ts';
import { PRICES, type Quantities } from '../cost/prices.ts';
import { LARGEST_DUEL } from '../support/largest-duel.ts';
import type { Game, Player } from './player.ts';
import type { Strategy } from './strategy.ts';
import type { World } from './world.ts';

const HOURS_A_DAY = 24;
/** Twice the limit on changes. A flood that gets this far was not stopped. */
const MOST_CALLS = 2 * DEFAULT_RATE_LIMITS.changes;

const dollarsFor = (quantities: Quantities): number =>
  Object.entries(quantities).reduce((sum, [item, quantity]) => sum + quantity * PRICES[item as keyof Quantities], 0);
const aDay = (dollarsAnHour: number): string => `$${(HOURS_A_DAY * dollarsAnHour).toFixed(2)} a day`;

interface Scene {
  readonly player: Player;
  readonly friend: Player;
  readonly game: Game;
}

/** Two accounts with all their sockets open, in a duel with each other. */
async function scene(world: World, rules: object = {}): Promise<Scene> {
  const [player, friend] = [await world.account(), await world.account()];
  for (const each of [player, friend]) await world.listen(each);
  const { invite } = await player.must('POST', '/games', { mode: 'duel', opponent: 'friend', rules });
  return { player, friend, game: await friend.must('POST', '/games/join', { invite }) };
}

type Call = [method: string, path: string, body?: object];

const CHANGES: Record<string, (scene: Scene, count: number) => Call> = {
  'Save a duel under a new label': ({ game }, count) => ['POST', `/games/${game.id}/save`, { label: `${count}` }],
  'Share and unshare a duel': ({ game }, count) => [count % 2 ? 'DELETE' : 'POST', `/games/${game.id}/share`],
  'Replace a fleet': ({ game }) => ['PUT', `/games/${game.id}/fleet`, { random: true }],
  Rename: (_scene, count) => ['PATCH', '/players/me', { name: `Player ${count % 2}` }],
  'Make link codes': () => ['POST', '/players/me/link-codes'],
  'Make recovery keys': () => ['POST', '/players/me/recovery-key'],
  'Ask for tokens': () => ['POST', '/players/me/token'],
};

const flood = (title: string): Strategy => ({
  title: `${title}, until refused`,
  async play(world) {
    const it = await scene(world);
    let accepted = 0;
    const bill = await world.billFor(async () => {
      while (accepted < MOST_CALLS && (await it.player.call(...CHANGES[title]!(it, accepted))).status !== 429)
        accepted++;
    });
    return { result: `${accepted} an hour, for ${aDay(dollarsFor(bill))}`, isContained: accepted < MOST_CALLS };
  },
});

/** The ships are placed one by one, and the last shot is repeated as often as that causes pushes. */
async function playLongestDuel({ player, friend }: Scene): Promise<void> {
  const { rules, fleet, shots } = LARGEST_DUEL;
  const { invite } = await player.must('POST', '/games', { mode: 'duel', opponent: 'friend', rules });
  const game = await friend.must('POST', '/games/join', { invite });
  const inTurn = game.first === 'you' ? [friend, player] : [player, friend];
  for (const each of inTurn) {
    for (const ship of fleet) await each.act(game, 'ships', ship);
    await each.act(game, 'start');
  }
  const fire = (at: number) => inTurn[at % 2]!.must('POST', `/games/${game.id}/shots`, shots[at], `${game.id} ${at}`);
  for (const at of shots.keys()) await fire(at);
  for (let repeat = 0; repeat < 10; repeat++) await fire(shots.length - 1);
}

const longestDuels: Strategy = {
  title: `Play ${DEFAULT_RATE_LIMITS.newGames} of the longest duels an hour with a second account, worked out from one`,
  async play(world) {
    const it = await scene(world);
    const bill = await world.billFor(() => playLongestDuel(it));
    const calls = bill['HTTP API requests']!;
    const rate = Math.round((calls * DEFAULT_RATE_LIMITS.newGames) / 3_600);
    const result = `${calls} calls a duel, or ${rate} a second, for ${aDay(DEFAULT_RATE_LIMITS.newGames * dollarsFor(bill))}`;
    return { result };
  },
};

export const FLOODS = [...Object.keys(CHANGES).map(flood), longestDuels];
