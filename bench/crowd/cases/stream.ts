import { fastRandom } from '../../support/fast-random.ts';
import { mean, median } from '../../support/stats.ts';
import { sleep } from '../../support/virtual-clock.ts';
import { type Case, figure, type Side, type Trials } from '../case.ts';
import { type Answer, askForAnyone, checkPairing } from '../rig/pairing.ts';
import { prepare, signUp } from '../rig/players.ts';
import type { Rig } from '../rig/rig.ts';

const TIMES_THE_RELEASE = 10;
/**
 * Waits may grow by this share of the elapsed time. They grow that fast when arrivals outrun pairing by the same share.
 */
const MOST_GROWTH = 0.05;
/** How long after the last arrival everyone must be paired. It leaves time for the SDK to retry. */
const DRAIN_MS = 10_000;

interface Stream {
  readonly pairsASecond: number;
  readonly players: number;
}

interface KeptUp {
  readonly pairsASecond: number;
  readonly callsEach: number;
  readonly serverErrors: number;
  readonly medianWaitMs: number;
}

interface FellBehind {
  readonly pairsASecond: number;
  readonly sign: string;
}

type Result = KeptUp | FellBehind;

const durationMs = ({ pairsASecond, players }: Stream): number => (1000 * players) / (2 * pairsASecond);

/** Gaps like those between independent arrivals, stretched so that they come to exactly the rate asked for. */
function gapsMs(stream: Stream): number[] {
  const random = fastRandom(1);
  const gaps = Array.from({ length: stream.players }, () => -Math.log((random(1e6) + 1) / 1e6));
  const scale = durationMs(stream) / gaps.reduce((sum, gap) => sum + gap);
  return gaps.map((gap) => gap * scale);
}

async function measure(rig: Rig, stream: Stream): Promise<Result> {
  const { pairsASecond, players } = stream;
  const longestQueue = players / 4;
  const crowd = await prepare(rig, players, signUp);
  const backend = await rig.start({ callers: longestQueue });
  void backend.keepFollowing();

  const answers: Answer[] = [];
  const asking: Promise<unknown>[] = [];
  const queue = () => asking.length - answers.length;
  let due = performance.now();
  for (const [at, gap] of gapsMs(stream).entries()) {
    rig.progress(`${figure(pairsASecond, 1)} pairs a second`, at, players);
    due += gap;
    if (due > performance.now()) await sleep(due - performance.now());
    asking.push(askForAnyone(backend, crowd[at]!).then((answer) => answers.push(answer)));
    // Stop early: an overloaded queue takes long to drain, and the rate has already failed.
    if (queue() > longestQueue) return { pairsASecond, sign: `${queue()} were waiting at once` };
  }

  await Promise.race([Promise.all(asking).then(() => backend.server.follow?.()), sleep(DRAIN_MS)]);
  const { paired, seatedTwice } = await checkPairing(rig.store, answers);
  if (seatedTwice > 0) throw new Error(`${seatedTwice} players were seated twice at ${pairsASecond} pairs a second.`);
  if (paired < players) return { pairsASecond, sign: `${players - paired} of ${players} were left unpaired` };

  const waitsByPlayer = new Map(answers.map(({ playerId, waitMs }) => [playerId, waitMs]));
  const waits = crowd.map(({ id }) => waitsByPlayer.get(id)!);
  // The first quarter of the arrivals is left out, since it meets an empty queue.
  const growthMs = mean(waits.slice(0.75 * players)) - mean(waits.slice(0.25 * players, 0.5 * players));
  if (growthMs > (MOST_GROWTH * durationMs(stream)) / 2) {
    return { pairsASecond, sign: `waits grew by ${figure(growthMs)} ms` };
  }
  const medianWaitMs = median(waits);
  return { pairsASecond, callsEach: backend.link.calls / players, serverErrors: backend.serverErrors, medianWaitMs };
}

interface Search {
  readonly ceiling: number;
  /** How many times the gap between a rate that held and one that did not is halved. */
  readonly halvings: number;
  readonly leastPlayers: number;
  readonly leastSeconds: number;
}

/** Doubles the rate until pairing falls behind, and then bisects. */
async function highestRate(trials: Trials<Stream, Result>, side: Side, search: Search) {
  let best: KeptUp | undefined;
  let tooHigh: FellBehind | undefined;
  async function attempt(pairsASecond: number): Promise<void> {
    const players = Math.max(search.leastPlayers, 2 * Math.ceil(pairsASecond * search.leastSeconds));
    const result = await trials.run(side, { pairsASecond, players });
    if ('sign' in result) tooHigh = result;
    else best = result;
  }
  const held = () => best?.pairsASecond ?? 0;
  while (!tooHigh && held() < search.ceiling) await attempt(Math.min(search.ceiling, 2 * held() || 12.5));
  for (let step = 0; tooHigh && step < search.halvings; step++) await attempt((held() + tooHigh.pairsASecond) / 2);
  return { best, tooHigh };
}

function describe({ best, tooHigh }: Awaited<ReturnType<typeof highestRate>>): string {
  const limit = tooHigh ? `at ${figure(tooHigh.pairsASecond, 1)}, ${tooHigh.sign}` : 'the highest tried';
  if (!best) return `no rate held (${limit})`;
  return [
    `${figure(best.pairsASecond, 1)} pairs a second (${limit})`,
    `${figure(best.callsEach, 1)} calls each`,
    `${figure(best.serverErrors)} answers of 5xx`,
    `median wait ${figure(best.medianWaitMs)} ms`,
  ].join(', ');
}

export const stream: Case<Stream, Result> = {
  name: 'stream',
  clock: 'virtual',
  measure,
  async rows(trials, quick) {
    const search = quick
      ? { ceiling: 200, halvings: 1, leastPlayers: 100, leastSeconds: 1.5 }
      : { ceiling: 400, halvings: 3, leastPlayers: 400, leastSeconds: 2 };
    const [release, main] = await Promise.all([
      highestRate(trials, 'release', search),
      highestRate(trials, 'main', search),
    ]);
    return [
      {
        title: 'a steady stream of arrivals, under one set of rules',
        release: describe(release),
        main: describe(main),
        target: `${TIMES_THE_RELEASE}× the release's rate`,
        isMet:
          (main.best?.pairsASecond ?? 0) >=
          TIMES_THE_RELEASE * (release.best?.pairsASecond ?? release.tooHigh?.pairsASecond ?? 0),
      },
    ];
  },
};
