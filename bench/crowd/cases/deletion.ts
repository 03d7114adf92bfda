import { type AwsCall, tableOf, type Wire } from '../../support/proxy.ts';
import { type Case, figure } from '../case.ts';
import { copyGame } from '../rig/copies.ts';
import { finishDuel, signUp, startDuel } from '../rig/players.ts';
import { PATIENT, type Rig } from '../rig/rig.ts';

const MINUTE_MS = 60_000;

interface Input {
  readonly finishedDuels: number;
  /** The time allowed for the request, and for each sweep. */
  readonly budgetMs: number;
  readonly mostSweeps: number;
}

interface Result {
  readonly liveDuels: number;
  readonly endedByRequest: number;
  readonly sweeps: number;
  readonly isGone: boolean;
  readonly sweepFailures: number;
  /** The most finished duels that the request, or any one sweep, read. */
  readonly mostRead: number;
}

function idsRead(call: AwsCall): string[] {
  const { operation, input } = call;
  if (operation === 'GetItem') return [input.Key.id.S];
  return operation === 'BatchGetItem' ? input.RequestItems[tableOf(call)].Keys.map((key: Wire) => key.id.S) : [];
}

async function measure(rig: Rig, { finishedDuels, budgetMs, mostSweeps }: Input): Promise<Result> {
  const [leaver, friend] = [await signUp(rig), await signUp(rig)];
  const oneInEachSeat = async () => [await startDuel(rig, leaver, friend), await startDuel(rig, friend, leaver)];
  // Live duels are both the oldest and the newest games, so that no order of reading finds them all early.
  const older = await oneInEachSeat();
  // Solo games are at both ends too. A deletion that stopped early and reported success would leave some behind.
  const startSolo = () => rig.setUp.client(leaver).createGame({ mode: 'ten-shot' });
  const solos = [await startSolo()];
  rig.skip(1000);
  const finished = await copyGame(rig, await finishDuel(rig, leaver, friend), finishedDuels - 1);
  const live = [...older, ...(await oneInEachSeat())];
  solos.push(await startSolo());
  await rig.setUp.server.follow?.();

  const backend = await rig.start({ timeouts: { ...PATIENT, requestMs: budgetMs, sweepMs: budgetMs } });
  const read = new Set<string>();
  backend.link.intercept = (call, forward) => {
    for (const id of idsRead(call)) read.add(id);
    return forward();
  };
  let mostRead = 0;
  function noteReads(): void {
    mostRead = Math.max(mostRead, finished.filter((id) => read.has(id)).length);
    read.clear();
  }

  await backend.client(leaver).deleteMe();
  noteReads();
  const shown = await Promise.all(live.map((id) => rig.setUp.client(friend).game(id)));
  const endedByRequest = shown.filter(({ status }) => status === 'finished').length;

  const isGone = async () => !(await rig.store.get('Players', leaver.id));
  let sweeps = 0;
  let sweepFailures = 0;
  for (; sweeps < mostSweeps && !(await isGone()); sweeps++) {
    rig.progress('sweeping', sweeps, mostSweeps);
    rig.skip(MINUTE_MS);
    sweepFailures += (await backend.server.sweep()).SweepFailures;
    noteReads();
  }
  if (mostRead === finished.length) throw new Error(`${budgetMs} ms was enough to read every duel. Cut it further.`);
  const stored = await Promise.all(solos.map(({ id }) => rig.store.get('Games', id)));
  if ((await isGone()) && stored.some((item) => item?.state)) throw new Error('A solo game outlived its player.');
  return { liveDuels: live.length, endedByRequest, sweeps, isGone: await isGone(), sweepFailures, mostRead };
}

const describe = ({ liveDuels, endedByRequest, sweeps, isGone, sweepFailures, mostRead }: Result): string =>
  `${isGone ? 'gone' : 'still there'} after ${sweeps} sweeps, reading up to ${figure(mostRead)} duels at a go, ` +
  `with ${figure(sweepFailures)} SweepFailures; the request ended ${endedByRequest} of ${liveDuels} live duels`;

export const deletion: Case<Input, Result> = {
  name: 'deletion',
  clock: 'virtual',
  measure,
  async rows(trials, quick) {
    const input = quick
      ? { finishedDuels: 1_200, budgetMs: 200, mostSweeps: 12 }
      : { finishedDuels: 4_000, budgetMs: 300, mostSweeps: 40 };
    const [release, main] = await trials.both(input);
    return [
      {
        title: `deleting a player with ${figure(input.finishedDuels)} finished duels, at ${input.budgetMs} ms a sweep`,
        release: describe(release),
        main: describe(main),
        target: `gone within ${input.mostSweeps} sweeps, and the request ends the live duels`,
        isMet: main.isGone && main.endedByRequest === main.liveDuels,
      },
    ];
  },
};
