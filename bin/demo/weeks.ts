// Plays a few weeks of a small game's life through the real handlers, on a clock that ends at the present.
import { toolsOn } from '../../functions/admin/tools.ts';
import { NO_RATE_LIMITS } from '../../functions/contract/limits.ts';
import { randomFromSeed } from '../../functions/engine/index.ts';
import { sha256 } from '../../functions/platform/crypto.ts';
import { DAY, dayOf, MINUTE } from '../../functions/platform/time.ts';
import { startServer } from '../../local/server.ts';
import {
  giveUpWaiting,
  nthName,
  pick,
  playMatch,
  playTenShot,
  practise,
  type Simulated,
  type Style,
  signUp,
} from './players.ts';

/** They play the rated duels. Two share a name, one shoots as a program would, and one knows too much. */
const REGULARS: [string, Style][] = [
  ['Deadeye 3000', 'hard'],
  ['Second Sight', 'informed'],
  ['Sam', 'steady'],
  ['Sam', 'medium'],
  ['Zoë', 'steady'],
  ['Морской волк', 'medium'],
  ['Γλάρος', 'steady'],
  ['Barnacle', 'medium'],
  ['Minnow', 'medium'],
  ['Driftwood', 'easy'],
];
/** How many more of these each day has than the day before. */
const GROWTH = { signUps: 1 / 4, duels: 1 / 8 };
const NOTES = ['Never wastes a shot. A bot?', 'Found my ships straight away.', 'Nobody is this good.', undefined];

export async function simulate(data: string, days: number, onDay: (day: number) => void): Promise<void> {
  const random = randomFromSeed('demo', sha256);
  const [end, firstDay] = [Date.now(), dayOf(Date.now()) - days + 1];
  let time = firstDay * DAY;
  const server = await startServer({ data, now: () => time, random, scheduled: false, rateLimits: NO_RATE_LIMITS });
  const admin = toolsOn(server.services, { actor: 'demo', via: 'library' });
  const everyone: { player: Simulated; since: number }[] = [];

  async function join(name: string, style: Style, since: number): Promise<Simulated> {
    time = Math.min(end, time + (1 + random(20)) * MINUTE);
    const player = await signUp(server.url, name, style, random);
    everyone.push({ player, since });
    return player;
  }

  async function duel(host: Simulated, guest: Simulated, mayReport: boolean): Promise<void> {
    time = Math.min(end, time + (20 + random(60)) * MINUTE);
    const { id } = await admin.createMatch({ playerIds: [host.id, guest.id], rated: true, reason: 'Daily pairing' });
    await playMatch(id, [host, guest], random);
    for (const [suspect, other] of [
      [host, guest],
      [guest, host],
    ] as const) {
      if (!mayReport || !['hard', 'informed'].includes(suspect.style)) continue;
      await other.client.players.report({
        playerId: suspect.id,
        reason: 'cheating',
        gameId: id,
        note: pick(NOTES, random),
      });
    }
  }

  const regulars: Simulated[] = [];
  const unpaired: Simulated[] = [];
  /** Each regular plays once before any plays again. */
  function nextPair(): [Simulated, Simulated] {
    if (unpaired.length === 0) unpaired.push(...regulars);
    const draw = () => unpaired.splice(random(unpaired.length), 1)[0]!;
    return [draw(), draw()];
  }

  try {
    for (const [name, style] of REGULARS) regulars.push(await join(name, style, 0));
    for (let day = 0; day < days; day++) {
      onDay(day + 1);
      time = Math.max(time, (firstDay + day) * DAY);
      for (let count = 3 + random(4) + Math.floor(day * GROWTH.signUps); count > 0; count--)
        await join(nthName(everyone.length), 'easy', day);
      for (const { player, since } of everyone) {
        const percentBack = [100, 45, 25, 20, 20, 20, 20, 25][day - since] ?? 10;
        if (random(100) < percentBack)
          await pick([playTenShot, playTenShot, playTenShot, practise, giveUpWaiting], random)(player, random);
      }
      for (let duels = 4 + random(3) + Math.floor(day * GROWTH.duels); duels > 0; duels--)
        await duel(...nextPair(), day >= days - 3);
      await server.follow();
    }

    const rude = await join('U ALL STINK', 'easy', days);
    await regulars[2]!.client.players.report({ playerId: rude.id, reason: 'name' });
    for (const { id, client } of regulars) {
      await client.data.put('settings', { sound: random(2) === 0, theme: 'dark' });
      await admin.putData({ id, key: 'server.founder', value: true, public: true, reason: 'Joined on the first day' });
    }
    await server.follow();
  } finally {
    await server.close();
  }
}
