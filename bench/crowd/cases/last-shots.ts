import { isWrite } from '../../support/proxy.ts';
import { sleep } from '../../support/virtual-clock.ts';
import { type Case, figure } from '../case.ts';
import { prepare } from '../rig/players.ts';
import type { Rig } from '../rig/rig.ts';
import { type Finisher, fireLastShot, missingFromBoards, playToLastShot } from '../rig/ten-shot.ts';

/** Enough shots that some of them find a tally that already exists, as shots in the crowd will. */
const UNCONTENDED = 12;
const MOST_SECONDS = 10;
const CUT_OFF_MS = 60_000;

interface Work {
  calls: number;
  swaps: number;
}

interface Result {
  /** The most that any one shot did. */
  readonly alone: Work;
  readonly inCrowd: Work;
  readonly unanswered: number;
  readonly answeredSeconds: number;
  /** From the last answer until the follower had nothing left. Absent without a follower. */
  readonly followedSeconds: number | undefined;
  readonly missing: number;
}

async function measure(rig: Rig, games: number): Promise<Result> {
  const crowd = await prepare(rig, games + UNCONTENDED, playToLastShot);
  const loners = crowd.splice(0, UNCONTENDED);
  const backend = await rig.start({ callers: games });

  const currentPath = rig.network.tracePaths();
  const workByPath = new Map<string | undefined, Work>();
  backend.link.intercept = (call, forward) => {
    const work = workByPath.get(currentPath()) ?? { calls: 0, swaps: 0 };
    workByPath.set(currentPath(), work);
    work.calls++;
    if (isWrite(call) && (call.input.Item ?? call.input.Key).id.S.startsWith('tally#')) work.swaps++;
    return forward();
  };
  function most(finishers: readonly Finisher[]): Work {
    const works = finishers.flatMap(({ gameId }) => workByPath.get(`/v1/games/${gameId}/shots`) ?? []);
    if (works.length === 0) throw new Error('No DynamoDB call was traced to a shot.');
    const highest = (field: keyof Work) => Math.max(...works.map((work) => work[field]));
    return { calls: highest('calls'), swaps: highest('swaps') };
  }

  for (const loner of loners) await fireLastShot(backend, loner);
  await backend.server.follow?.();
  if (![...workByPath.values()].some(({ swaps }) => swaps > 0)) throw new Error('No write to a tally was recognised.');

  void backend.keepFollowing();
  const cutOff = sleep(CUT_OFF_MS);
  const firedAt = performance.now();
  let answered = 0;
  const firing = crowd.map(async (finisher) => {
    await fireLastShot(backend, finisher);
    rig.progress('last shots', ++answered, games);
  });
  await Promise.race([Promise.allSettled(firing), cutOff]);
  const answeredAt = performance.now();
  const unanswered = games - answered;
  await Promise.race([backend.server.follow?.(), cutOff]);
  const followedAt = performance.now();
  // The time is up, so a score that is posted after this point does not count.
  backend.link.intercept = async () => 'hang';

  return {
    alone: most(loners),
    inCrowd: most(crowd),
    unanswered,
    answeredSeconds: (answeredAt - firedAt) / 1000,
    followedSeconds: backend.server.follow && (followedAt - answeredAt) / 1000,
    missing: await missingFromBoards(rig, crowd),
  };
}

const describeWork = ({ alone, inCrowd, unanswered }: Result): string =>
  `at most ${inCrowd.swaps} tally swaps and ${inCrowd.calls} calls (uncontended: ${alone.swaps} and ${alone.calls})` +
  (unanswered ? `, ${unanswered} failed or cut off` : '');

const describeBoards = ({ missing, answeredSeconds, followedSeconds }: Result): string =>
  `${missing} missing: shots answered in ${figure(answeredSeconds, 1)} s, ` +
  (followedSeconds === undefined ? 'and no follower' : `follower done ${figure(followedSeconds, 1)} s later`);

export const lastShots: Case<number, Result> = {
  name: 'last-shots',
  clock: 'virtual',
  measure,
  async rows(trials, quick) {
    const games = quick ? 40 : 500;
    const [release, main] = await trials.both(games);
    return [
      {
        title: `${games} ten-shot games end at once: a last shot`,
        release: describeWork(release),
        main: describeWork(main),
        target: 'no more swaps than an uncontended one',
        isMet: main.unanswered === 0 && main.inCrowd.swaps <= main.alone.swaps,
      },
      {
        title: 'their scores on all three boards, with no sweep',
        release: describeBoards(release),
        main: describeBoards(main),
        target: `none missing ${MOST_SECONDS} s after the last answer`,
        isMet: main.missing === 0 && (main.followedSeconds ?? 0) <= MOST_SECONDS,
      },
    ];
  },
};
