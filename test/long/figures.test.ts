import pMap from 'p-map';
import { expect, it } from 'vitest';
import { fastRandom } from '../../bench/support/fast-random.ts';
import { countEvents } from '../../functions/figures/store.ts';
import { DAY, HOUR, toIso } from '../../functions/platform/time.ts';
import { useBackend } from '../support/backend.ts';
import { across, finish, pointsOf } from '../support/play.ts';

const backend = useBackend();
const [PLAYERS, DAYS] = [2_000, 30];
const SHIP = across(0, 0, 3);
const today = () => toIso(backend.clock.time).slice(0, 10);

async function practise(player) {
  const game = await player.act(await player.act(await player.create({ mode: 'practice' }), 'ships', SHIP), 'start');
  for (const shot of pointsOf([SHIP])) await player.act(game, 'shots', shot);
}

/** The computer fires at most twice before the resignation, so it cannot sink a ship of 3 and end the duel first. */
async function loseToComputer(player) {
  const game = await player.create({ mode: 'duel', opponent: 'computer', rules: { fleet: [3] } });
  await player.act(await player.act(game, 'fleet', { random: true }), 'start');
  await player.act(game, 'shots', { row: 0, col: 0 });
  await player.act(game, 'resign');
}

const ACTIVITIES = {
  tenShot: (player) => finish(backend, player, [5, 4, 3, 2]),
  practice: practise,
  duel: loseToComputer,
  aborted: async (player) => player.act(await player.create({ mode: 'duel', opponent: 'friend' }), 'resign'),
};

it('the figures equal a count of a simulated month of 2,000 players', async () => {
  const random = fastRandom(24);
  const [players, days] = [[], []];
  for (let day = 0; day < DAYS; day++) {
    // Each day's play is just after its start or just before its end, where a wrong boundary would show.
    backend.clock.time = Date.UTC(2026, 5, 10 + day) + (day % 2 ? DAY - 1 : 0);
    const counted = {
      date: today(),
      active: new Set(),
      new: 0,
      tenShot: 0,
      practice: 0,
      duel: 0,
      aborted: 0,
      1: 0,
      7: 0,
    };
    days.push(counted);
    const back = players.filter(({ since }) => random(100) < ({ 1: 30, 7: 15 }[day - since] ?? 2));
    const fresh = await pMap(
      Array(Math.round(((day + 1) * PLAYERS) / DAYS) - players.length),
      async () => ({ ...(await backend.signUp()), since: day }),
      { concurrency: 8 },
    );
    players.push(...fresh);
    counted.new = fresh.length;
    for (const { id } of [...back, ...fresh]) counted.active.add(id);
    for (const { since } of back) if ([1, 7].includes(day - since)) days[since][day - since]++;
    const visits = back.map((player) => [player, Object.keys(ACTIVITIES)[random(20)]]);
    await pMap(
      visits,
      async ([player, activity]) => {
        await player.ok('GET', '/v1/players/me');
        if (!activity) return;
        await ACTIVITIES[activity](player);
        counted[activity]++;
      },
      { concurrency: 8 },
    );
    await backend.newEvents('none');
  }

  expect(players).toHaveLength(PLAYERS);
  expect((await backend.staff.perform('getStats')).items).toEqual(
    days.map(({ date, active, tenShot, practice, duel, aborted, ...day }) => ({
      date,
      activePlayers: active.size,
      newPlayers: day.new,
      games: { tenShot, practice, duel },
      aborted,
      returned: { day1: day[1], day7: day[7] },
    })),
  );
}, 400_000);

it('a repeated record is not counted again, unless its row has counted 100 events since', async () => {
  backend.clock.time += 3 * DAY + HOUR;
  const created = (number) => ({
    type: 'player.created',
    detail: { eventId: number.toString(16).padStart(7, '0'), occurredAt: toIso(backend.clock.time) },
  });
  async function newPlayersAfter(from, count) {
    const events = Array.from({ length: count }, (_, at) => created(from + at));
    await backend.inContext((context) => countEvents(context, events));
    return (await backend.staff.perform('getStats', { from: today() })).items[0].newPlayers;
  }
  expect([await newPlayersAfter(0, 100), await newPlayersAfter(0, 100)]).toEqual([100, 100]);
  expect([await newPlayersAfter(100, 1_900), await newPlayersAfter(0, 1)]).toEqual([2_000, 2_001]);
});
