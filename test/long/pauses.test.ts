// Maintenance anywhere in a duel, against a model whose clock simply stands still in a pause.
import fc from 'fast-check';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { fastRandom } from '../../bench/support/fast-random.ts';
import { DAY, HOUR, MINUTE, SECOND, toIso } from '../../functions/platform/time.ts';
import { outcomeOf } from '../support/api.ts';
import { anySeed } from '../support/arbitraries.ts';
import { useBackend } from '../support/backend.ts';
import { joinedDuel, stacked, startedDuel, waterOf } from '../support/play.ts';
import { atRevision } from '../support/revision.ts';

const backend = atRevision(useBackend());
const water = waterOf(stacked());
/** What a pause may add to a clock: the 30 s that it leaves at least, and the 10 s for which an instance may not know of it. */
const MOST_GAINED_MS = 40 * SECOND;
/** Instances that hear of a pause only when their caches run out. */
const others = [];
const tried = { shotsInPause: 0, refusals: 0 };
beforeAll(async () => others.push(atRevision(await backend.addInstance()), atRevision(await backend.addInstance())));
afterAll(() => expect(Math.min(...Object.values(tried)), JSON.stringify(tried)).toBeGreaterThan(0));

async function playing(rules) {
  const { first, second, game } = await startedDuel(backend, rules);
  return { game, movers: [first, second], reader: first };
}

async function placing() {
  const { host, game } = await joinedDuel(backend, { turnSeconds: 60 });
  return { game, reader: host };
}

async function waiting(wish) {
  const reader = await backend.signUp();
  return { game: await reader.create({ mode: 'duel', ...wish }), reader };
}

const CLOCKS = {
  'a short turn': () => playing({ turnSeconds: 15 }),
  'a long turn': () => playing({ turnSeconds: 86_400 }),
  'a chess clock': () => playing({ clock: { seconds: 45 } }),
  'a chess clock with an increment and a limit for a turn': () =>
    playing({ clock: { seconds: 200, increment: 5 }, turnSeconds: 90 }),
  'the time for placing': placing,
  'a wait for a stranger': () => waiting({ opponent: 'anyone' }),
  'a wait for a friend': () => waiting({ opponent: 'friend' }),
};

/** The least time that each player is owed. */
function modelOf({ deadline, rules: { clock, turnSeconds } }) {
  const clocks = [0, 1].map(() => (clock?.seconds ?? Number.POSITIVE_INFINITY) * SECOND);
  const model = {
    clocks,
    turn: 0,
    leftMs: Date.parse(deadline) - backend.clock.time,
    pass(ms) {
      model.leftMs -= ms;
      clocks[model.turn] -= ms;
    },
    move() {
      clocks[model.turn] += (clock?.increment ?? 0) * SECOND;
      model.turn = 1 - model.turn;
      model.leftMs = Math.min(turnSeconds * SECOND, clocks[model.turn]);
    },
  };
  return model;
}

async function playWithPauses(start, random) {
  const { game, movers, reader } = await start();
  const model = modelOf(game);
  const pick = (choices) => choices[random(choices.length)];
  const anywhere = ({ token }) => pick([backend, ...others]).as(token);
  let [pauses, shots, pausedUntil] = [0, 0, 0];
  const isPaused = () => backend.clock.time < pausedUntil;

  async function resume() {
    await backend.staff.perform('putService', {});
    pausedUntil = 0;
  }
  async function togglePause() {
    if (isPaused()) return resume();
    const until = pick([undefined, backend.clock.time + SECOND + random(2 * MINUTE)]);
    await backend.staff.perform('putService', { maintenance: { message: 'Soon', until: until && toIso(until) } });
    pausedUntil = until ?? Number.POSITIVE_INFINITY;
    pauses++;
  }
  function pass(ms) {
    model.pass(ms);
    backend.clock.time += ms;
  }
  function wait() {
    const wanted = random(pick([4 * SECOND, 4 * SECOND, MINUTE, HOUR, DAY]));
    const stopped = Math.min(wanted, Math.max(0, pausedUntil - backend.clock.time));
    const running = Math.min(wanted - stopped, pick([model.leftMs - 1, model.leftMs >> 2]));
    backend.clock.time += stopped;
    pass(running);
  }
  async function fire() {
    if (!movers) return;
    const outcome = outcomeOf(await anywhere(movers[model.turn]).attempt(game, 'shots', water[shots]));
    expect(isPaused() ? [200, '503 maintenance'] : [200]).toContain(outcome);
    if (isPaused()) tried[outcome === 200 ? 'shotsInPause' : 'refusals']++;
    if (outcome !== 200) return;
    shots++;
    model.move();
  }
  const read = async () => expect((await anywhere(reader).get(game)).status).toBe(game.status);
  const sweep = async () => expect((await pick([backend, ...others]).sweep()).SweepFailures).toBe(0);

  /** A pause begins just after every cache was filled, perhaps just before the deadline, and someone acts within seconds. */
  async function surprise() {
    await resume();
    if (model.leftMs > 20 * SECOND) pass(pick([11 * SECOND, model.leftMs - 2 * SECOND]));
    for (const instance of others) await instance.as(reader.token).get(game);
    await togglePause();
    const stopped = Math.min(3 * SECOND + random(6 * SECOND), pausedUntil - backend.clock.time);
    backend.clock.time += stopped;
    await pick([read, fire])();
  }
  const actions = [togglePause, togglePause, wait, wait, wait, fire, fire, read, sweep, surprise];

  for (let step = 0, steps = 3 + random(27); step < steps; step++) await pick(actions)();
  await surprise();
  await resume();
  if (game.clocks && random(2)) {
    const waiter = 1 - model.turn;
    expect((await movers[waiter].get(game)).clocks.you).toBeGreaterThanOrEqual(model.clocks[waiter]);
  }

  // From here on nobody looks, and `peek` ends no game.
  await backend.after(model.leftMs - 1, sweep);
  expect((await backend.peek(game)).game.endedBy, 'The game has all of its time').toBeUndefined();
  await backend.after(1 + pauses * MOST_GAINED_MS + 12 * SECOND, sweep);
  expect((await backend.peek(game)).game.endedBy, 'The game ends afterwards').toBeDefined();
}

it.each(Object.keys(CLOCKS))('pauses take no time from %s, and do not keep it from running out', (clock) =>
  fc.assert(
    fc.asyncProperty(anySeed, (seed) => playWithPauses(CLOCKS[clock], fastRandom(seed))),
    { seed: clock.length, numRuns: Number(process.env.FUZZ_RUNS ?? 8), endOnFailure: true },
  ),
);
