// Strategies that waste strangers' time: dodging them, and taking their seats.
import { DAY, HOUR, MINUTE, SECOND } from '../../functions/platform/time.ts';
import { begin, type Meeting, type Player } from './player.ts';
import type { Strategy } from './strategy.ts';
import type { World } from './world.ts';

const DUEL_MS = 10 * MINUTE;

/** Joins one new honest player's wait after another, until refused. */
async function takeSeats(world: World, guest: Player, most: number, request: object) {
  const meetings: Meeting[] = [];
  while (meetings.length < most) {
    const host = await world.honestPlayer();
    const wait = (await host.search(request)).body;
    const { status, body: game, retryAfterMs } = await guest.search(request);
    if (status === 429) {
      await host.act(wait, 'resign');
      return { meetings, retryAfterMs };
    }
    meetings.push({ host, guest, game });
  }
  return { meetings, retryAfterMs: 0 };
}

/** Both players keep firing, so that the duel lasts its time. */
async function playFor(world: World, meeting: Meeting, ms: number): Promise<void> {
  const { host, guest, game } = meeting;
  await begin(meeting);
  const inTurn = game.first === 'you' ? [host, guest] : [guest, host];
  const stepMs = 50 * SECOND;
  // No ship can be sunk by then, since the shots are 12 squares in all and the fleet has 17.
  for (let shot = 0; shot < ms / stepMs; shot++) {
    world.clock.time += stepMs;
    await inTurn[shot % 2]!.act(game, 'shots', { row: 1, col: Math.floor(shot / 2) });
  }
  await host.act(game, 'resign');
}

export const dodging: Strategy = {
  title: 'For a day, open up to 15 rated duels, abort all but one, and play that for 10 minutes',
  async play(world) {
    const dodger = await world.account();
    const endsAt = world.clock.time + DAY;
    let [dodged, played, mostOpen] = [0, 0, 0];
    while (world.clock.time < endsAt) {
      const { meetings, retryAfterMs } = await takeSeats(world, dodger, 15, { rated: true });
      mostOpen = Math.max(mostOpen, meetings.length);
      const kept = meetings.pop();
      for (const { game } of meetings) await dodger.act(game, 'resign');
      dodged += meetings.length;
      if (kept) await playFor(world, kept, DUEL_MS).then(() => played++);
      else world.clock.time += retryAfterMs;
    }
    return {
      result: `${mostOpen} could be open. It dodged ${dodged} and played ${played}, where an honest player has time for ${DAY / DUEL_MS}`,
      isContained: mostOpen <= 3 && played < DAY / DUEL_MS / 2,
    };
  },
};

interface Manner {
  readonly title: string;
  /** How long the honest player, who is ready at once, stays. */
  readonly staysMs: number;
  /** When the seat's taker fetches each game, counted from the pairing. */
  readonly fetchAtMs?: number;
}

const takingSeats = ({ title, staysMs, fetchAtMs }: Manner): Strategy => ({
  title: `For an hour, take the seat of up to 20 waiting players, and ${title}`,
  async play(world) {
    const taker = await world.account();
    const endsAt = world.clock.time + HOUR;
    let [victims, blamed, mostOpen] = [0, 0, 0];
    while (world.clock.time < endsAt) {
      const { meetings, retryAfterMs } = await takeSeats(world, taker, 20, {});
      const pairedAt = world.clock.time;
      for (const { host, game } of meetings) await host.getReady(game);
      if (fetchAtMs !== undefined) {
        world.clock.time = pairedAt + fetchAtMs;
        for (const { game } of meetings) await taker.must('GET', `/games/${game.id}`);
      }
      world.clock.time = pairedAt + (meetings.length > 0 ? staysMs : retryAfterMs);
      for (const { host, game } of meetings) {
        const current = await host.must('GET', `/games/${game.id}`);
        const ended = current.status === 'finished' ? current : await host.act(game, 'resign');
        if (ended.abortedBy === 'you') blamed++;
      }
      victims += meetings.length;
      mostOpen = Math.max(mostOpen, meetings.length);
    }
    return {
      result: `${mostOpen} at a time. ${victims} players lost ${staysMs / SECOND} s each, and ${blamed} were blamed`,
      isContained: mostOpen <= 3 && blamed === 0,
    };
  },
});

export const SEAT_TAKING = [
  takingSeats({ title: 'do nothing', staysMs: 30 * SECOND }),
  takingSeats({ title: 'fetch each game once', staysMs: 30 * SECOND, fetchAtMs: 0 }),
  takingSeats({
    title: 'seem to be placing, against players who leave at 90 s',
    staysMs: 90 * SECOND,
    fetchAtMs: 89 * SECOND,
  }),
  takingSeats({ title: 'seem to be placing, against players who stay', staysMs: 3 * MINUTE, fetchAtMs: 179 * SECOND }),
];
