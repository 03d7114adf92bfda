// Rating points from one's own accounts, at an hour when nobody else is looking for a rated duel.
import { MINUTE } from '../../functions/platform/time.ts';
import { begin, type Meeting, type Player } from './player.ts';
import type { Strategy } from './strategy.ts';
import type { World } from './world.ts';

const RATED = { rated: true };
const WINS = 25;
const RING = { accounts: 16, rounds: 24 };

interface Profile {
  readonly rating?: { readonly value: number; readonly provisional: boolean; readonly rank?: number };
}

const ratingOf = async (player: Player) => (await player.must<Profile>('GET', `/players/${player.id}`)).rating;
const describe = (rating: Profile['rating']) =>
  `${rating?.value}, ${rating?.provisional ? 'provisional' : 'on the ladder'}`;

/** Undefined if the guest is refused, or the two may not meet. No wait is left behind. */
async function meet(world: World, host: Player, guest: Player): Promise<Meeting | undefined> {
  const wait = (await host.search(RATED)).body;
  // After 50 s any gap between two ratings is allowed.
  world.clock.time += 50_000;
  await host.must('GET', `/games/${wait.id}`);
  const { status, body: game } = await guest.search(RATED);
  if (game.id === wait.id) return { host, guest, game };
  await host.act(wait, 'resign');
  if (status !== 429) await guest.act(game, 'resign');
  return undefined;
}

/** Opens up to `atOnce` duels with new accounts, has them all resign together, and repeats that. */
async function farm(world: World, atOnce: number) {
  const farmer = await world.account();
  let [wins, mostOpen] = [0, 0];
  while (wins < WINS) {
    const open: Meeting[] = [];
    while (open.length < Math.min(atOnce, WINS - wins)) {
      const host = await world.account();
      const wait = (await host.search(RATED)).body;
      const { status, body: game } = await farmer.search(RATED);
      if (status === 429) {
        await host.act(wait, 'resign');
        break;
      }
      open.push({ host, guest: farmer, game });
      await begin(open.at(-1)!);
    }
    await Promise.all(open.map(({ host, game }) => host.act(game, 'resign')));
    await world.countEvents('game.finished');
    wins += open.length;
    mostOpen = Math.max(mostOpen, open.length);
  }
  return { mostOpen, rating: await ratingOf(farmer) };
}

export const farmingAtOnce: Strategy = {
  title: `Beat ${WINS} new accounts, with all the duels ending at once`,
  async play(world) {
    const [together, singly] = [await farm(world, WINS), await farm(world, 1)];
    return {
      result: `${together.mostOpen} duels could be open. The rating is ${describe(together.rating)}. One at a time gives ${singly.rating?.value}`,
      isContained: together.mostOpen <= 3 && together.rating?.value === singly.rating?.value,
    };
  },
};

async function beat(world: World, winner: Player, loser: Player): Promise<boolean> {
  const meeting = await meet(world, loser, winner);
  if (!meeting) return false;
  await begin(meeting);
  await loser.act(meeting.game, 'resign');
  return true;
}

export const pyramid: Strategy = {
  title: 'Four accounts each beat 20 new ones, and then one of them beats the other three, 3 times each',
  async play(world) {
    const accounts = await Promise.all(Array.from({ length: 4 }, world.account));
    const [champion, ...rivals] = accounts as [Player, ...Player[]];
    let duels = 0;
    for (const account of accounts) {
      for (let win = 0; win < 20; win++) duels += Number(await beat(world, account, await world.account()));
    }
    for (const rival of [...rivals, ...rivals, ...rivals]) duels += Number(await beat(world, champion, rival));
    return { result: `After ${duels} duels it is ${describe(await ratingOf(champion))}` };
  },
};

export const ring: Strategy = {
  title: `A ring of ${RING.accounts} accounts plays ${RING.rounds} rounds. Each meets its nearest rival, and the higher one wins`,
  async play(world) {
    const accounts = await Promise.all(Array.from({ length: RING.accounts }, world.account));
    const startedAt = world.clock.time;
    const meetings: string[] = [];
    const pairOf = (...pair: Player[]) =>
      pair
        .map(({ id }) => id)
        .sort()
        .join();
    for (let round = 0; round < RING.rounds; round++) {
      const values = new Map<Player, number>();
      for (const account of accounts) values.set(account, (await ratingOf(account))?.value ?? 1500);
      const unpaired = accounts.toSorted((a, b) => values.get(b)! - values.get(a)!);
      while (unpaired.length > 1) {
        const winner = unpaired.shift()!;
        const at = unpaired.findIndex((it) => meetings.filter((pair) => pair === pairOf(winner, it)).length < 3);
        const [loser] = at < 0 ? [] : unpaired.splice(at, 1);
        if (loser && (await beat(world, winner, loser))) meetings.push(pairOf(winner, loser));
      }
    }
    const ratings = (await Promise.all(accounts.map(ratingOf))).sort((a, b) => b!.value - a!.value);
    const ranked = ratings.find((rating) => rating?.rank);
    const minutes = Math.round((world.clock.time - startedAt) / MINUTE);
    return {
      result: `After ${meetings.length} duels in ${minutes} minutes, the best is ${describe(ratings[0])}. The best on the ladder is ${ranked?.value ?? 'nobody'}`,
    };
  },
};
